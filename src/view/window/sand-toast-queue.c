/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/window/sand-toast-queue.h"

struct _SandToastQueue
{
  GObject parent_instance;

  AdwToastOverlay *overlay;
  GListModel *children; /* of the overlay: its content, and each toast in view */
  AdwToast *shown;      /* NULL once it has been dismissed */
  GQueue waiting;       /* of AdwToast, newest first */
  guint show_source;
};

G_DEFINE_FINAL_TYPE (SandToastQueue, sand_toast_queue, G_TYPE_OBJECT)

static gboolean
is_notice (AdwToast *toast)
{
  return toast != NULL && adw_toast_get_button_label (toast) == NULL;
}

/* libadwaita 1.2 crashes if a toast has gone before its entrance is over, as it can after Escape or
 * a long wait for a frame. So there it has no entrance. */
static void
add_to_overlay (SandToastQueue *self, AdwToast *toast)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (self->overlay));
  const gboolean suspend =
    !ADW_CHECK_VERSION (1, 4, 0) && adw_get_enable_animations (GTK_WIDGET (self->overlay));

  if (suspend)
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);

  adw_toast_overlay_add_toast (self->overlay, toast);

  /* Resetting lets the setting follow the desktop again. */
  if (suspend)
    gtk_settings_reset_property (settings, "gtk-enable-animations");
  if (suspend && !adw_get_enable_animations (GTK_WIDGET (self->overlay)))
    g_object_set (settings, "gtk-enable-animations", TRUE, NULL);
}

static void
on_dismissed (SandToastQueue *self)
{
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
  add_to_overlay (self, g_object_ref (self->shown));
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
    adw_toast_dismiss (self->shown);
}

void
sand_toast_queue_add (SandToastQueue *self, AdwToast *toast)
{
  sand_toast_queue_drop_notices (self);

  if (self->shown != NULL)
    {
      g_queue_push_head (&self->waiting, g_object_ref (self->shown));
      adw_toast_dismiss (self->shown);
    }

  g_queue_push_head (&self->waiting, toast);
  show_next (self);
}
