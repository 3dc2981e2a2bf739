/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/home/sand-system-tile.h"

#include <glib/gi18n.h>

#include "view/battle/sand-setup-page.h"
#include "view/common/sand-common.h"
#include "view/window/sand-window.h"

struct _SandSystemTile
{
  GtkButton parent_instance;

  SandIcon *emblem;
  GtkLabel *title;
  GtkLabel *summary;

  const SandSystem *system;
};

G_DEFINE_FINAL_TYPE (SandSystemTile, sand_system_tile, GTK_TYPE_BUTTON)

static void
sand_system_tile_clicked (GtkButton *button)
{
  const SandSystemTile *self = SAND_SYSTEM_TILE (button);

  sand_window_push (sand_window_of (button), sand_setup_page_new (self->system, NULL));
}

static void
sand_system_tile_class_init (SandSystemTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_BUTTON_CLASS (klass)->clicked = sand_system_tile_clicked;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/home/sand-system-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSystemTile, emblem);
  gtk_widget_class_bind_template_child (widget_class, SandSystemTile, title);
  gtk_widget_class_bind_template_child (widget_class, SandSystemTile, summary);
}

static void
sand_system_tile_init (SandSystemTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
tile_new (const SandSystemView *view)
{
  SandSystemTile *self = g_object_new (SAND_TYPE_SYSTEM_TILE, NULL);

  self->system = view->system;

  sand_icon_set_emblem (self->emblem, sand_emblem_find (view->emblem));
  gtk_label_set_text (self->title, _ (view->system->title));
  gtk_label_set_text (self->summary, _ (view->summary));
  gtk_widget_add_css_class (GTK_WIDGET (self), view->system->id);
  sand_widget_set_name (GTK_WIDGET (self), "%s", _ (view->system->title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (view->summary), -1);

  return GTK_WIDGET (self);
}

void
sand_system_tiles_fill (GtkGrid *grid)
{
  const SandSystemView *const *views = sand_system_views_list ();

  g_object_set (grid, "column-spacing", 18, "row-spacing", 12, "column-homogeneous", TRUE,
                "row-homogeneous", TRUE, NULL);

  for (int i = 0; views[i] != NULL; i++)
    gtk_grid_attach (grid, tile_new (views[i]), i % 2, i / 2, 1, 1);
}
