/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/table/sand-table-rulings.h"

#include "model/sand-log-list.h"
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

const char *
sand_table_find_sentence (SandSession *session, guint index)
{
  GListModel *log = sand_session_get_log (session);

  for (guint place = g_list_model_get_n_items (log); place-- > 0;)
    {
      g_autoptr (SandLogEntry) entry = g_list_model_get_item (log, place);
      const SandLogLine *line = sand_log_entry_get_line (entry);

      if (line->event <= index)
        return line->event == index ? line->text : NULL;
    }

  return NULL;
}

/* Keeping the counters, or answering for a combat card, leaves the rulings in view. */
static gboolean
moves_battle_on (const SandBattle *battle, const SandStep *step)
{
  if (step->kind != SAND_STEP_DECISION || step->n_events == 0)
    return FALSE;

  switch (sand_battle_get_event (battle, step->first_event)->kind)
    {
    case SAND_OPPONENT_STAGE_REACHED:
    case SAND_OPPONENT_MARCH_BEGUN:
    case SAND_OPPONENT_OCCASION_CAME:
    case SAND_OPPONENT_CARDS_TURNED:
    case SAND_OPPONENT_DESCRIBED:
      return TRUE;
    default:
      return FALSE;
    }
}

static guint
find_first_event (const SandBattle *battle, guint position)
{
  for (guint index = sand_battle_count_steps (battle); index-- > 0;)
    {
      const SandStep *step = sand_battle_get_step (battle, index);

      if (step->first_event < position && moves_battle_on (battle, step))
        return step->first_event;
    }

  return 0;
}

static GtkWidget *
add_row (const SandTableRulings *self)
{
  GtkWidget *row = g_object_new (SAND_TYPE_TABLE_RULING, NULL);

  gtk_box_append (self->list, row);

  return row;
}

static void
shorten_if_many (const SandTableRulings *self, int count)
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
  const SandBattle *battle = sand_session_get_battle (session);
  const guint position = sand_session_get_position (session);
  GtkWidget *spare = gtk_widget_get_first_child (GTK_WIDGET (self->list));
  GtkWidget *newest = NULL;
  const char *rule = NULL;
  int count = 0;

  for (guint index = find_first_event (battle, position); index < position; index++)
    {
      const SandEvent *event = sand_battle_get_event (battle, index);
      g_autofree char *verdict = sand_table_ruling_get_verdict (event);

      if (verdict == NULL)
        continue;

      count++;
      newest = spare != NULL ? spare : add_row (self);
      spare = gtk_widget_get_next_sibling (newest);
      sand_table_ruling_show (SAND_TABLE_RULING (newest), event,
                              sand_table_find_sentence (session, index));
      if (sand_opponent_explain_event (event) != NULL)
        rule = sand_opponent_explain_event (event);
    }

  while (gtk_widget_get_last_child (GTK_WIDGET (self->list)) != newest)
    gtk_box_remove (self->list, gtk_widget_get_last_child (GTK_WIDGET (self->list)));

  shorten_if_many (self, count);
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
