/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-simulation.h"

#include "ai/sand-work-clock.h"

/* Far beyond any real battle; one that gets here counts as unfinished. */
#define MAX_STEPS 50000

typedef struct
{
  const SandSimulation *simulation;
  const SandAi *ai;
  SandSetup *setup; /* shared by all games, unless the AI varies them */
  GCancellable *cancellable;

  GMutex mutex; /* for the rest */
  guint n_begun;
  guint n_done;
  SandTally *tally;
  GError *error;
} Run;

static SandSetup *
make_setup (const Run *run, guint game, GError **error)
{
  const SandSimulation *simulation = run->simulation;
  g_autoptr (SandNode) settings = NULL;

  if (run->setup != NULL)
    return sand_setup_ref (run->setup);

  settings = simulation->settings != NULL ? sand_node_copy (simulation->settings)
                                          : sand_node_new ("settings");
  if (run->ai->vary != NULL)
    run->ai->vary (settings, game);

  return sand_setup_new (simulation->system, settings, simulation->library, error);
}

static void
play_computer (const Run *run, SandBattle *battle, GArray *ms_by_turn)
{
  const guint turn = sand_battle_get_state (battle)->turn;
  const gboolean own_turn =
    sand_battle_get_state (battle)->active == sand_battle_get_prompt (battle).side;
  const double start = sand_work_clock_read ();
  const SandChooseFunc choose =
    run->simulation->computer != NULL ? run->simulation->computer : run->ai->choose;
  const SandAction action = sand_ai_choose (battle, choose, run->cancellable);

  if (own_turn)
    {
      g_array_set_size (ms_by_turn, MAX (ms_by_turn->len, turn + 1));
      g_array_index (ms_by_turn, double, turn) += sand_work_clock_read () - start;
    }

  sand_battle_act_for_computer (battle, &action);
}

static void
play (const Run *run, SandBattle *battle, GArray *ms_by_turn)
{
  while (sand_battle_count_steps (battle) < MAX_STEPS
         && !g_cancellable_is_cancelled (run->cancellable))
    switch (sand_battle_get_prompt (battle).actor)
      {
      case SAND_ACTOR_GENERATOR:
        sand_battle_roll (battle);
        break;
      case SAND_ACTOR_COMPUTER:
        play_computer (run, battle, ms_by_turn);
        break;
      case SAND_ACTOR_PLAYER:
        sand_bot_act (run->simulation->bot, battle);
        break;
      case SAND_ACTOR_NOBODY:
      default:
        return;
      }
}

static void
record (Run *run, const SandBattle *battle, const GArray *ms_by_turn)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->mutex);
  const SandSimulation *simulation = run->simulation;

  sand_tally_add_total (run->tally, "games", 1);
  sand_tally_add_total (run->tally, "unfinished",
                        sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING);
  run->ai->tally (battle, run->tally);

  for (guint turn = 0; turn < ms_by_turn->len; turn++)
    if (g_array_index (ms_by_turn, double, turn) > 0)
      sand_tally_add_tail (run->tally, "think-ms-p95", g_array_index (ms_by_turn, double, turn));

  run->n_done++;
  if (simulation->progress != NULL)
    simulation->progress (run->n_done, simulation->n_games, simulation->progress_data);
}

/* Takes the next game to play, and the setup for it; NULL when the work is over. */
static SandSetup *
take_game (Run *run, guint *game)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->mutex);

  if (run->n_begun == run->simulation->n_games || run->error != NULL
      || g_cancellable_set_error_if_cancelled (run->cancellable, &run->error))
    return NULL;

  *game = run->n_begun++;

  return make_setup (run, *game, &run->error);
}

static gpointer
work (gpointer data)
{
  Run *run = data;

  for (;;)
    {
      guint game = 0;
      g_autoptr (SandSetup) setup = take_game (run, &game);
      g_autoptr (GArray) ms_by_turn = g_array_new (FALSE, TRUE, sizeof (double));
      g_autoptr (SandBattle) battle = NULL;

      if (setup == NULL)
        return NULL;

      battle = sand_battle_new (setup, run->simulation->seed + game);
      play (run, battle, ms_by_turn);
      record (run, battle, ms_by_turn);
    }
}

SandTally *
sand_simulation_run (const SandSimulation *simulation, GCancellable *cancellable, GError **error)
{
  Run run = {
    .simulation = simulation,
    .ai = sand_ai_for (simulation->system),
    .cancellable = cancellable,
    .tally = sand_tally_new (),
  };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  if (run.ai->vary == NULL)
    run.setup = make_setup (&run, 0, &run.error);

  g_mutex_init (&run.mutex);
  for (guint i = 0; i < MIN (g_get_num_processors (), simulation->n_games); i++)
    g_ptr_array_add (threads, g_thread_new ("simulation", work, &run));
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&run.mutex);

  g_clear_pointer (&run.setup, sand_setup_unref);

  if (run.error != NULL || g_cancellable_set_error_if_cancelled (cancellable, &run.error))
    {
      g_clear_pointer (&run.tally, sand_tally_free);
      g_propagate_error (error, run.error);
    }

  return run.tally;
}
