/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/editor/sand-draft-page.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "view/common/sand-common.h"
#include "view/window/sand-window.h"

typedef struct
{
  AdwWindowTitle *title;
  AdwBin *tools;
  GtkLabel *fault;
  AdwBin *content;

  SandDraft *draft;
  SandDraftFile *file; /* exists while the draft is modified */
  SandNode *settings;
  GError *unreadable; /* to be told once the page is in the window */
  gboolean shows_faults;
  gboolean abandoned;
} SandDraftPagePrivate;

enum
{
  PROP_TITLE = 1,
  PROP_TOOLS,
  PROP_CONTENT,
  PROP_SHOWS_FAULTS,
};

static guint saved_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SandDraftPage, sand_draft_page, SAND_TYPE_PAGE)

static SandDraftPagePrivate *
get_private (gpointer page)
{
  return sand_draft_page_get_instance_private (SAND_DRAFT_PAGE (page));
}

SandDraft *
sand_draft_page_get_draft (gpointer self)
{
  return get_private (self)->draft;
}

SandNode *
sand_draft_page_get_document (gpointer self)
{
  return sand_draft_get_document (get_private (self)->draft);
}

static SandDraft *
get_fresh_draft (gpointer page)
{
  SAND_DRAFT_PAGE_GET_CLASS (page)->store (page);

  return get_private (page)->draft;
}

static SandHistory *
get_history (SandDraftPage *self)
{
  return SAND_DRAFT_PAGE_GET_CLASS (self)->get_history (self);
}

static SandHistory *
sand_draft_page_get_draft_history (SandDraftPage *self)
{
  return sand_draft_get_history (get_private (self)->draft);
}

static void
sand_draft_page_reload (SandDraftPage *self, int part)
{
  SAND_DRAFT_PAGE_GET_CLASS (self)->load (self);
}

static void
show_fault (SandDraftPage *self)
{
  const SandDraftPagePrivate *priv = get_private (self);
  const char *problem = sand_saver_get_problem (sand_draft_file_get_saver (priv->file));
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (problem != NULL)
    g_string_printf (text, _ ("Unsaved changes cannot be kept: %s"), problem);
  if (priv->draft != NULL && priv->shows_faults && !sand_draft_check (priv->draft, &error))
    sand_text_append (text, "\n", error->message);

  sand_label_show (priv->fault, text->str);
}

static void
set_file (SandDraftPage *self, SandDraftFile *file)
{
  g_set_object (&get_private (self)->file, file);
  g_signal_connect_object (sand_draft_file_get_saver (file), "notify::problem",
                           G_CALLBACK (show_fault), self, G_CONNECT_SWAPPED);
}

static void
keep_draft (SandDraftPage *self)
{
  const SandDraftPagePrivate *priv = get_private (self);
  SandNode *contents;

  if (priv->abandoned || !sand_draft_is_modified (priv->draft))
    {
      sand_draft_file_remove (priv->file);
      return;
    }

  contents = sand_draft_to_contents (priv->draft);
  sand_node_append (contents, sand_node_copy (priv->settings));
  sand_draft_file_write (priv->file, contents);
}

static void
show_draft (SandDraftPage *self)
{
  const SandDraftPagePrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean saved = priv->draft != NULL && sand_draft_get_id (priv->draft) != NULL;

  show_fault (self);

  gtk_widget_action_set_enabled (widget, "draft.undo",
                                 priv->draft != NULL && sand_history_can_undo (get_history (self)));
  gtk_widget_action_set_enabled (widget, "draft.redo",
                                 priv->draft != NULL && sand_history_can_redo (get_history (self)));
  gtk_widget_action_set_enabled (widget, "draft.finish", priv->draft != NULL);
  gtk_widget_action_set_enabled (widget, "draft.save", priv->draft != NULL);
  gtk_widget_action_set_enabled (widget, "draft.export", priv->draft != NULL);
  gtk_widget_action_set_enabled (widget, "draft.save-copy", saved);
  gtk_widget_action_set_enabled (widget, "draft.delete", saved);
}

void
sand_draft_page_set_draft (SandDraftPage *self, SandDraft *draft)
{
  g_set_object (&get_private (self)->draft, draft);
  SAND_DRAFT_PAGE_GET_CLASS (self)->load (self);
  sand_draft_settle (get_fresh_draft (self));

  g_signal_connect_object (draft, "changed", G_CALLBACK (show_draft), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (keep_draft), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "restored",
                           G_CALLBACK (SAND_DRAFT_PAGE_GET_CLASS (self)->restore), self,
                           G_CONNECT_SWAPPED);
  sand_draft_touch (draft);
}

gboolean
sand_draft_page_resume (SandDraftPage *self, SandDraftFile *file, GError **error)
{
  const SandNode *contents = sand_draft_file_get_contents (file, NULL);
  g_autoptr (SandDraft) draft =
    sand_draft_resume (SAND_DRAFT_PAGE_GET_CLASS (self)->kind, contents, error);
  g_autoptr (SandDraftFile) interim = g_object_ref (get_private (self)->file);

  if (draft == NULL)
    return FALSE;

  /* The page takes the file last, since it would remove it while the draft is still unmodified. */
  sand_draft_page_set_draft (self, draft);
  sand_draft_restore (draft, sand_draft_contents_find (contents, "present"));
  set_file (self, file);
  sand_draft_file_remove (interim);
  keep_draft (self);

  return TRUE;
}

