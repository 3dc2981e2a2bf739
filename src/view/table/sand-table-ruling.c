/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/table/sand-table-ruling.h"

#include <glib/gi18n.h>

#include "rules/opponent/sand-opponent-query.h"
#include "view/common/sand-common.h"
#include "view/table/sand-shell-plot.h"

struct _SandTableRuling
{
  GtkBox parent_instance;

  SandFlow *die;
  SandIcon *picture;
  SandShellPlot *plot;
  GtkLabel *verdict;
  GtkLabel *reason;

  gboolean instructs;
};

G_DEFINE_FINAL_TYPE (SandTableRuling, sand_table_ruling, GTK_TYPE_BOX)

static void
sand_table_ruling_class_init (SandTableRulingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SAND_TYPE_SHELL_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/table/sand-table-ruling.ui");
  gtk_widget_class_bind_template_child (widget_class, SandTableRuling, die);
  gtk_widget_class_bind_template_child (widget_class, SandTableRuling, picture);
  gtk_widget_class_bind_template_child (widget_class, SandTableRuling, plot);
  gtk_widget_class_bind_template_child (widget_class, SandTableRuling, verdict);
  gtk_widget_class_bind_template_child (widget_class, SandTableRuling, reason);
}

static void
sand_table_ruling_init (SandTableRuling *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The sections are the A.I.'s, and the words the player's. */
static const char *
get_plain_verdict (const SandOpponentEvent *event)
{
  static const char *const sections[] = { N_ ("It faces your right"), N_ ("It takes the centre"),
                                          N_ ("It faces your left") };
  static const char *const aims[] = {
    N_ ("Shell your right"),
    N_ ("Shell the centre"),
    N_ ("Shell your left"),
    N_ ("Shell any section"),
  };

  switch (event->kind)
    {
    case SAND_OPPONENT_MARCH_CHECKED:
      return event->march_checked.passed ? _ ("One more hex") : _ ("Halt");
    case SAND_OPPONENT_OCCASION_ROLLED:
      return event->occasion_rolled.passed ? _ ("It checks its combat cards")
                                           : _ ("No combat card");
    case SAND_OPPONENT_OCCASION_PASSED:
      return _ ("No combat card");
    case SAND_OPPONENT_BOMBARD_ROLLED:
      return event->bombard_rolled.passed ? _ ("It bombards") : _ ("No bombardment");
    case SAND_OPPONENT_SECTION_CHOSEN:
      return _ (sections[event->section_chosen.section]);
    case SAND_OPPONENT_ARTILLERY_ORDERED:
      return _ (aims[event->artillery_ordered.section]);
    case SAND_OPPONENT_TARGETED:
      return _ ("Shells fall");
    case SAND_OPPONENT_TIE_STOOD:
      return _ ("Still tied");
    case SAND_OPPONENT_RESHUFFLED:
      return _ ("Reshuffle its pile");
    default:
      return NULL;
    }
}

char *
sand_table_ruling_get_verdict (const SandEvent *base)
{
  const SandOpponentEvent *event = sand_opponent_event (base);

  if (event->kind == SAND_OPPONENT_INCOME_TAKEN
      && event->income_taken.income == SAND_OPPONENT_INCOME_HQ)
    return g_strdup_printf (_ ("It takes %d HQ"), event->income_taken.amount);
  if (event->kind == SAND_OPPONENT_INCOME_TAKEN)
    return g_strdup_printf (
      ngettext ("It draws %d card", "It draws %d cards", event->income_taken.amount),
      event->income_taken.amount);
  if (event->kind == SAND_OPPONENT_BOMBARDED)
    return g_strdup_printf (ngettext ("%d targeting die", "%d targeting dice", event->bombarded.hq),
                            event->bombarded.hq);
  if (event->kind == SAND_OPPONENT_OFFERED && event->offered.die.length > 0)
    return g_strdup_printf (_ ("It picks card %d"), event->offered.place);
  if (event->kind == SAND_OPPONENT_REAL_CARD_GONE && event->real_card_gone.fate == SAND_FATE_PLAYED)
    return g_strdup_printf (_ ("Card %d is played"), event->real_card_gone.place);
  if (event->kind == SAND_OPPONENT_REAL_CARD_GONE
      && event->real_card_gone.fate == SAND_FATE_DISCARDED)
    return g_strdup_printf (_ ("Discard card %d"), event->real_card_gone.place);

  return g_strdup (get_plain_verdict (event));
}

/* For a ruling that took no roll. */
static const char *
name_emblem (const SandEvent *event)
{
  switch (event->kind)
    {
    case SAND_OPPONENT_SECTION_CHOSEN:
      return "march";
    case SAND_OPPONENT_ARTILLERY_ORDERED:
      return "artillery";
    case SAND_OPPONENT_BOMBARDED:
    case SAND_OPPONENT_INCOME_TAKEN:
      return "hq";
    default:
      return "cards";
    }
}

void
sand_table_ruling_show (SandTableRuling *self, const SandEvent *event, const char *reason)
{
  const SandList dice = sand_opponent_event_get_dice (sand_opponent_event (event));
  const gboolean shells = event->kind == SAND_OPPONENT_TARGETED;
  g_autofree char *verdict = sand_table_ruling_get_verdict (event);
  g_autofree char *whole = g_strjoin ("\n\n", reason != NULL ? reason : verdict,
                                      sand_opponent_explain_event (event), NULL);

  sand_dice_show (self->die, &sand_d6, &dice, 0);
  sand_shell_plot_show (self->plot, &dice);
  sand_icon_set_emblem (self->picture, sand_emblem_find (name_emblem (event)));
  gtk_widget_set_visible (GTK_WIDGET (self->die), dice.length > 0 && !shells);
  gtk_widget_set_visible (GTK_WIDGET (self->plot), shells);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), dice.length == 0);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->reason, reason != NULL ? reason : "");
  self->instructs = event->kind == SAND_OPPONENT_ARTILLERY_ORDERED;
  sand_widget_set_side (GTK_WIDGET (self->verdict), event->side);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), whole);
}

void
sand_table_ruling_set_brief (SandTableRuling *self, gboolean brief)
{
  gtk_widget_set_visible (GTK_WIDGET (self->reason), !brief || self->instructs);
  sand_widget_set_class (GTK_WIDGET (self), "brief", brief && !self->instructs);
}

void
sand_table_ruling_tumble (SandTableRuling *self)
{
  sand_dice_tumble (self->die);
}
