/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/solo/sand-solo.h"
#include "view/editor/sand-deck-page.h"

/* Enters or edits a command or combat deck of the solo helper. */
#define SAND_TYPE_SOLO_DECK_PAGE (sand_solo_deck_page_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloDeckPage, sand_solo_deck_page, SAND, SOLO_DECK_PAGE, SandDeckPage)

SandPage *sand_solo_deck_page_new (SandSoloDeckKind kind, const char *id);

/* For SandSystemView. */
SandPage *sand_solo_deck_page_new_for_draft (const SandNode *contents);
