/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

/* The turn log. It is in the past tense, because the names of sides and units come from files and
 * may be singular or plural. */

typedef struct
{
  GString *text;
  const SandOpponentState *state; /* before the event */
  const SandArgs *args;
  SandSide side;
  const char *who;
  gboolean open;
} Entry;

static const char *
kind_at (const Entry *entry, SandHex hex)
{
  return sand_opponent_kind_name (entry->state, hex);
}

static void
say_why (const Entry *entry)
{
  sand_opponent_say_reason (entry->text, entry->state, entry->args->reason, entry->args->extra);
}

static void
say_stage (const Entry *entry)
{
  if (entry->state->turn.artillery_ordered && entry->args->choice == SAND_OPPONENT_STAGE_FIGHT)
    sand_say (entry->text, _ ("The reserve artillery held its fire."));
  else if (entry->state->turn.stage >= SAND_OPPONENT_STAGE_ORDER && !entry->state->turn.any_ordered
           && entry->args->choice == SAND_OPPONENT_STAGE_CARD)
    sand_say (entry->text, _ ("No unit took an order from that card."));
}

static void
say_draw (const Entry *entry, SandTrenchDeckKind deck)
{
  const int count = entry->args->list.length;
  g_autofree char *cards = sand_opponent_list_cards (entry->state, deck, &entry->args->list);

  if (entry->open)
    sand_say (entry->text, _ ("%s drew %s."), entry->who, cards);
  else if (deck == SAND_TRENCH_DECK_COMMAND)
    sand_say (entry->text,
              ngettext ("%s drew %d command card.", "%s drew %d command cards.", count), entry->who,
              count);
  else
    sand_say (entry->text, ngettext ("%s drew %d combat card.", "%s drew %d combat cards.", count),
              entry->who, count);
}

static void
say_command_draw (const Entry *entry)
{
  say_draw (entry, SAND_TRENCH_DECK_COMMAND);
}

static void
say_combat_draw (const Entry *entry)
{
  say_draw (entry, SAND_TRENCH_DECK_COMBAT);
}

static void
say_reshuffle (const Entry *entry)
{
  if (entry->args->choice == SAND_OPPONENT_PILE_COMMAND)
    sand_say (entry->text, _ ("The command discards were shuffled into a new deck."));
  else if (entry->args->choice == SAND_OPPONENT_PILE_COMBAT)
    sand_say (entry->text, _ ("The combat discards were shuffled into a new deck."));
  else if (sand_opponent_setup_of (entry->state)->real_cards)
    sand_say (
      entry->text,
      _ ("More than half of the A.I.’s cards are discards: shuffle them back into its pile."));
  else
    sand_say (
      entry->text,
      _ ("More than half of the A.I.’s cards were discards, so they were shuffled back in."));
}

static void
say_play (const Entry *entry)
{
  const SandOpponentState *state = entry->state;
  const SandTrenchOrders orders = sand_opponent_get_orders (state, entry->side, entry->args->card);
  g_autofree char *effect =
    sand_trench_describe_orders (&sand_opponent_setup_of (state)->rules, &orders);

  /* Translators: the side, the card, and what the card does */
  sand_say (entry->text, _ ("%s played %s. %s"), entry->who,
            sand_opponent_card_name (state, SAND_TRENCH_DECK_COMMAND, entry->args->card), effect);
}

static void
say_combat_play (const Entry *entry)
{
  const SandTrenchCard *card = sand_opponent_combat_card (entry->state, entry->args->card);
  g_autofree char *effect =
    sand_trench_describe_card (&sand_opponent_setup_of (entry->state)->rules, card);

  sand_say (entry->text, _ ("%s played %s for %d HQ. %s"), entry->who,
            sand_text_translate (card->name), entry->args->amount, effect);
}

static void
say_order (const Entry *entry)
{
  sand_say (entry->text, _ ("%s ordered %s at %s."), entry->who, kind_at (entry, entry->args->from),
            sand_hex_label (entry->args->from));
  say_why (entry);
}

static void
say_move (const Entry *entry)
{
  SandList way = entry->args->list;
  const char *to = sand_hex_label (way.items[--way.length]);
  const SandHex from = entry->args->from;
  g_autofree char *between = sand_opponent_list_hexes (&way);

  if (way.length > 0)
    sand_say (entry->text, _ ("%s moved from %s through %s to %s."), kind_at (entry, from),
              sand_hex_label (from), between, to);
  else
    sand_say (entry->text, _ ("%s moved from %s to %s."), kind_at (entry, from),
              sand_hex_label (from), to);
  say_why (entry);
}

