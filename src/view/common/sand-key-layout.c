/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-key-layout.h"

/* A US keyboard's letters and digits, by the key codes that X11 and Wayland share. */
static const struct
{
  guint first_keycode;
  const char *keys;
} rows[] = { { 10, "1234567890" }, { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

struct _SandKeyLayout
{
  GObject parent_instance;

  guint stand_ins[GDK_KEY_z + 1]; /* by the keyval that each stands in for */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandKeyLayout, sand_key_layout, G_TYPE_OBJECT)

static void
sand_key_layout_class_init (SandKeyLayoutClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_key_layout_init (SandKeyLayout *self)
{
}

SandKeyLayout *
sand_key_layout_get_default (void)
{
  static SandKeyLayout *layout;

  if (layout == NULL)
    layout = g_object_new (SAND_TYPE_KEY_LAYOUT, NULL);

  return layout;
}

static guint
find_stand_in (GdkDisplay *display, int group, guint keyval, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys = 0;
  guint stand_in = 0;

  gdk_display_map_keyval (display, keyval, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].group == group && keys[i].level == 0)
      return 0;

  gdk_display_translate_key (display, keycode, 0, group, &stand_in, NULL, NULL, NULL);

  return stand_in;
}

guint
sand_key_layout_read (SandKeyLayout *self, GdkEvent *press)
{
  const int group = (int) gdk_key_event_get_layout (press);
  const guint pressed = gdk_keyval_to_lower (gdk_key_event_get_keyval (press));
  guint meant = pressed;
  gboolean changed = FALSE;

  for (gsize row = 0; row < G_N_ELEMENTS (rows); row++)
    for (guint place = 0; rows[row].keys[place] != '\0'; place++)
      {
        const guint keyval = (guchar) rows[row].keys[place];
        const guint stand_in = find_stand_in (gdk_event_get_display (press), group, keyval,
                                              rows[row].first_keycode + place);

        changed |= stand_in != self->stand_ins[keyval];
        self->stand_ins[keyval] = stand_in;
        if (stand_in != 0 && stand_in == pressed)
          meant = keyval;
      }

  if (changed)
    g_signal_emit (self, changed_signal, 0);

  return meant;
}

guint
sand_key_layout_get_stand_in (const SandKeyLayout *self, guint keyval)
{
  return keyval < G_N_ELEMENTS (self->stand_ins) ? self->stand_ins[keyval] : 0;
}
