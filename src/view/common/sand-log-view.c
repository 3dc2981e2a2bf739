/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-log-view.h"

#include "model/sand-log-list.h"
#include "view/common/sand-widgets.h"

struct _SandLogView
{
  AdwBin parent_instance;

  GtkListView *list;
  GtkNoSelection *selection;
  GtkAdjustment *adjustment;
  GtkWidget *empty;

  gboolean following; /* the end, until the player scrolls away */
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (SandLogView, sand_log_view, ADW_TYPE_BIN)

static void
setup_row (GtkListItemFactory *factory, GtkListItem *item)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/sandtable/ui/common/sand-log-row.ui");

  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, GTK_WIDGET (gtk_builder_get_object (builder, "row")));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  SandLogEntry *entry = gtk_list_item_get_item (item);
  const SandLogLine *line = sand_log_entry_get_line (entry);
  GtkWidget *heading = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *text = gtk_widget_get_next_sibling (heading);

  sand_label_show (GTK_LABEL (heading), sand_log_entry_get_heading (entry));
  sand_widget_set_side (heading, line->active);
  gtk_label_set_text (GTK_LABEL (text), line->text);
  sand_widget_set_side (text, line->side);
  sand_widget_set_class (text, "score", line->topic == SAND_TOPIC_SCORE);
}

GtkListItemFactory *
sand_log_view_new_factory (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);

  return factory;
}

static double
get_end (const SandLogView *self)
{
  return gtk_adjustment_get_upper (self->adjustment)
         - gtk_adjustment_get_page_size (self->adjustment);
}

static void
scroll_to_end (gpointer data)
{
  SandLogView *self = data;

  gtk_adjustment_set_value (self->adjustment, get_end (self));
  self->scroll_source = 0;
}

/* The list learns its rows' heights only as it shows them, so the end moves a few times, and it
 * does so during layout, when the list must not be scrolled. */
static void
on_extent_changed (SandLogView *self)
{
  if (self->following && self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_to_end, self);
}

static void
on_scrolled (SandLogView *self)
{
  if (self->scroll_source == 0)
    self->following = gtk_adjustment_get_value (self->adjustment) >= get_end (self) - 1;
}

static void
on_items_changed (SandLogView *self)
{
  gtk_widget_set_visible (self->empty,
                          g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0);
  self->following = TRUE;
  on_extent_changed (self);
}

static void
sand_log_view_dispose (GObject *object)
{
  SandLogView *self = SAND_LOG_VIEW (object);

  if (self->adjustment != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->adjustment, self);
      g_signal_handlers_disconnect_by_data (self->selection, self);
    }
  g_clear_handle_id (&self->scroll_source, g_source_remove);
  self->adjustment = NULL;

  G_OBJECT_CLASS (sand_log_view_parent_class)->dispose (object);
}

static void
sand_log_view_class_init (SandLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_log_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/common/sand-log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SandLogView, list);
  gtk_widget_class_bind_template_child (widget_class, SandLogView, selection);
  gtk_widget_class_bind_template_child (widget_class, SandLogView, adjustment);
  gtk_widget_class_bind_template_child (widget_class, SandLogView, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_extent_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_items_changed);
}

static void
sand_log_view_init (SandLogView *self)
{
  g_autoptr (GtkListItemFactory) factory = sand_log_view_new_factory ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_factory (self->list, factory);
}

void
sand_log_view_set_log (SandLogView *self, GListModel *log)
{
  gtk_no_selection_set_model (self->selection, log);
}
