/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/lookahead/sand-turn-memory.h"

#include "ai/lookahead/sand-lookahead.h"
#include "rules/turn/sand-turn.h"

#define MAX_MEMORIES 64 /* a simulation needs one for each core */

typedef struct
{
  SandSetup *setup; /* held, so that no other setup can come to have its address */
  SandOpponentState start;
  int budget;
  gboolean found;
  SandManoeuvre manoeuvre;
} Memory;

static GQueue memories = G_QUEUE_INIT; /* the newest first */
G_LOCK_DEFINE_STATIC (memories);

static void
memory_free (gpointer data)
{
  Memory *memory = data;

  sand_setup_unref (memory->setup);
  g_free (memory);
}

void
sand_turn_memory_clear (void)
{
  G_LOCK (memories);
  g_queue_clear_full (&memories, memory_free);
  G_UNLOCK (memories);
}

/* Fills in what was found for the start and the budget of @wanted. */
static gboolean
look_up (Memory *wanted)
{
  gboolean known = FALSE;

  G_LOCK (memories);
  for (const GList *link = memories.head; link != NULL && !known; link = link->next)
    {
      const Memory *memory = link->data;

      known = memory->setup == wanted->start.base.setup && memory->budget == wanted->budget
              && sand_state_equal (&memory->start.base, &wanted->start.base);
      if (known)
        *wanted = *memory;
    }
  G_UNLOCK (memories);

  return known;
}

static void
remember (const Memory *found)
{
  Memory *memory = g_memdup2 (found, sizeof *found);

  memory->setup = sand_setup_ref (found->start.base.setup);

  G_LOCK (memories);
  g_queue_push_head (&memories, memory);
  if (memories.length > MAX_MEMORIES)
    memory_free (g_queue_pop_tail (&memories));
  G_UNLOCK (memories);
}

static gboolean
is_asked_for_orders (const SandState *state)
{
  const SandOpponentWait wait = sand_opponent_get_wait (sand_opponent_state (state));

  return wait.phase == SAND_OPPONENT_PHASE_ORDER && !wait.proposed;
}

/* Going straight on to fight spares a player at the table a question. */
static void
skip_to_fight (const SandGameAi *ai, const SandOpponentState *observed, SandAction *action)
{
  SandPlayout playout;
  SandAction fight;

  sand_playout_begin (&playout, ai, observed);
  sand_playout_act (&playout, action);
  if (playout.state.base.active == playout.side
      && playout.state.turn.stage > SAND_OPPONENT_STAGE_MOVE
      && playout.state.turn.stage <= SAND_OPPONENT_STAGE_FIGHT
      && ai->planner->choose_in_manner (ai, &playout.state, &SAND_MANNER_USUAL, &fight)
      && sand_state_check (&observed->base, &fight, NULL))
    *action = fight;
}

static gboolean
follow_manoeuvre (SandLookahead *lookahead,
                  const SandOpponentState *observed,
                  const SandAiContext *context,
                  SandAction *action)
{
  g_autoptr (SandState) earlier =
    sand_ai_recall (context, SAND_OPPONENT_PLAYED, is_asked_for_orders);
  const SandState *start = earlier != NULL ? earlier : &observed->base;
  Memory memory = { .budget = lookahead->budget };

  if (!is_asked_for_orders (start))
    return FALSE;

  memcpy (&memory.start, start, sizeof memory.start);
  if (!look_up (&memory))
    {
      memory.found = sand_lookahead_find_manoeuvre (lookahead, &memory.start, &memory.manoeuvre);
      if (!g_cancellable_is_cancelled (lookahead->cancellable))
        remember (&memory);
    }

  *action = sand_manoeuvre_get_answer (&memory.manoeuvre, observed);
  if (!memory.found || !sand_state_check (&observed->base, action, NULL))
    return FALSE;

  if (action->kind == SAND_OPPONENT_DONE && sand_opponent_setup_of (observed)->confirm
      && !is_asked_for_orders (&observed->base))
    skip_to_fight (lookahead->ai, observed, action);

  return TRUE;
}

gboolean
sand_turn_memory_choose (const SandGameAi *ai,
                         const SandOpponentState *observed,
                         const SandAiContext *context,
                         int budget,
                         SandAction *action)
{
  SandLookahead lookahead = { ai, budget, context->cancellable };
  const gboolean searched = sand_manoeuvre_is_asked (observed)
                              ? follow_manoeuvre (&lookahead, observed, context, action)
                              : sand_lookahead_choose_card (&lookahead, observed, action);

  return searched || ai->planner->choose_in_manner (ai, observed, &SAND_MANNER_USUAL, action);
}
