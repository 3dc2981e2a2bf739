/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/lookahead/sand-playout.h"
#include "ai/value/sand-value-network.h"

/* Improves a manoeuvre one order at a time. The network and the planner err in different ways, so a
 * change must please the network, and the two of them together. */

typedef struct
{
  const SandValueCommittee *committee;
  SandSurveyor *surveyor;
  const SandOpponentState *before; /* where the search began; NULL to ask the network alone */
  double before_value;             /* to the planner */
  GCancellable *cancellable;       /* or NULL */
  int budget;                      /* what is left, in positions that the network judges */
} SandPolisher;

/* The network's log odds for the side of @playout. */
double sand_polisher_ask_network (SandPolisher *polisher, const SandPlayout *playout);

/* Those, and what the planner says that the side has gained. */
double sand_polisher_judge (SandPolisher *polisher, const SandPlayout *playout);

gboolean sand_polisher_must_stop (const SandPolisher *polisher);

/* @start is asked for a manoeuvre. Gives the value of the best one found, or -INFINITY if
 * @manoeuvre cannot be followed. */
double
sand_polisher_improve (SandPolisher *polisher, const SandPlayout *start, SandManoeuvre *manoeuvre);
