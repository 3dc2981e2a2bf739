/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-screen.h"

#include <glib/gi18n.h>

#include "model/battalion/sand-battalion-advisor.h"
#include "model/battalion/sand-battalion-course.h"
#include "model/battalion/sand-battalion-playback.h"
#include "view/battalion/sand-battalion-advice-panel.h"
#include "view/battalion/sand-battalion-ending.h"
#include "view/battalion/sand-battalion-fire-panel.h"
#include "view/battalion/sand-battalion-pile-view.h"
#include "view/battalion/sand-battalion-statistics.h"
#include "view/battalion/sand-battalion-table.h"
#include "view/common/sand-common.h"
#include "view/sand-window.h"

struct _SandBattalionScreen
{
  SandScreen parent_instance;

  SandBattalionTable *table;
  GtkWidget *coach;
  GtkLabel *coach_step;
  GtkLabel *coach_title;
  GtkLabel *coach_text;
  SandBattalionFirePanel *fire_panel;
  SandBattalionAdvicePanel *advice_panel;
  GtkWidget *recover_panel;
  SandBattalionPileView *recover_cards;
  SandBattalionEnding *ending;
  GtkLabel *deal;
  GtkWidget *orders;

  SandBattalionPlayback *playback;
  SandBattalionAdvisor *advisor;
  const SandBattalionLesson *studied; /* the turn that is being shown again; or NULL */
  gboolean lessons_skipped;
  char *prompt;
  int focus_place;
  gboolean entered;  /* the page has given it the focus */
  guint salvo_shown; /* its first event */
};

G_DEFINE_FINAL_TYPE (SandBattalionScreen, sand_battalion_screen, SAND_TYPE_SCREEN)

static SandSession *
get_session (SandBattalionScreen *self)
{
  return sand_screen_get_session (SAND_SCREEN (self));
}

static gboolean
is_live (SandBattalionScreen *self)
{
  return !sand_session_is_review (get_session (self))
         && sand_battalion_playback_is_settled (self->playback);
}

static gboolean
find_teaching (SandBattalionScreen *self, SandBattalionTeaching *teaching)
{
  return !self->lessons_skipped && !sand_session_is_review (get_session (self))
         && sand_battalion_course_find (sand_session_get_battle (get_session (self)), teaching);
}

/* Finishes any animation. If enemy fire is on show, the player's press is spent on that. */
static gboolean
get_ready (SandBattalionScreen *self)
{
  if (sand_battalion_playback_get_salvo (self->playback) != NULL)
    {
      sand_battalion_playback_acknowledge (self->playback);
      return FALSE;
    }

  sand_battalion_playback_hurry (self->playback);

  return is_live (self)
         && sand_session_get_state (get_session (self))->outcome == SAND_OUTCOME_PLAYING;
}

static void
on_redraw_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  if (g_str_equal (response, "redraw"))
    sand_session_do (get_session (SAND_BATTALION_SCREEN (widget)), SAND_BATTALION_REDRAW);
}

