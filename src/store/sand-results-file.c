/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-results-file.h"

#include "rules/sand-systems.h"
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

GPtrArray *
sand_results_file_load (const char *path, GError **error)
{
  g_autoptr (SandNode) root = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return new_results ();

  root = sand_xml_read_file (path, error);

  return root != NULL ? sand_results_file_from_node (root, error) : NULL;
}