static void
say_exit (const Entry *entry)
{
  sand_say (entry->text, _ ("%s left the map at %s."), kind_at (entry, entry->args->from),
            sand_hex_label (entry->args->from));
}

static void
say_cut (const Entry *entry)
{
  sand_say (entry->text, _ ("%s cut the wire at %s."), kind_at (entry, entry->args->from),
            sand_hex_label (entry->args->from));
}

static void
say_attack (const Entry *entry)
{
  const SandArgs *args = entry->args;

  sand_say (entry->text, _ ("%s at %s attacked %s at %s."), kind_at (entry, args->from),
            sand_hex_label (args->from), kind_at (entry, args->to), sand_hex_label (args->to));
  say_why (entry);
}

static void
say_bombardment (const Entry *entry)
{
  const SandArgs *args = entry->args;

  if (args->to == SAND_HEX_NONE)
    {
      sand_say (entry->text,
                _ ("The A.I. spent %d HQ on the bombardment, one for each targeting die."),
                args->amount);
      return;
    }

  sand_say (entry->text, _ ("%s spent %d HQ to bombard %s."), entry->who, args->amount,
            sand_hex_label (args->to));
  say_why (entry);
}

static void
say_targeting (const Entry *entry)
{
  const SandList *faces = &entry->args->list;
  const int on_aim = sand_trench_count_on_aim (faces);
  g_autofree char *rolled = sand_opponent_list_faces (&sand_d6, faces);

  sand_say (entry->text,
            ngettext ("Targeting dice %s: %d shell on the aim, and %d around it.",
                      "Targeting dice %s: %d shells on the aim, and %d around it.", on_aim),
            rolled, on_aim, faces->length - on_aim);
}

static void
say_shells (const Entry *entry)
{
  if (entry->args->list.length == 0)
    sand_say (entry->text, _ ("No shell fell on a unit."));
  else if (entry->args->choice)
    sand_say (entry->text, _ ("On the aim, cover counts for nothing and every symbol tells."));
}

static void
say_result (const Entry *entry)
{
  const SandArgs *args = entry->args;
  const SandOpponentWait wait = sand_opponent_next (entry->state).wait;

  if (args->amount + args->choice == 0)
    sand_say (entry->text, _ ("No effect."));
  if (args->amount > 0)
    sand_say (entry->text, ngettext ("%d hit.", "%d hits.", args->amount), args->amount);
  if (args->choice > 0)
    sand_say (entry->text, ngettext ("%d flag.", "%d flags.", args->choice), args->choice);

  if (sand_opponent_rolls_battle_dice (&wait))
    {
      SandTrenchBlow bare = sand_opponent_get_blow (entry->state);
      SandTrenchResult uncovered;

      bare.cover = (SandTrenchCover){ 0 };
      uncovered = sand_trench_resolve (&bare, &args->list);
      if (uncovered.hits + uncovered.flags > args->amount + args->choice)
        sand_say (entry->text, _ ("Cover cancelled %d of the dice."),
                  uncovered.hits + uncovered.flags - args->amount - args->choice);
    }
}

static void
say_strike (const Entry *entry)
{
  const SandArgs *args = entry->args;
  g_autofree char *faces =
    sand_opponent_list_faces (&sand_opponent_setup_of (entry->state)->rules.die, &args->list);

  if (args->to == SAND_HEX_NONE)
    {
      sand_say (entry->text, _ ("%s rolled: %s."), entry->who, faces);
      return;
    }

  if (args->list.length == 0)
    sand_say (entry->text, _ ("The outcome at %s was entered."), sand_hex_label (args->to));
  else if (args->from == SAND_HEX_NONE)
    sand_say (entry->text, _ ("Shells on %s at %s: %s."), kind_at (entry, args->to),
              sand_hex_label (args->to), faces);
  else if (entry->side != entry->state->base.active)
    sand_say (entry->text, _ ("%s at %s struck first: %s."), kind_at (entry, args->from),
              sand_hex_label (args->from), faces);
  else
    sand_say (entry->text, _ ("%s rolled: %s."), entry->who, faces);

  say_result (entry);
}

static void
say_loss (const Entry *entry)
{
  const SandArgs *args = entry->args;
  const char *kind = kind_at (entry, args->from);
  const int left = entry->state->board.units[args->from].figures - args->amount;

  if (args->reason == SAND_CAUSE_BARRED_RETREAT)
    sand_say (entry->text, _ ("There was no room to retreat."));

  if (left <= 0)
    sand_say (entry->text, _ ("%s lost %s at %s."), entry->who, kind, sand_hex_label (args->from));
  else
    sand_say (entry->text,
              ngettext ("%s at %s lost %d figure, leaving %d.",
                        "%s at %s lost %d figures, leaving %d.", args->amount),
              kind, sand_hex_label (args->from), args->amount, left);
}

