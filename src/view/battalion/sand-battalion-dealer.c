/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-dealer.h"

#include <adwaita.h>
#include <math.h>

#include "model/sand-preferences.h"

#define FLIGHT_MS 320

typedef struct
{
  SandBattalionSpot spot;
  gboolean placed; /* it has been found in the new position */

  AdwAnimation *flight;
  double progress;
  graphene_rect_t from;
  graphene_rect_t now;
  gboolean turns_over; /* on the way, as it comes from the deck or goes back there */
  graphene_point_t pull;
} Piece;

struct _SandBattalionDealer
{
  GtkWidget *table;
  SandBattalionAdoptFunc adopt;
  GPtrArray *pieces; /* of Piece, each zone's in order */
  SandBattalionState state;
  SandBattalionGeometry geometry;
};

static void
free_piece (gpointer data)
{
  Piece *piece = data;

  adw_animation_reset (piece->flight);
  g_object_unref (piece->flight);
  gtk_widget_unparent (GTK_WIDGET (piece->spot.card));
  g_free (piece);
}

SandBattalionDealer *
sand_battalion_dealer_new (GtkWidget *table, SandBattalionAdoptFunc adopt)
{
  SandBattalionDealer *dealer = g_new0 (SandBattalionDealer, 1);

  dealer->table = table;
  dealer->adopt = adopt;
  dealer->pieces = g_ptr_array_new_with_free_func (free_piece);

  return dealer;
}

void
sand_battalion_dealer_free (SandBattalionDealer *dealer)
{
  g_ptr_array_unref (dealer->pieces);
  g_free (dealer);
}

static void
on_flying (double progress, gpointer data)
{
  Piece *piece = data;
  const gboolean returning = piece->spot.zone == SAND_BATTALION_ZONE_DECK;
  GtkWidget *card = GTK_WIDGET (piece->spot.card);

  piece->progress = progress;
  sand_battalion_card_set_face_up (piece->spot.card,
                                   !piece->turns_over || (progress >= 0.5) != returning);
  gtk_widget_set_child_visible (card, !returning || progress < 1);
  gtk_widget_queue_allocate (gtk_widget_get_parent (card));
}

static void
fly (Piece *piece, gboolean turns_over)
{
  piece->from = piece->now;
  piece->turns_over = turns_over;
  piece->pull = (graphene_point_t){ 0 };

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (piece->flight),
                                    sand_preferences_scale_pause (FLIGHT_MS));
  on_flying (0, piece);
  adw_animation_play (piece->flight);
}

static void
raise_piece (const SandBattalionDealer *dealer, const Piece *piece)
{
  gtk_widget_insert_before (GTK_WIDGET (piece->spot.card), dealer->table, NULL);
}

static Piece *
add_piece (SandBattalionDealer *dealer, SandBattalionUnit unit, SandBattalionZone zone)
{
  Piece *piece = g_new0 (Piece, 1);

  piece->spot = (SandBattalionSpot){ g_object_new (SAND_TYPE_BATTALION_CARD, NULL), zone, 0, unit };
  piece->now = sand_battalion_geometry_card (&dealer->geometry, &dealer->state, zone, 0);
  piece->flight = adw_timed_animation_new (
    dealer->table, 0, 1, FLIGHT_MS, adw_callback_animation_target_new (on_flying, piece, NULL));

  gtk_widget_set_parent (GTK_WIDGET (piece->spot.card), dealer->table);
  dealer->adopt (dealer->table, piece->spot.card);
  g_ptr_array_add (dealer->pieces, piece);

  return piece;
}

