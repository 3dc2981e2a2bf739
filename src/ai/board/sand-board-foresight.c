/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-board-foresight.h"

#include "ai/board/sand-board-steps.h"
#include "rules/command/draw/sand-board-draw.h"
#include "rules/turn/sand-turn.h"

#define MAX_ANSWERS (SAND_MAX_HEXES + SAND_LIST_MAX + 1)
#define MAX_STEPS 128    /* of one line; no two cards need as many */
#define MAX_BRANCHINGS 1 /* further choices of which every answer is tried */

/* One way in which the tasks could go. */
typedef struct
{
  SandOpponentState state;
  SandRandom random;
  int branchings;    /* that are left */
  int samples;       /* to be taken of the next roll that is no blow */
  SandHex struck;    /* the target of the latest blow */
  double stands;     /* the chance that it is still there to strike back */
  gboolean plays_on; /* through the card in play, to a second that is in sight */
} Line;

static double follow (SandBoardSearch *search, Line *line);

/* Hexes are known by number and cards by kind, so that nothing is allocated. */
static int
list_answers (const SandOpponentState *state, const SandOpponentWait *wait, SandAction *answers)
{
  SandChoices choices = { 0 };
  int n = 0;
  SandHex hex;

  if (wait->phase == SAND_OPPONENT_PHASE_SECTION)
    for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
      answers[n++] = SAND_OPPONENT_ACTION (SAND_OPPONENT_SECTION, .section = { section });
  else if (wait->phase == SAND_OPPONENT_PHASE_PLAY)
    choices.cards = state->armies[wait->side].hand;
  else
    choices = sand_opponent_get_choices (state);

  if (choices.may_decline)
    answers[n++] = (SandAction){ SAND_OPPONENT_DECLINE };

  while (sand_hexes_pop (&choices.hexes, &hex))
    answers[n++] = sand_opponent_answer_with_hex (wait->phase, hex);

  /* A real hand may hold any card, and so cannot be counted on for one. */
  for (int i = 0; i < choices.cards.length; i++)
    {
      const int card = choices.cards.items[i];

      if (sand_list_find (&choices.cards, card) == i
          && (wait->phase != SAND_OPPONENT_PHASE_DEFEND
              || sand_list_count (&state->armies[wait->side].hand, card) > 0))
        answers[n++] = wait->phase == SAND_OPPONENT_PHASE_PLAY
                         ? SAND_OPPONENT_ACTION (SAND_OPPONENT_PLAY, .play = { card })
                         : sand_opponent_answer_with_card (wait->phase, card);
    }

  return n;
}

static void
act (Line *line, const SandAction *action)
{
  sand_opponent_decide (&(SandJournal){ &line->state.base }, action);
}

/* What the answer does to the hand, which the position's value leaves out. */
static double
appraise_card_answer (const SandAppraiser *appraiser,
                      const SandOpponentState *state,
                      const SandOpponentAction *answer)
{
  if (answer->kind == SAND_OPPONENT_KEEP)
    return sand_appraise_card (appraiser, state, answer->keep.card);
  if (answer->kind == SAND_OPPONENT_REACT)
    return -sand_opponent_chance_to_play (state)
           * sand_appraise_card (appraiser, state, answer->react.card);
  if (answer->kind == SAND_OPPONENT_PLAY)
    return sand_appraiser_get_error (appraiser, SAND_MAX_HEXES + answer->play.card)
           - sand_appraise_card (appraiser, state, answer->play.card);

  return 0;
}

static double
try_answers (SandBoardSearch *search, const Line *line, SandAction *best)
{
  const SandOpponentWait wait = sand_opponent_get_wait (&line->state);
  SandAction answers[MAX_ANSWERS];
  const int n_answers = list_answers (&line->state, &wait, answers);
  double most = -G_MAXDOUBLE;

  for (int i = 0; i < n_answers; i++)
    {
      Line branch;
      double value;

      if (!sand_opponent_check_answer (&line->state, &wait, sand_opponent_action (&answers[i]),
                                       NULL))
        continue;

      branch = *line;
      branch.branchings--;
      act (&branch, &answers[i]);
      value = follow (search, &branch)
              + appraise_card_answer (&search->appraiser, &line->state,
                                      sand_opponent_action (&answers[i]));
      if (value > most)
        {
          most = value;
          *best = answers[i];
        }
    }

  return most;
}

