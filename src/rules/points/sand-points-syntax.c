/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/points/sand-points-private.h"

const char *const sand_points_player_words[] = { "human", "cautious", "steady", "bold", NULL };
const char *const sand_points_importance_words[] = { "minor", "normal", "vital", NULL };
const char *const sand_points_arm_words[] = { "infantry", "cavalry", "artillery",
                                              "armour",   "other",   NULL };

static const char *const threat_words[] = { "little", "some", "grave", NULL };

static const char *const reason_words[SAND_POINTS_N_REASONS + 1] = {
  [SAND_POINTS_NO_REASON] = "none",     [SAND_POINTS_CANNOT_PAY] = "cannot-pay",
  [SAND_POINTS_NO_UNIT] = "no-unit",    [SAND_POINTS_NOTHING_TO_DO] = "nothing-to-do",
  [SAND_POINTS_ROUTINE] = "routine",    [SAND_POINTS_URGENT] = "urgent",
  [SAND_POINTS_SPARE] = "spare-points", [SAND_POINTS_UNOPPOSED] = "unopposed",
  [SAND_POINTS_SHUT_OUT] = "shut-out",  [SAND_POINTS_IN_DANGER] = "in-danger",
  [SAND_POINTS_WORTH_IT] = "worth-it",  [SAND_POINTS_GAMBLE] = "gamble",
  [SAND_POINTS_TOO_DEAR] = "too-dear",  [SAND_POINTS_SAVING] = "saving",
  [SAND_POINTS_BIDING] = "biding",
};

/* clang-format off */
#define SIDE(Struct, member)    { "side", SAND_MEMBER (Struct, member), .words = sand_side_words }
#define POINTS(Struct, member)  { "points", SAND_MEMBER (Struct, member), \
                                  .max = SAND_POINTS_MAX_POOL }
#define PLAYER                  { "player", SAND_MEMBER (SandPointsSeat, player), \
                                  .words = sand_points_player_words }
#define PLACE(Struct)           { "unit", SAND_MEMBER (Struct, place), \
                                  .max = SAND_POINTS_MAX_UNITS - 1 }
#define REASON(Struct)          { "reason", SAND_MEMBER (Struct, reason), .words = reason_words, \
                                  .optional = TRUE }
#define IMPORTANCE(Struct)      { "importance", SAND_MEMBER (Struct, importance), \
                                  .words = sand_points_importance_words }
#define TERMS(Struct)           POINTS (Struct, price), \
                                { "intent", SAND_MEMBER (Struct, intent), .optional = TRUE }, \
                                REASON (Struct)
#define TRAITS(Struct, importance, arm) \
  { "importance", SAND_MEMBER (Struct, importance), .words = sand_points_importance_words, \
    .optional = TRUE, .absent = SAND_POINTS_NORMAL }, \
  { "arm", SAND_MEMBER (Struct, arm), .words = sand_points_arm_words, \
    .optional = TRUE, .absent = SAND_POINTS_OTHER_ARM }

#define BID            { "unit", SAND_MEMBER (SandPointsBid, units) }, TERMS (SandPointsBid)
#define PAID_ORDER     { "units", SAND_MEMBER (SandPointsPaidOrder, units), \
                         .max = SAND_POINTS_MAX_UNITS - 1 }, \
                       TERMS (SandPointsPaidOrder)
#define UNIT           SIDE (SandPointsNamed, side), { "unit", SAND_MEMBER (SandPointsNamed, name) }
#define COMMANDER      SIDE (SandPointsNamed, side), \
                       { "commander", SAND_MEMBER (SandPointsNamed, name) }
#define SUBSTITUTE     { "unit", SAND_MEMBER (SandPointsSubstitute, name) }
#define RANK           { "commander", SAND_MEMBER (SandPointsPlace, place), \
                         .max = SAND_POINTS_MAX_COMMANDERS - 1 }
#define THREAT         { "threat", SAND_MEMBER (SandPointsThreatLevel, level), \
                         .words = threat_words }
#define RESULT         { "result", SAND_MEMBER (SandPointsResult, outcome), \
                         .words = sand_outcome_words }
#define CORRECTION     SIDE (SandPointsCorrection, side), POINTS (SandPointsCorrection, points)
#define REFILL         POINTS (SandPointsRefill, pool), REASON (SandPointsRefill)
#define NEW_UNIT       { "name", SAND_MEMBER (SandPointsNewUnit, name) }, \
                       TRAITS (SandPointsNewUnit, importance, arm)
#define REINFORCEMENT  SIDE (SandPointsReinforcement, side), \
                       { "unit", SAND_MEMBER (SandPointsReinforcement, unit.name) }, \
                       TRAITS (SandPointsReinforcement, unit.importance, unit.arm)
#define MARK           SIDE (SandPointsImportanceMark, unit.side), \
                       { "unit", SAND_MEMBER (SandPointsImportanceMark, unit.name) }, \
                       IMPORTANCE (SandPointsImportanceMark)
#define CHANGE         PLACE (SandPointsImportanceChange), IMPORTANCE (SandPointsImportanceChange)

