/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct
{
  char *name;
  char *value;
} SandAttribute;

/* An element of a document: what XML holds, without XML. Rules read their material from such
 * trees, editors change them, and a battle keeps a copy, so no format needs a writer of its own.
 * Read the members freely and change them through the functions. */
typedef struct _SandNode SandNode;
struct _SandNode
{
  char *name;
  char *text; /* or NULL */
  SandAttribute *attributes;
  guint n_attributes;
  SandNode **children;
  guint n_children;

  /* Where it was read, for messages: a GRefString, or NULL. */
  char *file;
  int line;
};

SandNode *sand_node_new (const char *name);
SandNode *sand_node_copy (const SandNode *node);
void sand_node_free (SandNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandNode, sand_node_free)

/* Frees the attributes, text and children. */
void sand_node_empty (SandNode *node);

/* The order of attributes does not matter, nor where the trees were read. */
gboolean sand_node_equal (const SandNode *a, const SandNode *b);

/* The attribute's value, or NULL. */
const char *sand_node_get (const SandNode *node, const char *name);

/* Whether the attribute is @word, in any letter case. */
gboolean sand_node_has_word (const SandNode *node, const char *name, const char *word);

/* A NULL @value removes the attribute. */
void sand_node_set (SandNode *node, const char *name, const char *value);
void sand_node_set_int (SandNode *node, const char *name, gint64 value);
void sand_node_set_flag (SandNode *node, const char *name, gboolean value);
void sand_node_set_text (SandNode *node, const char *text);

/* These two give @child to @node, and return it. */
SandNode *sand_node_append (SandNode *node, SandNode *child);
SandNode *sand_node_insert (SandNode *node, guint position, SandNode *child);

/* Appends a new, empty child. */
SandNode *sand_node_add (SandNode *node, const char *name);

/* Frees @child. */
void sand_node_remove (SandNode *node, const SandNode *child);

/* The first child called @name, or NULL. */
SandNode *sand_node_find (const SandNode *node, const char *name);

/* Puts "file:line: " before the message of @error, if @node came from a file. */
void sand_node_locate_error (const SandNode *node, GError **error);

/* For a tree that is being edited, whose faults are no longer those of a file. */
void sand_node_forget_origin (SandNode *node);