static void
say_retreat (const Entry *entry)
{
  sand_say (entry->text, _ ("%s retreated from %s to %s."), kind_at (entry, entry->args->from),
            sand_hex_label (entry->args->from), sand_hex_label (entry->args->to));
}

static void
say_advance (const Entry *entry)
{
  sand_say (entry->text, _ ("%s at %s took the ground at %s."), kind_at (entry, entry->args->from),
            sand_hex_label (entry->args->from), sand_hex_label (entry->args->to));
}

static void
say_crater (const Entry *entry)
{
  sand_say (entry->text, _ ("The shells changed the ground at %s: %s."),
            sand_hex_label (entry->args->to),
            sand_opponent_terrain_name (entry->state, entry->args->choice));
  if (sand_hexes_has (entry->state->board.wire, entry->args->to))
    sand_say (entry->text, _ ("Its wire is gone."));
}

static void
say_reinforcement (const Entry *entry)
{
  const SandArgs *args = entry->args;

  sand_say (
    entry->text,
    ngettext ("%s at %s regained %d figure.", "%s at %s regained %d figures.", args->amount),
    kind_at (entry, args->to), sand_hex_label (args->to), args->amount);
}

static void
say_digging (const Entry *entry)
{
  sand_say (entry->text, _ ("%s at %s dug in."), kind_at (entry, entry->args->to),
            sand_hex_label (entry->args->to));
}

static void
say_wiring (const Entry *entry)
{
  sand_say (entry->text, _ ("%s laid wire at %s."), entry->who, sand_hex_label (entry->args->to));
}

static void
say_trade (const Entry *entry)
{
  sand_say (entry->text, _ ("%s traded %s for %d HQ."), entry->who,
            sand_opponent_card_name (entry->state, SAND_TRENCH_DECK_COMBAT, entry->args->card),
            entry->args->amount);
}

static void
say_discard (const Entry *entry)
{
  sand_say (entry->text, _ ("%s discarded %s, being over the hand limit."), entry->who,
            sand_opponent_card_name (entry->state, SAND_TRENCH_DECK_COMBAT, entry->args->card));
}

static void
say_hq (const Entry *entry)
{
  const int change = entry->args->amount;
  const int now = entry->state->armies[entry->side].hq + change;

  if (change >= 0)
    sand_say (entry->text, _ ("%s gained %d HQ, making %d."), entry->who, change, now);
  else
    sand_say (entry->text, _ ("%s gave up %d HQ, leaving %d."), entry->who, -change, now);
}

static void
say_medals (const Entry *entry)
{
  const int change = entry->args->amount;
  const int now = entry->state->base.score[entry->side] + change;
  const int needed = sand_opponent_setup_of (entry->state)->scenario.armies[entry->side].medals;

  if (change < 0)
    sand_say (entry->text, _ ("%s gave up an objective: medals now %d of %d."), entry->who, now,
              needed);
  else if (entry->args->reason == SAND_CAUSE_OBJECTIVE)
    sand_say (entry->text, _ ("%s took an objective: medals now %d of %d."), entry->who, now,
              needed);
  else if (entry->args->reason == SAND_CAUSE_CLOCK)
    sand_say (entry->text, _ ("%s won a medal on the clock: %d of %d."), entry->who, now, needed);
  else
    sand_say (entry->text, _ ("%s won a medal: %d of %d."), entry->who, now, needed);
}

static void
say_end (const Entry *entry)
{
  if (entry->args->reason == SAND_CAUSE_CLOCK)
    sand_say (entry->text, _ ("Time ran out. %s held on and won the battle."), entry->who);
  else if (entry->args->reason == SAND_CAUSE_DESTROYED)
    /* Translators: the names of the two sides, the loser first */
    sand_say (entry->text, _ ("%s had no units left. %s won the battle."),
              sand_opponent_side_name (entry->state, sand_side_other (entry->side)), entry->who);
  else if (entry->args->reason == SAND_CAUSE_CONCEDED)
    sand_say (entry->text, _ ("You conceded. %s won the battle."), entry->who);
  else
    sand_say (entry->text, _ ("%s won the battle on medals."), entry->who);
}

static void
say_answer (const Entry *entry)
{
  if (entry->args->choice)
    sand_say (entry->text, _ ("You overruled instruction %d."), entry->state->n_instructions);
  if (entry->args->extra)
    sand_say (entry->text, _ ("There is no bombardment this turn."));
}

