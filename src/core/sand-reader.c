/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-reader.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

const char *const sand_flag_words[] = { "yes", "no", "on", "off", "true", "false", NULL };

struct _SandReader
{
  const SandNode *root;
  GHashTable *read;    /* the nodes, attribute values and texts that were asked for */
  GHashTable *skipped; /* nodes */
  GError *error;
};

SandReader *
sand_reader_new (const SandNode *root)
{
  SandReader *reader = g_new0 (SandReader, 1);

  reader->root = root;
  reader->read = g_hash_table_new (NULL, NULL);
  reader->skipped = g_hash_table_new (NULL, NULL);

  return reader;
}

void
sand_reader_free (SandReader *reader)
{
  g_hash_table_unref (reader->read);
  g_hash_table_unref (reader->skipped);
  g_clear_error (&reader->error);
  g_free (reader);
}

gboolean
sand_reader_failed (const SandReader *reader)
{
  return reader->error != NULL;
}

void
sand_reader_fail (SandReader *reader, const SandNode *node, const char *format, ...)
{
  va_list arguments;

  if (reader->error != NULL)
    return;

  va_start (arguments, format);
  reader->error = g_error_new_valist (SAND_ERROR, SAND_ERROR_INVALID, format, arguments);
  va_end (arguments);

  sand_node_locate_error (node, &reader->error);
}

static void
mark_read (SandReader *reader, gconstpointer part)
{
  g_hash_table_add (reader->read, (gpointer) part);
}

static gboolean
was_read (const SandReader *reader, gconstpointer part)
{
  return g_hash_table_contains (reader->read, part);
}

static void
fail_on_unread (SandReader *reader, const SandNode *node)
{
  for (guint i = 0; i < node->n_attributes; i++)
    if (!was_read (reader, node->attributes[i].value))
      sand_reader_fail (reader, node, _ ("<%s> has no attribute called “%s”"), node->name,
                        node->attributes[i].name);

  if (node->text != NULL && !was_read (reader, node->text))
    sand_reader_fail (reader, node, _ ("<%s> cannot hold text"), node->name);

  for (guint i = 0; i < node->n_children; i++)
    {
      const SandNode *child = node->children[i];

      if (g_hash_table_contains (reader->skipped, child))
        continue;

      if (was_read (reader, child))
        fail_on_unread (reader, child);
      else
        sand_reader_fail (reader, child, _ ("<%s> does not belong in <%s>"), child->name,
                          node->name);
    }
}

gboolean
sand_reader_finish (SandReader *reader, GError **error)
{
  if (reader->error == NULL)
    fail_on_unread (reader, reader->root);

  if (reader->error == NULL)
    return TRUE;

  g_propagate_error (error, g_error_copy (reader->error));

  return FALSE;
}

const SandNode *
sand_reader_next (SandReader *reader, const SandNode *node, const char *name, guint *position)
{
  while (reader->error == NULL && *position < node->n_children)
    {
      const SandNode *child = node->children[(*position)++];

      if (g_str_equal (child->name, name))
        {
          mark_read (reader, child);
          return child;
        }
    }

  return NULL;
}

const SandNode *
sand_reader_optional_child (SandReader *reader, const SandNode *node, const char *name)
{
  guint position = 0;
  const SandNode *child = sand_reader_next (reader, node, name, &position);
  const SandNode *twin = sand_reader_next (reader, node, name, &position);

  if (twin != NULL)
    sand_reader_fail (reader, twin, _ ("<%s> can hold only one <%s>"), node->name, name);

  return child;
}

const SandNode *
sand_reader_child (SandReader *reader, const SandNode *node, const char *name)
{
  static char no_name[] = "";
  static const SandNode empty = { .name = no_name };
  const SandNode *child = sand_reader_optional_child (reader, node, name);

  if (child != NULL)
    return child;

  sand_reader_fail (reader, node, _ ("<%s> needs a <%s>"), node->name, name);

  return &empty;
}

void
sand_reader_skip (SandReader *reader, const SandNode *node)
{
  g_hash_table_add (reader->skipped, (gpointer) node);
}

const char *
sand_reader_string (SandReader *reader,
                    const SandNode *node,
                    const char *name,
                    const char *fallback)
{
  const char *value = sand_node_get (node, name);

  if (value != NULL)
    {
      mark_read (reader, value);
      return value;
    }

  if (fallback != NULL)
    return fallback;

  sand_reader_fail (reader, node, _ ("<%s> needs the attribute “%s”"), node->name, name);

  return "";
}

const char *
sand_reader_id (SandReader *reader, const SandNode *node, const char *name)
{
  const char *value = sand_reader_string (reader, node, name, NULL);
  g_autofree char *id = g_ascii_strdown (value, -1);

  if (sand_text_is_id (id))
    return g_intern_string (id);

  sand_reader_fail (reader, node,
                    _ ("“%s” must be 1 to %d plain letters, digits and hyphens, not “%s”"), name,
                    SAND_ID_MAX, value);

  return "";
}

