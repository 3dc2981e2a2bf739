/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-shortcuts.h"

#include "view/common/sand-input-filter.h"
#include "view/common/sand-key-layout.h"
#include "view/common/sand-page.h"

#define OWN_TRIGGER_KEY "sand-own-trigger"
#define RANGE_MARK "..."

typedef struct
{
  SandShortcutScope scope;
  const char *action;
  SandShortcutFunc func;
  int place;
} Binding;

static gboolean
focus_wants_keys (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  /* A dialog may be drawn inside the window, but lies outside the overlay that holds the pages. */
  return focus != NULL && gtk_widget_get_mapped (focus)
         && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus)
             || gtk_widget_get_native (focus) != gtk_widget_get_native (widget)
             || !gtk_widget_is_ancestor (focus,
                                         gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY)));
}

static gboolean
run (GtkWidget *widget, const Binding *binding)
{
  g_autoptr (GtkShortcutAction) action = NULL;
  g_autoptr (GtkWidget) page = NULL;

  /* The key may close the page. */
  g_set_object (&page, gtk_widget_get_ancestor (widget, SAND_TYPE_PAGE));
  if (binding->func != NULL)
    return binding->func (widget, binding->place);

  action = gtk_named_action_new (binding->action);

  return gtk_shortcut_action_activate (action, 0, widget, NULL);
}

static gboolean
activate (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const Binding *binding = data;

  if (binding->scope != SAND_SHORTCUTS_IN_VIEW)
    return run (widget, binding);
  if (focus_wants_keys (widget) || !run (widget, binding))
    return FALSE;

  /* If the focus has moved by the time of the release, GTK brings out the focus ring. A key that
   * plays a card moves the focus only in passing. */
  sand_input_filter_drop_release ();

  return TRUE;
}

/* Menus show the keys of named actions, so those are used where they can be. */
static GtkShortcutAction *
new_action (const Binding *binding)
{
  if (binding->func == NULL && binding->scope != SAND_SHORTCUTS_IN_VIEW)
    return gtk_named_action_new (binding->action);

  return gtk_callback_action_new (activate, g_memdup2 (binding, sizeof *binding), g_free);
}

static void
follow_layout (GtkShortcut *shortcut, SandKeyLayout *layout)
{
  GtkKeyvalTrigger *own = g_object_get_data (G_OBJECT (shortcut), OWN_TRIGGER_KEY);
  const guint stand_in = sand_key_layout_get_stand_in (layout, gtk_keyval_trigger_get_keyval (own));
  GtkShortcutTrigger *trigger = GTK_SHORTCUT_TRIGGER (own);

  /* GTK 4.8 leaks a trigger that is set again. */
  if (stand_in == 0 && trigger == gtk_shortcut_get_trigger (shortcut))
    return;

  g_object_ref (trigger);
  if (stand_in != 0)
    trigger = gtk_alternative_trigger_new (
      trigger, gtk_keyval_trigger_new (stand_in, gtk_keyval_trigger_get_modifiers (own)));

  gtk_shortcut_set_trigger (shortcut, trigger);
}

static void
add_key (GtkShortcutController *controller,
         const Binding *binding,
         guint keyval,
         GdkModifierType modifiers)
{
  SandKeyLayout *layout = sand_key_layout_get_default ();
  GtkShortcutTrigger *trigger = gtk_keyval_trigger_new (keyval, modifiers);
  GtkShortcut *shortcut = gtk_shortcut_new (g_object_ref (trigger), new_action (binding));

  g_object_set_data_full (G_OBJECT (shortcut), OWN_TRIGGER_KEY, trigger, g_object_unref);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
  g_signal_connect_object (layout, "changed", G_CALLBACK (follow_layout), shortcut,
                           G_CONNECT_SWAPPED);
  follow_layout (shortcut, layout);
}

static void
add_row (GtkShortcutController *controller, SandShortcutScope scope, const SandShortcut *row)
{
  g_auto (GStrv) ranges = g_strsplit (row->keys, " ", -1);
  Binding binding = { scope, row->action, row->func };

  for (char **range = ranges; *range != NULL; range++)
    {
      g_auto (GStrv) ends = g_strsplit (*range, RANGE_MARK, 2);
      GdkModifierType modifiers;
      guint first, last;

      if (!gtk_accelerator_parse (ends[0], &first, &modifiers))
        g_error ("“%s” is no key", ends[0]);
      last = ends[1] != NULL ? gdk_keyval_from_name (ends[1]) : first;

      for (guint keyval = first; keyval <= last; keyval++, binding.place++)
        {
          add_key (controller, &binding, keyval, modifiers);
          if (keyval >= GDK_KEY_0 && keyval <= GDK_KEY_9)
            add_key (controller, &binding, keyval - GDK_KEY_0 + GDK_KEY_KP_0, modifiers);
        }
    }
}

void
sand_shortcuts_add (GtkWidget *widget, SandShortcutScope scope, const SandShortcut *table)
{
  GtkEventController *controller = g_object_new (
    GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase",
    scope == SAND_SHORTCUTS_IN_FOCUS ? GTK_PHASE_BUBBLE : GTK_PHASE_CAPTURE, "scope",
    scope == SAND_SHORTCUTS_IN_VIEW ? GTK_SHORTCUT_SCOPE_GLOBAL : GTK_SHORTCUT_SCOPE_LOCAL, NULL);

  gtk_widget_add_controller (widget, controller);

  for (const SandShortcut *row = table; row->keys != NULL; row++)
    if (row->action != NULL || row->func != NULL)
      add_row (GTK_SHORTCUT_CONTROLLER (controller), scope, row);
}
