/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <time.h>

#include "campaign/sand-test-campaign.h"
#include "sand-startup.h"
#include "store/sand-battle-file.h"

#define N_BATTLES 1000
#define N_SAVES 300
#define N_ROUNDS 11

static void
copy_into (SandArchive *archive, SandCampaign *campaign, SandSavedBattle *original)
{
  g_autoptr (SandBattle) battle = sand_saved_battle_load (original, NULL);

  for (int i = 1; i < N_BATTLES; i++)
    {
      g_autoptr (SandSummary) summary = sand_summary_new (battle);
      g_autofree char *path = sand_archive_new_path (archive, campaign);

      sand_battle_file_save (path, battle, summary, NULL);
    }
}

/* Processor time for one change and its write, in milliseconds. */
static double
time_saves (SandArchive *archive, guint place, guint *n_battles)
{
  g_autoptr (SandCampaign) campaign =
    g_list_model_get_item (sand_archive_get_campaigns (archive), place);
  g_autoptr (SandSavedBattle) saved =
    g_list_model_get_item (sand_campaign_get_battles (campaign), 0);
  g_autoptr (SandSession) session = sand_archive_open (archive, saved, NULL);
  const clock_t start = clock ();

  for (int i = 0; i < N_SAVES; i++)
    {
      sand_session_rename (session, i % 2 == 0 ? "One" : "Two");
      sand_saver_flush (sand_session_get_saver (session));
    }

  *n_battles = sand_campaign_get_index (campaign)->entries->len;

  return (double) (clock () - start) * 1000 / CLOCKS_PER_SEC / N_SAVES;
}

static void
compare_startup (void)
{
  g_autofree char *full = g_shell_quote (g_getenv ("SAND_TEST_APP"));
  g_autofree char *empty =
    g_strdup_printf ("env 'XDG_DATA_HOME=%s/empty' %s", g_get_home_dir (), full);
  g_autofree char *same = g_strconcat ("env ", full, NULL);
  SandStartup programs[] = { { empty }, { same } };

  g_unsetenv ("G_DEBUG");
  g_unsetenv ("G_SLICE");
  g_unsetenv ("MALLOC_PERTURB_");
  g_setenv ("GTK_A11Y", "none", TRUE);
  sand_startup_measure (programs, G_N_ELEMENTS (programs), N_ROUNDS);
  g_print ("window: %.0f ms with no battle, %.0f ms with %d; ratio %.2f\n", programs[0].paint_ms,
           programs[1].paint_ms, N_BATTLES, programs[1].paint_ms / programs[0].paint_ms);
}

int
main (void)
{
  g_autoptr (SandArchive) filling = NULL;
  g_autoptr (SandArchive) archive = NULL;
  SandCampaign *large;

  if (g_getenv ("SAND_TEST_HOME") == NULL)
    g_error ("Run this benchmark through build-aux/headless");

  filling = sand_test_load_archive ();
  sand_test_plan_solo (filling, sand_test_add_campaign (filling, NULL));
  large = sand_test_add_campaign (filling, NULL);
  copy_into (filling, large, sand_test_plan_solo (filling, large));
  archive = sand_test_load_archive ();

  for (guint run = 0; run < 4; run++)
    {
      guint n_battles;
      const double cost = time_saves (archive, run % 2, &n_battles);

      g_print ("save: %.2f ms in a campaign of %u\n", cost, n_battles);
    }

  compare_startup ();

  return 0;
}
