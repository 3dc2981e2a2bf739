/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-archive.h"
#include "view/common/sand-page.h"

#define SAND_TYPE_HOME_PAGE (sand_home_page_get_type ())
G_DECLARE_FINAL_TYPE (SandHomePage, sand_home_page, SAND, HOME_PAGE, SandPage)

SandPage *sand_home_page_new (SandArchive *archive);

extern const SandShortcut sand_home_page_shortcuts[];
