/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-board-planner.h"
#include "ai/opponent/sand-opponent-ai.h"
#include "rules/opponent/sand-opponent-query.h"
#include "support/sand-test.h"

/* Whole battles of the games that have the board planner. */

#define LONGEST_BATTLE 80 /* turns */

static const SandOpponentState *
get_state (const SandBattle *battle)
{
  return sand_opponent_state (sand_battle_get_state (battle));
}

static SandAction
pass (const SandState *observed, SandAiContext *context)
{
  static const SandAction refusals[] = { { SAND_OPPONENT_DONE }, { SAND_OPPONENT_DECLINE } };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    if (sand_state_check (observed, &refusals[i], NULL))
      return refusals[i];

  return sand_choose_at_random (observed, context);
}

/* The computer must come for a player who never moves, unless time is on its side. */
static void
test_never_stalls (gconstpointer data)
{
  const SandGame *game = data;

  for (guint i = 0; i < SAND_N_SIDES * g_strv_length ((char **) game->scenario_ids); i++)
    {
      g_autofree char *settings =
        g_strdup_printf ("scenario=%s side=%s level=%s", game->scenario_ids[i / SAND_N_SIDES],
                         sand_edge_words[i % SAND_N_SIDES], sand_opponent_level_words[i % 3]);
      g_autoptr (SandBattle) battle = sand_test_start (&sand_opponent_system, settings, i);

      while (get_state (battle)->base.outcome == SAND_OUTCOME_PLAYING)
        {
          g_assert_cmpint (get_state (battle)->base.turn, <=, LONGEST_BATTLE);
          sand_bot_act (&(const SandBot){ "passive", pass }, battle);
          sand_advance (battle);
        }

      g_test_message ("%s: %d turns", settings, get_state (battle)->base.turn);
      g_assert_cmpint (get_state (battle)->base.outcome, ==, SAND_OUTCOME_SECOND_WON);
    }
}

/* Every choice of a person has a legal hint, which says more than what to do. */
static void
test_hints (gconstpointer settings)
{
  const SandBot *bot = sand_ai_find_bot (sand_ai_for (&sand_opponent_system), "quick", NULL);
  g_autoptr (SandBattle) battle = sand_test_start (&sand_opponent_system, settings, 1);

  while (get_state (battle)->base.outcome == SAND_OUTCOME_PLAYING)
    {
      g_autoptr (GArray) hints = sand_ai_list_hints (battle, NULL);

      g_assert_cmpint (get_state (battle)->base.turn, <=, LONGEST_BATTLE);
      if (sand_opponent_get_wait (get_state (battle)).proposed)
        sand_bot_act (bot, battle);
      else
        {
          const SandHint *hint = &g_array_index (hints, SandHint, 0);
          g_autofree char *instruction = NULL;

          g_assert_cmpuint (hints->len, ==, 1);
          instruction = sand_opponent_describe_action (get_state (battle), &hint->action);
          g_test_message ("%s", hint->text);
          g_assert_true (g_str_has_prefix (hint->text, instruction));
          g_assert_cmpstr (hint->text, !=, instruction);
          g_assert_true (sand_battle_act (battle, &hint->action, NULL));
        }

      sand_advance (battle);
    }
}

static char *
choose (const SandState *state)
{
  const SandGameAi *ai = sand_game_ai_for (sand_opponent_setup (state->setup)->game);
  g_autoptr (SandState) observed = sand_state_observe (state, SAND_OPPONENT_PLAYER);
  SandAction action;

  g_assert_true (
    ai->planner->choose (ai, sand_opponent_state (observed), SAND_STYLE_QUICK, &action));

  return sand_action_format (&action, state->setup);
}

