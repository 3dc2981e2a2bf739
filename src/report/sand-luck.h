/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"

typedef enum
{
  SAND_LUCK_TOO_FEW,
  SAND_LUCK_ORDINARY,
  SAND_LUCK_UNUSUAL,      /* fair dice stray so far in fewer than one battle in 20 */
  SAND_LUCK_VERY_UNUSUAL, /* in fewer than one in 100 */
} SandLuckVerdict;

/* All that one side rolled with one kind of die. */
typedef struct
{
  SandSide side; /* SAND_SIDE_NONE for rolls that were nobody's */
  const SandDie *die;
  int n_dice;
  int rolled[SAND_DIE_SIDES]; /* by face */
} SandLuck;

/* The die whose faces @event lists; NULL if it lists none. */
const SandDie *sand_luck_find_die (const SandSetup *setup, const SandEvent *event);

/* A GArray of SandLuck, by side, from the rolls that the player may know of. Its dice last as
 * long as the battle's setup. */
GArray *sand_luck_count (const SandBattle *battle);

double sand_luck_get_expected (const SandLuck *luck, int face);

/* How often fair dice stray at least this far from what is expected, from 0 to 1. */
double sand_luck_get_chance (const SandLuck *luck);

SandLuckVerdict sand_luck_judge (const SandLuck *luck);

/* These are translated: such as "French: 31 dice", "Nothing unusual", and why. */
char *sand_luck_describe_dice (const SandLuck *luck, const SandSetup *setup);
const char *sand_luck_describe_verdict (SandLuckVerdict verdict);
char *sand_luck_explain (const SandLuck *luck);
