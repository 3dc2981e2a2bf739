/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/campaign/sand-campaign-file.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "store/sand-battle-file.h"
#include "store/sand-values.h"

#define FORMAT_VERSION 1

static const char *const side_keys[] = { "first-name", "second-name" };

static SandCampaignIndex *
read_head (SandReader *reader, const SandNode *root)
{
  SandCampaignIndex *index =
    sand_campaign_index_new (sand_reader_line (reader, root, "name", SAND_NAME_MAX, NULL));
  const SandNode *notes = sand_reader_optional_child (reader, root, "notes");

  index->created = sand_values_read_time (reader, root, "created");
  index->measure =
    sand_reader_word_or (reader, root, "measure", sand_measure_words, SAND_MEASURE_VICTORIES);
  index->length = sand_reader_int_or (reader, root, "length", 0, SAND_CAMPAIGN_MAX_LENGTH, 0);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    sand_campaign_index_set_side_name (
      index, side, sand_reader_line (reader, root, side_keys[side], SAND_NAME_MAX, ""));
  if (notes != NULL)
    sand_campaign_index_set_notes (index,
                                   sand_reader_text (reader, notes, SAND_CAMPAIGN_MAX_NOTES));

  return index;
}

/* Gives the entry's <battle>, unread, or NULL. */
static const SandNode *
read_entry (SandCampaignEntry *entry, SandReader *reader, const SandNode *node)
{
  const SandNode *battle = sand_reader_optional_child (reader, node, "battle");

  if (battle != NULL)
    sand_reader_skip (reader, battle);
  else
    entry->file = g_strdup (sand_reader_line (reader, node, "file", SAND_PROSE_MAX, NULL));

  if (sand_node_get (node, "id") != NULL)
    entry->id = sand_reader_id (reader, node, "id");
  if (sand_node_get (node, "stage") != NULL)
    entry->stage = sand_reader_id (reader, node, "stage");
  entry->swapped = sand_reader_flag (reader, node, "swapped", FALSE);
  entry->assigned = sand_reader_flag (reader, node, "assigned", FALSE);
  entry->planned = sand_reader_flag (reader, node, "planned", FALSE);
  entry->archived = sand_reader_flag (reader, node, "archived", FALSE);

  return battle;
}

static void
read_entries (SandCampaignIndex *index,
              SandReader *reader,
              const SandNode *root,
              GPtrArray *battles)
{
  const SandNode *node;

  for (guint at = 0; (node = sand_reader_next (reader, root, "entry", &at)) != NULL;)
    {
      SandCampaignEntry *entry = sand_campaign_entry_new (NULL);

      g_ptr_array_add (index->entries, entry);
      g_ptr_array_add (battles, (gpointer) read_entry (entry, reader, node));

      /* An export also holds the battles that an index has no room to list. */
      if (entry->file != NULL && index->entries->len > SAND_CAMPAIGN_MAX_BATTLES)
        sand_reader_fail (reader, node, _ ("A campaign can have at most %d battles"),
                          SAND_CAMPAIGN_MAX_BATTLES);
    }
}

static gboolean
read_battle (SandCampaignEntry *entry, const SandNode *node, gpointer unused, GError **error)
{
  g_autoptr (SandSummary) summary = NULL;

  entry->battle = sand_battle_file_from_node (node, &summary, error);
  sand_campaign_entry_set_summary (entry, summary);

  return entry->battle != NULL;
}

SandCampaignIndex *
sand_campaign_index_from_node (const SandNode *root, GError **error)
{
  return sand_campaign_index_from_node_full (root, read_battle, NULL, error);
}

SandCampaignIndex *
sand_campaign_index_from_node_full (const SandNode *root,
                                    SandEntryReadFunc read,
                                    gpointer data,
                                    GError **error)
{
  g_autoptr (SandReader) reader = sand_values_open (root, "campaign", FORMAT_VERSION);
  g_autoptr (SandCampaignIndex) index = read_head (reader, root);
  g_autoptr (GPtrArray) battles = g_ptr_array_new ();
  const SandNode *storyline = sand_reader_optional_child (reader, root, "storyline");

  sand_reader_skip (reader, storyline);
  read_entries (index, reader, root, battles);
  if (!sand_reader_finish (reader, error))
    return NULL;

  if (storyline != NULL)
    {
      index->storyline = sand_storyline_new (storyline, error);
      if (index->storyline == NULL)
        return NULL;
    }

  for (guint i = 0; i < battles->len; i++)
    if (battles->pdata[i] != NULL
        && !read (index->entries->pdata[i], battles->pdata[i], data, error))
      return NULL;

  return g_steal_pointer (&index);
}

SandNode *
sand_campaign_entry_to_node (const SandCampaignEntry *entry)
{
  SandNode *node = sand_node_new ("entry");

  if (entry->battle != NULL)
    sand_node_append (node, sand_battle_file_to_node (entry->battle, entry->summary));
  else
    {
      sand_node_set (node, "file", entry->file);
      sand_node_set (node, "id", entry->id);
    }

  sand_node_set (node, "stage", entry->stage);
  sand_node_set (node, "swapped", entry->swapped ? "yes" : NULL);
  sand_node_set (node, "assigned", entry->assigned ? "yes" : NULL);
  sand_node_set (node, "planned", entry->planned ? "yes" : NULL);
  sand_node_set (node, "archived", entry->archived ? "yes" : NULL);

  return node;
}

SandNode *
sand_campaign_index_head_to_node (const SandCampaignIndex *index)
{
  SandNode *root = sand_node_new ("campaign");

  sand_node_set_int (root, "version", FORMAT_VERSION);
  sand_node_set (root, "name", index->name);
  sand_values_set_time (root, "created", index->created);
  sand_node_set (root, "measure", sand_measure_words[index->measure]);
  if (index->length > 0)
    sand_node_set_int (root, "length", index->length);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (*index->side_names[side] != '\0')
      sand_node_set (root, side_keys[side], index->side_names[side]);

  if (*index->notes != '\0')
    sand_node_set_text (sand_node_add (root, "notes"), index->notes);
  if (index->storyline != NULL)
    sand_node_append (root, sand_node_copy (index->storyline->document));

  return root;
}

SandNode *
sand_campaign_index_to_node (const SandCampaignIndex *index)
{
  SandNode *root = sand_campaign_index_head_to_node (index);

  /* Files beyond the limit are still found in the folder, and listed last. */
  for (guint i = 0; i < MIN (index->entries->len, SAND_CAMPAIGN_MAX_BATTLES); i++)
    sand_node_append (root, sand_campaign_entry_to_node (index->entries->pdata[i]));

  return root;
}