static void
confirm_last_redraw (SandBattalionScreen *self)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Play On") },
    { "redraw", _ ("_Redraw and Lose"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  sand_compat_ask (GTK_WIDGET (self), _ ("End the Game?"),
                   _ ("The deck no longer has five Battalion cards to fill a new hand."), NULL,
                   responses, on_redraw_answered);
}

/* In the prompt bar, until the next refresh: a toast would lie over the cards. */
static void
refuse (SandBattalionScreen *self, const char *reason)
{
  g_autofree char *sentence = g_strdup_printf (C_ ("refusal", "%s."), reason);

  sand_screen_set_prompt (SAND_SCREEN (self), sentence);
  gtk_widget_error_bell (GTK_WIDGET (self));
}

static void
on_move (SandBattalionScreen *self, int kind, int card)
{
  const SandAction action = { kind, { .card = card } };
  SandSession *session = get_session (self);
  SandBattalionTeaching teaching;
  g_autoptr (GError) error = NULL;

  if (!get_ready (self))
    return;

  self->focus_place = MAX (0, sand_battalion_table_get_focused_place (self->table));

  if (!sand_session_allows (session, &action, &error))
    refuse (self, error->message);
  else if (find_teaching (self, &teaching) && teaching.has_move
           && (kind != (int) teaching.move.kind || card != teaching.move.card))
    refuse (self, _ ("For this lesson, make the move ringed in gold"));
  else if (kind == SAND_BATTALION_REDRAW
           && !sand_battalion_can_survive_redraw (
             sand_battalion_playback_get_state (self->playback)))
    confirm_last_redraw (self);
  else
    sand_session_act (session, &action);
}

static void
on_recovered (SandBattalionScreen *self, int card)
{
  on_move (self, SAND_BATTALION_CHOOSE, card);
}

static void
on_study (SandBattalionScreen *self, int index)
{
  self->studied = &sand_battalion_advisor_get_review (self->advisor)->items[index];
  sand_battalion_advice_panel_show_lesson (self->advice_panel, self->studied);
  gtk_widget_set_visible (GTK_WIDGET (self->advice_panel), TRUE);
  sand_screen_refresh (SAND_SCREEN (self));
}

static void
close_advice (SandBattalionScreen *self)
{
  self->studied = NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->advice_panel), FALSE);
  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_advisor_changed (SandBattalionScreen *self)
{
  const SandBattalionOptions *options = sand_battalion_advisor_get_options (self->advisor);

  self->studied = NULL;
  sand_battalion_ending_show_review (self->ending,
                                     sand_battalion_advisor_get_review (self->advisor));
  gtk_widget_set_visible (GTK_WIDGET (self->advice_panel), options != NULL);

  if (options != NULL)
    sand_battalion_advice_panel_show (
      self->advice_panel, sand_battalion_state (sand_session_get_state (get_session (self))),
      options);

  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_advise (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SandBattalionScreen *self = data;

  if (gtk_widget_get_visible (GTK_WIDGET (self->advice_panel)))
    close_advice (self);
  else if (get_ready (self))
    sand_battalion_advisor_ask (self->advisor);
}

static void
on_redraw (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  on_move (data, SAND_BATTALION_REDRAW, 0);
}

static void
on_skip_lessons (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SAND_BATTALION_SCREEN (data)->lessons_skipped = TRUE;
  sand_screen_refresh (data);
}

static void
on_statistics (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sand_window_push (sand_window_of (data), g_object_new (SAND_TYPE_BATTALION_STATISTICS, NULL));
}

static void
on_table_pressed (SandBattalionScreen *self, int n_presses, double x, double y, GtkGesture *click)
{
  if (sand_battalion_playback_get_salvo (self->playback) == NULL)
    return;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  sand_battalion_playback_acknowledge (self->playback);
}

/* The course moves on with the battle, so it waits here until the table has caught up. */
static gboolean
show_coach (SandBattalionScreen *self, SandBattalionTeaching *teaching)
{
  const gboolean teaches = find_teaching (self, teaching);

  if (!teaches)
    gtk_widget_set_visible (self->coach, FALSE);

  if (!teaches || !is_live (self))
    return FALSE;

  gtk_widget_set_visible (self->coach, TRUE);
  sand_label_printf (self->coach_step, "%d/%d", teaching->number, teaching->total);
  gtk_label_set_text (self->coach_title, teaching->title);
  gtk_label_set_text (self->coach_text, teaching->text);

  return teaching->has_move;
}

static void
show_fire (SandBattalionScreen *self, const SandBattalionScene *scene)
{
  const gboolean was_shown = gtk_widget_get_visible (GTK_WIDGET (self->fire_panel));

  gtk_widget_set_visible (GTK_WIDGET (self->fire_panel), scene->salvo != NULL);
  if (scene->salvo == NULL)
    return;

  if (!was_shown || scene->salvo->first_event != self->salvo_shown)
    sand_battalion_fire_panel_show (self->fire_panel, scene->state, scene->salvo);
  self->salvo_shown = scene->salvo->first_event;

  sand_screen_set_next (SAND_SCREEN (self), _ ("Continue"), NULL);
}

static void
show_recovery (SandBattalionScreen *self, const SandBattalionScene *scene)
{
  const gboolean choosing = scene->state->phase == SAND_BATTALION_USING
                            && scene->state->ability == SAND_BATTALION_RECOVER && is_live (self)
                            && !gtk_widget_get_visible (GTK_WIDGET (self->advice_panel));

  gtk_widget_set_visible (self->recover_panel, choosing);
  if (choosing)
    sand_battalion_pile_view_offer (self->recover_cards, scene->state,
                                    scene->marked != NULL ? scene->marked->card
                                                          : SAND_BATTALION_NO_CARD);
}

static void
show_ending (SandBattalionScreen *self, const SandBattalionState *state)
{
  const gboolean over = state->base.outcome != SAND_OUTCOME_PLAYING && is_live (self);

  if (over && !gtk_widget_get_visible (GTK_WIDGET (self->ending)))
    {
      sand_battalion_ending_show (self->ending, state);
      if (state->base.outcome == SAND_OUTCOME_FIRST_WON)
        sand_battalion_table_celebrate (self->table);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->ending), over);

  if (over)
    sand_screen_set_next (SAND_SCREEN (self), _ ("New Deal"), NULL);
}

