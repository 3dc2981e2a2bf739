/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The turn log at the side of a battle. It keeps its newest line in view. */
#define SAND_TYPE_LOG_VIEW (sand_log_view_get_type ())
G_DECLARE_FINAL_TYPE (SandLogView, sand_log_view, SAND, LOG_VIEW, AdwBin)

/* @log is of SandLogEntry. */
void sand_log_view_set_log (SandLogView *self, GListModel *log);

/* A factory for rows of SandLogEntry. */
GtkListItemFactory *sand_log_view_new_factory (void);
