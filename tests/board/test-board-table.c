/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-ai.h"
#include "board/sand-board-hands.h"
#include "support/sand-test-board.h"
#include "view/opponent/sand-setup-sheet.h"

/* A mirrored table whose turns are told, and pieces that are dragged, by the real pointer and keys.
 */

#define TOLD "turns=told confirm=on enemy=computer level=recruit dice=app "
#define INFANTRY "bottom infantry H5,H6,H7; top infantry C5,C6,C7"
#define MAX_INPUTS 12

typedef struct
{
  const char *game;
  const char *position;
  const char *settings;
} Round;

static const Round rounds[] = {
  { "trench",
    "scenario attacker=bottom turns=9; bottom medals=3; top medals=3;"
    "bottom infantry H5,H6,H7; top infantry D5,D6,D7",
    TOLD "edges=on cards=table" },
  { "memoir-44", "bottom infantry H5,H6,H7; top infantry C5,C6; top armour A5,A6,A7",
    TOLD "cards=app" },
  { "ancients",
    "bottom light-infantry H5,H6,H7; top light-infantry C5,C6; top light-cavalry A6,A7,A8",
    TOLD "cards=app" },
};

static void
point (SandWindow *window, const char *label)
{
  sand_test_point_at (
    window, sand_board_get_cell (sand_hands_board (), sand_hands_hex (window, label)), 0.5);
}

/* One drag through the hexes that @labels names. */
static void
drag (SandWindow *window, const char *labels)
{
  g_auto (GStrv) hexes = g_strsplit (labels, " ", -1);

  point (window, hexes[0]);
  sand_test_xdotool (window, "mousedown 1");
  for (char **hex = hexes + 1; *hex != NULL; hex++)
    point (window, *hex);
  sand_test_xdotool (window, "mouseup 1");
}

static int
count_figures (SandWindow *window, const char *label)
{
  return sand_hands_state (window)->board.units[sand_hands_hex (window, label)].figures;
}

static int
count_events (const SandBattle *battle, SandOpponentEventKind kind, SandSide side)
{
  int count = 0;

  for (guint i = 0; i < sand_battle_count_events (battle); i++)
    count += sand_battle_get_event (battle, i)->kind == (int) kind
             && sand_battle_get_event (battle, i)->side == side;

  return count;
}

static gboolean
is_full_turn (const SandBattle *battle)
{
  return count_events (battle, SAND_OPPONENT_MOVED, SAND_OPPONENT_AI) >= 3
         && count_events (battle, SAND_OPPONENT_ATTACKED, SAND_OPPONENT_AI) >= 2;
}

static gboolean
is_enemys_turn (const SandState *state)
{
  return state->active == SAND_OPPONENT_AI && state->outcome == SAND_OUTCOME_PLAYING;
}

static int
pick_card (const SandState *state, guint64 seed)
{
  return (int) (seed % sand_opponent_setup (state->setup)->decks[SAND_DECK_COMMAND].n_cards);
}

/* The first deal in which the A.I. moves three units and fights twice. */
static guint64
find_seed (const Round *round, const char *script)
{
  for (guint64 seed = 1; seed < 100; seed++)
    {
      g_autoptr (SandBattle) battle =
        sand_test_start_board (round->game, round->position, round->settings, seed);
      const SandState *state = sand_battle_get_state (battle);
      const SandAi *ai = sand_ai_for (&sand_opponent_system);

      sand_test_run_script (battle, script);
      while (is_enemys_turn (state))
        {
          const SandOpponentWait wait = sand_opponent_get_wait (sand_opponent_state (state));
          SandAction action =
            SAND_OPPONENT_ACTION (SAND_OPPONENT_TURN_UP, .turn_up = { pick_card (state, seed) });

          if (sand_state_prompt (state).actor == SAND_ACTOR_GENERATOR)
            sand_battle_roll (battle);
          else if (sand_state_prompt (state).actor == SAND_ACTOR_COMPUTER)
            {
              action = sand_ai_choose (battle, ai->choose, NULL);
              sand_battle_act_for_computer (battle, &action);
            }
          else
            {
              if (wait.proposed)
                action = SAND_OPPONENT_ACTION (SAND_OPPONENT_ACCEPT);
              else if (wait.phase != SAND_OPPONENT_PHASE_TURN_UP)
                action = sand_ai_choose (battle, ai->bots->choose, NULL);
              g_assert_true (sand_battle_act (battle, &action, NULL));
            }
        }

      if (is_full_turn (battle))
        return seed;
    }

  g_assert_not_reached ();
}

