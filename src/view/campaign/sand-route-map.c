/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-route-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sand-text.h"
#include "model/campaign/sand-progress.h"
#include "view/campaign/sand-landscape.h"
#include "view/common/sand-common.h"

#define NATURAL_WIDTH 200
#define NAMED_WIDTH 380 /* below this there is no room for names */
#define BEND 0.13

struct _SandRouteMap
{
  GtkWidget parent_instance;

  SandProgress *progress;
};

G_DEFINE_FINAL_TYPE (SandRouteMap, sand_route_map, GTK_TYPE_WIDGET)

/* One drawing of the map. Lengths are in pixels. */
typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  const SandProgress *progress;
  graphene_rect_t bounds;
  double scale_x, scale_y;
  double radius; /* of a pin */
  GArray *taken; /* of graphene_rect_t: what a name should not cover */
} Sheet;

static graphene_point_t
locate (const Sheet *sheet, SandMapPoint place)
{
  return GRAPHENE_POINT_INIT (place.x * sheet->scale_x, place.y * sheet->scale_y);
}

static const SandPin *
get_pin (const Sheet *sheet, guint place)
{
  return &g_array_index (sheet->progress->pins, SandPin, place);
}

static void
reserve_room (const Sheet *sheet, graphene_point_t centre, double radius)
{
  const graphene_rect_t square =
    GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);

  g_array_append_val (sheet->taken, square);
}

/* Works along the x axis, from one pin at the origin to the other at @length. */
static void
append_arrow (cairo_t *cr, double length, double radius)
{
  const double tip = length - radius * 1.2;
  const double head = MIN (radius * 1.15, tip * 0.4);
  const double neck = tip - head;
  const double bow = -length * BEND;
  const double lift = 2 * bow * (neck / length) * (1 - neck / length);
  const double half = radius * 0.3;

  cairo_move_to (cr, 0, -half * 0.3);
  cairo_curve_to (cr, neck / 3, bow * 0.6 - half * 0.5, neck * 2 / 3, bow * 0.65 + lift / 3 - half,
                  neck, lift - half);
  cairo_line_to (cr, neck + head * 0.08, lift - half * 2.3);
  cairo_line_to (cr, tip, lift * 0.5);
  cairo_line_to (cr, neck - head * 0.2, lift + half * 2.3);
  cairo_line_to (cr, neck - head * 0.1, lift + half);
  cairo_curve_to (cr, neck * 2 / 3, bow * 0.65 + lift / 3 + half, neck / 3, bow * 0.6 + half * 0.5,
                  0, half * 0.3);
  cairo_close_path (cr);
}

static SandColour
get_colour (SandOutcome outcome)
{
  if (outcome == SAND_OUTCOME_FIRST_WON)
    return SAND_COLOUR_BLUE;

  return outcome == SAND_OUTCOME_SECOND_WON ? SAND_COLOUR_RED : SAND_COLOUR_BROWN;
}

static void
draw_track (const Sheet *sheet, const SandTrack *track)
{
  const graphene_point_t from = locate (sheet, get_pin (sheet, track->from)->place);
  const graphene_point_t to = locate (sheet, get_pin (sheet, track->to)->place);
  const double length = MAX (graphene_point_distance (&from, &to, NULL, NULL), 1);
  const gboolean open = track->state == SAND_TRACK_OPEN;
  cairo_t *cr = sheet->cr;

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2f (to.y - from.y, to.x - from.x));

  if (track->state == SAND_TRACK_TAKEN)
    {
      append_arrow (cr, length, sheet->radius);
      sand_palette_use_faded (cr, get_colour (get_pin (sheet, track->from)->outcome), 0.85);
      cairo_fill (cr);
    }
  else
    {
      cairo_move_to (cr, 0, 0);
      cairo_curve_to (cr, length / 3, -length * BEND * 0.66, length * 2 / 3, -length * BEND * 0.66,
                      length, 0);
      cairo_set_dash (cr, (const double[]){ open ? 5 : 0.1, 5 }, 2, 0);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_set_line_width (cr, sheet->radius / 9);
      sand_palette_use_faded (cr, SAND_COLOUR_INK, open ? 0.6 : 0.3);
      cairo_stroke (cr);
    }

  cairo_restore (cr);

  for (int step = 1; step < 8 && track->state != SAND_TRACK_MISSED; step++)
    {
      graphene_point_t along;

      graphene_point_interpolate (&from, &to, step / 8.0, &along);
      reserve_room (sheet, along, open ? 3 : 7);
    }
}

