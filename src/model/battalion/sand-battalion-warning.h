/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-warning.h"

/* A SandWarningFunc. */
const SandWarning *sand_battalion_find_warning (const SandBattle *battle, const SandAction *action);
