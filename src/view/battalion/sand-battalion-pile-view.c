/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-pile-view.h"

#include <glib/gi18n.h>

#include "view/battalion/sand-battalion-paint.h"
#include "view/common/sand-drawing.h"
#include "view/common/sand-widgets.h"

struct _SandBattalionPileView
{
  GtkGrid parent_instance;

  GtkWidget *chips[SAND_BATTALION_N_CARDS];
  GtkLabel *headings[SAND_BATTALION_N_COMPANIES + 1];
  SandPile pile;
  int first_choice;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SandBattalionPileView, sand_battalion_pile_view, GTK_TYPE_GRID)

static int
find_card (const SandBattalionPileView *self, const GtkWidget *chip)
{
  int card = 0;

  while (self->chips[card] != chip)
    card++;

  return card;
}

static void
draw_chip (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SandBattalionPileView *self = data;
  const int card = find_card (self, gtk_widget_get_parent (GTK_WIDGET (area)));

  cairo_scale (cr, (double) width / SAND_BATTALION_CHIP_WIDTH,
               (double) height / SAND_BATTALION_CHIP_HEIGHT);
  sand_battalion_paint_chip (cr, card, self->pile.copies[card]);
}

static void
on_chip_clicked (SandBattalionPileView *self, const GtkWidget *chip)
{
  g_signal_emit (self, chosen_signal, 0, find_card (self, chip));
}

static GtkWidget *
create_chip (SandBattalionPileView *self)
{
  GtkWidget *picture =
    g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "child", picture, "halign", GTK_ALIGN_CENTER,
                                  "valign", GTK_ALIGN_CENTER, NULL);

  sand_drawing_area_set_func (GTK_DRAWING_AREA (picture), draw_chip, self);
  gtk_widget_add_css_class (chip, "chip");
  g_signal_connect_swapped (chip, "clicked", G_CALLBACK (on_chip_clicked), self);

  return chip;
}

static void
sand_battalion_pile_view_class_init (SandBattalionPileViewClass *klass)
{
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

/* Enemy fire is numbered after the units, so it makes a last row like a fifth company. */
static void
sand_battalion_pile_view_init (SandBattalionPileView *self)
{
  GtkGrid *grid = GTK_GRID (self);

  gtk_grid_set_row_spacing (grid, 5);
  gtk_grid_set_column_spacing (grid, 5);
  gtk_widget_add_css_class (GTK_WIDGET (self), "pile-view");

  for (int row = 0; row <= SAND_BATTALION_N_COMPANIES; row++)
    {
      self->headings[row] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "margin-end", 6, NULL);
      gtk_grid_attach (grid, GTK_WIDGET (self->headings[row]), 0, row, 1, 1);
    }

  for (int card = 0; card < SAND_BATTALION_N_CARDS; card++)
    {
      self->chips[card] = create_chip (self);
      gtk_grid_attach (grid, self->chips[card], 1 + card % SAND_BATTALION_N_TYPES,
                       card / SAND_BATTALION_N_TYPES, 1, 1);
    }
}

static void
show_heading (GtkLabel *label, const SandBattalionState *state, SandBattalionCompany company)
{
  const int left = sand_battalion_objectives_left (state, company);
  g_autofree char *need =
    /* Translators: how many objectives a company still has to take */
    left > 0 ? g_strdup_printf (ngettext ("%d to take", "%d to take", left), left)
             : g_strdup (_ ("finished"));
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>\n<small>%s</small>",
                                                     sand_battalion_company_name (company), need);

  gtk_label_set_markup (label, markup);
}

void
sand_battalion_pile_view_show (SandBattalionPileView *self,
                               const SandBattalionState *state,
                               const SandPile *pile)
{
  g_autofree char *enemy = g_markup_printf_escaped ("<b>%s</b>", _ ("Enemy"));

  self->pile = *pile;

  for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
    show_heading (self->headings[company], state, company);
  gtk_label_set_markup (self->headings[SAND_BATTALION_N_COMPANIES], enemy);

  for (int card = 0; card < SAND_BATTALION_N_CARDS; card++)
    {
      const SandBattalionFace face = sand_battalion_face_of (
        sand_battalion_deck (state), (SandBattalionUnit){ card, card }, TRUE);
      g_autofree char *name =
        g_strdup_printf ("%s × %d", sand_battalion_card_name (card), pile->copies[card]);
      g_autofree char *tip = g_strdup_printf ("%s\n%s", name, face.rule);

      sand_widget_set_name (self->chips[card], "%s", name);
      gtk_widget_set_tooltip_text (self->chips[card], tip);
      gtk_widget_set_sensitive (self->chips[card], pile->copies[card] > 0);
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->chips[card])));
    }
}

void
sand_battalion_pile_view_offer (SandBattalionPileView *self,
                                const SandBattalionState *state,
                                int marked)
{
  sand_battalion_pile_view_show (self, state, &state->discards);
  self->first_choice = sand_battalion_unit_card (sand_battalion_run (state).company, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->headings[SAND_BATTALION_N_COMPANIES]), FALSE);

  for (int card = 0; card < SAND_BATTALION_N_CARDS; card++)
    {
      const gboolean unit = !sand_battalion_is_fire (card);

      gtk_widget_set_visible (self->chips[card], unit);
      gtk_widget_set_sensitive (self->chips[card],
                                unit && sand_battalion_can_choose (state, state->ability, card));
      sand_widget_set_class (self->chips[card], "marked", card == marked);
    }
}

void
sand_battalion_pile_view_focus (SandBattalionPileView *self)
{
  for (int i = 0; i < SAND_BATTALION_N_UNITS; i++)
    if (gtk_widget_grab_focus (self->chips[(self->first_choice + i) % SAND_BATTALION_N_UNITS]))
      return;
}
