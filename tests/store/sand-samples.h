/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"

/* What the tests of files run over, so that a new system or deck is covered without a word here. */

/* The SandSetups of every system: its defaults, its other ways of play, and each piece of shipped
 * material that a setting can name. They last for the process. */
const GPtrArray *sand_samples_get_setups (void);

/* A GPtrArray of the GBytes of every piece of shipped material, as written. */
GPtrArray *sand_samples_list_material (void);

/* Answers the prompt, whoever's it is, with any legal action. FALSE if the battle is over. */
gboolean sand_samples_take_step (SandBattle *battle, SandRandom *random);

/* A battle after at most @n_steps such steps. */
SandBattle *sand_samples_play (const SandSetup *setup, guint64 seed, int n_steps);

/* The file of a battle that has a name, a note and an undone step. */
SandNode *sand_samples_make_battle_file (const SandSetup *setup, guint64 seed, int n_steps);

SandNode *sand_samples_make_preset_file (const SandSetup *setup);
SandNode *sand_samples_make_results_file (void);

/* A campaign of two battles: as it is exported, or else its index. */
SandNode *sand_samples_make_campaign_file (gboolean exported);

/* The GBytes of all the shipped material, and of files of every format that we write. */
GPtrArray *sand_samples_list_files (void);

/* Adds the bytes of @root, which it takes, to @files. */
void sand_samples_add_file (GPtrArray *files, SandNode *root);

/* A path in the test's own data directory, whose folder exists. */
char *sand_samples_make_path (const char *name);

/* Replaces the first @old in a file, as another program would, and gives the new contents. */
char *sand_samples_edit (const char *path, const char *old, const char *new);

/* Asserts the contents of the file whose name is @path followed by @suffix. */
void sand_samples_assert_holds (const char *path, const char *suffix, const char *text);
