/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "model/sand-session-private.h"
#include "store/sand-battle-file.h"

typedef struct
{
  SandBattle *battle;
  SandSummary *summary;
} Snapshot;

static GBytes *
encode_snapshot (gconstpointer data)
{
  const Snapshot *snapshot = data;

  return sand_battle_file_to_bytes (snapshot->battle, snapshot->summary);
}

static void
free_snapshot (gpointer data)
{
  Snapshot *snapshot = data;

  sand_battle_free (snapshot->battle);
  sand_summary_free (snapshot->summary);
  g_free (snapshot);
}

void
sand_session_attach_file (SandSession *self, const char *path)
{
  self->saver = sand_saver_new (path, encode_snapshot, free_snapshot);
  sand_saver_set_stamp (self->saver, &self->summary->stamp);
}

static void
write_file (SandSession *self)
{
  Snapshot *snapshot;

  if (sand_session_is_review (self))
    return;

  snapshot = g_new (Snapshot, 1);
  *snapshot = (Snapshot){ sand_battle_copy (self->battle), sand_summary_copy (self->summary) };
  sand_saver_save (self->saver, snapshot);

  g_signal_emit_by_name (self, "saved");
}

void
sand_session_save (SandSession *self)
{
  sand_summary_update (self->summary, self->battle);
  write_file (self);
}

void
sand_session_rename (SandSession *self, const char *name)
{
  sand_summary_set_name (self->summary, name);
  sand_session_save (self);
  g_object_notify (G_OBJECT (self), "title");
  g_object_notify (G_OBJECT (self), "subtitle");
}

void
sand_session_set_note (SandSession *self, int turn, SandSide active, const char *text)
{
  if (sand_notes_set (self->summary->notes, turn, active, text))
    write_file (self);
}

void
sand_session_mark_assisted (SandSession *self)
{
  if (sand_battle_is_assisted (self->battle))
    return;

  sand_battle_mark_assisted (self->battle);
  sand_session_save (self);
  g_object_notify (G_OBJECT (self), "subtitle");
}

void
sand_session_explain_mark (SandSession *self, const char *message)
{
  self->mark_message = message;
}

void
sand_session_abandon (SandSession *self)
{
  SandSummary *filed;

  g_return_if_fail (!sand_session_is_review (self));

  sand_session_stop (self);
  sand_saver_set_stamp (self->saver, &(SandStamp){ 0 });

  filed = sand_battle_file_load_summary (sand_saver_get_path (self->saver), NULL);
  if (filed == NULL)
    return;

  sand_summary_free (self->summary);
  self->summary = filed;
  g_signal_emit_by_name (self, "saved");
}

void
sand_session_become_copy_of (SandSession *self, const SandSummary *original)
{
  /* Translators: the name of a battle */
  g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), sand_summary_get_title (original));

  self->summary->created = original->created;
  sand_notes_free (self->summary->notes);
  self->summary->notes = sand_notes_copy (original->notes);
  sand_session_rename (self, name);
}
