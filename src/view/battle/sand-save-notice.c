/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battle/sand-save-notice.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/transfer/sand-export.h"
#include "view/battle/sand-battle-page.h"
#include "view/common/sand-common.h"

struct _SandSaveNotice
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *cause;
  GtkWidget *fault_buttons;
  GtkWidget *conflict_buttons;

  SandSession *session;
  guint inhibit_cookie;
  gboolean close_requested; /* the window is trying to close at this moment */
  gboolean quitting;        /* the open question was asked on the way to closing it */
};

G_DEFINE_FINAL_TYPE (SandSaveNotice, sand_save_notice, ADW_TYPE_BIN)

static SandSaver *
get_saver (const SandSaveNotice *self)
{
  return sand_session_get_saver (self->session);
}

static char *
describe_cause (SandSaver *saver)
{
  const GError *error = sand_saver_get_error (saver);
  g_autofree char *folder = g_path_get_dirname (sand_saver_get_path (saver));
  g_autofree char *name = g_filename_display_name (folder);

  if (sand_saver_has_conflict (saver))
    return g_strdup (
      _ ("Another program has changed its file. Neither version has been overwritten."));

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return g_strdup (_ ("The disk is full. Saving will go on by itself once there is room."));

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY)
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return g_strdup_printf (_ ("The folder “%s” is read-only."), name);

  return g_strdup (error->message);
}

/* Logging out ends the application without asking it. */
static void
hold_logout (SandSaveNotice *self, gboolean hold)
{
  GtkWindow *window = GTK_WINDOW (sand_window_of (self));
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (hold && self->inhibit_cookie == 0 && window != NULL)
    self->inhibit_cookie = gtk_application_inhibit (
      application, window, GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A battle is not saved"));

  if (!hold && self->inhibit_cookie != 0)
    {
      gtk_application_uninhibit (application, self->inhibit_cookie);
      self->inhibit_cookie = 0;
    }
}

static void
on_problem_changed (SandSaveNotice *self)
{
  SandSaver *saver = get_saver (self);
  const gboolean failing = sand_saver_get_problem (saver) != NULL;
  g_autofree char *cause = failing ? describe_cause (saver) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), failing);
  hold_logout (self, failing);
  if (!failing)
    return;

  gtk_label_set_text (self->cause, cause);
  gtk_widget_set_visible (self->fault_buttons, !sand_saver_has_conflict (saver));
  gtk_widget_set_visible (self->conflict_buttons, sand_saver_has_conflict (saver));
  sand_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->heading));
}

static void
on_retry (SandSaveNotice *self)
{
  sand_window_notify (sand_window_of (self), sand_saver_flush (get_saver (self))
                                               ? _ ("The battle is saved")
                                               : _ ("The battle still cannot be saved"));
}

static void
on_export_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;

  if (sand_export_session (SAND_SAVE_NOTICE (widget)->session, file, &error))
    sand_window_notify (sand_window_of (widget), _ ("A copy of the battle was exported"));
  else
    sand_dialog_show_error (widget, _ ("The Battle Could Not Be Exported"), error);
}

static void
on_export (SandSaveNotice *self)
{
  g_autofree char *stem =
    sand_text_to_id (sand_summary_get_title (sand_session_get_summary (self->session)), "battle");
  g_autofree char *name = g_strconcat (stem, ".xml", NULL);

  sand_compat_choose_file (GTK_WIDGET (self), _ ("Export Battle"), name, on_export_chosen);
}

/* The file keeps the other program's version, and ours goes on as a new battle. That is outside
 * any campaign, which would otherwise count one battle twice. */
static void
on_keep_both (SandSaveNotice *self)
{
  SandWindow *window = sand_window_of (self);
  g_autoptr (SandSession) copy =
    sand_archive_add_battle (sand_window_get_archive (window),
                             sand_battle_copy (sand_session_get_battle (self->session)), NULL);

  sand_session_become_copy_of (copy, sand_session_get_summary (self->session));
  sand_session_abandon (self->session);
  sand_window_replace (window, sand_battle_page_new (copy, NULL));
}

