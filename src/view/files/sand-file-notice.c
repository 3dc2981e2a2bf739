/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/files/sand-file-notice.h"

#include <glib/gi18n.h>

#include "store/transfer/sand-check.h"
#include "view/common/sand-common.h"

struct _SandFileNotice
{
  AdwBin parent_instance;

  GtkLabel *heading;
};

G_DEFINE_FINAL_TYPE (SandFileNotice, sand_file_notice, ADW_TYPE_BIN)

static void
show_count (SandFileNotice *self, guint count)
{
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
  sand_label_printf (
    self->heading,
    ngettext ("%u of your own files cannot be used", "%u of your own files cannot be used", count),
    count);
}

void
sand_file_notice_show_faults (GtkWidget *widget,
                              const char *heading,
                              const char *body,
                              GStrv faults)
{
  const SandResponse responses[] = { { "close", _ ("_Close") }, { NULL } };
  g_autofree char *text = g_strjoinv ("\n\n", faults);
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/sandtable/ui/files/file-faults.ui");

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "faults")), text);
  sand_compat_ask (widget, heading, body, GTK_WIDGET (gtk_builder_get_object (builder, "scroller")),
                   responses, NULL);
}

/* Looks afresh, since the player may have been mending them in another window. */
static void
on_details (SandFileNotice *self)
{
  g_auto (GStrv) faults = sand_check_collection ();

  show_count (self, g_strv_length (faults));
  if (faults[0] != NULL)
    sand_file_notice_show_faults (GTK_WIDGET (self), _ ("Files That Cannot Be Used"),
                                  _ ("Mend them in a text editor, or move them out of the folder."),
                                  faults);
}

static void
sand_file_notice_class_init (SandFileNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/files/sand-file-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, SandFileNotice, heading);
  gtk_widget_class_bind_template_callback (widget_class, on_details);
}

static void
sand_file_notice_init (SandFileNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_file_notice_check (SandFileNotice *self)
{
  g_auto (GStrv) faults = sand_check_collection ();

  show_count (self, g_strv_length (faults));
}