/* A battle is a disc, and an ending a diamond. */
static void
append_pin (cairo_t *cr, const SandPin *pin, graphene_point_t at, double radius)
{
  if (!pin->is_ending)
    {
      cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
      return;
    }

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, G_PI_4);
  sand_art_rounded_rectangle (cr, -radius * 0.92, -radius * 0.92, radius * 1.84, radius * 1.84,
                              radius / 4);
  cairo_restore (cr);
}

static const SandEmblem *
get_emblem (const SandPin *pin)
{
  if (pin->state != SAND_PIN_DECIDED)
    return sand_emblem_find (pin->is_ending ? "flag" : "swords");
  if (pin->outcome == SAND_OUTCOME_DRAWN)
    return sand_emblem_find ("shield");

  return sand_emblem_find (pin->outcome == SAND_OUTCOME_FIRST_WON ? "star" : "burst");
}

static double
get_radius (const Sheet *sheet, const SandPin *pin)
{
  static const double scales[] = { [SAND_PIN_DECIDED] = 1,
                                   [SAND_PIN_PRESENT] = 1.2,
                                   [SAND_PIN_AHEAD] = 0.8,
                                   [SAND_PIN_MISSED] = 0.4 };

  return sheet->radius
         * (pin->is_ending && pin->state == SAND_PIN_DECIDED ? 1.3 : scales[pin->state]);
}

static void
draw_pin (const Sheet *sheet, const SandPin *pin)
{
  const graphene_point_t at = locate (sheet, pin->place);
  const double radius = get_radius (sheet, pin);
  const gboolean present = pin->state == SAND_PIN_PRESENT;
  const gboolean solid = present || pin->state == SAND_PIN_DECIDED;
  const SandColour colour = present ? SAND_COLOUR_GOLD : get_colour (pin->outcome);
  cairo_t *cr = sheet->cr;

  for (int ring = 0; ring < 2 && solid && (present || pin->is_ending); ring++)
    {
      append_pin (cr, pin, at, radius * (1.45 + ring * 0.45));
      sand_palette_use_faded (cr, colour, 0.15);
      cairo_fill (cr);
    }

  append_pin (cr, pin, at, radius);
  sand_palette_use (cr, solid ? colour : SAND_COLOUR_CARD);
  cairo_fill_preserve (cr);
  sand_palette_use_faded (cr, solid ? SAND_COLOUR_CARD : SAND_COLOUR_FAINT_INK,
                          pin->state == SAND_PIN_MISSED ? 0.5 : 1);
  cairo_set_line_width (cr, radius / 8);
  cairo_stroke (cr);

  if (pin->state != SAND_PIN_MISSED)
    sand_emblem_draw (get_emblem (pin), cr, at.x, at.y, radius * 1.2);

  reserve_room (sheet, at, radius);
}

