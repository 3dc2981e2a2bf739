/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "model/editor/sand-brush.h"
#include "model/editor/sand-history.h"

/* A scenario as the editor shapes it, sound or not, with undo and redo. It emits "changed" after
 * each change. */
#define SAND_TYPE_SKETCH (sand_sketch_get_type ())
G_DECLARE_FINAL_TYPE (SandSketch, sand_sketch, SAND, SKETCH, GObject)

/* From as much as can be read of @document, with its words in the user's language. */
SandSketch *sand_sketch_new (const SandNode *document);

/* Whether the @fault of @document is one that a sketch can hold, and so mend. */
gboolean sand_sketch_can_mend (const SandNode *document, const GError *fault);

/* It lasts until the next change. */
const SandTrenchScenario *sand_sketch_get_scenario (SandSketch *self);

/* A stroke is one step for undo. Pressing on what the brush would paint takes it off instead,
 * unless the stroke goes on. Dragging fills in any hexes that it skipped. */
gboolean
sand_sketch_press (SandSketch *self, const SandHexItem *brush, SandHex hex, GError **error);
gboolean sand_sketch_drag (SandSketch *self, const SandHexItem *brush, SandHex hex, GError **error);

/* Readies a stroke from @hex for a drag that has no press, unless one has just come there. */
void sand_sketch_hover (SandSketch *self, SandHex hex);
void sand_sketch_lift (SandSketch *self);

gboolean
sand_sketch_fill (SandSketch *self, const SandHexItem *brush, SandHexSet hexes, GError **error);

/* Takes off the top layer of @hex. */
void sand_sketch_peel (SandSketch *self, SandHex hex);

/* Puts @scenario, whose strings it copies, in place of the present one. A run of changes with the
 * same @topic is one step for undo, unless that is NULL. */
void sand_sketch_change (SandSketch *self, const SandTrenchScenario *scenario, gconstpointer topic);

/* For undo and redo. */
SandHistory *sand_sketch_get_history (SandSketch *self);
