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
  const SandOpponentEvent *event;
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
say_why (const Entry *entry, SandWhy why)
{
  sand_opponent_say_reason (entry->text, entry->state, why.reason, why.threat);
}

static void
say_stage (const Entry *entry)
{
  const SandStageDetails *stage_reached = &entry->event->stage_reached;

  if (entry->state->turn.artillery_ordered && stage_reached->stage == SAND_OPPONENT_STAGE_FIGHT)
    sand_say (entry->text, _ ("The reserve artillery held its fire."));
  else if (entry->state->turn.stage >= SAND_OPPONENT_STAGE_ORDER && !entry->state->turn.any_ordered
           && stage_reached->stage == SAND_OPPONENT_STAGE_CARD)
    sand_say (entry->text, _ ("No unit took an order from that card."));
}

static void
say_draw (const Entry *entry, SandTrenchDeckKind deck)
{
  const SandDrawDetails *drawn = &entry->event->drawn;
  const int count = drawn->cards.length;
  g_autofree char *cards = sand_opponent_list_cards (entry->state, deck, &drawn->cards);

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
  const SandPileDetails *reshuffled = &entry->event->reshuffled;

  if (reshuffled->pile == SAND_OPPONENT_PILE_COMMAND)
    sand_say (entry->text, _ ("The command discards were shuffled into a new deck."));
  else if (reshuffled->pile == SAND_OPPONENT_PILE_COMBAT)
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
  const SandCardDetails *played = &entry->event->played;
  const SandOpponentState *state = entry->state;
  const SandTrenchOrders orders = sand_opponent_get_orders (state, entry->side, played->card);
  g_autofree char *effect =
    sand_trench_describe_orders (&sand_opponent_setup_of (state)->rules, &orders);

  /* Translators: the side, the card, and what the card does */
  sand_say (entry->text, _ ("%s played %s. %s"), entry->who,
            sand_opponent_card_name (state, SAND_TRENCH_DECK_COMMAND, played->card), effect);
}

static void
say_combat_play (const Entry *entry)
{
  const SandCardPriceDetails *combat_played = &entry->event->combat_played;
  const SandTrenchCard *card = sand_opponent_combat_card (entry->state, combat_played->card);
  g_autofree char *effect =
    sand_trench_describe_card (&sand_opponent_setup_of (entry->state)->rules, card);

  sand_say (entry->text, _ ("%s played %s for %d HQ. %s"), entry->who,
            sand_text_translate (card->name), combat_played->hq, effect);
}

static void
say_order (const Entry *entry)
{
  const SandOrderedDetails *ordered = &entry->event->ordered;

  sand_say (entry->text, _ ("%s ordered %s at %s."), entry->who, kind_at (entry, ordered->hex),
            sand_hex_label (ordered->hex));
  say_why (entry, ordered->why);
}

static void
say_move (const Entry *entry)
{
  const SandMovedDetails *moved = &entry->event->moved;
  SandList way = moved->path;
  const char *to = sand_hex_label (way.items[--way.length]);
  const SandHex from = moved->from;
  g_autofree char *between = sand_opponent_list_hexes (&way);

  if (way.length > 0)
    sand_say (entry->text, _ ("%s moved from %s through %s to %s."), kind_at (entry, from),
              sand_hex_label (from), between, to);
  else
    sand_say (entry->text, _ ("%s moved from %s to %s."), kind_at (entry, from),
              sand_hex_label (from), to);
  say_why (entry, moved->why);
}

static void
say_exit (const Entry *entry)
{
  const SandHexDetails *left = &entry->event->left;

  sand_say (entry->text, _ ("%s left the map at %s."), kind_at (entry, left->hex),
            sand_hex_label (left->hex));
}

static void
say_cut (const Entry *entry)
{
  const SandHexDetails *wire_cut = &entry->event->wire_cut;

  sand_say (entry->text, _ ("%s cut the wire at %s."), kind_at (entry, wire_cut->hex),
            sand_hex_label (wire_cut->hex));
}

