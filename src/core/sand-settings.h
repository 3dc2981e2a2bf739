/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-node.h"

/* An empty setting is one left to its default. */
static inline gboolean
sand_settings_is_given (const SandNode *settings, const char *key)
{
  const char *value = sand_node_get (settings, key);

  return value != NULL && *value != '\0';
}
