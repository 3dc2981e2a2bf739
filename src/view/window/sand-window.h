/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-archive.h"
#include "view/common/sand-page.h"

/* The one window: a stack of pages with the home page at the bottom. While it is small, its
 * property "compact" is true and it has the CSS class of that name. */
#define SAND_TYPE_WINDOW (sand_window_get_type ())
G_DECLARE_FINAL_TYPE (SandWindow, sand_window, SAND, WINDOW, AdwApplicationWindow)

/* The ways to pages that are built on the page that asks for them, which therefore cannot name
 * them. The application, which knows every page, supplies these. */
typedef struct
{
  void (*open_campaign) (SandWindow *window, SandCampaign *campaign);
  void (*return_to_campaign) (SandWindow *window, SandCampaign *campaign);
  void (*open_review) (SandWindow *window, SandSession *session);
} SandRoutes;

/* Push the bottom page before showing it. @routes must outlive it. */
SandWindow *sand_window_new (GtkApplication *application, const SandRoutes *routes);

/* The window that @widget is in, or that its own window belongs to; or NULL. */
SandWindow *sand_window_of (gpointer widget);

SandArchive *sand_window_get_archive (SandWindow *self);
gboolean sand_window_is_compact (SandWindow *self);

SandPage *sand_window_get_page (SandWindow *self);
void sand_window_push (SandWindow *self, SandPage *page);

/* Popping and replacing give FALSE if the top page will not leave. */
gboolean sand_window_pop (SandWindow *self);
gboolean sand_window_replace (SandWindow *self, SandPage *page);

/* Pushes the page of @campaign, or says why it cannot be read. */
void sand_window_open_campaign (SandWindow *self, SandCampaign *campaign);

/* Leaves the top page for that of @campaign, whether or not it lies beneath. */
void sand_window_return_to_campaign (SandWindow *self, SandCampaign *campaign);

void sand_window_open_review (SandWindow *self, SandSession *session);

/* Tells the pages that the window is closing. FALSE if one objects. */
gboolean sand_window_leave_all (SandWindow *self);

/* Shows plain @text for a moment, in place of the previous such notice. */
void sand_window_notify (SandWindow *self, const char *text);

/* Takes @toast, whose title is markup. */
void sand_window_add_toast (SandWindow *self, AdwToast *toast);
