/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-dialogs.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/common/sand-widgets.h"

#define QUESTION_KEY "sand-name-question"

void
sand_dialog_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  sand_compat_ask (widget, heading, error->message, NULL,
                   (const SandResponse[]){ { "close", _ ("_Close") }, { NULL } }, NULL);
}

typedef struct
{
  char *heading;
  char *accept;
  SandNameFunc done;
} NameQuestion;

static void
free_name_question (gpointer data)
{
  NameQuestion *question = data;

  g_free (question->heading);
  g_free (question->accept);
  g_free (question);
}

/* A name that is too long comes back whole, to be shortened. */
static void
on_name_given (GtkWidget *widget, const char *response, GtkWidget *entry)
{
  const NameQuestion *question = g_object_get_data (G_OBJECT (entry), QUESTION_KEY);
  g_autofree char *name = sand_text_to_line (gtk_editable_get_text (GTK_EDITABLE (entry)));

  if (!g_str_equal (response, "accept"))
    return;

  if (sand_text_check_name (name, NULL))
    question->done (widget, name);
  else
    sand_dialog_ask_name (widget, question->heading, name, question->accept, question->done);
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
  const char *text = name != NULL ? name : "";
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);
  NameQuestion *question = g_new (NameQuestion, 1);
  g_autoptr (GError) error = NULL;

  *question = (NameQuestion){ g_strdup (heading), g_strdup (accept), done };
  g_object_set_data_full (G_OBJECT (entry), QUESTION_KEY, question, free_name_question);
  sand_widget_set_name (entry, "%s", _ ("Name"));
  sand_editable_mark_long_name (GTK_EDITABLE (entry));
  sand_compat_ask (widget, heading, sand_text_check_name (text, &error) ? NULL : error->message,
                   entry, responses, on_name_given);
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
