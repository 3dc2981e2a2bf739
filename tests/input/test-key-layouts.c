/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>

#include "rules/battalion/sand-battalion.h"
#include "rules/solo/sand-solo.h"
#include "support/sand-test-window.h"
#include "view/editor/sand-editors.h"

/* Presses keys by their codes, under real keyboard layouts. Each is named for a US keyboard. */

enum
{
  KEY_1 = 10,
  KEY_3 = 12,
  KEY_W = 25,
  KEY_ENTER = 36,
  KEY_CTRL = 37,
  KEY_SHIFT = 50,
  KEY_Z = 52,
  KEY_B = 56,
  KEY_N = 57,
};

typedef struct
{
  const char *layouts; /* for setxkbmap */
  guint group;         /* which of them is in use */
  guint z;             /* the key that is Z there */
  const char *typed;   /* what KEY_B, KEY_N and KEY_1 type */
} Keyboard;

static Display *display;

/* Holds down each key in turn, and then lets them go. xdotool would switch the layout to do it. */
#define press(window, ...) press_codes (window, (const guint[]){ __VA_ARGS__, 0 })

static void
press_codes (SandWindow *window, const guint *codes)
{
  int count = 0;

  for (; codes[count] != 0; count++)
    XTestFakeKeyEvent (display, codes[count], True, CurrentTime);
  while (count-- > 0)
    XTestFakeKeyEvent (display, codes[count], False, CurrentTime);

  XSync (display, False);
  gdk_display_sync (gdk_display_get_default ());
  sand_test_settle (window);
}

static void
set_layouts (const char *layouts, guint group)
{
  g_autofree char *command = g_strconcat ("setxkbmap ", layouts, NULL);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  XkbLockGroup (display, XkbUseCoreKbd, group);
  XSync (display, False);
}

/* The layout changes while the page is showing, as it may for a player. */
static void
use_keyboard (SandWindow *window, const Keyboard *keyboard)
{
  sand_test_type (window, "Shift_L");
  set_layouts (keyboard->layouts, keyboard->group);
  sand_test_settle (window);
}

static void
close_window (SandWindow *window)
{
  set_layouts ("us", 0);
  sand_test_window_close (window);
}

static void
assert_score (SandWindow *window, int first, int second)
{
  const SandState *state = sand_battle_get_state (sand_test_window_battle (window));

  g_assert_cmpint (state->score[SAND_SIDE_FIRST], ==, first);
  g_assert_cmpint (state->score[SAND_SIDE_SECOND], ==, second);
}

static void
test_letters (gconstpointer data)
{
  const Keyboard *keyboard = data;
  SandWindow *window = sand_test_window_open ();

  sand_test_window_start (window, &sand_solo_system, "game=battle-cry", 1);
  use_keyboard (window, keyboard);

  press (window, KEY_B);
  assert_score (window, 1, 0);
  press (window, KEY_SHIFT, KEY_B);
  assert_score (window, 1, 1);
  press (window, KEY_CTRL, keyboard->z);
  assert_score (window, 1, 0);
  press (window, KEY_CTRL, KEY_SHIFT, keyboard->z);
  assert_score (window, 1, 1);

  close_window (window);
}

static void
assert_first_action (SandWindow *window, const char *words)
{
  const SandBattle *battle = sand_test_window_battle (window);
  const char *action = NULL;

  for (guint i = sand_battle_count_steps (battle); i-- > 0;)
    if (sand_battle_get_step (battle, i)->kind == SAND_STEP_DECISION)
      action = sand_battle_get_step (battle, i)->action;

  g_assert_nonnull (action);
  sand_test_assert_contains (action, words);
}

static void
test_digits (gconstpointer keyboard)
{
  SandWindow *window = sand_test_window_open ();

  use_keyboard (window, keyboard);
  sand_test_window_start (window, &sand_solo_system, "game=battle-cry", 1);
  press (window, KEY_3);
  assert_first_action (window, " 3");

  sand_window_pop (window);
  sand_test_window_start (window, &sand_battalion_system, "", 5);
  press (window, KEY_CTRL, KEY_1);
  assert_first_action (window, "ability");

  close_window (window);
}

static void
test_editor (gconstpointer data)
{
  const Keyboard *keyboard = data;
  SandWindow *window = sand_test_window_open ();

  sand_window_push (window, sand_scenario_page_new (NULL, NULL));
  use_keyboard (window, keyboard);
  press (window, KEY_B);
  press (window, KEY_ENTER);
  g_assert_true (gtk_widget_is_sensitive (sand_test_find (GTK_TYPE_BUTTON, "Undo")));
  g_assert_true (gtk_toggle_button_get_active (
    GTK_TOGGLE_BUTTON (sand_test_find (GTK_TYPE_TOGGLE_BUTTON, "Building"))));

  press (window, KEY_CTRL, keyboard->z);
  g_assert_false (gtk_widget_is_sensitive (sand_test_find (GTK_TYPE_BUTTON, "Undo")));

  close_window (window);
}

static void
test_typing (gconstpointer data)
{
  const Keyboard *keyboard = data;
  SandWindow *window = sand_test_window_open ();
  SandSession *session = sand_test_window_start (window, &sand_solo_system, "game=battle-cry", 1);
  g_autofree char *text = NULL;

  sand_window_open_review (window, session);
  use_keyboard (window, keyboard);
  press (window, KEY_N);
  press (window, KEY_B);
  press (window, KEY_N);
  press (window, KEY_1);
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (gtk_root_get_focus (GTK_ROOT (window)))),
                "text", &text, NULL);
  g_assert_cmpstr (text, ==, keyboard->typed);

  close_window (window);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    Keyboard keyboard;
  } cases[] = {
    { "us", { "us", 0, KEY_Z, "bn1" } },
    { "russian", { "ru", 0, KEY_Z, "ит1" } },
    { "russian-beside-us", { "us,ru", 1, KEY_Z, "ит1" } },
    { "azerty", { "fr", 0, KEY_W, "bn&" } },
  };
  static const struct
  {
    const char *name;
    GTestDataFunc func;
  } tests[] = { { "letters", test_letters },
                { "digits", test_digits },
                { "editor", test_editor },
                { "typing", test_typing } };

  sand_test_window_init (&argc, &argv);
  display = XOpenDisplay (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (tests); j++)
      {
        g_autofree char *path =
          g_strdup_printf ("/key-layouts/%s/%s", cases[i].name, tests[j].name);

        g_test_add_data_func (path, &cases[i].keyboard, tests[j].func);
      }

  return g_test_run ();
}
