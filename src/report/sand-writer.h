/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "report/sand-markup.h"
#include "store/campaign/sand-campaign-index.h"

/* A report on its way into text. */
typedef struct
{
  const SandMarkup *markup;
  GString *out;
  gboolean brief;
  int level;                     /* of the title of what is being written */
  const SandSideColour *colours; /* of the sides; NULL for their usual ones */
} SandWriter;

/* @depth is how far below that title it stands. */
void sand_writer_heading (const SandWriter *writer, int depth, SandSide side, const char *text);

/* Does nothing for a NULL or empty @text. */
void sand_writer_paragraph (const SandWriter *writer, SandProse prose, const char *text);

/* Does nothing in a language without pictures, or for a @height of 0. */
void
sand_writer_picture (const SandWriter *writer, const GString *svg, int height, const char *caption);

void sand_writer_begin_spread (const SandWriter *writer);
void sand_writer_end_spread (const SandWriter *writer);

/* An array of strings, which it frees, that begins with the headings of a table. */
GPtrArray *sand_writer_new_table (const char *first_heading, ...) G_GNUC_NULL_TERMINATED;

/* All of a battle's report but its title. */
void
sand_writer_battle (const SandWriter *writer, const SandBattle *battle, const SandSummary *summary);

/* All of a campaign's report but its title. The campaign must have been loaded whole. */
void sand_writer_campaign (const SandWriter *writer, const SandCampaignIndex *campaign);
