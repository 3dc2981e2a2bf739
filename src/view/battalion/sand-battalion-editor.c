/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-editor.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/battalion/sand-battalion-editor-row.h"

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
sand_battalion_editor_load (SandDraftPage *page)
{
  SandBattalionEditor *self = SAND_BATTALION_EDITOR (page);
  const SandNode *document = sand_draft_page_get_document (page);
  g_autoptr (SandReader) reader = sand_reader_new (document);
  SandBattalionDeck deck = { 0 };

  sand_battalion_deck_read (&deck, document, reader);

  self->loading = TRUE;
  gtk_editable_set_text (self->name, deck.name);
  for (int i = 0; i < N_ROWS; i++)
    sand_battalion_editor_row_load (self->rows[i], &deck);
  self->loading = FALSE;
}

static void
sand_battalion_editor_store (SandDraftPage *page)
{
  SandBattalionEditor *self = SAND_BATTALION_EDITOR (page);
  g_autofree char *name = sand_text_to_line (gtk_editable_get_text (self->name));
  g_autofree char *contents = NULL;
  SandBattalionDeck deck = { .name = *name != '\0' ? name : _ ("My Deck") };

  for (int i = 0; i < N_ROWS; i++)
    sand_battalion_editor_row_store (self->rows[i], &deck);

  contents = sand_battalion_deck_describe (&deck);
  sand_draft_page_set_subtitle (page, contents);
  sand_draft_replace (sand_draft_page_get_draft (page), sand_battalion_deck_to_node (&deck));
}

static void
on_changed (SandBattalionEditor *self)
{
  if (!self->loading)
    sand_battalion_editor_store (SAND_DRAFT_PAGE (self));
}

static void
sand_battalion_editor_class_init (SandBattalionEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SandDraftPageClass *page_class = SAND_DRAFT_PAGE_CLASS (klass);

  page_class->kind = &deck_kind;
  page_class->load = sand_battalion_editor_load;
  page_class->store = sand_battalion_editor_store;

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
