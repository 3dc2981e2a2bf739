/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "board/sand-board-hands.h"
#include "view/common/sand-art.h"

/* The board alone on a page, under a real pointer and real keys. */

typedef struct
{
  SandWindow *window;
  SandBoard *board;
  GString *signals;
} Fixture;

static void
on_activated (GString *signals, SandHex hex)
{
  g_string_append_printf (signals, "%s ", sand_hex_label (sand_trench_grid (), hex));
}

static void
on_dragged (GString *signals, SandHex hex)
{
  g_string_append_printf (signals, "+%s ", sand_hex_label (sand_trench_grid (), hex));
}

static graphene_point_t
locate (const Fixture *fixture, const char *label)
{
  graphene_rect_t bounds;
  graphene_point_t centre;
  double x, y;

  g_assert_true (gtk_widget_compute_bounds (
    sand_board_get_cell (fixture->board, sand_hex_parse (sand_trench_grid (), label)),
    GTK_WIDGET (fixture->window), &bounds));
  graphene_rect_get_center (&bounds, &centre);
  gtk_native_get_surface_transform (GTK_NATIVE (fixture->window), &x, &y);

  return GRAPHENE_POINT_INIT (centre.x + x, centre.y + y);
}

static void
use_pointer (const Fixture *fixture, const char *label, const char *gesture)
{
  const graphene_point_t point = locate (fixture, label);
  g_autofree char *command = g_strdup_printf ("mousemove %.0f %.0f %s", point.x, point.y, gesture);

  sand_test_xdotool (fixture->window, command);
}

static void
set_up (Fixture *fixture, gconstpointer settings)
{
  SandWindow *window = sand_hands_open_window ();
  g_autoptr (SandSetup) base = sand_test_setup (&sand_opponent_system, settings);
  const SandOpponentSetup *setup = sand_opponent_setup (base);
  SandBoardPicture picture;

  sand_board_picture_init (&picture, &setup->scenario, &setup->scenario.board);
  *fixture = (Fixture){ window, sand_hands_show_picture (window, &picture), g_string_new (NULL) };

  g_signal_connect_swapped (fixture->board, "hex-activated", G_CALLBACK (on_activated),
                            fixture->signals);
  g_signal_connect_swapped (fixture->board, "hex-dragged", G_CALLBACK (on_dragged),
                            fixture->signals);
}

static void
tear_down (Fixture *fixture, gconstpointer settings)
{
  g_object_add_weak_pointer (G_OBJECT (fixture->board), (gpointer *) &fixture->board);
  sand_test_window_close (fixture->window);
  g_assert_null (fixture->board);
  g_string_free (fixture->signals, TRUE);
}

#define expect(fixture, heard) sand_test_wait_until (g_str_equal ((fixture)->signals->str, heard))

static void
test_cursor (Fixture *fixture, gconstpointer settings)
{
  g_assert_nonnull (sand_test_find (GTK_TYPE_WIDGET, "D7: Trench. Red: Machine Gun, 4 figures."));

  use_pointer (fixture, "H5", "click 1");
  sand_test_type (fixture->window, "Up Up Return Right Down Return");
  expect (fixture, "H5 F5 G6 ");
}

static void
test_turned (Fixture *fixture, gconstpointer settings)
{
  g_assert_cmpfloat (locate (fixture, "A1").y, >, locate (fixture, "K1").y);
  g_assert_cmpfloat (locate (fixture, "A1").x, >, locate (fixture, "A12").x);

  use_pointer (fixture, "D5", "click 1");
  sand_test_type (fixture->window, "Up Up Right Return");
  expect (fixture, "D5 F4 ");
}

static void
test_painting (Fixture *fixture, gconstpointer settings)
{
  sand_board_set_painting (fixture->board, TRUE);

  use_pointer (fixture, "B2", "mousedown 1");
  use_pointer (fixture, "B3", "");
  expect (fixture, "B2 +B3 ");
  use_pointer (fixture, "C4", "mouseup 1");
  sand_test_type (fixture->window, "shift+Right");
  expect (fixture, "B2 +B3 +C4 +C5 ");
}

/* Or it would carry on the stroke before, from wherever that ended. */
static void
test_stroke_from_outside (Fixture *fixture, gconstpointer settings)
{
  const graphene_point_t edge = locate (fixture, "B1");
  const float width = locate (fixture, "B2").x - edge.x;
  g_autofree char *press =
    g_strdup_printf ("mousemove %.0f %.0f mousedown 1", edge.x - 0.8 * width, edge.y);

  sand_board_set_painting (fixture->board, TRUE);

  sand_test_xdotool (fixture->window, press);
  use_pointer (fixture, "B1", "");
  sand_test_wait_until (fixture->signals->len > 0);
  use_pointer (fixture, "B2", "mouseup 1");
  sand_test_wait_until (g_str_has_suffix (fixture->signals->str, "B2 "));
  g_assert_cmpstr (fixture->signals->str, ==, "B1 +B2 ");
}

static void
test_zoom (Fixture *fixture, gconstpointer settings)
{
  const float width = locate (fixture, "F7").x - locate (fixture, "F5").x;
  graphene_point_t grabbed;

  use_pointer (fixture, "F6", "click --repeat 4 --delay 0 4");
  sand_test_wait_until (locate (fixture, "F7").x - locate (fixture, "F5").x > 2 * width);

  /* A drag pans, and is no click. */
  grabbed = locate (fixture, "F7");
  use_pointer (fixture, "F6", "mousedown 1");
  use_pointer (fixture, "F7", "");
  sand_test_wait_until (ABS (locate (fixture, "F6").x - grabbed.x) < 3);
  sand_test_xdotool (fixture->window, "mouseup 1");
  sand_test_inspect (fixture->window, "board-zoomed");

  sand_test_type (fixture->window, "0 Return");
  g_assert_cmpfloat (sand_board_get_zoom (fixture->board), ==, 1);
  expect (fixture, "F6 ");
}

