/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include <glib/gi18n.h>

#include "core/sand-material.h"
#include "core/sand-settings.h"
#include "core/sand-text.h"
#include "rules/board/sand-game-play.h"
#include "rules/command/automaton/sand-automaton.h"
#include "rules/command/draw/sand-board-draw.h"
#include "rules/command/hands/sand-hands.h"
#include "rules/command/points/sand-bids.h"
#include "rules/companion/sand-companion.h"

#define MAX_LOSSES (SAND_MAX_UNITS * SAND_MAX_FIGURES)

/* Command points, beyond the scenario's command value. */
#define EXTRA_POINTS 1

const char *const sand_opponent_level_words[] = { "recruit", "standard", "veteran", NULL };

const SandSetting sand_opponent_settings[] = {
  { "game" },
  { "enemy", "computer" },
  { "hands", "open" },
  { "orders", "cards" },
  { "allotment" },
  { "mode", "board" },
  { "scenario" },
  { "side", "bottom" },
  { "level", "standard" },
  { "edges" },
  { "second-card", "on" },
  { "movement-checks", "on" },
  { "double-income", "on" },
  { "reorder", "off" },
  { "dice", "app" },
  { "cards" },
  { "combat-cards", "app" },
  { "confirm", "off" },
  { "turns" },
  { "ruleset" },
  { "deck" },
  { "combat-deck" },
  { "command" },
  { "combat-hand" },
  { "hq" },
  { "artillery" },
  { "medals" },
  { "losses" },
  { "starts" },
  { "pile" },
  { "name" },
  { NULL },
};

static void
read_seats (SandOpponentSetup *setup, const SandNode *settings, SandReader *reader)
{
  static const char *const hands[] = { "open", "hidden", NULL };

  setup->seats[SAND_OPPONENT_PLAYER] = SAND_SEAT_PERSON;
  setup->seats[SAND_OPPONENT_AI] =
    sand_reader_word_or (reader, settings, "enemy", sand_enemy_words, SAND_SEAT_COMPUTER);
  setup->hides_hands = sand_reader_word_or (reader, settings, "hands", hands, FALSE)
                       && sand_opponent_has_two_people (setup);
}

static void
check_switches (const SandOpponentSetup *setup, const SandNode *settings, SandReader *reader)
{
  if (!setup->on_board && (!setup->game->has_headquarters || setup->orders != SAND_ORDERS_BY_CARDS))
    sand_reader_fail (reader, settings,
                      _ ("With no board on screen there is only the trench game, with cards"));

  if (!setup->on_board && !setup->automaton)
    sand_reader_fail (reader, settings,
                      _ ("At the table the A.I. is its procedure, so “edges” must be on"));

  if (!setup->on_board && sand_opponent_has_two_people (setup))
    sand_reader_fail (reader, settings, _ ("At the table the enemy is always the A.I."));

  if (setup->orders != SAND_ORDERS_BY_CARDS && setup->automaton)
    sand_reader_fail (reader, settings,
                      _ ("The A.I.’s edges go with hands of cards, so “edges” must be off"));
}

