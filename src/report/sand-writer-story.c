/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "report/sand-log.h"
#include "report/sand-luck.h"
#include "report/sand-pictures.h"
#include "report/sand-turning-points.h"
#include "report/sand-writer.h"

/* Turns with a note are told even beyond this. */
#define USUAL_POINTS 8

/* Notes are shortened before their turns are left out, but to no fewer characters than this. */
#define SHORTEST_NOTE 160

typedef struct
{
  guint n_points;
  glong note_length;
} Extent;

static void
write_point (const SandWriter *writer,
             const SandSetup *setup,
             const SandTurningPoint *point,
             glong note_length)
{
  g_autofree char *turn = sand_log_describe_turn (setup, point->turn, point->active);
  g_autofree char *note = sand_writer_shorten (point->note, note_length);
  g_autoptr (GString) heading = g_string_new (turn);

  /* Bare numbers would be read as those of the side whose turn it is. */
  if (setup->system->score_name != NULL && !setup->system->solitaire)
    g_string_append_printf (heading, " · %s %d : %d %s", setup->side_names[SAND_SIDE_FIRST],
                            point->score[SAND_SIDE_FIRST], point->score[SAND_SIDE_SECOND],
                            setup->side_names[SAND_SIDE_SECOND]);

  sand_writer_heading (writer, 2, point->active, heading->str);
  sand_writer_paragraph (writer, SAND_PROSE_PLAIN, point->text);
  sand_writer_paragraph (writer, SAND_PROSE_NOTE, note);
}

static void
write_points (const SandWriter *writer, const SandSetup *setup, const GArray *points, Extent extent)
{
  g_autofree char *apology = NULL;
  guint left_out = 0;

  if (points->len > 0)
    sand_writer_heading (writer, 1, SAND_SIDE_NONE, _ ("Turning Points"));

  for (guint i = 0; i < points->len; i++)
    {
      const SandTurningPoint *point = &g_array_index (points, SandTurningPoint, i);

      if (point->rank < extent.n_points)
        write_point (writer, setup, point, extent.note_length);
      else
        left_out += point->note != NULL;
    }

  apology = g_strdup_printf (ngettext ("%u more note is in the full report.",
                                       "%u more notes are in the full report.", left_out),
                             left_out);
  if (left_out > 0)
    sand_writer_paragraph (writer, SAND_PROSE_ASIDE, apology);
}

static void
write_points_within (const SandWriter *writer,
                     const SandBattle *battle,
                     const SandNotes *notes,
                     gsize limit)
{
  g_autoptr (GArray) points = sand_turning_points_find (battle, notes);
  const gsize start = writer->out->len;
  guint n_essential = 1;
  Extent extent;

  for (guint i = 0; i + 1 < points->len; i++)
    n_essential += g_array_index (points, SandTurningPoint, i).note != NULL;
  extent = (Extent){ MAX (n_essential, USUAL_POINTS), SAND_PROSE_MAX };

  while (TRUE)
    {
      write_points (writer, sand_battle_get_setup (battle), points, extent);
      if (writer->out->len <= limit || extent.n_points == 0)
        return;

      g_string_truncate (writer->out, start);
      if (extent.n_points > n_essential || extent.note_length <= SHORTEST_NOTE)
        extent.n_points--;
      else
        extent.note_length = MAX (SHORTEST_NOTE, extent.note_length * 4 / 5);
    }
}

static void
write_losses (const SandWriter *writer, const SandBattle *battle)
{
  const SandSetup *setup = sand_battle_get_setup (battle);
  const SandPictures *pictures = sand_pictures_for (setup->system);
  g_autoptr (GString) text = g_string_new (NULL);

  for (SandSide side = 0; pictures->describe_losses != NULL && side < SAND_N_SIDES; side++)
    {
      g_autofree char *losses = pictures->describe_losses (battle, side);
      g_autofree char *line =
        losses != NULL ? g_strdup_printf (_ ("%s: %s"), setup->side_names[side], losses) : NULL;

      if (line != NULL)
        sand_text_append (text, "\n", line);
    }

  if (text->len > 0)
    sand_writer_heading (writer, 1, SAND_SIDE_NONE, _ ("Losses"));
  sand_writer_paragraph (writer, SAND_PROSE_PLAIN, text->str);
}

static void
write_ending (const SandWriter *writer, const SandBattle *battle)
{
  g_autofree char *standing = sand_writer_describe_standing (sand_battle_get_state (battle));
  g_autoptr (GArray) lucks = sand_luck_count (battle);
  g_autoptr (GString) dice = g_string_new (NULL);

  for (guint i = 0; i < lucks->len; i++)
    {
      const SandLuck *luck = &g_array_index (lucks, SandLuck, i);
      g_autofree char *rolled = sand_luck_describe_dice (luck, sand_battle_get_setup (battle));

      g_string_append_printf (dice, "%s%s · %s", i > 0 ? "\n" : "", rolled,
                              sand_luck_describe_verdict (sand_luck_judge (luck)));
    }

  write_losses (writer, battle);
  sand_writer_heading (writer, 1, SAND_SIDE_NONE, _ ("Result"));
  sand_writer_paragraph (writer, SAND_PROSE_VERDICT, standing);
  sand_writer_paragraph (writer, SAND_PROSE_ASIDE, dice->str);
}

void
sand_writer_story (const SandWriter *writer, const SandBattle *battle, const SandSummary *summary)
{
  const SandSetup *setup = sand_battle_get_setup (battle);
  const SandPictures *pictures = sand_pictures_for (setup->system);
  g_autofree char *opening =
    pictures->describe_setup != NULL ? pictures->describe_setup (setup) : NULL;
  g_autoptr (GString) ending = g_string_new (NULL);
  SandWriter aside = *writer;

  /* The ending is written first, to see what room it leaves. */
  aside.out = ending;
  write_ending (&aside, battle);

  sand_writer_paragraph (writer, SAND_PROSE_PLAIN, opening);
  write_points_within (writer, battle, summary->notes,
                       writer->limit - MIN (writer->limit, ending->len));
  g_string_append (writer->out, ending->str);
}
