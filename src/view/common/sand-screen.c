/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-screen.h"

#include <glib/gi18n.h>

#include "model/sand-preferences.h"
#include "view/common/sand-compat.h"
#include "view/common/sand-input-filter.h"
#include "view/common/sand-narrator.h"
#include "view/common/sand-widgets.h"

#define OFFER_KEY "sand-offer"
#define ENDING_MS 1200
#define HANDOVER_MS 500

typedef enum
{
  NEXT_OWN,
  NEXT_ACTION,
  NEXT_NEW_BATTLE,
} NextKind;

typedef struct
{
  SandSession *session;
  GSimpleActionGroup *actions;
  GtkWidget *tools;
  GMenuModel *menu;
  gboolean mirrors;
  GtkWidget *narrator;

  char *prompt;
  char *next_label;
  NextKind next_kind;
  SandAction next_action;
  gint64 next_ready_at; /* on the monotonic clock */
  gboolean was_enemy_turn;

  SandAction questioned;  /* the action that a warning is about */
  gboolean passes_freely; /* the player wants no more warnings of an idle turn */
} SandScreenPrivate;

enum
{
  PROP_SESSION = 1,
  PROP_PROMPT,
  PROP_NEXT_LABEL,
  PROP_TOOLS,
  PROP_MENU,
  PROP_MIRRORS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SandScreen, sand_screen, ADW_TYPE_BIN)

/* A player who taps Space to hurry the enemy must not tap away their own turn, or the result. */
static void
delay_next (SandScreen *self, guint milliseconds)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (self);

  priv->next_ready_at =
    g_get_monotonic_time () + sand_preferences_scale_pause (milliseconds) * G_TIME_SPAN_MILLISECOND;
}

static void
on_stepped (SandScreen *self, guint index)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (self);
  const SandScreenClass *klass = SAND_SCREEN_GET_CLASS (self);
  const SandBattle *battle = sand_session_get_battle (priv->session);
  const SandStep step = *sand_battle_get_step (battle, index);
  const SandState *state = sand_battle_get_state (battle);
  const gboolean enemy_turn = state->active != state->setup->viewer;

  sand_input_filter_drop_second_click ();

  if (state->outcome != SAND_OUTCOME_PLAYING)
    delay_next (self, ENDING_MS);
  else if (priv->was_enemy_turn && !enemy_turn)
    delay_next (self, HANDOVER_MS);
  priv->was_enemy_turn = enemy_turn;

  for (guint i = 0; i < step.n_events && klass->present != NULL; i++)
    klass->present (self, sand_battle_get_event (battle, step.first_event + i));
}

