/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "board/sand-board-hands.h"

#include "model/opponent/sand-groups.h"
#include "model/opponent/sand-intent.h"

static const char drill[] =
  "<scenario version='1' system='opponent' name='Drill' attacker='bottom' turns='14'>"
  "<army edge='bottom' name='Blue' command='5' combat-cards='1' hq='4' artillery='2' medals='4'>"
  "<units kind='infantry' hexes='H3 H4 H5 H6 H7 H8 H9'/></army>"
  "<army edge='top' name='Red' command='4' combat-cards='1' hq='3' artillery='2' medals='4'>"
  "<units kind='infantry' hexes='D3 D5 D9 C7'/><units kind='machine-gun' hexes='D7'/></army>"
  "<terrain kind='trench' owner='bottom' hexes='H2 H3 H4 H5 H6 H7 H8 H9 H10'/>"
  "<terrain kind='trench' owner='top' hexes='D2 D3 D4 D5 D6 D7 D8 D9 D10 C7'/>"
  "<terrain kind='crater' hexes='F3 F6 F9 E5 E8'/><terrain kind='forest' hexes='F1 G1 E12'/>"
  "<wire hexes='E3 E10'/><objective hex='D4' for='bottom' medals='1'/>"
  "</scenario>";

SandWindow *
sand_hands_open_window (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_install ("drill", drill);

  return window;
}

SandBoard *
sand_hands_show_picture (SandWindow *window, const SandBoardPicture *picture)
{
  SandBoard *board = g_object_new (SAND_TYPE_BOARD, NULL);
  static GType page_type;

  if (page_type == 0)
    page_type = g_type_register_static_simple (
      SAND_TYPE_PAGE, "SandBarePage", sizeof (SandPageClass), NULL, sizeof (SandPage), NULL, 0);

  sand_board_show (board, picture, NULL, NULL);
  sand_window_push (window, g_object_new (page_type, "child", board, NULL));
  sand_test_wait_until (gtk_widget_get_width (GTK_WIDGET (board)) > 0);
  sand_test_settle (window);

  return board;
}

SandSession *
sand_hands_show_battle (SandWindow *window, SandBattle *battle)
{
  g_autoptr (SandSession) session =
    sand_archive_add_battle (sand_window_get_archive (window), battle, NULL);

  sand_window_push (window, sand_battle_page_new (session, NULL));
  sand_test_settle (window);
  gtk_widget_activate_action (GTK_WIDGET (sand_test_window_screen (window)), "screen.put-away",
                              NULL);

  return sand_test_window_session (window);
}

const SandOpponentState *
sand_hands_state (SandWindow *window)
{
  return sand_opponent_state (sand_session_get_state (sand_test_window_session (window)));
}

SandOpponentPhase
sand_hands_phase (SandWindow *window)
{
  return sand_opponent_get_wait (sand_hands_state (window)).phase;
}

SandBoard *
sand_hands_board (void)
{
  return SAND_BOARD (sand_test_find (SAND_TYPE_BOARD, "Battlefield"));
}

static gboolean
activate_shortcut (GtkWidget *widget, GListModel *shortcuts, const GtkShortcutTrigger *trigger)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), trigger)
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget, NULL))
        return TRUE;
    }

  return FALSE;
}

static gboolean
press_on (GtkWidget *widget, guint key)
{
  g_autoptr (GtkShortcutTrigger) trigger = gtk_keyval_trigger_new (key, 0);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller)
          && activate_shortcut (widget, G_LIST_MODEL (controller), trigger))
        return TRUE;
    }

  return FALSE;
}

/* Whole battles would take too long through the X server. */
static void
press (SandWindow *window, guint key)
{
  g_assert_true (press_on (GTK_WIDGET (sand_window_get_page (window)), key)
                 || press_on (GTK_WIDGET (sand_test_window_screen (window)), key));
}

