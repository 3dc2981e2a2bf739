/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-rulings.h"

#include <glib/gi18n.h>

#include "model/sand-log-list.h"
#include "rules/opponent/sand-opponent-query.h"

/* An event counts sections from the A.I.'s left, and these words from the player's. */
static const char *
get_plain_verdict (const SandOpponentEvent *event)
{
  static const char *const sections[] = { N_ ("It faces your right"), N_ ("It takes the centre"),
                                          N_ ("It faces your left") };
  static const char *const aims[] = {
    N_ ("Shell your right"),
    N_ ("Shell the centre"),
    N_ ("Shell your left"),
    N_ ("Shell any section"),
  };

  switch (event->kind)
    {
    case SAND_OPPONENT_MARCH_CHECKED:
      return event->march_checked.passed ? _ ("One more hex") : _ ("Halt");
    case SAND_OPPONENT_OCCASION_ROLLED:
      return event->occasion_rolled.passed ? _ ("It checks its combat cards")
                                           : _ ("No combat card");
    case SAND_OPPONENT_OCCASION_PASSED:
      return _ ("No combat card");
    case SAND_OPPONENT_BOMBARD_ROLLED:
      return event->bombard_rolled.passed ? _ ("It bombards") : _ ("No bombardment");
    case SAND_OPPONENT_SECTION_CHOSEN:
      return _ (sections[event->section_chosen.section]);
    case SAND_OPPONENT_ARTILLERY_ORDERED:
      return _ (aims[event->artillery_ordered.section]);
    case SAND_OPPONENT_TARGETED:
      return _ ("Shells fall");
    case SAND_OPPONENT_TIE_STOOD:
      return _ ("Still tied");
    case SAND_OPPONENT_RESHUFFLED:
      return _ ("Reshuffle its pile");
    default:
      return NULL;
    }
}

char *
sand_ruling_get_verdict (const SandEvent *event)
{
  const SandOpponentEvent *typed = sand_opponent_event (event);

  if (typed->kind == SAND_OPPONENT_INCOME_TAKEN
      && typed->income_taken.income == SAND_OPPONENT_INCOME_HQ)
    return g_strdup_printf (_ ("It takes %d HQ"), typed->income_taken.amount);
  if (typed->kind == SAND_OPPONENT_INCOME_TAKEN)
    return g_strdup_printf (
      ngettext ("It draws %d card", "It draws %d cards", typed->income_taken.amount),
      typed->income_taken.amount);
  if (typed->kind == SAND_OPPONENT_BOMBARDED)
    return g_strdup_printf (ngettext ("%d targeting die", "%d targeting dice", typed->bombarded.hq),
                            typed->bombarded.hq);
  if (typed->kind == SAND_OPPONENT_OFFERED && typed->offered.die.length > 0)
    return g_strdup_printf (_ ("It picks card %d"), typed->offered.place);
  if (typed->kind == SAND_OPPONENT_REAL_CARD_GONE && typed->real_card_gone.fate == SAND_FATE_PLAYED)
    return g_strdup_printf (_ ("Card %d is played"), typed->real_card_gone.place);
  if (typed->kind == SAND_OPPONENT_REAL_CARD_GONE
      && typed->real_card_gone.fate == SAND_FATE_DISCARDED)
    return g_strdup_printf (_ ("Discard card %d"), typed->real_card_gone.place);

  return g_strdup (get_plain_verdict (typed));
}

/* Keeping the counters, or answering for a combat card, leaves the rulings in view. */
static gboolean
moves_battle_on (const SandBattle *battle, const SandStep *step)
{
  if (step->kind != SAND_STEP_DECISION || step->n_events == 0)
    return FALSE;

  switch (sand_battle_get_event (battle, step->first_event)->kind)
    {
    case SAND_OPPONENT_STAGE_REACHED:
    case SAND_OPPONENT_MARCH_BEGUN:
    case SAND_OPPONENT_OCCASION_CAME:
    case SAND_OPPONENT_CARDS_TURNED:
    case SAND_OPPONENT_DESCRIBED:
      return TRUE;
    default:
      return FALSE;
    }
}

static guint
find_first_event (const SandBattle *battle, guint position)
{
  for (guint index = sand_battle_count_steps (battle); index-- > 0;)
    {
      const SandStep *step = sand_battle_get_step (battle, index);

      if (step->first_event < position && moves_battle_on (battle, step))
        return step->first_event;
    }

  return 0;
}

static const char *
find_sentence (SandSession *session, guint event)
{
  return sand_log_list_find_sentence (SAND_LOG_LIST (sand_session_get_log (session)), event);
}

static void
clear_ruling (gpointer data)
{
  const SandRuling *ruling = data;

  g_free (ruling->verdict);
}

GArray *
sand_rulings_list (SandSession *session)
{
  const SandBattle *battle = sand_session_get_battle (session);
  const guint position = sand_session_get_position (session);
  GArray *rulings = g_array_new (FALSE, FALSE, sizeof (SandRuling));

  g_array_set_clear_func (rulings, clear_ruling);

  for (guint index = find_first_event (battle, position); index < position; index++)
    {
      const SandEvent *event = sand_battle_get_event (battle, index);
      const SandRuling ruling = { event, sand_ruling_get_verdict (event),
                                  find_sentence (session, index) };

      if (ruling.verdict != NULL)
        g_array_append_val (rulings, ruling);
    }

  return rulings;
}

const SandEvent *
sand_rulings_find_battle_roll (SandSession *session, const char **sentence)
{
  const SandBattle *battle = sand_session_get_battle (session);

  for (guint index = sand_session_get_position (session); index-- > 0;)
    {
      const SandEvent *event = sand_battle_get_event (battle, index);

      if (event->kind == SAND_OPPONENT_TURN_BEGUN)
        break;

      if (event->kind == SAND_OPPONENT_STRUCK)
        {
          *sentence = find_sentence (session, index);
          return event;
        }
    }

  return NULL;
}
