/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "report/sand-luck.h"
#include "report/sand-score-history.h"

/* The graphs of a report. Each draws SAND_SVG_WIDTH wide, and gives its height. */

int sand_graph_draw_history (GString *svg, const SandScoreHistory *history);
int sand_graph_draw_luck (GString *svg, const SandLuck *luck);
