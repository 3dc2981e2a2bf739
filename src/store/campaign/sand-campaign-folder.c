/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/campaign/sand-campaign-folder.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "store/campaign/sand-campaign-file.h"
#include "store/campaign/sand-commanders.h"
#include "store/campaign/sand-scan.h"
#include "store/sand-battle-file.h"
#include "store/sand-files.h"
#include "store/sand-xml.h"

/* A second copy of the index. The battles alone cannot give back a name, notes or an order. */
#define SPARE_INDEX "campaign.spare"

SandCampaignIndex *
sand_campaign_folder_read_index (const char *path, GError **error)
{
  SandStamp stamp;
  g_autoptr (SandNode) root = sand_xml_read_stamped (path, &stamp, error);
  SandCampaignIndex *index = root != NULL ? sand_campaign_index_from_node (root, error) : NULL;

  if (index != NULL)
    index->stamp = stamp;

  return index;
}

static SandCampaignIndex *
read_index (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return sand_campaign_folder_read_index (path, error);
}

static void
reconcile (SandCampaignIndex *index, const char *folder, GPtrArray *paths)
{
  sand_scan_campaign (index, folder, paths);
  sand_commanders_assign (index, paths);
}

GPtrArray *
sand_campaign_folder_list_copies (const char *folder)
{
  g_autoptr (SandCampaignIndex) index = read_index (folder, SAND_CAMPAIGN_INDEX, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (index == NULL)
    return sand_copy_list_new ();

  sand_scan_campaign (index, folder, paths);

  return g_ptr_array_ref (index->copies);
}

static GBytes *
encode (const SandCampaignIndex *index)
{
  g_autoptr (SandNode) root = sand_campaign_index_to_node (index);

  return sand_xml_write_bytes (root);
}

gboolean
sand_campaign_folder_save (const char *folder, SandCampaignIndex *index, GError **error)
{
  g_autofree char *path = g_build_filename (folder, SAND_CAMPAIGN_INDEX, NULL);
  g_autofree char *spare = g_build_filename (folder, SPARE_INDEX, NULL);
  g_autoptr (GBytes) bytes = encode (index);

  if (!sand_files_make_parent (path, error)
      || !sand_files_update (path, bytes, &index->stamp, error))
    return FALSE;

  /* An old spare is better than none, and no reason to fail. */
  sand_files_write (spare, bytes, NULL);

  return TRUE;
}

gboolean
sand_campaign_folder_has_changed (const char *folder, const SandCampaignIndex *index)
{
  g_autofree char *path = g_build_filename (folder, SAND_CAMPAIGN_INDEX, NULL);
  g_autoptr (GBytes) bytes = sand_files_read (path, NULL);

  return bytes != NULL && !sand_stamp_matches (&index->stamp, bytes);
}

gboolean
sand_campaign_folder_exists (const char *folder)
{
  g_auto (GStrv) files = sand_files_list (folder, ".xml");
  g_auto (GStrv) spares = sand_files_list (folder, SPARE_INDEX);

  return files[0] != NULL || spares[0] != NULL;
}

/* Sets a damaged index aside, and says what happened; NULL if it must stay as it is. */
static char *
clear_away_index (const char *folder, const GError *fault)
{
  g_autofree char *path = g_build_filename (folder, SAND_CAMPAIGN_INDEX, NULL);
  g_autofree char *name =
    g_strdup_printf ("campaign.damaged-%" G_GINT64_FORMAT, g_get_real_time ());
  g_autofree char *aside = g_build_filename (folder, name, NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_strdup (_ ("The campaign’s index was missing, and has been rebuilt."));

  if (!g_error_matches (fault, SAND_ERROR, SAND_ERROR_INVALID)
      && !g_error_matches (fault, SAND_ERROR, SAND_ERROR_NOT_FOUND))
    return NULL;

  if (!sand_files_move (path, aside, NULL))
    return NULL;

  return g_strdup_printf (
    _ ("The campaign’s index was damaged, and has been rebuilt. The old one is kept as “%s”. %s"),
    name, fault->message);
}

/* The first copy of the index that can be read, or else a blank one. */
static SandCampaignIndex *
find_substitute (const char *folder)
{
  g_autoptr (SandCampaignIndex) blank = sand_campaign_index_new (_ ("Recovered Campaign"));
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  SandCampaignIndex *index = NULL;

  sand_scan_campaign (blank, folder, paths);

  for (guint i = 0; index == NULL && i < blank->copies->len; i++)
    {
      const SandCopy *copy = blank->copies->pdata[i];

      if (copy->kind == SAND_COPY_INDEX)
        index = sand_campaign_folder_read_index (copy->path, NULL);
    }

  return index != NULL ? index : g_steal_pointer (&blank);
}

static SandCampaignIndex *
rebuild_index (const char *folder, const GError *fault, char **repair, GError **error)
{
  g_autoptr (GError) spare_fault = NULL;
  g_autoptr (SandCampaignIndex) spare = read_index (folder, SPARE_INDEX, &spare_fault);

  if (g_error_matches (spare_fault, SAND_ERROR, SAND_ERROR_TOO_NEW))
    fault = spare_fault;
  else
    *repair = clear_away_index (folder, fault);

  if (*repair == NULL)
    {
      g_propagate_error (error, g_error_copy (fault));
      return NULL;
    }

  return spare != NULL ? g_steal_pointer (&spare) : find_substitute (folder);
}

SandCampaignIndex *
sand_campaign_folder_open (const char *folder, GPtrArray *paths, char **repair, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (SandCampaignIndex) index = read_index (folder, SAND_CAMPAIGN_INDEX, &fault);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  *repair = NULL;
  if (index == NULL)
    index = rebuild_index (folder, fault, repair, error);
  if (index == NULL)
    return NULL;

  /* Reconciling would drop them. */
  if (sand_campaign_index_holds_battles (index))
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID,
                   _ ("This folder’s index is an exported campaign. Import it instead."));
      return NULL;
    }

  before = encode (index);
  reconcile (index, folder, paths);
  after = encode (index);

  /* If this fails, the next start comes to the same result. */
  if (*repair != NULL || !g_bytes_equal (before, after))
    sand_campaign_folder_save (folder, index, NULL);

  return g_steal_pointer (&index);
}

