/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/lookahead/sand-playout.h"

#include "ai/board/sand-forecast.h"
#include "rules/turn/sand-turn.h"

#define SEED G_GUINT64_CONSTANT (0x706c61796f757473) /* nothing to do with any battle's */
#define MAX_STEPS 400                                /* of one card; none needs as many */
#define FIGURE_HARM 0.3                              /* in medals */
#define KILL_HARM 0.5
#define DEAL_STREAM SAND_N_STREAMS
#define REPLY_POSITION 1000 /* so that the reply has the same dice, however many came before */

static void
draw_into (SandList *hand, int count, SandPile *pile, SandRandom *random)
{
  for (int i = 0; i < count && pile->size > 0; i++)
    {
      const int card = sand_pile_pick (pile, random);

      sand_pile_take (pile, card);
      sand_list_append (hand, card);
    }
}

/* Puts the cards that were made up for the enemy back in their piles, and deals him others. */
static void
deal_unseen_cards (SandPlayout *playout)
{
  static const SandOpponentPile piles[] = { SAND_OPPONENT_PILE_COMMAND, SAND_OPPONENT_PILE_COMBAT };
  SandOpponentArmy *enemy = &playout->state.armies[sand_side_other (playout->side)];
  SandList *hands[] = { &enemy->hand, &enemy->combat };
  SandRandom random = sand_random_at (playout->seed, DEAL_STREAM, 0);

  for (SandDeckKind deck = 0; deck < SAND_N_DECKS; deck++)
    {
      SandPile *pile = &playout->state.piles[piles[deck]];
      const int count = enemy->n_hidden[deck] + hands[deck]->length - playout->n_seen[deck];

      while (hands[deck]->length > playout->n_seen[deck])
        {
          sand_pile_add (pile, hands[deck]->items[--hands[deck]->length], 1);
          hands[deck]->items[hands[deck]->length] = 0;
        }

      draw_into (hands[deck], count, pile, &random);
      enemy->n_hidden[deck] = 0;
    }
}

/* A person who holds real cards could have any of the deck. */
static void
deal_real_cards (SandPlayout *playout)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (&playout->state);
  const SandSide side = playout->state.base.active;
  SandOpponentArmy *army = &playout->state.armies[side];
  SandRandom random = sand_random_at (playout->seed, DEAL_STREAM, 1);
  SandPile pile = { 0 };

  if (!playout->state.real_command_cards[side] || army->hand.length > 0
      || !setup->commands[side]->holds_hand)
    return;

  sand_deck_fill_pile (&setup->decks[SAND_DECK_COMMAND], &pile);
  draw_into (&army->hand, army->command, &pile, &random);
}

void
sand_playout_begin (SandPlayout *playout, const SandGameAi *ai, const SandOpponentState *observed)
{
  const SandOpponentArmy *enemy = &observed->armies[sand_side_other (observed->base.active)];
  SandRandom random = sand_random_at (SEED, observed->base.turn, 0);

  *playout = (SandPlayout){ *observed, ai, observed->base.active, sand_random_next (&random),
                            .n_seen = { enemy->hand.length, enemy->combat.length } };
  playout->state.has_wait = FALSE;
  deal_unseen_cards (playout);
}

void
sand_playout_resample (SandPlayout *playout, guint sample)
{
  playout->seed += sample;
  deal_unseen_cards (playout);
}

void
sand_playout_act (SandPlayout *playout, const SandAction *action)
{
  SandJournal journal = { &playout->state.base };

  sand_opponent_decide (&journal, action);
  if (playout->state.has_proposal)
    sand_opponent_decide (&journal, &(SandAction){ SAND_OPPONENT_ACCEPT });
}

gboolean
sand_playout_try (SandPlayout *playout, const SandAction *action)
{
  if (!sand_state_check (&playout->state.base, action, NULL))
    return FALSE;

  sand_playout_act (playout, action);

  return TRUE;
}

static gboolean
find_blow (const SandOpponentState *state, SandStrike *strike)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  return wait.phase == SAND_OPPONENT_PHASE_ROLL
         && (wait.roll == SAND_OPPONENT_ROLL_ATTACK || wait.roll == SAND_OPPONENT_ROLL_SHELLS)
         && sand_opponent_find_strike (state, strike);
}

