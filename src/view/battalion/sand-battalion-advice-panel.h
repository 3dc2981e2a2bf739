/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ai/battalion/sand-battalion-advice.h"

/* Lists moves with their reasons and estimates. It emits "move" (kind, card) for a row. */
#define SAND_TYPE_BATTALION_ADVICE_PANEL (sand_battalion_advice_panel_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionAdvicePanel,
                      sand_battalion_advice_panel,
                      SAND,
                      BATTALION_ADVICE_PANEL,
                      GtkBox)

void sand_battalion_advice_panel_show (SandBattalionAdvicePanel *self,
                                       const SandBattalionState *state,
                                       const SandBattalionOptions *options);
void sand_battalion_advice_panel_show_mistake (SandBattalionAdvicePanel *self,
                                               const SandBattalionMistake *mistake);
