/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-opponent-state.h"

/* The trench battle against the automaton, on the board or beside a real table.
 * docs/opponent.md has the rules, the settings and the action words. What a screen may ask about
 * a position is in sand-opponent-query.h. */

/* The settings, with the default first. A pair is "player,A.I.", or one number for both.
 *
 *   mode              board, table
 *   scenario          an id or a file; not used at the table
 *   side              bottom, top: the player's army
 *   level             standard, recruit, veteran
 *   edges             on, off: off drops the whole procedure, and the A.I. holds a hand
 *   second-card, movement-checks, double-income     on, off
 *   reorder           off, on: each of the A.I.'s cards may order the same unit
 *   dice              app, table
 *   cards             app, table (the default at the table): command cards
 *   combat-cards      app, table: on the board, where they are then picked from the deck
 *   confirm           off, on: the A.I. proposes each choice, to be accepted or overruled
 *   ruleset, deck, combat-deck                      ids or files
 *   command, combat-hand, hq, artillery, medals     pairs, in place of the scenario's
 *   losses            a pair: figures missing at the start
 *   starts            player, ai: in place of the scenario's
 *   pile              how many real cards the A.I.'s pile has
 *   name              what to call the battle */
extern const SandSystem sand_opponent_system;

/* A whole <scenario>, for an editor. On failure @faulty is the hex at fault or SAND_HEX_NONE, and
 * @scenario holds what could be read. It borrows its strings from @document. */
gboolean sand_opponent_read_scenario (SandTrenchScenario *scenario,
                                      const SandNode *document,
                                      SandHex *faulty,
                                      GError **error);
SandNode *sand_opponent_write_scenario (const SandTrenchScenario *scenario);

/* A whole <ruleset> or <deck>, which editors change as documents. */
gboolean
sand_opponent_read_ruleset (SandTrenchRules *rules, const SandNode *document, GError **error);
gboolean sand_opponent_read_deck (SandTrenchDeck *deck, const SandNode *document, GError **error);

#define SAND_OPPONENT_DEFAULT_RULESET "trench"
#define SAND_OPPONENT_DEFAULT_SCENARIO "first-light"
