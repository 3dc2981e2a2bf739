/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/campaign/sand-rematch.h"

SandSetup *
sand_rematch_set_up (const SandSetup *setup, gboolean *swapped, GError **error)
{
  const SandSystem *system = setup->system;
  g_autoptr (SandNode) material = sand_node_copy (setup->material);
  SandNode *settings = sand_node_find (material, "settings");

  if (system->swap_armies != NULL)
    system->swap_armies (settings);
  else if (!system->solitaire)
    *swapped = !*swapped;

  if (system->swap_players != NULL)
    system->swap_players (settings);

  return sand_setup_new_from_material (system, material, error);
}
