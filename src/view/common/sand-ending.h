/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/sand-system.h"

/* How a battle ended, in the winner's colour, with a button to fight it again. It lies in a screen.
 *
 * A template may set "picture", a widget in place of the emblem, and "offers-again", to false where
 * the screen has buttons of its own. */
#define SAND_TYPE_ENDING (sand_ending_get_type ())
G_DECLARE_FINAL_TYPE (SandEnding, sand_ending, SAND, ENDING, GtkBox)

/* It is hidden until the battle is over. @player is the side that the player has, or SAND_SIDE_NONE
 * where that may be both. @story may be NULL. */
void
sand_ending_show (SandEnding *self, const SandState *state, SandSide player, const char *story);

/* Puts a system's own words in place of "Victory" or "Defeat", until it is next shown. */
void sand_ending_set_headline (SandEnding *self, const char *headline);
