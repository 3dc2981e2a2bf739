/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-opponent-form-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/scenarios/sand-lesson.h"
#include "rules/opponent/sand-opponent.h"
#include "store/sand-collection.h"
#include "store/sand-presets.h"
#include "view/common/sand-common.h"
#include "view/editor/sand-editors.h"
#include "view/opponent/sand-reference.h"
#include "view/window/sand-window.h"

/* The choices of the row "mode". Mirroring is the board with the setting "confirm". */
typedef enum
{
  PLAY_ON_SCREEN,
  PLAY_MIRRORED,
  PLAY_AT_TABLE,
} Play;

enum
{
  PROP_GAME = 1,
};

G_DEFINE_FINAL_TYPE (SandOpponentForm, sand_opponent_form, SAND_TYPE_SETUP_FORM)

static const SandBinderRow rows[] = {
  { "mode", "mode" },
  { "orders", "orders" },
  { "allotment", "own_points", "enemy_points" },
  { "side", "side" },
  { "level", "level" },
  { "turns", "turns" },
  { "dice", "dice" },
  { "cards", "cards" },
  { "combat-cards", "combat_cards" },
  { "ruleset", "ruleset" },
  { "deck", "deck" },
  { "combat-deck", "combat_deck" },
  { "medals", "own_medals", "enemy_medals" },
  { "hq", "own_hq", "enemy_hq" },
  { "artillery", "artillery" },
  { "command", "command" },
  { "combat-hand", "combat_hand" },
  { "starts", "starts" },
  { "pile", "pile" },
};

/* What a scenario would say, and so is asked only at the table. */
static const char *const table_keys[] = {
  "medals", "hq", "artillery", "command", "combat-hand", "starts", "pile",
};

static SandBinder *
get_binder (SandOpponentForm *self)
{
  return sand_setup_form_get_binder (SAND_SETUP_FORM (self));
}

static Play
get_play (SandOpponentForm *self)
{
  return adw_combo_row_get_selected (row (self, "mode"));
}

/* The row for the level has a second player as its last choice. */
static gboolean
has_two_people (SandOpponentForm *self)
{
  return get_play (self) != PLAY_AT_TABLE
         && g_str_equal (sand_choice_row_get_id (row (self, "level")), "player");
}

static SandOrdersBy
get_orders (SandOpponentForm *self)
{
  return get_play (self) == PLAY_AT_TABLE ? SAND_ORDERS_BY_CARDS
                                          : adw_combo_row_get_selected (row (self, "orders"));
}

static gboolean
may_tell_turns (SandOpponentForm *self)
{
  return get_play (self) == PLAY_MIRRORED && get_orders (self) != SAND_ORDERS_BY_POINTS;
}

static gboolean
has_edges (SandOpponentForm *self)
{
  return get_orders (self) == SAND_ORDERS_BY_CARDS && !has_two_people (self);
}

static gboolean
has_secrets (SandOpponentForm *self)
{
  return get_orders (self) == SAND_ORDERS_BY_CARDS
         || (get_orders (self) == SAND_ORDERS_BY_POINTS && self->game->has_headquarters);
}

static gboolean
sets_allotments (SandOpponentForm *self)
{
  gboolean active;

  g_object_get (self->set_allotments, "active", &active, NULL);

  return active && get_orders (self) == SAND_ORDERS_BY_POINTS;
}

static void
sand_opponent_form_store (SandSetupForm *form, SandNode *settings)
{
  SandOpponentForm *self = SAND_OPPONENT_FORM (form);
  const Play play = get_play (self);
  gboolean hidden;

  sand_node_set (settings, "game", self->game->id);
  sand_node_set (settings, "scenario", self->scenario_id);
  sand_binder_store (get_binder (self), settings);
  sand_node_set (settings, "mode", play == PLAY_AT_TABLE ? "table" : "board");
  sand_node_set_flag (settings, "confirm", play == PLAY_MIRRORED);
  if (!may_tell_turns (self))
    sand_node_set (settings, "turns", play == PLAY_MIRRORED ? "told" : NULL);
  if (!sets_allotments (self))
    sand_node_set (settings, "allotment", NULL);

  g_object_get (self->hide_hands, "active", &hidden, NULL);
  sand_node_set (settings, "hands", hidden && has_secrets (self) ? "hidden" : NULL);
  sand_node_set (settings, "enemy", has_two_people (self) ? "player" : NULL);
  if (sand_node_has_word (settings, "level", "player"))
    sand_node_set (settings, "level", NULL);
  if (!has_edges (self))
    sand_node_set_flag (settings, "edges", FALSE);

  if (play == PLAY_AT_TABLE)
    {
      sand_node_set (settings, "edges", NULL);
      sand_node_set (settings, "orders", NULL);
    }
  else
    for (gsize i = 0; i < G_N_ELEMENTS (table_keys); i++)
      sand_node_set (settings, table_keys[i], NULL);
}

