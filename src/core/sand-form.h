/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-chance.h"
#include "core/sand-types.h"

/* In characters. A battle whose events held more could not be read again. */
#define SAND_FIELD_MAX_TEXT 200

/* The details of an action or an event. Each kind uses a few of the slots and leaves the rest
 * zero; its form says which, and what they are called in files and on the command line. */
typedef struct
{
  int owner; /* a side */
  int card;
  int unit;
  int from;
  int to;
  int amount;
  int choice;
  int reason;
  int extra;
  SandList list;
  const char *text; /* the user's words: interned and clean, or NULL */
  const char *note; /* the same */
} SandArgs;

typedef enum
{
  SAND_SLOT_OWNER,
  SAND_SLOT_CARD,
  SAND_SLOT_UNIT,
  SAND_SLOT_FROM,
  SAND_SLOT_TO,
  SAND_SLOT_AMOUNT,
  SAND_SLOT_CHOICE,
  SAND_SLOT_REASON,
  SAND_SLOT_EXTRA,
  SAND_SLOT_LIST,
  SAND_SLOT_TEXT,
  SAND_SLOT_NOTE,
} SandSlot;

/* The stable id of a value that depends on the material, such as a card; NULL past the last. */
typedef const char *(*SandWordFunc) (const SandSetup *setup, int value);
typedef const SandDie *(*SandDieFunc) (const SandSetup *setup);

/* How one slot is written. A value, or each item of a list, is one of @words, a word from
 * @word, a face of @die, or else a number from @min to @max. Nothing outside that range ever
 * reaches the rules, from a file or from a player. */
typedef struct
{
  const char *name;
  SandSlot slot;
  const char *const *words;
  SandWordFunc word;
  SandDieFunc die;
  int min;
  int max;

  /* An optional field is left out when it is @absent, an empty list or no text. */
  gboolean optional;
  int absent;
} SandField;

/* What an event is about, for icons and filters. */
typedef enum
{
  SAND_TOPIC_OTHER,
  SAND_TOPIC_TURN,
  SAND_TOPIC_DICE,
  SAND_TOPIC_CARD,
  SAND_TOPIC_ORDER,
  SAND_TOPIC_COMBAT,
  SAND_TOPIC_SCORE,
  SAND_TOPIC_CORRECTION,
} SandTopic;

typedef enum
{
  SAND_AUDIENCE_ALL,
  SAND_AUDIENCE_OWN_SIDE, /* until the battle is over, the enemy learns no details */
} SandAudience;

#define SAND_FORM_MAX_FIELDS 8

/* One kind of action or event. A system lists its forms in the order of its own enum and ends
 * the table with an empty one, and that is all that parsing, printing and saving need. */
typedef struct
{
  const char *name;
  SandField fields[SAND_FORM_MAX_FIELDS + 1];
  SandTopic topic;
  SandAudience audience;
} SandForm;

/* For the @die of a field that holds ordinary dice. */
const SandDie *sand_form_d6 (const SandSetup *setup);

/* The kind called @name, in any letter case; or -1. */
int sand_form_find (const SandForm *forms, const char *name);

/* The field called @name, or NULL. */
const SandField *sand_form_find_field (const SandForm *form, const char *name);

/* Details with every optional field absent. */
SandArgs sand_form_blank (const SandForm *form);

/* Whether every value in @args is within the range of its field. */
gboolean sand_form_check (const SandForm *form,
                          const SandSetup *setup,
                          const SandArgs *args,
                          GError **error);

gboolean sand_field_is_text (const SandField *field);

/* The id of @value, or NULL if it has none or the field is a number. */
const char *sand_field_word (const SandField *field, const SandSetup *setup, int value);

gboolean sand_field_parse (const SandField *field,
                           const SandSetup *setup,
                           const char *text,
                           SandArgs *args,
                           GError **error);

/* NULL if the field is optional and absent. */
char *sand_field_format (const SandField *field, const SandSetup *setup, const SandArgs *args);