static void
click (SandHex hex)
{
  g_signal_emit_by_name (sand_hands_board (), "hex-activated", hex);
}

void
sand_hands_press (SandWindow *window, guint key)
{
  press (window, key);
  sand_test_settle (window);
}

void
sand_hands_click (SandWindow *window, SandHex hex)
{
  click (hex);
  sand_test_settle (window);
}

void
sand_hands_point (SandWindow *window, SandHex hex)
{
  g_signal_emit_by_name (sand_hands_board (), "hex-pointed", hex);
  sand_test_settle (window);
}

SandHex
sand_hands_hex (SandWindow *window, const char *label)
{
  return sand_hex_parse (sand_hands_state (window)->board.grid, label);
}

void
sand_hands_click_labels (SandWindow *window, const char *labels)
{
  g_auto (GStrv) each = g_strsplit (labels, " ", -1);

  for (char **label = each; *label != NULL; label++)
    sand_hands_click (window, sand_hands_hex (window, *label));
}

static void
choose_card (SandWindow *window, SandDeckKind deck, int card)
{
  const SandList cards = sand_intent_list_cards (&(SandIntent){ .uncovered = G_MAXUINT },
                                                 sand_hands_state (window), deck);

  if (sand_list_find (&cards, card) < 0)
    return;

  if (sand_test_find (GTK_TYPE_BUTTON, "Show My Cards") != NULL)
    sand_test_click (window, "Show My Cards");
  press (window, GDK_KEY_1 + sand_list_find (&cards, card));
}

/* Picks just @hexes, although the first click may pick a whole group. */
static void
pick_units (const SandOpponentState *state, const SandList *hexes)
{
  SandHexSet wanted = { 0 }, picked = { 0 };
  SandHex hex = SAND_HEX_NONE;

  for (int i = hexes->length; i-- > 0;)
    {
      sand_hexes_add (&wanted, hexes->items[i]);
      if (hex == SAND_HEX_NONE || sand_hexes_count (sand_group_grow (state, hexes->items[i])) > 1)
        hex = hexes->items[i];
    }

  if (sand_hexes_count (sand_group_grow (state, hex)) > 1)
    click (hex);

  while (hex != SAND_HEX_NONE)
    {
      click (hex);
      sand_hexes_add (&picked, hex);
      hex = sand_hexes_first (sand_hexes_and (wanted, sand_opponent_get_orderable (state, picked)));
    }
}

static void
move_piece (SandWindow *window, const SandMoveDetails *move)
{
  const gboolean joins =
    sand_hexes_has (sand_opponent_get_movers (sand_hands_state (window)), move->to);

  click (move->from);
  click (move->to);
  if (joins)
    sand_test_click (window, move->from == move->to ? "The Leader Stays" : "Move Here from");
}

static void
click_button (SandWindow *window, const char *words, const char *name)
{
  g_autofree char *label = g_strconcat (words, name, NULL);

  sand_test_click (window, label);
}

/* A click on a target that is already chosen fires at once. */
static void
fire (SandWindow *window, SandHex target)
{
  SandSession *session = sand_test_window_session (window);
  const guint position = sand_session_get_position (session);

  click (target);
  if (sand_session_get_position (session) == position)
    press (window, GDK_KEY_space);
}

/* At the least price. */
static void
give_order (SandWindow *window, const SandCommandDetails *command)
{
  const SandOpponentState *state = sand_hands_state (window);
  SandSession *session = sand_test_window_session (window);
  const guint position = sand_session_get_position (session);

  click (command->hex);
  if (command->leader)
    sand_test_click (window, "Only the Leader");
  if (command->to != SAND_HEX_NONE)
    click (command->to);
  if (command->to != SAND_HEX_NONE && !command->leader
      && sand_hexes_has (sand_bids_find_takers (state), command->to))
    sand_test_click (window, "Move Here from");

  if (command->target != SAND_HEX_NONE)
    click (command->target);
  else if (sand_test_find (GTK_TYPE_BUTTON, "Move Only") != NULL)
    sand_test_click (window, "Move Only");

  if (sand_session_get_position (session) == position)
    press (window, GDK_KEY_space);
}

