/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-private.h"

#include "rules/games/trench/sand-trench-frozen.h"
#include "rules/turn/sand-turn-apply.h"

static gboolean
attack (SandOpponentState *state, const SandOpponentEvent *event)
{
  return sand_board_events.folds[event->kind].apply (state, event)
         && sand_turn_declare_combat (state, SAND_COMBAT_ATTACK, event->attacked.from,
                                      event->attacked.to);
}

static gboolean
retreat (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->combat.flags = state->combat.flagged = 0;

  return sand_board_events.folds[event->kind].apply (state, event);
}

static gboolean
bombard (SandOpponentState *state, const SandOpponentEvent *event)
{
  return event->bombarded.aim != SAND_HEX_NONE && sand_turn_begin_bombardment (state, event);
}

static gboolean
drop_shells (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandShellsDetails *shells_fell = &event->shells_fell;

  if (state->combat.stage != SAND_COMBAT_BOMBARDMENT || state->combat.to == SAND_HEX_NONE
      || shells_fell->hexes.length > SAND_MAX_DICE)
    return FALSE;

  state->combat.stage = SAND_COMBAT_SHELLS;
  state->combat.shells = shells_fell->hexes;
  state->combat.heavy = shells_fell->heavy;

  return TRUE;
}

static gboolean
strike (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandStruckDetails *struck = &event->struck;
  SandOpponentCombat *combat = &state->combat;

  if (combat->stage == SAND_COMBAT_ATTACK || combat->stage == SAND_COMBAT_FORESTALLED)
    combat->stage =
      struck->from == combat->to ? SAND_COMBAT_FORESTALLED : SAND_COMBAT_ATTACK_ROLLED;
  else if (combat->stage == SAND_COMBAT_BOMBARDMENT)
    combat->stage = SAND_COMBAT_ENTERED;

  while (sand_list_remove (&combat->shells, struck->to))
    continue;

  return combat->stage != SAND_COMBAT_NONE && struck->to != SAND_HEX_NONE;
}

static gboolean
flag (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandFlaggedDetails *flagged = &event->flagged;

  state->combat.flags = flagged->steps;
  state->combat.flagged = flagged->steps > 0 ? flagged->hex : 0;

  return flagged->steps == 0 || sand_hexes_has (state->board.occupied[event->side], flagged->hex);
}

static gboolean
make_crater (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_frozen_shell_ground (&state->board, event->cratered.hex, event->cratered.terrain);

  return TRUE;
}

static gboolean
draw_combat_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentArmy *army = &state->armies[event->side];

  army->owed[SAND_DECK_COMBAT] -= event->drawn.cards.length;

  return army->owed[SAND_DECK_COMBAT] >= 0
         && sand_turn_deal (&state->piles[SAND_OPPONENT_PILE_COMBAT], &event->drawn.cards,
                            &army->combat);
}

static gboolean
give_up_card (SandOpponentState *state, SandSide side, int card)
{
  if (!sand_list_remove (&state->armies[side].combat, card))
    return FALSE;

  sand_pile_add (&state->discards[SAND_OPPONENT_PILE_COMBAT], card, 1);

  return TRUE;
}

static gboolean
discard (SandOpponentState *state, const SandOpponentEvent *event)
{
  return give_up_card (state, event->side, event->discarded.card);
}

static gboolean
play_combat_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardPriceDetails *combat_played = &event->combat_played;

  state->armies[event->side].in_force = combat_played->card;

  return give_up_card (state, event->side, combat_played->card)
         && sand_turn_pay_for_card (state, event->side, combat_played->hq);
}

static gboolean
trade (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.traded = TRUE;

  return give_up_card (state, event->side, event->traded.card)
         && sand_opponent_change_hq (state, event->side, event->traded.hq);
}

static gboolean
dig_in (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_frozen_dig_in (&state->board, event->dug_in.hex);

  return TRUE;
}

static gboolean
lay_wire (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_position_add_overlay (&state->board, event->wire_laid.hex, SAND_TRENCH_WIRE, SAND_SIDE_NONE);

  return TRUE;
}

/* clang-format off */
static const SandFold folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_ATTACKED]      = { attack, TRUE },
  [SAND_OPPONENT_STRUCK]        = { strike },
  [SAND_OPPONENT_RETREATED]     = { retreat },
  [SAND_OPPONENT_BOMBARDED]     = { bombard, TRUE },
  [SAND_OPPONENT_SHELLS_FELL]   = { drop_shells, TRUE },
  [SAND_OPPONENT_FLAGGED]       = { flag },
  [SAND_OPPONENT_CRATERED]      = { make_crater, TRUE },
  [SAND_OPPONENT_COMBAT_DRAWN]  = { draw_combat_cards },
  [SAND_OPPONENT_DISCARDED]     = { discard },
  [SAND_OPPONENT_COMBAT_PLAYED] = { play_combat_card },
  [SAND_OPPONENT_TRADED]        = { trade },
  [SAND_OPPONENT_DUG_IN]        = { dig_in },
  [SAND_OPPONENT_WIRE_LAID]     = { lay_wire },
};
/* clang-format on */

const SandEventRules sand_trench_events = { folds, sand_trench_writers };
