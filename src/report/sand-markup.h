/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-types.h"

typedef enum
{
  SAND_PROSE_PLAIN,
  SAND_PROSE_ASIDE,
  SAND_PROSE_VERDICT,
  SAND_PROSE_NOTE, /* the player's own words */
} SandProse;

typedef struct
{
  char *text;
  SandSide side;
  gboolean strong;
} SandMarkupItem;

/* The parts of a document, in one language of markup. Every text is plain, and stays so whatever
 * it holds; only that of a paragraph may have line breaks. */
typedef struct
{
  /* @level is from 1. @colour is that of @side, unless that is SAND_SIDE_NONE. */
  void (*heading) (GString *out, int level, SandSide side, SandSideColour colour, const char *text);
  void (*paragraph) (GString *out, SandProse prose, const char *text);
  void (*list) (GString *out, const SandMarkupItem *items, guint n_items);

  /* @cells are strings, row by row. The first row has the headings. */
  void (*table) (GString *out, const GPtrArray *cells, guint n_columns);

  /* A language has at most one of these two. @lines must hold none of the user's words. */
  void (*picture) (GString *out, const char *svg, int height, const char *caption);
  void (*diagram) (GString *out, const char *lines);

  /* These may be NULL. A spread lays what is in it out beside its picture, which comes last.
   * Its sides have @colours, or with NULL their usual ones. */
  void (*begin) (GString *out, const char *title);
  void (*end) (GString *out);
  void (*begin_spread) (GString *out, const SandSideColour *colours);
  void (*end_spread) (GString *out);
} SandMarkup;

extern const SandMarkup sand_markup_html;
extern const SandMarkup sand_markup_markdown;
extern const SandMarkup sand_markup_bbcode;