static void
say_attack (const Entry *entry)
{
  const SandAttackedDetails *attacked = &entry->event->attacked;

  sand_say (entry->text, _ ("%s at %s attacked %s at %s."), kind_at (entry, attacked->from),
            sand_hex_label (attacked->from), kind_at (entry, attacked->to),
            sand_hex_label (attacked->to));
  say_why (entry, attacked->why);
}

static void
say_bombardment (const Entry *entry)
{
  const SandBombardedDetails *bombarded = &entry->event->bombarded;

  if (bombarded->aim == SAND_HEX_NONE)
    {
      sand_say (entry->text,
                _ ("The A.I. spent %d HQ on the bombardment, one for each targeting die."),
                bombarded->hq);
      return;
    }

  sand_say (entry->text, _ ("%s spent %d HQ to bombard %s."), entry->who, bombarded->hq,
            sand_hex_label (bombarded->aim));
  say_why (entry, bombarded->why);
}

static void
say_targeting (const Entry *entry)
{
  const SandList *faces = &entry->event->targeted.faces;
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
  const SandShellsDetails *shells_fell = &entry->event->shells_fell;

  if (shells_fell->hexes.length == 0)
    sand_say (entry->text, _ ("No shell fell on a unit."));
  else if (shells_fell->heavy)
    sand_say (entry->text, _ ("On the aim, cover counts for nothing and every symbol tells."));
}

static void
say_result (const Entry *entry)
{
  const SandStruckDetails *struck = &entry->event->struck;
  const SandOpponentWait wait = sand_opponent_next (entry->state).wait;

  if (struck->hits + struck->flags == 0)
    sand_say (entry->text, _ ("No effect."));
  if (struck->hits > 0)
    sand_say (entry->text, ngettext ("%d hit.", "%d hits.", struck->hits), struck->hits);
  if (struck->flags > 0)
    sand_say (entry->text, ngettext ("%d flag.", "%d flags.", struck->flags), struck->flags);

  if (sand_opponent_rolls_battle_dice (&wait))
    {
      SandTrenchBlow bare = sand_opponent_get_blow (entry->state);
      SandTrenchResult uncovered;

      bare.cover = (SandTrenchCover){ 0 };
      uncovered = sand_trench_resolve (&bare, &struck->faces);
      if (uncovered.hits + uncovered.flags > struck->hits + struck->flags)
        sand_say (entry->text, _ ("Cover cancelled %d of the dice."),
                  uncovered.hits + uncovered.flags - struck->hits - struck->flags);
    }
}

static void
say_strike (const Entry *entry)
{
  const SandStruckDetails *struck = &entry->event->struck;
  g_autofree char *faces =
    sand_opponent_list_faces (&sand_opponent_setup_of (entry->state)->rules.die, &struck->faces);

  if (struck->to == SAND_HEX_NONE)
    {
      sand_say (entry->text, _ ("%s rolled: %s."), entry->who, faces);
      return;
    }

  if (struck->faces.length == 0)
    sand_say (entry->text, _ ("The outcome at %s was entered."), sand_hex_label (struck->to));
  else if (struck->from == SAND_HEX_NONE)
    sand_say (entry->text, _ ("Shells on %s at %s: %s."), kind_at (entry, struck->to),
              sand_hex_label (struck->to), faces);
  else if (entry->side != entry->state->base.active)
    sand_say (entry->text, _ ("%s at %s struck first: %s."), kind_at (entry, struck->from),
              sand_hex_label (struck->from), faces);
  else
    sand_say (entry->text, _ ("%s rolled: %s."), entry->who, faces);

  say_result (entry);
}

