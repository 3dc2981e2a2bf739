/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/campaign/sand-scan.h"

#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-battle-file.h"
#include "store/sand-xml.h"

#define UNLISTED G_MAXUINT

typedef struct
{
  char *path;
  SandCampaignEntry *entry;
  guint place; /* in the index */
} Found;

typedef struct
{
  SandCampaignIndex *index;
  GHashTable *by_file; /* the index's entries, as slots in its array */
  GHashTable *by_id;
  GPtrArray *found; /* of Found */
} Scan;

static void
found_free (gpointer data)
{
  Found *found = data;

  g_free (found->path);
  g_clear_pointer (&found->entry, sand_campaign_entry_free);
  g_free (found);
}

/* Earlier copies, spares, damaged files and exports lie in the folder on purpose, and are not
 * copies to report. */
static gboolean
is_put_by (const char *name)
{
  return g_str_has_suffix (name, "~") || g_str_has_suffix (name, SAND_CAMPAIGN_SUFFIX)
         || strstr (name, ".spare") != NULL || strstr (name, ".damaged") != NULL;
}

GStrv
sand_scan_list (const char *folder)
{
  g_auto (GStrv) names = sand_files_list (folder, "");
  g_autoptr (GStrvBuilder) chosen = g_strv_builder_new ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (g_str_has_suffix (*name, ".xml")
          || (!is_put_by (*name) && g_file_test (path, G_FILE_TEST_IS_REGULAR)))
        g_strv_builder_add (chosen, *name);
    }

  return g_strv_builder_end (chosen);
}

static void
take_listing (const Scan *scan, Found *found, GHashTable *slots, const char *key)
{
  const gpointer *slot = key != NULL ? g_hash_table_lookup (slots, key) : NULL;
  const SandCampaignEntry *listed = slot != NULL ? *slot : NULL;

  if (listed == NULL)
    return;

  found->place = slot - scan->index->entries->pdata;
  sand_campaign_entry_copy_marks (found->entry, listed);
  if (found->entry->id == NULL)
    found->entry->id = listed->id;
}

/* @index_path is NULL outside a campaign. */
static void
look_at (const Scan *scan, const char *path, const char *index_path)
{
  g_autoptr (SandSummary) summary = sand_battle_file_load_summary (path, NULL);

  /* A file that is cut short may still say what it is. */
  g_autoptr (GBytes) bytes = summary == NULL ? sand_files_read (path, NULL) : NULL;
  g_autoptr (SandNode) root = bytes != NULL ? sand_xml_salvage (bytes, 1) : NULL;
  Found *found;

  if (root != NULL && index_path != NULL && g_str_equal (root->name, "campaign"))
    {
      g_ptr_array_add (scan->index->copies, sand_copy_new (SAND_COPY_INDEX, path, index_path));
      return;
    }

  found = g_new (Found, 1);
  *found = (Found){ g_strdup (path), sand_campaign_entry_new (path), UNLISTED };
  sand_campaign_entry_set_summary (found->entry, summary);
  if (root != NULL)
    found->entry->id = g_intern_string (sand_node_get (root, "id"));

  take_listing (scan, found, scan->by_file, found->entry->file);
  g_ptr_array_add (scan->found, found);
}

static int
compare_places (const Found *a, const Found *b)
{
  return (a->place > b->place) - (a->place < b->place);
}

/* Lower for the likelier original. An index may list a copy too, which the player may then have
 * archived or moved up. */
static int
rank (const Found *found)
{
  if (found->place != UNLISTED)
    return 2 * found->entry->archived + !sand_copy_has_own_name (found->path);

  return 4 + !g_str_has_suffix (found->path, ".xml");
}

static int
compare_originals_first (gconstpointer a, gconstpointer b)
{
  const Found *first = *(const Found *const *) a, *second = *(const Found *const *) b;

  if (rank (first) != rank (second))
    return rank (first) - rank (second);

  return first->place != second->place ? compare_places (first, second)
                                       : sand_copy_compare_names (first->path, second->path);
}

static int
compare_in_campaign_order (gconstpointer a, gconstpointer b)
{
  const Found *first = *(const Found *const *) a, *second = *(const Found *const *) b;
  const gint64 first_time = first->entry->summary != NULL ? first->entry->summary->created : 0;
  const gint64 second_time = second->entry->summary != NULL ? second->entry->summary->created : 0;

  return first->place != second->place ? compare_places (first, second)
                                       : (first_time > second_time) - (first_time < second_time);
}

/* The battles among what was found, in order. @counted maps the ids of battles in other folders to
 * their paths, and may be NULL. */
