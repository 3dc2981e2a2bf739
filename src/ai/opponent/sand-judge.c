/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/opponent/sand-judge.h"

#include <math.h>

#define VICTORY 3.0
#define FAR 8         /* hexes; beyond this all goals are alike */
#define MAX_REPLIES 3 /* attacks on one unit that are worth fearing */

#define WEIGHT(name) sand_judge_weight (judge, SAND_WEIGHT_##name)

static const SandTrenchScenario *
scenario_of (const SandJudge *judge)
{
  return &sand_opponent_setup_of (judge->state)->scenario;
}

static int
count_lacking (const SandJudge *judge, SandSide side)
{
  return scenario_of (judge)->armies[side].medals - judge->state->base.score[side];
}

/* The medals that the attacker must win in each turn that the clock leaves it. */
static double
find_pressure (const SandJudge *judge)
{
  const SandTrenchScenario *scenario = scenario_of (judge);
  const int turn = judge->state->base.turn;
  int last = scenario->turns;

  if (scenario->clock > 0)
    last = MIN (last, ((turn - 1) / scenario->clock
                       + count_lacking (judge, sand_side_other (scenario->attacker)))
                        * scenario->clock);

  return count_lacking (judge, scenario->attacker) / (double) MAX (1, last - turn + 1);
}

static void
watch_foe (SandJudge *judge, SandHex hex)
{
  SandFoe *foe = &judge->foes[judge->n_foes++];
  const SandTrenchKindRules *kind = &judge->plain.rules->kinds[judge->board.units[hex].kind];
  SandTrenchReach reach;
  SandHexSet places;
  SandHex at;

  foe->in_range = sand_hexes_within (hex, kind->range + kind->fighting_move);
  foe->stances[0] = (SandTrenchStance){ hex, hex, 0 };
  foe->n_stances = 1;
  if (kind->fighting_move == 0)
    return;

  sand_trench_reach (&judge->plain, hex, &reach);
  places = sand_hexes_and (reach.hexes, sand_hexes_within (hex, kind->fighting_move));
  while (foe->n_stances < SAND_JUDGE_MAX_STANCES && sand_hexes_pop (&places, &at))
    foe->stances[foe->n_stances++] = (SandTrenchStance){ hex, at, reach.steps[at] };
}

static void
read_hand (SandJudge *judge)
{
  const SandList *hand = &judge->state->armies[judge->side].hand;

  judge->ready[0] = judge->ready[1] = (SandHexSet){ 0 };
  if (sand_opponent_is_automaton (sand_opponent_setup_of (judge->state), judge->side))
    return;

  for (int place = 0; place < hand->length; place++)
    {
      const SandTrenchOrders orders =
        sand_opponent_get_orders (judge->state, judge->side, hand->items[place]);
      SandHexSet ground = { 0 };

      for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
        if (orders.sections[section] + orders.anywhere + orders.chosen > 1)
          ground =
            sand_hexes_or (ground, sand_trench_section (&judge->board, judge->side, section));

      judge->ready[1] = sand_hexes_or (judge->ready[1], sand_hexes_and (judge->ready[0], ground));
      judge->ready[0] = sand_hexes_or (judge->ready[0], ground);
    }
}