static void
say_loss (const Entry *entry)
{
  const SandLostDetails *lost = &entry->event->lost;
  const char *kind = kind_at (entry, lost->hex);
  const int left = entry->state->board.units[lost->hex].figures - lost->figures;

  if (lost->cause == SAND_CAUSE_BARRED_RETREAT)
    sand_say (entry->text, _ ("There was no room to retreat."));

  if (left <= 0)
    sand_say (entry->text, _ ("%s lost %s at %s."), entry->who, kind, sand_hex_label (lost->hex));
  else
    sand_say (entry->text,
              ngettext ("%s at %s lost %d figure, leaving %d.",
                        "%s at %s lost %d figures, leaving %d.", lost->figures),
              kind, sand_hex_label (lost->hex), lost->figures, left);
}

static void
say_retreat (const Entry *entry)
{
  const SandShiftDetails *retreated = &entry->event->retreated;

  sand_say (entry->text, _ ("%s retreated from %s to %s."), kind_at (entry, retreated->from),
            sand_hex_label (retreated->from), sand_hex_label (retreated->to));
}

static void
say_advance (const Entry *entry)
{
  const SandShiftDetails *advanced = &entry->event->advanced;

  sand_say (entry->text, _ ("%s at %s took the ground at %s."), kind_at (entry, advanced->from),
            sand_hex_label (advanced->from), sand_hex_label (advanced->to));
}

static void
say_crater (const Entry *entry)
{
  const SandCraterDetails *cratered = &entry->event->cratered;

  sand_say (entry->text, _ ("The shells changed the ground at %s: %s."),
            sand_hex_label (cratered->hex),
            sand_opponent_terrain_name (entry->state, cratered->terrain));
  if (sand_hexes_has (entry->state->board.wire, cratered->hex))
    sand_say (entry->text, _ ("Its wire is gone."));
}

static void
say_reinforcement (const Entry *entry)
{
  const SandReinforcedDetails *reinforced = &entry->event->reinforced;

  sand_say (
    entry->text,
    ngettext ("%s at %s regained %d figure.", "%s at %s regained %d figures.", reinforced->figures),
    kind_at (entry, reinforced->hex), sand_hex_label (reinforced->hex), reinforced->figures);
}

static void
say_digging (const Entry *entry)
{
  const SandHexDetails *dug_in = &entry->event->dug_in;

  sand_say (entry->text, _ ("%s at %s dug in."), kind_at (entry, dug_in->hex),
            sand_hex_label (dug_in->hex));
}

static void
say_wiring (const Entry *entry)
{
  sand_say (entry->text, _ ("%s laid wire at %s."), entry->who,
            sand_hex_label (entry->event->wire_laid.hex));
}

static void
say_trade (const Entry *entry)
{
  const SandCardPriceDetails *traded = &entry->event->traded;

  sand_say (entry->text, _ ("%s traded %s for %d HQ."), entry->who,
            sand_opponent_card_name (entry->state, SAND_TRENCH_DECK_COMBAT, traded->card),
            traded->hq);
}

static void
say_discard (const Entry *entry)
{
  sand_say (
    entry->text, _ ("%s discarded %s, being over the hand limit."), entry->who,
    sand_opponent_card_name (entry->state, SAND_TRENCH_DECK_COMBAT, entry->event->discarded.card));
}

static void
say_hq (const Entry *entry)
{
  const int change = entry->event->hq_changed.change;
  const int now = entry->state->armies[entry->side].hq + change;

  if (change >= 0)
    sand_say (entry->text, _ ("%s gained %d HQ, making %d."), entry->who, change, now);
  else
    sand_say (entry->text, _ ("%s gave up %d HQ, leaving %d."), entry->who, -change, now);
}

static void
say_medals (const Entry *entry)
{
  const SandScoredDetails *scored = &entry->event->scored;
  const int change = scored->change;
  const int now = entry->state->base.score[entry->side] + change;
  const int needed = sand_opponent_setup_of (entry->state)->scenario.armies[entry->side].medals;

  if (change < 0)
    sand_say (entry->text, _ ("%s gave up an objective: medals now %d of %d."), entry->who, now,
              needed);
  else if (scored->cause == SAND_CAUSE_OBJECTIVE)
    sand_say (entry->text, _ ("%s took an objective: medals now %d of %d."), entry->who, now,
              needed);
  else if (scored->cause == SAND_CAUSE_CLOCK)
    sand_say (entry->text, _ ("%s won a medal on the clock: %d of %d."), entry->who, now, needed);
  else
    sand_say (entry->text, _ ("%s won a medal: %d of %d."), entry->who, now, needed);
}