static GPtrArray *
choose_originals (const Scan *scan, GHashTable *counted)
{
  g_autoptr (GHashTable) chosen = g_hash_table_new (g_str_hash, g_str_equal); /* id → path */
  GPtrArray *originals = g_ptr_array_new ();

  g_ptr_array_sort (scan->found, compare_originals_first);

  for (guint i = 0; i < scan->found->len; i++)
    {
      Found *found = scan->found->pdata[i];
      const char *id = found->entry->id;
      const char *original = id != NULL ? g_hash_table_lookup (chosen, id) : NULL;

      if (id != NULL && counted != NULL && original == NULL)
        original = g_hash_table_lookup (counted, id);
      if (original != NULL)
        {
          g_ptr_array_add (scan->index->copies,
                           sand_copy_new (SAND_COPY_BATTLE, found->path, original));
          continue;
        }

      if (found->place == UNLISTED)
        take_listing (scan, found, scan->by_id, id);

      /* Otherwise the backup of a deleted battle would bring it back. */
      if (found->place == UNLISTED && !g_str_has_suffix (found->path, ".xml"))
        continue;

      if (id != NULL)
        g_hash_table_insert (chosen, (gpointer) id, found->path);
      g_ptr_array_add (originals, found);
    }

  g_ptr_array_sort (originals, compare_in_campaign_order);

  return originals;
}

/* A battle that was added on another machine may be listed only in that machine's index, which is
 * now a copy. Without its marks it would lose its stage and its commanders. */
static void
take_marks_from_copy (const GPtrArray *originals, const SandCopy *copy)
{
  g_autoptr (SandCampaignIndex) other =
    copy->kind == SAND_COPY_INDEX ? sand_campaign_folder_read_index (copy->path, NULL) : NULL;

  for (guint i = 0; other != NULL && i < originals->len; i++)
    {
      const Found *found = originals->pdata[i];

      for (guint j = 0; found->place == UNLISTED && j < other->entries->len; j++)
        {
          const SandCampaignEntry *entry = other->entries->pdata[j];

          if (g_strcmp0 (entry->file, found->entry->file) == 0)
            sand_campaign_entry_copy_marks (found->entry, entry);
        }
    }
}

static void
list_slots (const Scan *scan)
{
  for (guint i = 0; i < scan->index->entries->len; i++)
    {
      gpointer *slot = &scan->index->entries->pdata[i];
      const SandCampaignEntry *entry = *slot;

      if (entry->file != NULL)
        g_hash_table_insert (scan->by_file, entry->file, (gpointer) slot);
      if (entry->id != NULL)
        g_hash_table_insert (scan->by_id, (gpointer) entry->id, (gpointer) slot);
    }
}

static void
scan_folder (SandCampaignIndex *index,
             const char *folder,
             const char *index_path,
             GHashTable *counted,
             GPtrArray *paths)
{
  g_auto (GStrv) names = sand_scan_list (folder);
  g_autoptr (GHashTable) by_file = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (found_free);
  g_autoptr (GPtrArray) originals = NULL;
  const Scan scan = { index, by_file, by_id, found };

  list_slots (&scan);
  g_ptr_array_set_size (index->copies, 0);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (g_strcmp0 (path, index_path) != 0)
        look_at (&scan, path, index_path);
    }

  originals = choose_originals (&scan, counted);
  for (guint i = 0; i < index->copies->len; i++)
    take_marks_from_copy (originals, index->copies->pdata[i]);

  g_ptr_array_set_size (index->entries, 0);

  for (guint i = 0; i < originals->len; i++)
    {
      Found *original = originals->pdata[i];
      g_autoptr (SandSummary) summary = g_steal_pointer (&original->entry->summary);

      /* Again, since the marks may call a battle planned that has been played. */
      sand_campaign_entry_set_summary (original->entry, summary);
      g_ptr_array_add (index->entries, g_steal_pointer (&original->entry));
      g_ptr_array_add (paths, g_steal_pointer (&original->path));
    }
}

void
sand_scan_campaign (SandCampaignIndex *index, const char *folder, GPtrArray *paths)
{
  g_autofree char *index_path = g_build_filename (folder, SAND_CAMPAIGN_INDEX, NULL);

  scan_folder (index, folder, index_path, NULL, paths);
}

void
sand_scan_loose (SandCampaignIndex *index,
                 const char *folder,
                 GHashTable *counted,
                 GPtrArray *paths)
{
  scan_folder (index, folder, NULL, counted, paths);
}

gboolean
sand_scan_has_new_files (const SandCampaignIndex *index, const char *folder)
{
  g_auto (GStrv) names = sand_files_list (folder, ".xml");
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_hash_table_add (known, g_strdup (SAND_CAMPAIGN_INDEX));
  for (guint i = 0; i < index->entries->len; i++)
    g_hash_table_add (known,
                      g_strdup (((const SandCampaignEntry *) index->entries->pdata[i])->file));
  for (guint i = 0; i < index->copies->len; i++)
    g_hash_table_add (known,
                      g_path_get_basename (((const SandCopy *) index->copies->pdata[i])->path));

  for (char **name = names; *name != NULL; name++)
    if (!g_hash_table_contains (known, *name))
      return TRUE;

  return FALSE;
}
