/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/battalion/sand-battalion-dealer.h"
#include "view/battalion/sand-battalion-objective.h"
#include "view/battalion/sand-battalion-pile-view.h"
#include "view/battalion/sand-battalion-slot.h"
#include "view/battalion/sand-battalion-table.h"

struct _SandBattalionTable
{
  GtkWidget parent_instance;

  GtkWidget *ground;
  GtkWidget *deck;
  GtkWidget *discards;
  GtkLabel *deck_caption;
  GtkLabel *discards_caption;
  GtkLabel *seen_caption;
  GtkWidget *status;
  GtkLabel *run_caption;
  GtkLabel *bar_caption;
  GtkWidget *suppression;
  GtkPopover *browser;
  GtkLabel *browser_title;
  SandBattalionPileView *browser_cards;
  SandBattalionObjective *objectives[SAND_BATTALION_VICTORY];
  SandBattalionSlot *slots[SAND_BATTALION_HAND];

  SandBattalionDealer *dealer;
  SandBattalionGeometry geometry;
  SandBattalionState state;
  GtkWidget *dragged; /* only compared: the dealer may have freed it */
};

/* sand-battalion-table-input.c: turns clicks and drags into the signal "move". */
void sand_battalion_table_class_add_input (GtkWidgetClass *widget_class);
void sand_battalion_table_press_card (SandBattalionTable *self, const GtkWidget *card);
void sand_battalion_table_press_ability (SandBattalionTable *self, const SandBattalionSlot *slot);
