/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/solo/sand-solo-side.h"
#include "rules/solo/sand-solo.h"

/* One side's banners, counters and face-up cards. Its property "side" is a SandSoloSide. */
#define SAND_TYPE_SOLO_ARMY_PANEL (sand_solo_army_panel_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloArmyPanel, sand_solo_army_panel, SAND, SOLO_ARMY_PANEL, GtkBox)

void sand_solo_army_panel_show (SandSoloArmyPanel *self, const SandSoloState *state);
