/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "input/sand-robot.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#include "model/sand-preferences.h"

#define REPEAT_DELAY_MS 100
#define REPEAT_INTERVAL_MS 25

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_xid (GtkWidget *widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

SandWindow *
sand_robot_open_window (void)
{
  SandWindow *window = sand_test_window_open ();

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_settings_reset (sand_preferences_get (), "pace");
  XAutoRepeatOn (get_display ());
  XkbSetAutoRepeatRate (get_display (), XkbUseCoreKbd, REPEAT_DELAY_MS, REPEAT_INTERVAL_MS);

  return window;
}

static void
on_time_up (gpointer data)
{
  gboolean *time_up = data;

  *time_up = TRUE;
}

static void
run_for (guint milliseconds)
{
  gboolean time_up = FALSE;

  gdk_display_sync (gdk_display_get_default ());
  g_timeout_add_once (milliseconds, on_time_up, &time_up);

  while (!time_up)
    g_main_context_iteration (NULL, TRUE);
}

void
sand_robot_wait (guint milliseconds)
{
  run_for (milliseconds);

  while (XPending (get_display ()) > 0)
    g_main_context_iteration (NULL, FALSE);
}

static GtkWidget *
find_popover (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_popover (child);

  return found == NULL && GTK_IS_POPOVER (widget) ? widget : found;
}

GtkWidget *
sand_robot_find_top (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkWidget *popover = find_popover (window);

      if (gtk_widget_get_mapped (window))
        return popover != NULL ? popover : window;
    }

  g_error ("No window is open");
}

void
sand_robot_resize_window (SandWindow *window, int width, int height)
{
  XResizeWindow (get_display (), get_xid (GTK_WIDGET (window)), width, height);
  sand_robot_wait (0);
}

void
sand_robot_point (GtkWidget *widget, double across, double down)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t bounds;
  double left, top;
  Window child;
  int x, y;

  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds))
    return;

  gtk_native_get_surface_transform (native, &left, &top);
  XTranslateCoordinates (get_display (), get_xid (widget), DefaultRootWindow (get_display ()),
                         (int) (left + bounds.origin.x + bounds.size.width * across),
                         (int) (top + bounds.origin.y + bounds.size.height * down), &x, &y, &child);
  XTestFakeMotionEvent (get_display (), -1, x, y, CurrentTime);
}

void
sand_robot_set_button (guint button, gboolean pressed)
{
  XTestFakeButtonEvent (get_display (), button, pressed, CurrentTime);
}

void
sand_robot_click (guint button)
{
  sand_robot_set_button (button, TRUE);
  sand_robot_set_button (button, FALSE);
}

void
sand_robot_activate (const char *button)
{
  sand_test_wait_until (sand_test_find (GTK_TYPE_BUTTON, button) != NULL);
  g_signal_emit_by_name (sand_test_find (GTK_TYPE_BUTTON, button), "clicked");
  sand_robot_wait (0);
}

static void
set_key (guint keyval, gboolean pressed)
{
  XTestFakeKeyEvent (get_display (), XKeysymToKeycode (get_display (), keyval), pressed,
                     CurrentTime);
}

static void
set_modifiers (GdkModifierType modifiers, gboolean pressed)
{
  if ((modifiers & GDK_CONTROL_MASK) != 0)
    set_key (GDK_KEY_Control_L, pressed);
  if ((modifiers & GDK_SHIFT_MASK) != 0)
    set_key (GDK_KEY_Shift_L, pressed);
  if ((modifiers & GDK_ALT_MASK) != 0)
    set_key (GDK_KEY_Alt_L, pressed);
}

/* There is no window manager to do it. The window may not be on the screen yet, which is harmless.
 */
static void
focus_top_window (void)
{
  GdkDisplay *display = gdk_display_get_default ();
  GtkRoot *window = gtk_widget_get_root (sand_robot_find_top ());

  if (gtk_window_is_active (GTK_WINDOW (window)))
    return;

  gdk_x11_display_error_trap_push (display);
  XSetInputFocus (get_display (), get_xid (GTK_WIDGET (window)), RevertToPointerRoot, CurrentTime);
  gdk_x11_display_error_trap_pop_ignored (display);
}

void
sand_robot_press (const char *accelerator, guint milliseconds)
{
  GdkModifierType modifiers;
  guint keyval;

  g_assert_true (gtk_accelerator_parse (accelerator, &keyval, &modifiers));

  focus_top_window ();
  set_modifiers (modifiers, TRUE);
  set_key (keyval, TRUE);

  /* Repeats may come faster than they are handled, so this does not wait for them all. */
  if (milliseconds > 0)
    run_for (milliseconds);

  set_key (keyval, FALSE);
  set_modifiers (modifiers, FALSE);
}
