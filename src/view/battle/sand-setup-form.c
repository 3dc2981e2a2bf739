/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battle/sand-setup-form.h"

#include "view/window/sand-window.h"

typedef struct
{
  SandBinder *binder;
  SandChoiceRow *edited; /* the row whose document an editor has, and */
  char *saved_id;        /* the id under which it saved that */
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
  g_clear_pointer (&priv->saved_id, g_free);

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

void
sand_setup_form_load (SandSetupForm *self, const SandNode *settings)
{
  SandSetupFormPrivate *priv = sand_setup_form_get_instance_private (self);
  g_autofree char *saved_id = g_steal_pointer (&priv->saved_id);

  SAND_SETUP_FORM_GET_CLASS (self)->load (self, settings);
  if (saved_id != NULL)
    sand_choice_row_set_id (priv->edited, saved_id);
}

static void
on_saved (SandSetupForm *self, const char *id)
{
  SandSetupFormPrivate *priv = sand_setup_form_get_instance_private (self);

  g_free (priv->saved_id);
  priv->saved_id = g_strdup (id);
}

void
sand_setup_form_open_editor (SandSetupForm *self, SandPage *editor, SandChoiceRow *row)
{
  SandSetupFormPrivate *priv = sand_setup_form_get_instance_private (self);

  priv->edited = row;
  g_signal_connect_object (editor, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  sand_window_push (sand_window_of (self), editor);
}