static const char *
name_refusal (SandWindow *window)
{
  switch (sand_hands_phase (window))
    {
    case SAND_OPPONENT_PHASE_ORDER:
      return sand_test_find (GTK_TYPE_BUTTON, "Order No") != NULL ? "Order No" : "No More Orders";
    case SAND_OPPONENT_PHASE_MOVE:
      return "Done Moving";
    case SAND_OPPONENT_PHASE_BOMBARD:
      return "Hold Fire";
    case SAND_OPPONENT_PHASE_FIGHT:
      return "No More Attacks";
    case SAND_OPPONENT_PHASE_ADVANCE:
      return "Stay";
    case SAND_OPPONENT_PHASE_COMMAND:
      return "End the Turn";
    case SAND_OPPONENT_PHASE_INTERRUPT:
      return "Do Not Interrupt";
    default:
      return "Play No Card";
    }
}

static SandSection
get_map_section (const SandOpponentState *state, SandSection section)
{
  return state->base.active == SAND_OPPONENT_PLAYER || section == SAND_SECTION_ANY
           ? section
           : sand_section_facing (section);
}

static void
use_controls (SandWindow *window, const SandOpponentAction *action)
{
  static const char *const sections[] = { "Left", "Centre", "Right", "Anywhere" };
  const SandOpponentState *state = sand_hands_state (window);

  switch (action->kind)
    {
    case SAND_OPPONENT_PLAY:
      choose_card (window, SAND_DECK_COMMAND, action->play.card);
      press (window, GDK_KEY_space);
      break;
    case SAND_OPPONENT_SECTION:
      click_button (window, "", sections[get_map_section (state, action->section.section)]);
      break;
    case SAND_OPPONENT_ORDER:
      pick_units (state, &action->order.hexes);
      press (window, GDK_KEY_space);
      break;
    case SAND_OPPONENT_ORDER_ARTILLERY:
      click_button (
        window, "Artillery: ", sections[get_map_section (state, action->order_artillery.section)]);
      break;
    case SAND_OPPONENT_MOVE:
      move_piece (window, &action->move);
      break;
    case SAND_OPPONENT_COMMAND:
      give_order (window, &action->command);
      break;
    case SAND_OPPONENT_DETACH:
      click_button (window, "Detach Leader at ", sand_opponent_label (state, action->detach.hex));
      break;
    case SAND_OPPONENT_WORK:
      click (action->work.hex);
      sand_test_click (window, sand_game_play_of (state)->find_work (
                                 state, sand_stance (&state->board, action->work.hex)));
      break;
    case SAND_OPPONENT_REACT:
    case SAND_OPPONENT_KEEP:
      if (sand_test_find (GTK_TYPE_BUTTON, "Show My Cards") != NULL)
        sand_test_click (window, "Show My Cards");
      click_button (window, action->kind == SAND_OPPONENT_REACT ? "Play " : "Choose ",
                    sand_opponent_get_command_card (state, action->keep.card).name);
      break;
    case SAND_OPPONENT_LEAVE:
      click (action->leave.hex);
      sand_test_click (window, "Leave the");
      break;
    case SAND_OPPONENT_CUT:
      click (action->cut.hex);
      sand_test_click (window, "Cut the Wire");
      break;
    case SAND_OPPONENT_BOMBARD:
      for (int i = 0; i < SAND_MAX_ARTILLERY; i++)
        press (window, GDK_KEY_comma);
      for (int i = 1; i < action->bombard.hq; i++)
        press (window, GDK_KEY_period);
      choose_card (window, SAND_DECK_COMBAT, action->bombard.card);
      fire (window, action->bombard.aim);
      break;
    case SAND_OPPONENT_ATTACK:
      click (action->attack.from);
      choose_card (window, SAND_DECK_COMBAT, action->attack.card);
      fire (window, action->attack.to);
      break;
    case SAND_OPPONENT_COMBAT:
    case SAND_OPPONENT_TRADE:
    case SAND_OPPONENT_DISCARD:
      choose_card (window, SAND_DECK_COMBAT, sand_opponent_action_get_combat_card (action));
      if (action->kind == SAND_OPPONENT_COMBAT && action->combat.hexes.length > 0)
        click (action->combat.hexes.items[0]);
      else
        press (window, GDK_KEY_space);
      break;
    case SAND_OPPONENT_RETREAT:
    case SAND_OPPONENT_EVADE:
    case SAND_OPPONENT_CHOOSE:
      click (action->retreat.hex);
      break;
    case SAND_OPPONENT_TAKE:
      press (window, action->take.income == SAND_OPPONENT_INCOME_HQ ? GDK_KEY_space : GDK_KEY_q);
      break;
    case SAND_OPPONENT_ROLL:
    case SAND_OPPONENT_ROLL_BATTLE:
      for (int i = 0; i < action->roll.faces.length; i++)
        press (window, GDK_KEY_1 + action->roll.faces.items[i]);
      break;
    case SAND_OPPONENT_ADVANCE:
    case SAND_OPPONENT_ACCEPT:
      press (window, GDK_KEY_space);
      break;
    default:
      if (sand_question_has_choices (sand_hands_phase (window)))
        press (window, GDK_KEY_q);
      else
        sand_test_click (window, name_refusal (window));
      break;
    }
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return *(const gint16 *) a - *(const gint16 *) b;
}

