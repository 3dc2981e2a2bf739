/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/sand-campaign.h"

/* A bar that tells of copies of saved files, and leads to their page. It hides if there are none.
 */
#define SAND_TYPE_COPY_NOTICE (sand_copy_notice_get_type ())
G_DECLARE_FINAL_TYPE (SandCopyNotice, sand_copy_notice, SAND, COPY_NOTICE, AdwBin)

/* Tells of those in @campaign, which must outlive it, or with NULL of all. */
void sand_copy_notice_check (SandCopyNotice *self, SandCampaign *campaign);
