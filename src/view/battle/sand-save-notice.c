/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battle/sand-save-notice.h"

#include <glib/gi18n.h>

#include "view/common/sand-common.h"
#include "view/sand-window.h"

struct _SandSaveNotice
{
  AdwBin parent_instance;

  GtkLabel *text;

  SandSaver *saver;
  gboolean abandoned;
};

G_DEFINE_FINAL_TYPE (SandSaveNotice, sand_save_notice, ADW_TYPE_BIN)

static void
on_problem_changed (SandSaveNotice *self)
{
  const char *problem = sand_saver_get_problem (self->saver);

  gtk_widget_set_visible (GTK_WIDGET (self), problem != NULL);
  if (problem != NULL)
    sand_label_printf (self->text, _ ("This battle is not being saved. %s"), problem);
}

static void
sand_save_notice_finalize (GObject *object)
{
  g_clear_object (&SAND_SAVE_NOTICE (object)->saver);

  G_OBJECT_CLASS (sand_save_notice_parent_class)->finalize (object);
}

static void
sand_save_notice_class_init (SandSaveNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_save_notice_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battle/sand-save-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSaveNotice, text);
}

static void
sand_save_notice_init (SandSaveNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_save_notice_set_session (SandSaveNotice *self, SandSession *session)
{
  self->saver = g_object_ref (sand_session_get_saver (session));
  g_signal_connect_object (self->saver, "notify::problem", G_CALLBACK (on_problem_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
on_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  if (!g_str_equal (response, "leave"))
    return;

  SAND_SAVE_NOTICE (widget)->abandoned = TRUE;
  sand_window_pop (sand_window_of (widget));
}

gboolean
sand_save_notice_may_leave (SandSaveNotice *self)
{
  const SandResponse responses[] = { { "stay", _ ("_Stay") },
                                     { "leave", _ ("_Leave Unsaved"), ADW_RESPONSE_DESTRUCTIVE },
                                     { NULL } };

  if (self->abandoned || sand_saver_flush (self->saver))
    return TRUE;

  sand_compat_ask (GTK_WIDGET (self), _ ("The Latest Moves Are Not Saved"),
                   sand_saver_get_problem (self->saver), NULL, responses, on_answered);

  return FALSE;
}
