/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-chance.h"
#include "core/sand-types.h"

/* In characters. A battle whose events held more could not be read again. */
#define SAND_FIELD_MAX_TEXT 200

/* Room for the details of any action or event. Each kind keeps a struct of its own here, and its
 * form describes that struct's members to code that serves every system. The bytes outside those
 * members are unspecified, so details are compared through their form, never with memcmp(). */
typedef struct G_GNUC_MAY_ALIAS
{
  guint64 opaque[11];
} SandDetails;

typedef enum
{
  SAND_FIELD_VALUE, /* an int, an enum or a gboolean */
  SAND_FIELD_LIST,  /* a SandList */
  SAND_FIELD_TEXT,  /* the user's words: an interned string on one line, or NULL */
} SandFieldType;

/* The offset and type of a SandField. A member of any other type does not compile. */
/* clang-format off */
#define SAND_MEMBER(Struct, member)                                                                \
  offsetof (Struct, member),                                                                       \
  _Generic (((Struct *) NULL)->member,                                                             \
            int: SAND_FIELD_VALUE, unsigned: SAND_FIELD_VALUE,                                     \
            SandList: SAND_FIELD_LIST, const char *: SAND_FIELD_TEXT)
/* clang-format on */

/* The stable id of a value that depends on the material, such as a card; NULL past the last. */
typedef const char *(*SandWordFunc) (const SandSetup *setup, int value);
typedef const SandDie *(*SandDieFunc) (const SandSetup *setup);

/* How one member is written. A value, or each item of a list, is one of @words, a word from
 * @word, a face of @die, or else a number from @min to @max. Nothing outside that range ever
 * reaches the rules, from a file or from a player. */
typedef struct
{
  const char *name;
  gsize offset;
  SandFieldType type;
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
SandDetails sand_form_blank (const SandForm *form);

/* Whether every value in @details is within the range of its field. */
gboolean sand_form_check (const SandForm *form,
                          const SandSetup *setup,
                          const SandDetails *details,
                          GError **error);

/* Whether @a and @b agree in every field but the user's words. */
gboolean sand_form_values_equal (const SandForm *form, const SandDetails *a, const SandDetails *b);

/* The first field that holds a list, or NULL. */
const SandField *sand_form_find_list (const SandForm *form);

SandList sand_field_get_list (const SandField *field, const SandDetails *details);
void sand_field_set_list (const SandField *field, SandDetails *details, const SandList *list);

/* The id of @value, or NULL if it has none or the field is a number. */
const char *sand_field_word (const SandField *field, const SandSetup *setup, int value);

/* Reads one value, or one item of a list. */
gboolean sand_field_parse_value (const SandField *field,
                                 const SandSetup *setup,
                                 const char *text,
                                 int *value,
                                 GError **error);

gboolean sand_field_parse (const SandField *field,
                           const SandSetup *setup,
                           const char *text,
                           SandDetails *details,
                           GError **error);

/* NULL if the field is optional and absent. */
char *
sand_field_format (const SandField *field, const SandSetup *setup, const SandDetails *details);
