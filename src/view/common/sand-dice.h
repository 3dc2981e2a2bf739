/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-die-view.h"
#include "view/common/sand-flow.h"

/* A roll, shown as dice in a SandFlow. */

#define SAND_FACE_BIT(face) (1U << (face))

/* @marked has a SAND_FACE_BIT for each face that counts. */
void sand_dice_show (SandFlow *tray, const SandDie *die, const SandList *faces, guint marked);
void sand_dice_show_blank (SandFlow *tray, int count);
void sand_dice_tumble (SandFlow *tray);
