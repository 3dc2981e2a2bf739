/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "ai/sand-tally.h"
#include "core/sand-node.h"
#include "core/sand-types.h"

/* Plays a scenario off the main thread, each battle twice: between two veterans on equal terms, and
 * between a veteran and the A.I. as it is set up. It emits "changed" as the results come in, and
 * stops when it is dropped. */
#define SAND_TYPE_BALANCE (sand_balance_get_type ())
G_DECLARE_FINAL_TYPE (SandBalance, sand_balance, SAND, BALANCE, GObject)

/* Copies both. The <settings> may name the ruleset, the decks and the A.I.'s level and edges. */
SandBalance *sand_balance_new (const SandNode *scenario, const SandNode *settings);

/* Plays on until @n_battles more are done, rounded up to share the seats. The same scenario always
 * gives the same results. */
void sand_balance_start (SandBalance *self, guint n_battles);

/* Keeps the results so far. */
void sand_balance_stop (SandBalance *self);

gboolean sand_balance_is_running (SandBalance *self);
guint sand_balance_count_played (SandBalance *self);
guint sand_balance_count_wanted (SandBalance *self);

/* At the pace so far; 0 before the first result, and once it has stopped. */
GTimeSpan sand_balance_estimate_time_left (SandBalance *self);

/* On equal terms. The first side is the one at the bottom. */
SandEstimate sand_balance_get_win_rate (SandBalance *self, SandSide side);

/* Against the A.I. as it is set up, in the half of the battles where the veteran had @side. */
double sand_balance_get_player_win_rate (SandBalance *self, SandSide side);

double sand_balance_get_mean_turns (SandBalance *self);

/* Why it stopped by itself too early; or NULL. */
const GError *sand_balance_get_error (SandBalance *self);
