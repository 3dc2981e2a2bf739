/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/transfer/sand-merge.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

/* Leaves room for the two hyphens and the number. */
#define MAX_FAMILY_LENGTH (SAND_ID_MAX - 8)

/* Leaves room for “(imported)” in any language. */
#define MAX_STEM_LENGTH (SAND_NAME_MAX - 16)

SandMerge *
sand_merge_new (SandArchive *archive, GFile *file, const char *staging)
{
  SandMerge *merge = g_new0 (SandMerge, 1);

  merge->archive = archive;
  merge->file = g_object_ref (file);
  merge->staging = g_strdup (staging);
  merge->families =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  merge->battle_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  merge->standings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  merge->new_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  merge->report = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_imported_free);
  merge->updates = g_ptr_array_new_with_free_func (g_object_unref);
  merge->results = g_ptr_array_new ();

  return merge;
}

void
sand_merge_free (SandMerge *merge)
{
  g_object_unref (merge->file);
  g_free (merge->staging);
  g_clear_pointer (&merge->held, sand_contents_free);
  g_clear_pointer (&merge->incoming, sand_contents_free);
  g_hash_table_unref (merge->families);
  g_hash_table_unref (merge->battle_ids);
  g_hash_table_unref (merge->standings);
  g_hash_table_unref (merge->new_ids);
  g_ptr_array_unref (merge->report);
  g_ptr_array_unref (merge->updates);
  g_ptr_array_unref (merge->results);
  g_free (merge);
}

SandImported *
sand_merge_report (SandMerge *merge, SandImportKind kind, SandImportStatus status, const char *name)
{
  SandImported *imported = g_new (SandImported, 1);

  *imported = (SandImported){ kind, status, g_strdup (name) };
  g_ptr_array_add (merge->report, imported);

  return imported;
}

char *
sand_merge_shorten_name (const char *name)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (name, -1) <= MAX_STEM_LENGTH)
    return g_strdup (name);

  start = g_utf8_substring (name, 0, MAX_STEM_LENGTH - 1);

  return g_strconcat (start, "…", NULL);
}

char *
sand_merge_name_copy (const char *name)
{
  g_autofree char *stem = sand_merge_shorten_name (name);

  /* Translators: the name of a battle or a campaign, to tell it from another version */
  return g_strdup_printf (_ ("%s (imported)"), stem);
}

static char *
get_family_id (const char *id)
{
  const char *hyphens = strstr (id, "--");

  return g_strndup (
    id, MIN (hyphens != NULL ? (gsize) (hyphens - id) : strlen (id), MAX_FAMILY_LENGTH));
}

const GPtrArray *
sand_merge_get_family (const SandMerge *merge, const char *id)
{
  g_autofree char *family_id = get_family_id (id);

  return g_hash_table_lookup (merge->families, family_id);
}

static gboolean
have_same_standing (const SandSummary *a, const SandSummary *b)
{
  return a->system == b->system && a->seed == b->seed && a->created == b->created
         && a->turn == b->turn && a->outcome == b->outcome
         && memcmp (a->score, b->score, sizeof a->score) == 0;
}

/* The first id, from that of @summary on, that is free or stands for the same result. The id of
 * another result would make one replace the other in the ledger. */
static char *
find_id (const SandMerge *merge, const SandSummary *summary, gboolean for_battle)
{
  g_autofree char *family_id = get_family_id (summary->id);
  char *id = g_strdup (summary->id);

  for (int number = 2;; number++)
    {
      const SandSummary *holder = g_hash_table_lookup (merge->standings, id);

      if ((holder == NULL || have_same_standing (holder, summary))
          && !(for_battle && g_hash_table_contains (merge->battle_ids, id)))
        return id;

      g_free (id);
      id = g_strdup_printf ("%s--%d", family_id, number);
    }
}

static void
note_battle (SandMerge *merge, const char *id, const SandSummary *summary)
{
  g_hash_table_add (merge->battle_ids, g_strdup (id));
  g_hash_table_insert (merge->standings, g_strdup (id), (gpointer) summary);
}

char *
sand_merge_claim_id (SandMerge *merge, const SandSummary *summary)
{
  char *id = find_id (merge, summary, TRUE);

  note_battle (merge, id, summary);

  return id;
}

/* The SandCampaignEntries of all battles, in a campaign or not. */
static GPtrArray *
list_entries (const SandContents *contents)
{
  GPtrArray *entries = g_ptr_array_new ();

  g_ptr_array_extend (entries, contents->battles, NULL, NULL);
  for (guint i = 0; i < contents->campaigns->len; i++)
    g_ptr_array_extend (entries, ((SandCampaignIndex *) contents->campaigns->pdata[i])->entries,
                        NULL, NULL);

  return entries;
}

static void
note_held (SandMerge *merge)
{
  g_autoptr (GPtrArray) entries = list_entries (merge->held);

  for (guint i = 0; i < merge->held->results->len; i++)
    {
      SandSummary *result = merge->held->results->pdata[i];

      g_hash_table_insert (merge->standings, g_strdup (result->id), result);
    }

  for (guint i = 0; i < entries->len; i++)
    {
      SandCampaignEntry *entry = entries->pdata[i];
      const SandSummary *summary = entry->summary;

      if (summary == NULL)
        continue;

      if (sand_merge_get_family (merge, summary->id) == NULL)
        g_hash_table_insert (merge->families, get_family_id (summary->id), g_ptr_array_new ());

      g_ptr_array_add ((GPtrArray *) sand_merge_get_family (merge, summary->id), entry);
      note_battle (merge, summary->id, summary);
    }
}

/* A result that comes with its battle shares that battle's fate. */
static GPtrArray *
list_lone_results (const SandContents *contents)
{
  g_autoptr (GPtrArray) entries = list_entries (contents);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *lone = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++)
    g_hash_table_add (ids, ((SandCampaignEntry *) entries->pdata[i])->summary->id);

  for (guint i = 0; i < contents->results->len; i++)
    if (!g_hash_table_contains (ids, ((SandSummary *) contents->results->pdata[i])->id))
      g_ptr_array_add (lone, contents->results->pdata[i]);

  return lone;
}

static void
merge_result (SandMerge *merge, SandSummary *result)
{
  char *id = find_id (merge, result, FALSE);
  const gboolean held = g_hash_table_contains (merge->standings, id);

  g_free (result->id);
  result->id = id;

  /* The other lines only remember the deals of deleted battles. */
  if (result->outcome != SAND_OUTCOME_PLAYING)
    sand_merge_report (merge, SAND_IMPORT_RESULT, held ? SAND_IMPORT_HELD : SAND_IMPORT_ADDED,
                       sand_summary_get_title (result));
  if (held)
    return;

  g_hash_table_insert (merge->standings, g_strdup (id), result);
  g_ptr_array_add (merge->results, result);
}

gboolean
sand_merge_run (SandMerge *merge, GError **error)
{
  const SandContents *incoming = merge->incoming;
  g_autoptr (GPtrArray) lone_results = list_lone_results (incoming);

  note_held (merge);
  if (!sand_merge_material (merge, error))
    return FALSE;

  for (guint i = 0; i < incoming->campaigns->len; i++)
    if (!sand_merge_campaign (merge, incoming->campaigns->pdata[i], error))
      return FALSE;

  for (guint i = 0; i < incoming->battles->len; i++)
    if (!sand_merge_battle (merge, incoming->battles->pdata[i], error))
      return FALSE;

  for (guint i = 0; i < lone_results->len; i++)
    merge_result (merge, lone_results->pdata[i]);

  return TRUE;
}
