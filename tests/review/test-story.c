/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <sys/wait.h>

#include "campaign/sand-test-campaign.h"
#include "report/sand-luck.h"
#include "report/sand-report.h"
#include "report/sand-turning-points.h"
#include "rules/opponent/sand-opponent.h"

#include "sand-review-battles.h"

/* The greedy bot plays for both sides, which is quick. */
static SandBattle *
fight (const char *settings)
{
  const SandBot *bot = sand_ai_find_bot (sand_ai_for (&sand_opponent_system), "greedy", NULL);
  g_autofree char *all = g_strconcat ("enemy=player edges=off ", settings, NULL);
  SandBattle *battle = sand_sample_begin (&(SandSample){ "", "opponent", all }, 5);

  for (sand_advance (battle); sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING;
       sand_advance (battle))
    sand_bot_act (bot, battle);

  return battle;
}

static char *
tell (const SandBattle *battle, const SandSummary *summary, SandReportFormat format)
{
  g_autoptr (SandReport) report = sand_report_new (battle, summary);
  char *text = sand_report_write (report, format, SAND_REPORT_STORY);

  g_assert_cmpuint (strlen (text), <, SAND_REPORT_STORY_LIMIT);
  g_assert_true (g_utf8_validate (text, -1, NULL));
  if (g_test_verbose ())
    g_printerr ("%s", text);

  return text;
}

static void
test_every_system (gconstpointer sample)
{
  g_autoptr (SandBattle) battle = sand_sample_fight (sample, 3, 150);
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  g_autoptr (SandBattle) fresh = sand_sample_begin (sample, 3);
  g_autofree char *story = tell (battle, summary, SAND_REPORT_MARKDOWN);
  g_autofree char *unplayed = tell (fresh, summary, SAND_REPORT_BBCODE);

  sand_test_assert_contains (story, "## Result");
  sand_test_assert_contains (unplayed, "Still being fought, in turn 1.");
}

static int
count_dice (const SandBattle *battle, SandOpponentEventKind kind)
{
  int count = 0;

  for (guint i = 0; i < sand_battle_count_events (battle); i++)
    {
      const SandEvent *event = sand_battle_get_event (battle, i);

      if (sand_opponent_event (event)->kind == kind)
        count += sand_parameter_get_list (
                   sand_syntax_find_list (&sand_opponent_system.events[kind]), &event->details)
                   .length;
    }

  return count;
}

static void
test_whole_battle (gconstpointer settings)
{
  g_autoptr (SandBattle) battle = fight (settings);
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  g_autofree char *story = tell (battle, summary, SAND_REPORT_BBCODE);
  g_autofree char *result = sand_opponent_system.describe_prompt (sand_battle_get_state (battle));
  const SandSetup *setup = sand_battle_get_setup (battle);
  g_autofree char *score =
    g_strdup_printf (" · %s %d : %d %s[/b]", setup->side_names[0], summary->score[0],
                     summary->score[1], setup->side_names[1]);
  g_autofree char *path = sand_sample_save (battle, "whole");
  g_autoptr (SandReview) review = sand_sample_review (path);
  g_autoptr (SandReport) report = sand_report_new (battle, summary);
  g_autofree char *page = sand_report_write (report, SAND_REPORT_HTML, SAND_REPORT_EVERY_TURN);

  sand_test_assert_contains (story, "between two players");
  sand_test_assert_contains (story, score);
  sand_test_assert_contains (story, "destroyed: ");
  g_assert_true (g_regex_match_simple (" lost [A-Za-z ]+ at [A-Z][0-9]+ to [A-Z]", story, 0, 0));
  sand_test_assert_contains (story, result);
  sand_test_assert_contains (page, result);

  sand_session_seek (sand_review_get_session (review), sand_battle_count_events (battle));
  g_assert_cmpint (sand_session_get_state (sand_review_get_session (review))->outcome, ==,
                   summary->outcome);
}

static void
test_luck_under_the_draw (void)
{
  g_autoptr (SandBattle) battle = fight ("scenario=first-light orders=draw");
  g_autoptr (GArray) lucks = sand_luck_count (battle);
  const int commands = count_dice (battle, SAND_OPPONENT_COMMAND_ROLLED);
  const int tries = count_dice (battle, SAND_OPPONENT_TRY_ROLLED);
  int counted = 0;

  for (guint i = 0; i < lucks->len; i++)
    if (g_array_index (lucks, SandLuck, i).die != &sand_d6)
      counted += g_array_index (lucks, SandLuck, i).n_dice;

  g_assert_cmpint (commands, >, 0);
  g_assert_cmpint (tries, >, 0);
  g_assert_cmpint (counted, ==, commands + tries + count_dice (battle, SAND_OPPONENT_STRUCK));
}

static void
test_level_and_edges (void)
{
  g_autoptr (SandBattle) battle =
    sand_test_start (&sand_opponent_system, "level=veteran movement-checks=off", 1);
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  g_autofree char *story = tell (battle, summary, SAND_REPORT_BBCODE);

  sand_test_assert_contains (
    story,
    "British (the player) against Germans (the A.I., at the level Veteran). Edges of the A.I.: two cards a turn, doubled income.");
}

