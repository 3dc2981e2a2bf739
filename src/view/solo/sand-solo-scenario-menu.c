/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/solo/sand-solo-scenario-menu.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/solo/sand-solo-scenarios.h"
#include "rules/solo/sand-solo.h"
#include "store/sand-collection.h"
#include "view/common/sand-common.h"
#include "view/window/sand-window.h"

struct _SandSoloScenarioMenu
{
  GtkPopover parent_instance;

  GtkListBox *list;

  GPtrArray *presets;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SandSoloScenarioMenu, sand_solo_scenario_menu, GTK_TYPE_POPOVER)

char *
sand_solo_describe_record (SandResults *results, const SandSetup *setup)
{
  const SandSoloRecord record = sand_solo_scenarios_get_record (results, setup);

  if (record.draws > 0)
    /* Translators: each side's name and its wins in a scenario, then the drawn battles */
    return g_strdup_printf (_ ("Wins: %s %d, %s %d. Drawn: %d."), setup->side_names[0],
                            record.wins[0], setup->side_names[1], record.wins[1], record.draws);

  if (record.wins[0] + record.wins[1] == 0)
    return NULL;

  return g_strdup_printf (_ ("Wins: %s %d, %s %d."), setup->side_names[0], record.wins[0],
                          setup->side_names[1], record.wins[1]);
}

static const SandPreset *
get_preset (const SandSoloScenarioMenu *self, GtkWidget *row)
{
  return self->presets->pdata[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];
}

static void fill (SandSoloScenarioMenu *self);

static void
on_forget (SandSoloScenarioMenu *self, GtkWidget *button)
{
  g_autoptr (GError) error = NULL;

  if (!sand_presets_delete (
        get_preset (self, gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW))->id, &error))
    sand_window_notify (sand_window_of (self), error->message);

  fill (self);
}

static void
add_row (SandSoloScenarioMenu *self, const SandPreset *preset)
{
  SandResults *results = sand_archive_get_results (sand_window_get_archive (sand_window_of (self)));
  g_autoptr (SandSetup) setup =
    sand_setup_new (&sand_solo_system, preset->settings, sand_collection_get_library (), NULL);
  g_autofree char *record = setup != NULL ? sand_solo_describe_record (results, setup) : NULL;
  g_autofree char *detail =
    g_strjoin ("\n", setup != NULL ? sand_text_translate (setup->subject) : "", record, NULL);
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  GtkWidget *forget =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "valign", GTK_ALIGN_CENTER,
                  "has-frame", FALSE, "tooltip-text", _ ("Forget"), NULL);

  g_object_set (row, "title", preset->name, "subtitle", detail, NULL);
  sand_widget_set_name (forget, _ ("Forget %s"), preset->name);
  g_signal_connect_swapped (forget, "clicked", G_CALLBACK (on_forget), self);
  adw_action_row_add_suffix (row, forget);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

static void
fill (SandSoloScenarioMenu *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  g_clear_pointer (&self->presets, g_ptr_array_unref);
  self->presets = sand_presets_list (&sand_solo_system);
  for (guint i = 0; i < self->presets->len; i++)
    add_row (self, self->presets->pdata[i]);
}

static void
on_row_activated (SandSoloScenarioMenu *self, GtkWidget *row)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, chosen_signal, 0, get_preset (self, row)->settings);
}

static void
sand_solo_scenario_menu_show (GtkWidget *widget)
{
  fill (SAND_SOLO_SCENARIO_MENU (widget));

  GTK_WIDGET_CLASS (sand_solo_scenario_menu_parent_class)->show (widget);
}

static void
sand_solo_scenario_menu_finalize (GObject *object)
{
  g_clear_pointer (&SAND_SOLO_SCENARIO_MENU (object)->presets, g_ptr_array_unref);

  G_OBJECT_CLASS (sand_solo_scenario_menu_parent_class)->finalize (object);
}

static void
sand_solo_scenario_menu_class_init (SandSoloScenarioMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_solo_scenario_menu_finalize;
  widget_class->show = sand_solo_scenario_menu_show;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/solo/sand-solo-scenario-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSoloScenarioMenu, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
sand_solo_scenario_menu_init (SandSoloScenarioMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
