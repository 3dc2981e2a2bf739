/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-mode.h"

#include "rules/board/sand-board-private.h"
#include "rules/turn/sand-turn-words.h"

static void
start (SandOpponentState *state)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  sand_trench_deck_fill_pile (&setup->decks[SAND_TRENCH_DECK_COMBAT],
                              &state->piles[SAND_OPPONENT_PILE_COMBAT]);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    state->base.score[side] = state->armies[side].objective_medals =
      sand_opponent_count_objective_medals (state, side);
}

static void
show_hexes (const char *key, SandHexSet hexes, GString *lines)
{
  g_autofree char *labels = sand_hexes_format (hexes, ",");

  sand_show (lines, key, "%s", labels);
}

static void
show (const SandOpponentState *state, GString *lines)
{
  const SandThreats threats = sand_opponent_get_threats (state);
  g_autofree char *map = sand_trench_board_print (&state->board);
  g_auto (GStrv) rows = g_strsplit (g_strchomp (map), "\n", -1);

  sand_show (lines, "turn-limit", "%d", sand_opponent_setup_of (state)->scenario.turns);
  sand_show (lines, "side", "%s", sand_trench_edge_words[state->board.top == SAND_OPPONENT_PLAYER]);
  sand_turn_show_cards (state, "hand", SAND_OPPONENT_PLAYER, SAND_TRENCH_DECK_COMMAND, lines);
  sand_turn_show_cards (state, "combat-hand", SAND_OPPONENT_PLAYER, SAND_TRENCH_DECK_COMBAT, lines);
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

const SandMode sand_board_mode = {
  .first_stage = SAND_OPPONENT_STAGE_CARD,
  .start = start,
  .next = sand_board_mode_next,
  .find_playable = sand_board_mode_find_playable,
  .list_actions = sand_board_mode_list_actions,
  .check = sand_board_mode_check,
  .decide = sand_board_mode_decide,
  .folds = sand_board_mode_folds,
  .writers = sand_board_mode_writers,
  .say_prompt = sand_board_mode_say_prompt,
  .show = show,
};
