/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion-preview.h"
#include "sand-battalion-table.h"
#include "support/sand-test.h"

typedef struct
{
  const char *name;
  const char *hand;
  const char *line;
  const char *script;
  const char *expected;
} Case;

/* The standard deck has 88 cards, so 83 are left beside a hand and an empty line. */
/* clang-format off */
static const Case cases[] = {
  { "run/three-of-a-company", "Ai Bi Bi Ci Ci", "Ai At", "attack Ai",
    "vp: 1; objectives: 1,0,0,0; line:; barred: infantry; discards: Ai,Ai,At" },
  { "run/recon-parts-a-type", "Am Bi Bi Ci Ci", "Ai Ar Ai", "attack Am", "vp: 1; line:" },
  { "run/recon-twice", "Ai Ar Ai Ar Ai", "",
    "attack Ai; draw Bi; attack Ar; draw Bi; attack Ai; draw Bi; attack Ar; draw Bi; attack Ai",
    "vp: 1; line:" },
  { "run/recon-does-not-count", "At Bi Bi Ci Ci", "Ai Ar", "attack At", "vp: 0; run: 2" },
  { "run/other-recon-breaks", "Am Bi Bi Ci Ci", "Ai Br At", "attack Am", "vp: 0; run: 2" },
  { "run/other-company-breaks", "Am Bi Bi Ci Ci", "Ai At Bg", "attack Am", "vp: 0; run: 1" },
  { "run/whole-line-is-discarded", "Am Bi Bi Ci Ci", "Bt Ai At", "attack Am",
    "vp: 1; line:; discards: Ai,Am,At,Bt; barred: mortar" },
  { "bar/follows-the-line", "Am Bi Bi Ci Ci", "Ai At", "attack Am; draw Dt; attack Bi",
    "barred: infantry" },
  { "bar/returns-with-an-empty-line", "Am Bi Bi Ci Ci", "Ai At",
    "attack Am; draw Dt; attack Bi; draw machine-gun-nest", "line:; barred: mortar" },
  { "bar/none-before-a-run", "Am Bi Bi Ci Ci", "", "attack Am; draw machine-gun-nest", "barred:" },

  { "turn/attack-then-fill", "Ai Bg Cm Dt Ae", "", "attack Cm; draw Dr",
    "hand: Ai,Bg,Dt,Ae,Dr; line: Cm; deck: 82; turn: 2" },
  { "turn/older-of-equal-cards", "Ai Bg Ai Dt Ae", "", "attack Ai; draw Dr", "hand: Bg,Ai,Dt,Ae,Dr" },
  { "turn/redraw-puts-fire-aside", "Ai Bg Cm Dt Ae", "Di",
    "redraw; draw Bi,sniper,Bi,counter-attack,Bi; draw Ci,artillery; draw Ci",
    "hand: Bi,Bi,Bi,Ci,Ci; line: Di; deck: 77; fire-left: 20; discards: Ai,Ae,Bg,Cm,Dt; turn: 2" },
  { "turn/redraw-begins-with-cards-seen", "Ar Bg Cm Dt Ae", "",
    "ability Ar; draw sniper,Bi,Ci,Di; choose Ci; redraw; draw Ai,Ai,Ai",
    "hand: Bi,Di,Ai,Ai,Ai; seen:; fire-left: 20" },

  { "ability/fall-back", "Ai Bg Cm Dt Ae", "Bi Ct", "ability Ai",
    "hand: Bg,Cm,Dt,Ae,Ct; line: Bi; barred: infantry; deck: 81; discards: Ai; turn: 2" },
  { "ability/fall-back-with-no-line", "Ai Bg Cm Dt Ae", "", "ability Ai; draw Dr",
    "hand: Bg,Cm,Dt,Ae,Dr; discards: Ai" },
  { "ability/suppress", "Ai Bg Cm Dt Ae", "Bi", "ability Bg; draw counter-attack; draw Dr",
    "line: Bi; suppressing: no; discards: Bg,counter-attack" },
  { "ability/suppress-needs-no-roll", "Ai Bg Cm Dt Ae", "", "ability Bg; draw sniper; draw Dr",
    "hand: Ai,Cm,Dt,Ae,Dr" },
  { "ability/suppress-does-not-add-up", "Ag Bg Cm Dt Ae", "Bi",
    "ability Ag; draw Di; ability Bg; draw minefield; draw counter-attack", "line:; hand: Cm,Dt,Ae,Di" },
  { "ability/suppress-outlasts-a-redraw", "Ai Bg Cm Dt Ae", "",
    "ability Bg; draw Di; redraw; draw Ci,Ci,sniper,Ci,Ci; draw Ci", "suppressing: yes" },
  { "ability/barrage", "Ai Bg Cm Dt Ae", "", "ability Cm; draw sniper,Bi,artillery,Ct",
    "hand: Ai,Bg,Dt,Ae,Bi; seen: Ct; discards: Cm,sniper,artillery; deck: 80" },
  { "ability/barrage-tops-up-what-was-seen", "Am Bg Cm Dt Ae", "",
    "ability Cm; draw Ai,Bi,Ci,Di; ability Am; draw sniper", "seen: Ci,Di; fire-left: 19" },
  { "ability/attach", "Ai Bg Cm Dt Ae", "Ci", "ability Dt; choose Bg; draw Dr", "hand: Ai,Cg,Cm,Ae,Dr" },
  { "ability/attach-lasts-until-discarded", "Ai Bg Cm Dt Ae", "Ci",
    "ability Dt; choose Bg; draw Dr; attack Cg; draw Di; attack Cm",
    "objectives: 0,0,1,0; discards: Bg,Ci,Cm,Dt" },
  { "ability/attach-outlasts-falling-back", "Ai Bg Cm Dt Ae", "Ci",
    "ability Dt; choose Bg; draw Dr; attack Cg; draw Di; ability Ai", "hand: Cm,Ae,Dr,Di,Cg" },
  { "ability/attach-with-no-line", "Ai Bg Cm Dt Ae", "", "ability Dt; draw Dr", "hand: Ai,Bg,Cm,Ae,Dr" },
  { "ability/recover", "Ai Bg Cm Dt Ae", "", "ability Bg; draw Dr; ability Ae; choose Bg",
    "hand: Ai,Cm,Dt,Dr,Bg; discards: Ae; deck: 82" },
  { "ability/recover-nothing", "Ai Bg Cm Dt Ae", "", "ability Ae; draw Dr", "discards: Ae" },
  { "ability/scout", "Ai Bg Cm Dt Ar", "", "ability Ar; draw Bi,sniper,Ct,Di; choose Ct",
    "hand: Ai,Bg,Cm,Dt,Ct; seen: Bi,sniper,Di; deck: 82" },
  { "ability/scout-leaves-the-order", "Ai Bg Cm Dt Ar", "",
    "ability Ar; draw Bi,machine-gun-nest,Ct,Di; choose Ct; attack Ai; attack Bg",
    "hand: Cm,Dt,Ct,Bi,Di; line: Ai; seen:" },
  { "ability/scout-finds-only-fire", "Ai Bg Cm Dt Ar", "",
    "ability Ar; draw minefield,counter-attack,counter-attack,machine-gun-nest",
    "hand: Ai,Bg,Cm; seen:; fire-left: 16" },

  { "fire/sniper", "Ai Bg Cm Dt Ae", "", "attack Ai; draw sniper; roll 2; draw Di; draw Dr",
    "hand: Bg,Dt,Ae,Di,Dr; discards: Cm,sniper" },
  { "fire/sniper-misses", "Ai Bg Cm Dt Ae", "", "attack Ai; draw sniper; roll 5; draw Di",
    "hand: Bg,Cm,Dt,Ae,Di; discards: sniper" },
  { "fire/nest", "Ai Bg Cm Dt Ae", "Bt", "attack Ai; draw machine-gun-nest",
    "line: Bt; barred: tank; discards: Ai,machine-gun-nest" },
  { "fire/artillery-rounds-up", "Ai Bg Cm Dt Ae", "", "attack Ai; draw artillery; roll 3; draw Bi,minefield",
    "deck: 80; hand: Bg,Cm,Dt,Ae; discards: Bi,artillery,minefield" },
  { "fire/artillery-takes-seen-cards-first", "Ai Bg Cm Dt Ar", "",
    "ability Ar; draw artillery,Bi,Ci,Di; choose Di; attack Ai; roll 6; draw Bt",
    "seen:; discards: Ar,Bi,Bt,Ci,artillery" },
  { "fire/counter-attack", "Ai Bg Cm Dt Ae", "Bt Cg", "attack Ai; draw counter-attack",
    "line:; discards: Ai,Bt,Cg,counter-attack" },
  { "fire/minefield", "Ai Bt Cm Dt Ae", "Ct", "attack Ai; draw minefield",
    "hand: Cm,Ae; line: Ct,Ai; discards: Bt,Dt,minefield" },
  { "fire/comes-after-the-objective", "Am Bi Bi Ci Ci", "Ai At", "attack Am; draw counter-attack", "vp: 1" },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *example = data;
  SandBattalionState state = sand_table_new (example->hand, example->line);

  sand_table_play (&state, example->script);
  sand_table_assert (&state, example->expected);
}

