/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-saved.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

typedef struct
{
  char *path;
  char *problem;
} SandSavedPrivate;

enum
{
  PROP_TITLE = 1,
  PROP_DETAIL,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SandSaved, sand_saved, G_TYPE_OBJECT)

static void
sand_saved_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandSaved *self = SAND_SAVED (object);
  const char *problem = sand_saved_get_problem (self);

  switch (id)
    {
    case PROP_TITLE:
      g_value_take_string (value, sand_saved_dup_title (self));
      break;
    case PROP_DETAIL:
      g_value_take_string (value, problem != NULL
                                    ? g_strdup (_ ("Cannot be read. Open it to see why."))
                                    : SAND_SAVED_GET_CLASS (self)->dup_detail (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_saved_finalize (GObject *object)
{
  SandSavedPrivate *priv = sand_saved_get_instance_private (SAND_SAVED (object));

  g_free (priv->path);
  g_free (priv->problem);

  G_OBJECT_CLASS (sand_saved_parent_class)->finalize (object);
}

static void
sand_saved_class_init (SandSavedClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sand_saved_get_property;
  object_class->finalize = sand_saved_finalize;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  props[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
sand_saved_init (SandSaved *self)
{
}

const char *
sand_saved_get_path (SandSaved *self)
{
  const SandSavedPrivate *priv = sand_saved_get_instance_private (self);

  return priv->path;
}

const char *
sand_saved_get_problem (SandSaved *self)
{
  const SandSavedPrivate *priv = sand_saved_get_instance_private (self);

  return priv->problem;
}

char *
sand_saved_dup_title (SandSaved *self)
{
  const char *title = SAND_SAVED_GET_CLASS (self)->get_title (self);

  return title != NULL ? g_strdup (title)
                       : g_filename_display_basename (sand_saved_get_path (self));
}

gint64
sand_saved_get_time (SandSaved *self)
{
  return sand_saved_get_problem (self) == NULL ? SAND_SAVED_GET_CLASS (self)->get_time (self) : 0;
}

gboolean
sand_saved_rename (SandSaved *self, const char *name, GError **error)
{
  if (sand_saved_get_problem (self) != NULL)
    return sand_fail (error, SAND_ERROR_INVALID, "%s", sand_saved_get_problem (self));

  return SAND_SAVED_GET_CLASS (self)->rename (self, name, error);
}

void
sand_saved_set_path (SandSaved *self, const char *path)
{
  SandSavedPrivate *priv = sand_saved_get_instance_private (self);

  g_free (priv->path);
  priv->path = g_strdup (path);
}

void
sand_saved_set_problem (SandSaved *self, const GError *problem)
{
  SandSavedPrivate *priv = sand_saved_get_instance_private (self);

  g_free (priv->problem);
  priv->problem = problem != NULL ? g_strdup (problem->message) : NULL;
  sand_saved_notify (self);
}

void
sand_saved_notify (SandSaved *self)
{
  for (guint id = PROP_TITLE; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}
