/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-menus.h"

#include <glib/gi18n.h>

#include "rules/points/sand-points-query.h"
#include "view/common/sand-menus.h"
#include "view/points/sand-points-labels.h"

static void
offer (GMenu *menu, const SandPointsState *state, const char *label, const SandAction *action)
{
  if (sand_state_check (&state->base, action, NULL))
    sand_menu_append_plain (
      menu, label, "screen.do",
      g_variant_new_take_string (sand_action_format (action, state->base.setup)));
}

GMenuModel *
sand_points_unit_menu_new (const SandPointsState *state, SandSide side, int unit)
{
  static const char *const importances[SAND_POINTS_N_IMPORTANCES] = {
    N_ ("Make It Minor"),
    N_ ("Make It Normal"),
    N_ ("Make It Vital"),
  };
  const SandPointsOrder *top = sand_points_top (state);
  const SandPointsNamed named = { side, state->armies[side].units[unit].label };
  GMenu *menu = g_menu_new ();

  if (top != NULL && top->side == side)
    offer (menu, state, _ ("Give the Order to This Unit"),
           &SAND_POINTS_ACTION (SAND_POINTS_SUBSTITUTE, .substitute = { named.name }));

  offer (menu, state, _ ("Far From Its Commander"),
         &SAND_POINTS_ACTION (SAND_POINTS_FAR, .unit = named));
  offer (menu, state, _ ("Near a Commander Again"),
         &SAND_POINTS_ACTION (SAND_POINTS_NEAR, .unit = named));

  for (SandPointsImportance importance = 0;
       sand_points_is_automatic (state, side) && importance < SAND_POINTS_N_IMPORTANCES;
       importance++)
    offer (menu, state, _ (importances[importance]),
           &SAND_POINTS_ACTION (SAND_POINTS_IMPORTANCE, .mark = { named, importance }));

  offer (menu, state, _ ("Remove From the Battle"),
         &SAND_POINTS_ACTION (SAND_POINTS_REMOVE_UNIT, .unit = named));
  offer (menu, state, _ ("Bring Back"),
         &SAND_POINTS_ACTION (SAND_POINTS_RESTORE_UNIT, .unit = named));

  return G_MENU_MODEL (menu);
}

GMenuModel *
sand_points_commander_menu_new (const SandPointsState *state, SandSide side, int commander)
{
  g_autofree char *number = g_strdup_printf ("%d", commander + 1);
  const SandPointsNamed named = { side, number };
  GMenu *menu = g_menu_new ();

  offer (menu, state, _ ("Mark as Killed"),
         &SAND_POINTS_ACTION (SAND_POINTS_KILL, .commander = named));
  offer (menu, state, _ ("Bring Back"),
         &SAND_POINTS_ACTION (SAND_POINTS_REVIVE, .commander = named));

  return G_MENU_MODEL (menu);
}

static void
add_allotment_items (GMenu *menu, const char *name, SandSide side)
{
  g_autofree char *more = g_strdup_printf (_ ("Raise the Allotment of %s"), name);
  g_autofree char *less = g_strdup_printf (_ ("Lower the Allotment of %s"), name);

  sand_menu_append_plain (menu, more, "screen.allot", g_variant_new ("(ii)", side, 1));
  sand_menu_append_plain (menu, less, "screen.allot", g_variant_new ("(ii)", side, -1));
}

static void
add_player_items (GMenu *menu, const SandSetup *setup, SandSide side)
{
  g_autoptr (GMenu) players = g_menu_new ();
  g_autoptr (GString) name = g_string_new (setup->side_names[side]);
  g_autofree char *label = NULL;

  for (SandPointsPlayer player = 0; player < SAND_POINTS_N_PLAYERS; player++)
    {
      const SandAction change =
        SAND_POINTS_ACTION (SAND_POINTS_SET_PLAYER, .set_player = { player, side });

      sand_menu_append_plain (
        players, player == SAND_POINTS_HUMAN ? _ ("A Person") : sand_points_player_label (player),
        "screen.do", g_variant_new_take_string (sand_action_format (&change, setup)));
    }

  g_string_replace (name, "_", "__", 0);
  label = g_strdup_printf (_ ("Who Plays %s"), name->str);
  g_menu_append_submenu (menu, label, G_MENU_MODEL (players));
}

void
sand_points_menu_append_corrections (GMenu *menu, const SandSetup *setup)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_points_setup (setup)->armies[side].n_commanders == 0)
      add_allotment_items (menu, setup->side_names[side], side);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    add_player_items (menu, setup, side);
}
