/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-session.h"

/* Declines for a person's side that cannot answer a bid. That is no decision of the player's, so
 * undo and redo are carried on past it. */
#define SAND_TYPE_POINTS_DECLINER (sand_points_decliner_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsDecliner, sand_points_decliner, SAND, POINTS_DECLINER, GObject)

SandPointsDecliner *sand_points_decliner_new (SandSession *session);
