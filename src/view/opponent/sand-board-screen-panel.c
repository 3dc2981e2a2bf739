/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/opponent/sand-board-screen-private.h"
#include "view/opponent/sand-chain-list.h"
#include "view/opponent/sand-coach.h"
#include "view/opponent/sand-laid-cards.h"

/* The panel beside the board screen's map. */

/* The turn, and under it the scenario's clock and the markers that lie beside the map. */
static void
show_clock (SandBoardScreen *self, const SandOpponentState *state)
{
  const SandScenario *scenario = &sand_opponent_setup_of (state)->scenario;
  g_autofree char *markers = sand_opponent_describe_markers (state);
  g_autoptr (GString) notes = g_string_new (markers);

  if (scenario->turns > 0)
    sand_label_printf (self->turn, _ ("Turn %d of %d"), state->base.turn, scenario->turns);
  else
    sand_label_printf (self->turn, _ ("Turn %d"), state->base.turn);

  /* With interrupts, the side that acts need not be the one whose turn it is. */
  if (sand_opponent_command_of (state, state->base.active)->without_cards)
    {
      g_autofree char *turn = g_strdup (gtk_label_get_text (self->turn));

      sand_label_printf (self->turn, "%s · %s", turn,
                         state->base.setup->side_names[sand_bids_get_turn_side (state)]);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->time), scenario->turns > 0);
  gtk_progress_bar_set_fraction (self->time, (double) state->base.turn / MAX (1, scenario->turns));

  if (scenario->clock > 0)
    sand_say (notes,
              sand_game_ngettext (sand_opponent_game_of (state), "A medal for %s every %d turn",
                                  "A medal for %s every %d turns", scenario->clock),
              state->base.setup->side_names[sand_side_other (scenario->attacker)], scenario->clock);
  sand_label_show (self->clock, notes->str);
}

/* The five labels are card, order, move, fight and end. */
static void
show_steps (SandBoardScreen *self, const SandOpponentState *state)
{
  static const int by_stage[] = {
    [SAND_OPPONENT_STAGE_ORDER] = 1,   [SAND_OPPONENT_STAGE_MOVE] = 2,
    [SAND_OPPONENT_STAGE_BOMBARD] = 3, [SAND_OPPONENT_STAGE_FIGHT] = 3,
    [SAND_OPPONENT_STAGE_INCOME] = 4,  [SAND_OPPONENT_STAGE_CLOSING] = 4,
  };
  const SandOpponentPhase phase = sand_opponent_get_wait (state).phase;
  int step = by_stage[state->turn.stage];

  if (phase == SAND_OPPONENT_PHASE_OVER)
    step = -1;
  else if (phase == SAND_OPPONENT_PHASE_MOVE)
    step = by_stage[SAND_OPPONENT_STAGE_MOVE];
  else if (phase == SAND_OPPONENT_PHASE_BOMBARD || phase == SAND_OPPONENT_PHASE_FIGHT)
    step = by_stage[SAND_OPPONENT_STAGE_FIGHT];

  gtk_widget_set_visible (
    self->steps,
    self->digest == NULL && !sand_opponent_command_of (state, state->base.active)->without_cards);
  sand_widget_set_side (self->steps, state->base.active);
  for (GtkWidget *label = gtk_widget_get_first_child (self->steps); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    sand_widget_set_class (label, "current", sand_flow_index_of (label) == step);
}

static gboolean
is_computers_turn (const SandOpponentState *state)
{
  return state->seats[sand_bids_get_turn_side (state)] == SAND_SEAT_COMPUTER;
}

static void
place_after (gpointer note, gpointer sibling)
{
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (note)), note, sibling);
}

/* A small window has room for only the first notes. So the player's own dice come before the next
 * odds, and the odds of a defence before the tale of the enemy's turn. */
static void
order_notes (SandBoardScreen *self, const SandOpponentState *state)
{
  const gboolean own = self->recap->n_rolls > 0 && self->recap->latest != NULL
                       && !is_computers_turn (state)
                       && !sand_question_has_choices (sand_opponent_get_wait (state).phase);

  place_after (self->plan, self->enemy_card);
  place_after (self->story, self->digest_list);
  place_after (self->turn_panel, own ? self->story : self->advice);

  if (sand_question_is_defence (&state->base))
    {
      place_after (self->plan, self->turn_panel);
      place_after (self->story, self->plan);
    }
}

void
sand_board_screen_show_standing (SandBoardScreen *self, const SandOpponentState *state)
{
  sand_turn_panel_show (self->turn_panel, self->recap);
  sand_laid_cards_show (self->laid_cards, state);
  sand_laid_cards_show_enemys (self->enemy_card, state);
  sand_board_screen_show_instructions (self);
  sand_board_screen_show_plan (self);
  order_notes (self, state);
  show_clock (self, state);
  show_steps (self, state);
}

static void
on_choice_clicked (SandBoardScreen *self, GtkWidget *button)
{
  sand_board_screen_take_offer (self, sand_flow_index_of (button));
}

