/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/battle/sand-setup-form.h"

/* Two sides and the options. */
#define SAND_TYPE_POINTS_FORM (sand_points_form_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsForm, sand_points_form, SAND, POINTS_FORM, SandSetupForm)
