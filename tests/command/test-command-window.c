/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "board/sand-board-hands.h"
#include "model/sand-preferences.h"
#include "rules/sand-systems.h"
#include "support/sand-test-board.h"
#include "view/battle/sand-setup-page.h"
#include "view/common/sand-rows.h"
#include "view/review/sand-review-page.h"

/* The draw and command points on the board's screen, through its real widgets. */

#define FARM "bottom infantry G7,G8; bottom artillery H6; top infantry D6,A1; town E7"

static SandWindow *window;

static const SandOpponentState *
state (void)
{
  return sand_hands_state (window);
}

static void
show (const char *game, const char *position, const char *settings, const char *script)
{
  SandBattle *battle = sand_test_start_board (game, position, settings, 1);

  sand_test_run_script (battle, script);
  window = sand_test_window_open ();
  sand_hands_show_battle (window, battle);
}

static void
assert_last_action (const char *line)
{
  const SandBattle *battle = sand_session_get_battle (sand_test_window_session (window));

  g_assert_cmpstr (sand_battle_get_step (battle, sand_battle_count_steps (battle) - 1)->action, ==,
                   line);
}

static void
test_chain (void)
{
  show ("memoir-44", FARM, "orders=points", "");
  g_assert_true (sand_test_sees ("6 of 6 points"));

  sand_hands_click_labels (window, "G7 E7");
  sand_test_click (window, "Order for 1");
  g_assert_true (sand_test_sees ("5 of 6 points"));

  sand_test_click (window, "D6 Takes E7 First, for 2");

  /* A click on the enemy chooses the best shot, and choosing the battery changes it. */
  sand_hands_click_labels (window, "D6 H6");
  sand_test_inspect (window, "chain");
  sand_hands_press (window, GDK_KEY_space);
  assert_last_action ("command H6 at=D6 pay=3");

  /* Space declines, and the battery fires first. */
  sand_hands_press (window, GDK_KEY_space);
  g_assert_cmpint (sand_hands_phase (window), ==, SAND_OPPONENT_PHASE_ROLL);
  sand_test_click (window, "Star");
  sand_test_click (window, "Star");
  g_assert_true (sand_test_sees ("Forestalled"));
  g_assert_true (sand_test_sees ("Its way had been taken."));

  /* An interrupt is no turn of its own. */
  g_assert_false (sand_test_sees ("Turn 1: North"));
  g_assert_true (sand_test_sees ("Turn 1: South"));

  sand_hands_click_labels (window, "G7");
  g_assert_false (sand_test_sees ("Order for"));

  sand_session_undo (sand_test_window_session (window));
  sand_test_settle (window);
  g_assert_false (sand_test_sees ("Forestalled"));
  g_assert_true (sand_test_sees ("Waits"));

  sand_review_page_open (window, sand_test_window_session (window), SAND_REVIEW_USUAL_PLACE);
  sand_test_settle (window);
  g_assert_true (sand_test_sees (" of 6 points"));

  sand_test_window_close (window);
}

static void
test_group_and_price (void)
{
  show ("memoir-44", FARM, "orders=points", "");

  sand_hands_click_labels (window, "G7 F7");
  sand_test_click (window, "Add a Neighbour");
  sand_hands_click_labels (window, "G8 F8");
  g_assert_true (sand_test_sees ("Order for 2"));

  /* The price stops at the pool and at the least. */
  for (int i = 0; i < 6; i++)
    sand_hands_press (window, GDK_KEY_period);
  g_assert_true (sand_test_sees ("Order for 6"));
  for (int i = 0; i < 6; i++)
    sand_hands_press (window, GDK_KEY_comma);
  sand_hands_press (window, GDK_KEY_period);
  sand_hands_click_labels (window, "F8");

  g_assert_cmpint (state ()->chain.n_missions, ==, 2);
  g_assert_cmpint (state ()->chain.bids[0].price, ==, 3);

  sand_test_window_close (window);
}

static void
test_artillery_and_wire (void)
{
  show (
    "trench",
    "bottom infantry G6; top infantry A1; wire G6; bottom artillery=2 hq=4 medals=1; top medals=1; scenario attacker=bottom turns=9",
    "orders=points edges=off", "");

  sand_hands_click_labels (window, "G6");
  sand_test_click (window, "Cut the Wire");
  sand_hands_press (window, GDK_KEY_space);
  assert_last_action ("command G6 then=cut pay=1");
  sand_test_click (window, "Do Not Interrupt");

  sand_test_click (window, "Reserve Artillery");
  sand_hands_click_labels (window, "A1");
  g_assert_true (sand_test_sees ("targeting dice on A1"));
  sand_hands_click_labels (window, "A1");
  assert_last_action ("command-artillery A1 1");

  sand_test_window_close (window);
}

