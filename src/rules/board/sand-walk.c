/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-walk.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

/* Several times what the longest move of any game has needed. */
#define MAX_WAYS 512

typedef struct
{
  SandWalk walk;
  gint16 before;  /* the way that it continues */
  gint16 sibling; /* the last one found to the same hex, or 0 */
} Way;

typedef struct
{
  const SandWalkRules *rules;
  const SandOpponentState *state;
  Way ways[MAX_WAYS]; /* the first stands still, and the rest are in order of length */
  int n_ways;
  gint16 latest[SAND_MAX_HEXES];
  int ranks[SAND_MAX_HEXES];
} Search;

static SandWalk
begin (const SandOpponentState *state, SandHex from)
{
  return (SandWalk){ { from, from, 0, state->board.units[from].flags | SAND_UNIT_MOVED } };
}

static gboolean
take_step (const SandWalkRules *rules,
           const SandOpponentState *state,
           SandWalk *walk,
           SandHex next,
           GError **error)
{
  if (!rules->step (state, walk, next, error))
    return FALSE;

  if (walk->stance.moved == SAND_MAX_MOVE)
    return sand_refuse (error, _ ("No move is so long"));

  walk->stance.at = next;
  walk->stance.moved++;

  return TRUE;
}

static gboolean
is_outdone (const Search *search, const SandWalk *walk)
{
  for (int way = search->latest[walk->stance.at]; way != 0; way = search->ways[way].sibling)
    {
      const SandWalk *known = &search->ways[way].walk;

      if (known->memory == walk->memory && known->stance.flags == walk->stance.flags
          && known->spent <= walk->spent && known->hazards <= walk->hazards)
        return TRUE;
    }

  return FALSE;
}

/* Lower is better. */
static int
rank (const SandWalk *walk)
{
  const SandUnitFlags flags = walk->stance.flags;
  const int hindrance = 2 * ((flags & SAND_UNIT_BARRED) != 0) + ((flags & SAND_UNIT_CHARGED) != 0);

  return (hindrance * SAND_LIST_MAX + walk->hazards) * SAND_LIST_MAX + walk->spent;
}

static void
offer_end (Search *search, int way, SandReach *reach)
{
  SandWalk walk = search->ways[way].walk;
  const SandHex at = walk.stance.at;

  if (!search->rules->stop (search->state, &walk, NULL)
      || (sand_hexes_has (reach->hexes, at) && search->ranks[at] <= rank (&walk)))
    return;

  sand_hexes_add (&reach->hexes, at);
  search->ranks[at] = rank (&walk);
  reach->steps[at] = walk.stance.moved;
  reach->flags[at] = walk.stance.flags;

  for (int step = walk.stance.moved - 1; step >= 0; step--, way = search->ways[way].before)
    reach->paths[at][step] = search->ways[way].walk.stance.at;
}

static void
extend (Search *search, int way, SandReach *reach)
{
  SandHexSet onward =
    sand_hexes_around (search->state->board.grid, search->ways[way].walk.stance.at);
  SandHex next;

  sand_hexes_remove (&onward, reach->from);
  while (search->n_ways < MAX_WAYS && sand_hexes_pop (&onward, &next))
    {
      SandWalk walk = search->ways[way].walk;

      if (!take_step (search->rules, search->state, &walk, next, NULL)
          || is_outdone (search, &walk))
        continue;

      search->ways[search->n_ways] = (Way){ walk, (gint16) way, search->latest[next] };
      search->latest[next] = (gint16) search->n_ways;
      offer_end (search, search->n_ways++, reach);
    }
}

static void
explore (const SandWalkRules *rules,
         const SandOpponentState *state,
         SandHex from,
         gboolean whole,
         SandReach *reach)
{
  Search search;

  search.rules = rules;
  search.state = state;
  search.ways[0] = (Way){ begin (state, from) };
  search.n_ways = 1;
  memset (search.latest, 0, sizeof search.latest);

  reach->from = from;
  reach->hexes = (SandHexSet){ 0 };
  reach->steps[from] = state->board.units[from].moved;
  reach->flags[from] = state->board.units[from].flags;

  for (int way = 0; way < search.n_ways && (whole || !sand_hexes_any (reach->hexes)); way++)
    if (!search.ways[way].walk.ended)
      extend (&search, way, reach);
}

gboolean
sand_walk_can_move (const SandWalkRules *rules, const SandOpponentState *state, SandHex from)
{
  SandReach reach;

  explore (rules, state, from, FALSE, &reach);

  return sand_hexes_any (reach.hexes);
}

void
sand_walk_reach (const SandWalkRules *rules,
                 const SandOpponentState *state,
                 SandHex from,
                 SandReach *reach)
{
  explore (rules, state, from, TRUE, reach);
}

gboolean
sand_walk_check_path (const SandWalkRules *rules,
                      const SandOpponentState *state,
                      SandHex from,
                      const SandList *path,
                      SandStance *end,
                      GError **error)
{
  SandWalk walk = begin (state, from);

  for (int i = 0; i < path->length; i++)
    {
      const SandHex next = path->items[i];

      if (sand_hex_distance (state->board.grid, walk.stance.at, next) != 1)
        return sand_refuse (error, _ ("%s is not next to %s"), sand_opponent_label (state, next),
                            sand_opponent_label (state, walk.stance.at));

      if (next == from)
        return sand_refuse (error, _ ("A move cannot come back through %s"),
                            sand_opponent_label (state, from));

      if (!take_step (rules, state, &walk, next, error))
        return FALSE;
    }

  if (!rules->stop (state, &walk, error))
    return FALSE;

  *end = walk.stance;

  return TRUE;
}
