/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battle/sand-setup-page.h"

#include <glib/gi18n.h>

#include "model/campaign/sand-agenda.h"
#include "store/sand-collection.h"
#include "store/sand-presets.h"
#include "view/battle/sand-battle-page.h"
#include "view/common/sand-common.h"
#include "view/help/sand-help-window.h"
#include "view/home/sand-file-notice.h"

struct _SandSetupPage
{
  SandPage parent_instance;

  SandFileNotice *file_notice;
  AdwWindowTitle *title;
  GtkLabel *campaign_note;
  AdwBin *form_bin;
  SandSwitchRow *strict;
  GtkLabel *fault;
  GtkWidget *plan_button;
  GtkWidget *start_button;

  const SandSystem *system;
  SandCampaign *campaign;
  SandSetupForm *form;
  gboolean loaded;
};

G_DEFINE_FINAL_TYPE (SandSetupPage, sand_setup_page, SAND_TYPE_PAGE)

static SandNode *
read_form (const SandSetupPage *self)
{
  SandNode *settings = sand_node_new ("settings");

  SAND_SETUP_FORM_GET_CLASS (self->form)->store (self->form, settings);

  return settings;
}

static void
plan (SandSetupPage *self, const SandSetup *setup, guint64 seed)
{
  SandWindow *window = sand_window_of (self);
  g_autoptr (GError) error = NULL;

  if (sand_agenda_plan (sand_window_get_archive (window), self->campaign, setup, seed, &error)
      != NULL)
    sand_window_pop (window);
  else
    sand_label_show (self->fault, error->message);
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandSetupPage *self = SAND_SETUP_PAGE (widget);
  const SandSetupFormClass *form_class = SAND_SETUP_FORM_GET_CLASS (self->form);
  SandWindow *window = sand_window_of (self);
  g_autoptr (SandNode) settings = read_form (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSetup) setup =
    sand_setup_new (self->system, settings, sand_collection_get_library (), &error);

  if (setup == NULL)
    {
      sand_label_show (self->fault, error->message);
      sand_compat_announce (widget, error->message);
      return;
    }

  /* If this fails, so will saving the battle, which says so. */
  sand_presets_save_last (self->system, settings, NULL);
  if (form_class->started != NULL)
    form_class->started (self->form, settings);

  if (g_str_equal (action, "setup.plan"))
    plan (self, setup, form_class->get_seed (self->form));
  else
    sand_window_replace (
      window,
      sand_battle_page_begin (window, setup, form_class->get_seed (self->form), self->campaign));
}

static void
on_rules (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_help_window_show_rules (GTK_WINDOW (sand_window_of (widget)),
                               SAND_SETUP_PAGE (widget)->system, NULL);
}

static void
clear_fault (SandSetupPage *self)
{
  gtk_label_set_text (self->fault, "");
}

static void
sand_setup_page_shown (SandPage *page)
{
  SandSetupPage *self = SAND_SETUP_PAGE (page);
  g_autoptr (SandNode) settings =
    self->loaded ? read_form (self) : sand_presets_load_last (self->system);

  if (settings == NULL)
    settings = sand_node_new ("settings");

  for (const SandSetting *setting = self->system->settings; setting->key != NULL; setting++)
    if (sand_node_get (settings, setting->key) == NULL)
      sand_node_set (settings, setting->key, setting->fallback);

  self->loaded = TRUE;
  sand_setup_form_load (self->form, settings);
  clear_fault (self);
  sand_file_notice_check (self->file_notice);
  gtk_widget_grab_focus (self->start_button);
}

static void
sand_setup_page_dispose (GObject *object)
{
  g_clear_object (&SAND_SETUP_PAGE (object)->campaign);

  G_OBJECT_CLASS (sand_setup_page_parent_class)->dispose (object);
}

static void
sand_setup_page_class_init (SandSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_setup_page_dispose;
  SAND_PAGE_CLASS (klass)->shown = sand_setup_page_shown;

  gtk_widget_class_install_action (widget_class, "setup.plan", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "setup.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "setup.rules", NULL, on_rules);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "setup.start", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "setup.rules", NULL);

  g_type_ensure (SAND_TYPE_FILE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battle/sand-setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, file_notice);
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, title);
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, campaign_note);
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, form_bin);
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, strict);
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, fault);
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, plan_button);
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, start_button);
}

static void
sand_setup_page_init (SandSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
explain_sides (SandSetupPage *self, const SandCampaignIndex *index)
{
  g_autofree char *note = g_strdup_printf (
    _ ("In the campaign, the first side, or yours, scores for %s, and the other for %s."),
    sand_campaign_index_get_side_name (index, SAND_SIDE_FIRST),
    sand_campaign_index_get_side_name (index, SAND_SIDE_SECOND));

  sand_label_show (self->campaign_note, note);
}

SandPage *
sand_setup_page_new (const SandSystem *system, SandCampaign *campaign)
{
  SandSetupPage *self = g_object_new (SAND_TYPE_SETUP_PAGE, NULL);
  g_autofree char *campaign_title =
    campaign != NULL ? sand_saved_dup_title (SAND_SAVED (campaign)) : NULL;
  SandBinder *binder;

  self->system = system;
  g_set_object (&self->campaign, campaign);
  gtk_widget_set_visible (self->plan_button, campaign != NULL);
  if (campaign != NULL)
    explain_sides (self, sand_campaign_get_index (campaign));
  self->form = g_object_new (sand_system_view_for (system)->get_form_type (), NULL);
  adw_bin_set_child (self->form_bin, GTK_WIDGET (self->form));

  binder = sand_setup_form_get_binder (self->form);
  sand_binder_add (binder, "strict", self->strict);
  g_signal_connect_object (binder, "changed", G_CALLBACK (clear_fault), self, G_CONNECT_SWAPPED);

  adw_window_title_set_title (self->title, _ (system->title));
  adw_window_title_set_subtitle (self->title,
                                 campaign_title != NULL ? campaign_title : _ ("New Battle"));

  return SAND_PAGE (self);
}
