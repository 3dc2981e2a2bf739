/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/sand-system.h"

/* Appends an item whose @label is plain text, such as a player's own, with no mnemonic. */
void sand_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Appends the three ways for a battle to end. Each gives a SandOutcome to "screen.finish". */
void sand_menu_append_results (GMenu *menu, const SandSetup *setup);
