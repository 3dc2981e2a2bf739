/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/material/sand-game.h"

/* A command card made so small that a whole deck fits in view. */
#define SAND_TYPE_CARD_TILE (sand_card_tile_get_type ())
G_DECLARE_FINAL_TYPE (SandCardTile, sand_card_tile, SAND, CARD_TILE, GtkButton)

/* @key may be NULL. A @terse tile spends its room on the whole name, and leaves a rule of the
 * card's own to the tooltip. */
void sand_card_tile_show (SandCardTile *self,
                          const SandRuleset *ruleset,
                          const SandDeckCard *card,
                          const char *key,
                          gboolean terse);
