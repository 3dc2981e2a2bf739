/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/table/sand-table-screen.h"

#include <glib/gi18n.h>

#include "rules/opponent/sand-opponent-query.h"
#include "view/common/sand-common.h"
#include "view/common/sand-concession.h"
#include "view/table/sand-table-army.h"
#include "view/table/sand-table-dice-bar.h"
#include "view/table/sand-table-ruling.h"
#include "view/table/sand-table-rulings.h"
#include "view/table/sand-table-stage.h"
#include "view/table/sand-table-words.h"

struct _SandTableScreen
{
  SandScreen parent_instance;

  GtkWidget *turn;
  GtkLabel *whose;
  GtkLabel *progress;
  SandTableStage *stage;
  SandTableRulings *rulings;
  SandTableDiceBar *dice_bar;
  SandTableArmy *player;
  SandTableArmy *automaton;
};

G_DEFINE_FINAL_TYPE (SandTableScreen, sand_table_screen, SAND_TYPE_SCREEN)

static void
on_add_card (GSimpleAction *action, GVariant *cost, gpointer self)
{
  sand_session_act (sand_screen_get_session (self),
                    &SAND_OPPONENT_ACTION (SAND_OPPONENT_ADD_CARD,
                                           .add_card = { .cost = g_variant_get_int32 (cost) }));
}

static void
on_drop_card (GSimpleAction *action, GVariant *place, gpointer self)
{
  sand_session_act (sand_screen_get_session (self),
                    &SAND_OPPONENT_ACTION (SAND_OPPONENT_DROP_CARD,
                                           .drop_card = { .place = g_variant_get_int32 (place) }));
}

static void
on_no_units (GSimpleAction *action, GVariant *side, gpointer self)
{
  sand_session_act (sand_screen_get_session (self),
                    &SAND_OPPONENT_ACTION (SAND_OPPONENT_NO_UNITS,
                                           .no_units = { .side = g_variant_get_int32 (side) }));
}

static void
sand_table_screen_prepare (SandScreen *screen)
{
  static const GActionEntry actions[] = {
    { "add-card", on_add_card, "i" },
    { "drop-card", on_drop_card, "i" },
    { "no-units", on_no_units, "i" },
  };

  g_action_map_add_action_entries (sand_screen_get_actions (screen), actions,
                                   G_N_ELEMENTS (actions), screen);
  sand_concession_add_action (screen, SAND_OPPONENT_CONCEDE);
}

static void
show_band (SandTableScreen *self, const SandOpponentState *state)
{
  const gboolean over = state->base.outcome != SAND_OUTCOME_PLAYING;
  const gboolean own = state->base.active == SAND_OPPONENT_PLAYER;
  const gboolean dealing = state->turn.stage == SAND_OPPONENT_STAGE_OPENING
                           && sand_opponent_get_wait (state).phase == SAND_OPPONENT_PHASE_COST;
  const gboolean playing_card = state->turn.stage >= SAND_OPPONENT_STAGE_ORDER
                                && state->turn.stage <= SAND_OPPONENT_STAGE_FIGHT && !own && !over;

  sand_widget_set_side (self->turn,
                        over ? sand_outcome_winner (state->base.outcome) : state->base.active);

  if (over)
    gtk_label_set_text (self->whose, _ ("The Battle Is Over"));
  else if (dealing)
    gtk_label_set_text (self->whose, _ ("Before the Battle"));
  else
    gtk_label_set_text (self->whose, own ? _ ("Your Turn") : _ ("The A.I.’s Turn"));

  if (playing_card && sand_opponent_setup_of (state)->second_card)
    sand_label_printf (self->progress, _ ("Card %d of %d"), state->turn.n_played,
                       SAND_OPPONENT_MAX_TURNED);
  else
    sand_label_printf (self->progress, _ ("Turn %d"), state->base.turn);
}

static void
offer_next (SandScreen *screen, SandOpponentPhase phase)
{
  static const char *const labels[SAND_OPPONENT_PHASE_RESUME + 1] = {
    [SAND_OPPONENT_PHASE_OWN_TURN] = N_ ("End Turn"),
    [SAND_OPPONENT_PHASE_REPORT] = N_ ("Continue"),
    [SAND_OPPONENT_PHASE_AIM] = N_ ("Fire"),
    [SAND_OPPONENT_PHASE_OFFER] = N_ ("Play It"),
    [SAND_OPPONENT_PHASE_CARRY_OUT] = N_ ("Done"),
    [SAND_OPPONENT_PHASE_RESUME] = N_ ("Go On"),
  };

  if (labels[phase] != NULL)
    sand_screen_set_next (screen, _ (labels[phase]), &(SandAction){ SAND_OPPONENT_DONE });

  /* The stage lays the whole instruction out. */
  if (phase == SAND_OPPONENT_PHASE_CARRY_OUT)
    sand_screen_set_prompt (screen, _ ("Carry out the A.I.’s orders on the table."));
}

