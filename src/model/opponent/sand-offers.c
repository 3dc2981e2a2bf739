/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-groups.h"
#include "model/opponent/sand-offers-private.h"
#include "rules/board/sand-telling.h"

void
sand_menu_add (const SandMenu *menu,
               const char *label,
               SandOfferKind kind,
               const SandAction *action)
{
  const SandOffer offer = { g_strdup (label), kind, *action };

  g_array_append_vals (menu->offers->others, &offer, 1);
}

void
sand_menu_offer (const SandMenu *menu, const char *label, const SandAction *action)
{
  if (sand_state_check (&menu->state->base, action, NULL))
    sand_menu_add (menu, label, SAND_OFFER_ACTION, action);
}

void
sand_menu_urge (const SandMenu *menu, const char *label, const SandAction *action)
{
  if (menu->offers->next.label == NULL)
    menu->offers->next = (SandOffer){ g_strdup (label), SAND_OFFER_ACTION, *action };
  else
    sand_menu_offer (menu, label, action);
}

void
sand_menu_ask (const SandMenu *menu, const char *prompt)
{
  if (menu->offers->prompt == NULL)
    menu->offers->prompt = g_strdup (prompt);
}

static const char *
label_action (const SandAction *action)
{
  switch (action->kind)
    {
    case SAND_OPPONENT_ORDER:
      return ngettext ("Give the Order", "Give the Orders",
                       sand_opponent_action (action)->order.hexes.length);
    case SAND_OPPONENT_ATTACK:
      return _ ("Attack");
    case SAND_OPPONENT_BOMBARD:
      return _ ("Open Fire");
    case SAND_OPPONENT_TRADE:
      return _ ("Trade the Card");
    case SAND_OPPONENT_DISCARD:
      return _ ("Discard");
    default:
      return _ ("Play the Card");
    }
}

static void
urge_picks (const SandMenu *menu)
{
  const SandOpponentPhase phase = sand_intent_get_phase (menu->intent, menu->state);
  g_autoptr (GError) error = NULL;
  g_autofree char *instruction = NULL;
  g_autoptr (GString) prompt = NULL;
  SandAction action;

  if (sand_question_has_choices (phase)
      || (sand_question_is_bid (phase) && menu->intent->places[SAND_DECK_COMBAT] == SAND_NO_PLACE)
      || !sand_intent_get_action (menu->intent, menu->state, &action))
    return;

  sand_menu_urge (menu, label_action (&action), &action);

  if (!sand_state_check (&menu->state->base, &action, &error))
    {
      sand_menu_ask (menu, error->message);
      return;
    }

  instruction = sand_opponent_describe_action (menu->state, &action);
  prompt = g_string_new (instruction);
  if (phase == SAND_OPPONENT_PHASE_MOVE)
    sand_say (prompt, _ ("This ends all movement."));
  else if (action.kind == SAND_OPPONENT_ATTACK
           && menu->state->board.units[menu->intent->unit].flags & SAND_UNIT_AGAIN)
    sand_say (prompt, _ ("This second attack is made now or not at all."));
  else if (action.kind == SAND_OPPONENT_ORDER
           && sand_hexes_any (sand_opponent_get_orderable (menu->state, menu->intent->picked)))
    sand_say (prompt, _ ("You may choose more."));

  if (sand_intent_needs_try (menu->intent, menu->state))
    sand_say (prompt, _ ("The card is played only if the dice allow it: %.0f %%."),
              100 * sand_opponent_chance_to_play (menu->state));

  sand_menu_ask (menu, prompt->str);
}

static void
urge_hint (const SandMenu *menu)
{
  g_autofree char *instruction = sand_opponent_describe_action (menu->state, &menu->intent->hint);

  sand_menu_urge (menu, _ ("Follow the Hint"), &menu->intent->hint);
  sand_menu_ask (menu, instruction);
}

SandSection
sand_menu_get_section (const SandMenu *menu, SandSection section)
{
  const gboolean facing =
    menu->state->base.active == SAND_OPPONENT_AI && section != SAND_SECTION_ANY;

  return facing ? sand_section_facing (section) : section;
}

