/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-opponent-vocabulary.h"

/* clang-format off */

/* Each takes the name in files, and the struct and member that hold the value. */
#define MAYBE                          .optional = TRUE
#define FROM_SETUP(name, S, m, func)   { name, SAND_MEMBER (S, m), .word = (func) }
#define HEX(name, S, m)                FROM_SETUP (name, S, m, sand_hex_word)
#define HEX_IF_ANY(name, S, m)         { name, SAND_MEMBER (S, m), .word = sand_hex_word, MAYBE, .absent = SAND_HEX_NONE }
#define WORD(name, S, m, table)        { name, SAND_MEMBER (S, m), .words = (table) }
#define WORD_IF_ANY(name, S, m, table) { name, SAND_MEMBER (S, m), .words = (table), MAYBE }
#define FLAG(name, S, m)               WORD_IF_ANY (name, S, m, sand_yes_words)
#define NUMBER(name, S, m, low, high)  { name, SAND_MEMBER (S, m), .min = (low), .max = (high) }
#define NUMBER_IF_ANY(name, S, m, high) { name, SAND_MEMBER (S, m), .max = (high), MAYBE }
#define D6(name, S, m)                 { name, SAND_MEMBER (S, m), .die = sand_syntax_d6 }

/* Members that have one name and range in whatever struct. */
#define FROM(S)        HEX ("from", S, from)
#define TO(S)          HEX ("to", S, to)
#define AT(S)          HEX ("hex", S, hex)
#define SIDE(S)        WORD ("side", S, side, sand_opponent_seat_words)
#define DIE(S)         D6 ("die", S, die)
#define DIE_IF_ANY(S)  { "die", SAND_MEMBER (S, die), .die = sand_syntax_d6, MAYBE }
#define COMBAT_CARD(S) FROM_SETUP ("card", S, card, sand_combat_card_word)
#define WITH(S)        { "with", SAND_MEMBER (S, card), .word = sand_combat_card_word, MAYBE, .absent = SAND_OPPONENT_NO_CARD }
#define SECTION(S)     WORD ("section", S, section, sand_section_words)
#define AIM(S)         WORD ("section", S, section, sand_aim_words)
#define INCOME(S)      WORD ("what", S, income, sand_income_words)
#define MOMENT(S)      WORD ("moment", S, moment, sand_moment_words)
#define CAUSE(S)       WORD ("cause", S, cause, sand_cause_words)
#define REASON(S)      WORD_IF_ANY ("reason", S, reason, sand_reason_words)
#define WHY(S)         WORD_IF_ANY ("reason", S, why.reason, sand_reason_words), HEX_IF_ANY ("threat", S, why.threat)
#define PASSED(S)      WORD ("passed", S, passed, sand_yes_words)
#define HQ(S)          NUMBER ("hq", S, hq, 0, SAND_MAX_HQ)
#define FIGURES(S)     NUMBER ("figures", S, figures, 1, SAND_MAX_FIGURES)
#define PLACE(S)       NUMBER ("place", S, place, 1, SAND_OPPONENT_MAX_HELD)

/* Fields that an action shares with its event. */
#define DICE           D6 ("dice", SandRollDetails, faces)
#define CARD           FROM_SETUP ("card", SandCardDetails, card, sand_any_card_word)
#define DECK_CARD      FROM_SETUP ("card", SandCardDetails, card, sand_deck_card_word)
#define CARDS          FROM_SETUP ("cards", SandDrawDetails, cards, sand_deck_card_word)
#define COMBAT_CARDS   FROM_SETUP ("cards", SandDrawDetails, cards, sand_combat_card_word)
#define ONE_HEX        AT (SandHexDetails)
#define SHIFT          FROM (SandShiftDetails), TO (SandShiftDetails)
#define DISCARDS       NUMBER ("cards", SandCountDetails, count, 0, SAND_OPPONENT_MAX_PILE)
#define TERRAIN        AT (SandTerrainDetails), \
                       FROM_SETUP ("terrain", SandTerrainDetails, terrain, sand_terrain_word), \
                       { "owner", SAND_MEMBER (SandTerrainDetails, owner), .words = sand_opponent_seat_words, \
                         MAYBE, .absent = SAND_SIDE_NONE }, \
                       FLAG ("wire", SandTerrainDetails, wire)
#define COST(S, cost, moment) \
                       NUMBER ("cost", S, cost, 0, SAND_MAX_COST), \
                       { "moment", SAND_MEMBER (S, moment), .word = sand_table_moment_word, MAYBE }
