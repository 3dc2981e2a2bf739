/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/sand-types.h"

/* A bombardment's aim and the six hexes around it, with the shells that fall on each. */
#define SAND_TYPE_SHELL_PLOT (sand_shell_plot_get_type ())
G_DECLARE_FINAL_TYPE (SandShellPlot, sand_shell_plot, SAND, SHELL_PLOT, GtkWidget)

/* @faces are the targeting dice. */
void sand_shell_plot_show (SandShellPlot *self, const SandList *faces);