const char *
sand_reader_line (SandReader *reader,
                  const SandNode *node,
                  const char *name,
                  int max_length,
                  const char *fallback)
{
  const char *value = sand_reader_string (reader, node, name, fallback);

  if (*value == '\0' && fallback == NULL)
    sand_reader_fail (reader, node, _ ("“%s” cannot be empty"), name);
  else if (g_utf8_strlen (value, -1) > max_length)
    sand_reader_fail (reader, node, _ ("“%s” is longer than %d characters"), name, max_length);
  else if (strpbrk (value, "\n\r") != NULL)
    sand_reader_fail (reader, node, _ ("“%s” must be a single line"), name);

  return value;
}

static int
parse_int (SandReader *reader,
           const SandNode *node,
           const char *name,
           const char *text,
           int min,
           int max)
{
  int value = min;

  if (!sand_text_to_int (text, min, max, &value))
    sand_reader_fail (reader, node, _ ("“%s” must be a whole number from %d to %d, not “%s”"), name,
                      min, max, text);

  return value;
}

static int
parse_word (SandReader *reader,
            const SandNode *node,
            const char *name,
            const char *text,
            const char *const *words)
{
  g_autofree char *choices = NULL;
  int place = sand_text_find_word (words, text);

  if (place >= 0)
    return place;

  choices = sand_text_join (words);
  sand_reader_fail (reader, node, _ ("“%s” cannot be “%s”; the choices are: %s"), name, text,
                    choices);

  return 0;
}

int
sand_reader_int (SandReader *reader, const SandNode *node, const char *name, int min, int max)
{
  return parse_int (reader, node, name, sand_reader_string (reader, node, name, NULL), min, max);
}

int
sand_reader_int_or (SandReader *reader,
                    const SandNode *node,
                    const char *name,
                    int min,
                    int max,
                    int fallback)
{
  if (sand_node_get (node, name) == NULL)
    return fallback;

  return sand_reader_int (reader, node, name, min, max);
}

int
sand_reader_word (SandReader *reader,
                  const SandNode *node,
                  const char *name,
                  const char *const *words)
{
  return parse_word (reader, node, name, sand_reader_string (reader, node, name, NULL), words);
}

int
sand_reader_word_or (SandReader *reader,
                     const SandNode *node,
                     const char *name,
                     const char *const *words,
                     int fallback)
{
  if (sand_node_get (node, name) == NULL)
    return fallback;

  return sand_reader_word (reader, node, name, words);
}

gboolean
sand_reader_flag (SandReader *reader, const SandNode *node, const char *name, gboolean fallback)
{
  return sand_reader_word_or (reader, node, name, sand_flag_words, fallback ? 0 : 1) % 2 == 0;
}

/* Reads numbers where @words is NULL. */
static SandList
read_list (SandReader *reader,
           const SandNode *node,
           const char *name,
           const char *const *words,
           int min,
           int max)
{
  g_auto (GStrv) parts = g_strsplit_set (sand_reader_string (reader, node, name, NULL), ", ", -1);
  SandList list = { 0 };

  for (char **part = parts; *part != NULL && reader->error == NULL; part++)
    {
      if (**part == '\0')
        continue;

      if (list.length == SAND_LIST_MAX)
        sand_reader_fail (reader, node, _ ("“%s” has more than %d values"), name, SAND_LIST_MAX);
      else if (words != NULL)
        sand_list_append (&list, parse_word (reader, node, name, *part, words));
      else
        sand_list_append (&list, parse_int (reader, node, name, *part, min, max));
    }

  return list;
}

SandList
sand_reader_ints (SandReader *reader, const SandNode *node, const char *name, int min, int max)
{
  return read_list (reader, node, name, NULL, min, max);
}

SandList
sand_reader_words (SandReader *reader,
                   const SandNode *node,
                   const char *name,
                   const char *const *words)
{
  return read_list (reader, node, name, words, 0, 0);
}

void
sand_reader_pair (SandReader *reader,
                  const SandNode *node,
                  const char *name,
                  SandList list,
                  int pair[SAND_N_SIDES])
{
  if (list.length < 1 || list.length > SAND_N_SIDES)
    sand_reader_fail (reader, node, _ ("“%s” takes a value for each side, or one for both"), name);

  pair[SAND_SIDE_FIRST] = list.items[0];
  pair[SAND_SIDE_SECOND] = list.items[list.length > 1 ? 1 : 0];
}

void
sand_reader_int_pair (SandReader *reader,
                      const SandNode *node,
                      const char *name,
                      int min,
                      int max,
                      int pair[SAND_N_SIDES])
{
  sand_reader_pair (reader, node, name, sand_reader_ints (reader, node, name, min, max), pair);
}

const char *
sand_reader_text (SandReader *reader, const SandNode *node, int max_length)
{
  if (node->text == NULL)
    return "";

  if (g_utf8_strlen (node->text, -1) > max_length)
    sand_reader_fail (reader, node, _ ("“%s” is longer than %d characters"), node->name,
                      max_length);

  mark_read (reader, node->text);

  return node->text;
}

int
sand_reader_version (SandReader *reader, const SandNode *node, int newest)
{
  int version = sand_reader_int (reader, node, "version", 1, G_MAXINT);

  if (version > newest && reader->error == NULL)
    {
      sand_reader_fail (reader, node,
                        _ ("A newer Sandtable wrote this file, in format %d; this one reads up to "
                           "format %d"),
                        version, newest);
      reader->error->code = SAND_ERROR_TOO_NEW;
    }

  return version;
}
