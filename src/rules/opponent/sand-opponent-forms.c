/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

static const SandDie *
battle_die (const SandSetup *setup)
{
  return &sand_opponent_setup (setup)->rules.die;
}

static const char *
hex_word (const SandSetup *setup, int hex)
{
  return sand_hex_label (hex);
}

static const char *
card_word (const SandSetup *setup, SandTrenchDeckKind kind, int card)
{
  const SandTrenchDeck *deck = &sand_opponent_setup (setup)->decks[kind];

  return card < deck->n_cards ? deck->cards[card].id : NULL;
}

static const char *
deck_card (const SandSetup *setup, int card)
{
  return card_word (setup, SAND_TRENCH_DECK_COMMAND, card);
}

static const char *
any_card (const SandSetup *setup, int card)
{
  const int beyond = card - sand_opponent_setup (setup)->decks[SAND_TRENCH_DECK_COMMAND].n_cards;

  if (beyond < 0)
    return deck_card (setup, card);

  return beyond < SAND_OPPONENT_MAX_TURNED ? sand_trench_described_words[beyond] : NULL;
}

static const char *
combat_card (const SandSetup *setup, int card)
{
  return card_word (setup, SAND_TRENCH_DECK_COMBAT, card);
}

static const char *
action_word (const SandSetup *setup, int kind)
{
  return kind < SAND_OPPONENT_N_ACTIONS ? sand_opponent_actions[kind].name : NULL;
}

static const char *
table_moment (const SandSetup *setup, int moment)
{
  return moment <= SAND_MOMENT_OTHER ? sand_moment_words[moment] : NULL;
}

/* clang-format off */
const char *const sand_opponent_phase_words[] = {
  "over", "draw", "roll", "turn-up", "play", "section", "order", "move", "bombard", "fight",
  "combat-card", "retreat", "advance", "outcome", "income", "discard", "own-turn", "report", "cost",
  "last-card", "aim", "offer", "carry-out", "resume", NULL,
};

static const char *const yes_words[] = { "no", "yes", NULL };
const char *const sand_opponent_seat_words[] = { "player", "ai", NULL };
static const char *const aim_words[] = { "left", "centre", "right", "anywhere", NULL };
static const char *const income_words[] = { "hq", "card", NULL };
static const char *const pile_words[] = { "command", "automaton", "combat", NULL };
static const char *const fate_words[] = { "played", "discarded", "corrected", NULL };
static const char *const tie_words[] = {
  "choice", "first-priority", "second-priority", "units", "die", NULL,
};
static const char *const stage_words[] = {
  "opening", "card", "order", "move", "bombard", "fight", "income", "closing", NULL,
};
static const char *const reason_words[] = {
  "none", "in-trench", "behind-line", "next-to-trench", "next-to-unit", "advancing", "no-mans-land",
  "victory", "free", "best-shot", "objective", "firing-position", "cover", "forward", "regroup",
  "overruled", NULL,
};
static const char *const cause_words[] = {
  "player", "dice", "card", "barred-retreat", "destroyed", "objective", "exit", "clock", "medals",
  "conceded", NULL,
};

#define MAYBE                    .optional = TRUE
#define HEX(name, slot)          { name, SAND_SLOT_##slot, .word = hex_word }
#define HEX_IF_ANY(name, slot)   { name, SAND_SLOT_##slot, .word = hex_word, MAYBE, .absent = SAND_HEX_NONE }
#define WORD(name, slot, table)  { name, SAND_SLOT_##slot, .words = (table) }
#define WORD_IF_ANY(name, slot, table) { name, SAND_SLOT_##slot, .words = (table), MAYBE }
#define FLAG(name, slot)         { name, SAND_SLOT_##slot, .words = yes_words, MAYBE }
#define NUMBER(name, slot, low, high)  { name, SAND_SLOT_##slot, .min = (low), .max = (high) }
#define NUMBER_IF_ANY(name, slot, high) { name, SAND_SLOT_##slot, .max = (high), MAYBE }

