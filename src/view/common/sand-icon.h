/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-emblems.h"

/* Shows an emblem as decoration, in the CSS colour, as large as it fits. Its CSS name is "emblem".
 * The property "emblem" takes the id of a shared one. */
#define SAND_TYPE_ICON (sand_icon_get_type ())
G_DECLARE_FINAL_TYPE (SandIcon, sand_icon, SAND, ICON, GtkWidget)

/* @emblem must be static, or NULL. */
void sand_icon_set_emblem (SandIcon *self, const SandEmblem *emblem);
