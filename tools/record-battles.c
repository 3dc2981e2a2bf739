/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays battles on maps that are varied from some scenarios, and writes their positions for
 * train-value. With a BUDGET, the game's network polishes each manoeuvre.
 *
 *   record-battles BATTLES SEED BUDGET SCENARIO... > FILE */

#include <math.h>
#include <stdio.h>

#include "ai/lookahead/sand-polish.h"
#include "ai/opponent/sand-opponent-ai.h"
#include "core/sand-text.h"
#include "rules/opponent/sand-opponent-query.h"
#include "rules/turn/sand-turn.h"
#include "sand-sample.h"
#include "sand-varied-scenario.h"
#include "support/sand-test.h"

#define MAX_TURNS 45
#define N_NUMBERS 3 /* of the arguments */

/* One time in so many, it tries what it would not choose, to learn what comes of that. */
#define STRAY_CARD 10
#define STRAY_MOVE 4
#define NOTE_TURN_OVER 4

static const char *const roles[] = {
  "edges=off", "edges=off", "edges=off",
  "edges=off", "edges=off", "edges=off",
  "edges=on",  "edges=on",  "edges=off orders=draw",
};

typedef struct
{
  SandPlayout
    playout; /* it holds every card, but neither planner nor survey looks at the enemy's */
  SandRandom random;
  SandPolisher polisher;
  int budget;
  SandManner manner;
} Recording;

static gboolean
one_in (int n, Recording *recording)
{
  return sand_random_below (&recording->random, n) == 0;
}

static void
write_sample (Recording *recording, SandSampleKind kind, SandSide side)
{
  SandSample *sample =
    g_malloc0 (sizeof (SandSample) + sizeof (SandPackedInputs) * SAND_N_SIDES * SAND_MAX_PIECES);
  SandPackedInputs *packed = sample->pieces;

  sample->kind = kind;
  sample->side = side;
  if (kind < SAND_SAMPLE_WON)
    {
      const SandSurvey *survey =
        sand_surveyor_survey (recording->polisher.surveyor, &recording->playout.state, side);

      memcpy (sample->facts, survey->facts, sizeof sample->facts);
      for (int army = 0; army < SAND_N_SIDES; army++)
        for (int *n = &sample->n_pieces[army]; *n < survey->n_pieces[army]; (*n)++, packed++)
          for (int i = 0; i < SAND_N_INPUTS; i++)
            packed->items[i] = (gint8) lrintf (
              CLAMP (survey->inputs[army][*n][i] * SAND_INPUT_STEPS, G_MININT8, G_MAXINT8));
    }

  if (fwrite (sample, sand_sample_get_size (sample), 1, stdout) != 1)
    g_error ("Cannot write: %s", g_strerror (errno));
  g_free (sample);
}

static gboolean
is_over (const Recording *recording)
{
  return recording->playout.state.base.outcome != SAND_OUTCOME_PLAYING;
}

static void
stray (Recording *recording, SandManoeuvre *manoeuvre)
{
  const SandGrid *grid = recording->playout.state.board.grid;

  for (int attempt = 0; attempt < SAND_HEX_DIRECTIONS && manoeuvre->n_orders > 0; attempt++)
    {
      SandManoeuvre changed = *manoeuvre;
      SandPieceOrder *order =
        &changed.orders[sand_random_below (&recording->random, changed.n_orders)];
      SandPlayout playout = recording->playout;

      order->to = sand_hex_neighbour (grid, one_in (2, recording) ? order->from : order->to,
                                      sand_random_below (&recording->random, SAND_HEX_DIRECTIONS));
      if (order->to != SAND_HEX_NONE && sand_playout_follow (&playout, &changed, TRUE))
        {
          *manoeuvre = changed;
          return;
        }
    }
}

static void
make_moves (Recording *recording)
{
  SandPlayout *playout = &recording->playout;
  SandPlayout rehearsal = *playout;
  SandManoeuvre manoeuvre;
  const gboolean planned = sand_playout_rehearse (&rehearsal, &recording->manner, &manoeuvre);

  if (planned)
    {
      recording->polisher.budget = recording->budget;
      if (recording->budget > 0)
        sand_polisher_improve (&recording->polisher, playout, &manoeuvre);
      if (one_in (STRAY_MOVE, recording))
        stray (recording, &manoeuvre);
    }

  while (sand_playout_is_manoeuvring (playout))
    {
      const SandAction answer = sand_manoeuvre_get_answer (&manoeuvre, &playout->state);

      if (!planned || !sand_manoeuvre_is_asked (&playout->state)
          || !sand_playout_try (playout, &answer))
        g_assert_true (sand_playout_step (playout, &recording->manner));
    }
}

