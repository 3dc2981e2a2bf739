/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-roster-row.h"

#include <glib/gi18n.h>

#include "rules/points/sand-points-text.h"
#include "view/common/sand-common.h"
#include "view/points/sand-points-labels.h"
#include "view/points/sand-points-menus.h"

#define ONE_LINE 11

struct _SandPointsRosterRow
{
  GtkBox parent_instance;

  GtkWidget *button;
  SandIcon *picture;
  GtkLabel *name;
  GtkLabel *status;
  GtkLabel *key;
  GtkMenuButton *more;

  SandSide side;
  int place;
  gboolean is_commander;
  gboolean can_choose;
};

G_DEFINE_FINAL_TYPE (SandPointsRosterRow, sand_points_roster_row, GTK_TYPE_BOX)

static SandSession *
get_session (SandPointsRosterRow *self)
{
  return sand_screen_get_session (sand_screen_of (self));
}

static void
on_clicked (SandPointsRosterRow *self)
{
  if (self->can_choose)
    gtk_widget_activate_action (GTK_WIDGET (self), "screen.choose", "i", self->place);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->more)))
    gtk_menu_button_popup (self->more);
}

static void
make_menu (GtkMenuButton *button, gpointer data)
{
  SandPointsRosterRow *self = data;
  const SandPointsState *state = sand_points_state (sand_session_get_state (get_session (self)));
  g_autoptr (GMenuModel) menu = self->is_commander
                                  ? sand_points_commander_menu_new (state, self->side, self->place)
                                  : sand_points_unit_menu_new (state, self->side, self->place);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
sand_points_roster_row_class_init (SandPointsRosterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/points/sand-points-roster-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPointsRosterRow, button);
  gtk_widget_class_bind_template_child (widget_class, SandPointsRosterRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SandPointsRosterRow, name);
  gtk_widget_class_bind_template_child (widget_class, SandPointsRosterRow, status);
  gtk_widget_class_bind_template_child (widget_class, SandPointsRosterRow, key);
  gtk_widget_class_bind_template_child (widget_class, SandPointsRosterRow, more);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
sand_points_roster_row_init (SandPointsRosterRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_menu_button_set_create_popup_func (self->more, make_menu, self, NULL);
}

static void
show_texts (SandPointsRosterRow *self, const char *name, const char *status, const char *key)
{
  g_autofree char *whole = g_strjoin (", ", name, status, NULL);

  /* A roster can have hundreds of rows, and names seldom change. */
  if (!g_str_equal (name, gtk_label_get_text (self->name)))
    {
      const gboolean is_long = g_utf8_strlen (name, -1) > ONE_LINE;

      gtk_label_set_text (self->name, name);
      /* A label that may wrap, or may have two lines, asks for room for both. */
      gtk_label_set_wrap (self->name, is_long);
      gtk_label_set_lines (self->name, is_long ? 2 : -1);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), name);
      sand_widget_set_name (GTK_WIDGET (self->more), _ ("More for %s"), name);
    }

  sand_label_show (self->status, status);
  sand_label_show (self->key, key);
  sand_widget_set_name (self->button, "%s", whole);

  sand_widget_set_class (GTK_WIDGET (self), "commander", self->is_commander);
  sand_widget_set_class (GTK_WIDGET (self), "unit", !self->is_commander);
  gtk_widget_set_visible (GTK_WIDGET (self->more), sand_screen_is_in_play (sand_screen_of (self)));
}

static void
show_looks (SandPointsRosterRow *self, gboolean gone, gboolean engaged, gboolean chosen)
{
  sand_widget_set_class (GTK_WIDGET (self), "gone", gone);
  sand_widget_set_class (GTK_WIDGET (self), "engaged", engaged);
  sand_widget_set_class (GTK_WIDGET (self), "chosen", chosen);
  gtk_accessible_update_state (
    GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_STATE_PRESSED,
    chosen ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
}

void
sand_points_roster_row_show_commander (SandPointsRosterRow *self,
                                       const SandPointsState *state,
                                       SandSide side,
                                       int commander)
{
  const SandPointsCommander *entry = &state->armies[side].commanders[commander];
  g_autofree char *name = sand_points_name_commander (&state->armies[side], commander);
  g_autofree char *rating = g_strdup_printf ("%d", entry->rating);

  self->side = side;
  self->place = commander;
  self->is_commander = TRUE;
  self->can_choose = FALSE;

  sand_icon_set_emblem (self->picture, sand_emblem_find ("leader"));
  show_texts (self, name, entry->killed ? _ ("killed") : NULL, entry->killed ? NULL : rating);
  show_looks (self, entry->killed, FALSE, FALSE);
  if (!entry->killed)
    sand_widget_set_name (self->button, _ ("%s, rated %d"), name, entry->rating);
}

/* The one thing most worth knowing about the unit, or NULL. */
static const char *
describe_unit (const SandPointsState *state, SandSide side, int unit)
{
  const SandPointsUnit *entry = &state->armies[side].units[unit];

  if (entry->removed)
    return _ ("removed");

  if (sand_points_is_in_chain (state, side, unit))
    return _ ("in the chain");

  if (entry->n_orders > 0)
    return entry->far ? _ ("ordered, far") : _ ("ordered");

  if (entry->far)
    return _ ("far: 1 point more");

  if (!sand_points_is_automatic (state, side) || entry->importance == SAND_POINTS_NORMAL)
    return NULL;

  return entry->importance == SAND_POINTS_VITAL ? _ ("vital") : _ ("minor");
}

void
sand_points_roster_row_show_unit (SandPointsRosterRow *self,
                                  const SandPointsState *state,
                                  SandSide side,
                                  int unit,
                                  const SandPointsDraft *draft)
{
  const SandPointsUnit *entry = &state->armies[side].units[unit];
  const char key[] = { (char) ('A' + MIN (unit, SAND_POINTS_N_UNIT_KEYS)), '\0' };
  const gboolean is_free = sand_points_is_free (state, side, unit, NULL);

  self->side = side;
  self->place = unit;
  self->is_commander = FALSE;
  self->can_choose =
    draft->side == side && !entry->removed && !sand_screen_is_review (sand_screen_of (self));

  sand_icon_set_emblem (self->picture, sand_points_arm_emblem (entry->arm));
  show_texts (self, entry->label, describe_unit (state, side, unit),
              self->can_choose && is_free && unit < SAND_POINTS_N_UNIT_KEYS ? key : NULL);
  show_looks (self, entry->removed, !is_free,
              self->can_choose && sand_list_count (&draft->units, unit) > 0);
}
