/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-statistics.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/battalion/sand-battalion-record.h"
#include "view/common/sand-common.h"
#include "view/window/sand-window.h"

#define AXIS_HEIGHT 26
#define COUNT_HEIGHT 22

struct _SandBattalionStatistics
{
  SandPage parent_instance;

  GtkToggleButton *assisted;
  SandChoiceRow *deck;
  GtkLabel *problem;
  GtkLabel *games;
  GtkLabel *wins;
  GtkLabel *streak;
  GtkLabel *best_streak;
  GtkLabel *mean;
  GtkWidget *chart;
  GtkWidget *empty;

  SandBattalionRecord record;
};

G_DEFINE_FINAL_TYPE (SandBattalionStatistics, sand_battalion_statistics, SAND_TYPE_PAGE)

static void
draw_number (cairo_t *cr, GtkDrawingArea *area, int number, double x, double y)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  sand_art_text (cr, GTK_WIDGET (area), text, x, y, 14);
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const int *counts = SAND_BATTALION_STATISTICS (data)->record.by_points;
  const double step = width / (SAND_BATTALION_VICTORY + 1.0);
  const double floor = height - AXIS_HEIGHT;
  int most = 1;

  for (int points = 0; points <= SAND_BATTALION_VICTORY; points++)
    most = MAX (most, counts[points]);

  for (int points = 0; points <= SAND_BATTALION_VICTORY; points++)
    {
      const double bar = (floor - COUNT_HEIGHT) * counts[points] / most;
      const double middle = step * (points + 0.5);

      sand_palette_use (cr,
                        points == SAND_BATTALION_VICTORY ? SAND_COLOUR_GOLD : SAND_COLOUR_OLIVE);
      cairo_rectangle (cr, middle - step * 0.38, floor - bar, step * 0.76, bar);
      cairo_fill (cr);

      if (counts[points] > 0)
        draw_number (cr, area, counts[points], middle, floor - bar - COUNT_HEIGHT / 2.0);

      sand_palette_use (cr, SAND_COLOUR_FAINT_INK);
      draw_number (cr, area, points, middle, floor + AXIS_HEIGHT / 2.0 + 2);
    }

  cairo_rectangle (cr, 0, floor, width, 1);
  cairo_fill (cr);
}

static void
describe_chart (SandBattalionStatistics *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int points = SAND_BATTALION_VICTORY; points >= 0; points--)
    {
      const int games = self->record.by_points[points];

      if (games == 0)
        continue;

      if (text->len > 0)
        g_string_append_c (text, ' ');
      g_string_append_printf (
        text, ngettext ("%d game with a score of %d.", "%d games with a score of %d.", games),
        games, points);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

static SandResults *
get_results (SandBattalionStatistics *self)
{
  return sand_archive_get_results (sand_window_get_archive (sand_window_of (self)));
}

static void
update (SandBattalionStatistics *self)
{
  g_autoptr (GPtrArray) results = NULL;
  const SandBattalionRecord *record = &self->record;
  const char *deck;

  if (sand_window_of (self) == NULL)
    return;

  results = sand_results_list (get_results (self), &sand_battalion_system);
  deck = sand_choice_row_get_id (self->deck);
  self->record = sand_battalion_record_count (results, *deck != '\0' ? deck : NULL,
                                              gtk_toggle_button_get_active (self->assisted));

  sand_label_printf (self->games, "%d", record->games);
  /* Translators: the number of games won, then their share of all */
  sand_label_printf (self->wins, _ ("%d (%d %%)"), record->wins,
                     (200 * record->wins / MAX (1, record->games) + 1) / 2);
  sand_label_printf (self->streak, "%d", record->streak);
  sand_label_printf (self->best_streak, "%d", record->best_streak);
  sand_label_printf (self->mean, "%.1f", record->mean_points);

  gtk_widget_set_visible (self->empty, record->games == 0);
  gtk_widget_queue_draw (self->chart);
  describe_chart (self);
}

static void
sand_battalion_statistics_shown (SandPage *page)
{
  SandBattalionStatistics *self = SAND_BATTALION_STATISTICS (page);
  g_autoptr (GPtrArray) results = sand_results_list (get_results (self), &sand_battalion_system);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  sand_choice_row_clear (self->deck);
  sand_choice_row_add (self->deck, "", _ ("All"));

  for (guint i = 0; i < results->len; i++)
    {
      const SandSummary *game = results->pdata[i];

      if (game->subject != NULL && g_hash_table_add (listed, game->subject))
        sand_choice_row_add (self->deck, game->subject, sand_text_translate (game->subject));
    }

  sand_label_show (self->problem, sand_results_get_problem (get_results (self)));
  update (self);
}

static void
sand_battalion_statistics_class_init (SandBattalionStatisticsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SAND_PAGE_CLASS (klass)->shown = sand_battalion_statistics_shown;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/sandtable/ui/battalion/sand-battalion-statistics.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, assisted);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, deck);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, problem);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, games);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, wins);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, streak);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, best_streak);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, mean);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, chart);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionStatistics, empty);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
sand_battalion_statistics_init (SandBattalionStatistics *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->chart), draw_chart, self, NULL);
  sand_palette_watch (self->chart);
}
