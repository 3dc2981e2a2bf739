/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/battle/sand-setup-form.h"

#define SAND_TYPE_SOLO_FORM (sand_solo_form_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloForm, sand_solo_form, SAND, SOLO_FORM, SandSetupForm)
