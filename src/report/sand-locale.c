/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

void
sand_locale_init (void)
{
  /* Set when running from the build folder. */
  const char *uninstalled = g_getenv ("SANDTABLE_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : SAND_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