static void
test_opening_hand (void)
{
  int shuffles = 0;

  for (int seed = 1; seed <= 40; seed++)
    {
      g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, "", seed);
      g_autofree char *log = sand_test_log (battle);
      const SandBattalionState *state = sand_battalion_state (sand_battle_get_state (battle));

      g_assert_cmpint (state->n_hand, ==, 5);
      sand_table_assert (state, "turn: 1; deck: 83; fire-left: 20; discards:; objectives: 0,0,0,0");
      shuffles += strstr (log, "shuffled back") != NULL;
    }

  g_assert_cmpint (shuffles, >, 10);
}

static void
test_barred_types (void)
{
  SandBattalionState state = sand_table_new ("Bi Ai At Br Dt", "Am Ai");

  sand_table_assert_refused (&state, "attack Bi", "cannot follow one of its own type");
  sand_table_assert_refused (&state, "attack Ai", "Infantry is barred");

  sand_table_play (&state, "attack At; draw Cr");
  sand_table_assert_refused (&state, "attack Dt", "completed the last run");

  sand_table_play (&state, "attack Br; draw Ci");
  sand_table_assert_refused (&state, "attack Cr", "Recon is barred");
}

static void
test_refusals (void)
{
  SandBattalionState state = sand_table_new ("Ai Bg Ar Dt Ae", "Am");

  sand_table_assert_refused (&state, "attack Ci", "Charlie Infantry is not in your hand");
  sand_table_assert_refused (&state, "ability Ci", "not in your hand");
  sand_table_assert_refused (&state, "choose Ai", "No ability");
  sand_table_assert_refused (&state, "draw Ci", "No roll or draw");

  sand_table_play (&state, "ability Dt");
  sand_table_assert_refused (&state, "redraw", "First choose a card for Attach");
  sand_table_assert_refused (&state, "choose Ai", "not of the run’s company");

  sand_table_discard (&state, "Be");
  sand_table_play (&state, "choose Bg; draw Ci; ability Ae");
  sand_table_assert_refused (&state, "choose Be", "cannot itself Recover");
  sand_table_assert_refused (&state, "choose Di", "discarded card");

  sand_table_play (&state, "choose Dt; ability Ar; draw Bi,Bi,Bi,Bi");
  sand_table_assert_refused (&state, "choose Di", "turned up");
}

