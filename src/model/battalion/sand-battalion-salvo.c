/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/battalion/sand-battalion-salvo.h"

void
sand_battalion_salvo_clear (SandBattalionSalvo *salvo)
{
  g_free (salvo->damage);
  *salvo = (SandBattalionSalvo){ 0 };
}

static void
note_event (SandBattalionSalvo *salvo,
            const SandBattalionState *before,
            const SandBattalionEvent *event)
{
  salvo->roll = before->roll;
  salvo->suppressed |= event->kind == SAND_BATTALION_FIRE_SUPPRESSED;

  if (event->kind == SAND_BATTALION_HAND_HIT)
    sand_list_append (&salvo->hand_places, event->hand_hit.place);
  else if (event->kind == SAND_BATTALION_LINE_HIT)
    salvo->from_line = event->line_hit.n_cards;
  else if (event->kind == SAND_BATTALION_DECK_HIT)
    salvo->from_deck = event->deck_hit.cards;
}

static void
gather (SandBattalionSalvo *salvo, const SandBattle *battle)
{
  g_autoptr (SandState) state = sand_battle_replay (battle, salvo->first_event + 1);
  GString *damage = g_string_new (NULL);

  salvo->card = sand_battalion_state (state)->fire;

  for (guint i = salvo->first_event + 1; i < salvo->end_event; i++)
    {
      const SandEvent *event = sand_battle_get_event (battle, i);
      g_autofree char *sentence = sand_battalion_system.describe (state, event, TRUE);

      if (sentence != NULL)
        g_string_append_printf (damage, "%s%s", damage->len > 0 ? " " : "", sentence);

      note_event (salvo, sand_battalion_state (state), sand_battalion_event (event));
      sand_journal_add (&(SandJournal){ .state = state }, event);
    }

  salvo->damage = g_string_free (damage, FALSE);
}

gboolean
sand_battalion_salvo_find (SandBattalionSalvo *salvo, const SandBattle *battle, guint from)
{
  const guint n_events = sand_battle_count_events (battle);
  guint at = from;

  sand_battalion_salvo_clear (salvo);

  while (at < n_events && sand_battle_get_event (battle, at)->kind != SAND_BATTALION_FIRE_SPENT)
    at++;
  if (at >= n_events)
    return FALSE;

  /* Fire cannot be spent unless it was drawn. */
  salvo->end_event = at + 1;
  while (sand_battle_get_event (battle, at)->kind != SAND_BATTALION_FIRE_DRAWN)
    at--;
  salvo->first_event = at;

  gather (salvo, battle);

  return TRUE;
}
