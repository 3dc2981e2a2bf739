/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-ending.h"

#include <glib/gi18n.h>

#include "view/common/sand-icon.h"
#include "view/common/sand-screen.h"
#include "view/common/sand-widgets.h"

struct _SandEnding
{
  GtkBox parent_instance;

  SandIcon *emblem;
  GtkLabel *length;
  GtkLabel *headline;
  GtkLabel *story;
  GtkWidget *again;
};

G_DEFINE_FINAL_TYPE (SandEnding, sand_ending, GTK_TYPE_BOX)

static void
sand_ending_class_init (SandEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/common/sand-ending.ui");
  gtk_widget_class_bind_template_child (widget_class, SandEnding, emblem);
  gtk_widget_class_bind_template_child (widget_class, SandEnding, length);
  gtk_widget_class_bind_template_child (widget_class, SandEnding, headline);
  gtk_widget_class_bind_template_child (widget_class, SandEnding, story);
  gtk_widget_class_bind_template_child (widget_class, SandEnding, again);
}

static void
sand_ending_init (SandEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_ending_show (SandEnding *self, const SandState *state, SandSide player, const char *story)
{
  const SandSide winner = sand_outcome_winner (state->outcome);
  const gboolean won = winner != SAND_SIDE_NONE && (player == SAND_SIDE_NONE || player == winner);

  gtk_widget_set_visible (GTK_WIDGET (self), state->outcome != SAND_OUTCOME_PLAYING);
  if (state->outcome == SAND_OUTCOME_PLAYING)
    return;

  if (winner == SAND_SIDE_NONE)
    gtk_label_set_text (self->headline, _ ("A drawn battle"));
  else if (player == SAND_SIDE_NONE)
    sand_label_printf (self->headline, _ ("Victory for %s"), state->setup->side_names[winner]);
  else
    gtk_label_set_text (self->headline, won ? _ ("Victory") : _ ("Defeat"));

  sand_widget_set_side (GTK_WIDGET (self), winner);
  sand_widget_set_class (GTK_WIDGET (self->emblem), "gold", won);
  sand_icon_set_emblem (self->emblem, sand_emblem_find (won ? "medal" : "flag"));
  sand_label_printf (self->length, ngettext ("After %d turn", "After %d turns", state->turn),
                     state->turn);
  sand_label_show (self->story, story);
  gtk_widget_set_visible (self->again, !sand_screen_is_review (sand_screen_of (self)));
}
