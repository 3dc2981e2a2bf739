/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-session.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "model/sand-log-list.h"
#include "store/sand-battle-file.h"

struct _SandSession
{
  GObject parent_instance;

  SandBattle *battle;
  SandSummary *summary;
  SandSaver *saver;
  SandLogList *log;

  SandState *seen;
  guint position;
  char *prompt;

  GCancellable *cancellable; /* of all thinking about the present position */
  gboolean running;
  gboolean advancing;
  gboolean thinking;
  gboolean paused;
  gboolean skipping;
  guint pause_source;
};

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_PROMPT,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_BUSY,
  PROP_LOG,
  N_PROPS
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_STEPPED,
  SIGNAL_REFUSED,
  SIGNAL_SAVED,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SandSession, sand_session, G_TYPE_OBJECT)

typedef struct
{
  SandBattle *battle;
  SandSummary *summary;
} Snapshot;

static GBytes *
encode_snapshot (gconstpointer data)
{
  const Snapshot *snapshot = data;

  return sand_battle_file_to_bytes (snapshot->battle, snapshot->summary);
}

static void
free_snapshot (gpointer data)
{
  Snapshot *snapshot = data;

  sand_battle_free (snapshot->battle);
  sand_summary_free (snapshot->summary);
  g_free (snapshot);
}

static void
write_file (SandSession *self)
{
  Snapshot *snapshot;

  if (sand_session_is_review (self))
    return;

  snapshot = g_new (Snapshot, 1);
  *snapshot = (Snapshot){ sand_battle_copy (self->battle), sand_summary_copy (self->summary) };
  sand_saver_save (self->saver, snapshot);

  g_signal_emit (self, signals[SIGNAL_SAVED], 0);
}

static void
save (SandSession *self)
{
  sand_summary_update (self->summary, self->battle);
  write_file (self);
}

static void
notify_changed (SandSession *self)
{
  for (guint id = PROP_TITLE; id < PROP_LOG; id++)
    g_object_notify_by_pspec (G_OBJECT (self), props[id]);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
cancel_thinking (SandSession *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->thinking = FALSE;
}

static void
end_pause (SandSession *self)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->paused = FALSE;
}

static void
show_state (SandSession *self, const SandState *state, guint position)
{
  SandState *previous = self->seen;

  cancel_thinking (self);

  self->seen = sand_state_observe (state, sand_battle_get_viewer (self->battle));
  self->position = position;
  g_free (self->prompt);
  self->prompt = state->setup->system->describe_prompt (self->seen);

  notify_changed (self);
  sand_state_free (previous);
}

static void
follow_battle (SandSession *self)
{
  sand_log_list_follow (self->log, self->battle);
  show_state (self, sand_battle_get_state (self->battle), sand_battle_count_events (self->battle));
}

static void
finish_step (SandSession *self)
{
  save (self);
  follow_battle (self);
  g_signal_emit (self, signals[SIGNAL_STEPPED], 0, sand_battle_count_steps (self->battle) - 1);
}

/* The thread works on a copy of the battle, which the player may meanwhile undo. */
static void
think_in_thread (SandSession *self,
                 GTaskThreadFunc think,
                 GAsyncReadyCallback callback,
                 gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, self->cancellable, callback, data);

  g_task_set_task_data (task, sand_battle_copy (self->battle), (GDestroyNotify) sand_battle_free);
  g_task_run_in_thread (task, think);
}

static void
choose_for_computer (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const SandBattle *battle = data;
  const SandAction action =
    sand_think (battle, sand_mind_for (sand_battle_get_system (battle))->choose, cancellable);

  g_task_return_pointer (task, g_memdup2 (&action, sizeof action), g_free);
}

static void advance (SandSession *self);

static void
on_computer_chose (GObject *source, GAsyncResult *result, gpointer data)
{
  SandSession *self = SAND_SESSION (source);
  g_autofree SandAction *action = g_task_propagate_pointer (G_TASK (result), NULL);

  if (action == NULL)
    return;

  sand_battle_act_for_computer (self->battle, action);
  finish_step (self);
  advance (self);
}

static void
advance (SandSession *self)
{
  if (self->advancing)
    return;

  self->advancing = TRUE;

  while (self->running && !self->paused && !self->thinking)
    {
      const SandActor actor = sand_battle_get_prompt (self->battle).actor;

      if (actor == SAND_ACTOR_GENERATOR)
        {
          sand_battle_roll (self->battle);
          finish_step (self);
        }
      else if (actor == SAND_ACTOR_COMPUTER)
        {
          self->thinking = TRUE;
          think_in_thread (self, choose_for_computer, on_computer_chose, NULL);
        }
      else
        {
          self->skipping = FALSE;
          break;
        }
    }

  self->advancing = FALSE;
}

