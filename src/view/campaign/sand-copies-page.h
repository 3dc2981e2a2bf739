/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-campaign.h"
#include "view/common/sand-page.h"

/* Lists the copies of saved files, each with what can be done about it. */
#define SAND_TYPE_COPIES_PAGE (sand_copies_page_get_type ())
G_DECLARE_FINAL_TYPE (SandCopiesPage, sand_copies_page, SAND, COPIES_PAGE, SandPage)

/* Those in @campaign, or with NULL all. */
SandPage *sand_copies_page_new (SandCampaign *campaign);
