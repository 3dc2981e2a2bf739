/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-dice.h"

void
sand_dice_show (SandFlow *tray, const SandDie *die, const SandList *faces, guint marked)
{
  GtkWidget *view;

  sand_flow_resize (tray, faces->length, SAND_TYPE_DIE_VIEW, NULL, NULL);
  view = gtk_widget_get_first_child (GTK_WIDGET (tray));

  for (int i = 0; i < faces->length; i++, view = gtk_widget_get_next_sibling (view))
    {
      const int face = faces->items[i];

      sand_die_view_show (SAND_DIE_VIEW (view), die, face,
                          face != SAND_FACE_BLANK && (marked & SAND_FACE_BIT (face)) != 0);
    }
}

void
sand_dice_show_blank (SandFlow *tray, int count)
{
  SandList faces = { 0 };

  while (faces.length < count)
    sand_list_append (&faces, SAND_FACE_BLANK);

  sand_dice_show (tray, NULL, &faces, 0);
}

void
sand_dice_tumble (SandFlow *tray)
{
  for (GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (tray)); view != NULL;
       view = gtk_widget_get_next_sibling (view))
    sand_die_view_tumble (SAND_DIE_VIEW (view));
}
