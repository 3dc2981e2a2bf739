/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "rules/opponent/sand-games.h"
#include "view/board/sand-board-private.h"
#include "view/common/sand-widgets.h"

#define MAX_ZOOM 3.0
#define MIN_SCALE 0.25
#define NATURAL_SCALE 0.6

/* Of the large labels, in map units. */
#define MIN_LABEL 20
#define MAX_LABEL 34
#define LABEL_Y 8
#define LABEL_Y_BESIDE_UNIT 42
#define LABEL_EMS 0.7

G_DEFINE_FINAL_TYPE (SandBoard, sand_board, GTK_TYPE_WIDGET)

/* The view */

static double
get_fitting_scale (SandBoard *self)
{
  return MAX (
    MIN_SCALE,
    MIN (gtk_widget_get_width (GTK_WIDGET (self)) / sand_map_width (self->picture.ground.grid),
         gtk_widget_get_height (GTK_WIDGET (self)) / sand_map_height (self->picture.ground.grid)));
}

/* Centres a map that fits, and otherwise leaves no gap at its edges. */
static double
clamp_centre (double middle, double map, double view)
{
  return view >= map ? map / 2 : CLAMP (middle, view / 2, map - view / 2);
}

SandPoint
sand_board_to_map (const SandBoard *self, SandPoint point)
{
  return (SandPoint){ (point.x - self->origin.x) / self->scale,
                      (point.y - self->origin.y) / self->scale };
}

static GtkAllocation
get_cell_area (const SandBoard *self, SandHex hex)
{
  const SandPoint centre = sand_map_centre (&self->picture.ground, hex);
  const int side = (int) round (2 * SAND_MAP_RADIUS * self->scale);

  return (GtkAllocation){ (int) round (self->origin.x + centre.x * self->scale - side / 2.0),
                          (int) round (self->origin.y + centre.y * self->scale - side / 2.0), side,
                          side };
}

static void
sand_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SandBoard *self = SAND_BOARD (widget);

  self->scale = get_fitting_scale (self) * self->zoom;
  self->middle.x =
    clamp_centre (self->middle.x, sand_map_width (self->picture.ground.grid), width / self->scale);
  self->middle.y = clamp_centre (self->middle.y, sand_map_height (self->picture.ground.grid),
                                 height / self->scale);
  self->origin = (SandPoint){ round (width / 2.0 - self->middle.x * self->scale),
                              round (height / 2.0 - self->middle.y * self->scale) };

  for (SandHex hex = 0; hex < self->picture.ground.grid->n_hexes; hex++)
    {
      const GtkAllocation area = get_cell_area (self, hex);

      gtk_widget_measure (GTK_WIDGET (self->cells[hex]), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL,
                          NULL, NULL);
      gtk_widget_size_allocate (GTK_WIDGET (self->cells[hex]), &area, -1);
    }

  gtk_widget_queue_draw (widget);
}

static void
sand_board_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  const SandGrid *grid = SAND_BOARD (widget)->picture.ground.grid;
  const double map =
    orientation == GTK_ORIENTATION_HORIZONTAL ? sand_map_width (grid) : sand_map_height (grid);

  *minimum = (int) ceil (map * MIN_SCALE);
  *natural = (int) ceil (map * NATURAL_SCALE);
  *minimum_baseline = *natural_baseline = -1;
}

