/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-narrator.h"

#include <glib/gi18n.h>

#include "model/sand-log-list.h"
#include "view/common/sand-compat.h"
#include "view/common/sand-widgets.h"

struct _SandNarrator
{
  GtkWidget parent_instance;

  guint n_told; /* events */
};

G_DEFINE_FINAL_TYPE (SandNarrator, sand_narrator, GTK_TYPE_WIDGET)

static char *
join_lines_since (GListModel *log, guint first_event)
{
  GString *text = g_string_new (NULL);

  for (guint i = g_list_model_get_n_items (log); i > 0; i--)
    {
      g_autoptr (SandLogEntry) entry = g_list_model_get_item (log, i - 1);
      const SandLogLine *line = sand_log_entry_get_line (entry);

      if (line->event < first_event)
        break;

      if (text->len > 0)
        g_string_prepend_c (text, ' ');
      g_string_prepend (text, line->text);
    }

  return g_string_free (text, FALSE);
}

static void
on_session_changed (SandNarrator *self, SandSession *session)
{
  const guint n_events = sand_session_get_position (session);
  g_autofree char *news = n_events < self->n_told
                            ? g_strdup (_ ("Taken back."))
                            : join_lines_since (sand_session_get_log (session), self->n_told);

  self->n_told = n_events;
  if (*news == '\0')
    return;

  sand_widget_set_name (GTK_WIDGET (self), "%s", news);
  sand_compat_announce (GTK_WIDGET (self), news);
}

static void
sand_narrator_class_init (SandNarratorClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
sand_narrator_init (SandNarrator *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  sand_widget_set_name (GTK_WIDGET (self), "%s", _ ("Turn Log"));
}

GtkWidget *
sand_narrator_new (SandSession *session)
{
  SandNarrator *self = g_object_new (SAND_TYPE_NARRATOR, NULL);

  self->n_told = sand_session_get_position (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