SandNode *
sand_opponent_form_read (SandOpponentForm *self)
{
  SandNode *settings = sand_node_new ("settings");

  sand_opponent_form_store (SAND_SETUP_FORM (self), settings);

  return settings;
}

/* A ruleset names its decks. */
static void
choose_decks (SandOpponentForm *self)
{
  g_autoptr (SandNode) settings = sand_node_new ("settings");
  g_autoptr (SandSetup) base = NULL;
  const SandOpponentSetup *setup;

  sand_node_set (settings, "game", self->game->id);
  sand_node_set (settings, "ruleset", sand_choice_row_get_id (row (self, "ruleset")));
  base = sand_setup_new (&sand_opponent_system, settings, sand_collection_get_library (), NULL);
  if (base == NULL)
    return;

  setup = sand_opponent_setup (base);
  sand_node_set (settings, "deck", setup->ruleset->command_deck_id);
  sand_node_set (settings, "combat-deck", setup->ruleset->combat_deck_id);
  sand_node_set_int (settings, "pile", setup->pile_size);
  sand_binder_load (get_binder (self), settings);
}

static gboolean
is_users_choice (SandOpponentForm *self)
{
  return !self->loading && sand_window_of (self) != NULL;
}

static gboolean
is_scenario (const char *id)
{
  return sand_collection_is_shipped ("scenario", id) || sand_collection_is_own ("scenario", id);
}

static SandNode *
find_scenario (const char *id)
{
  const SandLibrary *library = sand_collection_get_library ();

  return id != NULL ? library->find (library, "scenario", id, NULL) : NULL;
}

static void
on_ruleset_chosen (SandOpponentForm *self)
{
  if (is_users_choice (self))
    choose_decks (self);
}

static void
on_changed (SandOpponentForm *self)
{
  if (is_users_choice (self))
    sand_opponent_form_show_field (self, FALSE);
}

static void
show_rows (SandOpponentForm *self)
{
  static const char *const explanations[] = {
    [PLAY_ON_SCREEN] = N_ ("The map, the dice and the cards are all here"),
    [PLAY_MIRRORED] =
      N_ ("You play on your own board and tell what changed, and the A.I. tells you its moves"),
    [PLAY_AT_TABLE] =
      N_ ("No map: the A.I. makes its rolls and sets its priorities, and you choose its moves"),
  };
  const Play play = get_play (self);
  const SandOrdersBy orders = get_orders (self);
  gboolean has_combat_cards;

  if (sand_window_of (self) == NULL || play > PLAY_AT_TABLE)
    return;

  has_combat_cards = play != PLAY_AT_TABLE && self->game->has_headquarters;
  adw_action_row_set_subtitle (row (self, "mode"), _ (explanations[play]));
  adw_action_row_set_subtitle (row (self, "orders"), sand_reference_summarise (orders));
  gtk_widget_set_visible (row (self, "orders"), play != PLAY_AT_TABLE);
  gtk_widget_set_visible (self->set_allotments, orders == SAND_ORDERS_BY_POINTS);
  gtk_widget_set_visible (row (self, "own_points"), sets_allotments (self));
  gtk_widget_set_visible (row (self, "enemy_points"), sets_allotments (self));
  gtk_widget_set_visible (row (self, "cards"), orders != SAND_ORDERS_BY_POINTS);
  gtk_widget_set_visible (row (self, "deck"), orders != SAND_ORDERS_BY_POINTS);
  adw_preferences_row_set_title (row (self, "side"),
                                 has_two_people (self) ? _ ("Near Side") : _ ("Your Side"));
  gtk_widget_set_visible (self->field, play != PLAY_AT_TABLE);
  gtk_widget_set_visible (self->armies, play == PLAY_AT_TABLE);
  gtk_widget_set_visible (self->hide_hands, has_two_people (self) && has_secrets (self));
  gtk_widget_set_visible (row (self, "turns"), may_tell_turns (self));
  gtk_widget_set_visible (row (self, "combat_cards"), has_combat_cards);
  gtk_widget_set_visible (row (self, "combat_deck"), has_combat_cards);
  gtk_widget_set_visible (GTK_WIDGET (self->edges), has_edges (self));
  sand_edges_group_adapt (self->edges, self->game, play == PLAY_AT_TABLE);
}

