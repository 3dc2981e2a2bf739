/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Draws its child smaller when that would be too tall, rather than push its neighbours aside. It
 * asks for more room only when the child would become hard to read. */
#define SAND_TYPE_FIT_BIN (sand_fit_bin_get_type ())
G_DECLARE_FINAL_TYPE (SandFitBin, sand_fit_bin, SAND, FIT_BIN, AdwBin)
