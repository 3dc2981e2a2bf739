/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-text.h"
#include "rules/points/sand-points-private.h"

/* Labels are words of the command line too, so nothing in them is translated. */

static const char *
get_commander_name (const SandPointsArmy *army, const SandPointsUnit *unit)
{
  return unit->commander != SAND_POINTS_NO_COMMANDER ? army->commanders[unit->commander].name
                                                     : NULL;
}

/* A @number of 0 and a NULL @commander are left out. */
static const char *
compose (const char *name, int number, const char *commander)
{
  g_autoptr (GString) label = g_string_new (name);

  if (number > 0)
    g_string_append_printf (label, " %d", number);
  if (commander != NULL)
    g_string_append_printf (label, " (%s)", commander);
  g_string_replace (label, SAND_POINTS_GROUP_SIGN, "&", 0);

  return g_intern_string (label->str);
}

/* Passes over a number if another unit is really called that. */
static const char *
find_free_label (const SandPointsArmy *army, const char *name, int number, const char *commander)
{
  while (sand_points_has_unit (army, compose (name, number, commander)))
    number = MAX (number, 1) + 1;

  return compose (name, number, commander);
}

static const char *
choose_label (const SandPointsArmy *army, const SandPointsUnit *unit)
{
  const char *commander = get_commander_name (army, unit);
  int n_elsewhere = 0, n_beside = 0, n_before = 0;

  for (const SandPointsUnit *other = army->units; other < army->units + army->n_units; other++)
    {
      if (other == unit || !sand_text_same_name (other->name, unit->name))
        continue;

      if (get_commander_name (army, other) != commander)
        {
          n_elsewhere++;
          continue;
        }

      n_beside++;
      n_before += other < unit;
    }

  if (n_elsewhere + n_beside == 0)
    return unit->name;

  return find_free_label (army, unit->name, n_beside > 0 || commander == NULL ? n_before + 1 : 0,
                          n_elsewhere > 0 ? commander : NULL);
}

void
sand_points_label_units (SandPointsArmy *army)
{
  for (int unit = 0; unit < army->n_units; unit++)
    army->units[unit].label = army->units[unit].name;

  for (int unit = 0; unit < army->n_units; unit++)
    army->units[unit].label = choose_label (army, &army->units[unit]);
}

const char *
sand_points_label_newcomer (const SandPointsArmy *army, const char *name)
{
  int n_namesakes = 0;

  for (int unit = 0; unit < army->n_units; unit++)
    n_namesakes += sand_text_same_name (name, army->units[unit].name);

  return find_free_label (army, name, n_namesakes > 0 ? n_namesakes + 1 : 0, NULL);
}
