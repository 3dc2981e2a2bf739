/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-campaign.h"
#include "view/common/sand-page.h"
#include "view/window/sand-window.h"

/* What every system's screen shares: the header, the prompt bar and the turn log. Its actions
 * include "battle.new", "battle.again" (the same setup, with new luck) and "battle.replay" (the
 * same seed too). */
#define SAND_TYPE_BATTLE_PAGE (sand_battle_page_get_type ())
G_DECLARE_FINAL_TYPE (SandBattlePage, sand_battle_page, SAND, BATTLE_PAGE, SandPage)

/* Further battles begun from this page join @campaign, which may be NULL. */
SandPage *sand_battle_page_new (SandSession *session, SandCampaign *campaign);

/* The page of a new battle, filed in the archive of @window. */
SandPage *sand_battle_page_begin (SandWindow *window,
                                  const SandSetup *setup,
                                  guint64 seed,
                                  SandCampaign *campaign);

/* Pushes the page of a saved battle, or says why it cannot be read. */
void sand_battle_page_resume (SandWindow *window, SandSavedBattle *battle);

extern const SandShortcut sand_battle_page_shortcuts[];
