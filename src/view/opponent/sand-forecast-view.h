/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/opponent/sand-forecast.h"

/* The words of one part of a forecast, with a bar for each chance. */
#define SAND_TYPE_FORECAST_VIEW (sand_forecast_view_get_type ())
G_DECLARE_FINAL_TYPE (SandForecastView, sand_forecast_view, SAND, FORECAST_VIEW, GtkBox)

/* Fills @box with a view for each part, and hides it when there is nothing to tell or no
 * @forecast. */
void sand_forecast_views_show (GtkBox *box, const SandForecast *forecast);
