/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-form-row.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/points/sand-points-roster.h"
#include "view/common/sand-common.h"
#include "view/common/sand-menus.h"
#include "view/points/sand-points-labels.h"

struct _SandPointsFormRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *crown;
  GtkWidget *arm_button;
  SandIcon *picture;
  GMenu *arm_menu;
  GtkEntry *name;
  GtkDropDown *importance;
  GtkSpinButton *rating;

  gboolean is_commander;
  SandPointsArm arm;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_ENTERED,
  SIGNAL_MOVED,
  SIGNAL_PASTED,
  SIGNAL_REMOVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SandPointsFormRow, sand_points_form_row, GTK_TYPE_LIST_BOX_ROW)

static void
set_arm (SandPointsFormRow *self, SandPointsArm arm)
{
  self->arm = arm;
  sand_icon_set_emblem (self->picture, sand_points_arm_emblem (arm));
  sand_widget_set_name (self->arm_button, _ ("Picture: %s"), sand_points_arm_label (arm));
}

static void
on_changed (SandPointsFormRow *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
on_entered (SandPointsFormRow *self)
{
  g_signal_emit (self, signals[SIGNAL_ENTERED], 0);
}

static void
on_arm (GtkWidget *widget, const char *action, GVariant *arm)
{
  set_arm (SAND_POINTS_FORM_ROW (widget), g_variant_get_int32 (arm));
  on_changed (SAND_POINTS_FORM_ROW (widget));
}

static void
on_pasted (GtkWidget *widget, const char *text)
{
  g_signal_emit (widget, signals[SIGNAL_PASTED], 0, text);
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *step)
{
  g_signal_emit (widget, signals[SIGNAL_MOVED], 0, g_variant_get_int32 (step));
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, signals[SIGNAL_REMOVED], 0);
}

static void
install_signals_and_actions (GtkWidgetClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  signals[SIGNAL_CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ENTERED] =
    g_signal_new ("entered", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MOVED] = g_signal_new ("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_PASTED] = g_signal_new ("pasted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_REMOVED] =
    g_signal_new ("removed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (klass, "row.arm", "i", on_arm);
  gtk_widget_class_install_action (klass, "row.move", "i", on_move);
  gtk_widget_class_install_action (klass, "row.remove", NULL, on_remove);
}

static void
sand_points_form_row_class_init (SandPointsFormRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  install_signals_and_actions (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/points/sand-points-form-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPointsFormRow, crown);
  gtk_widget_class_bind_template_child (widget_class, SandPointsFormRow, arm_button);
  gtk_widget_class_bind_template_child (widget_class, SandPointsFormRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SandPointsFormRow, arm_menu);
  gtk_widget_class_bind_template_child (widget_class, SandPointsFormRow, name);
  gtk_widget_class_bind_template_child (widget_class, SandPointsFormRow, importance);
  gtk_widget_class_bind_template_child (widget_class, SandPointsFormRow, rating);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
sand_points_form_row_init (SandPointsFormRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_editable_accept_lists (GTK_EDITABLE (self->name), GTK_WIDGET (self), on_pasted);
  sand_editable_mark_long_name (GTK_EDITABLE (self->name));
}

SandPointsFormRow *
sand_points_form_row_new_commander (const SandPointsCommander *commander)
{
  SandPointsFormRow *self = g_object_new (SAND_TYPE_POINTS_FORM_ROW, NULL);

  self->is_commander = TRUE;
  gtk_widget_add_css_class (GTK_WIDGET (self), "commander");
  gtk_widget_set_visible (self->arm_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->importance), FALSE);
  gtk_entry_set_placeholder_text (self->name, _ ("Commander"));
  sand_widget_set_name (GTK_WIDGET (self->name), "%s", _ ("Commander"));

  gtk_editable_set_text (GTK_EDITABLE (self->name), commander->name != NULL ? commander->name : "");
  gtk_spin_button_set_range (self->rating, 1, SAND_POINTS_MAX_RATING);
  gtk_spin_button_set_value (self->rating, commander->rating);

  return self;
}

SandPointsFormRow *
sand_points_form_row_new_unit (const SandPointsUnit *unit)
{
  SandPointsFormRow *self = g_object_new (SAND_TYPE_POINTS_FORM_ROW, NULL);

  gtk_widget_set_visible (self->crown, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->rating), FALSE);
  for (int arm = 0; arm < SAND_POINTS_N_ARMS; arm++)
    sand_menu_append_plain (self->arm_menu, sand_points_arm_label (arm), "row.arm",
                            g_variant_new_int32 (arm));

  gtk_editable_set_text (GTK_EDITABLE (self->name), unit->name);
  gtk_drop_down_set_selected (self->importance, unit->importance);
  set_arm (self, unit->arm);

  return self;
}

int
sand_points_form_row_get_rating (SandPointsFormRow *self)
{
  return self->is_commander ? gtk_spin_button_get_value_as_int (self->rating) : 0;
}

gboolean
sand_points_form_row_is_blank (SandPointsFormRow *self)
{
  return !self->is_commander && gtk_entry_get_text_length (self->name) == 0;
}

void
sand_points_form_row_edit (SandPointsFormRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

SandNode *
sand_points_form_row_store (SandPointsFormRow *self, SandNode *roster, SandNode *parent)
{
  g_autofree char *name = sand_text_to_line (gtk_editable_get_text (GTK_EDITABLE (self->name)));

  if (self->is_commander)
    {
      gtk_spin_button_update (self->rating);
      return sand_points_write_commander (roster, name, sand_points_form_row_get_rating (self));
    }

  if (*name != '\0')
    sand_points_write_unit (parent, name, gtk_drop_down_get_selected (self->importance), self->arm);

  return parent;
}
