/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-common.h"

#include "view/common/sand-fit-bin.h"

void
sand_common_ensure_types (void)
{
  g_type_ensure (SAND_TYPE_BACK_BUTTON);
  g_type_ensure (SAND_TYPE_BANNER);
  g_type_ensure (SAND_TYPE_CARD);
  g_type_ensure (SAND_TYPE_CHOICE_ROW);
  g_type_ensure (SAND_TYPE_DICE_BAR);
  g_type_ensure (SAND_TYPE_DIE_VIEW);
  g_type_ensure (SAND_TYPE_ENDING);
  g_type_ensure (SAND_TYPE_FIT_BIN);
  g_type_ensure (SAND_TYPE_FLOW);
  g_type_ensure (SAND_TYPE_ICON);
  g_type_ensure (SAND_TYPE_KEY_BUTTON);
  g_type_ensure (SAND_TYPE_LOG_VIEW);
  g_type_ensure (SAND_TYPE_MAP_BIN);
  g_type_ensure (SAND_TYPE_SPIN_ROW);
  g_type_ensure (SAND_TYPE_STEPPER);
  g_type_ensure (SAND_TYPE_SWITCH_ROW);
}
