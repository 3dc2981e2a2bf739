/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-offers-private.h"
#include "rules/board/sand-telling.h"

static void
offer_exits (const SandMenu *menu)
{
  const SandOpponentState *state = menu->state;
  SandHexSet exits = sand_opponent_setup_of (state)->scenario.armies[state->base.active].exits;
  SandHex hex;

  while (sand_hexes_pop (&exits, &hex))
    {
      g_autofree char *label =
        g_strdup_printf (_ ("Left the Map at %s"), sand_opponent_label (state, hex));

      sand_menu_offer (menu, label, ACTION (SAND_OPPONENT_TELL_EXIT, .tell_exit = { hex }));
    }
}

static gboolean
has_attached_leader (const SandPosition *board)
{
  return sand_hexes_meet (sand_hexes_or (board->leaders[0], board->leaders[1]),
                          sand_position_occupied (board));
}

static void
ask (const SandMenu *menu, SandHexSet doubts)
{
  const int drawn = menu->state->turn.drawn;
  g_autoptr (GString) text = g_string_new (NULL);

  if (menu->intent->leader_only)
    sand_say (text, _ ("Drag a leader to where he went, or click him if he fell."));
  else if (sand_hexes_any (doubts))
    {
      sand_telling_say_doubt (text, menu->state, sand_hexes_first (doubts));
      sand_say (text, _ ("Drag it again, or keep it so."));
    }
  else
    {
      if (drawn > 0)
        sand_say (text, ngettext ("Draw %d card.", "Draw %d cards.", drawn), drawn);
      sand_say (
        text,
        _ (
          "Drag each piece to where it ends, and click a unit for each loss. Drag onto an enemy to have it answer an attack."));
    }

  sand_menu_ask (menu, text->str);
}

void
sand_menu_add_telling (const SandMenu *menu)
{
  const SandHexSet doubts = sand_telling_find_doubts (menu->state);

  if (menu->intent->plays_card)
    {
      sand_menu_add (menu, _ ("Tell the Turn Instead"), SAND_OFFER_PLAY_CARD, &(SandAction){ 0 });
      return;
    }

  ask (menu, doubts);
  sand_menu_urge (menu,
                  sand_hexes_any (doubts) ? _ ("Keep It and End the Turn") : _ ("End the Turn"),
                  ACTION (SAND_OPPONENT_TELL_DONE));
  sand_menu_add (menu, _ ("Play It on Screen"), SAND_OFFER_PLAY_CARD, &(SandAction){ 0 });
  if (has_attached_leader (&menu->state->board))
    sand_menu_add (menu, menu->intent->leader_only ? _ ("Whole Units") : _ ("Only a Leader"),
                   SAND_OFFER_LEADER_ONLY, &(SandAction){ 0 });
  offer_exits (menu);
}