static PangoLayout *
lay_out_text (const Sheet *sheet, const char *text, double scale, PangoAttribute *style)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (sheet->widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale * MIN (sheet->radius / 15, 1)));
  pango_attr_list_insert (attributes, style);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_width (layout, (int) (sheet->bounds.size.width * 0.27 * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  return layout;
}

static double
count_overlaps (const Sheet *sheet, const graphene_rect_t *box)
{
  graphene_rect_t overlap;
  double clutter;

  graphene_rect_intersection (box, &sheet->bounds, &overlap);
  clutter = 10 * (graphene_rect_get_area (box) - graphene_rect_get_area (&overlap));

  for (guint i = 0; i < sheet->taken->len; i++)
    if (graphene_rect_intersection (box, &g_array_index (sheet->taken, graphene_rect_t, i),
                                    &overlap))
      clutter += graphene_rect_get_area (&overlap);

  return clutter;
}

/* Finds the clearest place for @layout beside a point, and takes it. */
static graphene_rect_t
find_room (const Sheet *sheet, PangoLayout *layout, graphene_point_t at, double distance)
{
  static const double ways[][2] = { { 0, 1 },   { 0, -1 },   { 1, 0 },    { -1, 0 },
                                    { 0.6, 1 }, { -0.6, 1 }, { 0.6, -1 }, { -0.6, -1 } };
  graphene_rect_t best = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  double least = G_MAXDOUBLE;
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  width += height * 2 / 3;
  height += 2;

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      const graphene_rect_t box = GRAPHENE_RECT_INIT (
        round (at.x + ways[i][0] * (distance + width / 2.0) - width / 2.0),
        round (at.y + ways[i][1] * (distance + height / 2.0) - height / 2.0), width, height);
      const double clutter = count_overlaps (sheet, &box);

      if (clutter < least - 1)
        {
          least = clutter;
          best = box;
        }
    }

  g_array_append_val (sheet->taken, best);

  return best;
}

static void
show_text (const Sheet *sheet, PangoLayout *layout, double x, double y)
{
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (sheet->cr, round (x - width / 2.0), round (y - height / 2.0));
  pango_cairo_show_layout (sheet->cr, layout);
  cairo_new_path (sheet->cr);
}

static void
show_text_in (const Sheet *sheet, PangoLayout *layout, const graphene_rect_t *box)
{
  show_text (sheet, layout, box->origin.x + box->size.width / 2,
             box->origin.y + box->size.height / 2);
}

static void
draw_name (const Sheet *sheet, const SandPin *pin)
{
  const gboolean ahead = pin->state == SAND_PIN_AHEAD;
  const gboolean here =
    pin->state == SAND_PIN_PRESENT || (pin->is_ending && pin->state == SAND_PIN_DECIDED);
  g_autoptr (PangoLayout) layout =
    lay_out_text (sheet, pin->name, here ? 0.9 : 0.78,
                  pango_attr_weight_new (ahead ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_ULTRABOLD));
  const graphene_rect_t box =
    find_room (sheet, layout, locate (sheet, pin->place), get_radius (sheet, pin) * 1.15 + 3);

  sand_art_rounded_rectangle (sheet->cr, box.origin.x, box.origin.y, box.size.width,
                              box.size.height, 4);
  sand_palette_use_faded (sheet->cr, here ? SAND_COLOUR_INK : SAND_COLOUR_CARD, ahead ? 0.7 : 0.94);
  cairo_fill (sheet->cr);

  sand_palette_use (sheet->cr, here ? SAND_COLOUR_CARD : SAND_COLOUR_INK);
  show_text_in (sheet, layout, &box);
}

static void
draw_place_name (const Sheet *sheet, const SandMapFeature *feature)
{
  const graphene_point_t at = locate (sheet, g_array_index (feature->points, SandMapPoint, 0));
  const char *name = sand_text_translate (feature->name);
  g_autoptr (PangoLayout) layout =
    feature->kind == SAND_MAP_TOWN
      ? lay_out_text (sheet, name, 0.7, pango_attr_style_new (PANGO_STYLE_ITALIC))
      : lay_out_text (sheet, name, 0.75, pango_attr_letter_spacing_new (2 * PANGO_SCALE));

  sand_palette_use_faded (sheet->cr, SAND_COLOUR_FAINT_INK, 0.9);

  if (feature->kind == SAND_MAP_TOWN)
    {
      const graphene_rect_t box = find_room (sheet, layout, at, 2);

      cairo_rectangle (sheet->cr, roundf (at.x) - 2, roundf (at.y) - 2, 5, 5);
      cairo_fill (sheet->cr);
      show_text_in (sheet, layout, &box);
    }
  else
    show_text (sheet, layout, at.x, at.y);
}

