/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-laid-cards.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/common/sand-widgets.h"

static void
add_label (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
}

/* Takes @text, which may be NULL. */
static void
add_card (GtkBox *box, SandSide side, const char *title, char *text)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (card), "laid-card");
  sand_widget_set_side (GTK_WIDGET (card), side);
  add_label (card, title, "laid-title");
  if (text != NULL)
    add_label (card, text, "laid-text");

  gtk_box_append (box, GTK_WIDGET (card));
  g_free (text);
}

static char *
describe_orders (const SandOpponentState *state)
{
  const SandOrders *orders = &state->armies[state->base.active].last_orders;
  g_autofree char *words = sand_ruleset_describe_orders (sand_opponent_ruleset_of (state), orders);
  const gboolean facing =
    state->base.active == SAND_OPPONENT_AI && sand_orders_favour_a_flank (orders);
  const char *flanks = sand_opponent_names_sides (state)
                         ? _ ("Your left is on the right of the map.")
                         : _ ("The card’s left is your right.");

  return g_strjoin (" ", words, facing ? flanks : NULL, NULL);
}

static void
add_combat_card (GtkBox *box, const SandOpponentState *state, SandSide side)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandDeckCard *card;

  if (state->armies[side].in_force == SAND_OPPONENT_NO_CARD)
    return;

  card = &setup->decks[SAND_DECK_COMBAT].cards[state->armies[side].in_force];
  add_card (box, side, sand_text_translate (card->name),
            sand_ruleset_describe_card (setup->ruleset, card));
}

static void
show_cards (GtkBox *box, const SandOpponentState *state)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandList *turned = &state->armies[SAND_OPPONENT_AI].hand;
  const SandOpponentTurn *turn = &state->turn;

  if (turn->card != SAND_OPPONENT_NO_CARD && turn->stage > SAND_OPPONENT_STAGE_CARD
      && turn->stage < SAND_OPPONENT_STAGE_INCOME)
    {
      const SandDeckCard card = sand_opponent_get_command_card (state, turn->card);

      add_card (box, state->base.active, sand_text_translate (card.name), describe_orders (state));
    }

  add_combat_card (box, state, SAND_OPPONENT_PLAYER);

  for (int i = 0; setup->automaton && i < turned->length; i++)
    {
      g_autofree char *title = g_strdup_printf (
        _ ("To come: %s"),
        sand_text_translate (sand_opponent_get_command_card (state, turned->items[i]).name));

      add_card (box, SAND_OPPONENT_AI, title, NULL);
    }
}

void
sand_laid_cards_show (GtkBox *box, const SandOpponentState *state)
{
  sand_widget_remove_children (GTK_WIDGET (box));
  if (state->base.outcome == SAND_OUTCOME_PLAYING)
    show_cards (box, state);

  sand_widget_hide_if_empty (GTK_WIDGET (box));
}

void
sand_laid_cards_show_enemys (GtkBox *box, const SandOpponentState *state)
{
  sand_widget_remove_children (GTK_WIDGET (box));
  if (state->base.outcome == SAND_OUTCOME_PLAYING)
    add_combat_card (box, state, SAND_OPPONENT_AI);

  sand_widget_hide_if_empty (GTK_WIDGET (box));
}
