/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/editor/sand-balance-panel.h"

#include <glib/gi18n.h>

#include "model/editor/sand-balance.h"
#include "rules/opponent/sand-opponent.h"
#include "view/common/sand-common.h"

#define N_BATTLES 100

/* A side that wins more often than this is favoured. */
#define FAIR_SHARE 0.7

struct _SandBalancePanel
{
  GtkBox parent_instance;

  GtkLabel *bottom_name;
  GtkLabel *bottom_rate;
  GtkLabel *bottom_range;
  GtkLabel *top_name;
  GtkLabel *top_rate;
  GtkLabel *top_range;
  GtkLevelBar *scales;
  GtkLabel *verdict;
  GtkProgressBar *progress;
  GtkButton *button;

  SandBalance *balance;
};

G_DEFINE_FINAL_TYPE (SandBalancePanel, sand_balance_panel, GTK_TYPE_BOX)

static void
show_rate (GtkLabel *figure, GtkLabel *range, SandEstimate rate)
{
  sand_label_printf (figure, _ ("%.0f %%"), 100 * rate.value);
  /* Translators: the range within which a true rate probably lies */
  sand_label_printf (range, _ ("%.0f to %.0f %%"), 100 * rate.low, 100 * rate.high);
}

static char *
judge (const SandBalancePanel *self, SandEstimate bottom, SandEstimate top)
{
  const SandEstimate *higher = bottom.value > top.value ? &bottom : &top;
  const char *leader = gtk_label_get_text (higher == &bottom ? self->bottom_name : self->top_name);

  if (higher->low > FAIR_SHARE)
    return g_strdup_printf (_ ("One-sided, in favour of %s."), leader);
  if (higher->low > 0.5)
    return g_strdup_printf (_ ("It leans towards %s."), leader);

  return g_strdup (higher->high <= FAIR_SHARE ? _ ("An even fight.") : _ ("Too early to tell."));
}

static void
show_results (const SandBalancePanel *self)
{
  const SandEstimate bottom = sand_balance_get_win_rate (self->balance, SAND_SIDE_FIRST);
  const SandEstimate top = sand_balance_get_win_rate (self->balance, SAND_SIDE_SECOND);
  g_autofree char *verdict = judge (self, bottom, top);

  show_rate (self->bottom_rate, self->bottom_range, bottom);
  show_rate (self->top_rate, self->top_range, top);
  gtk_level_bar_set_value (self->scales, bottom.value);
  /* Translators: the first is a sentence, such as "An even fight." */
  sand_label_printf (self->verdict, _ ("%s Mean length in turns: %.1f."), verdict,
                     sand_balance_get_mean_turns (self->balance));
}

static void
show_balance (SandBalancePanel *self)
{
  const guint played = sand_balance_count_played (self->balance);
  const guint wanted = sand_balance_count_wanted (self->balance);
  const GError *error = sand_balance_get_error (self->balance);
  g_autofree char *count =
    g_strdup_printf (ngettext ("%u of %u battle", "%u of %u battles", wanted), played, wanted);

  gtk_progress_bar_set_fraction (self->progress, (double) played / wanted);
  gtk_progress_bar_set_text (self->progress, count);
  gtk_button_set_label (self->button,
                        sand_balance_is_running (self->balance) ? _ ("Stop") : _ ("Play More"));

  if (error != NULL)
    gtk_label_set_text (self->verdict, error->message);
  else if (played > 0)
    show_results (self);
}

static void
on_clicked (SandBalancePanel *self)
{
  if (sand_balance_is_running (self->balance))
    sand_balance_stop (self->balance);
  else
    sand_balance_start (self->balance, N_BATTLES);
}

static void
on_closed (GtkWidget *widget, const char *response, GtkWidget *panel)
{
  sand_balance_stop (SAND_BALANCE_PANEL (panel)->balance);
}

static void
sand_balance_panel_dispose (GObject *object)
{
  g_clear_object (&SAND_BALANCE_PANEL (object)->balance);

  G_OBJECT_CLASS (sand_balance_panel_parent_class)->dispose (object);
}

static void
sand_balance_panel_class_init (SandBalancePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_balance_panel_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/editor/sand-balance-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, bottom_name);
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, bottom_rate);
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, bottom_range);
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, top_name);
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, top_rate);
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, top_range);
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, scales);
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, progress);
  gtk_widget_class_bind_template_child (widget_class, SandBalancePanel, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
sand_balance_panel_init (SandBalancePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_balance_panel_present (GtkWidget *widget, const SandTrenchScenario *scenario)
{
  SandBalancePanel *self = g_object_new (SAND_TYPE_BALANCE_PANEL, NULL);
  g_autoptr (SandNode) document = sand_opponent_write_scenario (scenario);

  gtk_label_set_text (self->bottom_name, scenario->armies[SAND_SIDE_FIRST].name);
  gtk_label_set_text (self->top_name, scenario->armies[SAND_SIDE_SECOND].name);

  self->balance = sand_balance_new (document);
  g_signal_connect_object (self->balance, "changed", G_CALLBACK (show_balance), self,
                           G_CONNECT_SWAPPED);
  sand_balance_start (self->balance, N_BATTLES);

  sand_compat_ask (
    widget, _ ("Balance"), _ ("Two equal bots play by the standard rules, with no edges."),
    GTK_WIDGET (self), (const SandResponse[]){ { "close", _ ("_Close") }, { NULL } }, on_closed);
}
