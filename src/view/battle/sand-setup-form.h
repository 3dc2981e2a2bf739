/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-binder.h"
#include "view/common/sand-page.h"
#include "view/common/sand-rows.h"

/* A system's part of the setup page: a vertical box of AdwPreferencesGroups. The page remembers
 * the settings, adds the strict option, shows any fault and starts the battle. */
#define SAND_TYPE_SETUP_FORM (sand_setup_form_get_type ())
G_DECLARE_DERIVABLE_TYPE (SandSetupForm, sand_setup_form, SAND, SETUP_FORM, GtkBox)

struct _SandSetupFormClass
{
  GtkBoxClass parent_class;

  /* By default these use the binder. load() is called once the form is in the window, and again
   * with the form's own settings on coming back from a page above, such as an editor: the moment
   * to fill lists. @settings always has the system's defaults. */
  void (*load) (SandSetupForm *self, const SandNode *settings);
  void (*store) (SandSetupForm *self, SandNode *settings);

  /* Random by default. */
  guint64 (*get_seed) (SandSetupForm *self);

  /* The battle has begun with @settings. May be NULL. */
  void (*started) (SandSetupForm *self, const SandNode *settings);
};

SandBinder *sand_setup_form_get_binder (SandSetupForm *self);

void sand_setup_form_load (SandSetupForm *self, const SandNode *settings);

/* Shows @editor, which emits "saved" (const char *id). On coming back, @row chooses that id. */
void sand_setup_form_open_editor (SandSetupForm *self, SandPage *editor, SandChoiceRow *row);
