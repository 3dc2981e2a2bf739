/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-session.h"

/* One army of a solo battle, kept current with the session. Its properties are "name", "active",
 * "command", "banners", "banners-label", "tokens", "token-name", "has-tokens" and "limit". */
#define SAND_TYPE_SOLO_SIDE (sand_solo_side_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloSide, sand_solo_side, SAND, SOLO_SIDE, GObject)

SandSoloSide *sand_solo_side_new (SandSession *session, SandSide side);
SandSide sand_solo_side_get_side (SandSoloSide *self);

/* One more banner is a banner won; any other change is a correction. */
void sand_solo_side_set_banners (SandSoloSide *self, int banners);
void sand_solo_side_set_command (SandSoloSide *self, int command);
void sand_solo_side_set_tokens (SandSoloSide *self, int tokens);
