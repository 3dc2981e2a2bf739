/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A button that shows the key that presses it. With an emblem it stands upright. Its text is plain,
 * and is its accessible name. Properties: "text", "key" and "emblem", the id of a shared one. */
#define SAND_TYPE_KEY_BUTTON (sand_key_button_get_type ())
G_DECLARE_FINAL_TYPE (SandKeyButton, sand_key_button, SAND, KEY_BUTTON, GtkButton)

void sand_key_button_set_text (SandKeyButton *self, const char *text);

/* @key may be NULL. */
void sand_key_button_set_key (SandKeyButton *self, const char *key);
