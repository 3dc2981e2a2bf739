/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/editor/sand-deck-cards.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

int
sand_deck_count_copies (const SandNode *card)
{
  const char *text = sand_node_get (card, "count");
  int count;

  return text != NULL && sand_text_to_int (text, 0, SAND_PILE_MAX_COPIES, &count) ? count : 1;
}

int
sand_deck_count_cards (const SandNode *deck)
{
  int count = 0;

  for (guint place = 0; place < deck->n_children; place++)
    count += sand_deck_count_copies (deck->children[place]);

  return count;
}

SandNode *
sand_deck_insert_card (SandNode *deck, guint place)
{
  SandNode *card = sand_node_insert (deck, place, sand_node_new ("card"));

  sand_node_set (card, "id", "card");
  sand_node_set (card, "name", _ ("New Card"));
  sand_node_set_int (card, "count", 1);

  return card;
}

void
sand_deck_name_cards (SandNode *deck)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint place = 0; place < deck->n_children; place++)
    {
      const char *name = sand_node_get (deck->children[place], "name");
      g_autofree char *stem = sand_text_to_id (name != NULL ? name : "", "card");
      char *id = g_hash_table_contains (taken, stem) ? g_strdup_printf ("%s--%u", stem, place + 1)
                                                     : g_strdup (stem);

      sand_node_set (deck->children[place], "id", id);
      g_hash_table_add (taken, id);
    }
}

SandNode *
sand_deck_single_out (const SandNode *deck, guint place)
{
  SandNode *single = sand_node_new (deck->name);

  for (guint i = 0; i < deck->n_attributes; i++)
    sand_node_set (single, deck->attributes[i].name, deck->attributes[i].value);
  sand_node_set (single, "name", deck->name);
  sand_node_append (single, sand_node_copy (deck->children[place]));

  return single;
}
