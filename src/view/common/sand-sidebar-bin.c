/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-sidebar-bin.h"

#include "view/common/sand-widgets.h"

/* No screen is squeezed below this for the sake of a sidebar. */
#define ROOMY_WIDTH 700

struct _SandSidebarBin
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SandSidebarBin, sand_sidebar_bin, GTK_TYPE_WIDGET)

typedef struct
{
  int content;
  int sidebar;
} Widths;

static Widths
share_out (GtkWidget *widget, int width)
{
  int least, sidebar;

  gtk_widget_measure (gtk_widget_get_first_child (widget), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                      NULL, NULL, NULL);
  gtk_widget_measure (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL, -1, &sidebar,
                      NULL, NULL, NULL);

  return (Widths){ width - sidebar >= MAX (least, ROOMY_WIDTH) ? width - sidebar : width, sidebar };
}

static GtkSizeRequestMode
sand_sidebar_bin_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sand_sidebar_bin_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  const Widths widths = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0
                          ? share_out (widget, for_size)
                          : (Widths){ -1, -1 };
  int sidebar;

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, widths.content, minimum,
                      natural, NULL, NULL);
  gtk_widget_measure (gtk_widget_get_last_child (widget), orientation, widths.sidebar, &sidebar,
                      NULL, NULL, NULL);

  *minimum = MAX (*minimum, sidebar);
  *natural = MAX (*natural, sidebar);
}

static void
sand_sidebar_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const Widths widths = share_out (widget, width);
  GtkWidget *sidebar = gtk_widget_get_last_child (widget);

  gtk_widget_size_allocate (
    gtk_widget_get_first_child (widget),
    &(GtkAllocation){ mirrored ? width - widths.content : 0, 0, widths.content, height }, -1);

  if (gtk_widget_should_layout (sidebar))
    gtk_widget_size_allocate (
      sidebar, &(GtkAllocation){ mirrored ? 0 : width - widths.sidebar, 0, widths.sidebar, height },
      -1);
}

static void
sand_sidebar_bin_dispose (GObject *object)
{
  sand_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (sand_sidebar_bin_parent_class)->dispose (object);
}

static void
sand_sidebar_bin_class_init (SandSidebarBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_sidebar_bin_dispose;
  widget_class->get_request_mode = sand_sidebar_bin_get_request_mode;
  widget_class->measure = sand_sidebar_bin_measure;
  widget_class->size_allocate = sand_sidebar_bin_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sand_sidebar_bin_init (SandSidebarBin *self)
{
}
