/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-error.h"

GQuark
sand_error_quark (void)
{
  return g_quark_from_static_string ("sand-error-quark");
}
