/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/battalion/sand-battalion-advice.h"
#include "ai/sand-simulation.h"
#include "sand-battalion-table.h"
#include "store/sand-collection.h"
#include "support/sand-test.h"

static const SandBot *
find_bot (const char *id)
{
  return sand_ai_find_bot (sand_ai_for (&sand_battalion_system), id, NULL);
}

static void
play_turns (SandBattle *battle, const char *bot, int last_turn)
{
  const SandState *state = sand_battle_get_state (battle);

  while (state->outcome == SAND_OUTCOME_PLAYING && state->turn < last_turn)
    {
      sand_bot_act (find_bot (bot), battle);
      sand_advance (battle);
    }
}

/* The same game so far under another seed: the same cards have been seen, and those to come lie
 * in another order. */
static SandBattle *
reorder_unseen_cards (const SandBattle *battle, guint64 seed)
{
  SandBattle *other = sand_battle_new (sand_battle_get_setup (battle), seed);

  for (guint i = 0; i < sand_battle_count_steps (battle); i++)
    {
      const SandStep *step = sand_battle_get_step (battle, i);

      sand_battle_restore_step (other, step);
      for (guint j = 0; j < step->n_events; j++)
        g_assert_true (
          sand_battle_restore_event (other, sand_battle_get_event (battle, step->first_event + j)));
    }

  return other;
}

static SandBattalionOptions
advise (const SandState *state)
{
  SandBattalionOptions options = { 0 };

  sand_battalion_advise (sand_battalion_state (state), &(SandAiContext){ .random = { 5 } },
                         &options);

  return options;
}

static void
test_order_of_the_deck_is_not_seen (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, "", 3);
  g_autoptr (SandBattle) other = NULL;
  SandBattalionOptions ours;
  SandBattalionOptions theirs;

  play_turns (battle, "quick", 40);
  other = reorder_unseen_cards (battle, 99);
  ours = advise (sand_battle_get_state (battle));
  theirs = advise (sand_battle_get_state (other));

  g_assert_cmpint (ours.length, ==, theirs.length);
  g_assert_cmpmem (ours.items, sizeof ours.items, theirs.items, sizeof theirs.items);

  /* The order really did differ. */
  play_turns (battle, "quick", 48);
  play_turns (other, "quick", 48);
  g_assert_false (sand_state_equal (sand_battle_get_state (battle), sand_battle_get_state (other)));
}

static void
test_hints_rank_every_move (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, "", 4);
  g_autoptr (GArray) hints = NULL;
  g_autoptr (GArray) actions = NULL;
  SandAction best;

  play_turns (battle, "quick", 45);
  hints = sand_ai_list_hints (battle, NULL);
  actions = sand_state_list_actions (sand_battle_get_state (battle));
  best = sand_ai_choose (battle, find_bot ("best")->choose, NULL);

  g_assert_cmpuint (hints->len, ==, actions->len);
  g_assert_cmpint (g_array_index (hints, SandHint, 0).action.kind, ==, best.kind);
  g_assert_cmpint (
    sand_battalion_move_from_action (&g_array_index (hints, SandHint, 0).action).card, ==,
    sand_battalion_move_from_action (&best).card);
  sand_test_assert_contains (g_array_index (hints, SandHint, 0).text, "% to win");
}

static void
test_finds_the_only_win (void)
{
  SandBattalionState state = sand_table_new ("Bt Cm Bi Ci Dg", "Ai Ag");
  SandBattalionOptions options;

  sand_table_set_taken (&state, 2, 3, 3, 3);
  sand_table_keep_only (&state, "Di");
  options = advise (&state.base);

  /* Attach the mortar, draw the last card, attack. */
  g_assert_cmpint (options.items[0].move.kind, ==, SAND_BATTALION_ABILITY);
  g_assert_cmpint (options.items[0].move.card, ==, sand_table_card ("Bt"));
  g_assert_cmpfloat (options.items[0].evaluation.win, >, 0.95);
  g_assert_cmpfloat (options.items[options.length - 1].evaluation.win, <, 0.05);
}

static void
test_every_move_has_a_reason (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, "", 6);
  const SandBattalionState *state = sand_battalion_state (sand_battle_get_state (battle));

  while (state->base.outcome == SAND_OUTCOME_PLAYING)
    {
      SandBattalionMoves moves;

      sand_battalion_list_moves (state, &moves);
      for (int i = 0; i < moves.length; i++)
        {
          g_autofree char *reason = sand_battalion_give_reason (state, moves.items[i]);

          g_assert_true (g_str_has_suffix (reason, "."));
        }

      sand_bot_act (find_bot ("greedy"), battle);
      sand_advance (battle);
    }
}

static void
test_review_finds_the_blunder (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, "", 2);
  SandBattalionReview review;
  guint blunder;

  play_turns (battle, "quick", 20);
  blunder = sand_battle_count_steps (battle);
  sand_test_play (battle, "redraw");
  play_turns (battle, "quick", G_MAXINT);
  sand_battalion_review (battle, NULL, &review);

  g_assert_cmpint (review.length, >, 0);
  g_assert_cmpuint (review.items[0].step, ==, blunder);
  g_assert_cmpint (review.items[0].position.base.turn, ==, 20);
  g_assert_cmpint (review.items[0].played.move.kind, ==, SAND_BATTALION_REDRAW);
  g_assert_cmpfloat (review.items[0].better.evaluation.win, >,
                     review.items[0].played.evaluation.win);
}

static void
test_cancelled_advice_is_legal (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, "", 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GArray) hints = NULL;

  g_cancellable_cancel (cancellable);
  hints = sand_ai_list_hints (battle, cancellable);
  g_assert_true (sand_battle_act (battle, &g_array_index (hints, SandHint, 0).action, NULL));
}

static double
win_rate (const char *bot)
{
  const SandSimulation simulation = {
    .system = &sand_battalion_system,
    .library = sand_collection_get_library (),
    .bot = find_bot (bot),
    .n_games = 100,
    .seed = 1,
  };
  g_autoptr (SandTally) tally = sand_simulation_run (&simulation, NULL, NULL);

  return sand_tally_get (tally, "win-rate").value;
}

/* Fails if the features are changed and the network is not trained again. */
static void
test_weights_fit_the_features (void)
{
  g_assert_cmpfloat (win_rate ("quick"), >, win_rate ("greedy") + 0.3);
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/battalion/advisor/order-is-not-seen", test_order_of_the_deck_is_not_seen);
  g_test_add_func ("/battalion/advisor/hints-rank-every-move", test_hints_rank_every_move);
  g_test_add_func ("/battalion/advisor/finds-the-only-win", test_finds_the_only_win);
  g_test_add_func ("/battalion/advisor/every-move-has-a-reason", test_every_move_has_a_reason);
  g_test_add_func ("/battalion/advisor/review-finds-the-blunder", test_review_finds_the_blunder);
  g_test_add_func ("/battalion/advisor/cancelled", test_cancelled_advice_is_legal);
  g_test_add_func ("/battalion/advisor/weights-fit-the-features", test_weights_fit_the_features);

  return g_test_run ();
}
