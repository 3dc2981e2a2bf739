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
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandResults, sand_results, G_TYPE_OBJECT)

static void
sand_results_finalize (GObject *object)
{
  SandResults *self = SAND_RESULTS (object);

  g_object_unref (self->saver);
  g_clear_pointer (&self->results, g_ptr_array_unref);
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
}

static GBytes *
encode (gconstpointer root)
{
  return sand_xml_write_bytes (root);
}

SandResults *
sand_results_new (const char *path)
{
  SandResults *self = g_object_new (SAND_TYPE_RESULTS, NULL);

  self->saver = sand_saver_new (path, encode, (GDestroyNotify) sand_node_free);

  return self;
}

static GPtrArray *
get_results (SandResults *self)
{
  if (self->results == NULL)
    self->results = sand_results_file_load (sand_saver_get_path (self->saver), &self->problem);
  if (self->results == NULL)
    self->results = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_summary_free);

  return self->results;
}

static gboolean
has_id (gconstpointer summary, gconstpointer id)
{
  return g_str_equal (((const SandSummary *) summary)->id, id);
}

void
sand_results_record (SandResults *self, const SandSummary *summary)
{
  GPtrArray *results = get_results (self);
  const gboolean finished = summary->outcome != SAND_OUTCOME_PLAYING;
  guint place = results->len;

  if (g_ptr_array_find_with_equal_func (results, summary->id, has_id, &place))
    g_ptr_array_remove_index (results, place);
  else if (!finished)
    return;

  if (finished)
    g_ptr_array_insert (results, (int) place, sand_summary_copy (summary));

  if (self->problem == NULL)
    sand_saver_save (self->saver, sand_results_file_to_node (results));

  g_signal_emit (self, changed_signal, 0);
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
  sand_saver_flush (self->saver);
}
