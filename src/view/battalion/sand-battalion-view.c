/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "rules/battalion/sand-battalion.h"
#include "view/battalion/sand-battalion-editor.h"
#include "view/battalion/sand-battalion-form.h"
#include "view/battalion/sand-battalion-screen.h"
#include "view/window/sand-system-view.h"

static const SandHelpRule rules[] = {
  { "medal", N_ ("The Aim"),
    N_ ("Each of your four companies has three objectives. Take all twelve before the deck runs "
        "out. You lose as soon as it cannot fill your hand to five.") },
  { "cards", N_ ("A Turn"),
    N_ (
      "Attack with a card, or discard a card for its ability; then your hand is filled, and enemy "
      "fire strikes as it is drawn. Or redraw: discard the whole hand for five new cards, with "
      "any enemy fire shuffled back in.") },
  { "swords", N_ ("Attacking"),
    N_ ("The card goes at the end of the line. It may not be of the same type as the card before "
        "it, whatever their companies.") },
  { "march", N_ ("Runs"),
    N_ ("Three cards of one company in a row take its next objective. The first and third may "
        "share a type, but another company’s card in between breaks the run. The whole line is "
        "then discarded, and its last card still bars its type from opening the next. A company "
        "that has all its objectives earns nothing more.") },
  { "cavalry", N_ ("Recon"),
    N_ ("Recon can join a run and part two cards of one type, but does not count towards the "
        "three. Another company’s recon breaks the run.") },
  { "shield", N_ ("Abilities"),
    N_ (
      "Fall Back returns the line’s last card to your hand. Suppress cancels the next enemy fire, "
      "and does not add up. Barrage discards the enemy fire among the top four cards. Attach "
      "makes another card in hand count as the run’s company. Recover takes back a discarded "
      "card that cannot itself Recover. Scout takes one of the top four cards. Cards that you "
      "have seen stay in order on the deck.") },
  { "burst", N_ ("Enemy Fire"),
    N_ ("A sniper hits the card in hand at the place that a die shows. A machine-gun nest hits the "
        "line’s last card, and a counter-attack the whole line. Artillery takes one to three cards "
        "from the deck. A minefield takes every tank in hand.") },
  { "alert", N_ ("Assisted Games"),
    N_ ("Asking the advisor, undoing past a roll, a drawn card or the end, or playing a deal that "
        "you have seen before marks the game as assisted. The statistics keep such games apart.") },
  { "flag", N_ ("Whose Rules"),
    N_ ("Turns, runs and losing follow the published game. Its rules do not list the cards, so the "
        "decks, the abilities and the enemy fire are Sandtable’s own, and you can change them.") },
  { NULL },
};

static const SandShortcut *const shortcuts[] = { sand_battalion_screen_shortcuts, NULL };

static GType
get_screen_type (const SandSetup *setup)
{
  return SAND_TYPE_BATTALION_SCREEN;
}

const SandSystemView sand_battalion_view = {
  .system = &sand_battalion_system,
  .summary = N_ ("A ten-minute solitaire: take twelve objectives before the deck runs out."),
  .emblem = "medal",
  .get_form_type = sand_battalion_form_get_type,
  .get_screen_type = get_screen_type,
  .rules = rules,
  .shortcuts = shortcuts,
  .new_editor = sand_battalion_editor_new_for_draft,
};
