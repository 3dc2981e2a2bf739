/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battle/sand-setup-page.h"

#include <glib/gi18n.h>

#include "model/campaign/sand-archive-add.h"
#include "model/sand-archive-deals.h"
#include "store/sand-collection.h"
#include "store/sand-presets.h"
#include "view/battle/sand-battle-page.h"
#include "view/battle/sand-commander-choice.h"
#include "view/battle/sand-setup-form.h"
#include "view/common/sand-common.h"
#include "view/files/sand-file-notice.h"
#include "view/help/sand-help-window.h"

struct _SandSetupPage
{
  SandPage parent_instance;

  SandFileNotice *file_notice;
  AdwWindowTitle *title;
  SandCommanderChoice *commanders;
  AdwBin *form_bin;
  SandSwitchRow *strict;
  GtkLabel *fault;
  GtkWidget *plan_button;
  GtkWidget *start_button;

  const SandSystem *system;
  SandCampaign *campaign;
  SandSetupForm *form;
  SandSavedBattle *planned; /* the battle whose plan is being changed; or NULL */
  SandNode *first_settings; /* to show in place of the remembered ones; or NULL */
  gboolean loaded;
  guint commanders_source;
};

G_DEFINE_FINAL_TYPE (SandSetupPage, sand_setup_page, SAND_TYPE_PAGE)

static SandNode *
read_form (const SandSetupPage *self)
{
  SandNode *settings = sand_node_new ("settings");

  SAND_SETUP_FORM_GET_CLASS (self->form)->store (self->form, settings);

  return settings;
}

/* NULL while the form has a fault. */
static SandSetup *
try_setup (const SandSetupPage *self)
{
  g_autoptr (SandNode) settings = read_form (self);

  return sand_setup_new (self->system, settings, sand_collection_get_library (), NULL);
}

static gboolean
has_commanders (const SandSetupPage *self)
{
  return self->campaign != NULL && !self->system->solitaire;
}

static void
show_commanders (gpointer data)
{
  SandSetupPage *self = data;
  g_autoptr (SandSetup) setup = try_setup (self);

  self->commanders_source = 0;
  sand_commander_choice_show (self->commanders, self->campaign, setup);
}

/* For the battle that has just joined the campaign. */
static void
assign_commanders (SandSetupPage *self, const SandSetup *setup)
{
  g_autoptr (GError) error = NULL;

  if (!has_commanders (self))
    return;

  sand_commander_choice_show (self->commanders, self->campaign, setup);
  if (!sand_campaign_set_swapped (self->campaign,
                                  self->planned != NULL ? self->planned
                                                        : sand_campaign_get_last (self->campaign),
                                  sand_commander_choice_is_swapped (self->commanders), &error)
      || !sand_campaign_name_sides (self->campaign, setup, &error))
    sand_dialog_show_error (GTK_WIDGET (sand_window_of (self)), _ ("Could Not Change the Campaign"),
                            error);
}

static void
plan (SandSetupPage *self, const SandSetup *setup, guint64 seed)
{
  SandWindow *window = sand_window_of (self);
  g_autoptr (GError) error = NULL;

  if (sand_archive_plan_battle (sand_window_get_archive (window), self->campaign, setup, seed,
                                &error)
      == NULL)
    {
      sand_label_show (self->fault, error->message);
      return;
    }

  assign_commanders (self, setup);
  sand_window_pop (window);
}

static void
begin (SandSetupPage *self, const SandSetup *setup, guint64 seed)
{
  SandWindow *window = sand_window_of (self);
  SandPage *page = sand_battle_page_begin (window, setup, seed, self->campaign);

  assign_commanders (self, setup);
  sand_window_replace (window, page);
}

static void
replan (SandSetupPage *self, const SandSetup *setup, guint64 seed, gboolean then_begin)
{
  SandWindow *window = sand_window_of (self);
  g_autoptr (SandSavedBattle) planned = g_object_ref (self->planned);
  g_autoptr (GError) error = NULL;

  if (!sand_archive_replan_battle (planned, setup, seed, &error))
    {
      sand_label_show (self->fault, error->message);
      return;
    }

  assign_commanders (self, setup);
  if (sand_window_pop (window) && then_begin)
    sand_battle_page_resume (window, planned);
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandSetupPage *self = SAND_SETUP_PAGE (widget);
  const SandSetupFormClass *form_class = SAND_SETUP_FORM_GET_CLASS (self->form);
  const guint64 seed = form_class->get_seed (self->form);
  g_autoptr (SandNode) settings = read_form (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSetup) setup =
    sand_setup_new (self->system, settings, sand_collection_get_library (), &error);

  if (setup == NULL
      || !sand_archive_may_begin (sand_window_get_archive (sand_window_of (self)), setup, seed,
                                  &error))
    {
      sand_label_show (self->fault, error->message);
      sand_compat_announce (widget, error->message);
      return;
    }

  /* If this fails, so will saving the battle, which says so. */
  sand_presets_save_last (self->system, settings, NULL);
  if (form_class->started != NULL)
    form_class->started (self->form, settings);

  if (self->planned != NULL)
    replan (self, setup, seed, !g_str_equal (action, "setup.plan"));
  else if (g_str_equal (action, "setup.plan"))
    plan (self, setup, seed);
  else
    begin (self, setup, seed);
}

