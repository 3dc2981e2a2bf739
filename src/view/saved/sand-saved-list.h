/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Lists battles or campaigns, a few at first and more on request. Its property "placeholder" is
 * shown while there are none, and it emits "changed" when one comes, goes or is renamed. */
#define SAND_TYPE_SAVED_LIST (sand_saved_list_get_type ())
G_DECLARE_FINAL_TYPE (SandSavedList, sand_saved_list, SAND, SAVED_LIST, GtkBox)

/* @items are SandSaved. */
void sand_saved_list_set_items (SandSavedList *self, GListModel *items);
