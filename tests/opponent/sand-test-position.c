/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "opponent/sand-test-position.h"

#include "store/sand-collection.h"

static const char terrains[] = ".=o&#@%^";
static const char kinds[] = "IBGMibgm";

static void
draw_hex (SandPosition *board, SandHex hex, const char *token)
{
  const char *mark = strchr (terrains, *token);

  if (mark != NULL)
    {
      const SandTerrain terrain = mark - terrains;
      const SandSide half =
        sand_hex_row (sand_trench_grid (), hex) <= sand_trench_grid ()->shape.rows / 2
          ? SAND_OPPONENT_AI
          : SAND_OPPONENT_PLAYER;

      sand_position_set_terrain (
        board, hex, terrain,
        terrain == SAND_TERRAIN_TRENCH || terrain == SAND_TERRAIN_BUNKER ? half : SAND_SIDE_NONE);
      token++;
    }

  if (*token == 'x')
    {
      sand_position_add_overlay (board, hex, SAND_TRENCH_WIRE, SAND_SIDE_NONE);
      token++;
    }

  if (*token != '\0')
    {
      const int code = (int) (strchr (kinds, *token) - kinds);

      sand_position_set_unit (
        board, hex,
        (SandUnit){ token[1] - '0', code / SAND_TRENCH_N_KINDS, code % SAND_TRENCH_N_KINDS });
    }
}

void
sand_test_draw (SandScenario *scenario, const char *picture)
{
  g_auto (GStrv) rows = g_strsplit (picture, "/", -1);

  sand_scenario_init (scenario, sand_test_trench_ruleset ());
  scenario->armies[0].artillery = scenario->armies[1].artillery = 4;
  scenario->armies[0].combat_cards = scenario->armies[1].combat_cards = 0;

  /* Out of the way, so that a position with few units can still be won. */
  scenario->objectives[scenario->n_objectives++] =
    (SandObjective){ sand_hex_parse (sand_trench_grid (), "A12"), SAND_OPPONENT_PLAYER, 5 };

  for (SandHex hex = sand_hex_parse (sand_trench_grid (), "E1");
       hex < sand_hex_parse (sand_trench_grid (), "H1"); hex++)
    sand_hexes_add (&scenario->no_mans_land, hex);

  for (char **line = rows; *line != NULL; line++)
    {
      g_auto (GStrv) tokens = g_strsplit (g_strstrip (*line), " ", -1);
      const int row = *tokens[0] - 'A';
      int column = row % 2;

      for (char **token = tokens + 1; *token != NULL; token++)
        if (**token != '\0')
          {
            draw_hex (&scenario->board, sand_hex_at (sand_trench_grid (), row, column), *token);
            column += 2;
          }
    }
}

SandBattle *
sand_test_start_scenario (const SandScenario *scenario, const char *settings)
{
  g_autoptr (SandNode) document = sand_opponent_write_scenario (scenario);
  g_autofree char *all = g_strdup_printf (
    "scenario=drawn level=veteran dice=table cards=table combat-cards=table %s", settings);
  g_autoptr (GError) error = NULL;

  sand_collection_save (document, "drawn", &error);
  g_assert_no_error (error);

  return sand_test_start (&sand_opponent_system, g_strchomp (all), 1);
}

SandBattle *
sand_test_start_position (const char *picture, const char *settings)
{
  SandScenario scenario;

  sand_test_draw (&scenario, picture);

  return sand_test_start_scenario (&scenario, settings);
}

const char *
sand_test_hex (const SandBattle *battle, const char *label)
{
  const SandHex hex = sand_hex_parse (sand_trench_grid (), label);
  g_autofree char *map =
    sand_position_print (&sand_test_state (battle)->board, sand_test_trench_ruleset ());
  g_auto (GStrv) rows = g_strsplit (map, "\n", -1);
  g_auto (GStrv) tokens =
    g_regex_split_simple (" +", rows[sand_hex_row (sand_trench_grid (), hex)], 0, 0);
  const char *token = tokens[1 + sand_hex_column (sand_trench_grid (), hex) / 2];

  return g_intern_string (token + (token[0] == '.' && token[1] != '\0'));
}

void
sand_test_assert_logged (const SandBattle *battle, const char *words)
{
  g_autofree char *log = sand_test_log (battle);

  sand_test_assert_contains (log, words);
}

static void
run_script (SandBattle *battle, const char *script, gboolean for_computer)
{
  g_auto (GStrv) lines = g_strsplit (script, ";", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autoptr (GError) error = NULL;
      SandAction action;

      sand_action_parse (&action, sand_battle_get_setup (battle), *line, &error);
      g_assert_no_error (error);

      if (for_computer)
        sand_battle_act_for_computer (battle, &action);
      else if (!sand_battle_act (battle, &action, &error))
        g_error ("“%s” was refused: %s", *line, error->message);
    }
}

void
sand_test_act (SandBattle *battle, const char *script)
{
  run_script (battle, script, FALSE);
}

void
sand_test_act_for_computer (SandBattle *battle, const char *script)
{
  run_script (battle, script, TRUE);
}

const char *
sand_test_legal (const SandBattle *battle)
{
  g_autoptr (GArray) actions = sand_state_list_actions (sand_battle_get_state (battle));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < actions->len; i++)
    {
      g_autofree char *line = sand_action_format (&g_array_index (actions, SandAction, i),
                                                  sand_battle_get_setup (battle));

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", line);
    }

  return g_intern_string (text->str);
}
