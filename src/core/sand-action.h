/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-syntax.h"

/* An answer to a prompt: a wish, which the rules may refuse. A system reads it through a
 * union of its own that has a typed member for each kind, and so may alias it. */
typedef struct G_GNUC_MAY_ALIAS
{
  int kind; /* a place in the system's table of actions */
  SandDetails details;
} SandAction;

/* The action that answers @chance with the dice or cards in @result. */
SandAction
sand_action_for_chance (const SandSetup *setup, const SandChance *chance, const SandList *result);

/* Reads a line such as `order 1st Rifles 3 intent="take the farm"`: the action's word, then its
 * required parameters in order, with optional ones as name=value. One list or text parameter may
 * run over several words. If no parameter does, an optional one that does takes the words left
 * over. */
gboolean
sand_action_parse (SandAction *action, const SandSetup *setup, const char *line, GError **error);

/* The line that sand_action_parse() reads as @action. */
char *sand_action_format (const SandAction *action, const SandSetup *setup);

/* Such as "gain SIDE [name=NAME]". */
char *sand_action_usage (const SandSyntax *syntax);

/* An empty GArray of SandAction. */
GArray *sand_actions_new (void);
