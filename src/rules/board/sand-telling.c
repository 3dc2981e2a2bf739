/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-telling.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "rules/turn/sand-turn-words.h"

gboolean
sand_telling_is_open (const SandOpponentState *state)
{
  return sand_opponent_is_turn_told (state)
         && sand_opponent_get_wait (state).phase == SAND_OPPONENT_PHASE_PLAY;
}

/* Doubts */

/* The order of the moves is not known, so the unit is given the map to itself. */
static SandHexSet
find_reach (const SandOpponentState *state, SandHex hex)
{
  const SandDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_DECK_COMMAND];
  const SandHex origin = state->turn.told.origins[hex];
  SandHexSet others = sand_position_occupied (&state->board);
  SandHexSet hexes = sand_hexes_only (origin);
  SandUnit unit = state->board.units[hex];
  SandOpponentState alone = *state;
  SandReach reach;
  SandHex other;

  while (sand_hexes_pop (&others, &other))
    sand_position_set_unit (&alone.board, other, (SandUnit){ 0 });
  memset (alone.board.leaders, 0, sizeof alone.board.leaders);
  unit.flags = SAND_UNIT_ORDERED;
  sand_position_set_unit (&alone.board, origin, unit);

  for (int card = 0; card < deck->n_cards && !sand_hexes_has (hexes, hex); card++)
    {
      alone.turn.orders = deck->cards[card].orders;
      sand_game_play_of (state)->reach (&alone, origin, &reach);
      hexes = sand_hexes_or (hexes, reach.hexes);
    }

  return hexes;
}

static gboolean
is_possible (const SandOpponentState *state, SandHex hex)
{
  const SandPosition *board = &state->board;
  const SandTelling *told = &state->turn.told;
  const SandSide side = board->units[hex].side;
  SandHexSet reach, taken;

  if (side != state->base.active)
    return sand_position_depth (board, side, hex)
           < sand_position_depth (board, side, told->origins[hex]);

  /* It may have been driven back in its turn, or have taken ground and gone on from there. */
  reach = find_reach (state, hex);
  taken = sand_hexes_and (sand_hexes_grow (board->grid, reach), told->contested);

  return sand_hexes_has (sand_hexes_or (reach, taken), hex)
         || sand_hexes_has (sand_hexes_grow (board->grid, taken), hex)
         || (sand_hexes_any (taken)
             && sand_position_depth (board, side, hex)
                  < sand_position_depth (board, side, told->origins[hex]));
}

SandHexSet
sand_telling_find_doubts (const SandOpponentState *state)
{
  SandHexSet moved =
    sand_hexes_and (state->turn.told.moved, sand_position_occupied (&state->board));
  SandHexSet doubts = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&moved, &hex))
    sand_hexes_put (&doubts, hex, !is_possible (state, hex));

  return doubts;
}

void
sand_telling_say_doubt (GString *text, const SandOpponentState *state, SandHex hex)
{
  sand_say (text,
            state->board.units[hex].side == state->base.active
              /* Translators: a kind of unit, and two hexes */
              ? _ ("No command card takes %s from %s to %s.")
              : _ ("No retreat takes %s from %s to %s."),
            sand_opponent_kind_name (state, hex),
            sand_opponent_label (state, state->turn.told.origins[hex]),
            sand_opponent_label (state, hex));
}

/* Checks */

static gboolean
means_leader (const SandPosition *board, SandHex hex, gboolean leader)
{
  return leader || board->units[hex].figures == 0;
}

static gboolean
check_piece (const SandOpponentState *state, SandHex hex, gboolean leader, GError **error)
{
  return !means_leader (&state->board, hex, leader)
         || sand_position_get_leader (&state->board, hex) != SAND_SIDE_NONE
         || sand_refuse (error,
                         leader ? _ ("There is no leader at %s") : _ ("There is no unit at %s"),
                         sand_opponent_label (state, hex));
}

static SandSide
find_owner (const SandPosition *board, SandHex hex)
{
  return board->units[hex].figures > 0 ? board->units[hex].side
                                       : sand_position_get_leader (board, hex);
}