/* The screen gives orders row by row, and moves by the rules' own path. */
static SandAction
normalise (SandAction base)
{
  SandOpponentAction action = { .base = base };

  if (action.kind == SAND_OPPONENT_ORDER)
    qsort (action.order.hexes.items, action.order.hexes.length, sizeof (gint16), compare_items);
  else if (action.kind == SAND_OPPONENT_MOVE)
    action.move.via = (SandList){ 0 };

  return action.base;
}

void
sand_hands_perform (SandWindow *window, const SandAction *action)
{
  const SandBattle *battle = sand_session_get_battle (sand_test_window_session (window));

  const SandAction wanted = normalise (*action);
  g_autofree char *line = sand_action_format (&wanted, sand_battle_get_setup (battle));
  guint step;

  if (sand_test_sees ("Take over the screen"))
    sand_hands_press (window, GDK_KEY_space);

  /* The rules let a first shot end the moves; a player usually says so first. */
  if (sand_hands_phase (window) == SAND_OPPONENT_PHASE_MOVE
      && ((action->kind >= SAND_OPPONENT_BOMBARD && action->kind <= SAND_OPPONENT_CUT)
          || action->kind == SAND_OPPONENT_WORK))
    sand_test_click (window, "Done Moving");

  step = sand_battle_count_steps (battle);
  use_controls (window, sand_opponent_action (&wanted));
  sand_test_settle (window);

  /* A bot at random passes its turn, which the screen asks about. */
  if (sand_test_find (GTK_TYPE_BUTTON, "End Turn and Stop Asking") != NULL)
    sand_test_click (window, "End Turn and Stop Asking");

  if (sand_battle_count_steps (battle) == step)
    g_error ("The screen did not take “%s”", line);
  g_assert_cmpstr (sand_battle_get_step (battle, step)->action, ==, line);
}

void
sand_hands_play_as (SandWindow *window, const char *id)
{
  const SandBot *bot = sand_ai_find_bot (sand_ai_for (&sand_opponent_system), id, NULL);
  const SandAction action =
    sand_ai_choose (sand_session_get_battle (sand_test_window_session (window)), bot->choose, NULL);

  sand_hands_perform (window, &action);
}
