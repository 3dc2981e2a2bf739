/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-art.h"
#include "view/common/sand-banner.h"
#include "view/common/sand-binder.h"
#include "view/common/sand-card.h"
#include "view/common/sand-dialogs.h"
#include "view/common/sand-dice-bar.h"
#include "view/common/sand-dice.h"
#include "view/common/sand-ending.h"
#include "view/common/sand-icon.h"
#include "view/common/sand-key-button.h"
#include "view/common/sand-log-view.h"
#include "view/common/sand-map-bin.h"
#include "view/common/sand-page.h"
#include "view/common/sand-rows.h"
#include "view/common/sand-screen.h"
#include "view/common/sand-stepper.h"
#include "view/common/sand-widgets.h"

/* Lets any template use the shared widgets. */
void sand_common_ensure_types (void);
