/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battle/sand-battle-page.h"

#include <glib/gi18n.h>

#include "model/sand-preferences.h"
#include "view/battle/sand-assistance.h"
#include "view/battle/sand-note-button.h"
#include "view/battle/sand-picture-actions.h"
#include "view/battle/sand-recovery-dialog.h"
#include "view/battle/sand-save-notice.h"
#include "view/battle/sand-setup-page.h"
#include "view/common/sand-common.h"
#include "view/common/sand-input-filter.h"
#include "view/common/sand-sidebar-bin.h"
#include "view/help/sand-help-window.h"

struct _SandBattlePage
{
  SandPage parent_instance;

  AdwWindowTitle *title;
  GtkToggleButton *log_button;
  SandNoteButton *note_button;
  GMenu *screen_menu;
  SandSaveNotice *save_notice;
  AdwBin *screen_bin;
  AdwBin *tools_bin;
  GtkLabel *prompt;
  GtkWidget *review_button;
  GtkWidget *next_button;
  SandLogView *log;

  SandSession *session;
  SandCampaign *campaign;
  SandScreen *screen;
  gboolean started;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (SandBattlePage, sand_battle_page, SAND_TYPE_PAGE)

static const SandSetup *
get_setup (const SandBattlePage *self)
{
  return sand_session_get_setup (self->session);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_session_undo (SAND_BATTLE_PAGE (widget)->session);
}

static void
on_redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_session_redo (SAND_BATTLE_PAGE (widget)->session);
}

static void
on_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_screen_do_next (SAND_BATTLE_PAGE (widget)->screen);
}

static void
on_rules (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SandSetup *setup = get_setup (SAND_BATTLE_PAGE (widget));

  sand_help_window_show_rules (GTK_WINDOW (sand_window_of (widget)), setup->system, setup);
}

static void
on_review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_window_open_review (sand_window_of (widget), SAND_BATTLE_PAGE (widget)->session);
}

static void
on_note (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_note_button_open (SAND_BATTLE_PAGE (widget)->note_button);
}

static void
on_renamed (GtkWidget *widget, const char *name)
{
  sand_session_rename (SAND_BATTLE_PAGE (widget)->session, name);
}

static void
on_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SandSummary *summary = sand_session_get_summary (SAND_BATTLE_PAGE (widget)->session);

  sand_dialog_ask_name (widget, _ ("Rename Battle"), sand_summary_get_title (summary),
                        _ ("_Rename"), on_renamed);
}

static void
on_new (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SandBattlePage *self = SAND_BATTLE_PAGE (widget);

  if (self->campaign != NULL)
    sand_window_return_to_campaign (sand_window_of (widget), self->campaign);
  else
    sand_window_replace (sand_window_of (widget),
                         sand_setup_page_new (get_setup (self)->system, NULL));
}

/* In a series, the same commanders take the same armies. */
static void
begin_again_in_campaign (const SandBattlePage *self, SandWindow *window, guint64 seed)
{
  SandSavedBattle *fought = sand_archive_find_battle (
    sand_window_get_archive (window), sand_saver_get_path (sand_session_get_saver (self->session)));
  const SandCampaignEntry *entry = sand_campaign_find_entry (self->campaign, fought, NULL);
  const gboolean swapped = entry != NULL && entry->swapped;
  SandPage *page = sand_battle_page_begin (window, get_setup (self), seed, self->campaign);

  sand_campaign_set_swapped (self->campaign, sand_campaign_get_last (self->campaign), swapped,
                             NULL);
  sand_window_replace (window, page);
}

static void
begin_again (const SandBattlePage *self, SandWindow *window, guint64 seed)
{
  const gboolean in_campaign = self->campaign != NULL;

  /* A storyline has one battle for each stage, and another would count in its score. */
  if (in_campaign && sand_campaign_get_index (self->campaign)->storyline == NULL)
    begin_again_in_campaign (self, window, seed);
  else if (sand_window_replace (window,
                                sand_battle_page_begin (window, get_setup (self), seed, NULL))
           && in_campaign)
    sand_window_notify (window,
                        _ ("This battle is outside the campaign, and does not count in it."));
}

