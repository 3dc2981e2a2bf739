/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/editor/sand-draft-notice.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/sand-systems.h"
#include "view/common/sand-common.h"
#include "view/editor/sand-draft-page.h"
#include "view/window/sand-system-view.h"
#include "view/window/sand-window.h"

struct _SandDraftNotice
{
  GtkBox parent_instance;

  GtkLabel *heading;

  SandDraftFile *file;
};

G_DEFINE_FINAL_TYPE (SandDraftNotice, sand_draft_notice, GTK_TYPE_BOX)

static SandPage *
open_editor (SandDraftFile *file, GError **error)
{
  const SandNode *contents = sand_draft_file_get_contents (file, error);
  const SandSystem *system;
  g_autoptr (SandPage) page = NULL;

  if (contents == NULL)
    return NULL;

  system = sand_systems_find (sand_node_get (contents, "system"), NULL);
  page = g_object_ref_sink (sand_system_view_for (system)->new_editor (contents));
  if (SAND_IS_DRAFT_PAGE (page) && !sand_draft_page_resume (SAND_DRAFT_PAGE (page), file, error))
    return NULL;

  return g_steal_pointer (&page);
}

static void
on_resume (SandDraftNotice *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandPage) page = open_editor (self->file, &error);

  if (page != NULL)
    sand_window_push (sand_window_of (self), page);
  else
    sand_dialog_show_error (GTK_WIDGET (self), _ ("This Cannot Be Opened"), error);
}

static void
on_discard_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  if (!g_str_equal (response, "discard"))
    return;

  sand_draft_file_remove (SAND_DRAFT_NOTICE (widget)->file);
  gtk_widget_set_visible (widget, FALSE);
}

static void
on_discard (SandDraftNotice *self)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  sand_compat_ask (GTK_WIDGET (self), _ ("Discard These Changes?"),
                   gtk_label_get_text (self->heading), NULL, responses, on_discard_answered);
}

static void
sand_draft_notice_finalize (GObject *object)
{
  g_object_unref (SAND_DRAFT_NOTICE (object)->file);

  G_OBJECT_CLASS (sand_draft_notice_parent_class)->finalize (object);
}

static void
sand_draft_notice_class_init (SandDraftNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_draft_notice_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/editor/sand-draft-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, SandDraftNotice, heading);
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
  gtk_widget_class_bind_template_callback (widget_class, on_discard);
}

static void
sand_draft_notice_init (SandDraftNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe (const SandNode *document)
{
  const char *name = sand_text_translate (sand_node_get (document, "name"));

  if (g_str_equal (document->name, "settings"))
    return g_strdup (_ ("Unsaved rosters for Command Points"));
  if (*name == '\0')
    return g_strdup (_ ("Unsaved work that has no name yet"));
  if (g_str_equal (document->name, "scenario"))
    return g_strdup_printf (_ ("Unsaved changes to the scenario “%s”"), name);
  if (g_str_equal (document->name, "ruleset"))
    return g_strdup_printf (_ ("Unsaved changes to the ruleset “%s”"), name);

  return g_strdup_printf (_ ("Unsaved changes to the deck “%s”"), name);
}

GtkWidget *
sand_draft_notice_new (SandDraftFile *file)
{
  SandDraftNotice *self = g_object_new (SAND_TYPE_DRAFT_NOTICE, NULL);
  const SandNode *contents = sand_draft_file_get_contents (file, NULL);
  g_autofree char *heading = contents != NULL
                               ? describe (sand_draft_contents_find (contents, "present"))
                               : g_strdup (_ ("Unsaved work that cannot be read"));

  self->file = g_object_ref (file);
  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->heading), heading);

  return GTK_WIDGET (self);
}
