/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/command/draw/sand-board-draw.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "rules/command/hands/sand-hands.h"
#include "rules/methods/sand-draw.h"
#include "rules/turn/sand-turn-apply.h"
#include "rules/turn/sand-turn-words.h"

/* The hand in the state holds the reaction cards that a side keeps, and in its own turn those that
 * it has just drawn. */

static int
get_symbol (const SandOpponentState *state)
{
  return sand_opponent_setup_of (state)->game->draw_symbol;
}

static int
count_try_dice (const SandOpponentState *state)
{
  return sand_draw_count_try_dice (state->armies[state->base.active].command, state->turn.drawn);
}

double
sand_opponent_chance_to_play (const SandOpponentState *state)
{
  if (sand_opponent_command_of (state, state->base.active) != &sand_command_draw)
    return 1;

  return sand_draw_get_odds (&sand_opponent_ruleset_of (state)->die, get_symbol (state),
                             count_try_dice (state));
}

static gboolean
is_reaction (const SandOpponentState *state, int card)
{
  return sand_opponent_get_command_card (state, card).reaction;
}

static int
find_playable (const SandOpponentState *state)
{
  const SandList *hand = &state->armies[state->base.active].hand;

  for (int i = 0; i < hand->length; i++)
    if (!is_reaction (state, hand->items[i]))
      return hand->items[i];

  return SAND_OPPONENT_NO_CARD;
}

static void
reshuffle (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_RESHUFFLED, journal->state->active,
                      .reshuffled = { SAND_OPPONENT_PILE_COMMAND });
}

/* A side that has drawn only reaction cards draws on, one at a time. With none left it passes. */
static SandNext
next_for_card (const SandOpponentState *state)
{
  const SandSide side = state->base.active;
  const gboolean can_play =
    state->real_command_cards[side] || find_playable (state) != SAND_OPPONENT_NO_CARD;
  const int due = MIN (MAX (state->turn.cards_due, !can_play),
                       SAND_OPPONENT_MAX_HELD - state->armies[side].hand.length);

  if (state->turn.n_played > 0)
    return sand_turn_next_after_cards (state);

  if (state->turn.drawn == 0)
    return sand_next_roll (SAND_OPPONENT_ROLL_COMMAND, side,
                           sand_draw_count_dice (state->armies[side].command), SAND_HEX_NONE);

  if (due > 0 && state->piles[SAND_OPPONENT_PILE_COMMAND].size > 0)
    return sand_turn_wait_for_draw (state, side, SAND_OPPONENT_PILE_COMMAND, due);
  if (due > 0 && state->discards[SAND_OPPONENT_PILE_COMMAND].size > 0)
    return sand_next_automatic (reshuffle);

  return can_play ? sand_next_wait (SAND_OPPONENT_PHASE_PLAY, side, SAND_HEX_NONE)
                  : sand_turn_next_after_cards (state);
}

static SandNext
find_next (const SandOpponentState *state)
{
  if (!state->has_attempt)
    return sand_opponent_mode_of (state)->next (state);

  return sand_next_roll (SAND_OPPONENT_ROLL_TRY, state->attempt_side, count_try_dice (state),
                         SAND_HEX_NONE);
}

static gboolean
check (const SandOpponentState *state,
       const SandOpponentWait *wait,
       const SandOpponentAction *action,
       GError **error)
{
  if (action->kind == SAND_OPPONENT_PLAY && is_reaction (state, action->play.card))
    return sand_refuse (error, _ ("A reaction card is held for the enemy’s turn"));

  if (action->kind == SAND_OPPONENT_OUTCOME && wait->roll >= SAND_OPPONENT_ROLL_COMMAND)
    return sand_turn_refuse_now (state, error);

  return sand_hands_check (state, wait, action, error);
}

typedef struct
{
  SandDeckKind deck;
  int card; /* or SAND_OPPONENT_NO_CARD */
} FaceUpCard;

/* The card that @action would play, if it is one that has to be rolled for. */
static FaceUpCard
find_tried_card (const SandOpponentAction *action)
{
  if (action->kind == SAND_OPPONENT_REACT)
    return (FaceUpCard){ SAND_DECK_COMMAND, action->react.card };

  if (action->kind == SAND_OPPONENT_TRADE || action->kind == SAND_OPPONENT_DISCARD)
    return (FaceUpCard){ .card = SAND_OPPONENT_NO_CARD };

  return (FaceUpCard){ SAND_DECK_COMBAT, sand_opponent_action_get_combat_card (action) };
}