void
sand_judge_init (SandJudge *judge,
                 const SandOpponentState *state,
                 SandSide side,
                 const SandSkill *skill)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandTrenchScenario *scenario = &setup->scenario;
  const gboolean attacking = side == scenario->attacker;
  SandHexSet foes = state->board.occupied[sand_side_other (side)];
  SandHex hex;

  judge->state = state;
  judge->skill = skill;
  judge->side = side;
  judge->board = state->board;
  judge->plain = (SandTrenchField){ &setup->rules, &judge->board };
  memset (judge->memo_keys, 0, sizeof judge->memo_keys);

  judge->haste = attacking ? 1 + WEIGHT (HASTE) * find_pressure (judge) : 1;
  judge->risk = attacking ? WEIGHT (ATTACK_RISK) * 2 / (1 + judge->haste) : WEIGHT (DEFENCE_RISK);
  judge->reply = MIN (1, WEIGHT (REPLY));
  if (side == SAND_OPPONENT_PLAYER && setup->second_card)
    judge->reply *= 2 - judge->reply;

  judge->goals = scenario->armies[side].exits;
  for (int i = 0; i < scenario->n_objectives; i++)
    if (!attacking || scenario->objectives[i].side != sand_side_other (side))
      sand_hexes_add (&judge->goals, scenario->objectives[i].hex);

  read_hand (judge);

  judge->n_foes = 0;
  while (judge->risk > 0 && judge->n_foes < SAND_TRENCH_MAX_UNITS && sand_hexes_pop (&foes, &hex))
    watch_foe (judge, hex);
}

void
sand_harm_add (SandHarm *harm, const SandHarm *blow, double chance, int figures)
{
  const SandHarm before = *harm;

  for (int had = 0; had < figures; had++)
    {
      const float share = before.losses[had] * (float) chance;

      harm->losses[had] -= share;
      for (int more = 0; more <= figures; more++)
        harm->losses[MIN (had + more, figures)] += share * blow->losses[more];
    }
}

SandForecast
sand_judge_forecast (SandJudge *judge, const SandTrenchBlow *blow)
{
  /* Each of these is below 16, and the figures are never 0. */
  const guint32 key = blow->figures | blow->dice << 4 | blow->cover.soldiers << 8
                      | blow->cover.flags << 12 | blow->room << 16 | blow->deadly << 20;
  const guint slot = (key * 0x9E3779B1U >> 16) % SAND_JUDGE_MEMO_SIZE;
  SandForecast *forecast = &judge->memo[slot];

  if (judge->memo_keys[slot] != key)
    {
      const SandTrenchOdds odds = sand_trench_odds (judge->plain.rules, blow);

      for (int n = 0; n <= SAND_TRENCH_MAX_FIGURES; n++)
        forecast->harm.losses[n] = (float) odds.losses[n];
      forecast->retreats = (float) odds.retreats;
      judge->memo_keys[slot] = key;
    }

  return *forecast;
}

double
sand_judge_medals (const SandJudge *judge, SandSide side, int medals)
{
  const int before = MAX (1, count_lacking (judge, side));
  const int after = MAX (0, before - medals);

  return before - after + WEIGHT (ENDGAME) * (1.0 / (after + 1) - 1.0 / (before + 1))
         + (after == 0 ? VICTORY : 0);
}

/* What having the objective on @hex is worth to the side of the unit that holds it. */
static double
judge_holding (const SandJudge *judge, SandSide side, SandHex hex)
{
  const SandTrenchScenario *scenario = scenario_of (judge);
  int medals;

  if (scenario->n_objectives == 0)
    return 0;

  medals = sand_trench_scenario_medals_at (scenario, side, hex);

  return WEIGHT (OBJECTIVE) * medals
         + WEIGHT (DENIAL) * sand_trench_scenario_medals_at (scenario, sand_side_other (side), hex);
}

/* The same for going there from @from, which may win the battle. */
static double
judge_victory_at (const SandJudge *judge, SandSide side, SandHex from, SandHex at)
{
  const SandTrenchScenario *scenario = scenario_of (judge);
  const int medals = sand_trench_scenario_medals_at (scenario, side, at);

  return medals > 0
             && medals - sand_trench_scenario_medals_at (scenario, side, from)
                  >= count_lacking (judge, side)
           ? 2 * VICTORY
           : 0;
}

static double
judge_figure (const SandJudge *judge, const SandTrenchUnit *unit)
{
  return (WEIGHT (FIGURES) + WEIGHT (WOUNDS)
          + (unit->kind != SAND_TRENCH_INFANTRY ? WEIGHT (WEAPONS) : 0))
         / judge->plain.rules->kinds[unit->kind].figures;
}

