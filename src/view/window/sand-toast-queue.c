/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/window/sand-toast-queue.h"

/* How long libadwaita takes to bring a toast in. */
#define ENTRANCE_TIME (300 * G_TIME_SPAN_MILLISECOND)

struct _SandToastQueue
{
  GObject parent_instance;

  AdwToastOverlay *overlay;
  GListModel *children; /* of the overlay: its content, and each toast in view */
  AdwToast *shown;      /* NULL once it has been dismissed */
  GQueue waiting;       /* of AdwToast, newest first */
  guint show_source;

  guint entrance_tick;  /* 0 once the shown toast has come in */
  gint64 entrance_end;  /* on the frame clock; 0 until its first frame */
  gboolean dismiss_due; /* it is to go as soon as it has come in */
};

G_DEFINE_FINAL_TYPE (SandToastQueue, sand_toast_queue, G_TYPE_OBJECT)

static gboolean
is_notice (AdwToast *toast)
{
  return toast != NULL && adw_toast_get_button_label (toast) == NULL;
}

static void
stop_watching_entrance (SandToastQueue *self)
{
  if (self->entrance_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->overlay), self->entrance_tick);

  self->entrance_tick = 0;
  self->entrance_end = 0;
}

static gboolean
on_entrance_tick (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  SandToastQueue *self = data;
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->entrance_end == 0)
    self->entrance_end = now + ENTRANCE_TIME;
  if (now <= self->entrance_end)
    return G_SOURCE_CONTINUE;

  self->entrance_tick = 0;
  if (self->dismiss_due)
    adw_toast_dismiss (self->shown);

  return G_SOURCE_REMOVE;
}

static void
dismiss_shown (SandToastQueue *self)
{
  self->dismiss_due = TRUE;
  if (self->entrance_tick == 0)
    adw_toast_dismiss (self->shown);
}

static void
on_dismissed (SandToastQueue *self)
{
  stop_watching_entrance (self);
  self->dismiss_due = FALSE;
  g_signal_handlers_disconnect_by_data (self->shown, self);
  g_clear_object (&self->shown);
}

static void
show_next (SandToastQueue *self)
{
  if (g_list_model_get_n_items (self->children) > 1 || g_queue_is_empty (&self->waiting))
    return;

  self->shown = g_queue_pop_head (&self->waiting);
  g_signal_connect_object (self->shown, "dismissed", G_CALLBACK (on_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->shown));

  if (adw_get_enable_animations (GTK_WIDGET (self->overlay)))
    self->entrance_tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (self->overlay), on_entrance_tick, self, NULL);
}

static void
on_idle (gpointer data)
{
  SandToastQueue *self = data;

  self->show_source = 0;
  show_next (self);
}

/* The overlay is in the middle of removing a toast, and must finish first. */
static void
on_children_changed (SandToastQueue *self)
{
  if (self->show_source == 0)
    self->show_source = g_idle_add_once (on_idle, self);
}

static void
sand_toast_queue_dispose (GObject *object)
{
  SandToastQueue *self = SAND_TOAST_QUEUE (object);

  stop_watching_entrance (self);
  g_clear_handle_id (&self->show_source, g_source_remove);
  g_queue_clear_full (&self->waiting, g_object_unref);
  g_clear_object (&self->shown);
  g_clear_object (&self->children);

  G_OBJECT_CLASS (sand_toast_queue_parent_class)->dispose (object);
}

static void
sand_toast_queue_class_init (SandToastQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_toast_queue_dispose;
}

static void
sand_toast_queue_init (SandToastQueue *self)
{
}

SandToastQueue *
sand_toast_queue_new (AdwToastOverlay *overlay)
{
  SandToastQueue *self = g_object_new (SAND_TYPE_TOAST_QUEUE, NULL);

  self->overlay = overlay;
  self->children = gtk_widget_observe_children (GTK_WIDGET (overlay));
  g_signal_connect_object (self->children, "items-changed", G_CALLBACK (on_children_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
sand_toast_queue_drop_notices (SandToastQueue *self)
{
  /* Any newer toast drops a notice, so only the first in the queue can be one. */
  if (is_notice (g_queue_peek_head (&self->waiting)))
    g_object_unref (g_queue_pop_head (&self->waiting));

  if (is_notice (self->shown))
    dismiss_shown (self);
}

void
sand_toast_queue_add (SandToastQueue *self, AdwToast *toast)
{
  sand_toast_queue_drop_notices (self);

  if (self->shown != NULL && !self->dismiss_due)
    {
      g_queue_push_head (&self->waiting, g_object_ref (self->shown));
      dismiss_shown (self);
    }

  g_queue_push_head (&self->waiting, toast);
  show_next (self);
}
