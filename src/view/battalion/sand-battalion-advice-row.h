/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ai/battalion/sand-battalion-advice.h"

/* A line of the advisor's: two texts and an estimate. */
#define SAND_TYPE_BATTALION_ADVICE_ROW (sand_battalion_advice_row_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionAdviceRow,
                      sand_battalion_advice_row,
                      SAND,
                      BATTALION_ADVICE_ROW,
                      GtkListBoxRow)

GtkListBoxRow *sand_battalion_advice_row_append (GtkListBox *list,
                                                 const char *title,
                                                 const char *detail,
                                                 SandBattalionEvaluation evaluation);

/* Shows how much of the evaluation was lost, in place of the evaluation. */
GtkListBoxRow *sand_battalion_advice_row_append_mistake (GtkListBox *list,
                                                         const SandBattalionMistake *mistake);

void sand_battalion_advice_rows_clear (GtkListBox *list);
