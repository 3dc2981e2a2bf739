/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/bidding/sand-bid-plan.h"

#include "rules/command/points/sand-bids.h"

/* An order is valued together with what the points and pieces that it leaves could still do before
 * the refill. So spare points are spent freely, and an interrupt must beat the orders that it takes
 * from the side's own turn. */

#define LEAST_GAIN 1e-3
#define LATER 0.97      /* the share that is counted of an order that is yet to be given */
#define NEXT_TURN 0.6   /* the same, if the enemy can do more before it is given */
#define RIGIDITY 0.85   /* that of a group's further piece, which cannot await the dice */
#define WARINESS 0.5    /* the chance that the enemy takes an interrupt that would pay */
#define ENEMY_POINT 0.5 /* what a point is worth to him, beside an average order */
#define CLEARLY 2       /* how many times the enemy's gain a greedy interrupt must have */

#define ARTILLERY SAND_MAX_HEXES /* its place among the pieces */

typedef struct
{
  SandHex hex;
  int cost;
  double gain;
} Reserve;

typedef struct
{
  const SandOpponentState *state;
  const SandStakes *stakes;
  const GArray *candidates;
  SandSide side;
  SandHexSet free_enemies;
  double enemy_point;
  double frailties[SAND_MAX_HEXES]; /* the chance that an interrupt would stop the piece there */
  Reserve reserves[SAND_MAX_HEXES + 1]; /* each piece's best order, the best for its cost first */
  int n_reserves;
} Bidding;

/* An order in the making. */
typedef struct
{
  SandBidPlan plan;
  SandHexSet pieces;
  double worth;
  double exposed; /* what an interrupt could take from it */
  double value;   /* at its price */
} Draft;

static const SandCandidate *
get_candidate (const GArray *candidates, guint place)
{
  return &g_array_index (candidates, SandCandidate, place);
}

static SandHexSet
get_pieces (SandHex from)
{
  return from != SAND_HEX_NONE ? sand_hexes_only (from) : (SandHexSet){ 0 };
}

/* Only the enemy's attacks from where he stands are tried. */
static void
find_frailties (Bidding *bidding)
{
  const SandOpponentState *state = bidding->state;
  const SandGamePlay *play = sand_game_play_of (state);
  SandHexSet enemies =
    sand_hexes_and (bidding->free_enemies, sand_position_occupied (&state->board));
  SandHex enemy;

  while (sand_hexes_pop (&enemies, &enemy))
    {
      const SandStance stance = sand_stance (&state->board, enemy);
      SandHexSet targets = play->find_targets (state, stance);
      SandHex target;

      while (sand_hexes_pop (&targets, &target))
        {
          const SandBlow blow = play->get_attack (state, stance, target);
          const SandOdds odds = sand_blow_get_odds (&blow, &sand_opponent_ruleset_of (state)->die);

          bidding->frailties[target] =
            MAX (bidding->frailties[target], odds.destroyed + odds.retreats);
        }
    }
}

/* A target that is still free can step aside. */
static double
get_exposed (const Bidding *bidding, const SandCandidate *order, double worth)
{
  const double dodged =
    order->target != SAND_HEX_NONE && sand_hexes_has (bidding->free_enemies, order->target)
      ? order->blow
      : 0;

  return MAX (dodged, order->from != SAND_HEX_NONE ? bidding->frailties[order->from] * worth : 0);
}

/* Each point of the price is one more that an interrupt takes from the enemy's own orders. */
static double
get_risk (const Bidding *bidding, double exposed, int price)
{
  if (price >= bidding->state->chain.pools[sand_side_other (bidding->side)])
    return 0;

  return WARINESS * MAX (0, exposed - bidding->enemy_point * price);
}

static int
compare_reserves (gconstpointer a, gconstpointer b)
{
  const Reserve *first = a;
  const Reserve *second = b;
  const double lead = second->gain * first->cost - first->gain * second->cost;

  return lead != 0 ? (lead > 0) - (lead < 0) : first->hex - second->hex;
}

static void
find_reserves (Bidding *bidding, gboolean wary)
{
  Reserve best[ARTILLERY + 1] = { 0 };

  for (guint i = 0; i < bidding->candidates->len; i++)
    {
      const SandCandidate *order = get_candidate (bidding->candidates, i);
      Reserve *reserve = &best[order->from != SAND_HEX_NONE ? order->from : ARTILLERY];
      double gain = order->gain;

      if (reserve->cost == 0)
        *reserve =
          (Reserve){ order->from, sand_bids_get_cost (bidding->state, get_pieces (order->from)) };
      if (wary)
        gain -= get_risk (bidding, get_exposed (bidding, order, gain), reserve->cost);

      reserve->gain = MAX (reserve->gain, gain);
    }

  bidding->n_reserves = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (best); i++)
    if (best[i].gain > 0)
      bidding->reserves[bidding->n_reserves++] = best[i];

  qsort (bidding->reserves, bidding->n_reserves, sizeof (Reserve), compare_reserves);
}

