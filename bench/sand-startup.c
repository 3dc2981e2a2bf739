/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sand-startup.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>
#include <signal.h>
#include <time.h>

#include "core/sand-text.h"

#define STRIP_HEIGHT 120
#define PATIENCE (30 * G_TIME_SPAN_SECOND)

static void
wait_a_moment (gint64 start)
{
  if (g_get_monotonic_time () - start > PATIENCE)
    g_error ("No window was painted");

  g_usleep (500);
}

static Window
wait_for_window (Display *display, gint64 start)
{
  for (;; wait_a_moment (start))
    for (XEvent event; XCheckTypedEvent (display, MapNotify, &event);)
      if (!event.xmap.override_redirect)
        return event.xmap.window;
}

/* A painted window has an edge somewhere down a strip that crosses its header bar. */
static gboolean
is_painted (Display *display, Window window)
{
  XImage *strip = XGetImage (display, window, 60, 0, 1, STRIP_HEIGHT, AllPlanes, ZPixmap);
  gboolean painted = FALSE;

  for (int y = 1; y < STRIP_HEIGHT; y++)
    painted |= XGetPixel (strip, 0, y) != XGetPixel (strip, 0, 0);
  XDestroyImage (strip);

  return painted;
}

static double
read_resident_mib (GSubprocess *process)
{
  g_autofree char *path =
    g_strdup_printf ("/proc/%s/smaps_rollup", g_subprocess_get_identifier (process));
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return g_ascii_strtod (strstr (text, "Rss:") + strlen ("Rss:"), NULL) / 1024;
}

static double
read_processor_ms (GSubprocess *process)
{
  struct timespec used;
  clockid_t clock;
  int pid = 0;

  g_assert_true (sand_text_to_int (g_subprocess_get_identifier (process), 1, G_MAXINT, &pid));
  g_assert_cmpint (clock_getcpuclockid (pid, &clock), ==, 0);
  clock_gettime (clock, &used);

  return (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6;
}

static SandStartup
run_once (Display *display, const char *command, gboolean watch_idle)
{
  SandStartup result = { command };
  g_autoptr (GSubprocess) process = NULL;
  g_auto (GStrv) argv = NULL;
  gint64 start;
  Window window;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  XSync (display, True);

  start = g_get_monotonic_time ();
  process = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  g_assert_nonnull (process);
  window = wait_for_window (display, start);
  while (!is_painted (display, window))
    wait_a_moment (start);
  result.paint_ms = (double) (g_get_monotonic_time () - start) / 1000;
  result.work_ms = read_processor_ms (process);

  g_usleep (G_USEC_PER_SEC / 2);
  result.resident_mib = read_resident_mib (process);

  if (watch_idle)
    {
      /* Scroll bars take some seconds to fade. */
      g_usleep (4 * (gulong) G_USEC_PER_SEC);
      result.idle_ms = -read_processor_ms (process);
      g_usleep (2 * (gulong) G_USEC_PER_SEC);
      result.idle_ms += read_processor_ms (process);
    }

  g_subprocess_send_signal (process, SIGTERM);
  g_subprocess_wait (process, NULL, NULL);

  return result;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median (double *values, int count)
{
  qsort (values, count, sizeof *values, compare_doubles);

  return values[count / 2];
}

void
sand_startup_measure (SandStartup *programs, int n_programs, int n_rounds)
{
  Display *display = XOpenDisplay (NULL);
  double *times = g_new (double, (gsize) n_programs *n_rounds);
  double *works = g_new (double, (gsize) n_programs *n_rounds);
  double *sizes = g_new (double, (gsize) n_programs *n_rounds);

  g_assert_nonnull (display);
  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);

  for (int i = 0; i < n_programs; i++)
    programs[i] = run_once (display, programs[i].command, TRUE);

  for (int round = 0; round < n_rounds; round++)
    for (int i = 0; i < n_programs; i++)
      {
        const SandStartup result = run_once (display, programs[i].command, FALSE);

        times[i * n_rounds + round] = result.paint_ms;
        works[i * n_rounds + round] = result.work_ms;
        sizes[i * n_rounds + round] = result.resident_mib;
      }

  for (int i = 0; i < n_programs; i++)
    {
      programs[i].paint_ms = median (&times[(gsize) i * n_rounds], n_rounds);
      programs[i].work_ms = median (&works[(gsize) i * n_rounds], n_rounds);
      programs[i].resident_mib = median (&sizes[(gsize) i * n_rounds], n_rounds);
    }

  g_free (sizes);
  g_free (works);
  g_free (times);
  XCloseDisplay (display);
}
