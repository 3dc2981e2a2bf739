/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/sand-summary.h"

typedef enum
{
  SAND_RESCUE_EARLIER,  /* the copy from one save before */
  SAND_RESCUE_READABLE, /* the damaged file's own steps, up to the damage */
  SAND_N_RESCUES,
} SandRescueKind;

typedef struct
{
  SandBattle *battle; /* NULL if this way gives nothing */
  SandSummary *summary;
} SandRescue;

/* What can be had of a battle whose file will not load. */
typedef struct
{
  char *path;
  SandStamp stamp;
  SandRescue rescues[SAND_N_RESCUES];
} SandRecovery;

/* Changes nothing. NULL if there is nothing to offer, and for a file that is sound, that the
 * system will not let us read, or that a newer version wrote. */
SandRecovery *sand_recovery_new (const char *path);
void sand_recovery_free (SandRecovery *recovery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandRecovery, sand_recovery_free)

/* The one that loses least. */
SandRescueKind sand_recovery_get_best (const SandRecovery *recovery);

/* Puts that rescue in the file's place, and gives the name under which the damaged file is kept. */
char *sand_recovery_restore (SandRecovery *recovery, SandRescueKind kind, GError **error);