#define REPORT         SECTION (SandReportDetails), \
                       NUMBER_IF_ANY ("first", SandReportDetails, report.first, SAND_OPPONENT_MAX_REPORT), \
                       NUMBER_IF_ANY ("second", SandReportDetails, report.second, SAND_OPPONENT_MAX_REPORT), \
                       NUMBER_IF_ANY ("units", SandReportDetails, report.units, SAND_OPPONENT_MAX_REPORT), \
                       FLAG ("no-target", SandReportDetails, report.no_target)
#define ORDERS         WORD_IF_ANY ("left", SandOrdersDetails, sections[SAND_SECTION_LEFT], sand_orders_count_words), \
                       WORD_IF_ANY ("centre", SandOrdersDetails, sections[SAND_SECTION_CENTRE], sand_orders_count_words), \
                       WORD_IF_ANY ("right", SandOrdersDetails, sections[SAND_SECTION_RIGHT], sand_orders_count_words), \
                       WORD_IF_ANY ("anywhere", SandOrdersDetails, anywhere, sand_orders_count_words), \
                       WORD_IF_ANY ("chosen", SandOrdersDetails, chosen, sand_orders_count_words), \
                       { "kinds", SAND_MEMBER (SandOrdersDetails, kinds), .word = sand_class_word, MAYBE }, \
                       NUMBER_IF_ANY ("move", SandOrdersDetails, move, SAND_MAX_BONUS), \
                       NUMBER_IF_ANY ("dice", SandOrdersDetails, dice, SAND_MAX_BONUS)
#define EFFECT        { "effect", SAND_MEMBER (SandOrdersDetails, effect), .word = sand_effect_word, MAYBE }
#define OVERLAY       AT (SandOverlayDetails), \
                      FROM_SETUP ("overlay", SandOverlayDetails, overlay, sand_overlay_word), \
                      WORD ("present", SandOverlayDetails, present, sand_yes_words), \
                      { "owner", SAND_MEMBER (SandOverlayDetails, owner), .words = sand_opponent_seat_words, \
                        MAYBE, .absent = SAND_SIDE_NONE }
#define LEADER        AT (SandLeaderDetails), \
                      { "owner", SAND_MEMBER (SandLeaderDetails, owner), .words = sand_opponent_seat_words, \
                        MAYBE, .absent = SAND_SIDE_NONE }
#define CAUSE_IF_ANY(S) WORD_IF_ANY ("cause", S, cause, sand_cause_words)
#define HEXES_IF_ANY(name, S, m) { name, SAND_MEMBER (S, m), .word = sand_hex_word, MAYBE }
#define ACTION        FROM_SETUP ("action", SandProposalDetails, kind, sand_action_word), \
                      { "card", SAND_MEMBER (SandProposalDetails, card), MAYBE, .absent = SAND_OPPONENT_NO_CARD, \
                      .max = SAND_DECK_MAX_CARDS + SAND_OPPONENT_MAX_TURNED }, \
                      HEX_IF_ANY ("from", SandProposalDetails, from), \
                      HEX_IF_ANY ("to", SandProposalDetails, to), \
                      NUMBER_IF_ANY ("hq", SandProposalDetails, hq, SAND_MAX_HQ), \
                      NUMBER_IF_ANY ("choice", SandProposalDetails, choice, SAND_SECTION_ANY), \
                      HEXES_IF_ANY ("hexes", SandProposalDetails, hexes)

#define TOLD_MOVE   FROM (SandToldMoveDetails), TO (SandToldMoveDetails), FLAG ("leader", SandToldMoveDetails, leader)
#define ENEMY       WORD ("enemy", SandSeatDetails, enemy, sand_enemy_words), \
                    { "own", SAND_MEMBER (SandSeatDetails, own), .words = sand_enemy_words, MAYBE, .absent = SAND_SEAT_PERSON }
#define SOURCE(name) WORD (name, SandSourceDetails, real, sand_source_words)

