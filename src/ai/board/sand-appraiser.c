/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-appraiser.h"

#include "rules/turn/sand-turn.h"

/* Pieces, attacks and cards. Places and objectives have files of their own. */

#define LEADER_RISK 0.17    /* that he falls with his unit */
#define LEADER_POWER 1.5    /* beside a unit's */
#define MAX_UNITS_ON_CARD 6 /* more are seldom of use */

static const SandScenario *
get_scenario (const SandAppraiser *appraiser)
{
  return &sand_opponent_setup_of (&appraiser->calm)->scenario;
}

/* Time is on the side of a defender who has only to last. */
static void
set_temper (SandAppraiser *appraiser, const SandOpponentState *state)
{
  const SandScenario *scenario = &sand_opponent_setup_of (state)->scenario;
  const gboolean waits = (scenario->turns > 0 || scenario->clock > 0)
                         && scenario->attacker == sand_side_other (appraiser->side);
  const double patience = MIN (appraiser->skill->weights.patience,
                               scenario->turns > 0 ? 0.7 * scenario->turns : SAND_MAX_TURNS);
  const double lateness = waits ? 0 : state->base.turn / patience;

  appraiser->caution = 1 / (1 + lateness * lateness * lateness);
  appraiser->urge = waits ? 0.3 : MIN (1 / appraiser->caution, 5);
}

/* Goals are the exits, and the objectives that the side has yet to take or to take back. They
 * stay the same through a decision, or it would pay to give one up and be near a goal again. */
static void
find_goals (SandAppraiser *appraiser)
{
  const SandOpponentState *state = &appraiser->calm;
  const SandScenario *scenario = get_scenario (appraiser);
  const SandSide side = appraiser->side;

  appraiser->objective_hexes = (SandHexSet){ 0 };
  appraiser->goals = (SandHexSet){ 0 };
  appraiser->prizes = scenario->armies[side].exits;

  for (int i = 0; i < scenario->n_objectives; i++)
    {
      const SandObjective *objective = &scenario->objectives[i];
      const SandHexSet hexes = sand_objective_get_hexes (objective);
      SandHexSet *goals =
        objective->flags & (SAND_OBJECTIVE_PERMANENT | SAND_OBJECTIVE_SUDDEN_DEATH)
          ? &appraiser->prizes
          : &appraiser->goals;
      const gboolean ours = sand_opponent_holds_objective (state, side, i);
      const gboolean theirs = sand_opponent_holds_objective (state, sand_side_other (side), i);

      if (objective->flags & SAND_OBJECTIVE_PERMANENT && (ours || theirs))
        continue;

      appraiser->objective_hexes = sand_hexes_or (appraiser->objective_hexes, hexes);
      if (theirs || (sand_objective_counts_for (objective, side) && !ours))
        *goals = sand_hexes_or (*goals, sand_hexes_minus (hexes, state->board.occupied[side]));
    }
}

void
sand_appraiser_begin (SandAppraiser *appraiser,
                      const SandBoardSkill *skill,
                      const SandOpponentState *state,
                      SandSide side)
{
  appraiser->skill = skill;
  appraiser->side = side;
  appraiser->surveyed = (SandHexSet){ 0 };
  set_temper (appraiser, state);

  for (SandSide each = 0; each < SAND_N_SIDES; each++)
    {
      const int lacking = MAX (1, state->armies[each].target - state->base.score[each]);
      const int others = MAX (1, lacking + state->armies[each].objective_medals - 1);

      appraiser->medals[each] = 1 + skill->weights.endgame / (lacking * lacking);
      appraiser->holdings[each] = skill->weights.objective + skill->weights.late_objective / others;
      appraiser->futures[each] = lacking / (lacking + skill->weights.horizon);
    }

  sand_appraiser_look (appraiser, state);
  find_goals (appraiser);
}

