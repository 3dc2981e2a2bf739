/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/solo/sand-solo-deck-page.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/solo/sand-solo-draft.h"
#include "view/common/sand-common.h"
#include "view/sand-window.h"
#include "view/solo/sand-solo-card-face.h"

struct _SandSoloDeckPage
{
  SandPage parent_instance;

  AdwWindowTitle *title;
  GtkWidget *editor;
  SandChoiceRow *source;
  GtkWidget *deck_name;
  GtkListBox *list;
  SandCard *preview;

  SandSoloDeckKind kind;
  SandSoloDraft *draft;
  SandBinder *deck_binder;
  SandBinder *card_binder;
  guint place; /* of the card being edited */
  gboolean abandoned;
};

static guint saved_signal;

G_DEFINE_FINAL_TYPE (SandSoloDeckPage, sand_solo_deck_page, SAND_TYPE_PAGE)

static const SandBinderRow card_rows[] = {
  { "name", "name" },
  { "reminder", "reminder" },
  { "count", "count" },
  { "emblem", "emblem" },
  { "left", "left" },
  { "centre", "centre" },
  { "right", "right" },
  { "anywhere", "anywhere" },
  { "cost", "cost" },
  { "reaction", "reaction" },
  { "reshuffles", "reshuffles" },
  { "scouts", "scouts" },
};

/* What an attribute means when it is left out. */
static const char *const card_defaults[][2] = {
  { "name", "" },       { "reminder", "" },     { "emblem", "sections" }, { "left", "0" },
  { "centre", "0" },    { "right", "0" },       { "anywhere", "0" },      { "cost", "0" },
  { "reaction", "no" }, { "reshuffles", "no" }, { "scouts", "no" },
};

static SandNode *
get_document (const SandSoloDeckPage *self)
{
  return sand_solo_draft_get_document (self->draft);
}

static void
show_row (const SandSoloDeckPage *self, guint place)
{
  const SandSoloCard card = sand_solo_draft_get_card (self->draft, place);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) place);

  sand_label_printf (GTK_LABEL (gtk_list_box_row_get_child (row)), "%d × %s", card.count,
                     sand_text_translate (card.name));
}

