/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-ending.h"

#include <glib/gi18n.h>

#include "view/battalion/sand-battalion-advice-row.h"
#include "view/battalion/sand-battalion-paint.h"
#include "view/common/sand-ending.h"

#define NEAR_MISS 10

struct _SandBattalionEnding
{
  GtkBox parent_instance;

  SandEnding *outcome;
  GtkDrawingArea *wreath;
  GtkLabel *note;
  GtkListBox *lessons;
  int points;
};

static guint study_signal;

G_DEFINE_FINAL_TYPE (SandBattalionEnding, sand_battalion_ending, GTK_TYPE_BOX)

static void
draw_wreath (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SandBattalionEnding *self = data;
  const double scale = MIN (width, height) / (double) SAND_BATTALION_WREATH_SIZE;

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  sand_battalion_paint_wreath (cr, self->points);
}

static void
on_row_activated (SandBattalionEnding *self, GtkListBoxRow *row)
{
  g_signal_emit (self, study_signal, 0, gtk_list_box_row_get_index (row));
}

static void
sand_battalion_ending_class_init (SandBattalionEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  study_signal = g_signal_new ("study", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battalion/sand-battalion-ending.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEnding, wreath);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEnding, outcome);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEnding, note);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEnding, lessons);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
sand_battalion_ending_init (SandBattalionEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->wreath, draw_wreath, self, NULL);
}

static char *
tell_story (const SandBattalionState *state)
{
  const int spare = sand_battalion_deck_size (state);
  const int points = sand_battalion_points (state);

  if (state->base.outcome == SAND_OUTCOME_FIRST_WON)
    return g_strdup_printf (ngettext ("All twelve objectives, with %d card to spare.",
                                      "All twelve objectives, with %d cards to spare.", spare),
                            spare);
  if (sand_battalion_was_conceded (state))
    return g_strdup_printf (ngettext ("You conceded with %d of the twelve objectives taken.",
                                      "You conceded with %d of the twelve objectives taken.",
                                      points),
                            points);

  return g_strdup_printf (ngettext ("The deck ran out with %d of the twelve objectives taken.",
                                    "The deck ran out with %d of the twelve objectives taken.",
                                    points),
                          points);
}

void
sand_battalion_ending_show (SandBattalionEnding *self, const SandBattalionState *state)
{
  g_autofree char *story = tell_story (state);

  self->points = sand_battalion_points (state);
  gtk_widget_queue_draw (GTK_WIDGET (self->wreath));

  sand_ending_show (self->outcome, &state->base, SAND_SIDE_FIRST, story);
  if (state->base.outcome != SAND_OUTCOME_FIRST_WON && !sand_battalion_was_conceded (state))
    sand_ending_set_headline (self->outcome,
                              self->points >= NEAR_MISS ? _ ("So Close") : _ ("Out of Time"));
}

void
sand_battalion_ending_show_review (SandBattalionEnding *self, const SandBattalionReview *review)
{
  const int n_mistakes = review != NULL ? review->length : 0;

  sand_battalion_advice_rows_clear (self->lessons);
  gtk_widget_set_visible (GTK_WIDGET (self->lessons), n_mistakes > 0);

  for (int i = 0; i < n_mistakes; i++)
    sand_battalion_advice_row_append_mistake (self->lessons, &review->items[i]);

  if (review == NULL)
    gtk_label_set_text (self->note, _ ("The advisor is going over the game…"));
  else if (n_mistakes == 0)
    gtk_label_set_text (self->note, _ ("The advisor finds no turn at which you lost much."));
  else
    gtk_label_set_text (self->note, _ ("Where the most was lost. Choose a turn to see it again."));
}
