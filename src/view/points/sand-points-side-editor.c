/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-side-editor.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/points/sand-points-rosters.h"
#include "rules/points/sand-points-query.h"
#include "view/common/sand-common.h"
#include "view/points/sand-points-form-row.h"
#include "view/points/sand-points-labels.h"
#include "view/points/sand-points-roster-menu.h"
#include "view/window/sand-window.h"

#define USUAL_RATING 3

struct _SandPointsSideEditor
{
  GtkBox parent_instance;

  GtkEditable *name;
  SandChoiceRow *player;
  SandSpinRow *fixed;
  GtkWidget *rated;
  GtkLabel *sum;
  GtkListBox *list;
  GtkWidget *add_unit;
  GtkWidget *add_commander;

  /* The list is sorted by this, because a row that is taken out and put back loses its actions. */
  GList *order;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandPointsSideEditor, sand_points_side_editor, GTK_TYPE_BOX)

/* Fills in the ratings, for the rules to add up. */
static void
list_commanders (const SandPointsSideEditor *self, SandPointsArmy *army)
{
  for (const GList *row = self->order; row != NULL; row = row->next)
    if (sand_points_form_row_get_rating (row->data) > 0)
      army->commanders[army->n_commanders++].rating = sand_points_form_row_get_rating (row->data);
}

static void
on_changed (SandPointsSideEditor *self)
{
  SandPointsArmy army = { 0 };

  list_commanders (self, &army);
  sand_label_printf (self->sum, "%d", sand_points_allotment (&army));
  gtk_widget_set_visible (self->rated, army.n_commanders > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->fixed), army.n_commanders == 0);
  gtk_widget_set_sensitive (self->add_commander, army.n_commanders < SAND_POINTS_MAX_COMMANDERS);

  g_signal_emit (self, changed_signal, 0);
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer data)
{
  const SandPointsSideEditor *self = data;

  return g_list_index (self->order, a) - g_list_index (self->order, b);
}

static void
remove_row (SandPointsSideEditor *self, gpointer row)
{
  self->order = g_list_remove (self->order, row);
  gtk_list_box_remove (self->list, row);
}

static void
on_row_removed (SandPointsSideEditor *self, GtkWidget *row)
{
  gtk_widget_grab_focus (self->add_unit);
  remove_row (self, row);
  on_changed (self);
}

static void
on_row_moved (SandPointsSideEditor *self, int step, GtkListBoxRow *row)
{
  const int index = MAX (0, gtk_list_box_row_get_index (row) + step);

  self->order = g_list_insert (g_list_remove (self->order, row), row, index);
  gtk_list_box_invalidate_sort (self->list);
  on_changed (self);
}

static void on_row_entered (SandPointsSideEditor *self, GtkListBoxRow *row);
static void on_row_pasted (SandPointsSideEditor *self, const char *text, SandPointsFormRow *row);

static SandPointsFormRow *
insert_row (SandPointsSideEditor *self, SandPointsFormRow *row, int index)
{
  g_signal_connect_object (row, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "entered", G_CALLBACK (on_row_entered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "moved", G_CALLBACK (on_row_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "pasted", G_CALLBACK (on_row_pasted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "removed", G_CALLBACK (on_row_removed), self, G_CONNECT_SWAPPED);

  self->order = g_list_insert (self->order, row, index);
  gtk_list_box_append (self->list, GTK_WIDGET (row));

  return row;
}

static int
count_units (const SandPointsSideEditor *self)
{
  int count = 0;

  for (const GList *row = self->order; row != NULL; row = row->next)
    count += sand_points_form_row_get_rating (row->data) == 0;

  return count;
}

static void
insert_blank_unit (SandPointsSideEditor *self, int index)
{
  const SandPointsUnit unit = { "", .importance = SAND_POINTS_NORMAL, .arm = SAND_POINTS_INFANTRY };
  g_autofree char *refusal =
    g_strdup_printf (_ ("A roster holds at most %d units"), SAND_POINTS_MAX_UNITS);

  if (count_units (self) >= SAND_POINTS_MAX_UNITS)
    sand_window_notify (sand_window_of (self), refusal);
  else
    sand_points_form_row_edit (insert_row (self, sand_points_form_row_new_unit (&unit), index));
}

/* Enter adds a row, so that a whole roster can be typed without the pointer. */
static void
on_row_entered (SandPointsSideEditor *self, GtkListBoxRow *row)
{
  insert_blank_unit (self, gtk_list_box_row_get_index (row) + 1);
}

static void
on_add_unit (SandPointsSideEditor *self)
{
  insert_blank_unit (self, -1);
}

static gboolean
insert_list (SandPointsSideEditor *self, const char *text, int index)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = sand_points_rosters_parse_list (text, count_units (self), &error);
  g_autofree char *notice = NULL;
  int count;

  if (names == NULL)
    {
      sand_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Paste"), error);
      return FALSE;
    }

  for (count = 0; names[count] != NULL; count++)
    {
      const SandPointsUnit unit = { names[count], .importance = SAND_POINTS_NORMAL,
                                    .arm = SAND_POINTS_OTHER_ARM };

      insert_row (self, sand_points_form_row_new_unit (&unit), index + count);
    }

  on_changed (self);
  notice = g_strdup_printf (ngettext ("Pasted %d unit", "Pasted %d units", count), count);
  sand_window_notify (sand_window_of (self), notice);

  return TRUE;
}

/* The list goes in below the row, or in its place if that is blank. */
static void
on_row_pasted (SandPointsSideEditor *self, const char *text, SandPointsFormRow *row)
{
  if (insert_list (self, text, g_list_index (self->order, row) + 1)
      && sand_points_form_row_is_blank (row))
    on_row_removed (self, GTK_WIDGET (row));
}

static void
on_pasted (GtkWidget *widget, const char *text)
{
  SandPointsSideEditor *self = SAND_POINTS_SIDE_EDITOR (widget);

  insert_list (self, text, (int) g_list_length (self->order));
}

static void
on_paste (SandPointsSideEditor *self)
{
  sand_widget_paste_list (GTK_WIDGET (self), on_pasted);
}

/* The first commander takes the units that are already there. */
static void
on_add_commander (SandPointsSideEditor *self)
{
  SandPointsFormRow *row =
    sand_points_form_row_new_commander (&(SandPointsCommander){ .rating = USUAL_RATING });

  sand_points_form_row_edit (insert_row (self, row, gtk_widget_get_visible (self->rated) ? -1 : 0));
  on_changed (self);
}

static void
list_players (SandPointsSideEditor *self)
{
  for (SandPointsPlayer player = 0; player < SAND_POINTS_N_PLAYERS; player++)
    sand_choice_row_add (self->player, sand_points_player_words[player],
                         player != SAND_POINTS_HUMAN ? sand_points_player_label (player)
                                                     : _ ("A Person"));
}

static void
sand_points_side_editor_finalize (GObject *object)
{
  g_list_free (SAND_POINTS_SIDE_EDITOR (object)->order);

  G_OBJECT_CLASS (sand_points_side_editor_parent_class)->finalize (object);
}

static void
sand_points_side_editor_class_init (SandPointsSideEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_points_side_editor_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SAND_TYPE_POINTS_ROSTER_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/points/sand-points-side-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPointsSideEditor, name);
  gtk_widget_class_bind_template_child (widget_class, SandPointsSideEditor, player);
  gtk_widget_class_bind_template_child (widget_class, SandPointsSideEditor, fixed);
  gtk_widget_class_bind_template_child (widget_class, SandPointsSideEditor, rated);
  gtk_widget_class_bind_template_child (widget_class, SandPointsSideEditor, sum);
  gtk_widget_class_bind_template_child (widget_class, SandPointsSideEditor, list);
  gtk_widget_class_bind_template_child (widget_class, SandPointsSideEditor, add_unit);
  gtk_widget_class_bind_template_child (widget_class, SandPointsSideEditor, add_commander);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_add_unit);
  gtk_widget_class_bind_template_callback (widget_class, on_add_commander);
  gtk_widget_class_bind_template_callback (widget_class, on_paste);
}

