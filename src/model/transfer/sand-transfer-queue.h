/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-archive.h"

typedef void (*SandTransferFunc) (GTask *task);

/* Calls @start once the SandArchive that is the source of @task has loaded, and the tasks that were
 * queued before have completed. So each sees all that the others have imported. */
void sand_transfer_enqueue (GTask *task, SandTransferFunc start);
