/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The application's settings; the keys are in data/sandtable.gschema.xml.in. */
GSettings *sand_preferences_get (void);

/* How long a pause of about @milliseconds lasts at the chosen pace; 0 for none. */
guint sand_preferences_scale_pause (guint milliseconds);
