/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/value/sand-surveyor-private.h"

#include "rules/turn/sand-turn-query.h"

/* The facts of the battle as a whole: the score, the clock, the edges and the cards. */

#define MANY_MEDALS 8
#define MANY_ORDERS 6

/* Keeps the @n greatest in order. */
static void
rank (float *greatest, int n, float value)
{
  for (int i = 0; i < n && value > 0; i++)
    if (value > greatest[i])
      {
        const float lesser = greatest[i];

        greatest[i] = value;
        value = lesser;
      }
}

/* The harm of the best attacks of @n of the units on @hexes, in their next turn. */
static float
add_shots (const SandExchanges *exchanges, SandHexSet hexes, int n)
{
  float shots[MANY_ORDERS] = { 0 };
  float sum = 0;
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    if (exchanges->on_hex[hex] != NULL)
      rank (shots, n, exchanges->on_hex[hex]->shot * (1 - exchanges->on_hex[hex]->fate.left[0]));
  for (int i = 0; i < n; i++)
    sum += shots[i];

  return sum;
}

/* @lacking has the chance of each number of medals still to win. Some are won with @chance. */
static void
win_medals (float *lacking, int medals, float chance)
{
  for (int before = 1; before <= MANY_MEDALS && chance > 0; before++)
    {
      const float won = chance * lacking[before];

      lacking[before] -= won;
      lacking[MAX (0, before - medals)] += won;
    }
}

/* A side also wins by destroying every enemy unit. */
static int
count_lacking (const SandOpponentState *state, SandSide side, int medals)
{
  const int n_enemies = sand_hexes_count (state->board.occupied[sand_side_other (side)]);

  return MAX (1, MIN (state->armies[side].target - medals, n_enemies));
}

static int
count_safely_lacking (const SandOpponentState *state, SandSide side)
{
  return count_lacking (state, side,
                        state->base.score[side] - state->armies[side].objective_medals);
}

static void
state_score (const SandExchanges *exchanges, SandSide side, float *facts)
{
  const SandOpponentState *state = &exchanges->calm;
  const SandPieceOutlook *enemies = exchanges->pieces[sand_side_other (side)];
  const int n_enemies = exchanges->n_pieces[sand_side_other (side)];
  const int n_lacking = MIN (count_lacking (state, side, state->base.score[side]), MANY_MEDALS);
  float lacking[MANY_MEDALS + 1] = { 0 };
  float dooms[2] = { 0 };

  lacking[n_lacking] = 1;
  for (int i = 0; i < n_enemies; i++)
    {
      win_medals (lacking, enemies[i].profile.medals, enemies[i].fate.left[0]);
      rank (dooms, G_N_ELEMENTS (dooms), enemies[i].doom);
    }

  for (int n = 0; n <= MANY_MEDALS; n++)
    facts[SAND_ARMY_FACT_LACKING] += lacking[n] * (float) n / 2;
  facts[SAND_ARMY_FACT_LACKING] -= 2;
  facts[SAND_ARMY_FACT_URGENCY] = 2 / (float) count_safely_lacking (state, side);
  for (int n = 1; n <= 3; n++)
    facts[SAND_ARMY_FACT_FEW_LACKING + n - 1] = lacking[n];
  facts[SAND_ARMY_FACT_WINS_NOW] = 2 * lacking[0];
  facts[SAND_ARMY_FACT_WINS_NEXT] =
    2
    * (lacking[1] * (dooms[0] + dooms[1] * (1 - dooms[0]) / 2) + lacking[2] * dooms[0] * dooms[1]);
  facts[SAND_ARMY_FACT_HOLDINGS] = 2 * sand_share (state->armies[side].objective_medals, 4);
}

/* The chance that the worst placed of the units on @hexes is destroyed or driven off. */
static float
find_risk (const SandExchanges *exchanges, SandHexSet hexes)
{
  float risk = 0;
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    {
      const SandPieceOutlook *piece = exchanges->on_hex[hex];

      if (piece != NULL)
        risk = MAX (risk, 1
                            - (1 - piece->fate.left[0] - piece->doom) * piece->fate.unshaken
                                * (1 - piece->threats[0].presence * piece->threats[0].retreats));
    }

  return risk;
}

