/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/sand-session.h"

/* A bar that stays for as long as a battle cannot be saved. */
#define SAND_TYPE_SAVE_NOTICE (sand_save_notice_get_type ())
G_DECLARE_FINAL_TYPE (SandSaveNotice, sand_save_notice, SAND, SAVE_NOTICE, AdwBin)

void sand_save_notice_set_session (SandSaveNotice *self, SandSession *session);

/* Finishes saving. If that fails it asks the player, and gives FALSE. */
gboolean sand_save_notice_may_leave (SandSaveNotice *self);
