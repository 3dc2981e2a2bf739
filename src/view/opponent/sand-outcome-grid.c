/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-outcome-grid.h"

#include <glib/gi18n.h>

#include "view/common/sand-widgets.h"

/* Rarer rolls are entered by their faces. */
#define MAX_HITS 4
#define MAX_FLAGS 2

/* In a turn that is told, the card may have added dice. */
#define UNKNOWN_DICE 2

static SandAction
make_outcome (int hits, int flags)
{
  return SAND_OPPONENT_ACTION (SAND_OPPONENT_OUTCOME,
                               .outcome = { hits, flags, .hex = SAND_HEX_NONE });
}

static void
add_label (GtkGrid *grid, const char *text, int row, int width)
{
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL), 0, row,
                   width, 1);
}

static void
add_row (GtkGrid *grid, int flags, int most_hits)
{
  g_autofree char *heading = flags == 0
                               ? g_strdup (_ ("No flag"))
                               : g_strdup_printf (ngettext ("%d flag", "%d flags", flags), flags);

  add_label (grid, heading, 1 + flags, 1);

  for (int hits = 0; hits <= most_hits; hits++)
    {
      g_autofree char *number = g_strdup_printf ("%d", hits);
      GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (number), "hexpand", TRUE, NULL);
      const SandAction outcome = make_outcome (hits, flags);

      /* Translators: followed by "No flag", "1 flag" or the like */
      sand_widget_set_name (button, ngettext ("%d hit, %s", "%d hits, %s", hits), hits, heading);
      gtk_grid_attach (grid, button, 1 + hits, 1 + flags, 1, 1);
      sand_screen_offer (sand_screen_of (grid), button, &outcome);
    }
}

void
sand_outcome_grid_show (GtkGrid *grid, const SandOpponentState *state)
{
  const SandAction miss = make_outcome (0, 0);
  g_autofree char *heading = NULL;
  SandStrike strike;
  const gboolean wanted =
    sand_session_allows (sand_screen_get_session (sand_screen_of (grid)), &miss, NULL)
    && sand_opponent_find_strike (state, &strike);
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  int most_hits, dice;

  sand_widget_remove_children (GTK_WIDGET (grid));
  gtk_widget_set_visible (GTK_WIDGET (grid), wanted);
  if (!wanted)
    return;

  dice = strike.blow.dice + (sand_opponent_is_roll_told (state, &wait) ? UNKNOWN_DICE : 0);
  most_hits = CLAMP (strike.blow.figures, 1, MAX_HITS);
  heading = g_strdup_printf (_ ("Hits on %s"), sand_opponent_label (state, strike.to));
  add_label (grid, heading, 0, 2 + MIN (dice, most_hits));

  for (int flags = 0; flags <= MIN (strike.blow.flags != 0 ? MAX_FLAGS : 0, dice); flags++)
    add_row (grid, flags, MIN (dice - flags, most_hits));
}
