/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-samples.h"

#include "rules/sand-systems.h"
#include "store/campaign/sand-campaign-file.h"
#include "store/sand-battle-file.h"
#include "store/sand-collection.h"
#include "store/sand-results-file.h"
#include "store/sand-xml.h"
#include "support/sand-test.h"

#define MATERIAL_ROOT "/sandtable/material"
#define SAMPLE_TIME 1700000000

static const char *const kinds[] = { "game", "deck", "ruleset", "scenario", "storyline" };

static const struct
{
  const char *system;
  const char *settings;
} ways_of_play[] = {
  { "solo", "dice=table cards=table scout=on" },
  { "solo", "game=great-war combat-deck=sample-combat combat-cards=2 tokens=3" },
  { "opponent", "dice=table cards=table confirm=on" },
  { "opponent", "side=top reorder=on combat-cards=table" },
  { "opponent", "mode=table" },
  { "opponent", "mode=table dice=table cards=table combat-cards=table" },
  { "points", "first-player=bold second-player=steady distance-surcharge=yes group-surcharge=yes" },
  { "points",
    "second-player=cautious first-units=Guards,Hussars second-units=Line,Guns one-order=yes" },
};

/* Not every document suits the setting of its kind: a combat deck is no command deck. */
static void
add_material_setups (GPtrArray *setups, const SandSystem *system, const char *kind)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_auto (GStrv) ids = library->list (library, kind, system->id);

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (SandNode) settings = sand_node_new ("settings");
      SandSetup *setup;

      sand_node_set (settings, kind, *id);
      setup = sand_setup_new (system, settings, library, NULL);
      if (setup != NULL)
        g_ptr_array_add (setups, setup);
    }
}

const GPtrArray *
sand_samples_get_setups (void)
{
  static GPtrArray *setups;

  if (setups != NULL)
    return setups;

  setups = g_ptr_array_new ();

  for (const SandSystem *const *system = sand_systems_list (); *system != NULL; system++)
    {
      g_ptr_array_add (setups, sand_test_setup (*system, ""));

      for (gsize i = 0; i < G_N_ELEMENTS (ways_of_play); i++)
        if (g_str_equal (ways_of_play[i].system, (*system)->id))
          g_ptr_array_add (setups, sand_test_setup (*system, ways_of_play[i].settings));

      for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
        add_material_setups (setups, *system, kinds[i]);
    }

  return setups;
}

GPtrArray *
sand_samples_list_material (void)
{
  GPtrArray *files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      const SandLibrary *library = sand_collection_get_library ();
      g_auto (GStrv) ids = library->list (library, kinds[i], NULL);

      for (char **id = ids; *id != NULL; id++)
        {
          g_autofree char *path = g_strdup_printf (MATERIAL_ROOT "/%ss/%s.xml", kinds[i], *id);

          if (sand_collection_is_shipped (kinds[i], *id))
            g_ptr_array_add (files, g_resources_lookup_data (path, 0, NULL));
        }
    }

  return files;
}

static SandAction
pick_action (const SandState *state, SandRandom *random)
{
  g_autoptr (GArray) actions = sand_state_list_actions (state);

  if (actions->len == 0)
    g_error ("The %s rules have come to a dead end", state->setup->system->id);

  return g_array_index (actions, SandAction, sand_random_below (random, (int) actions->len));
}

gboolean
sand_samples_take_step (SandBattle *battle, SandRandom *random)
{
  const SandActor actor = sand_battle_get_prompt (battle).actor;
  g_autoptr (GError) error = NULL;
  SandAction action;

  if (actor == SAND_ACTOR_GENERATOR)
    sand_battle_roll (battle);
  if (actor == SAND_ACTOR_GENERATOR || actor == SAND_ACTOR_NOBODY)
    return actor != SAND_ACTOR_NOBODY;

  action = pick_action (sand_battle_get_state (battle), random);
  if (actor == SAND_ACTOR_COMPUTER)
    sand_battle_act_for_computer (battle, &action);
  else
    sand_battle_act (battle, &action, &error);
  g_assert_no_error (error);

  return TRUE;
}

SandBattle *
sand_samples_play (const SandSetup *setup, guint64 seed, int n_steps)
{
  SandBattle *battle = sand_battle_new (setup, seed);
  SandRandom random = { seed };

  for (int i = 0; i < n_steps; i++)
    sand_samples_take_step (battle, &random);

  return battle;
}

