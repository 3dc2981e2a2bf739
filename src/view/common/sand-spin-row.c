/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-rows.h"

struct _SandSpinRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *spin;
};

enum
{
  PROP_VALUE = 1,
  PROP_MINIMUM,
  PROP_MAXIMUM,
};

G_DEFINE_FINAL_TYPE (SandSpinRow, sand_spin_row, ADW_TYPE_ACTION_ROW)

static void
on_value_changed (SandSpinRow *self)
{
  g_object_notify (G_OBJECT (self), "value");
}

static void
sand_spin_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VALUE)
    g_value_set_int (value, gtk_spin_button_get_value_as_int (SAND_SPIN_ROW (object)->spin));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_spin_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkSpinButton *spin = SAND_SPIN_ROW (object)->spin;
  double minimum, maximum;

  gtk_spin_button_get_range (spin, &minimum, &maximum);

  if (id == PROP_VALUE)
    gtk_spin_button_set_value (spin, g_value_get_int (value));
  else if (id == PROP_MINIMUM)
    gtk_spin_button_set_range (spin, g_value_get_int (value), maximum);
  else if (id == PROP_MAXIMUM)
    gtk_spin_button_set_range (spin, minimum, g_value_get_int (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_spin_row_class_init (SandSpinRowClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sand_spin_row_get_property;
  object_class->set_property = sand_spin_row_set_property;

  g_object_class_install_property (
    object_class, PROP_VALUE,
    g_param_spec_int ("value", NULL, NULL, G_MININT, G_MAXINT, 0, flags | G_PARAM_READABLE));
  g_object_class_install_property (
    object_class, PROP_MINIMUM,
    g_param_spec_int ("minimum", NULL, NULL, G_MININT, G_MAXINT, 0, flags));
  g_object_class_install_property (
    object_class, PROP_MAXIMUM,
    g_param_spec_int ("maximum", NULL, NULL, G_MININT, G_MAXINT, 99, flags));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/common/sand-spin-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSpinRow, spin);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
}

static void
sand_spin_row_init (SandSpinRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

int
sand_spin_row_get_value (SandSpinRow *self)
{
  /* Takes in a number that was typed but not yet confirmed. */
  gtk_spin_button_update (self->spin);

  return gtk_spin_button_get_value_as_int (self->spin);
}
