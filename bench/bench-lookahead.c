/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <sys/resource.h>
#include <time.h>

#include "ai/lookahead/sand-playout.h"
#include "ai/opponent/sand-opponent-ai.h"
#include "opponent/sand-self-play.h"
#include "planner/sand-match.h"
#include "rules/opponent/sand-games.h"

/* Prints the look-ahead's tables in docs/development/planner.md, or one row of them:
 *
 *   bench-lookahead [SETTINGS PLAYER OPPONENT DEALS [SEED [SCENARIO...]]]
 *
 * PLAYER is a bot, "level" or "pass"; or "odds", to check the chance of winning in self-play; or
 * "playouts", to count those of a second. */

#define FIRST_SEED 20001 /* tuning and fitting used seeds from 500,000 */
#define N_BANDS 5
#define N_SAMPLES 4

typedef struct
{
  const char *settings;
  const char *player;
  const char *opponent;
  guint n_deals;
  guint64 seed;
  char **scenarios; /* to be taken in turn; or NULL for the game's own */
} Row;

static SandSetup *
set_up (const Row *row, guint number)
{
  g_autofree char *settings =
    row->scenarios == NULL
      ? g_strdup (row->settings)
      : g_strdup_printf ("%s scenario=%s", row->settings,
                         row->scenarios[number / SAND_N_SIDES % g_strv_length (row->scenarios)]);

  return sand_self_play_set_up (settings, number);
}

/* Gives the player's win, less his luck. */
static double
play (const Row *row, const SandSetup *setup, guint64 seed, SandSide side, SandTally *tally)
{
  g_autoptr (GArray) ms = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (SandBattle) battle = NULL;
  SandMatch match = { .measures_luck = !g_str_equal (row->opponent, "pass") };
  const SandState *last;
  gboolean won;

  match.choosers[side] = sand_match_find_chooser (row->player);
  match.choosers[sand_side_other (side)] = sand_match_find_chooser (row->opponent);
  match.turn_ms[side] = ms;
  battle = sand_match_play (&match, setup, seed);
  last = sand_battle_get_state (battle);
  won = sand_outcome_winner (last->outcome) == side;

  sand_tally_add_total (tally, "battles", 1);
  sand_tally_add_rate (tally, "wins", won, 1);
  sand_tally_add_total (tally, "moves", match.n_moves[side]);
  sand_tally_add_total (tally, "reversals", match.n_reversals[side]);
  sand_tally_add_total (tally, "move-cards", match.n_move_cards[side]);
  sand_tally_add_total (tally, "idle-cards", match.n_idle_cards[side]);
  for (guint i = 0; i < ms->len; i++)
    sand_tally_add_tail (tally, "ms", g_array_index (ms, double, i));
  if (!won && g_str_equal (row->opponent, "pass"))
    g_printerr ("Not won: %s, seed %" G_GUINT64_FORMAT ", %d to %d\n",
                sand_opponent_setup (setup)->scenario.name, seed, last->score[side],
                last->score[sand_side_other (side)]);

  return won - (side == SAND_SIDE_FIRST ? match.luck : -match.luck);
}

static void
print_rate (const SandTally *tally, const char *key)
{
  const SandEstimate rate = sand_tally_get (tally, key);

  g_print (" %.1f (%.1f to %.1f) |", 100 * rate.value, 100 * rate.low, 100 * rate.high);
}

/* Each deal is played twice with the seats swapped; but the edges are the computer's, so with them
 * the armies are swapped. */
static void
print_match (const Row *row)
{
  g_autoptr (SandTally) tally = sand_tally_new ();

  for (guint deal = 0; deal < row->n_deals; deal++)
    {
      double sum = 0;

      for (SandSide side = 0; side < SAND_N_SIDES; side++)
        {
          const gboolean edges = strstr (row->settings, "edges=on") != NULL;
          g_autoptr (SandSetup) setup = set_up (row, SAND_N_SIDES * deal + (edges ? side : 0));

          sum += play (row, setup, row->seed + deal, edges ? SAND_OPPONENT_AI : side, tally);
        }

      sand_tally_add_mean (tally, "skill", sum / SAND_N_SIDES);
    }

  g_print ("| `%s` | %s | %s | %.0f |", row->settings, row->player, row->opponent,
           sand_tally_get (tally, "battles").value);
  print_rate (tally, "wins");
  print_rate (tally, "skill");
  g_print (" %.1f | %.0f of %.0f | %.0f |\n",
           100 * sand_tally_get (tally, "reversals").value
             / MAX (1, sand_tally_get (tally, "moves").value),
           sand_tally_get (tally, "idle-cards").value, sand_tally_get (tally, "move-cards").value,
           sand_tally_get (tally, "ms").value);
}

