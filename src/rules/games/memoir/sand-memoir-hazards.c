/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/memoir/sand-memoir-private.h"

/* What happens as a unit leaves a hex or enters one: sandbags, wire, mines, ice, headquarters. */

#define ICE_DICE 2

/* A minefield's strength is dealt only when it is revealed, so there is nothing to peek at. */
static const int mine_strengths[] = { 0, 0, 0, 1, 1, 2, 2, 3, 4 };

#define N_MINE_STRENGTHS ((int) G_N_ELEMENTS (mine_strengths))
#define ALL_MINES ((1U << N_MINE_STRENGTHS) - 1)

void
sand_memoir_vacate (SandJournal *journal, SandHex hex)
{
  const SandPosition *board = &sand_opponent_journal_state (journal)->board;

  sand_board_set_overlay (journal, hex, SAND_MEMOIR_SANDBAGS, FALSE);

  /* From the end, since the last marker takes the place of one that goes. */
  for (int i = board->n_markers - 1; i >= 0; i--)
    if (board->markers[i].kind == MARKER_RANGED_IN
        && (board->markers[i].hex == hex || board->markers[i].other == hex))
      sand_board_set_marker (journal, MARKER_RANGED_IN, board->markers[i].hex,
                             board->markers[i].other, 0);
}

/* Mines */

void
sand_memoir_clear_mines (SandJournal *journal, SandHex hex)
{
  sand_board_set_overlay (journal, hex, SAND_MEMOIR_MINEFIELD, FALSE);
  sand_board_set_marker (journal, MARKER_MINES, hex, SAND_HEX_NONE, 0);
}

static int
get_mine_strength (const SandOpponentState *state, SandHex hex)
{
  return sand_position_get_marker (&state->board, MARKER_MINES, hex, SAND_HEX_NONE);
}

static void
enter_minefield (SandJournal *journal, SandHex hex)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandSide layer = sand_side_other (state->board.units[hex].side);

  if (sand_memoir_kind (state, hex)->clears
      && !(state->board.units[hex].flags & (SAND_UNIT_BARRED | SAND_UNIT_FOUGHT)))
    {
      sand_memoir_clear_mines (journal, hex);
      sand_board_flag_unit (journal, hex, SAND_UNIT_FOUGHT, 0);
    }
  else
    sand_task_push (journal, get_mine_strength (state, hex) > 0 ? TASK_MINE_ROLL : TASK_MINE_LOT,
                    layer, hex);
}

static guint
find_undealt_mines (const SandOpponentState *state)
{
  const guint undealt = ALL_MINES & ~(guint) sand_memoir_get_counter (state, MARKER_MINES_DEALT);

  return undealt != 0 ? undealt : ALL_MINES;
}

int
sand_memoir_count_mine_lots (const SandOpponentState *state, const SandTask *task)
{
  return __builtin_popcount (find_undealt_mines (state));
}

void
sand_memoir_finish_mine_lot (SandJournal *journal,
                             const SandTask *task,
                             const SandTaskAnswer *answer)
{
  const guint undealt = find_undealt_mines (sand_opponent_journal_state (journal));
  guint left = undealt;
  int place;

  for (int lot = 0; lot < answer->lot; lot++)
    left &= left - 1;
  place = __builtin_ctz (left);

  sand_memoir_set_counter (journal, MARKER_MINES_DEALT,
                           (int) ((ALL_MINES & ~undealt) | 1U << place));

  if (mine_strengths[place] == 0)
    {
      sand_board_note (journal, task->side, NOTE_DECOY, task->hex);
      sand_memoir_clear_mines (journal, task->hex);
      return;
    }

  sand_board_set_marker (journal, MARKER_MINES, task->hex, SAND_HEX_NONE, mine_strengths[place]);
  sand_task_push (journal, TASK_MINE_ROLL, task->side, task->hex);
}

SandBlow
sand_memoir_get_mines (const SandOpponentState *state, const SandTask *task)
{
  return sand_memoir_get_hits (state, task->hex, get_mine_strength (state, task->hex), FALSE);
}

