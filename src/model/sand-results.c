/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-results.h"

#include "model/sand-saver.h"
#include "store/sand-results-file.h"
#include "store/sand-xml.h"

struct _SandResults
{
  GObject parent_instance;

  SandSaver *saver;
  GPtrArray *results; /* SandSummary; NULL until read */
  GError *problem;
  GPtrArray *changes; /* each battle's latest SandSummary, to enter again after a merge */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandResults, sand_results, G_TYPE_OBJECT)

static void
sand_results_finalize (GObject *object)
{
  SandResults *self = SAND_RESULTS (object);

  g_object_unref (self->saver);
  g_clear_pointer (&self->results, g_ptr_array_unref);
  g_ptr_array_unref (self->changes);
  g_clear_error (&self->problem);

  G_OBJECT_CLASS (sand_results_parent_class)->finalize (object);
}

static void
sand_results_class_init (SandResultsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_results_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_results_init (SandResults *self)
{
  self->changes = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_summary_free);
}

static GBytes *
encode (gconstpointer root)
{
  return sand_xml_write_bytes (root);
}

static GPtrArray *
get_results (SandResults *self)
{
  SandStamp stamp = { 0 };

  if (self->results != NULL)
    return self->results;

  self->results =
    sand_results_file_load (sand_saver_get_path (self->saver), &stamp, &self->problem);
  if (self->results == NULL)
    self->results = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_summary_free);

  sand_saver_set_stamp (self->saver, &stamp);

  return self->results;
}

/* FALSE if the ledger has nothing to do with @summary. */
static gboolean
enter (GPtrArray *results, const SandSummary *summary)
{
  const gboolean finished = summary->outcome != SAND_OUTCOME_PLAYING;
  guint place = results->len;
  const gboolean known = sand_results_file_find (results, summary->id, &place);

  if (known)
    g_ptr_array_remove_index (results, place);
  if (finished)
    g_ptr_array_insert (results, (int) place, sand_summary_copy (summary));

  return known || finished;
}

static void
publish (SandResults *self)
{
  if (self->problem == NULL)
    sand_saver_save (self->saver, sand_results_file_to_node (self->results));

  g_signal_emit (self, changed_signal, 0);
}

/* Results are independent of each other, so another program's are simply merged with ours. */
static void
on_saver_problem (SandResults *self)
{
  GPtrArray *stale;

  if (!sand_saver_has_conflict (self->saver))
    return;

  /* Lists still point into it until they hear of the change. */
  stale = g_steal_pointer (&self->results);
  get_results (self);
  for (guint i = 0; i < self->changes->len; i++)
    enter (self->results, self->changes->pdata[i]);

  publish (self);
  g_ptr_array_unref (stale);
}

SandResults *
sand_results_new (const char *path)
{
  SandResults *self = g_object_new (SAND_TYPE_RESULTS, NULL);

  self->saver = sand_saver_new (path, encode, (GDestroyNotify) sand_node_free);
  g_signal_connect_object (self->saver, "notify::problem", G_CALLBACK (on_saver_problem), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
sand_results_record (SandResults *self, const SandSummary *summary)
{
  guint place;

  if (!enter (get_results (self), summary))
    return;

  if (sand_results_file_find (self->changes, summary->id, &place))
    g_ptr_array_remove_index (self->changes, place);
  g_ptr_array_add (self->changes, sand_summary_copy (summary));
  publish (self);
}

/* A set that borrows its strings. */
static GHashTable *
list_ids (const GPtrArray *results)
{
  GHashTable *ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < results->len; i++)
    g_hash_table_add (ids, ((const SandSummary *) results->pdata[i])->id);

  return ids;
}

static int
compare_oldest_first (gconstpointer a, gconstpointer b)
{
  const gint64 first = (*(const SandSummary *const *) a)->played;
  const gint64 second = (*(const SandSummary *const *) b)->played;

  return (first > second) - (first < second);
}

void
sand_results_catch_up (SandResults *self, const GPtrArray *summaries)
{
  g_autoptr (GHashTable) ids = NULL;
  gboolean changed = FALSE;

  for (guint i = 0; i < summaries->len; i++)
    {
      const SandSummary *summary = summaries->pdata[i];

      if (summary->outcome == SAND_OUTCOME_PLAYING)
        continue;

      if (ids == NULL)
        ids = list_ids (get_results (self));
      if (g_hash_table_add (ids, summary->id))
        {
          g_ptr_array_add (self->results, sand_summary_copy (summary));
          g_ptr_array_add (self->changes, sand_summary_copy (summary));
          changed = TRUE;
        }
    }

  if (!changed)
    return;

  g_ptr_array_sort (self->results, compare_oldest_first);
  publish (self);
}

GPtrArray *
sand_results_list (SandResults *self, const SandSystem *system)
{
  const GPtrArray *results = get_results (self);
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < results->len; i++)
    {
      SandSummary *summary = results->pdata[i];

      if (summary->system == system)
        g_ptr_array_add (chosen, summary);
    }

  return chosen;
}

const char *
sand_results_get_problem (SandResults *self)
{
  get_results (self);

  return self->problem != NULL ? self->problem->message : NULL;
}

void
sand_results_flush (SandResults *self)
{
  /* The first may meet a conflict, whose merge starts another write. */
  sand_saver_flush (self->saver);
  sand_saver_flush (self->saver);
}
