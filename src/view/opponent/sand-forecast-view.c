/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-forecast-view.h"

#include <glib/gi18n.h>

#include "view/common/sand-widgets.h"

enum
{
  COLUMN_LABEL,
  COLUMN_BAR,
  COLUMN_FIGURE,
  N_COLUMNS,
};

struct _SandForecastView
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkGrid *chances;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (SandForecastView, sand_forecast_view, GTK_TYPE_BOX)

static void
show_chance (GtkGrid *grid, int row, const SandForecastChance *chance)
{
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, COLUMN_LABEL, row)), chance->label);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (gtk_grid_get_child_at (grid, COLUMN_BAR, row)),
                                 chance->value);
  sand_label_printf (GTK_LABEL (gtk_grid_get_child_at (grid, COLUMN_FIGURE, row)), _ ("%.1f %%"),
                     100 * chance->value);
}

static void
show_part (SandForecastView *self, const SandForecast *forecast)
{
  gtk_widget_set_visible (GTK_WIDGET (self), forecast->heading != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->chances), forecast->n_chances > 0);
  sand_label_show (self->heading, forecast->heading);
  sand_label_show (self->text, forecast->text->str);

  for (int row = 0; row < SAND_FORECAST_MAX_CHANCES; row++)
    {
      for (int column = 0; column < N_COLUMNS; column++)
        gtk_widget_set_visible (gtk_grid_get_child_at (self->chances, column, row),
                                row < forecast->n_chances);

      if (row < forecast->n_chances)
        show_chance (self->chances, row, &forecast->chances[row]);
    }
}

void
sand_forecast_views_show (GtkBox *box, const SandForecast *forecast)
{
  GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (box));

  gtk_widget_set_visible (GTK_WIDGET (box), forecast != NULL && forecast->heading != NULL);

  for (; forecast != NULL; forecast = forecast->next, view = gtk_widget_get_next_sibling (view))
    {
      if (view == NULL)
        gtk_box_append (box, view = g_object_new (SAND_TYPE_FORECAST_VIEW, NULL));
      show_part (SAND_FORECAST_VIEW (view), forecast);
    }

  for (; view != NULL; view = gtk_widget_get_next_sibling (view))
    gtk_widget_set_visible (view, FALSE);
}

static void
sand_forecast_view_class_init (SandForecastViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/opponent/sand-forecast-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SandForecastView, heading);
  gtk_widget_class_bind_template_child (widget_class, SandForecastView, chances);
  gtk_widget_class_bind_template_child (widget_class, SandForecastView, text);
}

static void
sand_forecast_view_init (SandForecastView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
