/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"

#define SAND_MAX_CARRY_KINDS 4

/* What a side can take from one battle of a system into the next. */
struct _SandCarryRules
{
  /* For each kind, the setting that takes an amount for either side. It ends in NULL. */
  const char *keys[SAND_MAX_CARRY_KINDS + 1];

  /* How much of @kind @side has at the end of @battle. */
  int (*count) (const SandBattle *battle, int kind, SandSide side);

  /* A translated sentence for the player, who is the first side; NULL if there is nothing to say.
   */
  char *(*describe) (int kind, const int amounts[SAND_N_SIDES]);
};