static void
sand_screen_constructed (GObject *object)
{
  SandScreen *self = SAND_SCREEN (object);
  SandScreenPrivate *priv = sand_screen_get_instance_private (self);
  const SandScreenClass *klass = SAND_SCREEN_GET_CLASS (self);
  SandSession *session = priv->session;

  G_OBJECT_CLASS (sand_screen_parent_class)->constructed (object);

  /* It listens first, so that a result is spoken before the prompt that follows from it. */
  if (!sand_session_is_review (session))
    {
      priv->narrator = sand_narrator_new (session);
      gtk_widget_set_parent (priv->narrator, GTK_WIDGET (self));
    }

  g_signal_connect_object (session, "changed", G_CALLBACK (sand_screen_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);

  if (klass->prepare != NULL)
    klass->prepare (self);
  sand_screen_refresh (self);
}

/* The first prompt is set before there is a window to speak it. */
static void
sand_screen_map (GtkWidget *widget)
{
  const SandScreenPrivate *priv = sand_screen_get_instance_private (SAND_SCREEN (widget));

  GTK_WIDGET_CLASS (sand_screen_parent_class)->map (widget);

  if (!sand_session_is_review (priv->session))
    sand_compat_announce (widget, priv->prompt);
}

static void
sand_screen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const SandScreenPrivate *priv = sand_screen_get_instance_private (SAND_SCREEN (object));

  switch (id)
    {
    case PROP_SESSION:
      g_value_set_object (value, priv->session);
      break;
    case PROP_PROMPT:
      g_value_set_string (value, priv->prompt);
      break;
    case PROP_NEXT_LABEL:
      g_value_set_string (value, priv->next_label);
      break;
    case PROP_TOOLS:
      g_value_set_object (value, priv->tools);
      break;
    case PROP_MENU:
      g_value_set_object (value, priv->menu);
      break;
    case PROP_MIRRORS:
      g_value_set_boolean (value, priv->mirrors);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (SAND_SCREEN (object));

  switch (id)
    {
    case PROP_SESSION:
      priv->session = g_value_dup_object (value);
      break;
    case PROP_TOOLS:
      g_clear_object (&priv->tools);
      priv->tools = g_object_ref_sink (g_value_get_object (value));
      break;
    case PROP_MENU:
      g_set_object (&priv->menu, g_value_get_object (value));
      break;
    case PROP_MIRRORS:
      priv->mirrors = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_screen_dispose (GObject *object)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (SAND_SCREEN (object));

  g_clear_pointer (&priv->narrator, gtk_widget_unparent);
  g_clear_object (&priv->tools);
  g_clear_object (&priv->menu);
  g_clear_object (&priv->actions);

  G_OBJECT_CLASS (sand_screen_parent_class)->dispose (object);
}

static void
sand_screen_finalize (GObject *object)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (SAND_SCREEN (object));

  g_object_unref (priv->session);
  g_free (priv->prompt);
  g_free (priv->next_label);

  G_OBJECT_CLASS (sand_screen_parent_class)->finalize (object);
}

static void
sand_screen_class_init (SandScreenClass *klass)
{
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = sand_screen_constructed;
  object_class->get_property = sand_screen_get_property;
  object_class->set_property = sand_screen_set_property;
  object_class->dispose = sand_screen_dispose;
  object_class->finalize = sand_screen_finalize;
  GTK_WIDGET_CLASS (klass)->map = sand_screen_map;

  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, SAND_TYPE_SESSION,
                                             read | G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY);
  props[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, NULL, read);
  props[PROP_NEXT_LABEL] = g_param_spec_string ("next-label", NULL, NULL, NULL, read);
  props[PROP_TOOLS] =
    g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET, read | G_PARAM_WRITABLE);
  props[PROP_MENU] =
    g_param_spec_object ("menu", NULL, NULL, G_TYPE_MENU_MODEL, read | G_PARAM_WRITABLE);
  props[PROP_MIRRORS] =
    g_param_spec_boolean ("mirrors", NULL, NULL, FALSE, read | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
sand_screen_init (SandScreen *self)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (self);

  priv->actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "screen", G_ACTION_GROUP (priv->actions));
}

SandScreen *
sand_screen_new (GType type, SandSession *session)
{
  return g_object_new (type, "session", session, NULL);
}

SandSession *
sand_screen_get_session (SandScreen *self)
{
  const SandScreenPrivate *priv = sand_screen_get_instance_private (self);

  return priv->session;
}

SandScreen *
sand_screen_of (gpointer widget)
{
  return SAND_SCREEN (gtk_widget_get_ancestor (widget, SAND_TYPE_SCREEN));
}

GActionMap *
sand_screen_get_actions (SandScreen *self)
{
  const SandScreenPrivate *priv = sand_screen_get_instance_private (self);

  return G_ACTION_MAP (priv->actions);
}

void
sand_screen_enable (SandScreen *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (sand_screen_get_actions (self), action)), enabled);
}

void
sand_screen_set_prompt (SandScreen *self, const char *prompt)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (self);

  g_free (priv->prompt);
  priv->prompt = g_strdup (prompt);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROMPT]);
}

void
sand_screen_set_next (SandScreen *self, const char *label, const SandAction *action)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (self);

  g_free (priv->next_label);
  priv->next_label = g_strdup (label);
  priv->next_kind = action != NULL ? NEXT_ACTION : NEXT_OWN;
  if (action != NULL)
    priv->next_action = *action;

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NEXT_LABEL]);
}

void
sand_screen_refresh (SandScreen *self)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (self);
  const SandState *state = sand_session_get_state (priv->session);

  g_object_freeze_notify (G_OBJECT (self));

  if (priv->prompt == NULL || !sand_screen_awaits_generator (self, state))
    sand_screen_set_prompt (self, sand_session_get_prompt (priv->session));
  sand_screen_set_next (self, state->outcome != SAND_OUTCOME_PLAYING ? _ ("New Battle") : NULL,
                        NULL);
  priv->next_kind = NEXT_NEW_BATTLE;
  SAND_SCREEN_GET_CLASS (self)->refresh (self, state);

  g_object_thaw_notify (G_OBJECT (self));
}

gboolean
sand_screen_is_review (SandScreen *self)
{
  return sand_session_is_review (sand_screen_get_session (self));
}