static char *
describe_scene (SandBattalionScreen *self, const SandBattalionScene *scene)
{
  if (self->studied != NULL)
    return g_strdup_printf (_ ("Turn %d, as it stood."), scene->state->base.turn);

  if (scene->salvo != NULL)
    /* Translators: a card of enemy fire, then sentences that say what it did */
    return g_strdup_printf (_ ("Enemy fire: %s. %s"), sand_battalion_card_name (scene->salvo->card),
                            scene->salvo->damage);

  /* The prompt would flicker if it told of every card that is drawn. */
  if (self->prompt != NULL && !sand_battalion_playback_is_settled (self->playback))
    return g_strdup (self->prompt);

  return sand_battalion_system.describe_prompt (&scene->state->base);
}

/* A card that is played takes the keyboard focus off the table with it. */
static void
keep_focus (SandBattalionScreen *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  const gboolean astray =
    focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_get_focusable (focus);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !is_live (self))
    return;

  if (gtk_widget_get_visible (self->recover_panel))
    {
      if (astray || !gtk_widget_is_ancestor (focus, self->recover_panel))
        sand_battalion_pile_view_focus (self->recover_cards);
    }
  else if (astray
           || (sand_battalion_geometry_is_spread (
                 sand_battalion_playback_get_state (self->playback))
               && sand_battalion_table_get_focused_place (self->table) >= 0))
    {
      sand_battalion_table_focus_card (self->table, self->focus_place, 1);
    }
}

/* Play begins with the cards, not with the deck that comes first for the Tab key. */
static gboolean
sand_battalion_screen_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SandBattalionScreen *self = SAND_BATTALION_SCREEN (widget);
  const int place = sand_battalion_table_get_focused_place (self->table);
  const int step = direction == GTK_DIR_LEFT ? -1 : 1;

  if (!self->entered)
    sand_battalion_table_focus_card (self->table, 0, 1);
  else if (place >= 0 && (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT))
    sand_battalion_table_focus_card (self->table, place + step, step);
  else
    return GTK_WIDGET_CLASS (sand_battalion_screen_parent_class)->focus (widget, direction);

  self->entered = TRUE;

  return TRUE;
}

static void
sand_battalion_screen_refresh (SandScreen *screen, const SandState *state)
{
  SandBattalionScreen *self = SAND_BATTALION_SCREEN (screen);
  const SandBattalionOptions *options = sand_battalion_advisor_get_options (self->advisor);
  SandBattalionScene scene = {
    .state = sand_battalion_playback_get_state (self->playback),
    .salvo = sand_battalion_playback_get_salvo (self->playback),
    .marked = options != NULL ? &options->items[0].move : NULL,
  };
  SandBattalionTeaching teaching;
  char *prompt;

  if (show_coach (self, &teaching))
    scene.marked = &teaching.move;

  if (self->studied != NULL)
    scene = (SandBattalionScene){ &self->studied->position, NULL, &self->studied->better.move };

  prompt = describe_scene (self, &scene);
  g_free (self->prompt);
  self->prompt = prompt;
  sand_screen_set_prompt (screen, self->prompt);
  sand_screen_set_next (screen, self->studied != NULL ? _ ("Back to the Result") : NULL, NULL);

  sand_battalion_table_show (self->table, &scene);
  show_fire (self, &scene);
  show_recovery (self, &scene);
  show_ending (self, scene.state);
  keep_focus (self);
  gtk_widget_set_visible (self->orders, scene.salvo == NULL
                                          && state->outcome == SAND_OUTCOME_PLAYING
                                          && !sand_session_is_review (get_session (self)));
}

static void
sand_battalion_screen_next (SandScreen *screen)
{
  SandBattalionScreen *self = SAND_BATTALION_SCREEN (screen);

  if (self->studied != NULL)
    close_advice (self);
  else if (sand_battalion_playback_get_salvo (self->playback) != NULL)
    sand_battalion_playback_acknowledge (self->playback);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "battle.again", NULL);
}

/* A number stands for a place in the hand or, while scouting, among the cards turned up. */
static void
play_place (SandBattalionScreen *self, int place, gboolean ability)
{
  const SandBattalionState *state = sand_battalion_playback_get_state (self->playback);

  if (place < 0 || !get_ready (self))
    return;

  if (sand_battalion_geometry_is_spread (state))
    {
      if (place < state->seen.length && !sand_battalion_is_fire (state->seen.items[place]))
        on_move (self, SAND_BATTALION_CHOOSE, state->seen.items[place]);
    }
  else if (place < state->n_hand)
    {
      const gboolean attaching =
        state->phase == SAND_BATTALION_USING && state->ability == SAND_BATTALION_ATTACH;
      const SandBattalionActionKind order =
        ability ? SAND_BATTALION_ABILITY : SAND_BATTALION_ATTACK;

      on_move (self, attaching ? SAND_BATTALION_CHOOSE : (int) order, state->hand[place].card);
    }
}

