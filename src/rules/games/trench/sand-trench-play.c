/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/games/trench/sand-trench-text.h"

/* The trench game on the shared board. */

static void
start (SandOpponentState *state)
{
  const SandDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_DECK_COMBAT];

  for (int card = 0; card < deck->n_cards; card++)
    sand_pile_add (&state->piles[SAND_OPPONENT_PILE_COMBAT], card, deck->cards[card].count);

  sand_board_start (state);
}

/* The automaton has rolled to play a combat card. */
static SandNext
next_for_combat_card (const SandOpponentState *state)
{
  SandNext next = sand_next_wait (SAND_OPPONENT_PHASE_COMBAT_CARD, SAND_OPPONENT_AI, SAND_HEX_NONE);

  if (sand_trench_find_playable (state, SAND_OPPONENT_AI, state->turn.must_play) == 0)
    return sand_next_automatic (sand_turn_play_no_card);

  next.wait.moment = state->turn.must_play;

  return next;
}

/* No card is played in a turn that is told, so the enemy reacts before its first attack. */
static SandNext
next_in_manoeuvre (const SandOpponentState *state, SandNext next)
{
  SandNext reaction;

  return next.wait.phase == SAND_OPPONENT_PHASE_PLAY && sand_opponent_is_turn_told (state)
             && !sand_hexes_any (state->turn.told.contested)
             && sand_headquarters_find_reaction (state, &reaction)
           ? reaction
           : next;
}

static SandNext
find_next (const SandOpponentState *state)
{
  const SandSide overfull = sand_turn_find_overfull_hand (state);
  SandNext next;

  if (sand_board_find_upkeep (state, &next))
    return next;
  if (overfull != SAND_SIDE_NONE)
    return sand_next_wait (SAND_OPPONENT_PHASE_DISCARD, overfull, SAND_HEX_NONE);
  if (state->turn.must_play != SAND_MOMENT_NONE)
    return next_for_combat_card (state);
  if (state->march.left > 0)
    return sand_board_next_in_march (state);
  if (state->combat.flags > 0)
    return sand_opponent_next_in_retreat (state);
  if (state->combat.stage != SAND_COMBAT_NONE)
    return sand_opponent_next_in_combat (state);
  if (sand_board_find_manoeuvre (state, &next))
    return next_in_manoeuvre (state, next);
  if (state->turn.artillery_ordered)
    return sand_next_wait (SAND_OPPONENT_PHASE_BOMBARD, state->base.active, SAND_HEX_NONE);

  return sand_board_next_to_fight (state);
}

static void
say_reaction (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  if (wait->moment == SAND_MOMENT_ATTACK || wait->moment == SAND_MOMENT_BOMBARDMENT)
    sand_say (text, _ ("Add a combat card against %s?"),
              sand_opponent_label (state, state->combat.to));
  else if (wait->moment == SAND_MOMENT_DEFENCE)
    sand_say (text, _ ("%s is under attack from %s. Play a combat card?"),
              sand_opponent_label (state, state->combat.to),
              sand_opponent_label (state, state->combat.from));
  else if (wait->moment == SAND_MOMENT_SHELLED)
    sand_say (text, _ ("Shells are aimed at %s. Play a combat card?"),
              sand_opponent_label (state, state->combat.to));
  else
    sand_say (text, _ ("The enemy is about to give orders. Play a combat card?"));
}

static void
say_prompt (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  static const char *const plain[SAND_OPPONENT_PHASE_RESUME + 1] = {
    [SAND_OPPONENT_PHASE_BOMBARD] = N_ ("Aim the reserve artillery."),
    [SAND_OPPONENT_PHASE_OUTCOME] = N_ ("Enter what the bombardment did to any other hex."),
    [SAND_OPPONENT_PHASE_INCOME] = N_ ("End your turn: take HQ or a combat card."),
    [SAND_OPPONENT_PHASE_DISCARD] = N_ ("Discard a combat card: the hand is over the limit."),
  };

  if (!wait->proposed && plain[wait->phase] != NULL)
    sand_say (text, "%s", _ (plain[wait->phase]));
  else if (!wait->proposed && wait->phase == SAND_OPPONENT_PHASE_COMBAT_CARD)
    say_reaction (text, state, wait);
  else
    sand_board_say_prompt (text, state, wait);
}

static void
show (const SandOpponentState *state, GString *lines)
{
  const SandThreats threats = sand_opponent_get_threats (state);

  sand_board_show_armies (state, lines);
  sand_board_show_hexes (state, "first-priority", threats.first, lines);
  sand_board_show_hexes (state, "second-priority", threats.second, lines);
  sand_board_show_map (state, lines);
}

