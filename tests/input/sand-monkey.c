/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "input/sand-monkey.h"

#define SCROLL_UP 4
#define SCROLL_DOWN 5

static int
below (GRand *random, gsize limit)
{
  return g_rand_int_range (random, 0, (int) limit);
}

static gboolean
is_control (GtkWidget *widget)
{
  return gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget)
         || GTK_IS_LIST_BOX_ROW (widget);
}

/* Leaves out what is scrolled away or covered, and the window's own buttons. */
static void
list_controls (GtkWidget *candidate, GtkWidget *top, GPtrArray *controls)
{
  graphene_rect_t bounds;
  graphene_point_t centre;
  GtkWidget *picked;

  if (!gtk_widget_get_mapped (candidate) || !gtk_widget_is_sensitive (candidate)
      || GTK_IS_WINDOW_CONTROLS (candidate))
    return;

  for (GtkWidget *child = gtk_widget_get_first_child (candidate); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_controls (child, top, controls);

  if (!is_control (candidate) || !gtk_widget_compute_bounds (candidate, top, &bounds))
    return;

  graphene_rect_get_center (&bounds, &centre);
  picked = gtk_widget_pick (top, centre.x, centre.y, GTK_PICK_NON_TARGETABLE);
  if (picked == candidate || (picked != NULL && gtk_widget_is_ancestor (picked, candidate)))
    g_ptr_array_add (controls, candidate);
}

static gboolean
is_in_header (GtkWidget *widget)
{
  return gtk_widget_get_ancestor (widget, ADW_TYPE_HEADER_BAR) != NULL;
}

/* The header leads away from the page, and a map's hexes outnumber all else, so they are chosen
 * less often than their share. */
static GtkWidget *
point_at_random (GRand *random)
{
  GtkWidget *top = sand_robot_find_top ();
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  const gboolean wants_button = g_rand_boolean (random);
  GtkWidget *control = top;

  list_controls (top, top, controls);
  for (int tries = 0; tries < 8 && controls->len > 0; tries++)
    {
      control = controls->pdata[below (random, controls->len)];
      if ((!wants_button || GTK_IS_BUTTON (control))
          && (!is_in_header (control) || below (random, 4) == 0))
        break;
    }

  sand_robot_point (control, g_rand_double_range (random, 0.3, 0.7),
                    g_rand_double_range (random, 0.3, 0.7));

  return control;
}

static const char *
choose_key (GRand *random, char letter[2])
{
  /* clang-format off */
  static const char *const keys[] = {
    "space", "space", "space", "space", "space", "space", "space", "space", "Return", "Return",
    "Return", "Escape", "Escape", "Tab", "Tab", "<Shift>Tab", "Left", "Right", "Up", "Down",
    "<Shift>Right", "Page_Up", "Page_Down", "Home", "End", "Delete", "BackSpace", "Insert", "Menu",
    "1", "1", "2", "2", "3", "4", "5", "0", "<Alt>1", "<Alt>3", "r", "h", "n", "b", "<Shift>b",
    "equal", "minus", "comma", "period", "slash", "<Shift>7", "<Shift>comma", "F1", "F2", "F9",
    "<Control>z", "<Control>z", "<Control>y", "<Control>s", "<Control>r", "<Control>f",
    "<Control>e", "<Control>a", "<Control>c", "<Control>v", "<Control>Return", "<Alt>Up",
  };
  /* clang-format on */

  letter[0] = (char) ('a' + below (random, 26));
  letter[1] = '\0';

  return below (random, 4) == 0 ? letter : keys[below (random, G_N_ELEMENTS (keys))];
}

static void
double_click (GRand *random)
{
  sand_robot_click (GDK_BUTTON_PRIMARY);
  sand_robot_wait (below (random, 120));
  sand_robot_click (GDK_BUTTON_PRIMARY);
}

static void
drag (GRand *random)
{
  sand_robot_set_button (GDK_BUTTON_PRIMARY, TRUE);
  for (int leg = 0; leg < 2; leg++)
    {
      sand_robot_wait (10);
      point_at_random (random);
    }
  sand_robot_set_button (GDK_BUTTON_PRIMARY, FALSE);
}

/* Without a window manager GTK moves a window itself, and goes on doing so after it is closed. */
static gboolean
would_move_window (GtkWidget *control)
{
  return GTK_IS_WINDOW (control)
         || gtk_widget_get_ancestor (control, GTK_TYPE_WINDOW_HANDLE) != NULL;
}

static void
use_pointer (GRand *random)
{
  const int roll = below (random, 100);
  const gboolean may_drag = !would_move_window (point_at_random (random));

  if (roll < 55)
    sand_robot_click (GDK_BUTTON_PRIMARY);
  else if (roll < 80)
    double_click (random);
  else if (roll < 88 && may_drag)
    drag (random);
  else if (roll < 92)
    sand_robot_click (GDK_BUTTON_SECONDARY);
  else
    for (int notch = 0; notch < 4; notch++)
      sand_robot_click (roll < 95 ? SCROLL_UP : SCROLL_DOWN);
}

/* A file chooser could write anywhere, and the about window's links start other programs. */
static gboolean
leads_outside (GtkWidget *top)
{
  const char *type = G_OBJECT_TYPE_NAME (gtk_widget_get_root (top));

  return g_str_has_prefix (type, "GtkFileChooser") || g_str_has_prefix (type, "AdwAbout");
}

static void
close_top (GtkWidget *top)
{
  if (GTK_IS_POPOVER (top))
    gtk_popover_popdown (GTK_POPOVER (top));
  else
    gtk_window_close (GTK_WINDOW (top));

  sand_robot_wait (0);
}

void
sand_monkey_act (GRand *random)
{
  const int roll = below (random, 100);
  char letter[2];

  while (leads_outside (sand_robot_find_top ()))
    close_top (sand_robot_find_top ());

  /* Without a window manager, a click beside a dialog would not get out of it. */
  if (roll < 3 && !SAND_IS_WINDOW (sand_robot_find_top ()))
    close_top (sand_robot_find_top ());

  if (roll < 55)
    use_pointer (random);
  else
    sand_robot_press (choose_key (random, letter), roll < 94 ? 0 : 130 + below (random, 200));

  sand_robot_wait (below (random, 40) == 0 ? 100 + below (random, 400) : below (random, 30));
}

void
sand_monkey_close_dialogs (SandWindow *window)
{
  sand_robot_wait (0);
  while (sand_robot_find_top () != GTK_WIDGET (window))
    close_top (sand_robot_find_top ());
}
