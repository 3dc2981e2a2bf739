/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-emblems.h"

#define SAND_CARD_N_SECTIONS 3

/* What is printed on a card. Any text may be NULL. */
typedef struct
{
  const char *title;
  const char *text;
  const char *footer;
  const char *key;                            /* the key that plays it */
  const SandEmblem *emblem;                   /* or NULL for a diagram of the board, */
  const char *sections[SAND_CARD_N_SECTIONS]; /* with these marks on the sections that it orders */
  int max_lines; /* of the text, which is then cut short; 0 for no limit */
  gboolean without_picture;
} SandCardFace;

/* A command or combat card, which is a button. It takes its colour from the class "first" or
 * "second", and may also be "chosen". */
#define SAND_TYPE_CARD (sand_card_get_type ())
G_DECLARE_FINAL_TYPE (SandCard, sand_card, SAND, CARD, GtkButton)

void sand_card_show (SandCard *self, const SandCardFace *face);
