/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-copy.h"
#include "store/campaign/sand-storyline.h"
#include "store/sand-summary.h"

#define SAND_CAMPAIGN_MAX_BATTLES 5000
#define SAND_CAMPAIGN_MAX_LENGTH 99
#define SAND_CAMPAIGN_MAX_NOTES 1000000 /* characters */

/* A battle's place in a campaign. */
typedef struct
{
  char *file;        /* only ever compared with the names in the folder; NULL in an export */
  const char *id;    /* the battle's, interned, by which a renamed file is known; or NULL */
  const char *stage; /* the id of its stage in the storyline, interned; or NULL */
  gboolean swapped;  /* the campaign's first side commands the battle's second army */
  gboolean assigned; /* @swapped is settled, and no longer depends on the armies' names */
  gboolean planned;  /* set up, but not yet opened */
  gboolean archived; /* kept, but not counted */

  SandSummary *summary; /* NULL if its file has not been read, or cannot be */
  SandBattle *battle;   /* NULL unless the campaign was loaded whole */
} SandCampaignEntry;

/* All that a campaign is besides its battles. */
typedef struct
{
  char *name;
  char *notes;                    /* "" for none */
  char *side_names[SAND_N_SIDES]; /* "" for the usual ones */
  gint64 created;                 /* Unix time */
  SandMeasure measure;
  int length;               /* of a series: so many battles decide it; or 0 */
  SandStoryline *storyline; /* of a linked campaign; or NULL */
  GPtrArray *entries;       /* of SandCampaignEntry, in the campaign's order */
  GPtrArray *copies;        /* of SandCopy: those found in its folder; never written */
  SandStamp stamp;          /* of the file that it was read from */
} SandCampaignIndex;

/* The entry of the battle whose file is, or will be, at @path; which may be NULL. */
SandCampaignEntry *sand_campaign_entry_new (const char *path);
void sand_campaign_entry_free (SandCampaignEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandCampaignEntry, sand_campaign_entry_free)

/* Copies the stage and the flags. */
void sand_campaign_entry_copy_marks (SandCampaignEntry *entry, const SandCampaignEntry *from);

/* Copies @summary, which may be NULL. A battle that has been played is no longer planned. */
void sand_campaign_entry_set_summary (SandCampaignEntry *entry, const SandSummary *summary);

SandCampaignIndex *sand_campaign_index_new (const char *name);

/* Takes @storyline, and names the campaign after it. */
SandCampaignIndex *sand_campaign_index_new_linked (SandStoryline *storyline);
void sand_campaign_index_free (SandCampaignIndex *index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandCampaignIndex, sand_campaign_index_free)

/* These clean the text, and never cut it: check a typed name first. */
void sand_campaign_index_set_name (SandCampaignIndex *index, const char *name);
void sand_campaign_index_set_notes (SandCampaignIndex *index, const char *notes);
void sand_campaign_index_set_side_name (SandCampaignIndex *index, SandSide side, const char *name);

/* The details are the name, notes, sides, measure and length. */
void sand_campaign_index_copy_details (SandCampaignIndex *index, const SandCampaignIndex *details);

/* Takes over the details in which @edited differs from @base. If @index has another change to one
 * of them this fails, except that two versions of the notes are both kept. */
gboolean sand_campaign_index_merge (SandCampaignIndex *index,
                                    const SandCampaignIndex *base,
                                    const SandCampaignIndex *edited,
                                    GError **error);

/* Fit to show. */
const char *sand_campaign_index_get_side_name (const SandCampaignIndex *index, SandSide side);

/* Whether any entry holds its battle, as in an export. */
gboolean sand_campaign_index_holds_battles (const SandCampaignIndex *index);
