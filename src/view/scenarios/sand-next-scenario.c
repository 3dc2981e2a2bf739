/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scenarios/sand-next-scenario.h"

#include <glib/gi18n.h>

#include "model/scenarios/sand-scenario-item.h"
#include "store/sand-presets.h"
#include "view/common/sand-common.h"
#include "view/window/sand-window.h"

struct _SandNextScenario
{
  GtkButton parent_instance;

  GtkLabel *label;

  SandScenarioItem *item; /* or NULL */
};

G_DEFINE_FINAL_TYPE (SandNextScenario, sand_next_scenario, GTK_TYPE_BUTTON)

static SandSession *
get_session (SandNextScenario *self)
{
  return sand_screen_get_session (sand_screen_of (self));
}

static gboolean
is_in_campaign (SandNextScenario *self)
{
  SandArchive *archive = sand_window_get_archive (sand_window_of (self));
  SandSavedBattle *battle = sand_archive_find_battle (
    archive, sand_saver_get_path (sand_session_get_saver (get_session (self))));

  return battle != NULL && sand_archive_find_campaign (archive, battle) != NULL;
}

void
sand_next_scenario_offer (SandNextScenario *self)
{
  g_clear_object (&self->item);
  if (sand_window_of (self) != NULL && !is_in_campaign (self))
    self->item = sand_scenario_item_find_next (sand_session_get_setup (get_session (self)));

  gtk_widget_set_visible (GTK_WIDGET (self), self->item != NULL);
  if (self->item != NULL)
    sand_label_printf (self->label, _ ("Next: %s"), sand_scenario_item_get_name (self->item));
}

/* The setup page begins at the choices that were last kept. */
static void
sand_next_scenario_clicked (GtkButton *button)
{
  SandNextScenario *self = SAND_NEXT_SCENARIO (button);
  const SandSetup *setup = sand_session_get_setup (get_session (self));
  g_autoptr (SandNode) settings =
    sand_scenario_item_new_settings (self->item, sand_setup_get_settings (setup));
  g_autoptr (GError) error = NULL;

  if (sand_presets_save_last (setup->system, settings, &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "battle.new", NULL);
  else
    sand_window_notify (sand_window_of (self), error->message);
}

static void
sand_next_scenario_finalize (GObject *object)
{
  g_clear_object (&SAND_NEXT_SCENARIO (object)->item);

  G_OBJECT_CLASS (sand_next_scenario_parent_class)->finalize (object);
}

static void
sand_next_scenario_class_init (SandNextScenarioClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_next_scenario_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = sand_next_scenario_clicked;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/scenarios/sand-next-scenario.ui");
  gtk_widget_class_bind_template_child (widget_class, SandNextScenario, label);
}

static void
sand_next_scenario_init (SandNextScenario *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