#define FROM          HEX ("from", FROM)
#define TO            HEX ("to", TO)
#define AT            HEX ("hex", FROM)
#define ON            HEX ("hex", TO)
#define SEAT          WORD ("side", OWNER, sand_opponent_seat_words)
#define DIE           { "die", SAND_SLOT_LIST, .die = sand_form_d6 }
#define DIE_IF_ANY    { "die", SAND_SLOT_LIST, .die = sand_form_d6, MAYBE }
#define DICE          { "dice", SAND_SLOT_LIST, .die = sand_form_d6 }
#define CARD          { "card", SAND_SLOT_CARD, .word = any_card }
#define CARDS         { "cards", SAND_SLOT_LIST, .word = deck_card }
#define COMBAT_CARD   { "card", SAND_SLOT_CARD, .word = combat_card }
#define COMBAT_CARDS  { "cards", SAND_SLOT_LIST, .word = combat_card }
#define WITH          { "with", SAND_SLOT_CARD, .word = combat_card, MAYBE, .absent = SAND_OPPONENT_NO_CARD }
#define SECTION       WORD ("section", CHOICE, sand_section_words)
#define AIM           WORD ("section", CHOICE, aim_words)
#define INCOME        WORD ("what", CHOICE, income_words)
#define MOMENT        WORD ("moment", REASON, sand_moment_words)
#define CAUSE         WORD ("cause", REASON, cause_words)
#define REASON        WORD_IF_ANY ("reason", REASON, reason_words)
#define WHY           REASON, HEX_IF_ANY ("threat", EXTRA)
#define PASSED        WORD ("passed", CHOICE, yes_words)
#define HQ            NUMBER ("hq", AMOUNT, 0, SAND_TRENCH_MAX_HQ)
#define HQ_CHANGE     NUMBER ("change", AMOUNT, -SAND_TRENCH_MAX_HQ, SAND_TRENCH_MAX_HQ)
#define FIGURES       NUMBER ("figures", AMOUNT, 1, SAND_TRENCH_MAX_FIGURES)
#define KIND          WORD ("kind", UNIT, sand_trench_kind_words)
#define TERRAIN       WORD ("terrain", CHOICE, sand_terrain_words)
#define WORKS         { "owner", SAND_SLOT_OWNER, .words = sand_opponent_seat_words, MAYBE, .absent = SAND_SIDE_NONE }, \
                      FLAG ("wire", EXTRA)
#define MEDALS        NUMBER ("medals", AMOUNT, 0, SAND_TRENCH_MAX_MEDALS)
#define DISCARDS      NUMBER ("cards", AMOUNT, 0, SAND_OPPONENT_MAX_PILE)
#define PLACE         NUMBER ("place", UNIT, 1, SAND_OPPONENT_MAX_HELD)
#define BATTLE_DICE   NUMBER ("dice", AMOUNT, 1, SAND_TRENCH_MAX_DICE)
#define COST          NUMBER ("cost", AMOUNT, 0, SAND_TRENCH_MAX_COST), \
                      { "moment", SAND_SLOT_CHOICE, .word = table_moment, MAYBE }
#define REPORT        SECTION, \
                      NUMBER_IF_ANY ("first", AMOUNT, SAND_OPPONENT_MAX_REPORT), \
                      NUMBER_IF_ANY ("second", EXTRA, SAND_OPPONENT_MAX_REPORT), \
                      NUMBER_IF_ANY ("units", UNIT, SAND_OPPONENT_MAX_REPORT), \
                      FLAG ("no-target", REASON)
#define ORDERS        WORD_IF_ANY ("left", FROM, sand_orders_count_words), \
                      WORD_IF_ANY ("centre", UNIT, sand_orders_count_words), \
                      WORD_IF_ANY ("right", TO, sand_orders_count_words), \
                      WORD_IF_ANY ("anywhere", AMOUNT, sand_orders_count_words), \
                      WORD_IF_ANY ("chosen", CHOICE, sand_orders_count_words), \
                      WORD_IF_ANY ("kinds", LIST, sand_orders_taker_words), \
                      NUMBER_IF_ANY ("move", REASON, SAND_TRENCH_MAX_BONUS), \
                      NUMBER_IF_ANY ("dice", EXTRA, SAND_TRENCH_MAX_BONUS)

