/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-xml.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <libxml/xmlwriter.h>

#include "core/sand-error.h"
#include "core/sand-reader.h"
#include "core/sand-text.h"

#define BUFFER_SIZE (1 << 18)

struct _SandXmlWriter
{
  xmlTextWriter *text;
  GOutputStream *output; /* NULL if the file could not be opened */
  GError *error;

  /* Unless it writes to memory. */
  GFile *file;
  GOutputStream *file_output; /* under the buffer that is @output */
  gboolean existed;
  gboolean finished;
};

/* A failure is kept from libxml2, which would print it. */
static int
on_write (void *data, const char *buffer, int length)
{
  SandXmlWriter *writer = data;

  if (writer->error == NULL)
    g_output_stream_write_all (writer->output, buffer, length, NULL, NULL, &writer->error);

  return length;
}

static void
begin_text (SandXmlWriter *writer)
{
  xmlInitParser ();

  writer->text = xmlNewTextWriter (xmlOutputBufferCreateIO (on_write, NULL, writer, NULL));
  xmlTextWriterSetIndent (writer->text, TRUE);
  xmlTextWriterSetIndentString (writer->text, (const xmlChar *) "  ");
  xmlTextWriterStartDocument (writer->text, NULL, "UTF-8", NULL);
}

static void
end_text (SandXmlWriter *writer)
{
  xmlTextWriterEndDocument (writer->text);
  g_clear_pointer (&writer->text, xmlFreeTextWriter);

  if (writer->error == NULL)
    g_output_stream_close (writer->output, NULL, &writer->error);
}

SandXmlWriter *
sand_xml_writer_new (GFile *file)
{
  SandXmlWriter *writer = g_new0 (SandXmlWriter, 1);

  writer->file = g_object_ref (file);
  writer->existed = g_file_query_exists (file, NULL);
  writer->file_output =
    G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, &writer->error));

  if (writer->file_output != NULL)
    writer->output =
      g_object_new (G_TYPE_BUFFERED_OUTPUT_STREAM, "base-stream", writer->file_output,
                    "buffer-size", BUFFER_SIZE, "close-base-stream", FALSE, NULL);

  begin_text (writer);

  return writer;
}

/* Closing the stream in the ordinary way would put the half-written file in the old one's place. */
static void
discard_file (const SandXmlWriter *writer)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  g_output_stream_close (writer->file_output, cancelled, NULL);

  if (!writer->existed)
    g_file_delete (writer->file, NULL, NULL);
}

void
sand_xml_writer_free (SandXmlWriter *writer)
{
  g_clear_pointer (&writer->text, xmlFreeTextWriter);
  g_clear_object (&writer->output);

  if (writer->file_output != NULL && !writer->finished)
    discard_file (writer);

  g_clear_object (&writer->file_output);
  g_object_unref (writer->file);
  g_clear_error (&writer->error);
  g_free (writer);
}

void
sand_xml_writer_open (SandXmlWriter *writer, const SandNode *node)
{
  xmlTextWriterStartElement (writer->text, (const xmlChar *) node->name);

  for (guint i = 0; i < node->n_attributes; i++)
    xmlTextWriterWriteAttribute (writer->text, (const xmlChar *) node->attributes[i].name,
                                 (const xmlChar *) node->attributes[i].value);

  if (node->text != NULL)
    xmlTextWriterWriteString (writer->text, (const xmlChar *) node->text);

  for (guint i = 0; i < node->n_children; i++)
    sand_xml_writer_add (writer, node->children[i]);
}

void
sand_xml_writer_close (SandXmlWriter *writer)
{
  xmlTextWriterEndElement (writer->text);
}

void
sand_xml_writer_add (SandXmlWriter *writer, const SandNode *node)
{
  sand_xml_writer_open (writer, node);
  sand_xml_writer_close (writer);
}

gboolean
sand_xml_writer_failed (const SandXmlWriter *writer)
{
  return writer->error != NULL;
}

gboolean
sand_xml_writer_finish (SandXmlWriter *writer, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (writer->file);

  end_text (writer);
  writer->finished =
    writer->error == NULL && g_output_stream_close (writer->file_output, NULL, &writer->error);

  if (!writer->finished)
    {
      g_propagate_error (error, g_error_copy (writer->error));
      sand_files_reword (name, error);
    }

  return writer->finished;
}

GBytes *
sand_xml_write_bytes (const SandNode *root)
{
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  SandXmlWriter writer = { .output = output };

  begin_text (&writer);
  sand_xml_writer_add (&writer, root);
  end_text (&writer);

  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output));
}

/* 0 if the document has no version. */
static int
get_version (const SandNode *root)
{
  const char *text = sand_node_get (root, "version");
  int version = 0;

  if (text != NULL)
    sand_text_to_int (text, 1, G_MAXINT, &version);

  return version;
}

gboolean
sand_xml_may_replace (const SandNode *root, const char *path, GError **error)
{
  g_autoptr (SandNode) old =
    g_file_test (path, G_FILE_TEST_IS_REGULAR) ? sand_xml_read_file_head (path, "*", NULL) : NULL;
  g_autoptr (SandReader) reader = NULL;

  if (old == NULL || !g_str_equal (old->name, root->name)
      || get_version (old) <= get_version (root))
    return TRUE;

  reader = sand_reader_new (old);
  sand_reader_version (reader, old, get_version (root));

  return sand_reader_finish (reader, error);
}

static guint
count_elements (const SandNode *node)
{
  guint count = 1;

  for (guint i = 0; i < node->n_children; i++)
    count += count_elements (node->children[i]);

  return count;
}

gboolean
sand_xml_write_file (const SandNode *root, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = sand_xml_write_bytes (root);

  if (g_bytes_get_size (bytes) > SAND_FILES_MAX_BYTES
      || count_elements (root) > SAND_XML_MAX_ELEMENTS)
    return sand_fail (error, SAND_ERROR_INVALID,
                      _ ("This is too much for one file, which may have %d MiB and %d elements"),
                      SAND_FILES_MAX_MEBIBYTES, SAND_XML_MAX_ELEMENTS);

  return sand_xml_may_replace (root, path, error) && sand_files_write (path, bytes, error);
}

/* GIO does not sync a new local file, as our own way of writing does. */
gboolean
sand_xml_write_gfile (const SandNode *root, GFile *file, GError **error)
{
  g_autoptr (SandXmlWriter) writer = NULL;

  if (g_file_is_native (file))
    return sand_xml_write_file (root, g_file_peek_path (file), error);

  writer = sand_xml_writer_new (file);
  sand_xml_writer_add (writer, root);

  return sand_xml_writer_finish (writer, error);
}
