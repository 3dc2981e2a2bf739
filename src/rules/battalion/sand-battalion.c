/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

SandBattalionRun
sand_battalion_run_at (const SandBattalionState *state, int n_line)
{
  SandBattalionRun run = { .company = SAND_BATTALION_NO_COMPANY };

  for (int place = n_line - 1; place >= 0; place--)
    {
      const int card = state->line[place].card;

      if (run.length > 0 && sand_battalion_company_of (card) != run.company)
        break;

      run.company = sand_battalion_company_of (card);
      run.length++;
      run.strength += sand_battalion_type_of (card) != SAND_BATTALION_RECON;
    }

  return run;
}

SandBattalionRun
sand_battalion_run (const SandBattalionState *state)
{
  return sand_battalion_run_at (state, state->n_line);
}

SandBattalionType
sand_battalion_barred (const SandBattalionState *state)
{
  return state->n_line > 0 ? sand_battalion_type_of (state->line[state->n_line - 1].card)
                           : state->closer;
}

int
sand_battalion_find_in_hand (const SandBattalionState *state, int card)
{
  for (int place = 0; place < state->n_hand; place++)
    if (state->hand[place].card == card)
      return place;

  return -1;
}

SandPile
sand_battalion_deck_left (const SandBattalionState *state)
{
  SandPile left = state->unseen;

  for (int i = 0; i < state->seen.length; i++)
    sand_pile_add (&left, state->seen.items[i], 1);

  return left;
}

gboolean
sand_battalion_can_survive_redraw (const SandBattalionState *state)
{
  const SandPile left = sand_battalion_deck_left (state);

  return left.size - sand_battalion_count_fire (&left) >= SAND_BATTALION_HAND;
}

static void
start (SandState *base)
{
  SandBattalionState *state = (SandBattalionState *) base;

  base->active = SAND_SIDE_NONE;
  state->closer = SAND_BATTALION_NO_TYPE;
  state->unseen = sand_battalion_deck (state)->cards;
}

static void
append_card (GString *words, int card)
{
  sand_text_append (words, ",", sand_battalion_card_word (card));
}

static void
show_units (GString *lines, const char *key, const SandBattalionUnit *units, int n_units)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (int place = 0; place < n_units; place++)
    append_card (words, units[place].card);

  sand_show (lines, key, "%s", words->str);
}

static void
show_piles (const SandBattalionState *state, GString *lines)
{
  const SandPile left = sand_battalion_deck_left (state);
  g_autoptr (GString) seen = g_string_new (NULL);
  g_autoptr (GString) discards = g_string_new (NULL);

  for (int i = 0; i < state->seen.length; i++)
    append_card (seen, state->seen.items[i]);

  for (int card = 0; card < SAND_BATTALION_N_CARDS; card++)
    for (int copy = 0; copy < state->discards.copies[card]; copy++)
      append_card (discards, card);

  sand_show (lines, "deck", "%d", left.size);
  sand_show (lines, "fire-left", "%d", sand_battalion_count_fire (&left));
  sand_show (lines, "seen", "%s", seen->str);
  sand_show (lines, "discards", "%s", discards->str);
}

static void
show (const SandState *base, GString *lines)
{
  static const char *const results[] = { "playing", "won", "lost" };
  const SandBattalionState *state = sand_battalion_state (base);
  const SandBattalionType barred = sand_battalion_barred (state);

  sand_show (lines, "turn", "%d", base->turn);
  show_units (lines, "hand", state->hand, state->n_hand);
  show_units (lines, "line", state->line, state->n_line);
  sand_show (lines, "run", "%d", sand_battalion_run (state).strength);
  sand_show (lines, "barred", "%s",
             barred != SAND_BATTALION_NO_TYPE ? sand_battalion_type_words[barred] : "");
  sand_show (lines, "suppressing", "%s", state->suppressing ? "yes" : "no");
  show_piles (state, lines);
  sand_show (lines, "objectives", "%d,%d,%d,%d", state->taken[0], state->taken[1], state->taken[2],
             state->taken[3]);
  sand_show (lines, "vp", "%d", sand_battalion_points (state));
  sand_show (lines, "result", "%s", results[base->outcome]);
}

const SandSystem sand_battalion_system = {
  .id = "battalion",
  .title = N_ ("Battalion Commander"),
  .score_name = N_ ("Objectives"),
  .solitaire = TRUE,
  .settings = sand_battalion_settings,
  .actions = sand_battalion_actions,
  .events = sand_battalion_events,
  .setup_size = sizeof (SandBattalionSetup),
  .state_size = sizeof (SandBattalionState),
  .gather = sand_battalion_gather,
  .read_setup = sand_battalion_read_setup,
  .check_document = sand_battalion_check_document,
  .start = start,
  .prompt = sand_battalion_prompt,
  .list_actions = sand_battalion_list_actions,
  .check = sand_battalion_check,
  .decide = sand_battalion_decide,
  .apply = sand_battalion_apply,
  .describe = sand_battalion_describe,
  .describe_prompt = sand_battalion_describe_prompt,
  .show = show,
};
