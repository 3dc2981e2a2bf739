/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-stepper.h"

#include <glib/gi18n.h>

#include "view/common/sand-input-filter.h"
#include "view/common/sand-screen.h"
#include "view/common/sand-widgets.h"

struct _SandStepper
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkLabel *number;
  GtkWidget *less;
  GtkWidget *more;

  char *owner;
  int value;
  int minimum;
  int maximum;
};

enum
{
  PROP_LABEL = 1,
  PROP_VALUE,
  PROP_MINIMUM,
  PROP_MAXIMUM,
};

static guint wanted_signal;

G_DEFINE_FINAL_TYPE (SandStepper, sand_stepper, GTK_TYPE_BOX)

static void
update (SandStepper *self)
{
  const char *label = gtk_label_get_text (self->caption);
  g_autofree char *counter =
    self->owner != NULL ? g_strdup_printf ("%s, %s", self->owner, label) : g_strdup (label);

  sand_label_printf (self->number, "%d", self->value);
  gtk_widget_set_sensitive (self->less, self->value > self->minimum);
  gtk_widget_set_sensitive (self->more, self->value < self->maximum);

  /* Translators: %s is a counter, such as "Allies, Banners" */
  sand_widget_set_name (self->less, _ ("%s: one less"), counter);
  sand_widget_set_name (self->more, _ ("%s: one more"), counter);
}

static void
on_clicked (SandStepper *self, GtkWidget *button)
{
  g_signal_emit (self, wanted_signal, 0, self->value + (button == self->more ? 1 : -1));
}

static void
sand_stepper_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandStepper *self = SAND_STEPPER (object);

  if (id == PROP_LABEL)
    sand_label_show (self->caption, g_value_get_string (value));
  else if (id == PROP_VALUE)
    self->value = g_value_get_int (value);
  else if (id == PROP_MINIMUM)
    self->minimum = g_value_get_int (value);
  else if (id == PROP_MAXIMUM)
    self->maximum = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);

  update (self);
}

static void
sand_stepper_map (GtkWidget *widget)
{
  SandStepper *self = SAND_STEPPER (widget);
  SandScreen *screen = sand_screen_of (self);
  const gboolean live = screen == NULL || !sand_screen_is_review (screen);

  gtk_widget_set_visible (self->less, live);
  gtk_widget_set_visible (self->more, live);
  GTK_WIDGET_CLASS (sand_stepper_parent_class)->map (widget);
}

static void
sand_stepper_finalize (GObject *object)
{
  g_free (SAND_STEPPER (object)->owner);

  G_OBJECT_CLASS (sand_stepper_parent_class)->finalize (object);
}

static void
sand_stepper_class_init (SandStepperClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sand_stepper_set_property;
  object_class->finalize = sand_stepper_finalize;
  widget_class->map = sand_stepper_map;

  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, flags));
  g_object_class_install_property (
    object_class, PROP_VALUE, g_param_spec_int ("value", NULL, NULL, G_MININT, G_MAXINT, 0, flags));
  g_object_class_install_property (
    object_class, PROP_MINIMUM,
    g_param_spec_int ("minimum", NULL, NULL, G_MININT, G_MAXINT, 0, flags));
  g_object_class_install_property (
    object_class, PROP_MAXIMUM,
    g_param_spec_int ("maximum", NULL, NULL, G_MININT, G_MAXINT, 99, flags));

  wanted_signal = g_signal_new ("wanted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/common/sand-stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, SandStepper, caption);
  gtk_widget_class_bind_template_child (widget_class, SandStepper, number);
  gtk_widget_class_bind_template_child (widget_class, SandStepper, less);
  gtk_widget_class_bind_template_child (widget_class, SandStepper, more);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
sand_stepper_init (SandStepper *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_input_filter_allow_fast_clicks (self->less);
  sand_input_filter_allow_fast_clicks (self->more);
  self->maximum = 99;
  update (self);
}

void
sand_stepper_set_owner (SandStepper *self, const char *owner)
{
  g_free (self->owner);
  self->owner = g_strdup (owner);
  update (self);
}
