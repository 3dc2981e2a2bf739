/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/editor/sand-part-form.h"
#include "view/board/sand-game-art.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/editor/sand-ruleset-parts.h"
#include "model/editor/sand-trial.h"
#include "rules/material/sand-property.h"
#include "rules/opponent/sand-games.h"
#include "view/common/sand-common.h"
#include "view/editor/sand-editors.h"
#include "view/editor/sand-words-row.h"

struct _SandPartForm
{
  GtkBox parent_instance;

  const SandRuleset *standard;
  SandBinder *binder;
  SandNode *fallbacks; /* an attribute for each row: what leaving it out means, or "" */
  SandNode *shown;     /* the rows as they last were */
};

G_DEFINE_FINAL_TYPE (SandPartForm, sand_part_form, GTK_TYPE_BOX)

static void
emit_changed (SandPartForm *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
sand_part_form_finalize (GObject *object)
{
  SandPartForm *self = SAND_PART_FORM (object);

  g_object_unref (self->binder);
  sand_node_free (self->fallbacks);
  sand_node_free (self->shown);

  G_OBJECT_CLASS (sand_part_form_parent_class)->finalize (object);
}

static void
sand_part_form_class_init (SandPartFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_part_form_finalize;

  g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
sand_part_form_init (SandPartForm *self)
{
  self->binder = sand_binder_new_for_document ();
  self->fallbacks = sand_node_new ("fallbacks");
  self->shown = sand_node_new ("shown");
  g_signal_connect_swapped (self->binder, "changed", G_CALLBACK (emit_changed), self);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);
}

static void
begin_group (SandPartForm *self, const char *title, const char *description)
{
  gtk_box_append (GTK_BOX (self), g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title,
                                                "description", description, NULL));
}

/* @attribute must be static. */
static void
add_row (SandPartForm *self,
         const char *attribute,
         const char *title,
         GtkWidget *row,
         const char *fallback)
{
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_widget_get_last_child (GTK_WIDGET (self))),
                             row);
  sand_binder_add (self->binder, attribute, row);
  sand_node_set (self->fallbacks, attribute, fallback != NULL ? fallback : "");
}

static GtkWidget *
new_spin_row (int minimum, int maximum)
{
  return g_object_new (SAND_TYPE_SPIN_ROW, "minimum", minimum, "maximum", maximum, NULL);
}

/* Without @labels the words are numbers, or "all". */
static GtkWidget *
new_choice_row (const char *const *words, const char *const *labels)
{
  SandChoiceRow *row = g_object_new (SAND_TYPE_CHOICE_ROW, NULL);

  for (int i = 0; (labels != NULL ? labels : words)[i] != NULL; i++)
    if (labels != NULL)
      sand_choice_row_add (row, words[i], _ (labels[i]));
    else
      sand_choice_row_add (row, words[i],
                           g_str_equal (words[i], "all") ? C_ ("limit", "All") : words[i]);

  return GTK_WIDGET (row);
}

static GtkWidget *
new_terrain_row (const SandNode *document)
{
  SandChoiceRow *row = g_object_new (SAND_TYPE_CHOICE_ROW, NULL);

  for (guint i = 0; i < document->n_children; i++)
    {
      const SandNode *part = document->children[i];

      if (g_str_equal (part->name, sand_piece_elements[SAND_PIECES_TERRAINS])
          && sand_node_get (part, "id") != NULL && sand_node_get (part, "name") != NULL)
        sand_choice_row_add (row, sand_node_get (part, "id"),
                             sand_text_translate (sand_node_get (part, "name")));
    }

  return GTK_WIDGET (row);
}

/* Each drawing goes by the name of the first standard piece that has it. */
static GtkWidget *
new_art_row (const SandRuleset *standard, SandPieceList list)
{
  SandChoiceRow *row = g_object_new (SAND_TYPE_CHOICE_ROW, NULL);

  for (int place = 0; place < standard->n_pieces[list]; place++)
    {
      const SandPiece *piece = &standard->pieces[list][place];

      if (!sand_choice_row_set_id (row, piece->art))
        sand_choice_row_add (row, piece->art, sand_text_translate (piece->name));
    }

  for (const SandSpareArt *spare = sand_game_art_get (standard->game)->spares;
       spare != NULL && spare->id != NULL; spare++)
    if (spare->list == list)
      sand_choice_row_add (row, spare->id, _ (spare->name));

  return GTK_WIDGET (row);
}

static GtkWidget *
new_property_row (const SandPartForm *self, const SandProperty *property, const SandNode *document)
{
  switch (property->type)
    {
    case SAND_PROPERTY_FLAG:
      return g_object_new (SAND_TYPE_SWITCH_ROW, NULL);
    case SAND_PROPERTY_NUMBER:
      return new_spin_row (property->min, property->max);
    case SAND_PROPERTY_NUMBERS:
      return adw_entry_row_new ();
    case SAND_PROPERTY_WORDS:
      return sand_words_row_new (property->words, property->word_labels);
    case SAND_PROPERTY_TERRAIN:
      return new_terrain_row (document);
    default:
      return new_choice_row (sand_property_get_words (property, self->standard),
                             property->word_labels);
    }
}

