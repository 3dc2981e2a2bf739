/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/solo/sand-solo-private.h"

static const SandDie *
battle_die (const SandSetup *setup)
{
  return &sand_solo_setup (setup)->game.die;
}

static const char *
card_word (const SandSoloDeck *deck, int card)
{
  return card < deck->n_cards ? deck->cards[card].id : NULL;
}

static const char *
command_card (const SandSetup *setup, int card)
{
  return card_word (&sand_solo_setup (setup)->decks[SAND_SOLO_DECK_COMMAND], card);
}

static const char *
combat_card (const SandSetup *setup, int card)
{
  return card_word (&sand_solo_setup (setup)->decks[SAND_SOLO_DECK_COMBAT], card);
}

static const char *const remake_words[] = { "empty", "card", NULL };
static const char *const yes_words[] = { "no", "yes", NULL };

/* clang-format off */
#define SIDE            { "side", SAND_SLOT_OWNER, .words = sand_side_words }
#define CARD            { "card", SAND_SLOT_CARD, .word = command_card }
#define CARDS           { "cards", SAND_SLOT_LIST, .word = command_card }
#define COMBAT_CARDS    { "cards", SAND_SLOT_LIST, .word = combat_card }
#define KEPT            { "card", SAND_SLOT_TEXT }
#define PLACE           { "place", SAND_SLOT_UNIT, .max = SAND_SOLO_N_DECKS * SAND_SOLO_MAX_ROW - 1 }
#define NAME            { "name", SAND_SLOT_TEXT }
#define NAME_IF_ANY     { "name", SAND_SLOT_TEXT, .optional = TRUE }
#define DICE            { "dice", SAND_SLOT_AMOUNT, .min = 1, .max = SAND_LIST_MAX }
#define FACES           { "faces", SAND_SLOT_LIST, .die = battle_die }
#define FACES_IF_KNOWN  { "faces", SAND_SLOT_LIST, .die = battle_die, .optional = TRUE }
#define SYMBOLS         { "symbols", SAND_SLOT_CHOICE, .max = SAND_LIST_MAX }
#define DRAWN(least)    { "cards", SAND_SLOT_AMOUNT, .min = (least), .max = SAND_SOLO_MAX_DRAW }
#define TOKENS          { "tokens", SAND_SLOT_AMOUNT, .max = SAND_SOLO_MAX_TOKENS }
#define COMMAND         { "command", SAND_SLOT_AMOUNT, .min = 1, .max = SAND_SOLO_MAX_COMMAND }
#define BANNERS         { "banners", SAND_SLOT_AMOUNT, .max = SAND_SOLO_MAX_BANNERS }
#define RESULT          { "result", SAND_SLOT_CHOICE, .words = sand_outcome_words }

const SandForm sand_solo_actions[SAND_SOLO_N_ACTIONS + 1] = {
  [SAND_SOLO_DRAW]         = { "draw" },
  [SAND_SOLO_SYMBOLS]      = { "symbols", { SYMBOLS } },
  [SAND_SOLO_ROLL]         = { "roll", { FACES } },
  [SAND_SOLO_DEAL_COMMAND] = { "deal-command", { CARDS } },
  [SAND_SOLO_DEAL_COMBAT]  = { "deal-combat", { COMBAT_CARDS } },
  [SAND_SOLO_PLAY]         = { "play", { CARD } },
  [SAND_SOLO_HOLD]         = { "hold", { NAME } },
  [SAND_SOLO_SCOUT]        = { "scout" },
  [SAND_SOLO_TRY]          = { "try", { SIDE, KEPT } },
  [SAND_SOLO_NEXT_PHASE]   = { "next-phase" },
  [SAND_SOLO_NEXT_COMBAT]  = { "next-combat" },
  [SAND_SOLO_END_TURN]     = { "end-turn" },
  [SAND_SOLO_BATTLE]       = { "battle", { SIDE, DICE } },
  [SAND_SOLO_BANNER]       = { "banner", { SIDE } },
  [SAND_SOLO_GAIN]         = { "gain", { SIDE, NAME_IF_ANY } },
  [SAND_SOLO_DISCARD]      = { "discard", { SIDE, KEPT } },
  [SAND_SOLO_NAME]         = { "name", { SIDE, { "name", SAND_SLOT_NOTE }, KEPT } },
  [SAND_SOLO_TOKENS]       = { "tokens", { SIDE, TOKENS } },
  [SAND_SOLO_COMMAND]      = { "command", { SIDE, COMMAND } },
  [SAND_SOLO_FINISH]       = { "finish", { RESULT } },
  [SAND_SOLO_SET_BANNERS]  = { "set-banners", { SIDE, BANNERS }, SAND_TOPIC_CORRECTION },
  [SAND_SOLO_SET_DRAWN]    = { "set-drawn", { DRAWN (1) }, SAND_TOPIC_CORRECTION },
  [SAND_SOLO_SET_ACTIVE]   = { "set-active", { SIDE }, SAND_TOPIC_CORRECTION },
  [SAND_SOLO_SET_HELD]     = { "set-held", { SIDE, KEPT }, SAND_TOPIC_CORRECTION },
};

