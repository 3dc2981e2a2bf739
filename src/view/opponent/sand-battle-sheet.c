/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-battle-sheet.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-inventory.h"
#include "view/common/sand-common.h"
#include "view/opponent/sand-reference.h"
#include "view/scenarios/sand-next-scenario.h"

struct _SandBattleSheet
{
  AdwBin parent_instance;

  GtkWidget *head;
  GtkLabel *heading;
  GtkLabel *text;
  GtkLabel *first_name;
  GtkLabel *first_text;
  GtkLabel *second_name;
  GtkLabel *second_text;
  SandEnding *ending;
  GtkWidget *ways_on;
  SandNextScenario *next;
};

G_DEFINE_FINAL_TYPE (SandBattleSheet, sand_battle_sheet, ADW_TYPE_BIN)

static void
show_sides (SandBattleSheet *self,
            const SandOpponentState *state,
            const char *first,
            const char *second)
{
  const gboolean two_people = sand_opponent_names_sides (state);
  const char *const *names = state->base.setup->side_names;

  sand_label_printf (self->first_name, two_people ? "%s" : _ ("%s (you)"),
                     names[SAND_OPPONENT_PLAYER]);
  sand_label_printf (self->second_name, two_people ? "%s" : _ ("%s (the A.I.)"),
                     names[SAND_OPPONENT_AI]);
  gtk_label_set_text (self->first_text, first);
  gtk_label_set_text (self->second_text, second);
}

static char *
describe_aims (const SandOpponentState *state, SandSide side)
{
  const SandScenario *scenario = &sand_opponent_setup_of (state)->scenario;
  g_autofree char *victory = sand_scenario_describe_victory (scenario, side);
  g_autofree char *forces = sand_inventory_list_forces (scenario, side);

  return g_strjoin ("\n", victory, forces, NULL);
}

/* The briefing, the special rules and the ground, as paragraphs. */
static char *
describe_scenario (const SandOpponentSetup *setup)
{
  const SandScenario *scenario = &setup->scenario;
  g_autofree char *rules = sand_scenario_describe_rules (scenario);
  g_autofree char *ground = sand_inventory_list_ground (scenario);
  GString *text = g_string_new (NULL);

  if (setup->orders != SAND_ORDERS_BY_CARDS)
    g_string_printf (text, "%s.", sand_reference_summarise (setup->orders));
  if (*scenario->briefing != '\0')
    sand_text_append (text, "\n\n", sand_text_translate (scenario->briefing));
  if (*rules != '\0')
    sand_text_append (text, "\n\n", rules);
  if (*ground != '\0')
    sand_text_append (text, "\n\n", ground);

  return g_string_free (text, FALSE);
}

static char *
describe_fate (const SandOpponentState *state, const SandRecap *recap, SandSide side)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text,
                          sand_game_gettext (sand_opponent_game_of (state), "Medals: %d of %d"),
                          state->base.score[side], state->armies[side].target);
  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("Units on the field: %d of %d"),
                          sand_hexes_count (state->board.occupied[side]), recap->units[side]);
  g_string_append_c (text, '\n');
  g_string_append_printf (text,
                          sand_game_gettext (sand_opponent_game_of (state), "Figures: %d of %d"),
                          sand_position_count_figures (&state->board, side), recap->figures[side]);

  return g_string_free (text, FALSE);
}

static void
show_parts (SandBattleSheet *self, gboolean ending)
{
  gtk_widget_set_visible (self->head, !ending);
  gtk_widget_set_visible (GTK_WIDGET (self->ending), ending);
  gtk_widget_set_visible (self->ways_on, ending);
}

void
sand_battle_sheet_show_briefing (SandBattleSheet *self, const SandOpponentState *state)
{
  const SandScenario *scenario = &sand_opponent_setup_of (state)->scenario;
  g_autofree char *text = describe_scenario (sand_opponent_setup_of (state));
  g_autofree char *first = describe_aims (state, SAND_OPPONENT_PLAYER);
  g_autofree char *second = describe_aims (state, SAND_OPPONENT_AI);

  show_parts (self, FALSE);
  gtk_label_set_text (self->heading, sand_text_translate (scenario->name));
  sand_label_show (self->text, text);
  show_sides (self, state, first, second);
}

void
sand_battle_sheet_show_ending (SandBattleSheet *self,
                               const SandOpponentState *state,
                               const SandRecap *recap)
{
  g_autofree char *first = describe_fate (state, recap, SAND_OPPONENT_PLAYER);
  g_autofree char *second = describe_fate (state, recap, SAND_OPPONENT_AI);

  show_parts (self, TRUE);
  sand_next_scenario_offer (self->next);
  sand_label_show (self->text, NULL);
  sand_ending_show (self->ending, &state->base, sand_opponent_find_lone_person (state),
                    recap->last_words);
  show_sides (self, state, first, second);
}

gboolean
sand_battle_sheet_offers_next (SandBattleSheet *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->next));
}

void
sand_battle_sheet_open_next (SandBattleSheet *self)
{
  g_signal_emit_by_name (self->next, "clicked");
}

static void
sand_battle_sheet_class_init (SandBattleSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SAND_TYPE_NEXT_SCENARIO);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/opponent/sand-battle-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, head);
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, ending);
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, heading);
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, text);
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, first_name);
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, first_text);
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, second_name);
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, second_text);
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, ways_on);
  gtk_widget_class_bind_template_child (widget_class, SandBattleSheet, next);
}

static void
sand_battle_sheet_init (SandBattleSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
