/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "input/sand-scenes.h"

#include "input/sand-robot.h"
#include "rules/opponent/sand-games.h"
#include "rules/sand-systems.h"
#include "view/battalion/sand-battalion-editor.h"
#include "view/battalion/sand-battalion-statistics.h"
#include "view/battle/sand-setup-page.h"
#include "view/campaign/sand-new-campaign-page.h"
#include "view/editor/sand-editors.h"
#include "view/m44/sand-m44-page.h"
#include "view/review/sand-review-page.h"
#include "view/saved/sand-archive-page.h"
#include "view/saved/sand-record-page.h"
#include "view/scenarios/sand-scenario-browser.h"
#include "view/solo/sand-solo-deck-page.h"

#define MAX_BOT_MOVES 400

typedef struct _Scene Scene;

struct _Scene
{
  const char *name;
  void (*open) (SandWindow *window, const Scene *scene, GRand *random);
  const char *subject;  /* a system, the id of some material, or an action */
  const char *settings; /* of a battle, or of the setup that a page is opened from */
};

static void
open_battle (SandWindow *window, const Scene *scene, GRand *random)
{
  const SandSystem *system = sand_systems_find (scene->subject, NULL);
  SandBattle *battle = sand_test_start (system, scene->settings, g_rand_int (random));
  g_autoptr (SandSession) session = NULL;
  int n_steps, n_kept;

  for (int i = 0; i < MAX_BOT_MOVES && sand_battle_get_prompt (battle).actor == SAND_ACTOR_PLAYER;
       i++)
    {
      sand_bot_act (sand_ai_for (system)->bots, battle);
      sand_advance (battle);
    }

  /* Openings and endings get more than their share. */
  n_steps = (int) sand_battle_count_steps (battle);
  n_kept = g_rand_int_range (random, -n_steps / 4 - 1, n_steps * 9 / 8);
  sand_battle_rewind (battle, CLAMP (n_kept, 0, n_steps));
  sand_battle_forget_undone (battle);

  session = sand_archive_add_battle (sand_window_get_archive (window), battle, NULL);
  sand_window_push (window, sand_battle_page_new (session, NULL));
}

static void
open_review (SandWindow *window, const Scene *scene, GRand *random)
{
  open_battle (window, scene, random);
  sand_review_page_open (window, sand_test_window_session (window), SAND_REVIEW_USUAL_PLACE);
}

static void
open_setup (SandWindow *window, const Scene *scene, GRand *random)
{
  sand_window_push (window, sand_setup_page_new (sand_systems_find (scene->subject, NULL), NULL));
}

static void
open_scenario (SandWindow *window, const Scene *scene, GRand *random)
{
  g_autoptr (SandNode) material =
    scene->settings != NULL ? sand_test_settings (scene->settings) : NULL;

  sand_window_push (window, sand_scenario_page_new (scene->subject, material));
}

static void
open_browser (SandWindow *window, const Scene *scene, GRand *random)
{
  g_autoptr (SandNode) settings = sand_test_settings (scene->settings);

  sand_window_push (window,
                    sand_scenario_browser_new (
                      settings, sand_archive_get_results (sand_window_get_archive (window))));
}

static void
open_saved (SandWindow *window, const Scene *scene, GRand *random)
{
  sand_window_push (window, sand_archive_page_new (sand_window_get_archive (window)));
}

static void
open_record (SandWindow *window, const Scene *scene, GRand *random)
{
  sand_window_push (
    window, sand_record_page_new (sand_archive_get_results (sand_window_get_archive (window))));
}

static void
open_m44 (SandWindow *window, const Scene *scene, GRand *random)
{
  sand_m44_page_open (window, g_test_get_filename (G_TEST_DIST, "m44", scene->subject, NULL));
}

static void
open_ruleset (SandWindow *window, const Scene *scene, GRand *random)
{
  sand_window_push (window,
                    sand_ruleset_page_new (sand_games_find (scene->subject, NULL), scene->subject));
}

static void
open_trench_deck (SandWindow *window, const Scene *scene, GRand *random)
{
  const gboolean combat = g_str_has_suffix (scene->subject, "combat");

  sand_window_push (window, sand_trench_deck_page_new (
                              combat ? SAND_DECK_COMBAT : SAND_DECK_COMMAND, scene->subject));
}

static void
open_solo_deck (SandWindow *window, const Scene *scene, GRand *random)
{
  sand_window_push (window, sand_solo_deck_page_new (SAND_SOLO_DECK_COMMAND, scene->subject));
}

static void
open_battalion_deck (SandWindow *window, const Scene *scene, GRand *random)
{
  sand_window_push (window, sand_battalion_editor_new (scene->subject, TRUE, NULL));
}

