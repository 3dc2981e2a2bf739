/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-xml.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "core/sand-error.h"

#define MAX_MEBIBYTES 32
#define MAX_DEPTH 16
#define MAX_ELEMENTS 400000
#define MAX_ATTRIBUTES 64

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlFault;
#else
typedef xmlError XmlFault;
#endif

typedef struct
{
  GInputStream *input;
  char *file; /* GRefString */
  const char *stop;
  xmlParserCtxt *context;

  gsize n_bytes;
  gboolean wide; /* UTF-16, where zero bytes are right */
  guint n_elements;

  SandNode *root;
  SandNode *open[MAX_DEPTH];
  GString *texts[MAX_DEPTH];
  int depth;

  gboolean stopped;
  GError *error;
} Parse;

G_GNUC_PRINTF (3, 4)
static void
fail (Parse *parse, int line, const char *format, ...)
{
  va_list arguments;

  if (parse->error != NULL || parse->stopped)
    return;

  va_start (arguments, format);
  parse->error = g_error_new_valist (SAND_ERROR, SAND_ERROR_INVALID, format, arguments);
  va_end (arguments);

  g_prefix_error (&parse->error, "%s:%d: ", parse->file, MAX (line, 1));
}

static int
current_line (const Parse *parse)
{
  return parse->context != NULL ? xmlSAX2GetLineNumber (parse->context) : 1;
}

static int
on_read (void *data, char *buffer, int size)
{
  Parse *parse = data;
  gsize length = 0;

  if (parse->error != NULL || parse->stopped)
    return 0;

  if (!g_input_stream_read_all (parse->input, buffer, size, &length, NULL, &parse->error))
    g_prefix_error (&parse->error, "%s: ", parse->file);

  if (parse->n_bytes == 0 && length >= 2)
    parse->wide = (guchar) buffer[0] >= 0xFE || buffer[0] == '\0' || buffer[1] == '\0';
  parse->n_bytes += length;

  if (parse->n_bytes == 0)
    fail (parse, 1, _ ("The file is empty"));
  else if (parse->n_bytes > (gsize) MAX_MEBIBYTES << 20)
    fail (parse, current_line (parse), _ ("The file is larger than %d MiB"), MAX_MEBIBYTES);
  else if (!parse->wide && memchr (buffer, '\0', length) != NULL)
    /* libxml2 would silently ignore whatever follows a zero byte after the root. */
    fail (parse, current_line (parse),
          _ ("The file holds zero bytes, so it is damaged or not text"));

  return parse->error == NULL ? (int) length : 0;
}

static char *
copy_name (const xmlChar *prefix, const xmlChar *name)
{
  if (prefix != NULL)
    return g_strconcat ((const char *) prefix, ":", (const char *) name, NULL);

  return g_ascii_strdown ((const char *) name, -1);
}

static char *
copy_value (const xmlChar *start, const xmlChar *end)
{
  char *value = g_strndup ((const char *) start, end - start);
  GString *mended;

  if (strchr (value, '&') == NULL)
    return g_strstrip (value);

  /* With entity substitution off, this is how libxml2 hands over an ampersand. */
  mended = g_string_new (value);
  g_string_replace (mended, "&#38;", "&", 0);
  g_free (value);

  return g_strstrip (g_string_free (mended, FALSE));
}

static void
read_attributes (Parse *parse, SandNode *node, int count, const xmlChar **parts)
{
  node->attributes = g_new (SandAttribute, count);

  /* Five pointers to each: name, prefix, namespace, start of the value, end of the value. */
  for (int i = 0; i < count; i++, parts += 5)
    {
      char *name = copy_name (parts[1], parts[0]);

      if (sand_node_get (node, name) != NULL)
        fail (parse, node->line, _ ("The attribute “%s” is given twice"), name);

      node->attributes[node->n_attributes++] =
        (SandAttribute){ name, copy_value (parts[3], parts[4]) };
    }
}

