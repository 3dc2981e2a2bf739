/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-army-panel.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/points/sand-points-rosters.h"
#include "view/common/sand-common.h"
#include "view/points/sand-points-labels.h"
#include "view/points/sand-points-roster-row.h"
#include "view/points/sand-points-token.h"

struct _SandPointsArmyPanel
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *role;
  SandPointsToken *pool;
  GtkWidget *less;
  GtkWidget *more;
  GtkLabel *allotment;
  GtkWidget *roster;
  GtkBox *rows;
  GtkEditable *new_unit_entry;

  SandSide side;
  int n_rows;
};

static guint named_signal;

G_DEFINE_FINAL_TYPE (SandPointsArmyPanel, sand_points_army_panel, GTK_TYPE_BOX)

static gboolean
add_unit (SandPointsArmyPanel *self, const char *name)
{
  const SandPointsNewUnit unit = { g_intern_string (name), SAND_POINTS_NORMAL,
                                   SAND_POINTS_OTHER_ARM };

  return sand_session_act (
    sand_screen_get_session (sand_screen_of (self)),
    &SAND_POINTS_ACTION (SAND_POINTS_ADD_UNIT, .add_unit = { self->side, unit }));
}

static void
on_name_entered (SandPointsArmyPanel *self)
{
  g_autofree char *name = sand_text_to_line (gtk_editable_get_text (self->new_unit_entry));

  if (*name == '\0' || !add_unit (self, name))
    return;

  gtk_editable_set_text (self->new_unit_entry, "");
  g_signal_emit (self, named_signal, 0, (int) self->side);
}

/* All of the list joins, or none of it. */
static void
on_pasted (GtkWidget *widget, const char *text)
{
  SandPointsArmyPanel *self = SAND_POINTS_ARMY_PANEL (widget);
  const SandState *state = sand_session_get_state (sand_screen_get_session (sand_screen_of (self)));
  const SandPointsArmy *army = &sand_points_state (state)->armies[self->side];
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = sand_points_rosters_parse_list (text, army->n_units, &error);

  for (char **name = names; error == NULL && *name != NULL; name++)
    sand_points_check_new_unit (army, *name, &error);

  if (error != NULL)
    {
      sand_dialog_show_error (widget, _ ("Could Not Paste"), error);
      return;
    }

  for (char **name = names; *name != NULL && add_unit (self, *name);)
    name++;
}

