/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/transfer/sand-contents.h"

const char *const sand_document_kinds[] = { "deck",   "game",      "ruleset", "scenario",
                                            "preset", "storyline", NULL };

static void
free_document (SandDocument *document)
{
  g_free (document->id);
  sand_node_free (document->root);
  g_free (document);
}

SandContents *
sand_contents_new (void)
{
  SandContents *contents = g_new0 (SandContents, 1);

  contents->battles = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_campaign_entry_free);
  contents->campaigns = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_campaign_index_free);
  contents->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) free_document);
  contents->results = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_summary_free);
  contents->paths = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  contents->omissions = g_ptr_array_new_with_free_func (g_free);

  return contents;
}

void
sand_contents_free (SandContents *contents)
{
  g_ptr_array_unref (contents->battles);
  g_ptr_array_unref (contents->campaigns);
  g_ptr_array_unref (contents->documents);
  g_ptr_array_unref (contents->results);
  g_clear_pointer (&contents->preferences, sand_node_free);
  g_hash_table_unref (contents->paths);
  g_ptr_array_unref (contents->omissions);
  g_free (contents);
}

void
sand_contents_add_document (SandContents *contents, const char *id, SandNode *root)
{
  SandDocument *document = g_new (SandDocument, 1);

  *document = (SandDocument){ g_strdup (id), root };
  g_ptr_array_add (contents->documents, document);
}

const char *
sand_contents_get_path (const SandContents *contents, gconstpointer item)
{
  return g_hash_table_lookup (contents->paths, item);
}

void
sand_contents_set_path (SandContents *contents, gconstpointer item, const char *path)
{
  g_hash_table_insert (contents->paths, (gpointer) item, g_strdup (path));
}
