/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-text.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/games/trench/sand-trench-cards.h"
#include "rules/material/sand-scenario.h"

static void
say_kind (GString *text, const SandTrenchRules *rules, int kind)
{
  const SandTrenchKindRules *unit = &rules->kinds[kind];
  g_autoptr (GString) dice = g_string_new (NULL);

  for (int distance = 1; distance <= sand_trench_kind_get_range (unit); distance++)
    g_string_append_printf (dice, "%s%d", distance > 1 ? ", " : "",
                            sand_trench_kind_get_dice (unit, distance));

  if (unit->fighting_move == unit->move)
    sand_say (text, _ ("Moves %d and fights."), unit->move);
  else if (unit->fighting_move == 0)
    sand_say (text, _ ("Moves %d or fights."), unit->move);
  else
    sand_say (text, _ ("Moves %d and fights, or moves %d."), unit->fighting_move, unit->move);

  sand_say (text, _ ("Dice by range: %s."), dice->str);
  if (!unit->needs_sight)
    sand_say (text, _ ("Needs no line of sight."));
  if (unit->takes_ground)
    sand_say (text, _ ("May take the ground that it clears."));
  if (unit->cuts_wire)
    sand_say (text, _ ("May cut wire."));
}

void
sand_trench_say_cover (GString *text, SandTrenchCover cover)
{
  if (cover.soldiers + cover.flags == 0)
    sand_say (text, _ ("No cover."));

  if (cover.soldiers >= SAND_TRENCH_CANCELS_ALL)
    sand_say (text, _ ("Cover cancels every soldier."));
  else if (cover.soldiers > 0)
    sand_say (text,
              ngettext ("Cover cancels %d soldier.", "Cover cancels %d soldiers.", cover.soldiers),
              cover.soldiers);

  if (cover.flags >= SAND_TRENCH_CANCELS_ALL)
    sand_say (text, _ ("Every flag is ignored."));
  else if (cover.flags > 0)
    sand_say (text, ngettext ("%d flag is ignored.", "%d flags are ignored.", cover.flags),
              cover.flags);
}

static void
say_cover (GString *text, const SandTerrainRules *terrain)
{
  const SandTrenchCover close = terrain->close;

  if (close.soldiers != terrain->at_range.soldiers || close.flags != terrain->at_range.flags)
    {
      /* Translators: a heading, which sentences about cover follow */
      sand_say (text, _ ("At range:"));
      sand_trench_say_cover (text, terrain->at_range);
      /* Translators: a heading, which sentences about cover follow */
      sand_say (text, _ ("In close combat:"));
    }

  sand_trench_say_cover (text, close);
  if (terrain->high && close.soldiers + close.flags > 0)
    sand_say (text, _ ("That holds only against lower ground."));
}

static void
say_terrain (GString *text, const SandTrenchRules *rules, int terrain)
{
  const SandTerrainRules *ground = &rules->terrain[terrain];

  if (ground->stops)
    sand_say (text, _ ("A unit stops on entering."));
  if (ground->penalty > 0)
    sand_say (text,
              ngettext ("A unit rolls %d die fewer on the turn that it enters.",
                        "A unit rolls %d dice fewer on the turn that it enters.", ground->penalty),
              ground->penalty);
  if (ground->blocks_sight)
    sand_say (text, "%s",
              ground->high ? _ ("Blocks sight, except along the same hill.") : _ ("Blocks sight."));
  say_cover (text, ground);
}

static void
say_wire (GString *text, const SandTrenchRules *rules)
{
  if (rules->wire.stops)
    sand_say (text, _ ("A unit stops on entering."));
  if (rules->wire.penalty > 0)
    sand_say (text,
              ngettext ("A unit in it rolls %d die fewer.", "A unit in it rolls %d dice fewer.",
                        rules->wire.penalty),
              rules->wire.penalty);
  sand_say (text, _ ("Infantry in it may cut it instead of attacking."));
}

void
sand_trench_say_piece (GString *text, const SandRuleset *ruleset, SandPieceList list, int piece)
{
  if (list == SAND_PIECES_KINDS)
    say_kind (text, sand_trench_rules (ruleset), piece);
  else if (list == SAND_PIECES_TERRAINS)
    say_terrain (text, sand_trench_rules (ruleset), piece);
  else
    say_wire (text, sand_trench_rules (ruleset));
}

static void
say_takers (GString *text, const SandTrenchRules *rules, guint kinds)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if ((kinds & SAND_ORDERS_ANY_UNIT) == SAND_ORDERS_ANY_UNIT)
    {
      if (kinds != SAND_ORDERS_ANY_UNIT)
        sand_say (text, _ ("The reserve artillery may take an order."));
      return;
    }

  for (SandTrenchKind kind = 0; kind < SAND_TRENCH_N_KINDS; kind++)
    if (kinds & 1U << kind)
      sand_enumerate (names, sand_text_translate (sand_ruleset_kind (&rules->base, kind)->name));
  if (kinds & 1U << SAND_ORDERS_ARTILLERY)
    sand_enumerate (names, _ ("Reserve artillery"));

  /* Translators: the kinds of unit that a card can order */
  sand_say (text, _ ("Only: %s."), names->str);
}

