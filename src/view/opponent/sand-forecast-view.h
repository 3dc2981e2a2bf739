/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/opponent/sand-forecast.h"

/* A forecast's words, with a bar for each chance. It hides itself when there is nothing to tell. */
#define SAND_TYPE_FORECAST_VIEW (sand_forecast_view_get_type ())
G_DECLARE_FINAL_TYPE (SandForecastView, sand_forecast_view, SAND, FORECAST_VIEW, GtkBox)

void sand_forecast_view_show (SandForecastView *self, const SandForecast *forecast);
