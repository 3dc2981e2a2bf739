/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-compat.h"

/* Says what went wrong, and why. */
void sand_dialog_show_error (GtkWidget *widget, const char *heading, const GError *error);

/* Gets the @widget that asked, and a clean name, which may be empty. */
typedef void (*SandNameFunc) (GtkWidget *widget, const char *name);

/* Asks for a name, starting from @name, which may be NULL. @accept is the label of the button. */
void sand_dialog_ask_name (GtkWidget *widget,
                           const char *heading,
                           const char *name,
                           const char *accept,
                           SandNameFunc done);

/* For an editor that is left with changes. The responses are "cancel", "discard" and "save". */
void sand_dialog_ask_to_save (GtkWidget *widget, SandResponseFunc done);
