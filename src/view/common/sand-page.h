/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/sand-setup.h"
#include "view/common/sand-palette.h"
#include "view/common/sand-shortcuts.h"

/* One of the window's stack of pages. It has its own header bar, with a SandBackButton in it. */
#define SAND_TYPE_PAGE (sand_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SandPage, sand_page, SAND, PAGE, AdwBin)

/* Each function may be NULL. */
struct _SandPageClass
{
  AdwBinClass parent_class;

  /* It has come to the top, for the first time or again. */
  void (*shown) (SandPage *self);

  /* It is about to be taken away, or the window closed. To stay it gives FALSE, and says why. */
  gboolean (*leave) (SandPage *self);
};

/* The title in the header bar, which the window takes too; NULL if the page has none. */
AdwWindowTitle *sand_page_find_title (SandPage *self);

/* Draws each side, anywhere on the page, in the colour that @setup gives it. */
void sand_page_use_side_colours (SandPage *self, const SandSetup *setup);

/* That colour, for what is drawn with cairo. */
SandColour sand_page_get_side_colour (const SandSetup *setup, SandSide side);

#define SAND_TYPE_BACK_BUTTON (sand_back_button_get_type ())
G_DECLARE_FINAL_TYPE (SandBackButton, sand_back_button, SAND, BACK_BUTTON, GtkButton)