static void
on_start (void *data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  Parse *parse = data;
  const int line = current_line (parse);
  SandNode *node;

  if (parse->depth == MAX_DEPTH)
    fail (parse, line, _ ("Elements are nested more than %d deep"), MAX_DEPTH);
  else if (++parse->n_elements > MAX_ELEMENTS)
    fail (parse, line, _ ("The file has more than %d elements"), MAX_ELEMENTS);
  else if (n_attributes > MAX_ATTRIBUTES)
    fail (parse, line, _ ("An element has more than %d attributes"), MAX_ATTRIBUTES);
  else if (parse->depth > 0 && g_strcmp0 (parse->stop, (const char *) name) == 0)
    parse->stopped = TRUE;

  if (parse->error != NULL || parse->stopped)
    {
      xmlStopParser (parse->context);
      return;
    }

  node = g_new0 (SandNode, 1);
  node->name = copy_name (prefix, name);
  node->file = g_ref_string_acquire (parse->file);
  node->line = line;
  read_attributes (parse, node, n_attributes, attributes);

  if (parse->depth == 0)
    parse->root = node;
  else
    sand_node_append (parse->open[parse->depth - 1], node);

  parse->open[parse->depth++] = node;
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parse *parse = data;
  GString *text;

  if (parse->depth == 0)
    return;

  text = parse->texts[--parse->depth];
  if (text != NULL && text->len > 0)
    {
      sand_node_set_text (parse->open[parse->depth], g_strstrip (text->str));
      g_string_truncate (text, 0);
    }
}

static void
on_text (void *data, const xmlChar *characters, int length)
{
  Parse *parse = data;
  GString **text;

  if (parse->depth == 0)
    return;

  text = &parse->texts[parse->depth - 1];
  if (*text == NULL)
    *text = g_string_new (NULL);

  /* Most text is indentation, which would only be trimmed again. */
  for (; (*text)->len == 0 && length > 0 && g_ascii_isspace (*characters); length--)
    characters++;

  g_string_append_len (*text, (const char *) characters, length);
}

/* A DOCTYPE can declare entities that read local files or expand without end. */
static void
on_doctype (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Parse *parse = data;

  fail (parse, current_line (parse), _ ("A DOCTYPE is not allowed; remove it"));
  xmlStopParser (parse->context);
}

static void
on_fault (void *data, XmlFault *fault)
{
  g_autofree char *message = g_utf8_make_valid (fault->message != NULL ? fault->message : "", -1);

  if (fault->level >= XML_ERR_ERROR)
    fail (data, fault->line, _ ("The XML is broken: %s"),
          g_strdelimit (g_strstrip (message), "\n", ' '));
}

static SandNode *
read_stream (GInputStream *input, const char *name, const char *stop, GError **error)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_text,
    .internalSubset = on_doctype,
    .serror = on_fault,
  };
  Parse parse = { .input = input, .file = g_ref_string_new (name), .stop = stop };

  xmlInitParser ();

  /* Faults of encoding bypass the parser's own handler. This one is the calling thread's. */
  xmlSetStructuredErrorFunc (&parse, on_fault);
  parse.context =
    xmlCreateIOParserCtxt (&handler, &parse, on_read, NULL, &parse, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions (parse.context, XML_PARSE_NONET);
  if (xmlParseDocument (parse.context) != 0 || parse.root == NULL)
    fail (&parse, current_line (&parse), _ ("The file is not XML"));
  xmlFreeParserCtxt (parse.context);
  xmlSetStructuredErrorFunc (NULL, NULL);

  for (int i = 0; i < MAX_DEPTH; i++)
    if (parse.texts[i] != NULL)
      g_string_free (parse.texts[i], TRUE);
  g_ref_string_release (parse.file);

  if (parse.error != NULL)
    {
      g_clear_pointer (&parse.root, sand_node_free);
      g_propagate_error (error, parse.error);
    }

  return parse.root;
}

SandNode *
sand_xml_read_bytes (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (bytes);

  return read_stream (input, name, NULL, error);
}

SandNode *
sand_xml_read_file_head (const char *path, const char *stop, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInputStream) input = g_file_read (file, NULL, error);
  g_autofree char *name = g_filename_display_name (path);

  return input != NULL ? read_stream (G_INPUT_STREAM (input), name, stop, error) : NULL;
}

SandNode *
sand_xml_read_file (const char *path, GError **error)
{
  return sand_xml_read_file_head (path, NULL, error);
}