static void
test_fourth_run_earns_nothing (void)
{
  SandBattalionState state = sand_table_new ("Am Bi Bi Ci Ci", "Ai At");

  sand_table_set_taken (&state, 3, 1, 0, 0);
  sand_table_play (&state, "attack Am; draw Di");
  sand_table_assert (&state, "vp: 4; objectives: 3,1,0,0; line:; barred: mortar");
}

static void
test_twelfth_objective_wins_before_drawing (void)
{
  SandBattalionState state = sand_table_new ("Am Bi Bi Ci Ci", "Ai At");

  sand_table_set_taken (&state, 2, 3, 3, 3);
  sand_table_keep_only (&state, "");
  sand_table_play (&state, "attack Am");
  sand_table_assert (&state, "vp: 12; result: won");
  sand_table_assert_refused (&state, "redraw", "over");
}

static void
test_empty_deck_loses (void)
{
  SandBattalionState state = sand_table_new ("Am Bi Bi Ci Ci", "Ai");

  sand_table_keep_only (&state, "At");
  sand_table_play (&state, "attack Am; draw At; ability Bi; attack Am");
  sand_table_assert (&state, "deck: 0; result: lost");

  state = sand_table_new ("Am Bi Bi Ci Ci", "Ai At");
  sand_table_keep_only (&state, "artillery Di");
  sand_table_play (&state, "attack Am; draw artillery; roll 6; draw Di");
  sand_table_assert (&state, "vp: 1; result: lost");
}

