/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-menus.h"

#include <glib/gi18n.h>

#include "rules/points/sand-points-query.h"

void
sand_points_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) plain = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (plain, "_", "__", 0);
  item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
add_action (GMenu *menu, const SandSetup *setup, const char *label, const SandAction *action)
{
  sand_points_menu_add (menu, label, "screen.do",
                        g_variant_new_take_string (sand_action_format (action, setup)));
}

static void
offer (GMenu *menu, const SandPointsState *state, const char *label, const SandAction *action)
{
  if (sand_state_check (&state->base, action, NULL))
    add_action (menu, state->base.setup, label, action);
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
  const SandArgs args = { .owner = (int) side, .text = state->armies[side].units[unit].name };
  GMenu *menu = g_menu_new ();

  if (top != NULL && top->side == side)
    offer (menu, state, _ ("Give the Order to This Unit"),
           &(SandAction){ SAND_POINTS_SUBSTITUTE, args });

  offer (menu, state, _ ("Far From Its Commander"), &(SandAction){ SAND_POINTS_FAR, args });
  offer (menu, state, _ ("Near a Commander Again"), &(SandAction){ SAND_POINTS_NEAR, args });

  for (SandAction action = { SAND_POINTS_IMPORTANCE, args };
       sand_points_is_automatic (state, side) && action.args.choice < SAND_POINTS_N_IMPORTANCES;
       action.args.choice++)
    offer (menu, state, _ (importances[action.args.choice]), &action);

  offer (menu, state, _ ("Remove From the Battle"), &(SandAction){ SAND_POINTS_REMOVE_UNIT, args });
  offer (menu, state, _ ("Bring Back"), &(SandAction){ SAND_POINTS_RESTORE_UNIT, args });

  return G_MENU_MODEL (menu);
}

GMenuModel *
sand_points_commander_menu_new (const SandPointsState *state, SandSide side, int commander)
{
  g_autofree char *number = g_strdup_printf ("%d", commander + 1);
  const SandArgs args = { .owner = (int) side, .text = number };
  GMenu *menu = g_menu_new ();

  offer (menu, state, _ ("Mark as Killed"), &(SandAction){ SAND_POINTS_KILL, args });
  offer (menu, state, _ ("Bring Back"), &(SandAction){ SAND_POINTS_REVIVE, args });

  return G_MENU_MODEL (menu);
}

static void
add_allotment_items (GMenu *menu, const char *name, SandSide side)
{
  g_autofree char *more = g_strdup_printf (_ ("Raise the Allotment of %s"), name);
  g_autofree char *less = g_strdup_printf (_ ("Lower the Allotment of %s"), name);

  sand_points_menu_add (menu, more, "screen.allot", g_variant_new ("(ii)", side, 1));
  sand_points_menu_add (menu, less, "screen.allot", g_variant_new ("(ii)", side, -1));
}

static void
add_result (GMenu *menu, const SandSetup *setup, const char *label, SandOutcome outcome)
{
  add_action (menu, setup, label, &(SandAction){ SAND_POINTS_FINISH, { .choice = (int) outcome } });
}

void
sand_points_fill_battle_menus (const SandSetup *setup, GMenu *corrections, GMenu *results)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      g_autofree char *victory = g_strdup_printf (_ ("Victory for %s"), setup->side_names[side]);

      add_result (results, setup, victory, sand_outcome_won_by (side));
      if (sand_points_setup (setup)->armies[side].n_commanders == 0)
        add_allotment_items (corrections, setup->side_names[side], side);
    }

  add_result (results, setup, _ ("A drawn battle"), SAND_OUTCOME_DRAWN);
}
