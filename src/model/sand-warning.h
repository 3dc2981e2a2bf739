/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"

/* What to ask before a move that loses the game or gives up a whole turn. Its texts are
 * untranslated. */
typedef struct
{
  const char *heading;
  const char *body;
  const char *accept;   /* the label of the button that makes the move, with a mnemonic */
  gboolean passes_turn; /* a player who often means to may switch the question off */
} SandWarning;

/* The warning for the player's legal @action, or NULL if it needs none. */
typedef const SandWarning *(*SandWarningFunc) (const SandBattle *battle, const SandAction *action);
