/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/opponent/sand-instructions.h"

/* One of the A.I.'s instructions: its number, its words, and what became of it. */
#define SAND_TYPE_INSTRUCTION_ROW (sand_instruction_row_get_type ())
G_DECLARE_FINAL_TYPE (SandInstructionRow, sand_instruction_row, SAND, INSTRUCTION_ROW, GtkBox)

GtkWidget *sand_instruction_row_new (const SandInstruction *instruction);
