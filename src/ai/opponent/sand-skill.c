/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/opponent/sand-skill.h"

/* Found by self-play with bench-opponent-tuning; docs/planner.md has the method. */
static const double tuned[SAND_N_WEIGHTS] = {
  [SAND_WEIGHT_FIGURES] = 0.3,
  [SAND_WEIGHT_WOUNDS] = 0.6,
  [SAND_WEIGHT_WEAPONS] = 0.15,
  [SAND_WEIGHT_ENDGAME] = 1.0,
  [SAND_WEIGHT_OBJECTIVE] = 0.6,
  [SAND_WEIGHT_DENIAL] = 0.08,
  [SAND_WEIGHT_DISLODGE] = 0.06,
  [SAND_WEIGHT_ATTACK_RISK] = 0.7,
  [SAND_WEIGHT_DEFENCE_RISK] = 0.9,
  [SAND_WEIGHT_REPLY] = 0.25,
  [SAND_WEIGHT_NEXT_SHOT] = 0.15,
  [SAND_WEIGHT_READY] = 0.7,
  [SAND_WEIGHT_PREY] = 0.5,
  [SAND_WEIGHT_FRESH] = 0.7,
  [SAND_WEIGHT_FRIENDS] = 0.01,
  [SAND_WEIGHT_ATTACK_COVER] = 0.05,
  [SAND_WEIGHT_DEFENCE_COVER] = 0.06,
  [SAND_WEIGHT_WIRE] = 0.03,
  [SAND_WEIGHT_TO_GOAL] = 0.04,
  [SAND_WEIGHT_TO_ENEMY] = 0.02,
  [SAND_WEIGHT_DEFENCE_GOAL] = 0.02,
  [SAND_WEIGHT_GUNS_FORWARD] = 0.3,
  [SAND_WEIGHT_FOCUS] = 0.5,
  [SAND_WEIGHT_HASTE] = 1.5,
  [SAND_WEIGHT_HQ] = 0.05,
  [SAND_WEIGHT_RESERVE] = 2,
  [SAND_WEIGHT_COMBAT_CARD] = 0.04,
  [SAND_WEIGHT_KEEP] = 0.08,
  [SAND_WEIGHT_FINISH] = 0.15,
};

/* The same for the automaton, which has two cards but cannot choose them. */
static const double tuned_blind[SAND_N_WEIGHTS] = {
  [SAND_WEIGHT_FIGURES] = 0.3,
  [SAND_WEIGHT_WOUNDS] = 0.6,
  [SAND_WEIGHT_WEAPONS] = 0.15,
  [SAND_WEIGHT_ENDGAME] = 1.0,
  [SAND_WEIGHT_OBJECTIVE] = 0.6,
  [SAND_WEIGHT_DENIAL] = 0.08,
  [SAND_WEIGHT_DISLODGE] = 0.06,
  [SAND_WEIGHT_ATTACK_RISK] = 0.7,
  [SAND_WEIGHT_DEFENCE_RISK] = 0.9,
  [SAND_WEIGHT_REPLY] = 0.25,
  [SAND_WEIGHT_NEXT_SHOT] = 0.15,
  [SAND_WEIGHT_READY] = 0.7,
  [SAND_WEIGHT_PREY] = 0.5,
  [SAND_WEIGHT_FRESH] = 0.7,
  [SAND_WEIGHT_FRIENDS] = 0.01,
  [SAND_WEIGHT_ATTACK_COVER] = 0.05,
  [SAND_WEIGHT_DEFENCE_COVER] = 0.06,
  [SAND_WEIGHT_WIRE] = 0.03,
  [SAND_WEIGHT_TO_GOAL] = 0.04,
  [SAND_WEIGHT_TO_ENEMY] = 0.02,
  [SAND_WEIGHT_DEFENCE_GOAL] = 0.02,
  [SAND_WEIGHT_GUNS_FORWARD] = 0.3,
  [SAND_WEIGHT_FOCUS] = 0.5,
  [SAND_WEIGHT_HASTE] = 1.5,
  [SAND_WEIGHT_HQ] = 0.05,
  [SAND_WEIGHT_RESERVE] = 2,
  [SAND_WEIGHT_COMBAT_CARD] = 0.04,
  [SAND_WEIGHT_KEEP] = 0.08,
  [SAND_WEIGHT_FINISH] = 0.15,
};

/* The most losses and medals now, and otherwise a step toward the goal. */
static const double immediate[SAND_N_WEIGHTS] = {
  [SAND_WEIGHT_FIGURES] = 0.3,      [SAND_WEIGHT_WOUNDS] = 0.6,
  [SAND_WEIGHT_OBJECTIVE] = 1.0,    [SAND_WEIGHT_TO_GOAL] = 0.01,
  [SAND_WEIGHT_TO_ENEMY] = 0.01,    [SAND_WEIGHT_DEFENCE_GOAL] = 0.01,
  [SAND_WEIGHT_GUNS_FORWARD] = 1.0, [SAND_WEIGHT_RESERVE] = 2,
};

const SandSkill sand_skill_greedy = { immediate };

SandSkill
sand_skill_for (SandOpponentLevel level, gboolean automaton)
{
  static const SandSkill skills[] = {
    [SAND_OPPONENT_RECRUIT] = { NULL, FALSE, 0, 0, 0.4 },
    [SAND_OPPONENT_STANDARD] = { NULL, TRUE, 0, 1, 0.2 },
    [SAND_OPPONENT_VETERAN] = { NULL, TRUE, 6, 2, 0 },
  };
  SandSkill skill = skills[level];

  skill.weights = automaton ? tuned_blind : tuned;

  return skill;
}