/* With nothing left to the clock or to chance. */
static SandSummary *
summarise (const SandBattle *battle)
{
  SandSummary *summary = sand_summary_new (battle);

  g_free (summary->id);
  summary->id = g_strdup_printf ("sample-%" G_GUINT64_FORMAT, summary->seed);
  summary->created = summary->played = SAMPLE_TIME;
  sand_summary_set_name (summary, "Côte 304 & <Mort-Homme>");

  return summary;
}

SandNode *
sand_samples_make_battle_file (const SandSetup *setup, guint64 seed, int n_steps)
{
  g_autoptr (SandBattle) battle = sand_samples_play (setup, seed, n_steps);
  g_autoptr (SandSummary) summary = summarise (battle);

  sand_battle_undo (battle, NULL);
  sand_notes_set (summary->notes, 1, SAND_SIDE_FIRST, "A slow start.\nThe left is “soft”.");

  return sand_battle_file_to_node (battle, summary);
}

SandNode *
sand_samples_make_preset_file (const SandSetup *setup)
{
  SandNode *root = sand_system_new_document (setup->system, "preset");

  sand_node_set (root, "name", "Sunday");
  sand_node_append (root, sand_node_copy (sand_setup_get_settings (setup)));

  return root;
}

SandNode *
sand_samples_make_results_file (void)
{
  g_autoptr (GPtrArray) results =
    g_ptr_array_new_with_free_func ((GDestroyNotify) sand_summary_free);

  for (const SandSystem *const *system = sand_systems_list (); *system != NULL; system++)
    {
      g_autoptr (SandSetup) setup = sand_test_setup (*system, "");
      g_autoptr (SandBattle) battle = sand_battle_new (setup, results->len);
      SandSummary *summary = summarise (battle);

      summary->outcome = SAND_OUTCOME_FIRST_WON;
      g_ptr_array_add (results, summary);
    }

  return sand_results_file_to_node (results);
}

SandNode *
sand_samples_make_campaign_file (gboolean exported)
{
  g_autoptr (SandCampaignIndex) index = sand_campaign_index_new ("Été 1916");

  index->created = SAMPLE_TIME;
  index->length = 3;
  sand_campaign_index_set_notes (index, "Best of three.");
  sand_campaign_index_set_side_name (index, SAND_SIDE_FIRST, "Us");

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (SandBattle) battle =
        sand_samples_play (sand_samples_get_setups ()->pdata[i], i, 6);
      g_autofree char *name = g_strdup_printf ("battle-%d.xml", i);
      SandCampaignEntry *entry = sand_campaign_entry_new (exported ? NULL : name);

      entry->swapped = i == 1;
      entry->summary = summarise (battle);
      entry->battle = exported ? g_steal_pointer (&battle) : NULL;
      g_ptr_array_add (index->entries, entry);
    }

  return sand_campaign_index_to_node (index);
}

void
sand_samples_add_file (GPtrArray *files, SandNode *root)
{
  g_ptr_array_add (files, sand_xml_write_bytes (root));
  sand_node_free (root);
}

GPtrArray *
sand_samples_list_files (void)
{
  const GPtrArray *setups = sand_samples_get_setups ();
  GPtrArray *files = sand_samples_list_material ();

  for (guint i = 0; i < setups->len; i++)
    {
      sand_samples_add_file (files, sand_samples_make_battle_file (setups->pdata[i], i, 40));
      sand_samples_add_file (files, sand_samples_make_preset_file (setups->pdata[i]));
    }

  sand_samples_add_file (files, sand_samples_make_results_file ());
  sand_samples_add_file (files, sand_samples_make_campaign_file (FALSE));
  sand_samples_add_file (files, sand_samples_make_campaign_file (TRUE));

  return files;
}

char *
sand_samples_make_path (const char *name)
{
  g_autofree char *data = sand_files_get_data_dir ();
  char *path = g_build_filename (data, name, NULL);

  g_assert_true (sand_files_make_parent (path, NULL));

  return path;
}

char *
sand_samples_edit (const char *path, const char *old, const char *new)
{
  g_autofree char *contents = NULL;
  GString *text;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  text = g_string_new (contents);
  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));

  return g_string_free (text, FALSE);
}

void
sand_samples_assert_holds (const char *path, const char *suffix, const char *text)
{
  g_autofree char *whole_path = g_strconcat (path, suffix, NULL);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (whole_path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, text);
}