static void
on_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  begin_again (SAND_BATTLE_PAGE (widget), sand_window_of (widget), g_random_int ());
}

static void
replay (GtkWidget *widget)
{
  const SandBattlePage *self = SAND_BATTLE_PAGE (widget);

  begin_again (self, sand_window_of (widget), sand_session_get_summary (self->session)->seed);
}

static void
on_replay (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_assistance_confirm (widget, sand_session_get_summary (SAND_BATTLE_PAGE (widget)->session),
                           replay);
}

/* Beside a real table the map needs the room, and the screen's own list says what happened. */
static const char *
get_log_key (const SandBattlePage *self)
{
  gboolean mirrors;

  g_object_get (self->screen, "mirrors", &mirrors, NULL);

  return mirrors ? "show-log-when-mirroring" : "show-log";
}

static void
on_log_toggled (SandBattlePage *self)
{
  const gboolean shown = gtk_toggle_button_get_active (self->log_button);
  const gboolean compact = sand_window_is_compact (sand_window_of (self));

  gtk_widget_set_visible (GTK_WIDGET (self->log), shown);

  if (!compact)
    g_settings_set_boolean (sand_preferences_get (), get_log_key (self), shown);
}

static void
on_compact_changed (SandBattlePage *self)
{
  if (sand_window_of (self) == NULL)
    return;

  gtk_toggle_button_set_active (
    self->log_button, !sand_window_is_compact (sand_window_of (self))
                        && g_settings_get_boolean (sand_preferences_get (), get_log_key (self)));
  on_log_toggled (self);
}

static void
keep_awake (SandBattlePage *self, gboolean awake)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (awake && self->inhibit_cookie == 0)
    self->inhibit_cookie =
      gtk_application_inhibit (application, GTK_WINDOW (sand_window_of (self)),
                               GTK_APPLICATION_INHIBIT_IDLE, _ ("A battle is being played"));

  if (!awake && self->inhibit_cookie != 0)
    {
      gtk_application_uninhibit (application, self->inhibit_cookie);
      self->inhibit_cookie = 0;
    }
}

static void
on_keep_awake_changed (SandBattlePage *self)
{
  keep_awake (self, sand_window_of (self) != NULL
                      && g_settings_get_boolean (sand_preferences_get (), "keep-awake"));
}

/* Undo stays within reach in a strict battle, so that it can say why not. */
static void
on_session_changed (SandBattlePage *self)
{
  gboolean can_undo, can_redo;

  g_object_get (self->session, "can-undo", &can_undo, "can-redo", &can_redo, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.undo",
                                 can_undo || get_setup (self)->strict);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.redo", can_redo);
  gtk_widget_set_visible (self->review_button,
                          sand_session_get_state (self->session)->outcome != SAND_OUTCOME_PLAYING);
}

static void
on_message (SandBattlePage *self, const char *message)
{
  sand_window_notify (sand_window_of (self), message);
}

static void
on_prompt_changed (SandBattlePage *self)
{
  g_autofree char *prompt = NULL;
  g_autofree char *next = NULL;

  g_object_get (self->screen, "prompt", &prompt, "next-label", &next, NULL);

  if (self->campaign != NULL && sand_screen_is_done (self->screen))
    {
      g_free (next);
      next = g_strdup (_ ("Back to the Campaign"));
    }

  if (g_strcmp0 (prompt, gtk_label_get_text (self->prompt)) != 0)
    {
      gtk_label_set_text (self->prompt, prompt);
      sand_compat_announce (GTK_WIDGET (self), prompt);
    }

  gtk_widget_set_visible (self->next_button, next != NULL);
  if (next != NULL)
    sand_key_button_set_text (SAND_KEY_BUTTON (self->next_button), next);
}

static gboolean
on_space (GtkWidget *widget, int place)
{
  SandScreen *screen = SAND_BATTLE_PAGE (widget)->screen;
  const SandScreenClass *klass = SAND_SCREEN_GET_CLASS (screen);

  if (sand_screen_do_next (screen))
    return TRUE;

  if (klass->hurry != NULL)
    klass->hurry (screen);

  /* Passed on, Space would press whatever has the focus, which may be the way out. */
  return klass->hurry != NULL || gtk_widget_get_focus_child (GTK_WIDGET (screen)) == NULL;
}

