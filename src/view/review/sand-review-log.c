/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/review/sand-review-log.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/common/sand-menus.h"
#include "view/common/sand-widgets.h"

struct _SandReviewLog
{
  GtkBox parent_instance;

  GtkEditable *search;
  GMenu *sides_menu;
  GtkWidget *status;
  GtkLabel *count;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkLabel *empty;

  SandReview *review;
  SandReviewFilter *filter;
  GActionGroup *actions;
  GPtrArray *headed; /* the GtkListItems that now show a heading, and so may show a note */
  gboolean following;
  guint scroll_source;
};

/* The targets of the menu's items. */
static const char *const topic_words[] = {
  [SAND_TOPIC_OTHER] = "other",
  [SAND_TOPIC_TURN] = "turn",
  [SAND_TOPIC_DICE] = "dice",
  [SAND_TOPIC_CARD] = "card",
  [SAND_TOPIC_ORDER] = "order",
  [SAND_TOPIC_COMBAT] = "combat",
  [SAND_TOPIC_SCORE] = "score",
  [SAND_TOPIC_CORRECTION] = "correction",
  NULL,
};

static guint done_signal;

G_DEFINE_FINAL_TYPE (SandReviewLog, sand_review_log, GTK_TYPE_BOX)

static void
setup_row (SandReviewLog *self, GtkListItem *item)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/sandtable/ui/review/sand-review-row.ui");

  gtk_list_item_set_child (item, GTK_WIDGET (gtk_builder_get_object (builder, "row")));
}

static void
fill_row (SandReviewLog *self, GtkListItem *item, gboolean headed)
{
  const SandSetup *setup = sand_session_get_setup (sand_review_get_session (self->review));
  const SandLogLine *line = sand_log_entry_get_line (gtk_list_item_get_item (item));
  g_autofree char *turn = headed ? sand_log_describe_turn (setup, line->turn, line->active) : NULL;
  GtkWidget *heading = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *note = gtk_widget_get_next_sibling (heading);
  GtkWidget *text = gtk_widget_get_next_sibling (note);

  sand_label_show (GTK_LABEL (heading), turn);
  sand_widget_set_side (heading, line->active);
  sand_label_show (GTK_LABEL (note), headed ? sand_review_get_note (self->review, line) : NULL);

  gtk_label_set_text (GTK_LABEL (text), line->text);
  sand_widget_set_side (text, line->side);
  sand_widget_set_class (text, "score", line->topic == SAND_TOPIC_SCORE);
}

static void
bind_row (SandReviewLog *self, GtkListItem *item)
{
  const gboolean headed =
    sand_review_filter_begins_turn (self->filter, gtk_list_item_get_position (item));

  if (headed)
    g_ptr_array_add (self->headed, item);
  fill_row (self, item, headed);
}

static void
unbind_row (SandReviewLog *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->headed, item);
}

static void
on_noted (SandReviewLog *self)
{
  for (guint i = 0; i < self->headed->len; i++)
    fill_row (self, self->headed->pdata[i], TRUE);
}

static void
scroll_to_present (gpointer data)
{
  SandReviewLog *self = data;
  guint row;

  self->scroll_source = 0;
  sand_review_filter_find_present (self->filter, &row);

  if (row < g_list_model_get_n_items (G_LIST_MODEL (self->filter)))
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", row);
}

/* After layout, because a list that has no size cannot scroll; and so at most once a frame. */
static void
queue_scroll (SandReviewLog *self)
{
  if (self->scroll_source == 0 && gtk_widget_get_mapped (self->list))
    self->scroll_source = g_idle_add_once (scroll_to_present, self);
}

static void
on_moved (SandReviewLog *self)
{
  guint row;

  self->following = TRUE;
  gtk_single_selection_set_selected (
    self->selection,
    sand_review_filter_find_present (self->filter, &row) ? row : GTK_INVALID_LIST_POSITION);
  self->following = FALSE;

  queue_scroll (self);
}

static void
on_selected (SandReviewLog *self)
{
  const guint row = gtk_single_selection_get_selected (self->selection);

  if (!self->following && row != GTK_INVALID_LIST_POSITION)
    sand_review_filter_go_to (self->filter, row);
}

static void
show_count (SandReviewLog *self, gboolean filtered)
{
  const guint shown = g_list_model_get_n_items (G_LIST_MODEL (self->filter));
  const guint total = sand_review_count_lines (self->review);

  gtk_widget_set_visible (self->status, filtered);
  sand_label_printf (self->count, ngettext ("%u of %u event", "%u of %u events", total), shown,
                     total);

  gtk_label_set_text (self->empty,
                      filtered ? _ ("Nothing matches") : _ ("Nothing has happened yet"));
  gtk_widget_set_visible (GTK_WIDGET (self->empty), shown == 0);
}

