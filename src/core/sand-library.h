/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-node.h"

/* Where games, decks, rulesets and scenarios come from. The store fills this in, so the rules can
 * ask for material without knowing about files. It may be used from any thread. */
typedef struct _SandLibrary SandLibrary;
struct _SandLibrary
{
  /* The document whose root element is @kind ("deck") and whose id is @id. */
  SandNode *(*find) (const SandLibrary *library, const char *kind, const char *id, GError **error);

  /* As find(), but @name may also be a file. Only for names that the user gave as a setting: a
   * name from a document must never become a path. */
  SandNode *(*open) (const SandLibrary *library,
                     const char *kind,
                     const char *name,
                     GError **error);

  /* The sorted ids of that kind, for one system or, with a NULL @system_id, for all. */
  GStrv (*list) (const SandLibrary *library, const char *kind, const char *system_id);
};
