/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-archive.h"

/* What the player can learn of a SandCopy, and do about it. */

/* The name of the battle or campaign that it is a copy of, fit to show. */
char *sand_copies_dup_subject (SandArchive *archive, const SandCopy *copy);

/* How it differs from the original, in translated lines. */
char *sand_copies_compare (const SandCopy *copy);

/* Whether it holds a sound version of its own. Otherwise it can only be deleted. */
gboolean sand_copies_offers_choice (const SandCopy *copy);

/* Makes the copy the one that counts, and the original the copy. */
gboolean sand_copies_use (SandArchive *archive, const SandCopy *copy, GError **error);

/* A battle becomes another one outside any campaign, and a campaign another campaign. An index
 * adds its notes to the campaign's. The copy is then deleted. */
gboolean sand_copies_keep_both (SandArchive *archive, const SandCopy *copy, GError **error);
