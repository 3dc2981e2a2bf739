/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-page.h"

/* Wins, streaks and a chart of victory points, from the ledger of results. */
#define SAND_TYPE_BATTALION_STATISTICS (sand_battalion_statistics_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionStatistics,
                      sand_battalion_statistics,
                      SAND,
                      BATTALION_STATISTICS,
                      SandPage)