/* The best shot is chosen with the unit, and a click on it must leave time to raise the price. */
static void
test_way_and_aim (void)
{
  show ("memoir-44", FARM, "orders=points", "");
  g_assert_true (sand_test_sees ("Turn 1 · South"));

  sand_hands_click_labels (window, "H6 D6");
  g_assert_cmpint (state ()->chain.n_bids, ==, 0);
  for (int i = 0; i < 5; i++)
    sand_hands_press (window, GDK_KEY_period);
  g_assert_true (sand_test_sees ("The enemy cannot outbid that."));
  sand_test_click (window, "Start Again");

  sand_hands_click_labels (window, "G7 F7 E7 E7");
  assert_last_action ("command G7 to=E7 via=F7 pay=1");

  sand_test_window_close (window);
}

static void
test_drag (void)
{
  SandTrail route;

  show ("memoir-44", FARM, "orders=points", "");
  route = (SandTrail){ sand_hands_hex (window, "G7") };
  sand_list_append (&route.path, sand_hands_hex (window, "F7"));
  sand_list_append (&route.path, sand_hands_hex (window, "E7"));

  g_signal_emit_by_name (sand_hands_board (), "piece-lifted", route.from);
  g_signal_emit_by_name (sand_hands_board (), "piece-dropped", &route);
  sand_test_settle (window);
  sand_test_click (window, "Order for 1");
  assert_last_action ("command G7 to=E7 via=F7 pay=1");

  sand_test_window_close (window);
}

static void
test_group_partly_done (void)
{
  show ("memoir-44", FARM, "orders=points",
        "command G7 to=E7; command G8 to=F8 pay=2; command D6 to=E7 pay=3; decline");
  g_assert_true (sand_test_sees ("Partly Done"));
  g_assert_true (sand_test_sees ("G7: Its way had been taken."));

  sand_test_window_close (window);
}

static void
test_leader (void)
{
  show ("ancients", "bottom auxilia G1,G7,G9; bottom leaders G7; top auxilia A1", "orders=points",
        "");

  sand_hands_click_labels (window, "G1");
  g_assert_true (sand_test_sees ("Far from every leader"));

  sand_hands_click_labels (window, "G7");
  g_assert_false (sand_test_sees ("Far from every leader"));
  sand_test_click (window, "Only the Leader");
  sand_hands_click_labels (window, "G9 G9");
  assert_last_action ("command G7 to=G9 pay=1 leader=yes");

  sand_test_window_close (window);
}

static void
test_card_before_orders (void)
{
  sand_test_install ("spades",
                     "<deck version='1' system='opponent' kind='combat' name='Spades'>"
                     "<card id='spade' name='Spade' count='9' cost='0' effect='dig-in'/></deck>");
  show (
    "trench",
    "bottom infantry G6; top infantry A1; bottom combat-cards=1 medals=1; top medals=1; scenario attacker=bottom turns=9",
    "orders=points combat-deck=spades", "");

  sand_hands_click_labels (window, "G6 F6");
  sand_test_click (window, "Spade");
  g_assert_false (sand_test_sees ("Order for"));
  sand_hands_click_labels (window, "G6");
  assert_last_action ("combat spade hex=G6");

  sand_test_window_close (window);
}

/* The position is already final while the first order is on show. */
static void
test_scenes (void)
{
  show ("memoir-44", FARM, "orders=points", "command G7 to=E7 pay=1; command D6 to=E7 pay=2");

  g_settings_set_string (sand_preferences_get (), "pace", "slow");
  gtk_widget_activate_action (GTK_WIDGET (sand_test_window_screen (window)), "screen.cancel", NULL);
  sand_session_act (sand_test_window_session (window), &(SandAction){ SAND_OPPONENT_DECLINE });
  g_settings_set_string (sand_preferences_get (), "pace", "instant");
  g_assert_cmpint (state ()->chain.n_waiting, ==, 0);
  g_assert_true (sand_test_sees ("the newest first"));
  g_assert_false (sand_test_sees ("Forestalled"));

  sand_test_wait_until (sand_test_sees ("Forestalled"));
  sand_test_window_close (window);
}

static void
test_idle_turn (void)
{
  show ("memoir-44", FARM, "orders=points", "");

  sand_hands_press (window, GDK_KEY_space);
  g_assert_cmpint (state ()->base.active, ==, SAND_SIDE_FIRST);
  sand_test_click (window, "End Turn and Stop Asking");
  g_assert_cmpint (state ()->base.active, ==, SAND_SIDE_SECOND);

  sand_test_window_close (window);
}

static void
test_points_left (void)
{
  show ("memoir-44", FARM, "orders=points", "command G8 to=F8 pay=1; decline");

  sand_hands_press (window, GDK_KEY_space);
  g_assert_true (sand_test_sees ("You could still order an attack"));
  sand_test_click (window, "End Turn and Stop Asking");

  sand_test_window_close (window);
}

static void
test_try (void)
{
  show ("memoir-44", "bottom armour G7; top infantry F7", "orders=draw",
        "faces grenade flag flag; play probe-centre; order G7; done; attack G7 F7");

  /* Four cards were drawn, so the try rolls four dice. */
  g_assert_true (sand_test_sees ("command 5"));
  g_assert_true (sand_test_sees ("4 cards"));
  g_assert_true (sand_test_sees ("Ambush: 3 dice on Armour, G7"));
  sand_test_inspect (window, "draw-try");
  sand_test_click (window, "Try Ambush (52 %)");
  for (int die = 0; die < 4; die++)
    sand_test_click (window, "Flag");
  g_assert_true (sand_test_sees ("It failed, and the card was kept."));

  sand_test_window_close (window);
}

