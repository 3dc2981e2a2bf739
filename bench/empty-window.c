/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

/* The yardstick for the start-up benchmark: a libadwaita window as large as ours, with nothing in
 * it but a header bar. */

static void
on_activate (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Empty", "default-width", 1200, "default-height", 800,
                                    "content", box, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
    adw_application_new ("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
