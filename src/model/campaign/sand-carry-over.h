/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-standing.h"

/* What the earlier battles of a linked campaign pass on to its present stage. */

/* As settings. The campaign's battles are in @folder. */
SandNode *
sand_carry_over_collect (const SandCampaignIndex *index, const char *folder, GError **error);

/* The @carried settings as translated sentences, one to a line; "" if nothing carries over. */
char *sand_carry_over_describe (const SandCampaignIndex *index, const SandNode *carried);

/* The battle of the present stage, which must not be an ending. */
SandSetup *
sand_carry_over_set_up_stage (const SandCampaignIndex *index, const char *folder, GError **error);
