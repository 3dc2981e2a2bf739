/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the length of a battle costs: loading it, against xmllint, and scrubbing through it. Times
 * are processor time, and each is the least of several rounds taken in turn. */

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#include "review/sand-review-battles.h"
#include "store/sand-battle-file.h"
#include "store/sand-collection.h"
#include "store/sand-xml.h"
#include "support/sand-test-window.h"
#include "view/review/sand-review-page.h"

#define N_ROUNDS 15
#define N_DRAGS 40
#define FACTOR 10
#define MAX_SEED 20

typedef struct
{
  SandSample sample;
  guint usual_events;
} Case;

/* Battalion Commander is not here: its deck bounds the length of a game. */
static const Case cases[] = {
  { { "solo", "solo", "game=napoleonics combat-deck=sample-combat banners=40" }, 400 },
  { { "board", "opponent", "scenario=endless medals=9" }, 600 },
  { { "points", "points", "first=12 second=12" }, 400 },
};

typedef struct
{
  SandBattle *battle;
  char *path;
  double load_ms, check_ms, xmllint_ms, heap_kib;
} Subject;

static double
now_ms (void)
{
  struct timespec time;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &time);

  return 1e3 * (double) time.tv_sec + (double) time.tv_nsec / 1e6;
}

static void
install_endless_scenario (void)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_autoptr (SandNode) scenario = library->find (library, "scenario", "first-light", NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *xml = NULL;

  sand_node_set_int (scenario, "turns", 99);
  bytes = sand_xml_write_bytes (scenario);
  xml = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  sand_test_install ("endless", xml);
}

/* At random, but not so as to end the battle while there is another way. */
static SandAction
choose_to_go_on (const SandState *observed, SandAiContext *context)
{
  SandAction action;

  for (int attempt = 0; attempt < 20; attempt++)
    {
      g_autoptr (SandState) state = sand_state_copy (observed);

      action = sand_choose_at_random (observed, context);
      state->setup->system->decide (&(SandJournal){ .state = state }, &action);
      if (state->outcome == SAND_OUTCOME_PLAYING)
        break;
    }

  return action;
}

static void
take_step (SandBattle *battle)
{
  const SandActor actor = sand_battle_get_prompt (battle).actor;
  SandAiContext context = { sand_battle_get_thinking_random (battle) };
  SandAction action;

  if (actor == SAND_ACTOR_GENERATOR)
    {
      sand_battle_roll (battle);
      return;
    }

  action = choose_to_go_on (sand_battle_get_state (battle), &context);
  if (actor == SAND_ACTOR_COMPUTER)
    sand_battle_act_for_computer (battle, &action);
  else
    g_assert_true (sand_battle_act (battle, &action, NULL));
}

/* It may end sooner. */
static SandBattle *
fight (const SandSample *sample, guint64 seed, guint n_events)
{
  SandBattle *battle = sand_sample_begin (sample, seed);

  while (sand_battle_count_events (battle) < n_events
         && sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING)
    take_step (battle);

  return battle;
}

/* The first battle to reach @n_events, or else the longest. */
static SandBattle *
fight_longest (const SandSample *sample, guint n_events)
{
  SandBattle *longest = fight (sample, 1, n_events);

  for (guint64 seed = 2; seed <= MAX_SEED && sand_battle_count_events (longest) < n_events; seed++)
    {
      g_autoptr (SandBattle) battle = fight (sample, seed, n_events);

      if (sand_battle_count_events (battle) > sand_battle_count_events (longest))
        {
          sand_battle_free (longest);
          longest = g_steal_pointer (&battle);
        }
    }

  return longest;
}

static Subject
prepare (SandBattle *battle)
{
  return (Subject){ battle, sand_sample_save (battle, NULL), G_MAXDOUBLE, G_MAXDOUBLE,
                    G_MAXDOUBLE };
}