static void
offer_sections (const SandMenu *menu)
{
  const char *labels[] = { C_ ("section", "Left"), C_ ("section", "Centre"),
                           C_ ("section", "Right") };

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    sand_menu_offer (menu, labels[section],
                     ACTION (SAND_OPPONENT_SECTION,
                             .section = { .section = sand_menu_get_section (menu, section) }));
}

/* With orders enough for every unit there is nothing to choose, and with linked orders little. */
static void
urge_group (const SandMenu *menu)
{
  const SandHexSet takers = sand_opponent_get_orderable (menu->state, (SandHexSet){ 0 });
  const SandAction all = sand_group_order (takers, SAND_HEX_NONE);
  const SandHexSet largest = sand_group_find_largest (menu->state);
  const SandAction group = sand_group_order (largest, SAND_HEX_NONE);

  if (menu->offers->next.label != NULL || menu->intent->places[SAND_DECK_COMBAT] != SAND_NO_PLACE)
    return;

  if (sand_state_check (&menu->state->base, &all, NULL))
    sand_menu_urge (menu, ngettext ("Order It", "Order Them All", sand_hexes_count (takers)), &all);
  else if (sand_hexes_any (largest))
    {
      sand_menu_urge (menu, _ ("Order the Ticked Group"), &group);
      sand_menu_ask (menu, _ ("Choose a unit, and those linked to it are chosen too."));
    }
}

static void
offer_leaders (const SandMenu *menu)
{
  SandHexSet leaders = sand_opponent_get_detachable (menu->state, menu->intent->picked);
  SandHex hex;

  while (sand_hexes_pop (&leaders, &hex))
    {
      g_autofree char *label =
        g_strdup_printf (_ ("Detach Leader at %s"), sand_opponent_label (menu->state, hex));

      sand_menu_offer (menu, label, ACTION (SAND_OPPONENT_DETACH, .detach = { hex }));
    }
}

static void
offer_orders (const SandMenu *menu)
{
  const SandOpponentState *state = menu->state;
  const gboolean takers = sand_hexes_any (sand_opponent_get_orderable (state, (SandHexSet){ 0 }));
  const gboolean begun = sand_hexes_any (
    sand_hexes_or (state->turn.leaders_ordered,
                   sand_position_find (&state->board, state->base.active, SAND_UNIT_ORDERED, 0)));

  if (sand_hexes_any (sand_intent_get_card_hexes (menu->intent, state)))
    {
      sand_menu_ask (menu, _ ("Choose the hex on which to play the card."));
      if (!menu->intent->overruling)
        return;
    }

  if (!takers)
    sand_menu_ask (menu, _ ("No more units can take an order from this card."));
  else if (begun && !menu->intent->overruling)
    sand_menu_ask (menu, _ ("The card has orders left. Choose more units, or go on."));
  else if (state->turn.artillery_ordered && !menu->intent->overruling)
    sand_menu_ask (menu, _ ("The artillery has its order. Now choose the units."));

  if (!takers || begun)
    sand_menu_urge (menu, _ ("No More Orders"), ACTION (SAND_OPPONENT_DONE));
  else
    {
      urge_group (menu);
      sand_menu_offer (menu, _ ("Order No Unit"), ACTION (SAND_OPPONENT_DONE));
    }

  offer_leaders (menu);
}

static void
offer_mover (const SandMenu *menu, SandHex hex)
{
  const SandOpponentState *state = menu->state;
  const char *label = sand_opponent_label (state, hex);
  const SandHex joiner = menu->intent->joiner;
  g_autofree char *prompt = NULL;
  g_autofree char *join = NULL;

  if (sand_opponent_moves_leader (state, hex))
    prompt = g_strdup_printf (_ ("Move the leader at %s, or choose another piece."), label);
  else if (state->turn.second_move)
    prompt = g_strdup_printf (_ ("Move the unit at %s a second time, or choose another."), label);
  else
    prompt = g_strdup_printf (_ ("Move the unit at %s, or choose another."), label);
  sand_menu_ask (menu, prompt);

  if (joiner != SAND_HEX_NONE)
    {
      /* Translators: a leader joins a unit, or a unit a leader */
      join = g_strdup_printf (_ ("Move Here from %s"), sand_opponent_label (state, joiner));
      sand_menu_offer (menu, join, ACTION (SAND_OPPONENT_MOVE, .move = { joiner, hex }));
    }

  sand_menu_offer (menu, _ ("The Leader Stays"), ACTION (SAND_OPPONENT_MOVE, .move = { hex, hex }));
  sand_menu_offer (menu, _ ("Leave the Map"), ACTION (SAND_OPPONENT_LEAVE, .leave = { hex }));
}

