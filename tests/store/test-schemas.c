/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <libxml/parser.h>
#include <libxml/relaxng.h>

#include "store/sand-samples.h"
#include "support/sand-test.h"

static const char *const kinds[] = { "battle",  "deck",    "game",    "preset",
                                     "results", "ruleset", "scenario" };

static xmlRelaxNG *
load_schema (const char *kind)
{
  g_autofree char *name = g_strconcat (kind, ".rng", NULL);
  xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewParserCtxt (
    g_test_get_filename (G_TEST_DIST, "..", "data", "schemas", name, NULL));
  xmlRelaxNG *schema = xmlRelaxNGParse (parser);

  xmlRelaxNGFreeParserCtxt (parser);
  g_assert_nonnull (schema);

  return schema;
}

static void
keep_quiet (void *data, const char *format, ...)
{
}

static void
assert_valid_until_misspelt (xmlRelaxNG *schema, xmlDoc *document)
{
  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt (schema);

  g_assert_cmpint (xmlRelaxNGValidateDoc (validator, document), ==, 0);

  xmlRelaxNGSetValidErrors (validator, keep_quiet, keep_quiet, NULL);
  xmlNodeSetName (xmlFirstElementChild (xmlDocGetRootElement (document)), (const xmlChar *) "crad");
  g_assert_cmpint (xmlRelaxNGValidateDoc (validator, document), >, 0);

  xmlRelaxNGFreeValidCtxt (validator);
}

static void
test_all_we_write_and_ship (void)
{
  g_autoptr (GPtrArray) files = sand_samples_list_files ();

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    {
      xmlRelaxNG *schema = load_schema (kinds[k]);
      guint count = 0;

      for (guint i = 0; i < files->len; i++)
        {
          xmlDoc *document =
            xmlReadMemory (g_bytes_get_data (files->pdata[i], NULL),
                           (int) g_bytes_get_size (files->pdata[i]), kinds[k], NULL, 0);

          if (g_str_equal ((const char *) xmlDocGetRootElement (document)->name, kinds[k]))
            {
              assert_valid_until_misspelt (schema, document);
              count++;
            }

          xmlFreeDoc (document);
        }

      g_assert_cmpuint (count, >, 0);
      xmlRelaxNGFree (schema);
    }
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/schemas/all-we-write-and-ship", test_all_we_write_and_ship);

  return g_test_run ();
}
