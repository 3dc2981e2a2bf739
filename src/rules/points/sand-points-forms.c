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
#define SIDE        { "side", SAND_SLOT_OWNER, .words = sand_side_words }
#define UNIT        { "unit", SAND_SLOT_TEXT }
#define COMMANDER   { "commander", SAND_SLOT_TEXT }
#define PLACE       { "unit", SAND_SLOT_UNIT, .max = SAND_POINTS_MAX_UNITS - 1 }
#define PLACES      { "units", SAND_SLOT_LIST, .max = SAND_POINTS_MAX_UNITS - 1 }
#define RANK        { "commander", SAND_SLOT_UNIT, .max = SAND_POINTS_MAX_COMMANDERS - 1 }
#define POINTS      { "points", SAND_SLOT_AMOUNT, .max = SAND_POINTS_MAX_POOL }
#define INTENT      { "intent", SAND_SLOT_NOTE, .optional = TRUE }
#define REASON      { "reason", SAND_SLOT_REASON, .words = reason_words, .optional = TRUE }
#define THREAT      { "threat", SAND_SLOT_CHOICE, .words = threat_words }
#define RESULT      { "result", SAND_SLOT_CHOICE, .words = sand_outcome_words }
#define IMPORTANCE  { "importance", SAND_SLOT_CHOICE, .words = sand_points_importance_words }
#define TRAITS      { "importance", SAND_SLOT_CHOICE, .words = sand_points_importance_words, \
                      .optional = TRUE, .absent = SAND_POINTS_NORMAL }, \
                    { "arm", SAND_SLOT_EXTRA, .words = sand_points_arm_words, \
                      .optional = TRUE, .absent = SAND_POINTS_OTHER_ARM }

const SandForm sand_points_actions[SAND_POINTS_N_ACTIONS + 1] = {
  [SAND_POINTS_ORDER]         = { "order", { UNIT, POINTS, INTENT, REASON } },
  [SAND_POINTS_INTERRUPT]     = { "interrupt", { UNIT, POINTS, INTENT, REASON } },
  [SAND_POINTS_THREAT]        = { "threat", { THREAT } },
  [SAND_POINTS_DECLINE]       = { "decline", { REASON } },
  [SAND_POINTS_RESOLVE]       = { "resolve" },
  [SAND_POINTS_FORESTALL]     = { "forestall" },
  [SAND_POINTS_END_TURN]      = { "end-turn" },
  [SAND_POINTS_HALT]          = { "halt" },
  [SAND_POINTS_ADD_UNIT]      = { "add-unit", { SIDE, UNIT, TRAITS } },
  [SAND_POINTS_REMOVE_UNIT]   = { "remove-unit", { SIDE, UNIT } },
  [SAND_POINTS_FAR]           = { "far", { SIDE, UNIT } },
  [SAND_POINTS_NEAR]          = { "near", { SIDE, UNIT } },
  [SAND_POINTS_IMPORTANCE]    = { "importance", { SIDE, UNIT, IMPORTANCE } },
  [SAND_POINTS_KILL]          = { "kill", { SIDE, COMMANDER } },
  [SAND_POINTS_FINISH]        = { "finish", { RESULT } },
  [SAND_POINTS_SUBSTITUTE]    = { "substitute", { UNIT }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_RESTORE_UNIT]  = { "restore-unit", { SIDE, UNIT }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_REVIVE]        = { "revive", { SIDE, COMMANDER }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_SET_POINTS]    = { "set-points", { SIDE, POINTS }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_SET_ALLOTMENT] = { "set-allotment", { SIDE, POINTS }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_SET_ACTIVE]    = { "set-active", { SIDE }, SAND_TOPIC_CORRECTION },
};

const SandForm sand_points_events[SAND_POINTS_N_EVENTS + 1] = {
  [SAND_POINTS_TURN_BEGUN]          = { "turn-begun", .topic = SAND_TOPIC_TURN },
  [SAND_POINTS_ORDERED]             = { "ordered", { PLACES, POINTS, INTENT, REASON }, SAND_TOPIC_ORDER },
  [SAND_POINTS_INTERRUPTED]         = { "interrupted", { PLACES, POINTS, INTENT, REASON }, SAND_TOPIC_ORDER },
  [SAND_POINTS_THREAT_TOLD]         = { "threat-told", { THREAT } },
  [SAND_POINTS_DECLINED]            = { "declined", { REASON } },
  [SAND_POINTS_CARRIED_OUT]         = { "carried-out", .topic = SAND_TOPIC_COMBAT },
  [SAND_POINTS_ORDER_FORESTALLED]   = { "forestalled", .topic = SAND_TOPIC_COMBAT },
  [SAND_POINTS_HALTED]              = { "halted" },
  [SAND_POINTS_REFILLED]            = { "refilled", { POINTS, REASON }, SAND_TOPIC_TURN },
  [SAND_POINTS_UNIT_ADDED]          = { "unit-added", { { "name", SAND_SLOT_TEXT }, TRAITS } },
  [SAND_POINTS_UNIT_REMOVED]        = { "unit-removed", { PLACE }, SAND_TOPIC_SCORE },
  [SAND_POINTS_UNIT_STRAYED]        = { "unit-far", { PLACE } },
  [SAND_POINTS_UNIT_REJOINED]       = { "unit-near", { PLACE } },
  [SAND_POINTS_IMPORTANCE_CHANGED]  = { "importance-changed", { PLACE, IMPORTANCE } },
  [SAND_POINTS_COMMANDER_KILLED]    = { "commander-killed", { RANK }, SAND_TOPIC_SCORE },
  [SAND_POINTS_ENDED]               = { "battle-ended", { RESULT }, SAND_TOPIC_SCORE },
  [SAND_POINTS_UNIT_SUBSTITUTED]    = { "unit-substituted", { PLACE }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_UNIT_RESTORED]       = { "unit-restored", { PLACE }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_COMMANDER_REVIVED]   = { "commander-revived", { RANK }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_POOL_CORRECTED]      = { "points-corrected", { POINTS }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_ALLOTMENT_CORRECTED] = { "allotment-corrected", { POINTS }, SAND_TOPIC_CORRECTION },
  [SAND_POINTS_ACTIVE_CORRECTED]    = { "active-corrected", .topic = SAND_TOPIC_CORRECTION },
};
/* clang-format on */
