/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-ai.h"
#include "sand-battalion-table.h"
#include "support/sand-random-play.h"
#include "support/sand-test.h"

static void
assert_sound (const SandState *base)
{
  const SandBattalionState *state = sand_battalion_state (base);

  sand_table_assert_every_card_is_somewhere (base);
  g_assert_cmpint (sand_battalion_run (state).strength, <, SAND_BATTALION_RUN);

  for (int place = 1; place < state->n_line; place++)
    g_assert_cmpint (sand_battalion_type_of (state->line[place].card), !=,
                     sand_battalion_type_of (state->line[place - 1].card));
}

static SandBattle *
play_whole_game (const char *bot_id, guint64 seed)
{
  const SandBot *bot = sand_ai_find_bot (sand_ai_for (&sand_battalion_system), bot_id, NULL);
  SandBattle *battle = sand_test_start (&sand_battalion_system, "", seed);

  while (sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING)
    {
      sand_bot_act (bot, battle);
      sand_advance (battle);
      assert_sound (sand_battle_get_state (battle));
    }

  return battle;
}

/* The cards that chance turned up, until the first redraw shuffles some back. */
static GArray *
list_cards_turned_up (const SandBattle *battle)
{
  GArray *cards = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (SandState) base = sand_battle_replay (battle, 0);
  const SandBattalionState *state = sand_battalion_state (base);

  for (guint i = 0; i < sand_battle_count_events (battle); i++)
    {
      const SandEvent *event = sand_battle_get_event (battle, i);
      const SandPile before = state->unseen;

      if (event->kind == SAND_BATTALION_HAND_DISCARDED)
        break;

      sand_journal_add (&(SandJournal){ .state = base }, event);
      for (int card = 0; card < SAND_BATTALION_N_CARDS; card++)
        for (int n = before.copies[card]; n > state->unseen.copies[card]; n--)
          g_array_append_val (cards, card);
    }

  return cards;
}

static void
test_deal_is_the_same_everywhere (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, "", 1944);

  sand_assert_shown (battle, "hand",
                     "able-recon,charlie-infantry,charlie-tank,able-tank,baker-machine-gun");
}

/* Looks take several cards at once, so the two games are compared wherever they are level. */
static void
test_deal_does_not_depend_on_play (void)
{
  g_autoptr (SandBattle) first = play_whole_game ("greedy", 7);
  g_autoptr (SandBattle) second = play_whole_game ("quick", 7);
  g_autoptr (GArray) ours = list_cards_turned_up (first);
  g_autoptr (GArray) theirs = list_cards_turned_up (second);
  int balance[SAND_BATTALION_N_CARDS] = { 0 };
  guint last_level = 0;

  for (guint i = 0; i < MIN (ours->len, theirs->len); i++)
    {
      balance[g_array_index (ours, int, i)]++;
      balance[g_array_index (theirs, int, i)]--;

      if (memcmp (balance, (const int[SAND_BATTALION_N_CARDS]){ 0 }, sizeof balance) == 0)
        last_level = i;
      g_assert_cmpuint (i - last_level, <, 12);
    }

  g_assert_cmpuint (last_level, >, 50);
}

static void
play_on (SandState *state, SandRandom *random)
{
  SandAiContext context = { *random };

  while (state->outcome == SAND_OUTCOME_PLAYING)
    {
      const SandPrompt prompt = sand_state_prompt (state);
      SandAction action;

      if (prompt.chance.count > 0)
        {
          const SandList result =
            sand_chance_resolve (&prompt.chance, sand_random_next (random), 0);

          action = sand_action_for_chance (state->setup, &prompt.chance, &result);
        }
      else
        {
          action = sand_choose_at_random (state, &context);
        }

      sand_battalion_system.decide (&(SandJournal){ .state = state }, &action);
      sand_table_assert_every_card_is_somewhere (state);
    }
}

/* As in a damaged file: an event from anywhere in a game either is refused, or leaves a position
 * that can be described and played to the end. */
static void
test_any_event_anywhere (void)
{
  SandRandom random = { 1 };
  int accepted = 0;

  for (int seed = 1; seed <= 4; seed++)
    {
      g_autoptr (SandBattle) battle = play_whole_game (seed % 2 ? "random" : "quick", seed);
      const int n_events = (int) sand_battle_count_events (battle);

      for (int i = 0; i < 1500; i++)
        {
          g_autoptr (SandState) state =
            sand_battle_replay (battle, sand_random_below (&random, n_events));
          g_autoptr (SandState) before = sand_state_copy (state);
          const SandEvent *event =
            sand_battle_get_event (battle, sand_random_below (&random, n_events));

          if (!sand_battalion_system.apply (state, event))
            continue;

          g_free (sand_battalion_system.describe (before, event, TRUE));
          g_free (sand_battalion_system.describe_prompt (state));
          play_on (state, &random);
          accepted++;
        }
    }

  g_assert_cmpint (accepted, >, 200);
}

static void
test_log_tells_the_story (void)
{
  g_autoptr (SandBattle) battle = play_whole_game ("quick", 1);
  g_autofree char *log = sand_test_log (battle);

  sand_test_assert_contains (log, "attacks: 3 of 3.\n");
  sand_test_assert_contains (log, "Able Company takes its objective, the Orchard");
  sand_test_assert_contains (log, "Enemy fire: Sniper.\nThe die shows ");
}

int
main (int argc, char **argv)
{
  static const char *const settings[] = {
    "",
    "difficulty=recruit",
    "difficulty=veteran changes=recon+3,artillery+10",
  };

  sand_test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    sand_test_add_random_play (&sand_battalion_system, settings[i], 20, assert_sound);
  g_test_add_func ("/battalion/deal-is-the-same-everywhere", test_deal_is_the_same_everywhere);
  g_test_add_func ("/battalion/deal-does-not-depend-on-play", test_deal_does_not_depend_on_play);
  g_test_add_func ("/battalion/any-event-anywhere", test_any_event_anywhere);
  g_test_add_func ("/battalion/log-tells-the-story", test_log_tells_the_story);

  return g_test_run ();
}