const SandSyntax sand_opponent_actions[SAND_OPPONENT_N_ACTIONS + 1] = {
  [SAND_OPPONENT_DONE]            = { "done" },
  [SAND_OPPONENT_DECLINE]         = { "decline" },
  [SAND_OPPONENT_ACCEPT]          = { "accept" },
  [SAND_OPPONENT_ROLL]            = { "roll", { DICE } },
  [SAND_OPPONENT_ROLL_BATTLE]     = { "faces",
                                      { { "faces", SAND_MEMBER (SandRollDetails, faces), .die = sand_battle_die } } },
  [SAND_OPPONENT_DRAW]            = { "draw", { CARDS } },
  [SAND_OPPONENT_DRAW_COMBAT]     = { "draw-combat", { COMBAT_CARDS } },
  [SAND_OPPONENT_TURN_UP]         = { "turn-up", { DECK_CARD } },
  [SAND_OPPONENT_DESCRIBE]        = { "describe", { ORDERS } },
  [SAND_OPPONENT_PLAY]            = { "play", { CARD } },
  [SAND_OPPONENT_SECTION]         = { "section", { SECTION (SandSectionDetails) } },
  [SAND_OPPONENT_ORDER]           = { "order", { HEX ("hexes", SandHexesDetails, hexes) } },
  [SAND_OPPONENT_ORDER_ARTILLERY] = { "order-artillery", { AIM (SandSectionDetails) } },
  [SAND_OPPONENT_MOVE]            = { "move",
                                      { FROM (SandMoveDetails),
                                        TO (SandMoveDetails),
                                        HEXES_IF_ANY ("via", SandMoveDetails, via) } },
  [SAND_OPPONENT_LEAVE]           = { "leave", { ONE_HEX } },
  [SAND_OPPONENT_BOMBARD]         = { "bombard",
                                      { HEX ("hex", SandBombardDetails, aim),
                                        NUMBER ("hq", SandBombardDetails, hq, 1, SAND_MAX_ARTILLERY),
                                        WITH (SandBombardDetails) } },
  [SAND_OPPONENT_ATTACK]          = { "attack",
                                      { FROM (SandAttackDetails), TO (SandAttackDetails), WITH (SandAttackDetails) } },
  [SAND_OPPONENT_CUT]             = { "cut", { ONE_HEX } },
  [SAND_OPPONENT_COMBAT]          = { "combat",
                                      { COMBAT_CARD (SandCombatDetails),
                                        HEXES_IF_ANY ("hex", SandCombatDetails, hexes) } },
  [SAND_OPPONENT_RETREAT]         = { "retreat", { HEX ("to", SandHexDetails, hex) } },
  [SAND_OPPONENT_ADVANCE]         = { "advance" },
  [SAND_OPPONENT_TAKE]            = { "take", { INCOME (SandTakeDetails) } },
  [SAND_OPPONENT_TRADE]           = { "trade", { COMBAT_CARD (SandCardDetails) } },
  [SAND_OPPONENT_DISCARD]         = { "discard", { COMBAT_CARD (SandCardDetails) } },
  [SAND_OPPONENT_OUTCOME]         = { "outcome",
                                      { NUMBER ("losses", SandOutcomeDetails, losses, 0, SAND_MAX_FIGURES),
                                        NUMBER_IF_ANY ("flags", SandOutcomeDetails, flags, SAND_MAX_DICE),
                                        NUMBER_IF_ANY ("hq", SandOutcomeDetails, hq, SAND_MAX_DICE),
                                        HEX_IF_ANY ("hex", SandOutcomeDetails, hex),
                                        FLAG ("crater", SandOutcomeDetails, crater) } },
  [SAND_OPPONENT_WORK] = { "work", { ONE_HEX } },
  [SAND_OPPONENT_DETACH] = { "detach", { ONE_HEX } },
  [SAND_OPPONENT_REACT] = { "react", { DECK_CARD } },
  [SAND_OPPONENT_EVADE] = { "evade", { HEX ("to", SandHexDetails, hex) } },
  [SAND_OPPONENT_CHOOSE] = { "choose", { ONE_HEX } },
  [SAND_OPPONENT_KEEP] = { "keep", { DECK_CARD } },
  [SAND_OPPONENT_LOT] = { "lot", { NUMBER ("lot", SandLotDetails, lots, 0, SAND_OPPONENT_MAX_LOTS - 1) } },
  [SAND_OPPONENT_COMMAND] = { "command",
    { AT (SandCommandDetails), HEX_IF_ANY ("to", SandCommandDetails, to), HEXES_IF_ANY ("via", SandCommandDetails, via),
      HEX_IF_ANY ("at", SandCommandDetails, target), WORD_IF_ANY ("then", SandCommandDetails, task, sand_mission_words),
      NUMBER_IF_ANY ("pay", SandCommandDetails, price, SAND_MAX_ALLOTMENT), FLAG ("leader", SandCommandDetails, leader) } },
  [SAND_OPPONENT_COMMAND_ARTILLERY] = { "command-artillery",
    { HEX ("at", SandCommandArtilleryDetails, aim), NUMBER ("pay", SandCommandArtilleryDetails, price, 1, SAND_MAX_ALLOTMENT) } },
  [SAND_OPPONENT_PAY] = { "pay", { NUMBER ("points", SandCountDetails, count, 1, SAND_MAX_ALLOTMENT) } },
  [SAND_OPPONENT_CONCEDE] = { "concede" },
  [SAND_OPPONENT_TELL_MOVE]       = { "tell-move", { TOLD_MOVE } },
  [SAND_OPPONENT_TELL_LOSS]       = { "tell-loss",
                                      { AT (SandToldLossDetails),
                                        { "figures", SAND_MEMBER (SandToldLossDetails, figures),
                                          .min = 1, .max = SAND_MAX_FIGURES, MAYBE, .absent = 1 },
                                        FLAG ("leader", SandToldLossDetails, leader) } },
  [SAND_OPPONENT_TELL_EXIT]       = { "tell-exit", { ONE_HEX } },
  [SAND_OPPONENT_TELL_DONE]       = { "tell-done" },
  [SAND_OPPONENT_MARCH]           = { "march", { NUMBER ("hexes", SandCountDetails, count, 2, SAND_MAX_MOVE) } },
  [SAND_OPPONENT_OCCASION]        = { "occasion" },
  [SAND_OPPONENT_FIGHT]           = { "fight",
                                      { SIDE (SandCounterDetails),
                                        NUMBER ("dice", SandCounterDetails, count, 1, SAND_MAX_DICE) } },
  [SAND_OPPONENT_REPORT]          = { "report", { REPORT } },
  [SAND_OPPONENT_COST]            = { "cost", { COST (SandCostDetails, cost, moment) } },
  [SAND_OPPONENT_HQ]              = { "hq",
                                      { SIDE (SandCounterDetails),
                                        NUMBER ("change", SandCounterDetails, count, -SAND_MAX_HQ, SAND_MAX_HQ) } },
  [SAND_OPPONENT_MEDAL]           = { "medal", { SIDE (SandSideDetails) } },
  [SAND_OPPONENT_NO_UNITS]        = { "no-units", { SIDE (SandSideDetails) } },
  [SAND_OPPONENT_LAST_CARD]       = { "last-card", { DECK_CARD } },
  [SAND_OPPONENT_SET_UNIT]        = { "set-unit",
                                      { HEX ("hex", SandSetUnitDetails, unit.hex),
                                        SIDE (SandSetUnitDetails),
                                        FROM_SETUP ("kind", SandSetUnitDetails, unit.kind, sand_kind_word),
                                        NUMBER ("figures", SandSetUnitDetails, unit.figures, 1, SAND_MAX_FIGURES) },
                                      SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_REMOVE_UNIT]     = { "remove-unit", { ONE_HEX }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_MOVE_UNIT]       = { "move-unit", { SHIFT }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_TERRAIN]     = { "set-terrain", { TERRAIN }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_OVERLAY] = { "set-overlay", { OVERLAY }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_LEADER]      = { "set-leader", { LEADER }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_HQ] = { "set-hq",
                                      { SIDE (SandCounterDetails),
                                        NUMBER ("hq", SandCounterDetails, count, 0, SAND_MAX_HQ) },
                                      SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_MEDALS]      = { "set-medals",
                                      { SIDE (SandCounterDetails),
                                        NUMBER ("medals", SandCounterDetails, count, 0, SAND_MAX_MEDALS) },
                                      SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_TARGET]      = { "set-target",
                                      { SIDE (SandCounterDetails),
                                        NUMBER ("target", SandCounterDetails, count, 1, SAND_MAX_MEDALS) },
                                      SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_DICE]        = { "set-dice", { SOURCE ("dice") }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_ENEMY]       = { "set-enemy", { ENEMY }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_DISCARDS]    = { "set-discards", { DISCARDS }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_ADD_CARD]        = { "add-card", { COST (SandCostDetails, cost, moment) }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_DROP_CARD]       = { "drop-card", { PLACE (SandPlaceDetails) }, SAND_TOPIC_CORRECTION },
};

