/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/sand-random-play.h"
#include "support/sand-test.h"

#include "rules/command/points/sand-bids.h"
#include "rules/opponent/sand-games.h"
#include "rules/opponent/sand-opponent.h"

/* Every game under every command system. */

static void
check_chain (const SandOpponentState *state)
{
  const SandOpponentChain *chain = &state->chain;

  for (int bid = 1; bid < chain->n_bids; bid++)
    {
      g_assert_cmpint (chain->bids[bid].price, >, chain->bids[bid - 1].price);
      g_assert_cmpint (chain->bids[bid].side, !=, chain->bids[bid - 1].side);
    }

  if (chain->n_waiting > 0)
    g_assert_cmpint (chain->bids[0].side, ==, sand_bids_get_turn_side (state));

  /* No mission is begun before every later one is over. */
  for (int place = 1; place < chain->n_missions; place++)
    if (chain->missions[place].bid > chain->missions[place - 1].bid
        && chain->missions[place - 1].step != SAND_MISSION_WAITING)
      g_assert_cmpint (chain->missions[place].step, >=, SAND_MISSION_DIVERTED);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      g_assert_cmpint (chain->pools[side], >=, 0);
      g_assert_cmpint (chain->pools[side], <=,
                       sand_opponent_setup_of (state)->allotments[side]
                         + (state->armies[side].played_combat ? SAND_MAX_BONUS : 0));
    }
}

static void
check_draw (const SandOpponentState *state)
{
  const SandList *held = &state->armies[sand_side_other (state->base.active)].hand;

  for (int i = 0; i < held->length; i++)
    g_assert_true (sand_opponent_get_command_card (state, held->items[i]).reaction);

  g_assert_cmpint (state->piles[0].size + state->discards[0].size + state->armies[0].hand.length
                     + state->armies[1].hand.length,
                   ==, sand_opponent_setup_of (state)->decks[SAND_DECK_COMMAND].size);
}

static void
check_position (const SandState *base)
{
  const SandOpponentState *state = sand_opponent_state (base);

  if (sand_opponent_setup_of (state)->orders == SAND_ORDERS_BY_POINTS)
    check_chain (state);
  else if (sand_opponent_setup_of (state)->orders == SAND_ORDERS_BY_DRAW)
    check_draw (state);
}

int
main (int argc, char *argv[])
{
  static const char *const systems[] = { "edges=off", "edges=on", "orders=draw", "orders=points" };
  g_autoptr (GPtrArray) settings = g_ptr_array_new_with_free_func (g_free);

  sand_test_init (&argc, &argv);

  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    for (gsize i = 0; i < G_N_ELEMENTS (systems); i++)
      {
        g_ptr_array_add (settings, g_strdup_printf ("game=%s %s enemy=player medals=2,2",
                                                    (*game)->id, systems[i]));
        sand_test_add_random_play (&sand_opponent_system, settings->pdata[settings->len - 1],
                                   g_test_thorough () ? 20 : 1, check_position);
      }

  return g_test_run ();
}