SandBlow
sand_memoir_get_ice (const SandOpponentState *state, const SandTask *task)
{
  SandBlow blow = sand_memoir_get_hits (state, task->hex, ICE_DICE, TRUE);

  blow.hits = 1U << SAND_MEMOIR_FACE_STAR;

  return blow;
}

/* Headquarters */

void
sand_memoir_shrink_hand (SandJournal *journal, SandSide side, int least)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);

  if (state->armies[side].command <= least)
    return;

  sand_opponent_emit (journal, SAND_OPPONENT_COMMAND_SET, side,
                      .command_set = { state->armies[side].command - 1 });
  if (!sand_opponent_command_of (state, side)->holds_hand)
    return;

  if (state->real_command_cards[side])
    sand_board_note (journal, side, NOTE_DISCARD_REAL_CARD, SAND_HEX_NONE);
  else
    sand_task_push (journal, TASK_LOSE_CARD, side);
}

int
sand_memoir_count_hand (const SandOpponentState *state, const SandTask *task)
{
  return sand_opponent_count_cards (state, task->side, SAND_DECK_COMMAND);
}

void
sand_memoir_finish_lose_card (SandJournal *journal,
                              const SandTask *task,
                              const SandTaskAnswer *answer)
{
  const SandList *hand = &sand_opponent_journal_state (journal)->armies[task->side].hand;

  /* A planner may be looking at a hand that is hidden from it. */
  if (answer->lot < hand->length)
    sand_opponent_emit (journal, SAND_OPPONENT_CARD_DROPPED, task->side,
                        .card_dropped = { hand->items[answer->lot] });
}

static void
retake_headquarters (SandJournal *journal, SandHex hex, SandSide owner)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandOpponentArmy *army = &state->armies[owner];
  const int spent = army->command - sand_opponent_count_cards (state, owner, SAND_DECK_COMMAND);

  sand_board_note (journal, owner, NOTE_RETAKEN, hex);
  sand_board_set_marker (journal, MARKER_CAPTURED, hex, SAND_HEX_NONE, 0);
  if (army->command == SAND_MAX_COMMAND)
    return;

  /* A card that it has played this turn is still replaced at the end of the turn. */
  sand_opponent_emit (journal, SAND_OPPONENT_COMMAND_SET, owner,
                      .command_set = { army->command + 1 });
  sand_turn_fill_hand (journal, owner, -MAX (0, spent));
}

static void
enter_headquarters (SandJournal *journal, SandHex hex, SandSide side)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandSide owner = sand_position_get_owner (&state->board, hex);
  const gboolean captured =
    sand_position_get_marker (&state->board, MARKER_CAPTURED, hex, SAND_HEX_NONE) > 0;

  if (owner == side && captured)
    retake_headquarters (journal, hex, owner);
  else if (owner == sand_side_other (side) && !captured && state->armies[owner].command > 1)
    {
      sand_board_note (journal, side, NOTE_CAPTURED, hex);
      sand_board_set_marker (journal, MARKER_CAPTURED, hex, SAND_HEX_NONE, 1);
      sand_memoir_shrink_hand (journal, owner, 1);
    }
}

void
sand_memoir_arrive (SandJournal *journal, SandHex from, const SandList *path, gboolean driven)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandHex end = path->items[path->length - 1];
  const SandUnit unit = state->board.units[end];
  const gboolean slips =
    !driven && sand_memoir_effect (state, unit.flags) == SAND_MEMOIR_BEHIND_LINES;

  sand_memoir_vacate (journal, from);

  if (!driven && sand_memoir_class (state, end) == SAND_MEMOIR_ARMOUR)
    sand_board_set_overlay (journal, end, SAND_MEMOIR_WIRE, FALSE);
  if (!driven && sand_memoir_is_mined (state, end, unit.side))
    enter_minefield (journal, end);

  for (int i = 0; i < path->length; i++)
    {
      const SandMemoirFeatures features =
        sand_memoir_get_ground (state, path->items[i], unit.side).features;

      if (features & SAND_MEMOIR_ICE && !slips)
        sand_task_push (journal, TASK_ICE, sand_side_other (unit.side), end);
      if (features & SAND_MEMOIR_HEADQUARTERS)
        enter_headquarters (journal, path->items[i], unit.side);
    }
}
