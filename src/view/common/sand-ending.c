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

  gboolean offers_again;
};

enum
{
  PROP_PICTURE = 1,
  PROP_OFFERS_AGAIN,
};

G_DEFINE_FINAL_TYPE (SandEnding, sand_ending, GTK_TYPE_BOX)

static void
sand_ending_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandEnding *self = SAND_ENDING (object);

  switch (id)
    {
    case PROP_PICTURE:
      gtk_widget_set_visible (GTK_WIDGET (self->emblem), FALSE);
      gtk_box_prepend (GTK_BOX (self), g_value_get_object (value));
      break;
    case PROP_OFFERS_AGAIN:
      self->offers_again = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_ending_class_init (SandEndingClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sand_ending_set_property;

  g_object_class_install_property (
    object_class, PROP_PICTURE,
    g_param_spec_object ("picture", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
    object_class, PROP_OFFERS_AGAIN,
    g_param_spec_boolean ("offers-again", NULL, NULL, TRUE, flags | G_PARAM_CONSTRUCT));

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
  gtk_widget_set_visible (self->again,
                          self->offers_again && !sand_screen_is_review (sand_screen_of (self)));
}

void
sand_ending_set_headline (SandEnding *self, const char *headline)
{
  gtk_label_set_text (self->headline, headline);
}
