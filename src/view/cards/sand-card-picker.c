/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/cards/sand-card-picker.h"

#include <glib/gi18n.h>

#include "rules/opponent/sand-opponent-query.h"
#include "view/cards/sand-card-tile.h"
#include "view/cards/sand-orders-form.h"
#include "view/common/sand-common.h"
#include "view/window/sand-window.h"

#define N_LETTERS 26

struct _SandCardPicker
{
  GtkBox parent_instance;

  SandFlow *tiles;
  GtkWidget *describe;

  const char *const *keys; /* NULL for the alphabet */
  GArray *described;       /* of SandOrders: the cards after the deck's own */
};

G_DEFINE_FINAL_TYPE (SandCardPicker, sand_card_picker, GTK_TYPE_BOX)

static SandSession *
get_session (gpointer picker)
{
  return sand_screen_get_session (sand_screen_of (picker));
}

static SandAction
pick (const SandCardPicker *self, const SandOpponentState *state, int card)
{
  const int beyond = card - sand_opponent_setup_of (state)->decks[SAND_DECK_COMMAND].n_cards;

  if (beyond >= 0)
    return SAND_OPPONENT_ACTION (SAND_OPPONENT_DESCRIBE,
                                 .describe = sand_opponent_orders_to_details (
                                   &g_array_index (self->described, SandOrders, beyond)));

  switch (sand_opponent_get_wait (state).phase)
    {
    case SAND_OPPONENT_PHASE_PLAY:
      return SAND_OPPONENT_ACTION (SAND_OPPONENT_PLAY, .play = { .card = card });
    case SAND_OPPONENT_PHASE_LAST_CARD:
      return SAND_OPPONENT_ACTION (SAND_OPPONENT_LAST_CARD, .last_card = { .card = card });
    default:
      return SAND_OPPONENT_ACTION (SAND_OPPONENT_TURN_UP, .turn_up = { .card = card });
    }
}

static void
on_described (GtkWidget *picker, const char *response, GtkWidget *form)
{
  const SandOrders orders = sand_orders_form_get (SAND_ORDERS_FORM (form));

  if (g_str_equal (response, "accept"))
    sand_session_act (
      get_session (picker),
      &SAND_OPPONENT_ACTION (SAND_OPPONENT_DESCRIBE,
                             .describe = sand_opponent_orders_to_details (&orders)));
}

static void
on_describe (SandCardPicker *self)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "accept", _ ("_Use This Card"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  SandOrdersForm *form = g_object_new (SAND_TYPE_ORDERS_FORM, NULL);

  sand_orders_form_set_ruleset (
    form, sand_opponent_setup (sand_session_get_setup (get_session (self)))->ruleset);
  sand_compat_ask (GTK_WIDGET (self), _ ("What Does the Card Order?"),
                   _ ("Give left and right as they are printed on it."), GTK_WIDGET (form),
                   responses, on_described);
}

static void
sand_card_picker_finalize (GObject *object)
{
  g_array_unref (SAND_CARD_PICKER (object)->described);

  G_OBJECT_CLASS (sand_card_picker_parent_class)->finalize (object);
}

static void
sand_card_picker_class_init (SandCardPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_card_picker_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/cards/sand-card-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCardPicker, tiles);
  gtk_widget_class_bind_template_child (widget_class, SandCardPicker, describe);
  gtk_widget_class_bind_template_callback (widget_class, on_describe);
}

