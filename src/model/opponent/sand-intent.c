/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-groups.h"
#include "model/opponent/sand-intent-private.h"
#include "rules/board/sand-telling.h"

/* Only a unit's last figure scores, so finishing one off is worth more than wounding another. */
#define MEDAL_IN_FIGURES 3

gboolean
sand_intent_holds_enemy (const SandOpponentState *state, SandHex hex)
{
  const SandSide enemy = sand_side_other (sand_question_find_mover (state));

  return hex != SAND_HEX_NONE
         && sand_hexes_has (
           sand_hexes_or (state->board.occupied[enemy], state->board.leaders[enemy]), hex);
}

SandOpponentPhase
sand_intent_get_phase (const SandIntent *self, const SandOpponentState *state)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  if (sand_state_prompt (&state->base).actor != SAND_ACTOR_PLAYER
      || (wait.proposed && !self->overruling) || sand_intent_awaits_changeover (self, state))
    return SAND_OPPONENT_PHASE_OVER;

  return wait.phase;
}

gboolean
sand_intent_is_telling (const SandIntent *self, const SandOpponentState *state)
{
  return !self->plays_card && sand_telling_is_open (state);
}

SandHexSet
sand_intent_get_units (const SandIntent *self, const SandOpponentState *state)
{
  const SandOpponentPhase phase = sand_intent_get_phase (self, state);

  if (phase == SAND_OPPONENT_PHASE_MOVE)
    return sand_opponent_get_movers (state);
  if (sand_question_is_bid (phase))
    return sand_bids_find_takers (state);

  return phase == SAND_OPPONENT_PHASE_FIGHT ? sand_opponent_get_fighters (state)
                                            : (SandHexSet){ 0 };
}

SandHex
sand_intent_get_focus (const SandIntent *self, const SandOpponentState *state)
{
  const SandOpponentPhase phase = sand_intent_get_phase (self, state);
  SandHexSet hexes = { 0 };

  if (self->shelling)
    hexes = sand_opponent_get_aims (state, SAND_SECTION_ANY);
  else if (phase == SAND_OPPONENT_PHASE_BOMBARD)
    hexes = sand_opponent_get_aims (state, state->turn.artillery_section);
  else if (sand_question_has_choices (phase))
    hexes = sand_opponent_get_choices (state).hexes;
  else if (self->unit != SAND_HEX_NONE && sand_intent_holds_enemy (state, self->pointed))
    return self->pointed;

  return self->pointed != SAND_HEX_NONE && sand_hexes_has (hexes, self->pointed) ? self->pointed
                                                                                 : self->target;
}

void
sand_intent_get_reach (const SandIntent *self, const SandOpponentState *state, SandReach *reach)
{
  const SandOpponentPhase phase = sand_intent_get_phase (self, state);

  memset (reach, 0, sizeof *reach);
  if ((phase == SAND_OPPONENT_PHASE_MOVE || sand_question_is_bid (phase))
      && self->unit != SAND_HEX_NONE)
    sand_bids_find_reach (state, self->unit, self->leader_only, reach);
}

SandStance
sand_intent_get_stance (const SandIntent *self, const SandOpponentState *state)
{
  const SandCommandDetails move = { self->unit, self->destination, self->via,
                                    .leader = self->leader_only };
  SandMissionDetails mission;
  SandStance end;

  sand_bids_plan_mission (state, &move, &mission, &end, NULL);

  return end;
}

double
sand_intent_rate_shot (const SandOpponentState *state, SandStance stance, SandHex target)
{
  const SandBlow blow = sand_game_play_of (state)->get_attack (state, stance, target);
  const SandOdds odds = sand_blow_get_odds (&blow, &sand_opponent_ruleset_of (state)->die);

  return odds.expected + MEDAL_IN_FIGURES * odds.destroyed;
}

SandHex
sand_intent_find_best_shot (const SandOpponentState *state, SandStance stance)
{
  SandHexSet targets = { 0 };
  SandHex best = SAND_HEX_NONE, target;
  double most = -1;

  if (state->board.units[stance.from].figures > 0)
    targets = sand_game_play_of (state)->find_targets (state, stance);

  while (sand_hexes_pop (&targets, &target))
    {
      const double worth = sand_intent_rate_shot (state, stance, target);

      if (worth > most)
        {
          most = worth;
          best = target;
        }
    }

  return best;
}

