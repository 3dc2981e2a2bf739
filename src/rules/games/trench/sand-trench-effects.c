/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

/* Combat cards: when they can be played, and what those do that act at once. The rest work
 * through sand_trench_bonus_add(). */

static int
count_missing (const SandOpponentState *state, SandHex hex)
{
  const SandUnit *unit = &state->board.units[hex];

  return sand_ruleset_kind (sand_opponent_ruleset_of (state), unit->kind)->figures - unit->figures;
}

static gboolean
suits_hex (const SandOpponentState *state, SandSide side, SandEffect effect, SandHex hex)
{
  const SandPosition *board = &state->board;
  const gboolean own = sand_hexes_has (board->occupied[side], hex);
  const gboolean open = board->terrain[hex] == SAND_TERRAIN_OPEN;

  if (effect == SAND_EFFECT_REPLACEMENTS)
    return own && count_missing (state, hex) > 0
           && !sand_hexes_meet (sand_hexes_within (state->board.grid, hex, 1),
                                board->occupied[sand_side_other (side)]);
  if (effect == SAND_EFFECT_DIG_IN)
    return own && open;

  return effect == SAND_EFFECT_LAY_WIRE && open && board->units[hex].figures == 0
         && !sand_hexes_has (board->overlays[SAND_TRENCH_WIRE], hex);
}

SandHexSet
sand_opponent_get_card_hexes (const SandOpponentState *state, SandSide side, SandEffect effect)
{
  SandHexSet near = sand_hexes_grow (state->board.grid, state->board.occupied[side]);
  SandHexSet hexes = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&near, &hex))
    if (suits_hex (state, side, effect, hex))
      sand_hexes_add (&hexes, hex);

  return hexes;
}

static gboolean
could_order_more (const SandOpponentState *state)
{
  const SandCommandSystem *command = sand_opponent_command_of (state, state->base.active);
  SandOrders boundless = state->turn.orders;

  if (command->find_takers != NULL)
    return sand_hexes_any (command->find_takers (state, 1));

  boundless.anywhere = SAND_ORDERS_ALL;

  return !sand_orders_suffice (
    &state->turn.orders, &state->board, state->base.active,
    sand_orders_find_takers (&boundless, sand_opponent_ruleset_of (state), &state->board,
                             state->base.active, (SandHexSet){ 0 }));
}

/* Whether the effect would tell on some unit that can be ordered. */
static gboolean
touches_a_taker (const SandOpponentState *state, SandEffect effect)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const SandHexSet enemies = state->board.occupied[sand_side_other (state->base.active)];
  const SandCommandSystem *command = sand_opponent_command_of (state, state->base.active);
  SandHexSet takers = command->find_takers != NULL
                        ? command->find_takers (state, 0)
                        : sand_opponent_get_orderable (state, (SandHexSet){ 0 });
  SandHex hex;

  if (sand_opponent_is_turn_told (state))
    takers = state->board.occupied[state->base.active];

  while (sand_hexes_pop (&takers, &hex))
    {
      const SandTrenchKind kind = state->board.units[hex].kind;
      const int charge = field.rules->kinds[kind].fighting_move + field.bonus.move + 1;

      if ((effect == SAND_EFFECT_EXTRA_MOVE && !field.bonus.mud)
          || (effect == SAND_EFFECT_MUD && sand_trench_allowance (&field, kind) > 1)
          || (effect == SAND_EFFECT_RAID
              && sand_hexes_meet (sand_hexes_within (state->board.grid, hex, charge), enemies)))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_cover (const SandTrenchField *field, SandHex from, SandHexSet units)
{
  SandHex hex;

  while (sand_hexes_pop (&units, &hex))
    {
      const SandTrenchCover cover = sand_trench_terrain_cover (field, from, hex);

      if (cover.soldiers + cover.flags > 0)
        return TRUE;
    }

  return FALSE;
}

static gboolean
tells_on_bombardment (const SandOpponentState *state,
                      SandEffect effect,
                      const SandOpponentCombat *combat)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const SandHexSet shelled =
    sand_hexes_and (sand_hexes_within (state->board.grid, combat->to, 1),
                    state->board.occupied[sand_side_other (state->base.active)]);

  if (effect == SAND_EFFECT_GAS)
    return has_cover (&field, SAND_HEX_NONE, shelled);
  if (effect == SAND_EFFECT_COUNTER_BATTERY)
    return sand_trench_targeting_dice (&field, combat->paid) > 1;

  return effect == SAND_EFFECT_EXTRA_SHELLS || sand_hexes_any (shelled);
}

static gboolean
tells_on_attack (const SandOpponentState *state,
                 SandEffect effect,
                 const SandOpponentCombat *combat)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const SandTrenchBlow blow =
    sand_trench_attack (&field, sand_stance (&state->board, combat->from), combat->to);
  const gboolean close = sand_hex_distance (state->board.grid, combat->from, combat->to) == 1;

  switch (effect)
    {
    case SAND_EFFECT_MARKSMAN:
      return !close;
    case SAND_EFFECT_ENFILADE:
      return has_cover (&field, combat->from, sand_hexes_within (state->board.grid, combat->to, 0));
    case SAND_EFFECT_STRIKE_FIRST:
      return close && sand_opponent_get_first_strike (state, combat->to, combat->from).dice > 0;
    case SAND_EFFECT_STAND_FAST:
      return blow.cover.flags < blow.dice;
    case SAND_EFFECT_TAKE_COVER:
      return blow.dice > 1;
    default:
      return TRUE;
    }
}

