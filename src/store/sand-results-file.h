/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/sand-battle-file.h"

/* The ledger of finished battles, from which records and statistics are drawn. It outlives the
 * battles' own files. In memory it is a GPtrArray of SandSummary, oldest first. */

GPtrArray *sand_results_file_from_node (const SandNode *root, GError **error);
SandNode *sand_results_file_to_node (const GPtrArray *results);

/* A file that does not exist yet is an empty ledger. A damaged one is kept aside, and replaced by
 * all that can be read of it and of its earlier copy. */
GPtrArray *sand_results_file_load (const char *path, SandStamp *stamp, GError **error);

/* The sound results that lie before any break in the XML. */
GPtrArray *sand_results_file_salvage (GBytes *bytes);

/* Whether there is a result for the battle @id, and where. @place may be NULL. */
gboolean sand_results_file_find (GPtrArray *results, const char *id, guint *place);
