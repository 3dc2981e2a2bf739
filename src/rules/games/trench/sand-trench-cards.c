/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-cards.h"

#include <glib/gi18n.h>

#include "core/sand-pile.h"
#include "core/sand-text.h"
#include "rules/games/trench/sand-trench-orders.h"

#define MAX_COPIES 40

const char *const sand_trench_deck_words[] = { "command", "combat", NULL };
const char *const sand_orders_count_words[] = {
  "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "all", "hand", NULL,
};
const char *const sand_orders_taker_words[] = {
  "infantry", "bombers", "machine-gun", "mortar", "artillery", NULL,
};
const char *const sand_moment_words[] = {
  "none", "command", "bombardment", "other", "attack", "enemy-command", "shelled", "defence", NULL,
};
const char *const sand_effect_words[] = {
  "none",         "extra-orders", "extra-move",   "raid",
  "replacements", "dig-in",       "lay-wire",     "spy",
  "gas",          "box-barrage",  "extra-shells", "extra-dice",
  "marksman",     "enfilade",     "mud",          "counter-battery",
  "strike-first", "stand-fast",   "take-cover",   NULL,
};
const char *const sand_trench_described_words[] = { "first-described", "second-described", NULL };

static const struct
{
  SandMoment moment;
  gboolean has_amount;
  gboolean needs_hex;
} effects[SAND_N_EFFECTS] = {
  [SAND_EFFECT_EXTRA_ORDERS] = { SAND_MOMENT_COMMAND, TRUE },
  [SAND_EFFECT_EXTRA_MOVE] = { SAND_MOMENT_COMMAND, TRUE },
  [SAND_EFFECT_RAID] = { SAND_MOMENT_COMMAND, TRUE },
  [SAND_EFFECT_REPLACEMENTS] = { SAND_MOMENT_COMMAND, TRUE, TRUE },
  [SAND_EFFECT_DIG_IN] = { SAND_MOMENT_COMMAND, FALSE, TRUE },
  [SAND_EFFECT_LAY_WIRE] = { SAND_MOMENT_COMMAND, FALSE, TRUE },
  [SAND_EFFECT_SPY] = { SAND_MOMENT_COMMAND, TRUE },
  [SAND_EFFECT_GAS] = { SAND_MOMENT_BOMBARDMENT },
  [SAND_EFFECT_BOX_BARRAGE] = { SAND_MOMENT_BOMBARDMENT },
  [SAND_EFFECT_EXTRA_SHELLS] = { SAND_MOMENT_BOMBARDMENT, TRUE },
  [SAND_EFFECT_EXTRA_DICE] = { SAND_MOMENT_ATTACK, TRUE },
  [SAND_EFFECT_MARKSMAN] = { SAND_MOMENT_ATTACK },
  [SAND_EFFECT_ENFILADE] = { SAND_MOMENT_ATTACK },
  [SAND_EFFECT_MUD] = { SAND_MOMENT_ENEMY_COMMAND },
  [SAND_EFFECT_COUNTER_BATTERY] = { SAND_MOMENT_SHELLED, TRUE },
  [SAND_EFFECT_STRIKE_FIRST] = { SAND_MOMENT_DEFENCE },
  [SAND_EFFECT_STAND_FAST] = { SAND_MOMENT_DEFENCE },
  [SAND_EFFECT_TAKE_COVER] = { SAND_MOMENT_DEFENCE, TRUE },
};

void
sand_trench_deck_fill_pile (const SandTrenchDeck *deck, SandPile *pile)
{
  for (int card = 0; card < deck->n_cards; card++)
    sand_pile_add (pile, card, deck->cards[card].count);
}

/* Saved battles replay through this: see sand-turn-frozen.h. */
SandMoment
sand_effect_get_moment (SandEffect effect)
{
  return effects[effect].moment;
}

gboolean
sand_effect_needs_hex (SandEffect effect)
{
  return effects[effect].needs_hex;
}

gboolean
sand_effect_has_amount (SandEffect effect)
{
  return effects[effect].has_amount;
}

static int
read_count (SandReader *reader, const SandNode *node, const char *name)
{
  return sand_reader_word_or (reader, node, name, sand_orders_count_words, 0);
}

static void
read_command_card (SandTrenchCard *card, const SandNode *node, SandReader *reader)
{
  SandTrenchOrders *orders = &card->orders;
  SandList takers = { 0 };

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    orders->sections[section] = read_count (reader, node, sand_section_words[section]);
  orders->anywhere = read_count (reader, node, "anywhere");
  orders->chosen = read_count (reader, node, "chosen");
  orders->move = sand_reader_int_or (reader, node, "move", 0, SAND_TRENCH_MAX_BONUS, 0);
  orders->dice = sand_reader_int_or (reader, node, "dice", 0, SAND_TRENCH_MAX_BONUS, 0);
  card->echoes = sand_reader_flag (reader, node, "echoes", FALSE);

  if (sand_node_get (node, "kinds") != NULL)
    takers = sand_reader_words (reader, node, "kinds", sand_orders_taker_words);
  orders->kinds = sand_trench_orders_kinds (&takers);

  if (!sand_trench_orders_any (orders))
    sand_reader_fail (reader, node, _ ("A command card must order something"));
}

static void
read_combat_card (SandTrenchCard *card, const SandNode *node, SandReader *reader)
{
  card->effect = 1 + sand_reader_word (reader, node, "effect", sand_effect_words + 1);
  card->cost = sand_reader_int (reader, node, "cost", 0, SAND_TRENCH_MAX_COST);

  if (sand_effect_has_amount (card->effect))
    card->amount = sand_reader_int_or (reader, node, "amount", 1, SAND_TRENCH_MAX_BONUS, 1);
}

static void
read_card (SandTrenchDeck *deck, const SandNode *node, SandReader *reader)
{
  SandTrenchCard *card = &deck->cards[deck->n_cards];

  card->id = sand_reader_id (reader, node, "id");
  card->name = sand_reader_line (reader, node, "name", SAND_NAME_MAX, NULL);
  card->count = sand_reader_int_or (reader, node, "count", 1, MAX_COPIES, 1);

  for (int other = 0; other < deck->n_cards; other++)
    if (g_str_equal (deck->cards[other].id, card->id))
      sand_reader_fail (reader, node, _ ("The id “%s” is used twice"), card->id);
  if (sand_text_find_word (sand_trench_described_words, card->id) >= 0)
    sand_reader_fail (reader, node, _ ("The id “%s” is kept for real cards"), card->id);

  if (deck->kind == SAND_TRENCH_DECK_COMMAND)
    read_command_card (card, node, reader);
  else
    read_combat_card (card, node, reader);

  deck->size += card->count;
  deck->n_cards++;
}

void
sand_trench_deck_read (SandTrenchDeck *deck, const SandNode *node, SandReader *reader)
{
  const SandNode *child;

  memset (deck, 0, sizeof *deck);
  deck->name = sand_reader_line (reader, node, "name", SAND_NAME_MAX, NULL);
  deck->kind = sand_reader_word (reader, node, "kind", sand_trench_deck_words);

  for (guint at = 0; (child = sand_reader_next (reader, node, "card", &at)) != NULL;)
    if (deck->n_cards < SAND_TRENCH_MAX_CARDS)
      read_card (deck, child, reader);
    else
      sand_reader_fail (reader, child, _ ("A deck can have at most %d different cards"),
                        SAND_TRENCH_MAX_CARDS);

  if (deck->n_cards == 0)
    sand_reader_fail (reader, node, _ ("A deck needs at least one <card>"));
}