static void
on_rules (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SandSetupPage *self = SAND_SETUP_PAGE (widget);
  g_autoptr (SandSetup) setup = try_setup (self);

  sand_help_window_show_rules (GTK_WINDOW (sand_window_of (widget)), self->system, setup);
}

static void
on_settings_changed (SandSetupPage *self)
{
  gtk_label_set_text (self->fault, "");

  /* Later, since one change may lead to others, as a game does to its armies' names. */
  if (has_commanders (self) && self->commanders_source == 0)
    self->commanders_source = g_idle_add_once (show_commanders, self);
}

static SandNode *
load_first_settings (const SandSetupPage *self)
{
  return self->first_settings != NULL ? sand_node_copy (self->first_settings)
                                      : sand_presets_load_last (self->system);
}

static void
sand_setup_page_shown (SandPage *page)
{
  SandSetupPage *self = SAND_SETUP_PAGE (page);
  g_autoptr (SandNode) settings = self->loaded ? read_form (self) : load_first_settings (self);

  if (settings == NULL)
    settings = sand_node_new ("settings");

  for (const SandSetting *setting = self->system->settings; setting->key != NULL; setting++)
    if (sand_node_get (settings, setting->key) == NULL)
      sand_node_set (settings, setting->key, setting->fallback);

  self->loaded = TRUE;
  sand_setup_form_load (self->form, settings);
  on_settings_changed (self);
  sand_file_notice_check (self->file_notice);
  gtk_widget_grab_focus (self->start_button);
}

static void
sand_setup_page_dispose (GObject *object)
{
  SandSetupPage *self = SAND_SETUP_PAGE (object);

  g_clear_handle_id (&self->commanders_source, g_source_remove);
  g_clear_object (&self->campaign);
  g_clear_object (&self->planned);
  g_clear_pointer (&self->first_settings, sand_node_free);

  G_OBJECT_CLASS (sand_setup_page_parent_class)->dispose (object);
}

const SandShortcut sand_setup_page_shortcuts[] = {
  { "<Control>Return", N_ ("Start the battle that is set up"), "setup.start" },
  { "F1", .action = "setup.rules" },
  { NULL },
};

static void
sand_setup_page_class_init (SandSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_setup_page_dispose;
  SAND_PAGE_CLASS (klass)->shown = sand_setup_page_shown;

  gtk_widget_class_install_action (widget_class, "setup.plan", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "setup.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "setup.rules", NULL, on_rules);

  g_type_ensure (SAND_TYPE_COMMANDER_CHOICE);
  g_type_ensure (SAND_TYPE_FILE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battle/sand-setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, file_notice);
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, title);
  gtk_widget_class_bind_template_child (widget_class, SandSetupPage, commanders);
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
  sand_shortcuts_add (GTK_WIDGET (self), SAND_SHORTCUTS_IN_FOCUS, sand_setup_page_shortcuts);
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
  self->form = g_object_new (sand_system_view_for (system)->get_form_type (), NULL);
  adw_bin_set_child (self->form_bin, GTK_WIDGET (self->form));

  binder = sand_setup_form_get_binder (self->form);
  sand_binder_add (binder, "strict", self->strict);
  g_signal_connect_object (binder, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);

  adw_window_title_set_title (self->title, _ (system->title));
  adw_window_title_set_subtitle (self->title,
                                 campaign_title != NULL ? campaign_title : _ ("New Battle"));

  return SAND_PAGE (self);
}

SandPage *
sand_setup_page_new_for_plan (SandCampaign *campaign,
                              SandSavedBattle *planned,
                              const SandSetup *setup)
{
  SandSetupPage *self = SAND_SETUP_PAGE (sand_setup_page_new (setup->system, campaign));

  self->planned = g_object_ref (planned);
  self->first_settings = sand_node_copy (sand_setup_get_settings (setup));
  gtk_button_set_label (GTK_BUTTON (self->plan_button), _ ("Save the _Plan"));
  if (has_commanders (self))
    {
      sand_commander_choice_show (self->commanders, campaign, setup);
      sand_commander_choice_set_swapped (
        self->commanders, sand_campaign_find_entry (campaign, planned, NULL)->swapped);
    }

  return SAND_PAGE (self);
}

static gboolean
includes (const SandNode *node, const SandNode *part)
{
  for (guint i = 0; i < part->n_attributes; i++)
    if (!sand_node_has_word (node, part->attributes[i].name, part->attributes[i].value))
      return FALSE;

  return TRUE;
}

void
sand_setup_page_switch (GtkWidget *widget, const SandSystem *system, const SandNode *settings)
{
  const SandSetupPage *old =
    SAND_SETUP_PAGE (gtk_widget_get_ancestor (widget, SAND_TYPE_SETUP_PAGE));
  SandSetupPage *self = SAND_SETUP_PAGE (sand_setup_page_new (system, old->campaign));
  g_autoptr (SandNode) last = sand_presets_load_last (system);

  if (last == NULL || !includes (last, settings))
    self->first_settings = sand_node_copy (settings);

  sand_window_replace (sand_window_of (widget), SAND_PAGE (self));
}
