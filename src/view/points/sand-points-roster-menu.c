/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-roster-menu.h"

#include <glib/gi18n.h>

#include "model/points/sand-points-rosters.h"
#include "view/common/sand-common.h"
#include "view/common/sand-menus.h"
#include "view/points/sand-points-side-editor.h"
#include "view/window/sand-window.h"

struct _SandPointsRosterMenu
{
  AdwBin parent_instance;

  GtkMenuButton *button;

  GPtrArray *presets; /* as of the menu's last opening */
};

G_DEFINE_FINAL_TYPE (SandPointsRosterMenu, sand_points_roster_menu, ADW_TYPE_BIN)

static SandPointsSideEditor *
get_editor (GtkWidget *widget)
{
  return SAND_POINTS_SIDE_EDITOR (gtk_widget_get_ancestor (widget, SAND_TYPE_POINTS_SIDE_EDITOR));
}

static const SandPreset *
get_preset (GtkWidget *widget, GVariant *index)
{
  return SAND_POINTS_ROSTER_MENU (widget)->presets->pdata[g_variant_get_uint32 (index)];
}

static void
make_menu (GtkMenuButton *button, gpointer data)
{
  SandPointsRosterMenu *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) load = g_menu_new ();
  g_autoptr (GMenu) forget = g_menu_new ();

  g_clear_pointer (&self->presets, g_ptr_array_unref);
  self->presets = sand_presets_list (&sand_points_system);

  for (guint i = 0; i < self->presets->len; i++)
    {
      const SandPreset *preset = self->presets->pdata[i];

      sand_menu_append_plain (load, preset->name, "rosters.load", g_variant_new_uint32 (i));
      sand_menu_append_plain (forget, preset->name, "rosters.forget", g_variant_new_uint32 (i));
    }

  g_menu_append (menu, _ ("_Keep This Roster…"), "rosters.keep");
  g_menu_append (menu, _ ("_Clear This Roster"), "rosters.clear");
  if (self->presets->len > 0)
    {
      g_menu_prepend_section (menu, NULL, G_MENU_MODEL (load));
      g_menu_append_submenu (menu, _ ("_Forget"), G_MENU_MODEL (forget));
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_load (GtkWidget *widget, const char *action, GVariant *index)
{
  sand_points_side_editor_load (get_editor (widget), get_preset (widget, index)->settings,
                                SAND_SIDE_FIRST);
}

static void
on_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (SandNode) nothing = sand_node_new ("settings");

  sand_points_side_editor_load (get_editor (widget), nothing, SAND_SIDE_FIRST);
}

static void
on_forget (GtkWidget *widget, const char *action, GVariant *index)
{
  g_autoptr (GError) error = NULL;

  sand_window_notify (sand_window_of (widget),
                      sand_presets_delete (get_preset (widget, index)->id, &error)
                        ? _ ("The roster is forgotten")
                        : error->message);
}

static void
on_named (GtkWidget *widget, const char *name)
{
  g_autoptr (SandNode) settings = sand_node_new ("settings");
  g_autoptr (GError) error = NULL;

  /* Who plays it is no part of a roster. */
  sand_points_side_editor_store (get_editor (widget), settings, SAND_SIDE_FIRST);
  sand_node_set (settings, sand_points_key (SAND_SIDE_FIRST, SAND_POINTS_KEY_PLAYER), NULL);

  if (sand_points_rosters_keep (name, settings, &error))
    sand_window_notify (sand_window_of (widget), _ ("The roster is kept"));
  else
    sand_dialog_show_error (widget, _ ("This Roster Cannot Be Kept"), error);
}

static void
on_keep (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_dialog_ask_name (widget, _ ("Keep This Roster"),
                        sand_points_side_editor_get_name (get_editor (widget)), _ ("_Keep"),
                        on_named);
}

static void
sand_points_roster_menu_finalize (GObject *object)
{
  g_clear_pointer (&SAND_POINTS_ROSTER_MENU (object)->presets, g_ptr_array_unref);

  G_OBJECT_CLASS (sand_points_roster_menu_parent_class)->finalize (object);
}

static void
sand_points_roster_menu_class_init (SandPointsRosterMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_points_roster_menu_finalize;
  gtk_widget_class_install_action (widget_class, "rosters.load", "u", on_load);
  gtk_widget_class_install_action (widget_class, "rosters.forget", "u", on_forget);
  gtk_widget_class_install_action (widget_class, "rosters.keep", NULL, on_keep);
  gtk_widget_class_install_action (widget_class, "rosters.clear", NULL, on_clear);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/points/sand-points-roster-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPointsRosterMenu, button);
}

static void
sand_points_roster_menu_init (SandPointsRosterMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_menu_button_set_create_popup_func (self->button, make_menu, self, NULL);
}