SandNode *
sand_draft_page_get_settings (gpointer self)
{
  return get_private (self)->settings;
}

/* A number that is still being typed is a step too. */
static void
on_undo (GtkWidget *page, const char *action, GVariant *parameter)
{
  get_fresh_draft (page);
  sand_history_undo (get_history (SAND_DRAFT_PAGE (page)));
}

static void
on_redo (GtkWidget *page, const char *action, GVariant *parameter)
{
  sand_history_redo (get_history (SAND_DRAFT_PAGE (page)));
}

static void
tell_if_unreadable (SandDraftPage *self)
{
  SandDraftPagePrivate *priv = get_private (self);

  if (priv->unreadable == NULL || sand_window_of (self) == NULL)
    return;

  sand_dialog_show_error (GTK_WIDGET (self), _ ("This Cannot Be Opened"), priv->unreadable);
  g_clear_error (&priv->unreadable);
}

gboolean
sand_draft_page_open (SandDraftPage *self, const char *id)
{
  SandDraftPagePrivate *priv = get_private (self);
  g_autoptr (SandDraft) draft = NULL;

  g_clear_error (&priv->unreadable);
  draft = sand_draft_open (SAND_DRAFT_PAGE_GET_CLASS (self)->kind, id, &priv->unreadable);
  if (draft != NULL)
    sand_draft_page_set_draft (self, draft);
  tell_if_unreadable (self);

  return draft != NULL;
}

void
sand_draft_page_import (SandDraftPage *self, GFile *file)
{
  const SandDraftPageClass *klass = SAND_DRAFT_PAGE_GET_CLASS (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandDraft) draft = sand_draft_import (klass->kind, file, &error);

  if (draft != NULL
      && (klass->accepts == NULL || klass->accepts (self, sand_draft_get_document (draft), &error)))
    sand_draft_page_set_draft (self, draft);
  else
    sand_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Import"), error);
}

void
sand_draft_page_export (SandDraftPage *self, GFile *file)
{
  g_autoptr (GError) error = NULL;

  if (sand_draft_export (get_fresh_draft (self), file, &error))
    sand_window_notify (sand_window_of (self), _ ("Exported"));
  else
    sand_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Export"), error);
}

void
sand_draft_page_set_subtitle (SandDraftPage *self, const char *subtitle)
{
  adw_window_title_set_subtitle (get_private (self)->title, subtitle);
}

static gboolean
save (GtkWidget *page, gboolean (*method) (SandDraft *draft, GError **error))
{
  SandDraft *draft = get_fresh_draft (page);
  g_autoptr (GError) error = NULL;

  if (!method (draft, &error))
    {
      sand_dialog_show_error (page, _ ("Could Not Save"), error);
      return FALSE;
    }

  g_signal_emit (page, saved_signal, 0, sand_draft_get_id (draft));

  return TRUE;
}

static void
on_finish (GtkWidget *page, const char *action, GVariant *parameter)
{
  if (save (page, sand_draft_save))
    sand_window_pop (sand_window_of (page));
}

static void
on_save (GtkWidget *page, const char *action, GVariant *parameter)
{
  if (save (page, g_str_equal (action, "draft.save") ? sand_draft_save : sand_draft_save_copy))
    sand_window_notify (sand_window_of (page), _ ("Saved to your collection"));
}

static void
on_import_chosen (GtkWidget *page, GFile *file)
{
  sand_draft_page_import (SAND_DRAFT_PAGE (page), file);
}

static void
on_export_chosen (GtkWidget *page, GFile *file)
{
  sand_draft_page_export (SAND_DRAFT_PAGE (page), file);
}

static void
on_import_answered (GtkWidget *page, const char *response, GtkWidget *extra)
{
  if (g_str_equal (response, "discard")
      || (g_str_equal (response, "save") && save (page, sand_draft_save)))
    sand_compat_choose_file (page, _ ("Import"), NULL, on_import_chosen);
}

static gboolean
has_changes (gpointer page)
{
  return get_private (page)->draft != NULL && sand_draft_is_modified (get_fresh_draft (page));
}

static void
on_import (GtkWidget *page, const char *action, GVariant *parameter)
{
  if (has_changes (page))
    sand_dialog_ask_to_save (page, on_import_answered);
  else
    on_import_answered (page, "discard", NULL);
}

static void
on_export (GtkWidget *page, const char *action, GVariant *parameter)
{
  const SandNode *document = sand_draft_get_document (get_fresh_draft (page));
  const char *name = sand_node_get (document, "name");
  g_autofree char *stem = sand_text_to_id (name != NULL ? name : "", document->name);
  g_autofree char *file_name = g_strconcat (stem, ".xml", NULL);

  sand_compat_choose_file (page, _ ("Export"), file_name, on_export_chosen);
}

