/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/sand-archive.h"

/* One copy of a saved file: where it is, how it differs, and buttons to deal with it. It emits
 * "changed" when one of them has, and is then out of date. */
#define SAND_TYPE_COPY_ROW (sand_copy_row_get_type ())
G_DECLARE_FINAL_TYPE (SandCopyRow, sand_copy_row, SAND, COPY_ROW, GtkBox)

GtkWidget *sand_copy_row_new (SandArchive *archive, SandCopy *copy);
