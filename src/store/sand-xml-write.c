/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-xml.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <libxml/xmlwriter.h>

#include "core/sand-error.h"
#include "core/sand-reader.h"
#include "core/sand-text.h"

static int
on_write (void *data, const char *buffer, int length)
{
  g_byte_array_append (data, (const guint8 *) buffer, length);

  return length;
}

static void
write_node (xmlTextWriter *writer, const SandNode *node)
{
  xmlTextWriterStartElement (writer, (const xmlChar *) node->name);

  for (guint i = 0; i < node->n_attributes; i++)
    xmlTextWriterWriteAttribute (writer, (const xmlChar *) node->attributes[i].name,
                                 (const xmlChar *) node->attributes[i].value);

  if (node->text != NULL)
    xmlTextWriterWriteString (writer, (const xmlChar *) node->text);

  for (guint i = 0; i < node->n_children; i++)
    write_node (writer, node->children[i]);

  xmlTextWriterEndElement (writer);
}

GBytes *
sand_xml_write_bytes (const SandNode *root)
{
  GByteArray *bytes = g_byte_array_new ();
  xmlTextWriter *writer;

  xmlInitParser ();

  writer = xmlNewTextWriter (xmlOutputBufferCreateIO (on_write, NULL, bytes, NULL));
  xmlTextWriterSetIndent (writer, TRUE);
  xmlTextWriterSetIndentString (writer, (const xmlChar *) "  ");
  xmlTextWriterStartDocument (writer, NULL, "UTF-8", NULL);
  write_node (writer, root);
  xmlTextWriterEndDocument (writer);
  xmlFreeTextWriter (writer);

  return g_byte_array_free_to_bytes (bytes);
}

/* 0 if it has none. */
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
