/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "rules/points/sand-points.h"

/* The screen's menus. Most items activate "screen.do" with an action written as a line. */

/* These two offer only what the rules allow in @state. */
GMenuModel *sand_points_unit_menu_new (const SandPointsState *state, SandSide side, int unit);
GMenuModel *
sand_points_commander_menu_new (const SandPointsState *state, SandSide side, int commander);

/* Corrections and results, for the header. */
void sand_points_fill_battle_menus (const SandSetup *setup, GMenu *corrections, GMenu *results);

/* Appends an item whose @label is plain text, with no mnemonic. */
void sand_points_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target);
