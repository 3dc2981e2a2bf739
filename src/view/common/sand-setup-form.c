/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-setup-form.h"

typedef struct
{
  SandBinder *binder;
} SandSetupFormPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SandSetupForm, sand_setup_form, GTK_TYPE_BOX)

static void
load (SandSetupForm *self, const SandNode *settings)
{
  sand_binder_load (sand_setup_form_get_binder (self), settings);
}

static void
store (SandSetupForm *self, SandNode *settings)
{
  sand_binder_store (sand_setup_form_get_binder (self), settings);
}

static guint64
get_seed (SandSetupForm *self)
{
  return g_random_int ();
}

static void
sand_setup_form_dispose (GObject *object)
{
  SandSetupFormPrivate *priv = sand_setup_form_get_instance_private (SAND_SETUP_FORM (object));

  g_clear_object (&priv->binder);

  G_OBJECT_CLASS (sand_setup_form_parent_class)->dispose (object);
}

static void
sand_setup_form_class_init (SandSetupFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_setup_form_dispose;

  klass->load = load;
  klass->store = store;
  klass->get_seed = get_seed;
}

static void
sand_setup_form_init (SandSetupForm *self)
{
  SandSetupFormPrivate *priv = sand_setup_form_get_instance_private (self);

  priv->binder = sand_binder_new ();
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);
}

SandBinder *
sand_setup_form_get_binder (SandSetupForm *self)
{
  const SandSetupFormPrivate *priv = sand_setup_form_get_instance_private (self);

  return priv->binder;
}
