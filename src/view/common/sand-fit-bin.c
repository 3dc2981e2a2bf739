/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-fit-bin.h"

#define LEAST_PERCENT 70
#define STEP_PERCENT 3

struct _SandFitBin
{
  AdwBin parent_instance;

  gboolean keeps_height;
};

enum
{
  PROP_KEEPS_HEIGHT = 1,
};

G_DEFINE_FINAL_TYPE (SandFitBin, sand_fit_bin, ADW_TYPE_BIN)

static int
shrink (int size, int percent)
{
  return (size * percent + 99) / 100;
}

static int
measure_width (GtkWidget *child)
{
  int width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);

  return width;
}

/* The height that @child takes on screen when it is drawn at @percent across @width. */
static int
measure_height (GtkWidget *child, int width, int percent)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL,
                      width < 0 ? -1 : MAX (width * 100 / percent, measure_width (child)), &height,
                      NULL, NULL, NULL);

  return shrink (height, percent);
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
    {
      gtk_widget_measure (child, orientation, -1, minimum, natural, NULL, NULL);
      *minimum = shrink (*minimum, LEAST_PERCENT);
    }
  else
    *minimum = *natural =
      measure_height (child, for_size, SAND_FIT_BIN (widget)->keeps_height ? 100 : LEAST_PERCENT);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  int percent = CLAMP (width * 100 / MAX (1, measure_width (child)), LEAST_PERCENT, 100);
  float scale;

  while (percent > LEAST_PERCENT && measure_height (child, width, percent) > height)
    percent = MAX (percent - STEP_PERCENT, LEAST_PERCENT);

  scale = (float) percent / 100;
  gtk_widget_allocate (child, width * 100 / percent, height * 100 / percent, -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
sand_fit_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_KEEPS_HEIGHT)
    SAND_FIT_BIN (object)->keeps_height = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_fit_bin_class_init (SandFitBinClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = sand_fit_bin_set_property;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_KEEPS_HEIGHT,
    g_param_spec_boolean ("keeps-height", NULL, NULL, FALSE,
                          G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "fitbin");
}

static void
sand_fit_bin_init (SandFitBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