static void
add_properties (SandPartForm *self, const SandProperty *properties, const SandNode *document)
{
  if (properties->name != NULL)
    begin_group (self, "", "");

  for (const SandProperty *property = properties; property->name != NULL; property++)
    {
      g_autofree char *fallback = sand_property_format_fallback (property, self->standard);
      GtkWidget *row = new_property_row (self, property, document);

      if (property->hint != NULL)
        g_object_set (row, ADW_IS_ACTION_ROW (row) ? "subtitle" : "tooltip-text",
                      _ (property->hint), NULL);
      add_row (self, property->name, _ (property->label), row, fallback);
    }
}

static void
add_general (SandPartForm *self)
{
  const SandGame *game = self->standard->game;
  SandChoiceRow *deck = g_object_new (SAND_TYPE_CHOICE_ROW, NULL);
  SandChoiceRow *combat_deck = g_object_new (SAND_TYPE_CHOICE_ROW, NULL);

  begin_group (self, "", "");
  add_row (self, "name", _ ("Name of the Ruleset"), adw_entry_row_new (), NULL);

  sand_editors_list_decks (deck, combat_deck, game);
  begin_group (self, _ ("Decks"), _ ("A battle uses these unless its setup names others."));
  add_row (self, "deck", _ ("Command Cards"), GTK_WIDGET (deck), NULL);
  add_row (self, "combat-deck", _ ("Combat Cards"), GTK_WIDGET (combat_deck), NULL);
}

static void
add_die (SandPartForm *self)
{
  begin_group (self, _ ("Sides with Each Face"), "");
  for (const SandFace *face = self->standard->game->faces; face->id != NULL; face++)
    add_row (self, face->id, _ (face->name), new_spin_row (0, SAND_DIE_SIDES), NULL);
}

static void
add_piece (SandPartForm *self, SandPieceList list, const SandNode *document)
{
  static const char *const owned_labels[] = { N_ ("Never"), N_ ("Seldom"), N_ ("Mostly"),
                                              N_ ("Always"), NULL };
  const SandGame *game = self->standard->game;

  begin_group (self, "", "");
  add_row (self, "name", _ ("Name"), adw_entry_row_new (), NULL);
  if (list == SAND_PIECES_KINDS)
    {
      add_row (self, "class", _ ("Class"), new_choice_row (game->class_words, game->class_names),
               NULL);
      add_row (self, "figures", sand_game_gettext (game, N_ ("Figures")),
               new_spin_row (1, SAND_MAX_FIGURES), NULL);
    }

  add_properties (self, game->pieces[list].properties, document);

  begin_group (self, _ ("On the Map"), "");
  add_row (self, "art", _ ("Drawn As"), new_art_row (self->standard, list), NULL);
  if (list == SAND_PIECES_TERRAINS || list == SAND_PIECES_OVERLAYS)
    add_row (self, "owned", _ ("Belongs to a Side"),
             new_choice_row (sand_owned_words, owned_labels), NULL);
  add_row (self, "key", _ ("Key in the Scenario Editor"), adw_entry_row_new (), NULL);
}

SandPartForm *
sand_part_form_new (const SandNode *document, const SandNode *part)
{
  SandPartForm *self = g_object_new (SAND_TYPE_PART_FORM, NULL);
  const SandGame *game = sand_games_guess (document);
  const SandPieceList list = sand_ruleset_part_get_list (game, part);

  self->standard = sand_trial_get_rules (game);

  if (part == document)
    add_general (self);
  else if (list < SAND_N_PIECE_LISTS)
    add_piece (self, list, document);
  else if (g_str_equal (part->name, "die"))
    add_die (self);
  else if (game->numbers != NULL)
    add_properties (self, game->numbers, document);

  return self;
}

void
sand_part_form_load (SandPartForm *self, const SandNode *part)
{
  g_autoptr (SandNode) values = sand_node_copy (self->fallbacks);

  sand_node_set (values, "art", sand_node_get (part, "id"));
  sand_node_set (values, "owned", sand_owned_words[SAND_OWNED_NEVER]);
  for (guint i = 0; i < part->n_attributes; i++)
    sand_node_set (values, part->attributes[i].name, part->attributes[i].value);

  sand_binder_load (self->binder, values);
  sand_binder_store (self->binder, self->shown);
}

void
sand_part_form_store (SandPartForm *self, SandNode *part)
{
  g_autoptr (SandNode) before = sand_node_copy (self->shown);

  sand_binder_store (self->binder, self->shown);

  for (guint i = 0; i < self->fallbacks->n_attributes; i++)
    {
      const SandAttribute *fallback = &self->fallbacks->attributes[i];
      const char *value = sand_node_get (self->shown, fallback->name);

      if (g_strcmp0 (value, sand_node_get (before, fallback->name)) != 0)
        sand_node_set (part, fallback->name,
                       g_strcmp0 (value, fallback->value) != 0 ? value : NULL);
    }
}