static char *
dup_subtitle (SandSession *self)
{
  const SandSetup *setup = sand_session_get_setup (self);
  const char *kind = sand_text_translate (
    self->summary->name != NULL && setup->subject != NULL ? setup->subject : setup->system->title);

  /* Translators: the game or system, then the number of the turn */
  return sand_battle_is_assisted (self->battle)
           ? g_strdup_printf (_ ("%s · turn %d · assisted"), kind, self->seen->turn)
           : g_strdup_printf (_ ("%s · turn %d"), kind, self->seen->turn);
}

static void
sand_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandSession *self = SAND_SESSION (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, sand_summary_get_title (self->summary));
      break;
    case PROP_SUBTITLE:
      g_value_take_string (value, dup_subtitle (self));
      break;
    case PROP_PROMPT:
      g_value_set_string (value, self->prompt);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, self->running && sand_battle_can_undo (self->battle, NULL));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, self->running && sand_battle_can_redo (self->battle));
      break;
    case PROP_BUSY:
      g_value_set_boolean (value, sand_session_is_busy (self));
      break;
    case PROP_LOG:
      g_value_set_object (value, self->log);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_session_finalize (GObject *object)
{
  SandSession *self = SAND_SESSION (object);

  end_pause (self);
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_object_unref (self->log);
  g_clear_object (&self->saver);
  g_free (self->prompt);
  sand_state_free (self->seen);
  sand_summary_free (self->summary);
  sand_battle_free (self->battle);

  G_OBJECT_CLASS (sand_session_parent_class)->finalize (object);
}