static void
show_card (SandSoloDeckPage *self)
{
  const SandSoloCard card = sand_solo_draft_get_card (self->draft, self->place);
  const int size = sand_solo_draft_count_cards (self->draft);
  g_autofree char *subtitle = g_strdup_printf (ngettext ("%d card", "%d cards", size), size);

  sand_solo_card_face_show (self->preview, &card, 0, NULL);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "deck.remove-card",
                                 get_document (self)->n_children > 1);

  /* Choosing another deck now would throw the changes away. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->source), !sand_solo_draft_is_modified (self->draft));
}

static void
on_row_selected (SandSoloDeckPage *self, GtkListBoxRow *row)
{
  g_autoptr (SandNode) card = NULL;

  if (row == NULL)
    return;

  self->place = gtk_list_box_row_get_index (row);
  card = sand_node_copy (get_document (self)->children[self->place]);
  for (gsize i = 0; i < G_N_ELEMENTS (card_defaults); i++)
    if (sand_node_get (card, card_defaults[i][0]) == NULL)
      sand_node_set (card, card_defaults[i][0], card_defaults[i][1]);

  sand_binder_load (self->card_binder, card);
  show_card (self);
}

static void
fill_list (SandSoloDeckPage *self, guint chosen)
{
  const guint count = get_document (self)->n_children;
  GtkListBoxRow *row;

  gtk_list_box_select_row (self->list, NULL);
  while ((row = gtk_list_box_get_row_at_index (self->list, (int) count)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint place = 0; place < count; place++)
    {
      if (gtk_list_box_get_row_at_index (self->list, (int) place) == NULL)
        gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                       PANGO_ELLIPSIZE_END, NULL));
      show_row (self, place);
    }

  gtk_list_box_select_row (
    self->list, gtk_list_box_get_row_at_index (self->list, (int) MIN (chosen, count - 1)));
}

static void
on_card_edited (SandSoloDeckPage *self)
{
  SandNode *card = get_document (self)->children[self->place];

  sand_binder_store (self->card_binder, card);
  for (gsize i = 0; i < G_N_ELEMENTS (card_defaults); i++)
    if (sand_node_has_word (card, card_defaults[i][0], card_defaults[i][1]))
      sand_node_set (card, card_defaults[i][0], NULL);

  sand_solo_draft_touch (self->draft);
  show_row (self, self->place);
}

static void
on_deck_edited (SandSoloDeckPage *self)
{
  sand_binder_store (self->deck_binder, get_document (self));
  sand_solo_draft_touch (self->draft);
}

static void
on_source_chosen (SandSoloDeckPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSoloDraft) draft = NULL;

  if (sand_window_of (self) == NULL)
    return;

  draft = sand_solo_draft_open (sand_choice_row_get_id (self->source), &error);
  gtk_widget_set_sensitive (self->editor, draft != NULL);
  gtk_widget_set_sensitive (self->deck_name, draft != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->list), draft != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "deck.save", draft != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "deck.add-card", draft != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "deck.remove-card", draft != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "deck.delete",
                                 draft != NULL && sand_solo_draft_get_id (draft) != NULL);

  if (draft == NULL)
    {
      sand_dialog_show_error (GTK_WIDGET (self), _ ("This Deck Cannot Be Read"), error);
      return;
    }

  g_set_object (&self->draft, draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (show_card), self, G_CONNECT_SWAPPED);
  sand_binder_load (self->deck_binder, get_document (self));
  fill_list (self, 0);
}

static void
on_add_card (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandSoloDeckPage *self = SAND_SOLO_DECK_PAGE (widget);

  sand_solo_draft_add_card (self->draft, self->place);
  fill_list (self, self->place + 1);
  gtk_widget_grab_focus (
    GTK_WIDGET (gtk_widget_get_template_child (widget, SAND_TYPE_SOLO_DECK_PAGE, "name")));
}

static void
on_remove_card (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandSoloDeckPage *self = SAND_SOLO_DECK_PAGE (widget);
  const guint place = self->place;

  self->place = 0;
  sand_solo_draft_remove_card (self->draft, place);
  fill_list (self, place);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandSoloDeckPage *self = SAND_SOLO_DECK_PAGE (widget);
  g_autoptr (GError) error = NULL;

  /* Takes in a count that is still being typed. */
  on_card_edited (self);

  if (!sand_solo_draft_save (self->draft, &error))
    {
      sand_dialog_show_error (widget, _ ("The Deck Was Not Saved"), error);
      return;
    }

  g_signal_emit (self, saved_signal, 0, self->kind, sand_solo_draft_get_id (self->draft));
  sand_window_pop (sand_window_of (self));
}

static void
on_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  SandSoloDeckPage *self = SAND_SOLO_DECK_PAGE (widget);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (response, "save"))
    on_save (widget, NULL, NULL);
  else if (g_str_equal (response, "delete") && !sand_solo_draft_delete (self->draft, &error))
    sand_dialog_show_error (widget, _ ("Could Not Delete"), error);
  else if (!g_str_equal (response, "cancel"))
    {
      self->abandoned = TRUE;
      sand_window_pop (sand_window_of (self));
    }
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SandResponse responses[] = { { "cancel", _ ("_Cancel") },
                                     { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
                                     { NULL } };

  sand_compat_ask (widget, _ ("Delete This Deck?"),
                   _ ("Battles that were started with it keep their own copy."), NULL, responses,
                   on_answered);
}

static gboolean
sand_solo_deck_page_leave (SandPage *page)
{
  const SandSoloDeckPage *self = SAND_SOLO_DECK_PAGE (page);

  if (self->abandoned || self->draft == NULL || !sand_solo_draft_is_modified (self->draft))
    return TRUE;

  sand_dialog_ask_to_save (GTK_WIDGET (page), on_answered);

  return FALSE;
}