static void
on_allotments_switched (SandOpponentForm *self)
{
  show_rows (self);
  if (is_users_choice (self))
    g_signal_emit_by_name (get_binder (self), "changed");
}

static void
on_mode_chosen (SandOpponentForm *self)
{
  const Play play = get_play (self);

  if (!is_users_choice (self))
    return;

  show_rows (self);
  sand_opponent_form_show_field (self, TRUE);
  if (play != PLAY_ON_SCREEN)
    gtk_expander_set_expanded (self->more, TRUE);
  sand_choice_row_set_id (row (self, "dice"), "app");
  sand_choice_row_set_id (row (self, "cards"), play == PLAY_ON_SCREEN ? "app" : "table");
  sand_choice_row_set_id (row (self, "combat_cards"), "app");
}

/* The rules' own defaults, for every row that the settings leave out. */
static void
load_defaults (SandOpponentForm *self)
{
  const SandArmy *army = &self->game->new_armies[SAND_OPPONENT_AI];
  g_autoptr (SandNode) settings = sand_node_new ("settings");

  for (const SandSetting *setting = sand_opponent_system.settings; setting->key != NULL; setting++)
    sand_node_set (settings, setting->key, setting->fallback);

  sand_node_set (settings, "ruleset", self->game->id);
  sand_node_set (settings, "cards", "app");
  sand_node_set (settings, "turns", "told");
  sand_node_set_flag (settings, "edges", self->game->has_headquarters);
  sand_node_set_int (settings, "medals", army->medals);
  sand_node_set_int (settings, "hq", army->hq);
  sand_node_set_int (settings, "artillery", army->artillery);
  sand_node_set_int (settings, "command", army->command);
  sand_node_set_int (settings, "combat-hand", army->combat_cards);

  sand_binder_load (get_binder (self), settings);
}

static void
list_choices (SandOpponentForm *self)
{
  sand_choice_row_clear (row (self, "mode"));
  sand_choice_row_add (row (self, "mode"), "board", _ ("On Screen"));
  sand_choice_row_add (row (self, "mode"), "mirror", _ ("Mirroring a Real Table"));
  if (self->game->has_headquarters)
    sand_choice_row_add (row (self, "mode"), "table", _ ("At the Table"));

  sand_editors_list_documents (row (self, "ruleset"), self->game, "ruleset");
  sand_editors_list_decks (row (self, "deck"), row (self, "combat_deck"), self->game);
}

static void
sand_opponent_form_load (SandSetupForm *form, const SandNode *settings)
{
  SandOpponentForm *self = SAND_OPPONENT_FORM (form);
  const char *confirm = sand_node_get (settings, "confirm");
  const char *id = sand_node_get (settings, "scenario");
  g_autoptr (SandNode) scenario = find_scenario (id);
  g_autoptr (SandNode) shown = sand_node_copy (settings);

  self->loading = TRUE;
  self->game = sand_games_guess (scenario != NULL ? scenario : settings);
  g_object_notify (G_OBJECT (self), "game");

  /* On the board, only a game that has never been set up has no scenario. */
  if (id == NULL && !sand_node_has_word (settings, "mode", "table"))
    sand_lesson_choose (self->game, shown);
  id = sand_node_get (shown, "scenario");
  self->scenario_id =
    g_intern_string (id != NULL && is_scenario (id) ? id : self->game->teaching_scenario_id);

  if (sand_node_has_word (settings, "enemy", "player"))
    sand_node_set (shown, "level", "player");

  /* These are played with no edges, which says nothing of those wanted otherwise. */
  if (sand_node_has_word (settings, "enemy", "player")
      || sand_node_has_word (settings, "orders", "draw")
      || sand_node_has_word (settings, "orders", "points"))
    sand_node_set (shown, "edges", NULL);

  if (!sand_node_has_word (settings, "mode", "table") && confirm != NULL
      && sand_text_find_word (sand_flag_words, confirm) % 2 == 0)
    sand_node_set (shown, "mode", "mirror");

  if (scenario != NULL && sand_node_get (settings, "ruleset") == NULL)
    sand_node_set (shown, "ruleset", sand_node_get (scenario, "ruleset"));

  list_choices (self);
  load_defaults (self);
  if (sand_node_get (shown, "ruleset") != NULL)
    sand_choice_row_set_id (row (self, "ruleset"), sand_node_get (shown, "ruleset"));
  choose_decks (self);
  sand_binder_load (get_binder (self), shown);
  g_object_set (self->hide_hands, "active", sand_node_has_word (settings, "hands", "hidden"), NULL);
  g_object_set (self->set_allotments, "active", sand_node_get (settings, "allotment") != NULL,
                NULL);

  show_rows (self);
  sand_opponent_form_show_field (self, TRUE);

  self->loading = FALSE;
}

