/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/battalion/sand-battalion.h"

/* One type of card, or one kind of enemy fire, in the deck editor. It emits "changed". */
#define SAND_TYPE_BATTALION_EDITOR_ROW (sand_battalion_editor_row_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionEditorRow,
                      sand_battalion_editor_row,
                      SAND,
                      BATTALION_EDITOR_ROW,
                      AdwActionRow)

/* A unit's @card stands for its type in every company. */
SandBattalionEditorRow *sand_battalion_editor_row_new (int card);

void sand_battalion_editor_row_load (SandBattalionEditorRow *self, const SandBattalionDeck *deck);

/* Takes in a number that is still being typed. */
void sand_battalion_editor_row_store (SandBattalionEditorRow *self, SandBattalionDeck *deck);
