/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/editor/sand-draft-notices.h"

#include "view/common/sand-widgets.h"
#include "view/editor/sand-draft-notice.h"

struct _SandDraftNotices
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (SandDraftNotices, sand_draft_notices, GTK_TYPE_BOX)

static void
sand_draft_notices_map (GtkWidget *widget)
{
  g_autoptr (GPtrArray) files = sand_draft_files_list ();

  sand_widget_remove_children (widget);
  for (guint i = 0; i < files->len; i++)
    gtk_box_append (GTK_BOX (widget), sand_draft_notice_new (files->pdata[i]));

  GTK_WIDGET_CLASS (sand_draft_notices_parent_class)->map (widget);
}

static void
sand_draft_notices_class_init (SandDraftNoticesClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = sand_draft_notices_map;
}

static void
sand_draft_notices_init (SandDraftNotices *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
