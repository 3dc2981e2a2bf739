/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-digest-list.h"

#include <glib/gi18n.h>

#include "view/common/sand-widgets.h"

static void
add_row (GtkBox *list, const SandDigestRow *row, gboolean is_past)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/sandtable/ui/opponent/digest-row.ui");
  GtkWidget *box = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  GtkWidget *number = GTK_WIDGET (gtk_builder_get_object (builder, "number"));
  GtkWidget *overrule = GTK_WIDGET (gtk_builder_get_object (builder, "overrule"));

  sand_label_printf (GTK_LABEL (number), "%d", row->number);
  gtk_widget_set_visible (number, row->number > 0);
  sand_widget_set_side (box, row->side);
  sand_widget_set_class (box, "card-played", row->number == 0);
  sand_label_show (GTK_LABEL (gtk_builder_get_object (builder, "order")), row->order);
  sand_label_show (GTK_LABEL (gtk_builder_get_object (builder, "outcome")), row->outcome->str);

  gtk_widget_set_visible (overrule,
                          row->number > 0 && row->proposal != SAND_DIGEST_NO_PROPOSAL && !is_past);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (overrule), "u", row->proposal);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (overrule), "screen.overrule");
  sand_widget_set_name (overrule, _ ("Overrule %d"), row->number);

  gtk_box_append (list, box);
}

void
sand_digest_list_show (GtkBox *list, const SandDigest *digest)
{
  sand_widget_remove_children (GTK_WIDGET (list));

  for (guint i = 0; digest != NULL && i < digest->rows->len; i++)
    add_row (list, &g_array_index (digest->rows, SandDigestRow, i), digest->is_past);

  sand_widget_set_class (GTK_WIDGET (list), "past", digest != NULL && digest->is_past);
  sand_widget_hide_if_empty (GTK_WIDGET (list));
}