static void
draw_ground (const Sheet *sheet)
{
  const GArray *features = sheet->progress->features;

  cairo_save (sheet->cr);
  cairo_scale (sheet->cr, sheet->scale_x, sheet->scale_y);
  if (features != NULL)
    sand_landscape_draw (sheet->cr, features);
  else
    sand_landscape_draw_countryside (sheet->cr);
  cairo_restore (sheet->cr);
}

static void
draw_names (const Sheet *sheet)
{
  const GArray *features = sheet->progress->features;

  for (guint i = 0; features != NULL && i < features->len; i++)
    if (g_array_index (features, SandMapFeature, i).name != NULL)
      draw_place_name (sheet, &g_array_index (features, SandMapFeature, i));

  for (guint i = 0; i < sheet->progress->pins->len; i++)
    if (get_pin (sheet, i)->name != NULL && get_pin (sheet, i)->state != SAND_PIN_MISSED)
      draw_name (sheet, get_pin (sheet, i));
}

static void
draw (GtkWidget *widget, cairo_t *cr, double width, double height)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  const Sheet sheet = {
    .widget = widget,
    .cr = cr,
    .progress = SAND_ROUTE_MAP (widget)->progress,
    .bounds = GRAPHENE_RECT_INIT (0, 0, width, height),
    .scale_x = width / SAND_CAMPAIGN_MAP_WIDTH,
    .scale_y = height / SAND_CAMPAIGN_MAP_HEIGHT,
    .radius = 5.5 + width / 70,
    .taken = taken,
  };

  draw_ground (&sheet);

  for (guint i = 0; i < sheet.progress->tracks->len; i++)
    draw_track (&sheet, &g_array_index (sheet.progress->tracks, SandTrack, i));
  for (guint i = 0; i < sheet.progress->pins->len; i++)
    draw_pin (&sheet, get_pin (&sheet, i));

  if (width >= NAMED_WIDTH)
    draw_names (&sheet);
}

static void
sand_route_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (SAND_ROUTE_MAP (widget)->progress != NULL)
    sand_widget_draw (widget, snapshot, draw);
}

static GtkSizeRequestMode
sand_route_map_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A road of a few battles needs less depth than a landscape. */
static double
get_aspect (const SandProgress *progress)
{
  const double full = (double) SAND_CAMPAIGN_MAP_HEIGHT / SAND_CAMPAIGN_MAP_WIDTH;

  if (progress == NULL || progress->features != NULL)
    return full;

  return full * (progress->n_rows + 1) / 4.5;
}

static void
sand_route_map_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = 0;
      *natural = NATURAL_WIDTH;
    }
  else
    *minimum = *natural =
      (int) (MAX (for_size, 0) * get_aspect (SAND_ROUTE_MAP (widget)->progress));
}

static void
sand_route_map_finalize (GObject *object)
{
  g_clear_pointer (&SAND_ROUTE_MAP (object)->progress, sand_progress_free);

  G_OBJECT_CLASS (sand_route_map_parent_class)->finalize (object);
}

static void
sand_route_map_class_init (SandRouteMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_route_map_finalize;
  widget_class->snapshot = sand_route_map_snapshot;
  widget_class->get_request_mode = sand_route_map_get_request_mode;
  widget_class->measure = sand_route_map_measure;

  gtk_widget_class_set_css_name (widget_class, "routemap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sand_route_map_init (SandRouteMap *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  sand_widget_set_name (GTK_WIDGET (self), "%s", _ ("Map of the campaign"));
  sand_palette_watch (GTK_WIDGET (self));
}

void
sand_route_map_show (SandRouteMap *self, const SandCampaignIndex *index)
{
  g_clear_pointer (&self->progress, sand_progress_free);
  self->progress = sand_progress_new (index);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
