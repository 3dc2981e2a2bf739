/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/campaign/sand-muster.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/battalion/sand-battalion.h"
#include "rules/opponent/sand-opponent.h"
#include "store/campaign/sand-campaign-folder.h"

static int
count_losses (const SandBattle *battle, SandSide side)
{
  int losses = 0;

  for (guint i = 0; i < sand_battle_count_events (battle); i++)
    {
      const SandEvent *event = sand_battle_get_event (battle, i);

      if (event->kind == SAND_OPPONENT_LOST && event->side == side)
        losses += sand_opponent_event (event)->lost.figures;
    }

  return losses;
}

static int
count_carried (const SandBattle *battle, SandCarryKind kind, const SandCarry *carry, SandSide side)
{
  const int whole = kind == SAND_CARRY_LOSSES
                      ? count_losses (battle, side)
                      : sand_opponent_state (sand_battle_get_state (battle))->armies[side].hq;

  return CLAMP (whole * carry->percent / 100, carry->least, carry->most);
}

static void
carry_from (const SandBattle *battle, const SandStoryline *storyline, SandNode *carried)
{
  for (SandCarryKind kind = 0; kind < SAND_N_CARRIES; kind++)
    {
      const SandCarry *carry = &storyline->carries[kind];
      g_autofree char *pair =
        g_strdup_printf ("%d,%d", count_carried (battle, kind, carry, SAND_SIDE_FIRST),
                         count_carried (battle, kind, carry, SAND_SIDE_SECOND));

      if (carry->percent > 0)
        sand_node_set (carried, sand_carry_words[kind], pair);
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
sand_muster_carry (const SandCampaignIndex *index, const char *folder, GError **error)
{
  g_autoptr (GArray) legs = sand_standing_trace (index);
  g_autoptr (SandNode) carried = sand_node_new ("settings");
  const SandCampaignEntry *last =
    legs->len > 1 ? g_array_index (legs, SandLeg, legs->len - 2).entry : NULL;

  carry_changes (legs, carried);

  if (last != NULL && last->summary->system == &sand_opponent_system)
    {
      g_autoptr (SandBattle) battle = sand_campaign_folder_load_battle (folder, last, error);

      if (battle == NULL)
        return NULL;
      if (sand_battle_get_system (battle) == &sand_opponent_system)
        carry_from (battle, index->storyline, carried);
    }

  return g_steal_pointer (&carried);
}

static void add_line (GString *lines, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_line (GString *lines, const char *format, ...)
{
  va_list arguments;

  if (lines->len > 0)
    g_string_append_c (lines, '\n');

  va_start (arguments, format);
  g_string_append_vprintf (lines, format, arguments);
  va_end (arguments);
}

static gboolean
read_pair (const SandNode *carried, SandCarryKind kind, int pair[SAND_N_SIDES])
{
  g_autoptr (SandReader) reader = sand_reader_new (carried);

  sand_reader_int_pair (reader, carried, sand_carry_words[kind], 0, G_MAXINT16, pair);

  return !sand_reader_failed (reader);
}

char *
sand_muster_describe (const SandCampaignIndex *index, const SandNode *carried)
{
  g_autoptr (GArray) legs = sand_standing_trace (index);
  GString *lines = g_string_new (NULL);
  int pair[SAND_N_SIDES];

  if (read_pair (carried, SAND_CARRY_LOSSES, pair) && pair[0] + pair[1] > 0)
    add_line (lines,
              ngettext ("You are %d figure short; the enemy, %d.",
                        "You are %d figures short; the enemy, %d.", pair[0]),
              pair[0], pair[1]);
  if (read_pair (carried, SAND_CARRY_HQ, pair))
    add_line (lines, _ ("You start with %d HQ; the enemy, with %d."), pair[0], pair[1]);

  for (guint i = 0; i + 1 < legs->len; i++)
    {
      const char *summary = g_array_index (legs, SandLeg, i).route->summary;

      if (*summary != '\0')
        add_line (lines, "%s", sand_text_translate (summary));
    }

  return g_string_free (lines, FALSE);
}

SandSetup *
sand_muster_stage (const SandCampaignIndex *index, const char *folder, GError **error)
{
  g_autoptr (SandNode) carried = sand_muster_carry (index, folder, error);

  if (carried == NULL)
    return NULL;

  return sand_storyline_set_up (index->storyline, sand_standing_get_leg (index).stage, carried,
                                error);
}

gboolean
sand_muster_can_swap (const SandSystem *system)
{
  return system != &sand_battalion_system;
}

static void
swap_words (SandNode *settings, const char *key, const char *one, const char *other)
{
  if (sand_node_has_word (settings, key, one))
    sand_node_set (settings, key, other);
  else if (sand_node_has_word (settings, key, other))
    sand_node_set (settings, key, one);
}

/* One number, which is for both, stays as it is. */
static void
swap_pair (SandNode *settings, const char *key)
{
  const char *value = sand_node_get (settings, key);
  g_auto (GStrv) parts = g_strsplit_set (value != NULL ? value : "", ", ", 2);
  g_autofree char *swapped = NULL;

  if (g_strv_length (parts) != 2)
    return;

  swapped = g_strconcat (parts[1] + strspn (parts[1], ", "), ",", parts[0], NULL);
  sand_node_set (settings, key, swapped);
}

static void
swap_armies (SandNode *settings)
{
  static const char *const pairs[] = {
    "command", "combat-hand", "hq", "artillery", "medals", "losses",
  };

  swap_words (settings, "side", "bottom", "top");
  swap_words (settings, "starts", "player", "ai");
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    swap_pair (settings, pairs[i]);
}

/* Under command points either side may be automatic. Other systems lack these settings. */
static void
swap_players (SandNode *settings)
{
  g_autofree char *first = g_strdup (sand_node_get (settings, "first-player"));

  sand_node_set (settings, "first-player", sand_node_get (settings, "second-player"));
  sand_node_set (settings, "second-player", first);
}

SandSetup *
sand_muster_rematch (const SandSetup *setup, gboolean *swapped, GError **error)
{
  g_autoptr (SandNode) material = sand_node_copy (setup->material);
  SandNode *settings = sand_node_find (material, "settings");

  if (setup->system == &sand_opponent_system)
    swap_armies (settings);
  else if (sand_muster_can_swap (setup->system))
    {
      swap_players (settings);
      *swapped = !*swapped;
    }

  return sand_setup_new_from_material (setup->system, material, error);
}
