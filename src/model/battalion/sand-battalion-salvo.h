/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"
#include "rules/battalion/sand-battalion.h"

/* One card of enemy fire from its drawing to its discard, gathered from the events for showing. */
typedef struct
{
  int card;
  int roll; /* from 1; 0 if there was none */
  gboolean suppressed;

  /* What it costs. */
  SandList hand_places;
  int from_line;
  SandList from_deck;

  char *damage;      /* in sentences */
  guint first_event; /* its drawing */
  guint end_event;   /* the one after its discard */
} SandBattalionSalvo;

void sand_battalion_salvo_clear (SandBattalionSalvo *salvo);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SandBattalionSalvo, sand_battalion_salvo_clear)

/* Finds the first salvo whose discard is event @from or later. FALSE if there is none yet. */
gboolean
sand_battalion_salvo_find (SandBattalionSalvo *salvo, const SandBattle *battle, guint from);
