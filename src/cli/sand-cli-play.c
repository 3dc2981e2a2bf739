/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/sand-cli.h"
#include "rules/sand-systems.h"
#include "store/sand-battle-file.h"
#include "store/sand-collection.h"
#include "store/sand-recovery.h"

/* Naming a file for a new battle is leave to replace what it holds now. */
static gboolean
claim_file (const char *path, SandSummary *summary, GError **error)
{
  g_autoptr (GBytes) old = NULL;

  if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;

  old = sand_files_read (path, error);
  if (old == NULL || !sand_battle_file_may_replace (path, error))
    return FALSE;

  summary->stamp = sand_stamp_of (old);

  return TRUE;
}

SandExit
sand_cli_play (const SandCommand *command, char **argv)
{
  g_autofree char *seed_text = NULL;
  g_autofree char *path = NULL;
  g_auto (GStrv) assignments = NULL;
  /* Values are taken as file names so that GLib leaves UTF-8 alone in any locale. */
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_ ("Fix the dice and the deal"), "N" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &assignments, N_ ("Change a setting"),
      "KEY=VALUE" },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &path, N_ ("Write the battle after each action"),
      "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) operands = sand_cli_parse (command, argv, entries, &error);
  const SandSystem *system = operands != NULL ? sand_systems_find (operands[0], &error) : NULL;
  g_autoptr (SandNode) settings =
    system != NULL ? sand_cli_parse_settings (assignments, &error) : NULL;
  g_autoptr (SandSetup) setup = NULL;
  g_autoptr (SandBattle) battle = NULL;
  g_autoptr (SandSummary) summary = NULL;
  guint64 seed = g_random_int ();

  if (settings != NULL && sand_cli_parse_seed (seed_text, &seed, &error))
    setup = sand_setup_new (system, settings, sand_collection_get_library (), &error);
  if (setup == NULL)
    return sand_cli_fail (SAND_EXIT_USAGE, error);

  battle = sand_battle_new (setup, seed);
  summary = sand_summary_new (battle);
  if (!claim_file (path, summary, &error))
    return sand_cli_fail (SAND_EXIT_FAULT, error);

  return sand_cli_run_table (battle, summary, path, TRUE);
}

static void
offer_recovery (const char *path)
{
  g_autoptr (SandRecovery) recovery = sand_recovery_new (path);
  SandRescueKind best;

  if (recovery == NULL)
    return;

  best = sand_recovery_get_best (recovery);
  fprintf (stderr,
           best == SAND_RESCUE_EARLIER
             ? _ ("An earlier copy reaches turn %d. Add --recover to go on from there.\n")
             : _ ("The file can be read up to turn %d. Add --recover to go on from there.\n"),
           recovery->rescues[best].summary->turn);
}

/* Where there is nothing to recover, loading will say what is wrong. */
static gboolean
recover (const char *path, GError **error)
{
  g_autoptr (SandRecovery) recovery = sand_recovery_new (path);
  g_autofree char *kept = NULL;

  if (recovery == NULL)
    return TRUE;

  kept = sand_recovery_restore (recovery, sand_recovery_get_best (recovery), error);
  if (kept != NULL)
    fprintf (stderr, _ ("The damaged file is kept as %s\n"), kept);

  return kept != NULL;
}

SandExit
sand_cli_resume (const SandCommand *command, char **argv)
{
  gboolean recovering = FALSE;
  const GOptionEntry entries[] = {
    { "recover", 0, 0, G_OPTION_ARG_NONE, &recovering,
      N_ ("Go on from what is left of a damaged file") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) operands = sand_cli_parse (command, argv, entries, &error);
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = NULL;

  if (operands == NULL)
    return sand_cli_fail (SAND_EXIT_USAGE, error);

  if (recovering && !recover (operands[0], &error))
    return sand_cli_fail (SAND_EXIT_FAULT, error);

  battle = sand_battle_file_load (operands[0], &summary, &error);
  if (battle != NULL)
    return sand_cli_run_table (battle, summary, operands[0], FALSE);

  sand_cli_fail (SAND_EXIT_FAULT, error);
  offer_recovery (operands[0]);

  return SAND_EXIT_FAULT;
}
