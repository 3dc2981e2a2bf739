/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/transfer/sand-merge.h"
#include "store/sand-battle-file.h"

SandMatch
sand_merge_match (const SandMerge *merge,
                  const SandCampaignEntry *entry,
                  const SandCampaignIndex *campaign)
{
  const GPtrArray *family = sand_merge_get_family (merge, entry->summary->id);
  SandMatch best = { NULL, SAND_RELATION_DIFFERENT };

  for (guint i = 0; family != NULL && i < family->len; i++)
    {
      SandMatch match = { family->pdata[i] };

      if (campaign != NULL && !g_ptr_array_find (campaign->entries, match.held, NULL))
        continue;

      match.relation =
        sand_battle_compare (sand_contents_get_path (merge->incoming, entry),
                             sand_contents_get_path (merge->held, match.held), &match.stamp);

      if (best.held == NULL || match.relation < best.relation
          || (match.relation == best.relation
              && g_str_equal (match.held->summary->id, entry->summary->id)))
        best = match;
    }

  return best;
}

gboolean
sand_merge_is_held (const SandMerge *merge, const SandMatch *match)
{
  return match->relation == SAND_RELATION_SAME
         || (match->relation == SAND_RELATION_EARLIER && merge->incoming->is_backup);
}

gboolean
sand_merge_prepare_battle (SandMerge *merge,
                           SandCampaignEntry *entry,
                           const char *name,
                           GError **error)
{
  const char *path = sand_contents_get_path (merge->incoming, entry);
  g_autofree char *id = sand_merge_claim_id (merge, entry->summary);
  g_autoptr (SandBattle) battle = NULL;

  if (name == NULL && g_str_equal (id, entry->summary->id))
    return TRUE;

  entry->id = g_intern_string (id);
  g_free (entry->summary->id);
  entry->summary->id = g_steal_pointer (&id);
  if (name != NULL)
    sand_summary_set_name (entry->summary, name);

  battle = sand_battle_file_load (path, NULL, error);

  return battle != NULL && sand_battle_file_save (path, battle, entry->summary, error);
}

gboolean
sand_merge_update_battle (SandMerge *merge,
                          const SandCampaignEntry *entry,
                          const SandMatch *match,
                          GError **error)
{
  const SandSummary *old = match->held->summary;
  const char *path = sand_contents_get_path (merge->held, match->held);
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle =
    sand_battle_file_load (sand_contents_get_path (merge->incoming, entry), &summary, error);

  if (battle == NULL)
    return FALSE;

  if (old->assisted)
    sand_battle_mark_assisted (battle);

  /* A copy keeps the name that tells it from the original. */
  if (!g_str_equal (summary->id, old->id) || summary->name == NULL)
    sand_summary_set_name (summary, old->name);

  g_free (summary->id);
  summary->id = g_strdup (old->id);
  summary->stamp = match->stamp;
  sand_summary_follow (summary, battle);

  if (!sand_battle_file_update (path, battle, summary, error))
    return FALSE;

  g_ptr_array_add (merge->updates, sand_saved_battle_new (path, summary));

  return TRUE;
}

static SandImported *
report_battle (SandMerge *merge,
               SandImportStatus status,
               const SandSummary *summary,
               const char *path)
{
  SandImported *imported =
    sand_merge_report (merge, SAND_IMPORT_BATTLE, status, sand_summary_get_title (summary));

  imported->path = g_strdup (path);

  return imported;
}

static gboolean
add_battle (SandMerge *merge, SandCampaignEntry *entry, gboolean beside, GError **error)
{
  g_autofree char *path = sand_archive_new_path (merge->archive, NULL);
  g_autofree char *name =
    beside ? sand_merge_name_copy (sand_summary_get_title (entry->summary)) : NULL;
  SandImported *imported;

  if (!sand_merge_prepare_battle (merge, entry, name, error)
      || !sand_files_move (sand_contents_get_path (merge->incoming, entry), path, error))
    return FALSE;

  imported = report_battle (merge, beside ? SAND_IMPORT_ADDED_BESIDE : SAND_IMPORT_ADDED,
                            entry->summary, path);
  imported->saved = SAND_SAVED (sand_saved_battle_new (path, entry->summary));

  return TRUE;
}

gboolean
sand_merge_battle (SandMerge *merge, SandCampaignEntry *entry, GError **error)
{
  const SandMatch match = sand_merge_match (merge, entry, NULL);
  const gboolean later = match.relation == SAND_RELATION_LATER && merge->incoming->is_backup;

  if (match.held == NULL || (!later && !sand_merge_is_held (merge, &match)))
    return add_battle (merge, entry, match.held != NULL, error);

  if (later && !sand_merge_update_battle (merge, entry, &match, error))
    return FALSE;

  report_battle (merge, later ? SAND_IMPORT_UPDATED : SAND_IMPORT_HELD, match.held->summary,
                 sand_contents_get_path (merge->held, match.held));

  return TRUE;
}
