/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/campaign/sand-copies.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "model/campaign/sand-archive-add.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-battle-file.h"
#include "store/sand-trash.h"

/* NULL for the ledger of results. */
static SandSaved *
find_original (SandArchive *archive, const SandCopy *copy)
{
  GListModel *campaigns = sand_archive_get_campaigns (archive);
  g_autofree char *folder =
    copy->kind == SAND_COPY_INDEX ? g_path_get_dirname (copy->original) : g_strdup (copy->original);

  for (guint i = 0; i < g_list_model_get_n_items (campaigns); i++)
    {
      g_autoptr (SandSaved) campaign = g_list_model_get_item (campaigns, i);

      if (g_str_equal (sand_saved_get_path (campaign), folder))
        return campaign;
    }

  return SAND_SAVED (sand_archive_find_battle (archive, copy->original));
}

char *
sand_copies_dup_subject (SandArchive *archive, const SandCopy *copy)
{
  SandSaved *original = find_original (archive, copy);

  return original != NULL ? sand_saved_dup_title (original)
                          : g_filename_display_basename (copy->original);
}

static char *
describe_time (gint64 time)
{
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (time);

  /* Translators: a date and time such as "1 Jul 2026, 07:30"; see g_date_time_format() */
  return then != NULL ? g_date_time_format (then, _ ("%-d %b %Y, %H:%M")) : g_strdup ("?");
}

static char *
describe_battle (const char *path)
{
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_load (path, &summary, NULL);
  g_autofree char *time = NULL;

  if (battle == NULL)
    return NULL;

  time = describe_time (summary->played);

  /* Translators: a battle's turn, its score, and when it was last played */
  return g_strdup_printf (
    summary->outcome == SAND_OUTCOME_PLAYING ? _ ("turn %d, %d : %d, played %s")
                                             : _ ("finished in turn %d, %d : %d, played %s"),
    summary->turn, summary->score[SAND_SIDE_FIRST], summary->score[SAND_SIDE_SECOND], time);
}

static char *
describe_index (const char *path)
{
  g_autoptr (SandCampaignIndex) index = sand_campaign_folder_read_index (path, NULL);
  const guint n_battles = index != NULL ? index->entries->len : 0;

  if (index == NULL || sand_campaign_index_holds_battles (index))
    return NULL;

  /* Translators: a campaign's name, its battles, and the length of its notes */
  return g_strdup_printf (ngettext ("“%s”, %u battle, %ld characters of notes",
                                    "“%s”, %u battles, %ld characters of notes", n_battles),
                          index->name, n_battles, g_utf8_strlen (index->notes, -1));
}

static char *
describe_campaign (const char *folder)
{
  g_autoptr (SandCampaign) campaign = sand_campaign_read (folder);
  const SandCampaignIndex *index = sand_campaign_get_index (campaign);
  g_autofree char *time = describe_time (sand_saved_get_time (SAND_SAVED (campaign)));

  if (index == NULL)
    return NULL;

  return g_strdup_printf (_ ("“%s”, battles finished: %d of %u, played %s"), index->name,
                          sand_standing_get (index).n_battles, index->entries->len, time);
}

/* NULL if it cannot be read, and for a ledger. */
static char *
describe_version (SandCopyKind kind, const char *path)
{
  switch (kind)
    {
    case SAND_COPY_BATTLE:
      return describe_battle (path);
    case SAND_COPY_INDEX:
      return describe_index (path);
    case SAND_COPY_CAMPAIGN:
      return describe_campaign (path);
    default:
      return NULL;
    }
}

char *
sand_copies_compare (const SandCopy *copy)
{
  g_autofree char *ours = NULL;
  g_autofree char *theirs = NULL;

  if (sand_copy_is_identical (copy))
    return g_strdup (_ ("It is the same as the original, so deleting it loses nothing."));
  if (copy->kind == SAND_COPY_RESULTS)
    return g_strdup (_ ("Its results are in your records, each once."));

  ours = describe_version (copy->kind, copy->original);
  theirs = describe_version (copy->kind, copy->path);

  return g_strdup_printf (_ ("Counted: %s\nCopy: %s"), ours != NULL ? ours : _ ("Cannot be read"),
                          theirs != NULL ? theirs : _ ("Cannot be read"));
}

