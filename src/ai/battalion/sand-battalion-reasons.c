/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/battalion/sand-battalion-advice.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/battalion/sand-battalion-preview.h"

/* The network cannot say why it likes a move. These name the plainest good that the move does. */

static gboolean
is_live (const SandBattalionState *state, SandBattalionCompany company)
{
  return company != SAND_BATTALION_NO_COMPANY
         && sand_battalion_objectives_left (state, company) > 0;
}

static gboolean
has_run_in_hand (const SandBattalionState *state, SandBattalionCompany company)
{
  return is_live (state, company) && sand_battalion_reach (state, company) >= SAND_BATTALION_RUN;
}

static SandBattalionState
after_move (const SandBattalionState *state, SandBattalionMove move)
{
  SandBattalionState after = *state;

  sand_battalion_make_move (&after, move);

  return after;
}

static char *
explain_attack (const SandBattalionState *state, SandBattalionMove move)
{
  const SandBattalionState after = after_move (state, move);
  const SandBattalionCompany company = sand_battalion_company_of (move.card);

  if (after.n_line > 0 && has_run_in_hand (&after, company))
    return g_strdup_printf (_ ("You will hold the rest of a run for %s Company."),
                            sand_battalion_company_name (company));

  if (sand_battalion_foresee_attack (state, move.card) == SAND_BATTALION_EARNS_NOTHING)
    return g_strdup (_ ("It spends a spare card and changes the barred type."));

  return sand_battalion_explain_attack (state, move.card);
}

static char *
explain_choice (const SandBattalionState *state, SandBattalionMove move)
{
  const SandBattalionState after = after_move (state, move);
  const SandBattalionCompany company = state->ability == SAND_BATTALION_ATTACH
                                         ? sand_battalion_run (state).company
                                         : sand_battalion_company_of (move.card);
  const char *card = sand_battalion_card_name (move.card);

  if (has_run_in_hand (&after, company))
    return g_strdup_printf (_ ("With %s you can complete a run for %s Company."), card,
                            sand_battalion_company_name (company));

  if (is_live (state, company) && sand_battalion_type_of (move.card) != SAND_BATTALION_RECON)
    return g_strdup_printf (_ ("%s builds towards a run for %s Company."), card,
                            sand_battalion_company_name (company));

  /* Translators: a card, then its ability */
  return g_strdup_printf (
    _ ("%s is worth having for its ability, %s."), card,
    sand_battalion_ability_name (sand_battalion_ability_of (state, move.card)));
}

static char *
explain_fall_back (const SandBattalionState *state, const SandBattalionState *after)
{
  const SandBattalionCompany company = sand_battalion_run (after).company;
  const char *card = sand_battalion_card_name (state->line[state->n_line - 1].card);

  if (company != sand_battalion_run (state).company && is_live (after, company))
    return g_strdup_printf (_ ("Taking %s back reopens %s Company’s run."), card,
                            sand_battalion_company_name (company));

  return g_strdup_printf (_ ("It saves %s for later, and draws no card."), card);
}

static char *
explain_ability (const SandBattalionState *state, SandBattalionMove move)
{
  const SandBattalionState after = after_move (state, move);
  const SandPile left = sand_battalion_deck_left (state);
  const int fire = sand_battalion_count_fire (&left);

  if (sand_battalion_is_ability_idle (state, move.card))
    return g_strdup (_ ("It only trades the card for a new one, and leaves the line alone."));

  if (sand_battalion_awaits_choice (&after))
    return explain_choice (
      &after, sand_battalion_find_best_option (sand_battalion_network_get_trained (), &after).move);

  switch (sand_battalion_ability_of (state, move.card))
    {
    case SAND_BATTALION_FALL_BACK:
      return explain_fall_back (state, &after);
    case SAND_BATTALION_SUPPRESS:
      return g_strdup_printf (ngettext ("It guards your next draws; %d enemy fire card is left.",
                                        "It guards your next draws; %d enemy fire cards are left.",
                                        fire),
                              fire);
    case SAND_BATTALION_BARRAGE:
      return g_strdup (_ ("It makes the next draws safe, and shows you what they are."));
    default:
      return g_strdup (_ ("It gives you the pick of the top cards, with no risk of enemy fire."));
    }
}

char *
sand_battalion_give_reason (const SandBattalionState *state, SandBattalionMove move)
{
  switch (move.kind)
    {
    case SAND_BATTALION_ATTACK:
      return explain_attack (state, move);
    case SAND_BATTALION_ABILITY:
      return explain_ability (state, move);
    case SAND_BATTALION_CHOOSE:
      return explain_choice (state, move);
    default:
      if (!sand_battalion_can_survive_redraw (state))
        return g_strdup (_ ("The deck cannot fill a new hand, so this ends the game."));
      return g_strdup (_ ("Five fresh cards with no enemy fire, at the cost of these five."));
    }
}

char *
sand_battalion_describe_evaluation (SandBattalionEvaluation evaluation)
{
  /* Translators: the objectives expected by the end of the game, and the chance of winning */
  return g_strdup_printf (_ ("%.1f objectives, %d%% to win"), evaluation.points,
                          (int) lround (100 * evaluation.win));
}
