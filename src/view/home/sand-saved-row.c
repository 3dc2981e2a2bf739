/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/home/sand-saved-row.h"

#include <glib/gi18n.h>

#include "view/battle/sand-battle-page.h"
#include "view/common/sand-common.h"
#include "view/home/sand-campaign-page.h"
#include "view/sand-system-view.h"

#define ITEM_KEY "sand-item"
#define UNDO_SECONDS 10

struct _SandSavedRow
{
  AdwActionRow parent_instance;

  SandIcon *emblem;
  GtkLabel *score;
  GtkWidget *menu_button;

  SandSaved *item;
};

G_DEFINE_FINAL_TYPE (SandSavedRow, sand_saved_row, ADW_TYPE_ACTION_ROW)

static void
update (SandSavedRow *self)
{
  const gboolean broken = sand_saved_get_problem (self->item) != NULL;
  const SandSummary *summary = SAND_IS_SAVED_BATTLE (self->item)
                                 ? sand_saved_battle_get_summary (SAND_SAVED_BATTLE (self->item))
                                 : NULL;
  const char *emblem = summary != NULL ? sand_system_view_for (summary->system)->emblem : "flag";
  g_autofree char *title = sand_saved_dup_title (self->item);

  sand_icon_set_emblem (self->emblem, sand_emblem_find (broken ? "alert" : emblem));
  sand_widget_set_class (GTK_WIDGET (self->emblem), "error", broken);
  sand_widget_set_name (self->menu_button, _ ("Menu for %s"), title);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "saved.rename", !broken);

  gtk_widget_set_visible (GTK_WIDGET (self->score),
                          summary != NULL && summary->score[0] + summary->score[1] > 0);
  if (summary != NULL)
    sand_label_printf (self->score, "%d : %d", summary->score[0], summary->score[1]);
}

static void
on_activated (SandSavedRow *self)
{
  const char *problem = sand_saved_get_problem (self->item);

  if (SAND_IS_SAVED_BATTLE (self->item))
    sand_battle_page_resume (sand_window_of (self), SAND_SAVED_BATTLE (self->item));
  else if (problem == NULL)
    sand_window_push (sand_window_of (self), sand_campaign_page_new (SAND_CAMPAIGN (self->item)));
  else
    sand_dialog_show_error (GTK_WIDGET (self), _ ("This Campaign Cannot Be Read"),
                            &(GError){ .message = (char *) problem });
}

static void
on_renamed (GtkWidget *widget, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (!sand_saved_rename (SAND_SAVED_ROW (widget)->item, name, &error))
    sand_dialog_show_error (widget, _ ("Could Not Rename"), error);
}

static void
on_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandSaved *item = SAND_SAVED_ROW (widget)->item;
  g_autofree char *title = sand_saved_dup_title (item);

  sand_dialog_ask_name (widget,
                        SAND_IS_CAMPAIGN (item) ? _ ("Rename Campaign") : _ ("Rename Battle"),
                        title, _ ("_Rename"), on_renamed);
}

static void
on_undo_delete (SandWindow *window, GObject *toast)
{
  g_autoptr (GError) error = NULL;

  if (!sand_archive_restore (sand_window_get_archive (window), g_object_get_data (toast, ITEM_KEY),
                             &error))
    sand_dialog_show_error (GTK_WIDGET (window), _ ("Could Not Restore"), error);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Deleting takes the row away. */
  g_autoptr (SandSaved) item = g_object_ref (SAND_SAVED_ROW (widget)->item);
  SandWindow *window = sand_window_of (widget);
  g_autofree char *title = sand_saved_dup_title (item);
  g_autofree char *message = g_markup_printf_escaped (_ ("“%s” deleted"), title);
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  if (!sand_archive_delete (sand_window_get_archive (window), item, &error))
    {
      sand_dialog_show_error (GTK_WIDGET (window), _ ("Could Not Delete"), error);
      return;
    }

  toast = g_object_new (ADW_TYPE_TOAST, "title", message, "button-label", _ ("_Undo"), "timeout",
                        UNDO_SECONDS, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  g_object_set_data_full (G_OBJECT (toast), ITEM_KEY, g_steal_pointer (&item), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo_delete), window,
                           G_CONNECT_SWAPPED);
  sand_window_add_toast (window, toast);
}

static void
sand_saved_row_finalize (GObject *object)
{
  g_object_unref (SAND_SAVED_ROW (object)->item);

  G_OBJECT_CLASS (sand_saved_row_parent_class)->finalize (object);
}

static void
sand_saved_row_class_init (SandSavedRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_saved_row_finalize;

  gtk_widget_class_install_action (widget_class, "saved.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "saved.delete", NULL, on_delete);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "saved.rename", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "saved.delete", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/home/sand-saved-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSavedRow, emblem);
  gtk_widget_class_bind_template_child (widget_class, SandSavedRow, score);
  gtk_widget_class_bind_template_child (widget_class, SandSavedRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
sand_saved_row_init (SandSavedRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sand_saved_row_new (SandSaved *item)
{
  SandSavedRow *self = g_object_new (SAND_TYPE_SAVED_ROW, NULL);

  self->item = g_object_ref (item);
  g_object_bind_property (item, "title", self, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (item, "detail", self, "subtitle", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (item, "notify::detail", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
