/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-dice-entry.h"

#include "core/sand-text.h"
#include "view/common/sand-common.h"
#include "view/common/sand-die-view.h"

struct _SandDiceEntry
{
  GtkBox parent_instance;

  GtkWidget *progress;
  SandFlow *entered;
  GtkWidget *back;
  SandFlow *faces;

  SandChance chance; /* with no die unless one is awaited */
  SandList roll;
  guint position; /* of the battle, when this roll was begun */
};

G_DEFINE_FINAL_TYPE (SandDiceEntry, sand_dice_entry, GTK_TYPE_BOX)

static void
show_progress (SandDiceEntry *self)
{
  SandList shown = self->roll;

  while (shown.length < self->chance.count)
    sand_list_append (&shown, SAND_FACE_BLANK);

  sand_dice_show (self->entered, self->chance.die, &shown, 0);
  gtk_widget_set_visible (self->progress, self->chance.count > 1);
  gtk_widget_set_sensitive (self->back, self->roll.length > 0);
}

static void
enter (SandDiceEntry *self, int face)
{
  SandSession *session = sand_screen_get_session (sand_screen_of (self));
  SandList roll = self->roll;

  sand_list_append (&roll, face);
  if (roll.length == self->chance.count)
    {
      const SandAction answer =
        sand_action_for_chance (sand_session_get_state (session)->setup, &self->chance, &roll);

      sand_session_act (session, &answer);
      return;
    }

  self->roll = roll;
  show_progress (self);
}

static void
on_back (SandDiceEntry *self)
{
  self->roll.length = MAX (0, self->roll.length - 1);
  self->roll.items[self->roll.length] = 0;
  show_progress (self);
}

static void
on_face_clicked (SandDiceEntry *self, GtkWidget *button)
{
  enter (self, sand_flow_index_of (button));
}

static void
sand_dice_entry_class_init (SandDiceEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/common/sand-dice-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, SandDiceEntry, progress);
  gtk_widget_class_bind_template_child (widget_class, SandDiceEntry, entered);
  gtk_widget_class_bind_template_child (widget_class, SandDiceEntry, back);
  gtk_widget_class_bind_template_child (widget_class, SandDiceEntry, faces);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
}

static void
sand_dice_entry_init (SandDiceEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_up_face (GtkWidget *button, gpointer self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *key = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (key, "key");
  gtk_box_append (box, g_object_new (SAND_TYPE_DIE_VIEW, NULL));
  gtk_box_append (box, key);
  g_object_set (button, "child", box, "has-frame", FALSE, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_face_clicked), self);
}

static void
show_faces (SandDiceEntry *self)
{
  const SandDie *die = self->chance.die;
  GtkWidget *button;

  sand_flow_resize (self->faces, die->n_faces, GTK_TYPE_BUTTON, set_up_face, self);
  button = gtk_widget_get_first_child (GTK_WIDGET (self->faces));

  for (int face = 0; face < die->n_faces; face++, button = gtk_widget_get_next_sibling (button))
    {
      GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));

      sand_die_view_show (SAND_DIE_VIEW (gtk_widget_get_first_child (box)), die, face, FALSE);
      sand_label_printf (GTK_LABEL (gtk_widget_get_last_child (box)), "%d", face + 1);
      sand_widget_set_name (button, "%s", sand_text_translate (die->faces[face].name));
    }
}

void
sand_dice_entry_show (SandDiceEntry *self, const SandState *state)
{
  SandSession *session = sand_screen_get_session (sand_screen_of (self));
  const SandPrompt prompt = sand_state_prompt (state);
  const gboolean asking = prompt.actor == SAND_ACTOR_PLAYER && prompt.chance.die != NULL;

  if (self->position != sand_session_get_position (session)
      || self->roll.length >= prompt.chance.count)
    self->roll = (SandList){ 0 };

  self->position = sand_session_get_position (session);
  self->chance = asking ? prompt.chance : (SandChance){ 0 };
  gtk_widget_set_visible (GTK_WIDGET (self), asking);
  gtk_widget_set_sensitive (GTK_WIDGET (self), !sand_session_is_review (session));

  if (asking)
    {
      show_faces (self);
      show_progress (self);
    }
}

gboolean
sand_dice_entry_enter (SandDiceEntry *self, int face)
{
  if (self->chance.die == NULL || face < 0 || face >= self->chance.die->n_faces)
    return FALSE;

  enter (self, face);

  return TRUE;
}

gboolean
sand_dice_entry_take_back (SandDiceEntry *self)
{
  if (self->chance.die == NULL)
    return FALSE;

  on_back (self);

  return TRUE;
}
