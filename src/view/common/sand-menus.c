/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-menus.h"

#include <glib/gi18n.h>

void
sand_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) plain = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (plain, "_", "__", 0);
  item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
append_result (GMenu *menu, const char *label, SandOutcome outcome)
{
  sand_menu_append_plain (menu, label, "screen.finish", g_variant_new_int32 ((int) outcome));
}

void
sand_menu_append_results (GMenu *menu, const SandSetup *setup)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      g_autofree char *victory = g_strdup_printf (_ ("Victory for %s"), setup->side_names[side]);

      append_result (menu, victory, sand_outcome_won_by (side));
    }

  append_result (menu, _ ("A drawn battle"), SAND_OUTCOME_DRAWN);
}
