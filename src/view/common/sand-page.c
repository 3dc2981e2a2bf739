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

static const struct
{
  SandColour colour;
  const char *in_css;
} side_colours[SAND_N_SIDE_COLOURS] = {
  [SAND_SIDE_COLOUR_BLUE] = { SAND_COLOUR_BLUE, "@sand_blue" },
  [SAND_SIDE_COLOUR_RED] = { SAND_COLOUR_RED, "@sand_red" },
  [SAND_SIDE_COLOUR_GREEN] = { SAND_COLOUR_GREEN, "@sand_green" },
  [SAND_SIDE_COLOUR_GOLD] = { SAND_COLOUR_GOLD, "@sand_gold" },
  [SAND_SIDE_COLOUR_VIOLET] = { SAND_COLOUR_VIOLET, "@sand_violet" },
  [SAND_SIDE_COLOUR_BROWN] = { SAND_COLOUR_BROWN, "@sand_brown" },
  [SAND_SIDE_COLOUR_GREY] = { SAND_COLOUR_FAINT_INK, "@sand_faint_ink" },
};

SandColour
sand_page_get_side_colour (const SandSetup *setup, SandSide side)
{
  return side_colours[sand_setup_get_side_colour (setup, side)].colour;
}

/* GTK 4.8's style sheets have no variables, so each side and colour gets a sheet of its own. */
static void
install_side_sheet (const char *scope, SandSide side, SandSideColour colour)
{
  g_autoptr (GBytes) sheet =
    g_resources_lookup_data ("/sandtable/ui/common/side-colour.css", 0, NULL);
  g_autoptr (GString) css = g_string_new (g_bytes_get_data (sheet, NULL));
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  g_string_replace (css, "SCOPE", scope, 0);
  g_string_replace (css, "SIDE", sand_side_words[side], 0);
  g_string_replace (css, "COLOUR", side_colours[colour].in_css, 0);
  gtk_css_provider_load_from_data (provider, css->str, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void
sand_page_use_side_colours (SandPage *self, const SandSetup *setup)
{
  static gboolean installed[SAND_N_SIDES][SAND_N_SIDE_COLOURS];

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      const SandSideColour colour = sand_setup_get_side_colour (setup, side);
      g_autofree char *scope =
        g_strjoin ("-", sand_side_words[side], sand_side_colour_words[colour], NULL);

      if (colour == (SandSideColour) side)
        continue;

      if (!installed[side][colour])
        install_side_sheet (scope, side, colour);
      installed[side][colour] = TRUE;
      gtk_widget_add_css_class (GTK_WIDGET (self), scope);
    }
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