/* Unlike an editor's undo, a battle's can mark it as assisted, so a held key acts only once. */
static gboolean
ignore_repeat (GtkWidget *widget, int place)
{
  return sand_input_filter_is_repeat ();
}

static void
on_toggle_log (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = SAND_BATTLE_PAGE (widget)->log_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static void
sand_battle_page_shown (SandPage *page)
{
  SandBattlePage *self = SAND_BATTLE_PAGE (page);
  GtkWindow *window = GTK_WINDOW (sand_window_of (self));

  if (self->started)
    return;

  self->started = TRUE;
  g_signal_connect_object (window, "notify::compact", G_CALLBACK (on_compact_changed), self,
                           G_CONNECT_SWAPPED);
  on_compact_changed (self);

  g_signal_connect_object (sand_preferences_get (), "changed::keep-awake",
                           G_CALLBACK (on_keep_awake_changed), self, G_CONNECT_SWAPPED);
  on_keep_awake_changed (self);

  sand_session_start (self->session);

  if (!gtk_widget_is_visible (self->next_button) || !gtk_widget_grab_focus (self->next_button))
    gtk_widget_child_focus (GTK_WIDGET (self->screen), GTK_DIR_TAB_FORWARD);
}

static gboolean
sand_battle_page_leave (SandPage *page)
{
  SandBattlePage *self = SAND_BATTLE_PAGE (page);

  if (!sand_save_notice_may_leave (self->save_notice))
    return FALSE;

  sand_session_stop (self->session);
  keep_awake (self, FALSE);

  return TRUE;
}

static void
sand_battle_page_dispose (GObject *object)
{
  SandBattlePage *self = SAND_BATTLE_PAGE (object);

  if (self->session != NULL)
    sand_session_stop (self->session);
  g_clear_object (&self->session);
  g_clear_object (&self->campaign);

  G_OBJECT_CLASS (sand_battle_page_parent_class)->dispose (object);
}

const SandShortcut sand_battle_page_shortcuts[] = {
  { "space", N_ ("Do the next thing"), .func = on_space },
  { "Return", N_ ("Use the control that has the focus") },
  { "<Control>z <Control><Shift>z <Control>y", .func = ignore_repeat },
  { "<Control>z", N_ ("Undo"), "battle.undo" },
  { "<Control><Shift>z", N_ ("Redo"), "battle.redo" },
  { "<Control>y", .action = "battle.redo" },
  { "F1", N_ ("Rules"), "battle.rules" },
  { "F2", N_ ("Rename the battle"), "battle.rename" },
  { "F3", N_ ("Write a note on the turn"), "battle.note" },
  { "F9", N_ ("Show or hide the turn log"), "battle.toggle-log" },
  { "<Control>r", N_ ("Review the battle"), "battle.review" },
  { "<Control>n", N_ ("New Battle"), "battle.new" },
  { NULL },
};

static void
sand_battle_page_class_init (SandBattlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SandPageClass *page_class = SAND_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_battle_page_dispose;
  page_class->shown = sand_battle_page_shown;
  page_class->leave = sand_battle_page_leave;

  gtk_widget_class_install_action (widget_class, "battle.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "battle.redo", NULL, on_redo);
  gtk_widget_class_install_action (widget_class, "battle.next", NULL, on_next);
  gtk_widget_class_install_action (widget_class, "battle.rules", NULL, on_rules);
  gtk_widget_class_install_action (widget_class, "battle.review", NULL, on_review);
  gtk_widget_class_install_action (widget_class, "battle.note", NULL, on_note);
  gtk_widget_class_install_action (widget_class, "battle.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "battle.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "battle.again", NULL, on_again);
  gtk_widget_class_install_action (widget_class, "battle.replay", NULL, on_replay);
  gtk_widget_class_install_action (widget_class, "battle.toggle-log", NULL, on_toggle_log);

  g_type_ensure (SAND_TYPE_NOTE_BUTTON);
  g_type_ensure (SAND_TYPE_SAVE_NOTICE);
  g_type_ensure (SAND_TYPE_SIDEBAR_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battle/sand-battle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, title);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, log_button);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, note_button);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, screen_menu);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, save_notice);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, screen_bin);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, tools_bin);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, prompt);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, review_button);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, SandBattlePage, log);
  gtk_widget_class_bind_template_callback (widget_class, on_log_toggled);
}

