/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/turn/sand-turn-words.h"

static void
say_combat_play (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardPriceDetails *combat_played = &event->combat_played;
  const SandDeckCard *card = sand_opponent_combat_card (state, combat_played->card);
  g_autofree char *effect = sand_ruleset_describe_card (sand_opponent_ruleset_of (state), card);

  sand_say (text, _ ("%s played %s for %d HQ. %s"), sand_opponent_side_name (state, event->side),
            sand_text_translate (card->name), combat_played->hq, effect);
}

static void
say_bombardment (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandBombardedDetails *bombarded = &event->bombarded;

  sand_say (text, _ ("%s spent %d HQ to bombard %s."), sand_opponent_side_name (state, event->side),
            bombarded->hq, sand_opponent_label (state, bombarded->aim));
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

  sand_board_say_result (text, struck);

  if (sand_opponent_rolls_battle_dice (&wait))
    {
      SandTrenchBlow bare = sand_opponent_get_blow (state);
      SandTrenchResult uncovered;
      int cancelled;

      bare.cover = (SandTrenchCover){ 0 };
      uncovered = sand_trench_resolve (&bare, &struck->faces);
      cancelled = uncovered.hits + uncovered.flags - struck->hits - struck->flags;
      if (cancelled > 0)
        sand_say (text, ngettext ("%d die was cancelled.", "%d dice were cancelled.", cancelled),
                  cancelled);
    }
}

static void
say_strike (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandStruckDetails *struck = &event->struck;
  g_autofree char *faces =
    sand_opponent_list_faces (&sand_opponent_ruleset_of (state)->die, &struck->faces);

  if (struck->faces.length == 0)
    sand_say (text, _ ("The outcome at %s was entered."), sand_opponent_label (state, struck->to));
  else if (struck->from == SAND_HEX_NONE)
    sand_say (text, _ ("Shells on %s at %s: %s."), sand_opponent_kind_name (state, struck->to),
              sand_opponent_label (state, struck->to), faces);
  else if (event->side != state->base.active)
    sand_say (text, _ ("%s at %s struck first: %s."), sand_opponent_kind_name (state, struck->from),
              sand_opponent_label (state, struck->from), faces);
  else
    sand_say (text, _ ("%s rolled: %s."), sand_opponent_side_name (state, event->side), faces);

  say_result (text, state, event);
}

static void
say_crater (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCraterDetails *cratered = &event->cratered;

  sand_say (text, _ ("The shells changed the ground at %s: %s."),
            sand_opponent_label (state, cratered->hex),
            sand_opponent_terrain_name (state, cratered->terrain));
  if (sand_hexes_has (state->board.overlays[SAND_TRENCH_WIRE], cratered->hex))
    sand_say (text, _ ("Its wire is gone."));
}

static void
say_digging (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandHexDetails *dug_in = &event->dug_in;

  sand_say (text, _ ("%s at %s dug in."), sand_opponent_kind_name (state, dug_in->hex),
            sand_opponent_label (state, dug_in->hex));
}

static void
say_wiring (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("%s laid wire at %s."), sand_opponent_side_name (state, event->side),
            sand_opponent_label (state, event->wire_laid.hex));
}

static void
say_trade (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardPriceDetails *traded = &event->traded;

  sand_say (text, _ ("%s traded %s for %d HQ."), sand_opponent_side_name (state, event->side),
            sand_opponent_card_name (state, SAND_DECK_COMBAT, traded->card), traded->hq);
}

static void
say_discard (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("%s discarded %s, being over the hand limit."),
            sand_opponent_side_name (state, event->side),
            sand_opponent_card_name (state, SAND_DECK_COMBAT, event->discarded.card));
}

const SandLogWriter sand_trench_writers[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_STRUCK] = say_strike,         [SAND_OPPONENT_COMBAT_PLAYED] = say_combat_play,
  [SAND_OPPONENT_BOMBARDED] = say_bombardment, [SAND_OPPONENT_SHELLS_FELL] = say_shells,
  [SAND_OPPONENT_CRATERED] = say_crater,       [SAND_OPPONENT_DUG_IN] = say_digging,
  [SAND_OPPONENT_WIRE_LAID] = say_wiring,      [SAND_OPPONENT_TRADED] = say_trade,
  [SAND_OPPONENT_DISCARDED] = say_discard,
};
