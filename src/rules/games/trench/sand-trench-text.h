/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/games/trench/sand-trench-rules.h"

/* Appends what @cover cancels, in translated sentences. */
void sand_trench_say_cover (GString *text, SandTrenchCover cover);
