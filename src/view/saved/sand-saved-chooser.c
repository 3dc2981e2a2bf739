/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/saved/sand-saved-chooser.h"

#include <glib/gi18n.h>

#include "view/common/sand-compat.h"
#include "view/common/sand-widgets.h"

#define CHOICE_KEY "sand-choice"

typedef struct
{
  GPtrArray *items;
  SandSavedFunc done;
} Choice;

static void
choice_free (gpointer data)
{
  Choice *choice = data;

  g_ptr_array_unref (choice->items);
  g_free (choice);
}

static void
on_response (GtkWidget *widget, const char *response, GtkWidget *drop_down)
{
  const Choice *choice = g_object_get_data (G_OBJECT (drop_down), CHOICE_KEY);

  if (g_str_equal (response, "move"))
    choice->done (widget,
                  choice->items->pdata[gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down))]);
}

static void
add_label (GtkStringList *labels, SandSaved *item)
{
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;

  g_object_get (item, "title", &title, "detail", &detail, NULL);
  /* Translators: the name of a battle or a campaign, then how it stands */
  gtk_string_list_take (labels, g_strdup_printf (_ ("%s (%s)"), title, detail));
}

gboolean
sand_saved_chooser_ask (GtkWidget *widget,
                        const char *heading,
                        GListModel *items,
                        SandSavedFunc done)
{
  const SandResponse responses[] = { { "cancel", _ ("_Cancel") },
                                     { "move", _ ("_Move"), ADW_RESPONSE_SUGGESTED },
                                     { NULL } };
  g_autoptr (GPtrArray) readable = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GtkWidget *drop_down;

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (SandSaved) item = g_list_model_get_item (items, i);

      if (sand_saved_get_problem (item) == NULL)
        {
          add_label (labels, item);
          g_ptr_array_add (readable, g_steal_pointer (&item));
        }
    }

  if (readable->len == 0)
    return FALSE;

  drop_down =
    gtk_drop_down_new (G_LIST_MODEL (g_steal_pointer (&labels)),
                       gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));
  gtk_drop_down_set_enable_search (GTK_DROP_DOWN (drop_down), TRUE);
  sand_widget_set_name (drop_down, "%s", heading);
  g_object_set_data_full (
    G_OBJECT (drop_down), CHOICE_KEY,
    g_memdup2 (&(Choice){ g_steal_pointer (&readable), done }, sizeof (Choice)), choice_free);
  sand_compat_ask (widget, heading, NULL, drop_down, responses, on_response);

  return TRUE;
}