void
sand_board_zoom_about (SandBoard *self, double zoom, SandPoint anchor)
{
  const double before = self->zoom;

  self->zoom = CLAMP (zoom, 1, MAX_ZOOM);
  self->middle.x = anchor.x + (self->middle.x - anchor.x) * before / self->zoom;
  self->middle.y = anchor.y + (self->middle.y - anchor.y) * before / self->zoom;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
sand_board_zoom (SandBoard *self, double factor)
{
  sand_board_zoom_about (self, self->zoom * factor,
                         sand_map_centre (&self->picture.ground, self->cursor));
}

double
sand_board_get_zoom (SandBoard *self)
{
  return self->zoom;
}

static void
reveal (SandBoard *self, SandHex hex)
{
  const SandPoint centre = sand_map_centre (&self->picture.ground, hex);
  const double room = 1.5 * SAND_MAP_RADIUS;
  const double across = MAX (0, gtk_widget_get_width (GTK_WIDGET (self)) / self->scale / 2 - room);
  const double down = MAX (0, gtk_widget_get_height (GTK_WIDGET (self)) / self->scale / 2 - room);

  if (self->zoom == 1)
    return;

  self->middle.x = CLAMP (self->middle.x, centre.x - across, centre.x + across);
  self->middle.y = CLAMP (self->middle.y, centre.y - down, centre.y + down);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Drawing */

cairo_t *
sand_board_begin_drawing (SandBoard *self, GtkSnapshot *snapshot, SandPoint centre, double radius)
{
  graphene_rect_t area = GRAPHENE_RECT_INIT (self->origin.x + (centre.x - radius) * self->scale,
                                             self->origin.y + (centre.y - radius) * self->scale,
                                             2 * radius * self->scale, 2 * radius * self->scale);
  cairo_t *cr;

  graphene_rect_round_extents (&area, &area);
  cr = gtk_snapshot_append_cairo (snapshot, &area);
  cairo_translate (cr, self->origin.x, self->origin.y);
  cairo_scale (cr, self->scale, self->scale);

  return cr;
}

void
sand_board_snapshot_line (SandBoard *self, GtkSnapshot *snapshot, const SandBoardLine *line)
{
  const SandBoardGround *ground = &self->picture.ground;
  const SandPoint first = sand_map_centre (ground, line->hexes.items[0]);
  const SandPoint last = sand_map_centre (ground, line->hexes.items[line->hexes.length - 1]);
  const SandPoint centre = { (first.x + last.x) / 2, (first.y + last.y) / 2 };
  double radius = 0;
  cairo_t *cr;

  for (int i = 0; i < line->hexes.length; i++)
    {
      const SandPoint point = sand_map_centre (ground, line->hexes.items[i]);

      radius = MAX (radius, hypot (point.x - centre.x, point.y - centre.y));
    }

  cr = sand_board_begin_drawing (self, snapshot, centre, radius + 10);
  sand_map_draw_line (cr, ground, line);
  cairo_destroy (cr);
}

/* The far side's arrows point down the map, so the label of a unit that fires is above it. */
static double
get_label_y (const SandBoard *self, SandHex hex)
{
  const SandUnit unit = self->picture.pieces[hex].unit;

  if (unit.figures == 0)
    return LABEL_Y;

  return self->picture.pieces[hex].number.value > 0 && unit.side == SAND_SIDE_SECOND
           ? -LABEL_Y_BESIDE_UNIT
           : LABEL_Y_BESIDE_UNIT;
}

static void
snapshot_labels (SandBoard *self, GtkSnapshot *snapshot)
{
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));
  const double size =
    CLAMP (LABEL_EMS * pango_units_to_double (pango_font_description_get_size (font)) / self->scale,
           MIN_LABEL, MAX_LABEL);
  SandHexSet hexes = self->labelled;
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    {
      SandPoint foot = sand_map_centre (&self->picture.ground, hex);
      cairo_t *cr;

      foot.y += get_label_y (self, hex);
      cr = sand_board_begin_drawing (self, snapshot, foot, 2 * SAND_MAP_RADIUS);
      cairo_translate (cr, foot.x, foot.y);
      sand_map_draw_label (cr, GTK_WIDGET (self), sand_hex_label (self->picture.ground.grid, hex),
                           self->picture.pieces[hex].number, size);
      cairo_destroy (cr);
    }
}

void
sand_board_set_labelled (SandBoard *self, SandHexSet hexes)
{
  SandHexSet concerned = sand_hexes_or (self->labelled, hexes);
  SandHex hex;

  self->labelled = hexes;
  while (self->ruleset != NULL && sand_hexes_pop (&concerned, &hex))
    sand_board_update_cell (self, hex);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
forget_drawings (SandBoard *self)
{
  sand_board_tiles_forget (self->tiles);
  for (SandHex hex = 0; hex < self->picture.ground.grid->n_hexes; hex++)
    sand_board_cell_forget (self->cells[hex]);
}

static void
sand_board_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (sand_board_parent_class)->system_setting_changed (widget, setting);

  if (setting == GTK_SYSTEM_SETTING_FONT_NAME || setting == GTK_SYSTEM_SETTING_FONT_CONFIG
      || setting == GTK_SYSTEM_SETTING_DPI)
    forget_drawings (SAND_BOARD (widget));
}