void
sand_intent_choose_unit (SandIntent *self, const SandOpponentState *state, SandHex unit)
{
  const SandOpponentPhase phase = sand_intent_get_phase (self, state);

  self->unit = unit;
  self->joiner = self->destination = self->target = SAND_HEX_NONE;
  self->task = SAND_MISSION_NONE;
  self->via = (SandList){ 0 };
  self->shelling = self->leader_only = self->aimed = FALSE;

  if (unit != SAND_HEX_NONE && (phase == SAND_OPPONENT_PHASE_FIGHT || sand_question_is_bid (phase)))
    self->target = sand_intent_find_best_shot (state, sand_stance (&state->board, unit));
}

/* A second attack is lost if another unit fights first. */
static SandHex
find_first_unit (const SandOpponentState *state, SandHexSet units)
{
  const SandHexSet again = sand_hexes_and (
    units, sand_position_find (&state->board, state->base.active, SAND_UNIT_AGAIN, 0));

  return sand_hexes_first (sand_hexes_any (again) ? again : units);
}

void
sand_intent_reset (SandIntent *self, const SandOpponentState *state)
{
  const SandHexSet picked = self->picked;

  *self = (SandIntent){
    .places = { SAND_NO_PLACE, SAND_NO_PLACE },
    .anchor = SAND_HEX_NONE,
    .pointed = SAND_HEX_NONE,
    .shells = sand_opponent_get_max_shells (state, state->base.active),
    .overruling = self->overruling && sand_opponent_get_wait (state).proposed,
    .uncovered = self->uncovered & 1U << sand_question_find_side (state),
  };
  sand_intent_choose_unit (self, state,
                           sand_question_is_bid (sand_intent_get_phase (self, state))
                             ? SAND_HEX_NONE
                             : find_first_unit (state, sand_intent_get_units (self, state)));

  /* Picks outlast a combat card, or an order to a leader or the artillery, as far as the orders go.
   */
  if (sand_intent_get_phase (self, state) == SAND_OPPONENT_PHASE_ORDER)
    self->picked = sand_group_trim (state, picked);
}

static SandHex
find_next_hex (const SandGrid *grid, SandHexSet hexes, SandHex last)
{
  for (int step = 1; step <= grid->n_hexes; step++)
    if (sand_hexes_has (hexes, (last + step) % grid->n_hexes))
      return (last + step) % grid->n_hexes;

  return SAND_HEX_NONE;
}

SandHex
sand_intent_cycle (SandIntent *self, const SandOpponentState *state, SandHex cursor)
{
  const SandOpponentPhase phase = sand_intent_get_phase (self, state);
  SandHexSet hexes = sand_intent_get_units (self, state);
  SandHex hex;

  if (phase == SAND_OPPONENT_PHASE_ORDER)
    hexes = sand_hexes_or (self->picked, sand_opponent_get_orderable (state, self->picked));
  else if (sand_question_has_choices (phase))
    hexes = sand_opponent_get_choices (state).hexes;

  hex = find_next_hex (state->board.grid, hexes, self->unit != SAND_HEX_NONE ? self->unit : cursor);
  if (hex == SAND_HEX_NONE)
    return hex;

  if (sand_question_has_choices (phase))
    {
      self->target = hex;
      self->places[SAND_DECK_COMMAND] = SAND_NO_PLACE;
    }
  else if (phase != SAND_OPPONENT_PHASE_ORDER)
    sand_intent_choose_unit (self, state, hex);

  self->pointed = hex;
  self->hinted = FALSE;

  return hex;
}