static void
on_open_other_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  SandSaveNotice *self = SAND_SAVE_NOTICE (widget);
  SandWindow *window = sand_window_of (self);
  SandSavedBattle *saved = sand_archive_find_battle (sand_window_get_archive (window),
                                                     sand_saver_get_path (get_saver (self)));

  if (!g_str_equal (response, "discard"))
    return;

  sand_session_abandon (self->session);
  if (sand_window_pop (window) && saved != NULL)
    sand_battle_page_resume (window, saved);
}

static void
on_open_other (SandSaveNotice *self)
{
  const SandResponse responses[] = { { "cancel", _ ("_Cancel") },
                                     { "discard", _ ("_Discard and Open"),
                                       ADW_RESPONSE_DESTRUCTIVE },
                                     { NULL } };

  sand_compat_ask (GTK_WIDGET (self), _ ("Open the Other Version?"),
                   _ ("The moves made here since the last save will be lost."), NULL, responses,
                   on_open_other_answered);
}

static gboolean
on_close_request (SandSaveNotice *self)
{
  self->close_requested = TRUE;

  return GDK_EVENT_PROPAGATE;
}

static void
sand_save_notice_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sand_save_notice_parent_class)->root (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "close-request",
                           G_CALLBACK (on_close_request), widget, G_CONNECT_SWAPPED);
}

static void
sand_save_notice_dispose (GObject *object)
{
  SandSaveNotice *self = SAND_SAVE_NOTICE (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (get_saver (self), self);
  hold_logout (self, FALSE);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sand_save_notice_parent_class)->dispose (object);
}

static void
sand_save_notice_class_init (SandSaveNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_save_notice_dispose;
  widget_class->root = sand_save_notice_root;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battle/sand-save-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSaveNotice, heading);
  gtk_widget_class_bind_template_child (widget_class, SandSaveNotice, cause);
  gtk_widget_class_bind_template_child (widget_class, SandSaveNotice, fault_buttons);
  gtk_widget_class_bind_template_child (widget_class, SandSaveNotice, conflict_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_retry);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_keep_both);
  gtk_widget_class_bind_template_callback (widget_class, on_open_other);
}

static void
sand_save_notice_init (SandSaveNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_save_notice_set_session (SandSaveNotice *self, SandSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_swapped (get_saver (self), "notify::problem", G_CALLBACK (on_problem_changed),
                            self);
  on_problem_changed (self);
}

static gboolean
close_window (gpointer window)
{
  gtk_window_close (window);

  return G_SOURCE_REMOVE;
}

static void
on_leave_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  SandSaveNotice *self = SAND_SAVE_NOTICE (widget);
  SandWindow *window = sand_window_of (self);
  const gboolean quitting = self->quitting;

  if (g_str_equal (response, "export"))
    on_export (self);
  else if (g_str_equal (response, "keep"))
    on_keep_both (self);
  else if (g_str_equal (response, "leave") && !sand_saver_flush (get_saver (self)))
    sand_session_abandon (self->session);

  if (!g_str_equal (response, "keep") && !g_str_equal (response, "leave"))
    return;

  /* The window must outlive the dialog that is calling us. */
  if (quitting)
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, close_window, g_object_ref (window), g_object_unref);
  else
    sand_window_pop (window);
}

static void
ask_before_leaving (SandSaveNotice *self)
{
  const SandResponse keep = { "keep", _ ("_Keep Both"), ADW_RESPONSE_SUGGESTED };
  const SandResponse export = { "export", _ ("_Export…"), ADW_RESPONSE_SUGGESTED };
  const SandResponse responses[] = {
    { "stay", _ ("_Stay") },
    { "leave", self->quitting ? _ ("_Quit Unsaved") : _ ("_Leave Unsaved"),
      ADW_RESPONSE_DESTRUCTIVE },
    sand_saver_has_conflict (get_saver (self)) ? keep : export,
    { NULL },
  };

  sand_compat_ask (GTK_WIDGET (self), _ ("The Latest Moves Are Not Saved"),
                   gtk_label_get_text (self->cause), NULL, responses, on_leave_answered);
}

gboolean
sand_save_notice_may_leave (SandSaveNotice *self)
{
  self->quitting = self->close_requested;
  self->close_requested = FALSE;

  if (sand_saver_flush (get_saver (self)))
    return TRUE;

  ask_before_leaving (self);

  return FALSE;
}
