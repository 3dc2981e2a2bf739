/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A line of a list of cards or units. */
typedef struct
{
  char *name;
  int count;
} SandItem;

/* Reads a list as people write them, an item to a line: "3 Name", "2x Name", "Name x2",
 * "Name (2 cards)", "Name: 2" or a spreadsheet's row, with or without bullets or numbering. A line
 * with no count is one item.
 *
 * A bare number belongs to the name if it is an ordinal ("1st Foot"), a calibre ("88 mm Battery")
 * or above @usual_count ("42 Commando"). Gives an array of SandItem, and refuses an empty list. */
GArray *sand_items_parse (const char *text, int usual_count, GError **error);