static void
sand_battle_page_init (SandBattlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_shortcuts_add (GTK_WIDGET (self), SAND_SHORTCUTS_IN_VIEW, sand_battle_page_shortcuts);
}

static void
add_screen (SandBattlePage *self)
{
  const SandSetup *setup = get_setup (self);
  g_autoptr (GtkWidget) tools = NULL;
  g_autoptr (GMenuModel) menu = NULL;

  self->screen =
    sand_screen_new (sand_system_view_for (setup->system)->get_screen_type (setup), self->session);
  adw_bin_set_child (self->screen_bin, GTK_WIDGET (self->screen));
  sand_picture_actions_add (GTK_WIDGET (self), self->screen);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "screen",
                                  G_ACTION_GROUP (sand_screen_get_actions (self->screen)));
  sand_shortcuts_add (GTK_WIDGET (self->screen), SAND_SHORTCUTS_IN_VIEW,
                      SAND_SCREEN_GET_CLASS (self->screen)->shortcuts);

  g_object_get (self->screen, "tools", &tools, "menu", &menu, NULL);
  adw_bin_set_child (self->tools_bin, tools);
  if (menu != NULL)
    g_menu_append_section (self->screen_menu, NULL, menu);

  g_signal_connect_object (self->screen, "notify::prompt", G_CALLBACK (on_prompt_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->screen, "notify::next-label", G_CALLBACK (on_prompt_changed), self,
                           G_CONNECT_SWAPPED);
  on_prompt_changed (self);
}

static gboolean
name_campaign (GBinding *binding, const GValue *from, GValue *to, gpointer page)
{
  const SandBattlePage *self = page;

  if (self->campaign == NULL)
    g_value_copy (from, to);
  else
    g_value_take_string (to, g_strjoin (" · ", sand_campaign_get_index (self->campaign)->name,
                                        g_value_get_string (from), NULL));

  return TRUE;
}

SandPage *
sand_battle_page_new (SandSession *session, SandCampaign *campaign)
{
  SandBattlePage *self = g_object_new (SAND_TYPE_BATTLE_PAGE, NULL);

  self->session = g_object_ref (session);
  g_set_object (&self->campaign, campaign);

  g_object_bind_property (session, "title", self->title, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (session, "subtitle", self->title, "subtitle", G_BINDING_SYNC_CREATE,
                               name_campaign, NULL, self, NULL);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "refused", G_CALLBACK (on_message), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "marked", G_CALLBACK (on_message), self, G_CONNECT_SWAPPED);
  sand_log_view_set_log (self->log, sand_session_get_log (session));
  sand_save_notice_set_session (self->save_notice, session);
  sand_note_button_set_session (self->note_button, session);
  add_screen (self);

  return SAND_PAGE (self);
}

SandPage *
sand_battle_page_begin (SandWindow *window,
                        const SandSetup *setup,
                        guint64 seed,
                        SandCampaign *campaign)
{
  g_autoptr (SandSession) session = sand_archive_add_battle (
    sand_window_get_archive (window), sand_battle_new (setup, seed), campaign);

  return sand_battle_page_new (session, campaign);
}

void
sand_battle_page_resume (SandWindow *window, SandSavedBattle *battle)
{
  SandArchive *archive = sand_window_get_archive (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSession) session = sand_archive_open (archive, battle, &error);

  if (session != NULL)
    sand_window_push (window,
                      sand_battle_page_new (session, sand_archive_find_campaign (archive, battle)));
  else
    sand_recovery_dialog_show (window, battle, error);
}
