/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct _SandSetup SandSetup;
typedef struct _SandState SandState;
typedef struct _SandSystem SandSystem;

#define SAND_N_SIDES 2

typedef enum
{
  SAND_SIDE_FIRST,
  SAND_SIDE_SECOND,
  SAND_SIDE_NONE,
} SandSide;

typedef enum
{
  SAND_OUTCOME_PLAYING,
  SAND_OUTCOME_FIRST_WON,
  SAND_OUTCOME_SECOND_WON, /* in a solitaire game, the player lost */
  SAND_OUTCOME_DRAWN,
} SandOutcome;

/* The colours in which a side can be drawn. Each side's usual one has its number. */
typedef enum
{
  SAND_SIDE_COLOUR_BLUE,
  SAND_SIDE_COLOUR_RED,
  SAND_SIDE_COLOUR_GREEN,
  SAND_SIDE_COLOUR_GOLD,
  SAND_SIDE_COLOUR_VIOLET,
  SAND_SIDE_COLOUR_BROWN,
  SAND_SIDE_COLOUR_GREY,
  SAND_N_SIDE_COLOURS,
} SandSideColour;

/* "blue", "red" and so on, ending in NULL. */
extern const char *const sand_side_colour_words[];

/* "first" and "second"; "playing", "first", "second" and "draw". Both end in NULL. */
extern const char *const sand_side_words[];
extern const char *const sand_outcome_words[];

static inline SandSide
sand_side_other (SandSide side)
{
  return side == SAND_SIDE_FIRST ? SAND_SIDE_SECOND : SAND_SIDE_FIRST;
}

static inline SandOutcome
sand_outcome_won_by (SandSide side)
{
  return side == SAND_SIDE_FIRST ? SAND_OUTCOME_FIRST_WON : SAND_OUTCOME_SECOND_WON;
}

static inline SandSide
sand_outcome_winner (SandOutcome outcome)
{
  if (outcome == SAND_OUTCOME_FIRST_WON)
    return SAND_SIDE_FIRST;

  return outcome == SAND_OUTCOME_SECOND_WON ? SAND_SIDE_SECOND : SAND_SIDE_NONE;
}

#define SAND_LIST_MAX 24

/* A short run of dice faces, cards or hexes. */
typedef struct
{
  gint16 length;
  gint16 items[SAND_LIST_MAX];
} SandList;

static inline void
sand_list_append (SandList *list, int item)
{
  g_assert (list->length < SAND_LIST_MAX);
  list->items[list->length++] = (gint16) item;
}

/* How often @item stands in @list. */
static inline int
sand_list_count (const SandList *list, int item)
{
  int count = 0;

  for (int i = 0; i < list->length; i++)
    count += list->items[i] == item;

  return count;
}

/* The place of the first @item, or -1. */
static inline int
sand_list_find (const SandList *list, int item)
{
  for (int i = 0; i < list->length; i++)
    if (list->items[i] == item)
      return i;

  return -1;
}

/* Takes out the first @item, keeping the order of the rest; FALSE if there is none. */
static inline gboolean
sand_list_remove (SandList *list, int item)
{
  int at = sand_list_find (list, item);

  if (at < 0)
    return FALSE;

  for (list->length--; at < list->length; at++)
    list->items[at] = list->items[at + 1];
  list->items[at] = 0;

  return TRUE;
}