static void
state_claim (SandSurveyor *surveyor, SandSide side, const SandObjective *objective, float *facts)
{
  const SandPosition *board = &surveyor->exchanges.calm.board;
  const gboolean lasting =
    (objective->flags & (SAND_OBJECTIVE_PERMANENT | SAND_OBJECTIVE_SUDDEN_DEATH)) != 0;
  SandHexSet hexes = sand_objective_get_hexes (objective);
  const float medals = (float) CLAMP (objective->medals, 1, 2) / (float) sand_hexes_count (hexes);
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    {
      const int steps =
        sand_count_steps (sand_surveyor_walk (surveyor, hex), board->occupied[side]);
      const gboolean guarded = sand_hexes_has (board->occupied[sand_side_other (side)], hex);

      facts[SAND_ARMY_FACT_CLAIMS] += medals * sand_get_closeness (steps) / 3;
      facts[guarded   ? SAND_ARMY_FACT_NEAR_GUARDED_CLAIMS
            : lasting ? SAND_ARMY_FACT_NEAR_LASTING_CLAIMS
                      : SAND_ARMY_FACT_NEAR_CLAIMS] += medals * sand_get_nearness (steps);
    }
}

static void
state_objectives (SandSurveyor *surveyor, SandSide side, float *facts)
{
  const SandOpponentState *state = &surveyor->exchanges.calm;
  const SandScenario *scenario = &sand_opponent_setup_of (state)->scenario;

  for (int i = 0; i < scenario->n_objectives; i++)
    {
      const SandObjective *objective = &scenario->objectives[i];
      const gboolean permanent = (objective->flags & SAND_OBJECTIVE_PERMANENT) != 0;

      if (!sand_objective_counts_for (objective, side)
          || (permanent && sand_opponent_holds_objective (state, sand_side_other (side), i)))
        continue;

      if (!sand_opponent_holds_objective (state, side, i))
        state_claim (surveyor, side, objective, facts);
      else if (!permanent)
        facts[SAND_ARMY_FACT_HOLDINGS_AT_RISK] +=
          (float) objective->medals
          * find_risk (&surveyor->exchanges, sand_hexes_and (sand_objective_get_hexes (objective),
                                                             state->board.occupied[side]));
    }
}

static void
state_clock (const SandOpponentState *state, SandSide side, gboolean has_moved, float *facts)
{
  const SandScenario *scenario = &sand_opponent_setup_of (state)->scenario;
  const SandSide defender = sand_side_other (side);
  const gboolean has_had_turn = side == state->base.active ? has_moved : side == scenario->starts;
  const int turns_had = state->base.turn - (has_had_turn ? 0 : 1);
  int turns_left = scenario->turns > 0 ? scenario->turns - turns_had : SAND_MAX_TURNS;

  if (side != scenario->attacker || (scenario->turns == 0 && scenario->clock == 0))
    return;

  if (scenario->clock > 0)
    turns_left = MIN (turns_left, (state->armies[defender].target - state->base.score[defender])
                                      * scenario->clock
                                    - turns_had % scenario->clock);

  turns_left = MAX (0, turns_left);
  facts[SAND_ARMY_FACT_TIME_SHORT] = 3 / (float) (1 + turns_left);
  facts[SAND_ARMY_FACT_HURRY] =
    MIN (3, 2 * (float) count_safely_lacking (state, side) / (float) (1 + turns_left));
}

static void
state_means (const SandOpponentState *state, SandSide side, float *facts)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandOpponentArmy *army = &state->armies[side];
  const int artillery = setup->scenario.armies[side].artillery;
  const gboolean has_edges = side == SAND_OPPONENT_AI;

  facts[SAND_ARMY_FACT_COMMAND] = (float) (army->command - 5) / 2;
  facts[SAND_ARMY_FACT_HOLDS_HAND] = setup->commands[side]->holds_hand ? 1 : 0;
  facts[SAND_ARMY_FACT_BOUND] = has_edges && setup->automaton ? 1 : 0;
  facts[SAND_ARMY_FACT_SECOND_CARD] = has_edges && setup->second_card ? 1 : 0;
  facts[SAND_ARMY_FACT_MOVEMENT_CHECKS] = !has_edges && setup->movement_checks ? 1 : 0;
  facts[SAND_ARMY_FACT_DOUBLE_INCOME] = has_edges && setup->double_income ? 1 : 0;
  facts[SAND_ARMY_FACT_HQ] = 2 * sand_share (army->hq, 16);
  facts[SAND_ARMY_FACT_SHELLS] = (float) MIN (army->hq, artillery) / 4;
  facts[SAND_ARMY_FACT_ARTILLERY] = (float) artillery / 4;
  facts[SAND_ARMY_FACT_COMBAT_CARDS] =
    2 * sand_share (sand_opponent_count_cards (state, side, SAND_DECK_COMBAT), 6);
}

