/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/review/sand-luck-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sand-text.h"
#include "report/sand-luck.h"
#include "view/common/sand-common.h"

struct _SandLuckPage
{
  SandPage parent_instance;

  AdwWindowTitle *title;
  GtkWidget *scroller;
  AdwClamp *clamp;
  GtkGrid *cards;
  GtkWidget *key;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE (SandLuckPage, sand_luck_page, SAND_TYPE_PAGE)

/* Heights from 0 to 1. */
typedef struct
{
  double rolled;
  double expected;
} Bar;

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Bar *bar = data;
  const GdkRGBA colour = sand_compat_get_colour (GTK_WIDGET (area));
  const double breadth = MIN (36, width * 0.56);
  const double room = height - 3;

  gdk_cairo_set_source_rgba (cr, &colour);
  sand_art_rounded_rectangle (cr, (width - breadth) / 2, height - room * bar->rolled, breadth,
                              room * bar->rolled + 5, 5);
  cairo_fill (cr);

  sand_art_rounded_rectangle (cr, (width - breadth) / 2 - 8, height - room * bar->expected - 2,
                              breadth + 16, 4, 2);
  sand_palette_use (cr, SAND_COLOUR_CARD);
  cairo_stroke_preserve (cr);
  sand_palette_use (cr, SAND_COLOUR_GOLD);
  cairo_fill (cr);
}

static double
find_tallest (const SandLuck *luck)
{
  double tallest = 1;

  for (int face = 0; face < luck->die->n_faces; face++)
    tallest = fmax (tallest, fmax (luck->rolled[face], sand_luck_get_expected (luck, face)));

  return tallest;
}

static void
add_face (GtkBox *faces, const SandLuck *luck, int face)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/sandtable/ui/review/sand-luck-face.ui");
  GtkWidget *column = GTK_WIDGET (gtk_builder_get_object (builder, "column"));
  GtkWidget *area = GTK_WIDGET (gtk_builder_get_object (builder, "bar"));
  const double expected = sand_luck_get_expected (luck, face);
  const Bar bar = { luck->rolled[face] / find_tallest (luck), expected / find_tallest (luck) };

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_bar, g_memdup2 (&bar, sizeof bar),
                                  g_free);
  sand_widget_set_side (area, luck->side);
  sand_palette_watch (area);

  sand_die_view_show (SAND_DIE_VIEW (gtk_builder_get_object (builder, "die")), luck->die, face,
                      FALSE);
  sand_label_printf (GTK_LABEL (gtk_builder_get_object (builder, "rolled")), "%d",
                     luck->rolled[face]);
  sand_label_printf (GTK_LABEL (gtk_builder_get_object (builder, "expected")), "%.1f", expected);

  sand_widget_set_name (area, _ ("%s: %d rolled, %.1f expected"),
                        sand_text_translate (luck->die->faces[face].name), luck->rolled[face],
                        expected);
  gtk_box_append (faces, column);
}

static void
add_card (SandLuckPage *self, const SandLuck *luck, const SandSetup *setup, int column, int row)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/sandtable/ui/review/sand-luck-card.ui");
  GtkWidget *heading = GTK_WIDGET (gtk_builder_get_object (builder, "heading"));
  GtkWidget *verdict = GTK_WIDGET (gtk_builder_get_object (builder, "verdict"));
  g_autofree char *dice = sand_luck_describe_dice (luck, setup);
  g_autofree char *reason = sand_luck_explain (luck);

  gtk_label_set_text (GTK_LABEL (heading), dice);
  sand_widget_set_side (heading, luck->side);
  gtk_label_set_text (GTK_LABEL (verdict), sand_luck_describe_verdict (sand_luck_judge (luck)));
  sand_widget_set_class (verdict, "gold", sand_luck_judge (luck) >= SAND_LUCK_UNUSUAL);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "reason")), reason);

  for (int face = 0; face < luck->die->n_faces; face++)
    add_face (GTK_BOX (gtk_builder_get_object (builder, "faces")), luck, face);

  gtk_grid_attach (self->cards, GTK_WIDGET (gtk_builder_get_object (builder, "card")), column, row,
                   1, 1);
}

/* The sides face each other in two columns, with a row for each kind of die. */
static void
add_cards (SandLuckPage *self, const GArray *lucks, const SandSetup *setup)
{
  g_autoptr (GPtrArray) dice = g_ptr_array_new ();
  gboolean used[SAND_N_SIDES] = { FALSE };

  for (guint i = 0; i < lucks->len; i++)
    {
      const SandLuck *luck = &g_array_index (lucks, SandLuck, i);
      const int column = luck->side == SAND_SIDE_SECOND;
      guint row;

      if (!g_ptr_array_find (dice, luck->die, &row)
          || gtk_grid_get_child_at (self->cards, column, (int) row) != NULL)
        {
          row = dice->len;
          g_ptr_array_add (dice, (gpointer) luck->die);
        }

      add_card (self, luck, setup, column, (int) row);
      used[column] = TRUE;
    }

  if (!used[0] || !used[1])
    adw_clamp_set_maximum_size (self->clamp, adw_clamp_get_maximum_size (self->clamp) * 3 / 5);
}

static void
sand_luck_page_shown (SandPage *page)
{
  gtk_widget_grab_focus (SAND_LUCK_PAGE (page)->scroller);
}

static void
sand_luck_page_class_init (SandLuckPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SAND_PAGE_CLASS (klass)->shown = sand_luck_page_shown;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/review/sand-luck-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandLuckPage, title);
  gtk_widget_class_bind_template_child (widget_class, SandLuckPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SandLuckPage, clamp);
  gtk_widget_class_bind_template_child (widget_class, SandLuckPage, cards);
  gtk_widget_class_bind_template_child (widget_class, SandLuckPage, key);
  gtk_widget_class_bind_template_child (widget_class, SandLuckPage, empty);
}

static void
sand_luck_page_init (SandLuckPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SandPage *
sand_luck_page_new (const SandBattle *battle, const SandSummary *summary)
{
  SandLuckPage *self = g_object_new (SAND_TYPE_LUCK_PAGE, NULL);
  g_autoptr (GArray) lucks = sand_luck_count (battle);

  adw_window_title_set_subtitle (self->title, sand_summary_get_title (summary));
  gtk_widget_set_visible (self->key, lucks->len > 0);
  gtk_widget_set_visible (self->empty, lucks->len == 0);

  sand_page_use_side_colours (SAND_PAGE (self), sand_battle_get_setup (battle));
  add_cards (self, lucks, sand_battle_get_setup (battle));

  return SAND_PAGE (self);
}
