/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/files/sand-export-actions.h"

#include <glib/gi18n.h>

#include "model/transfer/sand-export.h"
#include "view/common/sand-dialogs.h"
#include "view/files/sand-file-job.h"
#include "view/files/sand-file-notice.h"

#define ITEM_KEY "sand-exported-item"

typedef struct
{
  SandFileJob job;
  char *success; /* the notice */
} Export;

static void
on_exported (GObject *archive, GAsyncResult *result, gpointer data)
{
  g_autofree Export *export = data;
  g_autofree char *success = export->success;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) omissions = sand_export_finish (SAND_ARCHIVE (archive), result, &error);
  SandWindow *window = sand_file_job_end (&export->job);

  if (window == NULL)
    return;

  if (omissions == NULL)
    sand_dialog_show_error (GTK_WIDGET (window), _ ("Could Not Export"), error);
  else if (omissions[0] != NULL)
    sand_file_notice_show_faults (GTK_WIDGET (window), _ ("Some Files Were Left Out"),
                                  _ ("The export holds everything but these."), omissions);
  else
    sand_window_notify (window, success);
}

void
sand_export_actions_run (SandWindow *window, SandSaved *item, GFile *file)
{
  g_autofree char *title = item != NULL ? sand_saved_dup_title (item) : NULL;
  Export *export = g_new (Export, 1);

  export->success = item != NULL ? g_strdup_printf (_ ("“%s” exported"), title)
                                 : g_strdup (_ ("Everything exported"));
  sand_file_job_begin (&export->job, window, _ ("Exporting…"));
  sand_export_async (sand_window_get_archive (window), item, file, on_exported, export);
}

static void
on_target_chosen (GtkWidget *widget, GFile *file)
{
  sand_export_actions_run (sand_window_of (widget), g_object_get_data (G_OBJECT (widget), ITEM_KEY),
                           file);
}

void
sand_export_actions_ask (GtkWidget *widget, SandSaved *item)
{
  g_autofree char *name = sand_export_suggest_name (item);
  const char *title = SAND_IS_CAMPAIGN (item) ? _ ("Export Campaign") : _ ("Export Battle");

  g_object_set_data_full (G_OBJECT (widget), ITEM_KEY, item != NULL ? g_object_ref (item) : NULL,
                          g_object_unref);
  sand_compat_choose_file (widget, item != NULL ? title : _ ("Export Everything"), name,
                           on_target_chosen);
}
