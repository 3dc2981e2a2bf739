/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"
#include "faults/sand-victim.h"

#define SAND_INQUEST_CAMPAIGN "Somme & Ancre"

/* What the victim said. Each maps a battle's id to a number of decisions. */
typedef struct
{
  GHashTable *begun;
  GHashTable *saved;
} SandTestimony;

guint sand_inquest_count_decisions (const SandBattle *battle);

/* Starts as the window would on the data directory, and holds what is there against @testimony. */
void sand_inquest_hold (SandInquest *inquest, SandTestimony *testimony);
