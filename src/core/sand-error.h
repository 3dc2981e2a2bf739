/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define SAND_ERROR (sand_error_quark ())

typedef enum
{
  SAND_ERROR_ILLEGAL,   /* the rules forbid an action, or it cannot be understood */
  SAND_ERROR_INVALID,   /* a file or a setting is unsound */
  SAND_ERROR_TOO_NEW,   /* a later version of the program wrote the file */
  SAND_ERROR_NOT_FOUND, /* no material has the id */
} SandError;

GQuark sand_error_quark (void);

/* Sets @error and is FALSE. A macro, so that a caller who passes no error (a search that tries
 * thousands of actions) does not pay for translating the message. */
#define sand_fail(error, code, ...)                                                                \
  ((error) != NULL ? g_set_error (error, SAND_ERROR, code, __VA_ARGS__) : (void) 0, FALSE)

/* Refuses an action, with a message that states the rule. */
#define sand_refuse(error, ...) sand_fail (error, SAND_ERROR_ILLEGAL, __VA_ARGS__)
