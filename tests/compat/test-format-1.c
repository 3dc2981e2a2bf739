/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files that the first release wrote, which are never made again: battles that hold every event of
 * every system, a player's whole data directory, and an exported campaign. */

#include "campaign/sand-test-campaign.h"
#include "rules/sand-systems.h"
#include "store/sand-battle-file.h"
#include "store/sand-collection.h"
#include "store/sand-xml.h"
#include "store/transfer/sand-check.h"

static const char *
get_fixture (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "fixtures", "format-1", name, NULL);
}

/* A later version may add attributes, but must keep every one that it was given. */
static void
assert_kept (const SandNode *original, const SandNode *saved)
{
  g_assert_cmpstr (saved->name, ==, original->name);
  g_assert_cmpstr (saved->text, ==, original->text);
  g_assert_cmpuint (saved->n_children, ==, original->n_children);

  for (guint i = 0; i < original->n_attributes; i++)
    g_assert_cmpstr (sand_node_get (saved, original->attributes[i].name), ==,
                     original->attributes[i].value);

  for (guint i = 0; i < original->n_children; i++)
    assert_kept (original->children[i], saved->children[i]);
}

static SandBattle *
load_whole (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandNode) original = sand_xml_read_file (path, NULL);
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandNode) saved = NULL;
  SandBattle *battle = sand_battle_file_load (path, &summary, &error);

  g_assert_no_error (error);
  saved = sand_battle_file_to_node (battle, summary);
  assert_kept (original, saved);

  return battle;
}

/* Beside each battle is what "show" printed for it. */
static void
assert_position (const SandBattle *battle, const char *path)
{
  g_autofree char *stem = g_strndup (path, strlen (path) - strlen ("xml"));
  g_autofree char *position = g_strconcat (stem, "txt", NULL);
  g_autoptr (SandState) seen =
    sand_state_observe (sand_battle_get_state (battle), sand_battle_get_viewer (battle));
  g_autoptr (GString) shown = g_string_new ("\n");
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  sand_battle_get_system (battle)->show (seen, shown);
  g_assert_true (g_file_get_contents (position, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; line[1] != NULL; line++)
    {
      g_autofree char *whole = g_strdup_printf ("\n%s\n", *line);

      /* These are the command line's own. */
      if (!g_regex_match_simple ("^(seed|assisted|prompt|result):", *line, 0, 0))
        sand_test_assert_contains (shown->str, whole);
    }
}

typedef struct
{
  const char *system;
  guint n_events; /* the kinds that format 1 began with */
} Coverage;

static void
test_events (gconstpointer data)
{
  const Coverage *coverage = data;
  g_auto (GStrv) names = sand_files_list (get_fixture ("events"), ".xml");
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_prefix (*name, coverage->system))
      {
        g_autofree char *path = g_build_filename (get_fixture ("events"), *name, NULL);
        g_autoptr (SandBattle) battle = load_whole (path);

        assert_position (battle, path);
        for (guint i = 0; i < sand_battle_count_events (battle); i++)
          g_hash_table_add (kinds, GINT_TO_POINTER (sand_battle_get_event (battle, i)->kind));
      }

  g_assert_cmpuint (g_hash_table_size (kinds), ==, coverage->n_events);
}

static void
install (const char *from, const char *to)
{
  g_autoptr (GDir) dir = g_dir_open (from, 0, NULL);

  if (dir == NULL)
    {
      g_autoptr (GBytes) bytes = sand_files_read (from, NULL);

      g_assert_true (sand_files_make_parent (to, NULL) && sand_files_write (to, bytes, NULL));
    }

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *target = g_build_filename (to, name, NULL);

      install (source, target);
    }
}

static void
install_data_directory (void)
{
  g_autofree char *data = sand_files_get_data_dir ();

  install (get_fixture ("data-directory"), data);
}

static void
assert_campaign (SandCampaign *campaign)
{
  const SandCampaignIndex *index = sand_campaign_get_index (campaign);
  GListModel *battles = sand_campaign_get_battles (campaign);
  const SandStanding standing = sand_standing_get (index);

  g_assert_null (sand_campaign_get_repair (campaign));
  g_assert_cmpuint (g_list_model_get_n_items (battles), ==, 2);

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (SandSaved) saved = g_list_model_get_item (battles, i);

      sand_battle_free (load_whole (sand_saved_get_path (saved)));
    }

  if (index->storyline != NULL)
    {
      g_autoptr (GArray) legs = sand_standing_trace (index);

      g_assert_cmpuint (legs->len, ==, 2);
      g_assert_cmpint (standing.victories[SAND_SIDE_FIRST], ==, 1);
      return;
    }

  /* The second side won as the Axis, and again after the swap. */
  g_assert_cmpstr (index->notes, ==, SAND_TEST_AWKWARD "\nSecond line");
  g_assert_cmpint (standing.score[SAND_SIDE_FIRST], ==, 2);
  g_assert_cmpint (standing.score[SAND_SIDE_SECOND], ==, 6);
}

static void
test_campaigns (void)
{
  g_autoptr (SandArchive) archive = NULL;
  g_autoptr (GPtrArray) results = NULL;
  GListModel *campaigns;

  install_data_directory ();
  archive = sand_test_load_archive ();
  campaigns = sand_archive_get_campaigns (archive);
  g_assert_cmpuint (g_list_model_get_n_items (sand_archive_get_battles (archive)), ==, 1);
  g_assert_cmpuint (g_list_model_get_n_items (campaigns), ==, 3);

  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (SandCampaign) campaign = g_list_model_get_item (campaigns, i);

      assert_campaign (campaign);
    }

  results =
    sand_results_list (sand_archive_get_results (archive), sand_systems_find ("solo", NULL));
  g_assert_cmpuint (results->len, ==, 2);
}

static void
test_material (void)
{
  static const char *const setups[][2] = {
    { "opponent",
      "scenario=cote-304-mort-homme ruleset=house-rules deck=my-orders combat-deck=my-tricks" },
    { "solo", "combat-deck=my-combat-cards combat-cards=2" },
    { "battalion", "deck=my-battalion" },
  };
  g_auto (GStrv) faults = NULL;

  install_data_directory ();
  faults = sand_check_collection ();
  g_assert_null (faults[0]);

  for (gsize i = 0; i < G_N_ELEMENTS (setups); i++)
    {
      const SandSystem *system = sand_systems_find (setups[i][0], NULL);
      g_autoptr (SandBattle) battle = sand_test_start (system, setups[i][1], 1);

      for (int move = 0; move < 10; move++)
        {
          sand_bot_act (sand_ai_for (system)->bots, battle);
          sand_advance (battle);
        }

      g_assert_cmpuint (sand_battle_count_steps (battle), >=, 10);
    }
}

static void
test_export (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (sand_check_file (get_fixture ("series.sandtable"), &error));
  g_assert_no_error (error);
}

int
main (int argc, char **argv)
{
  static const Coverage coverages[] = {
    { "solo", 33 },
    { "opponent", 61 },
    { "battalion", 26 },
    { "points", 22 },
  };

  sand_test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (coverages); i++)
    {
      g_autofree char *path = g_strconcat ("/format-1/events/", coverages[i].system, NULL);

      g_test_add_data_func (path, &coverages[i], test_events);
    }

  g_test_add_func ("/format-1/campaigns", test_campaigns);
  g_test_add_func ("/format-1/material", test_material);
  g_test_add_func ("/format-1/export", test_export);

  return g_test_run ();
}
