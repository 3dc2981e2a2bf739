/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"

/* The <material> of a battle while a system gathers the documents that its settings name. */
typedef struct
{
  const SandSystem *system;
  SandNode *material;
  const SandLibrary *library;
} SandGathering;

/* Appends the document of @kind that the setting @key names, or else the one whose id is
 * @fallback. NULL if there is none, or it is unsound. */
const SandNode *sand_material_fetch (const SandGathering *gathering,
                                     const char *kind,
                                     const char *key,
                                     const char *fallback,
                                     GError **error);

/* As sand_material_fetch(), for a deck whose own "kind" must be @deck_kind. */
gboolean sand_material_fetch_deck (const SandGathering *gathering,
                                   const char *deck_kind,
                                   const char *key,
                                   const char *fallback,
                                   GError **error);

/* The command deck of @material, or its @combat deck; NULL if it has none. A second is a fault. */
const SandNode *
sand_material_find_deck (SandReader *reader, const SandNode *material, gboolean combat);
