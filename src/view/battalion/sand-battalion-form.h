/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/battle/sand-setup-form.h"

#define SAND_TYPE_BATTALION_FORM (sand_battalion_form_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionForm, sand_battalion_form, SAND, BATTALION_FORM, SandSetupForm)