static void
send (SandBattalionDealer *dealer, Piece *piece, SandBattalionSpot to)
{
  const SandBattalionZone from = piece->spot.zone;
  const SandBattalionFace face = sand_battalion_face_of (
    sand_battalion_deck (&dealer->state), to.unit, to.zone == SAND_BATTALION_ZONE_HAND);
  const graphene_rect_t target =
    sand_battalion_geometry_card (&dealer->geometry, &dealer->state, to.zone, to.place);
  const gboolean turning = piece->turns_over && piece->progress < 0.5 && from == to.zone;

  to.card = piece->spot.card;
  piece->spot = to;
  piece->placed = TRUE;
  sand_battalion_card_set_face (to.card, &face);

  if (from != to.zone || (!turning && !graphene_rect_equal (&target, &piece->now)))
    fly (piece, from == SAND_BATTALION_ZONE_DECK || to.zone == SAND_BATTALION_ZONE_DECK);
}

static void
add_spot (GArray *spots, SandBattalionZone zone, int place, SandBattalionUnit unit)
{
  const SandBattalionSpot spot = { NULL, zone, place, unit };

  g_array_append_val (spots, spot);
}

/* From the bottom of the table to the top. */
static GArray *
list_spots (const SandBattalionState *state)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (SandBattalionSpot));

  for (int place = 0; place < state->n_line; place++)
    add_spot (spots, SAND_BATTALION_ZONE_LINE, place, state->line[place]);
  for (int place = 0; place < state->seen.length; place++)
    add_spot (spots, SAND_BATTALION_ZONE_SEEN, place,
              (SandBattalionUnit){ state->seen.items[place], state->seen.items[place] });
  for (int place = 0; place < state->n_hand; place++)
    add_spot (spots, SAND_BATTALION_ZONE_HAND, place, state->hand[place]);
  if (state->phase == SAND_BATTALION_UNDER_FIRE)
    add_spot (spots, SAND_BATTALION_ZONE_FIRE, 0, (SandBattalionUnit){ state->fire, state->fire });

  return spots;
}

static gboolean
is_in_play (const Piece *piece)
{
  return piece->spot.zone < SAND_BATTALION_ZONE_DECK;
}

/* The first free piece with the same card: in the same zone and not before @place, if @staying. */
static Piece *
claim (SandBattalionDealer *dealer, const SandBattalionSpot *spot, gboolean staying, int place)
{
  Piece *found = NULL;

  for (guint i = 0; i < dealer->pieces->len; i++)
    {
      Piece *piece = dealer->pieces->pdata[i];

      if (!piece->placed && is_in_play (piece) && piece->spot.unit.printed == spot->unit.printed
          && (!staying || (piece->spot.zone == spot->zone && piece->spot.place >= place))
          && (found == NULL || piece->spot.place < found->spot.place))
        found = piece;
    }

  return found;
}

/* Cards keep their order within a zone, which tells two equal ones apart. */
static void
keep_pieces (SandBattalionDealer *dealer, GArray *spots)
{
  int next[SAND_BATTALION_ZONE_DECK] = { 0 };

  for (guint i = 0; i < spots->len; i++)
    {
      SandBattalionSpot *spot = &g_array_index (spots, SandBattalionSpot, i);
      Piece *piece = claim (dealer, spot, TRUE, next[spot->zone]);

      if (piece != NULL)
        {
          next[spot->zone] = piece->spot.place + 1;
          spot->card = piece->spot.card;
          send (dealer, piece, *spot);
        }
    }
}

/* @discarded counts the cards that have joined the discards, or with a minus, left them. */
static void
fetch_pieces (SandBattalionDealer *dealer, GArray *spots, int *discarded)
{
  for (guint i = 0; i < spots->len; i++)
    {
      SandBattalionSpot *spot = &g_array_index (spots, SandBattalionSpot, i);
      Piece *piece = spot->card == NULL ? claim (dealer, spot, FALSE, 0) : NULL;
      const gboolean recovered = discarded[spot->unit.printed] < 0;

      if (spot->card != NULL)
        continue;

      if (piece == NULL)
        {
          piece = add_piece (dealer, spot->unit,
                             recovered ? SAND_BATTALION_ZONE_DISCARDS : SAND_BATTALION_ZONE_DECK);
          discarded[spot->unit.printed] += recovered;
        }

      spot->card = piece->spot.card;
      send (dealer, piece, *spot);
    }
}

