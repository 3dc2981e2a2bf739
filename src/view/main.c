/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-locale.h"
#include "view/sand-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (SandApplication) application = NULL;

  sand_locale_init ();
  application = sand_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
