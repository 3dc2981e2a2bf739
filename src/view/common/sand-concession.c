/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-concession.h"

#include <glib/gi18n.h>

#include "view/common/sand-compat.h"

#define KIND_KEY "sand-concession"

static void
on_concede_answered (GtkWidget *screen, const char *response, GtkWidget *extra)
{
  if (g_str_equal (response, "concede"))
    sand_session_do (sand_screen_get_session (SAND_SCREEN (screen)),
                     GPOINTER_TO_INT (g_object_get_data (G_OBJECT (screen), KIND_KEY)));
}

static void
on_concede (GSimpleAction *action, GVariant *parameter, SandScreen *screen)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Fight On") },
    { "concede", _ ("_Concede"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  sand_compat_ask (GTK_WIDGET (screen), _ ("Concede the Battle?"), _ ("It will count as a defeat."),
                   NULL, responses, on_concede_answered);
}

static void
update_action (SandScreen *screen)
{
  GAction *action = g_action_map_lookup_action (sand_screen_get_actions (screen), "concede");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), sand_screen_is_in_play (screen));
}

void
sand_concession_add_action (SandScreen *screen, int kind)
{
  SandSession *session = sand_screen_get_session (screen);
  g_autoptr (GSimpleAction) action = g_simple_action_new ("concede", NULL);

  g_object_set_data (G_OBJECT (screen), KIND_KEY, GINT_TO_POINTER (kind));
  g_signal_connect_object (action, "activate", G_CALLBACK (on_concede), screen, 0);
  g_action_map_add_action (sand_screen_get_actions (screen), G_ACTION (action));
  g_signal_connect_object (session, "changed", G_CALLBACK (update_action), screen,
                           G_CONNECT_SWAPPED);
  update_action (screen);
}
