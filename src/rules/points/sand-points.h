/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"
#include "rules/methods/sand-chain.h"

/* Command points and interrupts: a referee that says who acts, and in what order. */

#define SAND_POINTS_MAX_POOL 999
#define SAND_POINTS_MAX_RATING 99
#define SAND_POINTS_MAX_COMMANDERS 10
#define SAND_POINTS_MAX_UNITS 200
#define SAND_POINTS_MAX_GROUP 12
#define SAND_POINTS_DEFAULT_ALLOTMENT 10

/* More than two full pools can pay for; only corrections could reach it. */
#define SAND_POINTS_MAX_CHAIN 64

#define SAND_POINTS_NO_COMMANDER (-1)

/* Joins the names of a group, so no name may hold it. */
#define SAND_POINTS_GROUP_SIGN "+"

extern const SandSystem sand_points_system;

typedef enum
{
  SAND_POINTS_HUMAN,
  SAND_POINTS_CAUTIOUS,
  SAND_POINTS_STEADY,
  SAND_POINTS_BOLD,
  SAND_POINTS_N_PLAYERS,
} SandPointsPlayer;

typedef enum
{
  SAND_POINTS_MINOR,
  SAND_POINTS_NORMAL,
  SAND_POINTS_VITAL,
  SAND_POINTS_N_IMPORTANCES,
} SandPointsImportance;

/* It chooses a unit's picture, and what an automatic side has it do. */
typedef enum
{
  SAND_POINTS_INFANTRY,
  SAND_POINTS_CAVALRY,
  SAND_POINTS_ARTILLERY,
  SAND_POINTS_ARMOUR,
  SAND_POINTS_OTHER_ARM,
  SAND_POINTS_N_ARMS,
} SandPointsArm;

typedef enum
{
  SAND_POINTS_THREAT_UNTOLD,
  SAND_POINTS_THREAT_LITTLE,
  SAND_POINTS_THREAT_SOME,
  SAND_POINTS_THREAT_GRAVE,
  SAND_POINTS_N_THREATS,
} SandPointsThreat;

typedef enum
{
  SAND_POINTS_WAITING,
  SAND_POINTS_DONE,
  SAND_POINTS_FORESTALLED,
} SandPointsFate;

/* Why a side ordered, interrupted, declined or ended its turn. */
typedef enum
{
  SAND_POINTS_NO_REASON,

  /* The rules give these three. */
  SAND_POINTS_CANNOT_PAY,
  SAND_POINTS_NO_UNIT,
  SAND_POINTS_NOTHING_TO_DO,

  /* An automatic side's orders, */
  SAND_POINTS_ROUTINE,
  SAND_POINTS_URGENT,
  SAND_POINTS_SPARE,
  SAND_POINTS_UNOPPOSED,
  SAND_POINTS_SHUT_OUT,

  /* its interrupts, */
  SAND_POINTS_IN_DANGER,
  SAND_POINTS_WORTH_IT,
  SAND_POINTS_GAMBLE,

  /* and its refusals. */
  SAND_POINTS_TOO_DEAR,
  SAND_POINTS_SAVING,
  SAND_POINTS_BIDING,
  SAND_POINTS_N_REASONS,
} SandPointsReason;

/* Each ends in NULL. */
extern const char *const sand_points_player_words[];
extern const char *const sand_points_importance_words[];
extern const char *const sand_points_arm_words[];

typedef struct
{
  const char *name; /* interned, or NULL */
  int rating;
  gboolean killed;
} SandPointsCommander;

typedef struct
{
  const char *name;  /* interned; others may share it */
  const char *label; /* interned: the name, and whatever tells it from its namesakes */
  int commander;     /* or SAND_POINTS_NO_COMMANDER */
  SandPointsImportance importance;
  SandPointsArm arm;
  gboolean far; /* from its commander */
  gboolean removed;
  int n_orders; /* in this turn */
} SandPointsUnit;

/* A unit keeps its place for the whole battle, even once it is removed. */
typedef struct
{
  int pool;
  int fixed_allotment; /* counts only if there are no commanders */
  int n_commanders;
  int n_units;
  SandPointsCommander commanders[SAND_POINTS_MAX_COMMANDERS];
  SandPointsUnit units[SAND_POINTS_MAX_UNITS];
} SandPointsArmy;

