/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/games/trench/sand-skill.h"

/* Found by self-play with tune-opponent; docs/development/trench-planner.md has the method. The
 * first of each pair is for a side that holds a hand, the second for the automaton. */
/* clang-format off */
static const double tuned[SAND_N_WEIGHTS][2] = {
  [SAND_WEIGHT_FIGURES]        = { 0.753, 0.898 },
  [SAND_WEIGHT_WOUNDS]         = { 0.7, 0.502 },
  [SAND_WEIGHT_WEAPONS]        = { 0.287, 0.445 },
  [SAND_WEIGHT_ENDGAME]        = { 10, 3.58 },
  [SAND_WEIGHT_OBJECTIVE]      = { 0.145, 0.293 },
  [SAND_WEIGHT_DENIAL]         = { 0.0535, 0.0648 },
  [SAND_WEIGHT_DISLODGE]       = { 0.0359, 0.0367 },
  [SAND_WEIGHT_ATTACK_RISK]    = { 1.56, 0.949 },
  [SAND_WEIGHT_DEFENCE_RISK]   = { 0.729, 1.01 },
  [SAND_WEIGHT_REPLY]          = { 0.0724, 0.183 },
  [SAND_WEIGHT_NEXT_SHOT]      = { 0.0964, 0.131 },
  [SAND_WEIGHT_READY]          = { 0.505, 0.42 },
  [SAND_WEIGHT_PREY]           = { 0.287, 0.915 },
  [SAND_WEIGHT_FRESH]          = { 0.304, 0.516 },
  [SAND_WEIGHT_FRIENDS]        = { 0.00941, 0.0141 },
  [SAND_WEIGHT_ATTACK_COVER]   = { 0.0341, 0.032 },
  [SAND_WEIGHT_DEFENCE_COVER]  = { 0.273, 0.225 },
  [SAND_WEIGHT_WIRE]           = { 0.0425, 0.0353 },
  [SAND_WEIGHT_TO_GOAL]        = { 0.0198, 0.0285 },
  [SAND_WEIGHT_TO_ENEMY]       = { 0.02, 0.0123 },
  [SAND_WEIGHT_DEFENCE_GOAL]   = { 0.0145, 0.0172 },
  [SAND_WEIGHT_GUNS_FORWARD]   = { 0.39, 0.317 },
  [SAND_WEIGHT_FOCUS]          = { 0.276, 0.348 },
  [SAND_WEIGHT_HASTE]          = { 1.5, 2.28 },
  [SAND_WEIGHT_HQ]             = { 0.112, 0.0667 },
  [SAND_WEIGHT_RESERVE]        = { 0.385, 1.33 },
  [SAND_WEIGHT_COMBAT_CARD]    = { 0.0118, 0.0294 },
  [SAND_WEIGHT_KEEP]           = { 0.0475, 0.0851 },
  [SAND_WEIGHT_FINISH]         = { 0.143, 0.113 },
  [SAND_WEIGHT_FOLLOW_KILL]    = { 0.662, 0.65 },
  [SAND_WEIGHT_FOLLOW_RETREAT] = { 0.481, 0.288 },
  [SAND_WEIGHT_ODDS]           = { 2.07, 2.12 },
  [SAND_WEIGHT_TRUST_PLACE]    = { 0.553, 0.507 },
  [SAND_WEIGHT_TRUST_HARM]     = { 0.348, 0.485 },
  [SAND_WEIGHT_TRUST_RETREAT]  = { 0.557, 0.401 },
};
/* clang-format on */

/* The most losses and medals now, and otherwise a step toward the goal. */
const SandSkill sand_skill_greedy = { {
  [SAND_WEIGHT_FIGURES] = 0.3,
  [SAND_WEIGHT_WOUNDS] = 0.6,
  [SAND_WEIGHT_OBJECTIVE] = 1.0,
  [SAND_WEIGHT_TO_GOAL] = 0.01,
  [SAND_WEIGHT_TO_ENEMY] = 0.01,
  [SAND_WEIGHT_DEFENCE_GOAL] = 0.01,
  [SAND_WEIGHT_GUNS_FORWARD] = 1.0,
  [SAND_WEIGHT_RESERVE] = 2,
} };

