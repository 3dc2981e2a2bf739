/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-card.h"

#include "view/common/sand-art.h"
#include "view/common/sand-drawing.h"
#include "view/common/sand-widgets.h"

struct _SandBattalionCard
{
  GtkButton parent_instance;

  GtkWidget *picture; /* a child, so that GTK keeps its drawing while the card's style changes */
  SandBattalionFace face;
  gboolean face_up;
  SandBattalionStamp stamp;
};

G_DEFINE_FINAL_TYPE (SandBattalionCard, sand_battalion_card, GTK_TYPE_BUTTON)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SandBattalionCard *self = data;
  SandBattalionFace face = self->face;

  face.text_scale = sand_art_get_text_scale (GTK_WIDGET (area));
  cairo_scale (cr, (double) width / SAND_BATTALION_CARD_WIDTH,
               (double) height / SAND_BATTALION_CARD_HEIGHT);

  if (!self->face_up)
    {
      sand_battalion_paint_back (cr);
      return;
    }

  sand_battalion_paint_face (cr, &face);
  if (self->stamp == SAND_BATTALION_STAMP_BARRED)
    sand_battalion_paint_bar (cr, &face);
  else if (self->stamp == SAND_BATTALION_STAMP_HIT)
    sand_battalion_paint_hit (cr);
}

static void
sand_battalion_card_class_init (SandBattalionCardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "battalioncard");
}

static void
sand_battalion_card_init (SandBattalionCard *self)
{
  self->picture =
    g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  sand_drawing_area_set_func (GTK_DRAWING_AREA (self->picture), draw, self);
  gtk_button_set_child (GTK_BUTTON (self), self->picture);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}

void
sand_battalion_card_set_face (SandBattalionCard *self, const SandBattalionFace *face)
{
  if (face->card != self->face.card || face->printed != self->face.printed
      || face->heading != self->face.heading || face->rule != self->face.rule)
    gtk_widget_queue_draw (self->picture);

  self->face = *face;
}

void
sand_battalion_card_set_face_up (SandBattalionCard *self, gboolean face_up)
{
  if (face_up != self->face_up)
    gtk_widget_queue_draw (self->picture);

  self->face_up = face_up;
}

void
sand_battalion_card_set_stamp (SandBattalionCard *self, SandBattalionStamp stamp)
{
  if (stamp != self->stamp)
    gtk_widget_queue_draw (self->picture);

  self->stamp = stamp;
}

void
sand_battalion_card_show_as_picture (SandBattalionCard *self,
                                     const SandBattalionDeck *deck,
                                     int card)
{
  const SandBattalionFace face =
    sand_battalion_face_of (deck, (SandBattalionUnit){ card, card }, FALSE);
  GtkWidget *widget = GTK_WIDGET (self);

  sand_battalion_card_set_face (self, &face);
  sand_battalion_card_set_face_up (self, TRUE);
  sand_widget_set_name (widget, "%s", sand_battalion_card_name (card));
  gtk_widget_add_css_class (widget, "picture-only");
  gtk_widget_set_can_target (widget, FALSE);
  gtk_widget_set_focusable (widget, FALSE);
}