gboolean
sand_copies_offers_choice (const SandCopy *copy)
{
  g_autofree char *version = describe_version (copy->kind, copy->path);

  return version != NULL && !sand_copy_is_identical (copy);
}

static void
record_results (SandArchive *archive, const SandCampaignIndex *index)
{
  for (guint i = 0; i < index->entries->len; i++)
    {
      const SandCampaignEntry *entry = index->entries->pdata[i];

      if (entry->summary != NULL)
        sand_results_record (sand_archive_get_results (archive), entry->summary);
    }
}

static gboolean
read_again (SandArchive *archive, SandSaved *original, GError **error)
{
  g_autoptr (SandBattle) battle = NULL;

  if (SAND_IS_CAMPAIGN (original))
    {
      if (!sand_campaign_reload (SAND_CAMPAIGN (original), error))
        return FALSE;

      record_results (archive, sand_campaign_get_index (SAND_CAMPAIGN (original)));
      return TRUE;
    }

  battle = sand_saved_battle_load (SAND_SAVED_BATTLE (original), error);
  if (battle != NULL)
    sand_results_record (sand_archive_get_results (archive),
                         sand_saved_battle_get_summary (SAND_SAVED_BATTLE (original)));

  return battle != NULL;
}

static gboolean
refuse_orphan (GError **error)
{
  return sand_fail (error, SAND_ERROR_NOT_FOUND,
                    _ ("The original is gone. The copy takes its place at the next start."));
}

gboolean
sand_copies_use (SandArchive *archive, const SandCopy *copy, GError **error)
{
  SandSaved *original = find_original (archive, copy);

  if (original == NULL)
    return refuse_orphan (error);

  return sand_copy_exchange (copy, error) && read_again (archive, original, error);
}

static gboolean
keep_battle (SandArchive *archive, const SandCopy *copy, GError **error)
{
  g_autoptr (SandSavedBattle) battle = sand_saved_battle_read (copy->path);

  return sand_archive_duplicate_battle (archive, battle, error) != NULL;
}

static gboolean
keep_notes (SandArchive *archive, const SandCopy *copy, GError **error)
{
  SandSaved *campaign = find_original (archive, copy);
  g_autoptr (SandCampaignIndex) other = NULL;
  const char *notes;

  if (campaign == NULL)
    return refuse_orphan (error);

  other = sand_campaign_folder_read_index (copy->path, error);
  if (other == NULL)
    return FALSE;

  notes = sand_campaign_get_index (SAND_CAMPAIGN (campaign))->notes;

  /* Notes that go on from the campaign's replace them. Any others are added. */
  return strstr (notes, other->notes) != NULL
         || sand_campaign_set_notes (SAND_CAMPAIGN (campaign),
                                     strstr (other->notes, notes) != NULL ? notes : "",
                                     other->notes, error);
}

static gboolean
keep_campaign (SandArchive *archive, const SandCopy *copy, GError **error)
{
  g_autoptr (SandCampaignIndex) whole = sand_campaign_load (copy->path, error);
  g_autofree char *name = NULL;

  if (whole == NULL)
    return FALSE;

  name = g_strdup_printf (_ ("%s (copy)"), whole->name);
  if (sand_text_check_name (name, NULL))
    sand_campaign_index_set_name (whole, name);

  for (guint i = 0; i < whole->entries->len; i++)
    {
      SandCampaignEntry *entry = whole->entries->pdata[i];

      g_free (entry->summary->id);
      entry->summary->id = g_uuid_string_random ();
    }

  return sand_archive_add_campaign (archive, whole, error) != NULL;
}

gboolean
sand_copies_keep_both (SandArchive *archive, const SandCopy *copy, GError **error)
{
  static gboolean (*const keep[]) (SandArchive *, const SandCopy *, GError **) = {
    [SAND_COPY_BATTLE] = keep_battle,
    [SAND_COPY_INDEX] = keep_notes,
    [SAND_COPY_CAMPAIGN] = keep_campaign,
  };
  g_autofree char *aside = NULL;

  g_return_val_if_fail (copy->kind != SAND_COPY_RESULTS, FALSE);

  if (keep[copy->kind](archive, copy, error))
    aside = sand_trash_put (copy->path, error);

  return aside != NULL;
}
