/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "report/sand-report.h"

/* Saves or copies an after-action report, in the format that the player picks. */
#define SAND_TYPE_REPORT_DIALOG (sand_report_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandReportDialog, sand_report_dialog, SAND, REPORT_DIALOG, AdwWindow)

void sand_report_dialog_show (GtkWidget *parent, SandReport *report);

/* For the file of a battle or the folder of a campaign, which is read only when it is wanted. */
void sand_report_dialog_show_for_path (GtkWidget *parent, const char *path, const char *title);
