/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battle/sand-recovery-dialog.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "store/sand-recovery.h"
#include "view/battle/sand-battle-page.h"
#include "view/common/sand-common.h"

struct _SandRecoveryChoice
{
  GtkBox parent_instance;

  AdwActionRow *earlier_row;
  AdwActionRow *readable_row;
  GtkCheckButton *earlier_check;
  GtkCheckButton *readable_check;
  GtkLabel *fault;

  SandSavedBattle *battle;
  SandRecovery *recovery;
};

G_DEFINE_FINAL_TYPE (SandRecoveryChoice, sand_recovery_choice, GTK_TYPE_BOX)

static void
sand_recovery_choice_finalize (GObject *object)
{
  SandRecoveryChoice *self = SAND_RECOVERY_CHOICE (object);

  g_clear_object (&self->battle);
  g_clear_pointer (&self->recovery, sand_recovery_free);

  G_OBJECT_CLASS (sand_recovery_choice_parent_class)->finalize (object);
}

static void
sand_recovery_choice_class_init (SandRecoveryChoiceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_recovery_choice_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battle/sand-recovery-choice.ui");
  gtk_widget_class_bind_template_child (widget_class, SandRecoveryChoice, earlier_row);
  gtk_widget_class_bind_template_child (widget_class, SandRecoveryChoice, readable_row);
  gtk_widget_class_bind_template_child (widget_class, SandRecoveryChoice, earlier_check);
  gtk_widget_class_bind_template_child (widget_class, SandRecoveryChoice, readable_check);
  gtk_widget_class_bind_template_child (widget_class, SandRecoveryChoice, fault);
}

static void
sand_recovery_choice_init (SandRecoveryChoice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_rescue (AdwActionRow *row, const SandRescue *rescue)
{
  g_autofree char *reach = NULL;
  guint n_steps;

  gtk_widget_set_visible (GTK_WIDGET (row), rescue->battle != NULL);
  if (rescue->battle == NULL)
    return;

  n_steps = sand_battle_count_steps (rescue->battle);
  reach = g_strdup_printf (ngettext ("Up to turn %d, with %u move or roll",
                                     "Up to turn %d, with %u moves and rolls", n_steps),
                           rescue->summary->turn, n_steps);
  adw_action_row_set_subtitle (row, reach);
}

static GtkWidget *
choice_new (SandSavedBattle *battle, SandRecovery *recovery, const GError *error)
{
  SandRecoveryChoice *self = g_object_new (SAND_TYPE_RECOVERY_CHOICE, NULL);

  self->battle = g_object_ref (battle);
  self->recovery = recovery;

  show_rescue (self->earlier_row, &recovery->rescues[SAND_RESCUE_EARLIER]);
  show_rescue (self->readable_row, &recovery->rescues[SAND_RESCUE_READABLE]);
  gtk_check_button_set_active (sand_recovery_get_best (recovery) == SAND_RESCUE_EARLIER
                                 ? self->earlier_check
                                 : self->readable_check,
                               TRUE);
  gtk_label_set_text (self->fault, error->message);

  return GTK_WIDGET (self);
}

static void
on_answered (GtkWidget *window, const char *response, GtkWidget *extra)
{
  const SandRecoveryChoice *choice = SAND_RECOVERY_CHOICE (extra);
  const SandRescueKind kind = gtk_check_button_get_active (choice->earlier_check)
                                ? SAND_RESCUE_EARLIER
                                : SAND_RESCUE_READABLE;
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  if (!g_str_equal (response, "recover"))
    return;

  kept = sand_recovery_restore (choice->recovery, kind, &error);
  if (kept != NULL)
    sand_battle_page_resume (SAND_WINDOW (window), choice->battle);
  else
    sand_dialog_show_error (window, _ ("The Battle Could Not Be Recovered"), error);
}

void
sand_recovery_dialog_show (SandWindow *window, SandSavedBattle *battle, const GError *error)
{
  const SandResponse responses[] = { { "cancel", _ ("_Cancel") },
                                     { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
                                     { NULL } };
  SandRecovery *recovery = sand_recovery_new (sand_saved_get_path (SAND_SAVED (battle)));

  if (recovery != NULL)
    sand_compat_ask (
      GTK_WIDGET (window), _ ("This Battle’s File Is Damaged"),
      _ ("You can go on from what is left. The damaged file will be kept beside the new one."),
      choice_new (battle, recovery, error), responses, on_answered);
  else if (g_error_matches (error, SAND_ERROR, SAND_ERROR_TOO_NEW))
    sand_dialog_show_error (GTK_WIDGET (window), _ ("This Battle Needs a Newer Sandtable"), error);
  else
    sand_dialog_show_error (GTK_WIDGET (window), _ ("This Battle Cannot Be Read"), error);
}
