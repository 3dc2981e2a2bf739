/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/home/sand-file-actions.h"

#include <glib/gi18n.h>

#include "model/campaign/sand-transfer.h"
#include "view/battle/sand-battle-page.h"
#include "view/campaign/sand-campaign-page.h"
#include "view/common/sand-dialogs.h"
#include "view/home/sand-home-page.h"

#define ITEM_KEY "sand-exported-item"

/* The application stays until the files are written, even if the window is closed. */
static SandWindow *
begin_work (SandWindow *window)
{
  g_application_hold (g_application_get_default ());

  return g_object_ref (window);
}

/* FALSE if there is no longer a window to tell. */
static gboolean
end_work (SandWindow *window)
{
  g_application_release (g_application_get_default ());

  return gtk_widget_get_visible (GTK_WIDGET (window));
}

static void
on_exported (GObject *item, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *title = sand_saved_dup_title (SAND_SAVED (item));
  g_autofree char *message = g_strdup_printf (_ ("“%s” exported"), title);

  if (!end_work (window))
    return;

  if (sand_transfer_export_finish (SAND_SAVED (item), result, &error))
    sand_window_notify (window, message);
  else
    sand_dialog_show_error (GTK_WIDGET (window), _ ("Could Not Export"), error);
}

void
sand_file_actions_export (SandWindow *window, SandSaved *item, GFile *file)
{
  sand_transfer_export_async (item, file, on_exported, begin_work (window));
}

static void
on_target_chosen (GtkWidget *widget, GFile *file)
{
  sand_file_actions_export (sand_window_of (widget),
                            g_object_get_data (G_OBJECT (widget), ITEM_KEY), file);
}

void
sand_file_actions_ask_export (GtkWidget *widget, SandSaved *item)
{
  g_autofree char *name = sand_transfer_suggest_name (item);

  g_object_set_data_full (G_OBJECT (widget), ITEM_KEY, g_object_ref (item), g_object_unref);
  sand_compat_choose_file (widget,
                           SAND_IS_CAMPAIGN (item) ? _ ("Export Campaign") : _ ("Export Battle"),
                           name, on_target_chosen);
}

static void
open_item (SandWindow *window, SandSaved *item)
{
  if (SAND_IS_CAMPAIGN (item))
    sand_campaign_page_open (window, SAND_CAMPAIGN (item));
  else
    sand_battle_page_resume (window, SAND_SAVED_BATTLE (item));
}

static void
on_imported (GObject *archive, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandWindow) window = data;
  g_autoptr (GError) error = NULL;
  SandSaved *item = sand_transfer_import_finish (SAND_ARCHIVE (archive), result, &error);
  g_autofree char *title = item != NULL ? sand_saved_dup_title (item) : NULL;
  g_autofree char *message = NULL;

  if (!end_work (window))
    return;

  if (item == NULL)
    {
      sand_dialog_show_error (GTK_WIDGET (window), _ ("Could Not Import"), error);
      return;
    }

  if (SAND_IS_HOME_PAGE (sand_window_get_page (window)))
    open_item (window, item);

  message = g_strdup_printf (_ ("“%s” imported"), title);
  sand_window_notify (window, message);
}

void
sand_file_actions_import (SandWindow *window, GFile *file)
{
  sand_transfer_import_async (sand_window_get_archive (window), file, on_imported,
                              begin_work (window));
}

static void
on_source_chosen (GtkWidget *window, GFile *file)
{
  sand_file_actions_import (SAND_WINDOW (window), file);
}

void
sand_file_actions_ask_import (SandWindow *window)
{
  sand_compat_choose_file (GTK_WIDGET (window), _ ("Import a Campaign or a Battle"), NULL,
                           on_source_chosen);
}

static gboolean
on_drop (SandWindow *window, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *file = files; file != NULL; file = file->next)
    sand_file_actions_import (window, file->data);

  return files != NULL;
}

void
sand_file_actions_accept_drops (SandWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
