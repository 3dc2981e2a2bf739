/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/window/sand-window.h"

/* Exports @item, or everything if that is NULL, and tells the player how it went. */
void sand_export_actions_ask (GtkWidget *widget, SandSaved *item);
void sand_export_actions_run (SandWindow *window, SandSaved *item, GFile *file);
