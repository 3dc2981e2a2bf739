/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/opponent/sand-opponent.h"
#include "rules/turn/sand-turn.h"

extern const SandSetting sand_opponent_settings[];

gboolean sand_opponent_gather (SandNode *material,
                               SandNode *settings,
                               const SandLibrary *library,
                               GError **error);
void sand_opponent_read_setup (SandSetup *base, const SandNode *settings, SandReader *reader);
void sand_opponent_check_document (const SandNode *document, SandReader *reader);

/* Documents, as parts of whatever @reader is reading */

void
sand_opponent_parse_ruleset (SandTrenchRules *rules, const SandNode *document, SandReader *reader);
void sand_opponent_parse_deck (SandTrenchDeck *deck, const SandNode *document, SandReader *reader);
void sand_opponent_parse_scenario (SandTrenchScenario *scenario,
                                   const SandNode *document,
                                   SandReader *reader,
                                   SandHex *faulty);
