/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/opponent/sand-outlook.h"

typedef enum
{
  SAND_INSTRUCTION_DONE,
  SAND_INSTRUCTION_OVERRULED,
  SAND_INSTRUCTION_WITHDRAWN, /* a correction made the A.I. think again */
  SAND_INSTRUCTION_CURRENT,
  SAND_INSTRUCTION_PLANNED,
} SandInstructionStatus;

/* Something that the A.I. tells the player to do on a real table. */
typedef struct
{
  int number;
  char *text; /* translated */
  SandInstructionStatus status;
} SandInstruction;

/* The SandInstructions of the session's present turn, in order. With an @outlook, which must hold,
 * those that are planned follow. */
GArray *sand_instructions_list (SandSession *session, const SandOutlook *outlook);
