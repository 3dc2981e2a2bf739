/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Gives an overlay one toast at a time, and the next only when the last has faded away, which keeps
 * clear of a crash in libadwaita 1.2.
 *
 * The newest toast comes first. One that it displaces returns afterwards if it has a button. */
#define SAND_TYPE_TOAST_QUEUE (sand_toast_queue_get_type ())
G_DECLARE_FINAL_TYPE (SandToastQueue, sand_toast_queue, SAND, TOAST_QUEUE, GObject)

/* @overlay must have its child, and outlive the queue. */
SandToastQueue *sand_toast_queue_new (AdwToastOverlay *overlay);

/* Takes @toast. */
void sand_toast_queue_add (SandToastQueue *self, AdwToast *toast);

/* Drops the toasts that have no button. */
void sand_toast_queue_drop_notices (SandToastQueue *self);
