/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-battle-file.h"

#include "store/sand-log-format.h"
#include "store/sand-values.h"
#include "store/sand-xml.h"

#define FORMAT_VERSION 1
#define STEP_DEPTH 2

SandNode *
sand_battle_file_to_node (const SandBattle *battle, const SandSummary *summary)
{
  g_autoptr (SandSummary) current = sand_summary_copy (summary);
  SandNode *root = sand_node_new ("battle");

  sand_summary_follow (current, battle);
  sand_node_set_int (root, "version", FORMAT_VERSION);
  sand_summary_write (current, root, sand_node_add (root, "summary"));
  sand_notes_write (current->notes, root);
  sand_node_append (root, sand_node_copy (sand_battle_get_setup (battle)->material));
  sand_log_format_write (battle, root);

  return root;
}

GBytes *
sand_battle_file_to_bytes (const SandBattle *battle, const SandSummary *summary)
{
  g_autoptr (SandNode) root = sand_battle_file_to_node (battle, summary);

  return sand_xml_write_bytes (root);
}

static SandSummary *
read_head (SandReader *reader, const SandNode *root)
{
  SandSummary *summary =
    sand_summary_read (reader, root, sand_reader_child (reader, root, "summary"));

  sand_notes_read (summary->notes, reader, root);

  return summary;
}

/* Marks a part that has its own reader; it may be NULL. */
static const SandNode *
set_aside (SandReader *reader, const SandNode *part)
{
  sand_reader_skip (reader, part);

  return part;
}

/* Only the file's head records that a battle was assisted. Its turn, score and outcome are taken
 * from the replayed battle instead, whatever the head says. */
static void
join (SandBattle *battle, SandSummary *head)
{
  if (head->assisted)
    sand_battle_mark_assisted (battle);

  sand_summary_follow (head, battle);
}

SandBattle *
sand_battle_file_from_node (const SandNode *root, SandSummary **summary, GError **error)
{
  g_autoptr (SandReader) reader = sand_values_open (root, "battle", FORMAT_VERSION);
  g_autoptr (SandSummary) head = read_head (reader, root);
  const SandNode *material = set_aside (reader, sand_reader_child (reader, root, "material"));
  const SandNode *log = set_aside (reader, sand_reader_child (reader, root, "log"));
  const SandNode *undone = set_aside (reader, sand_reader_optional_child (reader, root, "undone"));
  g_autoptr (SandSetup) setup = NULL;
  g_autoptr (SandBattle) battle = NULL;

  if (!sand_reader_finish (reader, error))
    return NULL;

  setup = sand_setup_new_from_material (head->system, material, error);
  if (setup == NULL)
    return NULL;

  battle = sand_battle_new (setup, head->seed);
  if (!sand_log_format_read (battle, log, undone, error))
    return NULL;

  join (battle, head);
  if (summary != NULL)
    *summary = g_steal_pointer (&head);

  return g_steal_pointer (&battle);
}

SandBattle *
sand_battle_file_load (const char *path, SandSummary **summary, GError **error)
{
  SandStamp stamp;
  g_autoptr (SandNode) root = sand_xml_read_stamped (path, &stamp, error);
  SandBattle *battle = root != NULL ? sand_battle_file_from_node (root, summary, error) : NULL;

  if (battle != NULL && summary != NULL)
    (*summary)->stamp = stamp;

  return battle;
}

/* Faults in the head are passed over: the reader's harmless values will do for a name or a date. */
SandBattle *
sand_battle_file_salvage (GBytes *bytes, SandSummary **summary)
{
  g_autoptr (SandNode) root = sand_xml_salvage (bytes, STEP_DEPTH);
  g_autoptr (SandReader) reader =
    root != NULL ? sand_values_open (root, "battle", FORMAT_VERSION) : NULL;
  g_autoptr (SandSummary) head = NULL;
  g_autoptr (SandSetup) setup = NULL;
  SandBattle *battle;

  if (root == NULL || sand_reader_failed (reader) || sand_node_find (root, "material") == NULL
      || sand_node_find (root, "log") == NULL)
    return NULL;

  head = read_head (reader, root);
  if (head->system != NULL && *head->id != '\0')
    setup = sand_setup_new_from_material (head->system, sand_node_find (root, "material"), NULL);
  if (setup == NULL)
    return NULL;

  battle = sand_battle_new (setup, head->seed);
  sand_log_format_read (battle, sand_node_find (root, "log"), sand_node_find (root, "undone"),
                        NULL);
  join (battle, head);
  *summary = g_steal_pointer (&head);

  return battle;
}

SandSummary *
sand_battle_file_load_summary (const char *path, GError **error)
{
  g_autoptr (SandNode) root = sand_xml_read_file_head (path, "material", error);
  g_autoptr (SandReader) reader = NULL;
  g_autoptr (SandSummary) summary = NULL;

  if (root == NULL)
    return NULL;

  reader = sand_values_open (root, "battle", FORMAT_VERSION);
  summary = read_head (reader, root);

  return sand_reader_finish (reader, error) ? g_steal_pointer (&summary) : NULL;
}

SandSetup *
sand_battle_file_load_setup (const char *path, GError **error)
{
  g_autoptr (SandNode) root = sand_xml_read_file_head (path, "log", error);
  g_autoptr (SandReader) reader = NULL;
  g_autoptr (SandSummary) head = NULL;
  const SandNode *material;

  if (root == NULL)
    return NULL;

  reader = sand_values_open (root, "battle", FORMAT_VERSION);
  head = read_head (reader, root);
  material = set_aside (reader, sand_reader_child (reader, root, "material"));

  return sand_reader_finish (reader, error)
           ? sand_setup_new_from_material (head->system, material, error)
           : NULL;
}

gboolean
sand_battle_file_update (const char *path,
                         const SandBattle *battle,
                         SandSummary *summary,
                         GError **error)
{
  g_autoptr (GBytes) bytes = sand_battle_file_to_bytes (battle, summary);

  return sand_files_update (path, bytes, &summary->stamp, error);
}

gboolean
sand_battle_file_may_replace (const char *path, GError **error)
{
  g_autoptr (SandNode) root = sand_node_new ("battle");

  sand_node_set_int (root, "version", FORMAT_VERSION);

  return sand_xml_may_replace (root, path, error);
}

gboolean
sand_battle_file_save (const char *path,
                       const SandBattle *battle,
                       const SandSummary *summary,
                       GError **error)
{
  g_autoptr (SandNode) root = sand_battle_file_to_node (battle, summary);

  return sand_xml_write_file (root, path, error);
}
