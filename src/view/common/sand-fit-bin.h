/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Draws its child smaller when that would be too tall or too wide, rather than push its neighbours
 * aside. It asks for more room only when the child would become hard to read. With "keeps-height"
 * it asks for the child's whole height, and so gives way only in width. */
#define SAND_TYPE_FIT_BIN (sand_fit_bin_get_type ())
G_DECLARE_FINAL_TYPE (SandFitBin, sand_fit_bin, SAND, FIT_BIN, AdwBin)
