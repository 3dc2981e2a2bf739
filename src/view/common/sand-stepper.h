/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A counter to read from afar, with a minus and a plus. It only asks for a new value, through the
 * signal "wanted" (int); whoever owns the number then sets it. A review shows the number alone.
 * Properties: "label", "value", "minimum" and "maximum". */
#define SAND_TYPE_STEPPER (sand_stepper_get_type ())
G_DECLARE_FINAL_TYPE (SandStepper, sand_stepper, SAND, STEPPER, GtkBox)

/* Says whose counter it is, in the buttons' accessible names. */
void sand_stepper_set_owner (SandStepper *self, const char *owner);
