/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>

#include "faults/sand-crash-child.h"
#include "faults/sand-inject.h"
#include "support/sand-test.h"

#define QUICK_KILLS 10
#define ALL_KILLS 1000

static void
test_each_call (gconstpointer data)
{
  const int code = GPOINTER_TO_INT (data);
  SandCrashPlan plan = { .n_battles = g_test_thorough () ? 4 : 2, .code = code };
  g_autofree char *calls = sand_crash_run (&plan).trace;

  for (const char *kind = "cwslr"; *kind != '\0'; kind++)
    g_assert_nonnull (strchr (calls, *kind));

  for (plan.failing_call = 1; plan.failing_call <= strlen (calls); plan.failing_call++)
    {
      g_autofree char *trace = sand_crash_run (&plan).trace;

      g_assert_cmpint (trace == NULL, ==, code == SAND_INJECT_KILL);
    }

  g_test_message ("calls failed in turn: %zu", strlen (calls));
}

static void
test_random_kills (void)
{
  sand_crash_kill_at_random (g_test_thorough () ? ALL_KILLS : QUICK_KILLS);
}

int
main (int argc, char **argv)
{
  sand_crash_init (argc, argv);
  sand_test_init (&argc, &argv);

  g_test_add_data_func ("/crashes/error-at-each-call", GINT_TO_POINTER (EIO), test_each_call);
  g_test_add_data_func ("/crashes/kill-at-each-call", GINT_TO_POINTER (SAND_INJECT_KILL),
                        test_each_call);
  g_test_add_func ("/crashes/random-kills", test_random_kills);

  return g_test_run ();
}