/* Moving and fighting */

static gboolean
can_move (const SandOpponentState *state, SandHex hex)
{
  const SandTrenchField field = sand_opponent_get_field (state);

  return sand_trench_allowance (&field, state->board.units[hex].kind) > 0
         && sand_hexes_any (sand_hexes_minus (sand_hexes_around (state->board.grid, hex),
                                              sand_position_occupied (&state->board)));
}

static void
find_reach (const SandOpponentState *state, SandHex from, SandReach *reach)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  SandTrenchReach own;
  SandHex hex;

  sand_trench_reach (&field, from, &own);
  reach->from = from;
  reach->hexes = own.hexes;
  reach->steps[from] = state->board.units[from].moved;
  reach->flags[from] = state->board.units[from].flags;

  while (sand_hexes_pop (&own.hexes, &hex))
    {
      reach->steps[hex] = own.steps[hex];
      reach->flags[hex] = state->board.units[from].flags | SAND_UNIT_MOVED;
      for (int step = own.steps[hex] - 1, at = hex; step >= 0; step--, at = own.before[at])
        reach->paths[hex][step] = at;
    }
}

static gboolean
check_path (const SandOpponentState *state,
            SandHex from,
            const SandList *path,
            SandStance *end,
            GError **error)
{
  const SandTrenchField field = sand_opponent_get_field (state);

  *end = (SandStance){ from, path->items[path->length - 1], path->length,
                       state->board.units[from].flags | SAND_UNIT_MOVED };

  return sand_trench_check_path (&field, from, path, error);
}

static SandHexSet
find_targets (const SandOpponentState *state, SandStance stance)
{
  const SandTrenchField field = sand_opponent_get_field (state);

  return sand_trench_targets (&field, stance);
}

static gboolean
check_attack (const SandOpponentState *state, SandStance stance, SandHex target, GError **error)
{
  const SandTrenchField field = sand_opponent_get_field (state);

  return sand_trench_check_attack (&field, stance, target, error);
}

static SandBlow
get_attack (const SandOpponentState *state, SandStance stance, SandHex target)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const SandTrenchBlow blow = sand_trench_attack (&field, stance, target);

  return sand_trench_blow_get_profile (&blow);
}

static void
say_attack (GString *text, const SandOpponentState *state, SandStance stance, SandHex target)
{
  const SandTrenchField field = sand_opponent_get_field (state);

  sand_trench_say_cover (text, sand_trench_attack (&field, stance, target).cover);
}

static SandHexSet
find_obstacles (const SandOpponentState *state, SandStance stance, SandHex target)
{
  const SandTrenchField field = sand_opponent_get_field (state);

  if (sand_trench_has_sight (&field, stance, target))
    return (SandHexSet){ 0 };

  return sand_hexes_and (sand_hex_line (state->board.grid, stance.at, target),
                         sand_trench_obstacles (&field, stance.at, target));
}

static gboolean
may_cut_wire (const SandOpponentState *state, SandStance stance)
{
  const SandTrenchField field = sand_opponent_get_field (state);

  return sand_trench_may_cut_wire (&field, stance);
}

static void
say_hex (GString *text, const SandOpponentState *state, SandHex hex)
{
  if (sand_opponent_setup_of (state)->automaton)
    sand_opponent_say_reason (text, state, sand_opponent_get_threat (state, hex), hex);
}

const SandGamePlay sand_trench_play = {
  .mode = {
    .first_stage = SAND_OPPONENT_STAGE_CARD,
    .moves_stepwise = TRUE,
    .start = start,
    .next = find_next,
    .list_actions = sand_trench_list_actions,
    .check = sand_trench_check,
    .decide = sand_trench_decide,
    .events = (const SandEventRules *const[]){ &sand_trench_events, &sand_headquarters_events, &sand_board_events, &sand_telling_events, NULL },
    .say_prompt = say_prompt,
    .show = show,
    .find_playable = sand_trench_find_playable,
    .find_reaction = sand_headquarters_find_reaction,
    .has_other_order = sand_headquarters_has_other_order,
  },
  .find_takers = sand_board_find_takers,
  .can_move = can_move,
  .reach = find_reach,
  .check_path = check_path,
  .find_targets = find_targets,
  .check_attack = check_attack,
  .get_attack = get_attack,
  .say_attack = say_attack,
  .find_obstacles = find_obstacles,
  .may_cut_wire = may_cut_wire,
  .count_shells = sand_opponent_get_max_shells,
  .get_choices = sand_trench_get_choices,
  .find_strike = sand_trench_find_strike,
  .explain = sand_trench_explain,
  .say_hex = say_hex,
};
