/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-node.h"

SandNode *
sand_node_new (const char *name)
{
  SandNode *node = g_new0 (SandNode, 1);

  node->name = g_strdup (name);

  return node;
}

SandNode *
sand_node_copy (const SandNode *node)
{
  SandNode *copy = sand_node_new (node->name);

  copy->text = g_strdup (node->text);
  copy->file = node->file != NULL ? g_ref_string_acquire (node->file) : NULL;
  copy->line = node->line;

  for (guint i = 0; i < node->n_attributes; i++)
    sand_node_set (copy, node->attributes[i].name, node->attributes[i].value);
  for (guint i = 0; i < node->n_children; i++)
    sand_node_append (copy, sand_node_copy (node->children[i]));

  return copy;
}

static void
clear_attribute (SandAttribute *attribute)
{
  g_free (attribute->name);
  g_free (attribute->value);
}

void
sand_node_empty (SandNode *node)
{
  for (guint i = 0; i < node->n_attributes; i++)
    clear_attribute (&node->attributes[i]);
  for (guint i = 0; i < node->n_children; i++)
    sand_node_free (node->children[i]);

  g_free (node->attributes);
  g_free (node->children);
  g_free (node->text);
  *node = (SandNode){ .name = node->name, .file = node->file, .line = node->line };
}

void
sand_node_free (SandNode *node)
{
  sand_node_empty (node);
  g_clear_pointer (&node->file, g_ref_string_release);
  g_free (node->name);
  g_free (node);
}

gboolean
sand_node_equal (const SandNode *a, const SandNode *b)
{
  if (!g_str_equal (a->name, b->name) || g_strcmp0 (a->text, b->text) != 0
      || a->n_attributes != b->n_attributes || a->n_children != b->n_children)
    return FALSE;

  for (guint i = 0; i < a->n_attributes; i++)
    if (g_strcmp0 (a->attributes[i].value, sand_node_get (b, a->attributes[i].name)) != 0)
      return FALSE;

  for (guint i = 0; i < a->n_children; i++)
    if (!sand_node_equal (a->children[i], b->children[i]))
      return FALSE;

  return TRUE;
}

/* The place of the attribute; the number of attributes if there is none. */
static guint
find_attribute (const SandNode *node, const char *name)
{
  guint at = 0;

  while (at < node->n_attributes && !g_str_equal (node->attributes[at].name, name))
    at++;

  return at;
}

const char *
sand_node_get (const SandNode *node, const char *name)
{
  guint at = find_attribute (node, name);

  return at < node->n_attributes ? node->attributes[at].value : NULL;
}

gboolean
sand_node_has_word (const SandNode *node, const char *name, const char *word)
{
  const char *value = sand_node_get (node, name);

  return value != NULL && g_ascii_strcasecmp (value, word) == 0;
}

void
sand_node_set (SandNode *node, const char *name, const char *value)
{
  guint at = find_attribute (node, name);
  char *copy = g_strdup (value);

  if (at < node->n_attributes && value != NULL)
    {
      g_free (node->attributes[at].value);
      node->attributes[at].value = copy;
    }
  else if (at < node->n_attributes)
    {
      clear_attribute (&node->attributes[at]);
      for (node->n_attributes--; at < node->n_attributes; at++)
        node->attributes[at] = node->attributes[at + 1];
    }
  else if (value != NULL)
    {
      node->attributes = g_renew (SandAttribute, node->attributes, at + 1);
      node->attributes[node->n_attributes++] = (SandAttribute){ g_strdup (name), copy };
    }
}

void
sand_node_set_int (SandNode *node, const char *name, gint64 value)
{
  char digits[24];

  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, value);
  sand_node_set (node, name, digits);
}

void
sand_node_set_flag (SandNode *node, const char *name, gboolean value)
{
  sand_node_set (node, name, value ? "yes" : "no");
}

void
sand_node_set_text (SandNode *node, const char *text)
{
  char *copy = text != NULL && *text != '\0' ? g_strdup (text) : NULL;

  g_free (node->text);
  node->text = copy;
}

SandNode *
sand_node_insert (SandNode *node, guint position, SandNode *child)
{
  guint count = node->n_children;

  g_assert (position <= count);

  /* The array doubles whenever its length reaches a power of two. */
  if ((count & (count - 1)) == 0)
    node->children = g_renew (SandNode *, node->children, MAX (1, 2 * (gsize) count));

  for (guint at = count; at > position; at--)
    node->children[at] = node->children[at - 1];
  node->children[position] = child;
  node->n_children++;

  return child;
}

SandNode *
sand_node_append (SandNode *node, SandNode *child)
{
  return sand_node_insert (node, node->n_children, child);
}

SandNode *
sand_node_add (SandNode *node, const char *name)
{
  return sand_node_append (node, sand_node_new (name));
}

void
sand_node_remove (SandNode *node, const SandNode *child)
{
  guint at = 0;

  while (at < node->n_children && node->children[at] != child)
    at++;
  g_return_if_fail (at < node->n_children);

  sand_node_free (node->children[at]);
  for (node->n_children--; at < node->n_children; at++)
    node->children[at] = node->children[at + 1];
}

SandNode *
sand_node_find (const SandNode *node, const char *name)
{
  for (guint i = 0; i < node->n_children; i++)
    if (g_str_equal (node->children[i]->name, name))
      return node->children[i];

  return NULL;
}

void
sand_node_locate_error (const SandNode *node, GError **error)
{
  if (node->file != NULL)
    g_prefix_error (error, "%s:%d: ", node->file, node->line);
}

void
sand_node_forget_origin (SandNode *node)
{
  g_clear_pointer (&node->file, g_ref_string_release);

  for (guint i = 0; i < node->n_children; i++)
    sand_node_forget_origin (node->children[i]);
}
