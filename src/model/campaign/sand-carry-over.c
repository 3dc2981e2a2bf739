/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/campaign/sand-carry-over.h"

#include "core/sand-text.h"
#include "store/campaign/sand-campaign-folder.h"

static void
carry_from (const SandBattle *battle, const SandStoryline *storyline, SandNode *carried)
{
  const SandCarryRules *rules = storyline->system->carry_rules;

  for (int kind = 0; rules->keys[kind] != NULL; kind++)
    {
      const SandCarry *carry = &storyline->carries[kind];
      g_autofree char *pair = NULL;
      int amounts[SAND_N_SIDES];

      if (carry->percent == 0)
        continue;

      for (SandSide side = 0; side < SAND_N_SIDES; side++)
        {
          const int share = rules->count (battle, kind, side) * carry->percent / 100;

          amounts[side] = CLAMP (share, carry->least, carry->most);
        }

      pair = g_strdup_printf ("%d,%d", amounts[SAND_SIDE_FIRST], amounts[SAND_SIDE_SECOND]);
      sand_node_set (carried, rules->keys[kind], pair);
    }
}

static void
carry_changes (const GArray *legs, SandNode *carried)
{
  g_autoptr (GString) changes = g_string_new (NULL);

  for (guint i = 0; i + 1 < legs->len; i++)
    {
      const SandRoute *route = g_array_index (legs, SandLeg, i).route;

      if (*route->changes != '\0')
        g_string_append_printf (changes, "%s%s", changes->len > 0 ? ", " : "", route->changes);
    }

  if (changes->len > 0)
    sand_node_set (carried, "changes", changes->str);
}

SandNode *
sand_carry_over_collect (const SandCampaignIndex *index, const char *folder, GError **error)
{
  const SandSystem *system = index->storyline->system;
  g_autoptr (GArray) legs = sand_standing_trace (index);
  g_autoptr (SandNode) carried = sand_node_new ("settings");
  const SandCampaignEntry *last =
    legs->len > 1 ? g_array_index (legs, SandLeg, legs->len - 2).entry : NULL;

  carry_changes (legs, carried);

  if (last != NULL && last->summary->system == system && system->carry_rules != NULL)
    {
      g_autoptr (SandBattle) battle = sand_campaign_folder_load_battle (folder, last, error);

      if (battle == NULL)
        return NULL;
      if (sand_battle_get_system (battle) == system)
        carry_from (battle, index->storyline, carried);
    }

  return g_steal_pointer (&carried);
}

static void
describe_amounts (const SandCarryRules *rules, int kind, const SandNode *carried, GString *lines)
{
  g_autoptr (SandReader) reader = sand_reader_new (carried);
  g_autofree char *line = NULL;
  int amounts[SAND_N_SIDES];

  sand_reader_int_pair (reader, carried, rules->keys[kind], 0, G_MAXINT16, amounts);
  if (!sand_reader_failed (reader))
    line = rules->describe (kind, amounts);
  if (line != NULL)
    sand_text_append (lines, "\n", line);
}

char *
sand_carry_over_describe (const SandCampaignIndex *index, const SandNode *carried)
{
  const SandCarryRules *rules = index->storyline->system->carry_rules;
  g_autoptr (GArray) legs = sand_standing_trace (index);
  GString *lines = g_string_new (NULL);

  for (int kind = 0; rules != NULL && rules->keys[kind] != NULL; kind++)
    describe_amounts (rules, kind, carried, lines);

  for (guint i = 0; i + 1 < legs->len; i++)
    {
      const char *summary = g_array_index (legs, SandLeg, i).route->summary;

      if (*summary != '\0')
        sand_text_append (lines, "\n", sand_text_translate (summary));
    }

  return g_string_free (lines, FALSE);
}

SandSetup *
sand_carry_over_set_up_stage (const SandCampaignIndex *index, const char *folder, GError **error)
{
  g_autoptr (SandNode) carried = sand_carry_over_collect (index, folder, error);

  if (carried == NULL)
    return NULL;

  return sand_storyline_set_up (index->storyline, sand_standing_get_leg (index).stage, carried,
                                error);
}
