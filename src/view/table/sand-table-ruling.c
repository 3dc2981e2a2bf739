/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/table/sand-table-ruling.h"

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
sand_table_ruling_show (SandTableRuling *self, const SandRuling *ruling)
{
  const SandEvent *event = ruling->event;
  const char *reason = ruling->reason;
  const SandList dice = sand_opponent_event_get_dice (sand_opponent_event (event));
  const gboolean shells = event->kind == SAND_OPPONENT_TARGETED;
  g_autofree char *whole = g_strjoin ("\n\n", reason != NULL ? reason : ruling->verdict,
                                      sand_opponent_explain_event (event), NULL);

  sand_dice_show (self->die, &sand_d6, &dice, 0);
  sand_shell_plot_show (self->plot, &dice);
  sand_icon_set_emblem (self->picture, sand_emblem_find (name_emblem (event)));
  gtk_widget_set_visible (GTK_WIDGET (self->die), dice.length > 0 && !shells);
  gtk_widget_set_visible (GTK_WIDGET (self->plot), shells);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), dice.length == 0);

  gtk_label_set_text (self->verdict, ruling->verdict);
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
