/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/review/sand-review-filter.h"

#include "report/sand-luck.h"

struct _SandReviewFilter
{
  GObject parent_instance;

  SandReview *review;
  GArray *rows;      /* of guint: the index of each line that is shown */
  GPtrArray *folded; /* the text of every line, fit for searching; made on the first search */
};

static guint
get_index (const SandReviewFilter *self, guint row)
{
  return g_array_index (self->rows, guint, row);
}

static GType
get_item_type (GListModel *model)
{
  return SAND_TYPE_LOG_ENTRY;
}

static guint
get_n_items (GListModel *model)
{
  return SAND_REVIEW_FILTER (model)->rows->len;
}

static gpointer
get_item (GListModel *model, guint row)
{
  const SandReviewFilter *self = SAND_REVIEW_FILTER (model);
  GListModel *log = sand_session_get_log (sand_review_get_session (self->review));

  return row < self->rows->len ? g_list_model_get_item (log, get_index (self, row)) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SandReviewFilter,
                               sand_review_filter,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
sand_review_filter_finalize (GObject *object)
{
  SandReviewFilter *self = SAND_REVIEW_FILTER (object);

  g_ptr_array_unref (self->folded);
  g_array_unref (self->rows);
  g_object_unref (self->review);

  G_OBJECT_CLASS (sand_review_filter_parent_class)->finalize (object);
}

static void
sand_review_filter_class_init (SandReviewFilterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_review_filter_finalize;
}

static void
sand_review_filter_init (SandReviewFilter *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (guint));
  self->folded = g_ptr_array_new_with_free_func (g_free);
}

SandReviewFilter *
sand_review_filter_new (SandReview *review)
{
  SandReviewFilter *self = g_object_new (SAND_TYPE_REVIEW_FILTER, NULL);

  self->review = g_object_ref (review);
  for (guint index = 0; index < sand_review_count_lines (review); index++)
    g_array_append_val (self->rows, index);

  return self;
}

/* Without letter case or accents. */
static char *
fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *apart = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_sized_new (strlen (apart));

  for (const char *at = apart; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (folded, g_utf8_get_char (at));

  return g_string_free (folded, FALSE);
}

static gboolean
has_words (const char *folded, GStrv words)
{
  for (; *words != NULL; words++)
    if (strstr (folded, *words) == NULL)
      return FALSE;

  return TRUE;
}

static gboolean
note_has_words (SandReviewFilter *self, guint index, GStrv words)
{
  const SandLogLine *line = sand_review_get_line (self->review, index);
  const char *note = sand_review_get_note (self->review, line);
  g_autofree char *folded = NULL;

  if (note == NULL
      || (index > 0 && sand_log_same_turn (line, sand_review_get_line (self->review, index - 1))))
    return FALSE;

  folded = fold (note);

  return has_words (folded, words);
}

static gboolean
is_found (SandReviewFilter *self, guint index, GStrv words)
{
  if (*words == NULL)
    return TRUE;

  while (self->folded->len <= index)
    g_ptr_array_add (self->folded,
                     fold (sand_review_get_line (self->review, self->folded->len)->text));

  return has_words (self->folded->pdata[index], words) || note_has_words (self, index, words);
}

/* Any line with a roll in it is about dice, whatever else it is about. */
static gboolean
is_about (SandReviewFilter *self, const SandLogLine *line, int topic)
{
  const SandBattle *battle = sand_session_get_battle (sand_review_get_session (self->review));
  const SandEvent *event = sand_battle_get_event (battle, line->event);

  return topic == SAND_ANY_TOPIC || topic == (int) line->topic
         || (topic == SAND_TOPIC_DICE
             && sand_luck_find_die (sand_battle_get_setup (battle), event) != NULL);
}

void
sand_review_filter_apply (SandReviewFilter *self, const SandReviewQuery *query)
{
  g_autofree char *search = fold (query->search);
  g_auto (GStrv) words = g_strsplit (g_strstrip (search), " ", -1);
  const guint old_length = self->rows->len;

  /* In two changes, so that a view makes every row afresh: the headings have moved. */
  g_array_set_size (self->rows, 0);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, old_length, 0);

  for (guint index = 0; index < sand_review_count_lines (self->review); index++)
    {
      const SandLogLine *line = sand_review_get_line (self->review, index);

      if ((query->side == SAND_SIDE_NONE || query->side == line->side)
          && (!query->noted || sand_review_get_note (self->review, line) != NULL)
          && is_about (self, line, query->topic) && is_found (self, index, words))
        g_array_append_val (self->rows, index);
    }

  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, self->rows->len);
}

gboolean
sand_review_filter_begins_turn (SandReviewFilter *self, guint row)
{
  return row == 0
         || !sand_log_same_turn (sand_review_get_line (self->review, get_index (self, row)),
                                 sand_review_get_line (self->review, get_index (self, row - 1)));
}

/* How many rows lie behind @stop. */
static guint
count_rows_before (const SandReviewFilter *self, guint stop)
{
  guint row = MIN (stop, self->rows->len);

  while (row > 0 && get_index (self, row - 1) >= stop)
    row--;

  return row;
}

gboolean
sand_review_filter_find_present (SandReviewFilter *self, guint *row)
{
  const guint stop = sand_review_get_stop (self->review);
  const guint behind = count_rows_before (self, stop);

  *row = MAX (behind, 1) - 1;

  return behind > 0 && get_index (self, *row) + 1 == stop;
}

void
sand_review_filter_go_to (SandReviewFilter *self, guint row)
{
  sand_review_go_to_stop (self->review, get_index (self, row) + 1);
}

void
sand_review_filter_next (SandReviewFilter *self)
{
  const guint row = count_rows_before (self, sand_review_get_stop (self->review));

  if (row < self->rows->len)
    sand_review_filter_go_to (self, row);
}

void
sand_review_filter_previous (SandReviewFilter *self)
{
  const guint behind = count_rows_before (self, MAX (sand_review_get_stop (self->review), 1) - 1);

  if (behind > 0)
    sand_review_filter_go_to (self, behind - 1);
  else
    sand_review_go_to_stop (self->review, 0);
}
