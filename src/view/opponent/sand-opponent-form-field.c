/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-opponent-form-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/opponent/sand-opponent.h"
#include "view/common/sand-common.h"
#include "view/window/sand-window.h"

static void
name_sides (SandOpponentForm *self, const SandSetup *setup)
{
  const guint chosen = adw_combo_row_get_selected (row (self, "side"));

  sand_choice_row_clear (row (self, "side"));
  for (int edge = 0; edge < SAND_N_SIDES; edge++)
    {
      g_autofree char *name = sand_scenario_facts_name_army (setup, edge);

      sand_choice_row_add (row (self, "side"), sand_edge_words[edge], name);
    }
  adw_combo_row_set_selected (row (self, "side"), chosen);
}

/* What is folded away must not come as a surprise. */
static void
summarise_more (SandOpponentForm *self, const SandOpponentSetup *setup)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self->edges)))
    sand_text_append (text, " · ", setup->automaton ? _ ("The A.I. has edges") : _ ("Equal terms"));
  sand_text_append (text, " · ", setup->real_dice ? _ ("My Own Dice") : _ ("Dice on screen"));
  if (setup->real_cards)
    sand_text_append (text, " · ", _ ("My Own Cards"));
  if (!g_str_equal (sand_choice_row_get_id (row (self, "ruleset")), self->game->id))
    sand_text_append (text, " · ", _ ("House rules"));

  gtk_label_set_text (self->more_summary, text->str);
}

/* The rows start from the scenario's own allotments, and setting them is no choice of the player's.
 */
static void
show_allotments (SandOpponentForm *self, const SandOpponentSetup *setup)
{
  static const char *const ids[] = { "own_points", "enemy_points" };
  const char *const *names = setup->base.side_names;
  const gboolean loading = self->loading;
  /* Translators: two armies, each with its command points */
  g_autofree char *summary = g_strdup_printf (_ ("Points for each turn: %s %d, %s %d"), names[0],
                                              setup->allotments[0], names[1], setup->allotments[1]);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->set_allotments), summary);

  self->loading = TRUE;
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    g_object_set (row (self, ids[side]), "title", names[side], "value", setup->allotments[side],
                  NULL);
  self->loading = loading;
}

void
sand_opponent_form_show_field (SandOpponentForm *self, gboolean is_new)
{
  SandResults *results = sand_archive_get_results (sand_window_get_archive (sand_window_of (self)));
  g_autoptr (SandNode) settings = sand_opponent_form_read (self);
  g_autoptr (SandScenarioItem) item = sand_scenario_item_new (self->scenario_id);
  g_autoptr (SandSetup) setup = NULL;

  adw_action_row_set_subtitle (self->scenario, sand_scenario_item_get_name (item));
  gtk_label_set_text (self->more_summary, "");
  if (!gtk_widget_get_visible (self->field))
    return;

  setup = sand_scenario_facts_show (self->facts, self->preview, settings, results);
  if (setup == NULL)
    return;

  summarise_more (self, sand_opponent_setup (setup));
  show_allotments (self, sand_opponent_setup (setup));
  if (is_new)
    name_sides (self, setup);
}
