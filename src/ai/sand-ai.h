/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "ai/sand-tally.h"
#include "core/sand-battle.h"

/* What thinking may use besides the position. Its budget is counted in work, never in time, so
 * that a seed repeats exactly. Once cancelled it gives any legal answer, quickly. */
typedef struct
{
  SandRandom random;
  GCancellable *cancellable; /* or NULL */
  const SandBattle *battle;  /* or NULL. It holds secrets, so only sand_ai_recall() reads it. */
} SandAiContext;

/* A legal answer to the prompt, from a state that holds only what the acting side may see. */
typedef SandAction (*SandChooseFunc) (const SandState *observed, SandAiContext *context);

/* Stands in for the player in simulations. */
typedef struct
{
  const char *id;
  SandChooseFunc choose;
} SandBot;

typedef struct
{
  SandAction action;
  char *text; /* the advice with its reason, translated */
} SandHint;

/* All the thinking that goes with one system. Its functions run on any thread. */
typedef struct
{
  const SandSystem *system;

  /* Answers the prompts for SAND_ACTOR_COMPUTER; NULL if there are none. */
  SandChooseFunc choose;

  /* Appends SandHints for the player's prompt, best first; may be NULL. */
  void (*hint) (const SandState *observed, SandAiContext *context, GArray *hints);

  /* The first is the default; an empty entry ends the table. */
  const SandBot *bots;

  /* Fills in the settings that the user left open for simulated game number @game; may be NULL. */
  void (*vary) (SandNode *settings, guint game);

  /* Adds the figures of one simulated battle. */
  void (*tally) (const SandBattle *battle, SandTally *tally);
} SandAi;

const SandAi *sand_ai_for (const SandSystem *system);

/* A NULL @id is the default bot. */
const SandBot *sand_ai_find_bot (const SandAi *ai, const char *id, GError **error);

/* Any legal action, each equally likely. */
SandAction sand_choose_at_random (const SandState *observed, SandAiContext *context);

/* Answers the battle's prompt with @choose, showing it only what the acting side may see. */
SandAction
sand_ai_choose (const SandBattle *battle, SandChooseFunc choose, GCancellable *cancellable);

typedef gboolean (*SandStateTest) (const SandState *state);

/* What the acting side saw at the first of its decisions since the latest event of @kind that is
 * @wanted. NULL if it has made none, or if the context has no battle. */
SandState *sand_ai_recall (const SandAiContext *context, int kind, SandStateTest wanted);

/* A GArray of SandHint for the player's prompt, which frees their texts; perhaps empty. */
GArray *sand_ai_list_hints (const SandBattle *battle, GCancellable *cancellable);

/* Lets the generator and the computer answer until it is the player's move, or the end. */
void sand_advance (SandBattle *battle);

/* Answers the player's prompt as @bot would, and throws any real dice for it. */
void sand_bot_act (const SandBot *bot, SandBattle *battle);
