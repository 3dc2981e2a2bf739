/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <unistd.h>

#include "core/sand-error.h"
#include "rules/sand-systems.h"
#include "store/sand-battle-file.h"
#include "store/sand-collection.h"
#include "store/sand-presets.h"
#include "store/sand-samples.h"
#include "store/sand-xml.h"
#include "store/transfer/sand-check.h"
#include "support/sand-test.h"

static void
assert_file_refused (const char *path, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (sand_check_file (path, &error));
  g_assert_true (g_str_has_prefix (error->message, path));
  sand_test_assert_contains (error->message, words);
}

static void
test_broken_xml (void)
{
  static const char zeros[] = "<results version='1'/>\n\n\0<more/>";
  g_autofree char *path = sand_samples_make_path ("mine.xml");

  sand_test_assert_unsound ("", ":1: The file is empty");
  sand_test_assert_unsound ("name;count\nAssault;2\n", ":1: The XML is broken");
  sand_test_assert_unsound ("<deck>\n<card name='Hit & Run'/>\n</deck>", ":2: The XML is broken");
  sand_test_assert_unsound ("<deck>\n<card>\n</deck>", ":3: The XML is broken");
  sand_test_assert_unsound ("<deck>\n\n<card name='Arm\xE9"
                            "e'/></deck>",
                            ":3: The XML is broken");
  sand_test_assert_unsound ("<deck name='a' NAME='b'/>", "“name” is given twice");
  sand_test_assert_unsound ("<html/>", "no kind of file that begins <html>");

  assert_file_refused (path, "No such file");
  g_assert_true (g_file_set_contents (path, zeros, sizeof zeros - 1, NULL));
  assert_file_refused (path, ":3: The file holds zero bytes");
}

/* Wherever a crash has left zeros, and in UTF-16 too, where half of all bytes are zero. */
static void
test_zeros_anywhere (void)
{
  static const char whole[] =
    "\xEF\xBB\xBF<results version='1'>\n<!-- c --><a b='c'>d</a></results>\n";
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (gsize kept = strlen ("\xEF\xBB\xBF<r"); kept < sizeof whole; kept++)
      {
        char damaged[sizeof whole + 8] = "";
        g_autoptr (GError) error = NULL;
        g_autoptr (GBytes) bytes = NULL;
        char *encoded;
        gsize size;

        memcpy (damaged, whole, kept);
        encoded = g_convert (damaged, sizeof damaged, encodings[i], "UTF-8", NULL, &size, NULL);
        bytes = g_bytes_new_take (encoded, size);

        g_assert_null (sand_xml_read_bytes (bytes, "mine.xml", &error));
        sand_test_assert_contains (error->message, "zero bytes");
      }
}

static void
test_doctype (void)
{
  sand_test_assert_unsound ("<!DOCTYPE results>\n<results version='1'/>",
                            "A DOCTYPE is not allowed");
  sand_test_assert_unsound ("<!DOCTYPE results SYSTEM 'beside.dtd'><results version='1'/>",
                            "A DOCTYPE is not allowed");
  sand_test_assert_unsound ("<!DOCTYPE a [<!ENTITY b 'xx'><!ENTITY c '&b;&b;'>]><a d='&c;'/>",
                            "A DOCTYPE is not allowed");
}

static char *
repeat (const char *before, const char *part, int count, gboolean numbered, const char *after)
{
  GString *text = g_string_new (before);

  for (int i = 0; i < count; i++)
    if (numbered)
      g_string_append_printf (text, " a%d%s", i, part);
    else
      g_string_append (text, part);

  return g_string_free (g_string_append (text, after), FALSE);
}

static void
test_limits (void)
{
  g_autofree char *deep = repeat ("", "<a>", 100000, FALSE, "");
  g_autofree char *many = repeat ("<a>", "<b/>", SAND_XML_MAX_ELEMENTS, FALSE, "</a>");
  g_autofree char *wide = repeat ("<a", "=''", 65, TRUE, "/>");
  g_autofree char *vast = repeat ("<a", "=''", 200000, TRUE, "/>");
  g_autofree char *row = repeat ("<b", "=''", 64, TRUE, "/>");
  g_autofree char *rows = repeat ("<a>", row, 32000, FALSE, "</a>");
  g_autofree char *path = sand_samples_make_path ("mine.xml");

  sand_test_assert_unsound (deep, "nested more than 16 deep");
  sand_test_assert_unsound (many, "more than 400000 elements");
  sand_test_assert_unsound (wide, "more than 64 attributes");
  sand_test_assert_unsound (vast, "longer than 64 KiB");
  sand_test_assert_unsound (rows, "more than 2000000 attributes");

  g_assert_true (g_file_set_contents (path, many, -1, NULL));
  assert_file_refused (path, "more than 400000 elements");

  g_assert_true (g_file_set_contents (path, "<a/>", -1, NULL));
  g_assert_no_errno (truncate (path, (off_t) SAND_FILES_MAX_BYTES + 1));
  assert_file_refused (path, "larger than 32 MiB");
}