static gboolean
has_part (const SandBidPlan *plan, SandHex from)
{
  for (int i = 0; i < plan->n_parts; i++)
    if (plan->parts[i].from == from)
      return TRUE;

  return FALSE;
}

/* What the side could still do once it has paid for @plan. */
static double
appraise_rest (const Bidding *bidding, const SandBidPlan *plan)
{
  int points = bidding->state->chain.pools[bidding->side] - plan->price;
  double sum = 0;

  for (const Reserve *each = bidding->reserves; each < bidding->reserves + bidding->n_reserves;
       each++)
    if (each->cost <= points && !has_part (plan, each->hex))
      {
        points -= each->cost;
        sum += each->gain;
      }

  return sum * (bidding->side == bidding->state->base.active ? LATER : NEXT_TURN);
}

static void
set_price (const Bidding *bidding, Draft *draft)
{
  SandBidPlan trial = draft->plan;

  draft->value = -G_MAXDOUBLE;
  for (trial.price = sand_bids_get_least_price (bidding->state, draft->pieces);
       trial.price <= bidding->state->chain.pools[bidding->side]; trial.price++)
    {
      const double risk = get_risk (bidding, draft->exposed, trial.price);
      const double value = draft->worth - risk + appraise_rest (bidding, &trial);

      if (value > draft->value)
        {
          draft->value = value;
          draft->plan.price = trial.price;
        }
      if (risk == 0)
        return;
    }
}

/* What @order adds to @draft. Several pieces cannot forestall the same order twice over. */
static double
appraise_part (const Bidding *bidding,
               const Draft *draft,
               const SandCandidate *order,
               double *forestalled)
{
  double gain = order->gain;

  *forestalled = sand_stakes_get_forestalled (bidding->stakes, bidding->side, order);
  if (draft->plan.forestalled > 0 && *forestalled > 0)
    *forestalled /= 2;

  for (int i = 0; i < draft->plan.n_parts; i++)
    if (order->target == draft->plan.parts[i].target)
      gain -= draft->plan.parts[i].stops * order->blow;

  return *forestalled + (draft->plan.n_parts > 0 && gain > 0 ? RIGIDITY * gain : gain);
}

static void
add_part (const Bidding *bidding, Draft *draft, const SandCandidate *order)
{
  double forestalled;
  const double worth = appraise_part (bidding, draft, order, &forestalled);

  draft->worth += worth;
  draft->exposed += get_exposed (bidding, order, worth);
  draft->pieces = sand_hexes_or (draft->pieces, get_pieces (order->from));
  draft->plan.forestalled += forestalled;
  draft->plan.parts[draft->plan.n_parts++] = *order;
  set_price (bidding, draft);
}

static gboolean
hides_target (const SandGrid *grid, const SandCandidate *mover, const SandCandidate *firer)
{
  return mover->at != mover->from && firer->target != SAND_HEX_NONE
         && !sand_hex_line_is_clear (grid, firer->at, firer->target, sand_hexes_only (mover->at));
}

/* The pieces of a group move one after another, and only then attack. */
static gboolean
fits (const SandOpponentState *state, const SandBidPlan *plan, const SandCandidate *order)
{
  SandList path = { 0 };
  SandStance end;

  if (plan->n_parts > 0 && (order->leader || plan->parts[0].leader))
    return FALSE;

  if (plan->n_parts > 0 && order->at != order->from)
    sand_opponent_find_path (state, &(SandMoveDetails){ order->from, order->at }, &path, &end,
                             NULL);

  for (const SandCandidate *part = plan->parts; part < plan->parts + plan->n_parts; part++)
    if (sand_list_count (&path, part->at) > 0 || hides_target (state->board.grid, part, order)
        || hides_target (state->board.grid, order, part))
      return FALSE;

  return TRUE;
}

