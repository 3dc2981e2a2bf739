/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/editor/sand-brush.h"

/* The scenario editor's tools, and whose side they paint for. */
#define SAND_TYPE_TOOLBOX (sand_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (SandToolbox, sand_toolbox, SAND, TOOLBOX, GtkBox)

/* Makes the tools, once. It borrows @rules for as long as it is shown. */
void sand_toolbox_set_rules (SandToolbox *self, const SandTrenchRules *rules);

/* Names the sides. */
void sand_toolbox_show (SandToolbox *self, const SandTrenchScenario *scenario);

SandHexItem sand_toolbox_get_brush (SandToolbox *self);

/* Takes up the tool that has @key, or the other side for X. FALSE for any other key. */
gboolean sand_toolbox_press_key (SandToolbox *self, guint key);