void
sand_skill_distrust_network (SandSkill *skill)
{
  skill->weights[SAND_WEIGHT_TRUST_PLACE] = 0;
  skill->weights[SAND_WEIGHT_TRUST_HARM] = 0;
  skill->weights[SAND_WEIGHT_TRUST_RETREAT] = 0;
}

/* A beginner leaves his trench too readily, keeps weak units in the fight, looks at the enemy
 * rather than the objectives, and spends his cards and HQ as they come. */
static void
make_beginner (SandSkill *skill)
{
  static const struct
  {
    SandWeight weight;
    double factor;
  } faults[] = {
    { SAND_WEIGHT_ATTACK_RISK, 0 },  { SAND_WEIGHT_DEFENCE_RISK, 0.1 },
    { SAND_WEIGHT_ATTACK_COVER, 0 }, { SAND_WEIGHT_DEFENCE_COVER, 0.05 },
    { SAND_WEIGHT_FRESH, 0 },        { SAND_WEIGHT_PREY, 0 },
    { SAND_WEIGHT_FINISH, 0 },       { SAND_WEIGHT_FRIENDS, 0 },
    { SAND_WEIGHT_DENIAL, 0 },       { SAND_WEIGHT_GUNS_FORWARD, 3 },
    { SAND_WEIGHT_KEEP, 0 },         { SAND_WEIGHT_HQ, 0.3 },
    { SAND_WEIGHT_TO_ENEMY, 2 },
  };

  sand_skill_distrust_network (skill);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    skill->weights[faults[i].weight] *= faults[i].factor;
}

SandSkill
sand_skill_for (SandOpponentLevel level, gboolean automaton)
{
  return sand_skill_with_network (level, automaton, sand_trench_network_get_trained ());
}

SandSkill
sand_skill_with_network (SandOpponentLevel level,
                         gboolean automaton,
                         const SandTrenchNetwork *network)
{
  static const SandSkill skills[] = {
    [SAND_OPPONENT_RECRUIT] = { { 0 }, FALSE, 0, 0, 0 },
    [SAND_OPPONENT_STANDARD] = { { 0 }, TRUE, 0, 1, 0.16 },
    [SAND_OPPONENT_VETERAN] = { { 0 }, TRUE, 6, 2, 0 },
  };
  SandSkill skill = skills[level];

  skill.network = network;
  for (int i = 0; i < SAND_N_WEIGHTS; i++)
    skill.weights[i] = tuned[i][automaton != FALSE];

  if (level == SAND_OPPONENT_RECRUIT)
    make_beginner (&skill);

  return skill;
}

SandSkill
sand_skill_in_manner (const SandManner *manner, gboolean automaton)
{
  SandSkill skill = sand_skill_for (SAND_OPPONENT_VETERAN, automaton);

  skill.weights[SAND_WEIGHT_ATTACK_RISK] *= manner->caution;
  skill.weights[SAND_WEIGHT_DEFENCE_RISK] *= manner->caution;
  skill.weights[SAND_WEIGHT_TO_GOAL] *= manner->drive;
  skill.weights[SAND_WEIGHT_TO_ENEMY] *= manner->drive;
  skill.weights[SAND_WEIGHT_DEFENCE_GOAL] *= manner->drive;

  skill.noise = manner->whim != 0 ? SAND_MANNER_NOISE : 0;
  skill.noise_seed = sand_manner_get_seed (manner);
  if (manner->hasty)
    skill.openings = skill.revisions = 0;
  if (manner->caution == 0)
    sand_skill_distrust_network (&skill);

  return skill;
}
