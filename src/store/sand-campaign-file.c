/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-campaign-file.h"

#include "core/sand-text.h"
#include "store/sand-files.h"
#include "store/sand-values.h"
#include "store/sand-xml.h"

#define FORMAT_VERSION 1

SandCampaignIndex *
sand_campaign_index_new (const char *name)
{
  SandCampaignIndex *index = g_new0 (SandCampaignIndex, 1);

  index->name = sand_text_clean_line (name, SAND_NAME_MAX);
  index->created = g_get_real_time () / G_USEC_PER_SEC;

  return index;
}

void
sand_campaign_index_free (SandCampaignIndex *index)
{
  g_free (index->name);
  g_free (index);
}

SandCampaignIndex *
sand_campaign_index_from_node (const SandNode *root, GError **error)
{
  g_autoptr (SandReader) reader = sand_values_open (root, "campaign", FORMAT_VERSION);
  g_autoptr (SandCampaignIndex) index =
    sand_campaign_index_new (sand_reader_line (reader, root, "name", SAND_NAME_MAX, NULL));

  index->created = sand_values_read_time (reader, root, "created");

  return sand_reader_finish (reader, error) ? g_steal_pointer (&index) : NULL;
}

SandCampaignIndex *
sand_campaign_index_load (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, SAND_CAMPAIGN_INDEX, NULL);
  g_autoptr (SandNode) root = sand_xml_read_file (path, error);

  return root != NULL ? sand_campaign_index_from_node (root, error) : NULL;
}

gboolean
sand_campaign_index_save (const SandCampaignIndex *index, const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, SAND_CAMPAIGN_INDEX, NULL);
  g_autoptr (SandNode) root = sand_node_new ("campaign");

  sand_node_set_int (root, "version", FORMAT_VERSION);
  sand_node_set (root, "name", index->name);
  sand_values_set_time (root, "created", index->created);

  return sand_files_make_parent (path, error) && sand_xml_write_file (root, path, error);
}
