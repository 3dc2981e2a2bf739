/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/campaign/sand-progress.h"

#include <math.h>

#include "core/sand-text.h"

#define PINS_PER_ROW 4
#define MAX_ROAD_PINS (3 * PINS_PER_ROW)

static SandOutcome
get_outcome (const SandCampaignEntry *entry)
{
  const SandSide winner = sand_campaign_entry_get_winner (entry);

  return winner != SAND_SIDE_NONE ? sand_outcome_won_by (winner) : SAND_OUTCOME_DRAWN;
}

static SandPin *
get_pin (const SandProgress *self, guint place)
{
  return &g_array_index (self->pins, SandPin, place);
}

/* Two routes may join the same stages. */
static void
add_track (const SandProgress *self, SandTrack track)
{
  for (guint i = 0; i < self->tracks->len; i++)
    {
      SandTrack *twin = &g_array_index (self->tracks, SandTrack, i);

      if (twin->from == track.from && twin->to == track.to)
        {
          twin->state = MAX (twin->state, track.state);
          return;
        }
    }

  g_array_append_val (self->tracks, track);
}

static void
mark_legs (const SandProgress *self, const SandCampaignIndex *index)
{
  const SandStage *stages = index->storyline->stages;
  g_autoptr (GArray) legs = sand_standing_trace (index);

  for (guint i = 0; i < legs->len; i++)
    {
      const SandLeg *leg = &g_array_index (legs, SandLeg, i);
      SandPin *pin = get_pin (self, leg->stage - stages);

      pin->state = leg->route != NULL || pin->is_ending ? SAND_PIN_DECIDED : SAND_PIN_PRESENT;
      if (leg->route != NULL)
        {
          pin->outcome = get_outcome (leg->entry);
          add_track (self,
                     (SandTrack){ leg->stage - stages, leg->route->to - stages, SAND_TRACK_TAKEN });
        }
    }
}

static void
lay_out_storyline (SandProgress *self, const SandCampaignIndex *index)
{
  const SandStoryline *storyline = index->storyline;
  const SandStage *stages = storyline->stages;

  self->features = g_array_ref (storyline->features);

  for (int i = 0; i < storyline->n_stages; i++)
    {
      const SandPin pin = { stages[i].place, g_strdup (sand_text_translate (stages[i].name)),
                            SAND_PIN_MISSED, stages[i].outcome, sand_stage_is_ending (&stages[i]) };

      g_array_append_val (self->pins, pin);
    }

  mark_legs (self, index);

  /* Routes lead only to later stages, so one pass finds all that is still within reach. */
  for (int from = 0; from < storyline->n_stages; from++)
    for (int i = 0; i < stages[from].n_routes; i++)
      {
        const SandPinState state = get_pin (self, from)->state;
        const gboolean open = state == SAND_PIN_PRESENT || state == SAND_PIN_AHEAD;
        const guint to = stages[from].routes[i].to - stages;

        if (open)
          get_pin (self, to)->state = SAND_PIN_AHEAD;
        add_track (self, (SandTrack){ from, to, open ? SAND_TRACK_OPEN : SAND_TRACK_MISSED });
      }
}

/* The rows run to the right and to the left in turn. */
static SandMapPoint
place_on_road (guint place, guint n_pins, guint n_rows)
{
  const guint n_columns = MIN (n_pins, PINS_PER_ROW);
  const guint row = place / PINS_PER_ROW;
  const guint column =
    row % 2 == 0 ? place % PINS_PER_ROW : PINS_PER_ROW - 1 - place % PINS_PER_ROW;
  const double sway = sin (column * 2.3 + row + 1) * 70 / n_rows;

  return (SandMapPoint){ (int) (SAND_CAMPAIGN_MAP_WIDTH * (column + 0.5) / n_columns),
                         (int) (SAND_CAMPAIGN_MAP_HEIGHT * (row + 0.46) / n_rows + sway) };
}

static void
add_battle_pins (const SandProgress *self, const SandCampaignIndex *index)
{
  const SandCampaignEntry *next = sand_standing_find_next (index);

  for (guint i = 0; i < index->entries->len; i++)
    {
      const SandCampaignEntry *entry = index->entries->pdata[i];
      SandPin pin = { .state = SAND_PIN_AHEAD };

      if (entry->archived || entry->summary == NULL)
        continue;

      pin.name = g_strdup (sand_summary_get_title (entry->summary));
      if (sand_campaign_entry_get_status (entry) == SAND_ENTRY_FINISHED)
        {
          pin.state = SAND_PIN_DECIDED;
          pin.outcome = get_outcome (entry);
        }
      else if (entry == next)
        pin.state = SAND_PIN_PRESENT;

      g_array_append_val (self->pins, pin);
    }
}

/* Keeps the stretch of the road that ends a little after the present battle. */
static void
trim_road (const SandProgress *self)
{
  guint end = self->pins->len;

  for (guint i = 0; i < self->pins->len; i++)
    if (get_pin (self, i)->state == SAND_PIN_PRESENT)
      end = MIN (self->pins->len, MAX (i + PINS_PER_ROW, MAX_ROAD_PINS));

  g_array_set_size (self->pins, end);
  if (end > MAX_ROAD_PINS)
    g_array_remove_range (self->pins, 0, end - MAX_ROAD_PINS);
}

static void
lay_out_road (SandProgress *self, const SandCampaignIndex *index)
{
  add_battle_pins (self, index);

  if (sand_standing_find_next (index) == NULL
      && sand_standing_get_outcome (index) == SAND_OUTCOME_PLAYING)
    g_array_append_vals (self->pins, &(SandPin){ .state = SAND_PIN_PRESENT }, 1);
  while (self->pins->len < (guint) index->length)
    g_array_append_vals (self->pins, &(SandPin){ .state = SAND_PIN_AHEAD }, 1);

  trim_road (self);
  self->n_rows = (self->pins->len + PINS_PER_ROW - 1) / PINS_PER_ROW;

  for (guint i = 0; i < self->pins->len; i++)
    {
      get_pin (self, i)->place = place_on_road (i, self->pins->len, self->n_rows);
      if (i > 0)
        add_track (self, (SandTrack){ i - 1, i,
                                      get_pin (self, i - 1)->state == SAND_PIN_DECIDED
                                        ? SAND_TRACK_TAKEN
                                        : SAND_TRACK_OPEN });
    }
}

static void
clear_pin (gpointer data)
{
  const SandPin *pin = data;

  g_free (pin->name);
}

SandProgress *
sand_progress_new (const SandCampaignIndex *index)
{
  SandProgress *self = g_new0 (SandProgress, 1);

  self->pins = g_array_new (FALSE, TRUE, sizeof (SandPin));
  self->tracks = g_array_new (FALSE, TRUE, sizeof (SandTrack));
  g_array_set_clear_func (self->pins, clear_pin);

  if (index->storyline != NULL)
    lay_out_storyline (self, index);
  else
    lay_out_road (self, index);

  return self;
}

void
sand_progress_free (SandProgress *progress)
{
  g_array_unref (progress->pins);
  g_array_unref (progress->tracks);
  g_clear_pointer (&progress->features, g_array_unref);
  g_free (progress);
}
