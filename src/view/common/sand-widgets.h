/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/sand-types.h"
#include "view/common/sand-drawing.h"

/* Small things that many widgets need. */

/* Sets what a screen reader calls @widget. */
void sand_widget_set_name (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

void sand_widget_set_class (GtkWidget *widget, const char *css_class, gboolean on);

/* Gives @widget the class "first" or "second", or neither. */
void sand_widget_set_side (GtkWidget *widget, SandSide side);

/* For a widget that is not a container with rules of its own. */
void sand_widget_remove_children (GtkWidget *widget);

/* Shows @widget only while it has a child. */
void sand_widget_hide_if_empty (GtkWidget *widget);

/* Whether @widget is in view in a window whose focus is nowhere, or on something just hidden. */
gboolean sand_widget_has_lost_focus (GtkWidget *widget);

void sand_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sets the text, and hides the label if there is none. */
void sand_label_show (GtkLabel *label, const char *text);

/* From now on @entry looks faulty, and its tooltip says why, while it holds too long a name. */
void sand_editable_mark_long_name (GtkEditable *entry);

/* Gets the @widget that asked, and lines for sand_items_parse(). */
typedef void (*SandListFunc) (GtkWidget *widget, const char *text);

/* Text with line breaks or tabs that is pasted or dropped into @entry goes to @paste instead. */
void sand_editable_accept_lists (GtkEditable *entry, GtkWidget *widget, SandListFunc paste);

/* Gives @paste the text on the clipboard, which is empty if there is none. */
void sand_widget_paste_list (GtkWidget *widget, SandListFunc paste);
