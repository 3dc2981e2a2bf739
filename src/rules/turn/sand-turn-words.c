/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn-words.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

const char *
sand_opponent_side_name (const SandOpponentState *state, SandSide side)
{
  return state->base.setup->side_names[side];
}

const char *
sand_opponent_card_name (const SandOpponentState *state, SandDeckKind deck, int card)
{
  return sand_text_translate (deck == SAND_DECK_COMMAND
                                ? sand_opponent_get_command_card (state, card).name
                                : sand_opponent_combat_card (state, card)->name);
}

char *
sand_opponent_list_cards (const SandOpponentState *state, SandDeckKind deck, const SandList *cards)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < cards->length; i++)
    sand_enumerate (text, sand_opponent_card_name (state, deck, cards->items[i]));

  return g_string_free (text, FALSE);
}

char *
sand_opponent_list_faces (const SandDie *die, const SandList *faces)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < faces->length; i++)
    sand_enumerate (text, sand_text_translate (die->faces[faces->items[i]].name));

  return g_string_free (text, FALSE);
}

void
sand_opponent_say_aim (GString *text,
                       const SandOpponentState *state,
                       SandSide side,
                       SandSection section)
{
  static const char *const aims[SAND_N_SIDES][SAND_N_SECTIONS + 1] = {
    { N_ ("It is to fire on your left."), N_ ("It is to fire on the centre."),
      N_ ("It is to fire on your right."), N_ ("It may fire on any section.") },
    { N_ ("It is to fire on the A.I.’s left (your right)."), N_ ("It is to fire on the centre."),
      N_ ("It is to fire on the A.I.’s right (your left)."), N_ ("It may fire on any section.") },
  };

  if (sand_opponent_names_sides (state) && section < SAND_N_SECTIONS)
    /* Translators: "Left", "Centre" or "Right", as the artillery's side sees it */
    sand_say (text, _ ("It is to fire on this section: %s."), sand_section_get_name (section));
  else
    sand_say (text, "%s", _ (aims[side][section]));
}

static void
say_roll (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  static const char *const single[] = {
    [SAND_OPPONENT_ROLL_MOVEMENT] =
      N_ ("Roll a die for the next hex: the unit goes on with a 5 or 6."),
    [SAND_OPPONENT_ROLL_COMBAT_CARD] = N_ ("Roll a die: the A.I. plays a combat card on 1 to 4."),
    [SAND_OPPONENT_ROLL_BOMBARDMENT] = N_ ("Roll a die: the A.I. bombards on 1 to 4."),
    [SAND_OPPONENT_ROLL_SECTION_TIE] = N_ ("Roll a die to choose between equal sections."),
    [SAND_OPPONENT_ROLL_CARD_TIE] = N_ ("Roll a die to choose between the A.I.’s dearest cards."),
    [SAND_OPPONENT_ROLL_INCOME] =
      N_ ("Roll a die: the A.I. takes combat cards on 1 to 4, and HQ on 5 or 6."),
  };
  const int dice = wait->count;

  if (wait->roll < SAND_OPPONENT_ROLL_TARGETING)
    sand_say (text, "%s", _ (single[wait->roll]));
  else if (wait->roll == SAND_OPPONENT_ROLL_TARGETING)
    sand_say (text, ngettext ("Roll %d targeting die.", "Roll %d targeting dice.", dice), dice);
  else
    sand_say (text, ngettext ("Roll %d battle die.", "Roll %d battle dice.", dice), dice);
}

void
sand_turn_say_prompt (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  static const char *const plain[SAND_OPPONENT_PHASE_RESUME + 1] = {
    [SAND_OPPONENT_PHASE_TURN_UP] =
      N_ ("Turn up the A.I.’s next command card, and say which it is."),
    [SAND_OPPONENT_PHASE_PLAY] = N_ ("Play a command card."),
    [SAND_OPPONENT_PHASE_SECTION] = N_ ("Choose the section for this card."),
    [SAND_OPPONENT_PHASE_RESUME] = N_ ("Go on with the battle."),
  };

  if (plain[wait->phase] != NULL)
    sand_say (text, "%s", _ (plain[wait->phase]));
  else if (wait->phase == SAND_OPPONENT_PHASE_ROLL)
    say_roll (text, state, wait);
  else if (wait->phase == SAND_OPPONENT_PHASE_DRAW)
    sand_say (text, ngettext ("%s: draw %d card.", "%s: draw %d cards.", wait->count),
              sand_opponent_side_name (state, wait->side), wait->count);
}

char *
sand_opponent_describe_prompt (const SandState *base)
{
  const SandOpponentState *state = sand_opponent_state (base);
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  const gboolean two_people = sand_opponent_names_sides (state);
  const SandSide winner = sand_outcome_winner (base->outcome);
  const SandCommandSystem *command = sand_opponent_command_of (state, base->active);
  GString *text = g_string_new (NULL);

  if (base->outcome == SAND_OUTCOME_DRAWN)
    sand_say (text,
              sand_game_gettext (sand_opponent_game_of (state), "A draw, with %d to %d in medals."),
              base->score[0], base->score[1]);
  else if (winner != SAND_SIDE_NONE && two_people)
    sand_say (text,
              sand_game_gettext (sand_opponent_game_of (state), "%s won, with %d to %d in medals."),
              sand_opponent_side_name (state, winner), base->score[winner],
              base->score[sand_side_other (winner)]);
  else if (winner == SAND_OPPONENT_PLAYER)
    sand_say (
      text, sand_game_gettext (sand_opponent_game_of (state), "Victory, with %d to %d in medals."),
      base->score[0], base->score[1]);
  else if (base->outcome != SAND_OUTCOME_PLAYING)
    sand_say (text,
              sand_game_gettext (sand_opponent_game_of (state), "Defeat, with %d to %d in medals."),
              base->score[0], base->score[1]);
  else if (two_people && wait.phase != SAND_OPPONENT_PHASE_DRAW)
    /* Translators: the side that is asked; the question follows */
    sand_say (text, C_ ("prompt", "%s:"), sand_opponent_side_name (state, wait.side));

  if (sand_state_prompt (base).actor == SAND_ACTOR_COMPUTER)
    sand_say (text, _ ("The A.I. is thinking."));
  else if (command->say_prompt == NULL || !command->say_prompt (text, state, &wait))
    sand_opponent_mode_of (state)->say_prompt (text, state, &wait);

  return g_string_free (text, FALSE);
}

void
sand_turn_show_cards (const SandOpponentState *state,
                      const char *key,
                      SandSide side,
                      SandDeckKind deck,
                      GString *lines)
{
  const SandOpponentArmy *army = &state->armies[side];
  const SandList *cards = deck == SAND_DECK_COMMAND ? &army->hand : &army->combat;
  g_autoptr (GString) ids = g_string_new (NULL);

  for (int i = 0; i < cards->length; i++)
    sand_text_append (ids, ",",
                      deck == SAND_DECK_COMMAND
                        ? sand_opponent_get_command_card (state, cards->items[i]).id
                        : sand_opponent_combat_card (state, cards->items[i])->id);

  sand_show (lines, key, "%s", ids->str);
}
