/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz/sand-fuzz.h"

#include "store/sand-xml.h"

typedef struct
{
  SandNode *node;
  SandNode *parent; /* NULL for the root */
} Place;

static void
list_places (GArray *places, SandNode *node, SandNode *parent)
{
  g_array_append_vals (places, &(Place){ node, parent }, 1);

  for (guint i = 0; i < node->n_children; i++)
    list_places (places, node->children[i], node);
}

static Place
pick_place (const GArray *places, SandRandom *random)
{
  return g_array_index (places, Place, sand_random_below (random, (int) places->len));
}

/* A value that is right for an attribute of that name somewhere else in the document. */
static const char *
borrow_value (const GArray *places, const char *name, SandRandom *random)
{
  const char *value = NULL;

  for (guint i = 0; i < places->len && value == NULL; i++)
    value = sand_node_get (pick_place (places, random).node, name);

  return value;
}

static void
change_attribute (const GArray *places, SandNode *node, SandRandom *random)
{
  static const char *const edges[] = {
    "0",   "1",   "2",  "3", "6",  "9",   "12",         "20",   "24",     "25", "30",  "99",
    "255", "256", "-1", "",  "A1", "I13", "2147483647", "none", "../../", "%s", "yes", "no",
  };
  const SandNode *model =
    sand_random_below (random, 4) == 0 ? pick_place (places, random).node : node;
  g_autofree char *name = NULL;
  g_autofree char *longer = NULL;
  const char *borrowed;

  if (model->n_attributes == 0)
    return;

  name = g_strdup (model->attributes[sand_random_below (random, (int) model->n_attributes)].name);
  borrowed = borrow_value (places, name, random);
  longer = g_strjoin (" ", sand_node_get (model, name), borrowed, NULL);

  {
    const char *const edge = edges[sand_random_below (random, G_N_ELEMENTS (edges))];
    const char *const values[] = { NULL, longer, borrowed, borrowed, edge, edge, edge };

    sand_node_set (node, name, values[sand_random_below (random, G_N_ELEMENTS (values))]);
  }
}

static void
remove_from (SandNode *parent, const SandNode *first)
{
  while (parent->children[parent->n_children - 1] != first)
    sand_node_remove (parent, parent->children[parent->n_children - 1]);

  sand_node_remove (parent, first);
}

static void
mutate_once (SandNode *root, SandRandom *random)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  Place place;

  list_places (places, root, NULL);
  place = pick_place (places, random);

  switch (place.parent != NULL ? sand_random_below (random, 10) : -1)
    {
    case 0:
      sand_node_remove (place.parent, place.node);
      break;
    case 1:
      remove_from (place.parent, place.node);
      break;
    case 2:
      sand_node_insert (place.parent, sand_random_below (random, (int) place.parent->n_children),
                        sand_node_copy (place.node));
      break;
    case 3:
      sand_node_append (place.parent, sand_node_copy (pick_place (places, random).node));
      break;
    default:
      change_attribute (places, place.node, random);
    }
}

GBytes *
sand_fuzz_mutate (GBytes *xml, SandRandom *random)
{
  g_autoptr (SandNode) root = sand_xml_read_bytes (xml, "seed", NULL);

  if (root == NULL)
    return NULL;

  do
    mutate_once (root, random);
  while (sand_random_below (random, 3) == 0);

  return sand_xml_write_bytes (root);
}
