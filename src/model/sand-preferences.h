/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/sand-node.h"

/* The application's settings; the keys are in data/sandtable.gschema.xml.in. */
GSettings *sand_preferences_get (void);

/* How long a pause of about @milliseconds lasts at the chosen pace; 0 for none. */
guint sand_preferences_scale_pause (guint milliseconds);

/* A <preferences> with an attribute for each choice that the player has made. */
SandNode *sand_preferences_to_node (void);

/* Takes over those choices of @node that have not been made here, passing over any that this
 * version does not know. FALSE if that changes nothing. */
gboolean sand_preferences_merge (const SandNode *node);
