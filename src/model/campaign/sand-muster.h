/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-standing.h"

/* Sets up the battles that follow from earlier ones. */

/* The settings that carry into the present stage of the linked campaign in @folder. */
SandNode *sand_muster_carry (const SandCampaignIndex *index, const char *folder, GError **error);

/* What those mean, as translated sentences, one to a line; "" if nothing carries over. */
char *sand_muster_describe (const SandCampaignIndex *index, const SandNode *carried);

/* The battle of the present stage, which must not be an ending. */
SandSetup *sand_muster_stage (const SandCampaignIndex *index, const char *folder, GError **error);

/* Whether the system has two armies to exchange. */
gboolean sand_muster_can_swap (const SandSystem *system);

/* @setup with the commanders changing armies. Against the A.I. the player stays the first side
 * and the armies move. Otherwise the armies stay, and *@swapped is flipped. */
SandSetup *sand_muster_rematch (const SandSetup *setup, gboolean *swapped, GError **error);