/* How much better than its odds the blow falls for @side, roughly in medals. It is 0 on average,
 * and so must leave out a blow that one roll does not settle. */
static double
measure_luck (const SandOpponentState *state,
              const SandStrike *strike,
              SandSide side,
              const SandList *faces)
{
  const SandBlow *blow = &strike->blow;
  const SandBlowResult result = sand_blow_resolve (blow, faces);
  const SandOdds odds = sand_blow_get_odds (blow, &sand_opponent_ruleset_of (state)->die);
  const int owed = MAX (0, result.flags - blow->ignored) * blow->stride;
  const int losses = MIN (result.hits + MAX (0, owed - blow->room), blow->figures);
  const double harm = FIGURE_HARM * (losses - odds.expected)
                      + KILL_HARM * ((losses == blow->figures) - odds.destroyed);

  if (blow->again != 0 || blow->confirm != 0)
    return 0;

  return sand_hexes_has (sand_hexes_or (state->board.occupied[side], state->board.leaders[side]),
                         strike->to)
           ? -harm
           : harm;
}

static gboolean
is_chance (SandOpponentPhase phase)
{
  return phase == SAND_OPPONENT_PHASE_ROLL || phase == SAND_OPPONENT_PHASE_DRAW
         || phase == SAND_OPPONENT_PHASE_LOT;
}

static void
roll (SandPlayout *playout)
{
  const SandState *state = &playout->state.base;
  const SandChance chance = sand_state_prompt (state).chance;
  const SandList result =
    sand_chance_resolve (&chance, playout->seed, playout->positions[chance.stream]);
  const SandAction action = sand_action_for_chance (state->setup, &chance, &result);
  SandStrike strike;

  if (find_blow (&playout->state, &strike))
    playout->luck += measure_luck (&playout->state, &strike, playout->side, &result);

  playout->positions[chance.stream] += chance.count;
  playout->n_rolls++;
  sand_playout_act (playout, &action);
}

gboolean
sand_playout_step (SandPlayout *playout, const SandManner *manner)
{
  const SandOpponentPhase phase = sand_opponent_get_wait (&playout->state).phase;
  SandAction action;

  if (is_chance (phase))
    roll (playout);
  else if (phase != SAND_OPPONENT_PHASE_OVER
           && playout->ai->planner->choose_in_manner (playout->ai, &playout->state, manner,
                                                      &action))
    sand_playout_act (playout, &action);
  else
    return FALSE;

  return TRUE;
}

static gboolean
is_within_card (const SandPlayout *playout, SandOpponentStage last)
{
  const SandOpponentState *state = &playout->state;

  return state->base.outcome == SAND_OUTCOME_PLAYING && state->base.active == playout->side
         && state->turn.stage >= SAND_OPPONENT_STAGE_ORDER && state->turn.stage <= last;
}

/* The enemy is taken to let the orders be given in peace. */
gboolean
sand_playout_reach_manoeuvre (SandPlayout *playout, gboolean may_roll)
{
  for (int step = 0; step < MAX_STEPS && is_within_card (playout, SAND_OPPONENT_STAGE_FIGHT);
       step++)
    {
      const SandOpponentWait wait = sand_opponent_get_wait (&playout->state);

      if (sand_manoeuvre_is_asked (&playout->state))
        return TRUE;

      if (wait.phase == SAND_OPPONENT_PHASE_COMBAT_CARD && wait.side != playout->side
          && sand_playout_try (playout, &(SandAction){ SAND_OPPONENT_DECLINE }))
        continue;
      if ((is_chance (wait.phase) && !may_roll) || !sand_playout_step (playout, &SAND_MANNER_HASTY))
        break;
    }

  return FALSE;
}

void
sand_playout_finish_card (SandPlayout *playout)
{
  for (int step = 0; step < MAX_STEPS && is_within_card (playout, SAND_OPPONENT_STAGE_FIGHT);
       step++)
    if (!sand_playout_step (playout, &SAND_MANNER_HASTY))
      return;
}