static void
sand_points_army_panel_class_init (SandPointsArmyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  named_signal = g_signal_new ("named", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  g_type_ensure (SAND_TYPE_POINTS_TOKEN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/points/sand-points-army-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPointsArmyPanel, name);
  gtk_widget_class_bind_template_child (widget_class, SandPointsArmyPanel, role);
  gtk_widget_class_bind_template_child (widget_class, SandPointsArmyPanel, pool);
  gtk_widget_class_bind_template_child (widget_class, SandPointsArmyPanel, less);
  gtk_widget_class_bind_template_child (widget_class, SandPointsArmyPanel, more);
  gtk_widget_class_bind_template_child (widget_class, SandPointsArmyPanel, allotment);
  gtk_widget_class_bind_template_child (widget_class, SandPointsArmyPanel, roster);
  gtk_widget_class_bind_template_child (widget_class, SandPointsArmyPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, SandPointsArmyPanel, new_unit_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
}

static void
sand_points_army_panel_init (SandPointsArmyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_editable_accept_lists (self->new_unit_entry, GTK_WIDGET (self), on_pasted);
  sand_editable_mark_long_name (self->new_unit_entry);
}

static const char *
describe_role (const SandPointsState *state, SandSide side)
{
  const char *player = sand_points_player_label (state->players[side]);

  if (state->base.outcome != SAND_OUTCOME_PLAYING)
    return sand_outcome_winner (state->base.outcome) == side ? _ ("Victory") : "";

  if (state->base.active == side)
    return player == NULL && sand_points_is_automatic (state, sand_side_other (side))
             ? _ ("Your turn")
             : _ ("Their turn");

  if (player != NULL)
    return player;

  if (sand_points_bidder (state) != side)
    return _ ("Waiting");

  return sand_points_find_obstacle (state, side) == SAND_POINTS_NO_REASON ? _ ("May interrupt")
                                                                          : _ ("Cannot interrupt");
}

static void
show_heading (SandPointsArmyPanel *self, const SandState *state)
{
  const char *name = state->setup->side_names[self->side];
  const gboolean active = state->outcome == SAND_OUTCOME_PLAYING && state->active == self->side;

  sand_points_show_name (self->name, name);
  gtk_label_set_text (self->role, describe_role (sand_points_state (state), self->side));
  sand_widget_set_side (GTK_WIDGET (self), self->side);
  sand_widget_set_class (GTK_WIDGET (self), "active",
                         active || sand_outcome_winner (state->outcome) == self->side);
  sand_widget_set_name (GTK_WIDGET (self->new_unit_entry), _ ("New unit for %s"), name);
}

static void
offer_correction (SandPointsArmyPanel *self, GtkWidget *button, const char *label, int pool)
{
  if (sand_screen_offer (
        sand_screen_of (self), button,
        &SAND_POINTS_ACTION (SAND_POINTS_SET_POINTS, .set_points = { self->side, pool })))
    gtk_widget_set_tooltip_text (button, label);

  gtk_widget_set_sensitive (button, pool >= 0 && pool <= SAND_POINTS_MAX_POOL);
  sand_widget_set_name (button, "%s", label);
}

static void
show_pool (SandPointsArmyPanel *self, const SandPointsState *state, const SandPointsDraft *draft)
{
  const SandPointsArmy *army = &state->armies[self->side];
  const char *name = state->base.setup->side_names[self->side];
  const int allotment = sand_points_allotment (army);
  const gboolean drafting = draft->side == self->side && draft->units.length > 0;
  g_autofree char *less = g_strdup_printf (_ ("Correct: One Point Fewer for %s"), name);
  g_autofree char *more = g_strdup_printf (_ ("Correct: One Point More for %s"), name);

  sand_points_token_show_pool (self->pool, army->pool, allotment,
                               drafting ? sand_points_draft_least_price (draft, state) : 0);
  sand_widget_set_name (GTK_WIDGET (self->pool),
                        ngettext ("%s: %d point", "%s: %d points", army->pool), name, army->pool);
  sand_label_printf (self->allotment, _ ("Refills to %d"), allotment);
  offer_correction (self, self->less, less, army->pool - 1);
  offer_correction (self, self->more, more, army->pool + 1);
}

static SandPointsRosterRow *
take_row (GtkWidget **next)
{
  GtkWidget *row = *next;

  *next = gtk_widget_get_next_sibling (row);

  return SAND_POINTS_ROSTER_ROW (row);
}

/* The units that have no commander come first, then each commander with the units below. */
static void
show_roster (SandPointsArmyPanel *self, const SandPointsState *state, const SandPointsDraft *draft)
{
  const SandPointsArmy *army = &state->armies[self->side];
  GtkWidget *next;

  for (; self->n_rows < army->n_commanders + army->n_units; self->n_rows++)
    gtk_box_append (self->rows, g_object_new (SAND_TYPE_POINTS_ROSTER_ROW, NULL));
  for (; self->n_rows > army->n_commanders + army->n_units; self->n_rows--)
    gtk_box_remove (self->rows, gtk_widget_get_last_child (GTK_WIDGET (self->rows)));

  gtk_widget_set_visible (self->roster, self->n_rows > 0);
  next = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  for (int commander = SAND_POINTS_NO_COMMANDER; commander < army->n_commanders; commander++)
    {
      if (commander != SAND_POINTS_NO_COMMANDER)
        sand_points_roster_row_show_commander (take_row (&next), state, self->side, commander);

      for (int unit = 0; unit < army->n_units; unit++)
        if (army->units[unit].commander == commander)
          sand_points_roster_row_show_unit (take_row (&next), state, self->side, unit, draft);
    }
}

void
sand_points_army_panel_show (SandPointsArmyPanel *self,
                             const SandPointsState *state,
                             SandSide side,
                             const SandPointsDraft *draft)
{
  const gboolean live = sand_screen_is_in_play (sand_screen_of (self));

  self->side = side;
  show_heading (self, &state->base);
  show_pool (self, state, draft);
  show_roster (self, state, draft);

  sand_widget_set_class (GTK_WIDGET (self), "choosing", live && draft->side == side);
  gtk_widget_set_visible (GTK_WIDGET (self->new_unit_entry), live);
  gtk_widget_set_visible (self->less, live);
  gtk_widget_set_visible (self->more, live);
}

void
sand_points_army_panel_ask_name (SandPointsArmyPanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->new_unit_entry));
}
