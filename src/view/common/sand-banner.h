/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Introduces a system on a piece of staff map. It takes its colour from a class that is the
 * system's id. Properties: "emblem", the id of a shared one, "title" and "text". */
#define SAND_TYPE_BANNER (sand_banner_get_type ())
G_DECLARE_FINAL_TYPE (SandBanner, sand_banner, SAND, BANNER, AdwBin)