static void
read_switches (SandOpponentSetup *setup, const SandNode *settings, SandReader *reader)
{
  static const char *const orders[] = { "cards", "draw", "points", NULL };
  static const char *const modes[] = { "board", "table", NULL };
  static const char *const turns[] = { "played", "told", NULL };
  const gboolean edges = sand_reader_flag (reader, settings, "edges", TRUE);

  setup->on_board = sand_reader_word (reader, settings, "mode", modes) == 0;
  setup->level = sand_reader_word (reader, settings, "level", sand_opponent_level_words);
  setup->automaton = edges;
  setup->second_card = sand_reader_flag (reader, settings, "second-card", TRUE) && edges;
  setup->movement_checks = sand_reader_flag (reader, settings, "movement-checks", TRUE) && edges;
  setup->double_income = sand_reader_flag (reader, settings, "double-income", TRUE) && edges;
  setup->reorder = sand_reader_flag (reader, settings, "reorder", FALSE);
  setup->real_dice = sand_settings_read_real (reader, settings, "dice");
  setup->real_cards = sand_settings_read_real (reader, settings, "cards");
  setup->real_combat_cards =
    sand_settings_read_real (reader, settings, "combat-cards") || !setup->on_board;
  setup->confirm = sand_reader_flag (reader, settings, "confirm", FALSE) && setup->on_board
                   && !sand_opponent_has_two_people (setup);

  setup->orders = sand_reader_word_or (reader, settings, "orders", orders, SAND_ORDERS_BY_CARDS);
  setup->told_turns =
    sand_reader_word_or (reader, settings, "turns", turns, FALSE) && setup->on_board;

  /* Under command points every order is declared openly, and ends when it has been carried out. */
  if (setup->orders == SAND_ORDERS_BY_POINTS)
    {
      setup->real_cards = setup->confirm = FALSE;
      setup->reorder = TRUE;
    }
}

static void
choose_parts (SandOpponentSetup *setup)
{
  static const SandCommandSystem *const commands[] = {
    [SAND_ORDERS_BY_CARDS] = &sand_command_hands,
    [SAND_ORDERS_BY_DRAW] = &sand_command_draw,
    [SAND_ORDERS_BY_POINTS] = &sand_command_points,
  };

  setup->mode = setup->on_board ? &setup->game->play->mode : &sand_companion_mode;
  setup->threat_source = setup->on_board ? &sand_threats_counted : &sand_threats_reported;
  setup->commands[SAND_OPPONENT_PLAYER] = setup->commands[SAND_OPPONENT_AI] =
    commands[setup->orders];
  if (setup->automaton)
    setup->commands[SAND_OPPONENT_AI] =
      setup->game->has_headquarters ? &sand_command_automaton : &sand_command_handicap;

  /* A hand that the A.I. keeps secret cannot be a real one. */
  setup->real_command_cards[SAND_OPPONENT_PLAYER] =
    setup->real_cards || !setup->on_board
    || (setup->told_turns && !setup->commands[SAND_OPPONENT_PLAYER]->without_cards);
  setup->real_command_cards[SAND_OPPONENT_AI] =
    (setup->real_cards && setup->automaton)
    || (setup->real_command_cards[SAND_OPPONENT_PLAYER] && sand_opponent_has_two_people (setup));
}

static void
read_decks (SandOpponentSetup *setup, SandReader *reader)
{
  const SandDeckKind last = setup->game->has_headquarters ? SAND_DECK_COMBAT : SAND_DECK_COMMAND;
  const SandNode *material = setup->base.material;

  for (SandDeckKind kind = 0; kind <= last; kind++)
    {
      const SandNode *node = sand_material_find_deck (reader, material, kind == SAND_DECK_COMBAT);

      if (node != NULL)
        sand_opponent_parse_deck (&setup->decks[kind], setup->game, node, reader);
    }

  if (setup->decks[0].n_cards == 0 || setup->decks[last].n_cards == 0)
    sand_reader_fail (reader, material, "%s",
                      last == SAND_DECK_COMBAT
                        ? _ ("A battle needs a command deck and a combat deck")
                        : _ ("A battle needs a command deck"));
}

/* An empty setting is one that was not given. */
static gboolean
overrides (SandReader *reader, const SandNode *settings, const char *key)
{
  return *sand_reader_string (reader, settings, key, "") != '\0';
}

static void
read_pair (SandReader *reader,
           const SandNode *settings,
           const char *key,
           int min,
           int max,
           int *player,
           int *ai)
{
  int pair[SAND_N_SIDES];

  if (!overrides (reader, settings, key))
    return;

  sand_reader_int_pair (reader, settings, key, min, max, pair);
  *player = pair[SAND_OPPONENT_PLAYER];
  *ai = pair[SAND_OPPONENT_AI];
}