double
sand_judge_harm (const SandJudge *judge, SandHex hex, const SandHarm *harm)
{
  const SandTrenchUnit *unit = &judge->board.units[hex];
  const double last =
    sand_judge_medals (judge, sand_side_other (unit->side), 1) - MIN (1, WEIGHT (WOUNDS));
  const int missing = MAX (0, judge->plain.rules->kinds[unit->kind].figures - unit->figures);
  double expected = 0;

  for (int n = 1; n <= unit->figures; n++)
    expected += (double) n * harm->losses[n] * (1 + WEIGHT (FINISH) * (missing + (n - 1) / 2.0));

  return expected * judge_figure (judge, unit) + harm->losses[unit->figures] * last;
}

double
sand_judge_clearing (const SandJudge *judge,
                     SandTrenchStance stance,
                     SandHex target,
                     const SandForecast *forecast)
{
  const SandTrenchUnit *unit = &judge->board.units[target];
  const SandTrenchKindRules *kind =
    &judge->plain.rules->kinds[judge->board.units[stance.from].kind];
  const SandSide side = sand_side_other (unit->side);
  const int cover =
    MIN (2, judge->plain.rules->terrain[judge->board.terrain[target]].at_range.soldiers);
  double cleared = judge_holding (judge, unit->side, target);

  if (kind->takes_ground && sand_hex_distance (stance.at, target) == 1)
    cleared += MAX (0, judge_holding (judge, side, target) - judge_holding (judge, side, stance.at))
               + judge_victory_at (judge, side, stance.from, target) / 2;

  return forecast->retreats * (WEIGHT (DISLODGE) * (1 + cover) + cleared)
         + forecast->harm.losses[unit->figures] * cleared;
}

double
sand_judge_blow (SandJudge *judge,
                 SandTrenchStance stance,
                 SandHex target,
                 const SandTrenchBlow *blow)
{
  const SandForecast forecast = sand_judge_forecast (judge, blow);

  return sand_judge_harm (judge, target, &forecast.harm)
         + sand_judge_clearing (judge, stance, target, &forecast);
}

static double
judge_shells (SandJudge *judge,
              const SandTrenchField *field,
              SandHex hex,
              int shells,
              gboolean heavy)
{
  const SandTrenchUnit *unit = &judge->board.units[hex];
  const SandTrenchBlow blow = sand_trench_shell (field, hex, shells, heavy);
  const SandForecast forecast = sand_judge_forecast (judge, &blow);
  const double cleared = forecast.retreats + forecast.harm.losses[unit->figures];
  const double value = sand_judge_harm (judge, hex, &forecast.harm)
                       + cleared * judge_holding (judge, unit->side, hex)
                       + (forecast.retreats + (heavy ? 1.0 : 0)) * WEIGHT (DISLODGE)
                           * (judge->board.terrain[hex] != SAND_TERRAIN_OPEN);

  return unit->side == judge->side ? -value : value;
}

double
sand_judge_bombardment (SandJudge *judge, const SandTrenchField *field, SandHex aim, int paid)
{
  const int dice = sand_trench_targeting_dice (field, paid);
  SandHexSet units =
    sand_hexes_and (sand_hexes_within (aim, 1), sand_trench_board_occupied (field->board));
  double value = 0;
  SandHex hex;

  while (sand_hexes_pop (&units, &hex))
    if (hex != aim)
      value += sand_trench_chance_beside_aim (dice) * judge_shells (judge, field, hex, 1, FALSE);
    else
      for (int shells = 2; shells <= dice; shells++)
        value += sand_trench_chance_on_aim (dice, shells)
                 * judge_shells (judge, field, hex, shells, shells >= field->rules->heavy_shells);

  return value;
}

typedef struct
{
  int force; /* for ranking only */
  SandTrenchStance stance;
} Reply;

