/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* In characters. */
#define SAND_ID_MAX 64
#define SAND_NAME_MAX 80
#define SAND_PROSE_MAX 4000

/* All of a user's text, as one trimmed line that XML can hold. */
char *sand_text_to_line (const char *text);

/* As sand_text_to_line(), but it keeps line breaks. */
char *sand_text_to_prose (const char *text);

/* Refuses a name that is too long for a file to hold. Text is never cut to fit. */
gboolean sand_text_check_name (const char *name, GError **error);

/* Whether @text is lower-case ASCII letters, digits and hyphens, and not too long. */
gboolean sand_text_is_id (const char *text);

/* An id that recalls @name, such as "first-strike"; @fallback if no letter of it will serve. */
char *sand_text_to_id (const char *name, const char *fallback);

/* Whether two names are the same but for letter case. */
gboolean sand_text_same_name (const char *a, const char *b);

/* Reads a decimal number between @min and @max. */
gboolean sand_text_to_int (const char *text, int min, int max, int *value);

/* The place of @text, in any letter case, among the NULL-terminated @words; or -1. */
int sand_text_find_word (const char *const *words, const char *text);

/* "a, b, c" from the NULL-terminated @words. */
char *sand_text_join (const char *const *words);

/* Appends @item, with @separator before it unless it is the first. */
void sand_text_append (GString *list, const char *separator, const char *item);

/* Appends @item to @list after a comma and a space, for people to read. */
void sand_enumerate (GString *list, const char *item);

/* Appends a whole sentence, with a space before it unless it is the first. */
void sand_say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Text from a data file in the user's language. Files hold the English, so that a battle saved
 * in one language reads in another; text with no translation comes back as it is. */
const char *sand_text_translate (const char *text);
