/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-rows.h"

struct _SandSwitchRow
{
  AdwActionRow parent_instance;

  GtkSwitch *toggle;
};

enum
{
  PROP_ACTIVE = 1
};

G_DEFINE_FINAL_TYPE (SandSwitchRow, sand_switch_row, ADW_TYPE_ACTION_ROW)

static void
on_toggled (SandSwitchRow *self)
{
  g_object_notify (G_OBJECT (self), "active");
}

static void
sand_switch_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, gtk_switch_get_active (SAND_SWITCH_ROW (object)->toggle));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_switch_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    gtk_switch_set_active (SAND_SWITCH_ROW (object)->toggle, g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_switch_row_class_init (SandSwitchRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sand_switch_row_get_property;
  object_class->set_property = sand_switch_row_set_property;

  g_object_class_install_property (
    object_class, PROP_ACTIVE,
    g_param_spec_boolean ("active", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/common/sand-switch-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSwitchRow, toggle);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
sand_switch_row_init (SandSwitchRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
