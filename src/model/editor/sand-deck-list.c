/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/editor/sand-deck-list.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-items.h"
#include "core/sand-text.h"
#include "model/editor/sand-deck-cards.h"

static SandItem *
find_item (const GArray *items, guint end, const char *name)
{
  for (guint i = 0; i < end; i++)
    if (sand_text_same_name (g_array_index (items, SandItem, i).name, name))
      return &g_array_index (items, SandItem, i);

  return NULL;
}

/* A list may name a card once for each copy, so lines with one name are added up. */
static gboolean
merge_cards (GArray *items, int max_copies, GError **error)
{
  for (guint i = 0; i < items->len;)
    {
      const SandItem *item = &g_array_index (items, SandItem, i);
      SandItem *earlier = find_item (items, i, item->name);

      if (item->count + (earlier != NULL ? earlier->count : 0) > max_copies)
        return sand_fail (error, SAND_ERROR_INVALID,
                          _ ("A deck can have at most %d copies of “%s”"), max_copies, item->name);

      if (earlier != NULL)
        {
          earlier->count += item->count;
          g_array_remove_index (items, i);
        }
      else if (++i > SAND_PILE_MAX_KINDS)
        return sand_fail (error, SAND_ERROR_INVALID,
                          _ ("A deck can have at most %d different cards"), SAND_PILE_MAX_KINDS);
    }

  return TRUE;
}

static SandNode *
find_card (const SandNode *deck, const char *name)
{
  for (guint place = 0; place < deck->n_children; place++)
    {
      const char *own = sand_node_get (deck->children[place], "name");

      if (own != NULL
          && (sand_text_same_name (own, name)
              || sand_text_same_name (sand_text_translate (own), name)))
        return deck->children[place];
    }

  return NULL;
}

int
sand_deck_take_list (SandNode *deck,
                     const char *text,
                     guint place,
                     gboolean replace,
                     GError **error)
{
  g_autoptr (GArray) items = sand_items_parse (text, SAND_PILE_MAX_COPIES, error);
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();
  int n_cards = 0;

  if (items == NULL || !merge_cards (items, SAND_PILE_MAX_COPIES, error))
    return -1;

  for (guint i = 0; i < items->len; i++)
    {
      const SandItem *item = &g_array_index (items, SandItem, i);
      SandNode *card = find_card (deck, item->name);

      if (card == NULL)
        {
          card = sand_deck_insert_card (deck, place++);
          sand_node_set (card, "name", item->name);
        }

      sand_node_set_int (card, "count", item->count);
      g_ptr_array_add (listed, card);
      n_cards += item->count;
    }

  for (guint i = deck->n_children; replace && i > 0; i--)
    if (!g_ptr_array_find (listed, deck->children[i - 1], NULL))
      sand_node_remove (deck, deck->children[i - 1]);

  return n_cards;
}

/* Punctuation and a plural's "s" make no difference. */
static gboolean
is_called (const char *typed, const char *name)
{
  g_autofree char *typed_id = sand_text_to_id (typed, typed);
  g_autofree char *id = sand_text_to_id (name, name);
  g_autofree char *plural = g_strconcat (id, "s", NULL);

  return g_str_equal (typed_id, id) || g_str_equal (typed_id, plural);
}

static gboolean
set_battalion_copies (SandBattalionDeck *deck, const SandItem *item, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (SandBattalionType type = 0; type < SAND_BATTALION_N_TYPES; type++)
    {
      sand_enumerate (names, sand_battalion_type_name (type));
      if (!is_called (item->name, sand_battalion_type_name (type)))
        continue;

      for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
        sand_battalion_deck_set_copies (deck, sand_battalion_unit_card (company, type),
                                        item->count);
      return TRUE;
    }

  for (int card = SAND_BATTALION_N_UNITS; card < SAND_BATTALION_N_CARDS; card++)
    {
      sand_enumerate (names, sand_battalion_card_name (card));
      if (!is_called (item->name, sand_battalion_card_name (card)))
        continue;

      sand_battalion_deck_set_copies (deck, card, item->count);
      return TRUE;
    }

  return sand_fail (error, SAND_ERROR_INVALID,
                    _ ("There is no card called “%s”; the cards are: %s"), item->name, names->str);
}

gboolean
sand_battalion_deck_take_list (SandBattalionDeck *deck, const char *text, GError **error)
{
  g_autoptr (GArray) items = sand_items_parse (text, SAND_PILE_MAX_COPIES, error);
  SandBattalionDeck changed = *deck;

  if (items == NULL || !merge_cards (items, SAND_BATTALION_MAX_COPIES, error))
    return FALSE;

  for (guint i = 0; i < items->len; i++)
    if (!set_battalion_copies (&changed, &g_array_index (items, SandItem, i), error))
      return FALSE;

  *deck = changed;

  return TRUE;
}
