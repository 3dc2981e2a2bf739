/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-opponent-vocabulary.h"

const SandDie *
sand_battle_die (const SandSetup *setup)
{
  return &sand_opponent_setup (setup)->ruleset->die;
}

const char *
sand_hex_word (const SandSetup *setup, int value)
{
  return sand_hex_label (sand_opponent_setup (setup)->scenario.board.grid, value);
}

/* NULL past the end of @words, which may itself be NULL. */
static const char *
pick (const char *const *words, int value)
{
  return words != NULL && value < (int) g_strv_length ((char **) words) ? words[value] : NULL;
}

const char *
sand_kind_word (const SandSetup *setup, int value)
{
  return pick (sand_opponent_setup (setup)->ruleset->ids[SAND_PIECES_KINDS], value);
}

const char *
sand_terrain_word (const SandSetup *setup, int value)
{
  return pick (sand_opponent_setup (setup)->ruleset->ids[SAND_PIECES_TERRAINS], value);
}

const char *
sand_overlay_word (const SandSetup *setup, int value)
{
  return pick (sand_opponent_setup (setup)->ruleset->ids[SAND_PIECES_OVERLAYS], value);
}

const char *
sand_class_word (const SandSetup *setup, int value)
{
  return pick (sand_opponent_setup (setup)->game->class_words, value);
}

const char *
sand_effect_word (const SandSetup *setup, int value)
{
  return pick (sand_opponent_setup (setup)->game->effect_words, value);
}

const char *
sand_task_word (const SandSetup *setup, int value)
{
  const SandMode *mode = sand_opponent_setup (setup)->mode;

  return value < mode->n_tasks ? mode->tasks[value].id : NULL;
}

const char *
sand_note_word (const SandSetup *setup, int value)
{
  const SandMode *mode = sand_opponent_setup (setup)->mode;

  return value < mode->n_notes ? mode->notes[value].id : NULL;
}

const char *
sand_marker_word (const SandSetup *setup, int value)
{
  const SandMode *mode = sand_opponent_setup (setup)->mode;

  return value < mode->n_markers ? mode->markers[value].id : NULL;
}

static const char *
card_word (const SandSetup *setup, SandDeckKind kind, int card)
{
  const SandDeck *deck = &sand_opponent_setup (setup)->decks[kind];

  return card < deck->n_cards ? deck->cards[card].id : NULL;
}

const char *
sand_deck_card_word (const SandSetup *setup, int card)
{
  return card_word (setup, SAND_DECK_COMMAND, card);
}

const char *
sand_any_card_word (const SandSetup *setup, int card)
{
  const int beyond = card - sand_opponent_setup (setup)->decks[SAND_DECK_COMMAND].n_cards;

  if (beyond < 0)
    return sand_deck_card_word (setup, card);

  return beyond < SAND_OPPONENT_MAX_TURNED ? sand_described_words[beyond] : NULL;
}

const char *
sand_combat_card_word (const SandSetup *setup, int card)
{
  return card_word (setup, SAND_DECK_COMBAT, card);
}

const char *
sand_action_word (const SandSetup *setup, int kind)
{
  return kind < SAND_OPPONENT_N_ACTIONS ? sand_opponent_actions[kind].name : NULL;
}

const char *
sand_table_moment_word (const SandSetup *setup, int moment)
{
  return moment <= SAND_MOMENT_OTHER ? sand_moment_words[moment] : NULL;
}

/* clang-format off */
const char *const sand_opponent_phase_words[] = {
  "over", "draw", "roll", "turn-up", "play", "section", "order", "move", "bombard", "fight",
  "combat-card", "retreat", "advance", "outcome", "income", "discard", "defend", "choose", "keep", "lot",
  "command", "interrupt", "own-turn", "report", "cost",
  "last-card", "aim", "offer", "carry-out", "resume", NULL,
};

const char *const sand_moment_words[] = {
  "none", "command", "bombardment", "other", "attack", "enemy-command", "shelled", "defence", NULL,
};
const char *const sand_mission_words[] = { "nothing", "cut", "work", "leave", NULL };
const char *const sand_step_words[] = { "waiting", "moved", "diverted", "over", NULL };
const char *const sand_hindrance_words[] = {
  "none", "displaced", "way-taken", "target-gone", "out-of-reach", "unable", "driven-back", "destroyed", NULL,
};
const char *const sand_yes_words[] = { "no", "yes", NULL };
const char *const sand_opponent_seat_words[] = { "player", "ai", NULL };
const char *const sand_enemy_words[] = { "computer", "player", NULL };
const char *const sand_source_words[] = { "app", "table", NULL };
const char *const sand_aim_words[] = { "left", "centre", "right", "anywhere", NULL };
const char *const sand_income_words[] = { "hq", "card", NULL };
const char *const sand_pile_words[] = { "command", "automaton", "combat", NULL };
const char *const sand_fate_words[] = { "played", "discarded", "corrected", NULL };
const char *const sand_tie_words[] = {
  "choice", "first-priority", "second-priority", "units", "die", NULL,
};
const char *const sand_stage_words[] = {
  "opening", "card", "order", "move", "bombard", "fight", "income", "closing", NULL,
};
const char *const sand_reason_words[] = {
  "none", "in-trench", "behind-line", "next-to-trench", "next-to-unit", "advancing", "no-mans-land",
  "victory", "free", "best-shot", "objective", "firing-position", "cover", "forward", "regroup",
  "overruled", NULL,
};
const char *const sand_cause_words[] = {
  "player", "dice", "card", "barred-retreat", "destroyed", "objective", "exit", "clock", "medals",
  "conceded", "evasion", "last-card", "drawn", NULL,
};
/* clang-format on */