static GBytes *
photograph (const Fixture *fixture)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (GTK_WIDGET (fixture->board));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GdkTexture) texture = NULL;
  GskRenderNode *node;

  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (fixture->window)),
                                         node, NULL);
  gsk_render_node_unref (node);

  return gdk_texture_save_to_tiff_bytes (texture);
}

static void
wait_for_frame (const Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->board));
  const gint64 before = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (GTK_WIDGET (fixture->board));
  sand_test_wait_until (gdk_frame_clock_get_frame_counter (clock) > before);
}

static void
zoom_and_wait (const Fixture *fixture, double factor)
{
  sand_board_zoom (fixture->board, factor);
  sand_test_wait_until (!sand_board_is_sharp (fixture->board));
  sand_test_wait_until (sand_board_is_sharp (fixture->board));
  wait_for_frame (fixture);
}

/* The stretched map gives way to the very pixels that were painted at first. */
static void
test_sharpening (Fixture *fixture, gconstpointer settings)
{
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) last = NULL;

  wait_for_frame (fixture);
  first = photograph (fixture);

  zoom_and_wait (fixture, 2.5);
  zoom_and_wait (fixture, 0);
  last = photograph (fixture);

  g_assert_true (g_bytes_equal (first, last));
}

static void
test_new_font (Fixture *fixture, gconstpointer settings)
{
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  g_autofree char *font = NULL;

  wait_for_frame (fixture);
  before = photograph (fixture);
  g_object_get (gtk_settings_get_default (), "gtk-font-name", &font, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Monospace Italic 11", NULL);
  wait_for_frame (fixture);
  after = photograph (fixture);
  /* gtk_settings_reset_property() leaks the name in GTK 4.8. */
  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, NULL);

  g_assert_false (g_bytes_equal (before, after));
}

static void
test_large_text (Fixture *fixture, gconstpointer settings)
{
  GtkWidget *board = GTK_WIDGET (fixture->board);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  /* A fixed size leaves the lettering as all that can change. */
  g_object_set (board, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, "width-request", 700,
                "height-request", 600, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 96 * 1024, NULL);
  sand_test_settle (fixture->window);
  g_assert_cmpfloat_with_epsilon (sand_art_get_text_scale (board), 1, 0.01);
  before = photograph (fixture);

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 120 * 1024, NULL);
  sand_test_settle (fixture->window);
  g_assert_cmpfloat_with_epsilon (sand_art_get_text_scale (board), 1.25, 0.01);
  after = photograph (fixture);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");

  g_assert_false (g_bytes_equal (before, after));
}

/* Animations that are still running end with the board. */
static void
test_effects (Fixture *fixture, gconstpointer settings)
{
  const SandList path = { 2,
                          { (gint16) sand_hex_parse (sand_trench_grid (), "G6"),
                            (gint16) sand_hex_parse (sand_trench_grid (), "H6") } };

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  sand_board_slide (fixture->board, sand_hex_parse (sand_trench_grid (), "F6"), &path, 60000);
  sand_board_flash (fixture->board, sand_hex_parse (sand_trench_grid (), "D5"), "−2", TRUE);
  sand_test_inspect (fixture->window, "board-effects");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

/* The board outlives the setup, and is in mid-slide when its grid shrinks. */
static void
test_other_game (Fixture *fixture, gconstpointer settings)
{
  SandSetup *base = sand_test_setup (&sand_opponent_system, "game=memoir-44");
  const SandScenario *scenario = &sand_opponent_setup (base)->scenario;
  const SandHex last = sand_trench_grid ()->n_hexes - 1;
  SandBoardPicture picture;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  sand_board_set_cursor (fixture->board, last);
  sand_board_slide (fixture->board, last - 1, &(SandList){ 1, { (gint16) last } }, 60000);

  sand_board_picture_init (&picture, scenario, &scenario->board);
  sand_board_show (fixture->board, &picture, NULL, NULL);
  sand_setup_unref (base);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
  sand_test_settle (fixture->window);

  g_assert_nonnull (sand_test_find (GTK_TYPE_WIDGET, "I13: "));
  g_assert_null (sand_test_find (GTK_TYPE_WIDGET, "K1: "));
  g_assert_cmpint (sand_board_get_cursor (fixture->board), <, picture.ground.grid->n_hexes);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add ("/board/widget/cursor", Fixture, "scenario=drill", set_up, test_cursor, tear_down);
  g_test_add ("/board/widget/turned", Fixture, "side=top", set_up, test_turned, tear_down);
  g_test_add ("/board/widget/painting", Fixture, "scenario=drill", set_up, test_painting,
              tear_down);
  g_test_add ("/board/widget/stroke-from-outside", Fixture, "scenario=drill", set_up,
              test_stroke_from_outside, tear_down);
  g_test_add ("/board/widget/zoom", Fixture, "scenario=the-ridge", set_up, test_zoom, tear_down);
  g_test_add ("/board/widget/sharpening", Fixture, "scenario=drill", set_up, test_sharpening,
              tear_down);
  g_test_add ("/board/widget/new-font", Fixture, "scenario=drill", set_up, test_new_font,
              tear_down);
  g_test_add ("/board/widget/large-text", Fixture, "scenario=drill", set_up, test_large_text,
              tear_down);
  g_test_add ("/board/widget/effects", Fixture, "scenario=drill", set_up, test_effects, tear_down);
  g_test_add ("/board/widget/other-game", Fixture, "scenario=drill", set_up, test_other_game,
              tear_down);

  return g_test_run ();
}