static void
say_end (const Entry *entry)
{
  const SandCauseDetails *ended = &entry->event->ended;

  if (ended->cause == SAND_CAUSE_CLOCK)
    sand_say (entry->text, _ ("Time ran out. %s held on and won the battle."), entry->who);
  else if (ended->cause == SAND_CAUSE_DESTROYED)
    /* Translators: the names of the two sides, the loser first */
    sand_say (entry->text, _ ("%s had no units left. %s won the battle."),
              sand_opponent_side_name (entry->state, sand_side_other (entry->side)), entry->who);
  else if (ended->cause == SAND_CAUSE_CONCEDED)
    sand_say (entry->text, _ ("You conceded. %s won the battle."), entry->who);
  else
    sand_say (entry->text, _ ("%s won the battle on medals."), entry->who);
}

static void
say_answer (const Entry *entry)
{
  const SandAnswerDetails *answered = &entry->event->answered;

  if (answered->overruled)
    sand_say (entry->text, _ ("You overruled instruction %d."), entry->state->n_instructions);
  if (answered->no_bombardment)
    sand_say (entry->text, _ ("There is no bombardment this turn."));
}

static void
say_unit_set (const Entry *entry)
{
  const SandUnitDetails *unit_set = &entry->event->unit_set;
  const SandTrenchRules *rules = &sand_opponent_setup_of (entry->state)->rules;

  sand_say (entry->text,
            ngettext ("Corrected: %s now holds %s (%s), with %d figure.",
                      "Corrected: %s now holds %s (%s), with %d figures.", unit_set->figures),
            sand_hex_label (unit_set->hex), sand_text_translate (rules->kinds[unit_set->kind].name),
            entry->who, unit_set->figures);
}

static void
say_unit_removed (const Entry *entry)
{
  sand_say (entry->text, _ ("Corrected: there is no unit at %s."),
            sand_hex_label (entry->event->unit_removed.hex));
}

static void
say_unit_moved (const Entry *entry)
{
  const SandShiftDetails *unit_moved = &entry->event->unit_moved;

  sand_say (entry->text, _ ("Corrected: %s at %s, not %s."), kind_at (entry, unit_moved->from),
            sand_hex_label (unit_moved->to), sand_hex_label (unit_moved->from));
}

static void
say_terrain_set (const Entry *entry)
{
  const SandTerrainDetails *terrain_set = &entry->event->terrain_set;
  const char *terrain = sand_opponent_terrain_name (entry->state, terrain_set->terrain);

  if (terrain_set->wire)
    sand_say (entry->text, _ ("Corrected the ground at %s: %s, with wire."),
              sand_hex_label (terrain_set->hex), terrain);
  else
    sand_say (entry->text, _ ("Corrected the ground at %s: %s."), sand_hex_label (terrain_set->hex),
              terrain);
}

static void
say_hq_set (const Entry *entry)
{
  sand_say (entry->text, _ ("Corrected HQ (%s): %d."), entry->who, entry->event->hq_set.count);
}

static void
say_medals_set (const Entry *entry)
{
  sand_say (entry->text, _ ("Corrected medals (%s): %d."), entry->who,
            entry->event->medals_set.count);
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
    g_string_new (NULL), sand_opponent_state (before),           sand_opponent_event (event),
    event->side,         before->setup->side_names[event->side], open,
  };

  if (writers[event->kind] != NULL)
    writers[event->kind](&entry);
  else
    sand_opponent_say_procedure (entry.text, entry.state, entry.event);

  return g_string_free (entry.text, entry.text->len == 0);
}