static void
test_random_turns (gconstpointer settings)
{
  window = sand_test_window_open ();
  sand_test_window_start (window, &sand_opponent_system, settings, 3);
  sand_hands_press (window, GDK_KEY_space);

  while (sand_hands_phase (window) != SAND_OPPONENT_PHASE_OVER && state ()->base.turn < 3)
    sand_hands_play_as (window, "random");

  sand_test_window_close (window);
}

static const SandOpponentSetup *
start (void)
{
  sand_test_click (window, "Start");

  return sand_opponent_setup_of (state ());
}

static void
open_setup (const char *system)
{
  window = sand_test_window_open ();
  sand_window_push (window, sand_setup_page_new (sand_systems_find (system, NULL), NULL));
  sand_test_settle (window);
}

static void
activate_row (const char *title)
{
  adw_action_row_activate (ADW_ACTION_ROW (sand_test_find (ADW_TYPE_ACTION_ROW, title)));
  sand_test_settle (window);
}

static void
test_handicap (void)
{
  open_setup ("opponent");
  sand_test_click (window, "Ancients");
  g_assert_false (sand_test_sees ("Doubled Income"));
  sand_test_unfold ("More Choices");
  activate_row ("Give the A.I. an Edge");
  g_assert_true (start ()->second_card);

  sand_test_window_close (window);
}

static void
test_from_solo (void)
{
  const SandOpponentSetup *setup;

  open_setup ("solo");
  sand_choice_row_set_id (SAND_CHOICE_ROW (sand_test_find (SAND_TYPE_CHOICE_ROW, "Game")),
                          "napoleonics");
  g_assert_false (sand_test_sees ("Play on Screen"));
  sand_choice_row_set_id (SAND_CHOICE_ROW (sand_test_find (SAND_TYPE_CHOICE_ROW, "Game")),
                          "great-war");
  activate_row ("Play on Screen");

  setup = start ();
  g_assert_cmpstr (setup->game->id, ==, "trench");
  g_assert_cmpint (setup->orders, ==, SAND_ORDERS_BY_DRAW);
  g_assert_true (sand_opponent_has_two_people (setup));

  sand_test_window_close (window);
}

static void
test_from_points (void)
{
  open_setup ("points");
  activate_row ("Learn at the Farmhouse");
  g_assert_cmpint (start ()->orders, ==, SAND_ORDERS_BY_POINTS);
  g_assert_true (sand_test_sees ("The Farmhouse"));

  sand_test_window_close (window);
}

static void
test_allotments (void)
{
  const SandOpponentSetup *setup;

  open_setup ("points");
  activate_row ("Learn at the Farmhouse");
  activate_row ("Set the Allotments");
  g_object_set (sand_test_find (SAND_TYPE_SPIN_ROW, "Blue"), "value", 12, NULL);
  g_assert_true (sand_test_sees ("Blue 12, Red 5"));

  /* Switched off, the scenario has its say again. */
  activate_row ("Set the Allotments");
  g_assert_true (sand_test_sees ("Blue 6, Red 5"));

  activate_row ("Set the Allotments");
  g_object_set (sand_test_find (SAND_TYPE_SPIN_ROW, "Red"), "value", 9, NULL);
  setup = start ();
  g_assert_cmpint (setup->allotments[SAND_OPPONENT_PLAYER], ==, 6);
  g_assert_cmpint (setup->allotments[SAND_OPPONENT_AI], ==, 9);

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/command-window/chain", test_chain);
  g_test_add_func ("/command-window/group-and-price", test_group_and_price);
  g_test_add_func ("/command-window/artillery-and-wire", test_artillery_and_wire);
  g_test_add_func ("/command-window/way-and-aim", test_way_and_aim);
  g_test_add_func ("/command-window/group-partly-done", test_group_partly_done);
  g_test_add_func ("/command-window/drag", test_drag);
  g_test_add_func ("/command-window/leader", test_leader);
  g_test_add_func ("/command-window/card-before-orders", test_card_before_orders);
  g_test_add_func ("/command-window/scenes", test_scenes);
  g_test_add_func ("/command-window/idle-turn", test_idle_turn);
  g_test_add_func ("/command-window/points-left", test_points_left);
  g_test_add_func ("/command-window/try", test_try);
  g_test_add_data_func ("/command-window/random/draw", "orders=draw level=recruit",
                        test_random_turns);
  g_test_add_data_func ("/command-window/random/points", "game=ancients orders=points enemy=player",
                        test_random_turns);
  g_test_add_data_func ("/command-window/random/trench-points", "orders=points level=recruit",
                        test_random_turns);
  g_test_add_func ("/command-window/setup/handicap", test_handicap);
  g_test_add_func ("/command-window/setup/from-solo", test_from_solo);
  g_test_add_func ("/command-window/setup/from-points", test_from_points);
  g_test_add_func ("/command-window/setup/allotments", test_allotments);

  return g_test_run ();
}
