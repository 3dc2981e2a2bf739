/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "core/sand-text.h"
#include "store/sand-xml-parse.h"

/* A file larger than this is first read without building anything, so that refusing it is cheap. */
#define MEASURED_SIZE (1 << 20)

static SandNode *
read_memory (GBytes *bytes, const char *name, const SandXmlPass *pass, GError **error)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (bytes);

  return sand_xml_parse (input, name, pass, error);
}

static gboolean
measure (GInputStream *input, const char *name, const SandXmlParts *parts, GError **error)
{
  GError *excess = NULL;

  sand_xml_parse (input, name, &(SandXmlPass){ .measuring = TRUE, .parts = parts }, &excess);
  if (excess != NULL)
    g_propagate_error (error, excess);

  return excess == NULL;
}

static gboolean
measure_memory (GBytes *bytes, const char *name, const SandXmlParts *parts, GError **error)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (bytes);

  return g_bytes_get_size (bytes) <= MEASURED_SIZE || measure (input, name, parts, error);
}

SandNode *
sand_xml_read_bytes (GBytes *bytes, const char *name, GError **error)
{
  return measure_memory (bytes, name, NULL, error)
           ? read_memory (bytes, name, &(SandXmlPass){ 0 }, error)
           : NULL;
}

SandNode *
sand_xml_salvage (GBytes *bytes, int depth)
{
  g_return_val_if_fail (depth > 0, NULL);

  return read_memory (bytes, "", &(SandXmlPass){ .salvage_depth = depth }, NULL);
}

static GInputStream *
open_path (const char *path, GError **error)
{
  g_autoptr (GFile) file = sand_files_get_local (path);

  return G_INPUT_STREAM (g_file_read (file, NULL, error));
}

SandNode *
sand_xml_read_file_head (const char *path, const char *stop, GError **error)
{
  g_autoptr (GInputStream) input = open_path (path, error);
  g_autofree char *name = g_filename_display_name (path);

  return input != NULL ? sand_xml_parse (input, name, &(SandXmlPass){ .stop = stop }, error) : NULL;
}

/* A pipe has no size, and can be read only once; a file that is too large need not be read. */
static gboolean
is_measured_on_disk (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && status.st_size > MEASURED_SIZE
         && status.st_size <= (goffset) SAND_FILES_MAX_BYTES;
}

SandNode *
sand_xml_read_stamped (const char *path, SandStamp *stamp, GError **error)
{
  const gboolean measured = is_measured_on_disk (path);
  g_autoptr (GInputStream) input = measured ? open_path (path, error) : NULL;
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = NULL;

  if (measured && (input == NULL || !measure (input, name, NULL, error)))
    return NULL;

  bytes = sand_files_read (path, error);
  if (bytes == NULL)
    return NULL;

  if (stamp != NULL)
    *stamp = sand_stamp_of (bytes);

  return measured ? read_memory (bytes, name, &(SandXmlPass){ 0 }, error)
                  : sand_xml_read_bytes (bytes, name, error);
}

SandNode *
sand_xml_read_file (const char *path, GError **error)
{
  return sand_xml_read_stamped (path, NULL, error);
}

static gboolean
rewind_stream (GInputStream *input, GError **error)
{
  return g_seekable_seek (G_SEEKABLE (input), 0, G_SEEK_SET, NULL, error);
}

static gboolean
has_parts (GInputStream *input, const SandXmlParts *parts)
{
  g_autoptr (SandNode) head =
    parts != NULL ? sand_xml_parse (input, "", &(SandXmlPass){ .stop = "*" }, NULL) : NULL;

  return head != NULL && sand_text_find_word (parts->roots, head->name) >= 0;
}

static gboolean
measure_seekable (GInputStream *input, const char *name, const SandXmlParts *parts, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_input_stream_query_info (
    G_FILE_INPUT_STREAM (input), G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  const guint64 size =
    info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;

  if (size <= MEASURED_SIZE)
    return TRUE;
  if (size > SAND_FILES_MAX_BYTES && !has_parts (input, parts))
    return sand_files_refuse_size (name, error);

  return rewind_stream (input, error) && measure (input, name, parts, error)
         && rewind_stream (input, error);
}

/* A stream that can be read only once is measured in its buffer, which holds all that a measuring
 * pass looks at. */
static gboolean
measure_buffered (GInputStream *input, const char *name, const SandXmlParts *parts, GError **error)
{
  GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM (input);
  g_autoptr (GBytes) bytes = NULL;
  const guint8 *start;
  gssize count;
  gsize size;

  while ((count = g_buffered_input_stream_fill (buffer, -1, NULL, error)) > 0)
    continue;

  start = g_buffered_input_stream_peek_buffer (buffer, &size);
  bytes = g_bytes_new_static (start, size);

  return count == 0 && measure_memory (bytes, name, parts, error);
}

SandNode *
sand_xml_read_in_parts (GFile *file, const char *name, const SandXmlParts *parts, GError **error)
{
  g_autoptr (GInputStream) stream = G_INPUT_STREAM (g_file_read (file, NULL, error));
  g_autoptr (GInputStream) input = NULL;
  gboolean seekable;

  if (stream == NULL)
    {
      sand_files_reword (name, error);
      return NULL;
    }

  seekable = g_seekable_can_seek (G_SEEKABLE (stream));
  input = seekable
            ? g_object_ref (stream)
            : g_buffered_input_stream_new_sized (stream, SAND_FILES_MAX_BYTES + MEASURED_SIZE);

  if (!(seekable ? measure_seekable : measure_buffered) (input, name, parts, error))
    return NULL;

  return sand_xml_parse (input, name, &(SandXmlPass){ .parts = parts }, error);
}

SandNode *
sand_xml_read_gfile (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  return sand_xml_read_in_parts (file, name, NULL, error);
}
