/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-rules.h"
#include "rules/turn/sand-turn-words.h"

/* The board's lines of `show`. */

void
sand_board_show_hexes (const SandOpponentState *state,
                       const char *key,
                       SandHexSet hexes,
                       GString *lines)
{
  g_autofree char *labels = sand_hexes_format (state->board.grid, hexes, ",");

  sand_show (lines, key, "%s", labels);
}

static const char *
edge_word (const SandOpponentState *state, SandSide side)
{
  return sand_edge_words[state->board.top == side];
}

void
sand_board_show_armies (const SandOpponentState *state, GString *lines)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandSide asked = sand_opponent_get_wait (state).side;
  const SandSide person = sand_opponent_find_lone_person (state);
  const SandSide holder = person != SAND_SIDE_NONE  ? person
                          : asked != SAND_SIDE_NONE ? asked
                                                    : SAND_OPPONENT_PLAYER;

  sand_show (lines, "turn-limit", "%d", setup->scenario.turns);
  sand_show (lines, "side", "%s", edge_word (state, SAND_OPPONENT_PLAYER));
  sand_turn_show_cards (state, "hand", holder, SAND_DECK_COMMAND, lines);
  sand_turn_show_cards (state, "combat-hand", holder, SAND_DECK_COMBAT, lines);
  sand_board_show_hexes (state, "units", state->board.occupied[SAND_OPPONENT_PLAYER], lines);
  sand_board_show_hexes (state, "ai-units", state->board.occupied[SAND_OPPONENT_AI], lines);
  sand_board_show_hexes (
    state, "ordered",
    sand_hexes_or (state->turn.leaders_ordered,
                   sand_position_find (&state->board, state->base.active, SAND_UNIT_ORDERED, 0)),
    lines);
}

static void
show_pieces (const SandOpponentState *state, SandHex hex, GString *lines)
{
  const SandRuleset *ruleset = sand_opponent_ruleset_of (state);
  const SandSide leader = sand_position_get_leader (&state->board, hex);
  const guint overlays = sand_position_get_overlays (&state->board, hex);
  const SandUnit *unit = &state->board.units[hex];
  const char *label = sand_opponent_label (state, hex);

  if (unit->figures > 0)
    sand_show (lines, "unit", "%s %s %s %d", label, edge_word (state, unit->side),
               sand_ruleset_kind (ruleset, unit->kind)->id, unit->figures);

  if (leader != SAND_SIDE_NONE)
    sand_show (lines, "leader", "%s %s", label, edge_word (state, leader));

  for (int overlay = g_bit_nth_lsf (overlays, -1); overlay >= 0;
       overlay = g_bit_nth_lsf (overlays, overlay))
    sand_show (lines, "overlay", "%s %s", label, sand_ruleset_overlay (ruleset, overlay)->id);
}

void
sand_board_show_map (const SandOpponentState *state, GString *lines)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  g_autofree char *map = sand_position_print (&state->board, sand_opponent_ruleset_of (state));
  g_auto (GStrv) rows = g_strsplit (g_strchomp (map), "\n", -1);

  for (char **row = rows; *row != NULL; row++)
    sand_show (lines, "board", "%s", *row);

  sand_show (lines, "game", "%s", sand_opponent_setup_of (state)->game->id);
  sand_show (lines, "asked", "%s", wait.side != SAND_SIDE_NONE ? edge_word (state, wait.side) : "");
  sand_show (lines, "dice-due", "%d", wait.phase == SAND_OPPONENT_PHASE_ROLL ? wait.count : 0);

  for (SandHex hex = 0; hex < state->board.grid->n_hexes; hex++)
    show_pieces (state, hex, lines);

  for (int i = 0; i < state->board.n_markers; i++)
    {
      const SandMarker *marker = &state->board.markers[i];
      const SandTerm *term = &sand_opponent_mode_of (state)->markers[marker->kind];

      if (term->words != NULL)
        sand_show (lines, "marker", "%s %s %d",
                   marker->hex != SAND_HEX_NONE ? sand_opponent_label (state, marker->hex) : "-",
                   term->id, marker->value);
    }
}

void
sand_board_show_state (const SandOpponentState *state, GString *lines)
{
  sand_board_show_armies (state, lines);
  sand_board_show_map (state, lines);
}
