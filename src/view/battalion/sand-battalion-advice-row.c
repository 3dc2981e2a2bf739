/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-advice-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/battalion/sand-battalion-preview.h"
#include "view/common/sand-widgets.h"

struct _SandBattalionAdviceRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *chance;
  GtkLabel *points;
};

G_DEFINE_FINAL_TYPE (SandBattalionAdviceRow, sand_battalion_advice_row, GTK_TYPE_LIST_BOX_ROW)

static void
sand_battalion_advice_row_class_init (SandBattalionAdviceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/sandtable/ui/battalion/sand-battalion-advice-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionAdviceRow, title);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionAdviceRow, detail);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionAdviceRow, chance);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionAdviceRow, points);
}

static void
sand_battalion_advice_row_init (SandBattalionAdviceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static SandBattalionAdviceRow *
append (GtkListBox *list, const char *title, const char *detail)
{
  SandBattalionAdviceRow *self = g_object_new (SAND_TYPE_BATTALION_ADVICE_ROW, NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
  gtk_list_box_append (list, GTK_WIDGET (self));

  return self;
}

static GtkListBoxRow *
name_row (SandBattalionAdviceRow *self)
{
  sand_widget_set_name (GTK_WIDGET (self), "%s. %s, %s. %s", gtk_label_get_text (self->title),
                        gtk_label_get_text (self->chance), gtk_label_get_text (self->points),
                        gtk_label_get_text (self->detail));

  return GTK_LIST_BOX_ROW (self);
}

static int
percent (SandBattalionEvaluation evaluation)
{
  return (int) lround (100 * evaluation.win);
}

GtkListBoxRow *
sand_battalion_advice_row_append (GtkListBox *list,
                                  const char *title,
                                  const char *detail,
                                  SandBattalionEvaluation evaluation)
{
  SandBattalionAdviceRow *self = append (list, title, detail);

  sand_label_printf (self->chance, _ ("%d %% to win"), percent (evaluation));
  sand_label_printf (self->points, _ ("%.1f objectives"), evaluation.points);

  return name_row (self);
}

GtkListBoxRow *
sand_battalion_advice_row_append_mistake (GtkListBox *list, const SandBattalionMistake *mistake)
{
  g_autofree char *played = sand_battalion_name_move (&mistake->position, mistake->played.move);
  g_autofree char *better = sand_battalion_name_move (&mistake->position, mistake->better.move);
  /* Translators: the turn's number, then the move that the player made */
  g_autofree char *title =
    g_strdup_printf (C_ ("review", "Turn %d: %s"), mistake->position.base.turn, played);
  g_autofree char *detail = g_strdup_printf (_ ("Better: %s"), better);
  SandBattalionAdviceRow *self = append (list, title, detail);

  /* Translators: the chance of winning with the better move, then with the one played */
  sand_label_printf (self->chance, _ ("%d %% → %d %%"), percent (mistake->better.evaluation),
                     percent (mistake->played.evaluation));
  sand_label_printf (
    self->points, _ ("−%.2f objectives"),
    MAX (0, mistake->better.evaluation.points - mistake->played.evaluation.points));

  return name_row (self);
}

void
sand_battalion_advice_rows_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}
