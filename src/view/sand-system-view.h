/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"
#include "view/common/sand-emblems.h"

/* Two untranslated texts: a heading and a paragraph of the rules, or an accelerator such as
 * "<Shift>b" and what it does. An empty entry ends a table. */
typedef struct
{
  const char *head;
  const char *text;
} SandHelpEntry;

/* All that the window knows of a system. Each defines one, as sand_ID_view. */
typedef struct
{
  const SandSystem *system;
  const char *summary; /* a line for the home screen, untranslated */
  const char *emblem;  /* the id of a shared one */

  GType (*get_form_type) (void);                     /* a SandSetupForm */
  GType (*get_screen_type) (const SandSetup *setup); /* a SandScreen */

  const SandHelpEntry *rules;
  const SandHelpEntry *keys;
} SandSystemView;

/* In the order of the home screen; ends in NULL. */
const SandSystemView *const *sand_system_views_list (void);

const SandSystemView *sand_system_view_for (const SandSystem *system);
