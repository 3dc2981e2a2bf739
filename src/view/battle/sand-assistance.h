/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "store/sand-summary.h"

typedef void (*SandProceedFunc) (GtkWidget *widget);

/* For anything that would give away the cards of the battles on @deal that are still being played.
 * With none it proceeds at once. Otherwise it asks, and marks them as assisted before it proceeds;
 * or says that one is strict. */
void sand_assistance_confirm (GtkWidget *widget, const SandSummary *deal, SandProceedFunc proceed);
