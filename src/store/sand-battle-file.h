/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"

/* What a list shows of a battle. It heads the file, so listing never reads a log. */
typedef struct
{
  char *id;       /* stays with the battle wherever its file goes */
  char *name;     /* the player's own, or NULL */
  gint64 created; /* Unix time */
  gint64 played;

  /* These repeat the battle. */
  const SandSystem *system;
  char *subject;
  int turn;
  int score[SAND_N_SIDES];
  SandOutcome outcome;
  gboolean assisted;
} SandSummary;

/* For a battle that begins now. */
SandSummary *sand_summary_new (const SandBattle *battle);
SandSummary *sand_summary_copy (const SandSummary *summary);
void sand_summary_free (SandSummary *summary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandSummary, sand_summary_free)

/* Notes that @battle was just played. */
void sand_summary_update (SandSummary *summary, const SandBattle *battle);

/* Cleans @name; an empty one is no name. */
void sand_summary_set_name (SandSummary *summary, const char *name);

/* The name, or else the subject, or else the system; fit to show. */
const char *sand_summary_get_title (const SandSummary *summary);

SandNode *sand_battle_file_to_node (const SandBattle *battle, const SandSummary *summary);

/* @summary may be NULL. */
SandBattle *
sand_battle_file_from_node (const SandNode *root, SandSummary **summary, GError **error);
SandBattle *sand_battle_file_load (const char *path, SandSummary **summary, GError **error);
SandSummary *sand_battle_file_load_summary (const char *path, GError **error);

gboolean sand_battle_file_save (const char *path,
                                const SandBattle *battle,
                                const SandSummary *summary,
                                GError **error);
