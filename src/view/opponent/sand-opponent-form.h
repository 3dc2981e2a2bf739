/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/battle/sand-setup-form.h"

#define SAND_TYPE_OPPONENT_FORM (sand_opponent_form_get_type ())
G_DECLARE_FINAL_TYPE (SandOpponentForm, sand_opponent_form, SAND, OPPONENT_FORM, SandSetupForm)
