/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion-private.h"

static const char *
any_card (const SandSetup *setup, int card)
{
  return card < SAND_BATTALION_N_CARDS ? sand_battalion_card_word (card) : NULL;
}

static const char *const result_words[] = { "lost", "won", NULL };

/* clang-format off */
#define UNIT_IN(Struct, member)   { "card", SAND_MEMBER (Struct, member), \
                                    .words = sand_battalion_unit_words }
#define PLACE_IN(Struct, member)  { "place", SAND_MEMBER (Struct, member), \
                                    .max = SAND_BATTALION_HAND - 1 }
#define COMPANY_IN(Struct)        { "company", SAND_MEMBER (Struct, company), \
                                    .words = sand_battalion_company_words }

#define UNIT         UNIT_IN (SandBattalionOneCard, card)
#define HAND_CARD    UNIT_IN (SandBattalionHandCard, card), PLACE_IN (SandBattalionHandCard, place)
#define ANY_CARD     { "card", SAND_MEMBER (SandBattalionOneCard, card), .word = any_card }
#define CARDS        { "cards", SAND_MEMBER (SandBattalionCards, cards), .word = any_card }
#define CARDS_IF_ANY { "cards", SAND_MEMBER (SandBattalionCards, cards), .word = any_card, \
                       .optional = TRUE }
#define COMPANY      COMPANY_IN (SandBattalionClosedRun)
#define FACE         { "face", SAND_MEMBER (SandBattalionDieRoll, face), .die = sand_syntax_d6 }
#define TURN         { "turn", SAND_MEMBER (SandBattalionTurn, number), .min = 1, \
                       .max = G_MAXINT16 }
#define ABILITY_USE  UNIT_IN (SandBattalionAbilityUse, spent.card), \
                     PLACE_IN (SandBattalionAbilityUse, spent.place), \
                     { "ability", SAND_MEMBER (SandBattalionAbilityUse, ability), \
                       .words = sand_battalion_ability_words }
#define ATTACHMENT   UNIT_IN (SandBattalionAttachment, unit.card), \
                     PLACE_IN (SandBattalionAttachment, unit.place), \
                     COMPANY_IN (SandBattalionAttachment)
#define N_CARDS      { "cards", SAND_MEMBER (SandBattalionLineHit, n_cards), .min = 1, \
                       .max = SAND_BATTALION_MAX_UNITS }
#define RESULT       { "result", SAND_MEMBER (SandBattalionGameEnd, won), .words = result_words }

const SandSyntax sand_battalion_actions[SAND_BATTALION_N_ACTIONS + 1] = {
  [SAND_BATTALION_ATTACK]  = { "attack", { UNIT } },
  [SAND_BATTALION_ABILITY] = { "ability", { UNIT } },
  [SAND_BATTALION_REDRAW]  = { "redraw" },
  [SAND_BATTALION_CHOOSE]  = { "choose", { UNIT } },
  [SAND_BATTALION_DRAW]    = { "draw", { CARDS } },
  [SAND_BATTALION_ROLL]    = { "roll", { FACE } },
  [SAND_BATTALION_CONCEDE] = { "concede" },
};

const SandSyntax sand_battalion_events[SAND_BATTALION_N_EVENTS + 1] = {
  [SAND_BATTALION_DEALT]             = { "dealt", { CARDS }, SAND_TOPIC_CARD },
  [SAND_BATTALION_SHUFFLED_BACK]     = { "shuffled-back", .topic = SAND_TOPIC_CARD },
  [SAND_BATTALION_TURN_BEGUN]        = { "turn-begun", { TURN }, SAND_TOPIC_TURN },
  [SAND_BATTALION_ATTACKED]          = { "attacked", { HAND_CARD }, SAND_TOPIC_ORDER },
  [SAND_BATTALION_OBJECTIVE_TAKEN]   = { "objective-taken", { COMPANY }, SAND_TOPIC_SCORE },
  [SAND_BATTALION_RUN_WASTED]        = { "run-wasted", { COMPANY }, SAND_TOPIC_ORDER },
  [SAND_BATTALION_HAND_DISCARDED]    = { "hand-discarded", .topic = SAND_TOPIC_ORDER },
  [SAND_BATTALION_ABILITY_USED]      = { "ability-used", { ABILITY_USE }, SAND_TOPIC_ORDER },
  [SAND_BATTALION_LOOKED]            = { "looked", { CARDS }, SAND_TOPIC_CARD },
  [SAND_BATTALION_FELL_BACK]         = { "fell-back", { UNIT }, SAND_TOPIC_CARD },
  [SAND_BATTALION_SUPPRESSION_BEGUN] = { "suppression-begun", .topic = SAND_TOPIC_CARD },
  [SAND_BATTALION_BARRAGE_LANDED]    = { "barrage-landed", { CARDS_IF_ANY }, SAND_TOPIC_CARD },
  [SAND_BATTALION_ATTACHED]          = { "attached", { ATTACHMENT }, SAND_TOPIC_CARD },
  [SAND_BATTALION_RECOVERED]         = { "recovered", { UNIT }, SAND_TOPIC_CARD },
  [SAND_BATTALION_SCOUTED]           = { "scouted", { UNIT }, SAND_TOPIC_CARD },
  [SAND_BATTALION_NOTHING_DONE]      = { "nothing-done", .topic = SAND_TOPIC_CARD },
  [SAND_BATTALION_DRAWN]             = { "drawn", { UNIT }, SAND_TOPIC_CARD },
  [SAND_BATTALION_FIRE_DRAWN]        = { "fire-drawn", { ANY_CARD }, SAND_TOPIC_COMBAT },
  [SAND_BATTALION_FIRE_SUPPRESSED]   = { "fire-suppressed", .topic = SAND_TOPIC_COMBAT },
  [SAND_BATTALION_FIRE_ROLLED]       = { "fire-rolled", { FACE }, SAND_TOPIC_DICE },
  [SAND_BATTALION_FIRE_MISSED]       = { "fire-missed", .topic = SAND_TOPIC_COMBAT },
  [SAND_BATTALION_HAND_HIT]          = { "hand-hit", { HAND_CARD }, SAND_TOPIC_COMBAT },
  [SAND_BATTALION_LINE_HIT]          = { "line-hit", { N_CARDS }, SAND_TOPIC_COMBAT },
  [SAND_BATTALION_DECK_HIT]          = { "deck-hit", { CARDS }, SAND_TOPIC_COMBAT },
  [SAND_BATTALION_FIRE_SPENT]        = { "fire-spent", .topic = SAND_TOPIC_COMBAT },
  [SAND_BATTALION_ENDED]             = { "game-ended", { RESULT }, SAND_TOPIC_SCORE },
};
/* clang-format on */
