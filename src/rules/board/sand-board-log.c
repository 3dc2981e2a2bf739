/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/turn/sand-turn-words.h"

static void
say_combat_play (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardPriceDetails *combat_played = &event->combat_played;
  const SandTrenchCard *card = sand_opponent_combat_card (state, combat_played->card);
  g_autofree char *effect =
    sand_trench_describe_card (&sand_opponent_setup_of (state)->rules, card);

  sand_say (text, _ ("%s played %s for %d HQ. %s"), sand_opponent_side_name (state, event->side),
            sand_text_translate (card->name), combat_played->hq, effect);
}

static void
say_order (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOrderedDetails *ordered = &event->ordered;

  sand_say (text, _ ("%s ordered %s at %s."), sand_opponent_side_name (state, event->side),
            sand_opponent_kind_name (state, ordered->hex), sand_hex_label (ordered->hex));
  sand_opponent_say_reason (text, state, ordered->why.reason, ordered->why.threat);
}

static void
say_move (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMovedDetails *moved = &event->moved;
  SandList way = moved->path;
  const char *to = sand_hex_label (way.items[--way.length]);
  const SandHex from = moved->from;
  g_autofree char *between = sand_opponent_list_hexes (&way);

  if (way.length > 0)
    sand_say (text, _ ("%s moved from %s through %s to %s."), sand_opponent_kind_name (state, from),
              sand_hex_label (from), between, to);
  else
    sand_say (text, _ ("%s moved from %s to %s."), sand_opponent_kind_name (state, from),
              sand_hex_label (from), to);
  sand_opponent_say_reason (text, state, moved->why.reason, moved->why.threat);
}

static void
say_exit (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandHexDetails *left = &event->left;

  sand_say (text, _ ("%s left the map at %s."), sand_opponent_kind_name (state, left->hex),
            sand_hex_label (left->hex));
}

static void
say_cut (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandHexDetails *wire_cut = &event->wire_cut;

  sand_say (text, _ ("%s cut the wire at %s."), sand_opponent_kind_name (state, wire_cut->hex),
            sand_hex_label (wire_cut->hex));
}

static void
say_attack (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandAttackedDetails *attacked = &event->attacked;

  sand_say (text, _ ("%s at %s attacked %s at %s."),
            sand_opponent_kind_name (state, attacked->from), sand_hex_label (attacked->from),
            sand_opponent_kind_name (state, attacked->to), sand_hex_label (attacked->to));
  sand_opponent_say_reason (text, state, attacked->why.reason, attacked->why.threat);
}

static void
say_bombardment (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandBombardedDetails *bombarded = &event->bombarded;

  sand_say (text, _ ("%s spent %d HQ to bombard %s."), sand_opponent_side_name (state, event->side),
            bombarded->hq, sand_hex_label (bombarded->aim));
  sand_opponent_say_reason (text, state, bombarded->why.reason, bombarded->why.threat);
}

static void
say_shells (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandShellsDetails *shells_fell = &event->shells_fell;

  if (shells_fell->hexes.length == 0)
    sand_say (text, _ ("No shell fell on a unit."));
  else if (shells_fell->heavy)
    sand_say (text, _ ("On the aim, cover counts for nothing and every symbol tells."));
}

static void
say_result (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandStruckDetails *struck = &event->struck;
  const SandOpponentWait wait = sand_opponent_next (state).wait;

  if (struck->hits + struck->flags == 0)
    sand_say (text, _ ("No effect."));
  if (struck->hits > 0)
    sand_say (text, ngettext ("%d hit.", "%d hits.", struck->hits), struck->hits);
  if (struck->flags > 0)
    sand_say (text, ngettext ("%d flag.", "%d flags.", struck->flags), struck->flags);

  if (sand_opponent_rolls_battle_dice (&wait))
    {
      SandTrenchBlow bare = sand_opponent_get_blow (state);
      SandTrenchResult uncovered;

      bare.cover = (SandTrenchCover){ 0 };
      uncovered = sand_trench_resolve (&bare, &struck->faces);
      if (uncovered.hits + uncovered.flags > struck->hits + struck->flags)
        sand_say (text, _ ("Cover cancelled %d of the dice."),
                  uncovered.hits + uncovered.flags - struck->hits - struck->flags);
    }
}

static void
say_strike (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandStruckDetails *struck = &event->struck;
  g_autofree char *faces =
    sand_opponent_list_faces (&sand_opponent_setup_of (state)->rules.die, &struck->faces);

  if (struck->faces.length == 0)
    sand_say (text, _ ("The outcome at %s was entered."), sand_hex_label (struck->to));
  else if (struck->from == SAND_HEX_NONE)
    sand_say (text, _ ("Shells on %s at %s: %s."), sand_opponent_kind_name (state, struck->to),
              sand_hex_label (struck->to), faces);
  else if (event->side != state->base.active)
    sand_say (text, _ ("%s at %s struck first: %s."), sand_opponent_kind_name (state, struck->from),
              sand_hex_label (struck->from), faces);
  else
    sand_say (text, _ ("%s rolled: %s."), sand_opponent_side_name (state, event->side), faces);

  say_result (text, state, event);
}

static void
say_loss (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandLostDetails *lost = &event->lost;
  const char *kind = sand_opponent_kind_name (state, lost->hex);
  const int left = state->board.units[lost->hex].figures - lost->figures;

  if (lost->cause == SAND_CAUSE_BARRED_RETREAT)
    sand_say (text, _ ("There was no room to retreat."));

  if (left <= 0)
    sand_say (text, _ ("%s lost %s at %s."), sand_opponent_side_name (state, event->side), kind,
              sand_hex_label (lost->hex));
  else
    sand_say (text,
              ngettext ("%s at %s lost %d figure, leaving %d.",
                        "%s at %s lost %d figures, leaving %d.", lost->figures),
              kind, sand_hex_label (lost->hex), lost->figures, left);
}