/* Once it has a shot, only a nearer hex could give it a better one. */
static Reply
find_reply (const SandJudge *judge, const SandFoe *foe, SandHex hex)
{
  SandHexSet worth_trying = sand_hexes_within (hex, sand_hex_distance (foe->stances[0].at, hex));
  Reply best = { 0 };

  for (int i = 0; i < foe->n_stances; i++)
    {
      const SandTrenchStance stance = foe->stances[i];
      int distance;
      int force;

      if (stance.at == hex || !sand_hexes_has (worth_trying, stance.at))
        continue;

      distance = sand_hex_distance (stance.at, hex);
      force = sand_trench_dice (&judge->plain, stance, hex) * (distance == 1 ? 3 : 2);
      if (force > best.force && sand_trench_check_attack (&judge->plain, stance, hex, NULL))
        {
          best = (Reply){ force, stance };
          worth_trying = sand_hexes_within (hex, distance - 1);
        }
    }

  return best;
}

/* The enemy's likely reply: its strongest few attacks on @hex, each if it gets an order. */
static double
judge_danger (SandJudge *judge, SandHex hex)
{
  const int figures = judge->board.units[hex].figures;
  Reply replies[MAX_REPLIES + 1] = { 0 };
  SandHarm harm = SAND_NO_HARM;
  double stays = 1;

  for (int foe = 0; foe < judge->n_foes; foe++)
    if (sand_hexes_has (judge->foes[foe].in_range, hex))
      {
        const Reply reply = find_reply (judge, &judge->foes[foe], hex);
        int place = MAX_REPLIES;

        for (; place > 0 && replies[place - 1].force < reply.force; place--)
          replies[place] = replies[place - 1];
        replies[place] = reply;
      }

  for (int i = 0; i < MAX_REPLIES && replies[i].force > 0; i++)
    {
      const SandTrenchBlow blow = sand_trench_attack (&judge->plain, replies[i].stance, hex);
      const SandForecast forecast = sand_judge_forecast (judge, &blow);

      sand_harm_add (&harm, &forecast.harm, judge->reply, figures);
      stays *= 1 - judge->reply * forecast.retreats;
    }

  return sand_judge_harm (judge, hex, &harm) + WEIGHT (PREY) * harm.losses[figures]
         + (1 - stays + harm.losses[figures]) * judge_holding (judge, judge->side, hex);
}

static double
judge_shots (SandJudge *judge, SandTrenchStance stance, SandHexSet targets)
{
  double best = 0;
  SandHex target;

  while (sand_hexes_pop (&targets, &target))
    {
      const SandTrenchBlow blow = sand_trench_attack (&judge->plain, stance, target);

      if (blow.dice > 0)
        best = fmax (best, sand_judge_blow (judge, stance, target, &blow));
    }

  return best;
}

/* From where it stands, or by stepping up to an enemy. */
static double
judge_next_shot (SandJudge *judge, SandHex hex)
{
  const SandTrenchStance stance = { hex, hex, 0 };
  const int ready = sand_hexes_has (judge->ready[0], hex) + sand_hexes_has (judge->ready[1], hex);
  const SandHexSet steps =
    sand_hexes_minus (sand_hexes_within (hex, 1), sand_trench_board_occupied (&judge->board));
  SandHexSet near =
    sand_hexes_and (sand_hexes_minus (sand_hexes_within (hex, 2), sand_hexes_within (hex, 1)),
                    judge->board.occupied[sand_side_other (judge->side)]);
  double best = judge_shots (judge, stance, sand_trench_in_reach (&judge->plain, stance));
  SandHex enemy;

  while (sand_hexes_pop (&near, &enemy))
    {
      const SandTrenchStance charge = {
        hex, sand_hexes_first (sand_hexes_and (steps, sand_hexes_within (enemy, 1))), 1
      };

      if (charge.at != SAND_HEX_NONE && sand_trench_may_fight (&judge->plain, charge))
        best = fmax (best, judge_shots (judge, charge, sand_hexes_within (enemy, 0)));
    }

  /* One shot at the last medal must not outweigh the unit's life. */
  return MIN (best, 1) * (1 + WEIGHT (READY) * ready);
}