static void
state_shots (const SandExchanges *exchanges, SandSide side, float *facts)
{
  const SandPosition *board = &exchanges->calm.board;

  for (int i = 0; i < exchanges->n_pieces[side]; i++)
    rank (&facts[SAND_ARMY_FACT_BEST_SHOT], SAND_SURVEY_BEST,
          3 * exchanges->pieces[side][i].shot * (1 - exchanges->pieces[side][i].fate.left[0]));

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    rank (&facts[SAND_ARMY_FACT_SECTION_SHOTS], SAND_N_SECTIONS,
          2
            * add_shots (exchanges,
                         sand_hexes_and (board->occupied[side], board->grid->sections[section]),
                         3));
}

static void
note_effect (float *facts, int effect)
{
  facts[effect < SAND_SURVEY_EFFECTS ? effect : 0] += effect == 0 ? 0.5F : 1;
}

/* What a card could order is also told to the pieces. */
static void
state_card (SandSurveyor *surveyor, SandSide side, int card)
{
  const SandExchanges *exchanges = &surveyor->exchanges;
  const SandOpponentState *state = &exchanges->calm;
  const SandOrders orders = sand_opponent_get_command_card (state, card).orders;
  SandHexSet takers = sand_opponent_preview_card (state, side, card);
  float *facts = surveyor->survey.facts;
  int n = orders.anywhere + orders.chosen;
  SandHex hex;

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    n += orders.sections[section];
  n = MIN (MIN (MAX (n, 1), MANY_ORDERS), sand_hexes_count (takers));

  note_effect (&facts[SAND_FACT_IN_HAND], orders.effect);
  facts[SAND_FACT_HAND_ORDERS] += (float) n / 8;
  rank (&facts[SAND_FACT_HAND_SHOTS], SAND_SURVEY_BEST, 2 * add_shots (exchanges, takers, n));

  while (sand_hexes_pop (&takers, &hex))
    if (exchanges->on_hex[hex] != NULL)
      {
        float *inputs =
          surveyor->survey.inputs[0][exchanges->on_hex[hex] - exchanges->pieces[side]];

        inputs[SAND_INPUT_READY] += (1.5F - inputs[SAND_INPUT_READY]) / 2;
        inputs[SAND_INPUT_READY_IN_FORCE] = MAX (inputs[SAND_INPUT_READY_IN_FORCE], (float) n / 4);
      }
}

static void
state_turn (SandSurveyor *surveyor, const SandOpponentState *state, SandSide side)
{
  const SandOpponentTurn *turn = &state->turn;
  const SandList *hand = &state->armies[side].hand;
  float *facts = surveyor->survey.facts;

  if (turn->n_played < 2 && turn->stage <= SAND_OPPONENT_STAGE_FIGHT)
    facts[SAND_FACT_CARD_TO_COME] = facts[SAND_ARMY_FACT_SECOND_CARD];
  facts[SAND_FACT_SHELLS_TO_COME] = turn->artillery_ordered ? facts[SAND_ARMY_FACT_SHELLS] : 0;
  note_effect (&facts[SAND_FACT_IN_PLAY], state->armies[side].last_orders.effect);

  /* Under the draw, what is left of a hand is thrown away. */
  if (hand->length == 0
      || !(sand_opponent_command_of (state, side)->holds_hand || facts[SAND_FACT_CARD_TO_COME] > 0))
    return;

  facts[SAND_FACT_HAND_SEEN] = 1;
  for (int i = 0; i < hand->length; i++)
    state_card (surveyor, side, hand->items[i]);
}

void
sand_surveyor_state_facts (SandSurveyor *surveyor, const SandOpponentState *state, SandSide side)
{
  float *facts = surveyor->survey.facts;

  for (int army = 0; army < SAND_N_SIDES; army++)
    {
      const SandSide owner = army == 0 ? side : sand_side_other (side);
      float *own = army == 0 ? facts : facts + SAND_N_ARMY_FACTS;

      state_score (&surveyor->exchanges, owner, own);
      state_objectives (surveyor, owner, own);
      state_clock (state, owner, owner == side, own);
      state_means (state, owner, own);
      state_shots (&surveyor->exchanges, owner, own);
    }

  facts[SAND_FACT_ANY] = 1;
  if (state->base.active == side)
    state_turn (surveyor, state, side);
  else
    facts[SAND_FACT_TURN_OVER] = 1;
}
