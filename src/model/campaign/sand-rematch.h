/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"

/* @setup with the commanders changing armies, unless it is a solitaire. If the system leaves the
 * armies in their places, *@swapped is flipped. */
SandSetup *sand_rematch_set_up (const SandSetup *setup, gboolean *swapped, GError **error);
