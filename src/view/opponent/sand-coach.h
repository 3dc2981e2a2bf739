/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/opponent/sand-intent.h"

/* Whether @setup is the teaching battle, where guidance starts switched on. */
gboolean sand_coach_is_wanted (const SandSetup *setup);

/* How to go about the present step, translated; or NULL. */
const char *sand_coach_advise (const SandIntent *intent, const SandOpponentState *state);