static void
send_to_pile (SandBattalionDealer *dealer, Piece *piece, SandBattalionZone zone)
{
  const int printed = piece->spot.unit.printed;

  send (dealer, piece, (SandBattalionSpot){ .zone = zone, .unit = { printed, printed } });
  raise_piece (dealer, piece);
}

/* Sends away the pieces that are left over, and those that went straight from deck to discards. */
static void
dismiss_pieces (SandBattalionDealer *dealer, int *discarded)
{
  int most_from_deck = SAND_BATTALION_LOOK;

  for (guint i = 0; i < dealer->pieces->len; i++)
    {
      Piece *piece = dealer->pieces->pdata[i];

      if (!piece->placed && is_in_play (piece))
        send_to_pile (dealer, piece,
                      discarded[piece->spot.unit.printed]-- > 0 ? SAND_BATTALION_ZONE_DISCARDS
                                                                : SAND_BATTALION_ZONE_DECK);
    }

  for (int card = 0; card < SAND_BATTALION_N_CARDS; card++)
    if (discarded[card] > 0 && most_from_deck-- > 0)
      send_to_pile (dealer,
                    add_piece (dealer, (SandBattalionUnit){ card, card }, SAND_BATTALION_ZONE_DECK),
                    SAND_BATTALION_ZONE_DISCARDS);
}

static Piece *
find_piece (const SandBattalionDealer *dealer, const GtkWidget *card)
{
  for (guint i = 0; i < dealer->pieces->len; i++)
    {
      Piece *piece = dealer->pieces->pdata[i];

      if (GTK_WIDGET (piece->spot.card) == card)
        return piece;
    }

  return NULL;
}

/* Of the pieces that have reached a pile, only the top discard is still needed. The discards have
 * no order, so when that one is taken back any other card stands in for it. */
static void
tidy_piles (SandBattalionDealer *dealer)
{
  const SandPile *discards = &dealer->state.discards;
  gboolean covered = FALSE;

  for (GtkWidget *child = gtk_widget_get_last_child (dealer->table), *below; child != NULL;
       child = below)
    {
      Piece *piece = find_piece (dealer, child);

      below = gtk_widget_get_prev_sibling (child);
      if (piece == NULL || is_in_play (piece) || piece->progress < 1)
        continue;

      if (!covered && piece->spot.zone == SAND_BATTALION_ZONE_DISCARDS
          && discards->copies[piece->spot.unit.printed] > 0)
        covered = TRUE;
      else
        g_ptr_array_remove (dealer->pieces, piece);
    }

  for (int card = 0; card < SAND_BATTALION_N_CARDS
                     && sand_battalion_dealer_get (dealer, SAND_BATTALION_ZONE_DISCARDS, 0) == NULL;
       card++)
    if (discards->copies[card] > 0)
      {
        Piece *piece =
          add_piece (dealer, (SandBattalionUnit){ card, card }, SAND_BATTALION_ZONE_DISCARDS);

        send_to_pile (dealer, piece, SAND_BATTALION_ZONE_DISCARDS);
        on_flying (1, piece);
      }
}

/* Later cards cover earlier ones, except on the deck, where the first is on top. */
static void
stack_pieces (const SandBattalionDealer *dealer, const GArray *spots)
{
  GtkWidget *previous = NULL;

  for (guint i = 0; i < spots->len; i++)
    {
      const SandBattalionSpot *spot = &g_array_index (spots, SandBattalionSpot, i);
      const gboolean under = spot->zone == SAND_BATTALION_ZONE_SEEN && spot->place > 0;

      gtk_widget_insert_before (GTK_WIDGET (spot->card), dealer->table, under ? previous : NULL);
      previous = GTK_WIDGET (spot->card);
    }
}

