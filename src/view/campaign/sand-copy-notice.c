/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-copy-notice.h"

#include <glib/gi18n.h>

#include "model/campaign/sand-copies.h"
#include "view/campaign/sand-copies-page.h"
#include "view/common/sand-widgets.h"
#include "view/window/sand-window.h"

struct _SandCopyNotice
{
  AdwBin parent_instance;

  GtkLabel *heading;

  SandCampaign *campaign;
};

G_DEFINE_FINAL_TYPE (SandCopyNotice, sand_copy_notice, ADW_TYPE_BIN)

static void
on_show (SandCopyNotice *self)
{
  sand_window_push (sand_window_of (self), sand_copies_page_new (self->campaign));
}

static void
sand_copy_notice_class_init (SandCopyNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/campaign/sand-copy-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCopyNotice, heading);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
}

static void
sand_copy_notice_init (SandCopyNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_copy_notice_check (SandCopyNotice *self, SandCampaign *campaign)
{
  SandArchive *archive = sand_window_get_archive (sand_window_of (self));
  g_autoptr (GPtrArray) copies = sand_archive_list_copies (archive, campaign);
  g_autofree char *subject =
    copies->len == 1 ? sand_copies_dup_subject (archive, copies->pdata[0]) : NULL;

  self->campaign = campaign;
  gtk_widget_set_visible (GTK_WIDGET (self), copies->len > 0);

  if (subject != NULL)
    sand_label_printf (self->heading, _ ("A copy of “%s” is kept, but not counted"), subject);
  else
    sand_label_printf (self->heading,
                       ngettext ("%u copy of a saved file is kept, but not counted",
                                 "%u copies of saved files are kept, but not counted", copies->len),
                       copies->len);
}
