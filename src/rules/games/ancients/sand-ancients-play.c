/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/ancients/sand-ancients-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

/* How Ancients plugs into the board. */

#define ASKS(phase) SAND_OPPONENT_PHASE_##phase
#define NOTHING SAND_OPPONENT_PHASE_OVER
#define UNIT SAND_TASK_NEEDS_UNIT
#define LEADER SAND_TASK_NEEDS_LEADER
#define OTHER SAND_TASK_NEEDS_OTHER

static int
get_count (const SandOpponentState *state, const SandTask *task)
{
  return task->count;
}

/* clang-format off */
#define COMBAT_ROLL(id, target, words) \
  { id, ASKS (ROLL), (target) | OTHER, words, sand_ancients_finish_roll, sand_ancients_get_combat_blow }

static const SandTaskKind tasks[N_TASKS] = {
  [TASK_DEFEND] = { "defend", ASKS (DEFEND), UNIT | OTHER, N_ ("Choose how to meet the attack."),
    sand_ancients_finish_defence, sand_ancients_get_combat_blow,
    .get_choices = sand_ancients_get_defence_choices },
  [TASK_DEFEND_MACHINE] = { "defend-machine", ASKS (DEFEND), UNIT | OTHER,
    N_ ("Choose how to meet the attack. If it evades, it is abandoned for no banner."),
    sand_ancients_finish_defence, sand_ancients_get_combat_blow,
    .get_choices = sand_ancients_get_defence_choices },
  [TASK_FIRE]         = COMBAT_ROLL ("fire", UNIT, N_ ("Missile fire")),
  [TASK_CLOSE_COMBAT] = COMBAT_ROLL ("close-combat", UNIT, N_ ("Close combat")),
  [TASK_BATTLE_BACK]  = COMBAT_ROLL ("battle-back", UNIT, N_ ("Battle back")),
  [TASK_FIRST_STRIKE] = COMBAT_ROLL ("first-strike", UNIT, N_ ("First Strike")),
  [TASK_REROLL]       = COMBAT_ROLL ("reroll", UNIT, N_ ("The elephants’ swords, rolled again")),
  [TASK_AFTERMATH] = { "aftermath", NOTHING, OTHER, NULL, sand_ancients_finish_aftermath },
  [TASK_EVADE] = { "evade", NOTHING, UNIT, NULL, sand_ancients_finish_evasion },
  [TASK_FLAGS] = { "flags", ASKS (RETREAT), UNIT | OTHER,
    N_ ("Choose where it ends its retreat. It may ignore flags, and so stop on a nearer hex."),
    sand_ancients_finish_flags, .get_choices = sand_ancients_get_flag_choices },
  [TASK_MARSH] = { "marsh", ASKS (ROLL), UNIT, N_ ("Wading"),
    sand_ancients_finish_plain_blow, sand_ancients_get_marsh_blow },

  [TASK_RAMPAGE] = { "rampage", ASKS (CHOOSE), UNIT, N_ ("Choose whom they trample next."),
    sand_ancients_finish_rampage, .get_choices = sand_ancients_get_rampage_choices },
  [TASK_TRAMPLE] = { "trample", ASKS (ROLL), SAND_TASK_AT_HEX | OTHER, N_ ("Rampage"),
    sand_ancients_finish_plain_blow, sand_ancients_get_trample_blow },
  [TASK_STAMPEDE] = { "stampede", ASKS (RETREAT), UNIT, N_ ("Choose where they end their retreat."),
    sand_ancients_finish_stampede, .get_choices = sand_ancients_get_stampede_choices },

  [TASK_LEADER_CHECK] = { "leader-check", ASKS (ROLL), LEADER, N_ ("Leader check"),
    sand_ancients_finish_check, .count = get_count },
  [TASK_LEADER_ATTACK] = COMBAT_ROLL ("leader-attack", LEADER, N_ ("Attack on a lone leader")),
  [TASK_LEADER_EVADE] = { "leader-evade", ASKS (DEFEND), LEADER,
    N_ ("He must evade: choose his hex. Each enemy unit that he crosses rolls against him."),
    sand_ancients_finish_leader_evasion, .get_choices = sand_ancients_get_leader_choices,
    .refusal = N_ ("Leave the field for good.") },
  [TASK_LEADER_ESCAPE] = { "leader-escape", ASKS (ROLL), LEADER | OTHER, N_ ("Escape through the enemy"),
    sand_ancients_finish_leader_peril, sand_ancients_get_escape_blow },
  [TASK_LEADER_MARSH] = { "leader-marsh", ASKS (ROLL), LEADER, N_ ("Wading"),
    sand_ancients_finish_leader_peril, sand_ancients_get_marsh_blow },
  [TASK_LEADER_ARRIVE] = { "leader-arrive", NOTHING, LEADER, NULL, sand_ancients_finish_leader_arrival },

  [TASK_ADVANCE] = { "advance", ASKS (ADVANCE), UNIT, NULL,
    sand_ancients_finish_advance, .get_choices = sand_ancients_get_advance_choices },
  [TASK_PRESS_ON] = { "press-on", ASKS (CHOOSE), UNIT, N_ ("Cavalry may ride one hex further."),
    sand_ancients_finish_pressing_on, .get_choices = sand_ancients_get_pressing_choices,
    .refusal = N_ ("Ride no further.") },
  [TASK_BONUS] = { "bonus", NOTHING, UNIT, NULL, sand_ancients_finish_bonus },

  [TASK_SPARTACUS] = { "spartacus", ASKS (ROLL), 0, N_ ("Roll for orders"),
    sand_ancients_finish_spartacus, .count = get_count },
  [TASK_RALLY] = { "rally", ASKS (ROLL), 0, N_ ("Rally"), sand_ancients_finish_rally, .count = get_count },
  [TASK_RESTORE] = { "restore", ASKS (CHOOSE), 0, N_ ("Choose a unit to regain a block."),
    sand_ancients_finish_restore, .get_choices = sand_ancients_get_restore_choices },
};