static double
time_program (const char *program, const char *argument, const char *path)
{
  const char *argv[] = { program, argument, path, NULL };
  struct rusage usage;
  GPid child;
  int status;

  g_assert_true (g_spawn_async (NULL, (char **) argv, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD
                                  | G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_STDOUT_TO_DEV_NULL,
                                NULL, NULL, &child, NULL));
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_cmpint (status, ==, 0);

  return 1e3 * (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
         + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static double
get_heap_kib (void)
{
  const struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / 1024;
}

/* The most is in use while the document and the battle made from it are both alive. */
static double
measure_heap (const char *path)
{
  const double before = get_heap_kib ();
  g_autoptr (SandNode) root = sand_xml_read_file (path, NULL);
  g_autoptr (SandBattle) battle = sand_battle_file_from_node (root, NULL, NULL);

  g_assert_nonnull (battle);

  return get_heap_kib () - before;
}

static void
measure_round (Subject *subject)
{
  const double start = now_ms ();

  g_object_unref (sand_sample_review (subject->path));
  subject->load_ms = fmin (subject->load_ms, now_ms () - start);

  subject->check_ms =
    fmin (subject->check_ms, time_program (g_getenv ("SAND_TEST_CLI"), "check", subject->path));
  subject->xmllint_ms =
    fmin (subject->xmllint_ms, time_program ("xmllint", "--noout", subject->path));
  subject->heap_kib = measure_heap (subject->path);
}

/* Drags the slider from end to end, a frame for each move. */
static void
scrub (SandWindow *window, const Subject *subject, const char *name)
{
  g_autoptr (SandSession) session = sand_session_new (
    sand_battle_copy (subject->battle), sand_summary_new (subject->battle), subject->path);
  double seeking = 0;
  double start;
  GtkRange *slider;

  sand_review_page_open (window, session, 0);
  sand_test_settle (window);
  slider = GTK_RANGE (sand_test_find (GTK_TYPE_SCALE, "Place in the Battle"));
  start = now_ms ();

  for (int drag = 1; drag <= N_DRAGS; drag++)
    {
      const double end = gtk_adjustment_get_upper (gtk_range_get_adjustment (slider));

      seeking -= now_ms ();
      gtk_range_set_value (slider, floor (end * drag / N_DRAGS));
      seeking += now_ms ();
      sand_test_wait_for_frame (window);
    }

  printf ("  a move of the slider, %s: %.2f ms, or %.1f ms with its frame\n", name,
          seeking / N_DRAGS, (now_ms () - start) / N_DRAGS);
  sand_window_pop (window);
}

static void
print_ratio (const char *what, double of, double to, const char *unit, int limit)
{
  printf ("  %s: %.1f against %.1f %s, %.1f times (at most %d: %s)\n", what, of, to, unit, of / to,
          limit, of / to <= limit ? "met" : "MISSED");
}

static void
measure_case (SandWindow *window, const SandSample *sample, guint usual_events)
{
  Subject longer = prepare (fight_longest (sample, FACTOR * usual_events));
  Subject usual = prepare (fight (sample, sand_battle_get_seed (longer.battle),
                                  sand_battle_count_events (longer.battle) / FACTOR));

  for (int round = 0; round < N_ROUNDS; round++)
    {
      measure_round (&usual);
      measure_round (&longer);
    }

  printf ("%s, %u events against %u\n", sample->id, sand_battle_count_events (longer.battle),
          sand_battle_count_events (usual.battle));
  print_ratio ("loading for review", longer.load_ms, usual.load_ms, "ms", 12);
  print_ratio ("heap while loading", longer.heap_kib, usual.heap_kib, "KiB", 12);
  print_ratio ("check and xmllint", longer.check_ms, longer.xmllint_ms, "ms", 3);
  scrub (window, &usual, "usual");
  scrub (window, &longer, "long");

  sand_battle_free (usual.battle);
  sand_battle_free (longer.battle);
  g_free (usual.path);
  g_free (longer.path);
}

static void
measure (gconstpointer data)
{
  const Case *wanted = data;
  SandWindow *window = sand_test_window_open ();

  install_endless_scenario ();
  measure_case (window, &wanted->sample, wanted->usual_events);

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/review/length/", cases[i].sample.id, NULL);

      g_test_add_data_func (path, &cases[i], measure);
    }

  return g_test_run ();
}
