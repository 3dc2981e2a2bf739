/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-notes.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

typedef struct
{
  int turn;
  SandSide active;
  char *text;
} Note;

struct _SandNotes
{
  GArray *notes; /* of Note, in the order of the turns */
};

static void
clear_note (gpointer note)
{
  g_free (((Note *) note)->text);
}

SandNotes *
sand_notes_new (void)
{
  SandNotes *notes = g_new (SandNotes, 1);

  notes->notes = g_array_new (FALSE, FALSE, sizeof (Note));
  g_array_set_clear_func (notes->notes, clear_note);

  return notes;
}

SandNotes *
sand_notes_copy (const SandNotes *notes)
{
  SandNotes *copy = sand_notes_new ();

  for (guint i = 0; i < notes->notes->len; i++)
    {
      Note note = g_array_index (notes->notes, Note, i);

      note.text = g_strdup (note.text);
      g_array_append_val (copy->notes, note);
    }

  return copy;
}

void
sand_notes_free (SandNotes *notes)
{
  g_array_unref (notes->notes);
  g_free (notes);
}

/* Where the note on a turn is, or else where it belongs. */
static gboolean
find (const SandNotes *notes, int turn, SandSide active, guint *place)
{
  for (*place = 0; *place < notes->notes->len; (*place)++)
    {
      const Note *note = &g_array_index (notes->notes, Note, *place);

      if (note->turn > turn || (note->turn == turn && note->active >= active))
        return note->turn == turn && note->active == active;
    }

  return FALSE;
}

const char *
sand_notes_get (const SandNotes *notes, int turn, SandSide active)
{
  guint place;

  return find (notes, turn, active, &place) ? g_array_index (notes->notes, Note, place).text : NULL;
}

gboolean
sand_notes_set (SandNotes *notes, int turn, SandSide active, const char *text)
{
  g_autofree char *clean = sand_text_to_prose (text);
  const char *old = sand_notes_get (notes, turn, active);
  guint place;

  if (g_str_equal (clean, old != NULL ? old : ""))
    return FALSE;

  if (find (notes, turn, active, &place))
    g_array_remove_index (notes->notes, place);

  if (*clean != '\0')
    g_array_insert_vals (notes->notes, place, &(Note){ turn, active, g_steal_pointer (&clean) }, 1);

  return TRUE;
}

void
sand_notes_write (const SandNotes *notes, SandNode *parent)
{
  SandNode *list = notes->notes->len > 0 ? sand_node_add (parent, "notes") : NULL;

  for (guint i = 0; i < notes->notes->len; i++)
    {
      const Note *note = &g_array_index (notes->notes, Note, i);
      SandNode *node = sand_node_add (list, "note");

      sand_node_set_int (node, "turn", note->turn);
      if (note->active != SAND_SIDE_NONE)
        sand_node_set (node, "side", sand_side_words[note->active]);
      sand_node_set_text (node, note->text);
    }
}

void
sand_notes_read (SandNotes *notes, SandReader *reader, const SandNode *parent)
{
  const SandNode *list = sand_reader_optional_child (reader, parent, "notes");
  const SandNode *node;
  guint position = 0;

  while (list != NULL && (node = sand_reader_next (reader, list, "note", &position)) != NULL)
    {
      const int turn = sand_reader_int (reader, node, "turn", 1, G_MAXINT);
      const SandSide active =
        sand_reader_word_or (reader, node, "side", sand_side_words, SAND_SIDE_NONE);

      if (sand_notes_get (notes, turn, active) != NULL)
        sand_reader_fail (reader, node, _ ("Turn %d already has a note"), turn);

      sand_notes_set (notes, turn, active, sand_reader_text (reader, node, G_MAXINT));
    }
}
