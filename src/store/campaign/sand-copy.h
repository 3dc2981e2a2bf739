/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  SAND_COPY_BATTLE,
  SAND_COPY_INDEX,
  SAND_COPY_CAMPAIGN, /* its whole folder */
  SAND_COPY_RESULTS,
} SandCopyKind;

/* A second file for something that there is only one of, as a sync tool leaves after a conflict.
 * It does not count, and stays until the player deals with it. */
typedef struct
{
  SandCopyKind kind;
  char *path;
  char *original; /* the path of the one that counts */
} SandCopy;

SandCopy *sand_copy_new (SandCopyKind kind, const char *path, const char *original);
SandCopy *sand_copy_ref (SandCopy *copy);
void sand_copy_unref (SandCopy *copy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandCopy, sand_copy_unref)

/* An empty array that holds a reference to each. */
GPtrArray *sand_copy_list_new (void);

/* Names both files, in a translated sentence. */
char *sand_copy_describe (const SandCopy *copy);

/* Whether the two have the same contents. */
gboolean sand_copy_is_identical (const SandCopy *copy);

/* Gives each the other's name, so that the copy counts. Doing it again undoes it. */
gboolean sand_copy_exchange (const SandCopy *copy, GError **error);

/* Of two paths, the likelier original comes first: one that this program named, and then the
 * shorter name, since a tool adds to it. Playing changes neither, so the choice is stable. */
int sand_copy_compare_names (const char *a, const char *b);

/* Whether this program gave the battle's file or the campaign's folder its name. */
gboolean sand_copy_has_own_name (const char *path);
