/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/points/sand-points-study.h"

#include "rules/points/sand-points.h"

/* Chains of this length or more are counted together. */
#define LONG_CHAIN 4

typedef struct
{
  int chains[LONG_CHAIN + 1]; /* by length; [0] counts all */
  int n_orders;               /* in all chains */
  int own_orders[SAND_N_SIDES];
  int spent[SAND_N_SIDES];
  int spent_on_interrupts[SAND_N_SIDES];
} Counts;

static Counts
count_battle (const SandBattle *battle)
{
  Counts counts = { 0 };
  int length = 0;
  int turn = 1;

  for (guint i = 0; i < sand_battle_count_events (battle) && turn <= SAND_POINTS_STUDY_TURNS; i++)
    {
      const SandPointsEvent *event = sand_points_event (sand_battle_get_event (battle, i));

      switch (event->kind)
        {
        case SAND_POINTS_TURN_BEGUN:
          turn++;
          break;
        case SAND_POINTS_ORDERED:
          length = 1;
          counts.own_orders[event->side]++;
          counts.spent[event->side] += event->order.price;
          break;
        case SAND_POINTS_INTERRUPTED:
          length++;
          counts.spent[event->side] += event->order.price;
          counts.spent_on_interrupts[event->side] += event->order.price;
          break;
        case SAND_POINTS_DECLINED:
          counts.chains[0]++;
          counts.chains[MIN (length, LONG_CHAIN)]++;
          counts.n_orders += length;
          break;
        default:
          break;
        }
    }

  return counts;
}

void
sand_points_study_tally (const SandBattle *battle, SandTally *tally)
{
  static const char *const length_keys[LONG_CHAIN + 1] = { NULL, "chain-1-rate", "chain-2-rate",
                                                           "chain-3-rate", "chain-4-or-more-rate" };
  static const char *const share_keys[] = { "first-interrupt-share", "second-interrupt-share" };
  static const char *const order_keys[] = { "first-orders-per-turn", "second-orders-per-turn" };
  const Counts counts = count_battle (battle);
  const int *interrupts = counts.spent_on_interrupts;

  if (counts.chains[0] == 0)
    return;

  sand_tally_add_total (tally, "chains", counts.chains[0]);
  sand_tally_add_mean (tally, "chain-length", counts.n_orders / (double) counts.chains[0]);
  for (int length = 1; length <= LONG_CHAIN; length++)
    sand_tally_add_rate (tally, length_keys[length], counts.chains[length], counts.chains[0]);

  /* Points are spent in lumps, so a share is a mean over battles and not a rate over points. */
  sand_tally_add_mean (tally, "interrupt-share",
                       (interrupts[0] + interrupts[1])
                         / (double) (counts.spent[0] + counts.spent[1]));

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      sand_tally_add_mean (tally, share_keys[side],
                           interrupts[side] / (double) MAX (1, counts.spent[side]));
      sand_tally_add_mean (tally, order_keys[side],
                           counts.own_orders[side] * (double) SAND_N_SIDES
                             / SAND_POINTS_STUDY_TURNS);
    }
}
