/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/battalion/sand-battalion-course.h"

#include <glib/gi18n.h>

static const struct
{
  const char *action;
  const char *title;
  const char *text;
} course[] = {
  { "attack able-infantry", N_ ("Take twelve objectives"),
    N_ ("Three cards of one company in a row take its next objective. Click Able Infantry to "
        "attack with it, or drag it to the line.") },
  { "attack able-mortar", N_ ("Never the same type twice"),
    N_ ("A card cannot follow one of its own type, so your other infantry is barred. Attack with "
        "Able Mortar.") },
  { "attack able-infantry", N_ ("Complete the run"),
    N_ ("The first and third cards may share a type. Attack with Able Infantry to take the "
        "Orchard. The line is then cleared, but infantry stays barred.") },
  { "attack charlie-machine-gun", N_ ("The deck is your clock"),
    N_ ("Your hand is filled after every turn, and you lose when the deck cannot fill it. Open a "
        "new run with Charlie Machine Gun.") },
  { "attack charlie-recon", N_ ("Recon bridges a gap"),
    N_ ("Recon does not count towards the three, but it parts two cards of one type. Attack with "
        "Charlie Recon.") },
  { "attack charlie-machine-gun", N_ ("Stay with one company"),
    N_ ("Another company’s card would break the run. Your second Charlie Machine Gun is free to "
        "attack now.") },
  { "ability baker-tank", N_ ("Every card has an ability"),
    N_ ("No Charlie card is left, so discard a card for its ability instead. Press Attach, under "
        "Baker Tank.") },
  { "choose baker-mortar", N_ ("Borrow a card"),
    N_ ("The card that you choose counts as Charlie Company’s. Choose Baker Mortar.") },
  { "attack charlie-mortar", N_ ("A second medal"),
    N_ ("Attack with the borrowed mortar to take the Woods.") },
  { NULL, N_ ("The battalion is yours"),
    N_ ("Ten objectives to go. Abilities cost only their card, while a redraw costs five. If in "
        "doubt, ask the advisor.") },
};

SandNode *
sand_battalion_course_settings (void)
{
  SandNode *settings = sand_node_new ("settings");

  sand_node_set (settings, "difficulty", sand_battalion_difficulty_words[SAND_BATTALION_RECRUIT]);
  sand_node_set_flag (settings, "lessons", TRUE);

  return settings;
}

/* How many of the course's moves have been made; -1 if any other has. */
static int
count_lessons_done (const SandBattle *battle)
{
  int done = 0;

  for (guint i = 0; i < sand_battle_count_steps (battle); i++)
    {
      const SandStep *step = sand_battle_get_step (battle, i);

      if (step->kind != SAND_STEP_DECISION)
        continue;

      if (course[done].action == NULL || g_strcmp0 (step->action, course[done].action) != 0)
        return -1;
      done++;
    }

  return done;
}

gboolean
sand_battalion_course_find (const SandBattle *battle, SandBattalionLesson *lesson)
{
  const SandSetup *setup = sand_battle_get_setup (battle);
  const gboolean enrolled = sand_battalion_setup (setup)->lessons
                            && sand_battle_get_seed (battle) == SAND_BATTALION_COURSE_DEAL;
  const int done = enrolled ? count_lessons_done (battle) : -1;
  SandAction action;

  if (done < 0)
    return FALSE;

  *lesson = (SandBattalionLesson){
    .number = done + 1,
    .total = G_N_ELEMENTS (course),
    .title = _ (course[done].title),
    .text = _ (course[done].text),
  };

  if (course[done].action == NULL || !sand_action_parse (&action, setup, course[done].action, NULL))
    return TRUE;

  lesson->has_move = TRUE;
  lesson->move = sand_battalion_move_from_action (&action);

  /* The player may have changed the Recruit deck, and with it the deal. */
  return sand_battle_get_prompt (battle).actor != SAND_ACTOR_PLAYER
         || sand_state_check (sand_battle_get_state (battle), &action, NULL);
}
