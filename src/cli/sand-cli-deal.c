/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "cli/sand-cli.h"
#include "store/sand-battle-file.h"
#include "store/sand-deal.h"
#include "store/sand-results-file.h"

/* One of the window's battles. */
typedef struct
{
  char *path;
  SandSummary *summary;
  SandBattle *battle;
} Other;

static void
clear_other (gpointer data)
{
  Other *other = data;

  g_free (other->path);
  sand_summary_free (other->summary);
  sand_battle_free (other->battle);
}

static gboolean
is_same_file (const char *a, const char *b)
{
  GStatBuf first, second;

  return b != NULL && g_stat (a, &first) == 0 && g_stat (b, &second) == 0
         && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static void
add_others_in (GArray *others, const char *folder, const SandSummary *deal, const char *own_path)
{
  g_auto (GStrv) names = sand_files_list (folder, ".xml");

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (SandSummary) head = sand_battle_file_load_summary (path, NULL);
      Other other = { 0 };

      if (head != NULL && sand_deal_is_shared (head, deal) && !is_same_file (path, own_path))
        other.battle = sand_battle_file_load (path, &other.summary, NULL);
      if (other.battle == NULL)
        continue;

      other.path = g_steal_pointer (&path);
      g_array_append_val (others, other);
    }
}

static GArray *
find_others (const char *root, const SandSummary *deal, const char *own_path)
{
  g_autofree char *loose = g_build_filename (root, "battles", NULL);
  g_autofree char *campaigns = g_build_filename (root, "campaigns", NULL);
  g_auto (GStrv) names = sand_files_list (campaigns, "");
  GArray *others = g_array_new (FALSE, FALSE, sizeof (Other));

  g_array_set_clear_func (others, clear_other);
  add_others_in (others, loose, deal, own_path);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *folder = g_build_filename (campaigns, *name, NULL);

      add_others_in (others, folder, deal, own_path);
    }

  return others;
}

/* Mending a damaged ledger is left to the window. */
static gboolean
is_behind_ledger (const char *root, const SandBattle *battle, const SandSummary *summary)
{
  g_autofree char *path = g_build_filename (root, "results.xml", NULL);
  g_autoptr (GBytes) bytes = sand_files_read (path, NULL);
  g_autoptr (GPtrArray) results = bytes != NULL ? sand_results_file_salvage (bytes) : NULL;

  return results != NULL && sand_deal_is_ahead_in_ledger (results, battle, summary);
}

static gboolean
mark_other (const Other *other, GError **error)
{
  sand_battle_mark_assisted (other->battle);
  if (!sand_battle_file_update (other->path, other->battle, other->summary, error))
    return FALSE;

  fprintf (stderr,
           _ ("Your unfinished battle “%s” has the same deal, and is now marked as assisted.\n"),
           sand_summary_get_title (other->summary));

  return TRUE;
}

gboolean
sand_cli_reveal_deal (SandBattle *battle,
                      const SandSummary *summary,
                      const char *path,
                      GError **error)
{
  g_autofree char *root = sand_files_get_data_dir ();
  g_autoptr (GArray) others = find_others (root, summary, path);
  gboolean behind = FALSE;

  for (guint i = 0; i < others->len; i++)
    {
      const Other *other = &g_array_index (others, Other, i);

      if (sand_deal_is_at_stake (other->battle)
          && !sand_deal_may_give_away (other->battle, other->summary, error))
        return FALSE;
      behind |= sand_deal_is_ahead (other->battle, battle);
    }

  for (guint i = 0; i < others->len; i++)
    {
      const Other *other = &g_array_index (others, Other, i);

      if (sand_deal_is_at_stake (other->battle) && !mark_other (other, error))
        return FALSE;
    }

  if (sand_deal_is_at_stake (battle) && (behind || is_behind_ledger (root, battle, summary)))
    {
      sand_battle_mark_assisted (battle);
      fprintf (
        stderr, "%s\n",
        _ ("You have played this deal in another battle, so this one is marked as assisted."));
    }

  return TRUE;
}