static void
read_overrides (SandOpponentSetup *setup, const SandNode *settings, SandReader *reader)
{
  SandArmy *player = &setup->scenario.armies[SAND_OPPONENT_PLAYER];
  SandArmy *ai = &setup->scenario.armies[SAND_OPPONENT_AI];

  read_pair (reader, settings, "command", 1, SAND_MAX_COMMAND, &player->command, &ai->command);
  read_pair (reader, settings, "combat-hand", 0, SAND_MAX_COMBAT_HAND, &player->combat_cards,
             &ai->combat_cards);
  read_pair (reader, settings, "hq", 0, SAND_MAX_HQ, &player->hq, &ai->hq);
  read_pair (reader, settings, "artillery", 0, SAND_MAX_ARTILLERY, &player->artillery,
             &ai->artillery);
  read_pair (reader, settings, "medals", 1, SAND_MAX_MEDALS, &player->medals, &ai->medals);

  setup->allotments[SAND_OPPONENT_PLAYER] = player->command + EXTRA_POINTS;
  setup->allotments[SAND_OPPONENT_AI] = ai->command + EXTRA_POINTS;
  read_pair (reader, settings, "allotment", 1, SAND_MAX_ALLOTMENT,
             &setup->allotments[SAND_OPPONENT_PLAYER], &setup->allotments[SAND_OPPONENT_AI]);

  if (overrides (reader, settings, "starts"))
    setup->scenario.starts =
      sand_reader_word (reader, settings, "starts", sand_opponent_seat_words);

  setup->pile_size = setup->decks[SAND_DECK_COMMAND].size;
  if (overrides (reader, settings, "pile") && setup->real_cards)
    setup->pile_size = sand_reader_int (reader, settings, "pile", 2, SAND_OPPONENT_MAX_PILE);
}

/* Losses fall one at a time on the strongest unit, the foremost of equals. None is wiped out. */
static void
take_losses (SandPosition *board, SandSide side, int losses)
{
  for (; losses > 0; losses--)
    {
      SandHexSet left = board->occupied[side];
      SandUnit *strongest = NULL;
      int best = 0;
      SandHex hex;

      while (sand_hexes_pop (&left, &hex))
        {
          const int rank = board->units[hex].figures * board->grid->shape.rows
                           + sand_position_depth (board, side, hex);

          if (board->units[hex].figures > 1 && rank > best)
            {
              best = rank;
              strongest = &board->units[hex];
            }
        }

      if (strongest == NULL)
        return;
      strongest->figures--;
    }
}

static void
set_strengths (SandOpponentSetup *setup, const SandNode *settings, SandReader *reader)
{
  SandPosition *board = &setup->scenario.board;
  int losses[SAND_N_SIDES] = { 0 };

  for (SandHex hex = 0; hex < board->grid->n_hexes; hex++)
    board->units[hex] = sand_scenario_get_unit (&setup->scenario, hex);

  read_pair (reader, settings, "losses", 0, MAX_LOSSES, &losses[0], &losses[1]);
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    take_losses (board, side, losses[side]);
}

static void
read_field (SandOpponentSetup *setup, const SandNode *settings, SandReader *reader)
{
  const gboolean at_top = sand_reader_word (reader, settings, "side", sand_edge_words) == 1;
  SandScenario *scenario = &setup->scenario;

  if (!setup->on_board)
    {
      sand_scenario_init (scenario, setup->ruleset);
      scenario->name = N_ ("At the Table");
      scenario->armies[SAND_OPPONENT_PLAYER].name = N_ ("You");
      scenario->armies[SAND_OPPONENT_AI].name = N_ ("The A.I.");
      return;
    }

  sand_opponent_parse_scenario (scenario, setup->ruleset,
                                sand_reader_child (reader, setup->base.material, "scenario"),
                                reader, NULL);
  if (at_top)
    sand_scenario_swap_sides (scenario);
  if (setup->game->has_headquarters)
    setup->zones = sand_scenario_get_zones (scenario);
}

