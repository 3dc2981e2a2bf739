/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-dialogs.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/common/sand-widgets.h"

#define CALLBACK_KEY "sand-name-func"

void
sand_dialog_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  sand_compat_ask (widget, heading, error->message, NULL,
                   (const SandResponse[]){ { "close", _ ("_Close") }, { NULL } }, NULL);
}

static void
on_name_given (GtkWidget *widget, const char *response, GtkWidget *entry)
{
  const SandNameFunc *done = g_object_get_data (G_OBJECT (entry), CALLBACK_KEY);
  g_autofree char *name =
    sand_text_clean_line (gtk_editable_get_text (GTK_EDITABLE (entry)), SAND_NAME_MAX);

  if (g_str_equal (response, "accept"))
    (*done) (widget, name);
}

void
sand_dialog_ask_name (GtkWidget *widget,
                      const char *heading,
                      const char *name,
                      const char *accept,
                      SandNameFunc done)
{
  const SandResponse responses[] = { { "cancel", _ ("_Cancel") },
                                     { "accept", accept, ADW_RESPONSE_SUGGESTED },
                                     { NULL } };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name != NULL ? name : "", "max-length",
                                   SAND_NAME_MAX, "activates-default", TRUE, NULL);

  sand_widget_set_name (entry, "%s", _ ("Name"));
  g_object_set_data_full (G_OBJECT (entry), CALLBACK_KEY, g_memdup2 (&done, sizeof done), g_free);
  sand_compat_ask (widget, heading, NULL, entry, responses, on_name_given);
}

void
sand_dialog_ask_to_save (GtkWidget *widget, SandResponseFunc done)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  sand_compat_ask (widget, _ ("Save Changes?"), _ ("Changes that are not saved will be lost."),
                   NULL, responses, done);
}
