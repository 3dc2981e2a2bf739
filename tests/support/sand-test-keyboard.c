/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/sand-test-window.h"

/* Gets about the window as someone with no pointer would. */

#define MAX_TABS 100
#define RING_ROOM 16

static GtkWidget *
get_focus (SandWindow *window)
{
  return gtk_root_get_focus (GTK_ROOT (window));
}

/* The pixels of the window in and around @widget. */
static GBytes *
photograph (SandWindow *window, GtkWidget *widget, gboolean with_focus)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (GTK_WIDGET (window));
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t bounds;
  guchar *pixels;
  gsize stride, size;

  gtk_window_set_focus_visible (GTK_WINDOW (window), with_focus);
  sand_test_settle (window);

  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  node = gtk_snapshot_free_to_node (snapshot);

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  graphene_rect_inset (&bounds, -RING_ROOM, -RING_ROOM);
  texture =
    gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node, &bounds);

  stride = 4 * (gsize) gdk_texture_get_width (texture);
  size = stride * gdk_texture_get_height (texture);
  pixels = g_malloc (size);
  gdk_texture_download (texture, pixels, stride);

  return g_bytes_new_take (pixels, size);
}

static gboolean
shows_ring (SandWindow *window, GtkWidget *focus)
{
  g_autoptr (GBytes) without = photograph (window, focus, FALSE);
  g_autoptr (GBytes) with = photograph (window, focus, TRUE);

  return !g_bytes_equal (with, without);
}

/* Text has its cursor. GTK puts a ring out after a few seconds, so a slow look is repeated. */
static void
assert_focus_shows (SandWindow *window)
{
  GtkWidget *focus = get_focus (window);
  g_autofree char *name = NULL;

  g_assert_nonnull (focus);
  if (gtk_widget_get_mapped (focus) && (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)))
    return;

  for (int look = 0; look < 3 && gtk_widget_get_mapped (focus); look++)
    if (shows_ring (window, focus))
      return;

  name = sand_test_dup_name (focus);
  g_error ("The focus cannot be seen on the %s “%s” in a %s", G_OBJECT_TYPE_NAME (focus), name,
           G_OBJECT_TYPE_NAME (gtk_widget_get_parent (focus)));
}

static gboolean
is_focus_on (SandWindow *window, const char *name)
{
  g_autofree char *found =
    get_focus (window) != NULL ? sand_test_dup_name (get_focus (window)) : NULL;

  return found != NULL && g_str_has_prefix (found, name);
}

static void
on_clicked (gboolean *clicked)
{
  *clicked = TRUE;
}

/* A button shows itself pressed for a while before it acts. */
static void
press_enter (SandWindow *window)
{
  g_autoptr (GtkWidget) focus = g_object_ref (get_focus (window));
  gboolean clicked = !GTK_IS_BUTTON (focus);

  if (!clicked)
    g_signal_connect_swapped (focus, "clicked", G_CALLBACK (on_clicked), &clicked);

  sand_test_type (window, "Return");
  sand_test_wait_until (clicked);
  g_signal_handlers_disconnect_by_data (focus, &clicked);
  sand_test_settle (window);
}

void
sand_test_tab_and_enter (SandWindow *window, const char *name)
{
  for (int tabs = 0; !is_focus_on (window, name); tabs++)
    {
      if (tabs == MAX_TABS)
        g_error ("Tab does not lead to “%s”", name);

      sand_test_type (window, "Tab");
    }

  press_enter (window);
}

static void
go_round (SandWindow *window, const char *key, int max_stops, gboolean look)
{
  const GtkWidget *first = get_focus (window);
  int stops = 0;

  do
    {
      if (stops++ == max_stops)
        g_error ("%s does not lead back in %d stops", key, max_stops);

      sand_test_type (window, key);
      if (look)
        assert_focus_shows (window);
    }
  while (get_focus (window) != first);

  /* Going nowhere is a trap too. */
  g_assert_cmpint (stops, >, 1);
}

void
sand_test_tab_round (SandWindow *window, int max_stops)
{
  assert_focus_shows (window);
  go_round (window, "Tab", max_stops, TRUE);
  go_round (window, "shift+Tab", max_stops, FALSE);
}
