/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/review/sand-review-filter.h"
#include "report/sand-report.h"
#include "rules/opponent/sand-opponent.h"
#include "sand-review-battles.h"
#include "store/sand-battle-file.h"

#define MAX_STEPS 400
#define SHORT_SCRIPT                                                                               \
  "draw; battle first 3; banner first; end-turn; draw; hold Żubr; end-turn; draw; banner second"

/* Plays on, and keeps the live state after every event. */
static GPtrArray *
record (SandBattle *battle)
{
  GPtrArray *states = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_state_free);
  const SandState *live = sand_battle_get_state (battle);

  g_ptr_array_add (states, sand_state_copy (live));

  while (sand_battle_count_steps (battle) < MAX_STEPS && live->outcome == SAND_OUTCOME_PLAYING)
    {
      g_autoptr (SandState) state = sand_state_copy (live);
      SandJournal journal = { .state = state };

      sand_sample_take_step (battle);

      for (guint i = states->len - 1; i < sand_battle_count_events (battle); i++)
        {
          sand_journal_add (&journal, sand_battle_get_event (battle, i));
          g_ptr_array_add (states, sand_state_copy (state));
        }

      g_assert_true (sand_state_equal (state, live));
    }

  return states;
}

static void
assert_shows (SandReview *review, const GPtrArray *states, guint n_events, SandSide viewer)
{
  g_autoptr (SandState) seen = sand_state_observe (states->pdata[n_events], viewer);

  sand_review_go_to_event (review, n_events);
  g_assert_true (
    sand_state_equal (sand_session_get_state (sand_review_get_session (review)), seen));
}

static void
test_every_event_is_as_it_was (gconstpointer sample)
{
  g_autoptr (SandBattle) battle = sand_sample_begin (sample, 11);
  g_autoptr (GPtrArray) states = record (battle);
  g_autofree char *path = sand_sample_save (battle, NULL);
  g_autoptr (SandReview) review = sand_sample_review (path);
  const SandSide viewer = sand_battle_get_viewer (battle);
  SandRandom random = sand_random_at (1, 0, 0);

  g_assert_cmpuint (states->len, >, 20);

  for (guint i = 0; i < states->len; i++)
    {
      assert_shows (review, states, i, viewer);
      assert_shows (review, states, sand_random_below (&random, (int) states->len), viewer);
    }
}

static void
test_branch (gconstpointer sample)
{
  g_autoptr (SandBattle) battle = sand_sample_begin (sample, 12);
  g_autoptr (GPtrArray) states = record (battle);
  g_autofree char *path = sand_sample_save (battle, NULL);
  g_autoptr (SandReview) review = sand_sample_review (path);
  const gboolean finished = sand_battle_get_state (battle)->outcome != SAND_OUTCOME_PLAYING;

  for (guint at = 0; at < states->len * 3 / 4; at += states->len / 7)
    {
      g_autoptr (SandBattle) branch = NULL;
      guint n_events;

      sand_review_go_to_event (review, at);
      branch = sand_review_branch (review);
      n_events = sand_battle_count_events (branch);

      g_assert_cmpuint (n_events, >=, at);
      g_assert_true (
        at == 0
        || sand_battle_get_step (branch, sand_battle_count_steps (branch) - 1)->first_event < at);
      g_assert_true (sand_state_equal (sand_battle_get_state (branch), states->pdata[n_events]));
      g_assert_true (sand_battle_is_assisted (branch));
      g_assert_cmpint (sand_battle_get_seed (branch) == sand_battle_get_seed (battle), ==,
                       finished);

      sand_sample_take_step (branch);
      g_assert_cmpuint (sand_battle_count_events (branch), >, n_events);
    }

  sand_review_go_to_event (review, G_MAXUINT);
  g_assert_cmpint (sand_review_can_branch (review), ==, !finished);
}

/* The first of the enemy's secret draws of @kind. */
static guint
find_secret (const SandBattle *battle, int kind)
{
  guint index = 0;

  while (sand_battle_get_event (battle, index)->kind != kind
         || sand_battle_get_event (battle, index)->side != SAND_OPPONENT_AI)
    index++;

  return index;
}

/* @battle up to the step with the event @secret, in which the first card drawn is now @card. NULL
 * if that card could not have been drawn. */
static SandBattle *
forge (const SandBattle *battle, guint secret, int card)
{
  g_autoptr (SandBattle) twin = sand_battle_new (sand_battle_get_setup (battle), 1);

  for (guint i = 0; sand_battle_count_events (twin) <= secret; i++)
    {
      const SandStep *step = sand_battle_get_step (battle, i);

      sand_battle_restore_step (twin, step);
      for (guint index = step->first_event; index < step->first_event + step->n_events; index++)
        {
          SandOpponentEvent event = { .base = *sand_battle_get_event (battle, index) };

          if (index == secret)
            event.drawn.cards.items[0] = (gint16) card;
          if (!sand_battle_restore_event (twin, &event.base))
            return NULL;
        }
    }

  return g_steal_pointer (&twin);
}

