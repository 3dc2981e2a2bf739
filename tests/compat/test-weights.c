/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A signature is a checksum of the features in every position of some released battles, so it
 * changes when a feature is added, moved or scaled. Put the new one in the network's header, and
 * train again. */

#include <math.h>

#include "ai/battalion/sand-battalion-network.h"
#include "ai/games/trench/sand-judge.h"
#include "ai/opponent/sand-opponent-ai.h"
#include "ai/sand-weights.h"
#include "ai/value/sand-value-network.h"
#include "core/sand-error.h"
#include "rules/opponent/sand-games.h"
#include "store/sand-battle-file.h"
#include "support/sand-test.h"

#define SIGNATURE_LENGTH 12

typedef void (*MeasureFunc) (GChecksum *checksum, const SandState *state);

/* To hundredths, since compilers differ in a float's last bits. The odd offset keeps simple
 * fractions away from the edge between two hundredths. */
static void
add_features (GChecksum *checksum, const float *features, int n_features)
{
  for (int i = 0; i < n_features; i++)
    {
      const gint32 rounded = GINT32_TO_LE ((gint32) floor (features[i] * 100.0 + 0.4321));

      g_checksum_update (checksum, (const guchar *) &rounded, sizeof rounded);
    }
}

static void
assert_signature (const char *const *battles, MeasureFunc measure, const char *expected)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *signature = NULL;

  for (; *battles != NULL; battles++)
    {
      g_autoptr (SandBattle) battle = sand_battle_file_load (
        g_test_get_filename (G_TEST_DIST, "fixtures", "format-1", *battles, NULL), NULL, NULL);

      for (guint i = 0; i < sand_battle_count_steps (battle); i++)
        {
          g_autoptr (SandState) state =
            sand_battle_replay (battle, sand_battle_get_step (battle, i)->first_event);

          measure (checksum, state);
        }
    }

  signature = g_strndup (g_checksum_get_string (checksum), SIGNATURE_LENGTH);
  g_assert_cmpstr (signature, ==, expected);
}

static void
measure_battalion (GChecksum *checksum, const SandState *state)
{
  float features[SAND_BATTALION_N_FEATURES];

  sand_battalion_measure (sand_battalion_state (state), features);
  add_features (checksum, features, SAND_BATTALION_N_FEATURES);
}

static void
test_battalion (void)
{
  static const char *const battles[] = {
    "battalion.xml",
    "events/battalion-1.xml",
    "events/battalion-2.xml",
    "events/battalion-3.xml",
    NULL,
  };

  assert_signature (battles, measure_battalion, SAND_BATTALION_FEATURES_SIGNATURE);
  g_assert_cmpfloat (sand_battalion_network_get_trained ()->outputs[0][0], !=, 0);
}

/* The skill is a fixed one, so that tuning leaves the signature alone. */
static void
measure_trench (GChecksum *checksum, const SandState *state)
{
  g_autofree SandJudge *judge = g_new (SandJudge, 1);
  g_autofree SandSight *sight = g_new (SandSight, 1);
  SandSkill skill = { 0 };

  for (int i = 0; i < SAND_N_WEIGHTS; i++)
    skill.weights[i] = 0.5;
  sand_skill_distrust_network (&skill);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      sand_judge_init (judge, sand_opponent_state (state), side, &skill);
      sand_judge_survey (judge, sight);

      add_features (checksum, sight->situation.items, SAND_N_SITUATIONS);
      for (SandNetworkArmy army = 0; army < SAND_N_ARMIES; army++)
        for (int i = 0; i < sight->n_units[army]; i++)
          add_features (checksum, sight->units[army][i].items, SAND_N_FEATURES);
    }
}

static const char *const trench_battles[] = {
  "events/opponent-1.xml",
  "events/opponent-3.xml",
  "events/opponent-4.xml",
  "events/opponent-5.xml",
  NULL,
};

static void
test_trench (void)
{
  assert_signature (trench_battles, measure_trench, SAND_TRENCH_FEATURES_SIGNATURE);
  g_assert_cmpfloat (sand_trench_network_get_trained ()->output->items[0], !=, 0);
}

static void
measure_survey (GChecksum *checksum, const SandState *base)
{
  const SandOpponentState *state = sand_opponent_state (base);
  g_autoptr (SandSurveyor) surveyor =
    sand_surveyor_new (sand_game_ai_for (sand_opponent_game_of (state))->evaluator);
  const SandSurvey *survey = sand_surveyor_survey (surveyor, state, base->active);

  add_features (checksum, survey->facts, SAND_N_FACTS);
  for (int army = 0; army < SAND_N_SIDES; army++)
    for (int i = 0; i < survey->n_pieces[army]; i++)
      add_features (checksum, survey->inputs[army][i], SAND_N_INPUTS);
}

static void
test_value (void)
{
  assert_signature (trench_battles, measure_survey, SAND_SURVEY_SIGNATURE);
  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    {
      const SandValueNetwork *members = sand_value_committee_for (*game)->members;

      for (int i = 1; i < SAND_VALUE_MEMBERS; i++)
        g_assert_cmpfloat (members[i].output.items[0], !=, members[i - 1].output.items[0]);
    }
}

static void
test_round_trip (void)
{
  static const float written[] = { 0.2153F, -1.032F, 0 };
  g_autofree char *text = sand_weights_format ("abc", written, G_N_ELEMENTS (written));
  float read[G_N_ELEMENTS (written)];

  g_assert_true (sand_weights_parse (text, "abc", read, G_N_ELEMENTS (read), NULL));
  g_assert_cmpmem (read, sizeof read, written, sizeof written);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    const char *message;
  } cases[] = {
    { "features abcd\n1 2\n", "not trained on the features abc" },
    { "1 2\n", "not trained on the features abc" },
    { "features abc\n1\n", "too few" },
    { "features abc\n1 2 3\n", "too many" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      float weights[2];

      g_assert_false (sand_weights_parse (cases[i].text, "abc", weights, 2, &error));
      g_assert_error (error, SAND_ERROR, SAND_ERROR_INVALID);
      sand_test_assert_contains (error->message, cases[i].message);
    }
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/weights/battalion", test_battalion);
  g_test_add_func ("/weights/trench", test_trench);
  g_test_add_func ("/weights/value", test_value);
  g_test_add_func ("/weights/round-trip", test_round_trip);
  g_test_add_func ("/weights/refusals", test_refusals);

  return g_test_run ();
}
