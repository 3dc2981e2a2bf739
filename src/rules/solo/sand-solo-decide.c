/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/solo/sand-solo-private.h"

static const SandSoloState *
state_of (const SandJournal *journal)
{
  return sand_solo_state (journal->state);
}

static const SandSoloSetup *
setup_of (const SandJournal *journal)
{
  return sand_solo_setup (journal->state->setup);
}

static void
end_turn (SandJournal *journal)
{
  sand_emit (journal, SAND_SOLO_TURN_BEGUN, sand_side_other (journal->state->active));
}

static void
begin_draw (SandJournal *journal)
{
  const SandSoloState *state = state_of (journal);

  if (state->stage == SAND_SOLO_STAGE_ORDERS)
    end_turn (journal);

  sand_emit (journal, SAND_SOLO_DRAW_BEGUN, state->base.active,
             { .amount = sand_solo_dice_for (state->armies[state->base.active].command) });
}

static void
remake_if_empty (SandJournal *journal, SandSoloDeckKind deck)
{
  const SandSoloState *state = state_of (journal);

  if (state->decks[deck].size == 0 && state->discards[deck].size > 0)
    sand_emit (journal, SAND_SOLO_DECK_REMADE, SAND_SIDE_NONE,
               { .choice = (int) deck, .reason = SAND_SOLO_REMADE_WHEN_EMPTY });
}

/* Sees to it that the side gets the cards that it is due, and then has one to play, or passes. */
static void
continue_draw (SandJournal *journal)
{
  const SandSoloState *state = state_of (journal);
  const SandSoloDeckKind deck = SAND_SOLO_DECK_COMMAND;
  const SandSide side = state->base.active;

  if (state->decks[deck].size + state->discards[deck].size == 0)
    {
      if (state->draw_due > 0)
        sand_emit (journal, SAND_SOLO_DECK_SPENT, side,
                   { .amount = state->drawn - state->draw_due });
      if (state->hand.length == 0)
        sand_emit (journal, SAND_SOLO_PASSED, side);
      return;
    }

  if (state->draw_due > 0 || state->hand.length == 0)
    remake_if_empty (journal, deck);

  if (state->draw_due == 0 && state->hand.length == 0)
    sand_emit (journal, SAND_SOLO_REPLACEMENT_DUE, side);
}

/* One symbol or more earns exactly one extra card. */
static void
settle_command_roll (SandJournal *journal, SandArgs roll)
{
  const SandSide side = journal->state->active;
  const SandSoloArmy *army = &state_of (journal)->armies[side];

  roll.extra = army->scouted;
  roll.amount = sand_solo_cards_for (army->command) + (roll.choice > 0) + army->scouted;
  sand_emit (journal, SAND_SOLO_COMMAND_ROLLED, side, roll);

  if (sand_solo_deals (setup_of (journal), SAND_SOLO_DECK_COMMAND))
    continue_draw (journal);
}

static void
reshuffle_for (SandJournal *journal, const SandSoloCard *card, SandSoloDeckKind deck)
{
  if (card != NULL && card->reshuffles)
    sand_emit (journal, SAND_SOLO_DECK_REMADE, SAND_SIDE_NONE,
               { .choice = (int) deck, .reason = SAND_SOLO_REMADE_BY_CARD });
}

static void
settle_try (SandJournal *journal, SandArgs roll)
{
  const SandSoloState *state = state_of (journal);
  const SandSoloKept kept = state->armies[state->roller].kept[state->tried];

  if (roll.choice == 0)
    {
      sand_emit (journal, SAND_SOLO_TRY_FAILED, state->roller, roll);
      return;
    }

  sand_emit (journal, SAND_SOLO_TRY_SUCCEEDED, state->roller, roll);
  reshuffle_for (journal, sand_solo_kept_card (setup_of (journal), &kept), kept.row);
}

static void
settle_roll (SandJournal *journal, const SandList *faces, int symbols)
{
  const SandSoloState *state = state_of (journal);

  if (state->roll_due == SAND_SOLO_ROLL_BATTLE)
    sand_emit (journal, SAND_SOLO_BATTLE_DICE_ROLLED, state->roller, { .list = *faces });
  else if (state->roll_due == SAND_SOLO_ROLL_TRY)
    settle_try (journal, (SandArgs){ .list = *faces, .choice = symbols });
  else
    settle_command_roll (journal, (SandArgs){ .list = *faces, .choice = symbols });
}

static void
take_drawn_cards (SandJournal *journal, const SandList *cards)
{
  const SandSoloDeck *deck = &setup_of (journal)->decks[SAND_SOLO_DECK_COMMAND];
  const SandSide side = journal->state->active;

  sand_emit (journal, SAND_SOLO_CARDS_DRAWN, side, { .list = *cards });

  for (int i = 0; i < cards->length; i++)
    if (deck->cards[cards->items[i]].reaction)
      sand_emit (journal, SAND_SOLO_CARD_HELD, side, { .card = cards->items[i] });

  continue_draw (journal);
}

static void
play_card (SandJournal *journal, int index)
{
  const SandSoloSetup *setup = setup_of (journal);
  const SandSoloState *state = state_of (journal);
  const SandSoloCard *card = &setup->decks[SAND_SOLO_DECK_COMMAND].cards[index];
  const SandSide side = state->base.active;

  sand_emit (journal, SAND_SOLO_CARD_PLAYED, side, { .card = index });

  if (state->hand.length > 0)
    sand_emit (journal, SAND_SOLO_CARDS_DISCARDED, side, { .list = state->hand });

  if (card->scouts && setup->scouts_give_card)
    sand_emit (journal, SAND_SOLO_SCOUTED, side);

  reshuffle_for (journal, card, SAND_SOLO_DECK_COMMAND);
}

