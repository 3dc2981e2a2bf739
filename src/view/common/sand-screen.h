/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/sand-session.h"
#include "model/sand-warning.h"
#include "view/common/sand-shortcuts.h"

/* A system's picture of a battle. The page around it supplies the header, the log and the prompt
 * bar. A screen is a function of the state alone: review shows it the state after any event,
 * in any order, through a session that allows nothing. A screen reader is told the
 * prompt and each new line of the log, so a screen announces only what is in neither.
 *
 * Properties: "session"; "prompt" and "next-label", for the prompt bar; "mirrors", if it lists what
 * to do on a real table; and two that a template may set: "tools", a widget for the prompt bar, and
 * "menu", a GMenuModel for the header's menu. */
#define SAND_TYPE_SCREEN (sand_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (SandScreen, sand_screen, SAND, SCREEN, AdwBin)

/* All but refresh() may be NULL. */
struct _SandScreenClass
{
  AdwBinClass parent_class;

  /* Called once, when the session is known and before the first refresh. */
  void (*prepare) (SandScreen *self);

  /* Shows @state. The prompt starts as the rules' own, and there is no next thing until this
   * names one. Once the battle is over, the next thing starts as a new battle. */
  void (*refresh) (SandScreen *self, const SandState *state);

  /* After the refresh, for each event of a step just taken: the moment to animate, and to pause.
   * Mind the event's audience. */
  void (*present) (SandScreen *self, const SandEvent *event);

  /* Space or the big button, after sand_screen_set_next() with no action. */
  void (*next) (SandScreen *self);

  /* Which moves sand_screen_act() asks about. */
  SandWarningFunc find_warning;

  /* Space, while there is no next thing. */
  void (*hurry) (SandScreen *self);

  /* They work in a battle, and not in a review. */
  const SandShortcut *shortcuts;
};

SandScreen *sand_screen_new (GType type, SandSession *session);

SandSession *sand_screen_get_session (SandScreen *self);

/* The screen that @widget is or lies in. */
SandScreen *sand_screen_of (gpointer widget);

/* Refreshes again, after a change that is the screen's own, such as a selection. */
void sand_screen_refresh (SandScreen *self);

/* For use in refresh(). With a NULL @action, next() is called instead. */
void sand_screen_set_prompt (SandScreen *self, const char *prompt);
void sand_screen_set_next (SandScreen *self, const char *label, const SandAction *action);

gboolean sand_screen_is_review (SandScreen *self);

/* Whether the battle is being played: neither over nor in review. */
gboolean sand_screen_is_in_play (SandScreen *self);

/* Whether @state is only passing: the program is about to roll or draw. Its prompt is not for the
 * player, so the one before stays. */
gboolean sand_screen_awaits_generator (SandScreen *self, const SandState *state);

/* Whether the battle is over and the screen has no next thing of its own. */
gboolean sand_screen_is_done (SandScreen *self);

/* Takes the player's @action, after asking if it would lose the game or give up a whole turn.
 * FALSE if the rules refuse it. */
gboolean sand_screen_act (SandScreen *self, const SandAction *action);

/* FALSE if there is no next thing. */
gboolean sand_screen_do_next (SandScreen *self);

/* Makes @button take @action, and says whether it is allowed now. If not, the button looks dim
 * but stays in reach, so that its tooltip and a click can say why. Call it on every refresh. */
gboolean sand_screen_offer (SandScreen *self, gpointer button, const SandAction *action);

/* Pauses the session for about so long, scaled by the pace that the player has chosen. */
void sand_screen_pause (SandScreen *self, guint milliseconds);

/* The actions "screen.…", which the header's menu and the prompt bar can reach too. */
GActionMap *sand_screen_get_actions (SandScreen *self);

/* @action is named without "screen.". While it is disabled, its key is passed on. */
void sand_screen_enable (SandScreen *self, const char *action, gboolean enabled);

/* Ticks or clears the menu item of an @action whose state is a boolean. */
void sand_screen_check (SandScreen *self, const char *action, gboolean checked);
