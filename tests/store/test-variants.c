/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files as people save them. Every format goes through every variant and every misspelling. */

#include "store/sand-battle-file.h"
#include "store/sand-samples.h"
#include "store/sand-xml.h"
#include "store/transfer/sand-check.h"
#include "support/sand-test.h"

typedef struct
{
  const char *name;
  const char *replacements[7]; /* pairs of a pattern and its replacement */
  const char *mark;            /* put first */
  const char *encoding;
} Variant;

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* clang-format off */
static const Variant variants[] = {
  { "byte-order-mark", .mark = BYTE_ORDER_MARK },
  { "utf-16le", { "UTF-8", "UTF-16" }, BYTE_ORDER_MARK, "UTF-16LE" },
  { "utf-16be", { "UTF-8", "UTF-16" }, BYTE_ORDER_MARK, "UTF-16BE" },
  { "utf-16-still-declared-utf-8", .mark = BYTE_ORDER_MARK, .encoding = "UTF-16LE" },
  { "latin-1", { "UTF-8", "ISO-8859-1" }, .encoding = "ISO-8859-1" },
  { "windows-1252", { "UTF-8", "windows-1252" }, .encoding = "WINDOWS-1252" },
  { "no-declaration", { "<\\?xml.*\\?>", "" } },
  { "windows-line-ends", { "\n", "\r\n" } },
  { "comments", { ">\n", "><!-- mine: <a & b> -->\n" } },
  { "tabs", { "\n +<", "\n\t\t<" } },
  { "one-line", { ">\\s+<", "><" } },
  { "an-attribute-a-line", { "\" ([a-z-]+)=\"", "\"\n  \\1 = \"" } },
  { "attribute-order", { "(<[a-z-]+)( [a-z-]+=\"[^\"]*\")([^>]*?)(/?>)", "\\1\\3\\2\\4" } },
  { "spaces-around-values", { "(?<!xml) (?!encoding)([a-z-]+)=\"([^\"]*)\"", " \\1=\"  \\2 \"" } },
  { "long-empty-elements", { "<([a-z-]+)([^>]*)/>", "<\\1\\2>\n</\\1>" } },
  { "capital-names", { "(</?[a-z-]+)", "\\U\\1", "(?<!xml) (?!encoding)([a-z-]+=\")", " \\U\\1" } },
};
/* clang-format on */

static GBytes *
vary (GBytes *clean, const Variant *variant)
{
  g_autofree char *text =
    g_strdup_printf ("%s%.*s", variant->mark != NULL ? variant->mark : "",
                     (int) g_bytes_get_size (clean), (const char *) g_bytes_get_data (clean, NULL));
  g_autoptr (GString) escaped = g_string_new (NULL);
  const char *encoding = variant->encoding != NULL ? variant->encoding : "UTF-8";
  gsize size;
  char *encoded;

  for (const char *const *pair = variant->replacements; *pair != NULL; pair += 2)
    {
      g_autoptr (GRegex) pattern = g_regex_new (pair[0], G_REGEX_RAW, 0, NULL);
      char *replaced = g_regex_replace (pattern, text, -1, 0, pair[1], 0, NULL);

      g_free (text);
      text = replaced;
    }

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_utf8_get_char (p) > 0xFF && !g_str_has_prefix (encoding, "UTF"))
      g_string_append_printf (escaped, "&#%u;", g_utf8_get_char (p));
    else
      g_string_append_unichar (escaped, g_utf8_get_char (p));

  encoded = g_convert (escaped->str, -1, encoding, "UTF-8", NULL, &size, NULL);

  return g_bytes_new_take (encoded, size);
}

static SandNode *
parse (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  SandNode *root = sand_xml_read_bytes (bytes, "mine.xml", &error);

  g_assert_no_error (error);

  return root;
}

static void
assert_same_tree (const SandNode *a, const SandNode *b)
{
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpstr (a->text, ==, b->text);
  g_assert_cmpuint (a->n_attributes, ==, b->n_attributes);
  g_assert_cmpuint (a->n_children, ==, b->n_children);

  for (guint i = 0; i < a->n_attributes; i++)
    g_assert_cmpstr (a->attributes[i].value, ==, sand_node_get (b, a->attributes[i].name));
  for (guint i = 0; i < a->n_children; i++)
    assert_same_tree (a->children[i], b->children[i]);
}