gboolean
sand_intent_get_action (const SandIntent *self, const SandOpponentState *state, SandAction *action)
{
  const SandOpponentPhase phase = sand_intent_get_phase (self, state);
  const int command = sand_intent_get_card (self, state, SAND_DECK_COMMAND);
  const int combat = sand_intent_get_card (self, state, SAND_DECK_COMBAT);
  const gboolean with_card = combat != SAND_OPPONENT_NO_CARD;

  *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_COMBAT, .combat = { .card = combat });

  switch (phase)
    {
    case SAND_OPPONENT_PHASE_PLAY:
      *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_PLAY, .play = { .card = command });
      return command != SAND_OPPONENT_NO_CARD;
    case SAND_OPPONENT_PHASE_ORDER:
      if (with_card)
        return !sand_effect_needs_hex (sand_intent_get_combat_card (self, state)->effect);
      *action = sand_group_order (self->picked, SAND_HEX_NONE);
      return sand_hexes_any (self->picked);
    case SAND_OPPONENT_PHASE_MOVE:
    case SAND_OPPONENT_PHASE_FIGHT:
      *action = SAND_OPPONENT_ACTION (
        SAND_OPPONENT_ATTACK, .attack = { .from = self->unit, .to = self->target, .card = combat });
      return self->target != SAND_HEX_NONE;
    case SAND_OPPONENT_PHASE_BOMBARD:
      *action = SAND_OPPONENT_ACTION (
        SAND_OPPONENT_BOMBARD,
        .bombard = { .aim = self->target, .hq = self->shells, .card = combat });
      return self->target != SAND_HEX_NONE && self->shells > 0;
    case SAND_OPPONENT_PHASE_RETREAT:
    case SAND_OPPONENT_PHASE_DEFEND:
    case SAND_OPPONENT_PHASE_CHOOSE:
    case SAND_OPPONENT_PHASE_KEEP:
      *action = command != SAND_OPPONENT_NO_CARD
                  ? sand_opponent_answer_with_card (phase, command)
                  : sand_opponent_answer_with_hex (phase, self->target);
      return command != SAND_OPPONENT_NO_CARD || self->target != SAND_HEX_NONE;
    case SAND_OPPONENT_PHASE_COMMAND:
    case SAND_OPPONENT_PHASE_INTERRUPT:
      if (with_card)
        return !sand_effect_needs_hex (sand_intent_get_combat_card (self, state)->effect);
      return sand_intent_get_bid (self, state, action);
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      return with_card;
    case SAND_OPPONENT_PHASE_INCOME:
      *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_TRADE, .trade = { combat });
      return with_card;
    case SAND_OPPONENT_PHASE_DISCARD:
      *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_DISCARD, .discard = { combat });
      return with_card;
    default:
      return FALSE;
    }
}

void
sand_intent_take_hint (SandIntent *self, const SandOpponentState *state, const SandAction *hint)
{
  const SandOpponentAction *action = sand_opponent_action (hint);

  sand_intent_reset (self, state);
  self->hint = *hint;
  self->unit = self->target = SAND_HEX_NONE;

  switch (action->kind)
    {
    case SAND_OPPONENT_PLAY:
    case SAND_OPPONENT_REACT:
    case SAND_OPPONENT_KEEP:
      sand_intent_choose_card (self, state, SAND_DECK_COMMAND, action->play.card);
      break;
    case SAND_OPPONENT_MOVE:
      self->unit = action->move.from;
      self->pointed = action->move.to;
      break;
    case SAND_OPPONENT_ATTACK:
      self->unit = action->attack.from;
      self->target = action->attack.to;
      sand_intent_choose_card (self, state, SAND_DECK_COMBAT, action->attack.card);
      break;
    case SAND_OPPONENT_BOMBARD:
      self->target = action->bombard.aim;
      self->shells = action->bombard.hq;
      sand_intent_choose_card (self, state, SAND_DECK_COMBAT, action->bombard.card);
      break;
    case SAND_OPPONENT_RETREAT:
    case SAND_OPPONENT_EVADE:
    case SAND_OPPONENT_CHOOSE:
      self->target = action->retreat.hex;
      break;
    case SAND_OPPONENT_COMBAT:
    case SAND_OPPONENT_TRADE:
    case SAND_OPPONENT_DISCARD:
      sand_intent_choose_card (self, state, SAND_DECK_COMBAT,
                               sand_opponent_action_get_combat_card (action));
      break;
    case SAND_OPPONENT_COMMAND:
    case SAND_OPPONENT_COMMAND_ARTILLERY:
      sand_intent_draft (self, state, hint);
      break;
    default:
      break;
    }

  self->hinted = TRUE;
}

void
sand_intent_suggest (SandIntent *self, const SandOpponentState *state, const SandAction *answer)
{
  const SandHex pointed = self->pointed;
  SandAction chosen;

  if (self->hinted || sand_intent_get_action (self, state, &chosen))
    return;

  sand_intent_take_hint (self, state, answer);
  self->pointed = pointed;
  self->hinted = FALSE;
  self->suggested = TRUE;
}
