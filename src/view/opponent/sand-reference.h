/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-opponent-state.h"
#include "view/help/sand-help-window.h"

/* Adds the rules of the battle's command system, its game, its scenario, and what each piece of its
 * ruleset does. With no @base it adds the rules of every game. At the table the player's own
 * pieces are used, so it adds none. */
void sand_reference_add (SandHelpWindow *window, const SandSetup *base);

/* A command system in one line, with no full stop. */
const char *sand_reference_summarise (SandOrdersBy orders);