/* All that a player can learn from a review and from the three reports. */
static char *
learn (const SandBattle *battle)
{
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  g_autoptr (SandReport) report = NULL;
  g_autofree char *path = sand_sample_save (battle, NULL);
  g_autoptr (SandReview) review = sand_sample_review (path);
  const SandSystem *system = sand_battle_get_system (battle);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i <= sand_battle_count_events (battle); i++)
    {
      const SandState *state;
      g_autofree char *sum = NULL;

      sand_review_go_to_event (review, i);
      state = sand_session_get_state (sand_review_get_session (review));
      sum = g_compute_checksum_for_data (G_CHECKSUM_SHA1, (const guchar *) (state + 1),
                                         system->state_size - sizeof *state);
      g_string_append (all, sum);
    }

  for (guint i = 0; i < sand_review_count_lines (review); i++)
    g_string_append (all, sand_review_get_line (review, i)->text);

  summary->played = 0;
  report = sand_report_new (battle, summary);
  for (SandReportFormat format = 0; sand_report_format_words[format] != NULL; format++)
    {
      g_autofree char *text = sand_report_write (report, format, SAND_REPORT_EVERY_TURN);

      g_string_append (all, text);
    }

  return g_string_free (all, FALSE);
}

/* Two battles that differ only in a hidden card must be the same to the player, until the end. */
static void
test_hidden_cards_stay_hidden (gconstpointer kind)
{
  g_autoptr (SandBattle) battle = sand_sample_fight (sand_sample_find ("board-hidden-hand"), 3, 30);
  const guint secret = find_secret (battle, GPOINTER_TO_INT (kind));
  g_autoptr (GPtrArray) twins = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_battle_free);
  g_autoptr (GPtrArray) learnt = g_ptr_array_new_with_free_func (g_free);

  for (int card = 0; twins->len < 2; card++)
    {
      SandBattle *twin = forge (battle, secret, card);

      if (twin != NULL)
        g_ptr_array_add (twins, twin);
    }

  for (guint i = 0; i < twins->len; i++)
    {
      g_ptr_array_add (learnt, learn (twins->pdata[i]));
      sand_advance (twins->pdata[i]);
      sand_test_play (twins->pdata[i], "concede");
      g_ptr_array_add (learnt, sand_test_log (twins->pdata[i]));
      g_ptr_array_add (learnt, learn (twins->pdata[i]));
    }

  g_assert_cmpstr (learnt->pdata[0], ==, learnt->pdata[3]);
  g_assert_cmpstr (learnt->pdata[1], !=, learnt->pdata[4]);
  g_assert_cmpstr (learnt->pdata[2], !=, learnt->pdata[5]);
}

static char *
save_short_battle (void)
{
  g_autoptr (SandBattle) battle = sand_sample_begin (sand_sample_find ("solo-own-cards"), 5);

  sand_test_play (battle, SHORT_SCRIPT);

  return sand_sample_save (battle, NULL);
}

static void
test_turns (void)
{
  g_autofree char *path = save_short_battle ();
  g_autoptr (SandReview) review = sand_sample_review (path);

  g_assert_cmpuint (sand_review_get_stop (review), ==, sand_review_count_lines (review));

  for (int turn = 3; turn > 0; turn--)
    {
      sand_review_previous_turn (review);
      g_assert_cmpint (sand_review_get_turn (review).turn, ==, turn);
    }
  g_assert_cmpuint (sand_review_get_stop (review), ==, 1);

  sand_review_previous_turn (review);
  sand_review_previous_turn (review);
  g_assert_cmpuint (sand_review_get_stop (review), ==, 0);

  for (int turn = 1; turn <= 5; turn++)
    {
      sand_review_next_turn (review);
      g_assert_cmpint (sand_review_get_turn (review).turn, ==, MIN (turn, 3));
    }
  g_assert_cmpuint (sand_review_get_stop (review), ==, sand_review_count_lines (review));
}

static void
count_move (guint *n_moves)
{
  (*n_moves)++;
}

static void
test_playing (void)
{
  g_autofree char *path = save_short_battle ();
  g_autoptr (SandReview) review = sand_sample_review (path);
  guint n_moves = 0;

  sand_review_set_speed (review, 1000);
  sand_review_set_playing (review, TRUE);
  g_assert_cmpuint (sand_review_get_stop (review), ==, 0);

  g_signal_connect_swapped (review, "moved", G_CALLBACK (count_move), &n_moves);
  while (sand_review_is_playing (review))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (n_moves, ==, sand_review_count_lines (review));

  sand_review_set_playing (review, TRUE);
  sand_review_go_to_stop (review, 2);
  g_assert_false (sand_review_is_playing (review));
}

static guint
count_found (SandReviewFilter *filter, const char *search, SandSide side, int topic, gboolean noted)
{
  sand_review_filter_apply (filter, &(SandReviewQuery){ search, side, topic, noted });

  return g_list_model_get_n_items (G_LIST_MODEL (filter));
}