static void
offer_moves (const SandMenu *menu)
{
  /* Its first attack ends its movement, and so is proposed while units may still move. */
  if (menu->intent->overruling && menu->state->proposal.kind == SAND_OPPONENT_ATTACK)
    sand_menu_ask (menu, _ ("Choose a unit and then its target, or move a unit first."));

  if (menu->intent->unit != SAND_HEX_NONE)
    offer_mover (menu, menu->intent->unit);

  sand_menu_urge (menu, _ ("Done Moving"), ACTION (SAND_OPPONENT_DONE));
}

static void
offer_work (const SandMenu *menu, SandHex hex)
{
  const SandOpponentState *state = menu->state;
  const SandAction cut = SAND_OPPONENT_ACTION (SAND_OPPONENT_CUT, .cut = { hex });
  const SandAction work = SAND_OPPONENT_ACTION (SAND_OPPONENT_WORK, .work = { hex });

  if (sand_state_check (&state->base, &cut, NULL))
    sand_menu_urge (menu, _ ("Cut the Wire"), &cut);
  if (sand_state_check (&state->base, &work, NULL))
    sand_menu_urge (
      menu, _ (sand_game_play_of (state)->find_work (state, sand_stance (&state->board, hex))),
      &work);
}

static void
offer_fights (const SandMenu *menu)
{
  if (menu->intent->unit != SAND_HEX_NONE)
    offer_work (menu, menu->intent->unit);

  sand_menu_urge (menu, _ ("No More Attacks"), ACTION (SAND_OPPONENT_DONE));
}

/* The A.I.'s two cards, for a player who overrules its choice. */
static void
offer_turned_cards (const SandMenu *menu)
{
  const SandList *hand = &menu->state->armies[SAND_OPPONENT_AI].hand;

  for (int i = 0; menu->intent->overruling && i < hand->length; i++)
    sand_menu_offer (
      menu, sand_text_translate (sand_opponent_get_command_card (menu->state, hand->items[i]).name),
      ACTION (SAND_OPPONENT_PLAY, .play = { .card = hand->items[i] }));
}

static void
offer_for_phase (const SandMenu *menu, SandOpponentPhase phase)
{
  switch (phase)
    {
    case SAND_OPPONENT_PHASE_PLAY:
      if (sand_telling_is_open (menu->state))
        sand_menu_add_telling (menu);
      if (menu->state->real_command_cards[menu->state->base.active] && !menu->intent->overruling)
        sand_menu_ask (menu, _ ("Pick the card that you play, or press 0 to describe it."));
      offer_turned_cards (menu);
      break;
    case SAND_OPPONENT_PHASE_SECTION:
      offer_sections (menu);
      break;
    case SAND_OPPONENT_PHASE_ORDER:
      offer_orders (menu);
      break;
    case SAND_OPPONENT_PHASE_MOVE:
      offer_moves (menu);
      break;
    case SAND_OPPONENT_PHASE_FIGHT:
      offer_fights (menu);
      break;
    case SAND_OPPONENT_PHASE_ADVANCE:
      sand_menu_urge (menu, _ ("Take the Ground"), ACTION (SAND_OPPONENT_ADVANCE));
      sand_menu_offer (menu, _ ("Stay"), ACTION (SAND_OPPONENT_DECLINE));
      break;
    case SAND_OPPONENT_PHASE_RESUME:
      sand_menu_urge (menu, _ ("Go On"), ACTION (SAND_OPPONENT_DONE));
      break;
    default:
      if (sand_question_has_choices (phase))
        sand_menu_add_answers (menu, phase);
      else if (sand_question_is_bid (phase))
        sand_menu_add_bids (menu, phase);
      break;
    }
}

