/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-icon.h"

#include "view/common/sand-compat.h"
#include "view/common/sand-widgets.h"

struct _SandIcon
{
  GtkWidget parent_instance;

  const SandEmblem *emblem;
};

enum
{
  PROP_EMBLEM = 1
};

G_DEFINE_FINAL_TYPE (SandIcon, sand_icon, GTK_TYPE_WIDGET)

static void
draw (GtkWidget *widget, cairo_t *cr, double width, double height)
{
  const GdkRGBA colour = sand_compat_get_colour (widget);

  gdk_cairo_set_source_rgba (cr, &colour);
  sand_emblem_draw (SAND_ICON (widget)->emblem, cr, width / 2, height / 2, MIN (width, height));
}

static void
sand_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (SAND_ICON (widget)->emblem != NULL)
    sand_widget_draw (widget, snapshot, draw);
}

static void
sand_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EMBLEM)
    sand_icon_set_emblem (SAND_ICON (object), sand_emblem_find (g_value_get_string (value)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_icon_class_init (SandIconClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sand_icon_set_property;
  widget_class->snapshot = sand_icon_snapshot;

  g_object_class_install_property (
    object_class, PROP_EMBLEM,
    g_param_spec_string ("emblem", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "emblem");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sand_icon_init (SandIcon *self)
{
}

void
sand_icon_set_emblem (SandIcon *self, const SandEmblem *emblem)
{
  if (self->emblem == emblem)
    return;

  self->emblem = emblem;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
