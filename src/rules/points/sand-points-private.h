/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/points/sand-points-query.h"

/* The parts of sand_points_system, each from its own file. */

extern const SandSetting sand_points_settings[];
extern const SandSyntax sand_points_actions[];
extern const SandSyntax sand_points_events[];

gboolean sand_points_gather (SandNode *material,
                             SandNode *settings,
                             const SandLibrary *library,
                             GError **error);
void sand_points_read_setup (SandSetup *base, const SandNode *settings, SandReader *reader);

void sand_points_start (SandState *base);
gboolean sand_points_apply (SandState *base, const SandEvent *base_event);

gboolean sand_points_check (const SandState *base, const SandAction *base_action, GError **error);
void sand_points_decide (SandJournal *journal, const SandAction *base_action);

char *sand_points_describe (const SandState *before, const SandEvent *base_event, gboolean open);
char *sand_points_describe_prompt (const SandState *base);

/* The trimmed names in an order such as "Rifles + Guards". */
GStrv sand_points_split (const char *names);

/* Gives each unit of a roster that has just been read a label of its own: "Militia" if no other has
 * that name, else "Militia (Ash)", "Militia 2" or "Militia 2 (Ash)". */
void sand_points_label_units (SandPointsArmy *army);

/* The label of a unit that is about to join. No label changes once the battle has begun. */
const char *sand_points_label_newcomer (const SandPointsArmy *army, const char *name);
