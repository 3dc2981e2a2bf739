/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/companion/sand-companion.h"
#include "rules/opponent/sand-opponent-private.h"

#include <glib/gi18n.h>

#include "rules/command/points/sand-bids.h"
#include "rules/games/trench/sand-trench-query.h"
#include "rules/opponent/sand-opponent-campaign.h"
#include "rules/turn/sand-turn-words.h"

/* The piles have the first streams. */
enum
{
  STREAM_BATTLE = SAND_OPPONENT_N_PILES,
  STREAM_TARGETING,
  STREAM_MOVEMENT,
  STREAM_PROCEDURE,
  STREAM_LOTS,
};

G_STATIC_ASSERT (STREAM_LOTS < SAND_N_STREAMS);

static void
clear_setup (SandSetup *base)
{
  g_clear_pointer (&((SandOpponentSetup *) base)->ruleset, sand_ruleset_unref);
}

static void
start_army (SandOpponentState *state, SandSide side)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandArmy *given = &setup->scenario.armies[side];
  SandPile *pile = &state->piles[setup->commands[side]->pile];
  SandOpponentArmy *army = &state->armies[side];

  state->seats[side] = setup->seats[side];
  state->real_command_cards[side] = setup->real_command_cards[side];
  army->command = given->command;
  army->target = given->medals;
  army->aside = SAND_OPPONENT_NO_CARD;
  army->hq = given->hq;
  army->in_force = SAND_OPPONENT_NO_CARD;

  if (sand_opponent_draws (state, side, SAND_DECK_COMMAND))
    army->owed[SAND_DECK_COMMAND] = given->command;
  if (sand_opponent_draws (state, side, SAND_DECK_COMBAT)
      && !(setup->told_turns && setup->real_command_cards[side]
           && setup->seats[side] == SAND_SEAT_PERSON))
    army->owed[SAND_DECK_COMBAT] = given->combat_cards;

  if (setup->commands[side]->start != NULL)
    setup->commands[side]->start (state, side);

  /* Sides that hold hands share one pile. */
  if (!setup->real_command_cards[side] && pile->size == 0)
    sand_deck_fill_pile (&setup->decks[SAND_DECK_COMMAND], pile);
}

static void
start (SandState *base)
{
  SandOpponentState *state = (SandOpponentState *) base;
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  memcpy (&state->board, &setup->scenario.board, sizeof state->board);
  base->active = setup->scenario.starts;
  state->real_dice = setup->real_dice;
  state->turn.stage = setup->mode->first_stage;
  state->turn.card = SAND_OPPONENT_NO_CARD;

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    start_army (state, side);
  if (setup->mode->start != NULL)
    setup->mode->start (state);
}

/* One each of the numbers below @count. */
static const SandPile *
get_lots (int count)
{
  static SandPile piles[SAND_OPPONENT_MAX_LOTS + 1];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (int size = 1; size <= SAND_OPPONENT_MAX_LOTS; size++)
        for (int lot = 0; lot < size; lot++)
          sand_pile_add (&piles[size], lot, 1);
      g_once_init_leave (&filled, TRUE);
    }

  return &piles[count];
}

static SandChance
find_chance (const SandOpponentState *state, const SandOpponentWait *wait)
{
  SandChance chance = { wait->count, &sand_d6, NULL, STREAM_PROCEDURE, SAND_OPPONENT_ROLL };

  if (wait->phase == SAND_OPPONENT_PHASE_DRAW)
    return (SandChance){ wait->count, NULL, &state->piles[wait->pile], wait->pile,
                         wait->pile == SAND_OPPONENT_PILE_COMBAT ? SAND_OPPONENT_DRAW_COMBAT
                                                                 : SAND_OPPONENT_DRAW };
  if (wait->phase == SAND_OPPONENT_PHASE_LOT)
    return (SandChance){ 1, NULL, get_lots (wait->count), STREAM_LOTS, SAND_OPPONENT_LOT };

  if (wait->phase != SAND_OPPONENT_PHASE_ROLL)
    return (SandChance){ 0 };
  if (sand_opponent_rolls_battle_dice (wait))
    return (SandChance){ wait->count, &sand_opponent_ruleset_of (state)->die, NULL,
                         wait->roll >= SAND_OPPONENT_ROLL_COMMAND ? STREAM_PROCEDURE
                                                                  : STREAM_BATTLE,
                         SAND_OPPONENT_ROLL_BATTLE };

  if (wait->roll == SAND_OPPONENT_ROLL_TARGETING)
    chance.stream = STREAM_TARGETING;
  else if (wait->roll == SAND_OPPONENT_ROLL_MOVEMENT)
    chance.stream = STREAM_MOVEMENT;

  return chance;
}

static SandPrompt
prompt (const SandState *base)
{
  const SandOpponentState *state = sand_opponent_state (base);
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  const SandChance chance = find_chance (state, &wait);

  /* A person enters whatever real thing is the computer's. */
  if (sand_opponent_asks_player (state, &wait))
    return (SandPrompt){ SAND_ACTOR_PLAYER,
                         state->seats[wait.side] == SAND_SEAT_PERSON ? wait.side
                                                                     : sand_side_other (wait.side),
                         chance };

  return (SandPrompt){ chance.count > 0 ? SAND_ACTOR_GENERATOR : SAND_ACTOR_COMPUTER, wait.side,
                       chance };
}

