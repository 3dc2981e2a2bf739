/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A bar that shows while any of the player's own games, decks, rulesets, scenarios, storylines or
 * presets cannot be used, and gives the file, line and cause of each. */
#define SAND_TYPE_FILE_NOTICE (sand_file_notice_get_type ())
G_DECLARE_FINAL_TYPE (SandFileNotice, sand_file_notice, SAND, FILE_NOTICE, AdwBin)

void sand_file_notice_check (SandFileNotice *self);

/* Lists the messages in @faults in a dialog. @body may be NULL. */
void sand_file_notice_show_faults (GtkWidget *widget,
                                   const char *heading,
                                   const char *body,
                                   GStrv faults);
