/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-turn.h"

/* The words for the values of actions and events, in files and on the command line. None that has
 * been released may change. */

extern const char *const sand_mission_words[];
extern const char *const sand_step_words[];
extern const char *const sand_hindrance_words[];
extern const char *const sand_yes_words[];
extern const char *const sand_source_words[];
extern const char *const sand_aim_words[];
extern const char *const sand_income_words[];
extern const char *const sand_pile_words[];
extern const char *const sand_fate_words[];
extern const char *const sand_tie_words[];
extern const char *const sand_stage_words[];
extern const char *const sand_reason_words[];
extern const char *const sand_cause_words[];

/* These depend on the battle's material. A word is NULL past the last value. */
const SandDie *sand_battle_die (const SandSetup *setup);
const char *sand_hex_word (const SandSetup *setup, int value);
const char *sand_kind_word (const SandSetup *setup, int value);
const char *sand_terrain_word (const SandSetup *setup, int value);
const char *sand_overlay_word (const SandSetup *setup, int value);
const char *sand_class_word (const SandSetup *setup, int value);
const char *sand_effect_word (const SandSetup *setup, int value);
const char *sand_task_word (const SandSetup *setup, int value);
const char *sand_note_word (const SandSetup *setup, int value);
const char *sand_marker_word (const SandSetup *setup, int value);
const char *sand_deck_card_word (const SandSetup *setup, int card);
const char *sand_any_card_word (const SandSetup *setup, int card);
const char *sand_combat_card_word (const SandSetup *setup, int card);
const char *sand_action_word (const SandSetup *setup, int kind);
const char *sand_table_moment_word (const SandSetup *setup, int moment);
