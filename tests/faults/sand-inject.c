/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/sand-inject.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

G_LOCK_DEFINE_STATIC (plan);

static struct
{
  char trace[4096];
  guint n_calls;
  guint failing_number;
  SandCall failing_calls;
  int code;
} plan;

void
sand_inject_reset (void)
{
  G_LOCK (plan);
  memset (&plan, 0, sizeof plan);
  G_UNLOCK (plan);
}

void
sand_inject_once (guint number, int code)
{
  G_LOCK (plan);
  plan.failing_number = number;
  plan.code = code;
  G_UNLOCK (plan);
}

void
sand_inject_always (SandCall calls, int code)
{
  G_LOCK (plan);
  plan.failing_calls = calls;
  plan.code = code;
  G_UNLOCK (plan);
}

char *
sand_inject_dup_trace (void)
{
  char *trace;

  G_LOCK (plan);
  trace = g_strdup (plan.trace);
  G_UNLOCK (plan);

  return trace;
}

/* The fault for this call, or 0. */
static int
note_call (SandCall call)
{
  int code;

  G_LOCK (plan);
  if (plan.n_calls < sizeof plan.trace - 1)
    plan.trace[plan.n_calls] = "cwslr"[g_bit_nth_lsf (call, -1)];
  code = ++plan.n_calls == plan.failing_number || (plan.failing_calls & call) != 0 ? plan.code : 0;
  G_UNLOCK (plan);

  return code;
}

static int
fail (int code)
{
  if (code == SAND_INJECT_KILL)
    raise (SIGKILL);

  errno = code;

  return -1;
}

int __real_open64 (const char *path, int flags, ...);
int __wrap_open64 (const char *path, int flags, mode_t mode);
ssize_t __real_write (int fd, const void *buffer, size_t size);
ssize_t __wrap_write (int fd, const void *buffer, size_t size);
int __real_fsync (int fd);
int __wrap_fsync (int fd);
int __real_link (const char *from, const char *to);
int __wrap_link (const char *from, const char *to);
int __real_rename (const char *from, const char *to);
int __wrap_rename (const char *from, const char *to);

int
__wrap_open64 (const char *path, int flags, mode_t mode)
{
  const int code = (flags & O_CREAT) != 0 ? note_call (SAND_CALL_CREATE) : 0;

  return code == 0 ? __real_open64 (path, flags, mode) : fail (code);
}

ssize_t
__wrap_write (int fd, const void *buffer, size_t size)
{
  const int code = note_call (SAND_CALL_WRITE);
  const ssize_t count = __real_write (fd, buffer, code == 0 ? size : size / 2);

  return code == 0 ? count : fail (code);
}

int
__wrap_fsync (int fd)
{
  const int code = note_call (SAND_CALL_SYNC);

  return code == 0 ? __real_fsync (fd) : fail (code);
}

int
__wrap_link (const char *from, const char *to)
{
  const int code = note_call (SAND_CALL_LINK);

  return code == 0 ? __real_link (from, to) : fail (code);
}

int
__wrap_rename (const char *from, const char *to)
{
  const int code = note_call (SAND_CALL_RENAME);

  return code == 0 ? __real_rename (from, to) : fail (code);
}