static void
sand_points_side_editor_init (SandPointsSideEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_list_box_set_sort_func (self->list, compare_rows, self, NULL);
  sand_editable_mark_long_name (self->name);
  list_players (self);
  g_object_set (self->fixed, "maximum", SAND_POINTS_MAX_POOL, "value",
                SAND_POINTS_DEFAULT_ALLOTMENT, NULL);
}

static void
show_army (SandPointsSideEditor *self, const SandPointsArmy *army)
{
  while (self->order != NULL)
    remove_row (self, self->order->data);

  for (int commander = SAND_POINTS_NO_COMMANDER; commander < army->n_commanders; commander++)
    {
      if (commander != SAND_POINTS_NO_COMMANDER)
        insert_row (self, sand_points_form_row_new_commander (&army->commanders[commander]), -1);

      for (int unit = 0; unit < army->n_units; unit++)
        if (army->units[unit].commander == commander)
          insert_row (self, sand_points_form_row_new_unit (&army->units[unit]), -1);
    }

  g_object_set (self->fixed, "value", sand_points_allotment (army), NULL);
  on_changed (self);
}

void
sand_points_side_editor_load (SandPointsSideEditor *self, const SandNode *settings, SandSide side)
{
  const char *name = sand_node_get (settings, sand_points_key (side, SAND_POINTS_KEY_NAME));
  const char *player = sand_node_get (settings, sand_points_key (side, SAND_POINTS_KEY_PLAYER));
  g_autoptr (GError) error = NULL;
  g_autofree SandPointsArmy *army = sand_points_rosters_read_unfinished (settings, side, &error);

  if (army == NULL)
    {
      sand_dialog_show_error (GTK_WIDGET (self), _ ("This Roster Cannot Be Read"), error);
      return;
    }

  if (name != NULL)
    gtk_editable_set_text (self->name, name);
  if (player != NULL)
    sand_choice_row_set_id (self->player, player);
  show_army (self, army);
}

void
sand_points_side_editor_store (SandPointsSideEditor *self, SandNode *settings, SandSide side)
{
  g_autofree char *name = sand_text_to_line (gtk_editable_get_text (self->name));
  SandNode *roster = sand_points_add_roster (settings, side);
  SandNode *parent = roster;

  for (const GList *row = self->order; row != NULL; row = row->next)
    parent = sand_points_form_row_store (row->data, roster, parent);

  if (parent == roster)
    sand_node_set_int (settings, sand_points_key (side, SAND_POINTS_KEY_ALLOTMENT),
                       sand_spin_row_get_value (self->fixed));

  sand_node_set (settings, sand_points_key (side, SAND_POINTS_KEY_NAME),
                 *name != '\0' ? name : NULL);
  sand_node_set (settings, sand_points_key (side, SAND_POINTS_KEY_PLAYER),
                 sand_choice_row_get_id (self->player));
}

const char *
sand_points_side_editor_get_name (SandPointsSideEditor *self)
{
  return gtk_editable_get_text (self->name);
}
