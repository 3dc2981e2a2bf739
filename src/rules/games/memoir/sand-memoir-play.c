/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/memoir/sand-memoir-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

/* What Memoir '44 adds to the board's own checks and decisions. */

static void
win_on_last_card (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_ENDED,
                      sand_memoir_find_patient_side (sand_opponent_journal_state (journal)),
                      .ended = { SAND_CAUSE_LAST_CARD });
}

/* Where every card is real, the players see for themselves that the deck has run out. */
static SandNext
find_next (const SandOpponentState *state)
{
  if (state->piles[SAND_OPPONENT_PILE_COMMAND].size == 0
      && sand_opponent_draws (state, SAND_OPPONENT_AI, SAND_DECK_COMMAND)
      && sand_memoir_find_patient_side (state) != SAND_SIDE_NONE)
    return sand_next_automatic (win_on_last_card);

  return sand_board_next (state);
}

static gboolean
check (const SandOpponentState *state,
       const SandOpponentWait *wait,
       const SandOpponentAction *action,
       GError **error)
{
  if (action->kind == SAND_OPPONENT_PLAY)
    return sand_memoir_check_card (state, action->play.card, error);

  if (action->kind == SAND_OPPONENT_SECTION)
    return sand_memoir_check_section (state, action->section.section, error);

  return sand_board_check (state, wait, action, error);
}

static void
dig_in (SandJournal *journal, const SandList *hexes)
{
  for (int i = 0; i < hexes->length; i++)
    sand_board_set_overlay (journal, hexes->items[i], SAND_MEMOIR_SANDBAGS, TRUE);
}

static void
move (const SandDecision *decision, const SandOpponentAction *action)
{
  SandStance end;
  SandList path;

  sand_opponent_find_path (decision->state, &action->move, &path, &end, NULL);
  sand_board_decide (decision, action);
  sand_memoir_arrive (decision->journal, action->move.from, &path, FALSE);
}

static void
leave (const SandDecision *decision, const SandOpponentAction *action)
{
  const SandSide side = decision->wait.side;
  const SandHex hex = action->leave.hex;
  const gboolean doubled =
    sand_memoir_class (decision->state, hex) == SAND_MEMOIR_INFANTRY
    && sand_memoir_find_rule (decision->state, SAND_MEMOIR_RULE_DOUBLE_EXITS, side) != NULL;

  sand_board_decide (decision, action);
  sand_board_score (decision->journal, side, doubled, SAND_CAUSE_EXIT, hex);
  sand_memoir_vacate (decision->journal, hex);
}

/* The section becomes part of the card, so that a Counter-Attack falls on the same hexes. */
static void
choose_section (const SandDecision *decision, const SandOpponentAction *action)
{
  sand_board_decide (decision, action);
  sand_opponent_emit (decision->journal, SAND_OPPONENT_ORDERS_SET, decision->wait.side,
                      .orders_set =
                        sand_opponent_orders_to_details (&decision->state->turn.orders));
}

static void
decide (const SandDecision *decision, const SandOpponentAction *action)
{
  SandJournal *journal = decision->journal;

  switch (action->kind)
    {
    case SAND_OPPONENT_SECTION:
      choose_section (decision, action);
      break;
    case SAND_OPPONENT_ORDER:
      sand_board_decide (decision, action);
      if (decision->state->turn.orders.effect == SAND_MEMOIR_DIG_IN)
        dig_in (journal, &action->order.hexes);
      break;
    case SAND_OPPONENT_MOVE:
      move (decision, action);
      break;
    case SAND_OPPONENT_LEAVE:
      leave (decision, action);
      break;
    case SAND_OPPONENT_ATTACK:
      sand_board_lapse_second_attacks (journal, action->attack.from);
      sand_board_decide (decision, action);
      sand_memoir_begin_attack (journal, action->attack.from, action->attack.to);
      break;
    case SAND_OPPONENT_CUT:
      sand_board_lapse_second_attacks (journal, action->cut.hex);
      sand_board_decide (decision, action);
      break;
    case SAND_OPPONENT_WORK:
      sand_board_lapse_second_attacks (journal, action->work.hex);
      sand_memoir_work (journal, action->work.hex);
      break;
    default:
      sand_board_decide (decision, action);
      break;
    }
}

static void
say_hex (GString *text, const SandOpponentState *state, SandHex hex)
{
  if (sand_memoir_is_closed_by_scenario (state, hex))
    sand_say (text, _ ("In this battle it is closed to all units."));

  if (sand_position_get_marker (&state->board, MARKER_CAPTURED, hex, SAND_HEX_NONE) > 0)
    sand_say (text, "%s", _ (sand_memoir_notes[NOTE_CAPTURED].words));
}

const SandGamePlay sand_memoir_play = {
  .mode = {
    .first_stage = SAND_OPPONENT_STAGE_OPENING,
    .start = sand_memoir_start,
    .next = find_next,
    .list_actions = sand_board_list_actions,
    .check = check,
    .decide = decide,
    .events = (const SandEventRules *const[]){ &sand_board_events, &sand_telling_events, NULL },
    .say_prompt = sand_board_say_prompt,
    .show = sand_board_show_state,
    .end_cards = sand_memoir_end_cards,
    .tasks = sand_memoir_tasks,
    .n_tasks = N_TASKS,
    .markers = sand_memoir_markers,
    .n_markers = N_MARKERS,
    .notes = sand_memoir_notes,
    .n_notes = N_NOTES,
  },
  .open_turn = sand_memoir_open_turn,
  .begin_card = sand_memoir_begin_card,
  .end_card = sand_memoir_end_card,
  .adapt_orders = sand_memoir_adapt_orders,
  .find_takers = sand_memoir_find_takers,
  .can_move = sand_memoir_can_move,
  .reach = sand_memoir_reach,
  .check_path = sand_memoir_check_path,
  .check_leave = sand_memoir_check_leave,
  .find_targets = sand_memoir_find_targets,
  .check_attack = sand_memoir_check_attack,
  .get_attack = sand_memoir_get_attack,
  .say_attack = sand_memoir_say_attack,
  .find_obstacles = sand_memoir_find_obstacles,
  .may_cut_wire = sand_memoir_may_cut_wire,
  .find_work = sand_memoir_find_work,
  .lose_figures = sand_memoir_lose_figures,
  .vacate = sand_memoir_vacate,
  .say_hex = say_hex,
};
