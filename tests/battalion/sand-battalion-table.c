/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sand-battalion-table.h"

#include "core/sand-error.h"
#include "support/sand-test.h"

static gboolean
append_long_word (const GMatchInfo *match, GString *text, gpointer unused)
{
  static const char types[] = "igmter";
  g_autofree char *word = g_match_info_fetch (match, 0);

  g_string_append (text, sand_battalion_card_word (sand_battalion_unit_card (
                           word[0] - 'A', strchr (types, word[1]) - types)));

  return FALSE;
}

static char *
expand (const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new ("\\b[A-D][igmter]\\b", 0, 0, NULL);

  return g_regex_replace_eval (regex, text, -1, 0, 0, append_long_word, NULL, NULL);
}

static const SandSetup *
get_setup (void)
{
  static SandSetup *setup;

  if (setup == NULL)
    setup = sand_test_setup (&sand_battalion_system, "");

  return setup;
}

static SandAction
parse (const char *line)
{
  g_autofree char *expanded = expand (line);
  g_autoptr (GError) error = NULL;
  SandAction action;

  sand_action_parse (&action, get_setup (), expanded, &error);
  g_assert_no_error (error);

  return action;
}

static SandList
parse_cards (const char *cards)
{
  g_autofree char *line = g_strconcat ("draw ", cards, NULL);

  return *cards != '\0' ? (SandBattalionAction){ .base = parse (line) }.draw.cards
                        : (SandList){ 0 };
}

int
sand_table_card (const char *word)
{
  return parse_cards (word).items[0];
}

static int
lay_out (SandBattalionState *state, SandBattalionUnit *units, const char *words)
{
  const SandList cards = parse_cards (words);

  for (int i = 0; i < cards.length; i++)
    {
      g_assert_true (sand_pile_take (&state->unseen, cards.items[i]));
      units[i] = (SandBattalionUnit){ cards.items[i], cards.items[i] };
    }

  return cards.length;
}

SandBattalionState
sand_table_new (const char *hand, const char *line)
{
  g_autoptr (SandState) start = sand_state_new (get_setup ());
  SandBattalionState state = *sand_battalion_state (start);

  state.phase = SAND_BATTALION_ORDERING;
  state.n_hand = lay_out (&state, state.hand, hand);
  state.n_line = lay_out (&state, state.line, line);
  g_assert_cmpint (state.n_hand, ==, SAND_BATTALION_HAND);

  return state;
}

void
sand_table_discard (SandBattalionState *state, const char *cards)
{
  const SandList list = parse_cards (cards);

  for (int i = 0; i < list.length; i++)
    {
      g_assert_true (sand_pile_take (&state->unseen, list.items[i]));
      sand_pile_add (&state->discards, list.items[i], 1);
    }
}

void
sand_table_keep_only (SandBattalionState *state, const char *cards)
{
  const SandList list = parse_cards (cards);

  sand_pile_merge (&state->discards, &state->unseen);

  for (int i = 0; i < list.length; i++)
    {
      g_assert_true (sand_pile_take (&state->discards, list.items[i]));
      sand_pile_add (&state->unseen, list.items[i], 1);
    }
}

void
sand_table_set_taken (SandBattalionState *state, int able, int baker, int charlie, int dog)
{
  memcpy (state->taken, (const int[]){ able, baker, charlie, dog }, sizeof state->taken);
  state->base.score[SAND_SIDE_FIRST] = able + baker + charlie + dog;
}

void
sand_table_play (SandBattalionState *state, const char *script)
{
  g_auto (GStrv) lines = g_strsplit (script, ";", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      const SandAction action = parse (*line);
      g_autoptr (GError) error = NULL;

      if (!sand_state_check (&state->base, &action, &error))
        g_error ("“%s” was refused: %s", *line, error->message);

      sand_battalion_system.decide (&(SandJournal){ .state = &state->base }, &action);
      sand_table_assert_every_card_is_somewhere (&state->base);
    }
}

void
sand_table_assert_refused (const SandBattalionState *state, const char *line, const char *words)
{
  const SandAction action = parse (line);
  g_autoptr (GError) error = NULL;

  g_assert_false (sand_state_check (&state->base, &action, &error));
  g_assert_error (error, SAND_ERROR, SAND_ERROR_ILLEGAL);
  sand_test_assert_contains (error->message, words);
}

void
sand_table_assert (const SandBattalionState *state, const char *expected)
{
  g_autoptr (GString) shown = g_string_new ("\n");
  g_autofree char *expanded = expand (expected);
  g_auto (GStrv) lines = g_strsplit (expanded, ";", -1);

  sand_battalion_system.show (&state->base, shown);

  for (char **line = lines; *line != NULL; line++)
    {
      const gboolean empty = g_str_has_suffix (g_strstrip (*line), ":");
      g_autofree char *whole = g_strdup_printf ("\n%s%s\n", *line, empty ? " " : "");

      sand_test_assert_contains (shown->str, whole);
    }
}

void
sand_table_assert_every_card_is_somewhere (const SandState *base)
{
  const SandBattalionState *state = sand_battalion_state (base);
  SandPile all = sand_battalion_deck_left (state);
  SandPile discards = state->discards;

  sand_pile_merge (&all, &discards);
  for (int place = 0; place < state->n_hand; place++)
    sand_pile_add (&all, state->hand[place].printed, 1);
  for (int place = 0; place < state->n_line; place++)
    sand_pile_add (&all, state->line[place].printed, 1);
  for (SandBattalionFire fire = 0; fire < SAND_BATTALION_N_FIRES; fire++)
    sand_pile_add (&all, sand_battalion_fire_card (fire), state->aside[fire]);
  if (state->phase == SAND_BATTALION_UNDER_FIRE)
    sand_pile_add (&all, state->fire, 1);

  g_assert_cmpmem (&all, sizeof all, &sand_battalion_deck (state)->cards, sizeof all);
}