/* Far down a line, a side picks the weakest piece if pieces are on offer, and else the first
 * answer. */
static SandAction
guess_answer (const SandOpponentState *state, const SandOpponentWait *wait)
{
  SandChoices choices = sand_opponent_get_choices (state);
  SandHexSet units = sand_hexes_and (choices.hexes, sand_position_occupied (&state->board));
  SandHex weakest = sand_hexes_first (units);
  SandHex hex;

  if (wait->phase == SAND_OPPONENT_PHASE_SECTION)
    return SAND_OPPONENT_ACTION (SAND_OPPONENT_SECTION, .section = { SAND_SECTION_CENTRE });

  while (sand_hexes_pop (&units, &hex))
    if (state->board.units[hex].figures < state->board.units[weakest].figures)
      weakest = hex;

  if (weakest != SAND_HEX_NONE)
    return sand_opponent_answer_with_hex (wait->phase, weakest);
  if (choices.may_decline)
    return (SandAction){ SAND_OPPONENT_DECLINE };

  return sand_hexes_any (choices.hexes)
           ? sand_opponent_answer_with_hex (wait->phase, sand_hexes_first (choices.hexes))
           : sand_opponent_answer_with_card (wait->phase, choices.cards.items[0]);
}

static void
roll_alike (Line *line, SandOpponentActionKind kind, int face, int dice)
{
  SandList faces = { 0 };

  while (faces.length < dice)
    sand_list_append (&faces, face);
  act (line, &SAND_OPPONENT_ACTION (kind, .roll = { faces }));
}

/* A blow is counted at its exact worth, and then played as a miss. That needs no samples, and
 * leads on to the blow that would answer it. */
static double
pass_blow (const SandAppraiser *appraiser, Line *line, const SandStrike *strike, int dice)
{
  const SandOpponentState *state = &line->state;
  const SandPieceValue target = sand_appraise_piece (appraiser, state, strike->to);
  const SandAttackValue blow = sand_appraise_blow (appraiser, &strike->blow, &target);
  const gboolean ours =
    sand_hexes_has (sand_position_get_pieces (&state->board, appraiser->side), strike->to);
  const double chance =
    strike->from != SAND_HEX_NONE && strike->from == line->struck ? line->stands : 1;
  const int miss = sand_blow_find_miss (&strike->blow, &sand_opponent_ruleset_of (state)->die);
  double harm = blow.harm + blow.retreats * appraiser->skill->weights.dislodge;

  if (!ours && sand_hexes_has (sand_position_occupied (&appraiser->calm.board), strike->to))
    harm += (blow.destroyed + blow.retreats) * sand_appraise_dislodging (appraiser, strike->to);

  line->struck = strike->to;
  line->stands = 1 - blow.destroyed - blow.retreats;
  roll_alike (line, SAND_OPPONENT_ROLL_BATTLE, miss, dice);

  return chance * (ours ? -harm : harm);
}

static void
roll (Line *line)
{
  const SandChance chance = sand_state_prompt (&line->state.base).chance;
  const SandList result = sand_chance_resolve (&chance, sand_random_next (&line->random), 0);
  const SandAction action = sand_action_for_chance (line->state.base.setup, &chance, &result);

  act (line, &action);
}

static double
sample (SandBoardSearch *search, Line *line)
{
  double sum = 0;

  for (int i = 0; i < line->samples; i++)
    {
      Line branch = *line;

      branch.samples = 1;
      branch.random.state = sand_random_next (&line->random);
      sum += follow (search, &branch);
    }

  return sum / line->samples;
}

/* Under the draw a card is played only if the dice allow it. Both outcomes are followed. */
static double
weigh_try (SandBoardSearch *search, Line *line, int dice)
{
  const double chance = sand_opponent_chance_to_play (&line->state);
  const int symbol = sand_opponent_game_of (&line->state)->draw_symbol;
  Line failed = *line;
  double value;

  roll_alike (line, SAND_OPPONENT_ROLL_BATTLE, symbol, dice);
  roll_alike (&failed, SAND_OPPONENT_ROLL_BATTLE, symbol == 0, dice);
  value = chance * follow (search, line);

  return value + (1 - chance) * follow (search, &failed);
}

