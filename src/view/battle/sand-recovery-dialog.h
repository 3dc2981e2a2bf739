/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/window/sand-window.h"

/* The choice between what is left of a damaged battle, as the body of a dialog. */
#define SAND_TYPE_RECOVERY_CHOICE (sand_recovery_choice_get_type ())
G_DECLARE_FINAL_TYPE (SandRecoveryChoice, sand_recovery_choice, SAND, RECOVERY_CHOICE, GtkBox)

/* Says why @battle failed to open with @error, and offers to go on from whatever can be had. */
void sand_recovery_dialog_show (SandWindow *window, SandSavedBattle *battle, const GError *error);