const SandForm sand_opponent_actions[SAND_OPPONENT_N_ACTIONS + 1] = {
  [SAND_OPPONENT_DONE]            = { "done" },
  [SAND_OPPONENT_DECLINE]         = { "decline" },
  [SAND_OPPONENT_ACCEPT]          = { "accept" },
  [SAND_OPPONENT_ROLL]            = { "roll", { DICE } },
  [SAND_OPPONENT_ROLL_BATTLE]     = { "faces", { { "faces", SAND_SLOT_LIST, .die = battle_die } } },
  [SAND_OPPONENT_DRAW]            = { "draw", { CARDS } },
  [SAND_OPPONENT_DRAW_COMBAT]     = { "draw-combat", { COMBAT_CARDS } },
  [SAND_OPPONENT_TURN_UP]         = { "turn-up", { { "card", SAND_SLOT_CARD, .word = deck_card } } },
  [SAND_OPPONENT_DESCRIBE]        = { "describe", { ORDERS } },
  [SAND_OPPONENT_PLAY]            = { "play", { CARD } },
  [SAND_OPPONENT_SECTION]         = { "section", { SECTION } },
  [SAND_OPPONENT_ORDER]           = { "order", { HEX ("hexes", LIST) } },
  [SAND_OPPONENT_ORDER_ARTILLERY] = { "order-artillery", { AIM } },
  [SAND_OPPONENT_MOVE]            = { "move", { FROM, TO, { "via", SAND_SLOT_LIST, .word = hex_word, MAYBE } } },
  [SAND_OPPONENT_LEAVE]           = { "leave", { AT } },
  [SAND_OPPONENT_BOMBARD]         = { "bombard", { ON, NUMBER ("hq", AMOUNT, 1, SAND_TRENCH_MAX_ARTILLERY), WITH } },
  [SAND_OPPONENT_ATTACK]          = { "attack", { FROM, TO, WITH } },
  [SAND_OPPONENT_CUT]             = { "cut", { AT } },
  [SAND_OPPONENT_COMBAT]          = { "combat", { COMBAT_CARD, { "hex", SAND_SLOT_LIST, .word = hex_word, MAYBE } } },
  [SAND_OPPONENT_RETREAT]         = { "retreat", { TO } },
  [SAND_OPPONENT_ADVANCE]         = { "advance" },
  [SAND_OPPONENT_TAKE]            = { "take", { INCOME } },
  [SAND_OPPONENT_TRADE]           = { "trade", { COMBAT_CARD } },
  [SAND_OPPONENT_DISCARD]         = { "discard", { COMBAT_CARD } },
  [SAND_OPPONENT_OUTCOME]         = { "outcome",
                                      { NUMBER ("losses", AMOUNT, 0, SAND_TRENCH_MAX_FIGURES),
                                        NUMBER_IF_ANY ("flags", CHOICE, SAND_TRENCH_MAX_DICE),
                                        NUMBER_IF_ANY ("hq", EXTRA, SAND_TRENCH_MAX_DICE),
                                        HEX_IF_ANY ("hex", TO), FLAG ("crater", REASON) } },
  [SAND_OPPONENT_CONCEDE]         = { "concede" },
  [SAND_OPPONENT_MARCH]           = { "march", { NUMBER ("hexes", AMOUNT, 2, SAND_TRENCH_MAX_MOVE) } },
  [SAND_OPPONENT_OCCASION]        = { "occasion" },
  [SAND_OPPONENT_FIGHT]           = { "fight", { SEAT, BATTLE_DICE } },
  [SAND_OPPONENT_REPORT]          = { "report", { REPORT } },
  [SAND_OPPONENT_COST]            = { "cost", { COST } },
  [SAND_OPPONENT_HQ]              = { "hq", { SEAT, HQ_CHANGE } },
  [SAND_OPPONENT_MEDAL]           = { "medal", { SEAT } },
  [SAND_OPPONENT_NO_UNITS]        = { "no-units", { SEAT } },
  [SAND_OPPONENT_LAST_CARD]       = { "last-card", { { "card", SAND_SLOT_CARD, .word = deck_card } } },
  [SAND_OPPONENT_SET_UNIT]        = { "set-unit", { ON, SEAT, KIND, FIGURES }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_REMOVE_UNIT]     = { "remove-unit", { AT }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_MOVE_UNIT]       = { "move-unit", { FROM, TO }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_TERRAIN]     = { "set-terrain", { ON, TERRAIN, WORKS }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_HQ]          = { "set-hq", { SEAT, HQ }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_MEDALS]      = { "set-medals", { SEAT, MEDALS }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_SET_DISCARDS]    = { "set-discards", { DISCARDS }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_ADD_CARD]        = { "add-card", { COST }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_DROP_CARD]       = { "drop-card", { PLACE }, SAND_TOPIC_CORRECTION },
};