SandPieceValue
sand_appraise_piece (const SandAppraiser *appraiser, const SandOpponentState *state, SandHex hex)
{
  const SandBoardWeights *weights = &appraiser->skill->weights;
  const SandUnit *unit = &state->board.units[hex];
  const SandSide leader = sand_position_get_leader (&state->board, hex);
  const SandSide enemy = sand_side_other (unit->figures > 0 ? unit->side : leader);
  const double medal = appraiser->medals[enemy];
  const double wounds = weights->wounds * appraiser->futures[enemy];
  const double leader_worth = medal + LEADER_POWER * weights->power;
  const int full = MAX (unit->full, unit->figures);
  SandPieceValue piece = { .profile.medals = 1, .figures = 1, .worth[1] = (float) leader_worth };
  double whole;

  if (unit->figures == 0)
    return piece;

  piece.profile = appraiser->skill->evaluator->profile_unit (state, hex);
  piece.figures = unit->figures;
  piece.strength = (float) (piece.profile.power * (unit->figures + 1) / (full + 1));
  whole =
    piece.profile.medals * medal
    + piece.profile.power * weights->power * MIN (appraiser->futures[0], appraiser->futures[1])
    + (leader != SAND_SIDE_NONE ? LEADER_RISK * leader_worth : 0);

  for (int figures = 1; figures <= unit->figures; figures++)
    {
      const double lost = (double) (full - figures) / full;

      piece.worth[figures] =
        (float) (whole * (1 - wounds * lost * (1 - weights->finish * (1 - lost))));
    }

  return piece;
}

static gboolean
holds_hand (const SandAppraiser *appraiser)
{
  return sand_opponent_command_of (&appraiser->calm, appraiser->side)->holds_hand;
}

/* From -1 with no card in hand for a section, toward 1 with many; 0 if no hand is kept. */
static void
find_readiness (SandAppraiser *appraiser)
{
  const SandDeck *deck = &sand_opponent_setup_of (&appraiser->calm)->decks[SAND_DECK_COMMAND];
  const SandList *hand = &appraiser->calm.armies[appraiser->side].hand;

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    {
      float unready = 2;

      for (int i = 0; i < hand->length; i++)
        if (hand->items[i] < deck->n_cards)
          {
            const SandOrders *orders = &deck->cards[hand->items[i]].orders;

            if (orders->sections[section] > 0)
              unready *= orders->sections[section] > 1 ? 0.45F : 0.7F;
            else if (orders->anywhere > 0 || orders->chosen > 0)
              unready *= 0.7F;
          }

      appraiser->readiness[section] = holds_hand (appraiser) ? 1 - unready : 0;
    }
}

void
sand_appraiser_look (SandAppraiser *appraiser, const SandOpponentState *state)
{
  appraiser->calm = *state;
  appraiser->n_fields = 0;
  appraiser->field_unit = SAND_HEX_NONE;
  sand_put_card_away (&appraiser->calm);
  find_readiness (appraiser);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      SandHexSet pieces = sand_position_get_pieces (&state->board, side);
      SandHex hex;

      while (sand_hexes_pop (&pieces, &hex))
        appraiser->pieces[hex] = sand_appraise_piece (appraiser, &appraiser->calm, hex);
    }
}

/* The medal for a piece is left out of its worth, since the score takes it up when the piece
 * falls. */
static double
appraise_army (const SandAppraiser *appraiser, SandSide side)
{
  const SandOpponentState *state = &appraiser->calm;
  const double medal = appraiser->medals[sand_side_other (side)];
  const double leader_worth = medal + LEADER_POWER * appraiser->skill->weights.power;
  SandHexSet units = state->board.occupied[side];
  double value = appraiser->medals[side] * sand_count_safe_medals (state, side)
                 + (leader_worth - medal) * sand_hexes_count (state->board.leaders[side]);
  SandHex hex;

  while (sand_hexes_pop (&units, &hex))
    {
      const SandPieceValue *piece = &appraiser->pieces[hex];

      value += piece->worth[piece->figures] - piece->profile.medals * medal;
      if (sand_hexes_has (state->board.leaders[side], hex))
        value -= LEADER_RISK * leader_worth;
    }

  return value + (state->base.outcome == sand_outcome_won_by (side) ? SAND_VICTORY_VALUE : 0);
}

double
sand_appraise_armies (const SandAppraiser *appraiser)
{
  return appraise_army (appraiser, appraiser->side)
         - appraise_army (appraiser, sand_side_other (appraiser->side));
}

