/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

/* The piles have the first streams. */
enum
{
  STREAM_BATTLE = SAND_OPPONENT_N_PILES,
  STREAM_TARGETING,
  STREAM_MOVEMENT,
  STREAM_PROCEDURE,
};

static void
fill_pile (SandPile *pile, const SandTrenchDeck *deck)
{
  for (int card = 0; card < deck->n_cards; card++)
    sand_pile_add (pile, card, deck->cards[card].count);
}

static void
start_army (SandOpponentState *state, SandSide side)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandTrenchArmy *given = &setup->scenario.armies[side];
  const SandTrenchDeck *command = &setup->decks[SAND_TRENCH_DECK_COMMAND];
  SandOpponentArmy *army = &state->armies[side];

  army->hq = given->hq;
  army->in_force = SAND_OPPONENT_NO_CARD;
  army->objective_medals = sand_opponent_count_objective_medals (state, side);
  state->base.score[side] = army->objective_medals;

  if (setup->on_board || side == SAND_OPPONENT_AI)
    army->owed[SAND_TRENCH_DECK_COMBAT] = given->combat_cards;

  if (sand_opponent_has_real_cards (setup, side))
    return;

  if (sand_opponent_is_automaton (setup, side))
    {
      fill_pile (&state->piles[SAND_OPPONENT_PILE_AUTOMATON], command);
      return;
    }

  army->owed[SAND_TRENCH_DECK_COMMAND] = given->command;
  if (state->piles[SAND_OPPONENT_PILE_COMMAND].size == 0)
    fill_pile (&state->piles[SAND_OPPONENT_PILE_COMMAND], command);
}

static void
start (SandState *base)
{
  SandOpponentState *state = (SandOpponentState *) base;
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  memcpy (&state->board, &setup->scenario.board, sizeof state->board);
  base->active = setup->scenario.starts;
  state->turn.card = SAND_OPPONENT_NO_CARD;

  if (setup->on_board)
    {
      state->turn.stage = SAND_OPPONENT_STAGE_CARD;
      fill_pile (&state->piles[SAND_OPPONENT_PILE_COMBAT], &setup->decks[SAND_TRENCH_DECK_COMBAT]);
    }

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    start_army (state, side);
}

static SandChance
find_chance (const SandOpponentState *state, const SandOpponentWait *wait)
{
  SandChance chance = { wait->count, &sand_d6, NULL, STREAM_PROCEDURE, SAND_OPPONENT_ROLL };

  if (wait->phase == SAND_OPPONENT_PHASE_DRAW)
    return (SandChance){ wait->count, NULL, &state->piles[wait->pile], wait->pile,
                         wait->pile == SAND_OPPONENT_PILE_COMBAT ? SAND_OPPONENT_DRAW_COMBAT
                                                                 : SAND_OPPONENT_DRAW };
  if (wait->phase != SAND_OPPONENT_PHASE_ROLL)
    return (SandChance){ 0 };
  if (sand_opponent_rolls_battle_dice (wait))
    return (SandChance){ wait->count, &sand_opponent_setup_of (state)->rules.die, NULL,
                         STREAM_BATTLE, SAND_OPPONENT_ROLL_BATTLE };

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

  if (sand_opponent_asks_player (sand_opponent_setup_of (state), &wait))
    return (SandPrompt){ SAND_ACTOR_PLAYER, SAND_OPPONENT_PLAYER, chance };

  return (SandPrompt){ chance.count > 0 ? SAND_ACTOR_GENERATOR : SAND_ACTOR_COMPUTER, wait.side,
                       chance };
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

  hide (&enemy->combat, &enemy->n_hidden[SAND_TRENCH_DECK_COMBAT],
        &state->piles[SAND_OPPONENT_PILE_COMBAT]);
  if (!sand_opponent_is_automaton (setup, side) && !sand_opponent_has_real_cards (setup, side))
    hide (&enemy->hand, &enemy->n_hidden[SAND_TRENCH_DECK_COMMAND],
          &state->piles[SAND_OPPONENT_PILE_COMMAND]);
}

static void
show_cards (const SandOpponentState *state,
            const char *key,
            SandSide side,
            SandTrenchDeckKind deck,
            GString *lines)
{
  const SandOpponentArmy *army = &state->armies[side];
  const SandList *cards = deck == SAND_TRENCH_DECK_COMMAND ? &army->hand : &army->combat;
  g_autoptr (GString) ids = g_string_new (NULL);

  for (int i = 0; i < cards->length; i++)
    sand_text_append (ids, ",",
                      deck == SAND_TRENCH_DECK_COMMAND
                        ? sand_opponent_get_command_card (state, cards->items[i]).id
                        : sand_opponent_combat_card (state, cards->items[i])->id);

  sand_show (lines, key, "%s", ids->str);
}