static gboolean
sand_battalion_screen_press_key (SandScreen *screen, guint key, GdkModifierType modifiers)
{
  SandBattalionScreen *self = SAND_BATTALION_SCREEN (screen);

  if (key >= GDK_KEY_1 && key <= GDK_KEY_5)
    play_place (self, (int) (key - GDK_KEY_1),
                (modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK)) != 0);
  else if (key == GDK_KEY_a && modifiers == 0)
    play_place (self, sand_battalion_table_get_focused_place (self->table), TRUE);
  else if (key == GDK_KEY_r && modifiers == 0)
    on_redraw (NULL, NULL, self);
  else if (key == GDK_KEY_h && modifiers == 0)
    on_advise (NULL, NULL, self);
  else if (key == GDK_KEY_d && modifiers == 0)
    sand_battalion_table_browse (self->table, SAND_BATTALION_ZONE_DISCARDS);
  else if (key == GDK_KEY_l && modifiers == 0)
    sand_battalion_table_browse (self->table, SAND_BATTALION_ZONE_DECK);
  else if (key == GDK_KEY_Escape && gtk_widget_get_visible (GTK_WIDGET (self->advice_panel)))
    close_advice (self);
  else
    return FALSE;

  return TRUE;
}

static void
sand_battalion_screen_prepare (SandScreen *screen)
{
  static const GActionEntry actions[] = {
    { "advise", on_advise },
    { "redraw", on_redraw },
    { "skip-lessons", on_skip_lessons },
    { "statistics", on_statistics },
  };
  SandBattalionScreen *self = SAND_BATTALION_SCREEN (screen);
  SandSession *session = get_session (self);
  g_autofree char *number = g_strdup_printf (
    "%" G_GUINT64_FORMAT, sand_battle_get_seed (sand_session_get_battle (session)));

  g_action_map_add_action_entries (sand_screen_get_actions (screen), actions,
                                   G_N_ELEMENTS (actions), self);
  sand_label_printf (self->deal, _ ("Deal %s"), number);

  self->playback = sand_battalion_playback_new (session);
  self->advisor = sand_battalion_advisor_new (session);
  sand_battalion_playback_set_paced (self->playback, adw_get_enable_animations (GTK_WIDGET (self)));
  sand_battalion_ending_show_review (self->ending, NULL);

  g_signal_connect_swapped (self->playback, "changed", G_CALLBACK (sand_screen_refresh), self);
  g_signal_connect_swapped (self->advisor, "changed", G_CALLBACK (on_advisor_changed), self);
}

static void
sand_battalion_screen_dispose (GObject *object)
{
  SandBattalionScreen *self = SAND_BATTALION_SCREEN (object);

  g_clear_object (&self->playback);
  g_clear_object (&self->advisor);
  g_clear_pointer (&self->prompt, g_free);

  G_OBJECT_CLASS (sand_battalion_screen_parent_class)->dispose (object);
}

static void
sand_battalion_screen_class_init (SandBattalionScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SandScreenClass *screen_class = SAND_SCREEN_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_battalion_screen_dispose;
  widget_class->focus = sand_battalion_screen_focus;
  screen_class->prepare = sand_battalion_screen_prepare;
  screen_class->refresh = sand_battalion_screen_refresh;
  screen_class->next = sand_battalion_screen_next;
  screen_class->press_key = sand_battalion_screen_press_key;

  g_type_ensure (SAND_TYPE_BATTALION_ADVICE_PANEL);
  g_type_ensure (SAND_TYPE_BATTALION_ENDING);
  g_type_ensure (SAND_TYPE_BATTALION_FIRE_PANEL);
  g_type_ensure (SAND_TYPE_BATTALION_PILE_VIEW);
  g_type_ensure (SAND_TYPE_BATTALION_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battalion/sand-battalion-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, table);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, coach);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, coach_step);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, coach_title);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, coach_text);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, fire_panel);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, advice_panel);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, recover_panel);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, recover_cards);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, ending);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, deal);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionScreen, orders);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
  gtk_widget_class_bind_template_callback (widget_class, on_recovered);
  gtk_widget_class_bind_template_callback (widget_class, on_study);
  gtk_widget_class_bind_template_callback (widget_class, on_table_pressed);
}

static void
sand_battalion_screen_init (SandBattalionScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
