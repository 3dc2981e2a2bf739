/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/sand-results.h"

/* A popover that lists the remembered scenarios with their records. It emits "chosen" with the
 * <settings> node of one. */
#define SAND_TYPE_SOLO_SCENARIO_MENU (sand_solo_scenario_menu_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloScenarioMenu,
                      sand_solo_scenario_menu,
                      SAND,
                      SOLO_SCENARIO_MENU,
                      GtkPopover)

/* Such as "Allies 2, Axis 1"; NULL if the scenario was never finished. */
char *sand_solo_describe_record (SandResults *results, const SandSetup *setup);
