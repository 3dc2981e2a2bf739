/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A SandDraftNotice for each draft. It looks for them whenever it comes into view. */
#define SAND_TYPE_DRAFT_NOTICES (sand_draft_notices_get_type ())
G_DECLARE_FINAL_TYPE (SandDraftNotices, sand_draft_notices, SAND, DRAFT_NOTICES, GtkBox)
