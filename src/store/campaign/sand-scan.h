/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-campaign-index.h"

/* Finds the battles in a folder. Files are told apart by what they hold, and battles by their ids,
 * for every sync tool has its own way of naming a copy. Nothing is written. */

/* Leaves @index with one entry for each battle in the campaign's @folder, and with the copies that
 * lie there. Battles that it did not list go last, oldest first. Their paths are added to @paths,
 * in the order of the entries. */
void sand_scan_campaign (SandCampaignIndex *index, const char *folder, GPtrArray *paths);

/* Fills an empty @index with the battles outside any campaign. @counted maps the ids of the
 * campaigns' battles to their paths: a file here with such an id is a copy too. */
void sand_scan_loose (SandCampaignIndex *index,
                      const char *folder,
                      GHashTable *counted,
                      GPtrArray *paths);

/* Whether the campaign's @folder has an XML file that is neither an entry nor a copy in @index. */
gboolean sand_scan_has_new_files (const SandCampaignIndex *index, const char *folder);

/* The names in @folder that a scan would look at. */
GStrv sand_scan_list (const char *folder);
