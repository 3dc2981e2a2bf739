/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include "core/sand-material.h"
#include "core/sand-settings.h"

/* Rulesets, decks and scenarios: reading them, and gathering those of a battle. */

static const char *const deck_keys[] = { "deck", "combat-deck" };

void
sand_opponent_parse_ruleset (SandTrenchRules *rules, const SandNode *document, SandReader *reader)
{
  sand_system_read_header (&sand_opponent_system, document, reader);
  sand_trench_rules_read (rules, document, reader);
}

void
sand_opponent_parse_deck (SandTrenchDeck *deck, const SandNode *document, SandReader *reader)
{
  sand_system_read_header (&sand_opponent_system, document, reader);
  sand_trench_deck_read (deck, document, reader);
}

void
sand_opponent_parse_scenario (SandTrenchScenario *scenario,
                              const SandNode *document,
                              SandReader *reader,
                              SandHex *faulty)
{
  sand_system_read_header (&sand_opponent_system, document, reader);
  sand_trench_scenario_read (scenario, document, reader, faulty);
}

gboolean
sand_opponent_read_ruleset (SandTrenchRules *rules, const SandNode *document, GError **error)
{
  g_autoptr (SandReader) reader = sand_reader_new (document);

  sand_opponent_parse_ruleset (rules, document, reader);

  return sand_reader_finish (reader, error);
}

gboolean
sand_opponent_read_deck (SandTrenchDeck *deck, const SandNode *document, GError **error)
{
  g_autoptr (SandReader) reader = sand_reader_new (document);

  sand_opponent_parse_deck (deck, document, reader);

  return sand_reader_finish (reader, error);
}

gboolean
sand_opponent_read_scenario (SandTrenchScenario *scenario,
                             const SandNode *document,
                             SandHex *faulty,
                             GError **error)
{
  g_autoptr (SandReader) reader = sand_reader_new (document);

  sand_opponent_parse_scenario (scenario, document, reader, faulty);

  return sand_reader_finish (reader, error);
}

SandNode *
sand_opponent_write_scenario (const SandTrenchScenario *scenario)
{
  SandNode *document = sand_system_new_document (&sand_opponent_system, "scenario");

  sand_trench_scenario_write (scenario, document);

  return document;
}

void
sand_opponent_check_document (const SandNode *document, SandReader *reader)
{
  if (g_str_equal (document->name, "ruleset"))
    sand_opponent_parse_ruleset (&(SandTrenchRules){ 0 }, document, reader);
  else if (g_str_equal (document->name, "deck"))
    sand_opponent_parse_deck (&(SandTrenchDeck){ 0 }, document, reader);
  else if (g_str_equal (document->name, "scenario"))
    sand_opponent_parse_scenario (&(SandTrenchScenario){ 0 }, document, reader, NULL);
  else
    sand_system_refuse_document (&sand_opponent_system, document, reader);
}

/* Defaults are written down, so that a saved battle says where each of its copies came from. */
static void
note_default (const SandGathering *gathering, const char *key, const char *value)
{
  SandNode *settings = sand_node_find (gathering->material, "settings");

  if (!sand_settings_is_given (settings, key))
    sand_node_set (settings, key, value);
}

/* The setting is named after the @kind. */
static const SandNode *
fetch (const SandGathering *gathering, const char *kind, const char *fallback, GError **error)
{
  const SandNode *document = sand_material_fetch (gathering, kind, kind, fallback, error);

  note_default (gathering, kind, fallback);

  return document;
}

static gboolean
fetch_deck (const SandGathering *gathering,
            SandTrenchDeckKind kind,
            const char *fallback,
            GError **error)
{
  const gboolean found = sand_material_fetch_deck (gathering, sand_trench_deck_words[kind],
                                                   deck_keys[kind], fallback, error);

  note_default (gathering, deck_keys[kind], fallback);

  return found;
}

gboolean
sand_opponent_gather (SandNode *material,
                      SandNode *settings,
                      const SandLibrary *library,
                      GError **error)
{
  const SandGathering gathering = { &sand_opponent_system, material, library };
  const gboolean at_table = sand_node_has_word (settings, "mode", "table");
  const SandNode *ruleset = fetch (&gathering, "ruleset", SAND_OPPONENT_DEFAULT_RULESET, error);
  SandTrenchRules rules;

  note_default (&gathering, "cards", at_table ? "table" : "app");

  return ruleset != NULL && sand_opponent_read_ruleset (&rules, ruleset, error)
         && fetch_deck (&gathering, SAND_TRENCH_DECK_COMMAND, rules.command_deck_id, error)
         && fetch_deck (&gathering, SAND_TRENCH_DECK_COMBAT, rules.combat_deck_id, error)
         && (at_table
             || fetch (&gathering, "scenario", SAND_OPPONENT_DEFAULT_SCENARIO, error) != NULL);
}
