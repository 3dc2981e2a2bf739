/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion-deck.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "rules/battalion/sand-battalion.h"

enum
{
  COMPANY_NEEDS = SAND_BATTALION_RUN * SAND_BATTALION_OBJECTIVES,
  BATTALION_NEEDS = COMPANY_NEEDS * SAND_BATTALION_N_COMPANIES,

  /* The last attack is made from a full hand. */
  FEWEST_UNITS = BATTALION_NEEDS + SAND_BATTALION_HAND - 1,
};

int
sand_battalion_count_fire (const SandPile *pile)
{
  int count = 0;

  for (int card = SAND_BATTALION_N_UNITS; card < SAND_BATTALION_N_CARDS; card++)
    count += pile->copies[card];

  return count;
}

void
sand_battalion_deck_set_copies (SandBattalionDeck *deck, int card, int copies)
{
  deck->cards.size += copies - deck->cards.copies[card];
  deck->cards.copies[card] = copies;
}

static int
count_type (const SandBattalionDeck *deck, SandBattalionType type)
{
  int count = 0;

  for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
    count += deck->cards.copies[sand_battalion_unit_card (company, type)];

  return count;
}

static gboolean
check_company (const SandBattalionDeck *deck, SandBattalionCompany company, GError **error)
{
  int count = 0;

  for (SandBattalionType type = 0; type < SAND_BATTALION_RECON; type++)
    count += deck->cards.copies[sand_battalion_unit_card (company, type)];

  return count >= COMPANY_NEEDS
         || sand_fail (
           error, SAND_ERROR_INVALID,
           _ ("A company needs nine cards besides recon for its three objectives, and %s has %d"),
           sand_battalion_company_name (company), count);
}

/* Each card of another type fills a place in the runs and parts two of @type; recon only parts. */
static gboolean
check_variety (const SandBattalionDeck *deck, SandBattalionType type, int n_units, GError **error)
{
  const int recon = count_type (deck, SAND_BATTALION_RECON);
  const int others = n_units - recon - count_type (deck, type);

  return 2 * others + recon >= BATTALION_NEEDS - 1
         || sand_fail (error, SAND_ERROR_INVALID,
                       _ ("A type cannot follow itself, and the deck has too little besides %s"),
                       sand_battalion_type_name (type));
}

/* Whether some order of the cards would let all twelve objectives be taken. */
static gboolean
check_deck (const SandBattalionDeck *deck, GError **error)
{
  const int n_units = deck->cards.size - sand_battalion_count_fire (&deck->cards);

  for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
    if (!check_company (deck, company, error))
      return FALSE;

  for (SandBattalionType type = 0; type < SAND_BATTALION_RECON; type++)
    if (!check_variety (deck, type, n_units, error))
      return FALSE;

  if (n_units < FEWEST_UNITS)
    return sand_fail (
      error, SAND_ERROR_INVALID,
      _ ("Twelve runs from a full hand take 40 Battalion cards, and the deck has %d"), n_units);

  return n_units <= SAND_BATTALION_MAX_UNITS
         || sand_fail (error, SAND_ERROR_INVALID,
                       _ ("The most Battalion cards that a deck can have is %d, and this has %d"),
                       SAND_BATTALION_MAX_UNITS, n_units);
}

/* Reads which of @words the element is about, and refuses a second element about the same. */
static int
read_subject (SandReader *reader,
              const SandNode *node,
              const char *name,
              const char *const *words,
              guint *seen)
{
  const int subject = sand_reader_word (reader, node, name, words);

  if (*seen & (1U << subject))
    sand_reader_fail (reader, node, _ ("The deck lists “%s” twice"), words[subject]);
  *seen |= 1U << subject;

  return subject;
}

static void
read_units (SandBattalionDeck *deck, const SandNode *node, SandReader *reader)
{
  const SandNode *child;
  guint seen = 0;

  for (SandBattalionType type = 0; type < SAND_BATTALION_N_TYPES; type++)
    deck->abilities[type] = SAND_BATTALION_NO_ABILITY;

  for (guint at = 0; (child = sand_reader_next (reader, node, "unit", &at)) != NULL;)
    {
      const int type = read_subject (reader, child, "type", sand_battalion_type_words, &seen);
      const int copies = sand_reader_int (reader, child, "count", 0, SAND_BATTALION_MAX_COPIES);

      deck->abilities[type] =
        sand_reader_word (reader, child, "ability", sand_battalion_ability_words);
      for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
        sand_battalion_deck_set_copies (deck, sand_battalion_unit_card (company, type), copies);
    }
}

