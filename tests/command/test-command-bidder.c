/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/sand-test-board.h"

#include "ai/board/sand-appraiser.h"
#include "ai/opponent/sand-opponent-ai.h"
#include "ai/sand-simulation.h"
#include "rules/opponent/sand-games.h"
#include "rules/opponent/sand-opponent.h"
#include "store/sand-collection.h"

/* The computer under the draw, command points and the handicap. */

#define POINTS "orders=points "
#define FAR "top infantry A1; bottom infantry I13; "
#define TRENCHES "scenario attacker=bottom turns=9; bottom medals=3; top medals=3; "

typedef struct
{
  const char *name;
  const char *game;
  const char *position;
  const char *settings;
  const char *script;
  const char *bot;
  const char *answer; /* a pattern */
  const char *reason; /* words of the hint, or NULL */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "finishes-a-unit", "memoir-44", FAR "bottom infantry G7; top infantry F7 figures=1", POINTS "allotment=1,1", NULL,
    "best", "command G7 *at=F7 pay=1", "chance of a loss" },
  { "strikes-first", "memoir-44", FAR "bottom armour G7 figures=1; top infantry F7 figures=1", POINTS "allotment=6,6", "command G7 at=F7 pay=1",
    "best", "command F7 *at=G7 pay=*", "forestall" },
  { "dodges", "memoir-44", FAR "bottom artillery G7; top infantry C7 figures=1", POINTS "allotment=1,6", "command G7 at=C7 pay=1",
    "best", "command C7 to=* pay=2", "forestall" },
  { "takes-the-winning-hex-first", "memoir-44", FAR "bottom medals=1; bottom infantry G7; top infantry D7; objective hex=F7 for=bottom",
    POINTS "allotment=1,6", "command G7 to=F7 pay=1", "best", "command D7 to=F7 pay=2", "forestall" },
  { "keeps-its-points-for-its-turn", "memoir-44", "bottom infantry I1; bottom infantry F5,F7,F9 figures=1; top infantry E5,E7,E9", POINTS "allotment=6,3",
    "command I1 to=I2 pay=2", "best", "decline", "own turn" },
  { "overpays-to-shut-out", "memoir-44", "bottom armour G7; top infantry F7 figures=1; top infantry A1", POINTS "allotment=6,3", NULL,
    "best", "command G7 *at=F7 pay=3", "higher price" },
  { "pays-the-least-if-unopposed", "memoir-44", "bottom armour G7; top infantry F7 figures=1; top infantry A1", POINTS "allotment=6,1", NULL,
    "best", "command G7 *at=F7 pay=1" },
  { "interrupts-with-a-group", "memoir-44", "bottom infantry I1,F6,F8; top armour E7,E8", POINTS "allotment=1,2", "command I1 to=I2 pay=1",
    "best", "command E? *at=F?", "group" },
  { "completes-the-player's-group", "memoir-44", FAR "bottom infantry G7; top infantry E7", POINTS "allotment=6,1", "command G7 at=E7",
    "best", "pay 1", "Pay 1 point" },
  { "overruns", "memoir-44", FAR "bottom armour G7; top infantry F7 figures=1; top infantry E7", POINTS "allotment=6,1",
    "command G7 at=F7 pay=1; faces grenade star star; advance", "best", "attack F7 E7", "chance of a loss" },
  { "shells", "trench", TRENCHES "bottom hq=5 artillery=5; bottom infantry K1; top infantry A7,A8,B7", POINTS "allotment=1,1", NULL,
    "greedy", "command-artillery * 1" },
  { "sends-a-leader-to-the-line", "ancients", "bottom war-machine I7; bottom leaders I7; bottom heavy-infantry F6,F7,F8; top heavy-infantry B6,B7", POINTS "allotment=1,1", NULL,
    "best", "command I7 to=* leader=yes" },
  { "greedy-pays-the-least", "memoir-44", "bottom armour G7; top infantry F7 figures=1; top infantry A1", POINTS "allotment=6,3", NULL,
    "greedy", "command G7 *at=F7 pay=1" },
  { "greedy-lets-an-equal-blow-stand", "memoir-44", FAR "bottom infantry G7; top infantry F7", POINTS "allotment=6,6", "command G7 at=F7 pay=1",
    "greedy", "decline" },
  { "greedy-interrupts-for-more", "memoir-44", FAR "bottom infantry G7 figures=1; top infantry F7", POINTS "allotment=6,6", "command I13 to=I12 pay=1",
    "greedy", "command F7 *at=G7 pay=2" },
};
/* clang-format on */

