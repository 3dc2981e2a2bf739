/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/opponent/sand-opponent-query.h"

/* Fills @box with the cards that are in force and those that the A.I. has yet to play, and hides it
 * if there are none. */
void sand_laid_cards_show (GtkBox *box, const SandOpponentState *state);

/* The same for the enemy's combat card, which the other leaves out. */
void sand_laid_cards_show_enemys (GtkBox *box, const SandOpponentState *state);