static void
play_card (Recording *recording)
{
  SandPlayout *playout = &recording->playout;
  const SandList *hand = &playout->state.armies[playout->side].hand;
  const int card = hand->items[sand_random_below (&recording->random, MAX (1, hand->length))];
  int n_rolls;

  if (!one_in (STRAY_CARD, recording)
      || !sand_playout_try (playout, &SAND_OPPONENT_ACTION (SAND_OPPONENT_PLAY, .play = { card })))
    g_assert_true (sand_playout_step (playout, &recording->manner));

  while (!is_over (recording) && playout->state.base.active == playout->side
         && playout->state.turn.stage == SAND_OPPONENT_STAGE_ORDER
         && !sand_manoeuvre_is_asked (&playout->state))
    g_assert_true (sand_playout_step (playout, &recording->manner));

  if (sand_manoeuvre_is_asked (&playout->state))
    make_moves (recording);
  if (is_over (recording))
    return;

  write_sample (recording, SAND_SAMPLE_MOVED, playout->side);
  n_rolls = playout->n_rolls;
  sand_playout_finish_card (playout);
  if (playout->n_rolls > n_rolls && !is_over (recording))
    write_sample (recording, SAND_SAMPLE_FOUGHT, playout->side);
}

static void
play_turn (Recording *recording)
{
  SandPlayout *playout = &recording->playout;
  g_autoptr (SandSurveyor) surveyor = sand_surveyor_new (playout->ai->evaluator);
  const SandSide side = playout->state.base.active;

  playout->side = side;
  recording->polisher.surveyor = surveyor;
  recording->manner = (SandManner){
    .caution = exp (1.6 * sand_random_fraction (&recording->random) - 0.8),
    .drive = exp (1.2 * sand_random_fraction (&recording->random) - 0.5),
    .whim = one_in (4, recording) ? (guint) sand_random_next (&recording->random) : 0,
    .hasty = TRUE,
  };

  while (!is_over (recording) && playout->state.base.active == side)
    if (sand_opponent_get_wait (&playout->state).phase == SAND_OPPONENT_PHASE_PLAY)
      play_card (recording);
    else
      g_assert_true (sand_playout_step (playout, &recording->manner));

  if (!is_over (recording) && one_in (NOTE_TURN_OVER, recording))
    write_sample (recording, SAND_SAMPLE_TURN_OVER, side);
  recording->polisher.surveyor = NULL;
}

static void
play (Recording *recording, const SandOpponentSetup *setup)
{
  g_autoptr (SandState) start = sand_state_new (&setup->base);
  const SandState *state = &recording->playout.state.base;
  SandSide winner;

  recording->playout = (SandPlayout){ *sand_opponent_state (start), sand_game_ai_for (setup->game),
                                      .seed = sand_random_next (&recording->random) };
  if (recording->budget > 0)
    recording->polisher.committee = sand_value_committee_for (setup->game);

  while (!is_over (recording) && state->turn <= MAX_TURNS)
    play_turn (recording);

  winner = sand_outcome_winner (state->outcome);
  write_sample (recording, winner != SAND_SIDE_NONE ? SAND_SAMPLE_WON : SAND_SAMPLE_UNDECIDED,
                winner);
}

static void
unref_setup (gpointer setup)
{
  sand_setup_unref (setup);
}

/* Each scenario, under one of the roles and from one side. */
static GPtrArray *
set_up (char **scenarios, guint seat)
{
  GPtrArray *setups = g_ptr_array_new_with_free_func (unref_setup);

  for (; *scenarios != NULL; scenarios++)
    {
      g_autofree char *settings =
        g_strdup_printf ("scenario=%s side=%s %s", *scenarios, sand_edge_words[seat % SAND_N_SIDES],
                         roles[seat / SAND_N_SIDES]);

      g_ptr_array_add (setups, sand_test_setup (&sand_opponent_system, settings));
    }

  return setups;
}

static const SandOpponentSetup *
pick_setup (const GPtrArray *setups, SandRandom *random)
{
  return sand_opponent_setup (setups->pdata[sand_random_below (random, (int) setups->len)]);
}

int
main (int argc, char **argv)
{
  static Recording recording;
  GPtrArray *setups[SAND_N_SIDES * G_N_ELEMENTS (roles)];
  int n_battles, seed;

  if (argc <= 1 + N_NUMBERS || !sand_text_to_int (argv[1], 1, G_MAXINT, &n_battles)
      || !sand_text_to_int (argv[2], 0, G_MAXINT, &seed)
      || !sand_text_to_int (argv[3], 0, G_MAXINT, &recording.budget))
    {
      g_printerr ("Usage: record-battles BATTLES SEED BUDGET SCENARIO... > FILE\n");
      return 2;
    }

  recording.random = sand_random_at (seed, 0, 0);
  for (guint seat = 0; seat < G_N_ELEMENTS (setups); seat++)
    setups[seat] = set_up (argv + 1 + N_NUMBERS, seat);

  for (int battle = 0; battle < n_battles; battle++)
    {
      const GPtrArray *alike = setups[battle % G_N_ELEMENTS (setups)];
      SandOpponentSetup setup = *pick_setup (alike, &recording.random);

      sand_scenario_vary (&setup.scenario, &pick_setup (alike, &recording.random)->scenario,
                          &recording.random);
      play (&recording, &setup);
    }

  for (guint seat = 0; seat < G_N_ELEMENTS (setups); seat++)
    g_ptr_array_unref (setups[seat]);

  return 0;
}