static gboolean
is_in_view (SandBoard *self, SandHex hex)
{
  const GtkAllocation area = get_cell_area (self, hex);
  const GdkRectangle view = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                              gtk_widget_get_height (GTK_WIDGET (self)) };

  return gdk_rectangle_intersect (&area, &view, NULL);
}

static SandBoardCell *
find_stretched_cell (SandBoard *self)
{
  for (SandHex hex = 0; hex < self->picture.ground.grid->n_hexes; hex++)
    if (sand_board_cell_is_stretched (self->cells[hex]) && is_in_view (self, hex))
      return self->cells[hex];

  return NULL;
}

/* One piece at a time, so that the next step of a zoom never waits long. */
static gboolean
sharpen (gpointer data)
{
  SandBoard *self = data;
  SandBoardCell *cell = find_stretched_cell (self);

  if (sand_board_tiles_are_stretched (self->tiles))
    sand_board_tiles_sharpen (self->tiles);
  else if (cell != NULL)
    sand_board_cell_sharpen (cell);
  else
    {
      for (SandHex hex = 0; hex < self->picture.ground.grid->n_hexes; hex++)
        gtk_widget_queue_draw (GTK_WIDGET (self->cells[hex]));
      self->sharpening = 0;

      return G_SOURCE_REMOVE;
    }

  return G_SOURCE_CONTINUE;
}

gboolean
sand_board_is_sharp (SandBoard *self)
{
  return self->sharpening == 0;
}

static void
sand_board_unmap (GtkWidget *widget)
{
  SandBoard *self = SAND_BOARD (widget);

  /* Pictures that are still stretched would stay so when the board is next shown. */
  if (self->sharpening != 0)
    forget_drawings (self);
  g_clear_handle_id (&self->sharpening, g_source_remove);

  GTK_WIDGET_CLASS (sand_board_parent_class)->unmap (widget);
}

static void
sand_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SandBoard *self = SAND_BOARD (widget);

  if (self->ruleset == NULL)
    return;

  sand_board_tiles_snapshot (self->tiles, snapshot, &self->picture.ground, self->scale,
                             self->origin);

  /* Under the hexes, so that an arrowhead hides no tag. */
  for (int i = 0; i < self->picture.n_lines; i++)
    if (!self->picture.lines[i].raised)
      sand_board_snapshot_line (self, snapshot, &self->picture.lines[i]);

  /* A tag reaches over its neighbours' corners, so hexes that have one come last. */
  for (int tagged = 0; tagged <= 1; tagged++)
    for (SandHex hex = 0; hex < self->picture.ground.grid->n_hexes; hex++)
      if ((self->picture.notes[hex][0] != '\0') == tagged && is_in_view (self, hex))
        gtk_widget_snapshot_child (widget, GTK_WIDGET (self->cells[hex]), snapshot);

  snapshot_labels (self, snapshot);
  for (int i = 0; i < self->picture.n_lines; i++)
    if (self->picture.lines[i].raised)
      sand_board_snapshot_line (self, snapshot, &self->picture.lines[i]);

  sand_board_snapshot_effects (self, snapshot);
  sand_board_snapshot_drag (self, snapshot);

  if (self->sharpening == 0
      && (sand_board_tiles_are_stretched (self->tiles) || find_stretched_cell (self) != NULL))
    self->sharpening = g_idle_add (sharpen, self);
}

/* The picture */

void
sand_board_update_cell (SandBoard *self, SandHex hex)
{
  const SandBoardPicture *picture = &self->picture;
  SandHexFace face = { picture->ground.ruleset, picture->pieces[hex] };

  if (sand_board_is_arriving (self, hex))
    {
      face.pieces.unit = (SandUnit){ 0 };
      face.pieces.leader = SAND_SIDE_NONE;
    }

  /* Its label carries the number, where no neighbour's can cover it. */
  if (sand_hexes_has (self->labelled, hex))
    face.pieces.number = (SandHexNumber){ 0 };

  for (SandLight light = 0; light < SAND_N_LIGHTS; light++)
    face.lights |= (guint) sand_hexes_has (picture->lights[light], hex) << light;
  g_strlcpy (face.note, picture->notes[hex], sizeof face.note);
  face.named = picture->ground.hexes[hex].place[0] != '\0';

  sand_board_cell_show (self->cells[hex], &face);
}

