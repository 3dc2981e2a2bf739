/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battle/sand-assistance.h"

#include <glib/gi18n.h>

#include "model/sand-archive-deals.h"
#include "view/common/sand-common.h"
#include "view/common/sand-compat.h"
#include "view/window/sand-window.h"

#define QUESTION_KEY "sand-assistance"

typedef struct
{
  SandSummary *deal;
  SandProceedFunc proceed;
} Question;

static void
question_free (Question *question)
{
  sand_summary_free (question->deal);
  g_free (question);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Question, question_free)

static void
on_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  g_autoptr (Question) question = g_object_steal_data (G_OBJECT (widget), QUESTION_KEY);
  SandWindow *window = sand_window_of (widget);
  g_autoptr (GError) error = NULL;

  if (question == NULL || window == NULL || !g_str_equal (response, "mark"))
    return;

  if (sand_archive_reveal_deal (sand_window_get_archive (window), question->deal, &error))
    question->proceed (widget);
  else
    sand_window_notify (window, error->message);
}

static void
ask (GtkWidget *widget, SandSaved *at_stake, const SandSummary *deal, SandProceedFunc proceed)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "mark", _ ("_Mark as Assisted"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *title = sand_saved_dup_title (at_stake);
  g_autofree char *body = g_strdup_printf (
    _ (
      "“%s” is not finished, and a second battle could show you its hidden cards. Both will be marked as assisted, for good."),
    title);
  Question *question = g_new (Question, 1);

  *question = (Question){ sand_summary_copy (deal), proceed };
  g_object_set_data_full (G_OBJECT (widget), QUESTION_KEY, question,
                          (GDestroyNotify) question_free);
  sand_compat_ask (widget, _ ("Mark Both Battles as Assisted?"), body, NULL, responses,
                   on_answered);
}

void
sand_assistance_confirm (GtkWidget *widget, const SandSummary *deal, SandProceedFunc proceed)
{
  SandWindow *window = sand_window_of (widget);
  SandArchive *archive = sand_window_get_archive (window);
  g_autoptr (GPtrArray) at_stake = sand_archive_list_at_stake (archive, deal);
  g_autoptr (GError) error = NULL;

  if (at_stake->len == 0)
    proceed (widget);
  else if (sand_archive_may_reveal_deal (archive, deal, &error))
    ask (widget, at_stake->pdata[0], deal, proceed);
  else
    sand_window_notify (window, error->message);
}
