/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/board/sand-trail.h"
#include "model/sand-session.h"
#include "rules/opponent/sand-opponent-query.h"

#define SAND_DIGEST_NO_PROPOSAL G_MAXUINT

/* What one piece did, or else a card that was played. */
typedef struct
{
  int number;      /* 0 for a card, or whatever else is not on the map */
  SandTrail route; /* from SAND_HEX_NONE for shells and the like */
  SandHex target;  /* or SAND_HEX_NONE */
  gboolean close;
  int dice;
  char *order;      /* translated, such as "F4 to E5, fire at D6, 3 dice" */
  GString *outcome; /* translated sentences; may be empty */
  guint proposal;   /* the position in which it was proposed */
  SandSide side;
} SandDigestRow;

/* A piece that gave way or took ground. */
typedef struct
{
  SandSide side;
  SandHex from;
  SandHex to;
} SandDigestShift;

/* What has to be carried out on a real table, as briefly as may be: the A.I.'s present or latest
 * turn, the attack that the player has declared since, or under command points all that has
 * followed the player's last answer to the chain. */
typedef struct
{
  GArray *rows;   /* of SandDigestRow */
  GArray *shifts; /* of SandDigestShift */
  guint first_proposal;
  gboolean is_past; /* the player has since changed the map */
} SandDigest;

SandDigest *sand_digest_new (SandSession *session);
void sand_digest_free (SandDigest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandDigest, sand_digest_free)

/* Every hex that it names. */
SandHexSet sand_digest_get_hexes (const SandDigest *self);
