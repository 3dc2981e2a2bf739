/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-pile.h"
#include "core/sand-types.h"

#define SAND_DIE_SIDES 6
#define SAND_N_STREAMS 8

typedef struct
{
  const char *id;
  const char *name; /* untranslated */
} SandFace;

/* A six-sided die. A roll is an index into @faces; a face may stand on several sides. */
typedef struct
{
  int n_faces;
  SandFace faces[SAND_DIE_SIDES];
  int sides[SAND_DIE_SIDES];
} SandDie;

/* The ordinary die. Its faces are written "1" to "6". */
extern const SandDie sand_d6;

static inline int
sand_d6_pips (int face)
{
  return face + 1;
}

/* On how many of its sides @die shows @face. */
int sand_die_count_sides (const SandDie *die, int face);

/* A roll or a draw that the rules are waiting for. */
typedef struct
{
  int count;            /* dice or cards, at most SAND_LIST_MAX; 0 when nothing is awaited */
  const SandDie *die;   /* what to roll, or */
  const SandPile *pile; /* what to draw from; it holds at least @count cards */
  int stream;           /* below SAND_N_STREAMS: one for each pile and each kind of roll */
  int answer;           /* the kind of action whose list carries the result */
} SandChance;

/* Rolls or draws from @position of the request's stream, using up one position for each item. */
SandList sand_chance_resolve (const SandChance *chance, guint64 seed, guint64 position);

/* Whether @result could have come of @chance, as when a player types in real dice or cards. */
gboolean sand_chance_check (const SandChance *chance, const SandList *result, GError **error);