/* Each game keeps its own choices. Failing to keep them is no reason to stay with it. */
void
sand_opponent_form_change (SandOpponentForm *self, const SandNode *settings)
{
  g_autoptr (SandNode) left = sand_opponent_form_read (self);

  if (sand_games_guess (settings) != self->game)
    sand_presets_save_for_game (&sand_opponent_system, left, NULL);

  sand_opponent_form_load (SAND_SETUP_FORM (self), settings);
  g_signal_emit_by_name (get_binder (self), "changed");
}

static void
change_game (SandOpponentForm *self, const char *id)
{
  g_autoptr (SandNode) settings = NULL;

  if (g_str_equal (id, self->game->id))
    return;

  settings = sand_presets_load_for_game (&sand_opponent_system, id);
  if (settings == NULL)
    settings = sand_node_new ("settings");
  sand_node_set (settings, "game", id);
  sand_node_set (settings, "strict", NULL);
  sand_opponent_form_change (self, settings);
}

static void
sand_opponent_form_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_GAME)
    g_value_set_string (value, SAND_OPPONENT_FORM (object)->game->id);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_opponent_form_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_GAME)
    change_game (SAND_OPPONENT_FORM (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_opponent_form_class_init (SandOpponentFormClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SandSetupFormClass *form_class = SAND_SETUP_FORM_CLASS (klass);

  object_class->get_property = sand_opponent_form_get_property;
  object_class->set_property = sand_opponent_form_set_property;
  form_class->load = sand_opponent_form_load;
  form_class->store = sand_opponent_form_store;

  g_object_class_install_property (
    object_class, PROP_GAME,
    g_param_spec_string ("game", NULL, NULL, NULL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  sand_opponent_form_install_pages (widget_class);
  gtk_widget_class_install_property_action (widget_class, "form.game", "game");

  g_type_ensure (SAND_TYPE_BOARD);
  g_type_ensure (SAND_TYPE_EDGES_GROUP);
  g_type_ensure (SAND_TYPE_SCENARIO_FACTS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/opponent/sand-opponent-form.ui");
  sand_binder_expose_rows (widget_class, rows, G_N_ELEMENTS (rows));
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, field);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, preview);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, scenario);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, facts);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, more);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, more_summary);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, armies);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, hide_hands);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, set_allotments);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, edges);
  gtk_widget_class_bind_template_child (widget_class, SandOpponentForm, games);
  gtk_widget_class_bind_template_callback (widget_class, show_rows);
  gtk_widget_class_bind_template_callback (widget_class, on_allotments_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_ruleset_chosen);
}

static void
sand_opponent_form_init (SandOpponentForm *self)
{
  self->game = sand_games_list ()[0];

  gtk_widget_init_template (GTK_WIDGET (self));
  sand_binder_add_rows (get_binder (self), GTK_WIDGET (self), SAND_TYPE_OPPONENT_FORM, rows,
                        G_N_ELEMENTS (rows));
  sand_edges_group_bind (self->edges, get_binder (self));
  g_signal_connect_object (get_binder (self), "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);

  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    gtk_box_append (self->games, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ((*game)->name),
                                               "action-target", g_variant_new_string ((*game)->id),
                                               "action-name", "form.game", NULL));

  /* Until a scenario gives the sides their names. */
  for (const char *const *edge = sand_edge_words; *edge != NULL; edge++)
    sand_choice_row_add (row (self, "side"), *edge, "");
}
