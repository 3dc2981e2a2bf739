/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/editor/sand-sketch.h"

#include "core/sand-text.h"
#include "rules/opponent/sand-opponent.h"
#include "store/sand-xml.h"

struct _SandSketch
{
  GObject parent_instance;

  SandHistory *history; /* of SandTrenchScenario */
  GStringChunk *strings;
  SandHex pen; /* where the stroke has got to, or SAND_HEX_NONE */
};

/* The topic of a stroke. */
static const char stroke;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandSketch, sand_sketch, G_TYPE_OBJECT)

static void
sand_sketch_finalize (GObject *object)
{
  SandSketch *self = SAND_SKETCH (object);

  g_object_unref (self->history);
  g_string_chunk_free (self->strings);

  G_OBJECT_CLASS (sand_sketch_parent_class)->finalize (object);
}

static void
sand_sketch_class_init (SandSketchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_sketch_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_sketch_init (SandSketch *self)
{
  self->strings = g_string_chunk_new (SAND_PROSE_MAX);
  self->pen = SAND_HEX_NONE;
}

static void
keep_strings (const SandSketch *self, SandTrenchScenario *scenario, gboolean translate)
{
  const char **strings[] = {
    &scenario->name,           &scenario->summary,        &scenario->briefing,
    &scenario->armies[0].name, &scenario->armies[1].name,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    *strings[i] = g_string_chunk_insert_const (
      self->strings, translate ? sand_text_translate (*strings[i]) : *strings[i]);
}

static gboolean
is_same (gconstpointer a, gconstpointer b)
{
  g_autoptr (SandNode) first = sand_opponent_write_scenario (a);
  g_autoptr (SandNode) second = sand_opponent_write_scenario (b);
  g_autoptr (GBytes) first_text = sand_xml_write_bytes (first);
  g_autoptr (GBytes) second_text = sand_xml_write_bytes (second);

  return g_bytes_equal (first_text, second_text);
}

static void
emit_changed (SandSketch *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Takes the attribute away from the reader, which would stop at an empty or a long one. */
static const char *
hide_text (SandSketch *self, SandNode *node, const char *name)
{
  const char *value = sand_node_get (node, name);
  const char *text = g_string_chunk_insert_const (self->strings, value != NULL ? value : "");

  sand_node_set (node, name, name);

  return text;
}

/* The map must not be lost for a fault in the words. */
static void
read_scenario (SandSketch *self, SandTrenchScenario *scenario, const SandNode *document)
{
  g_autoptr (SandNode) wordless = sand_node_copy (document);
  const SandNode *briefing = sand_node_find (document, "briefing");
  const char *name = hide_text (self, wordless, "name");
  const char *summary = hide_text (self, wordless, "summary");
  const char *army_names[SAND_N_SIDES] = { "", "" };

  for (guint i = 0; i < wordless->n_children; i++)
    {
      SandNode *child = wordless->children[i];

      sand_node_set_text (child, NULL);
      if (g_str_equal (child->name, "army"))
        army_names[sand_node_has_word (child, "edge", "top")] = hide_text (self, child, "name");
    }

  sand_opponent_read_scenario (scenario, wordless, NULL, NULL);
  scenario->name = name;
  scenario->summary = summary;
  scenario->briefing = briefing != NULL && briefing->text != NULL ? briefing->text : "";
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    scenario->armies[side].name = army_names[side];

  keep_strings (self, scenario, TRUE);
}

SandSketch *
sand_sketch_new (const SandNode *document)
{
  SandSketch *self = g_object_new (SAND_TYPE_SKETCH, NULL);
  SandTrenchScenario scenario;

  read_scenario (self, &scenario, document);
  self->history = sand_history_new (g_memdup2 (&scenario, sizeof scenario), is_same, g_free);
  g_signal_connect_object (self->history, "travelled", G_CALLBACK (sand_sketch_lift), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->history, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

/* Those faults are looked for last, so all of such a document has been read. */
gboolean
sand_sketch_can_mend (const SandNode *document, const GError *fault)
{
  g_autoptr (GArray) faults = NULL;
  SandTrenchScenario scenario;

  sand_opponent_read_scenario (&scenario, document, NULL, NULL);
  faults = sand_trench_scenario_find_faults (&scenario);

  return faults->len > 0
         && g_str_has_suffix (fault->message, g_array_index (faults, SandTrenchFault, 0).text);
}

const SandTrenchScenario *
sand_sketch_get_scenario (SandSketch *self)
{
  return sand_history_get_present (self->history);
}

static void
record (SandSketch *self, const SandTrenchScenario *scenario, gconstpointer topic)
{
  SandTrenchScenario changed = *scenario;

  if (is_same (scenario, sand_sketch_get_scenario (self)))
    return;

  keep_strings (self, &changed, FALSE);
  sand_history_record (self->history, g_memdup2 (&changed, sizeof changed), topic);
}

void
sand_sketch_change (SandSketch *self, const SandTrenchScenario *scenario, gconstpointer topic)
{
  self->pen = SAND_HEX_NONE;
  record (self, scenario, topic);
}

void
sand_sketch_lift (SandSketch *self)
{
  self->pen = SAND_HEX_NONE;
  sand_history_close_step (self->history);
}

void
sand_sketch_hover (SandSketch *self, SandHex hex)
{
  if (self->pen != hex)
    sand_history_close_step (self->history);

  self->pen = hex;
}

gboolean
sand_sketch_press (SandSketch *self, const SandHexItem *brush, SandHex hex, GError **error)
{
  SandTrenchScenario scenario = *sand_sketch_get_scenario (self);

  sand_history_close_step (self->history);
  self->pen = hex;

  if (sand_brush_matches (brush, &scenario, hex))
    sand_layer_clear (brush->layer, &scenario, hex);
  else if (!sand_brush_paint (brush, &scenario, hex, error))
    return FALSE;

  record (self, &scenario, &stroke);

  return TRUE;
}

static gboolean
paint (SandSketch *self,
       const SandHexItem *brush,
       SandHexSet hexes,
       gconstpointer topic,
       GError **error)
{
  SandTrenchScenario scenario = *sand_sketch_get_scenario (self);
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    if (!sand_brush_paint (brush, &scenario, hex, error))
      return FALSE;

  record (self, &scenario, topic);

  return TRUE;
}

gboolean
sand_sketch_drag (SandSketch *self, const SandHexItem *brush, SandHex hex, GError **error)
{
  SandHexSet hexes = { 0 };

  for (SandHex at = self->pen; at != SAND_HEX_NONE && at != hex;
       at = sand_brush_step_towards (at, hex))
    sand_hexes_add (&hexes, at);
  sand_hexes_add (&hexes, hex);
  self->pen = hex;

  return paint (self, brush, hexes, &stroke, error);
}

gboolean
sand_sketch_fill (SandSketch *self, const SandHexItem *brush, SandHexSet hexes, GError **error)
{
  sand_sketch_lift (self);

  return paint (self, brush, hexes, NULL, error);
}

void
sand_sketch_peel (SandSketch *self, SandHex hex)
{
  SandTrenchScenario scenario = *sand_sketch_get_scenario (self);

  sand_layer_clear (sand_layer_find_top (&scenario, hex), &scenario, hex);
  sand_sketch_change (self, &scenario, NULL);
}

SandHistory *
sand_sketch_get_history (SandSketch *self)
{
  return self->history;
}