static void
show_hexes (const char *key, SandHexSet hexes, GString *lines)
{
  g_autofree char *labels = sand_hexes_format (hexes, ",");

  sand_show (lines, key, "%s", labels);
}

static void
show_board (const SandOpponentState *state, GString *lines)
{
  const SandThreats threats = sand_opponent_get_threats (state);
  g_autofree char *map = sand_trench_board_print (&state->board);
  g_auto (GStrv) rows = g_strsplit (g_strchomp (map), "\n", -1);

  sand_show (lines, "turn-limit", "%d", sand_opponent_setup_of (state)->scenario.turns);
  sand_show (lines, "side", "%s", sand_trench_edge_words[state->board.top == SAND_OPPONENT_PLAYER]);
  show_cards (state, "hand", SAND_OPPONENT_PLAYER, SAND_TRENCH_DECK_COMMAND, lines);
  show_cards (state, "combat-hand", SAND_OPPONENT_PLAYER, SAND_TRENCH_DECK_COMBAT, lines);
  show_hexes ("units", state->board.occupied[SAND_OPPONENT_PLAYER], lines);
  show_hexes ("ai-units", state->board.occupied[SAND_OPPONENT_AI], lines);
  show_hexes ("ordered",
              sand_trench_board_find (&state->board, state->base.active, SAND_UNIT_ORDERED, 0),
              lines);
  show_hexes ("first-priority", threats.first, lines);
  show_hexes ("second-priority", threats.second, lines);

  for (char **row = rows; *row != NULL; row++)
    sand_show (lines, "board", "%s", *row);
}

static void
show_table (const SandOpponentState *state, GString *lines)
{
  const SandOpponentReport *reports = state->table.reports;
  g_autoptr (GString) costs = g_string_new (NULL);

  for (int i = 0; i < state->table.costs.length; i++)
    g_string_append_printf (costs, "%s%d", i > 0 ? "," : "", state->table.costs.items[i]);

  sand_show (lines, "ai-costs", "%s", costs->str);
  sand_show (lines, "ai-hq-threshold", "%d", sand_opponent_get_hq_threshold (state));
  sand_show (lines, "first-priority", "%d,%d,%d", reports[0].first, reports[1].first,
             reports[2].first);
  sand_show (lines, "second-priority", "%d,%d,%d", reports[0].second, reports[1].second,
             reports[2].second);
}

static void
show (const SandState *base, GString *lines)
{
  const SandOpponentState *state = sand_opponent_state (base);
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandTrenchArmy *armies = setup->scenario.armies;

  sand_show (lines, "turn", "%d", base->turn);
  sand_show (lines, "active", "%s", sand_opponent_seat_words[base->active]);
  sand_show (lines, "phase", "%s", sand_opponent_phase_words[sand_opponent_get_wait (state).phase]);
  sand_show (lines, "medals", "%d,%d", base->score[0], base->score[1]);
  sand_show (lines, "medals-needed", "%d,%d", armies[0].medals, armies[1].medals);
  sand_show (lines, "hq", "%d,%d", state->armies[0].hq, state->armies[1].hq);
  sand_show (lines, "pool", "%d", sand_opponent_get_pool (state));
  show_cards (state, "ai-cards", SAND_OPPONENT_AI, SAND_TRENCH_DECK_COMMAND, lines);
  sand_show (lines, "ai-combat-cards", "%d",
             sand_opponent_count_cards (state, SAND_OPPONENT_AI, SAND_TRENCH_DECK_COMBAT));
  sand_show (lines, "ai-discards", "%d", state->n_discards);

  if (setup->on_board)
    show_board (state, lines);
  else
    show_table (state, lines);

  sand_show (lines, "result", "%s", sand_outcome_words[base->outcome]);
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
  .check_document = sand_opponent_check_document,
  .start = start,
  .prompt = prompt,
  .list_actions = sand_opponent_list_actions,
  .check = sand_opponent_check,
  .decide = sand_opponent_decide,
  .apply = sand_opponent_apply,
  .observe = observe,
  .describe = sand_opponent_describe,
  .describe_prompt = sand_opponent_describe_prompt,
  .show = show,
};
