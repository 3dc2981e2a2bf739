/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-simulation.h"
#include "rules/solo/sand-solo.h"
#include "store/sand-collection.h"
#include "support/sand-random-play.h"
#include "support/sand-test.h"

static void
assert_every_card_is_somewhere (const SandState *base)
{
  const SandSoloState *state = sand_solo_state (base);
  const SandSoloSetup *setup = sand_solo_setup (base->setup);

  for (SandSoloDeckKind deck = 0; deck < SAND_SOLO_N_DECKS; deck++)
    for (int card = 0; card < setup->decks[deck].n_cards; card++)
      {
        int copies = state->decks[deck].copies[card] + state->discards[deck].copies[card];

        if (deck == SAND_SOLO_DECK_COMMAND)
          copies += sand_list_count (&state->hand, card);

        for (SandSide side = 0; side < SAND_N_SIDES; side++)
          for (int place = 0; place < state->armies[side].n_kept; place++)
            copies += state->armies[side].kept[place].row == deck
                      && state->armies[side].kept[place].card == card;

        g_assert_cmpint (copies, ==, setup->decks[deck].cards[card].count);
      }
}

static void
test_odds_match_the_table (void)
{
  static const double table[] = { 0.167, 0.306, 0.306, 0.421, 0.421, 0.518 };

  for (int command = 1; command <= 6; command++)
    {
      g_autofree char *text = g_strdup_printf ("game=battle-cry command=%d banners=30", command);
      g_autoptr (SandNode) settings = sand_test_settings (text);
      const SandSimulation simulation = {
        .system = &sand_solo_system,
        .settings = settings,
        .library = sand_collection_get_library (),
        .bot = sand_ai_for (&sand_solo_system)->bots,
        .n_games = 20,
        .seed = 100 * (guint64) command,
      };
      g_autoptr (SandTally) tally = sand_simulation_run (&simulation, NULL, NULL);

      g_assert_cmpfloat (sand_tally_get (tally, "turns").value, >, 10000);
      g_assert_cmpfloat (sand_tally_get (tally, "unfinished").value, ==, 0);
      g_assert_cmpfloat_with_epsilon (sand_tally_get (tally, "extra-card-rate").value,
                                      table[command - 1], 0.012);
    }
}

int
main (int argc, char **argv)
{
  static const char *const settings[] = {
    "game=memoir-44 command=12,1 scout=on",
    "game=napoleonics dice=table limit=phase,turn try-dice=own",
    "game=ancients combat-deck=sample-combat combat-cards=5,2",
    "game=battlelore scout=on",
    "game=great-war dice=table starts=second",
  };

  sand_test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    sand_test_add_random_play (&sand_solo_system, settings[i], 12, assert_every_card_is_somewhere);
  g_test_add_func ("/solo/odds-match-the-table", test_odds_match_the_table);

  return g_test_run ();
}
