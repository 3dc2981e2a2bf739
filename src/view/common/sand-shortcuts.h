/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Gets the @place of the pressed key among those of its row, from 0. FALSE passes the key on. */
typedef gboolean (*SandShortcutFunc) (GtkWidget *widget, int place);

/* A row of a table that makes both a GtkShortcutController and a part of the shortcuts window. An
 * empty row ends a table. Of the rows that have a key, the first that takes it wins.
 *
 * A row has an action, or else a function for keys that are numbered or that apply only at times.
 * A row with neither only lists a key that the focused widget handles. */
typedef struct
{
  const char *keys; /* as for GtkShortcutLabel: "<Shift>b", "q w e r" or "<Control>1...5" */
  const char *text; /* untranslated; NULL leaves the row out of the shortcuts window */
  const char *action;
  SandShortcutFunc func;
} SandShortcut;

typedef enum
{
  /* While the focus is in the widget, and has no use for the key. */
  SAND_SHORTCUTS_IN_FOCUS,
  /* While the focus is in the widget, whatever has it. */
  SAND_SHORTCUTS_BEFORE_FOCUS,
  /* While the widget is in view, unless a text entry, popover or dialog has the focus. */
  SAND_SHORTCUTS_IN_VIEW,
} SandShortcutScope;

/* A digit's key on the keypad works too, as do the stand-ins of SandKeyLayout. */
void sand_shortcuts_add (GtkWidget *widget, SandShortcutScope scope, const SandShortcut *table);
