/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/battalion/sand-battalion-salvo.h"

/* Shows a card of enemy fire with its roll and its damage. */
#define SAND_TYPE_BATTALION_FIRE_PANEL (sand_battalion_fire_panel_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionFirePanel,
                      sand_battalion_fire_panel,
                      SAND,
                      BATTALION_FIRE_PANEL,
                      GtkBox)

void sand_battalion_fire_panel_show (SandBattalionFirePanel *self,
                                     const SandBattalionState *state,
                                     const SandBattalionSalvo *salvo);
