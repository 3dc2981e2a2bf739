/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/opponent/sand-edges-group.h"
#include "view/opponent/sand-opponent-form.h"
#include "view/scenarios/sand-scenario-facts.h"

struct _SandOpponentForm
{
  SandSetupForm parent_instance;

  GtkBox *games;
  GtkWidget *field;
  SandBoard *preview;
  AdwActionRow *scenario;
  SandScenarioFacts *facts;
  GtkWidget *armies;
  GtkWidget *hide_hands;
  GtkWidget *set_allotments;
  GtkExpander *more;
  GtkLabel *more_summary;
  SandEdgesGroup *edges;

  const SandGame *game;
  const char *scenario_id; /* interned */
  gboolean loading;
};

static inline gpointer
row (SandOpponentForm *self, const char *id)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), SAND_TYPE_OPPONENT_FORM, id);
}

/* sand-opponent-form.c */
SandNode *sand_opponent_form_read (SandOpponentForm *self);

/* Loads @settings as a choice of the player's. */
void sand_opponent_form_change (SandOpponentForm *self, const SandNode *settings);

/* sand-opponent-form-field.c. @is_new is for another scenario, whose armies have other names. */
void sand_opponent_form_show_field (SandOpponentForm *self, gboolean is_new);

/* sand-opponent-form-pages.c: the actions that open the browser and the editors. */
void sand_opponent_form_install_pages (GtkWidgetClass *klass);
