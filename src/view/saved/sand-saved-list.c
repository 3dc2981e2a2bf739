/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/saved/sand-saved-list.h"

#include "view/saved/sand-saved-row.h"

#define ROWS_PER_REQUEST 50

struct _SandSavedList
{
  GtkBox parent_instance;

  GtkListBox *list;
  GtkLabel *placeholder;
  GtkWidget *more_button;
  GtkSliceListModel *slice;
};

enum
{
  PROP_PLACEHOLDER = 1
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandSavedList, sand_saved_list, GTK_TYPE_BOX)

static void
on_changed (SandSavedList *self)
{
  const guint count = g_list_model_get_n_items (gtk_slice_list_model_get_model (self->slice));

  gtk_widget_set_visible (self->more_button, count > gtk_slice_list_model_get_size (self->slice));
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder), count == 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_more (SandSavedList *self)
{
  gtk_slice_list_model_set_size (self->slice,
                                 gtk_slice_list_model_get_size (self->slice) + ROWS_PER_REQUEST);
  on_changed (self);
}

static GtkWidget *
create_row (gpointer item, gpointer data)
{
  GtkWidget *row = sand_saved_row_new (item);

  g_signal_connect_object (row, "notify::title", G_CALLBACK (on_changed), data, G_CONNECT_SWAPPED);

  return row;
}

static void
sand_saved_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLACEHOLDER)
    gtk_label_set_text (SAND_SAVED_LIST (object)->placeholder, g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_saved_list_class_init (SandSavedListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sand_saved_list_set_property;

  g_object_class_install_property (
    object_class, PROP_PLACEHOLDER,
    g_param_spec_string ("placeholder", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/saved/sand-saved-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSavedList, list);
  gtk_widget_class_bind_template_child (widget_class, SandSavedList, placeholder);
  gtk_widget_class_bind_template_child (widget_class, SandSavedList, more_button);
  gtk_widget_class_bind_template_child (widget_class, SandSavedList, slice);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
}

static void
sand_saved_list_init (SandSavedList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->slice), create_row, self, NULL);
}

void
sand_saved_list_set_items (SandSavedList *self, GListModel *items)
{
  gtk_slice_list_model_set_model (self->slice, items);
  g_signal_connect_object (items, "items-changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
}
