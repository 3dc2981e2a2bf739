/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-reader.h"

/* What several of the store's formats share. */

/* A reader that has checked that @root is a @kind, in a version no later than @newest. */
SandReader *sand_values_open (const SandNode *root, const char *kind, int newest);

/* Unix time, written in ISO 8601. */
void sand_values_set_time (SandNode *node, const char *name, gint64 time);
gint64 sand_values_read_time (SandReader *reader, const SandNode *node, const char *name);

/* The attribute "score", with a number for each side. */
void sand_values_set_score (SandNode *node, const int score[SAND_N_SIDES]);
void sand_values_read_score (SandReader *reader, const SandNode *node, int score[SAND_N_SIDES]);