static void
test_large_but_within_limits (void)
{
  g_autofree char *text = repeat ("<a>", "<b c='d'>e</b>\n", 100000, FALSE, "</a>");
  g_autofree char *path = sand_samples_make_path ("mine.xml");
  g_autoptr (SandNode) root = sand_test_parse (text);
  g_autoptr (SandNode) filed = NULL;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  filed = sand_xml_read_file (path, NULL);
  g_assert_cmpuint (filed->n_children, ==, 100000);

  g_assert_cmpuint (root->n_children, ==, 100000);
  g_assert_cmpint (root->children[99999]->line, ==, 100000);
  g_assert_cmpstr (root->children[99999]->text, ==, "e");
}

static void
test_nothing_unreadable_is_written (void)
{
  g_autofree char *path = sand_samples_make_path ("mine.xml");
  g_autoptr (SandNode) root = sand_node_new ("a");

  for (int i = 0; i < SAND_XML_MAX_ELEMENTS; i++)
    sand_node_add (root, "b");

  g_assert_false (sand_xml_write_file (root, path, NULL));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_newer_version (void)
{
  g_autoptr (GPtrArray) files = sand_samples_list_files ();
  g_autofree char *path = sand_samples_make_path ("mine.xml");

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (SandNode) ours = sand_xml_read_bytes (files->pdata[i], "ours", NULL);
      g_autoptr (SandNode) newer = sand_node_copy (ours);
      g_autoptr (GError) error = NULL;

      /* A later format may well have other elements, and other systems. */
      sand_node_set (newer, "version", "2");
      sand_node_set (newer, "system", i % 2 == 0 ? "naval" : sand_node_get (ours, "system"));
      sand_node_insert (newer, 0, sand_node_new ("weather"));
      g_assert_true (sand_xml_write_file (newer, path, NULL));

      g_assert_false (sand_xml_write_file (ours, path, &error));
      g_assert_error (error, SAND_ERROR, SAND_ERROR_TOO_NEW);
      assert_file_refused (path, "A newer Sandtable wrote this file, in format 2");
    }
}

static void
test_newer_preset_is_not_replaced (void)
{
  const char *const newer = "<preset version='2'/>";
  g_autofree char *path = sand_samples_make_path ("presets/last--solo.xml");
  g_autoptr (SandNode) settings = sand_test_settings ("game=ancients");

  g_assert_true (g_file_set_contents (path, newer, -1, NULL));
  g_assert_false (sand_presets_save_last (sand_systems_find ("solo", NULL), settings, NULL));
  sand_samples_assert_holds (path, "", newer);
}

static void
test_material_changed_underneath (void)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_autoptr (SandNode) deck = library->find (library, "deck", "ancients", NULL);
  g_autofree char *path = sand_samples_make_path ("decks/mine.xml");
  g_autofree char *theirs = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (sand_collection_save (deck, "mine", NULL));
  theirs = sand_samples_edit (path, "</deck>", "<!-- by hand --></deck>");

  g_assert_false (sand_collection_save (deck, "mine", &error));
  sand_test_assert_contains (error->message, "Another program has changed “mine”");
  sand_samples_assert_holds (path, "", theirs);

  g_assert_true (sand_collection_save (deck, "mine", NULL));
  sand_samples_assert_holds (path, "~", theirs);
}

static void
test_no_id_becomes_a_path (void)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_autoptr (SandNode) deck = library->find (library, "deck", "ancients", NULL);
  g_autofree char *outside = sand_samples_make_path ("outside.xml");
  g_autofree char *id = sand_collection_new_id ("deck", "../../My Deck/..");

  g_assert_true (sand_collection_save (deck, "inside", NULL));
  g_assert_true (sand_xml_write_file (deck, outside, NULL));
  g_assert_null (library->find (library, "deck", "../outside", NULL));
  g_assert_null (library->find (library, "deck", outside, NULL));
  g_assert_cmpstr (id, ==, "my-deck");
}

