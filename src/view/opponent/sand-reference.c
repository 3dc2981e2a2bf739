/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-reference.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-inventory.h"
#include "rules/opponent/sand-opponent.h"
#include "view/common/sand-icon.h"

static void
add_topic (SandHelpWindow *window, const char *emblem, const char *heading, const char *text)
{
  if (*text != '\0')
    sand_help_window_add_rule (window, g_object_new (SAND_TYPE_ICON, "emblem", emblem, NULL),
                               heading, text);
}

static void
add_game (SandHelpWindow *window, const SandGame *game)
{
  sand_help_window_add_heading (window, _ (game->name));

  for (const SandRuleTopic *topic = game->topics; topic != NULL && topic->heading != NULL; topic++)
    add_topic (window, topic->emblem, _ (topic->heading), _ (topic->text));
}

/* @setup is NULL before a battle, when all are explained. */
static void
add_command_systems (SandHelpWindow *window, const SandOpponentSetup *setup)
{
  if (setup == NULL || setup->orders == SAND_ORDERS_BY_DRAW)
    {
      sand_help_window_add_heading (window, _ ("Malecek’s Draw"));
      add_topic (
        window, "cards", _ ("No Hand of Cards"),
        _ (
          "Each turn starts with a command roll. The side draws half its command in cards, rounded up, and one more if any die shows the game’s symbol. It plays one and discards the others, but holds any reaction card for the enemy’s turn. A card that would draw further cards draws none."));
      add_topic (
        window, "swords", _ ("Cards That Lie Face Up"),
        _ (
          "Held reaction cards and combat cards are no secret, so dice decide whether they work. Commit to the card, then roll as many dice as cards were drawn this turn: one symbol, and it is played. Otherwise you keep it for another occasion, and pay nothing."));
    }

  if (setup == NULL || setup->orders == SAND_ORDERS_BY_POINTS)
    {
      sand_help_window_add_heading (window, _ ("Command Points"));
      add_topic (
        window, "token", _ ("Orders Have a Price"),
        _ (
          "There are no command cards. An order says openly where a unit is to go and whom it is to attack, and costs 1 point or more. Each further neighbour in a group costs 1 more, and so does a unit that is far from its army’s leaders, where it has any.\n\nA pool is refilled only at the end of its own side’s turn. Until then each unit takes one order, interrupts included."));
      add_topic (
        window, "counter", _ ("Interrupts"),
        _ (
          "The enemy may answer an order with one of its own, for at least 1 point more, and that can be answered in turn. When a side declines, the chain is carried out in reverse, the newest order first.\n\nA unit whose way is taken stops short. If its target has moved aside, it may attack only an enemy who now stands in its way. One that was destroyed or driven back loses its order. The points stay spent."));
      add_topic (
        window, "arrows", _ ("Giving an Order"),
        _ (
          "Click a unit, then its destination, its target or both; or click an enemy, and the unit with the best shot is chosen. To choose the way, drag the unit or click hex after hex. Comma and full stop change the price. Space gives the order, or declines if you have chosen nothing.\n\nA leader leaves his unit by an order of his own. A combat card for a turn’s orders is played before the first of them."));
    }

  if (setup != NULL && setup->automaton && !setup->game->has_headquarters)
    {
      sand_help_window_add_heading (window, _ ("Handicap"));
      if (setup->second_card)
        add_topic (window, "cards", _ ("Two Cards a Turn"),
                   _ ("The A.I. holds no hand. It turns up two cards each turn, and plays both."));
      if (setup->movement_checks)
        add_topic (window, "march", _ ("Movement Checks"),
                   _ ("Your units need a 5 or 6 for each hex after the first"));
    }
}

static void
add_scenario (SandHelpWindow *window, const SandScenario *scenario)
{
  g_autofree char *rules = sand_scenario_describe_rules (scenario);

  sand_help_window_add_heading (window, sand_text_translate (scenario->name));

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      g_autofree char *victory = sand_scenario_describe_victory (scenario, side);

      add_topic (window, "medal", sand_text_translate (scenario->armies[side].name), victory);
    }

  add_topic (window, "alert", _ ("Special Rules"), rules);
}

/* The pieces of @list that the scenario has, or those that it has not. @heading is used up by the
 * first. */
static void
add_pieces (SandHelpWindow *window,
            const SandScenario *scenario,
            SandPieceList list,
            gboolean present,
            const char **heading)
{
  const SandRuleset *ruleset = scenario->ruleset;

  for (int piece = 0; piece < ruleset->n_pieces[list]; piece++)
    if (sand_inventory_has (scenario, list, piece) == present)
      {
        if (*heading != NULL)
          sand_help_window_add_heading (window, g_steal_pointer (heading));

        sand_help_window_add_piece (window, ruleset, scenario->scenery, list, piece);
      }
}

static void
add_ruleset (SandHelpWindow *window, const SandScenario *scenario)
{
  const char *units = _ ("Units");
  const char *terrain = _ ("Terrain");
  const char *absent = _ ("Not on This Map");

  add_pieces (window, scenario, SAND_PIECES_KINDS, TRUE, &units);
  add_pieces (window, scenario, SAND_PIECES_TRAITS, TRUE, &units);
  add_pieces (window, scenario, SAND_PIECES_TERRAINS, TRUE, &terrain);
  add_pieces (window, scenario, SAND_PIECES_OVERLAYS, TRUE, &terrain);

  for (SandPieceList list = 0; list < SAND_N_PIECE_LISTS; list++)
    add_pieces (window, scenario, list, FALSE, &absent);
}

void
sand_reference_add (SandHelpWindow *window, const SandSetup *base)
{
  const SandOpponentSetup *setup = sand_opponent_setup (base);

  if (setup != NULL)
    add_command_systems (window, setup);

  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    if (setup == NULL || setup->game == *game)
      add_game (window, *game);

  if (setup == NULL)
    add_command_systems (window, NULL);
  if (setup == NULL || !setup->on_board)
    return;

  add_scenario (window, &setup->scenario);
  add_ruleset (window, &setup->scenario);
}

const char *
sand_reference_summarise (SandOrdersBy orders)
{
  static const char *const systems[] = {
    [SAND_ORDERS_BY_CARDS] = N_ ("The game’s own rules"),
    [SAND_ORDERS_BY_DRAW] =
      N_ ("No hands: a roll brings a few cards each turn, and nothing is secret"),
    [SAND_ORDERS_BY_POINTS] =
      N_ ("No command cards: each order has a price, and the enemy may pay more to go first"),
  };

  return _ (systems[orders]);
}