static const SandTerm markers[N_MARKERS] = {
  [MARKER_LIGHT_FACES]  = { "light-faces" },
  [MARKER_MEDIUM_FACES] = { "medium-faces" },
  [MARKER_HEAVY_FACES]  = { "heavy-faces" },
  [MARKER_CHECKED]      = { "checked" },
  [MARKER_LED_FROM]     = { "led-from" },
};

static const SandTerm notes[N_NOTES] = {
  [NOTE_EVADING]        = { "evading", N_ ("The unit chose to evade, so only its own class could hit it.") },
  [NOTE_RAMPAGE]        = { "rampage", N_ ("Before retreating, the elephants rampaged.") },
  [NOTE_CRUSHES]        = { "crushes", N_ ("The elephants crushed those who barred their retreat.") },
  [NOTE_LEADER_SAFE]    = { "leader-safe", N_ ("The leader was unhurt.") },
  [NOTE_LEADER_TRAPPED] = { "leader-trapped", N_ ("The leader had nowhere to evade to.") },
  [NOTE_BONUS]          = { "bonus", N_ ("The unit was free to fight a bonus combat at once.") },
};
/* clang-format on */

/* Warriors that have charged, and still have an enemy to attack; or SAND_HEX_NONE. */
static SandHex
find_charger (const SandOpponentState *state)
{
  const SandHexSet chargers =
    sand_position_find (&state->board, state->base.active, SAND_UNIT_CHARGED, SAND_UNIT_FOUGHT);

  return sand_hexes_any (chargers)
           ? sand_hexes_first (sand_hexes_and (chargers, sand_opponent_get_fighters (state)))
           : SAND_HEX_NONE;
}