static void
sand_session_class_init (SandSessionClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = sand_session_get_property;
  object_class->finalize = sand_session_finalize;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  props[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, flags);
  props[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, NULL, flags);
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  props[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  props[PROP_LOG] = g_param_spec_object ("log", NULL, NULL, G_TYPE_LIST_MODEL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_STEPPED] = g_signal_new ("stepped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_SAVED] =
    g_signal_new ("saved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_session_init (SandSession *self)
{
  self->log = sand_log_list_new ();
  self->cancellable = g_cancellable_new ();
}

SandSession *
sand_session_new (SandBattle *battle, SandSummary *summary, const char *path)
{
  SandSession *self = g_object_new (SAND_TYPE_SESSION, NULL);

  self->battle = battle;
  self->summary = summary;
  if (path != NULL)
    {
      self->saver = sand_saver_new (path, encode_snapshot, free_snapshot);
      sand_saver_set_stamp (self->saver, &summary->stamp);
    }

  follow_battle (self);

  return self;
}

void
sand_session_start (SandSession *self)
{
  g_return_if_fail (!sand_session_is_review (self));

  self->running = TRUE;
  if (!g_file_test (sand_saver_get_path (self->saver), G_FILE_TEST_EXISTS))
    save (self);

  notify_changed (self);
  advance (self);
}

gboolean
sand_session_stop (SandSession *self)
{
  self->running = FALSE;
  cancel_thinking (self);
  end_pause (self);

  return sand_session_is_review (self) || sand_saver_flush (self->saver);
}

void
sand_session_abandon (SandSession *self)
{
  SandSummary *filed;

  g_return_if_fail (!sand_session_is_review (self));

  sand_session_stop (self);
  sand_saver_set_stamp (self->saver, &(SandStamp){ 0 });

  filed = sand_battle_file_load_summary (sand_saver_get_path (self->saver), NULL);
  if (filed == NULL)
    return;

  sand_summary_free (self->summary);
  self->summary = filed;
  g_signal_emit (self, signals[SIGNAL_SAVED], 0);
}

void
sand_session_become_copy_of (SandSession *self, const SandSummary *original)
{
  /* Translators: the name of a battle */
  g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), sand_summary_get_title (original));

  sand_notes_free (self->summary->notes);
  self->summary->notes = sand_notes_copy (original->notes);
  sand_session_rename (self, name);
}

gboolean
sand_session_export (SandSession *self, const char *path, GError **error)
{
  return sand_battle_file_save (path, self->battle, self->summary, error);
}

const SandBattle *
sand_session_get_battle (SandSession *self)
{
  return self->battle;
}

const SandSetup *
sand_session_get_setup (SandSession *self)
{
  return sand_battle_get_setup (self->battle);
}

const SandSummary *
sand_session_get_summary (SandSession *self)
{
  return self->summary;
}

GListModel *
sand_session_get_log (SandSession *self)
{
  return G_LIST_MODEL (self->log);
}

SandSaver *
sand_session_get_saver (SandSession *self)
{
  return self->saver;
}

const SandState *
sand_session_get_state (SandSession *self)
{
  return self->seen;
}

guint
sand_session_get_position (SandSession *self)
{
  return self->position;
}

const char *
sand_session_get_prompt (SandSession *self)
{
  return self->prompt;
}

GCancellable *
sand_session_get_cancellable (SandSession *self)
{
  return self->cancellable;
}

gboolean
sand_session_is_review (SandSession *self)
{
  return self->saver == NULL;
}

void
sand_session_seek (SandSession *self, guint n_events)
{
  g_autoptr (SandState) state = NULL;

  g_return_if_fail (sand_session_is_review (self));
  g_return_if_fail (n_events <= sand_battle_count_events (self->battle));

  state = sand_battle_replay (self->battle, n_events);
  show_state (self, state, n_events);
}

static gboolean
awaits_others (SandSession *self)
{
  const SandActor actor = sand_battle_get_prompt (self->battle).actor;

  return actor == SAND_ACTOR_GENERATOR || actor == SAND_ACTOR_COMPUTER;
}

gboolean
sand_session_is_busy (SandSession *self)
{
  return self->running && (self->paused || awaits_others (self));
}

gboolean
sand_session_allows (SandSession *self, const SandAction *action, GError **error)
{
  if (!self->running)
    return sand_refuse (error, _ ("This battle is open only for review"));

  if (awaits_others (self))
    return sand_refuse (error, _ ("Wait until it is your move"));

  return sand_state_check (sand_battle_get_state (self->battle), action, error);
}

static gboolean
report_refusal (SandSession *self, const GError *error)
{
  g_signal_emit (self, signals[SIGNAL_REFUSED], 0, error->message);

  return FALSE;
}

gboolean
sand_session_act (SandSession *self, const SandAction *action)
{
  g_autoptr (GError) error = NULL;

  if (!sand_session_allows (self, action, &error)
      || !sand_battle_act (self->battle, action, &error))
    return report_refusal (self, error);

  end_pause (self);
  finish_step (self);
  advance (self);

  return TRUE;
}

static void
travel (SandSession *self, gboolean (*move) (SandBattle *battle, GError **error))
{
  g_autoptr (GError) error = NULL;

  if (!self->running)
    return;

  if (!move (self->battle, &error))
    {
      report_refusal (self, error);
      return;
    }

  end_pause (self);
  save (self);
  follow_battle (self);
  advance (self);
}

void
sand_session_undo (SandSession *self)
{
  travel (self, sand_battle_undo);
}

void
sand_session_redo (SandSession *self)
{
  travel (self, sand_battle_redo);
}

static void
on_pause_over (gpointer data)
{
  SandSession *self = data;

  self->pause_source = 0;
  sand_session_resume (self);
}

void
sand_session_pause (SandSession *self, guint milliseconds)
{
  if (!self->running || (self->skipping && milliseconds > 0))
    return;

  end_pause (self);
  self->paused = TRUE;
  if (milliseconds > 0)
    self->pause_source = g_timeout_add_once (milliseconds, on_pause_over, self);

  notify_changed (self);
}

void
sand_session_resume (SandSession *self)
{
  if (!self->paused)
    return;

  end_pause (self);
  notify_changed (self);
  advance (self);
}

gboolean
sand_session_is_paused (SandSession *self)
{
  return self->paused;
}

void
sand_session_skip (SandSession *self)
{
  self->skipping = sand_session_is_busy (self);
  sand_session_resume (self);
}

void
sand_session_rename (SandSession *self, const char *name)
{
  sand_summary_set_name (self->summary, name);
  save (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TITLE]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SUBTITLE]);
}

void
sand_session_set_note (SandSession *self, int turn, SandSide active, const char *text)
{
  if (sand_notes_set (self->summary->notes, turn, active, text))
    write_file (self);
}

void
sand_session_mark_assisted (SandSession *self)
{
  if (sand_battle_is_assisted (self->battle))
    return;

  sand_battle_mark_assisted (self->battle);
  save (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SUBTITLE]);
}

static void
think_of_hints (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, sand_think_of_hints (data, cancellable),
                         (GDestroyNotify) g_array_unref);
}

void
sand_session_hint_async (SandSession *self, GAsyncReadyCallback callback, gpointer data)
{
  think_in_thread (self, think_of_hints, callback, data);
}

GArray *
sand_session_hint_finish (SandSession *self, GAsyncResult *result, GError **error)
{
  GArray *hints = g_task_propagate_pointer (G_TASK (result), error);

  if (hints != NULL && hints->len > 0)
    sand_session_mark_assisted (self);

  return hints;
}
