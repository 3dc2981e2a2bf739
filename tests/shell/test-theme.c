/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <math.h>

#include "model/sand-preferences.h"
#include "support/sand-test-window.h"
#include "view/common/sand-compat.h"
#include "view/common/sand-palette.h"
#include "view/window/sand-style.h"

/* Our colours go with the theme's, whatever chose those. GTK reads its theme as it starts, so each
 * case has a process of its own. */

typedef enum
{
  AS_PREFERRED,
  AS_GTK_CHOOSES, /* its own themes heed the preference only in later versions */
  ALWAYS_DARK,
} Darkness;

typedef struct
{
  const char *name;
  Darkness darkness;
  gboolean high_contrast;
  const char *variable, *value;
  const char *file, *css; /* under the home folder */
} Case;

static const Case cases[] = {
  { "libadwaita", AS_PREFERRED },
  { "libadwaita-high-contrast", AS_PREFERRED, TRUE, "ADW_DEBUG_HIGH_CONTRAST", "1" },
  { "gtk-light", AS_GTK_CHOOSES, FALSE, "GTK_THEME", "Adwaita" },
  { "gtk-dark", AS_GTK_CHOOSES, FALSE, "GTK_THEME", "Adwaita:dark" },
  { "gtk-high-contrast", AS_GTK_CHOOSES, TRUE, "GTK_THEME", "Default:hc" },
  { "gtk-high-contrast-dark", AS_GTK_CHOOSES, TRUE, "GTK_THEME", "Default:hc-dark" },
  { "dark-by-another-name", ALWAYS_DARK, FALSE, "GTK_THEME", "Slate",
    ".themes/Slate/gtk-4.0/gtk.css", ".background { color: #dde; background: #223; }" },
  { "dark-with-named-colours", ALWAYS_DARK, FALSE, "GTK_THEME", "Slate",
    ".themes/Slate/gtk-4.0/gtk.css",
    "@define-color window_fg_color #dde; .background { color: @window_fg_color; }" },
  { "own-style-sheet", ALWAYS_DARK, FALSE, NULL, NULL, ".config/gtk-4.0/gtk.css",
    "@define-color window_fg_color #dde; @define-color window_bg_color #223;" },
};

static double
get_luminance (GdkRGBA colour)
{
  return 0.2126 * pow (colour.red, 2.2) + 0.7152 * pow (colour.green, 2.2)
         + 0.0722 * pow (colour.blue, 2.2);
}

/* By WCAG's ratio of contrast. */
static void
assert_text_is_legible_on (SandColour ground)
{
  GtkWidget *window = gtk_window_new ();
  const double text = get_luminance (sand_compat_get_colour (window)) + 0.05;
  const double behind = get_luminance (sand_palette_get (ground)) + 0.05;

  gtk_window_destroy (GTK_WINDOW (window));

  g_assert_cmpfloat (MAX (text / behind, behind / text), >, 7);
}

static void
prefer (const Case *self, const char *style)
{
  g_settings_set_string (sand_preferences_get (), "style", style);

  assert_text_is_legible_on (SAND_COLOUR_PAPER);
  assert_text_is_legible_on (SAND_COLOUR_CARD);
  g_assert_cmpint (sand_palette_is_high_contrast (), ==, self->high_contrast);
  if (self->darkness != AS_GTK_CHOOSES)
    g_assert_cmpint (sand_palette_is_dark (), ==,
                     self->darkness == ALWAYS_DARK || g_str_equal (style, "dark"));
}

static void
try_styles (const Case *self)
{
  if (self->variable != NULL)
    g_setenv (self->variable, self->value, TRUE);

  adw_init ();
  sand_style_init ();

  prefer (self, "system");
  prefer (self, "dark");
  prefer (self, "light");
}

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autofree char *path = g_build_filename (g_get_home_dir (), self->file, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_test_subprocess ())
    {
      try_styles (self);
      return;
    }

  if (self->file != NULL)
    {
      g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
      g_assert_true (g_file_set_contents (path, self->css, -1, NULL));
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();

  if (self->file != NULL)
    g_assert_no_errno (g_remove (path));
}

int
main (int argc, char **argv)
{
  sand_test_require_private_home ();
  g_test_init (&argc, &argv, NULL);
  g_unsetenv ("GTK_THEME");
  g_unsetenv ("ADW_DEBUG_HIGH_CONTRAST");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/theme/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  return g_test_run ();
}
