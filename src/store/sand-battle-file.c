/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-battle-file.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/sand-systems.h"
#include "store/sand-log-format.h"
#include "store/sand-values.h"
#include "store/sand-xml.h"

#define FORMAT_VERSION 1

static void
copy_standing (SandSummary *summary, const SandBattle *battle)
{
  const SandState *state = sand_battle_get_state (battle);

  g_free (summary->subject);
  summary->subject = g_strdup (state->setup->subject);
  summary->system = state->setup->system;
  summary->turn = state->turn;
  memcpy (summary->score, state->score, sizeof summary->score);
  summary->outcome = state->outcome;
  summary->assisted = sand_battle_is_assisted (battle);
}

void
sand_summary_update (SandSummary *summary, const SandBattle *battle)
{
  copy_standing (summary, battle);
  summary->played = g_get_real_time () / G_USEC_PER_SEC;
}

SandSummary *
sand_summary_new (const SandBattle *battle)
{
  SandSummary *summary = g_new0 (SandSummary, 1);

  sand_summary_update (summary, battle);
  sand_summary_set_name (summary, sand_battle_get_setup (battle)->name);
  summary->id = g_uuid_string_random ();
  summary->created = summary->played;

  return summary;
}

SandSummary *
sand_summary_copy (const SandSummary *summary)
{
  SandSummary *copy = g_memdup2 (summary, sizeof *summary);

  copy->id = g_strdup (summary->id);
  copy->name = g_strdup (summary->name);
  copy->subject = g_strdup (summary->subject);

  return copy;
}

void
sand_summary_free (SandSummary *summary)
{
  g_free (summary->id);
  g_free (summary->name);
  g_free (summary->subject);
  g_free (summary);
}

void
sand_summary_set_name (SandSummary *summary, const char *name)
{
  g_autofree char *clean = sand_text_clean_line (name != NULL ? name : "", SAND_NAME_MAX);

  g_free (summary->name);
  summary->name = *clean != '\0' ? g_steal_pointer (&clean) : NULL;
}

const char *
sand_summary_get_title (const SandSummary *summary)
{
  if (summary->name != NULL)
    return summary->name;

  return sand_text_translate (summary->subject != NULL ? summary->subject : summary->system->title);
}

SandNode *
sand_battle_file_to_node (const SandBattle *battle, const SandSummary *summary)
{
  const SandState *state = sand_battle_get_state (battle);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, sand_battle_get_seed (battle));
  SandNode *root = sand_node_new ("battle");
  SandNode *head = sand_node_add (root, "summary");

  sand_node_set_int (root, "version", FORMAT_VERSION);
  sand_node_set (root, "system", state->setup->system->id);
  sand_node_set (root, "id", summary->id);
  sand_node_set (root, "seed", seed);
  sand_node_set_flag (root, "assisted", sand_battle_is_assisted (battle));

  sand_node_set (head, "name", summary->name);
  sand_node_set (head, "subject", state->setup->subject);
  sand_values_set_time (head, "created", summary->created);
  sand_values_set_time (head, "played", summary->played);
  sand_node_set_int (head, "turn", state->turn);
  sand_values_set_score (head, state->score);
  sand_node_set (head, "outcome", sand_outcome_words[state->outcome]);

  sand_node_append (root, sand_node_copy (state->setup->material));
  sand_log_format_write (battle, root);

  return root;
}

static SandSummary *
read_head (SandReader *reader, const SandNode *root, guint64 *seed)
{
  SandSummary *summary = g_new0 (SandSummary, 1);
  const SandNode *head;
  const char *text;

  if (!g_str_equal (root->name, "battle"))
    sand_reader_fail (reader, root, _ ("This file holds a <%s>, not a <%s>"), root->name, "battle");

  sand_reader_version (reader, root, FORMAT_VERSION);
  summary->system = sand_systems_read (reader, root);
  summary->id = g_strdup (sand_reader_id (reader, root, "id"));
  summary->assisted = sand_reader_flag (reader, root, "assisted", FALSE);

  text = sand_reader_string (reader, root, "seed", NULL);
  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    sand_reader_fail (reader, root, _ ("The seed must be a whole number, not “%s”"), text);

  head = sand_reader_child (reader, root, "summary");
  sand_summary_set_name (summary, sand_reader_line (reader, head, "name", SAND_NAME_MAX, ""));
  text = sand_reader_line (reader, head, "subject", SAND_NAME_MAX, "");
  summary->subject = *text != '\0' ? g_strdup (text) : NULL;
  summary->created = sand_values_read_time (reader, head, "created");
  summary->played = sand_values_read_time (reader, head, "played");
  summary->turn = sand_reader_int (reader, head, "turn", 1, G_MAXINT);
  sand_values_read_score (reader, head, summary->score);
  summary->outcome = sand_reader_word (reader, head, "outcome", sand_outcome_words);

  return summary;
}

/* Marks a part that has its own reader; it may be NULL. */
static const SandNode *
set_aside (SandReader *reader, const SandNode *part)
{
  sand_reader_skip (reader, part);

  return part;
}

SandBattle *
sand_battle_file_from_node (const SandNode *root, SandSummary **summary, GError **error)
{
  g_autoptr (SandReader) reader = sand_reader_new (root);
  guint64 seed = 0;
  g_autoptr (SandSummary) head = read_head (reader, root, &seed);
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

  battle = sand_battle_new (setup, seed);
  if (!sand_log_format_read (battle, log, undone, error))
    return NULL;

  if (head->assisted)
    sand_battle_mark_assisted (battle);

  copy_standing (head, battle);
  if (summary != NULL)
    *summary = g_steal_pointer (&head);

  return g_steal_pointer (&battle);
}

SandBattle *
sand_battle_file_load (const char *path, SandSummary **summary, GError **error)
{
  g_autoptr (SandNode) root = sand_xml_read_file (path, error);

  return root != NULL ? sand_battle_file_from_node (root, summary, error) : NULL;
}

SandSummary *
sand_battle_file_load_summary (const char *path, GError **error)
{
  g_autoptr (SandNode) root = sand_xml_read_file_head (path, "material", error);
  g_autoptr (SandReader) reader = NULL;
  g_autoptr (SandSummary) summary = NULL;
  guint64 seed;

  if (root == NULL)
    return NULL;

  reader = sand_reader_new (root);
  summary = read_head (reader, root, &seed);

  return sand_reader_finish (reader, error) ? g_steal_pointer (&summary) : NULL;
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
