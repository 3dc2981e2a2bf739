/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-session.h"
#include "rules/opponent/sand-opponent-query.h"

/* What the player at the table is to do now, as a title; NULL if nothing. */
char *sand_table_get_headline (const SandOpponentState *state, const SandOpponentWait *wait);

/* How to do it; empty if the headline says all. */
char *sand_table_get_instruction (SandSession *session,
                                  const SandOpponentState *state,
                                  SandOpponentPhase phase);
