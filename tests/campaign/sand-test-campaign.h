/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/campaign/sand-archive-add.h"
#include "support/sand-test.h"

#define SAND_TEST_AWKWARD "<b>R&D</b> [url] *Żółć* 戦"

/* The archive as a new start of the program finds it. */
SandArchive *sand_test_load_archive (void);

/* Linked by the @storyline with that id, or with NULL a series of two. */
SandCampaign *sand_test_add_campaign (SandArchive *archive, const char *storyline);

SandSavedBattle *sand_test_plan_solo (SandArchive *archive, SandCampaign *campaign);

/* Has a bot finish the battle, and saves it. */
void sand_test_finish (SandSavedBattle *saved, const char *bot);

/* A solo battle that the army @winner has won by @banners to none. */
SandBattle *sand_test_win (const char *settings, SandSide winner, int banners);

/* Puts the campaign in tests/campaign/series into the data directory as @name, and gives its
 * folder. It stands at 1 : 1 after Ford and Ridge, with one battle to go. */
char *sand_test_install_series (const char *name);

/* Copies a file within @folder. */
void sand_test_copy_file (const char *folder, const char *name, const char *copy);

/* Writes a version of @folder's ridge.xml, under @name, that the Allies won instead. */
void sand_test_write_other_ridge (const char *folder, const char *name);

/* The whole campaign in @folder as one document, which is the form of an export. */
GBytes *sand_test_campaign_to_bytes (const char *folder);

/* Asserts that the file meets the schema for its @kind. */
void sand_test_assert_valid (const char *path, const char *kind);
