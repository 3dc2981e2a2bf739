/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-battle-compare.h"

#include "store/sand-battle-file.h"

/* Trees are compared as we would write them, so that it does not matter how a file was saved. */
typedef struct
{
  SandSummary *summary;
  SandNode *root;
} Version;

static void
clear_version (Version *version)
{
  g_clear_pointer (&version->summary, sand_summary_free);
  g_clear_pointer (&version->root, sand_node_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Version, clear_version)

static gboolean
load_version (Version *version, const char *path)
{
  g_autoptr (SandBattle) battle = sand_battle_file_load (path, &version->summary, NULL);

  if (battle != NULL)
    version->root = sand_battle_file_to_node (battle, version->summary);

  return battle != NULL;
}

static const SandNode *
get_part (const Version *version, const char *name)
{
  static const SandNode none = { .name = (char *) "" };
  const SandNode *part = sand_node_find (version->root, name);

  return part != NULL ? part : &none;
}

static gboolean
have_same (const Version *a, const Version *b, const char *part)
{
  return sand_node_equal (get_part (a, part), get_part (b, part));
}

/* Counts undone steps too, which come last. NULL beyond the end. */
static const SandNode *
get_step (const Version *version, guint place)
{
  const SandNode *log = get_part (version, "log"), *undone = get_part (version, "undone");

  if (place < log->n_children)
    return log->children[place];

  place -= log->n_children;

  return place < undone->n_children ? undone->children[place] : NULL;
}

/* Whether @a begins with the steps of @b that have not been undone. */
static gboolean
has_steps_of (const Version *a, const Version *b)
{
  const SandNode *steps = get_part (b, "log");

  for (guint i = 0; i < steps->n_children; i++)
    if (get_step (a, i) == NULL || !sand_node_equal (steps->children[i], get_step (a, i)))
      return FALSE;

  return TRUE;
}

static gboolean
has_child (const SandNode *node, const SandNode *wanted)
{
  for (guint i = 0; i < node->n_children; i++)
    if (sand_node_equal (node->children[i], wanted))
      return TRUE;

  return FALSE;
}

static gboolean
went_on_from (const Version *a, const Version *b)
{
  const SandNode *notes = get_part (b, "notes");

  for (guint i = 0; i < notes->n_children; i++)
    if (!has_child (get_part (a, "notes"), notes->children[i]))
      return FALSE;

  return a->summary->played >= b->summary->played && has_steps_of (a, b);
}

SandRelation
sand_battle_compare (const char *path, const char *other_path, SandStamp *other_stamp)
{
  g_auto (Version) one = { NULL };
  g_auto (Version) other = { NULL };

  if (!load_version (&one, path) || !load_version (&other, other_path)
      || one.summary->seed != other.summary->seed || !have_same (&one, &other, "material"))
    return SAND_RELATION_DIFFERENT;

  *other_stamp = other.summary->stamp;

  if (have_same (&one, &other, "log") && have_same (&one, &other, "undone")
      && have_same (&one, &other, "notes"))
    {
      const gboolean renamed = one.summary->played > other.summary->played
                               && g_strcmp0 (one.summary->name, other.summary->name) != 0;

      return renamed ? SAND_RELATION_LATER : SAND_RELATION_SAME;
    }

  if (went_on_from (&other, &one))
    return SAND_RELATION_EARLIER;

  return went_on_from (&one, &other) ? SAND_RELATION_LATER : SAND_RELATION_DIFFERENT;
}
