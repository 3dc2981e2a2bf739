/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Teaches a committee of value networks from recorded battles, by TD(λ) with Adam's steps, and
 * prints its weights.
 *
 *   train-value ROUNDS FILE... > WEIGHTS */

#include <math.h>
#include <stdio.h>

#include "ai/sand-weights.h"
#include "ai/value/sand-value-network.h"
#include "core/sand-text.h"
#include "sand-adam.h"
#include "sand-sample.h"

#define FIRST_LAMBDA 0.9F
#define FIRST_RATE 0.002F
#define DECAY 0.03F
#define TRUST 0.8F
#define FIRST_SPREAD 0.18F /* of the weights */
#define BATCH 256
#define PARTS 4      /* of a round; each begins by working out its targets anew */
#define HELD_BACK 25 /* one battle in so many is not learnt from, and shows how good it is */

#define N_WEIGHTS (sizeof (SandValueNetwork) / sizeof (float))

/* One for each member, so that they err differently. */
static const float last_lambdas[SAND_VALUE_MEMBERS] = { 0.7F, 0.6F, 0.5F, 0.4F };

typedef union
{
  SandValueNetwork network;
  float items[N_WEIGHTS];
} Weights;

typedef struct
{
  const SandSample *sample;
  float target;
} Lesson;

typedef struct
{
  GPtrArray *samples;
  GArray *ends; /* for each battle, the place of its last sample */
} Battles;

/* Of one member. */
typedef struct
{
  const Battles *battles;
  int n_rounds;
  float last_lambda;

  Weights weights, gradient;
  SandMoments moments[N_WEIGHTS];
  int n_steps;
  SandRandom random;
  SandSurvey survey;
  SandValueTrace trace;
} Training;

static void
add_battles (Battles *battles, GMappedFile *file)
{
  const char *at = g_mapped_file_get_contents (file);
  const char *end = at + g_mapped_file_get_length (file);

  while (at < end)
    {
      SandSample *sample = (gpointer) at;

      at += sand_sample_get_size (sample);
      if (sample->kind >= SAND_SAMPLE_WON)
        g_array_append_val (battles->ends, battles->samples->len);
      g_ptr_array_add (battles->samples, sample);
    }
}

/* The chance of winning that the network gives. It leaves the survey and the trace. */
static float
predict (Training *training, const SandSample *sample)
{
  SandSurvey *survey = &training->survey;
  const SandPackedInputs *packed = sample->pieces;

  memcpy (survey->facts, sample->facts, sizeof survey->facts);
  for (int army = 0; army < SAND_N_SIDES; army++)
    {
      survey->n_pieces[army] = sample->n_pieces[army];
      for (int piece = 0; piece < sample->n_pieces[army]; piece++, packed++)
        for (int i = 0; i < SAND_N_INPUTS; i++)
          survey->inputs[army][piece][i] = (float) packed->items[i] * (1 / SAND_INPUT_STEPS);
    }

  return 1
         / (1
            + expf (
              -sand_value_network_run (&training->weights.network, survey, &training->trace)));
}

static void
blame_rows (SandValueLayer *restrict rows, const float *inputs, int n_rows, SandValueLayer blame)
{
  for (int row = 0; row < n_rows; row++)
    for (int i = 0; i < SAND_VALUE_WIDTH; i++)
      rows[row].items[i] += inputs[row] * blame.items[i];
}

/* Only a sum that was above 0 had any part in the result. */
static SandValueLayer
pass_back (const SandValueLayer *blame, const SandValueLayer *layer, float factor)
{
  SandValueLayer passed;

  for (int i = 0; i < SAND_VALUE_WIDTH; i++)
    passed.items[i] = layer->items[i] > 0 ? factor * blame->items[i] : 0;

  return passed;
}

/* Adds the gradient of the cross-entropy. */
static void
study (Training *training, const Lesson *lesson)
{
  const float error = lesson->target - predict (training, lesson->sample);
  const SandValueNetwork *network = &training->weights.network;
  const SandValueTrace *trace = &training->trace;
  const SandSurvey *survey = &training->survey;
  const SandValueLayer blame = pass_back (&network->output, &trace->top, error);
  SandValueNetwork *gradient = &training->gradient.network;

  blame_rows (&gradient->output, &error, 1, trace->top);
  blame_rows (gradient->facts, survey->facts, SAND_N_FACTS, blame);

  for (int army = 0; army < SAND_N_SIDES; army++)
    {
      SandValueLayer sum = { 0 };

      blame_rows (gradient->armies[army], trace->armies[army].items, SAND_VALUE_WIDTH, blame);
      for (int row = 0; row < SAND_VALUE_WIDTH; row++)
        for (int i = 0; i < SAND_VALUE_WIDTH; i++)
          sum.items[row] += network->armies[army][row].items[i] * blame.items[i];

      for (int piece = 0; piece < survey->n_pieces[army]; piece++)
        blame_rows (gradient->inputs, survey->inputs[army][piece], SAND_N_INPUTS,
                    pass_back (&sum, &trace->pieces[army][piece], SAND_VALUE_POOLING));
    }
}

static void
take_step (Training *training, float rate)
{
  sand_adam_take_step (training->weights.items, training->moments, training->gradient.items,
                       N_WEIGHTS, ++training->n_steps, rate, DECAY);
  training->gradient = (Weights){ 0 };
}

static float
get_result (const SandSample *end, SandSide side)
{
  return end->kind == SAND_SAMPLE_UNDECIDED ? 0.5F : end->side == side ? 1 : 0;
}

