/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/sand-session.h"

/* Tells a screen reader each line as it joins a battle's log, whether or not the log is in view.
 * It draws nothing: in the accessible tree it is a status, named by the latest step's lines. */
#define SAND_TYPE_NARRATOR (sand_narrator_get_type ())
G_DECLARE_FINAL_TYPE (SandNarrator, sand_narrator, SAND, NARRATOR, GtkWidget)

GtkWidget *sand_narrator_new (SandSession *session);