static void
say_unit_set (const Entry *entry)
{
  const SandTrenchRules *rules = &sand_opponent_setup_of (entry->state)->rules;
  const SandArgs *args = entry->args;

  sand_say (entry->text,
            ngettext ("Corrected: %s now holds %s (%s), with %d figure.",
                      "Corrected: %s now holds %s (%s), with %d figures.", args->amount),
            sand_hex_label (args->to), sand_text_translate (rules->kinds[args->unit].name),
            entry->who, args->amount);
}

static void
say_unit_removed (const Entry *entry)
{
  sand_say (entry->text, _ ("Corrected: there is no unit at %s."),
            sand_hex_label (entry->args->from));
}

static void
say_unit_moved (const Entry *entry)
{
  sand_say (entry->text, _ ("Corrected: %s at %s, not %s."), kind_at (entry, entry->args->from),
            sand_hex_label (entry->args->to), sand_hex_label (entry->args->from));
}

static void
say_terrain_set (const Entry *entry)
{
  const char *terrain = sand_opponent_terrain_name (entry->state, entry->args->choice);

  if (entry->args->extra)
    sand_say (entry->text, _ ("Corrected the ground at %s: %s, with wire."),
              sand_hex_label (entry->args->to), terrain);
  else
    sand_say (entry->text, _ ("Corrected the ground at %s: %s."), sand_hex_label (entry->args->to),
              terrain);
}

static void
say_hq_set (const Entry *entry)
{
  sand_say (entry->text, _ ("Corrected HQ (%s): %d."), entry->who, entry->args->amount);
}

static void
say_medals_set (const Entry *entry)
{
  sand_say (entry->text, _ ("Corrected medals (%s): %d."), entry->who, entry->args->amount);
}

static void (*const writers[SAND_OPPONENT_N_EVENTS]) (const Entry *entry) = {
  [SAND_OPPONENT_STAGE_REACHED] = say_stage,
  [SAND_OPPONENT_CARDS_DRAWN] = say_command_draw,
  [SAND_OPPONENT_COMBAT_DRAWN] = say_combat_draw,
  [SAND_OPPONENT_RESHUFFLED] = say_reshuffle,
  [SAND_OPPONENT_PLAYED] = say_play,
  [SAND_OPPONENT_ORDERED] = say_order,
  [SAND_OPPONENT_MOVED] = say_move,
  [SAND_OPPONENT_LEFT] = say_exit,
  [SAND_OPPONENT_WIRE_CUT] = say_cut,
  [SAND_OPPONENT_ATTACKED] = say_attack,
  [SAND_OPPONENT_BOMBARDED] = say_bombardment,
  [SAND_OPPONENT_TARGETED] = say_targeting,
  [SAND_OPPONENT_SHELLS_FELL] = say_shells,
  [SAND_OPPONENT_STRUCK] = say_strike,
  [SAND_OPPONENT_LOST] = say_loss,
  [SAND_OPPONENT_RETREATED] = say_retreat,
  [SAND_OPPONENT_ADVANCED] = say_advance,
  [SAND_OPPONENT_CRATERED] = say_crater,
  [SAND_OPPONENT_COMBAT_PLAYED] = say_combat_play,
  [SAND_OPPONENT_REINFORCED] = say_reinforcement,
  [SAND_OPPONENT_DUG_IN] = say_digging,
  [SAND_OPPONENT_WIRE_LAID] = say_wiring,
  [SAND_OPPONENT_TRADED] = say_trade,
  [SAND_OPPONENT_DISCARDED] = say_discard,
  [SAND_OPPONENT_HQ_CHANGED] = say_hq,
  [SAND_OPPONENT_SCORED] = say_medals,
  [SAND_OPPONENT_ENDED] = say_end,
  [SAND_OPPONENT_ANSWERED] = say_answer,
  [SAND_OPPONENT_UNIT_SET] = say_unit_set,
  [SAND_OPPONENT_UNIT_REMOVED] = say_unit_removed,
  [SAND_OPPONENT_UNIT_MOVED] = say_unit_moved,
  [SAND_OPPONENT_TERRAIN_SET] = say_terrain_set,
  [SAND_OPPONENT_HQ_SET] = say_hq_set,
  [SAND_OPPONENT_MEDALS_SET] = say_medals_set,
};

char *
sand_opponent_describe (const SandState *before, const SandEvent *event, gboolean open)
{
  const Entry entry = {
    g_string_new (NULL), sand_opponent_state (before),           &event->args,
    event->side,         before->setup->side_names[event->side], open,
  };

  if (writers[event->kind] != NULL)
    writers[event->kind](&entry);
  else
    sand_opponent_say_procedure (entry.text, entry.state, event);

  return g_string_free (entry.text, entry.text->len == 0);
}