static void
sand_table_screen_refresh (SandScreen *screen, const SandState *base)
{
  SandTableScreen *self = SAND_TABLE_SCREEN (screen);
  SandSession *session = sand_screen_get_session (screen);
  const SandOpponentState *state = sand_opponent_state (base);
  const SandOpponentPhase phase = sand_opponent_get_wait (state).phase;
  const gboolean wide = phase == SAND_OPPONENT_PHASE_REPORT || sand_table_asks_for_card (phase)
                        || phase == SAND_OPPONENT_PHASE_OVER;
  const gboolean any_ruling = sand_table_rulings_show (self->rulings, session);

  gtk_widget_set_visible (GTK_WIDGET (self->rulings),
                          phase != SAND_OPPONENT_PHASE_OVER && (any_ruling || !wide));
  gtk_widget_set_visible (GTK_WIDGET (self->dice_bar), !wide);

  g_object_set (g_action_map_lookup_action (sand_screen_get_actions (screen), "no-units"),
                "enabled", sand_screen_is_in_play (screen), NULL);

  show_band (self, state);
  sand_table_stage_show (self->stage, state);
  sand_table_dice_bar_show (self->dice_bar, state);
  sand_table_army_show (self->player, state, SAND_OPPONENT_PLAYER);
  sand_table_army_show (self->automaton, state, SAND_OPPONENT_AI);
  offer_next (screen, phase);
}

static void
sand_table_screen_present (SandScreen *screen, const SandEvent *event)
{
  SandTableScreen *self = SAND_TABLE_SCREEN (screen);
  g_autofree char *verdict = sand_table_ruling_get_verdict (event);

  if (verdict != NULL)
    sand_table_rulings_tumble (self->rulings);
  else if (event->kind == SAND_OPPONENT_STRUCK)
    sand_dice_tumble (sand_dice_bar_get_tray (SAND_DICE_BAR (self->dice_bar)));
}

static gboolean
sand_table_screen_press_key (SandScreen *screen, guint key, GdkModifierType modifiers)
{
  SandTableScreen *self = SAND_TABLE_SCREEN (screen);
  SandSession *session = sand_screen_get_session (screen);
  const SandSide active = sand_session_get_state (session)->active;
  const gboolean shifted = modifiers == GDK_SHIFT_MASK;

  if (modifiers != 0 && !shifted)
    return FALSE;

  if (sand_table_stage_press_key (self->stage, key, shifted))
    return TRUE;

  if (key >= GDK_KEY_1 && key <= GDK_KEY_9)
    sand_dice_bar_roll (SAND_DICE_BAR (self->dice_bar), (int) key - GDK_KEY_0);
  else if (key == GDK_KEY_s)
    sand_dice_bar_swap (SAND_DICE_BAR (self->dice_bar));
  else if (key == GDK_KEY_c)
    sand_session_do (session, SAND_OPPONENT_OCCASION);
  else if (key == GDK_KEY_b)
    sand_session_act (session, &SAND_OPPONENT_ACTION (
                                 SAND_OPPONENT_MEDAL,
                                 .medal = { .side = shifted ? sand_side_other (active) : active }));
  else
    return FALSE;

  return TRUE;
}

static void
sand_table_screen_class_init (SandTableScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SandScreenClass *screen_class = SAND_SCREEN_CLASS (klass);

  screen_class->prepare = sand_table_screen_prepare;
  screen_class->refresh = sand_table_screen_refresh;
  screen_class->present = sand_table_screen_present;
  screen_class->press_key = sand_table_screen_press_key;

  g_type_ensure (SAND_TYPE_TABLE_ARMY);
  g_type_ensure (SAND_TYPE_TABLE_DICE_BAR);
  g_type_ensure (SAND_TYPE_TABLE_RULINGS);
  g_type_ensure (SAND_TYPE_TABLE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/table/sand-table-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, SandTableScreen, turn);
  gtk_widget_class_bind_template_child (widget_class, SandTableScreen, whose);
  gtk_widget_class_bind_template_child (widget_class, SandTableScreen, progress);
  gtk_widget_class_bind_template_child (widget_class, SandTableScreen, stage);
  gtk_widget_class_bind_template_child (widget_class, SandTableScreen, rulings);
  gtk_widget_class_bind_template_child (widget_class, SandTableScreen, dice_bar);
  gtk_widget_class_bind_template_child (widget_class, SandTableScreen, player);
  gtk_widget_class_bind_template_child (widget_class, SandTableScreen, automaton);
}

static void
sand_table_screen_init (SandTableScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