static void
test_conceding (void)
{
  SandBattalionState state = sand_table_new ("Am Bi Bi Ci Cr", "Ai At");

  sand_table_play (&state, "attack Am; draw Dt; ability Cr; draw Di,Di,Dg,Dm; concede");
  sand_table_assert (&state, "vp: 1; result: lost");
  g_assert_true (sand_battalion_was_conceded (&state));

  state = sand_table_new ("Am Bi Bi Ci Ci", "");
  sand_table_keep_only (&state, "At");
  sand_table_play (&state, "attack Am; draw At; attack At");
  sand_table_assert (&state, "result: lost");
  g_assert_false (sand_battalion_was_conceded (&state));
}

static void
test_redraw_takes_five_units (void)
{
  SandBattalionState state = sand_table_new ("Am Bi Bi Ci Ci", "");

  sand_table_keep_only (&state, "Di Di Di Di Di sniper");
  g_assert_true (sand_battalion_can_survive_redraw (&state));
  sand_table_play (&state, "redraw; draw Di,Di,sniper,Di,Di; draw Di");
  sand_table_assert (&state, "deck: 1; result: playing");

  sand_table_keep_only (&state, "Ai Ai Ai Ai sniper sniper");
  g_assert_false (sand_battalion_can_survive_redraw (&state));
  sand_table_play (&state, "redraw; draw Ai,Ai,Ai,Ai,sniper; draw sniper");
  sand_table_assert (&state, "result: lost");
}

static void
assert_prospect (const SandBattalionState *state, const char *card, SandBattalionProspect expected)
{
  g_assert_cmpint (sand_battalion_foresee_attack (state, sand_table_card (card)), ==, expected);
}

static void
test_previews (void)
{
  SandBattalionState state = sand_table_new ("Am Ar Bi Bt Ae", "Ai At");

  assert_prospect (&state, "Am", SAND_BATTALION_TAKES);
  assert_prospect (&state, "Ar", SAND_BATTALION_BRIDGES);
  assert_prospect (&state, "Bi", SAND_BATTALION_BREAKS);
  assert_prospect (&state, "Bt", SAND_BATTALION_IS_BARRED);
  g_assert_true (sand_battalion_is_ability_idle (&state, sand_table_card ("Ae")));
  g_assert_false (sand_battalion_is_ability_idle (&state, sand_table_card ("Bt")));

  sand_table_set_taken (&state, 2, 3, 3, 3);
  assert_prospect (&state, "Am", SAND_BATTALION_WINS);

  sand_table_set_taken (&state, 3, 0, 0, 0);
  assert_prospect (&state, "Am", SAND_BATTALION_EARNS_NOTHING);
  assert_prospect (&state, "Bi", SAND_BATTALION_OPENS);

  state = sand_table_new ("Am Ar Bi Bt Ae", "Ai");
  assert_prospect (&state, "Am", SAND_BATTALION_EXTENDS);
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/battalion/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/battalion/opening-hand", test_opening_hand);
  g_test_add_func ("/battalion/barred-types", test_barred_types);
  g_test_add_func ("/battalion/refusals", test_refusals);
  g_test_add_func ("/battalion/fourth-run-earns-nothing", test_fourth_run_earns_nothing);
  g_test_add_func ("/battalion/twelfth-objective-wins", test_twelfth_objective_wins_before_drawing);
  g_test_add_func ("/battalion/empty-deck-loses", test_empty_deck_loses);
  g_test_add_func ("/battalion/conceding", test_conceding);
  g_test_add_func ("/battalion/redraw-takes-five-units", test_redraw_takes_five_units);
  g_test_add_func ("/battalion/previews", test_previews);

  return g_test_run ();
}