static const SandBot *
find_bot (const char *id)
{
  return sand_ai_find_bot (sand_ai_for (&sand_opponent_system), id, NULL);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (SandBattle) battle =
    sand_test_start_board (test->game, test->position, test->settings, 1);
  g_autoptr (GArray) hints = NULL;
  g_autofree char *line = NULL;
  SandAction action;

  if (test->script != NULL)
    sand_test_run_script (battle, test->script);

  action = sand_ai_choose (battle, find_bot (test->bot)->choose, NULL);
  line = sand_action_format (&action, sand_battle_get_setup (battle));
  if (!g_pattern_match_simple (test->answer, line))
    g_test_fail_printf ("“%s” is not “%s”", line, test->answer);

  hints = sand_ai_list_hints (battle, NULL);
  g_assert_cmpuint (hints->len, ==, 1);
  if (test->reason != NULL
      && strstr (g_array_index (hints, SandHint, 0).text, test->reason) == NULL)
    g_test_fail_printf ("“%s” lacks “%s”", g_array_index (hints, SandHint, 0).text, test->reason);
}

/* No unit takes orders from both cards. Played first, the card that may order any unit would take
 * the two in the centre, and leave none for the other. */
static void
test_two_cards (gconstpointer script)
{
  g_autoptr (SandBattle) battle = sand_test_start_board (
    "memoir-44",
    "bottom infantry F11,F12; bottom infantry F6,F8 figures=1; top infantry E6,E8,E11,E12,E13,D12",
    "edges=on enemy=computer level=veteran", 1);
  const SandOpponentState *state;

  sand_test_run_script (battle, script);
  state = sand_opponent_state (sand_battle_get_state (battle));
  g_assert_cmpint (state->turn.n_played, ==, 1);
  g_assert_cmpstr (sand_opponent_get_command_card (state, state->turn.card).id, ==, "probe-centre");
}

static int
find_card (const SandDeck *deck, const char *id)
{
  for (int card = 0; card < deck->n_cards; card++)
    if (g_str_equal (deck->cards[card].id, id))
      return card;

  g_assert_not_reached ();
}

/* A card is worth keeping only to a side that will still have it. */
static void
test_keeps_only_reactions (void)
{
  const SandBoardSkill skill =
    sand_board_skill_quick (sand_game_ai_for (sand_games_find ("memoir-44", NULL))->evaluator);
  g_autofree SandAppraiser *appraiser = g_new (SandAppraiser, 1);

  for (int drawn = 0; drawn < 2; drawn++)
    {
      g_autoptr (SandBattle) battle = sand_test_start_board (
        "memoir-44", FAR "bottom infantry G7", drawn ? "orders=draw" : "orders=cards", 1);
      const SandOpponentState *state = sand_opponent_state (sand_battle_get_state (battle));
      const SandDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_DECK_COMMAND];

      sand_appraiser_begin (appraiser, &skill, state, SAND_OPPONENT_PLAYER);
      g_assert_cmpint (sand_appraise_card (appraiser, state, find_card (deck, "barrage")) > 0, ==,
                       !drawn);
      g_assert_cmpfloat (sand_appraise_card (appraiser, state, find_card (deck, "ambush")), >, 0);
    }
}

/* Plays until a side is asked whether to try a card that it holds. FALSE if none ever is. */
static gboolean
reach_reaction (SandBattle *battle)
{
  const SandOpponentState *state = sand_opponent_state (sand_battle_get_state (battle));

  for (sand_advance (battle); state->base.outcome == SAND_OUTCOME_PLAYING; sand_advance (battle))
    {
      if (sand_opponent_get_wait (state).phase == SAND_OPPONENT_PHASE_DEFEND)
        return TRUE;
      sand_bot_act (find_bot ("greedy"), battle);
    }

  return FALSE;
}