static gboolean
check (const SandOpponentState *state,
       const SandOpponentWait *wait,
       const SandOpponentAction *action,
       GError **error)
{
  if (action->kind == SAND_OPPONENT_DONE && wait->phase == SAND_OPPONENT_PHASE_FIGHT
      && find_charger (state) != SAND_HEX_NONE)
    return sand_refuse (error, _ ("The warriors at %s have charged, and must attack"),
                        sand_opponent_label (state, find_charger (state)));

  return sand_board_check (state, wait, action, error);
}

static void
move (const SandDecision *decision, const SandOpponentAction *action)
{
  const SandOpponentState *state = decision->state;
  const gboolean leader = sand_opponent_moves_leader (state, action->move.from);
  const SandHex to = action->move.to;
  SandStance end;
  SandList path;

  sand_opponent_find_path (state, &action->move, &path, &end, NULL);
  sand_board_decide (decision, action);

  if (leader && path.length > 0 && state->board.units[to].flags & SAND_UNIT_ORDERED)
    sand_board_flag_unit (decision->journal, to, SAND_UNIT_HALTED, 0);

  sand_ancients_forget_checks (decision->journal);
  sand_ancients_wade (decision->journal, to, &path, leader);
}

static void
decide (const SandDecision *decision, const SandOpponentAction *action)
{
  SandJournal *journal = decision->journal;

  if (action->kind == SAND_OPPONENT_MOVE)
    {
      move (decision, action);
      return;
    }

  sand_board_decide (decision, action);

  if (action->kind == SAND_OPPONENT_ORDER)
    sand_ancients_note_leadership (journal);
  else if (action->kind == SAND_OPPONENT_ATTACK)
    sand_ancients_begin_combat (journal, action->attack.from, action->attack.to);
  else if (action->kind == SAND_OPPONENT_LEAVE
           && sand_hexes_has (decision->state->board.leaders[decision->wait.side],
                              action->leave.hex))
    sand_opponent_emit (journal, SAND_OPPONENT_LEADER_LOST, decision->wait.side,
                        .leader_lost = { action->leave.hex, SAND_CAUSE_EXIT });
}

static SandHexSet
find_supported (const SandOpponentState *state)
{
  SandHexSet left = sand_position_occupied (&state->board);
  SandHexSet supported = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&left, &hex))
    {
      const SandAncientsFighter unit = sand_ancients_fighter_at (state, hex);

      sand_hexes_put (&supported, hex, sand_ancients_is_supported (&unit));
    }

  return supported;
}

const SandGamePlay sand_ancients_play = {
  .mode = {
    .first_stage = SAND_OPPONENT_STAGE_OPENING,
    .start = sand_board_start,
    .next = sand_board_next,
    .list_actions = sand_board_list_actions,
    .check = check,
    .decide = decide,
    .events = (const SandEventRules *const[]){ &sand_board_events, &sand_telling_events, NULL },
    .say_prompt = sand_board_say_prompt,
    .show = sand_board_show_state,
    .tasks = tasks,
    .n_tasks = N_TASKS,
    .markers = markers,
    .n_markers = N_MARKERS,
    .notes = notes,
    .n_notes = N_NOTES,
  },
  .begin_card = sand_ancients_begin_card,
  .end_card = sand_ancients_end_card,
  .adapt_orders = sand_ancients_adapt_orders,
  .narrow_echo = sand_ancients_narrow_echo,
  .find_takers = sand_ancients_find_takers,
  .check_detach = sand_ancients_check_detach,
  .can_move = sand_ancients_can_move,
  .reach = sand_ancients_reach,
  .check_path = sand_ancients_check_path,
  .check_leave = sand_ancients_check_leave,
  .find_targets = sand_ancients_find_targets,
  .check_attack = sand_ancients_check_attack,
  .get_attack = sand_ancients_get_attack,
  .get_reply = sand_ancients_get_reply,
  .find_supported = find_supported,
  .say_attack = sand_ancients_say_attack,
  .find_obstacles = sand_ancients_find_obstacles,
  .say_hex = sand_ancients_say_hex,
};
