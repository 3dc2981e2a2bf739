/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/solo/sand-solo.h"
#include "view/common/sand-page.h"

/* The deck editor. It emits "saved" with the deck's kind and id. */
#define SAND_TYPE_SOLO_DECK_PAGE (sand_solo_deck_page_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloDeckPage, sand_solo_deck_page, SAND, SOLO_DECK_PAGE, SandPage)

/* Starts from the deck called @id, or with "" from the first of @kind. */
SandPage *sand_solo_deck_page_new (SandSoloDeckKind kind, const char *id);