typedef struct
{
  const char *intent; /* interned, or NULL */
  SandSide side;
  int price;
  SandPointsReason reason;
  SandPointsThreat threat; /* to the enemy, if that is automatic */
  SandPointsFate fate;
  SandList units;
} SandPointsOrder;

typedef struct
{
  SandSetup base;
  SandPointsArmy armies[SAND_N_SIDES];
  SandPointsPlayer players[SAND_N_SIDES]; /* as the battle began */
  SandSide starts;
  gboolean distance_surcharge;
  gboolean group_surcharge;
  gboolean one_order;
} SandPointsSetup;

typedef struct
{
  SandState base;
  SandPointsArmy armies[SAND_N_SIDES];
  SandPointsPlayer players[SAND_N_SIDES];
  SandChainStage stage;
  int n_chains;    /* begun in this turn */
  gboolean halted; /* the automatic side is to begin no more of them */

  /* Oldest first. A finished chain stays on view until the next order or turn. */
  SandPointsOrder chain[SAND_POINTS_MAX_CHAIN];
  int n_orders;
  int n_waiting;
  SandPointsReason why_declined;
} SandPointsState;

typedef enum
{
  SAND_POINTS_ORDER,
  SAND_POINTS_INTERRUPT,
  SAND_POINTS_THREAT,
  SAND_POINTS_DECLINE,
  SAND_POINTS_RESOLVE,
  SAND_POINTS_FORESTALL,
  SAND_POINTS_END_TURN,
  SAND_POINTS_HALT,
  SAND_POINTS_ADD_UNIT,
  SAND_POINTS_REMOVE_UNIT,
  SAND_POINTS_FAR,
  SAND_POINTS_NEAR,
  SAND_POINTS_IMPORTANCE,
  SAND_POINTS_KILL,
  SAND_POINTS_FINISH,
  SAND_POINTS_SUBSTITUTE,
  SAND_POINTS_RESTORE_UNIT,
  SAND_POINTS_REVIVE,
  SAND_POINTS_SET_POINTS,
  SAND_POINTS_SET_ALLOTMENT,
  SAND_POINTS_SET_ACTIVE,
  SAND_POINTS_SET_PLAYER,
  SAND_POINTS_GO_AHEAD,
  SAND_POINTS_N_ACTIONS,
} SandPointsActionKind;

typedef enum
{
  SAND_POINTS_TURN_BEGUN,
  SAND_POINTS_ORDERED,
  SAND_POINTS_INTERRUPTED,
  SAND_POINTS_THREAT_TOLD,
  SAND_POINTS_DECLINED,
  SAND_POINTS_CARRIED_OUT,
  SAND_POINTS_ORDER_FORESTALLED,
  SAND_POINTS_HALTED,
  SAND_POINTS_REFILLED,
  SAND_POINTS_UNIT_ADDED,
  SAND_POINTS_UNIT_REMOVED,
  SAND_POINTS_UNIT_STRAYED,
  SAND_POINTS_UNIT_REJOINED,
  SAND_POINTS_IMPORTANCE_CHANGED,
  SAND_POINTS_COMMANDER_KILLED,
  SAND_POINTS_ENDED,
  SAND_POINTS_UNIT_SUBSTITUTED,
  SAND_POINTS_UNIT_RESTORED,
  SAND_POINTS_COMMANDER_REVIVED,
  SAND_POINTS_POOL_CORRECTED,
  SAND_POINTS_ALLOTMENT_CORRECTED,
  SAND_POINTS_ACTIVE_CORRECTED,
  SAND_POINTS_PLAYER_CORRECTED,
  SAND_POINTS_N_EVENTS,
} SandPointsEventKind;

/* The details of actions and events. Kinds that have the same ones share a struct. */

typedef struct
{
  const char *units; /* their names, joined by SAND_POINTS_GROUP_SIGN */
  int price;
  const char *intent; /* or NULL */
  SandPointsReason reason;
} SandPointsBid;

