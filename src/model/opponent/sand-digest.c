/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-digest.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-questions.h"
#include "model/opponent/sand-recap.h"
#include "rules/turn/sand-turn-words.h"

typedef enum
{
  SHIFT_RETREAT,
  SHIFT_ADVANCE,
  SHIFT_LEADER,
} ShiftKind;

typedef struct
{
  SandDigest *digest;
  const SandOpponentState *state; /* before the event that is being read */
  guint first_row;                /* of the card in play */
  int row;                        /* that outcomes belong to, or -1 */
  guint proposal;
  gboolean shelling; /* that row is a bombardment, whose shells may fall on other hexes */
} Reader;

static SandDigestRow *
get_row (const SandDigest *self, guint place)
{
  return &g_array_index (self->rows, SandDigestRow, place);
}

static SandDigestRow *
add_row (Reader *reader, gboolean numbered, SandHex from)
{
  const SandDigestRow row = { numbered,
                              { from },
                              SAND_HEX_NONE,
                              .outcome = g_string_new (NULL),
                              .proposal = reader->proposal,
                              .side = reader->state->base.active };

  reader->row = (int) reader->digest->rows->len;
  reader->shelling = FALSE;
  g_array_append_vals (reader->digest->rows, &row, 1);

  return get_row (reader->digest, reader->row);
}

static GString *
get_outcome (Reader *reader)
{
  return (reader->row < 0 ? add_row (reader, FALSE, SAND_HEX_NONE)
                          : get_row (reader->digest, reader->row))
    ->outcome;
}

static const char *
label (const Reader *reader, SandHex hex)
{
  return sand_opponent_label (reader->state, hex);
}

static void
read_card (Reader *reader, int card)
{
  add_row (reader, FALSE, SAND_HEX_NONE)->order =
    g_strdup (sand_opponent_card_name (reader->state, SAND_DECK_COMMAND, card));
  reader->first_row = reader->digest->rows->len;
}

static gboolean
is_entered_later (const SandDigest *self, guint place)
{
  const SandHex start = get_row (self, place)->route.from;

  for (guint i = place + 1; i < self->rows->len; i++)
    if (sand_list_count (&get_row (self, i)->route.path, start) > 0)
      return TRUE;

  for (guint i = 0; i < self->shifts->len; i++)
    if (g_array_index (self->shifts, SandDigestShift, i).to == start)
      return TRUE;

  return FALSE;
}

/* A unit's attack joins its move, which goes to the end so that losses are told in their order.
 * A move that makes room for another piece keeps its place. */
static void
read_attack (Reader *reader, SandHex from, SandHex to)
{
  SandDigestRow *row = add_row (reader, TRUE, from);

  for (guint i = reader->first_row; (int) i < reader->row && from != SAND_HEX_NONE; i++)
    {
      SandDigestRow *earlier = get_row (reader->digest, i);

      if (sand_trail_get_end (&earlier->route) == from && earlier->target == SAND_HEX_NONE
          && !is_entered_later (reader->digest, i))
        {
          const SandDigestRow move = *earlier;

          *earlier = *row;
          *row = move;
          g_array_remove_index (reader->digest->rows, i);
          row = get_row (reader->digest, --reader->row);
          break;
        }
    }

  row->target = to;
  row->close =
    from != SAND_HEX_NONE && sand_hex_distance (reader->state->board.grid, from, to) == 1;
}

/* A blow that nothing has announced, such as a card's, gets a row of its own. */
static void
read_blow (Reader *reader, SandSide side, SandHex from, SandHex to, int dice)
{
  SandDigestRow *row = reader->row >= 0 ? get_row (reader->digest, reader->row) : NULL;

  if (side != reader->state->base.active)
    {
      if (from != SAND_HEX_NONE)
        sand_say (get_outcome (reader), _ ("%s strikes at %s."), label (reader, from),
                  label (reader, to));
      return;
    }

  if (reader->shelling && from == SAND_HEX_NONE && row != NULL && row->target != to)
    {
      sand_say (row->outcome, _ ("Shells fall on %s."), label (reader, to));
      return;
    }

  if (row == NULL || row->target != to)
    read_attack (reader, from, to);

  row = get_row (reader->digest, reader->row);
  if (row->dice == 0 && !sand_opponent_is_turn_told (reader->state))
    row->dice = dice;
}