static gboolean
has_work (const SandOpponentState *state,
          SandSide side,
          SandEffect effect,
          const SandOpponentCombat *combat)
{
  const SandMoment moment = sand_effect_get_moment (effect);

  if (sand_effect_needs_hex (effect))
    return sand_hexes_any (sand_opponent_get_card_hexes (state, side, effect));
  if (effect == SAND_EFFECT_SPY)
    return state->armies[sand_side_other (side)].hq > 0;
  if (effect == SAND_EFFECT_EXTRA_ORDERS)
    return side == state->base.active && could_order_more (state);
  if (moment == SAND_MOMENT_COMMAND || moment == SAND_MOMENT_ENEMY_COMMAND)
    return touches_a_taker (state, effect);

  if (combat->stage == SAND_COMBAT_NONE)
    return TRUE;
  if (moment == SAND_MOMENT_BOMBARDMENT || moment == SAND_MOMENT_SHELLED)
    return combat->from == SAND_HEX_NONE && tells_on_bombardment (state, effect, combat);

  return combat->from != SAND_HEX_NONE && tells_on_attack (state, effect, combat);
}

gboolean
sand_opponent_check_card_in (const SandOpponentState *state,
                             SandSide side,
                             int card,
                             SandMoment moment,
                             const SandOpponentCombat *combat,
                             GError **error)
{
  const SandOpponentArmy *army = &state->armies[side];
  const SandDeckCard *details = sand_opponent_combat_card (state, card);
  const int promised = combat != &state->combat ? combat->paid : 0;

  if (sand_list_count (&army->combat, card) == 0)
    return sand_refuse (error, _ ("That combat card is not in the hand"));
  if (sand_turn_has_failed (state, side, SAND_DECK_COMBAT, card))
    return sand_refuse (error, _ ("That card has already failed on this occasion"));
  if (army->played_combat)
    return sand_refuse (error, _ ("A side plays at most one combat card in each player’s turn"));
  if (sand_effect_get_moment (details->effect) != moment)
    return sand_refuse (error, _ ("That card is for another moment: %s"),
                        sand_moment_describe (sand_effect_get_moment (details->effect)));
  if (details->cost > army->hq - promised)
    return sand_refuse (error, _ ("That card costs %d HQ, and there is %d to spend"), details->cost,
                        army->hq - promised);
  if (!has_work (state, side, details->effect, combat))
    return sand_refuse (error, _ ("That card would have no effect here"));

  return TRUE;
}

gboolean
sand_opponent_check_combat_card (const SandOpponentState *state,
                                 SandSide side,
                                 int card,
                                 SandMoment moment,
                                 GError **error)
{
  return sand_opponent_check_card_in (state, side, card, moment, &state->combat, error);
}

guint
sand_trench_find_playable (const SandOpponentState *state, SandSide side, SandMoment moment)
{
  const SandList *cards = &state->armies[side].combat;
  guint places = 0;

  for (int place = 0; place < cards->length; place++)
    if (sand_opponent_check_combat_card (state, side, cards->items[place], moment, NULL))
      places |= 1U << place;

  return places;
}

static void
spy (SandJournal *journal, SandSide side, int most)
{
  const SandSide enemy = sand_side_other (side);
  const int taken = MIN (most, sand_opponent_journal_state (journal)->armies[enemy].hq);

  sand_opponent_emit (journal, SAND_OPPONENT_HQ_CHANGED, enemy,
                      .hq_changed = { .change = -taken, .cause = SAND_CAUSE_CARD });
  sand_opponent_emit (journal, SAND_OPPONENT_HQ_CHANGED, side,
                      .hq_changed = { .change = taken, .cause = SAND_CAUSE_CARD });
}

void
sand_opponent_play_combat_card (SandJournal *journal, SandSide side, int card, SandHex hex)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandDeckCard *details = sand_opponent_combat_card (state, card);

  sand_opponent_emit (journal, SAND_OPPONENT_COMBAT_PLAYED, side,
                      .combat_played = { .card = card, .hq = details->cost });

  switch (details->effect)
    {
    case SAND_EFFECT_EXTRA_ORDERS:
      sand_opponent_emit (journal, SAND_OPPONENT_EXTRA_ORDERS, side,
                          .extra_orders = { .count = details->amount });
      break;
    case SAND_EFFECT_REPLACEMENTS:
      sand_opponent_emit (
        journal, SAND_OPPONENT_REINFORCED, side,
        .reinforced = { .hex = hex, .figures = MIN (details->amount, count_missing (state, hex)) });
      break;
    case SAND_EFFECT_DIG_IN:
      sand_opponent_emit (journal, SAND_OPPONENT_DUG_IN, side, .dug_in = { .hex = hex });
      break;
    case SAND_EFFECT_LAY_WIRE:
      sand_opponent_emit (journal, SAND_OPPONENT_WIRE_LAID, side, .wire_laid = { .hex = hex });
      break;
    case SAND_EFFECT_SPY:
      spy (journal, side, details->amount);
      break;
    default:
      break;
    }
}
