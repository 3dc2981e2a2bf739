/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-copy-row.h"

#include <glib/gi18n.h>

#include "model/campaign/sand-copies.h"
#include "store/sand-trash.h"
#include "view/common/sand-common.h"
#include "view/window/sand-window.h"

struct _SandCopyRow
{
  GtkBox parent_instance;

  GtkLabel *kind;
  GtkLabel *subject;
  GtkLabel *path;
  GtkLabel *comparison;
  GtkWidget *use_button;
  GtkWidget *keep_button;

  SandCopy *copy;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandCopyRow, sand_copy_row, GTK_TYPE_BOX)

static SandArchive *
get_archive (SandCopyRow *self)
{
  return sand_window_get_archive (sand_window_of (self));
}

/* Tells of @error, or else of what was @done. */
static void
finish (SandCopyRow *self, const char *done, const GError *error)
{
  g_autoptr (SandCopyRow) held = g_object_ref (self);
  SandWindow *window = sand_window_of (self);

  g_signal_emit (held, changed_signal, 0);

  if (error != NULL)
    sand_dialog_show_error (GTK_WIDGET (window), _ ("Could Not Change the Copy"), error);
  else
    sand_window_notify (window, done);
}

static void
on_use (SandCopyRow *self)
{
  g_autoptr (GError) error = NULL;

  sand_copies_use (get_archive (self), self->copy, &error);
  finish (self, _ ("That version counts now, and the other is the copy."), error);
}

static void
on_keep (SandCopyRow *self)
{
  g_autoptr (GError) error = NULL;

  sand_copies_keep_both (get_archive (self), self->copy, &error);
  finish (self,
          self->copy->kind == SAND_COPY_INDEX ? _ ("The campaign has the notes of both.")
                                              : _ ("The copy is now on the home screen."),
          error);
}

static void
on_delete_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  SandCopyRow *self = SAND_COPY_ROW (widget);
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (response, "delete"))
    return;

  g_free (sand_trash_put (self->copy->path, &error));
  finish (self, _ ("The copy was deleted."), error);
}

/* It asks only if something could be lost. */
static void
on_delete (SandCopyRow *self)
{
  const SandResponse responses[] = { { "cancel", _ ("_Cancel") },
                                     { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
                                     { NULL } };

  if (sand_copies_offers_choice (self->copy))
    sand_compat_ask (GTK_WIDGET (self), _ ("Delete the Copy?"),
                     _ ("It differs from the version that counts."), NULL, responses,
                     on_delete_answered);
  else
    on_delete_answered (GTK_WIDGET (self), "delete", NULL);
}

static void
sand_copy_row_finalize (GObject *object)
{
  sand_copy_unref (SAND_COPY_ROW (object)->copy);

  G_OBJECT_CLASS (sand_copy_row_parent_class)->finalize (object);
}

static void
sand_copy_row_class_init (SandCopyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_copy_row_finalize;

  changed_signal = g_signal_new ("changed", SAND_TYPE_COPY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/campaign/sand-copy-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCopyRow, kind);
  gtk_widget_class_bind_template_child (widget_class, SandCopyRow, subject);
  gtk_widget_class_bind_template_child (widget_class, SandCopyRow, path);
  gtk_widget_class_bind_template_child (widget_class, SandCopyRow, comparison);
  gtk_widget_class_bind_template_child (widget_class, SandCopyRow, use_button);
  gtk_widget_class_bind_template_child (widget_class, SandCopyRow, keep_button);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
sand_copy_row_init (SandCopyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sand_copy_row_new (SandArchive *archive, SandCopy *copy)
{
  const char *const kinds[] = {
    [SAND_COPY_BATTLE] = _ ("Copy of a battle"),
    [SAND_COPY_INDEX] = _ ("Copy of a campaign’s details, notes and order"),
    [SAND_COPY_CAMPAIGN] = _ ("Copy of a whole campaign"),
    [SAND_COPY_RESULTS] = _ ("Copy of your results"),
  };
  SandCopyRow *self = g_object_new (SAND_TYPE_COPY_ROW, NULL);
  g_autofree char *subject = sand_copies_dup_subject (archive, copy);
  g_autofree char *path = g_filename_display_name (copy->path);
  g_autofree char *comparison = sand_copies_compare (copy);
  const gboolean has_choice = sand_copies_offers_choice (copy);

  self->copy = sand_copy_ref (copy);
  gtk_label_set_text (self->kind, kinds[copy->kind]);
  gtk_label_set_text (self->subject, subject);
  gtk_label_set_text (self->path, path);
  gtk_label_set_text (self->comparison, comparison);
  gtk_widget_set_visible (self->use_button, has_choice);
  gtk_widget_set_visible (self->keep_button, has_choice);
  sand_widget_set_name (GTK_WIDGET (self), "%s: %s", kinds[copy->kind], subject);

  return GTK_WIDGET (self);
}