static const char *
ask_in_its_place (SandOpponentPhase phase)
{
  static const char *const prompts[SAND_OPPONENT_PHASE_RESUME + 1] = {
    [SAND_OPPONENT_PHASE_PLAY] = N_ ("Choose the card that the A.I. plays first."),
    [SAND_OPPONENT_PHASE_SECTION] = N_ ("Choose the section for the A.I.’s card."),
    [SAND_OPPONENT_PHASE_ORDER] = N_ ("Choose the units that the A.I. orders."),
    [SAND_OPPONENT_PHASE_BOMBARD] = N_ ("Aim the A.I.’s artillery."),
    [SAND_OPPONENT_PHASE_COMBAT_CARD] = N_ ("The A.I. can keep its card instead."),
  };

  return prompts[phase] != NULL ? _ (prompts[phase]) : _ ("Answer in the A.I.’s place.");
}

static void
clear_offer (gpointer data)
{
  const SandOffer *offer = data;

  g_free (offer->label);
}

static void
urge_changeover (const SandMenu *menu)
{
  menu->offers->next = (SandOffer){ g_strdup (_ ("Show My Cards")), SAND_OFFER_UNCOVER };
  sand_menu_ask (menu, _ ("Take over the screen while the other player looks away."));
}

/* The rules' own prompts name the side in the same way. */
static void
address_prompt (SandOffers *self, const SandOpponentState *state)
{
  GString *text = g_string_new (NULL);

  sand_say (text, C_ ("prompt", "%s:"),
            state->base.setup->side_names[sand_question_find_side (state)]);
  sand_say (text, "%s", self->prompt);
  g_free (self->prompt);
  self->prompt = g_string_free (text, FALSE);
}

SandOffers *
sand_offers_new (const SandIntent *intent, const SandOpponentState *state)
{
  SandOffers *self = g_new0 (SandOffers, 1);
  const SandMenu menu = { self, intent, state };
  const gboolean proposed = sand_opponent_get_wait (state).proposed;
  const SandOpponentPhase phase = sand_intent_get_phase (intent, state);

  self->others = g_array_new (FALSE, FALSE, sizeof (SandOffer));
  g_array_set_clear_func (self->others, clear_offer);

  if (sand_intent_awaits_changeover (intent, state))
    urge_changeover (&menu);
  else if (intent->hinted)
    urge_hint (&menu);
  else if (proposed && !intent->overruling)
    sand_menu_urge (&menu, _ ("Carried Out"), ACTION (SAND_OPPONENT_ACCEPT));
  else
    urge_picks (&menu);

  if (proposed)
    sand_menu_add (&menu, intent->overruling ? _ ("Let It Stand") : _ ("Overrule"),
                   SAND_OFFER_OVERRULE, ACTION (SAND_OPPONENT_ACCEPT));

  if (sand_opponent_setup_of (state)->game->has_headquarters)
    sand_menu_add_headquarters (&menu, phase);
  offer_for_phase (&menu, phase);

  if (intent->overruling)
    sand_menu_ask (&menu, ask_in_its_place (phase));
  if (phase != SAND_OPPONENT_PHASE_OVER && sand_intent_is_covered (intent, state))
    sand_menu_add (&menu, _ ("Show My Cards"), SAND_OFFER_UNCOVER, &(SandAction){ 0 });
  if (phase != SAND_OPPONENT_PHASE_OVER && sand_question_is_defence (&state->base))
    sand_menu_add (&menu, _ ("Always Answer for Me"), SAND_OFFER_DELEGATE, &(SandAction){ 0 });
  if (self->prompt != NULL && sand_opponent_find_lone_person (state) == SAND_SIDE_NONE)
    address_prompt (self, state);

  return self;
}

void
sand_offers_free (SandOffers *self)
{
  g_free (self->prompt);
  g_free (self->next.label);
  g_array_unref (self->others);
  g_free (self);
}
