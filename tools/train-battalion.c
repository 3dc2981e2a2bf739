/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trains the advisor's network by TD(λ) on its own games, and prints the weights. */

#include <stdio.h>

#include "ai/battalion/sand-battalion-search.h"
#include "ai/sand-weights.h"
#include "core/sand-text.h"
#include "support/sand-test.h"

#define LAMBDA 0.6F
#define FIRST_RATE 0.012F
#define LAST_RATE 0.0004F
#define EXPLORING_ONE_IN 40
#define REPORTS 10

typedef struct
{
  SandBattalionActivations activations;
  int points;
  gboolean explored; /* the move that led here was picked at random */
} Moment;

static float
random_weight (SandRandom *random)
{
  return (float) (sand_random_fraction (random) - 0.5) * 0.3F;
}

static void
randomise (SandBattalionNetwork *network, SandRandom *random)
{
  for (int j = 0; j < SAND_BATTALION_N_HIDDEN; j++)
    {
      for (int i = 0; i < SAND_BATTALION_N_FEATURES; i++)
        network->hidden[i][j] = random_weight (random);
      for (int k = 0; k < SAND_BATTALION_N_OUTPUTS; k++)
        network->outputs[k][j] = random_weight (random);
    }
}

/* Players change decks, so the enemy fire varies in every game and the units in one of four. */
static SandBattalionDeck
vary_deck (const SandBattalionDeck *standard, SandRandom *random)
{
  SandBattalionDeck deck = *standard;
  const int weight = 2 + sand_random_below (random, 10);

  for (int card = SAND_BATTALION_N_UNITS; card < SAND_BATTALION_N_CARDS; card++)
    sand_battalion_deck_set_copies (
      &deck, card, (standard->cards.copies[card] * weight + sand_random_below (random, 16)) / 8);

  if (sand_random_below (random, 4) > 0)
    return deck;

  for (SandBattalionType type = 0; type < SAND_BATTALION_N_TYPES; type++)
    {
      const int copies = standard->cards.copies[type] + sand_random_below (random, 3) - 1;

      for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
        sand_battalion_deck_set_copies (&deck, sand_battalion_unit_card (company, type), copies);
      if (sand_random_below (random, 5) == 0)
        deck.abilities[type] = sand_random_below (random, SAND_BATTALION_N_ABILITIES);
    }

  return deck;
}

/* Plays one game, and notes each position that the network would be asked to judge. */
static void
play (const SandBattalionNetwork *network,
      SandBattalionState *state,
      SandRandom *random,
      GArray *moments)
{
  SandRandom deal = { sand_random_next (random) };
  gboolean explored = FALSE;

  sand_battalion_resolve_chance (state, &deal);

  while (state->base.outcome == SAND_OUTCOME_PLAYING)
    {
      SandBattalionMoves moves;

      if (sand_random_below (random, EXPLORING_ONE_IN) == 0)
        {
          explored = TRUE;
          sand_battalion_list_moves (state, &moves);
          sand_battalion_make_move (state, moves.items[sand_random_below (random, moves.length)]);
        }
      else
        {
          sand_battalion_make_move (state, sand_battalion_find_best_option (network, state).move);
        }

      if (state->base.outcome == SAND_OUTCOME_PLAYING && !sand_battalion_awaits_choice (state))
        {
          Moment moment = { .points = sand_battalion_points (state), .explored = explored };

          sand_battalion_measure (state, moment.activations.features);
          g_array_append_val (moments, moment);
          explored = FALSE;
        }

      sand_battalion_resolve_chance (state, &deal);
    }
}

/* One step down the gradient of the cross-entropy. */
static void
nudge (SandBattalionNetwork *network,
       const SandBattalionActivations *activations,
       const float targets[SAND_BATTALION_N_OUTPUTS],
       float rate)
{
  float blame[SAND_BATTALION_N_HIDDEN] = { 0 };

  for (int k = 0; k < SAND_BATTALION_N_OUTPUTS; k++)
    {
      const float error = rate * (targets[k] - activations->outputs[k]);

      for (int j = 0; j < SAND_BATTALION_N_HIDDEN; j++)
        {
          blame[j] += error * network->outputs[k][j] * (activations->hidden[j] > 0 ? 1 : 0.02F);
          network->outputs[k][j] += error * activations->hidden[j];
        }
    }

  for (int i = 0; i < SAND_BATTALION_N_FEATURES; i++)
    {
      const float feature = activations->features[i];

      for (int j = 0; j < SAND_BATTALION_N_HIDDEN; j++)
        network->hidden[i][j] += feature * blame[j];
    }
}

/* Goes back from the end. What followed a random move says nothing of the position before it. */
static void
learn (SandBattalionNetwork *network, GArray *moments, const SandState *end, float rate)
{
  float win = end->outcome == SAND_OUTCOME_FIRST_WON ? 1 : 0;
  float points = (float) end->score[SAND_SIDE_FIRST];
  gboolean cut = FALSE;

  for (guint i = moments->len; i-- > 0;)
    {
      Moment *moment = &g_array_index (moments, Moment, i);
      const float *outputs = moment->activations.outputs;
      const float taken = (float) moment->points;
      const float left = SAND_BATTALION_VICTORY - taken;
      const float kept = cut ? 0 : LAMBDA;

      sand_battalion_network_run (network, &moment->activations);
      if (!cut)
        nudge (network, &moment->activations, (const float[]){ win, (points - taken) / left },
               rate);

      win = kept * win + (1 - kept) * outputs[SAND_BATTALION_OUTPUT_WIN];
      points = kept * points + (1 - kept) * (taken + left * outputs[SAND_BATTALION_OUTPUT_SHARE]);
      cut = moment->explored;
    }
}

static void
train (SandBattalionNetwork *network, int n_games, SandRandom *random)
{
  g_autoptr (SandSetup) standard = sand_test_setup (&sand_battalion_system, "");
  g_autoptr (GArray) moments = g_array_new (FALSE, FALSE, sizeof (Moment));
  SandBattalionSetup setup = *sand_battalion_setup (standard);
  int wins = 0;

  for (int game = 1; game <= n_games; game++)
    {
      const float to_go = 1 - (float) game / (float) n_games;
      g_autoptr (SandState) state = NULL;

      setup.deck = vary_deck (&sand_battalion_setup (standard)->deck, random);
      state = sand_state_new (&setup.base);
      play (network, (SandBattalionState *) state, random, g_array_set_size (moments, 0));
      learn (network, moments, state, LAST_RATE + (FIRST_RATE - LAST_RATE) * to_go * to_go);

      wins += state->outcome == SAND_OUTCOME_FIRST_WON;
      if (game % (n_games / REPORTS) == 0)
        {
          g_printerr ("%d games; of the latest, %d%% won\n", game, 100 * REPORTS * wins / n_games);
          wins = 0;
        }
    }
}

int
main (int argc, char **argv)
{
  static SandBattalionNetwork network;
  SandRandom random = { 1 };
  g_autofree char *text = NULL;
  int n_games = 0;

  if (argc != 2 || !sand_text_to_int (argv[1], REPORTS, 10000000, &n_games))
    {
      g_printerr ("Usage: train-battalion GAMES > battalion.txt\n");
      return 2;
    }

  randomise (&network, &random);
  train (&network, n_games, &random);

  text = sand_weights_format (SAND_BATTALION_FEATURES_SIGNATURE, (const float *) &network,
                              sizeof network / sizeof (float));
  fputs (text, stdout);

  return 0;
}
