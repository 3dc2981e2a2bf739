/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-illustrator.h"

#include "config.h"

#define DECLARE(id) extern const SandIllustrator sand_##id##_illustrator;
#define ADDRESS(id) &sand_##id##_illustrator,

SAND_FOR_EACH_SYSTEM (DECLARE)

const SandIllustrator *
sand_illustrator_for (const SandSystem *system)
{
  static const SandIllustrator *const illustrators[] = { SAND_FOR_EACH_SYSTEM (ADDRESS) };

  for (gsize i = 0; i < G_N_ELEMENTS (illustrators); i++)
    if (illustrators[i]->system == system)
      return illustrators[i];

  g_assert_not_reached ();
}

const SandEvent *
sand_scene_next (const SandScene *scene, int kind, guint *index)
{
  while (scene->first_event + *index < scene->end_event)
    {
      const SandEvent *event =
        sand_battle_get_event (scene->battle, scene->first_event + (*index)++);

      if (event->kind == kind)
        return event;
    }

  return NULL;
}
