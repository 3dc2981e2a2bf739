/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The weights of a trained network are a text in data/weights. Its first line is the signature of
 * the features that they were trained on, and the rest is numbers in the order of the network's
 * structure. tests/compat/test-weights.c works out the signature of the features in the code. */

/* Refuses a @text that has another signature, or is not exactly @n_weights numbers. */
gboolean sand_weights_parse (const char *text,
                             const char *signature,
                             float *weights,
                             gsize n_weights,
                             GError **error);

char *sand_weights_format (const char *signature, const float *weights, gsize n_weights);

/* Reads the built-in weights called @name. If they are refused the build is faulty, and it aborts.
 */
void sand_weights_load (const char *name, const char *signature, float *weights, gsize n_weights);
