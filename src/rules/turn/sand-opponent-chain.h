/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/methods/sand-chain.h"
#include "rules/turn/sand-opponent-events.h"

/* The part of a position that belongs to command points; rules/command/points has their rules. */

#define SAND_MAX_ALLOTMENT 30
#define SAND_MAX_BIDS 12 /* more than two full pools can pay for */
#define SAND_MAX_GROUP 6
#define SAND_MAX_MISSIONS 32

/* What one piece is to do under an order. */
typedef struct
{
  gint16 hex;       /* where it stands; SAND_HEX_NONE for the reserve artillery */
  gint16 origin;    /* where it stood when it was ordered */
  gint16 target;    /* or SAND_HEX_NONE */
  gint16 blocker;   /* the hex at which its way was taken, or SAND_HEX_NONE */
  guint8 bid;       /* the place of its order in the chain */
  guint8 serial;    /* as in its SandUnit; 0 for a leader */
  guint8 leader;    /* he goes without his unit */
  guint8 task;      /* SandMissionTask */
  guint8 step;      /* SandMissionStep */
  guint8 hindrance; /* SandHindrance */
  guint8 n_steps;
  guint8 path[SAND_MAX_MOVE];
} SandMission;

/* An order that has been paid for. */
typedef struct
{
  SandSide side;
  int price;
} SandBid;

typedef struct
{
  int pools[SAND_N_SIDES];
  gboolean any_paid; /* in this turn */

  /* Who has had an order since its side's last refill. Units carry their own mark. */
  int n_serials[SAND_N_SIDES];
  gboolean artillery_used[SAND_N_SIDES];
  SandHexSet leaders_used[SAND_N_SIDES];

  /* Oldest first. A finished chain stays on view until the next is begun. Missions whose bid is
   * n_bids make up an order that has yet to be paid for. */
  SandChainStage stage;
  SandBid bids[SAND_MAX_BIDS];
  int n_bids;
  int n_waiting;
  SandMission missions[SAND_MAX_MISSIONS];
  int n_missions;

  /* While an order is carried out its side is the active one, and this is whose turn it is. */
  gboolean carrying;
  SandSide owner;
} SandOpponentChain;