/* The enemy's hand goes back into the pile, and is dealt again, before every choice. */
static void
test_ignores_hidden_cards (gconstpointer data)
{
  const SandGame *game = data;

  g_autofree char *settings = g_strconcat ("scenario=", game->teaching_scenario_id, NULL);
  g_autoptr (SandBattle) battle = sand_test_start (&sand_opponent_system, settings, 1);
  SandRandom random = { 1 };

  while (get_state (battle)->base.outcome == SAND_OUTCOME_PLAYING)
    {
      SandOpponentState other = *get_state (battle);
      SandList *hand = &other.armies[SAND_OPPONENT_AI].hand;
      SandPile *pile = &other.piles[SAND_OPPONENT_PILE_COMMAND];
      g_autofree char *real = choose (&get_state (battle)->base);
      g_autofree char *redealt = NULL;

      for (int i = 0; i < hand->length; i++)
        {
          sand_pile_add (pile, hand->items[i], 1);
          hand->items[i] = (gint16) sand_pile_pick (pile, &random);
          sand_pile_take (pile, hand->items[i]);
        }

      redealt = choose (&other.base);
      g_assert_cmpstr (real, ==, redealt);
      sand_test_play (battle, real);
    }
}

static void
count_moves (const SandBattle *battle, int *n_moves, int *n_reversals)
{
  struct
  {
    SandHex from;
    int turn;
  } arrivals[SAND_N_SIDES][SAND_MAX_HEXES] = { 0 };
  int turn = 1;

  for (guint i = 0; i < sand_battle_count_events (battle); i++)
    {
      const SandOpponentEvent *event = sand_opponent_event (sand_battle_get_event (battle, i));
      const SandMovedDetails *move = &event->moved;
      SandHex to;

      if (event->kind == SAND_OPPONENT_TURN_BEGUN)
        turn = event->turn_begun.turn;
      if (event->kind != SAND_OPPONENT_MOVED)
        continue;

      to = move->path.items[move->path.length - 1];
      *n_moves += 1;
      *n_reversals += turn > 1 && arrivals[event->side][move->from].turn == turn - 1
                      && arrivals[event->side][move->from].from == to;
      arrivals[event->side][to].from = move->from;
      arrivals[event->side][to].turn = turn;
    }
}

/* Few moves may take a unit straight back to where it stood a turn before. */
static void
test_does_not_dither (gconstpointer data)
{
  const SandGame *game = data;
  const SandBot *bot = sand_ai_find_bot (sand_ai_for (&sand_opponent_system), "quick", NULL);
  int n_moves = 0;
  int n_reversals = 0;

  for (const char *const *id = game->scenario_ids; *id != NULL; id++)
    {
      g_autofree char *settings = g_strconcat ("level=veteran scenario=", *id, NULL);
      g_autoptr (SandBattle) battle = sand_test_start (&sand_opponent_system, settings, 1);

      while (get_state (battle)->base.outcome == SAND_OUTCOME_PLAYING)
        {
          sand_bot_act (bot, battle);
          sand_advance (battle);
        }

      count_moves (battle, &n_moves, &n_reversals);
    }

  g_test_message ("%d of %d moves go back", n_reversals, n_moves);
  g_assert_cmpint (n_reversals, <, n_moves / 20);
}

static void
add_for_game (const char *name, const SandGame *game, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/planner/%s/%s", name, game->id);

  g_test_add_data_func (path, game, test);
}

static void
add_hints (GPtrArray *kept, const char *name, const char *settings, const char *file)
{
  g_autofree char *path = g_strconcat ("/planner/hints/", name, NULL);
  char *all = file == NULL ? g_strdup (settings)
                           : g_strdup_printf ("%s scenario='%s/%s'", settings,
                                              g_test_get_dir (G_TEST_DIST), file);

  g_ptr_array_add (kept, all);
  g_test_add_data_func (path, all, test_hints);
}

int
main (int argc, char *argv[])
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);

  sand_test_init (&argc, &argv);

  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    if (sand_game_ai_for (*game)->planner == &sand_board_planner)
      {
        add_for_game ("never-stalls", *game, test_never_stalls);
        add_for_game ("hidden-cards", *game, test_ignores_hidden_cards);
        add_for_game ("does-not-dither", *game, test_does_not_dither);
      }

  add_hints (kept, "memoir", "enemy=player hands=hidden", "memoir/everything.xml");
  add_hints (kept, "memoir-edges", "scenario=first-contact edges=on confirm=on", NULL);
  add_hints (kept, "ancients", "enemy=player hands=hidden", "ancients/melee.xml");
  add_hints (kept, "ancients-edges", "scenario=two-lines edges=on confirm=on", NULL);

  return g_test_run ();
}