static void
sand_card_picker_init (SandCardPicker *self)
{
  self->described = g_array_new (FALSE, FALSE, sizeof (SandOrders));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_card_picker_set_keys (SandCardPicker *self, const char *const *keys, const char *describe)
{
  self->keys = keys;
  sand_key_button_set_key (SAND_KEY_BUTTON (self->describe), describe);
}

static char *
name_key (const SandCardPicker *self, guint card)
{
  if (self->keys != NULL)
    return card < g_strv_length ((char **) self->keys) ? g_strdup (self->keys[card]) : NULL;

  return card < N_LETTERS ? g_strdup_printf ("%c", 'A' + card) : NULL;
}

static gboolean
is_remembered (const SandCardPicker *self, const SandOrders *orders)
{
  for (guint i = 0; i < self->described->len; i++)
    if (memcmp (orders, &g_array_index (self->described, SandOrders, i), sizeof *orders) == 0)
      return TRUE;

  return FALSE;
}

/* They are read from the battle, so they last as long as it does. */
static void
recall_described (SandCardPicker *self)
{
  const SandBattle *battle = sand_session_get_battle (get_session (self));

  g_array_set_size (self->described, 0);

  for (guint at = 0; at < sand_session_get_position (get_session (self)); at++)
    {
      const SandOpponentEvent *event = sand_opponent_event (sand_battle_get_event (battle, at));
      SandOrders orders;

      if (event->kind != SAND_OPPONENT_DESCRIBED)
        continue;

      orders = sand_opponent_orders_from_details (&event->described);
      if (!is_remembered (self, &orders))
        g_array_append_val (self->described, orders);
    }
}

static int
count_cards (const SandCardPicker *self, const SandOpponentState *state)
{
  return sand_opponent_setup_of (state)->decks[SAND_DECK_COMMAND].n_cards
         + (int) self->described->len;
}

static SandDeckCard
get_card (const SandCardPicker *self, const SandDeck *deck, int card)
{
  if (card < deck->n_cards)
    return deck->cards[card];

  return (SandDeckCard){ .id = "",
                         .name = N_ ("Described Earlier"),
                         .count = 1,
                         .orders =
                           g_array_index (self->described, SandOrders, card - deck->n_cards) };
}

/* The button that asks for a description stays last. */
static void
make_tiles (SandCardPicker *self, int count)
{
  g_autoptr (GtkWidget) describe = g_object_ref (self->describe);

  if (gtk_widget_get_parent (describe) != NULL)
    {
      if (sand_flow_index_of (describe) == count)
        return;
      gtk_widget_unparent (describe);
    }

  sand_flow_resize (self->tiles, count, SAND_TYPE_CARD_TILE, NULL, NULL);
  sand_flow_append (self->tiles, describe);
}

void
sand_card_picker_show (SandCardPicker *self, const SandOpponentState *state)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandDeck *deck = &setup->decks[SAND_DECK_COMMAND];
  SandWindow *window = sand_window_of (self);
  const gboolean terse = window != NULL && sand_window_is_compact (window);
  GtkWidget *tile;

  sand_widget_set_side (GTK_WIDGET (self), sand_opponent_get_wait (state).side);
  gtk_widget_set_sensitive (self->describe, !sand_screen_is_review (sand_screen_of (self)));
  recall_described (self);
  make_tiles (self, count_cards (self, state));

  tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles));

  for (int card = 0; card < count_cards (self, state);
       card++, tile = gtk_widget_get_next_sibling (tile))
    {
      g_autofree char *key = name_key (self, card);
      const SandAction action = pick (self, state, card);
      const SandDeckCard shown = get_card (self, deck, card);

      sand_screen_offer (sand_screen_of (self), tile, &action);
      sand_card_tile_show (SAND_CARD_TILE (tile), setup->ruleset, &shown, key, terse);
    }
}

gboolean
sand_card_picker_pick (SandCardPicker *self, int card)
{
  const SandOpponentState *state =
    sand_opponent_state (sand_session_get_state (get_session (self)));
  SandAction action;

  if (!gtk_widget_is_visible (GTK_WIDGET (self)) || card >= count_cards (self, state))
    return FALSE;

  action = pick (self, state, card);
  sand_session_act (get_session (self), &action);

  return TRUE;
}

gboolean
sand_card_picker_describe (SandCardPicker *self)
{
  if (!gtk_widget_is_visible (GTK_WIDGET (self)))
    return FALSE;

  on_describe (self);

  return TRUE;
}
