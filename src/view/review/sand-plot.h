/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/sand-types.h"
#include "view/common/sand-palette.h"

#define SAND_PLOT_NO_POINT (-1)

/* What a SandChart shows, and how that is drawn. */
typedef struct
{
  char *names[SAND_N_SIDES];
  SandColour colours[SAND_N_SIDES];
  GArray *points;
  int lowest;
  int highest;
  gboolean stepped;

  int selected;
  double cursor; /* the x that is marked, which in a stepped plot may lie past the selected point */
} SandPlot;

void sand_plot_init (SandPlot *self);
void sand_plot_clear (SandPlot *self);

/* As for SandChart. */
void sand_plot_reset (SandPlot *self, const char *first, const char *second);
void sand_plot_add (SandPlot *self, double x, int first, int second, const char *label);

int sand_plot_count (const SandPlot *self);
double sand_plot_get_x (const SandPlot *self, int index);

/* The point's label and values, a line each. */
char *sand_plot_describe (const SandPlot *self, int index);

/* The plot fills @widget, and is written in its font. */
void sand_plot_draw (const SandPlot *self, GtkWidget *widget, cairo_t *cr);
int sand_plot_find_nearest (const SandPlot *self, GtkWidget *widget, double pointer_x);
