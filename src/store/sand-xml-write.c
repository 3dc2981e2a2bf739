/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-xml.h"

#include <libxml/xmlwriter.h>

#include "store/sand-files.h"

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

gboolean
sand_xml_write_file (const SandNode *root, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = sand_xml_write_bytes (root);

  return sand_files_write (path, bytes, error);
}
