/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A button in a screen's ending that leads to the setup of the game's next scenario. */
#define SAND_TYPE_NEXT_SCENARIO (sand_next_scenario_get_type ())
G_DECLARE_FINAL_TYPE (SandNextScenario, sand_next_scenario, SAND, NEXT_SCENARIO, GtkButton)

/* It hides after the last scenario, outside a window, and in a campaign, which has its own order.
 */
void sand_next_scenario_offer (SandNextScenario *self);
