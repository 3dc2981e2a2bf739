/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-games.h"
#include "store/sand-collection.h"
#include "support/sand-test.h"
#include "view/board/sand-game-art.h"

/* Pixels across the picture of one hex. */
#define SIDE 50

typedef struct
{
  GtkWidget *window;
  SandRuleset *ruleset;
  SandScenario scenario;
  SandHex hex;      /* the one that is looked at */
  GHashTable *seen; /* what each picture was of, by its checksum */
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  const SandGame *game = data;
  g_autoptr (SandNode) scenario = sand_node_new ("scenario");
  g_autoptr (GError) error = NULL;

  sand_node_set (scenario, "game", game->id);
  fixture->ruleset = sand_opponent_find_ruleset (scenario, sand_collection_get_library (), &error);
  g_assert_no_error (error);

  fixture->window = gtk_window_new ();
  fixture->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  sand_scenario_init (&fixture->scenario, fixture->ruleset);
  fixture->hex = fixture->scenario.board.grid->n_hexes / 2;
}

static void
tear_down (Fixture *fixture, gconstpointer game)
{
  g_hash_table_unref (fixture->seen);
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  sand_ruleset_unref (fixture->ruleset);
}

static char *
get_checksum (const Fixture *fixture)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);
  g_autofree SandBoardPicture *picture = g_new (SandBoardPicture, 1);
  SandPoint centre;
  char *checksum;

  sand_board_picture_init (picture, &fixture->scenario, &fixture->scenario.board);
  centre = sand_map_centre (&picture->ground, fixture->hex);

  cairo_scale (cr, SIDE / (2 * SAND_MAP_RADIUS), SIDE / (2 * SAND_MAP_RADIUS));
  cairo_translate (cr, SAND_MAP_RADIUS - centre.x, SAND_MAP_RADIUS - centre.y);
  sand_map_draw_ground (cr, fixture->window, &picture->ground);
  cairo_translate (cr, centre.x, centre.y);
  sand_map_draw_face (cr, fixture->window,
                      &(SandHexFace){ fixture->ruleset, picture->pieces[fixture->hex] });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);

  cairo_surface_flush (surface);
  checksum = g_compute_checksum_for_data (G_CHECKSUM_SHA1, cairo_image_surface_get_data (surface),
                                          (gsize) SIDE * cairo_image_surface_get_stride (surface));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return checksum;
}

/* Only what has the same @name may have looked the same before. */
static void
assert_looks_new (Fixture *fixture, const char *name)
{
  char *checksum = get_checksum (fixture);
  const char *before = g_hash_table_lookup (fixture->seen, checksum);

  if (before != NULL)
    g_assert_cmpstr (before, ==, name);
  g_hash_table_insert (fixture->seen, checksum, (gpointer) name);
}

static void
place (Fixture *fixture, SandPieceList list, int piece)
{
  SandPosition *board = &fixture->scenario.board;

  sand_scenario_init (&fixture->scenario, fixture->ruleset);

  if (list == SAND_PIECES_TERRAINS)
    sand_position_set_terrain (board, fixture->hex, piece, SAND_SIDE_NONE);
  else if (list == SAND_PIECES_OVERLAYS)
    sand_position_add_overlay (board, fixture->hex, piece, SAND_SIDE_NONE);
  else
    sand_position_set_unit (board, fixture->hex,
                            (SandUnit){ 1, SAND_SIDE_FIRST, list == SAND_PIECES_KINDS ? piece : 0,
                                        list == SAND_PIECES_TRAITS ? 1U << piece : 0, 1 });
}

static void
test_pieces (Fixture *fixture, gconstpointer game)
{
  for (SandPieceList list = 0; list < SAND_N_PIECE_LISTS; list++)
    for (int piece = 0; piece < fixture->ruleset->n_pieces[list]; piece++)
      {
        const char *art = fixture->ruleset->pieces[list][piece].art;

        if (!sand_game_art_has_drawing (fixture->ruleset, list, piece))
          g_test_fail_printf ("“%s” has no drawing", art);

        place (fixture, list, piece);
        assert_looks_new (fixture, art);
      }
}

