/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/opponent/sand-opponent-private.h"

/* What the files that fold events share. */

/* State is compared byte by byte, padding included. */
#define SAND_CLEAR(member) memset (&(member), 0, sizeof (member))

typedef struct
{
  gboolean (*apply) (SandOpponentState *state, const SandOpponentEvent *event);
  gboolean own_turn; /* it can befall only the active side */
} SandFold;

/* By kind of event. Each table leaves empty what another folds. */
extern const SandFold sand_opponent_board_folds[SAND_OPPONENT_N_EVENTS];
extern const SandFold sand_opponent_card_folds[SAND_OPPONENT_N_EVENTS];
extern const SandFold sand_opponent_table_folds[SAND_OPPONENT_N_EVENTS];

gboolean sand_opponent_change_hq (SandOpponentState *state, SandSide side, int change);
void sand_opponent_reach_stage (SandOpponentState *state, SandOpponentStage stage);
void sand_opponent_open_occasions (SandOpponentState *state);

/* Ends the work of combat cards whose moment is one of @moments, as bits. */
void sand_opponent_expire_cards (SandOpponentState *state, guint moments);