static void
on_query_changed (SandReviewLog *self)
{
  g_autoptr (GVariant) side = g_action_group_get_action_state (self->actions, "side");
  g_autoptr (GVariant) topic = g_action_group_get_action_state (self->actions, "topic");
  g_autoptr (GVariant) noted = g_action_group_get_action_state (self->actions, "noted");
  const int side_found = sand_text_find_word (sand_side_words, g_variant_get_string (side, NULL));
  const SandReviewQuery query = {
    .search = gtk_editable_get_text (self->search),
    .side = side_found >= 0 ? (SandSide) side_found : SAND_SIDE_NONE,
    .topic = sand_text_find_word (topic_words, g_variant_get_string (topic, NULL)),
    .noted = g_variant_get_boolean (noted),
  };

  sand_review_filter_apply (self->filter, &query);
  show_count (self, *query.search != '\0' || query.side != SAND_SIDE_NONE
                      || query.topic != SAND_ANY_TOPIC || query.noted);
  on_moved (self);
}

/* Enter goes from one match to the next, and round again. */
static void
on_search_activated (SandReviewLog *self)
{
  const guint stop = sand_review_get_stop (self->review);

  on_query_changed (self);
  sand_review_filter_next (self->filter);

  if (stop == sand_review_get_stop (self->review)
      && g_list_model_get_n_items (G_LIST_MODEL (self->filter)) > 0)
    sand_review_filter_go_to (self->filter, 0);
}

static void
on_search_stopped (SandReviewLog *self)
{
  gtk_editable_set_text (self->search, "");
  g_signal_emit (self, done_signal, 0);
}

static void
on_show_all (SandReviewLog *self)
{
  g_action_group_change_action_state (self->actions, "side", g_variant_new_string ("any"));
  g_action_group_change_action_state (self->actions, "topic", g_variant_new_string ("any"));
  g_action_group_change_action_state (self->actions, "noted", g_variant_new_boolean (FALSE));
  on_search_stopped (self);
}

static void
sand_review_log_dispose (GObject *object)
{
  SandReviewLog *self = SAND_REVIEW_LOG (object);

  g_clear_handle_id (&self->scroll_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), SAND_TYPE_REVIEW_LOG);

  G_OBJECT_CLASS (sand_review_log_parent_class)->dispose (object);
}

static void
sand_review_log_finalize (GObject *object)
{
  SandReviewLog *self = SAND_REVIEW_LOG (object);

  g_ptr_array_unref (self->headed);
  g_object_unref (self->actions);
  g_clear_object (&self->filter);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (sand_review_log_parent_class)->finalize (object);
}

static void
sand_review_log_class_init (SandReviewLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_review_log_dispose;
  G_OBJECT_CLASS (klass)->finalize = sand_review_log_finalize;

  done_signal = g_signal_new ("done", SAND_TYPE_REVIEW_LOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/review/sand-review-log.ui");
  gtk_widget_class_bind_template_child (widget_class, SandReviewLog, search);
  gtk_widget_class_bind_template_child (widget_class, SandReviewLog, sides_menu);
  gtk_widget_class_bind_template_child (widget_class, SandReviewLog, status);
  gtk_widget_class_bind_template_child (widget_class, SandReviewLog, count);
  gtk_widget_class_bind_template_child (widget_class, SandReviewLog, list);
  gtk_widget_class_bind_template_child (widget_class, SandReviewLog, selection);
  gtk_widget_class_bind_template_child (widget_class, SandReviewLog, empty);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, queue_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_show_all);
}

static void
sand_review_log_init (SandReviewLog *self)
{
  static const GActionEntry entries[] = {
    { "side", .parameter_type = "s", .state = "'any'" },
    { "topic", .parameter_type = "s", .state = "'any'" },
    { "noted", .state = "false" },
  };

  self->headed = g_ptr_array_new ();
  self->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_object (self->actions, "action-state-changed", G_CALLBACK (on_query_changed),
                           self, G_CONNECT_SWAPPED);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "filter", self->actions);
}

static void
offer_side (SandReviewLog *self, const SandSetup *setup, SandSide side)
{
  sand_menu_append_plain (self->sides_menu, setup->side_names[side], "filter.side",
                          g_variant_new_string (sand_side_words[side]));
}

void
sand_review_log_set_review (SandReviewLog *self, SandReview *review, SandReviewFilter *filter)
{
  self->review = g_object_ref (review);
  self->filter = g_object_ref (filter);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    offer_side (self, sand_session_get_setup (sand_review_get_session (review)), side);

  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (filter));
  show_count (self, FALSE);

  g_signal_connect_object (review, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "noted", G_CALLBACK (on_noted), self, G_CONNECT_SWAPPED);
  on_moved (self);
}

void
sand_review_log_search (SandReviewLog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
