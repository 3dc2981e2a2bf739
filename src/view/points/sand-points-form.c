/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-form.h"

#include <glib/gi18n.h>

#include "view/common/sand-common.h"
#include "view/points/sand-points-side-editor.h"

struct _SandPointsForm
{
  SandSetupForm parent_instance;

  SandPointsSideEditor *first;
  SandPointsSideEditor *second;
  SandChoiceRow *starts;
};

static const SandBinderRow rows[] = {
  { "name", "battle_name" },
  { "starts", "starts" },
  { "distance-surcharge", "distance" },
  { "group-surcharge", "groups" },
  { "one-order", "one_order" },
};

G_DEFINE_FINAL_TYPE (SandPointsForm, sand_points_form, SAND_TYPE_SETUP_FORM)

static void
on_side_changed (SandPointsForm *self)
{

  sand_choice_row_offer_sides (self->starts, sand_points_side_editor_get_name (self->first),
                               sand_points_side_editor_get_name (self->second));
  g_signal_emit_by_name (sand_setup_form_get_binder (SAND_SETUP_FORM (self)), "changed");
}

static void
sand_points_form_load (SandSetupForm *form, const SandNode *settings)
{
  SandPointsForm *self = SAND_POINTS_FORM (form);
  g_autoptr (SandNode) named = sand_node_copy (settings);

  if (sand_node_get (named, "first-name") == NULL)
    sand_node_set (named, "first-name", _ ("Blue"));
  if (sand_node_get (named, "second-name") == NULL)
    sand_node_set (named, "second-name", _ ("Red"));

  sand_points_side_editor_load (self->first, named, SAND_SIDE_FIRST);
  sand_points_side_editor_load (self->second, named, SAND_SIDE_SECOND);
  SAND_SETUP_FORM_CLASS (sand_points_form_parent_class)->load (form, settings);
}

static void
sand_points_form_store (SandSetupForm *form, SandNode *settings)
{
  SandPointsForm *self = SAND_POINTS_FORM (form);

  SAND_SETUP_FORM_CLASS (sand_points_form_parent_class)->store (form, settings);
  sand_points_side_editor_store (self->first, settings, SAND_SIDE_FIRST);
  sand_points_side_editor_store (self->second, settings, SAND_SIDE_SECOND);
}

static void
sand_points_form_class_init (SandPointsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SAND_SETUP_FORM_CLASS (klass)->load = sand_points_form_load;
  SAND_SETUP_FORM_CLASS (klass)->store = sand_points_form_store;

  g_type_ensure (SAND_TYPE_POINTS_SIDE_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/points/sand-points-form.ui");
  sand_binder_expose_rows (widget_class, rows, G_N_ELEMENTS (rows));
  gtk_widget_class_bind_template_child (widget_class, SandPointsForm, first);
  gtk_widget_class_bind_template_child (widget_class, SandPointsForm, second);
  gtk_widget_class_bind_template_child (widget_class, SandPointsForm, starts);
  gtk_widget_class_bind_template_callback (widget_class, on_side_changed);
}

static void
sand_points_form_init (SandPointsForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_choice_row_offer_sides (self->starts, "", "");

  sand_binder_add_rows (sand_setup_form_get_binder (SAND_SETUP_FORM (self)), GTK_WIDGET (self),
                        SAND_TYPE_POINTS_FORM, rows, G_N_ELEMENTS (rows));
}
