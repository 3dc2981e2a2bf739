/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/review/sand-playback-bar.h"

#include <glib/gi18n.h>

#include "view/common/sand-compat.h"
#include "view/common/sand-widgets.h"

static const double speeds[] = { 1, 2, 4, 8, 0.5 };

struct _SandPlaybackBar
{
  GtkBox parent_instance;

  GtkButton *play_button;
  GtkButton *speed_button;
  GtkLabel *turn;
  GtkLabel *caption;
  GtkRange *slider;

  SandReview *review;
  gsize speed; /* a place in speeds */
};

G_DEFINE_FINAL_TYPE (SandPlaybackBar, sand_playback_bar, GTK_TYPE_BOX)

static void
on_moved (SandPlaybackBar *self)
{
  const SandSetup *setup = sand_session_get_setup (sand_review_get_session (self->review));
  const guint stop = sand_review_get_stop (self->review);
  const SandLogLine line = sand_review_get_turn (self->review);
  const char *caption = stop > 0 ? line.text : _ ("The battle is about to begin.");
  g_autofree char *turn = sand_log_describe_turn (setup, line.turn, line.active);

  gtk_label_set_text (self->turn, turn);
  sand_widget_set_side (GTK_WIDGET (self->turn), line.active);
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->caption), caption);
  sand_compat_announce (GTK_WIDGET (self), caption);

  gtk_range_set_value (self->slider, stop);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  turn, -1);
}

static void
on_slid (SandPlaybackBar *self)
{
  const guint stop = (guint) gtk_range_get_value (self->slider);

  if (stop != sand_review_get_stop (self->review))
    sand_review_go_to_stop (self->review, stop);
}

static void
on_playing_changed (SandPlaybackBar *self)
{
  const gboolean playing = sand_review_is_playing (self->review);
  const char *name = playing ? _ ("Pause") : C_ ("replay", "Play");

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  sand_widget_set_name (GTK_WIDGET (self->play_button), "%s", name);
}

static void
show_speed (SandPlaybackBar *self)
{
  /* Translators: the speed of a replay, such as "2×" */
  g_autofree char *label = g_strdup_printf (_ ("%g×"), speeds[self->speed]);

  gtk_button_set_label (self->speed_button, label);
  sand_widget_set_name (GTK_WIDGET (self->speed_button), _ ("Speed: %s"), label);
}

static void
on_speed_clicked (SandPlaybackBar *self)
{
  self->speed = (self->speed + 1) % G_N_ELEMENTS (speeds);
  sand_review_set_speed (self->review, speeds[self->speed]);
  show_speed (self);
}

static void
sand_playback_bar_finalize (GObject *object)
{
  g_clear_object (&SAND_PLAYBACK_BAR (object)->review);

  G_OBJECT_CLASS (sand_playback_bar_parent_class)->finalize (object);
}

static void
sand_playback_bar_class_init (SandPlaybackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_playback_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/review/sand-playback-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, SandPlaybackBar, speed_button);
  gtk_widget_class_bind_template_child (widget_class, SandPlaybackBar, turn);
  gtk_widget_class_bind_template_child (widget_class, SandPlaybackBar, caption);
  gtk_widget_class_bind_template_child (widget_class, SandPlaybackBar, slider);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_clicked);
}

static void
sand_playback_bar_init (SandPlaybackBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_speed (self);
}

void
sand_playback_bar_set_review (SandPlaybackBar *self, SandReview *review)
{
  self->review = g_object_ref (review);

  gtk_range_set_range (self->slider, 0, sand_review_count_lines (review));
  gtk_range_set_increments (self->slider, 1, 10);

  g_signal_connect_object (review, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::playing", G_CALLBACK (on_playing_changed), self,
                           G_CONNECT_SWAPPED);
  on_moved (self);
  on_playing_changed (self);
}

void
sand_playback_bar_focus (SandPlaybackBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->play_button));
}