static double
judge_nearness (const SandJudge *judge, SandHexSet hexes, SandHex hex)
{
  int distance = 0;
  double nearness;

  while (distance < SAND_HEX_MAX_DISTANCE
         && !sand_hexes_meet (sand_hexes_within (hex, distance), hexes))
    distance++;

  nearness = MAX (0, FAR - distance);

  return WEIGHT (FOCUS) * nearness * nearness / (2 * FAR) - distance;
}

static double
judge_progress (const SandJudge *judge, SandHex hex)
{
  const SandTrenchUnit *unit = &judge->board.units[hex];
  const SandTrenchKindRules *kind = &judge->plain.rules->kinds[unit->kind];
  const gboolean heavy = kind->fighting_move == 0;
  const SandHexSet enemies = judge->board.occupied[sand_side_other (judge->side)];
  SandHexSet friends = judge->board.occupied[judge->side];
  double to_goal;

  sand_hexes_remove (&friends, hex);
  to_goal = judge_nearness (judge, sand_hexes_minus (judge->goals, friends), hex);

  return (heavy ? WEIGHT (GUNS_FORWARD) : 1)
         / (1 + WEIGHT (FRESH) * MAX (0, kind->figures - unit->figures) / unit->figures)
         * (judge->side == scenario_of (judge)->attacker
              ? judge->haste
                  * (WEIGHT (TO_GOAL) * to_goal
                     + WEIGHT (TO_ENEMY) * judge_nearness (judge, enemies, hex))
              : WEIGHT (DEFENCE_GOAL) * to_goal);
}

double
sand_judge_place (SandJudge *judge, SandHex from, SandHex at)
{
  const SandTerrainRules *terrain = &judge->plain.rules->terrain[judge->board.terrain[at]];
  const gboolean attacking = judge->side == scenario_of (judge)->attacker;
  double value = judge_holding (judge, judge->side, at)
                 + judge_victory_at (judge, judge->side, from, at)
                 + (attacking ? WEIGHT (ATTACK_COVER) : WEIGHT (DEFENCE_COVER))
                     * MIN (2, terrain->at_range.soldiers)
                 - WEIGHT (WIRE) * sand_hexes_has (judge->board.wire, at);

  sand_trench_board_move_unit (&judge->board, from, at);

  value += judge_progress (judge, at);
  value += WEIGHT (FRIENDS)
           * MIN (3, sand_hexes_count (sand_hexes_and (sand_hexes_within (at, 1),
                                                       judge->board.occupied[judge->side])));
  if (judge->risk > 0)
    value +=
      WEIGHT (NEXT_SHOT) * judge_next_shot (judge, at) - judge->risk * judge_danger (judge, at);

  sand_trench_board_move_unit (&judge->board, at, from);

  return value;
}

double
sand_judge_standing (SandJudge *judge)
{
  const SandOpponentArmy *armies = judge->state->armies;
  SandHexSet units = judge->board.occupied[judge->side];
  double value = WEIGHT (HQ) * (armies[judge->side].hq - armies[sand_side_other (judge->side)].hq);
  SandHex hex;

  while (sand_hexes_pop (&units, &hex))
    value += judge->board.units[hex].figures * judge_figure (judge, &judge->board.units[hex])
             + sand_judge_place (judge, hex, hex);

  return value;
}

double
sand_judge_haze (const SandJudge *judge, int first, int second)
{
  SandRandom random;

  if (judge->skill->haze == 0)
    return 0;

  random = sand_random_at (judge->state->base.turn, first + 1, second + 1);

  return judge->skill->haze * (2 * sand_random_fraction (&random) - 1);
}
