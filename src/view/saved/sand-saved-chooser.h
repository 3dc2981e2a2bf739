/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/sand-saved.h"

typedef void (*SandSavedFunc) (GtkWidget *widget, SandSaved *item);

/* For moving a battle: asks for one of @items, which are SandSaved.
 * FALSE, without asking, if none of them can be read. */
gboolean sand_saved_chooser_ask (GtkWidget *widget,
                                 const char *heading,
                                 GListModel *items,
                                 SandSavedFunc done);