static void
open_statistics (SandWindow *window, const Scene *scene, GRand *random)
{
  sand_window_push (window, g_object_new (SAND_TYPE_BATTALION_STATISTICS, NULL));
}

static void
open_new_campaign (SandWindow *window, const Scene *scene, GRand *random)
{
  sand_window_push (window, sand_new_campaign_page_new ());
}

static void
open_campaign (SandWindow *window, const Scene *scene, GRand *random)
{
  open_new_campaign (window, scene, random);
  sand_robot_activate ("Start");
}

static void
activate (SandWindow *window, const Scene *scene, GRand *random)
{
  if (scene->subject != NULL)
    g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), scene->subject, NULL));
}

static const Scene scenes[] = {
  { "solo", open_battle, "solo", "game=memoir-44 cards=app" },
  { "solo, real dice", open_battle, "solo", "game=great-war dice=table" },
  { "trench", open_battle, "opponent", "" },
  { "trench, strict", open_battle, "opponent", "scenario=night-raid edges=off strict=on" },
  { "trench, two people", open_battle, "opponent", "enemy=player edges=off hands=hidden" },
  { "memoir", open_battle, "opponent", "game=memoir-44 level=recruit" },
  { "memoir, mirror", open_battle, "opponent",
    "game=memoir-44 level=recruit dice=table cards=table confirm=on" },
  { "ancients", open_battle, "opponent", "scenario=beasts-of-epirus level=recruit" },
  { "ancients, two people", open_battle, "opponent",
    "game=ancients level=recruit enemy=player hands=hidden dice=table" },
  { "draw", open_battle, "opponent", "orders=draw level=recruit" },
  { "draw, two people", open_battle, "opponent",
    "game=ancients orders=draw level=recruit enemy=player dice=table" },
  { "chain", open_battle, "opponent", "scenario=farmhouse orders=points level=recruit" },
  { "chain, trench", open_battle, "opponent", "orders=points level=recruit enemy=player" },
  { "mirror", open_battle, "opponent", "dice=table cards=table combat-cards=table confirm=on" },
  { "trench, told", open_battle, "opponent", "turns=told confirm=on level=recruit" },
  { "memoir, told", open_battle, "opponent", "game=memoir-44 turns=told confirm=on level=recruit" },
  { "ancients, told", open_battle, "opponent",
    "game=ancients turns=told confirm=on level=recruit dice=table" },
  { "lesson", open_battle, "opponent", "scenario=lesson-trench edges=off level=recruit" },
  { "table", open_battle, "opponent", "mode=table" },
  { "battalion", open_battle, "battalion", "" },
  { "battalion, veteran", open_battle, "battalion", "deck=battalion-veteran" },
  { "points", open_battle, "points", "" },
  { "points, automatic", open_battle, "points", "second-player=bold second-units=Line,Guns" },
  { "solo review", open_review, "solo", "" },
  { "trench review", open_review, "opponent", "" },
  { "chain review", open_review, "opponent", "scenario=farmhouse orders=points level=recruit" },
  { "battalion review", open_review, "battalion", "" },
  { "points review", open_review, "points", "" },
  { "solo setup", open_setup, "solo" },
  { "trench setup", open_setup, "opponent" },
  { "battalion setup", open_setup, "battalion" },
  { "points setup", open_setup, "points" },
  { "scenario editor", open_scenario, "the-ridge" },
  { "scenario editor, memoir", open_scenario, "heron-beach", "game=memoir-44" },
  { "scenario editor, ancients", open_scenario, "reed-ford", "game=ancients" },
  { "ruleset editor", open_ruleset, "trench" },
  { "ruleset editor, memoir", open_ruleset, "memoir-44" },
  { "ruleset editor, ancients", open_ruleset, "ancients" },
  { "scenario browser", open_browser, NULL, "game=memoir-44 scenario=first-contact" },
  { "m44 import", open_m44, "gull-sands.m44" },
  { "saved battles", open_saved },
  { "record", open_record },
  { "command deck editor", open_trench_deck, "trench-command" },
  { "combat deck editor", open_trench_deck, "trench-combat" },
  { "solo deck editor", open_solo_deck, "ancients" },
  { "battalion deck editor", open_battalion_deck, "battalion-standard" },
  { "statistics", open_statistics },
  { "new campaign", open_new_campaign },
  { "campaign", open_campaign },
  { "preferences", activate, "app.preferences" },
  { "help", activate, "app.help" },
  { "shortcuts", activate, "app.shortcuts" },
  { "home", activate },
};

guint
sand_scenes_count (void)
{
  return G_N_ELEMENTS (scenes);
}

const char *
sand_scenes_open (SandWindow *window, guint index, GRand *random)
{
  scenes[index].open (window, &scenes[index], random);

  return scenes[index].name;
}
