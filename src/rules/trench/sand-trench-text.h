/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/trench/sand-trench-rules.h"

/* Appends a whole sentence, with a space before it unless it is the first. */
void sand_say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Appends @item, with a comma before it unless it is the first. */
void sand_enumerate (GString *list, const char *item);

/* Appends what @cover cancels, in translated sentences. */
void sand_trench_say_cover (GString *text, SandTrenchCover cover);