static void
print_calibration (const Row *row)
{
  const SandChooseFunc choose = sand_match_find_chooser (row->opponent);
  double said[N_BANDS] = { 0 }, won[N_BANDS] = { 0 }, counts[N_BANDS] = { 0 };
  double squares = 0;
  guint n = 0;

  for (guint deal = 0; deal < row->n_deals; deal++)
    {
      g_autoptr (SandSetup) setup = set_up (row, deal);
      g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (SandOpponentState));
      g_autoptr (SandBattle) battle =
        sand_match_play (&(SandMatch){ { choose, choose }, starts }, setup, row->seed + deal);
      const SandSide winner = sand_outcome_winner (sand_battle_get_state (battle)->outcome);

      for (guint i = 0; i < starts->len; i++, n++)
        {
          const SandState *state = &g_array_index (starts, SandOpponentState, i).base;
          g_autoptr (SandState) observed = sand_state_observe (state, SAND_OPPONENT_PLAYER);
          const double chance =
            sand_opponent_chance_to_win (sand_opponent_state (observed), state->active);
          const int band = MIN ((int) (chance * N_BANDS), N_BANDS - 1);

          said[band] += chance;
          won[band] += winner == state->active;
          counts[band]++;
          squares += pow (chance - (winner == state->active), 2);
        }
    }

  g_print ("| `%s` | %u | %.3f |", row->settings, row->n_deals, squares / n);
  for (int band = 0; band < N_BANDS; band++)
    g_print (" %.0f, %.0f |", 100 * said[band] / MAX (1, counts[band]),
             100 * won[band] / MAX (1, counts[band]));
  g_print ("\n");
}

/* After the moves of each turn, its fights and the reply are played out on one core. */
static void
print_speed (const Row *row)
{
  const SandChooseFunc choose = sand_match_find_chooser (row->opponent);
  clock_t ticks = 0;
  guint n = 0;

  for (guint deal = 0; deal < row->n_deals; deal++)
    {
      g_autoptr (SandSetup) setup = set_up (row, deal);
      g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (SandOpponentState));

      sand_battle_free (
        sand_match_play (&(SandMatch){ { choose, choose }, starts }, setup, row->seed + deal));
      for (guint i = 0; i < starts->len; i++)
        {
          const SandState *state = &g_array_index (starts, SandOpponentState, i).base;
          g_autoptr (SandState) observed = sand_state_observe (state, state->active);
          SandPlayout moved;

          sand_playout_begin (&moved, sand_game_ai_for (sand_opponent_setup (setup)->game),
                              sand_opponent_state (observed));
          while (moved.state.base.active == moved.side
                 && (moved.state.turn.stage < SAND_OPPONENT_STAGE_ORDER
                     || sand_playout_is_manoeuvring (&moved))
                 && sand_playout_step (&moved, &SAND_MANNER_HASTY))
            continue;

          ticks -= clock ();
          for (int sample = 0; sample < N_SAMPLES; sample++, n++)
            {
              SandPlayout playout = moved;

              sand_playout_resample (&playout, sample);
              if (sand_playout_finish_turn (&playout))
                sand_playout_reply (&playout);
            }
          ticks += clock ();
        }
    }

  g_print ("| `%s` | %u | %.0f |\n", row->settings, n,
           n * (double) CLOCKS_PER_SEC / (double) ticks);
}

static void
print_row (const Row *row)
{
  if (g_str_equal (row->player, "odds"))
    print_calibration (row);
  else if (g_str_equal (row->player, "playouts"))
    print_speed (row);
  else
    print_match (row);
}

static void
print_game (const SandGame *game)
{
  static const Row rows[] = {
    { "level=veteran", "level", "quick", 120 },
    { "level=veteran", "level", "greedy", 24 },
    { "level=veteran", "level", "pass", 8 },
    { "level=standard", "level", "quick", 120 },
    { "level=recruit", "level", "quick", 120 },
    { "", "odds", "quick", 240 },
    { "", "playouts", "quick", 24 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *settings =
        g_strdup_printf ("game=%s edges=off %s", game->id, rows[i].settings);

      print_row (&(Row){ settings, rows[i].player, rows[i].opponent, rows[i].n_deals, FIRST_SEED });
    }
}

int
main (int argc, char **argv)
{
  struct rusage usage;

  if (argc > 4)
    {
      if (sand_match_find_chooser (argv[3]) == NULL
          || (sand_match_find_chooser (argv[2]) == NULL && !g_str_equal (argv[2], "odds")
              && !g_str_equal (argv[2], "playouts")))
        {
          g_printerr ("A player is a bot, “level” or “pass”\n");
          return 2;
        }

      print_row (&(Row){ argv[1], argv[2], argv[3], g_ascii_strtoull (argv[4], NULL, 10),
                         argc > 5 ? g_ascii_strtoull (argv[5], NULL, 10) : FIRST_SEED,
                         argc > 6 ? argv + 6 : NULL });
      return 0;
    }

  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    print_game (*game);

  for (SandOpponentLevel level = 0; level <= SAND_OPPONENT_VETERAN; level++)
    {
      g_autofree char *settings =
        g_strconcat ("edges=on level=", sand_opponent_level_words[level], NULL);

      print_row (&(Row){ settings, "level", "quick", 120, FIRST_SEED });
    }

  getrusage (RUSAGE_SELF, &usage);
  g_print ("\nPeak memory: %ld MiB\n", usage.ru_maxrss / 1024);

  return 0;
}