SandAttackValue
sand_appraise_blow (const SandAppraiser *appraiser,
                    const SandBlow *blow,
                    const SandPieceValue *target)
{
  SandAttackValue value =
    *sand_recall_odds (blow, &sand_opponent_ruleset_of (&appraiser->calm)->die);
  const float *worth = &target->worth[target->figures];

  for (int losses = 1; losses <= target->figures; losses++)
    value.harm += value.losses[losses] * (worth[0] - worth[-losses]);

  return value;
}

SandAttackValue
sand_appraise_attack (const SandAppraiser *appraiser,
                      const SandOpponentState *state,
                      SandStance stance,
                      const SandPieceValue *attacker,
                      SandHex target,
                      const SandPieceValue *victim,
                      int shots)
{
  const SandGamePlay *play = sand_game_play_of (state);
  const SandBoardSkill *skill = appraiser->skill;
  SandBlow blow = play->get_attack (state, stance, target);
  SandAttackValue value;

  blow.dice = MIN (blow.dice * shots, SAND_MAX_DICE);
  value = sand_appraise_blow (appraiser, &blow, victim);
  if (play->get_reply == NULL || skill->weights.battle_back == 0)
    return value;

  blow = play->get_reply (state, stance, target);
  if (blow.dice > 0)
    value.reply = (float) skill->weights.battle_back * (1 - value.destroyed - value.retreats)
                  * sand_appraise_blow (appraiser, &blow, attacker).harm;

  if (skill->evaluator->find_evasion != NULL
      && skill->evaluator->find_evasion (state, stance, target, &blow))
    {
      const SandAttackValue evaded = sand_appraise_blow (appraiser, &blow, victim);

      if (evaded.harm < value.harm - value.reply)
        {
          value = evaded;
          value.retreats = 1 - value.destroyed;
        }
    }

  return value;
}

/* About 1 for a sound unit that could attack, and less the further it is from doing so. */
static double
rate_use (const SandAppraiser *appraiser, const SandOpponentState *state, SandHex hex)
{
  const SandPieceValue piece = sand_appraise_piece (appraiser, state, hex);
  const int distance = sand_hex_distance_to_set (
    state->board.grid, hex, state->board.occupied[sand_side_other (appraiser->side)]);

  return piece.strength * 3
         / (3.0 + MAX (0, distance - piece.profile.stride - piece.profile.standoff));
}

double
sand_appraise_card (const SandAppraiser *appraiser, const SandOpponentState *state, int card)
{
  const SandBoardSkill *skill = appraiser->skill;
  const SandDeckCard command = sand_opponent_get_command_card (state, card);
  SandOrders orders = sand_opponent_foresee_orders (state, appraiser->side, card);
  SandHexSet chosen = { 0 };
  double units = 0;

  if (!holds_hand (appraiser) && !command.reaction)
    return 0;

  orders = sand_orders_choose (&orders, SAND_SECTION_CENTRE);
  for (int i = 0; i < MAX_UNITS_ON_CARD; i++)
    {
      SandHexSet takers =
        sand_game_play_of (state)->find_takers (state, appraiser->side, &orders, chosen);
      SandHex best = SAND_HEX_NONE;
      double most = 0;
      SandHex hex;

      while (sand_hexes_pop (&takers, &hex))
        {
          const double use = rate_use (appraiser, state, hex);

          if (use > most)
            {
              most = use;
              best = hex;
            }
        }

      if (best == SAND_HEX_NONE)
        break;

      sand_hexes_add (&chosen, best);
      units += most;
    }

  return skill->weights.keep * appraiser->caution
         * skill->evaluator->rate_card (state, &command, units);
}

double
sand_appraiser_get_error (const SandAppraiser *appraiser, int subject)
{
  SandRandom random;

  if (appraiser->skill->noise == 0)
    return 0;

  random =
    sand_random_at (appraiser->skill->noise_seed + appraiser->calm.base.turn / SAND_NOISE_TURNS,
                    appraiser->side, subject);

  return appraiser->skill->noise * appraiser->caution * (2 * sand_random_fraction (&random) - 1);
}