gboolean
sand_screen_is_in_play (SandScreen *self)
{
  return sand_session_get_state (sand_screen_get_session (self))->outcome == SAND_OUTCOME_PLAYING
         && !sand_screen_is_review (self);
}

gboolean
sand_screen_awaits_generator (SandScreen *self, const SandState *state)
{
  return !sand_screen_is_review (self) && sand_state_prompt (state).actor == SAND_ACTOR_GENERATOR;
}

gboolean
sand_screen_is_done (SandScreen *self)
{
  const SandScreenPrivate *priv = sand_screen_get_instance_private (self);

  return priv->next_label != NULL && priv->next_kind == NEXT_NEW_BATTLE;
}

static void
on_warning_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (SAND_SCREEN (widget));
  const SandAction action = priv->questioned;

  priv->passes_freely |= g_str_equal (response, "always");
  if (!g_str_equal (response, "cancel"))
    sand_session_act (priv->session, &action);
}

static void
warn (SandScreen *self, const SandWarning *warning)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Play On") },
    { "accept", _ (warning->accept), ADW_RESPONSE_DESTRUCTIVE },
    { warning->passes_turn ? "always" : NULL, _ ("End Turn and _Stop Asking"),
      ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  sand_compat_ask (GTK_WIDGET (self), _ (warning->heading), _ (warning->body), NULL, responses,
                   on_warning_answered);
}

gboolean
sand_screen_act (SandScreen *self, const SandAction *action)
{
  SandScreenPrivate *priv = sand_screen_get_instance_private (self);
  const SandWarningFunc find_warning = SAND_SCREEN_GET_CLASS (self)->find_warning;
  const SandWarning *warning = NULL;

  if (find_warning != NULL && sand_session_allows (priv->session, action, NULL))
    warning = find_warning (sand_session_get_battle (priv->session), action);

  if (warning == NULL || (warning->passes_turn && priv->passes_freely))
    return sand_session_act (priv->session, action);

  priv->questioned = *action;
  warn (self, warning);

  return TRUE;
}

gboolean
sand_screen_do_next (SandScreen *self)
{
  const SandScreenPrivate *priv = sand_screen_get_instance_private (self);
  const SandAction action = priv->next_action;

  if (priv->next_label == NULL)
    return FALSE;

  sand_input_filter_drop_second_click ();
  if ((priv->next_kind != NEXT_OWN || !sand_screen_is_in_play (self))
      && g_get_monotonic_time () < priv->next_ready_at)
    return TRUE;

  if (priv->next_kind == NEXT_ACTION)
    sand_screen_act (self, &action);
  else if (priv->next_kind == NEXT_NEW_BATTLE)
    gtk_widget_activate_action (GTK_WIDGET (self), "battle.new", NULL);
  else
    SAND_SCREEN_GET_CLASS (self)->next (self);

  return TRUE;
}

static void
on_offer_clicked (SandScreen *self, GObject *button)
{
  /* Acting refreshes the screen, which replaces the offer. */
  const SandAction action = *(const SandAction *) g_object_get_data (button, OFFER_KEY);

  sand_screen_act (self, &action);
}

gboolean
sand_screen_offer (SandScreen *self, gpointer button, const SandAction *action)
{
  SandSession *session = sand_screen_get_session (self);
  g_autoptr (GError) error = NULL;
  const gboolean allowed = sand_session_allows (session, action, &error);
  const gboolean dim = !allowed && !sand_session_is_review (session);

  if (g_object_get_data (button, OFFER_KEY) == NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (on_offer_clicked), self,
                             G_CONNECT_SWAPPED);
  g_object_set_data_full (button, OFFER_KEY, g_memdup2 (action, sizeof *action), g_free);

  sand_widget_set_class (button, "unavailable", dim);
  gtk_widget_set_tooltip_text (button, dim ? error->message : NULL);
  gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  dim ? error->message : "", -1);

  return allowed;
}

void
sand_screen_pause (SandScreen *self, guint milliseconds)
{
  const guint scaled = sand_preferences_scale_pause (milliseconds);

  if (scaled > 0)
    sand_session_pause (sand_screen_get_session (self), scaled);
}

void
sand_screen_check (SandScreen *self, const char *action, gboolean checked)
{
  GAction *found = g_action_map_lookup_action (sand_screen_get_actions (self), action);

  g_simple_action_set_state (G_SIMPLE_ACTION (found), g_variant_new_boolean (checked));
}
