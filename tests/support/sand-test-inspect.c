/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/sand-test-window.h"
#include "view/common/sand-narrator.h"

#define LEAST_WIDTH 680
#define LEAST_HEIGHT 500
#define LEAST_SCALE 0.8 /* of a page that shrinks to fit */

/* Looks at the widgets as a player, or a screen reader, would. */

typedef gboolean (*Visitor) (GtkWidget *widget, gconstpointer data);

/* The first widget in view for which @visit is TRUE. */
static GtkWidget *
walk (GtkWidget *widget, Visitor visit, gconstpointer data)
{
  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return NULL;

  if (visit (widget, data))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = walk (child, visit, data);

      if (found != NULL)
        return found;
    }

  return NULL;
}

static GtkWidget *
walk_windows (Visitor visit, gconstpointer data)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;

  for (guint i = g_list_model_get_n_items (windows); i > 0 && found == NULL; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

      found = walk (window, visit, data);
    }

  return found;
}

static gboolean
is_text (GtkWidget *widget, gconstpointer unused)
{
  return GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) != '\0';
}

char *
sand_test_dup_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  GtkWidget *label;

  if (ADW_IS_PREFERENCES_ROW (widget))
    return g_strdup (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)));

  /* GTK gives a property's value only as the complaint that it is not the one expected. */
  if (!GTK_IS_LABEL (widget)
      && gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    {
      char *name =
        gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "\1");

      if (name != NULL && *name != '\0'
          && (!GTK_IS_BUTTON (widget) || gtk_button_get_label (GTK_BUTTON (widget)) == NULL
              || strchr (name, '_') == NULL))
        return name;
      g_free (name);
    }

  if (GTK_IS_BUTTON (widget) && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget)))
    return sand_test_dup_name (gtk_widget_get_parent (widget));

  label = walk (widget, is_text, NULL);

  return g_strdup (label != NULL ? gtk_label_get_text (GTK_LABEL (label)) : "");
}

typedef struct
{
  GType type;
  const char *name;
} Wanted;

static gboolean
is_wanted (GtkWidget *widget, gconstpointer data)
{
  const Wanted *wanted = data;
  g_autofree char *name =
    G_TYPE_CHECK_INSTANCE_TYPE (widget, wanted->type) ? sand_test_dup_name (widget) : NULL;

  return name != NULL && g_str_has_prefix (name, wanted->name);
}

GtkWidget *
sand_test_find (GType type, const char *name)
{
  return walk_windows (is_wanted, &(Wanted){ type, name });
}

char *
sand_test_dup_narration (void)
{
  return sand_test_dup_name (sand_test_find (SAND_TYPE_NARRATOR, ""));
}

static gboolean
contains_words (GtkWidget *widget, gconstpointer words)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), words) != NULL;
}

gboolean
sand_test_sees (const char *words)
{
  return walk_windows (contains_words, words) != NULL;
}