/* The first hit wins the battle, and a try that fails costs nothing. */
static void
test_tries_an_ambush (void)
{
  g_autoptr (SandBattle) battle = NULL;
  guint64 seed = 0;

  do
    {
      g_clear_pointer (&battle, sand_battle_free);
      g_assert_cmpuint (++seed, <, 1000);
      battle = sand_test_start_board (
        "memoir-44",
        "bottom medals=1; top medals=1; bottom infantry F7 figures=1; top infantry E7 figures=1",
        "orders=draw cards=app dice=app", seed);
    }
  while (!reach_reaction (battle));

  g_assert_cmpint (sand_ai_choose (battle, find_bot ("best")->choose, NULL).kind, ==,
                   SAND_OPPONENT_REACT);
}

static void
test_battles_end (gconstpointer settings)
{
  g_autoptr (SandNode) node = sand_test_settings (settings);
  const SandSimulation simulation = { &sand_opponent_system, node, sand_collection_get_library (),
                                      find_bot ("greedy"),   2,    1 };
  g_autoptr (SandTally) tally = sand_simulation_run (&simulation, NULL, NULL);

  g_assert_cmpfloat (sand_tally_get (tally, "unfinished").value, ==, 0);
  g_assert_cmpint (sand_tally_get (tally, "interrupt-share").value > 0, ==,
                   strstr (settings, "points") != NULL);
  g_assert_cmpfloat (sand_tally_get (tally, "interrupt-share").value, <, 1);
}

static void
test_card_before_orders (void)
{
  sand_test_install (
    "runners",
    "<deck version='1' system='opponent' kind='combat' name='Runners'>"
    "<card id='run' name='Run' count='9' cost='0' effect='extra-orders' amount='2'/></deck>");
  test_case (&(const Case){
    NULL, "trench",
    TRENCHES "bottom combat-cards=1; bottom infantry G3,G6,G9; top infantry F3,F6,F9",
    POINTS "allotment=1,1 combat-deck=runners", NULL, "best", "combat run",
    "before the first order" });
}

/* The briefing tells the player to give these orders. */
static void
test_farmhouse (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (
    &sand_opponent_system, "scenario=farmhouse orders=points enemy=player dice=table", 1);

  sand_test_run_script (
    battle,
    "command G7 to=E7 pay=1; command D6 to=E7 pay=2; command H6 at=D6 pay=3; "
    "faces star star; = unit: E7 top infantry 4; = unit: F6 bottom; * Its way had been taken");
}

int
main (int argc, char *argv[])
{
  static const char *const systems[] = { "edges=on", "orders=draw", "orders=points" };

  sand_test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/bidder/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    for (gsize i = 0; i < G_N_ELEMENTS (systems); i++)
      {
        g_autofree char *path = g_strdup_printf ("/bidder/ends/%s/%s", (*game)->id, systems[i]);

        g_test_add_data_func_full (path, g_strdup_printf ("game=%s %s", (*game)->id, systems[i]),
                                   test_battles_end, g_free);
      }

  g_test_add_data_func ("/bidder/two-cards/as-turned-up",
                        "play probe-left; turn-up probe-centre; turn-up direct-from-hq",
                        test_two_cards);
  g_test_add_data_func ("/bidder/two-cards/reversed",
                        "play probe-left; turn-up direct-from-hq; turn-up probe-centre",
                        test_two_cards);
  g_test_add_func ("/bidder/tries-an-ambush", test_tries_an_ambush);
  g_test_add_func ("/bidder/draw/keeps-only-reactions", test_keeps_only_reactions);
  g_test_add_func ("/bidder/card-before-orders", test_card_before_orders);
  g_test_add_func ("/bidder/farmhouse", test_farmhouse);

  return g_test_run ();
}