static void
test_notes (void)
{
  g_autoptr (SandBattle) battle = fight ("scenario=vessy-bridges");
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  g_autoptr (GString) essay = g_string_new (NULL);
  g_autofree char *few = NULL, *long_ones = NULL, *many = NULL;

  sand_notes_set (summary->notes, 1, SAND_SIDE_FIRST, "A quiet [b]start.");
  few = tell (battle, summary, SAND_REPORT_BBCODE);
  sand_test_assert_contains (few, "[i]A quiet [\u200bb]start.[/i]");

  while (essay->len < 3000)
    g_string_append (essay, "戦 Żółć [*] ");
  for (int turn = 2; turn <= 4; turn++)
    sand_notes_set (summary->notes, turn, SAND_SIDE_FIRST, essay->str);
  long_ones = tell (battle, summary, SAND_REPORT_MARKDOWN);
  sand_test_assert_contains (long_ones, "A quiet");
  sand_test_assert_contains (long_ones, " …");

  for (int turn = 1; turn <= summary->turn; turn++)
    for (SandSide side = 0; side < SAND_N_SIDES; side++)
      sand_notes_set (summary->notes, turn, side, essay->str);
  many = tell (battle, summary, SAND_REPORT_BBCODE);
  sand_test_assert_contains (many, "more notes are in the full report.");
}

static void
test_ranks (void)
{
  g_autoptr (SandBattle) battle = fight ("scenario=vessy-bridges");
  g_autoptr (SandNotes) notes = sand_notes_new ();
  g_autoptr (GArray) points = NULL;
  const SandTurningPoint *first, *last;

  sand_notes_set (notes, 1, SAND_SIDE_FIRST, "Nothing yet.");
  points = sand_turning_points_find (battle, notes);
  first = &g_array_index (points, SandTurningPoint, 0);
  last = &g_array_index (points, SandTurningPoint, points->len - 1);

  g_assert_cmpuint (points->len, >, 3);
  g_assert_cmpuint (last->rank, ==, 0);
  sand_test_assert_contains (last->text, "won the battle");
  g_assert_cmpuint (first->rank, ==, 1);
  g_assert_cmpstr (first->note, ==, "Nothing yet.");
}

static void
test_long_campaign (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandCampaign *campaign = sand_test_add_campaign (archive, "beaches-to-elbe");
  g_autoptr (SandReport) report = NULL;
  g_autofree char *story = NULL;

  for (int n = 0;
       sand_standing_get_outcome (sand_campaign_get_index (campaign)) == SAND_OUTCOME_PLAYING; n++)
    sand_test_finish (sand_archive_plan_stage (archive, campaign, n, NULL), "greedy");

  report = sand_report_load (sand_saved_get_path (SAND_SAVED (campaign)), NULL);
  story = sand_report_write (report, SAND_REPORT_BBCODE, SAND_REPORT_STORY);
  if (g_test_verbose ())
    g_printerr ("%s", story);
  g_assert_cmpuint (strlen (story), <, SAND_REPORT_STORY_LIMIT);
  sand_test_assert_contains (story, "Battle 1: The Beachhead");
  sand_test_assert_contains (
    story, sand_standing_get_leg (sand_campaign_get_index (campaign)).stage->text);
}

static char *
run_report (const char *path, const char *flags, int expected)
{
  g_autofree char *line =
    g_strdup_printf ("'%s' report '%s' %s", g_getenv ("SAND_TEST_CLI"), path, flags);
  g_autofree char *complaint = NULL;
  char *out;
  int status;

  g_assert_true (g_spawn_command_line_sync (line, &out, &complaint, &status, NULL));
  g_assert_cmpint (WEXITSTATUS (status), ==, expected);

  return out;
}

static void
test_command_line (void)
{
  static const char *const cases[][2] = {
    { "--format bbcode", "Turning Points" },
    { "--format bbcode --full", "Turn by Turn" },
    { "--format bbcode --key-turns", "Key Turns" },
    { "", "Turn by Turn" },
    { "--story", "Turning Points" },
  };
  g_autoptr (SandBattle) battle = sand_test_win ("game=memoir-44", SAND_SIDE_FIRST, 2);
  g_autofree char *path = sand_sample_save (battle, "cli");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = run_report (path, cases[i][0], 0);

      sand_test_assert_contains (text, cases[i][1]);
    }
  g_free (run_report (path, "--story --full", 2));
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  sand_sample_add_tests ("/story/systems", test_every_system);
  g_test_add_data_func ("/story/whole/cards", "scenario=two-lines", test_whole_battle);
  g_test_add_data_func ("/story/whole/draw", "scenario=first-contact orders=draw",
                        test_whole_battle);
  g_test_add_data_func ("/story/whole/points", "scenario=first-contact orders=points",
                        test_whole_battle);
  g_test_add_func ("/story/luck-under-the-draw", test_luck_under_the_draw);
  g_test_add_func ("/story/level-and-edges", test_level_and_edges);
  g_test_add_func ("/story/notes", test_notes);
  g_test_add_func ("/story/ranks", test_ranks);
  g_test_add_func ("/story/long-campaign", test_long_campaign);
  g_test_add_func ("/story/command-line", test_command_line);

  return g_test_run ();
}