void
sand_trench_say_orders (GString *text, const SandRuleset *ruleset, const SandOrders *orders)
{
  sand_orders_say_counts (text, orders);
  say_takers (text, sand_trench_rules (ruleset), orders->kinds);
  if (orders->move > 0)
    sand_say (
      text,
      ngettext ("Each may move %d hex further.", "Each may move %d hexes further.", orders->move),
      orders->move);
  if (orders->dice > 0)
    sand_say (text, ngettext ("Each rolls %d more die.", "Each rolls %d more dice.", orders->dice),
              orders->dice);
}

static char *
describe_effect (SandEffect effect, int n)
{
  switch (effect)
    {
    case SAND_EFFECT_EXTRA_ORDERS:
      return g_strdup_printf (ngettext ("You have %d more order, good anywhere.",
                                        "You have %d more orders, good anywhere.", n),
                              n);
    case SAND_EFFECT_EXTRA_MOVE:
      return g_strdup_printf (ngettext ("Ordered units may move %d hex further.",
                                        "Ordered units may move %d hexes further.", n),
                              n);
    case SAND_EFFECT_RAID:
      return g_strdup_printf (
        ngettext ("Ordered units ignore wire and roll %d more die in close combat.",
                  "Ordered units ignore wire and roll %d more dice in close combat.", n),
        n);
    case SAND_EFFECT_REPLACEMENTS:
      return g_strdup_printf (ngettext ("A unit with no enemy next to it regains %d figure.",
                                        "A unit with no enemy next to it regains up to %d figures.",
                                        n),
                              n);
    case SAND_EFFECT_DIG_IN:
      return g_strdup (_ ("A unit on open ground digs in: its hex becomes a crater."));
    case SAND_EFFECT_LAY_WIRE:
      return g_strdup (_ ("Lay wire on empty open ground next to one of your units."));
    case SAND_EFFECT_SPY:
      return g_strdup_printf (
        ngettext ("Take %d HQ from the enemy.", "Take up to %d HQ from the enemy.", n), n);
    case SAND_EFFECT_GAS:
      return g_strdup (_ ("Terrain gives no cover against this bombardment."));
    case SAND_EFFECT_BOX_BARRAGE:
      return g_strdup (_ ("No unit can retreat from this bombardment: each flag is a loss."));
    case SAND_EFFECT_EXTRA_SHELLS:
      return g_strdup_printf (
        ngettext ("Roll %d more targeting die.", "Roll %d more targeting dice.", n), n);
    case SAND_EFFECT_EXTRA_DICE:
      return g_strdup_printf (
        ngettext ("This attack rolls %d more die.", "This attack rolls %d more dice.", n), n);
    case SAND_EFFECT_MARKSMAN:
      return g_strdup (_ ("In this attack at range, the deadly face hits."));
    case SAND_EFFECT_ENFILADE:
      return g_strdup (_ ("Terrain gives no cover against this attack."));
    case SAND_EFFECT_MUD:
      return g_strdup (_ ("For the rest of the turn, no enemy unit moves more than 1 hex."));
    case SAND_EFFECT_COUNTER_BATTERY:
      return g_strdup_printf (
        ngettext ("The enemy rolls %d targeting die fewer, but at least one.",
                  "The enemy rolls %d targeting dice fewer, but at least one.", n),
        n);
    case SAND_EFFECT_STRIKE_FIRST:
      return g_strdup (_ (
        "In close combat your unit rolls first. If the attacker is destroyed or driven back, its attack is lost."));
    case SAND_EFFECT_STAND_FAST:
      return g_strdup (_ ("Your unit ignores every flag of this attack."));
    case SAND_EFFECT_TAKE_COVER:
      return g_strdup_printf (ngettext ("The attacker rolls %d die fewer, but at least one.",
                                        "The attacker rolls %d dice fewer, but at least one.", n),
                              n);
    default:
      g_return_val_if_reached (NULL);
    }
}

void
sand_trench_say_card (GString *text, const SandRuleset *ruleset, const SandDeckCard *card)
{
  g_autofree char *effect =
    card->effect != SAND_EFFECT_NONE ? describe_effect (card->effect, card->amount) : NULL;

  if (effect != NULL)
    sand_say (text, "%s", effect);
  else if (card->echoes)
    sand_say (text, _ ("Repeat the enemy’s last command card, on the same ground."));
  else
    sand_trench_say_orders (text, ruleset, &card->orders);
}

const char *
sand_moment_describe (SandMoment moment)
{
  static const char *const captions[] = {
    [SAND_MOMENT_NONE] = N_ ("Not known"),
    [SAND_MOMENT_COMMAND] = N_ ("Before your orders"),
    [SAND_MOMENT_BOMBARDMENT] = N_ ("With a bombardment"),
    [SAND_MOMENT_OTHER] = N_ ("In combat, or in reaction"),
    [SAND_MOMENT_ATTACK] = N_ ("With an attack"),
    [SAND_MOMENT_ENEMY_COMMAND] = N_ ("Before enemy orders"),
    [SAND_MOMENT_SHELLED] = N_ ("Against a bombardment"),
    [SAND_MOMENT_DEFENCE] = N_ ("Against an attack"),
  };

  return _ (captions[moment]);
}
