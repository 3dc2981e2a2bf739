/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/opponent/sand-opponent.h"

/* One third of the real board, as the player sees it: the threats that were reported there, and
 * what the A.I.'s card orders. */
#define SAND_TYPE_TABLE_SECTION (sand_table_section_get_type ())
G_DECLARE_FINAL_TYPE (SandTableSection, sand_table_section, SAND, TABLE_SECTION, GtkBox)

void sand_table_section_show (SandTableSection *self,
                              const SandOpponentState *state,
                              SandSection section);

/* For a key: counts one more threat of the first priority or the second, and after three none. */
void sand_table_section_count (SandTableSection *self, gboolean first);