void
sand_battalion_dealer_show (SandBattalionDealer *dealer, const SandBattalionState *state)
{
  g_autoptr (GArray) spots = list_spots (state);
  int discarded[SAND_BATTALION_N_CARDS];

  if (dealer->state.base.setup != NULL && sand_state_equal (&state->base, &dealer->state.base))
    return;

  for (int card = 0; card < SAND_BATTALION_N_CARDS; card++)
    discarded[card] = state->discards.copies[card] - dealer->state.discards.copies[card];
  for (guint i = 0; i < dealer->pieces->len; i++)
    ((Piece *) dealer->pieces->pdata[i])->placed = FALSE;

  dealer->state = *state;
  keep_pieces (dealer, spots);
  fetch_pieces (dealer, spots, discarded);

  stack_pieces (dealer, spots);
  dismiss_pieces (dealer, discarded);
  tidy_piles (dealer);
}

/* A card is given the size at which it will land, and is scaled on the way, so it is drawn once. */
static void
allocate_piece (Piece *piece, const graphene_rect_t *target)
{
  GtkWidget *card = GTK_WIDGET (piece->spot.card);
  const float width = roundf (target->size.width);
  const float height = roundf (target->size.height);
  const float turn =
    piece->turns_over ? fmaxf (0.02F, fabsf (cosf ((float) (G_PI * piece->progress)))) : 1;
  graphene_rect_t *now = &piece->now;
  GskTransform *transform;

  if (piece->progress < 1)
    graphene_rect_interpolate (&piece->from, target, piece->progress, now);
  else
    *now = *target;
  graphene_rect_offset (now, piece->pull.x, piece->pull.y);

  transform = gsk_transform_translate (
    NULL, &GRAPHENE_POINT_INIT (roundf (now->origin.x + now->size.width * (1 - turn) / 2),
                                roundf (now->origin.y)));
  if (piece->progress < 1)
    transform = gsk_transform_scale (transform, MAX (0.01F, turn * now->size.width / width),
                                     MAX (0.01F, now->size.height / height));

  gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (card, (int) width, (int) height, -1, transform);
}

void
sand_battalion_dealer_allocate (SandBattalionDealer *dealer, const SandBattalionGeometry *geometry)
{
  dealer->geometry = *geometry;

  for (guint i = 0; i < dealer->pieces->len; i++)
    {
      Piece *piece = dealer->pieces->pdata[i];
      const graphene_rect_t target = sand_battalion_geometry_card (
        geometry, &dealer->state, piece->spot.zone, piece->spot.place);

      /* The opening hand is dealt before the table has a size. */
      if (piece->from.size.width == 0)
        piece->from = geometry->deck;

      allocate_piece (piece, &target);
    }
}

const SandBattalionSpot *
sand_battalion_dealer_get (const SandBattalionDealer *dealer, SandBattalionZone zone, int place)
{
  for (guint i = 0; i < dealer->pieces->len; i++)
    {
      const Piece *piece = dealer->pieces->pdata[i];

      if (piece->spot.zone == zone && piece->spot.place == place)
        return &piece->spot;
    }

  return NULL;
}

const SandBattalionSpot *
sand_battalion_dealer_find (const SandBattalionDealer *dealer, const GtkWidget *card)
{
  const Piece *piece = find_piece (dealer, card);

  return piece != NULL ? &piece->spot : NULL;
}

void
sand_battalion_dealer_drag (SandBattalionDealer *dealer, GtkWidget *card, double x, double y)
{
  Piece *piece = find_piece (dealer, card);

  if (piece == NULL)
    return;

  piece->pull = GRAPHENE_POINT_INIT ((float) x, (float) y);
  raise_piece (dealer, piece);
  gtk_widget_queue_allocate (dealer->table);
}

void
sand_battalion_dealer_drop (SandBattalionDealer *dealer, GtkWidget *card)
{
  Piece *piece = find_piece (dealer, card);

  if (piece != NULL)
    fly (piece, FALSE);
}
