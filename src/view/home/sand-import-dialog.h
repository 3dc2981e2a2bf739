/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Says what an import brought, and where to find it. @imported holds SandImporteds. */
void sand_import_dialog_show (GtkWidget *widget, const GPtrArray *imported);
