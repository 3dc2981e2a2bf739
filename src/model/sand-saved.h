/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A battle or a campaign in the data directory. Its properties are "title" and "detail". */
#define SAND_TYPE_SAVED (sand_saved_get_type ())
G_DECLARE_DERIVABLE_TYPE (SandSaved, sand_saved, SAND, SAVED, GObject)

struct _SandSavedClass
{
  GObjectClass parent_class;

  /* NULL if it was never read. */
  const char *(*get_title) (SandSaved *self);

  /* These are called only while there is no problem. */
  char *(*dup_detail) (SandSaved *self);
  gint64 (*get_time) (SandSaved *self);
  gboolean (*rename) (SandSaved *self, const char *name, GError **error);
};

/* Its file, or for a campaign its folder. */
const char *sand_saved_get_path (SandSaved *self);

/* Why it cannot be read, or NULL. */
const char *sand_saved_get_problem (SandSaved *self);
char *sand_saved_dup_title (SandSaved *self);

/* When it was last played, as Unix time; 0 if it cannot be read. */
gint64 sand_saved_get_time (SandSaved *self);

gboolean sand_saved_rename (SandSaved *self, const char *name, GError **error);

/* For subclasses. @problem may be NULL. */
void sand_saved_set_path (SandSaved *self, const char *path);
void sand_saved_set_problem (SandSaved *self, const GError *problem);
void sand_saved_notify (SandSaved *self);
