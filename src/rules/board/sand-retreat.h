/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-turn.h"

/* Ways back toward a side's own edge, each step of which enters the next row. */

typedef enum
{
  SAND_PASSAGE_CLOSED,
  SAND_PASSAGE_OPEN,
  SAND_PASSAGE_HAZARD, /* open, but a way round it is taken if there is one */
  SAND_PASSAGE_HAVEN,  /* it ends the retreat, however much is still owed */
} SandPassage;

/* Whether the piece that began on @start can fall back from @here to @next. */
typedef SandPassage (*SandPassageFunc) (const SandOpponentState *state,
                                        SandHex start,
                                        SandHex here,
                                        SandHex next);

typedef struct
{
  SandHex start;
  int depth;                      /* the most steps that it can make */
  SandHexSet rows[SAND_MAX_ROWS]; /* where each number of steps can bring it */
  SandHexSet havens;
  guint8 before[SAND_MAX_HEXES];
  guint8 hazards[SAND_MAX_HEXES];

  SandHexSet ends;                   /* those that have been allowed, and for each */
  guint8 shortfalls[SAND_MAX_HEXES]; /* the fewest hexes that it then still owes */
} SandRetreats;

/* Looks up to @steps hexes back from @start. No end is allowed yet. */
void sand_retreats_survey (SandRetreats *retreats,
                           const SandOpponentState *state,
                           SandSide side,
                           SandHex start,
                           int steps,
                           SandPassageFunc passage);

/* Allows the ends of a retreat that owes @least hexes and may go @most: those that leave nothing
 * owed if there are any, and else the furthest. */
void sand_retreats_allow (SandRetreats *retreats, int least, int most);

/* The allowed ends; only one of them if a unit of @figures would be destroyed on each. */
SandHexSet sand_retreats_get_choices (const SandRetreats *retreats, int figures);

/* The hexes entered, ending with @end. */
SandList sand_retreats_get_path (const SandRetreats *retreats, SandHex end);

/* Emits the retreat of the unit along @path, or that it stands if that is empty. @cause is
 * SAND_CAUSE_EVASION, or else 0. */
void
sand_retreat_along (SandJournal *journal, SandHex start, const SandList *path, SandCause cause);
