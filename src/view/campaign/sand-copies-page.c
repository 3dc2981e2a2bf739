/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-copies-page.h"

#include "view/campaign/sand-copy-row.h"
#include "view/common/sand-widgets.h"
#include "view/window/sand-window.h"

struct _SandCopiesPage
{
  SandPage parent_instance;

  GtkBox *rows;
  GtkWidget *placeholder;
  GtkWidget *back_button;

  SandCampaign *campaign;
};

G_DEFINE_FINAL_TYPE (SandCopiesPage, sand_copies_page, SAND_TYPE_PAGE)

static void
sand_copies_page_shown (SandPage *page)
{
  SandCopiesPage *self = SAND_COPIES_PAGE (page);
  SandArchive *archive = sand_window_get_archive (sand_window_of (self));
  g_autoptr (GPtrArray) copies = sand_archive_list_copies (archive, self->campaign);

  /* The focus stays off the rows, where a second Enter would act on the next copy unread. */
  gtk_widget_grab_focus (self->back_button);
  sand_widget_remove_children (GTK_WIDGET (self->rows));
  gtk_widget_set_visible (self->placeholder, copies->len == 0);

  for (guint i = 0; i < copies->len; i++)
    {
      GtkWidget *row = sand_copy_row_new (archive, copies->pdata[i]);

      g_signal_connect_object (row, "changed", G_CALLBACK (sand_copies_page_shown), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (self->rows, row);
    }
}

static void
sand_copies_page_finalize (GObject *object)
{
  g_clear_object (&SAND_COPIES_PAGE (object)->campaign);

  G_OBJECT_CLASS (sand_copies_page_parent_class)->finalize (object);
}

static void
sand_copies_page_class_init (SandCopiesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_copies_page_finalize;
  SAND_PAGE_CLASS (klass)->shown = sand_copies_page_shown;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/campaign/sand-copies-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCopiesPage, rows);
  gtk_widget_class_bind_template_child (widget_class, SandCopiesPage, placeholder);
  gtk_widget_class_bind_template_child (widget_class, SandCopiesPage, back_button);
}

static void
sand_copies_page_init (SandCopiesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SandPage *
sand_copies_page_new (SandCampaign *campaign)
{
  SandCopiesPage *self = g_object_new (SAND_TYPE_COPIES_PAGE, NULL);

  g_set_object (&self->campaign, campaign);

  return SAND_PAGE (self);
}