const SandSyntax sand_points_actions[SAND_POINTS_N_ACTIONS + 1] = {
  [SAND_POINTS_ORDER]         = { "order", { BID } },
  [SAND_POINTS_INTERRUPT]     = { "interrupt", { BID } },
  [SAND_POINTS_THREAT]        = { "threat", { THREAT } },
  [SAND_POINTS_DECLINE]       = { "decline", { REASON (SandPointsRefusal) } },
  [SAND_POINTS_RESOLVE]       = { "resolve" },
  [SAND_POINTS_FORESTALL]     = { "forestall" },
  [SAND_POINTS_END_TURN]      = { "end-turn" },
  [SAND_POINTS_HALT]          = { "halt" },
  [SAND_POINTS_ADD_UNIT]      = { "add-unit", { REINFORCEMENT } },
  [SAND_POINTS_REMOVE_UNIT]   = { "remove-unit", { UNIT } },
  [SAND_POINTS_FAR]           = { "far", { UNIT } },
  [SAND_POINTS_NEAR]          = { "near", { UNIT } },
  [SAND_POINTS_IMPORTANCE]    = { "importance", { MARK } },
  [SAND_POINTS_KILL]          = { "kill", { COMMANDER } },
  [SAND_POINTS_FINISH]        = { "finish", { RESULT } },
  [SAND_POINTS_SUBSTITUTE]    = { "substitute", { SUBSTITUTE }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_RESTORE_UNIT]  = { "restore-unit", { UNIT }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_REVIVE]        = { "revive", { COMMANDER }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_SET_POINTS]    = { "set-points", { CORRECTION }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_SET_ALLOTMENT] = { "set-allotment", { CORRECTION }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_SET_ACTIVE]    = { "set-active", { SIDE (SandPointsOneSide, side) },
                                  SAND_TOPIC_CORRECTION },
  [SAND_POINTS_SET_PLAYER]    = { "set-player", { SIDE (SandPointsSeat, side), PLAYER },
                                  SAND_TOPIC_CORRECTION },
  [SAND_POINTS_GO_AHEAD]      = { "go-ahead" },
};

const SandSyntax sand_points_events[SAND_POINTS_N_EVENTS + 1] = {
  [SAND_POINTS_TURN_BEGUN]          = { "turn-begun", .topic = SAND_TOPIC_TURN },
  [SAND_POINTS_ORDERED]             = { "ordered", { PAID_ORDER }, SAND_TOPIC_ORDER },
  [SAND_POINTS_INTERRUPTED]         = { "interrupted", { PAID_ORDER }, SAND_TOPIC_ORDER },
  [SAND_POINTS_THREAT_TOLD]         = { "threat-told", { THREAT } },
  [SAND_POINTS_DECLINED]            = { "declined", { REASON (SandPointsRefusal) } },
  [SAND_POINTS_CARRIED_OUT]         = { "carried-out", .topic = SAND_TOPIC_COMBAT },
  [SAND_POINTS_ORDER_FORESTALLED]   = { "forestalled", .topic = SAND_TOPIC_COMBAT },
  [SAND_POINTS_HALTED]              = { "halted" },
  [SAND_POINTS_REFILLED]            = { "refilled", { REFILL }, SAND_TOPIC_TURN },
  [SAND_POINTS_UNIT_ADDED]          = { "unit-added", { NEW_UNIT } },
  [SAND_POINTS_UNIT_REMOVED]        = { "unit-removed", { PLACE (SandPointsPlace) },
                                        SAND_TOPIC_SCORE },
  [SAND_POINTS_UNIT_STRAYED]        = { "unit-far", { PLACE (SandPointsPlace) } },
  [SAND_POINTS_UNIT_REJOINED]       = { "unit-near", { PLACE (SandPointsPlace) } },
  [SAND_POINTS_IMPORTANCE_CHANGED]  = { "importance-changed", { CHANGE } },
  [SAND_POINTS_COMMANDER_KILLED]    = { "commander-killed", { RANK }, SAND_TOPIC_SCORE },
  [SAND_POINTS_ENDED]               = { "battle-ended", { RESULT }, SAND_TOPIC_SCORE },
  [SAND_POINTS_UNIT_SUBSTITUTED]    = { "unit-substituted", { PLACE (SandPointsPlace) },
                                        SAND_TOPIC_CORRECTION },
  [SAND_POINTS_UNIT_RESTORED]       = { "unit-restored", { PLACE (SandPointsPlace) },
                                        SAND_TOPIC_CORRECTION },
  [SAND_POINTS_COMMANDER_REVIVED]   = { "commander-revived", { RANK }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_POOL_CORRECTED]      = { "points-corrected",
                                        { POINTS (SandPointsNewValue, points) },
                                        SAND_TOPIC_CORRECTION },
  [SAND_POINTS_ALLOTMENT_CORRECTED] = { "allotment-corrected",
                                        { POINTS (SandPointsNewValue, points) },
                                        SAND_TOPIC_CORRECTION },
  [SAND_POINTS_ACTIVE_CORRECTED]    = { "active-corrected", .topic = SAND_TOPIC_CORRECTION },
  [SAND_POINTS_PLAYER_CORRECTED]    = { "player-corrected", { PLAYER }, SAND_TOPIC_CORRECTION },
};
/* clang-format on */