/* Each side learns from its own later positions, since only those know its hand. What the dice of a
 * later fight added is 0 on average, and taking out a share, @trust, removes most of the noise. */
static void
add_lessons (Training *training, guint last, float lambda, float trust, GArray *lessons)
{
  const SandSample *const *samples = (gconstpointer) training->battles->samples->pdata;
  float targets[SAND_N_SIDES] = { get_result (samples[last], 0), get_result (samples[last], 1) };
  const SandSample *later = samples[last];
  float later_chance = 0;

  for (guint i = last; i-- > 0 && samples[i]->kind < SAND_SAMPLE_WON;)
    {
      const SandSample *sample = samples[i];
      const Lesson lesson = { sample, targets[sample->side] };
      float chance, luck = 0;

      g_array_append_val (lessons, lesson);
      if (sample->kind == SAND_SAMPLE_TURN_OVER)
        continue;

      chance = predict (training, sample);
      if (sample->kind == SAND_SAMPLE_MOVED && later->kind == SAND_SAMPLE_FOUGHT)
        luck = trust * (later_chance - chance);
      else if (sample->kind == SAND_SAMPLE_MOVED && later->kind == SAND_SAMPLE_WON)
        luck = trust * (get_result (later, sample->side) - chance);

      targets[sample->side] = (1 - lambda) * chance + lambda * (lesson.target - luck);
      targets[sand_side_other (sample->side)] += luck;
      later = sample;
      later_chance = chance;
    }
}

/* @done is how far the whole training has got, from 0 to 1. */
static void
learn_part (Training *training, guint part, float done, float span)
{
  const float ripeness = MIN (1, 2 * done);
  g_autoptr (GArray) lessons = g_array_new (FALSE, FALSE, sizeof (Lesson));

  for (guint battle = part; battle < training->battles->ends->len; battle += PARTS)
    if (battle % HELD_BACK != 0)
      add_lessons (training, g_array_index (training->battles->ends, guint, battle),
                   FIRST_LAMBDA + (training->last_lambda - FIRST_LAMBDA) * ripeness,
                   TRUST * ripeness, lessons);

  for (guint n = lessons->len, i = 1; i <= n; i++)
    {
      const guint place = sand_random_below (&training->random, (int) lessons->len);

      study (training, &g_array_index (lessons, Lesson, place));
      g_array_remove_index_fast (lessons, place);
      if (i % BATCH == 0)
        take_step (training, FIRST_RATE * (1 - done - span * (float) i / (float) n));
    }
}

/* The mean squared error against the results of the battles that are held back. */
static double
find_error (Training *training)
{
  const SandSample *const *samples = (gconstpointer) training->battles->samples->pdata;
  double sum = 0;
  int n = 0;

  for (guint battle = 0; battle < training->battles->ends->len; battle += HELD_BACK)
    {
      const guint last = g_array_index (training->battles->ends, guint, battle);

      for (guint i = last; i-- > 0 && samples[i]->kind < SAND_SAMPLE_WON; n++)
        sum +=
          pow (get_result (samples[last], samples[i]->side) - predict (training, samples[i]), 2);
    }

  return sum / MAX (1, n);
}

static gpointer
train (gpointer data)
{
  Training *training = data;
  const int n_parts = training->n_rounds * PARTS;

  for (gsize i = 0; i < N_WEIGHTS; i++)
    training->weights.items[i] =
      (float) (sand_random_fraction (&training->random) - 0.5) * FIRST_SPREAD;

  for (int part = 0; part < n_parts; part++)
    learn_part (training, part % PARTS, (float) part / (float) n_parts, 1 / (float) n_parts);

  g_printerr ("Brier score %.4f, from %u battles\n", find_error (training),
              training->battles->ends->len);

  return NULL;
}

static void
train_committee (const Battles *battles, int n_rounds, SandValueCommittee *committee)
{
  g_autofree Training *trainings = g_new (Training, SAND_VALUE_MEMBERS);
  GThread *threads[SAND_VALUE_MEMBERS];

  for (int i = 0; i < SAND_VALUE_MEMBERS; i++)
    {
      trainings[i] =
        (Training){ battles, n_rounds, last_lambdas[i], .random = sand_random_at (i, 0, 0) };
      threads[i] = g_thread_new ("train", train, &trainings[i]);
    }

  for (int i = 0; i < SAND_VALUE_MEMBERS; i++)
    {
      g_thread_join (threads[i]);
      committee->members[i] = trainings[i].weights.network;
    }
}

int
main (int argc, char **argv)
{
  static SandValueCommittee committee;
  g_autoptr (GPtrArray) files =
    g_ptr_array_new_with_free_func ((GDestroyNotify) g_mapped_file_unref);
  g_autoptr (GPtrArray) samples = g_ptr_array_new ();
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  Battles battles = { samples, ends };
  int n_rounds;

  if (argc < 3 || !sand_text_to_int (argv[1], 1, 1000, &n_rounds))
    {
      g_printerr ("Usage: train-value ROUNDS FILE... > WEIGHTS\n");
      return 2;
    }

  for (int i = 2; i < argc; i++)
    {
      GMappedFile *file = g_mapped_file_new (argv[i], FALSE, &error);

      if (file == NULL)
        {
          g_printerr ("%s\n", error->message);
          return 1;
        }

      g_ptr_array_add (files, file);
      add_battles (&battles, file);
    }

  train_committee (&battles, n_rounds, &committee);
  text = sand_weights_format (SAND_SURVEY_SIGNATURE, (const float *) &committee,
                              sizeof committee / sizeof (float));
  fputs (text, stdout);

  return 0;
}