/* Where turns are told, the A.I.'s is shown whole, and overruled afterwards if need be. */
static gboolean
find_forced (const SandState *base, const SandEvent *last, SandAction *action)
{
  if (!sand_opponent_setup (base->setup)->told_turns)
    return sand_companion_find_forced (base, last, action);

  *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_ACCEPT);

  return sand_opponent_get_wait (sand_opponent_state (base)).proposed;
}

/* Unseen cards could be any of those in the pile, so that is where they go. */
static void
hide (SandList *hand, int *n_hidden, SandPile *pile)
{
  for (int i = 0; i < hand->length; i++)
    sand_pile_add (pile, hand->items[i], 1);

  *n_hidden += hand->length;
  *hand = (SandList){ 0 };
}

static void
observe (SandState *base, SandSide viewer)
{
  SandOpponentState *state = (SandOpponentState *) base;
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandSide side = sand_side_other (viewer);
  SandOpponentArmy *enemy = &state->armies[side];

  state->wait = sand_opponent_get_wait (state);
  state->has_wait = TRUE;
  if (setup->commands[side]->face_up)
    return;

  enemy->aside = SAND_OPPONENT_NO_CARD;

  hide (&enemy->combat, &enemy->n_hidden[SAND_DECK_COMBAT],
        &state->piles[SAND_OPPONENT_PILE_COMBAT]);
  if (sand_opponent_draws (state, side, SAND_DECK_COMMAND))
    hide (&enemy->hand, &enemy->n_hidden[SAND_DECK_COMMAND],
          &state->piles[SAND_OPPONENT_PILE_COMMAND]);
}

/* Of two people who hide their hands, the one who is asked; between questions, whose turn it is. */
static SandSide
find_viewer (const SandState *base)
{
  const SandSide person = sand_opponent_find_lone_person (sand_opponent_state (base));
  SandPrompt asked;

  if (person != SAND_SIDE_NONE)
    return person;
  if (!sand_opponent_setup (base->setup)->hides_hands)
    return SAND_SIDE_NONE;

  asked = prompt (base);

  return asked.actor == SAND_ACTOR_PLAYER ? asked.side : base->active;
}

static void
show (const SandState *base, GString *lines)
{
  const SandOpponentState *state = sand_opponent_state (base);
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  sand_show (lines, "turn", "%d", base->turn);
  sand_show (lines, "active", "%s", sand_opponent_seat_words[sand_bids_get_turn_side (state)]);
  sand_show (lines, "phase", "%s", sand_opponent_phase_words[sand_opponent_get_wait (state).phase]);
  sand_show (lines, "medals", "%d,%d", base->score[0], base->score[1]);
  sand_show (lines, "medals-needed", "%d,%d", state->armies[0].target, state->armies[1].target);
  sand_show (lines, "hq", "%d,%d", state->armies[0].hq, state->armies[1].hq);
  sand_show (lines, "pool", "%d",
             setup->game->has_headquarters ? sand_opponent_get_pool (state) : 0);
  sand_turn_show_cards (state, "ai-cards", SAND_OPPONENT_AI, SAND_DECK_COMMAND, lines);
  sand_show (lines, "ai-combat-cards", "%d",
             sand_opponent_count_cards (state, SAND_OPPONENT_AI, SAND_DECK_COMBAT));
  sand_show (lines, "ai-discards", "%d", state->n_discards);
  setup->mode->show (state, lines);
  if (setup->commands[base->active]->show != NULL)
    setup->commands[base->active]->show (state, lines);
  sand_show (lines, "result", "%s", sand_outcome_words[base->outcome]);
}

static SandSide
get_turn_side (const SandState *state)
{
  return sand_bids_get_turn_side (sand_opponent_state (state));
}

const SandSystem sand_opponent_system = {
  .id = "opponent",
  .title = N_ ("The A.I. Opponent"),
  .score_name = N_ ("Medals"),
  .settings = sand_opponent_settings,
  .actions = sand_opponent_actions,
  .events = sand_opponent_events,
  .setup_size = sizeof (SandOpponentSetup),
  .state_size = sizeof (SandOpponentState),
  .gather = sand_opponent_gather,
  .read_setup = sand_opponent_read_setup,
  .clear_setup = clear_setup,
  .check_document = sand_opponent_check_document,
  .start = start,
  .prompt = prompt,
  .list_actions = sand_opponent_list_actions,
  .get_turn_side = get_turn_side,
  .find_forced = find_forced,
  .check = sand_opponent_check,
  .decide = sand_opponent_decide,
  .apply = sand_opponent_apply,
  .observe = observe,
  .find_viewer = find_viewer,
  .describe = sand_opponent_describe,
  .describe_prompt = sand_opponent_describe_prompt,
  .show = show,
  .carry_rules = &sand_opponent_carry_rules,
  .swap_armies = sand_opponent_swap_armies,
};
