/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/sand-systems.h"
#include "support/sand-test-window.h"
#include "view/battalion/sand-battalion-card.h"
#include "view/common/sand-card.h"

/* A button that stays in view with the same name must stay under the pointer. Cards are meant to
 * move, and a solo army's panel grows with the cards that it keeps. */

#define N_MOVES 30

typedef struct
{
  const char *name;
  const char *system;
  const char *settings;
} Case;

typedef struct
{
  char *name;
  graphene_rect_t bounds;
} Place;

static void
free_place (gpointer data)
{
  Place *place = data;

  g_free (place->name);
  g_free (place);
}

static void
note_buttons (GtkWidget *widget, GHashTable *places)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_BUTTON (widget) && !SAND_IS_CARD (widget) && !SAND_IS_BATTALION_CARD (widget))
    {
      Place *place = g_new0 (Place, 1);

      place->name = sand_test_dup_name (widget);
      g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)),
                                                &place->bounds));
      g_hash_table_insert (places, g_object_ref (widget), place);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    note_buttons (child, places);
}

static GHashTable *
find_buttons (SandWindow *window)
{
  GHashTable *places = g_hash_table_new_full (NULL, NULL, g_object_unref, free_place);

  sand_test_settle (window);
  note_buttons (GTK_WIDGET (window), places);

  return places;
}

static int
count_kept_cards (GHashTable *places)
{
  GHashTableIter iter;
  gpointer place;
  int count = 0;

  g_hash_table_iter_init (&iter, places);
  while (g_hash_table_iter_next (&iter, NULL, &place))
    count += g_str_has_prefix (((const Place *) place)->name, "Try to");

  return count;
}

static void
assert_steady (GHashTable *before, GHashTable *after)
{
  GHashTableIter iter;
  gpointer button, value;

  g_hash_table_iter_init (&iter, before);
  while (g_hash_table_iter_next (&iter, &button, &value))
    {
      const Place *was = value;
      const Place *is = g_hash_table_lookup (after, button);
      graphene_point_t centre;

      graphene_rect_get_center (&was->bounds, &centre);
      if (is != NULL && g_str_equal (is->name, was->name)
          && !graphene_rect_contains_point (&is->bounds, &centre))
        g_error ("“%s” jumped by %.0f, %.0f", is->name, is->bounds.origin.x - was->bounds.origin.x,
                 is->bounds.origin.y - was->bounds.origin.y);
    }
}

static void
test_steady (gconstpointer data)
{
  const Case *test = data;
  const SandSystem *system = sand_systems_find (test->system, NULL);
  SandWindow *window = sand_test_window_open ();
  SandSession *session = sand_test_window_start (window, system, test->settings, 3);
  const SandBattle *battle = sand_session_get_battle (session);

  for (int i = 0; i < N_MOVES && sand_battle_get_prompt (battle).actor == SAND_ACTOR_PLAYER; i++)
    {
      g_autoptr (GHashTable) before = find_buttons (window);
      g_autoptr (GHashTable) after = NULL;
      g_autoptr (SandBattle) trial = sand_battle_copy (battle);
      SandAction action;

      sand_bot_act (sand_ai_for (system)->bots, trial);
      g_assert_true (sand_action_parse (
        &action, sand_battle_get_setup (battle),
        sand_battle_get_step (trial, sand_battle_count_steps (battle))->action, NULL));
      g_assert_true (sand_session_act (session, &action));
      for (sand_test_settle (window); sand_session_is_busy (session); sand_test_settle (window))
        sand_screen_do_next (sand_test_window_screen (window));

      after = find_buttons (window);
      if (sand_battle_get_prompt (battle).actor == SAND_ACTOR_PLAYER
          && count_kept_cards (before) == count_kept_cards (after))
        assert_steady (before, after);
    }

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "/steady/solo", "solo", "game=memoir-44 cards=app" },
    { "/steady/solo-real-dice", "solo", "game=great-war dice=table" },
    { "/steady/trench", "opponent", "" },
    { "/steady/battalion", "battalion", "" },
    { "/steady/points", "points",
      "second-player=bold first-units=Rifles,Guards second-units=Line,Guns" },
  };

  sand_test_window_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].name, &cases[i], test_steady);

  return g_test_run ();
}