static void
say_retreat (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandShiftDetails *retreated = &event->retreated;

  sand_say (text, _ ("%s retreated from %s to %s."),
            sand_opponent_kind_name (state, retreated->from), sand_hex_label (retreated->from),
            sand_hex_label (retreated->to));
}

static void
say_advance (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandShiftDetails *advanced = &event->advanced;

  sand_say (text, _ ("%s at %s took the ground at %s."),
            sand_opponent_kind_name (state, advanced->from), sand_hex_label (advanced->from),
            sand_hex_label (advanced->to));
}

static void
say_crater (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCraterDetails *cratered = &event->cratered;

  sand_say (text, _ ("The shells changed the ground at %s: %s."), sand_hex_label (cratered->hex),
            sand_opponent_terrain_name (state, cratered->terrain));
  if (sand_hexes_has (state->board.wire, cratered->hex))
    sand_say (text, _ ("Its wire is gone."));
}

static void
say_reinforcement (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandReinforcedDetails *reinforced = &event->reinforced;

  sand_say (
    text,
    ngettext ("%s at %s regained %d figure.", "%s at %s regained %d figures.", reinforced->figures),
    sand_opponent_kind_name (state, reinforced->hex), sand_hex_label (reinforced->hex),
    reinforced->figures);
}

static void
say_digging (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandHexDetails *dug_in = &event->dug_in;

  sand_say (text, _ ("%s at %s dug in."), sand_opponent_kind_name (state, dug_in->hex),
            sand_hex_label (dug_in->hex));
}

static void
say_wiring (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("%s laid wire at %s."), sand_opponent_side_name (state, event->side),
            sand_hex_label (event->wire_laid.hex));
}

static void
say_trade (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardPriceDetails *traded = &event->traded;

  sand_say (text, _ ("%s traded %s for %d HQ."), sand_opponent_side_name (state, event->side),
            sand_opponent_card_name (state, SAND_TRENCH_DECK_COMBAT, traded->card), traded->hq);
}

static void
say_discard (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("%s discarded %s, being over the hand limit."),
            sand_opponent_side_name (state, event->side),
            sand_opponent_card_name (state, SAND_TRENCH_DECK_COMBAT, event->discarded.card));
}

static void
say_unit_set (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandUnitDetails *unit_set = &event->unit_set;
  const SandTrenchRules *rules = &sand_opponent_setup_of (state)->rules;

  sand_say (text,
            ngettext ("Corrected: %s now holds %s (%s), with %d figure.",
                      "Corrected: %s now holds %s (%s), with %d figures.", unit_set->figures),
            sand_hex_label (unit_set->hex), sand_text_translate (rules->kinds[unit_set->kind].name),
            sand_opponent_side_name (state, event->side), unit_set->figures);
}

static void
say_unit_removed (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("Corrected: there is no unit at %s."),
            sand_hex_label (event->unit_removed.hex));
}

static void
say_unit_moved (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandShiftDetails *unit_moved = &event->unit_moved;

  sand_say (text, _ ("Corrected: %s at %s, not %s."),
            sand_opponent_kind_name (state, unit_moved->from), sand_hex_label (unit_moved->to),
            sand_hex_label (unit_moved->from));
}

static void
say_terrain_set (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandTerrainDetails *terrain_set = &event->terrain_set;
  const char *terrain = sand_opponent_terrain_name (state, terrain_set->terrain);

  if (terrain_set->wire)
    sand_say (text, _ ("Corrected the ground at %s: %s, with wire."),
              sand_hex_label (terrain_set->hex), terrain);
  else
    sand_say (text, _ ("Corrected the ground at %s: %s."), sand_hex_label (terrain_set->hex),
              terrain);
}

const SandLogWriter sand_board_mode_writers[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_COMBAT_PLAYED] = say_combat_play,
  [SAND_OPPONENT_ORDERED] = say_order,
  [SAND_OPPONENT_MOVED] = say_move,
  [SAND_OPPONENT_LEFT] = say_exit,
  [SAND_OPPONENT_WIRE_CUT] = say_cut,
  [SAND_OPPONENT_ATTACKED] = say_attack,
  [SAND_OPPONENT_BOMBARDED] = say_bombardment,
  [SAND_OPPONENT_SHELLS_FELL] = say_shells,
  [SAND_OPPONENT_STRUCK] = say_strike,
  [SAND_OPPONENT_LOST] = say_loss,
  [SAND_OPPONENT_RETREATED] = say_retreat,
  [SAND_OPPONENT_ADVANCED] = say_advance,
  [SAND_OPPONENT_CRATERED] = say_crater,
  [SAND_OPPONENT_REINFORCED] = say_reinforcement,
  [SAND_OPPONENT_DUG_IN] = say_digging,
  [SAND_OPPONENT_WIRE_LAID] = say_wiring,
  [SAND_OPPONENT_TRADED] = say_trade,
  [SAND_OPPONENT_DISCARDED] = say_discard,
  [SAND_OPPONENT_UNIT_SET] = say_unit_set,
  [SAND_OPPONENT_UNIT_REMOVED] = say_unit_removed,
  [SAND_OPPONENT_UNIT_MOVED] = say_unit_moved,
  [SAND_OPPONENT_TERRAIN_SET] = say_terrain_set,
};