/* The insides of GTK's and libadwaita's own compound controls are theirs to name. */
static gboolean
is_part_of_a_control (GtkWidget *widget)
{
  const GType compounds[] = {
    GTK_TYPE_SPIN_BUTTON,
    GTK_TYPE_WINDOW_CONTROLS,
    GTK_TYPE_DROP_DOWN,
    GTK_TYPE_SCROLLBAR,
    ADW_TYPE_ENTRY_ROW,
    ADW_TYPE_EXPANDER_ROW,
    g_type_from_name ("AdwToastWidget"),
  };
  GtkWidget *parent = gtk_widget_get_parent (widget);

  for (gsize i = 0; parent != NULL && i < G_N_ELEMENTS (compounds); i++)
    if (compounds[i] != 0 && gtk_widget_get_ancestor (parent, compounds[i]) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
is_nameless_control (GtkWidget *widget, gconstpointer unused)
{
  const gboolean control = GTK_IS_BUTTON (widget) || GTK_IS_SWITCH (widget) || GTK_IS_ENTRY (widget)
                           || GTK_IS_SPIN_BUTTON (widget) || GTK_IS_SEARCH_ENTRY (widget)
                           || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SCALE (widget)
                           || GTK_IS_TEXT_VIEW (widget) || GTK_IS_DROP_DOWN (widget)
                           || (gtk_widget_get_focusable (widget)
                               && g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Sand"));
  g_autofree char *name = NULL;

  if (!control || is_part_of_a_control (widget)
      || gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return FALSE;

  name = sand_test_dup_name (widget);

  return *name == '\0';
}

/* What the software renderer does to a faded or tinted drawing when only its corners need repair.
 */
static void
repair_corners (GtkWidget *window, GskRenderNode *drawing)
{
  graphene_rect_t bounds;
  cairo_surface_t *surface;
  cairo_t *cr;

  gsk_render_node_get_bounds (drawing, &bounds);
  surface = gdk_surface_create_similar_surface (gtk_native_get_surface (GTK_NATIVE (window)),
                                                CAIRO_CONTENT_COLOR_ALPHA, (int) bounds.size.width,
                                                (int) bounds.size.height);
  cr = cairo_create (surface);
  cairo_rectangle (cr, 0, 0, 2, 2);
  cairo_rectangle (cr, (int) bounds.size.width - 2, (int) bounds.size.height - 2, 2, 2);
  cairo_clip (cr);
  cairo_translate (cr, -bounds.origin.x, -bounds.origin.y);
  gsk_render_node_draw (drawing, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
repair_drawings (GtkWidget *window, GskRenderNode *node)
{
  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_CAIRO_NODE:
      repair_corners (window, node);
      break;
    case GSK_CONTAINER_NODE:
      for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
        repair_drawings (window, gsk_container_node_get_child (node, i));
      break;
    case GSK_TRANSFORM_NODE:
      repair_drawings (window, gsk_transform_node_get_child (node));
      break;
    case GSK_CLIP_NODE:
      repair_drawings (window, gsk_clip_node_get_child (node));
      break;
    case GSK_ROUNDED_CLIP_NODE:
      repair_drawings (window, gsk_rounded_clip_node_get_child (node));
      break;
    case GSK_OPACITY_NODE:
      repair_drawings (window, gsk_opacity_node_get_child (node));
      break;
    case GSK_COLOR_MATRIX_NODE:
      repair_drawings (window, gsk_color_matrix_node_get_child (node));
      break;
    default:
      break;
    }
}

/* See sand-drawing.h for the crash that this looks for. */
static void
assert_repairable (GtkWidget *window)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (window);
  g_autoptr (GskRenderNode) node = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  node = gtk_snapshot_free_to_node (snapshot);
  if (node != NULL)
    repair_drawings (window, node);
}

/* A request is lost while an earlier one is still being answered, so it may need repeating. */
static gboolean
try_size (SandWindow *window, int width, int height, gboolean compact)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);

  /* One frame takes the size, and the next the styles that go with it. */
  sand_test_settle (window);
  if (sand_window_is_compact (window) != compact)
    return FALSE;
  sand_test_settle (window);

  return TRUE;
}

static void
assert_fits (SandWindow *window, const char *name)
{
  GtkWidget *page = GTK_WIDGET (sand_window_get_page (window));
  GtkWidget *shown =
    SAND_IS_BATTLE_PAGE (page) ? GTK_WIDGET (sand_test_window_screen (window)) : page;
  const int width = gtk_widget_get_allocated_width (GTK_WIDGET (window));
  const int height = gtk_widget_get_allocated_height (GTK_WIDGET (window));
  graphene_matrix_t transform;

  g_assert_true (gtk_widget_compute_transform (shown, GTK_WIDGET (window), &transform));
  if (width > LEAST_WIDTH || height > LEAST_HEIGHT
      || graphene_matrix_get_x_scale (&transform) < LEAST_SCALE)
    g_error ("“%s” needs %d×%d at a scale of %.2f", name, width, height,
             graphene_matrix_get_x_scale (&transform));
}

static void
shoot (SandWindow *window, const char *name, const char *variant)
{
  const char *folder = g_getenv ("SAND_TEST_SHOTS");
  g_autofree char *command = NULL;

  if (folder == NULL)
    return;

  /* A new size or style is followed by a new layout, and that by scrolling. */
  for (int pass = 0; pass < 3; pass++)
    sand_test_settle (window);
  gdk_display_sync (gdk_display_get_default ());

  command =
    g_strdup_printf ("import -window root -crop %dx%d+0+0 +repage '%s/%s-%s.png'",
                     gtk_widget_get_allocated_width (GTK_WIDGET (window)),
                     gtk_widget_get_allocated_height (GTK_WIDGET (window)), folder, name, variant);
  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
}

static void
shoot_in_styles (SandWindow *window, const char *name)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  shoot (window, name, "light");
  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_FORCE_DARK);
  shoot (window, name, "dark");
  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_DEFAULT);

  if (g_getenv ("SAND_TEST_SHOTS_ALL") != NULL)
    {
      /* As GNOME's Large Text does it. */
      g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 120 * 1024, NULL);
      shoot (window, name, "large-text");
      gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
    }
}

void
sand_test_inspect (SandWindow *window, const char *name)
{
  GtkWidget *nameless = walk_windows (is_nameless_control, NULL);

  if (nameless != NULL)
    g_error ("On “%s”, a %s in a %s has no accessible name", name, G_OBJECT_TYPE_NAME (nameless),
             G_OBJECT_TYPE_NAME (gtk_widget_get_parent (nameless)));

  if (g_getenv ("SAND_TEST_SHOTS") != NULL)
    shoot_in_styles (window, name);

  /* As when dragged, a shrinking window turns compact before it gets too small for the rest. */
  sand_test_wait_until (try_size (window, 1030, 690, TRUE));
  sand_test_wait_until (try_size (window, LEAST_WIDTH, LEAST_HEIGHT, TRUE)
                        && gtk_widget_get_width (GTK_WIDGET (window)) < 1000);
  assert_fits (window, name);
  shoot (window, name, "small");
  assert_repairable (GTK_WIDGET (window));

  sand_test_wait_until (try_size (window, 1200, 800, FALSE));
}