static void
test_filters (void)
{
  g_autofree char *path = save_short_battle ();
  g_autoptr (SandReview) review = sand_sample_review (path);
  g_autoptr (SandReviewFilter) filter = sand_review_filter_new (review);
  guint row;

  g_assert_cmpuint (count_found (filter, "  ", SAND_SIDE_NONE, SAND_ANY_TOPIC, FALSE), ==,
                    sand_review_count_lines (review));
  g_assert_cmpuint (count_found (filter, "ZUBR", SAND_SIDE_NONE, SAND_ANY_TOPIC, FALSE), ==, 1);
  g_assert_cmpuint (count_found (filter, "zubr", SAND_SIDE_FIRST, SAND_ANY_TOPIC, FALSE), ==, 0);
  g_assert_cmpuint (count_found (filter, "of  banner", SAND_SIDE_NONE, SAND_ANY_TOPIC, FALSE), ==,
                    2);
  g_assert_cmpuint (count_found (filter, "", SAND_SIDE_FIRST, SAND_TOPIC_DICE, FALSE), ==, 3);
  g_assert_cmpuint (count_found (filter, "", SAND_SIDE_NONE, SAND_ANY_TOPIC, TRUE), ==, 0);

  sand_review_go_to_stop (review, 0);
  sand_review_set_note (review, "The river was a mistake");
  g_assert_cmpuint (count_found (filter, "river", SAND_SIDE_NONE, SAND_ANY_TOPIC, FALSE), ==, 1);
  g_assert_cmpuint (count_found (filter, "", SAND_SIDE_NONE, SAND_TOPIC_SCORE, TRUE), ==, 1);

  /* Stepping keeps to what is shown. */
  g_assert_cmpuint (count_found (filter, "", SAND_SIDE_NONE, SAND_TOPIC_SCORE, FALSE), ==, 2);
  g_assert_false (sand_review_filter_find_present (filter, &row));
  g_assert_true (sand_review_filter_begins_turn (filter, 1));

  for (guint step = 0; step < 3; step++)
    {
      sand_review_filter_next (filter);
      g_assert_true (sand_review_filter_find_present (filter, &row));
      g_assert_cmpuint (row, ==, MIN (step, 1));
    }

  sand_review_filter_previous (filter);
  g_assert_cmpint (sand_review_get_turn (review).turn, ==, 1);
  g_assert_cmpint (sand_review_get_turn (review).topic, ==, SAND_TOPIC_SCORE);
}

static void
test_notes_are_kept (void)
{
  g_autofree char *path = save_short_battle ();
  g_autoptr (SandSummary) before = sand_battle_file_load_summary (path, NULL);
  g_autoptr (SandSummary) after = NULL;
  g_autoptr (SandReview) review = sand_sample_review (path);

  sand_review_set_note (review, "To be taken back");
  sand_review_set_note (review, " \n");
  sand_review_go_to_stop (review, 0);
  sand_review_set_note (review, AWKWARD "\n\nA second\001 paragraph ]]>");
  g_assert_true (sand_session_stop (sand_review_get_source (review)));

  after = sand_battle_file_load_summary (path, NULL);
  sand_test_assert_contains (sand_notes_get (after->notes, 1, SAND_SIDE_FIRST),
                             AWKWARD "\n\nA second");
  g_assert_true (g_str_has_suffix (sand_notes_get (after->notes, 1, SAND_SIDE_FIRST), "]]>"));
  g_assert_null (sand_notes_get (after->notes, 3, SAND_SIDE_FIRST));
  g_assert_cmpint (after->played, ==, before->played);
}

static void
test_battle_not_begun (gconstpointer sample)
{
  g_autoptr (SandBattle) battle = sand_sample_begin (sample, 1);
  g_autofree char *path = sand_sample_save (battle, NULL);
  g_autoptr (SandReview) review = sand_sample_review (path);
  g_autoptr (SandReviewFilter) filter = sand_review_filter_new (review);
  g_autoptr (SandBattle) branch = sand_review_branch (review);

  sand_review_next_turn (review);
  sand_review_previous_turn (review);
  sand_review_filter_next (filter);
  sand_review_filter_previous (filter);

  g_assert_cmpuint (sand_review_get_stop (review), ==, 0);
  g_assert_cmpint (sand_review_get_turn (review).turn, ==, 1);
  g_assert_cmpuint (sand_battle_count_events (branch), ==, 0);
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  sand_sample_add_tests ("/review/every-event", test_every_event_is_as_it_was);
  sand_sample_add_tests ("/review/branch", test_branch);
  sand_sample_add_tests ("/review/not-begun", test_battle_not_begun);
  g_test_add_data_func ("/review/hidden/command", GINT_TO_POINTER (SAND_OPPONENT_CARDS_DRAWN),
                        test_hidden_cards_stay_hidden);
  g_test_add_data_func ("/review/hidden/combat", GINT_TO_POINTER (SAND_OPPONENT_COMBAT_DRAWN),
                        test_hidden_cards_stay_hidden);
  g_test_add_func ("/review/turns", test_turns);
  g_test_add_func ("/review/playing", test_playing);
  g_test_add_func ("/review/filters", test_filters);
  g_test_add_func ("/review/notes", test_notes_are_kept);

  return g_test_run ();
}
