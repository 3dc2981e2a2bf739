/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-banner.h"

#include "view/common/sand-icon.h"

struct _SandBanner
{
  AdwBin parent_instance;

  SandIcon *emblem;
  GtkLabel *title;
  GtkLabel *text;
};

enum
{
  PROP_EMBLEM = 1,
  PROP_TITLE,
  PROP_TEXT,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (SandBanner, sand_banner, ADW_TYPE_BIN)

static void
sand_banner_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandBanner *self = SAND_BANNER (object);

  if (id == PROP_EMBLEM)
    sand_icon_set_emblem (self->emblem, sand_emblem_find (g_value_get_string (value)));
  else if (id == PROP_TITLE || id == PROP_TEXT)
    gtk_label_set_text (id == PROP_TITLE ? self->title : self->text, g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_banner_class_init (SandBannerClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *props[N_PROPS];
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = sand_banner_set_property;

  props[PROP_EMBLEM] = g_param_spec_string ("emblem", NULL, NULL, NULL, flags);
  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  props[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/common/sand-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBanner, emblem);
  gtk_widget_class_bind_template_child (widget_class, SandBanner, title);
  gtk_widget_class_bind_template_child (widget_class, SandBanner, text);
}

static void
sand_banner_init (SandBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