static void
read_strike (Reader *reader, SandSide side, const SandStruckDetails *struck)
{
  read_blow (reader, side, struck->from, struck->to,
             struck->faces.length > 0 ? struck->faces.length
                                      : sand_opponent_get_wait (reader->state).count);
  if (struck->hits + struck->flags == 0)
    sand_say (get_outcome (reader), _ ("No effect."));
}

static void
read_loss (Reader *reader, const SandLostDetails *lost)
{
  const int left = reader->state->board.units[lost->hex].figures - lost->figures;

  if (left > 0)
    /* Translators: a hex, the figures that its unit loses, and those that it has left */
    sand_say (get_outcome (reader), _ ("%s loses %d, leaving %d."), label (reader, lost->hex),
              lost->figures, left);
  else
    sand_say (get_outcome (reader), _ ("%s is destroyed."), label (reader, lost->hex));
}

static void
read_shift (Reader *reader, ShiftKind kind, SandSide side, SandHex from, SandHex to)
{
  const SandDigestShift shift = { side, from, to };

  if (from == to)
    return;

  sand_say (get_outcome (reader),
            kind == SHIFT_LEADER    ? _ ("The leader at %s goes to %s.")
            : kind == SHIFT_RETREAT ? _ ("%s falls back to %s.")
                                    : _ ("%s advances to %s."),
            label (reader, from), label (reader, to));
  g_array_append_vals (reader->digest->shifts, &shift, 1);
}

static void
read_leader_move (Reader *reader, SandSide side, const SandLeaderMovedDetails *moved)
{
  const SandTrail route = { moved->from, moved->path };
  SandDigestRow *row;

  if (moved->cause == SAND_CAUSE_EVASION)
    read_shift (reader, SHIFT_LEADER, side, route.from, sand_trail_get_end (&route));
  else if (route.path.length > 0)
    {
      row = add_row (reader, TRUE, route.from);
      row->route = route;
      sand_say (row->outcome, _ ("Only the leader."));
    }
}

/* The rarer changes to the table are said in the log's words. */
static void
quote_log (Reader *reader, const SandOpponentEvent *event)
{
  g_autofree char *line = sand_opponent_system.describe (&reader->state->base, &event->base, TRUE);

  if (line != NULL)
    sand_say (get_outcome (reader), "%s", line);
}