/* An attack or a bombardment has been declared, and goes ahead without its card. */
static void
settle_try (const SandDecision *decision, const SandList *faces)
{
  SandOpponentAction action = sand_turn_get_attempt (decision->state);
  const FaceUpCard tried = find_tried_card (&action);
  const gboolean passed = sand_list_count (faces, get_symbol (decision->state)) > 0;

  sand_opponent_emit (
    decision->journal, SAND_OPPONENT_TRY_ROLLED, decision->wait.side,
    .try_rolled = { *faces, passed, tried.deck, CLAMP (tried.card, 0, SAND_DECK_MAX_CARDS - 1) });
  sand_turn_end_attempt (decision->journal);

  if (!passed && action.kind == SAND_OPPONENT_ATTACK)
    action.attack.card = SAND_OPPONENT_NO_CARD;
  else if (!passed && action.kind == SAND_OPPONENT_BOMBARD)
    action.bombard.card = SAND_OPPONENT_NO_CARD;
  else if (!passed)
    return;

  sand_turn_carry_out (decision->journal, &action);
}

static void
discard_the_rest (SandJournal *journal)
{
  int card;

  while ((card = find_playable (sand_opponent_journal_state (journal))) != SAND_OPPONENT_NO_CARD
         && !sand_opponent_journal_state (journal)->real_command_cards[journal->state->active])
    sand_opponent_emit (journal, SAND_OPPONENT_CARD_DROPPED, journal->state->active,
                        .card_dropped = { card });
}

static gboolean
any_failed (const SandOpponentState *state)
{
  static const guint64 none[SAND_N_SIDES][SAND_N_DECKS];

  return memcmp (state->turn.failed, none, sizeof none) != 0;
}

static void
decide (const SandDecision *decision, const SandOpponentAction *action)
{
  const SandOpponentState *state = decision->state;
  const SandSide side = decision->wait.side;
  const gboolean rolled = action->kind == SAND_OPPONENT_ROLL_BATTLE;

  /* Each combat is a new occasion. */
  if ((action->kind == SAND_OPPONENT_ATTACK || action->kind == SAND_OPPONENT_BOMBARD)
      && any_failed (state))
    sand_opponent_emit (decision->journal, SAND_OPPONENT_TRIES_RENEWED, side);

  if (rolled && decision->wait.roll == SAND_OPPONENT_ROLL_COMMAND)
    sand_opponent_emit (
      decision->journal, SAND_OPPONENT_COMMAND_ROLLED, side,
      .command_rolled = {
        action->roll.faces,
        sand_draw_count_earned (state->armies[side].command,
                                sand_list_count (&action->roll.faces, get_symbol (state))) });
  else if (rolled && decision->wait.roll == SAND_OPPONENT_ROLL_TRY)
    settle_try (decision, &action->roll.faces);
  else if (find_tried_card (action).card != SAND_OPPONENT_NO_CARD)
    sand_turn_begin_attempt (decision->journal, side, action);
  else
    sand_opponent_mode_of (state)->decide (decision, action);

  if (action->kind == SAND_OPPONENT_PLAY)
    discard_the_rest (decision->journal);
}

/* Events */

static gboolean
roll_command (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.drawn = event->command_rolled.n_cards;
  if (!state->real_command_cards[event->side])
    state->turn.cards_due = event->command_rolled.n_cards;

  return TRUE;
}

static gboolean
draw_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandList *cards = &event->drawn.cards;

  state->turn.cards_due = MAX (0, state->turn.cards_due - cards->length);

  return sand_turn_has_room (state, event->side, SAND_DECK_COMMAND, cards->length)
         && sand_turn_deal (&state->piles[SAND_OPPONENT_PILE_COMMAND], cards,
                            &state->armies[event->side].hand);
}

static gboolean
roll_try (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandTryDetails *tried = &event->try_rolled;

  if (!tried->passed)
    state->turn.failed[event->side][tried->deck] |= G_GUINT64_CONSTANT (1) << tried->card;

  return state->has_attempt;
}

