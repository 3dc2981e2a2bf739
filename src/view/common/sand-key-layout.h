/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Shortcuts are named by Latin letters and digits. Where the keyboard's layout does not give one of
 * those without Shift, the key in its place on a US keyboard stands in for it: я for Z in Russian,
 * and & for 1 on AZERTY. GTK does a part of this itself, but only for letters without Shift, and
 * only if a Latin layout is installed too.
 *
 * It emits "changed" when the stand-ins change. */
#define SAND_TYPE_KEY_LAYOUT (sand_key_layout_get_type ())
G_DECLARE_FINAL_TYPE (SandKeyLayout, sand_key_layout, SAND, KEY_LAYOUT, GObject)

SandKeyLayout *sand_key_layout_get_default (void);

/* GTK does not say when the layout changes, so this must see each key press before any shortcut
 * does. Gives the key in lower case, or the letter or digit that it stands in for. */
guint sand_key_layout_read (SandKeyLayout *self, GdkEvent *press);

/* 0 if @keyval needs none. */
guint sand_key_layout_get_stand_in (const SandKeyLayout *self, guint keyval);