static void
read_event (Reader *reader, const SandOpponentEvent *event)
{
  switch (event->kind)
    {
    case SAND_OPPONENT_PLAYED:
      read_card (reader, event->played.card);
      break;
    case SAND_OPPONENT_ORDER_BEGUN:
    case SAND_OPPONENT_TURN_BEGUN:
      reader->first_row = reader->digest->rows->len;
      reader->row = -1;
      break;
    case SAND_OPPONENT_MOVED:
      add_row (reader, TRUE, event->moved.from)->route.path = event->moved.path;
      break;
    case SAND_OPPONENT_LEADER_MOVED:
      read_leader_move (reader, event->side, &event->leader_moved);
      break;
    case SAND_OPPONENT_ATTACKED:
      read_attack (reader, event->attacked.from, event->attacked.to);
      break;
    case SAND_OPPONENT_BOMBARDED:
      read_attack (reader, SAND_HEX_NONE, event->bombarded.aim);
      reader->shelling = TRUE;
      break;
    case SAND_OPPONENT_SHELLS_FELL:
      if (event->shells_fell.hexes.length == 0)
        sand_say (get_outcome (reader), _ ("No unit is hit."));
      break;
    case SAND_OPPONENT_STRUCK:
      read_strike (reader, event->side, &event->struck);
      break;
    case SAND_OPPONENT_LOST:
      read_loss (reader, &event->lost);
      break;
    case SAND_OPPONENT_RETREATED:
      read_shift (reader, SHIFT_RETREAT, event->side, event->retreated.from, event->retreated.to);
      break;
    case SAND_OPPONENT_ADVANCED:
      read_shift (reader, SHIFT_ADVANCE, event->side, event->advanced.from, event->advanced.to);
      break;
    case SAND_OPPONENT_STOOD:
      sand_say (get_outcome (reader), _ ("%s holds."), label (reader, event->stood.hex));
      break;
    case SAND_OPPONENT_RESHUFFLED:
      if (reader->state->real_command_cards[event->side])
        quote_log (reader, event);
      break;
    case SAND_OPPONENT_LEFT:
    case SAND_OPPONENT_WIRE_CUT:
    case SAND_OPPONENT_WIRE_LAID:
    case SAND_OPPONENT_CRATERED:
    case SAND_OPPONENT_DUG_IN:
    case SAND_OPPONENT_COMBAT_PLAYED:
    case SAND_OPPONENT_TRY_ROLLED:
    case SAND_OPPONENT_NOTED:
    case SAND_OPPONENT_MISSION_ADVANCED:
    case SAND_OPPONENT_HAND_SET:
    case SAND_OPPONENT_REACTED:
    case SAND_OPPONENT_REINFORCED:
    case SAND_OPPONENT_UNIT_PLACED:
    case SAND_OPPONENT_OVERLAY_CHANGED:
    case SAND_OPPONENT_COMMAND_SET:
    case SAND_OPPONENT_LEADER_LOST:
    case SAND_OPPONENT_SCORED:
      quote_log (reader, event);
      break;
    default:
      break;
    }
}

static void
word_order (SandDigestRow *row, const SandGrid *grid)
{
  GString *text = g_string_new (sand_hex_label (grid, row->route.from));
  const char *target = sand_hex_label (grid, row->target);

  if (row->route.path.length > 0)
    /* Translators: a move from one hex to another, in a list such as "F4 to E5, fire at D6, 3 dice"
     */
    g_string_printf (text, _ ("%s to %s"), sand_hex_label (grid, row->route.from),
                     sand_hex_label (grid, sand_trail_get_end (&row->route)));

  if (target != NULL && text->len == 0)
    g_string_printf (text, _ ("Fire on %s"), target);
  else if (target != NULL)
    g_string_append_printf (text, row->close ? _ (", attack %s") : _ (", fire at %s"), target);

  if (row->dice > 0)
    g_string_append_printf (text, ngettext (", %d die", ", %d dice", row->dice), row->dice);

  row->order = g_string_free (text, FALSE);
}

static void
read_events (SandDigest *self, const SandBattle *battle, guint start, guint end)
{
  g_autoptr (SandState) state = sand_battle_replay (battle, start);
  Reader reader = { self, sand_opponent_state (state), .row = -1,
                    .proposal = SAND_DIGEST_NO_PROPOSAL };
  SandStrike strike;

  for (guint at = start; at < end; at++)
    {
      const SandEvent *event = sand_battle_get_event (battle, at);

      if (event->kind == SAND_OPPONENT_PROPOSED)
        {
          reader.proposal = at + 1;
          self->first_proposal = MIN (self->first_proposal, reader.proposal);
        }

      read_event (&reader, sand_opponent_event (event));
      sand_journal_add (&(SandJournal){ state }, event);
    }

  if (sand_opponent_get_wait (reader.state).phase == SAND_OPPONENT_PHASE_ROLL
      && sand_opponent_find_strike (reader.state, &strike))
    read_blow (&reader, strike.side, strike.from, strike.to, strike.blow.dice);

  for (guint i = 0, number = 0; i < self->rows->len; i++)
    if (get_row (self, i)->number > 0)
      {
        get_row (self, i)->number = (int) ++number;
        word_order (get_row (self, i), reader.state->board.grid);
      }
}

