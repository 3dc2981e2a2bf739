/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/sand-summary.h"

/* Battles of one deal draw the same cards and roll the same dice, so each gives away what is to
 * come in the others. docs/review.md says which are then marked as assisted. */

/* Whether the battles are of one deal. A solitaire's deal is its number whatever the deck, since
 * similar decks bring nearly the same cards. */
gboolean sand_deal_is_shared (const SandSummary *a, const SandSummary *b);

/* Whether @battle can still gain from what another of its deal shows, and is not marked yet. */
gboolean sand_deal_is_at_stake (const SandBattle *battle);

/* FALSE, saying why, if the @battle at stake is strict and so must not be given away. */
gboolean
sand_deal_may_give_away (const SandBattle *battle, const SandSummary *summary, GError **error);

/* Whether @other, which is of the same deal, has been anywhere that @battle has not. */
gboolean sand_deal_is_ahead (const SandBattle *other, const SandBattle *battle);

/* Whether the ledger of @results, which may be all that is left of a battle, has another of the
 * deal that @battle does not merely continue. */
gboolean sand_deal_is_ahead_in_ledger (const GPtrArray *results,
                                       const SandBattle *battle,
                                       const SandSummary *summary);
