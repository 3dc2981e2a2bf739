/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "campaign/sand-test-campaign.h"
#include "model/transfer/sand-import.h"

/* A file with no local path, as on a server. Its contents are kept at @path. */
GFile *sand_test_remote_file_new (const char *path);

/* These two wait for the result. A NULL @item stands for everything. */
GStrv sand_test_export (SandArchive *archive, SandSaved *item, GFile *file, GError **error);
GPtrArray *sand_test_import (SandArchive *archive, GFile *file, GError **error);
