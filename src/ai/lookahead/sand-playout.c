/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/lookahead/sand-playout.h"

#include <math.h>

#include "rules/turn/sand-turn.h"

#define SEED G_GUINT64_CONSTANT (0x706c61796f757473) /* nothing to do with any battle's */
#define MAX_STEPS 400                                /* of one turn; none needs as many */
#define REHEARSAL G_MAXUINT                          /* a sample that judges no plan */
#define DEAL_STREAM SAND_N_STREAMS
#define REPLY_POSITION 1000 /* so that the reply has the same dice, however many came before */

#define REPLY_SHARE 0.6 /* of the value, beside that of the position before the reply */
#define MAX_SWING 4     /* in medals; a victory would otherwise drown all other samples */

/* An enemy who fears nothing does the most harm, and takes a third of the time to play. */
#define REPLY_MANNER ((SandManner){ .caution = 0, .drive = 1, .hasty = TRUE })

#define FIGURE_LUCK 0.3
#define KILL_LUCK 0.5

typedef struct
{
  const SandGameAi *ai;
  SandSide side;
  SandOpponentState state;
  SandManner manners[SAND_N_SIDES];

  guint64 seed;
  guint positions[SAND_N_STREAMS];

  const SandScript *script; /* NULL once the turn has left it */
  int n_followed;
  SandScript *record; /* NULL unless the script is being written */

  SandPlayout result;
} Game;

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
  const double harm = FIGURE_LUCK * (losses - odds.expected)
                      + KILL_LUCK * ((losses == blow->figures) - odds.destroyed);

  if (blow->again != 0 || blow->confirm != 0)
    return 0;

  return sand_hexes_has (sand_hexes_or (state->board.occupied[side], state->board.leaders[side]),
                         strike->to)
           ? -harm
           : harm;
}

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

static void
deal_unseen_cards (Game *game)
{
  static const SandOpponentPile piles[] = { SAND_OPPONENT_PILE_COMMAND, SAND_OPPONENT_PILE_COMBAT };
  SandOpponentArmy *enemy = &game->state.armies[sand_side_other (game->side)];
  SandList *hands[] = { &enemy->hand, &enemy->combat };
  SandRandom random = sand_random_at (game->seed, DEAL_STREAM, 0);

  for (SandDeckKind deck = 0; deck < SAND_N_DECKS; deck++)
    {
      draw_into (hands[deck], enemy->n_hidden[deck], &game->state.piles[piles[deck]], &random);
      enemy->n_hidden[deck] = 0;
    }
}

/* A person who holds real cards could have any of the deck. */
static void
deal_real_cards (Game *game)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (&game->state);
  const SandSide side = game->state.base.active;
  SandOpponentArmy *army = &game->state.armies[side];
  SandRandom random = sand_random_at (game->seed, DEAL_STREAM, 1);
  SandPile pile = { 0 };

  if (!game->state.real_command_cards[side] || !setup->commands[side]->holds_hand
      || army->hand.length > 0)
    return;

  sand_deck_fill_pile (&setup->decks[SAND_DECK_COMMAND], &pile);
  draw_into (&army->hand, army->command, &pile, &random);
}

static void
begin (Game *game,
       const SandGameAi *ai,
       const SandOpponentState *observed,
       const SandTurnPlan *plan,
       guint sample)
{
  SandRandom random = sand_random_at (SEED, observed->base.turn, sample);

  *game = (Game){ ai, observed->base.active, *observed, .seed = sand_random_next (&random) };
  game->manners[game->side] = plan->manner;
  game->manners[sand_side_other (game->side)] = REPLY_MANNER;
  game->state.has_wait = FALSE;
  deal_unseen_cards (game);
}

static void
act (Game *game, const SandAction *action)
{
  sand_opponent_decide (&(SandJournal){ &game->state.base }, action);
}

static void
roll (Game *game)
{
  const SandOpponentState *state = &game->state;
  const SandChance chance = sand_state_prompt (&state->base).chance;
  const SandList result = sand_chance_resolve (&chance, game->seed, game->positions[chance.stream]);
  const SandAction action = sand_action_for_chance (state->base.setup, &chance, &result);
  SandStrike strike;

  game->positions[chance.stream] += chance.count;
  if (find_blow (state, &strike))
    {
      game->result.luck += measure_luck (state, &strike, game->side, &result);
      game->script = NULL;
      game->record = NULL;
    }

  act (game, &action);
}

