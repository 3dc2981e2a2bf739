/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Time and memory to export and import a campaign of 1,000 finished trench battles. */

#include <sys/resource.h>

#include "rules/opponent/sand-opponent.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-battle-file.h"
#include "store/sand-samples.h"
#include "store/sand-test-transfer.h"
#include "store/transfer/sand-check.h"

#define N_BATTLES 1000
#define N_DEALS 10
#define MAX_STEPS 100000

typedef struct
{
  gint64 wall;
  double processor;
} Clock;

static Clock
read_clock (void)
{
  return (Clock){ g_get_monotonic_time (), (double) clock () / CLOCKS_PER_SEC };
}

/* The peak is the process's so far. */
static void
print_lap (const char *name, Clock *start)
{
  const Clock end = read_clock ();
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%-14s %6.1f s elapsed %6.1f s processor %6.1f MiB peak\n", name,
           (double) (end.wall - start->wall) / G_USEC_PER_SEC, end.processor - start->processor,
           (double) usage.ru_maxrss / 1024);
  *start = end;
}

static void
fill (const char *folder)
{
  g_autoptr (SandSetup) setup = sand_test_setup (&sand_opponent_system, "");

  for (int deal = 0; deal < N_DEALS; deal++)
    {
      g_autoptr (SandBattle) battle = sand_samples_play (setup, deal, MAX_STEPS);

      for (int i = 0; i < N_BATTLES / N_DEALS; i++)
        {
          g_autoptr (SandSummary) summary = sand_summary_new (battle);
          g_autofree char *path = sand_campaign_folder_new_path (folder);

          g_assert_true (sand_battle_file_save (path, battle, summary, NULL));
        }
    }
}

static void
import (SandArchive *archive, GFile *file, SandImportStatus status)
{
  g_autoptr (GPtrArray) report = sand_test_import (archive, file, NULL);

  g_assert_cmpint (((SandImported *) report->pdata[0])->status, ==, status);
}

static void
measure (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandCampaign *campaign = sand_test_add_campaign (archive, NULL);
  g_autofree char *path = sand_samples_make_path ("long.sandtable");
  g_autoptr (GFile) file = sand_files_get_local (path);
  g_autoptr (GFileInfo) info = NULL;
  Clock start = read_clock ();

  fill (sand_saved_get_path (SAND_SAVED (campaign)));
  g_assert_true (sand_campaign_reload (campaign, NULL));
  print_lap ("preparing", &start);

  g_strfreev (sand_test_export (archive, SAND_SAVED (campaign), file, NULL));
  print_lap ("export", &start);
  g_assert_true (sand_check_file (path, NULL));
  print_lap ("check", &start);

  g_assert_true (sand_archive_delete (archive, SAND_SAVED (campaign), NULL));
  start = read_clock ();
  import (archive, file, SAND_IMPORT_ADDED);
  print_lap ("import", &start);
  import (archive, file, SAND_IMPORT_HELD);
  print_lap ("import again", &start);

  info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL);
  g_print ("The export has %" G_GOFFSET_FORMAT " MiB\n", g_file_info_get_size (info) >> 20);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  sand_test_init (&argc, &argv);
  g_test_add_func ("/transfer/benchmark", measure);

  return g_test_run ();
}