/* Takes the next step of the first of two cards, or plays the second. FALSE if there is none. */
static gboolean
play_on (SandBoardSearch *search, Line *line, const SandOpponentWait *wait)
{
  const SandList *hand = &line->state.armies[search->appraiser.side].hand;
  SandAction action;

  if (!line->plays_on || wait->side != search->appraiser.side || hand->length == 0)
    return FALSE;

  action = SAND_OPPONENT_ACTION (SAND_OPPONENT_PLAY, .play = { hand->items[0] });
  if (wait->phase != SAND_OPPONENT_PHASE_PLAY
      && !sand_board_find_step (search, &line->state, &action))
    return FALSE;

  line->plays_on = wait->phase != SAND_OPPONENT_PHASE_PLAY;
  act (line, &action);

  return TRUE;
}

static gboolean
is_choice (SandOpponentPhase phase)
{
  return phase == SAND_OPPONENT_PHASE_SECTION || phase == SAND_OPPONENT_PHASE_RETREAT
         || phase == SAND_OPPONENT_PHASE_ADVANCE || phase == SAND_OPPONENT_PHASE_DEFEND
         || phase == SAND_OPPONENT_PHASE_CHOOSE || phase == SAND_OPPONENT_PHASE_KEEP;
}

/* What @line is expected to be worth once its tasks are done and the side has carried out its best
 * plan. */
static double
follow (SandBoardSearch *search, Line *line)
{
  const SandOpponentState *state = &line->state;
  double value = 0;
  SandBoardPlan plan;

  for (int step = 0; step < MAX_STEPS; step++)
    {
      const SandOpponentWait wait = sand_opponent_get_wait (state);
      const gboolean by_chance =
        wait.phase == SAND_OPPONENT_PHASE_ROLL || wait.phase == SAND_OPPONENT_PHASE_LOT;
      SandStrike strike;
      SandAction answer;

      /* A try comes first, since the attack that it answers is declared already. */
      if (wait.phase == SAND_OPPONENT_PHASE_ROLL && wait.roll == SAND_OPPONENT_ROLL_TRY)
        return value + weigh_try (search, line, wait.count);

      if (wait.phase == SAND_OPPONENT_PHASE_ROLL && sand_opponent_find_strike (state, &strike))
        value += pass_blow (&search->appraiser, line, &strike, wait.count);
      else if (wait.phase == SAND_OPPONENT_PHASE_ROLL && wait.roll == SAND_OPPONENT_ROLL_MOVEMENT)
        roll_alike (line, SAND_OPPONENT_ROLL, SAND_DIE_SIDES - 1, wait.count);
      else if (wait.phase == SAND_OPPONENT_PHASE_ROLL && wait.roll == SAND_OPPONENT_ROLL_COMMAND)
        break;
      else if (by_chance && line->samples > 1)
        return value + sample (search, line);
      else if (by_chance)
        roll (line);
      else if (wait.proposed)
        act (line, &(SandAction){ SAND_OPPONENT_ACCEPT });
      else if (!is_choice (wait.phase))
        {
          if (!play_on (search, line, &wait))
            break;
        }
      else if (wait.side == search->appraiser.side && line->branchings > 0)
        return value + try_answers (search, line, &answer);
      else
        {
          answer = guess_answer (state, &wait);
          if (!sand_opponent_check_answer (state, &wait, sand_opponent_action (&answer), NULL))
            break;
          act (line, &answer);
        }
    }

  sand_board_search_plan (search, state, &plan);

  return value + plan.value;
}

gboolean
sand_board_find_best_answer (SandBoardSearch *search,
                             const SandOpponentState *state,
                             SandAction *best)
{
  const SandOpponentPhase phase = sand_opponent_get_wait (state).phase;

  /* Every answer meets the same samples, which have nothing to do with the battle's own dice. */
  const Line line = {
    .state = *state,
    .random = { state->base.turn },
    .branchings = 1 + MAX_BRANCHINGS,
    .samples = search->appraiser.skill->samples,
    .struck = SAND_HEX_NONE,
    .plays_on = phase == SAND_OPPONENT_PHASE_PLAY && search->appraiser.skill->revisions > 0
                && sand_opponent_setup_of (state)->second_card
                && state->base.active == SAND_OPPONENT_AI,
  };

  return (phase == SAND_OPPONENT_PHASE_PLAY || is_choice (phase))
         && try_answers (search, &line, best) > -G_MAXDOUBLE;
}