static void
check_numbers (const SandOpponentSetup *setup, const SandNode *settings, SandReader *reader)
{
  const SandArmy *armies = setup->scenario.armies;
  g_autoptr (GArray) faults = sand_scenario_find_faults (&setup->scenario);
  int dealt = 0;

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (setup->commands[side]->holds_hand && !setup->real_command_cards[side])
      dealt += armies[side].command;

  if (dealt > setup->decks[SAND_DECK_COMMAND].size)
    sand_reader_fail (reader, settings, _ ("The command deck is too small for the opening deal"));
  if (setup->on_board
      && armies[0].combat_cards + armies[1].combat_cards > setup->decks[SAND_DECK_COMBAT].size)
    sand_reader_fail (reader, settings, _ ("The combat deck is too small for the opening deal"));
  if (!setup->game->has_headquarters
      && armies[0].hq + armies[1].hq + armies[0].artillery + armies[1].artillery > 0)
    sand_reader_fail (reader, settings, _ ("This game has no HQ and no reserve artillery"));
  else if (setup->game->has_headquarters
           && armies[0].hq + armies[1].hq > sand_trench_rules (setup->ruleset)->hq_pool)
    sand_reader_fail (reader, settings, _ ("The two sides start with more HQ than the pool of %d"),
                      sand_trench_rules (setup->ruleset)->hq_pool);
  if (setup->on_board && faults->len > 0)
    sand_reader_fail (reader, settings, "%s", g_array_index (faults, SandFault, 0).text);
}

void
sand_opponent_read_setup (SandSetup *base, const SandNode *settings, SandReader *reader)
{
  static const char *const source_keys[] = { "scenario", "ruleset", "deck", "combat-deck" };
  SandOpponentSetup *setup = (SandOpponentSetup *) base;

  setup->game = sand_opponent_parse_game (settings, reader);
  read_seats (setup, settings, reader);
  read_switches (setup, settings, reader);
  check_switches (setup, settings, reader);
  choose_parts (setup);

  setup->ruleset =
    sand_opponent_parse_ruleset (sand_reader_child (reader, base->material, "ruleset"), reader);
  if (setup->ruleset != NULL && setup->ruleset->game != setup->game)
    sand_reader_fail (reader, settings,
                      _ ("The battle is of the game “%s”, and its ruleset for “%s”"),
                      setup->game->id, setup->ruleset->game->id);
  if (sand_reader_failed (reader))
    return;

  read_decks (setup, reader);
  read_field (setup, settings, reader);
  read_overrides (setup, settings, reader);
  set_strengths (setup, settings, reader);
  check_numbers (setup, settings, reader);

  /* These say where the copies came from. */
  for (gsize i = 0; i < G_N_ELEMENTS (source_keys); i++)
    sand_reader_string (reader, settings, source_keys[i], "");

  base->viewer = sand_opponent_has_two_people (setup) ? SAND_SIDE_NONE : SAND_OPPONENT_PLAYER;
  base->has_secrets = setup->on_board && setup->orders != SAND_ORDERS_BY_DRAW
                      && (setup->hides_hands || !sand_opponent_has_two_people (setup))
                      && !(setup->automaton && setup->real_combat_cards);
  base->uses_seed = base->has_secrets || setup->orders == SAND_ORDERS_BY_DRAW || !setup->real_dice
                    || !setup->real_cards;
  base->subject = setup->scenario.name;
  base->name = sand_reader_line (reader, settings, "name", SAND_NAME_MAX, "");
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      base->side_names[side] = sand_text_translate (setup->scenario.armies[side].name);
      base->army_names[side] = setup->on_board ? setup->scenario.armies[side].name : NULL;
    }
  base->game_name = setup->on_board ? setup->game->name : NULL;
}
