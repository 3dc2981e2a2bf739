/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/battalion/sand-battalion.h"

/* What a move would do, found by trying it, for a card to show before it is played. */

typedef enum
{
  SAND_BATTALION_IS_BARRED,
  SAND_BATTALION_OPENS,   /* a run, losing none that mattered */
  SAND_BATTALION_BREAKS,  /* another company's run */
  SAND_BATTALION_EXTENDS, /* the run */
  SAND_BATTALION_BRIDGES, /* recon joins the run, and does not count */
  SAND_BATTALION_TAKES,   /* an objective */
  SAND_BATTALION_WINS,
  SAND_BATTALION_EARNS_NOTHING, /* the company has all its objectives */
} SandBattalionProspect;

/* In these, the player has the move and @card is in hand. */
SandBattalionProspect sand_battalion_foresee_attack (const SandBattalionState *state, int card);

/* A few words, and a sentence; both translated. */
const char *sand_battalion_prospect_label (SandBattalionProspect prospect);
char *sand_battalion_explain_attack (const SandBattalionState *state, int card);

/* Whether the ability would surely do nothing but discard its card. */
gboolean sand_battalion_is_ability_idle (const SandBattalionState *state, int card);
char *sand_battalion_explain_ability (const SandBattalionState *state, int card);

/* Such as "Attack with Able Tank", translated. */
char *sand_battalion_name_move (const SandBattalionState *state, SandBattalionMove move);
