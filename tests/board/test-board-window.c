/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-query.h"
#include "support/sand-test-window.h"
#include "view/battle/sand-setup-page.h"

static void
test_look (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_window_push (window, sand_setup_page_new (&sand_opponent_system, NULL));
  sand_test_settle (window);
  sand_test_inspect (window, "trench-setup");
  sand_test_click (window, "Start");
  sand_test_inspect (window, "trench-briefing");
  sand_test_window_start (window, &sand_opponent_system, "scenario=ruined-village", 3);
  sand_test_type (window, "space 1 space n Return n Return space Up");
  sand_test_inspect (window, "trench-move");
  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);
  g_test_add_func ("/board/window/look", test_look);

  return g_test_run ();
}
