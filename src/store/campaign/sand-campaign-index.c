/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/campaign/sand-campaign-index.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

SandCampaignEntry *
sand_campaign_entry_new (const char *path)
{
  SandCampaignEntry *entry = g_new0 (SandCampaignEntry, 1);
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;

  entry->file = name != NULL ? sand_text_to_line (name) : NULL;

  return entry;
}

void
sand_campaign_entry_free (SandCampaignEntry *entry)
{
  g_free (entry->file);
  g_clear_pointer (&entry->summary, sand_summary_free);
  g_clear_pointer (&entry->battle, sand_battle_free);
  g_free (entry);
}

void
sand_campaign_entry_copy_marks (SandCampaignEntry *entry, const SandCampaignEntry *from)
{
  entry->stage = from->stage;
  entry->swapped = from->swapped;
  entry->assigned = from->assigned;
  entry->planned = from->planned;
  entry->archived = from->archived;
}

void
sand_campaign_entry_set_summary (SandCampaignEntry *entry, const SandSummary *summary)
{
  g_clear_pointer (&entry->summary, sand_summary_free);
  if (summary == NULL)
    return;

  entry->summary = sand_summary_copy (summary);
  entry->id = g_intern_string (summary->id);
  if (summary->played > summary->created || summary->turn > 1
      || summary->outcome != SAND_OUTCOME_PLAYING)
    entry->planned = FALSE;
}

SandCampaignIndex *
sand_campaign_index_new (const char *name)
{
  SandCampaignIndex *index = g_new0 (SandCampaignIndex, 1);

  sand_campaign_index_set_name (index, name);
  sand_campaign_index_set_notes (index, "");
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    sand_campaign_index_set_side_name (index, side, "");

  index->created = g_get_real_time () / G_USEC_PER_SEC;
  index->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_campaign_entry_free);
  index->copies = sand_copy_list_new ();

  return index;
}

SandCampaignIndex *
sand_campaign_index_new_linked (SandStoryline *storyline)
{
  SandCampaignIndex *index = sand_campaign_index_new (sand_text_translate (storyline->name));

  index->storyline = storyline;
  index->measure = storyline->measure;

  return index;
}

void
sand_campaign_index_free (SandCampaignIndex *index)
{
  g_free (index->name);
  g_free (index->notes);
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    g_free (index->side_names[side]);
  g_clear_pointer (&index->storyline, sand_storyline_free);
  g_ptr_array_unref (index->entries);
  g_ptr_array_unref (index->copies);
  g_free (index);
}

static void
replace (char **text, char *with)
{
  g_free (*text);
  *text = with;
}

void
sand_campaign_index_set_name (SandCampaignIndex *index, const char *name)
{
  replace (&index->name, sand_text_to_line (name));
  if (*index->name == '\0')
    replace (&index->name, g_strdup (_ ("Unnamed Campaign")));
}

void
sand_campaign_index_set_notes (SandCampaignIndex *index, const char *notes)
{
  replace (&index->notes, sand_text_to_prose (notes));
}

void
sand_campaign_index_set_side_name (SandCampaignIndex *index, SandSide side, const char *name)
{
  replace (&index->side_names[side], sand_text_to_line (name));
}

void
sand_campaign_index_copy_details (SandCampaignIndex *index, const SandCampaignIndex *details)
{
  sand_campaign_index_set_name (index, details->name);
  sand_campaign_index_set_notes (index, details->notes);
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    sand_campaign_index_set_side_name (index, side, details->side_names[side]);

  index->measure = details->measure;
  index->length = CLAMP (details->length, 0, SAND_CAMPAIGN_MAX_LENGTH);
}

static char *
merge_text (char *base, char *theirs, char *ours, gboolean *clash)
{
  if (g_str_equal (ours, base))
    return theirs;

  *clash |= !g_str_equal (theirs, base) && !g_str_equal (theirs, ours);

  return ours;
}

static int
merge_number (int base, int theirs, int ours, gboolean *clash)
{
  if (ours == base)
    return theirs;

  *clash |= theirs != base && theirs != ours;

  return ours;
}

gboolean
sand_campaign_index_merge (SandCampaignIndex *index,
                           const SandCampaignIndex *base,
                           const SandCampaignIndex *edited,
                           GError **error)
{
  g_autofree char *both_notes = g_strconcat (index->notes, "\n\n", edited->notes, NULL);
  gboolean clash = FALSE, notes_clash = FALSE;
  SandCampaignIndex merged = { 0 };

  merged.name = merge_text (base->name, index->name, edited->name, &clash);
  merged.notes = merge_text (base->notes, index->notes, edited->notes, &notes_clash);
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    merged.side_names[side] = merge_text (base->side_names[side], index->side_names[side],
                                          edited->side_names[side], &clash);
  merged.measure = merge_number (base->measure, index->measure, edited->measure, &clash);
  merged.length = merge_number (base->length, index->length, edited->length, &clash);

  if (clash)
    return sand_fail (error, SAND_ERROR_INVALID,
                      _ ("Another program has changed the same detail of this campaign. Its "
                         "version is shown now; repeat your change to replace it."));

  if (notes_clash)
    merged.notes = both_notes;
  if (g_utf8_strlen (merged.notes, -1) > SAND_CAMPAIGN_MAX_NOTES)
    return sand_fail (error, SAND_ERROR_INVALID,
                      _ ("A campaign’s notes have at most %d characters"), SAND_CAMPAIGN_MAX_NOTES);

  sand_campaign_index_copy_details (index, &merged);

  return TRUE;
}

const char *
sand_campaign_index_get_side_name (const SandCampaignIndex *index, SandSide side)
{
  if (*index->side_names[side] != '\0')
    return index->side_names[side];

  if (index->storyline != NULL && *index->storyline->side_names[side] != '\0')
    return sand_text_translate (index->storyline->side_names[side]);

  return side == SAND_SIDE_FIRST ? C_ ("campaign side", "Blue") : C_ ("campaign side", "Red");
}

gboolean
sand_campaign_index_holds_battles (const SandCampaignIndex *index)
{
  for (guint i = 0; i < index->entries->len; i++)
    if (((const SandCampaignEntry *) index->entries->pdata[i])->battle != NULL)
      return TRUE;

  return FALSE;
}
