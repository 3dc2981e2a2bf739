/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-node.h"
#include "core/sand-types.h"

/* Reads typed values out of a tree of nodes.
 *
 * The first fault is kept, with its file and line, and later calls give harmless values, so a
 * format reads as straight-line code with one test at the end. The reader also notes what was
 * asked for: whatever is left over at the end is a misspelling, and is reported.
 *
 * Strings that it returns belong to the tree, or are interned. None is NULL. */
typedef struct _SandReader SandReader;

SandReader *sand_reader_new (const SandNode *root);
void sand_reader_free (SandReader *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandReader, sand_reader_free)

/* Gives the first fault, or else the first element, attribute or text that nobody read. */
gboolean sand_reader_finish (SandReader *reader, GError **error);

gboolean sand_reader_failed (const SandReader *reader);

/* Reports a fault that only the caller can see, at the line of @node. */
void sand_reader_fail (SandReader *reader, const SandNode *node, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* The only child called @name. If there is none, the first fails and gives an empty element,
 * and the second gives NULL. */
const SandNode *sand_reader_child (SandReader *reader, const SandNode *node, const char *name);
const SandNode *
sand_reader_optional_child (SandReader *reader, const SandNode *node, const char *name);

/* The next child called @name from *@position on, which starts at 0; NULL at the end, and after
 * a fault. */
const SandNode *
sand_reader_next (SandReader *reader, const SandNode *node, const char *name, guint *position);

/* Accepts @node and everything in it unread, because other code checks it. */
void sand_reader_skip (SandReader *reader, const SandNode *node);

/* Attributes. Those with a @fallback are optional, except that a NULL one makes it required. */
const char *sand_reader_string (SandReader *reader,
                                const SandNode *node,
                                const char *name,
                                const char *fallback);
const char *sand_reader_id (SandReader *reader, const SandNode *node, const char *name);
const char *sand_reader_line (SandReader *reader,
                              const SandNode *node,
                              const char *name,
                              int max_length,
                              const char *fallback);
int sand_reader_int (SandReader *reader, const SandNode *node, const char *name, int min, int max);
int sand_reader_int_or (SandReader *reader,
                        const SandNode *node,
                        const char *name,
                        int min,
                        int max,
                        int fallback);
int sand_reader_word (SandReader *reader,
                      const SandNode *node,
                      const char *name,
                      const char *const *words);
int sand_reader_word_or (SandReader *reader,
                         const SandNode *node,
                         const char *name,
                         const char *const *words,
                         int fallback);

/* The words for a flag, in pairs of yes and no; ends in NULL. */
extern const char *const sand_flag_words[];

gboolean
sand_reader_flag (SandReader *reader, const SandNode *node, const char *name, gboolean fallback);

/* Required lists, separated by commas or spaces. */
SandList
sand_reader_ints (SandReader *reader, const SandNode *node, const char *name, int min, int max);
SandList sand_reader_words (SandReader *reader,
                            const SandNode *node,
                            const char *name,
                            const char *const *words);

/* Spreads @list, just read from @name, over the sides: it has a value for each, or one for both. */
void sand_reader_pair (SandReader *reader,
                       const SandNode *node,
                       const char *name,
                       SandList list,
                       int pair[SAND_N_SIDES]);

/* Reads and spreads numbers. */
void sand_reader_int_pair (SandReader *reader,
                           const SandNode *node,
                           const char *name,
                           int min,
                           int max,
                           int pair[SAND_N_SIDES]);

/* The element's own text, as it stands; "" if it has none. */
const char *sand_reader_text (SandReader *reader, const SandNode *node, int max_length);

/* The root's "version", refusing one above @newest as the work of a later release. */
int sand_reader_version (SandReader *reader, const SandNode *node, int newest);