static void
test_spares (Fixture *fixture, gconstpointer game)
{
  const SandSpareArt *spare = sand_game_art_get (game)->spares;

  test_pieces (fixture, game);

  for (; spare != NULL && spare->id != NULL; spare++)
    {
      fixture->ruleset->pieces[spare->list][1].art = spare->id;
      g_assert_true (sand_game_art_has_drawing (fixture->ruleset, spare->list, 1));
      place (fixture, spare->list, 1);
      assert_looks_new (fixture, spare->id);
    }
}

static void
test_faces (Fixture *fixture, gconstpointer game)
{
  for (int face = 0; face < fixture->ruleset->die.n_faces; face++)
    g_assert_nonnull (sand_emblem_find (fixture->ruleset->die.faces[face].id));
}

static void
test_sceneries (Fixture *fixture, gconstpointer data)
{
  const SandGame *game = data;

  for (int scenery = 0; game->scenery_words[scenery] != NULL; scenery++)
    for (int terrain = 0; terrain < fixture->ruleset->n_pieces[SAND_PIECES_TERRAINS]; terrain++)
      {
        place (fixture, SAND_PIECES_TERRAINS, terrain);
        fixture->scenario.scenery = scenery;
        assert_looks_new (fixture, sand_ruleset_terrain (fixture->ruleset, terrain)->art);
      }
}

static void
test_unknown_art (Fixture *fixture, gconstpointer game)
{
  assert_looks_new (fixture, "nothing");

  for (SandPieceList list = 0; list < SAND_N_PIECE_LISTS; list++)
    {
      const int last = fixture->ruleset->n_pieces[list] - 1;
      SandPiece *piece = &fixture->ruleset->pieces[list][MAX (last, 0)];

      if (last < 0)
        continue;

      piece->art = "unknown";
      g_assert_false (sand_game_art_has_drawing (fixture->ruleset, list, last));
      place (fixture, list, last);
      piece->name = "Über Älter";
      assert_looks_new (fixture, sand_piece_elements[list]);
      piece->name = "Z";
      assert_looks_new (fixture, "renamed");
    }
}

static void
test_marks (Fixture *fixture, gconstpointer game)
{
  SandScenario *scenario = &fixture->scenario;
  SandObjective *objective = &scenario->objectives[0];

  assert_looks_new (fixture, "nothing");
  scenario->places[scenario->n_places++] = (SandPlaceName){ fixture->hex, "<b>Mill & Weir" };
  assert_looks_new (fixture, "place");
  scenario->objectives[scenario->n_objectives++] =
    (SandObjective){ fixture->hex, SAND_SIDE_FIRST, 1 };
  assert_looks_new (fixture, "objective");
  objective->side = SAND_SIDE_NONE;
  assert_looks_new (fixture, "for either side");
  objective->flags = SAND_OBJECTIVE_PERMANENT;
  assert_looks_new (fixture, "permanent");
  objective->group = sand_hexes_only (0);
  assert_looks_new (fixture, "grouped");
  sand_hexes_add (&scenario->board.leaders[SAND_SIDE_FIRST], fixture->hex);
  assert_looks_new (fixture, "lone leader");
  sand_position_set_unit (&scenario->board, fixture->hex, (SandUnit){ 2, .full = 2 });
  assert_looks_new (fixture, "attached leader");
  sand_position_set_unit (&scenario->board, fixture->hex, (SandUnit){ 2, .full = 3 });
  assert_looks_new (fixture, "a figure lost");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*test) (Fixture *fixture, gconstpointer game);
  } tests[] = {
    { "pieces", test_pieces },           { "faces", test_faces }, { "sceneries", test_sceneries },
    { "unknown-art", test_unknown_art }, { "marks", test_marks }, { "spares", test_spares },
  };

  g_test_init (&argc, &argv, NULL);
  gtk_init ();

  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/board/art/%s/%s", (*game)->id, tests[i].name);

        g_test_add (path, Fixture, *game, set_up, tests[i].test, tear_down);
      }

  return g_test_run ();
}
