/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion-private.h"

static const char *
any_card (const SandSetup *setup, int card)
{
  return card < SAND_BATTALION_N_CARDS ? sand_battalion_card_word (card) : NULL;
}

static const char *const result_words[] = { "lost", "won", NULL };

/* clang-format off */
#define UNIT         { "card", SAND_SLOT_CARD, .words = sand_battalion_unit_words }
#define CARDS        { "cards", SAND_SLOT_LIST, .word = any_card }
#define CARDS_IF_ANY { "cards", SAND_SLOT_LIST, .word = any_card, .optional = TRUE }
#define PLACE        { "place", SAND_SLOT_FROM, .max = SAND_BATTALION_HAND - 1 }
#define COMPANY      { "company", SAND_SLOT_TO, .words = sand_battalion_company_words }
#define FACE         { "face", SAND_SLOT_LIST, .die = sand_form_d6 }

const SandForm sand_battalion_actions[SAND_BATTALION_N_ACTIONS + 1] = {
  [SAND_BATTALION_ATTACK]  = { "attack", { UNIT } },
  [SAND_BATTALION_ABILITY] = { "ability", { UNIT } },
  [SAND_BATTALION_REDRAW]  = { "redraw" },
  [SAND_BATTALION_CHOOSE]  = { "choose", { UNIT } },
  [SAND_BATTALION_DRAW]    = { "draw", { CARDS } },
  [SAND_BATTALION_ROLL]    = { "roll", { FACE } },
  [SAND_BATTALION_CONCEDE] = { "concede" },
};

const SandForm sand_battalion_events[SAND_BATTALION_N_EVENTS + 1] = {
  [SAND_BATTALION_DEALT]             = { "dealt", { CARDS }, SAND_TOPIC_CARD },
  [SAND_BATTALION_SHUFFLED_BACK]     = { "shuffled-back", .topic = SAND_TOPIC_CARD },
  [SAND_BATTALION_TURN_BEGUN]        = { "turn-begun",
                                         { { "turn", SAND_SLOT_AMOUNT, .min = 1, .max = G_MAXINT16 } },
                                         SAND_TOPIC_TURN },
  [SAND_BATTALION_ATTACKED]          = { "attacked", { UNIT, PLACE }, SAND_TOPIC_ORDER },
  [SAND_BATTALION_OBJECTIVE_TAKEN]   = { "objective-taken", { COMPANY }, SAND_TOPIC_SCORE },
  [SAND_BATTALION_RUN_WASTED]        = { "run-wasted", { COMPANY }, SAND_TOPIC_ORDER },
  [SAND_BATTALION_HAND_DISCARDED]    = { "hand-discarded", .topic = SAND_TOPIC_ORDER },
  [SAND_BATTALION_ABILITY_USED]      = { "ability-used",
                                         { UNIT, PLACE,
                                           { "ability", SAND_SLOT_CHOICE,
                                             .words = sand_battalion_ability_words } },
                                         SAND_TOPIC_ORDER },
  [SAND_BATTALION_LOOKED]            = { "looked", { CARDS }, SAND_TOPIC_CARD },
  [SAND_BATTALION_FELL_BACK]         = { "fell-back", { UNIT }, SAND_TOPIC_CARD },
  [SAND_BATTALION_SUPPRESSION_BEGUN] = { "suppression-begun", .topic = SAND_TOPIC_CARD },
  [SAND_BATTALION_BARRAGE_LANDED]    = { "barrage-landed", { CARDS_IF_ANY }, SAND_TOPIC_CARD },
  [SAND_BATTALION_ATTACHED]          = { "attached", { UNIT, PLACE, COMPANY }, SAND_TOPIC_CARD },
  [SAND_BATTALION_RECOVERED]         = { "recovered", { UNIT }, SAND_TOPIC_CARD },
  [SAND_BATTALION_SCOUTED]           = { "scouted", { UNIT }, SAND_TOPIC_CARD },
  [SAND_BATTALION_NOTHING_DONE]      = { "nothing-done", .topic = SAND_TOPIC_CARD },
  [SAND_BATTALION_DRAWN]             = { "drawn", { UNIT }, SAND_TOPIC_CARD },
  [SAND_BATTALION_FIRE_DRAWN]        = { "fire-drawn", { { "card", SAND_SLOT_CARD, .word = any_card } },
                                         SAND_TOPIC_COMBAT },
  [SAND_BATTALION_FIRE_SUPPRESSED]   = { "fire-suppressed", .topic = SAND_TOPIC_COMBAT },
  [SAND_BATTALION_FIRE_ROLLED]       = { "fire-rolled", { FACE }, SAND_TOPIC_DICE },
  [SAND_BATTALION_FIRE_MISSED]       = { "fire-missed", .topic = SAND_TOPIC_COMBAT },
  [SAND_BATTALION_HAND_HIT]          = { "hand-hit", { UNIT, PLACE }, SAND_TOPIC_COMBAT },
  [SAND_BATTALION_LINE_HIT]          = { "line-hit",
                                         { { "cards", SAND_SLOT_AMOUNT, .min = 1,
                                             .max = SAND_BATTALION_MAX_UNITS } },
                                         SAND_TOPIC_COMBAT },
  [SAND_BATTALION_DECK_HIT]          = { "deck-hit", { CARDS }, SAND_TOPIC_COMBAT },
  [SAND_BATTALION_FIRE_SPENT]        = { "fire-spent", .topic = SAND_TOPIC_COMBAT },
  [SAND_BATTALION_ENDED]             = { "game-ended",
                                         { { "result", SAND_SLOT_CHOICE, .words = result_words } },
                                         SAND_TOPIC_SCORE },
};
/* clang-format on */
