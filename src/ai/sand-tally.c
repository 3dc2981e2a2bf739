/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-tally.h"

#include <math.h>

#define Z_95 1.959964

typedef enum
{
  FIGURE_TOTAL,
  FIGURE_RATE,
  FIGURE_MEAN,
  FIGURE_TAIL,
} FigureKind;

typedef struct
{
  char *key;
  FigureKind kind;
  double count;
  double sum;
  double sum_of_squares;
  GArray *samples; /* double */
} Figure;

struct _SandTally
{
  GPtrArray *figures;
};

static void
free_figure (gpointer data)
{
  Figure *figure = data;

  g_array_unref (figure->samples);
  g_free (figure->key);
  g_free (figure);
}

SandTally *
sand_tally_new (void)
{
  SandTally *tally = g_new0 (SandTally, 1);

  tally->figures = g_ptr_array_new_with_free_func (free_figure);

  return tally;
}

void
sand_tally_free (SandTally *tally)
{
  g_ptr_array_unref (tally->figures);
  g_free (tally);
}

static Figure *
find_figure (const SandTally *tally, const char *key)
{
  for (guint i = 0; i < tally->figures->len; i++)
    {
      Figure *figure = tally->figures->pdata[i];

      if (g_str_equal (figure->key, key))
        return figure;
    }

  return NULL;
}

static Figure *
add (SandTally *tally, const char *key, FigureKind kind, double amount, double count)
{
  Figure *figure = find_figure (tally, key);

  if (figure == NULL)
    {
      figure = g_new0 (Figure, 1);
      figure->key = g_strdup (key);
      figure->kind = kind;
      figure->samples = g_array_new (FALSE, FALSE, sizeof (double));
      g_ptr_array_add (tally->figures, figure);
    }

  figure->count += count;
  figure->sum += amount;
  figure->sum_of_squares += amount * amount;

  return figure;
}

void
sand_tally_add_total (SandTally *tally, const char *key, int amount)
{
  add (tally, key, FIGURE_TOTAL, amount, 1);
}

void
sand_tally_add_rate (SandTally *tally, const char *key, int successes, int trials)
{
  add (tally, key, FIGURE_RATE, successes, trials);
}

void
sand_tally_add_mean (SandTally *tally, const char *key, double sample)
{
  add (tally, key, FIGURE_MEAN, sample, 1);
}

void
sand_tally_add_tail (SandTally *tally, const char *key, double sample)
{
  g_array_append_val (add (tally, key, FIGURE_TAIL, sample, 1)->samples, sample);
}

/* Wilson's interval, which unlike the usual one still means something at 0 % and 100 %. */
static SandEstimate
estimate_rate (const Figure *figure)
{
  const double n = figure->count;
  const double rate = figure->sum / n;
  const double weight = Z_95 * Z_95 / n;
  const double centre = (rate + weight / 2) / (1 + weight);
  const double reach = Z_95 * sqrt (rate * (1 - rate) / n + weight / (4 * n)) / (1 + weight);

  return (SandEstimate){ rate, fmax (0, centre - reach), fmin (1, centre + reach) };
}

static SandEstimate
estimate_mean (const Figure *figure)
{
  const double n = figure->count;
  const double mean = figure->sum / n;
  const double variance = fmax (0, figure->sum_of_squares - n * mean * mean) / fmax (1, n - 1);
  const double reach = Z_95 * sqrt (variance / n);

  return (SandEstimate){ mean, mean - reach, mean + reach };
}

static int
compare_samples (gconstpointer a, gconstpointer b)
{
  const double *first = a;
  const double *second = b;

  return (*first > *second) - (*first < *second);
}

static SandEstimate
estimate_tail (const Figure *figure)
{
  g_autoptr (GArray) sorted = g_array_copy (figure->samples);

  g_array_sort (sorted, compare_samples);

  return (SandEstimate){ g_array_index (sorted, double, (guint) ceil (0.95 * sorted->len) - 1) };
}

static SandEstimate
estimate (const Figure *figure)
{
  if (figure == NULL || figure->count == 0)
    return (SandEstimate){ 0 };

  switch (figure->kind)
    {
    case FIGURE_RATE:
      return estimate_rate (figure);
    case FIGURE_MEAN:
      return estimate_mean (figure);
    case FIGURE_TAIL:
      return estimate_tail (figure);
    case FIGURE_TOTAL:
    default:
      return (SandEstimate){ figure->sum };
    }
}

SandEstimate
sand_tally_get (const SandTally *tally, const char *key)
{
  return estimate (find_figure (tally, key));
}

/* With a decimal point in every locale, because scripts read it. */
static void
append_number (GString *text, FigureKind kind, double number)
{
  static const char *const formats[] = {
    [FIGURE_TOTAL] = "%.0f",
    [FIGURE_RATE] = "%.4f",
    [FIGURE_MEAN] = "%.3f",
    [FIGURE_TAIL] = "%.1f",
  };
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, " %s",
                          g_ascii_formatd (digits, sizeof digits, formats[kind], number));
}

char *
sand_tally_format (const SandTally *tally)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < tally->figures->len; i++)
    {
      const Figure *figure = tally->figures->pdata[i];
      const SandEstimate result = estimate (figure);

      g_string_append_printf (text, "%s:", figure->key);
      append_number (text, figure->kind, result.value);

      if (figure->kind == FIGURE_RATE || figure->kind == FIGURE_MEAN)
        {
          g_string_append_printf (text, "\n%s-interval:", figure->key);
          append_number (text, figure->kind, result.low);
          append_number (text, figure->kind, result.high);
        }

      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}