const SandSyntax sand_opponent_events[SAND_OPPONENT_N_EVENTS + 1] = {
  [SAND_OPPONENT_TURN_BEGUN]        = { "turn-begun",
                                        { NUMBER ("turn", SandTurnDetails, turn, 1, SAND_OPPONENT_MAX_TURN) },
                                        SAND_TOPIC_TURN },
  [SAND_OPPONENT_STAGE_REACHED]     = { "stage-reached",
                                        { WORD ("stage", SandStageDetails, stage, sand_stage_words) }, SAND_TOPIC_TURN },
  [SAND_OPPONENT_CARDS_OWED]        = { "cards-owed",
                                        { WORD ("deck", SandOwedDetails, deck, sand_deck_words),
                                          NUMBER ("cards", SandOwedDetails, count, 0, SAND_OPPONENT_MAX_HELD) },
                                        SAND_TOPIC_CARD },
  [SAND_OPPONENT_CARDS_DRAWN]       = { "cards-drawn", { CARDS }, SAND_TOPIC_CARD, SAND_AUDIENCE_OWN_SIDE },
  [SAND_OPPONENT_CARDS_TURNED]      = { "cards-turned", { CARDS }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_COMBAT_DRAWN]      = { "combat-cards-drawn",
                                        { COMBAT_CARDS }, SAND_TOPIC_CARD, SAND_AUDIENCE_OWN_SIDE },
  [SAND_OPPONENT_DESCRIBED]         = { "card-described", { ORDERS }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_RESHUFFLED]        = { "reshuffled",
                                        { WORD ("pile", SandPileDetails, pile, sand_pile_words) }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_PLAYED]            = { "card-played", { CARD }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_ORDERS_SET]        = { "orders-given", { ORDERS, EFFECT }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_SECTION_CHOSEN]    = { "section-chosen",
                                        { SECTION (SandSectionChosenDetails),
                                          WORD_IF_ANY ("by", SandSectionChosenDetails, settled_by, sand_tie_words),
                                          DIE_IF_ANY (SandSectionChosenDetails) },
                                        SAND_TOPIC_ORDER },
  [SAND_OPPONENT_TIE_STOOD]         = { "tie-stood", { D6 ("die", SandRollDetails, faces) }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_ORDERED]           = { "unit-ordered",
                                        { AT (SandOrderedDetails), WHY (SandOrderedDetails) }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_ARTILLERY_ORDERED] = { "artillery-ordered",
                                        { AIM (SandArtilleryDetails),
                                          REASON (SandArtilleryDetails) },
                                        SAND_TOPIC_ORDER },
  [SAND_OPPONENT_MOVED]             = { "unit-moved",
                                        { FROM (SandMovedDetails),
                                          HEX ("path", SandMovedDetails, path),
                                          WHY (SandMovedDetails) },
                                        SAND_TOPIC_ORDER },
  [SAND_OPPONENT_MARCH_BEGUN]       = { "march-begun",
                                        { HEX_IF_ANY ("from", SandMarchDetails, from),
                                          HEXES_IF_ANY ("path", SandMarchDetails, path),
                                          NUMBER ("checks", SandMarchDetails, checks, 0, SAND_MAX_MOVE) },
                                        SAND_TOPIC_ORDER },
  [SAND_OPPONENT_MARCH_CHECKED]     = { "march-checked",
                                        { DIE (SandMarchCheckDetails),
                                          PASSED (SandMarchCheckDetails) },
                                        SAND_TOPIC_DICE },
  [SAND_OPPONENT_LEFT]              = { "unit-left", { ONE_HEX }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_WIRE_CUT]          = { "wire-cut", { ONE_HEX }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_ATTACKED]          = { "attacked",
                                        { FROM (SandAttackedDetails),
                                          TO (SandAttackedDetails),
                                          WHY (SandAttackedDetails) },
                                        SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_BOMBARDED]         = { "bombarded",
                                        { HEX_IF_ANY ("aim", SandBombardedDetails, aim),
                                          HQ (SandBombardedDetails),
                                          WHY (SandBombardedDetails) },
                                        SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_TARGETED]          = { "targeted", { DICE }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_SHELLS_FELL]       = { "shells-fell",
                                        { HEXES_IF_ANY ("hexes", SandShellsDetails, hexes),
                                          FLAG ("heavy", SandShellsDetails, heavy) },
                                        SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_STRUCK]            = { "struck",
                                        { HEX_IF_ANY ("from", SandStruckDetails, from),
                                          HEX_IF_ANY ("to", SandStruckDetails, to),
                                          { "faces", SAND_MEMBER (SandStruckDetails, faces), .die = sand_battle_die, MAYBE },
                                          NUMBER_IF_ANY ("hits", SandStruckDetails, hits, SAND_LIST_MAX),
                                          NUMBER_IF_ANY ("flags", SandStruckDetails, flags, SAND_LIST_MAX) },
                                        SAND_TOPIC_DICE },
  [SAND_OPPONENT_LOST]              = { "figures-lost",
                                        { AT (SandLostDetails),
                                          FIGURES (SandLostDetails),
                                          CAUSE (SandLostDetails) },
                                        SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_FLAGGED]           = { "retreat-due",
                                        { AT (SandFlaggedDetails),
                                          NUMBER ("hexes", SandFlaggedDetails, steps, 0, SAND_MAX_ROWS) },
                                        SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_RETREATED]         = { "retreated",
    { FROM (SandRetreatedDetails), TO (SandRetreatedDetails),
      HEXES_IF_ANY ("via", SandRetreatedDetails, via), CAUSE_IF_ANY (SandRetreatedDetails) }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_ADVANCED]          = { "ground-taken", { SHIFT }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_CRATERED]          = { "cratered",
                                        { AT (SandCraterDetails),
                                          FROM_SETUP ("terrain", SandCraterDetails, terrain, sand_terrain_word) },
                                        SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_COMBAT_OVER]       = { "combat-over", .topic = SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_OCCASION_ROLLED]   = { "occasion-rolled",
                                        { MOMENT (SandOccasionRollDetails),
                                          DIE (SandOccasionRollDetails),
                                          PASSED (SandOccasionRollDetails) },
                                        SAND_TOPIC_DICE },
  [SAND_OPPONENT_OCCASION_PASSED]   = { "occasion-passed", { MOMENT (SandMomentDetails) }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_COMBAT_PLAYED]     = { "combat-card-played",
                                        { COMBAT_CARD (SandCardPriceDetails),
                                          HQ (SandCardPriceDetails) },
                                        SAND_TOPIC_CARD },
  [SAND_OPPONENT_EXTRA_ORDERS]      = { "orders-added",
                                        { NUMBER ("orders", SandCountDetails, count, 1, SAND_MAX_BONUS) },
                                        SAND_TOPIC_ORDER },
  [SAND_OPPONENT_REINFORCED]        = { "reinforced",
                                        { AT (SandReinforcedDetails),
                                          FIGURES (SandReinforcedDetails) },
                                        SAND_TOPIC_ORDER },
  [SAND_OPPONENT_DUG_IN]            = { "dug-in", { ONE_HEX }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_WIRE_LAID]         = { "wire-laid", { ONE_HEX }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_BOMBARD_ROLLED]    = { "bombardment-rolled",
                                        { DIE (SandBombardRollDetails),
                                          PASSED (SandBombardRollDetails),
                                          REASON (SandBombardRollDetails) },
                                        SAND_TOPIC_DICE },
  [SAND_OPPONENT_INCOME_TAKEN]      = { "income-taken",
                                        { INCOME (SandIncomeDetails),
                                          NUMBER ("amount", SandIncomeDetails, amount, 0, SAND_MAX_HQ),
                                          DIE_IF_ANY (SandIncomeDetails) },
                                        SAND_TOPIC_CARD },
  [SAND_OPPONENT_TRADED]            = { "card-traded",
                                        { COMBAT_CARD (SandCardPriceDetails),
                                          HQ (SandCardPriceDetails) },
                                        SAND_TOPIC_CARD },
  [SAND_OPPONENT_DISCARDED]         = { "card-discarded", { COMBAT_CARD (SandCardDetails) }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_HQ_CHANGED]        = { "hq-changed",
                                        { NUMBER ("change", SandHqChangeDetails, change, -SAND_MAX_HQ, SAND_MAX_HQ),
                                          CAUSE (SandHqChangeDetails) } },
  [SAND_OPPONENT_SCORED]            = { "medals-changed",
                                        { NUMBER ("change", SandScoredDetails, change, -SAND_OPPONENT_MAX_SCORE, SAND_OPPONENT_MAX_SCORE),
                                          CAUSE (SandScoredDetails),
                                          HEX_IF_ANY ("hex", SandScoredDetails, hex) },
                                        SAND_TOPIC_SCORE },
  [SAND_OPPONENT_ENDED]             = { "battle-won", { CAUSE (SandCauseDetails) }, SAND_TOPIC_SCORE },
  [SAND_OPPONENT_PROPOSED]          = { "proposed", { ACTION },
                                        SAND_TOPIC_ORDER },
  [SAND_OPPONENT_ANSWERED]          = { "proposal-answered",
                                        { FLAG ("overruled", SandAnswerDetails, overruled),
                                          FLAG ("no-bombardment", SandAnswerDetails, no_bombardment) },
                                        SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_TASK_BEGUN] = { "task-begun",
    { FROM_SETUP ("task", SandTaskDetails, kind, sand_task_word),
      HEXES_IF_ANY ("hex", SandTaskDetails, hex), HEXES_IF_ANY ("other", SandTaskDetails, other),
      NUMBER_IF_ANY ("count", SandTaskDetails, count, SAND_LIST_MAX),
      NUMBER_IF_ANY ("more", SandTaskDetails, more, G_MAXINT16) } },
  [SAND_OPPONENT_TASK_DONE] = { "task-done" },
  [SAND_OPPONENT_ROLLED] = { "rolled",
    { { "faces", SAND_MEMBER (SandRollDetails, faces), .die = sand_battle_die } }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_NOTED] = { "noted",
    { FROM_SETUP ("note", SandNoteDetails, note, sand_note_word), HEX_IF_ANY ("hex", SandNoteDetails, hex) } },
  [SAND_OPPONENT_MARKER_SET] = { "marker-set",
    { FROM_SETUP ("marker", SandMarkerDetails, kind, sand_marker_word),
      HEX_IF_ANY ("hex", SandMarkerDetails, hex), HEX_IF_ANY ("other", SandMarkerDetails, other),
      NUMBER ("value", SandMarkerDetails, value, 0, SAND_MAX_MARKER_VALUE) } },
  [SAND_OPPONENT_ORDERS_CHANGED] = { "orders-changed", { ORDERS, EFFECT }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_UNIT_FLAGS_SET] = { "unit-marked",
    { AT (SandUnitFlagsDetails), WORD_IF_ANY ("as", SandUnitFlagsDetails, flags, sand_unit_flag_words) } },
  [SAND_OPPONENT_MOVES_REOPENED] = { "moves-reopened", .topic = SAND_TOPIC_ORDER },
  [SAND_OPPONENT_STOOD] = { "stood", { ONE_HEX }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_UNIT_PLACED] = { "unit-placed",
    { AT (SandUnitDetails), FROM_SETUP ("kind", SandUnitDetails, kind, sand_kind_word), FIGURES (SandUnitDetails) },
    SAND_TOPIC_ORDER },
  [SAND_OPPONENT_OVERLAY_CHANGED] = { "overlay-changed", { OVERLAY }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_OBJECTIVE_HELD] = { "objective-held",
    { NUMBER ("objective", SandObjectiveDetails, objective, 1, SAND_MAX_OBJECTIVES),
      WORD ("held", SandObjectiveDetails, held, sand_yes_words) }, SAND_TOPIC_SCORE },
  [SAND_OPPONENT_REACTED] = { "reacted", { DECK_CARD }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_CARD_DROPPED] = { "card-dropped", { DECK_CARD }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_CARD_SET_ASIDE] = { "card-set-aside", { DECK_CARD }, SAND_TOPIC_CARD, SAND_AUDIENCE_OWN_SIDE },
  [SAND_OPPONENT_COMMAND_SET] = { "command-changed",
    { NUMBER ("cards", SandCountDetails, count, 1, SAND_MAX_COMMAND) }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_LEADER_ORDERED] = { "leader-ordered", { ONE_HEX }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_LEADER_MOVED] = { "leader-moved",
    { FROM (SandLeaderMovedDetails), HEXES_IF_ANY ("path", SandLeaderMovedDetails, path),
      CAUSE_IF_ANY (SandLeaderMovedDetails) }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_LEADER_LOST] = { "leader-lost",
    { AT (SandLeaderLostDetails), CAUSE (SandLeaderLostDetails) }, SAND_TOPIC_COMBAT },

  [SAND_OPPONENT_ATTEMPT_BEGUN] = { "attempt-begun", { ACTION } },
  [SAND_OPPONENT_ATTEMPT_ENDED] = { "attempt-ended" },
  [SAND_OPPONENT_COMMAND_ROLLED] = { "command-rolled",
    { { "faces", SAND_MEMBER (SandCommandRollDetails, faces), .die = sand_battle_die },
      NUMBER ("cards", SandCommandRollDetails, n_cards, 1, SAND_MAX_COMMAND) }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_TRY_ROLLED] = { "try-rolled",
    { { "faces", SAND_MEMBER (SandTryDetails, faces), .die = sand_battle_die }, PASSED (SandTryDetails),
      WORD ("deck", SandTryDetails, deck, sand_deck_words), NUMBER ("card", SandTryDetails, card, 0, SAND_DECK_MAX_CARDS - 1) },
    SAND_TOPIC_DICE },
  [SAND_OPPONENT_TRIES_RENEWED] = { "tries-renewed" },
  [SAND_OPPONENT_MISSION_GIVEN] = { "mission-given",
    { HEX_IF_ANY ("hex", SandMissionDetails, hex), HEXES_IF_ANY ("path", SandMissionDetails, path),
      HEX_IF_ANY ("at", SandMissionDetails, target), WORD_IF_ANY ("then", SandMissionDetails, task, sand_mission_words),
      FLAG ("leader", SandMissionDetails, leader) },
    SAND_TOPIC_ORDER },
  [SAND_OPPONENT_PAID] = { "paid",
    { NUMBER ("points", SandPaidDetails, price, 1, SAND_MAX_ALLOTMENT), FLAG ("interrupts", SandPaidDetails, interrupts) },
    SAND_TOPIC_ORDER },
  [SAND_OPPONENT_CHAIN_CLOSED] = { "chain-closed", .topic = SAND_TOPIC_ORDER },
  [SAND_OPPONENT_ORDER_BEGUN] = { "order-begun" },
  [SAND_OPPONENT_MISSION_ADVANCED] = { "mission-advanced",
    { NUMBER ("mission", SandMissionProgress, mission, 1, SAND_MAX_MISSIONS), WORD ("step", SandMissionProgress, step, sand_step_words),
      HEX_IF_ANY ("hex", SandMissionProgress, hex), HEX_IF_ANY ("blocked-at", SandMissionProgress, blocker),
      WORD_IF_ANY ("hindrance", SandMissionProgress, hindrance, sand_hindrance_words) }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_ORDER_ENDED] = { "order-ended" },
  [SAND_OPPONENT_REFILLED] = { "refilled",
    { NUMBER ("points", SandCountDetails, count, 1, SAND_MAX_ALLOTMENT) }, SAND_TOPIC_ORDER },

  [SAND_OPPONENT_MOVE_TOLD] = { "move-told", { TOLD_MOVE }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_LOSS_TOLD] = { "loss-told", { ONE_HEX }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_EXIT_TOLD] = { "exit-told", { ONE_HEX }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_TURN_TOLD] = { "turn-told", .topic = SAND_TOPIC_ORDER },

  [SAND_OPPONENT_REPORTED] = { "reported", { REPORT } },
  [SAND_OPPONENT_COST_NOTED]        = { "cost-noted",
                                        { COST (SandCostNotedDetails, card.cost, card.moment),
                                          FLAG ("correction", SandCostNotedDetails, correction) },
                                        SAND_TOPIC_CARD },
  [SAND_OPPONENT_OCCASION_CAME]     = { "occasion-came", .topic = SAND_TOPIC_CARD },
  [SAND_OPPONENT_OFFERED]           = { "card-offered",
                                        { PLACE (SandOfferDetails), DIE_IF_ANY (SandOfferDetails) }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_OFFER_DECLINED]    = { "offer-declined", .topic = SAND_TOPIC_CARD },
  [SAND_OPPONENT_REAL_CARD_GONE]    = { "real-card-gone",
                                        { PLACE (SandCardGoneDetails),
                                          WORD ("fate", SandCardGoneDetails, fate, sand_fate_words),
                                          NUMBER_IF_ANY ("hq", SandCardGoneDetails, hq, SAND_MAX_COST) },
                                        SAND_TOPIC_CARD },
  [SAND_OPPONENT_INSTRUCTED]        = { "instructed", { REASON (SandReasonDetails) }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_DICE_TAKEN]        = { "dice-taken",
                                        { NUMBER ("dice", SandCountDetails, count, 1, SAND_MAX_DICE) },
                                        SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_LAST_CARD_TOLD]    = { "last-card-told", { ORDERS }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_AIMED]             = { "aimed", .topic = SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_UNIT_SET]          = { "unit-corrected",
                                        { AT (SandUnitDetails),
                                          FROM_SETUP ("kind", SandUnitDetails, kind, sand_kind_word),
                                          FIGURES (SandUnitDetails) },
                                        SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_UNIT_REMOVED]      = { "unit-removed", { ONE_HEX }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_UNIT_MOVED]        = { "place-corrected", { SHIFT }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_TERRAIN_SET]       = { "terrain-corrected", { TERRAIN }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_OVERLAY_SET] = { "overlay-corrected", { OVERLAY }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_LEADER_SET]        = { "leader-corrected", { LEADER }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_HQ_SET] = { "hq-corrected",
                                        { NUMBER ("hq", SandCountDetails, count, 0, SAND_MAX_HQ) },
                                        SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_MEDALS_SET]        = { "medals-corrected",
                                        { NUMBER ("medals", SandCountDetails, count, 0, SAND_MAX_MEDALS) },
                                        SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_TARGET_SET]        = { "target-corrected",
                                        { NUMBER ("target", SandCountDetails, count, 1, SAND_MAX_MEDALS) },
                                        SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_DICE_SET]          = { "dice-corrected", { SOURCE ("dice") }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_ENEMY_SET]         = { "enemy-corrected", { ENEMY }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_HAND_SET]          = { "hand-corrected", { SOURCE ("cards") }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_DISCARDS_SET]      = { "discards-corrected", { DISCARDS }, SAND_TOPIC_CORRECTION },
};
/* clang-format on */