static void
set_up_choice (GtkWidget *button, gpointer self)
{
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_choice_clicked), self);
}

static void
show_choices (SandBoardScreen *self)
{
  const GArray *offers = self->offers->others;
  const int count = sand_board_screen_is_live (self) && self->scene == NULL ? (int) offers->len : 0;
  GtkWidget *button;

  sand_flow_resize (self->choices, count, SAND_TYPE_KEY_BUTTON, set_up_choice, self);
  gtk_widget_set_visible (GTK_WIDGET (self->choices), count > 0);
  button = gtk_widget_get_first_child (GTK_WIDGET (self->choices));

  for (int i = 0; i < count; i++, button = gtk_widget_get_next_sibling (button))
    {
      const SandOffer *offer = &g_array_index (offers, SandOffer, i);
      const char key[] = { SAND_OFFER_KEYS[MIN (i, (int) strlen (SAND_OFFER_KEYS))], '\0' };

      sand_key_button_set_text (SAND_KEY_BUTTON (button), offer->label);
      sand_key_button_set_key (SAND_KEY_BUTTON (button), offer->kind == SAND_OFFER_DELEGATE ? "A"
                                                         : self->intent.plays_card          ? "Esc"
                                                                                            : key);
    }
}

/* The prompt bar has the hint's first sentence. */
static const char *
get_reason (const SandBoardScreen *self)
{
  const char *instruction = self->offers->prompt;
  const char *rest =
    g_str_has_prefix (self->hint, instruction) ? self->hint + strlen (instruction) : self->hint;

  return rest + strspn (rest, " ");
}

static gboolean
has_cards (const SandOpponentState *state)
{
  return !sand_opponent_command_of (state, SAND_OPPONENT_PLAYER)->without_cards
         || sand_opponent_game_of (state)->has_headquarters;
}

static void
show_price (SandBoardScreen *self, const SandOpponentState *state, SandOpponentPhase phase)
{
  SandAction order;
  const gboolean wanted = sand_question_is_bid (phase)
                          && sand_intent_get_action (&self->intent, state, &order)
                          && order.kind != SAND_OPPONENT_COMBAT;

  gtk_widget_set_visible (GTK_WIDGET (self->price), wanted);
  if (wanted)
    g_object_set (self->price, "minimum", sand_intent_get_least_price (&self->intent, state),
                  "maximum", state->chain.pools[sand_question_find_mover (state)], "value",
                  sand_intent_get_price (&self->intent, state), NULL);
}

void
sand_board_screen_show_controls (SandBoardScreen *self, const SandOpponentState *state)
{
  const SandOpponentPhase phase = sand_board_screen_is_live (self)
                                    ? sand_intent_get_phase (&self->intent, state)
                                    : SAND_OPPONENT_PHASE_OVER;
  const SandOpponentState *shown = sand_board_screen_get_shown_state (self);
  const gboolean coached =
    sand_board_screen_is_live (self) && sand_board_screen_is_on (self, "guidance");
  const char *advice =
    coached && self->scene == NULL ? sand_coach_advise (&self->intent, state) : NULL;
  const char *waiting = self->awaits_hint ? _ ("Thinking of a hint…") : NULL;
  const gboolean picking = phase == SAND_OPPONENT_PHASE_TURN_UP
                           || (phase == SAND_OPPONENT_PHASE_PLAY && !is_computers_turn (state)
                               && state->real_command_cards[state->base.active]
                               && !sand_intent_is_telling (&self->intent, state));

  show_choices (self);
  show_price (self, state, phase);
  sand_army_bar_show (self->own, shown, SAND_OPPONENT_PLAYER);
  sand_army_bar_show (self->enemy, shown, SAND_OPPONENT_AI);
  sand_chain_list_show (self->chain, shown,
                        self->digest == NULL && !sand_intent_has_piece (&self->intent));
  sand_dice_entry_show (self->dice_entry, &state->base);
  sand_label_show (self->hint_label, self->intent.hinted ? get_reason (self) : waiting);
  sand_label_show (self->advice, advice);
  sand_board_screen_show_story (self);

  gtk_widget_set_visible (GTK_WIDGET (self->shells),
                          phase == SAND_OPPONENT_PHASE_BOMBARD && self->intent.shells > 0);
  g_object_set (self->shells, "value", self->intent.shells, "maximum",
                sand_opponent_get_max_shells (state, state->base.active), NULL);

  gtk_widget_set_visible (self->picker_sheet, picking && self->shown_sheet == SAND_SHEET_NONE);
  gtk_widget_set_visible (self->hand_sheet, has_cards (state)
                                              && !gtk_widget_get_visible (self->picker_sheet)
                                              && (self->shown_sheet == SAND_SHEET_NONE
                                                  || sand_board_screen_is_roomy (self)));
  if (picking)
    sand_card_picker_show (self->picker, state);
}