/* Answers what the A.I.'s turn asks, and returns how many inputs that took. */
static int
follow_enemy (SandWindow *window, guint64 seed)
{
  int inputs = 0;

  for (; is_enemys_turn (&sand_hands_state (window)->base); inputs++)
    if (sand_hands_phase (window) == SAND_OPPONENT_PHASE_TURN_UP)
      sand_hands_press (window, GDK_KEY_a + pick_card (&sand_hands_state (window)->base, seed));
    else
      {
        const guint position = sand_session_get_position (sand_test_window_session (window));

        /* Space takes the suggested answer once there is one. */
        sand_test_wait_until (sand_screen_do_next (sand_test_window_screen (window)));
        sand_test_settle (window);
        g_assert_cmpuint (sand_session_get_position (sand_test_window_session (window)), >,
                          position);
      }

  return inputs;
}

static void
test_round (gconstpointer data)
{
  static const char *const drags[] = { "H5 G5 F5", "H6 G6 F6", "H7 G7 F7" };
  const Round *round = data;
  const char row = g_str_equal (round->game, "trench") ? 'D' : 'C';
  const char hits[][3] = { { row, '5' }, { row, '6' } };
  g_autofree char *script = g_strdup_printf (
    "tell-move H5 F5; tell-move H6 F6; tell-move H7 F7; tell-loss %s; tell-loss %s; tell-done",
    hits[0], hits[1]);
  SandWindow *window = sand_hands_open_window ();
  const guint64 seed = find_seed (round, script);
  int inputs = 0;

  sand_hands_show_battle (
    window, sand_test_start_board (round->game, round->position, round->settings, seed));

  for (gsize i = 0; i < G_N_ELEMENTS (drags); i++, inputs++)
    drag (window, drags[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (hits); i++, inputs++)
    {
      point (window, hits[i]);
      sand_test_xdotool (window, "click 1");
      g_assert_cmpint (count_figures (window, hits[i]), ==, 3);
    }
  sand_test_type (window, "space");
  inputs += 1 + follow_enemy (window, seed);

  g_test_message ("%s: %d inputs", round->game, inputs);
  g_assert_cmpint (inputs, <=, MAX_INPUTS);
  g_assert_cmpint (
    count_events (sand_test_window_battle (window), SAND_OPPONENT_MOVE_TOLD, SAND_OPPONENT_PLAYER),
    ==, 3);
  g_assert_true (is_full_turn (sand_test_window_battle (window)));
  g_assert_true (sand_test_sees (", fire at ") || sand_test_sees (", attack "));
  if (g_str_equal (round->game, "memoir-44"))
    sand_test_inspect (window, "table-round");

  sand_test_window_close (window);
}

static SandWindow *
open_memoir (const char *position, const char *settings)
{
  SandWindow *window = sand_hands_open_window ();

  sand_hands_show_battle (window, sand_test_start_board ("memoir-44", position, settings, 1));

  return window;
}

static void
test_keys_and_doubt (void)
{
  SandWindow *window = open_memoir (INFANTRY, TOLD "cards=app");

  sand_board_set_cursor (sand_hands_board (), sand_hands_hex (window, "H5"));
  gtk_widget_grab_focus (GTK_WIDGET (sand_hands_board ()));
  sand_test_type (window, "shift+Up Escape");
  g_assert_cmpint (count_figures (window, "H5"), ==, 4);

  sand_board_set_cursor (sand_hands_board (), sand_hands_hex (window, "H7"));
  sand_test_type (window, "shift+Right Right Right Right Right Return");
  g_assert_cmpint (count_figures (window, "H12"), ==, 4);
  g_assert_true (sand_test_sees ("No command card takes Infantry from H7 to H12."));
  sand_test_inspect (window, "table-doubt");

  sand_test_click (window, "Keep It and End the Turn");
  g_assert_cmpint (
    count_events (sand_test_window_battle (window), SAND_OPPONENT_TURN_TOLD, SAND_OPPONENT_PLAYER),
    ==, 1);

  sand_test_window_close (window);
}

static void
test_own_dice_and_overruling (void)
{
  SandWindow *window =
    open_memoir ("bottom infantry E2,E7,E12; top artillery C2,C7,C12", TOLD "cards=app");
  GtkWidget *screen = GTK_WIDGET (sand_test_window_screen (window));
  const int figures =
    sand_position_count_figures (&sand_hands_state (window)->board, SAND_OPPONENT_PLAYER);

  gtk_widget_activate_action (screen, "screen.real-dice", NULL);
  drag (window, "E7 E6");
  sand_hands_press (window, GDK_KEY_space);
  g_assert_cmpint (sand_hands_phase (window), ==, SAND_OPPONENT_PHASE_ROLL);
  sand_test_inspect (window, "table-dice");

  sand_test_click (window, "2 hits, No flag");
  g_assert_cmpint (
    sand_position_count_figures (&sand_hands_state (window)->board, SAND_OPPONENT_PLAYER), ==,
    figures - 2);
  g_assert_true (sand_test_sees ("loses 2, leaving 2."));

  sand_test_click (window, "Overrule 1");
  g_assert_true (sand_opponent_get_wait (sand_hands_state (window)).proposed);
  g_assert_cmpint (
    sand_position_count_figures (&sand_hands_state (window)->board, SAND_OPPONENT_PLAYER), ==,
    figures);
  g_assert_nonnull (sand_test_find (GTK_TYPE_BUTTON, "Overrule"));

  gtk_widget_activate_action (screen, "screen.seats", NULL);
  sand_test_settle (window);
  sand_test_click (window, "Two People Play");
  sand_test_settle (window);
  g_assert_false (sand_opponent_get_wait (sand_hands_state (window)).proposed);
  g_assert_cmpint (sand_state_prompt (&sand_hands_state (window)->base).side, ==, SAND_OPPONENT_AI);

  sand_test_window_close (window);
}

static void
test_declared_attack (void)
{
  SandWindow *window = sand_hands_open_window ();

  sand_hands_show_battle (
    window, sand_test_start_board ("ancients", "bottom heavy-infantry G6; top light-infantry E6,A1",
                                   TOLD "level=standard", 1));
  drag (window, "G6 F6");
  drag (window, "F6 E6");
  sand_test_wait_until (sand_hands_phase (window) == SAND_OPPONENT_PHASE_ROLL);
  g_assert_true (sand_test_sees ("F6, attack E6"));
  g_assert_true (sand_test_sees ("chose to evade"));
  g_assert_null (sand_test_find (GTK_TYPE_BUTTON, "1 hit, 1 flag"));
  sand_test_inspect (window, "table-attack");

  sand_test_click (window, "1 hit, No flag");
  g_assert_true (sand_test_sees ("E6 falls back to C"));
  g_assert_nonnull (sand_test_find (GTK_TYPE_BUTTON, "Play It on Screen"));

  sand_test_window_close (window);
}

static void
test_changing_sides (void)
{
  SandWindow *window = open_memoir (INFANTRY, TOLD "cards=app");
  const SandOpponentState *state;

  gtk_widget_activate_action (GTK_WIDGET (sand_test_window_screen (window)), "screen.seats", NULL);
  sand_test_settle (window);
  sand_test_click (window, "The A.I. Plays South");
  sand_test_wait_until (sand_hands_state (window)->base.active == SAND_OPPONENT_AI);
  sand_test_settle (window);

  state = sand_hands_state (window);
  g_assert_cmpint (state->armies[SAND_OPPONENT_PLAYER].hand.length, ==, 0);
  g_assert_cmpint (state->armies[SAND_OPPONENT_PLAYER].n_hidden[SAND_DECK_COMMAND], ==, 5);
  g_assert_true (sand_test_sees (" to G") || sand_test_sees (" to F"));

  drag (window, "C5 D5");
  g_assert_cmpint (count_figures (window, "D5"), ==, 4);

  sand_test_window_close (window);
}

/* In the list's order no piece enters a hex before the one on it has left. */
static void
test_list_makes_room (void)
{
  SandWindow *window = sand_hands_open_window ();
  SandBattle *battle = sand_test_start_board ("memoir-44", "bottom infantry G5; top infantry D5,E5",
                                              "turns=told starts=ai", 1);

  sand_test_run_script (battle, "describe anywhere=2; order D5,E5; move E5 F5; move D5 E5;"
                                "attack F5 G5; faces star,star,star; done; set-enemy computer");
  sand_hands_show_battle (window, battle);
  g_assert_true (sand_test_sees ("F5, attack G5"));
  g_assert_false (sand_test_sees ("E5 to F5, attack"));
  g_assert_false (sand_test_sees ("Correction: from now on"));
  sand_hands_press (window, GDK_KEY_F9);
  sand_test_wait_until (sand_test_sees ("Correction: from now on"));
  sand_hands_press (window, GDK_KEY_F9);

  sand_test_window_close (window);
}

/* The list has both sides' orders since the player's last answer. */
static void
test_command_points (void)
{
  SandWindow *window = open_memoir ("bottom infantry H5; top infantry A1", TOLD "orders=points");

  g_assert_true (
    sand_session_act (sand_test_window_session (window),
                      &SAND_OPPONENT_ACTION (SAND_OPPONENT_COMMAND,
                                             .command = { sand_hands_hex (window, "H5"),
                                                          sand_hands_hex (window, "G5"),
                                                          .target = SAND_HEX_NONE, .price = 6 })));
  sand_test_wait_until (sand_test_sees ("H5 to G5"));

  sand_test_window_close (window);
}

static const SandOpponentEvent *
find_last (SandWindow *window, SandOpponentEventKind kind)
{
  const SandBattle *battle = sand_test_window_battle (window);
  guint at = sand_battle_count_events (battle);

  while (sand_battle_get_event (battle, --at)->kind != (int) kind)
    g_assert_cmpuint (at, >, 0);

  return sand_opponent_event (sand_battle_get_event (battle, at));
}

static void
describe_card (SandWindow *window)
{
  g_assert_true (sand_session_act (
    sand_test_window_session (window),
    &SAND_OPPONENT_ACTION (SAND_OPPONENT_DESCRIBE, .describe = { .anywhere = 2 })));
  sand_test_settle (window);
}

static void
test_ordinary_drags (void)
{
  SandWindow *window = open_memoir ("bottom infantry H5,H6,H7; top infantry E7,A1", "dice=app");

  describe_card (window);
  drag (window, "H7 D7");
  g_assert_cmpint (sand_hands_phase (window), ==, SAND_OPPONENT_PHASE_ORDER);

  /* The long way round, and then the card's last order, which sets both off. */
  drag (window, "H7 G8 G7");
  g_assert_cmpint (count_figures (window, "H7"), ==, 4);
  drag (window, "H6 G6");
  sand_test_wait_until (count_figures (window, "G6") > 0);
  g_assert_cmpint (sand_hands_state (window)->board.units[sand_hands_hex (window, "G7")].moved, ==,
                   2);

  drag (window, "G6 E7");
  g_assert_cmpint (find_last (window, SAND_OPPONENT_ATTACKED)->attacked.from, ==,
                   sand_hands_hex (window, "G6"));

  sand_test_window_close (window);
}

static void
test_drag_after_an_objective (void)
{
  SandWindow *window =
    open_memoir ("bottom infantry H5,H6; top infantry A1; objective hex=G5 for=bottom", "dice=app");

  describe_card (window);
  drag (window, "H5 G5");
  drag (window, "H6 G6");
  sand_test_wait_until (count_figures (window, "G6") > 0);
  g_assert_cmpint (sand_hands_state (window)->base.score[SAND_OPPONENT_PLAYER], ==, 1);

  sand_test_window_close (window);
}

static void
test_carried_too_far (void)
{
  SandWindow *window = sand_hands_open_window ();

  sand_hands_show_battle (
    window, sand_test_start_board ("trench", rounds[0].position, "cards=table dice=app", 1));
  describe_card (window);
  point (window, "H6");
  sand_test_xdotool (window, "mousedown 1");
  point (window, "G6");
  sand_test_wait_until (sand_test_sees ("from there."));
  point (window, "F6");
  sand_test_wait_until (sand_test_sees ("It cannot fight after this move."));
  sand_test_xdotool (window, "mouseup 1");

  sand_test_window_close (window);
}

static void
test_drag_to_evade (void)
{
  SandWindow *window = sand_hands_open_window ();
  SandBattle *battle =
    sand_test_start_board ("ancients", "bottom heavy-infantry F6; top light-cavalry E6", NULL, 1);

  sand_test_run_script (battle, "play order-two-centre; order F6; done; attack F6 E6");
  sand_hands_show_battle (window, battle);
  g_assert_cmpint (sand_hands_phase (window), ==, SAND_OPPONENT_PHASE_DEFEND);
  drag (window, "E6 D6 C6");
  sand_test_wait_until (sand_hands_phase (window) == SAND_OPPONENT_PHASE_ROLL);

  sand_test_window_close (window);
}

static void
test_refused_drags (void)
{
  SandWindow *window = open_memoir ("bottom infantry H1,H7; top infantry A1", "dice=app");

  drag (window, "H1 G1");
  sand_test_wait_until (sand_test_sees ("Play a command card first"));

  g_assert_true (sand_session_act (
    sand_test_window_session (window),
    &SAND_OPPONENT_ACTION (SAND_OPPONENT_DESCRIBE, .describe = { .sections = { 0, 1, 0 } })));
  sand_test_settle (window);
  drag (window, "H1 G1");
  sand_test_wait_until (sand_test_sees ("no order left for the section of H1"));
  g_assert_cmpint (count_figures (window, "H1"), ==, 4);

  sand_test_window_close (window);
}

/* It comes before the notes that could push it out of a small window. */
static void
test_enemys_combat_card (void)
{
  SandWindow *window = sand_hands_open_window ();
  SandBattle *battle = sand_test_start_board (
    "trench", rounds[0].position,
    "enemy=computer cards=table combat-cards=table combat-hand=0,1 hq=0,9", 1);
  GtkWidget *notes;

  sand_test_run_script (battle, "draw-combat sea-of-mud; describe anywhere=1; roll 1");
  sand_hands_show_battle (window, battle);
  notes = gtk_widget_get_parent (sand_test_find (GTK_TYPE_LABEL, "Sea of Mud"));
  g_assert_cmpstr (gtk_buildable_get_buildable_id (GTK_BUILDABLE (gtk_widget_get_parent (notes))),
                   ==, "enemy_card");
  sand_test_inspect (window, "enemy-combat-card");

  sand_test_window_close (window);
}

static void
test_described_card (void)
{
  SandWindow *window = open_memoir (INFANTRY, NULL);

  describe_card (window);
  g_assert_true (sand_session_do (sand_test_window_session (window), SAND_OPPONENT_DONE));
  sand_test_settle (window);
  sand_test_click (window, "Described Earlier");
  g_assert_cmpint (sand_hands_state (window)->turn.orders.anywhere, ==, 2);

  sand_test_window_close (window);
}

static void
test_sheet (void)
{
  SandWindow *window = open_memoir (INFANTRY, NULL);
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "sheet.pdf", NULL);
  g_autoptr (GtkPrintOperation) operation =
    sand_setup_sheet_new (GTK_WIDGET (window), sand_opponent_setup_of (sand_hands_state (window)));
  g_autofree char *pdf = NULL;

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  gtk_print_operation_set_export_filename (operation, path);
  g_assert_cmpint (
    gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
    GTK_PRINT_OPERATION_RESULT_APPLY);
  g_assert_cmpint (gtk_print_operation_get_n_pages_to_print (operation), ==, 1);
  g_assert_true (g_file_get_contents (path, &pdf, NULL, NULL) && g_str_has_prefix (pdf, "%PDF"));

  g_clear_object (&operation);
  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (rounds); i++)
    {
      g_autofree char *path = g_strconcat ("/table/round/", rounds[i].game, NULL);

      g_test_add_data_func (path, &rounds[i], test_round);
    }

  g_test_add_func ("/table/keys-and-doubt", test_keys_and_doubt);
  g_test_add_func ("/table/own-dice-and-overruling", test_own_dice_and_overruling);
  g_test_add_func ("/table/declared-attack", test_declared_attack);
  g_test_add_func ("/table/changing-sides", test_changing_sides);
  g_test_add_func ("/table/list-makes-room", test_list_makes_room);
  g_test_add_func ("/table/command-points", test_command_points);
  g_test_add_func ("/table/ordinary-drags", test_ordinary_drags);
  g_test_add_func ("/table/drag-after-an-objective", test_drag_after_an_objective);
  g_test_add_func ("/table/carried-too-far", test_carried_too_far);
  g_test_add_func ("/table/drag-to-evade", test_drag_to_evade);
  g_test_add_func ("/table/refused-drags", test_refused_drags);
  g_test_add_func ("/table/enemys-combat-card", test_enemys_combat_card);
  g_test_add_func ("/table/described-card", test_described_card);
  g_test_add_func ("/table/sheet", test_sheet);

  return g_test_run ();
}
