/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-reader.h"

/* Adds a "key=value" from the user to a <settings> node. */
gboolean sand_settings_assign (SandNode *settings, const char *assignment, GError **error);

/* An empty setting is one left to its default. */
gboolean sand_settings_is_given (const SandNode *settings, const char *key);

/* Reads where dice or cards come from: TRUE for "table", FALSE for "app". */
gboolean sand_settings_read_real (SandReader *reader, const SandNode *settings, const char *key);