/* A hex holds one unit and one leader, of one side. */
static gboolean
check_move (const SandOpponentState *state, const SandToldMoveDetails *move, GError **error)
{
  const SandPosition *board = &state->board;
  const SandSide side = find_owner (board, move->from);
  const SandSide host = find_owner (board, move->to);

  if (!check_piece (state, move->from, move->leader, error))
    return FALSE;

  if (host == sand_side_other (side)
      || (!means_leader (board, move->from, move->leader) && board->units[move->to].figures > 0)
      || (sand_hexes_has (board->leaders[side], move->from)
          && sand_hexes_has (board->leaders[side], move->to)))
    return sand_refuse (error, _ ("%s is occupied. First tell what became of the piece there."),
                        sand_opponent_label (state, move->to));

  return TRUE;
}

static gboolean
check_loss (const SandOpponentState *state, const SandToldLossDetails *loss, GError **error)
{
  const int figures = state->board.units[loss->hex].figures;

  return check_piece (state, loss->hex, loss->leader, error)
         && (means_leader (&state->board, loss->hex, loss->leader) || loss->figures <= figures
             || sand_refuse (error, _ ("The unit at %s has a strength of only %d"),
                             sand_opponent_label (state, loss->hex), figures));
}

gboolean
sand_telling_check (const SandOpponentState *state,
                    const SandOpponentAction *action,
                    GError **error)
{
  if (!sand_telling_is_open (state))
    return sand_refuse (error, _ ("Only a turn that was taken on a real table can be told"));

  switch (action->kind)
    {
    case SAND_OPPONENT_TELL_MOVE:
      return check_move (state, &action->tell_move, error);
    case SAND_OPPONENT_TELL_LOSS:
      return check_loss (state, &action->tell_loss, error);
    case SAND_OPPONENT_TELL_EXIT:
      return (sand_hexes_has (state->board.occupied[state->base.active], action->tell_exit.hex)
              && sand_opponent_may_leave (state, action->tell_exit.hex))
             || sand_refuse (error, _ ("A unit leaves the map only from one of its side’s exits"));
    default:
      return TRUE;
    }
}

/* Events */

static void
lose (SandJournal *journal, const SandToldLossDetails *loss)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandGamePlay *play = sand_game_play_of (state);
  const SandSide side = find_owner (&state->board, loss->hex);

  sand_opponent_emit (journal, SAND_OPPONENT_LOSS_TOLD, side, .loss_told = { loss->hex });

  if (means_leader (&state->board, loss->hex, loss->leader))
    {
      sand_opponent_emit (journal, SAND_OPPONENT_LEADER_LOST, side,
                          .leader_lost = { loss->hex, SAND_CAUSE_PLAYER });
      sand_board_score (journal, sand_side_other (side), 1, SAND_CAUSE_DESTROYED, loss->hex);
    }
  else if (play->lose_figures != NULL)
    play->lose_figures (journal, loss->hex, loss->figures, SAND_CAUSE_PLAYER);
  else
    sand_board_lose_figures (journal, loss->hex, loss->figures, SAND_CAUSE_PLAYER, 1);
}

static void
vacate (SandJournal *journal, SandHex hex)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);

  if (sand_game_play_of (state)->vacate != NULL && state->board.units[hex].figures == 0)
    sand_game_play_of (state)->vacate (journal, hex);
}

/* HQ and combat cards are on the table too, so there is no income to ask about. */
static void
finish (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_TURN_TOLD, journal->state->active);
  sand_turn_next_after_cards (sand_opponent_journal_state (journal)).automatic (journal);
  sand_turn_reach_stage (journal, SAND_OPPONENT_STAGE_CLOSING);
}

