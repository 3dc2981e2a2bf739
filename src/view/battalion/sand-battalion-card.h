/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/battalion/sand-battalion-paint.h"

/* A card of any size, which is a button. Its CSS name is "battalioncard". It starts face down. */
#define SAND_TYPE_BATTALION_CARD (sand_battalion_card_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionCard, sand_battalion_card, SAND, BATTALION_CARD, GtkButton)

typedef enum
{
  SAND_BATTALION_STAMP_NONE,
  SAND_BATTALION_STAMP_BARRED,
  SAND_BATTALION_STAMP_HIT,
} SandBattalionStamp;

void sand_battalion_card_set_face (SandBattalionCard *self, const SandBattalionFace *face);
void sand_battalion_card_set_face_up (SandBattalionCard *self, gboolean face_up);
void sand_battalion_card_set_stamp (SandBattalionCard *self, SandBattalionStamp stamp);

/* Shows @card as a mere picture, which takes no press and no focus. */
void sand_battalion_card_show_as_picture (SandBattalionCard *self,
                                          const SandBattalionDeck *deck,
                                          int card);
