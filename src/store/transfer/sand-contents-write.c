/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/campaign/sand-campaign-file.h"
#include "store/sand-battle-file.h"
#include "store/sand-results-file.h"
#include "store/sand-xml.h"
#include "store/transfer/sand-contents.h"

/* Writes the <battle>, in an <entry> if it is @in_campaign. */
static void
write_battle (SandXmlWriter *writer,
              SandContents *contents,
              const SandCampaignEntry *listed,
              gboolean in_campaign)
{
  g_autoptr (SandCampaignEntry) entry = sand_campaign_entry_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandNode) node = NULL;

  if (sand_xml_writer_failed (writer))
    return;

  sand_campaign_entry_copy_marks (entry, listed);
  entry->battle =
    sand_battle_file_load (sand_contents_get_path (contents, listed), &entry->summary, &error);
  if (entry->battle == NULL)
    {
      g_ptr_array_add (contents->omissions, g_strdup (error->message));
      return;
    }

  node = in_campaign ? sand_campaign_entry_to_node (entry)
                     : sand_battle_file_to_node (entry->battle, entry->summary);
  sand_xml_writer_add (writer, node);
}

static void
write_campaign (SandXmlWriter *writer, SandContents *contents, const SandCampaignIndex *index)
{
  g_autoptr (SandNode) head = sand_campaign_index_head_to_node (index);

  sand_xml_writer_open (writer, head);
  for (guint i = 0; i < index->entries->len; i++)
    write_battle (writer, contents, index->entries->pdata[i], TRUE);
  sand_xml_writer_close (writer);
}

static void
write_backup (SandXmlWriter *writer, SandContents *contents)
{
  g_autoptr (SandNode) head = sand_node_new (SAND_BACKUP_ROOT);

  sand_node_set_int (head, "version", SAND_BACKUP_VERSION);
  if (contents->preferences != NULL)
    sand_node_append (head, sand_node_copy (contents->preferences));
  sand_node_append (head, sand_results_file_to_node (contents->results));

  for (guint i = 0; i < contents->documents->len; i++)
    {
      const SandDocument *document = contents->documents->pdata[i];
      SandNode *node = sand_node_add (head, "document");

      sand_node_set (node, "id", document->id);
      sand_node_append (node, sand_node_copy (document->root));
    }

  sand_xml_writer_open (writer, head);
  for (guint i = 0; i < contents->battles->len; i++)
    write_battle (writer, contents, contents->battles->pdata[i], FALSE);
  for (guint i = 0; i < contents->campaigns->len; i++)
    write_campaign (writer, contents, contents->campaigns->pdata[i]);
  sand_xml_writer_close (writer);
}

static gboolean
write_single_battle (const char *path, GFile *file, GError **error)
{
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_load (path, &summary, error);
  g_autoptr (SandNode) root = battle != NULL ? sand_battle_file_to_node (battle, summary) : NULL;

  return root != NULL && sand_xml_write_gfile (root, file, error);
}

gboolean
sand_contents_write (SandContents *contents, GFile *file, GError **error)
{
  g_autoptr (SandXmlWriter) writer = NULL;

  if (!contents->is_backup && contents->campaigns->len == 0)
    return write_single_battle (sand_contents_get_path (contents, contents->battles->pdata[0]),
                                file, error);

  writer = sand_xml_writer_new (file);
  if (contents->is_backup)
    write_backup (writer, contents);
  else
    write_campaign (writer, contents, contents->campaigns->pdata[0]);

  return sand_xml_writer_finish (writer, error);
}
