/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-editor.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/editor/sand-deck-list.h"
#include "view/battalion/sand-battalion-editor-row.h"
#include "view/common/sand-common.h"

enum
{
  N_ROWS = SAND_BATTALION_N_TYPES + SAND_BATTALION_N_FIRES
};

struct _SandBattalionEditor
{
  SandDraftPage parent_instance;

  GtkEditable *name;
  AdwPreferencesGroup *units;
  AdwPreferencesGroup *fire;
  SandBattalionEditorRow *rows[N_ROWS];

  gboolean loading;
};

G_DEFINE_FINAL_TYPE (SandBattalionEditor, sand_battalion_editor, SAND_TYPE_DRAFT_PAGE)

static const SandDraftKind deck_kind = { &sand_battalion_system, "deck" };

static void
load_rows (SandBattalionEditor *self, const SandBattalionDeck *deck)
{
  self->loading = TRUE;
  for (int i = 0; i < N_ROWS; i++)
    sand_battalion_editor_row_load (self->rows[i], deck);
  self->loading = FALSE;
}

static void
store_rows (SandBattalionEditor *self, SandBattalionDeck *deck)
{
  for (int i = 0; i < N_ROWS; i++)
    sand_battalion_editor_row_store (self->rows[i], deck);
}

static void
show_contents (SandDraftPage *page, const SandBattalionDeck *deck)
{
  g_autofree char *contents = sand_battalion_deck_describe (deck);

  sand_draft_page_set_subtitle (page, contents);
}

static void
sand_battalion_editor_load (SandDraftPage *page)
{
  SandBattalionEditor *self = SAND_BATTALION_EDITOR (page);
  const char *name = sand_node_get (sand_draft_page_get_document (page), "name");
  g_autoptr (SandNode) document = sand_node_copy (sand_draft_page_get_document (page));
  g_autoptr (SandReader) reader = sand_reader_new (document);
  SandBattalionDeck deck = { 0 };

  /* The reader would stop at a name that is too long, before the cards. */
  sand_node_set (document, "name", document->name);
  sand_battalion_deck_read (&deck, document, reader);
  load_rows (self, &deck);
  show_contents (page, &deck);

  self->loading = TRUE;
  gtk_editable_set_text (self->name, name != NULL ? name : "");
  self->loading = FALSE;
}

static void
sand_battalion_editor_store (SandDraftPage *page)
{
  SandBattalionEditor *self = SAND_BATTALION_EDITOR (page);
  g_autofree char *name = sand_text_to_line (gtk_editable_get_text (self->name));
  SandBattalionDeck deck = { .name = *name != '\0' ? name : _ ("My Deck") };

  store_rows (self, &deck);
  show_contents (page, &deck);
  sand_draft_replace (sand_draft_page_get_draft (page), sand_battalion_deck_to_node (&deck));
}

static void
on_changed (SandBattalionEditor *self)
{
  if (!self->loading)
    sand_battalion_editor_store (SAND_DRAFT_PAGE (self));
}

static void
on_pasted (GtkWidget *page, const char *text)
{
  SandBattalionEditor *self = SAND_BATTALION_EDITOR (page);
  SandBattalionDeck deck = { 0 };
  g_autoptr (GError) error = NULL;

  store_rows (self, &deck);
  if (!sand_battalion_deck_take_list (&deck, text, &error))
    {
      sand_dialog_show_error (page, _ ("Could Not Paste"), error);
      return;
    }

  load_rows (self, &deck);
  on_changed (self);
}

static void
on_paste (GtkWidget *page, const char *action, GVariant *parameter)
{
  sand_widget_paste_list (page, on_pasted);
}

static void
sand_battalion_editor_class_init (SandBattalionEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SandDraftPageClass *page_class = SAND_DRAFT_PAGE_CLASS (klass);

  page_class->kind = &deck_kind;
  page_class->load = sand_battalion_editor_load;
  page_class->store = sand_battalion_editor_store;

  gtk_widget_class_install_action (widget_class, "deck.paste", NULL, on_paste);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battalion/sand-battalion-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditor, name);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditor, units);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditor, fire);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sand_battalion_editor_init (SandBattalionEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_editable_accept_lists (self->name, GTK_WIDGET (self), on_pasted);
  sand_editable_mark_long_name (self->name);

  for (int i = 0; i < N_ROWS; i++)
    {
      const gboolean unit = i < SAND_BATTALION_N_TYPES;
      const int card = unit ? sand_battalion_unit_card (i % SAND_BATTALION_N_COMPANIES, i)
                            : sand_battalion_fire_card (i - SAND_BATTALION_N_TYPES);

      self->rows[i] = sand_battalion_editor_row_new (card);
      adw_preferences_group_add (unit ? self->units : self->fire, GTK_WIDGET (self->rows[i]));
      g_signal_connect_swapped (self->rows[i], "changed", G_CALLBACK (on_changed), self);
    }
}

SandPage *
sand_battalion_editor_new (const char *id, gboolean copy, GError **error)
{
  g_autoptr (SandDraft) draft =
    copy ? sand_draft_open_copy (&deck_kind, id, error) : sand_draft_open (&deck_kind, id, error);
  SandDraftPage *page;

  if (draft == NULL)
    return NULL;

  page = g_object_new (SAND_TYPE_BATTALION_EDITOR, NULL);
  sand_draft_page_set_draft (page, draft);

  return SAND_PAGE (page);
}

SandPage *
sand_battalion_editor_new_for_draft (const SandNode *contents)
{
  return g_object_new (SAND_TYPE_BATTALION_EDITOR, NULL);
}
