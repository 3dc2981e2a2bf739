/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <execinfo.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "input/sand-monkey.h"
#include "input/sand-scenes.h"
#include "store/sand-files.h"
#include "store/transfer/sand-check.h"

/* test-monkey RENDERER ACTIONS [SEED]: spreads so many random actions over all the scenes. A
 * critical, or a warning of ours, fails it. The seed fixes the choices, but what they hit also
 * depends on the machine's speed. */

#define MAX_VISIT 150
#define MAX_FRAMES 40
#define FIRST_PAUSE_MS 50
#define PRINT_WATCH_MS 200

static const char *renderer = "cairo";
static guint n_actions = 300;
static guint seed = 1;

static guint n_visits;
static const char *scene = "";
static guint n_toolkit_warnings;

/* GTK 4.8 warns of itself in any program that is handled this roughly: of presses around its menus,
 * of labels of one letter, of lists scrolled before they are laid out. Its one such critical comes
 * of a popover whose button has scrolled off the screen. */
static gboolean
is_toolkits_own (GLogLevelFlags level, const char *message)
{
  return (level & G_LOG_LEVEL_WARNING) != 0 ? strstr (message, "Gtk-WARNING") != NULL
                                            : strstr (message, "gdk_monitor_get_geometry") != NULL;
}

/* Meson shows only the standard error of a test that fails. */
static G_GNUC_NO_INLINE void
fail_for (const char *message)
{
  void *frames[MAX_FRAMES];

  g_printerr ("Fault in visit %u to a scene, “%s”: %s\n", n_visits, scene, message);
  backtrace_symbols_fd (frames, backtrace (frames, MAX_FRAMES), STDERR_FILENO);
  g_test_fail ();
}

/* A long run should go on to find the next fault. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  g_autofree char *message = NULL;

  if ((level & (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) == 0)
    return g_log_writer_default (level, fields, n_fields, data);

  message = g_log_writer_format_fields (level, fields, n_fields, FALSE);
  if (is_toolkits_own (level, message))
    g_test_message ("GTK’s own, number %u: %s", ++n_toolkit_warnings, message);
  else
    fail_for (message);

  return G_LOG_WRITER_HANDLED;
}

static gboolean
refuse_to_close (void)
{
  return TRUE;
}

/* It would print, and it runs a main loop of its own in which the monkey would wait for ever. */
static gboolean
close_print_dialog (gpointer data)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (g_str_equal (G_OBJECT_TYPE_NAME (window), "GtkPrintUnixDialog"))
        {
          g_test_message ("Closing the print dialog");
          gtk_window_close (window);
          break;
        }
    }

  return G_SOURCE_CONTINUE;
}

/* An editor with changes asks first. */
static void
go_home (SandWindow *window, const SandPage *home)
{
  sand_monkey_close_dialogs (window);

  while (sand_window_get_page (window) != home)
    if (!sand_window_pop (window))
      sand_robot_activate ("Discard");
}

static guint
check_saves (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_files = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GError) error = NULL;

      if (g_str_has_suffix (name, ".xml"))
        n_files += sand_check_file (path, &error);
      else if (!g_str_equal (name, "drafts") && !g_str_equal (name, "deleted"))
        n_files += check_saves (path);

      g_assert_no_error (error);
    }

  return n_files;
}

static void
test_monkey (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autofree char *data = sand_files_get_data_dir ();
  SandWindow *window = sand_robot_open_window ();
  const SandPage *home = sand_window_get_page (window);
  const guint visit = CLAMP (n_actions / sand_scenes_count (), 1, MAX_VISIT);
  const gulong guard =
    g_signal_connect (window, "close-request", G_CALLBACK (refuse_to_close), NULL);
  const guint watch = g_timeout_add (PRINT_WATCH_MS, close_print_dialog, NULL);

  g_assert_cmpint (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (window))), ==,
                   g_str_equal (renderer, "cairo"));
  g_random_set_seed (seed);

  for (guint done = 0; done < n_actions; n_visits++)
    {
      const gboolean small = g_rand_int_range (random, 0, 3) == 0;

      /* A copied report, pasted into a name, takes Pango seconds for each move of the cursor. */
      gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                              "2x Rifles\nGuns & <Limbers> (3 cards)");

      /* Never the same size twice running. */
      sand_robot_resize_window (window, (small ? 800 : 1200) + (int) n_visits % 2,
                                small ? 600 : 800);
      scene = sand_scenes_open (window, n_visits % sand_scenes_count (), random);
      g_test_message ("%u: %s", done, scene);
      sand_robot_wait (FIRST_PAUSE_MS);

      for (guint i = 0; i < visit && done < n_actions; i++, done++)
        sand_monkey_act (random);

      go_home (window, home);
    }

  g_source_remove (watch);
  g_signal_handler_disconnect (window, guard);
  sand_test_window_close (window);
  g_assert_cmpuint (check_saves (data), >, 0);
  g_test_message ("%u actions under the %s renderer; %u warnings of GTK’s own", n_actions, renderer,
                  n_toolkit_warnings);
}

int
main (int argc, char **argv)
{
  if (argc > 2 && argv[1][0] != '-')
    {
      renderer = argv[1];
      n_actions = (guint) g_ascii_strtoull (argv[2], NULL, 10);
      seed = argc > 3 ? (guint) g_ascii_strtoull (argv[3], NULL, 10) : seed;
    }

  sand_test_use_renderer (renderer);
  sand_test_window_init (&argc, &argv);

  g_log_set_always_fatal (G_LOG_FATAL_MASK);
  g_log_set_default_handler (g_log_default_handler, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);

  /* Where a file chooser starts, should a double-click reach one. */
  g_assert_no_errno (g_chdir (g_get_home_dir ()));

  g_test_add_func ("/monkey/every-scene", test_monkey);

  return g_test_run ();
}
