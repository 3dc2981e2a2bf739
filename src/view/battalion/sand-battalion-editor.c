/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-editor.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "store/sand-collection.h"
#include "view/battalion/sand-battalion-editor-row.h"
#include "view/common/sand-common.h"
#include "view/sand-window.h"

enum
{
  N_ROWS = SAND_BATTALION_N_TYPES + SAND_BATTALION_N_FIRES
};

struct _SandBattalionEditor
{
  SandPage parent_instance;

  GtkEditable *name;
  AdwPreferencesGroup *units;
  AdwPreferencesGroup *fire;
  GtkLabel *verdict;
  GtkWidget *delete_button;
  SandBattalionEditorRow *rows[N_ROWS];

  char *id; /* NULL until a copy is saved */
  gboolean unsaved;
};

static guint saved_signal;

G_DEFINE_FINAL_TYPE (SandBattalionEditor, sand_battalion_editor, SAND_TYPE_PAGE)

static SandBattalionDeck
read_rows (const SandBattalionEditor *self)
{
  SandBattalionDeck deck = { 0 };

  for (int i = 0; i < N_ROWS; i++)
    sand_battalion_editor_row_store (self->rows[i], &deck);

  return deck;
}

static void
show_verdict (SandBattalionEditor *self)
{
  const SandBattalionDeck deck = read_rows (self);
  g_autoptr (GError) error = NULL;
  const gboolean sound = sand_battalion_deck_check (&deck, &error);
  g_autofree char *contents = sand_battalion_deck_describe (&deck);

  gtk_label_set_text (self->verdict, sound ? contents : error->message);
  sand_widget_set_class (GTK_WIDGET (self->verdict), "error", !sound);
}

static void
on_changed (SandBattalionEditor *self)
{
  self->unsaved = TRUE;
  if (self->rows[N_ROWS - 1] != NULL)
    show_verdict (self);
}

static void
leave_unasked (SandBattalionEditor *self)
{
  self->unsaved = FALSE;
  sand_window_pop (sand_window_of (self));
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandBattalionEditor *self = SAND_BATTALION_EDITOR (widget);
  g_autofree char *name = sand_text_clean_line (gtk_editable_get_text (self->name), SAND_NAME_MAX);
  SandBattalionDeck deck = read_rows (self);
  g_autoptr (SandNode) document = NULL;
  g_autoptr (GError) error = NULL;

  deck.name = *name != '\0' ? name : _ ("My Deck");
  document = sand_battalion_deck_to_node (&deck);
  if (self->id == NULL)
    self->id = sand_collection_new_id ("deck", deck.name);

  if (!sand_battalion_deck_check (&deck, &error)
      || !sand_collection_save (document, self->id, &error))
    {
      sand_dialog_show_error (widget, _ ("This Deck Cannot Be Saved"), error);
      return;
    }

  g_signal_emit (self, saved_signal, 0, self->id);
  leave_unasked (self);
}

static void
on_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  SandBattalionEditor *self = SAND_BATTALION_EDITOR (widget);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (response, "delete") && !sand_collection_delete ("deck", self->id, &error))
    sand_dialog_show_error (widget, _ ("This Deck Cannot Be Deleted"), error);
  else if (!g_str_equal (response, "cancel"))
    leave_unasked (self);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  sand_compat_ask (widget, _ ("Delete This Deck?"),
                   _ ("Games that were dealt from it keep their own copy."), NULL, responses,
                   on_answered);
}

static gboolean
sand_battalion_editor_leave (SandPage *page)
{
  const gboolean unsaved = SAND_BATTALION_EDITOR (page)->unsaved;
  const SandResponse responses[] = {
    { "cancel", _ ("_Keep Editing") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  if (unsaved)
    sand_compat_ask (GTK_WIDGET (page), _ ("Discard Your Changes?"), NULL, NULL, responses,
                     on_answered);

  return !unsaved;
}

static void
sand_battalion_editor_finalize (GObject *object)
{
  g_free (SAND_BATTALION_EDITOR (object)->id);

  G_OBJECT_CLASS (sand_battalion_editor_parent_class)->finalize (object);
}

static void
sand_battalion_editor_class_init (SandBattalionEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_battalion_editor_finalize;
  SAND_PAGE_CLASS (klass)->leave = sand_battalion_editor_leave;

  saved_signal = g_signal_new ("saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "editor.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "editor.delete", NULL, on_delete);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "editor.save",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battalion/sand-battalion-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditor, name);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditor, units);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditor, fire);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditor, verdict);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditor, delete_button);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sand_battalion_editor_init (SandBattalionEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_rows (SandBattalionEditor *self, const SandBattalionDeck *deck)
{
  for (int i = 0; i < N_ROWS; i++)
    {
      const gboolean unit = i < SAND_BATTALION_N_TYPES;
      const int card = unit ? sand_battalion_unit_card (i % SAND_BATTALION_N_COMPANIES, i)
                            : sand_battalion_fire_card (i - SAND_BATTALION_N_TYPES);

      self->rows[i] = sand_battalion_editor_row_new (deck, card);
      adw_preferences_group_add (unit ? self->units : self->fire, GTK_WIDGET (self->rows[i]));
      g_signal_connect_swapped (self->rows[i], "changed", G_CALLBACK (on_changed), self);
    }
}

SandPage *
sand_battalion_editor_new (const char *id, gboolean copy, GError **error)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_autoptr (SandNode) document = library->find (library, "deck", id, error);
  g_autoptr (SandReader) reader = NULL;
  g_autofree char *name = NULL;
  SandBattalionDeck deck = { 0 };
  SandBattalionEditor *self;

  if (document == NULL || !sand_system_check_document (&sand_battalion_system, document, error))
    return NULL;

  reader = sand_reader_new (document);
  sand_battalion_deck_read (&deck, document, reader);
  name = copy ? g_strdup_printf (_ ("Copy of %s"), sand_text_translate (deck.name))
              : g_strdup (deck.name);

  self = g_object_new (SAND_TYPE_BATTALION_EDITOR, NULL);
  self->id = copy ? NULL : g_strdup (id);
  gtk_editable_set_text (self->name, name);
  gtk_widget_set_visible (self->delete_button, !copy);
  add_rows (self, &deck);
  show_verdict (self);
  self->unsaved = FALSE;

  return SAND_PAGE (self);
}
