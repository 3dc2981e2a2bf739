/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/board/sand-game-ai.h"
#include "ai/lookahead/sand-manoeuvre.h"

/* Plays on by the real rules, on a copy of what the active side can see. The enemy's cards and all
 * dice are made up from its seed, so that every plan meets the same ones. It copies by assignment.
 */
typedef struct
{
  SandOpponentState state;
  const SandGameAi *ai;
  SandSide side;
  guint64 seed;
  guint positions[SAND_N_STREAMS];
  int n_rolls;
  double luck;              /* how much better than their odds the blows have fallen for the side */
  double toll;              /* in medals, for the blows that its manoeuvre was spared */
  int n_seen[SAND_N_DECKS]; /* the enemy's cards that are not made up */
} SandPlayout;

void
sand_playout_begin (SandPlayout *playout, const SandGameAi *ai, const SandOpponentState *observed);

/* Makes up other dice, and other cards for the enemy. */
void sand_playout_resample (SandPlayout *playout, guint sample);

/* @action must be legal. If it has to be confirmed, it is. */
void sand_playout_act (SandPlayout *playout, const SandAction *action);

/* The same, or FALSE for an illegal one. */
gboolean sand_playout_try (SandPlayout *playout, const SandAction *action);

/* Lets chance or the planner give one answer. FALSE if the battle is over, or only a person can. */
gboolean sand_playout_step (SandPlayout *playout, const SandManner *manner);

/* Steps on until the side is asked for a manoeuvre (TRUE), is done with its card, or comes
 * to dice that it may not roll. */
gboolean sand_playout_reach_manoeuvre (SandPlayout *playout, gboolean may_roll);

/* Steps on until the side is done with its card. */
void sand_playout_finish_card (SandPlayout *playout);

/* Steps on to the enemy's turn. FALSE if it does not come. */
gboolean sand_playout_finish_turn (SandPlayout *playout);

/* Plays that turn. */
void sand_playout_reply (SandPlayout *playout);

/* Whether the orders and moves of the card, with any dice for them, have yet to be finished. */
gboolean sand_playout_is_manoeuvring (const SandPlayout *playout);

/* The planner makes the manoeuvre that is asked for. A blow on the way adds to the toll. FALSE if
 * any other chance has a part in it. */
gboolean
sand_playout_rehearse (SandPlayout *playout, const SandManner *manner, SandManoeuvre *manoeuvre);

/* Goes on with @manoeuvre, but stops short of ending the moves unless @whole. FALSE if the rules
 * refuse it, or such a chance comes up. */
gboolean sand_playout_follow (SandPlayout *playout, const SandManoeuvre *manoeuvre, gboolean whole);
