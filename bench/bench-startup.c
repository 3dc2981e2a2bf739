/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sand-startup.h"

#define N_ROUNDS 21

int
main (int argc, char **argv)
{
  static const char *const names[] = { "Sandtable", "empty window", "Aisleriot" };
  g_autofree char *ours = g_shell_quote (g_getenv ("SAND_TEST_APP"));
  g_autofree char *empty = g_shell_quote (argv[1]);
  g_autofree char *aisleriot = g_find_program_in_path ("/usr/games/sol");
  SandStartup programs[] = { { ours }, { empty }, { aisleriot } };
  const int count = aisleriot != NULL ? 3 : 2;

  /* The tests' settings would slow, or stop, the programs. */
  g_unsetenv ("G_DEBUG");
  g_unsetenv ("G_SLICE");
  g_unsetenv ("MALLOC_PERTURB_");
  g_setenv ("GTK_A11Y", "none", TRUE);
  g_setenv ("NO_AT_BRIDGE", "1", TRUE);

  sand_startup_measure (programs, count, N_ROUNDS);

  g_print ("%-13s %21s %21s %21s %8s\n", "", "first paint (ours /)", "processor (ours /)",
           "memory (ours /)", "idle");
  for (int i = 0; i < count; i++)
    g_print ("%-13s %10.0f ms (%.2f) %10.0f ms (%.2f) %9.1f MiB (%.2f) %5.1f ms\n", names[i],
             programs[i].paint_ms, programs[0].paint_ms / programs[i].paint_ms, programs[i].work_ms,
             programs[0].work_ms / programs[i].work_ms, programs[i].resident_mib,
             programs[0].resident_mib / programs[i].resident_mib, programs[i].idle_ms);

  if (aisleriot == NULL)
    g_print ("To compare with Aisleriot too: build-aux/install-packages benchmark\n");

  return 0;
}
