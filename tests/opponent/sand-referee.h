/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"

/* A second reading of the automaton's priorities, by brute force, that shares no code with the
 * planner or with the rules' own check of them. It takes only the base game on trust. */

typedef struct
{
  int battles;
  int unfinished;
  int turns;
  int unit_actions;
  int faults;
} SandVerdict;

/* Adds what the A.I. did in @battle to @verdict, and prints each fault. */
void sand_referee_judge (const SandBattle *battle, SandVerdict *verdict);

/* Plays and judges battles over the shipped scenarios, both sides, the levels and the bots. */
SandVerdict sand_referee_run (guint n_battles);