static void
sand_solo_deck_page_shown (SandPage *page)
{
  on_source_chosen (SAND_SOLO_DECK_PAGE (page));
  gtk_widget_grab_focus (SAND_SOLO_DECK_PAGE (page)->deck_name);
}

static void
sand_solo_deck_page_dispose (GObject *object)
{
  SandSoloDeckPage *self = SAND_SOLO_DECK_PAGE (object);

  g_clear_object (&self->card_binder);
  g_clear_object (&self->deck_binder);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (sand_solo_deck_page_parent_class)->dispose (object);
}

static void
sand_solo_deck_page_class_init (SandSoloDeckPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_solo_deck_page_dispose;
  SAND_PAGE_CLASS (klass)->shown = sand_solo_deck_page_shown;
  SAND_PAGE_CLASS (klass)->leave = sand_solo_deck_page_leave;

  saved_signal = g_signal_new ("saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "deck.add-card", NULL, on_add_card);
  gtk_widget_class_install_action (widget_class, "deck.remove-card", NULL, on_remove_card);
  gtk_widget_class_install_action (widget_class, "deck.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "deck.delete", NULL, on_delete);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "deck.save",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/solo/sand-solo-deck-page.ui");
  sand_binder_expose_rows (widget_class, card_rows, G_N_ELEMENTS (card_rows));
  gtk_widget_class_bind_template_child (widget_class, SandSoloDeckPage, title);
  gtk_widget_class_bind_template_child (widget_class, SandSoloDeckPage, editor);
  gtk_widget_class_bind_template_child (widget_class, SandSoloDeckPage, source);
  gtk_widget_class_bind_template_child (widget_class, SandSoloDeckPage, deck_name);
  gtk_widget_class_bind_template_child (widget_class, SandSoloDeckPage, list);
  gtk_widget_class_bind_template_child (widget_class, SandSoloDeckPage, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_source_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
fill_orders (SandSoloDeckPage *self, const char *id)
{
  SandChoiceRow *row = SAND_CHOICE_ROW (
    gtk_widget_get_template_child (GTK_WIDGET (self), SAND_TYPE_SOLO_DECK_PAGE, id));

  sand_choice_row_add (row, "0", C_ ("units ordered", "None"));
  sand_choice_row_add (row, "all", C_ ("units ordered", "All"));
  sand_choice_row_add (row, "command", _ ("Up to Command"));

  for (int units = 1; units <= SAND_SOLO_MAX_UNITS; units++)
    {
      g_autofree char *number = g_strdup_printf ("%d", units);

      sand_choice_row_add (row, number, number);
    }
}

static void
sand_solo_deck_page_init (SandSoloDeckPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  fill_orders (self, "anywhere");
  for (int section = 0; section < SAND_SOLO_N_SECTIONS; section++)
    fill_orders (self, sand_solo_section_words[section]);

  self->deck_binder = sand_binder_new ();
  self->card_binder = sand_binder_new ();
  sand_binder_add (self->deck_binder, "name", self->deck_name);
  sand_binder_add_rows (self->card_binder, GTK_WIDGET (self), SAND_TYPE_SOLO_DECK_PAGE, card_rows,
                        G_N_ELEMENTS (card_rows));
  g_signal_connect_swapped (self->deck_binder, "changed", G_CALLBACK (on_deck_edited), self);
  g_signal_connect_swapped (self->card_binder, "changed", G_CALLBACK (on_card_edited), self);
}

SandPage *
sand_solo_deck_page_new (SandSoloDeckKind kind, const char *id)
{
  SandSoloDeckPage *self = g_object_new (SAND_TYPE_SOLO_DECK_PAGE, NULL);

  self->kind = kind;
  adw_window_title_set_title (self->title, kind == SAND_SOLO_DECK_COMMAND ? _ ("Command Deck")
                                                                          : _ ("Combat Deck"));
  sand_choice_row_add_documents (self->source, "deck", sand_solo_system.id, "kind",
                                 sand_solo_deck_words[kind]);
  sand_choice_row_set_id (self->source, id);

  return SAND_PAGE (self);
}
