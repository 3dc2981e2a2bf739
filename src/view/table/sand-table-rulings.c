/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/table/sand-table-rulings.h"

#include "rules/opponent/sand-opponent-query.h"
#include "view/common/sand-common.h"
#include "view/table/sand-table-ruling.h"

#define MOST_IN_FULL 3

struct _SandTableRulings
{
  AdwBin parent_instance;

  GtkBox *list;
  GtkWidget *placeholder;
  GtkLabel *rule;
};

G_DEFINE_FINAL_TYPE (SandTableRulings, sand_table_rulings, ADW_TYPE_BIN)

static gboolean
scroll_to_newest (GtkWidget *widget, GdkFrameClock *clock, gpointer range)
{
  gtk_adjustment_set_value (range, gtk_adjustment_get_upper (range));

  return G_SOURCE_REMOVE;
}

/* The range changes during layout, when it is too late to scroll. */
static void
on_range_changed (SandTableRulings *self, GtkAdjustment *range)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_newest, g_object_ref (range),
                                g_object_unref);
}

static void
sand_table_rulings_class_init (SandTableRulingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/table/sand-table-rulings.ui");
  gtk_widget_class_bind_template_child (widget_class, SandTableRulings, list);
  gtk_widget_class_bind_template_child (widget_class, SandTableRulings, placeholder);
  gtk_widget_class_bind_template_child (widget_class, SandTableRulings, rule);
  gtk_widget_class_bind_template_callback (widget_class, on_range_changed);
}

static void
sand_table_rulings_init (SandTableRulings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
add_row (const SandTableRulings *self)
{
  GtkWidget *row = g_object_new (SAND_TYPE_TABLE_RULING, NULL);

  gtk_box_append (self->list, row);

  return row;
}

static void
shorten_if_many (const SandTableRulings *self, guint count)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    sand_table_ruling_set_brief (SAND_TABLE_RULING (row),
                                 count > MOST_IN_FULL && gtk_widget_get_next_sibling (row) != NULL);
}

/* Rows are kept from one refresh to the next, so that a die goes on tumbling. */
gboolean
sand_table_rulings_show (SandTableRulings *self, SandSession *session)
{
  g_autoptr (GArray) rulings = sand_rulings_list (session);
  GtkWidget *spare = gtk_widget_get_first_child (GTK_WIDGET (self->list));
  GtkWidget *newest = NULL;
  const char *rule = NULL;

  for (guint i = 0; i < rulings->len; i++)
    {
      const SandRuling *ruling = &g_array_index (rulings, SandRuling, i);

      newest = spare != NULL ? spare : add_row (self);
      spare = gtk_widget_get_next_sibling (newest);
      sand_table_ruling_show (SAND_TABLE_RULING (newest), ruling);
      if (sand_opponent_explain_event (ruling->event) != NULL)
        rule = sand_opponent_explain_event (ruling->event);
    }

  while (gtk_widget_get_last_child (GTK_WIDGET (self->list)) != newest)
    gtk_box_remove (self->list, gtk_widget_get_last_child (GTK_WIDGET (self->list)));

  shorten_if_many (self, rulings->len);
  sand_label_show (self->rule, rule);
  gtk_widget_set_visible (self->placeholder, newest == NULL);

  return newest != NULL;
}

void
sand_table_rulings_tumble (SandTableRulings *self)
{
  GtkWidget *newest = gtk_widget_get_last_child (GTK_WIDGET (self->list));

  if (newest != NULL)
    sand_table_ruling_tumble (SAND_TABLE_RULING (newest));
}