static void
clear_row (gpointer data)
{
  const SandDigestRow *row = data;

  g_free (row->order);
  g_string_free (row->outcome, TRUE);
}

static guint
find_last_bid (const SandBattle *battle, guint position)
{
  for (guint i = sand_battle_count_steps (battle); i-- > 0;)
    {
      const SandStep *step = sand_battle_get_step (battle, i);
      g_autoptr (SandState) state = NULL;

      if (step->kind != SAND_STEP_DECISION || step->first_event >= position)
        continue;

      state = sand_battle_replay (battle, step->first_event);
      if (sand_question_is_bid (sand_opponent_get_wait (sand_opponent_state (state)).phase))
        return step->first_event;
    }

  return 0;
}

static gboolean
is_own_deed (const SandEvent *event)
{
  return event->kind == SAND_OPPONENT_PLAYED || event->kind == SAND_OPPONENT_MOVE_TOLD
         || event->kind == SAND_OPPONENT_LOSS_TOLD || event->kind == SAND_OPPONENT_EXIT_TOLD;
}

/* The A.I.'s turn stays on show until the player declares an attack. */
static void
read_own_turn (SandDigest *self, const SandBattle *battle, guint start, guint position)
{
  const SandOpponentState *state = sand_opponent_state (sand_battle_get_state (battle));
  guint first = start > 0 && sand_opponent_find_lone_person (state) != SAND_SIDE_NONE
                  ? sand_recap_find_turn_start (battle, start - 1)
                  : start;
  guint end;

  for (guint at = start; at < position; at++)
    if (sand_battle_get_event (battle, at)->kind == SAND_OPPONENT_ATTACKED)
      first = at;

  for (end = MAX (first, start); end < position; end++)
    if (is_own_deed (sand_battle_get_event (battle, end)))
      break;

  self->is_past = end < position;
  read_events (self, battle, first, end);
}

SandDigest *
sand_digest_new (SandSession *session)
{
  const SandBattle *battle = sand_session_get_battle (session);
  const SandOpponentState *state = sand_opponent_state (sand_session_get_state (session));
  const guint position = sand_session_get_position (session);
  const guint start = sand_recap_find_turn_start (battle, position);
  SandDigest *self = g_new0 (SandDigest, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (SandDigestRow));
  self->shifts = g_array_new (FALSE, FALSE, sizeof (SandDigestShift));
  self->first_proposal = SAND_DIGEST_NO_PROPOSAL;
  g_array_set_clear_func (self->rows, clear_row);

  if (sand_opponent_command_of (state, state->base.active)->without_cards)
    read_events (self, battle, find_last_bid (battle, position), position);
  else if (state->seats[state->base.active] == SAND_SEAT_COMPUTER)
    read_events (self, battle, start, position);
  else
    read_own_turn (self, battle, start, position);

  return self;
}

void
sand_digest_free (SandDigest *self)
{
  g_array_unref (self->rows);
  g_array_unref (self->shifts);
  g_free (self);
}

static void
add_hex (SandHexSet *hexes, SandHex hex)
{
  if (hex != SAND_HEX_NONE)
    sand_hexes_add (hexes, hex);
}

SandHexSet
sand_digest_get_hexes (const SandDigest *self)
{
  SandHexSet hexes = { 0 };

  for (guint i = 0; i < self->rows->len; i++)
    {
      add_hex (&hexes, get_row (self, i)->route.from);
      add_hex (&hexes, sand_trail_get_end (&get_row (self, i)->route));
      add_hex (&hexes, get_row (self, i)->target);
    }

  for (guint i = 0; i < self->shifts->len; i++)
    add_hex (&hexes, g_array_index (self->shifts, SandDigestShift, i).to);

  return hexes;
}
