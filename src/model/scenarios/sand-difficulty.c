/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scenarios/sand-difficulty.h"

#include <math.h>

#include "ai/opponent/sand-opponent-ai.h"
#include "ai/sand-simulation.h"
#include "config.h"
#include "rules/opponent/sand-opponent.h"
#include "store/sand-collection.h"
#include "store/sand-xml.h"

/* Another version's planner may play differently, so only this one's group is kept. */
#define GROUP SAND_VERSION

typedef struct
{
  SandSetup *setup;
  char *key;
} Request;

static GMutex mutex;   /* for the cache and the queue */
static GQueue waiting; /* GTasks, each with a Request */

static char *
dup_cache_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), "sandtable", "difficulty.ini", NULL);
}

/* The caller holds the mutex. */
static GKeyFile *
get_cache (void)
{
  static GKeyFile *cache;
  g_autofree char *path = NULL;

  if (cache != NULL)
    return cache;

  cache = g_key_file_new ();
  path = dup_cache_path ();
  if (!g_key_file_load_from_file (cache, path, G_KEY_FILE_NONE, NULL)
      || !g_key_file_has_group (cache, GROUP))
    {
      g_key_file_unref (cache);
      cache = g_key_file_new ();
    }

  return cache;
}

/* From the settings as they were understood, since one choice can be spelt in several ways. */
static char *
dup_key (const SandSetup *base)
{
  const SandOpponentSetup *setup = sand_opponent_setup (base);
  const guchar choices[] = {
    setup->scenario.board.top, setup->level,         setup->orders,  setup->automaton,
    setup->second_card,        setup->double_income, setup->reorder, setup->movement_checks,
  };
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);

  g_checksum_update (checksum, choices, sizeof choices);
  if (setup->orders == SAND_ORDERS_BY_POINTS)
    g_checksum_update (checksum, (const guchar *) setup->allotments, sizeof setup->allotments);
  for (guint i = 0; i < base->material->n_children; i++)
    if (base->material->children[i] != sand_setup_get_settings (base))
      {
        g_autoptr (GBytes) bytes = sand_xml_write_bytes (base->material->children[i]);

        g_checksum_update (checksum, g_bytes_get_data (bytes, NULL),
                           (gssize) g_bytes_get_size (bytes));
      }

  return g_strdup (g_checksum_get_string (checksum));
}

static gboolean
look_up (const char *key, SandDifficulty *difficulty)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  gsize length = 0;
  g_autofree int *figures = g_key_file_get_integer_list (get_cache (), GROUP, key, &length, NULL);

  if (length != 2 || figures[0] < 0 || figures[0] > SAND_DIFFICULTY_BATTLES || figures[1] < 1)
    return FALSE;

  *difficulty = (SandDifficulty){ figures[0], figures[1] };

  return TRUE;
}

gboolean
sand_difficulty_look_up (const SandSetup *setup, SandDifficulty *difficulty)
{
  g_autofree char *key = dup_key (setup);

  return look_up (key, difficulty);
}

/* If the file cannot be written, the next run measures again. */
static void
remember (const char *key, const SandDifficulty *difficulty)
{
  g_autofree char *path = dup_cache_path ();
  g_autofree char *text = NULL;

  g_mutex_lock (&mutex);
  g_key_file_set_integer_list (get_cache (), GROUP, key,
                               (int[]){ difficulty->won, difficulty->turns }, 2);
  text = g_key_file_to_data (get_cache (), NULL, NULL);
  g_mutex_unlock (&mutex);

  if (sand_files_make_parent (path, NULL))
    g_file_set_contents (path, text, -1, NULL);
}

static gboolean
play (const Request *request, SandDifficulty *difficulty, GCancellable *cancellable, GError **error)
{
  static const char *const keys[] = {
    "game",  "scenario",    "ruleset",         "deck",          "combat-deck", "side",
    "level", "second-card", "movement-checks", "double-income", "reorder",     "orders",
    "edges", "allotment",
  };
  g_autoptr (SandNode) settings = sand_node_new ("settings");
  const SandSimulation simulation = {
    .system = &sand_opponent_system,
    .settings = settings,
    .library = sand_collection_get_library (),
    .bot = sand_ai_find_bot (sand_ai_for (&sand_opponent_system), "quick", NULL),
    .n_games = SAND_DIFFICULTY_BATTLES,
    .seed = 1,
    .computer = sand_opponent_choose_at_once,
  };
  g_autoptr (SandTally) tally = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    sand_node_set (settings, keys[i],
                   sand_node_get (sand_setup_get_settings (request->setup), keys[i]));

  tally = sand_simulation_run (&simulation, cancellable, error);
  if (tally == NULL)
    return FALSE;

  difficulty->won =
    (int) lround (SAND_DIFFICULTY_BATTLES * (1 - sand_tally_get (tally, "ai-win-rate").value));
  difficulty->turns = (int) lround (sand_tally_get (tally, "turns").value);
  remember (request->key, difficulty);

  return TRUE;
}

/* One whose answer has been found for another need not wait its turn. */
static GTask *
take_task (GQueue *queue)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  guint place = 0;

  for (const GList *link = queue->head; link != NULL; link = link->next, place++)
    {
      const Request *request = g_task_get_task_data (link->data);

      if (g_key_file_has_key (get_cache (), GROUP, request->key, NULL))
        return g_queue_pop_nth (queue, place);
    }

  return g_queue_pop_head (queue);
}

/* It is called once for each task that is queued. */
static void
work (gpointer queue, gpointer unused)
{
  g_autoptr (GTask) task = take_task (queue);
  const Request *request = g_task_get_task_data (task);
  SandDifficulty difficulty;
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  if (look_up (request->key, &difficulty)
      || play (request, &difficulty, g_task_get_cancellable (task), &error))
    g_task_return_pointer (task, g_memdup2 (&difficulty, sizeof difficulty), g_free);
  else
    g_task_return_error (task, error);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  sand_setup_unref (request->setup);
  g_free (request->key);
  g_free (request);
}

void
sand_difficulty_measure (const SandSetup *setup,
                         gboolean urgent,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  static GThreadPool *pool;
  GTask *task = g_task_new (NULL, cancellable, callback, data);
  Request *request = g_new (Request, 1);

  if (pool == NULL)
    pool = g_thread_pool_new (work, NULL, 1, FALSE, NULL);

  *request = (Request){ sand_setup_ref (setup), dup_key (setup) };
  g_task_set_task_data (task, request, free_request);

  g_mutex_lock (&mutex);
  g_queue_push_nth (&waiting, task, urgent ? 0 : -1);
  g_mutex_unlock (&mutex);
  g_thread_pool_push (pool, &waiting, NULL);
}

gboolean
sand_difficulty_measure_finish (GAsyncResult *result, SandDifficulty *difficulty, GError **error)
{
  g_autofree SandDifficulty *measured = g_task_propagate_pointer (G_TASK (result), error);

  if (measured != NULL)
    *difficulty = *measured;

  return measured != NULL;
}

SandGrade
sand_difficulty_get_grade (const SandDifficulty *difficulty)
{
  static const int least_percent[SAND_N_GRADES] = { 70, 40, 20, 0 };
  SandGrade grade = SAND_GRADE_EASY;

  while (100 * difficulty->won < least_percent[grade] * SAND_DIFFICULTY_BATTLES)
    grade++;

  return grade;
}
