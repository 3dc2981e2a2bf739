/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solo/sand-solo-scenarios.h"

#include "core/sand-text.h"
#include "rules/solo/sand-solo.h"

gboolean
sand_solo_scenarios_remember (const SandNode *settings, GError **error)
{
  const char *name = sand_node_get (settings, "scenario");
  g_autoptr (GPtrArray) presets = NULL;
  const char *id = NULL;

  if (name == NULL)
    return TRUE;

  presets = sand_presets_list (&sand_solo_system);
  for (guint i = 0; i < presets->len; i++)
    {
      const SandPreset *preset = presets->pdata[i];

      if (sand_text_same_name (preset->name, name)
          && g_strcmp0 (sand_node_get (preset->settings, "game"), sand_node_get (settings, "game"))
               == 0)
        id = preset->id;
    }

  return sand_presets_save (&sand_solo_system, id, name, settings, error);
}

SandSoloRecord
sand_solo_scenarios_get_record (SandResults *results, const SandSetup *setup)
{
  g_autoptr (GPtrArray) finished = sand_results_list (results, &sand_solo_system);
  SandSoloRecord record = { 0 };

  for (guint i = 0; i < finished->len; i++)
    {
      const SandSummary *result = finished->pdata[i];
      const SandSide winner = sand_outcome_winner (result->outcome);

      if (result->scenario == NULL || !sand_text_same_name (result->scenario, setup->name)
          || g_strcmp0 (result->subject, setup->subject) != 0)
        continue;

      if (winner != SAND_SIDE_NONE)
        record.wins[winner]++;
      else
        record.draws++;
    }

  return record;
}
