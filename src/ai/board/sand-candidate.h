/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/board/sand-unit-action.h"
#include "rules/hex/sand-grid.h"

/* An order that one piece could be given by itself, with its value in medals. */
typedef struct
{
  SandHex from; /* SAND_HEX_NONE for the reserve artillery */
  SandHex at;
  SandUnitAction action;
  SandHex target;  /* or SAND_HEX_NONE */
  double gain;     /* over leaving the piece idle */
  double blow;     /* the part of that which is for the attack */
  double stops;    /* the chance that the target is destroyed or driven back */
  gboolean leader; /* he is to leave his unit */
} SandCandidate;
