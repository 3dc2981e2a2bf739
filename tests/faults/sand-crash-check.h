/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"
#include "faults/sand-crash-child.h"

#define SAND_CRASH_CAMPAIGN "Somme & Ancre"

/* What the child said. Each maps a battle's id to a number of decisions. */
typedef struct
{
  GHashTable *begun;
  GHashTable *saved;
} SandChildReport;

guint sand_crash_count_decisions (const SandBattle *battle);

/* Starts as the window would on the data directory, and holds what is there against @report. */
void sand_crash_check (SandCrashResult *result, SandChildReport *report);
