/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-page.h"

#include <glib/gi18n.h>

#include "view/common/sand-widgets.h"

G_DEFINE_ABSTRACT_TYPE (SandPage, sand_page, ADW_TYPE_BIN)

static void
sand_page_class_init (SandPageClass *klass)
{
}

static void
sand_page_init (SandPage *self)
{
}

AdwWindowTitle *
sand_page_find_title (SandPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  /* The header bar comes first in every page. */
  while (widget != NULL && !ADW_IS_HEADER_BAR (widget))
    widget = gtk_widget_get_first_child (widget);

  widget = widget != NULL ? adw_header_bar_get_title_widget (ADW_HEADER_BAR (widget)) : NULL;

  return ADW_IS_WINDOW_TITLE (widget) ? ADW_WINDOW_TITLE (widget) : NULL;
}

gboolean
sand_page_press_shortcut (SandPage *self,
                          const SandShortcut *shortcuts,
                          guint key,
                          GdkModifierType modifiers)
{
  for (const SandShortcut *shortcut = shortcuts; shortcut->action != NULL; shortcut++)
    if (key == shortcut->key && modifiers == shortcut->modifiers)
      return gtk_widget_activate_action (GTK_WIDGET (self), shortcut->action, NULL);

  return FALSE;
}

struct _SandBackButton
{
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (SandBackButton, sand_back_button, GTK_TYPE_BUTTON)

static void
sand_back_button_class_init (SandBackButtonClass *klass)
{
}

static void
sand_back_button_init (SandBackButton *self)
{
  g_object_set (self, "icon-name", "go-previous-symbolic", "action-name", "win.back",
                "tooltip-text", _ ("Back"), NULL);
  sand_widget_set_name (GTK_WIDGET (self), "%s", _ ("Back"));
}
