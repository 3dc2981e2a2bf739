/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-input-filter.h"

#include <math.h>

#include "view/common/sand-key-layout.h"

#define FILTER_KEY "sand-input-filter"
#define FAST_CLICKS_KEY "sand-fast-clicks"

/* A key that is let go in another program sends us no release. No keyboard waits this long before
 * it repeats, so a later press is a new one. */
#define LONGEST_REPEAT_DELAY_MS 2000

/* A press can end in another window than it began in, so there is one record of each kind for the
 * whole program. Their pointers are weak. */
static struct
{
  guint keycode; /* 0 once it is released */
  guint32 time;
  GtkWidget *focus; /* where it was first pressed */
  gboolean repeating;
  gboolean drops_release;
} held;

static struct
{
  gboolean open; /* another click now would make a double-click */
  gboolean stale;
  guint button;
  guint32 time;
  GtkWidget *control;
  GdkSurface *surface; /* the one that the pointer is over, and its first place there */
  double x, y;
} click;

static gboolean
is_text (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) || GTK_IS_TEXT_VIEW (widget);
}

static gboolean
may_repeat (guint key, GdkModifierType modifiers, GtkWidget *focus)
{
  const gboolean typing = is_text (focus) && focus == held.focus;

  switch (key)
    {
    case GDK_KEY_Left:
      return (modifiers & GDK_ALT_MASK) == 0;
    case GDK_KEY_Right:
    case GDK_KEY_Up:
    case GDK_KEY_Down:
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
    case GDK_KEY_Tab:
    case GDK_KEY_ISO_Left_Tab:
      return TRUE;
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_minus:
    case GDK_KEY_comma:
    case GDK_KEY_period:
      return typing || !is_text (focus);
    case GDK_KEY_y:
    case GDK_KEY_z:
      return typing || (modifiers & GDK_CONTROL_MASK) != 0;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      return typing && GTK_IS_TEXT_VIEW (focus);
    case GDK_KEY_Escape:
      return FALSE;
    default:
      return typing;
    }
}

static gboolean
filter_key (GdkEvent *event, GtkWidget *focus)
{
  const guint key = sand_key_layout_read (sand_key_layout_get_default (), event);
  const guint keycode = gdk_key_event_get_keycode (event);
  const guint32 time = gdk_event_get_time (event);

  /* An input method hands back the presses that it has no use for, with their first time. */
  if (keycode != held.keycode || time != held.time)
    held.repeating = keycode == held.keycode && time - held.time < LONGEST_REPEAT_DELAY_MS;
  click.open = FALSE;
  held.keycode = keycode;
  held.time = time;
  if (!held.repeating)
    {
      g_set_weak_pointer (&held.focus, focus);
      held.drops_release = FALSE;
    }

  return held.repeating && !may_repeat (key, gdk_event_get_modifier_state (event), focus);
}

static int
get_setting (const char *name)
{
  int value;

  g_object_get (gtk_settings_get_default (), name, &value, NULL);

  return value;
}

static void
anchor_pointer (GdkEvent *event)
{
  g_set_weak_pointer (&click.surface, gdk_event_get_surface (event));
  gdk_event_get_position (event, &click.x, &click.y);
}

/* Surfaces share no coordinates, so a menu that closes under the pointer begins the count anew. */
static void
follow_pointer (GdkEvent *event)
{
  double x, y;

  if (!click.open || !gdk_event_get_position (event, &x, &y))
    return;

  if (gdk_event_get_surface (event) != click.surface)
    anchor_pointer (event);
  else if (MAX (fabs (x - click.x), fabs (y - click.y)) > get_setting ("gtk-double-click-distance"))
    click.open = FALSE;
}

/* The button under the pointer, or else whatever is there. */
static GtkWidget *
find_control (GtkNative *native, GdkEvent *event)
{
  GtkWidget *picked, *button;
  double x, y, left, top;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);
  picked = gtk_widget_pick (GTK_WIDGET (native), x - left, y - top, GTK_PICK_DEFAULT);
  button = picked != NULL ? gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) : NULL;

  return button != NULL ? button : picked;
}

static gboolean
means_the_same (GtkWidget *control)
{
  return control != NULL && control == click.control
         && (!click.stale || g_object_get_data (G_OBJECT (control), FAST_CLICKS_KEY) != NULL);
}

static gboolean
filter_click (GtkNative *native, GdkEvent *event)
{
  const guint button = gdk_event_get_event_type (event) == GDK_BUTTON_PRESS
                         ? gdk_button_event_get_button (event)
                         : GDK_BUTTON_PRIMARY;
  const guint32 time = gdk_event_get_time (event);
  GtkWidget *control = find_control (native, event);

  follow_pointer (event);
  if (click.open && button == click.button
      && time - click.time < (guint32) get_setting ("gtk-double-click-time")
      && !means_the_same (control))
    return GDK_EVENT_STOP;

  click.open = TRUE;
  click.stale = FALSE;
  click.button = button;
  click.time = time;
  g_set_weak_pointer (&click.control, control);
  anchor_pointer (event);

  return GDK_EVENT_PROPAGATE;
}

/* An event for a popover may pass through its window first, and must be judged only once. */
static gboolean
on_event (GtkNative *native, GdkEvent *event)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (native)));
  const gboolean has_keys = focus == NULL || gtk_widget_get_native (focus) == native;
  const gboolean has_pointer = gdk_event_get_surface (event) == gtk_native_get_surface (native);

  switch ((int) gdk_event_get_event_type (event))
    {
    case GDK_KEY_PRESS:
      return has_keys && filter_key (event, focus);
    case GDK_KEY_RELEASE:
      if (gdk_key_event_get_keycode (event) != held.keycode)
        return GDK_EVENT_PROPAGATE;
      held.keycode = 0;
      return held.drops_release;
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
      return has_pointer && filter_click (native, event);
    case GDK_MOTION_NOTIFY:
      follow_pointer (event);
      return GDK_EVENT_PROPAGATE;
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

/* The newest controller runs first, so one added this late comes before the shortcuts. */
static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (&values[0]);
  GtkEventController *filter;

  if (!GTK_IS_NATIVE (widget) || g_object_get_data (widget, FILTER_KEY) != NULL)
    return TRUE;

  if (GTK_IS_APPLICATION_WINDOW (widget))
    click.open = FALSE;

  filter = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (filter, GTK_PHASE_CAPTURE);
  /* A dialog that is drawn inside the window would otherwise keep its events from the filter. */
  gtk_event_controller_set_propagation_limit (filter, GTK_LIMIT_NONE);
  g_signal_connect_swapped (filter, "event", G_CALLBACK (on_event), widget);
  g_object_set_data (widget, FILTER_KEY, filter);
  gtk_widget_add_controller (GTK_WIDGET (widget), filter);

  return TRUE;
}

/* GTK makes menus and lists of its own, which no other way would reach. */
void
sand_input_filter_install (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widget_class)), 0,
                              on_realize, NULL, NULL);
}

gboolean
sand_input_filter_is_repeat (void)
{
  return held.repeating && held.keycode != 0;
}

void
sand_input_filter_drop_release (void)
{
  held.drops_release = TRUE;
}

void
sand_input_filter_drop_second_click (void)
{
  click.stale = TRUE;
}

void
sand_input_filter_allow_fast_clicks (GtkWidget *button)
{
  g_object_set_data (G_OBJECT (button), FAST_CLICKS_KEY, button);
}
