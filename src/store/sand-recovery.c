/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-recovery.h"

#include "core/sand-error.h"
#include "store/sand-battle-file.h"

static void
clear_rescue (SandRescue *rescue)
{
  g_clear_pointer (&rescue->battle, sand_battle_free);
  g_clear_pointer (&rescue->summary, sand_summary_free);
}

void
sand_recovery_free (SandRecovery *recovery)
{
  for (int kind = 0; kind < SAND_N_RESCUES; kind++)
    clear_rescue (&recovery->rescues[kind]);

  g_free (recovery->path);
  g_free (recovery);
}

static gboolean
is_damaged (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_load (path, NULL, &error);

  /* A break in the XML is found before the version is looked at. */
  return battle == NULL && g_error_matches (error, SAND_ERROR, SAND_ERROR_INVALID)
         && sand_battle_file_may_replace (path, NULL);
}

SandRecovery *
sand_recovery_new (const char *path)
{
  g_autoptr (GBytes) bytes = sand_files_read (path, NULL);
  g_autofree char *earlier_path = sand_files_get_earlier_path (path);
  SandRescue earlier = { NULL }, readable = { NULL };
  SandRecovery *recovery;

  if (bytes == NULL || !is_damaged (path))
    return NULL;

  earlier.battle = sand_battle_file_load (earlier_path, &earlier.summary, NULL);
  readable.battle = sand_battle_file_salvage (bytes, &readable.summary);
  if (earlier.battle == NULL && readable.battle == NULL)
    return NULL;

  recovery = g_new (SandRecovery, 1);
  recovery->path = g_strdup (path);
  recovery->stamp = sand_stamp_of (bytes);
  recovery->rescues[SAND_RESCUE_EARLIER] = earlier;
  recovery->rescues[SAND_RESCUE_READABLE] = readable;

  return recovery;
}

SandRescueKind
sand_recovery_get_best (const SandRecovery *recovery)
{
  const SandBattle *earlier = recovery->rescues[SAND_RESCUE_EARLIER].battle;
  const SandBattle *readable = recovery->rescues[SAND_RESCUE_READABLE].battle;

  if (earlier == NULL || readable == NULL)
    return earlier != NULL ? SAND_RESCUE_EARLIER : SAND_RESCUE_READABLE;

  return sand_battle_count_steps (readable) > sand_battle_count_steps (earlier)
           ? SAND_RESCUE_READABLE
           : SAND_RESCUE_EARLIER;
}

char *
sand_recovery_restore (SandRecovery *recovery, SandRescueKind kind, GError **error)
{
  const SandRescue *rescue = &recovery->rescues[kind];
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (rescue->battle != NULL, NULL);

  bytes = sand_battle_file_to_bytes (rescue->battle, rescue->summary);

  return sand_files_mend (recovery->path, bytes, &recovery->stamp, error);
}