static void
assert_sound (const SandNode *root)
{
  g_autoptr (GError) error = NULL;

  sand_check_document (root, &error);
  g_assert_no_error (error);
}

static void
test_variant (gconstpointer variant)
{
  g_autoptr (GPtrArray) files = sand_samples_list_files ();
  guint n_changed = 0;

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GBytes) varied = vary (files->pdata[i], variant);
      g_autoptr (SandNode) clean = parse (files->pdata[i]);
      g_autoptr (SandNode) root = parse (varied);

      n_changed += !g_bytes_equal (varied, files->pdata[i]);
      assert_same_tree (clean, root);
      assert_sound (root);
    }

  g_assert_cmpuint (n_changed, >, files->len / 2);
}

/* Names and sentences have capitals or punctuation, so what has neither is a keyword or an id. */
static void
capitalise_keywords (SandNode *node)
{
  for (guint i = 0; i < node->n_attributes; i++)
    {
      char *value = node->attributes[i].value;
      const gboolean is_keyword =
        value[strspn (value, "abcdefghijklmnopqrstuvwxyz0123456789-+, ")] == '\0';

      for (char *p = value; is_keyword && *p != '\0'; p++)
        *p = g_ascii_toupper (*p);
    }

  for (guint i = 0; i < node->n_children; i++)
    capitalise_keywords (node->children[i]);
}

static char *
play_on (const SandNode *root)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_from_node (root, NULL, &error);
  g_autofree char *log = NULL;
  SandRandom random = { 1 };

  g_assert_no_error (error);
  for (int i = 0; i < 60; i++)
    sand_samples_take_step (battle, &random);

  log = sand_test_log (battle);

  return g_ascii_strdown (log, -1);
}

static void
test_capital_keywords (void)
{
  g_autoptr (GPtrArray) files = sand_samples_list_files ();

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (SandNode) root = parse (files->pdata[i]);
      g_autofree char *expected = g_str_equal (root->name, "battle") ? play_on (root) : NULL;
      g_autofree char *log = NULL;

      capitalise_keywords (root);
      assert_sound (root);

      log = expected != NULL ? play_on (root) : NULL;
      g_assert_cmpstr (log, ==, expected);
    }
}

/* Doubles the first letter of *@name for a moment. Each is tried once in each kind of place. */
static void
misspell (const SandNode *root, const SandNode *node, char **name, GHashTable *tried)
{
  char *right = *name;
  g_autofree char *wrong = g_strdup_printf ("%c%s", right[0], right);
  g_autoptr (GError) error = NULL;

  if (!g_hash_table_add (tried, g_strjoin (" ", root->name, node->name, right,
                                           sand_node_get (root, "system"), NULL)))
    return;

  *name = wrong;
  if (sand_check_document (root, &error))
    g_error ("“%s” on line %d of a <%s> was passed over", wrong, node->line, root->name);
  *name = right;

  if (!g_regex_match_simple ("^mine\\.xml:[1-9][0-9]*: \\S", error->message, 0, 0))
    g_error ("“%s” was refused with no place: %s", wrong, error->message);
}

static void
misspell_all (const SandNode *root, SandNode *node, GHashTable *tried)
{
  misspell (root, node, &node->name, tried);

  for (guint i = 0; i < node->n_attributes; i++)
    misspell (root, node, &node->attributes[i].name, tried);
  for (guint i = 0; i < node->n_children; i++)
    misspell_all (root, node->children[i], tried);
}

static void
test_misspellings (void)
{
  g_autoptr (GPtrArray) files = sand_samples_list_files ();
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (SandNode) root = parse (files->pdata[i]);

      misspell_all (root, root, tried);
    }

  g_test_message ("misspellings refused: %u", g_hash_table_size (tried));
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autofree char *path = g_strconcat ("/variants/", variants[i].name, NULL);

      g_test_add_data_func (path, &variants[i], test_variant);
    }

  g_test_add_func ("/variants/capital-keywords", test_capital_keywords);
  g_test_add_func ("/variants/misspellings", test_misspellings);

  return g_test_run ();
}
