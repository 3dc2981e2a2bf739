/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/sand-battle-file.h"

/* The ledger of finished battles, from which records and statistics are drawn. It outlives the
 * battles' own files. In memory it is a GPtrArray of SandSummary, oldest first. */

GPtrArray *sand_results_file_from_node (const SandNode *root, GError **error);
SandNode *sand_results_file_to_node (const GPtrArray *results);

/* A file that does not exist yet is an empty ledger. */
GPtrArray *sand_results_file_load (const char *path, GError **error);
