/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_APPLICATION (sand_application_get_type ())
G_DECLARE_FINAL_TYPE (SandApplication, sand_application, SAND, APPLICATION, AdwApplication)

SandApplication *sand_application_new (void);