static void
on_leave_answered (GtkWidget *page, const char *response, GtkWidget *extra)
{
  SandDraftPagePrivate *priv = get_private (page);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (response, "save"))
    on_finish (page, NULL, NULL);
  else if (g_str_equal (response, "delete") && !sand_draft_delete (priv->draft, &error))
    sand_dialog_show_error (page, _ ("Could Not Delete"), error);
  else if (!g_str_equal (response, "cancel"))
    {
      priv->abandoned = TRUE;
      keep_draft (SAND_DRAFT_PAGE (page));
      sand_window_pop (sand_window_of (page));
    }
}

static void
on_delete (GtkWidget *page, const char *action, GVariant *parameter)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  sand_compat_ask (page, _ ("Delete from Your Collection?"),
                   _ ("Battles that were started with it keep their own copy."), NULL, responses,
                   on_leave_answered);
}

static gboolean
sand_draft_page_leave (SandPage *page)
{
  if (get_private (page)->abandoned || !has_changes (page))
    return TRUE;

  /* The draft is written first, because at logout nobody answers a question. */
  sand_saver_flush (sand_draft_file_get_saver (get_private (page)->file));
  sand_dialog_ask_to_save (GTK_WIDGET (page), on_leave_answered);

  return FALSE;
}

static void
sand_draft_page_shown (SandPage *page)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (page)), NULL);
  gtk_widget_child_focus (GTK_WIDGET (get_private (page)->content), GTK_DIR_TAB_FORWARD);
  tell_if_unreadable (SAND_DRAFT_PAGE (page));
}

static void
sand_draft_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandDraftPagePrivate *priv = get_private (object);

  if (id == PROP_TITLE)
    adw_window_title_set_title (priv->title, g_value_get_string (value));
  else if (id == PROP_TOOLS)
    adw_bin_set_child (priv->tools, g_value_get_object (value));
  else if (id == PROP_CONTENT)
    adw_bin_set_child (priv->content, g_value_get_object (value));
  else if (id == PROP_SHOWS_FAULTS)
    priv->shows_faults = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_draft_page_finalize (GObject *object)
{
  SandDraftPagePrivate *priv = get_private (object);

  g_clear_object (&priv->draft);
  g_object_unref (priv->file);
  sand_node_free (priv->settings);
  g_clear_error (&priv->unreadable);

  G_OBJECT_CLASS (sand_draft_page_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  g_object_class_install_property (klass, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
  g_object_class_install_property (
    klass, PROP_TOOLS, g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
    klass, PROP_CONTENT, g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (klass, PROP_SHOWS_FAULTS,
                                   g_param_spec_boolean ("shows-faults", NULL, NULL, TRUE, flags));
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "draft.undo", NULL, on_undo);
  gtk_widget_class_install_action (klass, "draft.redo", NULL, on_redo);
  gtk_widget_class_install_action (klass, "draft.finish", NULL, on_finish);
  gtk_widget_class_install_action (klass, "draft.save", NULL, on_save);
  gtk_widget_class_install_action (klass, "draft.save-copy", NULL, on_save);
  gtk_widget_class_install_action (klass, "draft.import", NULL, on_import);
  gtk_widget_class_install_action (klass, "draft.export", NULL, on_export);
  gtk_widget_class_install_action (klass, "draft.delete", NULL, on_delete);
}

const SandShortcut sand_draft_page_shortcuts[] = {
  { "<Control>s", N_ ("Save, and go on editing"), "draft.save" },
  { "<Control>z", N_ ("Undo"), "draft.undo" },
  { "<Control>y", .action = "draft.redo" },
  { "<Control><Shift>z", N_ ("Redo"), "draft.redo" },
  { "<Control>v", N_ ("Paste a list of cards into a deck"), "deck.paste" },
  { NULL },
};

static void
sand_draft_page_class_init (SandDraftPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sand_draft_page_set_property;
  object_class->finalize = sand_draft_page_finalize;
  SAND_PAGE_CLASS (klass)->shown = sand_draft_page_shown;
  SAND_PAGE_CLASS (klass)->leave = sand_draft_page_leave;
  klass->restore = sand_draft_page_reload;
  klass->get_history = sand_draft_page_get_draft_history;

  install_properties (object_class);
  saved_signal = g_signal_new ("saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  install_actions (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/editor/sand-draft-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, SandDraftPage, title);
  gtk_widget_class_bind_template_child_private (widget_class, SandDraftPage, tools);
  gtk_widget_class_bind_template_child_private (widget_class, SandDraftPage, fault);
  gtk_widget_class_bind_template_child_private (widget_class, SandDraftPage, content);
}

static void
sand_draft_page_init (SandDraftPage *self)
{
  g_autoptr (SandDraftFile) file = sand_draft_file_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  sand_shortcuts_add (GTK_WIDGET (self), SAND_SHORTCUTS_IN_FOCUS, sand_draft_page_shortcuts);
  set_file (self, file);
  get_private (self)->settings = sand_node_new ("settings");
  get_private (self)->shows_faults = TRUE;
  show_draft (self);
}
