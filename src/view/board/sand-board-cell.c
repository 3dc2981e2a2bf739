/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/board/sand-board-cell.h"

#include "view/board/sand-board-image.h"
#include "view/common/sand-widgets.h"

struct _SandBoardCell
{
  GtkWidget parent_instance;

  SandHexFace face;
  char *name;
  gboolean pointed;
  SandBoardImage *picture; /* of the face, or NULL */
  int picture_height;
};

G_DEFINE_FINAL_TYPE (SandBoardCell, sand_board_cell, GTK_TYPE_WIDGET)

static void
enter_map_units (cairo_t *cr, double width, double height)
{
  const double scale = height / (2 * SAND_MAP_RADIUS);

  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, scale, scale);
}

static void
paint_face (cairo_t *cr, gconstpointer data)
{
  SandBoardCell *self = SAND_BOARD_CELL ((gpointer) data);
  GtkWidget *widget = GTK_WIDGET (self);

  enter_map_units (cr, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  sand_map_draw_face (cr, widget, &self->face);
}

static void
draw_cursor (GtkWidget *widget, cairo_t *cr, double width, double height)
{
  const gboolean keyed = gtk_widget_has_focus (widget) && !SAND_BOARD_CELL (widget)->pointed;

  enter_map_units (cr, width, height);
  sand_map_hexagon (cr, SAND_MAP_RADIUS - 3);
  sand_palette_use (cr, SAND_COLOUR_CARD);
  cairo_set_line_width (cr, keyed ? 8 : 4.5);
  cairo_stroke_preserve (cr);
  sand_palette_use (cr, SAND_COLOUR_INK);
  cairo_set_line_width (cr, keyed ? 4.5 : 2);
  cairo_stroke (cr);

  /* The outline would strike through the very odds that are being pointed at. */
  sand_map_draw_note (cr, widget, &SAND_BOARD_CELL (widget)->face);
}

static gboolean
is_blank (const SandHexFace *face)
{
  return face->ruleset == NULL
         || (!sand_hex_face_has_troops (face) && face->pieces.objective.hexes == 0
             && face->pieces.marker_value == 0 && face->pieces.number.value == 0
             && face->lights == 0 && face->note[0] == '\0');
}

static void
paint (SandBoardCell *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  g_clear_pointer (&self->picture, sand_board_image_unref);
  self->picture_height = gtk_widget_get_height (widget);
  self->picture = sand_board_image_new (widget, gtk_widget_get_width (widget), self->picture_height,
                                        paint_face, self);
}

static void
sand_board_cell_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SandBoardCell *self = SAND_BOARD_CELL (widget);
  const GdkRectangle area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  if (self->picture == NULL && !is_blank (&self->face))
    paint (self);

  if (self->picture != NULL)
    sand_board_image_snapshot (self->picture, snapshot, &area);

  if (self->pointed || gtk_widget_has_visible_focus (widget))
    sand_widget_draw (widget, snapshot, draw_cursor);
}

static void
sand_board_cell_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  const GtkStateFlags focus = GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_FOCUS_VISIBLE;

  if (((gtk_widget_get_state_flags (widget) ^ before) & focus) != 0)
    gtk_widget_queue_draw (widget);

  GTK_WIDGET_CLASS (sand_board_cell_parent_class)->state_flags_changed (widget, before);
}

static void
sand_board_cell_finalize (GObject *object)
{
  SandBoardCell *self = SAND_BOARD_CELL (object);

  g_clear_pointer (&self->picture, sand_board_image_unref);
  g_free (self->name);

  G_OBJECT_CLASS (sand_board_cell_parent_class)->finalize (object);
}

static void
sand_board_cell_class_init (SandBoardCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_board_cell_finalize;
  widget_class->snapshot = sand_board_cell_snapshot;
  widget_class->state_flags_changed = sand_board_cell_state_flags_changed;

  gtk_widget_class_set_css_name (widget_class, "hex");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
sand_board_cell_init (SandBoardCell *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
sand_board_cell_forget (SandBoardCell *self)
{
  g_clear_pointer (&self->picture, sand_board_image_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
sand_board_cell_is_stretched (SandBoardCell *self)
{
  return self->picture != NULL && self->picture_height != gtk_widget_get_height (GTK_WIDGET (self));
}

void
sand_board_cell_sharpen (SandBoardCell *self)
{
  paint (self);
}

static gboolean
pieces_are_equal (const SandHexPieces *a, const SandHexPieces *b)
{
  return memcmp (&a->unit, &b->unit, sizeof a->unit) == 0 && a->leader == b->leader
         && memcmp (&a->objective, &b->objective, sizeof a->objective) == 0
         && a->marker == b->marker && a->marker_value == b->marker_value
         && a->number.value == b->number.value && a->number.side == b->number.side;
}

static gboolean
faces_are_equal (const SandHexFace *a, const SandHexFace *b)
{
  return a->ruleset == b->ruleset && pieces_are_equal (&a->pieces, &b->pieces)
         && a->lights == b->lights && a->named == b->named && g_str_equal (a->note, b->note);
}

void
sand_board_cell_show (SandBoardCell *self, const SandHexFace *face)
{
  if (faces_are_equal (face, &self->face))
    return;

  self->face = *face;
  sand_board_cell_forget (self);
}

void
sand_board_cell_set_name (SandBoardCell *self, const char *name)
{
  if (g_strcmp0 (name, self->name) == 0)
    return;

  g_free (self->name);
  self->name = g_strdup (name);
  sand_widget_set_name (GTK_WIDGET (self), "%s", name);
}

void
sand_board_cell_set_pointed (SandBoardCell *self, gboolean pointed)
{
  self->pointed = pointed;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
