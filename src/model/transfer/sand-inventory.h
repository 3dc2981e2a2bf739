/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-archive.h"
#include "store/transfer/sand-contents.h"

/* What the archive holds at this moment, as a copy that a thread may use. No file is read. */

/* Every battle, campaign and result, and the preferences. */
SandContents *sand_inventory_of_archive (SandArchive *archive);

/* One battle or campaign. */
SandContents *sand_inventory_of_item (SandSaved *item);