/* The side that is not active gives its answers with its usual care. */
static gboolean
play_turn (SandPlayout *playout, const SandManner *manner)
{
  const SandOpponentState *state = &playout->state;
  const SandSide active = state->base.active;

  for (int step = 0; step < MAX_STEPS && state->base.active == active; step++)
    if (!sand_playout_step (
          playout, sand_opponent_get_wait (state).side == active ? manner : &SAND_MANNER_HASTY))
      return FALSE;

  return state->base.active != active && state->base.outcome == SAND_OUTCOME_PLAYING;
}

gboolean
sand_playout_finish_turn (SandPlayout *playout)
{
  return playout->state.base.active == playout->side
           ? play_turn (playout, &SAND_MANNER_HASTY)
           : playout->state.base.outcome == SAND_OUTCOME_PLAYING;
}

/* An enemy who fears nothing does the most harm, and takes a third of the time to play. */
void
sand_playout_reply (SandPlayout *playout)
{
  for (int stream = 0; stream < SAND_N_STREAMS; stream++)
    playout->positions[stream] = REPLY_POSITION;
  deal_real_cards (playout);
  play_turn (playout, &(SandManner){ .caution = 0, .drive = 1, .hasty = TRUE });
}

/* Once no unit is left to move, the fight is asked for while the stage is still that of moving. */
gboolean
sand_playout_is_manoeuvring (const SandPlayout *playout)
{
  SandOpponentPhase phase;

  if (!is_within_card (playout, SAND_OPPONENT_STAGE_MOVE) || playout->state.turn.second_move)
    return FALSE;

  phase = sand_opponent_get_wait (&playout->state).phase;

  return phase != SAND_OPPONENT_PHASE_FIGHT && phase != SAND_OPPONENT_PHASE_BOMBARD;
}

/* A blow that a move brings on, as from ice, is played as a miss and paid for at its odds. That
 * needs no samples. FALSE if no such blow is asked for. */
static gboolean
pay_toll (SandPlayout *playout)
{
  const SandOpponentState *state = &playout->state;
  const SandDie *die = &sand_opponent_ruleset_of (state)->die;
  const SandAttackValue *odds;
  SandList faces = { 0 };
  SandStrike strike;

  if (!find_blow (state, &strike))
    return FALSE;

  odds = sand_recall_odds (&strike.blow, die);
  playout->toll += FIGURE_HARM * odds->expected + KILL_HARM * odds->destroyed;
  while (faces.length < sand_opponent_get_wait (state).count)
    sand_list_append (&faces, sand_blow_find_miss (&strike.blow, die));
  sand_playout_act (playout, &SAND_OPPONENT_ACTION (SAND_OPPONENT_ROLL_BATTLE, .roll = { faces }));

  return TRUE;
}

gboolean
sand_playout_rehearse (SandPlayout *playout, const SandManner *manner, SandManoeuvre *manoeuvre)
{
  SandAction action;

  *manoeuvre = (SandManoeuvre){ 0 };
  while (sand_playout_is_manoeuvring (playout))
    {
      if (pay_toll (playout))
        continue;
      if (!sand_manoeuvre_is_asked (&playout->state)
          || !playout->ai->planner->choose_in_manner (playout->ai, &playout->state, manner,
                                                      &action))
        return FALSE;
      if (!sand_manoeuvre_record (manoeuvre, &playout->state, &action))
        return sand_playout_follow (playout, manoeuvre, TRUE);

      sand_playout_act (playout, &action);
    }

  return TRUE;
}

gboolean
sand_playout_follow (SandPlayout *playout, const SandManoeuvre *manoeuvre, gboolean whole)
{
  while (sand_playout_is_manoeuvring (playout))
    {
      const SandOpponentPhase phase = sand_opponent_get_wait (&playout->state).phase;
      SandAction action;

      if (phase == SAND_OPPONENT_PHASE_ROLL && pay_toll (playout))
        continue;
      if (phase != SAND_OPPONENT_PHASE_ORDER && phase != SAND_OPPONENT_PHASE_MOVE)
        return FALSE;

      action = sand_manoeuvre_get_answer (manoeuvre, &playout->state);
      if (!whole && phase == SAND_OPPONENT_PHASE_MOVE && action.kind == SAND_OPPONENT_DONE)
        return TRUE;
      if (!sand_playout_try (playout, &action))
        return FALSE;
    }

  return TRUE;
}
