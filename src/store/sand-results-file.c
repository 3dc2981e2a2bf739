/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-results-file.h"

#include "core/sand-error.h"
#include "store/sand-values.h"
#include "store/sand-xml.h"

#define FORMAT_VERSION 1

static GPtrArray *
new_results (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sand_summary_free);
}

GPtrArray *
sand_results_file_from_node (const SandNode *root, GError **error)
{
  g_autoptr (SandReader) reader = sand_values_open (root, "results", FORMAT_VERSION);
  g_autoptr (GPtrArray) results = new_results ();
  const SandNode *node;

  for (guint at = 0; (node = sand_reader_next (reader, root, "result", &at)) != NULL;)
    g_ptr_array_add (results, sand_summary_read (reader, node, node));

  return sand_reader_finish (reader, error) ? g_steal_pointer (&results) : NULL;
}

SandNode *
sand_results_file_to_node (const GPtrArray *results)
{
  SandNode *root = sand_node_new ("results");

  sand_node_set_int (root, "version", FORMAT_VERSION);

  for (guint i = 0; i < results->len; i++)
    {
      SandNode *node = sand_node_add (root, "result");

      sand_summary_write (results->pdata[i], node, node);
    }

  return root;
}

static gboolean
has_id (gconstpointer summary, gconstpointer id)
{
  return g_str_equal (((const SandSummary *) summary)->id, id);
}

gboolean
sand_results_file_find (GPtrArray *results, const char *id, guint *place)
{
  return g_ptr_array_find_with_equal_func (results, id, has_id, place);
}

GPtrArray *
sand_results_file_salvage (GBytes *bytes)
{
  g_autoptr (SandNode) root = sand_xml_salvage (bytes, 1);
  GPtrArray *results = new_results ();

  for (guint i = 0; root != NULL && i < root->n_children; i++)
    {
      const SandNode *node = root->children[i];
      g_autoptr (SandReader) reader = sand_reader_new (node);
      g_autoptr (SandSummary) result = sand_summary_read (reader, node, node);

      if (!sand_reader_failed (reader))
        g_ptr_array_add (results, g_steal_pointer (&result));
    }

  return results;
}

static void
add_earlier_results (GPtrArray *results, const char *path)
{
  g_autofree char *earlier_path = sand_files_get_earlier_path (path);
  g_autoptr (GBytes) bytes = sand_files_read (earlier_path, NULL);
  g_autoptr (GPtrArray) earlier =
    bytes != NULL ? sand_results_file_salvage (bytes) : new_results ();
  guint place = 0;

  /* Each that is missing goes after its old neighbour. */
  for (guint i = 0; i < earlier->len; i++, place++)
    {
      const SandSummary *result = earlier->pdata[i];

      if (!sand_results_file_find (results, result->id, &place))
        g_ptr_array_insert (results, (int) place, sand_summary_copy (result));
    }
}

static GPtrArray *
mend (const char *path, SandStamp *stamp, GError **error)
{
  g_autoptr (GBytes) damaged = sand_files_read (path, error);
  g_autoptr (GPtrArray) results = NULL;
  g_autoptr (SandNode) root = NULL;
  g_autoptr (GBytes) mended = NULL;
  g_autofree char *kept = NULL;

  if (damaged == NULL)
    return NULL;

  *stamp = sand_stamp_of (damaged);
  results = sand_results_file_salvage (damaged);
  add_earlier_results (results, path);
  root = sand_results_file_to_node (results);
  mended = sand_xml_write_bytes (root);
  if (sand_xml_may_replace (root, path, error))
    kept = sand_files_mend (path, mended, stamp, error);

  return kept != NULL ? g_steal_pointer (&results) : NULL;
}

GPtrArray *
sand_results_file_load (const char *path, SandStamp *stamp, GError **error)
{
  g_autoptr (SandNode) root = NULL;
  g_autoptr (GError) fault = NULL;
  GPtrArray *results;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return new_results ();

  root = sand_xml_read_stamped (path, stamp, &fault);
  results = root != NULL ? sand_results_file_from_node (root, &fault) : NULL;

  if (g_error_matches (fault, SAND_ERROR, SAND_ERROR_INVALID))
    return mend (path, stamp, error);
  if (results == NULL)
    g_propagate_error (error, g_steal_pointer (&fault));

  return results;
}
