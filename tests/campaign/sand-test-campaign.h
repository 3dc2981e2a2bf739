/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/campaign/sand-agenda.h"
#include "support/sand-test.h"

#define SAND_TEST_AWKWARD "<b>R&D</b> [url] *Żółć* 戦"

/* The archive as a new start of the program finds it. */
SandArchive *sand_test_load_archive (void);

/* Linked by the @storyline with that id, or with NULL a series of two. */
SandCampaign *sand_test_add_campaign (SandArchive *archive, const char *storyline);

SandSavedBattle *sand_test_plan_solo (SandArchive *archive, SandCampaign *campaign);

/* Has a bot finish the battle, and saves it. */
void sand_test_finish (SandSavedBattle *saved, const char *bot);
