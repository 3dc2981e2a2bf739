/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A number on a counter, in the CSS colour. Its CSS name is "token", which sets its size. */
#define SAND_TYPE_POINTS_TOKEN (sand_points_token_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsToken, sand_points_token, SAND, POINTS_TOKEN, GtkWidget)

/* A price. */
void sand_points_token_show (SandPointsToken *self, int value);

/* A pool, ringed by a mark for each point of the allotment; @pledged of them are about to go. */
void sand_points_token_show_pool (SandPointsToken *self, int pool, int allotment, int pledged);
