/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/sand-saved.h"

/* A battle or a campaign in a list: it opens, renames and deletes it. */
#define SAND_TYPE_SAVED_ROW (sand_saved_row_get_type ())
G_DECLARE_FINAL_TYPE (SandSavedRow, sand_saved_row, SAND, SAVED_ROW, AdwActionRow)

GtkWidget *sand_saved_row_new (SandSaved *item);