/* The best further part from @pieces, or from the artillery if that is empty. NULL if none adds. */
static const SandCandidate *
find_part (const Bidding *bidding, const Draft *draft, SandHexSet pieces)
{
  const int price = sand_bids_get_least_price (bidding->state, draft->pieces);
  const SandCandidate *best = NULL;
  double most = -G_MAXDOUBLE;

  for (guint i = 0; i < bidding->candidates->len; i++)
    {
      const SandCandidate *order = get_candidate (bidding->candidates, i);
      double forestalled;
      double worth;
      double value;

      if (order->from != SAND_HEX_NONE ? !sand_hexes_has (pieces, order->from)
                                       : sand_hexes_any (pieces))
        continue;

      worth = appraise_part (bidding, draft, order, &forestalled);
      value = worth - get_risk (bidding, get_exposed (bidding, order, worth), price);
      if (worth > LEAST_GAIN && value > most && fits (bidding->state, &draft->plan, order))
        {
          most = value;
          best = order;
        }
    }

  return best;
}

/* Adds neighbours to @draft one at a time, and keeps in @best whichever size is worth most. */
static void
grow (const Bidding *bidding, Draft draft, Draft *best)
{
  const SandHexSet free_pieces = sand_bids_find_free (bidding->state, bidding->side);

  while (draft.value > -G_MAXDOUBLE)
    {
      const SandHexSet neighbours = sand_hexes_minus (
        sand_hexes_and (free_pieces, sand_hexes_grow (bidding->state->board.grid, draft.pieces)),
        draft.pieces);
      const SandCandidate *part;

      if (draft.value > best->value)
        *best = draft;
      if (!sand_hexes_any (neighbours) || draft.plan.n_parts == SAND_MAX_GROUP
          || bidding->state->chain.n_missions + SAND_MAX_GROUP > SAND_MAX_MISSIONS
          || (part = find_part (bidding, &draft, neighbours)) == NULL)
        return;

      add_part (bidding, &draft, part);
    }
}

static void
try_leading (const Bidding *bidding, SandHexSet piece, Draft *best)
{
  Draft draft = { 0 };
  const SandCandidate *part = find_part (bidding, &draft, piece);

  if (part == NULL)
    return;

  add_part (bidding, &draft, part);
  grow (bidding, draft, best);
}

static Draft
read_drafted (const Bidding *bidding)
{
  const SandOpponentChain *chain = &bidding->state->chain;
  Draft draft = { 0 };

  for (int i = 0; i < chain->n_missions; i++)
    if (chain->missions[i].bid == chain->n_bids)
      {
        const SandCandidate part =
          sand_candidate_for_mission (bidding->candidates, &chain->missions[i]);

        add_part (bidding, &draft, &part);
      }

  return draft;
}

SandBidPlan
sand_bid_plan_find (const SandOpponentState *state,
                    const SandStakes *stakes,
                    const GArray *candidates)
{
  const SandSide side = sand_bids_find_bidder (state);
  Bidding bidding = { state, stakes, candidates, side,
                      sand_bids_find_free (state, sand_side_other (side)) };
  SandHexSet takers = sand_bids_find_takers (state);
  Draft best = { 0 };
  SandHex hex;

  find_frailties (&bidding);
  find_reserves (&bidding, FALSE);
  bidding.enemy_point =
    ENEMY_POINT * appraise_rest (&bidding, &best.plan) / MAX (1, state->chain.pools[side]);
  find_reserves (&bidding, TRUE);

  if (sand_hexes_any (sand_bids_find_drafted (state)))
    {
      best = read_drafted (&bidding);
      grow (&bidding, best, &best);
      return best.plan;
    }

  /* Points that are left when the side ends its own turn are lost. */
  best.value =
    state->chain.stage == SAND_CHAIN_ANSWERING ? appraise_rest (&bidding, &best.plan) : 0;
  try_leading (&bidding, (SandHexSet){ 0 }, &best);
  while (sand_hexes_pop (&takers, &hex))
    try_leading (&bidding, sand_hexes_only (hex), &best);

  return best.plan;
}

SandBidPlan
sand_bid_plan_find_greedily (const SandOpponentState *state,
                             const SandStakes *stakes,
                             const GArray *candidates)
{
  const int pool = state->chain.pools[sand_bids_find_bidder (state)];
  SandBidPlan plan = { 0 };
  double most = LEAST_GAIN;

  for (int i = 0; i < stakes->n_stakes; i++)
    if (stakes->stakes[i].bid == state->chain.n_waiting - 1)
      most += CLEARLY * MAX (stakes->stakes[i].order.gain, 0.1);

  for (guint i = 0; i < candidates->len; i++)
    {
      const SandCandidate *order = get_candidate (candidates, i);
      const int price = sand_bids_get_least_price (state, get_pieces (order->from));

      if (order->gain > most && price <= pool)
        {
          most = order->gain;
          plan = (SandBidPlan){ { *order }, 1, price };
        }
    }

  return plan;
}
