/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/sand-test-board.h"

/* The rules of a turn that is told, and of what else a mirrored table may enter. */

#define TOLD "turns=told"
#define LINES "bottom infantry G6,G7; top infantry E6,A1"

static const SandTestCase every_game[] = {
  { "moves", NULL,
    "tell-move G6 F6; = unit: F6; - unit: G6; * went from G6 to F6;"
    "! tell-move G7 F6 | is occupied; ! tell-move G6 F7 | no unit at G6;"
    "tell-done; = active: ai; * took this turn on the table",
    TOLD },
  { "losses", NULL,
    "tell-loss E6; = medals: 0,0; ! tell-loss E6 figures=4 | strength of only 3;"
    "tell-loss E6 figures=3; - unit: E6; = medals: 1,0",
    TOLD },
  { "impossible", NULL, "tell-move G6 E2; tell-move E2 A9; tell-done; * from G6 to A9.; = unit: A9",
    TOLD },
  { "forward-retreat", NULL, "tell-move E6 F6; tell-done; * No retreat takes", TOLD },
  { "needs-the-setting", NULL, "! tell-done | real table" },
  { "enemy", NULL,
    "! set-enemy player | changes nothing; set-enemy computer; * the A.I. plays;"
    "set-enemy player; * a person plays",
    "cards=app" },
  { "takes-a-real-hand", NULL,
    "! set-enemy computer own=computer | one side at most; set-enemy player own=computer;"
    "* It now draws on screen; * played",
    TOLD },
  { "gives-up-its-hand", NULL,
    "set-enemy player; * from the real deck; tell-done; tell-loss G6; tell-done; = turn: 2",
    TOLD " enemy=computer edges=off" },
  { "draw", NULL,
    "= phase: play; tell-move G6 F6; tell-done; = active: ai; tell-loss F6; tell-done; = turn: 2",
    TOLD " orders=draw dice=app cards=app" },
  { "draw-taken-over", NULL, "set-enemy player own=computer; * played",
    TOLD " orders=draw dice=app" },
  { "points", NULL, "! tell-done | cannot be done now; command G6 to=F6 pay=1; decline; = unit: F6",
    TOLD " orders=points" },
  { "attack-needs-the-setting", NULL, "! attack G6 E6 | cannot be done now" },
  { "attack-out-of-reach", NULL, "! attack G6 A1; ! attack E6 G6 | no unit at E6", TOLD },
};

#define TRENCH "scenario attacker=bottom turns=9; bottom medals=2; top medals=2;" LINES

#define AUTOMATON TOLD " enemy=computer combat-cards=table combat-hand=0,1 hq=0,9"

static const SandTestCase trench[] = {
  { "mud", TRENCH, "draw-combat sea-of-mud; roll 1; * played Sea of Mud; = phase: play; tell-done",
    AUTOMATON },
  { "mud-once", TRENCH, "draw-combat sea-of-mud; roll 6; attack G6 E6; outcome 0; = phase: play",
    AUTOMATON },
  { "sentry", TRENCH,
    "draw-combat alert-sentry; tell-move G6 F6; attack F6 E6; roll 1; * played Alert Sentry;"
    "outcome 4; = medals: 0,1; = phase: play",
    AUTOMATON },
  { NULL },
};

static const SandTestCase memoir[] = {
  { "ambush", LINES,
    "tell-move G6 F6; attack F6 E6; react ambush; outcome 1; * leaving 3; outcome 4; = medals: 1,0;"
    "advance; = phase: play; tell-move G7 F7; tell-done; = active: ai",
    TOLD },
  { "own-dice-only", LINES,
    "attack G6 E6; = phase: roll; outcome 2 flags=1; retreat D6; = unit: D6; = phase: play",
    TOLD " dice=app" },
  { "sandbags", LINES "; sandbags G6", "tell-move G6 F6; * andbags", TOLD },
  { "objective", LINES "; objective hex=F6 for=bottom",
    "tell-move G6 F6; = medals: 1,0; tell-move F6 G6; = medals: 0,0", TOLD },
  { "exit", "bottom infantry B2,G7; bottom exits=A2; top infantry E6",
    "! tell-exit B2 | exits; tell-move B2 A2; tell-exit A2; - unit: A2; = medals: 1,0", TOLD },
  { "outcome", LINES,
    "describe anywhere=1; order G6; move G6 F6; attack F6 E6; decline;"
    "! outcome 3 flags=1 | more than; outcome 1 flags=1; * leaving 3; = phase: retreat" },
  { NULL },
};

static const SandTestCase ancients[] = {
  { "evasion", "bottom medium-infantry G6; top light-infantry F6",
    "attack G6 F6; evade D6; outcome 1; = unit: D6; = phase: play; tell-done", TOLD },
  { "first-strike", "bottom medium-infantry G6,I1; top medium-infantry F6",
    "attack G6 F6; react first-strike; outcome 4; = medals: 0,1; = phase: play", TOLD },
  { "battle-back", "bottom medium-infantry G6; top medium-infantry F6",
    "attack G6 F6; decline; outcome 1; outcome 2; * leaving 2; = phase: play", TOLD },
  { "outcome", "bottom medium-infantry G6; top medium-infantry F6",
    "describe anywhere=1; order G6; done; attack G6 F6; decline; outcome 2; * leaving 2" },
  { "leaders",
    "bottom medium-infantry G6,G7; bottom leaders G6; top medium-infantry E6; top leaders E6",
    "tell-move G6 G7 leader=yes; ! tell-loss G6 leader=yes | no leader;"
    "tell-loss E6 leader=yes; = medals: 1,0; = unit: E6",
    TOLD },
  { NULL },
};

int
main (int argc, char **argv)
{
  static const char *const games[][2] = {
    { "trench", TRENCH },
    { "memoir-44", LINES },
    { "ancients", "bottom medium-infantry G6,G7; top medium-infantry E6,A1" },
  };
  static SandTestCase cases[G_N_ELEMENTS (games)][G_N_ELEMENTS (every_game) + 1];

  sand_test_init (&argc, &argv);

  for (gsize game = 0; game < G_N_ELEMENTS (games); game++)
    {
      g_autofree char *path = g_strconcat ("/telling/", games[game][0], NULL);

      for (gsize i = 0; i < G_N_ELEMENTS (every_game); i++)
        {
          cases[game][i] = every_game[i];
          cases[game][i].position = games[game][1];
        }
      sand_test_add_cases (path, games[game][0], cases[game]);
    }

  sand_test_add_cases ("/telling/trench", "trench", trench);
  sand_test_add_cases ("/telling/memoir-44", "memoir-44", memoir);
  sand_test_add_cases ("/telling/ancients", "ancients", ancients);

  return g_test_run ();
}
