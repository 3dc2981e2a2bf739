/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What it costs `sandtable-cli check` to refuse a file beyond each limit, against accepting an
 * ordinary battle. */

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/sand-files.h"

#define N_RUNS 5
#define ATTRIBUTES_8(p)                                                                            \
  " " p "a='' " p "b='' " p "c='' " p "d='' " p "e='' " p "f='' " p "g='' " p "h=''"

/* A file of @head, then @part until just under the limit on size, and the words that refuse it. */
typedef struct
{
  const char *name;
  const char *head;
  const char *part; /* with NULL the file is a hole of 1 GiB */
  const char *refusal;
} Excess;

static const Excess excesses[] = {
  { "too large", "<a>", NULL, "larger than" },
  { "too deep", "", "<a>", "nested more than" },
  { "too many elements", "<a>", "<b/>", "elements" },
  { "too many attributes", "<a>", "<b" ATTRIBUTES_8 ("a") ATTRIBUTES_8 ("b") "/>", "attributes" },
  { "too long a tag", "<a b='", "c", "longer than" },
  { "a DOCTYPE", "<!DOCTYPE a [", "<!ENTITY b '&b;&b;'>", "DOCTYPE" },
};

typedef struct
{
  double processor_ms;
  double peak_mib;
} Cost;

/* Piece by piece, since a child's peak memory starts from this process's own. */
static void
write_excess (const Excess *excess, const char *path)
{
  FILE *file = g_fopen (path, "w");

  g_assert_nonnull (file);
  fputs (excess->head, file);
  for (gsize size = 100; excess->part != NULL && size < SAND_FILES_MAX_BYTES - 100;
       size += strlen (excess->part))
    fputs (excess->part, file);
  g_assert_no_errno (fclose (file));

  if (excess->part == NULL)
    g_assert_no_errno (truncate (path, (off_t) 1 << 30));
}

static double
to_ms (struct timeval time)
{
  return (double) time.tv_sec * 1e3 + (double) time.tv_usec / 1e3;
}

/* With no @refusal the file must be sound. */
static Cost
check_once (const char *path, const char *refusal)
{
  const char *argv[] = { g_getenv ("SAND_TEST_CLI"), "check", path, NULL };
  char complaint[1024] = "";
  struct rusage usage;
  int errors, status;
  GPid child;

  g_assert_true (g_spawn_async_with_pipes (NULL, (char **) argv, NULL,
                                           G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                                           NULL, NULL, &child, NULL, NULL, &errors, NULL));
  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  g_assert_no_errno ((int) read (errors, complaint, sizeof complaint - 1));
  close (errors);

  g_assert_true (WIFEXITED (status) && WEXITSTATUS (status) == (refusal != NULL));
  if (refusal != NULL && strstr (complaint, refusal) == NULL)
    g_error ("Refused for another cause: %s", complaint);

  return (Cost){ to_ms (usage.ru_utime) + to_ms (usage.ru_stime), (double) usage.ru_maxrss / 1024 };
}

static Cost
check (const char *path, const char *refusal)
{
  Cost mean = { 0 };

  for (int run = 0; run < N_RUNS; run++)
    {
      const Cost cost = check_once (path, refusal);

      mean.processor_ms += cost.processor_ms / N_RUNS;
      mean.peak_mib += cost.peak_mib / N_RUNS;
    }

  return mean;
}

static void
print_cost (const char *name, Cost cost, Cost ordinary)
{
  g_print ("%-20s %5.0f ms (%4.1f times) %6.1f MiB (%.1f times)\n", name, cost.processor_ms,
           cost.processor_ms / ordinary.processor_ms, cost.peak_mib,
           cost.peak_mib / ordinary.peak_mib);
}

int
main (void)
{
  g_autofree char *battle =
    g_build_filename (g_getenv ("G_TEST_SRCDIR"), "fixtures", "format-1", "opponent.xml", NULL);
  g_autofree char *folder = g_dir_make_tmp ("sandtable-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "excess.xml", NULL);
  Cost ordinary;

  g_unsetenv ("G_SLICE");
  g_unsetenv ("MALLOC_PERTURB_");

  ordinary = check (battle, NULL);
  print_cost ("a sound battle", ordinary, ordinary);

  for (gsize i = 0; i < G_N_ELEMENTS (excesses); i++)
    {
      write_excess (&excesses[i], path);
      print_cost (excesses[i].name, check (path, excesses[i].refusal), ordinary);
    }

  sand_files_remove_tree (folder);

  return 0;
}
