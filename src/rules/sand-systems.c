/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/sand-systems.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/sand-error.h"
#include "core/sand-text.h"

#define DECLARE(id) extern const SandSystem sand_##id##_system;
#define ADDRESS(id) &sand_##id##_system,

SAND_FOR_EACH_SYSTEM (DECLARE)

static const SandSystem *const systems[] = { SAND_FOR_EACH_SYSTEM (ADDRESS) NULL };

const SandSystem *const *
sand_systems_list (void)
{
  return systems;
}

const SandSystem *
sand_systems_get_default (void)
{
  return systems[0];
}

const SandSystem *
sand_systems_find (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const SandSystem *const *system = systems; *system != NULL; system++)
    {
      if (g_ascii_strcasecmp ((*system)->id, id) == 0)
        return *system;
      sand_enumerate (ids, (*system)->id);
    }

  g_set_error (error, SAND_ERROR, SAND_ERROR_NOT_FOUND,
               _ ("There is no system called “%s”; the systems are: %s"), id, ids->str);

  return NULL;
}

const SandSystem *
sand_systems_read (SandReader *reader, const SandNode *node)
{
  g_autoptr (GError) error = NULL;
  const SandSystem *system =
    sand_systems_find (sand_reader_string (reader, node, "system", NULL), &error);

  if (error != NULL)
    sand_reader_fail (reader, node, "%s", error->message);

  return system;
}
