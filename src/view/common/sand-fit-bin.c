/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-fit-bin.h"

#define LEAST_PERCENT 70
#define STEP_PERCENT 3

struct _SandFitBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SandFitBin, sand_fit_bin, ADW_TYPE_BIN)

/* The height that @child takes on screen when it is drawn at @percent across @width. */
static int
measure_height (GtkWidget *child, int width, int percent)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width < 0 ? -1 : width * 100 / percent,
                      &height, NULL, NULL, NULL);

  return (height * percent + 99) / 100;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_measure (child, orientation, -1, minimum, natural, NULL, NULL);
  else
    *minimum = *natural = measure_height (child, for_size, LEAST_PERCENT);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  int percent = 100;
  float scale;

  while (percent > LEAST_PERCENT && measure_height (child, width, percent) > height)
    percent -= STEP_PERCENT;

  scale = (float) percent / 100;
  gtk_widget_allocate (child, width * 100 / percent, height * 100 / percent, -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
sand_fit_bin_class_init (SandFitBinClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "fitbin");
}

static void
sand_fit_bin_init (SandFitBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
