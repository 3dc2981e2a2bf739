/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/transfer/sand-merge.h"
#include "store/campaign/sand-campaign-file.h"
#include "store/campaign/sand-campaign-folder.h"

/* How an incoming campaign stands to one that is held, the closest first. */
typedef enum
{
  FIT_HELD,      /* it brings nothing new */
  FIT_EXTENDS,   /* the held one can be brought up to date */
  FIT_DIFFERENT, /* the two versions have gone different ways */
  FIT_UNRELATED,
} Fit;

typedef struct
{
  const SandCampaignIndex *held;
  Fit fit;
  GArray *matches; /* a SandMatch for each incoming entry */
} Comparison;

static void
clear_comparison (Comparison *comparison)
{
  g_clear_pointer (&comparison->matches, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Comparison, clear_comparison)

static gboolean
has_name_of (const SandCampaignIndex *held, const SandCampaignIndex *index)
{
  g_autofree char *copy_name = sand_merge_name_copy (index->name);

  return g_str_equal (held->name, index->name) || g_str_equal (held->name, copy_name);
}

static gboolean
is_unchanged (const SandCampaignIndex *index, const Comparison *comparison)
{
  const SandCampaignIndex *held = comparison->held;
  g_autoptr (SandNode) head = sand_campaign_index_head_to_node (index);
  g_autoptr (SandNode) held_head = sand_campaign_index_head_to_node (held);

  sand_node_set (head, "name", held->name);
  if (!has_name_of (held, index) || !sand_node_equal (head, held_head)
      || index->entries->len != held->entries->len)
    return FALSE;

  for (guint i = 0; i < index->entries->len; i++)
    {
      const SandMatch *match = &g_array_index (comparison->matches, SandMatch, i);
      const SandCampaignEntry *entry = index->entries->pdata[i], *other = held->entries->pdata[i];

      if (match->held != other || match->relation != SAND_RELATION_SAME
          || entry->archived != other->archived
          || (entry->assigned && entry->swapped != other->swapped))
        return FALSE;
    }

  return TRUE;
}

/* Notes that keep the text of both. */
static char *
join_notes (const char *held, const char *incoming)
{
  if (strstr (held, incoming) != NULL)
    return g_strdup (held);

  return strstr (incoming, held) != NULL ? g_strdup (incoming)
                                         : g_strconcat (held, "\n\n", incoming, NULL);
}

/* For a campaign in a backup. A battle that was moved out of it here stays where it is. */
static Fit
judge_extension (const SandMerge *merge, const SandCampaignIndex *index, Comparison *comparison)
{
  const SandCampaignIndex *held = comparison->held;
  g_autofree char *notes = join_notes (held->notes, index->notes);
  g_autoptr (GHashTable) shared = g_hash_table_new (NULL, NULL);
  gboolean any_new = FALSE, any_later = FALSE;

  for (guint i = 0; i < index->entries->len; i++)
    {
      SandMatch *match = &g_array_index (comparison->matches, SandMatch, i);

      if (match->held == NULL)
        *match = sand_merge_match (merge, index->entries->pdata[i], NULL);
      else if (!g_hash_table_add (shared, (gpointer) match->held))
        return FIT_DIFFERENT;

      if (match->held != NULL && match->relation == SAND_RELATION_DIFFERENT)
        return FIT_DIFFERENT;

      any_new |= match->held == NULL;
      any_later |= match->relation == SAND_RELATION_LATER;
    }

  /* A series or a storyline that went on in both places cannot have both sets of battles. */
  if ((any_new && g_hash_table_size (shared) < held->entries->len
       && (held->length > 0 || held->storyline != NULL))
      || g_utf8_strlen (notes, -1) > SAND_CAMPAIGN_MAX_NOTES)
    return FIT_DIFFERENT;

  return any_new || any_later || !g_str_equal (notes, held->notes) ? FIT_EXTENDS : FIT_HELD;
}

/* A campaign has no id. It is known by when it was made, and by its name or a battle. */
static Comparison
compare (const SandMerge *merge, const SandCampaignIndex *index, const SandCampaignIndex *held)
{
  Comparison comparison = { held, FIT_UNRELATED, g_array_new (FALSE, FALSE, sizeof (SandMatch)) };
  gboolean related = has_name_of (held, index);

  if (held->created != index->created)
    return comparison;

  for (guint i = 0; i < index->entries->len; i++)
    {
      const SandMatch match = sand_merge_match (merge, index->entries->pdata[i], held);

      related |= match.held != NULL;
      g_array_append_val (comparison.matches, match);
    }

  if (related && merge->incoming->is_backup)
    comparison.fit = judge_extension (merge, index, &comparison);
  else if (related)
    comparison.fit = is_unchanged (index, &comparison) ? FIT_HELD : FIT_DIFFERENT;

  return comparison;
}

static Comparison
find_closest (const SandMerge *merge, const SandCampaignIndex *index)
{
  Comparison best = { .fit = FIT_UNRELATED };

  for (guint i = 0; i < merge->held->campaigns->len && best.fit != FIT_HELD; i++)
    {
      Comparison comparison = compare (merge, index, merge->held->campaigns->pdata[i]);

      clear_comparison (comparison.fit < best.fit ? &best : &comparison);
      if (comparison.fit < best.fit)
        best = comparison;
    }

  return best;
}

/* Writes @index to @folder with the incoming @entries added, and moves their battles there. The
 * index comes first, since it drops an entry whose file is missing but cannot regain lost marks. */
static gboolean
add_entries (SandMerge *merge,
             SandCampaignIndex *index,
             const char *folder,
             const GPtrArray *entries,
             GError **error)
{
  for (guint i = 0; i < entries->len; i++)
    {
      SandCampaignEntry *incoming = entries->pdata[i], *entry;

      if (!sand_merge_prepare_battle (merge, incoming, NULL, error))
        return FALSE;

      entry = sand_campaign_entry_new (sand_contents_get_path (merge->incoming, incoming));
      sand_campaign_entry_copy_marks (entry, incoming);
      sand_campaign_entry_set_summary (entry, incoming->summary);
      g_ptr_array_add (index->entries, entry);
    }

  if (!sand_campaign_folder_save (folder, index, error))
    return FALSE;

  for (guint i = 0; i < entries->len; i++)
    {
      const SandCampaignEntry *entry = entries->pdata[i];
      const char *staged = sand_contents_get_path (merge->incoming, entry);
      g_autofree char *name = g_path_get_basename (staged);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!sand_files_move (staged, path, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
extend (SandMerge *merge,
        const SandCampaignIndex *index,
        const Comparison *comparison,
        GError **error)
{
  const char *folder = sand_contents_get_path (merge->held, comparison->held);
  g_autoptr (GPtrArray) new_entries = g_ptr_array_new ();
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SandCampaignIndex) filed = NULL;
  g_autofree char *repair = NULL;
  g_autofree char *notes = NULL;

  for (guint i = 0; i < index->entries->len; i++)
    {
      const SandMatch *match = &g_array_index (comparison->matches, SandMatch, i);

      if (match->held == NULL)
        g_ptr_array_add (new_entries, index->entries->pdata[i]);
      else if (match->relation == SAND_RELATION_LATER
               && !sand_merge_update_battle (merge, index->entries->pdata[i], match, error))
        return FALSE;
    }

  filed = sand_campaign_folder_open (folder, paths, &repair, error);
  if (filed == NULL)
    return FALSE;

  notes = join_notes (filed->notes, index->notes);
  sand_campaign_index_set_notes (filed, notes);

  return add_entries (merge, filed, folder, new_entries, error);
}

/* The folder appears whole, or not at all. */
static gboolean
add_campaign (SandMerge *merge, const SandCampaignIndex *index, gboolean beside, GError **error)
{
  g_autofree char *folder = sand_archive_new_folder (merge->archive);
  g_autofree char *draft = g_build_filename (merge->staging, "campaign", NULL);
  g_autofree char *name = beside ? sand_merge_name_copy (index->name) : g_strdup (index->name);
  g_autoptr (SandNode) head = sand_campaign_index_head_to_node (index);
  g_autoptr (SandCampaignIndex) filed = sand_campaign_index_from_node (head, error);
  SandImported *imported;

  if (filed == NULL)
    return FALSE;

  sand_campaign_index_set_name (filed, name);
  if (!add_entries (merge, filed, draft, index->entries, error)
      || !sand_files_move (draft, folder, error))
    return FALSE;

  imported = sand_merge_report (merge, SAND_IMPORT_CAMPAIGN,
                                beside ? SAND_IMPORT_ADDED_BESIDE : SAND_IMPORT_ADDED, filed->name);
  imported->path = g_strdup (folder);
  imported->saved = SAND_SAVED (sand_campaign_read (folder));

  return TRUE;
}

gboolean
sand_merge_campaign (SandMerge *merge, SandCampaignIndex *index, GError **error)
{
  g_auto (Comparison) closest = { NULL };
  SandImported *imported;

  if (index->storyline != NULL)
    sand_merge_follow_new_ids (merge, index->storyline->document);

  closest = find_closest (merge, index);
  if (closest.fit >= FIT_DIFFERENT)
    return add_campaign (merge, index, closest.fit == FIT_DIFFERENT, error);

  imported = sand_merge_report (merge, SAND_IMPORT_CAMPAIGN,
                                closest.fit == FIT_HELD ? SAND_IMPORT_HELD : SAND_IMPORT_UPDATED,
                                closest.held->name);
  imported->path = g_strdup (sand_contents_get_path (merge->held, closest.held));

  return closest.fit == FIT_HELD || extend (merge, index, &closest, error);
}