/* Gives the board a cell for each hex of @grid. */
static void
set_grid (SandBoard *self, const SandGrid *grid)
{
  sand_board_stop_effects (self);
  sand_widget_remove_children (GTK_WIDGET (self));
  memset (self->cells, 0, sizeof self->cells);

  self->picture.ground.grid = grid;
  self->zoom = 1;
  self->cursor = grid->n_hexes / 2;
  self->pointed = SAND_HEX_NONE;
  self->route.from = SAND_HEX_NONE;

  for (SandHex hex = 0; hex < grid->n_hexes; hex++)
    {
      self->cells[hex] = g_object_new (SAND_TYPE_BOARD_CELL, NULL);
      sand_board_cell_set_name (self->cells[hex], sand_hex_label (grid, hex));
      gtk_widget_set_parent (GTK_WIDGET (self->cells[hex]), GTK_WIDGET (self));
    }

  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
sand_board_show (SandBoard *self,
                 const SandBoardPicture *picture,
                 SandBoardDescribeFunc describe,
                 gpointer data)
{
  /* The cells point to the old one until they are updated. */
  G_GNUC_UNUSED g_autoptr (SandRuleset) old_ruleset = self->ruleset;

  if (picture->ground.grid != self->picture.ground.grid)
    set_grid (self, picture->ground.grid);
  if (picture->ground.turned != self->picture.ground.turned)
    gtk_widget_queue_allocate (GTK_WIDGET (self));

  self->picture = *picture;
  self->ruleset = sand_ruleset_ref (picture->ground.ruleset);

  for (SandHex hex = 0; hex < picture->ground.grid->n_hexes; hex++)
    {
      g_autofree char *name =
        describe != NULL ? describe (hex, data) : sand_board_picture_describe (picture, hex);

      sand_board_update_cell (self, hex);
      sand_board_cell_set_name (self->cells[hex], name);
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The cursor */

static gboolean
sand_board_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
    sand_board_get_cell (SAND_BOARD (widget), SAND_BOARD (widget)->cursor));
}

static gboolean
sand_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && sand_board_grab_focus (widget);
}

SandHex
sand_board_get_cursor (SandBoard *self)
{
  return self->cursor;
}

void
sand_board_set_cursor (SandBoard *self, SandHex hex)
{
  g_return_if_fail (hex >= 0 && hex < self->picture.ground.grid->n_hexes);

  self->cursor = hex;
  reveal (self, hex);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

GtkWidget *
sand_board_get_cell (SandBoard *self, SandHex hex)
{
  return GTK_WIDGET (self->cells[hex]);
}

void
sand_board_set_painting (SandBoard *self, gboolean painting)
{
  self->painting = painting;
}

static void
sand_board_dispose (GObject *object)
{
  SandBoard *self = SAND_BOARD (object);

  sand_board_stop_effects (self);
  sand_widget_remove_children (GTK_WIDGET (self));
  g_clear_pointer (&self->tiles, sand_board_tiles_free);
  g_clear_pointer (&self->ruleset, sand_ruleset_unref);

  G_OBJECT_CLASS (sand_board_parent_class)->dispose (object);
}

static void
sand_board_class_init (SandBoardClass *klass)
{
  static const char *const signals[] = { "hex-activated", "hex-pointed", "hex-menu", "hex-dragged",
                                         "piece-lifted" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_board_dispose;
  widget_class->measure = sand_board_measure;
  widget_class->size_allocate = sand_board_size_allocate;
  widget_class->snapshot = sand_board_snapshot;
  widget_class->unmap = sand_board_unmap;
  widget_class->system_setting_changed = sand_board_system_setting_changed;
  widget_class->focus = sand_board_focus;
  widget_class->grab_focus = sand_board_grab_focus;

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], SAND_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  1, G_TYPE_INT);
  g_signal_new ("piece-dropped", SAND_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
sand_board_init (SandBoard *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->scale = 1;
  self->tiles = sand_board_tiles_new (GTK_WIDGET (self));
  set_grid (self, sand_game_get_grid (sand_games_list ()[0]));

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  sand_widget_set_name (GTK_WIDGET (self), "%s", _ ("Battlefield"));
  sand_board_add_controllers (self);

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_drawings), NULL);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (forget_drawings), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (forget_drawings), self,
                           G_CONNECT_SWAPPED);
}
