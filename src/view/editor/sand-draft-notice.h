/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/editor/sand-draft-file.h"

/* A bar that names a draft, and offers to resume or discard it. */
#define SAND_TYPE_DRAFT_NOTICE (sand_draft_notice_get_type ())
G_DECLARE_FINAL_TYPE (SandDraftNotice, sand_draft_notice, SAND, DRAFT_NOTICE, GtkBox)

GtkWidget *sand_draft_notice_new (SandDraftFile *file);