static void
read_fire (SandBattalionDeck *deck, const SandNode *node, SandReader *reader)
{
  const SandNode *child;
  guint seen = 0;

  /* The effects are listed in the order of the cards that usually have them. */
  for (SandBattalionFire fire = 0; fire < SAND_BATTALION_N_FIRES; fire++)
    deck->effects[fire] = (SandBattalionEffect) fire;

  for (guint at = 0; (child = sand_reader_next (reader, node, "fire", &at)) != NULL;)
    {
      const int fire = read_subject (reader, child, "kind", sand_battalion_fire_words, &seen);

      deck->effects[fire] = sand_reader_word (reader, child, "effect", sand_battalion_effect_words);
      sand_battalion_deck_set_copies (
        deck, sand_battalion_fire_card (fire),
        sand_reader_int (reader, child, "count", 0, SAND_BATTALION_MAX_COPIES));
    }
}

void
sand_battalion_deck_read (SandBattalionDeck *deck, const SandNode *node, SandReader *reader)
{
  g_autoptr (GError) error = NULL;

  sand_system_read_header (&sand_battalion_system, node, reader);
  deck->name = sand_reader_line (reader, node, "name", SAND_NAME_MAX, NULL);
  read_units (deck, node, reader);
  read_fire (deck, node, reader);

  if (!check_deck (deck, &error))
    sand_reader_fail (reader, node, "%s", error->message);
}

SandNode *
sand_battalion_deck_to_node (const SandBattalionDeck *deck)
{
  SandNode *node = sand_system_new_document (&sand_battalion_system, "deck");

  sand_node_set (node, "name", deck->name);

  for (SandBattalionType type = 0; type < SAND_BATTALION_N_TYPES; type++)
    {
      SandNode *child = sand_node_add (node, "unit");

      sand_node_set (child, "type", sand_battalion_type_words[type]);
      sand_node_set_int (child, "count",
                         deck->cards.copies[sand_battalion_unit_card (SAND_BATTALION_ABLE, type)]);
      sand_node_set (child, "ability", sand_battalion_ability_words[deck->abilities[type]]);
    }

  for (SandBattalionFire fire = 0; fire < SAND_BATTALION_N_FIRES; fire++)
    {
      SandNode *child = sand_node_add (node, "fire");

      sand_node_set (child, "kind", sand_battalion_fire_words[fire]);
      sand_node_set_int (child, "count", deck->cards.copies[sand_battalion_fire_card (fire)]);
      sand_node_set (child, "effect", sand_battalion_effect_words[deck->effects[fire]]);
    }

  return node;
}

static gboolean
names_card (const char *word, int card)
{
  return g_ascii_strcasecmp (word, sand_battalion_card_word (card)) == 0
         || (!sand_battalion_is_fire (card)
             && sand_text_find_word (sand_battalion_type_words, word)
                  == (int) sand_battalion_type_of (card));
}

static gboolean
make_change (SandBattalionDeck *deck, const char *change, GError **error)
{
  const char *sign = strchr (change, '+') != NULL ? strchr (change, '+') : strrchr (change, '-');
  g_autofree char *word = sign != NULL ? g_strndup (change, sign - change) : NULL;
  gboolean known = FALSE;
  int amount = 0;

  if (sign == NULL || !sand_text_to_int (sign + 1, 0, SAND_BATTALION_MAX_COPIES, &amount))
    return sand_fail (error, SAND_ERROR_INVALID,
                      _ ("A change to the deck is written like “tank+1” or “sniper-2”, not “%s”"),
                      change);

  for (int card = 0; card < SAND_BATTALION_N_CARDS; card++)
    if (names_card (word, card))
      {
        const int copies = deck->cards.copies[card] + (*sign == '+' ? amount : -amount);

        sand_battalion_deck_set_copies (deck, card, CLAMP (copies, 0, SAND_BATTALION_MAX_COPIES));
        known = TRUE;
      }

  return known
         || sand_fail (error, SAND_ERROR_INVALID, _ ("No card, type or enemy fire is called “%s”"),
                       word);
}

gboolean
sand_battalion_deck_change (SandBattalionDeck *deck, const char *changes, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (changes, ", ", -1);

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0' && !make_change (deck, *part, error))
      return FALSE;

  return check_deck (deck, error);
}

char *
sand_battalion_deck_describe (const SandBattalionDeck *deck)
{
  const int fire = sand_battalion_count_fire (&deck->cards);
  const int units = deck->cards.size - fire;

  return g_strdup_printf (
    ngettext ("%d Battalion card, %d of enemy fire", "%d Battalion cards, %d of enemy fire", units),
    units, fire);
}
