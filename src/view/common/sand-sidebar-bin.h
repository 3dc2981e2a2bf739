/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Holds two children, the content and then a sidebar. The sidebar stands beside the content where
 * there is room, and otherwise lies over its end. So showing it never makes the window wider. */
#define SAND_TYPE_SIDEBAR_BIN (sand_sidebar_bin_get_type ())
G_DECLARE_FINAL_TYPE (SandSidebarBin, sand_sidebar_bin, SAND, SIDEBAR_BIN, GtkWidget)
