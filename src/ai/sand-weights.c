/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-weights.h"

#include <gio/gio.h>

#include "core/sand-error.h"

#define HEADER "features %s\n"
#define WEIGHTS_PER_LINE 16

gboolean
sand_weights_parse (const char *text,
                    const char *signature,
                    float *weights,
                    gsize n_weights,
                    GError **error)
{
  g_autofree char *header = g_strdup_printf (HEADER, signature);

  if (!g_str_has_prefix (text, header))
    return sand_fail (error, SAND_ERROR_INVALID, "They were not trained on the features %s",
                      signature);

  text += strlen (header);

  for (gsize i = 0; i < n_weights; i++)
    {
      char *end;

      weights[i] = (float) g_ascii_strtod (text, &end);
      if (end == text)
        return sand_fail (error, SAND_ERROR_INVALID, "There are too few");
      text = end;
    }

  return g_str_equal (text, "\n") || sand_fail (error, SAND_ERROR_INVALID, "There are too many");
}

char *
sand_weights_format (const char *signature, const float *weights, gsize n_weights)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, HEADER, signature);

  for (gsize i = 1; i <= n_weights; i++)
    {
      char number[G_ASCII_DTOSTR_BUF_SIZE];

      g_string_append (text, g_ascii_formatd (number, sizeof number, "%.4f", weights[i - 1]));
      g_string_append_c (text, i % WEIGHTS_PER_LINE == 0 || i == n_weights ? '\n' : ' ');
    }

  return g_string_free (text, FALSE);
}

void
sand_weights_load (const char *name, const char *signature, float *weights, gsize n_weights)
{
  g_autofree char *path = g_strdup_printf ("/sandtable/weights/%s.txt", name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, &error);

  /* A resource's data ends in a zero. */
  if (bytes == NULL
      || !sand_weights_parse (g_bytes_get_data (bytes, NULL), signature, weights, n_weights,
                              &error))
    g_error ("Cannot use the weights in %s: %s", path, error->message);
}