void
sand_telling_decide (SandJournal *journal, const SandOpponentAction *action)
{
  const SandPosition *board = &sand_opponent_journal_state (journal)->board;
  const SandSide active = journal->state->active;

  switch (action->kind)
    {
    case SAND_OPPONENT_TELL_MOVE:
      sand_opponent_emit (journal, SAND_OPPONENT_MOVE_TOLD,
                          find_owner (board, action->tell_move.from),
                          .move_told = action->tell_move);
      vacate (journal, action->tell_move.from);
      break;
    case SAND_OPPONENT_TELL_LOSS:
      lose (journal, &action->tell_loss);
      break;
    case SAND_OPPONENT_TELL_EXIT:
      sand_opponent_emit (journal, SAND_OPPONENT_EXIT_TOLD, active, .exit_told = action->tell_exit);
      vacate (journal, action->tell_exit.hex);
      sand_board_score (journal, active, 1, SAND_CAUSE_EXIT, action->tell_exit.hex);
      break;
    default:
      finish (journal);
      break;
    }
}

static gboolean
apply_move (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandToldMoveDetails *move = &event->move_told;
  SandTelling *told = &state->turn.told;
  const SandHex origin =
    sand_hexes_has (told->moved, move->from) ? told->origins[move->from] : move->from;

  if (find_owner (&state->board, move->from) != event->side || !check_move (state, move, NULL))
    return FALSE;

  if (event->side != state->base.active)
    sand_hexes_add (&told->contested, move->from);

  if (means_leader (&state->board, move->from, move->leader))
    {
      sand_hexes_remove (&state->board.leaders[event->side], move->from);
      sand_hexes_add (&state->board.leaders[event->side], move->to);
      return TRUE;
    }

  sand_position_move_unit (&state->board, move->from, move->to);
  sand_hexes_remove (&told->moved, move->from);
  sand_hexes_put (&told->moved, move->to, move->to != origin);
  told->origins[move->to] = (guint8) origin;

  return TRUE;
}

static gboolean
apply_loss (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (event->side != state->base.active)
    sand_hexes_add (&state->turn.told.contested, event->loss_told.hex);

  return find_owner (&state->board, event->loss_told.hex) == event->side;
}

static gboolean
apply_exit (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandHex hex = event->exit_told.hex;

  if (!sand_hexes_has (state->board.occupied[event->side], hex))
    return FALSE;

  sand_position_set_unit (&state->board, hex, (SandUnit){ 0 });
  sand_hexes_remove (&state->board.leaders[event->side], hex);

  return TRUE;
}

/* Its card is not known, so there is none for the enemy to repeat. */
static gboolean
apply_end (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->armies[event->side].last_orders = (SandOrders){ 0 };

  return state->turn.stage == SAND_OPPONENT_STAGE_CARD;
}

static void
say_move (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandToldMoveDetails *move = &event->move_told;

  /* Translators: a side, a kind of unit, and two hexes */
  sand_say (text, _ ("%s: %s went from %s to %s."), sand_opponent_side_name (state, event->side),
            move->leader ? _ ("Leader") : sand_opponent_kind_name (state, move->from),
            sand_opponent_label (state, move->from), sand_opponent_label (state, move->to));
}

static void
say_exit (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_board_writers[SAND_OPPONENT_LEFT](text, state, event);
}

static void
say_end (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  SandHexSet doubts = sand_telling_find_doubts (state);
  SandHex hex;

  sand_say (text, _ ("%s took this turn on the table."),
            sand_opponent_side_name (state, event->side));
  while (sand_hexes_pop (&doubts, &hex))
    sand_telling_say_doubt (text, state, hex);
}

static const SandFold folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_MOVE_TOLD] = { apply_move },
  [SAND_OPPONENT_LOSS_TOLD] = { apply_loss },
  [SAND_OPPONENT_EXIT_TOLD] = { apply_exit, TRUE },
  [SAND_OPPONENT_TURN_TOLD] = { apply_end, TRUE },
};

static const SandLogWriter writers[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_MOVE_TOLD] = say_move,
  [SAND_OPPONENT_EXIT_TOLD] = say_exit,
  [SAND_OPPONENT_TURN_TOLD] = say_end,
};

const SandEventRules sand_telling_events = { folds, writers };