typedef struct
{
  SandList units; /* their places on the roster */
  int price;
  const char *intent; /* or NULL */
  SandPointsReason reason;
} SandPointsPaidOrder;

typedef struct
{
  int level; /* counted from SAND_POINTS_THREAT_LITTLE */
} SandPointsThreatLevel;

typedef struct
{
  SandPointsReason reason;
} SandPointsRefusal;

typedef struct
{
  const char *name;
  SandPointsImportance importance;
  SandPointsArm arm;
} SandPointsNewUnit;

typedef struct
{
  SandSide side;
  SandPointsNewUnit unit;
} SandPointsReinforcement;

typedef struct
{
  SandSide side;
  const char *name; /* of a unit or a commander */
} SandPointsNamed;

typedef struct
{
  SandPointsNamed unit;
  SandPointsImportance importance;
} SandPointsImportanceMark;

typedef struct
{
  const char *name;
} SandPointsSubstitute;

typedef struct
{
  SandSide side;
  int points;
} SandPointsCorrection;

typedef struct
{
  SandSide side;
} SandPointsOneSide;

typedef struct
{
  SandPointsPlayer player;
  SandSide side; /* of the action; an event has its own */
} SandPointsSeat;

typedef struct
{
  SandOutcome outcome;
} SandPointsResult;

typedef struct
{
  int pool;
  SandPointsReason reason; /* why the turn ended */
} SandPointsRefill;

typedef struct
{
  int place; /* of a unit or a commander, on the roster */
} SandPointsPlace;

typedef struct
{
  int place;
  SandPointsImportance importance;
} SandPointsImportanceChange;

typedef struct
{
  int points;
} SandPointsNewValue;

typedef union
{
  struct
  {
    SandPointsActionKind kind;
    union
    {
      SandDetails any;
      SandPointsBid bid; /* order and interrupt */
      SandPointsThreatLevel threat;
      SandPointsRefusal decline;
      SandPointsReinforcement add_unit;
      SandPointsNamed unit;          /* remove-unit, far, near and restore-unit */
      SandPointsImportanceMark mark; /* importance */
      SandPointsNamed commander;     /* kill and revive */
      SandPointsResult finish;
      SandPointsSubstitute substitute;
      SandPointsCorrection set_points, set_allotment;
      SandPointsOneSide set_active;
      SandPointsSeat set_player;
    };
  };
  SandAction base;
} SandPointsAction;

typedef union
{
  struct
  {
    SandPointsEventKind kind;
    SandSide side;
    union
    {
      SandDetails any;
      SandPointsPaidOrder order; /* ordered and interrupted */
      SandPointsThreatLevel threat;
      SandPointsRefusal declined;
      SandPointsRefill refilled;
      SandPointsNewUnit added;
      SandPointsPlace unit;              /* removed, far, near, substituted and restored */
      SandPointsImportanceChange marked; /* importance-changed */
      SandPointsPlace commander;         /* killed and revived */
      SandPointsResult ended;
      SandPointsNewValue pool, allotment;
      SandPointsSeat seat;
    };
  };
  SandEvent base;
} SandPointsEvent;

G_STATIC_ASSERT (sizeof (SandPointsAction) == sizeof (SandAction));
G_STATIC_ASSERT (sizeof (SandPointsEvent) == sizeof (SandEvent));

/* A SandAction, from a kind and its member. */
#define SAND_POINTS_ACTION(...) ((SandPointsAction){ { __VA_ARGS__ } }.base)

static inline const SandPointsAction *
sand_points_action (const SandAction *action)
{
  return (const SandPointsAction *) action;
}

static inline const SandPointsEvent *
sand_points_event (const SandEvent *event)
{
  return (const SandPointsEvent *) event;
}

static inline const SandPointsSetup *
sand_points_setup (const SandSetup *setup)
{
  return (const SandPointsSetup *) setup;
}

static inline const SandPointsState *
sand_points_state (const SandState *state)
{
  return (const SandPointsState *) state;
}

static inline SandAction
sand_points_tell_threat (SandPointsThreat threat)
{
  return SAND_POINTS_ACTION (SAND_POINTS_THREAT,
                             .threat = { (int) threat - SAND_POINTS_THREAT_LITTLE });
}