const SandForm sand_solo_events[SAND_SOLO_N_EVENTS + 1] = {
  [SAND_SOLO_TURN_BEGUN]         = { "turn-begun", .topic = SAND_TOPIC_TURN },
  [SAND_SOLO_DRAW_BEGUN]         = { "draw-begun", { DICE }, SAND_TOPIC_DICE },
  [SAND_SOLO_COMMAND_ROLLED]     = { "command-rolled",
                                     { FACES_IF_KNOWN, SYMBOLS, DRAWN (1),
                                       { "scout", SAND_SLOT_EXTRA, .words = yes_words, .optional = TRUE } },
                                     SAND_TOPIC_DICE },
  [SAND_SOLO_CARDS_DRAWN]        = { "cards-drawn", { CARDS }, SAND_TOPIC_CARD },
  [SAND_SOLO_CARD_HELD]          = { "card-held", { CARD }, SAND_TOPIC_CARD },
  [SAND_SOLO_REPLACEMENT_DUE]    = { "replacement-due", .topic = SAND_TOPIC_CARD },
  [SAND_SOLO_DECK_REMADE]        = { "deck-remade",
                                     { { "deck", SAND_SLOT_CHOICE, .words = sand_solo_deck_words },
                                       { "reason", SAND_SLOT_REASON, .words = remake_words } },
                                     SAND_TOPIC_CARD },
  [SAND_SOLO_DECK_SPENT]         = { "deck-spent", { DRAWN (0) }, SAND_TOPIC_CARD },
  [SAND_SOLO_PASSED]             = { "passed", .topic = SAND_TOPIC_TURN },
  [SAND_SOLO_CARD_PLAYED]        = { "card-played", { CARD }, SAND_TOPIC_ORDER },
  [SAND_SOLO_CARDS_DISCARDED]    = { "cards-discarded", { CARDS }, SAND_TOPIC_CARD },
  [SAND_SOLO_SCOUTED]            = { "scouted", .topic = SAND_TOPIC_CARD },
  [SAND_SOLO_REAL_CARD_HELD]     = { "real-card-held", { NAME }, SAND_TOPIC_CARD },
  [SAND_SOLO_TRY_BEGUN]          = { "try-begun", { PLACE, DICE }, SAND_TOPIC_CARD },
  [SAND_SOLO_TRY_SUCCEEDED]      = { "try-succeeded", { FACES_IF_KNOWN, SYMBOLS }, SAND_TOPIC_DICE },
  [SAND_SOLO_TRY_FAILED]         = { "try-failed", { FACES_IF_KNOWN }, SAND_TOPIC_DICE },
  [SAND_SOLO_PHASE_BEGUN]        = { "phase-begun", .topic = SAND_TOPIC_TURN },
  [SAND_SOLO_COMBAT_BEGUN]       = { "combat-begun", .topic = SAND_TOPIC_TURN },
  [SAND_SOLO_BATTLE_DICE_TAKEN]  = { "battle-dice-taken", { DICE }, SAND_TOPIC_COMBAT },
  [SAND_SOLO_BATTLE_DICE_ROLLED] = { "battle-dice-rolled", { FACES }, SAND_TOPIC_COMBAT },
  [SAND_SOLO_BANNER_WON]         = { "banner-won", .topic = SAND_TOPIC_SCORE },
  [SAND_SOLO_COMBAT_CARD_DUE]    = { "combat-card-due", .topic = SAND_TOPIC_CARD },
  [SAND_SOLO_COMBAT_CARDS_DEALT] = { "combat-cards-dealt", { COMBAT_CARDS }, SAND_TOPIC_CARD },
  [SAND_SOLO_REAL_CARD_GAINED]   = { "real-card-gained", { NAME_IF_ANY }, SAND_TOPIC_CARD },
  [SAND_SOLO_KEPT_DISCARDED]     = { "kept-card-discarded", { PLACE }, SAND_TOPIC_CARD },
  [SAND_SOLO_KEPT_NAMED]         = { "kept-card-named", { PLACE, NAME }, SAND_TOPIC_CARD },
  [SAND_SOLO_TOKENS_CHANGED]     = { "tokens-changed", { TOKENS } },
  [SAND_SOLO_COMMAND_CHANGED]    = { "command-changed", { COMMAND } },
  [SAND_SOLO_ENDED]              = { "battle-ended", { RESULT }, SAND_TOPIC_SCORE },
  [SAND_SOLO_BANNERS_CORRECTED]  = { "banners-corrected", { BANNERS }, SAND_TOPIC_CORRECTION },
  [SAND_SOLO_DRAWN_CORRECTED]    = { "drawn-corrected", { DRAWN (1) }, SAND_TOPIC_CORRECTION },
  [SAND_SOLO_ACTIVE_CORRECTED]   = { "active-corrected", .topic = SAND_TOPIC_CORRECTION },
  [SAND_SOLO_HELD_CORRECTED]     = { "held-corrected",
                                     { { "card", SAND_SLOT_CARD, .word = command_card,
                                         .optional = TRUE, .absent = SAND_SOLO_REAL_CARD },
                                       NAME_IF_ANY },
                                     SAND_TOPIC_CORRECTION },
};
/* clang-format on */
