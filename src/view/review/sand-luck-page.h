/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/sand-summary.h"
#include "view/common/sand-page.h"

/* For each side and kind of die, the faces that were rolled against those expected. */
#define SAND_TYPE_LUCK_PAGE (sand_luck_page_get_type ())
G_DECLARE_FINAL_TYPE (SandLuckPage, sand_luck_page, SAND, LUCK_PAGE, SandPage)

SandPage *sand_luck_page_new (const SandBattle *battle, const SandSummary *summary);
