/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-pictures.h"

#include "config.h"

#define DECLARE(id) extern const SandPictures sand_##id##_pictures;
#define ADDRESS(id) &sand_##id##_pictures,

SAND_FOR_EACH_SYSTEM (DECLARE)

const SandPictures *
sand_pictures_for (const SandSystem *system)
{
  static const SandPictures *const all[] = { SAND_FOR_EACH_SYSTEM (ADDRESS) };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i]->system == system)
      return all[i];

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