const SandForm sand_opponent_events[SAND_OPPONENT_N_EVENTS + 1] = {
  [SAND_OPPONENT_TURN_BEGUN]        = { "turn-begun", { NUMBER ("turn", AMOUNT, 1, SAND_OPPONENT_MAX_TURN) }, SAND_TOPIC_TURN },
  [SAND_OPPONENT_STAGE_REACHED]     = { "stage-reached", { WORD ("stage", CHOICE, stage_words) }, SAND_TOPIC_TURN },
  [SAND_OPPONENT_CARDS_OWED]        = { "cards-owed",
                                        { WORD ("deck", CHOICE, sand_trench_deck_words),
                                          NUMBER ("cards", AMOUNT, 0, SAND_OPPONENT_MAX_HELD) }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_CARDS_DRAWN]       = { "cards-drawn", { CARDS }, SAND_TOPIC_CARD, SAND_AUDIENCE_OWN_SIDE },
  [SAND_OPPONENT_CARDS_TURNED]      = { "cards-turned", { CARDS }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_COMBAT_DRAWN]      = { "combat-cards-drawn", { COMBAT_CARDS }, SAND_TOPIC_CARD, SAND_AUDIENCE_OWN_SIDE },
  [SAND_OPPONENT_DESCRIBED]         = { "card-described", { ORDERS }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_RESHUFFLED]        = { "reshuffled", { WORD ("pile", CHOICE, pile_words) }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_PLAYED]            = { "card-played", { CARD }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_ORDERS_SET]        = { "orders-given", { ORDERS }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_SECTION_CHOSEN]    = { "section-chosen", { SECTION, WORD_IF_ANY ("by", REASON, tie_words), DIE_IF_ANY }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_TIE_STOOD]         = { "tie-stood", { DIE }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_ORDERED]           = { "unit-ordered", { AT, WHY }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_ARTILLERY_ORDERED] = { "artillery-ordered", { AIM, REASON }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_MOVED]             = { "unit-moved", { FROM, HEX ("path", LIST), WHY }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_MARCH_BEGUN]       = { "march-begun",
                                        { HEX_IF_ANY ("from", FROM), { "path", SAND_SLOT_LIST, .word = hex_word, MAYBE },
                                          NUMBER ("checks", AMOUNT, 0, SAND_TRENCH_MAX_MOVE) }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_MARCH_CHECKED]     = { "march-checked", { DIE, PASSED }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_LEFT]              = { "unit-left", { AT }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_WIRE_CUT]          = { "wire-cut", { AT }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_ATTACKED]          = { "attacked", { FROM, TO, WHY }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_BOMBARDED]         = { "bombarded", { HEX_IF_ANY ("aim", TO), HQ, WHY }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_TARGETED]          = { "targeted", { DICE }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_SHELLS_FELL]       = { "shells-fell", { { "hexes", SAND_SLOT_LIST, .word = hex_word, MAYBE }, FLAG ("heavy", CHOICE) }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_STRUCK]            = { "struck",
                                        { HEX_IF_ANY ("from", FROM), HEX_IF_ANY ("to", TO),
                                          { "faces", SAND_SLOT_LIST, .die = battle_die, MAYBE },
                                          NUMBER_IF_ANY ("hits", AMOUNT, SAND_LIST_MAX),
                                          NUMBER_IF_ANY ("flags", CHOICE, SAND_LIST_MAX) }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_LOST]              = { "figures-lost", { AT, FIGURES, CAUSE }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_FLAGGED]           = { "retreat-due", { AT, NUMBER ("hexes", AMOUNT, 0, SAND_HEX_ROWS) }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_RETREATED]         = { "retreated", { FROM, TO }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_ADVANCED]          = { "ground-taken", { FROM, TO }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_CRATERED]          = { "cratered", { ON, TERRAIN }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_COMBAT_OVER]       = { "combat-over", .topic = SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_OCCASION_ROLLED]   = { "occasion-rolled", { MOMENT, DIE, PASSED }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_OCCASION_PASSED]   = { "occasion-passed", { MOMENT }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_COMBAT_PLAYED]     = { "combat-card-played", { COMBAT_CARD, HQ }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_EXTRA_ORDERS]      = { "orders-added", { NUMBER ("orders", AMOUNT, 1, SAND_TRENCH_MAX_BONUS) }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_REINFORCED]        = { "reinforced", { ON, FIGURES }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_DUG_IN]            = { "dug-in", { ON }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_WIRE_LAID]         = { "wire-laid", { ON }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_BOMBARD_ROLLED]    = { "bombardment-rolled", { DIE, PASSED, REASON }, SAND_TOPIC_DICE },
  [SAND_OPPONENT_INCOME_TAKEN]      = { "income-taken", { INCOME, NUMBER ("amount", AMOUNT, 0, SAND_TRENCH_MAX_HQ), DIE_IF_ANY }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_TRADED]            = { "card-traded", { COMBAT_CARD, HQ }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_DISCARDED]         = { "card-discarded", { COMBAT_CARD }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_HQ_CHANGED]        = { "hq-changed", { HQ_CHANGE, CAUSE } },
  [SAND_OPPONENT_SCORED]            = { "medals-changed",
                                        { NUMBER ("change", AMOUNT, -SAND_OPPONENT_MAX_SCORE, SAND_OPPONENT_MAX_SCORE),
                                          CAUSE, HEX_IF_ANY ("hex", TO) }, SAND_TOPIC_SCORE },
  [SAND_OPPONENT_ENDED]             = { "battle-won", { CAUSE }, SAND_TOPIC_SCORE },
  [SAND_OPPONENT_PROPOSED]          = { "proposed",
                                        { { "action", SAND_SLOT_UNIT, .word = action_word },
                                          { "card", SAND_SLOT_CARD, .max = SAND_TRENCH_MAX_CARDS + SAND_OPPONENT_MAX_TURNED,
                                            MAYBE, .absent = SAND_OPPONENT_NO_CARD },
                                          HEX_IF_ANY ("from", FROM), HEX_IF_ANY ("to", TO),
                                          NUMBER_IF_ANY ("hq", AMOUNT, SAND_TRENCH_MAX_HQ),
                                          NUMBER_IF_ANY ("choice", CHOICE, SAND_SECTION_ANY),
                                          { "hexes", SAND_SLOT_LIST, .word = hex_word, MAYBE } }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_ANSWERED]          = { "proposal-answered", { FLAG ("overruled", CHOICE), FLAG ("no-bombardment", EXTRA) }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_REPORTED]          = { "reported", { REPORT } },
  [SAND_OPPONENT_COST_NOTED]        = { "cost-noted", { COST, FLAG ("correction", EXTRA) }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_OCCASION_CAME]     = { "occasion-came", .topic = SAND_TOPIC_CARD },
  [SAND_OPPONENT_OFFERED]           = { "card-offered", { PLACE, DIE_IF_ANY }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_OFFER_DECLINED]    = { "offer-declined", .topic = SAND_TOPIC_CARD },
  [SAND_OPPONENT_REAL_CARD_GONE]    = { "real-card-gone",
                                        { PLACE, WORD ("fate", REASON, fate_words), NUMBER_IF_ANY ("hq", AMOUNT, SAND_TRENCH_MAX_COST) },
                                        SAND_TOPIC_CARD },
  [SAND_OPPONENT_INSTRUCTED]        = { "instructed", { REASON }, SAND_TOPIC_ORDER },
  [SAND_OPPONENT_DICE_TAKEN]        = { "dice-taken", { BATTLE_DICE }, SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_LAST_CARD_TOLD]    = { "last-card-told", { ORDERS }, SAND_TOPIC_CARD },
  [SAND_OPPONENT_AIMED]             = { "aimed", .topic = SAND_TOPIC_COMBAT },
  [SAND_OPPONENT_UNIT_SET]          = { "unit-corrected", { ON, KIND, FIGURES }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_UNIT_REMOVED]      = { "unit-removed", { AT }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_UNIT_MOVED]        = { "place-corrected", { FROM, TO }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_TERRAIN_SET]       = { "terrain-corrected", { ON, TERRAIN, WORKS }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_HQ_SET]            = { "hq-corrected", { HQ }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_MEDALS_SET]        = { "medals-corrected", { MEDALS }, SAND_TOPIC_CORRECTION },
  [SAND_OPPONENT_DISCARDS_SET]      = { "discards-corrected", { DISCARDS }, SAND_TOPIC_CORRECTION },
};
/* clang-format on */

SandAction
sand_opponent_action (SandOpponentActionKind kind)
{
  return (SandAction){ (int) kind, sand_form_blank (&sand_opponent_actions[kind]) };
}

SandArgs
sand_opponent_orders_to_args (const SandTrenchOrders *orders)
{
  SandArgs args = {
    .from = orders->sections[SAND_SECTION_LEFT],
    .unit = orders->sections[SAND_SECTION_CENTRE],
    .to = orders->sections[SAND_SECTION_RIGHT],
    .amount = orders->anywhere,
    .choice = orders->chosen,
    .reason = orders->move,
    .extra = orders->dice,
  };

  for (int taker = 0; taker <= SAND_ORDERS_ARTILLERY; taker++)
    if (orders->kinds != SAND_ORDERS_ANY_UNIT && orders->kinds & 1U << taker)
      sand_list_append (&args.list, taker);

  return args;
}

SandTrenchOrders
sand_opponent_orders_from_args (const SandArgs *args)
{
  return (SandTrenchOrders){
    .sections = { args->from, args->unit, args->to },
    .anywhere = args->amount,
    .chosen = args->choice,
    .kinds = sand_trench_orders_kinds (&args->list),
    .move = args->reason,
    .dice = args->extra,
  };
}
