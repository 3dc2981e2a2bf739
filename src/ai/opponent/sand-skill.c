/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/opponent/sand-skill.h"

/* Found by self-play with bench-opponent-tuning; docs/planner.md has the method. The first of each
 * pair is for a side that holds a hand, the second for the automaton. */
/* clang-format off */
static const double tuned[SAND_N_WEIGHTS][2] = {
  [SAND_WEIGHT_FIGURES]       = { 0.824, 0.7 },
  [SAND_WEIGHT_WOUNDS]        = { 0.532, 0.454 },
  [SAND_WEIGHT_WEAPONS]       = { 0.217, 0.182 },
  [SAND_WEIGHT_ENDGAME]       = { 7.33, 2.75 },
  [SAND_WEIGHT_OBJECTIVE]     = { 0.184, 0.368 },
  [SAND_WEIGHT_DENIAL]        = { 0.0762, 0.076 },
  [SAND_WEIGHT_DISLODGE]      = { 0.0225, 0.0418 },
  [SAND_WEIGHT_ATTACK_RISK]   = { 1.55, 0.891 },
  [SAND_WEIGHT_DEFENCE_RISK]  = { 0.885, 0.838 },
  [SAND_WEIGHT_REPLY]         = { 0.0959, 0.187 },
  [SAND_WEIGHT_NEXT_SHOT]     = { 0.101, 0.115 },
  [SAND_WEIGHT_READY]         = { 0.425, 0.458 },
  [SAND_WEIGHT_PREY]          = { 0.36, 0.547 },
  [SAND_WEIGHT_FRESH]         = { 0.326, 0.515 },
  [SAND_WEIGHT_FRIENDS]       = { 0.0089, 0.00976 },
  [SAND_WEIGHT_ATTACK_COVER]  = { 0.0287, 0.0297 },
  [SAND_WEIGHT_DEFENCE_COVER] = { 0.293, 0.193 },
  [SAND_WEIGHT_WIRE]          = { 0.0492, 0.0329 },
  [SAND_WEIGHT_TO_GOAL]       = { 0.0177, 0.0236 },
  [SAND_WEIGHT_TO_ENEMY]      = { 0.0252, 0.0186 },
  [SAND_WEIGHT_DEFENCE_GOAL]  = { 0.0176, 0.0149 },
  [SAND_WEIGHT_GUNS_FORWARD]  = { 0.362, 0.34 },
  [SAND_WEIGHT_FOCUS]         = { 0.303, 0.413 },
  [SAND_WEIGHT_HASTE]         = { 1.73, 1.74 },
  [SAND_WEIGHT_HQ]            = { 0.102, 0.0731 },
  [SAND_WEIGHT_RESERVE]       = { 0.507, 1.38 },
  [SAND_WEIGHT_COMBAT_CARD]   = { 0.0144, 0.0243 },
  [SAND_WEIGHT_KEEP]          = { 0.046, 0.08 },
  [SAND_WEIGHT_FINISH]        = { 0.15, 0.15 },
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

SandSkill
sand_skill_for (SandOpponentLevel level, gboolean automaton)
{
  static const SandSkill skills[] = {
    [SAND_OPPONENT_RECRUIT] = { { 0 }, FALSE, 0, 0, 0.43 },
    [SAND_OPPONENT_STANDARD] = { { 0 }, TRUE, 0, 1, 0.23 },
    [SAND_OPPONENT_VETERAN] = { { 0 }, TRUE, 6, 2, 0 },
  };
  SandSkill skill = skills[level];

  for (int i = 0; i < SAND_N_WEIGHTS; i++)
    skill.weights[i] = tuned[i][automaton != FALSE];

  return skill;
}
