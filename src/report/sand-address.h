/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* An address in the player's text. Escaping it like the words around it would break it. */
typedef struct
{
  const char *start;
  const char *end;
  const char *scheme; /* what a link needs before it: "", "http://" or "mailto:" */
} SandAddress;

/* Finds the first web or e-mail address in @text. The punctuation after it is no part of it. */
gboolean sand_address_find (const char *text, SandAddress *address);

/* Appends the address as a link's target, with each of @reserved percent-encoded. */
void sand_address_append (const SandAddress *address, const char *reserved, GString *out);