static void
test_own_files_are_checked (void)
{
  static const char *const files[][3] = {
    { "decks/B.XML", "<deck/>", "as in “b.xml”" },
    { "games/a.xml", "<game>\n<die>\n</game>", "a.xml:3: The XML is broken" },
    { "rulesets/c.xml", "\n<deck/>", "c.xml:2: This file holds a <deck>, not a <ruleset>" },
    { "scenarios/d.xml", "<scenario version='1' system='oponent'/>", "oponent" },
    { "presets/f.xml", "<preset version='1' system='solo'>\n<settings baners='7'/></preset>",
      "f.xml:2: There is no setting called “baners”" },
    { "storylines/e.xml", "<storyline version='2'/>", "e.xml:1: A newer Sandtable" },
  };
  const SandLibrary *library = sand_collection_get_library ();
  g_autoptr (SandNode) sound = library->find (library, "deck", "ancients", NULL);
  g_auto (GStrv) faults = NULL;

  /* The second save leaves an earlier copy, which is no fault either. */
  g_assert_true (sand_collection_save (sound, "sound", NULL));
  sand_node_set (sound, "name", "Sound");
  g_assert_true (sand_collection_save (sound, "sound", NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = sand_samples_make_path (files[i][0]);

      g_assert_true (g_file_set_contents (path, files[i][1], -1, NULL));
    }

  faults = sand_check_collection ();
  g_assert_cmpuint (g_strv_length (faults), ==, G_N_ELEMENTS (files));
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      sand_test_assert_contains (faults[i], files[i][0]);
      sand_test_assert_contains (faults[i], files[i][2]);
    }
}

/* Sets an attribute of the first element at or under @node that has it. */
static const SandNode *
falsify (SandNode *node, const char *element, const char *attribute, const char *value)
{
  const SandNode *found = NULL;

  if (g_str_equal (node->name, element) && sand_node_get (node, attribute) != NULL)
    {
      sand_node_set (node, attribute, value);
      return node;
    }

  for (guint i = 0; found == NULL && i < node->n_children; i++)
    found = falsify (node->children[i], element, attribute, value);

  return found;
}

static void
test_impossible_content (void)
{
  /* clang-format off */
  static const struct { const char *system, *element, *attribute, *value, *words; } cases[] = {
    { "solo", "battle", "id", "../elsewhere", "plain letters, digits and hyphens" },
    { "solo", "game", "deck", "../outside", "plain letters, digits and hyphens" },
    { "solo", "card", "count", "-1", "must be a whole number" },
    { "solo", "card", "count", "99999999999", "must be a whole number" },
    { "solo", "cards-drawn", "cards", "no-such-card", "cannot be “no-such-card”" },
    { "solo", "chance", "stream", "8", "must be a whole number" },
    { "opponent", "ruleset", "deck", "../outside", "plain letters, digits and hyphens" },
    { "opponent", "units", "hexes", "Z99", "Z99" },
    { "opponent", "units", "hexes", "H3 H3", "H3" },
    { "opponent", "combat-cards-drawn", "cards", "drumfire drumfire drumfire drumfire", "impossible" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandSetup) setup = sand_test_setup (sand_systems_find (cases[i].system, NULL), "");
      g_autoptr (SandNode) made = sand_samples_make_battle_file (setup, 1, 60);
      g_autoptr (GBytes) bytes = sand_xml_write_bytes (made);
      g_autoptr (SandNode) root = sand_xml_read_bytes (bytes, "mine.xml", NULL);
      const SandNode *node = falsify (root, cases[i].element, cases[i].attribute, cases[i].value);
      g_autofree char *place = g_strdup_printf ("mine.xml:%d: ", node->line);
      g_autoptr (GError) error = NULL;

      g_assert_false (sand_check_document (root, &error));
      sand_test_assert_contains (error->message, place);
      sand_test_assert_contains (error->message, cases[i].words);
    }
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/refusals/broken-xml", test_broken_xml);
  g_test_add_func ("/refusals/zeros-anywhere", test_zeros_anywhere);
  g_test_add_func ("/refusals/doctype", test_doctype);
  g_test_add_func ("/refusals/limits", test_limits);
  g_test_add_func ("/refusals/large-but-within-limits", test_large_but_within_limits);
  g_test_add_func ("/refusals/nothing-unreadable-is-written", test_nothing_unreadable_is_written);
  g_test_add_func ("/refusals/newer-version", test_newer_version);
  g_test_add_func ("/refusals/newer-preset-is-not-replaced", test_newer_preset_is_not_replaced);
  g_test_add_func ("/refusals/material-changed-underneath", test_material_changed_underneath);
  g_test_add_func ("/refusals/no-id-becomes-a-path", test_no_id_becomes_a_path);
  g_test_add_func ("/refusals/own-files-are-checked", test_own_files_are_checked);
  g_test_add_func ("/refusals/impossible-content", test_impossible_content);

  return g_test_run ();
}
