/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/sand-window.h"

/* Export and import as the player meets them. Each says how it went. */

/* A NULL @item stands for everything. */
void sand_file_actions_ask_export (GtkWidget *widget, SandSaved *item);
void sand_file_actions_export (SandWindow *window, SandSaved *item, GFile *file);

/* Files that are imported together get one report. A single battle or campaign is opened at once
 * if the home screen is showing. */
void sand_file_actions_ask_import (SandWindow *window);
void sand_file_actions_import (SandWindow *window, GFile *file);

/* Imports the files that are dropped anywhere on @window. */
void sand_file_actions_accept_drops (SandWindow *window);
