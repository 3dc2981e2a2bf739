/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-text.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/games/trench/sand-trench-cards.h"
#include "rules/games/trench/sand-trench-scenario.h"

char *
sand_trench_describe_kind (const SandTrenchRules *rules, SandTrenchKind kind)
{
  const SandTrenchKindRules *unit = &rules->kinds[kind];
  g_autoptr (GString) dice = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (int distance = 1; distance <= unit->range; distance++)
    g_string_append_printf (dice, "%s%d", distance > 1 ? ", " : "", unit->dice[distance]);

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

  return g_string_free (text, FALSE);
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

char *
sand_trench_describe_terrain (const SandTrenchRules *rules, SandTerrain terrain)
{
  const SandTerrainRules *ground = &rules->terrain[terrain];
  GString *text = g_string_new (NULL);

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

  return g_string_free (text, FALSE);
}

char *
sand_trench_describe_wire (const SandTrenchRules *rules)
{
  GString *text = g_string_new (NULL);

  if (rules->wire.stops)
    sand_say (text, _ ("A unit stops on entering."));
  if (rules->wire.penalty > 0)
    sand_say (text,
              ngettext ("A unit in it rolls %d die fewer.", "A unit in it rolls %d dice fewer.",
                        rules->wire.penalty),
              rules->wire.penalty);
  sand_say (text, _ ("Infantry in it may cut it instead of attacking."));

  return g_string_free (text, FALSE);
}

/* The places where a card can give orders: the sections, anywhere, and a section of choice. */
#define N_PLACES (SAND_N_SECTIONS + 2)

static void
say_count (GString *text, int place, int count)
{
  const char *const all[N_PLACES] = {
    _ ("Order all units on the left."),
    _ ("Order all units in the centre."),
    _ ("Order all units on the right."),
    _ ("Order all units."),
    _ ("Order all units in one section of your choice."),
  };
  const char *const hand[N_PLACES] = {
    _ ("Order one unit on the left for each command card that you hold."),
    _ ("Order one unit in the centre for each command card that you hold."),
    _ ("Order one unit on the right for each command card that you hold."),
    _ ("Order one unit anywhere for each command card that you hold."),
    _ ("Order one unit for each command card that you hold, in one section of your choice."),
  };

  if (count >= SAND_ORDERS_ALL)
    sand_say (text, "%s", count == SAND_ORDERS_ALL ? all[place] : hand[place]);
  else if (place == SAND_SECTION_LEFT)
    sand_say (text, ngettext ("Order %d unit on the left.", "Order %d units on the left.", count),
              count);
  else if (place == SAND_SECTION_CENTRE)
    sand_say (text,
              ngettext ("Order %d unit in the centre.", "Order %d units in the centre.", count),
              count);
  else if (place == SAND_SECTION_RIGHT)
    sand_say (text, ngettext ("Order %d unit on the right.", "Order %d units on the right.", count),
              count);
  else if (place == SAND_N_SECTIONS)
    sand_say (text, ngettext ("Order %d unit anywhere.", "Order %d units anywhere.", count), count);
  else
    sand_say (text,
              ngettext ("Order %d unit in one section of your choice.",
                        "Order %d units in one section of your choice.", count),
              count);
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
      sand_enumerate (names, sand_text_translate (rules->kinds[kind].name));
  if (kinds & 1U << SAND_ORDERS_ARTILLERY)
    sand_enumerate (names, _ ("Reserve artillery"));

  /* Translators: the kinds of unit that a card can order */
  sand_say (text, _ ("Only: %s."), names->str);
}

char *
sand_trench_describe_orders (const SandTrenchRules *rules, const SandTrenchOrders *orders)
{
  const int counts[N_PLACES] = {
    orders->sections[0], orders->sections[1], orders->sections[2], orders->anywhere, orders->chosen,
  };
  const gboolean even = counts[0] == counts[1] && counts[1] == counts[2] && counts[0] > 0
                        && counts[0] <= SAND_ORDERS_MAX;
  GString *text = g_string_new (NULL);

  if (even)
    sand_say (
      text,
      ngettext ("Order %d unit in each section.", "Order %d units in each section.", counts[0]),
      counts[0]);
  for (int place = even ? SAND_N_SECTIONS : 0; place < N_PLACES; place++)
    if (counts[place] > 0)
      say_count (text, place, counts[place]);

  say_takers (text, rules, orders->kinds);
  if (orders->move > 0)
    sand_say (
      text,
      ngettext ("Each may move %d hex further.", "Each may move %d hexes further.", orders->move),
      orders->move);
  if (orders->dice > 0)
    sand_say (text, ngettext ("Each rolls %d more die.", "Each rolls %d more dice.", orders->dice),
              orders->dice);

  return g_string_free (text, FALSE);
}

static char *
describe_effect (SandEffect effect, int n)
{
  switch (effect)
    {
    case SAND_EFFECT_EXTRA_ORDERS:
      return g_strdup_printf (ngettext ("The command card gives %d more order, good anywhere.",
                                        "The command card gives %d more orders, good anywhere.", n),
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

char *
sand_trench_describe_card (const SandTrenchRules *rules, const SandTrenchCard *card)
{
  if (card->effect != SAND_EFFECT_NONE)
    return describe_effect (card->effect, card->amount);

  if (card->echoes)
    return g_strdup (_ ("Repeat the enemy’s last command card, on the same ground."));

  return sand_trench_describe_orders (rules, &card->orders);
}

const char *
sand_moment_describe (SandMoment moment)
{
  static const char *const captions[] = {
    [SAND_MOMENT_NONE] = N_ ("Not known"),
    [SAND_MOMENT_COMMAND] = N_ ("With a command card"),
    [SAND_MOMENT_BOMBARDMENT] = N_ ("With a bombardment"),
    [SAND_MOMENT_OTHER] = N_ ("In combat, or in reaction"),
    [SAND_MOMENT_ATTACK] = N_ ("With an attack"),
    [SAND_MOMENT_ENEMY_COMMAND] = N_ ("Against a command card"),
    [SAND_MOMENT_SHELLED] = N_ ("Against a bombardment"),
    [SAND_MOMENT_DEFENCE] = N_ ("Against an attack"),
  };

  return _ (captions[moment]);
}

char *
sand_trench_scenario_describe_victory (const SandTrenchScenario *scenario, SandSide side)
{
  const SandTrenchArmy *army = &scenario->armies[side];
  const int turns = scenario->turns;
  g_autofree char *exits = sand_hexes_format (army->exits, ", ");
  GString *text = g_string_new (NULL);

  if (side == scenario->attacker)
    sand_say (text,
              ngettext ("Win %d medal by the end of turn %d.",
                        "Win %d medals by the end of turn %d.", army->medals),
              army->medals, turns);
  else
    sand_say (text,
              ngettext ("Win %d medal, or hold out to the end of turn %d.",
                        "Win %d medals, or hold out to the end of turn %d.", army->medals),
              army->medals, turns);

  sand_say (text, _ ("Each enemy unit destroyed is a medal."));

  for (int medals = SAND_TRENCH_MAX_OBJECTIVE_MEDALS; medals > 0; medals--)
    {
      g_autoptr (GString) hexes = g_string_new (NULL);

      for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
        if (sand_trench_scenario_medals_at (scenario, side, hex) == medals)
          sand_enumerate (hexes, sand_hex_label (hex));

      if (hexes->len > 0)
        sand_say (text,
                  ngettext ("Objectives worth %d medal while held: %s.",
                            "Objectives worth %d medals while held: %s.", medals),
                  medals, hexes->str);
    }

  if (sand_hexes_any (army->exits))
    sand_say (text, _ ("Each unit that leaves the map by an exit is a medal: %s."), exits);
  if (side != scenario->attacker && scenario->clock > 0)
    sand_say (text,
              ngettext ("The clock gives a medal after every %d turn.",
                        "The clock gives a medal after every %d turns.", scenario->clock),
              scenario->clock);

  return g_string_free (text, FALSE);
}
