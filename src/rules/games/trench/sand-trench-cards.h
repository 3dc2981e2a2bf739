/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/games/trench/sand-trench-board.h"

#define SAND_TRENCH_MAX_CARDS 64 /* different ones in a deck */
#define SAND_TRENCH_MAX_COST 9
#define SAND_TRENCH_MAX_BONUS 3

/* A number of orders is 0 to SAND_ORDERS_MAX, or one of these two. */
#define SAND_ORDERS_MAX 9
#define SAND_ORDERS_ALL 10
#define SAND_ORDERS_HAND 11 /* as many as the side's command value */

/* In a set of kinds, the reserve artillery: an order that is good anywhere may go to it. */
#define SAND_ORDERS_ARTILLERY SAND_TRENCH_N_KINDS
#define SAND_ORDERS_ANY_UNIT ((1U << SAND_TRENCH_N_KINDS) - 1)

/* What a command card orders. These are also the parts by which a player describes a real card.
 * An order for a section may go to the reserve artillery unless the card names kinds of unit. */
typedef struct
{
  int sections[SAND_N_SECTIONS];
  int anywhere;
  int chosen;  /* in one section of the side's choice */
  guint kinds; /* bits: 1 << SandTrenchKind, and 1 << SAND_ORDERS_ARTILLERY */
  int move;    /* further hexes, with or without fighting */
  int dice;    /* further dice */
} SandTrenchOrders;

typedef enum
{
  SAND_MOMENT_NONE,
  SAND_MOMENT_COMMAND,       /* with one's own command card */
  SAND_MOMENT_BOMBARDMENT,   /* with one's own bombardment */
  SAND_MOMENT_OTHER,         /* stands for the four below where there is no board */
  SAND_MOMENT_ATTACK,        /* as one's own unit attacks */
  SAND_MOMENT_ENEMY_COMMAND, /* the rest are reactions */
  SAND_MOMENT_SHELLED,
  SAND_MOMENT_DEFENCE,
} SandMoment;

/* What a combat card does. The effect settles its moment. */
typedef enum
{
  SAND_EFFECT_NONE,
  SAND_EFFECT_EXTRA_ORDERS,
  SAND_EFFECT_EXTRA_MOVE,
  SAND_EFFECT_RAID,
  SAND_EFFECT_REPLACEMENTS, /* played on a hex */
  SAND_EFFECT_DIG_IN,       /* played on a hex */
  SAND_EFFECT_LAY_WIRE,     /* played on a hex */
  SAND_EFFECT_SPY,
  SAND_EFFECT_GAS,
  SAND_EFFECT_BOX_BARRAGE,
  SAND_EFFECT_EXTRA_SHELLS,
  SAND_EFFECT_EXTRA_DICE,
  SAND_EFFECT_MARKSMAN,
  SAND_EFFECT_ENFILADE,
  SAND_EFFECT_MUD,
  SAND_EFFECT_COUNTER_BATTERY,
  SAND_EFFECT_STRIKE_FIRST,
  SAND_EFFECT_STAND_FAST,
  SAND_EFFECT_TAKE_COVER,
  SAND_N_EFFECTS,
} SandEffect;

typedef enum
{
  SAND_TRENCH_DECK_COMMAND,
  SAND_TRENCH_DECK_COMBAT,
  SAND_TRENCH_N_DECKS,
} SandTrenchDeckKind;

typedef struct
{
  const char *id;
  const char *name; /* untranslated */
  int count;

  /* A command card. One that echoes repeats the enemy's last card on the same ground, and has its
   * own orders only until the enemy has played one. */
  SandTrenchOrders orders;
  gboolean echoes;

  /* A combat card. */
  SandEffect effect;
  int amount;
  int cost;
} SandTrenchCard;

typedef struct
{
  const char *name; /* untranslated */
  SandTrenchDeckKind kind;
  int size;
  int n_cards;
  SandTrenchCard cards[SAND_TRENCH_MAX_CARDS];
} SandTrenchDeck;

/* Each ends in NULL. The counts are "0" to "9", "all" and "hand"; the takers are the kinds of
 * unit and "artillery". */
extern const char *const sand_trench_deck_words[];
extern const char *const sand_orders_count_words[];
extern const char *const sand_orders_taker_words[];
extern const char *const sand_moment_words[];
extern const char *const sand_effect_words[];

/* What stands for the id of a real card that is known only by its orders. */
extern const char *const sand_trench_described_words[];

/* Reads all but the header that every document has. */
void sand_trench_deck_read (SandTrenchDeck *deck, const SandNode *node, SandReader *reader);

/* Adds every copy of every card to @pile. */
void sand_trench_deck_fill_pile (const SandTrenchDeck *deck, SandPile *pile);

SandMoment sand_effect_get_moment (SandEffect effect);
gboolean sand_effect_needs_hex (SandEffect effect);
gboolean sand_effect_has_amount (SandEffect effect);

/* Translated: what the card or the orders do, as sentences, and a moment, as a caption. */
char *sand_trench_describe_card (const SandTrenchRules *rules, const SandTrenchCard *card);
char *sand_trench_describe_orders (const SandTrenchRules *rules, const SandTrenchOrders *orders);
const char *sand_moment_describe (SandMoment moment);
