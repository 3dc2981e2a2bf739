/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-key-button.h"

#include "view/common/sand-icon.h"
#include "view/common/sand-widgets.h"

struct _SandKeyButton
{
  GtkButton parent_instance;

  GtkOrientable *face;
  SandIcon *emblem;
  GtkLabel *text;
  GtkLabel *key;
};

enum
{
  PROP_TEXT = 1,
  PROP_KEY,
  PROP_EMBLEM,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (SandKeyButton, sand_key_button, GTK_TYPE_BUTTON)

static void
set_emblem (SandKeyButton *self, const char *id)
{
  sand_icon_set_emblem (self->emblem, sand_emblem_find (id));
  gtk_widget_set_visible (GTK_WIDGET (self->emblem), TRUE);
  gtk_orientable_set_orientation (self->face, GTK_ORIENTATION_VERTICAL);
}

static void
sand_key_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandKeyButton *self = SAND_KEY_BUTTON (object);

  if (id == PROP_TEXT)
    sand_key_button_set_text (self, g_value_get_string (value));
  else if (id == PROP_KEY)
    sand_key_button_set_key (self, g_value_get_string (value));
  else if (id == PROP_EMBLEM)
    set_emblem (self, g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_key_button_class_init (SandKeyButtonClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *props[N_PROPS];
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sand_key_button_set_property;

  props[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);
  props[PROP_KEY] = g_param_spec_string ("key", NULL, NULL, NULL, flags);
  props[PROP_EMBLEM] = g_param_spec_string ("emblem", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/common/sand-key-button.ui");
  gtk_widget_class_bind_template_child (widget_class, SandKeyButton, face);
  gtk_widget_class_bind_template_child (widget_class, SandKeyButton, emblem);
  gtk_widget_class_bind_template_child (widget_class, SandKeyButton, text);
  gtk_widget_class_bind_template_child (widget_class, SandKeyButton, key);
}

static void
sand_key_button_init (SandKeyButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_key_button_set_text (SandKeyButton *self, const char *text)
{
  gtk_label_set_text (self->text, text);
  sand_widget_set_name (GTK_WIDGET (self), "%s", text);
}

void
sand_key_button_set_key (SandKeyButton *self, const char *key)
{
  sand_label_show (self->key, key);
}