static gboolean
load_battles (SandCampaignIndex *index, const char *folder, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  reconcile (index, folder, paths);

  for (guint i = 0; i < paths->len; i++)
    {
      SandCampaignEntry *entry = index->entries->pdata[i];
      g_autoptr (SandSummary) summary = NULL;

      entry->battle = sand_battle_file_load (paths->pdata[i], &summary, error);
      if (entry->battle == NULL)
        return FALSE;

      sand_campaign_entry_set_summary (entry, summary);
    }

  return TRUE;
}

static gboolean
names_files (const SandCampaignIndex *index)
{
  for (guint i = 0; i < index->entries->len; i++)
    if (((const SandCampaignEntry *) index->entries->pdata[i])->battle == NULL)
      return TRUE;

  return FALSE;
}

static gboolean
refuse_names (const char *path, GError **error)
{
  g_autofree char *shown = g_filename_display_name (path);

  return sand_fail (error, SAND_ERROR_INVALID,
                    _ ("%s names battles that it does not hold. Use an exported campaign."), shown);
}

/* @path is what the user named. */
static gboolean
load_folder (SandCampaignIndex *index, const char *folder, const char *path, GError **error)
{
  return sand_campaign_index_holds_battles (index) ? refuse_names (path, error)
                                                   : load_battles (index, folder, error);
}

/* An export holds its battles; those of a folder's index lie beside it. */
static gboolean
make_whole (SandCampaignIndex *index, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);

  if (!names_files (index))
    {
      sand_commanders_assign (index, NULL);
      return TRUE;
    }

  return g_str_equal (name, SAND_CAMPAIGN_INDEX) ? load_folder (index, folder, path, error)
                                                 : refuse_names (path, error);
}

SandCampaignIndex *
sand_campaign_load_from_node (const SandNode *root, const char *path, GError **error)
{
  g_autoptr (SandCampaignIndex) index = sand_campaign_index_from_node (root, error);

  return index != NULL && make_whole (index, path, error) ? g_steal_pointer (&index) : NULL;
}

SandCampaignIndex *
sand_campaign_load (const char *path, GError **error)
{
  const gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  g_autoptr (SandCampaignIndex) index = is_folder ? read_index (path, SAND_CAMPAIGN_INDEX, error)
                                                  : sand_campaign_folder_read_index (path, error);

  if (index == NULL
      || !(is_folder ? load_folder (index, path, path, error) : make_whole (index, path, error)))
    return NULL;

  return g_steal_pointer (&index);
}

SandBattle *
sand_campaign_folder_load_battle (const char *folder,
                                  const SandCampaignEntry *entry,
                                  GError **error)
{
  g_auto (GStrv) names = sand_scan_list (folder);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (SandCampaignEntry) candidate = sand_campaign_entry_new (path);

      if (g_str_equal (candidate->file, entry->file))
        return sand_battle_file_load (path, NULL, error);
    }

  g_set_error (error, SAND_ERROR, SAND_ERROR_NOT_FOUND,
               _ ("The battle “%s” is no longer in the campaign’s folder"), entry->file);

  return NULL;
}

char *
sand_campaign_folder_new_path (const char *folder)
{
  g_autofree char *id = g_uuid_string_random ();

  return g_strconcat (folder, G_DIR_SEPARATOR_S, id, ".xml", NULL);
}

static gboolean
write_battles (const char *folder, SandCampaignIndex *whole, GError **error)
{
  for (guint i = 0; i < whole->entries->len; i++)
    {
      SandCampaignEntry *entry = whole->entries->pdata[i];
      g_autoptr (SandBattle) battle = g_steal_pointer (&entry->battle);
      g_autofree char *path = sand_campaign_folder_new_path (folder);

      g_free (entry->file);
      entry->file = g_path_get_basename (path);

      if (!sand_files_make_parent (path, error)
          || !sand_battle_file_save (path, battle, entry->summary, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
sand_campaign_folder_create (const char *folder, SandCampaignIndex *whole, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *name = g_path_get_basename (folder);

  /* Hidden until it is complete. */
  g_autofree char *draft = g_strconcat (parent, G_DIR_SEPARATOR_S ".", name, NULL);

  if (write_battles (draft, whole, error) && sand_campaign_folder_save (draft, whole, error)
      && sand_files_move (draft, folder, error))
    return TRUE;

  sand_files_remove_tree (draft);

  return FALSE;
}