static gboolean
follow_script (Game *game, SandAction *action)
{
  if (game->script != NULL && game->n_followed < game->script->n_actions)
    {
      *action = game->script->actions[game->n_followed++];
      if (sand_state_check (&game->state.base, action, NULL))
        return TRUE;
    }

  game->script = NULL;

  return FALSE;
}

static gboolean
answer (Game *game, SandSide side)
{
  SandAction action;

  if (side != game->side || !follow_script (game, &action))
    {
      game->result.work++;
      if (!game->ai->choose_in_manner (game->ai, &game->state, &game->manners[side], &action))
        return FALSE;
    }

  if (side == game->side && game->record != NULL && game->record->n_actions < SAND_SCRIPT_MAX)
    game->record->actions[game->record->n_actions++] = action;
  act (game, &action);

  return TRUE;
}

/* FALSE if the battle ends, or comes to a question that only a person can answer. */
static gboolean
play_turn (Game *game)
{
  const SandSide side = game->state.base.active;

  for (int step = 0; step < MAX_STEPS; step++)
    {
      const SandOpponentWait wait = sand_opponent_get_wait (&game->state);

      if (wait.phase == SAND_OPPONENT_PHASE_OVER)
        return FALSE;
      if (game->state.base.active != side)
        return TRUE;

      if (wait.phase == SAND_OPPONENT_PHASE_ROLL || wait.phase == SAND_OPPONENT_PHASE_DRAW
          || wait.phase == SAND_OPPONENT_PHASE_LOT)
        roll (game);
      else if (wait.proposed)
        act (game, &(SandAction){ SAND_OPPONENT_ACCEPT });
      else if (!answer (game, wait.side))
        return FALSE;
    }

  return FALSE;
}

static guint64
digest (const SandOpponentState *state, SandSide side)
{
  const SandList *hand = &state->armies[side].hand;
  guint64 sum = state->armies[side].hq;

  for (SandHex hex = 0; hex < state->board.grid->n_hexes; hex++)
    sum = 31 * sum + 2 * (guint64) state->board.units[hex].figures
          + sand_hexes_has (state->board.leaders[side], hex);
  for (int i = 0; i < hand->length; i++)
    sum = 31 * sum + hand->items[i];

  return sum;
}

int
sand_playout_rehearse (const SandGameAi *ai,
                       const SandOpponentState *observed,
                       const SandTurnPlan *plan,
                       SandScript *script)
{
  Game game;

  begin (&game, ai, observed, plan, REHEARSAL);
  script->n_actions = 0;
  game.record = script;
  act (&game, &plan->opening);
  play_turn (&game);
  script->outcome = digest (&game.state, game.side);

  return game.result.work;
}

static double
appraise (Game *game, const SandOpponentState *observed)
{
  game->result.work++;

  return MAX_SWING
         * tanh (game->ai->appraise_change (game->ai, observed, &game->state) / MAX_SWING);
}

SandPlayout
sand_playout_run (const SandGameAi *ai,
                  const SandOpponentState *observed,
                  const SandTurnPlan *plan,
                  const SandScript *script,
                  guint sample)
{
  gboolean goes_on;
  double luck;
  Game game;

  begin (&game, ai, observed, plan, sample);
  game.script = script;
  game.manners[game.side].hasty = TRUE;
  act (&game, &plan->opening);
  goes_on = play_turn (&game);
  game.result.value = appraise (&game, observed);
  if (!goes_on)
    return game.result;

  luck = game.result.luck;
  game.script = NULL;
  for (int stream = 0; stream < SAND_N_STREAMS; stream++)
    game.positions[stream] = REPLY_POSITION;
  deal_real_cards (&game);
  play_turn (&game);

  game.result.value += REPLY_SHARE * (appraise (&game, observed) - game.result.value);
  game.result.luck = luck + REPLY_SHARE * (game.result.luck - luck);

  return game.result;
}