static gboolean
renew_tries (SandOpponentState *state, const SandOpponentEvent *event)
{
  SAND_CLEAR (state->turn.failed);

  return TRUE;
}

/* Words */

static const char *
name_symbol (const SandOpponentState *state)
{
  return sand_text_translate (sand_opponent_ruleset_of (state)->die.faces[get_symbol (state)].name);
}

static const char *
name_card (const SandOpponentState *state, SandDeckKind deck, int card)
{
  return card >= 0 && card < sand_opponent_setup_of (state)->decks[deck].n_cards
           ? sand_opponent_card_name (state, deck, card)
           : "";
}

static void
say_command_roll (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const int cards = event->command_rolled.n_cards;
  g_autofree char *faces =
    sand_opponent_list_faces (&sand_opponent_ruleset_of (state)->die, &event->command_rolled.faces);

  sand_say (text,
            ngettext ("%s, with command %d, rolled %s: %d card.",
                      "%s, with command %d, rolled %s: %d cards.", cards),
            sand_opponent_side_name (state, event->side), state->armies[event->side].command, faces,
            cards);
}

/* That the cards not played are discarded goes without saying. */
static void
say_drop (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  if (is_reaction (state, event->card_dropped.card))
    sand_say (text, _ ("%s discarded %s."), sand_opponent_side_name (state, event->side),
              name_card (state, SAND_DECK_COMMAND, event->card_dropped.card));
}

static void
say_try (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandTryDetails *tried = &event->try_rolled;
  g_autofree char *faces =
    sand_opponent_list_faces (&sand_opponent_ruleset_of (state)->die, &tried->faces);

  /* Translators: a side, a card, and the faces rolled */
  sand_say (text, _ ("%s tried %s and rolled %s."), sand_opponent_side_name (state, event->side),
            name_card (state, tried->deck, tried->card), faces);
  if (!tried->passed)
    sand_say (text, _ ("It failed, and the card was kept."));
}

static gboolean
say_prompt (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  const SandOpponentAction attempt = sand_turn_get_attempt (state);
  const FaceUpCard tried = find_tried_card (&attempt);

  if (wait->phase != SAND_OPPONENT_PHASE_ROLL || wait->roll < SAND_OPPONENT_ROLL_COMMAND)
    return FALSE;

  if (wait->roll == SAND_OPPONENT_ROLL_COMMAND)
    /* Translators: the last is a face of the die, such as Grenade */
    sand_say (text,
              ngettext ("Roll %d battle die for command. %s earns an extra card.",
                        "Roll %d battle dice for command. %s earns an extra card.", wait->count),
              wait->count, name_symbol (state));
  else
    /* Translators: a number, a card, and a face of the die */
    sand_say (text,
              ngettext ("Roll %d battle die for %s. %s lets it be played.",
                        "Roll %d battle dice for %s. %s lets it be played.", wait->count),
              wait->count, name_card (state, tried.deck, tried.card), name_symbol (state));

  return TRUE;
}

static void
show (const SandOpponentState *state, GString *lines)
{
  sand_show (lines, "cards-drawn", "%d", state->turn.drawn);
}

/* clang-format off */
static const SandFold folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_COMMAND_ROLLED] = { roll_command, TRUE },
  [SAND_OPPONENT_CARDS_DRAWN]    = { draw_cards, TRUE },
  [SAND_OPPONENT_TRY_ROLLED]     = { roll_try },
  [SAND_OPPONENT_TRIES_RENEWED]  = { renew_tries },
};

static const SandLogWriter writers[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_COMMAND_ROLLED] = say_command_roll,
  [SAND_OPPONENT_CARD_DROPPED]   = say_drop,
  [SAND_OPPONENT_TRY_ROLLED]     = say_try,
  [SAND_OPPONENT_INCOME_TAKEN]   = sand_hands_say_income,
};
/* clang-format on */

const SandCommandSystem sand_command_draw = {
  .pile = SAND_OPPONENT_PILE_COMMAND,
  .face_up = TRUE,
  .next = find_next,
  .next_for_card = next_for_card,
  .find_preliminary = sand_hands_find_preliminary,
  .has_other_order = sand_hands_has_other_order,
  .next_for_income = sand_hands_next_for_income,
  .check = check,
  .decide = decide,
  .say_prompt = say_prompt,
  .show = show,
  .events = { folds, writers },
};