static void
gain_card (SandJournal *journal, SandSide side, const char *name)
{
  if (!sand_solo_deals (setup_of (journal), SAND_SOLO_DECK_COMBAT))
    {
      sand_emit (journal, SAND_SOLO_REAL_CARD_GAINED, side, { .text = name });
      return;
    }

  remake_if_empty (journal, SAND_SOLO_DECK_COMBAT);
  sand_emit (journal, SAND_SOLO_COMBAT_CARD_DUE, side);
}

static void
end_if_won (SandJournal *journal, SandSide side)
{
  if (journal->state->score[side] >= setup_of (journal)->banners[side])
    sand_emit (journal, SAND_SOLO_ENDED, SAND_SIDE_NONE,
               { .choice = (int) sand_outcome_won_by (side) });
}

static void
correct_held (SandJournal *journal, SandSide side, const char *word)
{
  const int card = sand_solo_find_command_card (setup_of (journal), word);

  sand_emit (journal, SAND_SOLO_HELD_CORRECTED, side,
             { .card = card, .text = card == SAND_SOLO_REAL_CARD ? word : NULL });
}

void
sand_solo_decide (SandJournal *journal, const SandAction *action)
{
  const SandSoloState *state = state_of (journal);
  const SandArgs *args = &action->args;
  const SandSide active = state->base.active;
  const SandSide side = args->owner;

  switch ((SandSoloActionKind) action->kind)
    {
    case SAND_SOLO_DRAW:
      begin_draw (journal);
      break;
    case SAND_SOLO_SYMBOLS:
      settle_roll (journal, &args->list, args->choice);
      break;
    case SAND_SOLO_ROLL:
      settle_roll (journal, &args->list,
                   sand_list_count (&args->list, setup_of (journal)->game.symbol));
      break;
    case SAND_SOLO_DEAL_COMMAND:
      take_drawn_cards (journal, &args->list);
      break;
    case SAND_SOLO_DEAL_COMBAT:
      sand_emit (journal, SAND_SOLO_COMBAT_CARDS_DEALT, sand_solo_prompt (&state->base).side,
                 { .list = args->list });
      break;
    case SAND_SOLO_PLAY:
      play_card (journal, args->card);
      break;
    case SAND_SOLO_HOLD:
      sand_emit (journal, SAND_SOLO_REAL_CARD_HELD, active, { .text = args->text });
      break;
    case SAND_SOLO_SCOUT:
      sand_emit (journal, SAND_SOLO_SCOUTED, active);
      break;
    case SAND_SOLO_TRY:
      sand_emit (journal, SAND_SOLO_TRY_BEGUN, side,
                 { .unit = sand_solo_find_kept (state, side, args->text),
                   .amount = sand_solo_try_dice (state, side) });
      break;
    case SAND_SOLO_NEXT_PHASE:
      sand_emit (journal, SAND_SOLO_PHASE_BEGUN, active);
      break;
    case SAND_SOLO_NEXT_COMBAT:
      sand_emit (journal, SAND_SOLO_COMBAT_BEGUN, active);
      break;
    case SAND_SOLO_END_TURN:
      end_turn (journal);
      break;
    case SAND_SOLO_BATTLE:
      sand_emit (journal, SAND_SOLO_BATTLE_DICE_TAKEN, side, { .amount = args->amount });
      break;
    case SAND_SOLO_BANNER:
      sand_emit (journal, SAND_SOLO_BANNER_WON, side);
      end_if_won (journal, side);
      break;
    case SAND_SOLO_GAIN:
      gain_card (journal, side, args->text);
      break;
    case SAND_SOLO_DISCARD:
      sand_emit (journal, SAND_SOLO_KEPT_DISCARDED, side,
                 { .unit = sand_solo_find_kept (state, side, args->text) });
      break;
    case SAND_SOLO_NAME:
      sand_emit (journal, SAND_SOLO_KEPT_NAMED, side,
                 { .unit = sand_solo_find_kept (state, side, args->text), .text = args->note });
      break;
    case SAND_SOLO_TOKENS:
      sand_emit (journal, SAND_SOLO_TOKENS_CHANGED, side, { .amount = args->amount });
      break;
    case SAND_SOLO_COMMAND:
      sand_emit (journal, SAND_SOLO_COMMAND_CHANGED, side, { .amount = args->amount });
      break;
    case SAND_SOLO_FINISH:
      sand_emit (journal, SAND_SOLO_ENDED, SAND_SIDE_NONE, { .choice = args->choice });
      break;
    case SAND_SOLO_SET_BANNERS:
      sand_emit (journal, SAND_SOLO_BANNERS_CORRECTED, side, { .amount = args->amount });
      end_if_won (journal, side);
      break;
    case SAND_SOLO_SET_DRAWN:
      sand_emit (journal, SAND_SOLO_DRAWN_CORRECTED, active, { .amount = args->amount });
      break;
    case SAND_SOLO_SET_ACTIVE:
      sand_emit (journal, SAND_SOLO_ACTIVE_CORRECTED, side);
      break;
    case SAND_SOLO_SET_HELD:
      correct_held (journal, side, args->text);
      break;
    default:
      g_assert_not_reached ();
    }
}
