/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-rules.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/board/sand-tasks.h"
#include "rules/turn/sand-turn-words.h"

/* Actions in words. */

/* The hex that the awaited advance would take. */
static const char *
label_ground (const SandOpponentState *state)
{
  return sand_opponent_label (state, sand_hexes_first (sand_opponent_get_choices (state).hexes));
}

static void
say_move (GString *text, const SandOpponentState *state, const SandMoveDetails *move)
{
  const char *kind = sand_opponent_moves_leader (state, move->from)
                       ? _ ("Leader")
                       : sand_opponent_kind_name (state, move->from);
  g_autofree char *between = NULL;
  SandStance end;
  SandList path;

  if (move->from == move->to)
    {
      sand_say (text, _ ("Keep the leader at %s."), sand_opponent_label (state, move->from));
      return;
    }

  if (!sand_opponent_find_path (state, move, &path, &end, NULL) || --path.length == 0)
    {
      sand_say (text, _ ("Move %s from %s to %s."), kind, sand_opponent_label (state, move->from),
                sand_opponent_label (state, move->to));
      return;
    }

  between = sand_opponent_list_hexes (state, &path);
  sand_say (text, _ ("Move %s from %s through %s to %s."), kind,
            sand_opponent_label (state, move->from), between,
            sand_opponent_label (state, move->to));
}

static void
say_attack (GString *text, const SandOpponentState *state, const SandAttackDetails *attack)
{
  const int dice = sand_game_play_of (state)
                     ->get_attack (state, sand_stance (&state->board, attack->from), attack->to)
                     .dice;

  sand_say (text,
            ngettext ("Attack %s at %s with %s at %s: %d die.",
                      "Attack %s at %s with %s at %s: %d dice.", dice),
            sand_opponent_kind_name (state, attack->to), sand_opponent_label (state, attack->to),
            sand_opponent_kind_name (state, attack->from),
            sand_opponent_label (state, attack->from), dice);
}

static void
say_price (GString *text, int price)
{
  if (price > 0)
    sand_say (text, ngettext ("Pay %d point.", "Pay %d points.", price), price);
}

static void
say_command (GString *text, const SandOpponentState *state, const SandCommandDetails *command)
{
  const char *kind = command->leader ? _ ("Leader") : sand_opponent_kind_name (state, command->hex);
  const char *from = sand_opponent_label (state, command->hex);
  const char *to = sand_opponent_label (state, command->to);
  const char *target = sand_opponent_label (state, command->target);

  if (to != NULL && target != NULL)
    sand_say (text, _ ("Order %s at %s to move to %s and attack %s."), kind, from, to, target);
  else if (to != NULL)
    sand_say (text, _ ("Order %s at %s to move to %s."), kind, from, to);
  else if (target != NULL)
    sand_say (text, _ ("Order %s at %s to attack %s."), kind, from, target);
  else
    sand_say (text, _ ("Order %s at %s."), kind, from);

  say_price (text, command->price);
}

static void
say_refusal (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  const SandHexSet idle = wait->phase == SAND_OPPONENT_PHASE_MOVE
                            ? sand_opponent_get_movers (state)
                            : sand_opponent_get_fighters (state);
  const int count = sand_hexes_count (idle);
  const SandTaskKind *task = sand_tasks_peek_kind (state);
  g_autofree char *hexes = sand_hexes_format (state->board.grid, idle, ", ");

  if (task != NULL && task->refusal != NULL)
    {
      sand_say (text, "%s", _ (task->refusal));
      return;
    }

  switch (wait->phase)
    {
    case SAND_OPPONENT_PHASE_ORDER:
      sand_say (text, "%s",
                state->turn.any_ordered ? _ ("Give no more orders.")
                                        : _ ("Give no orders with this card."));
      break;
    case SAND_OPPONENT_PHASE_MOVE:
      sand_say (text,
                ngettext ("Leave the unit at %s where it is.",
                          "Leave the units at %s where they are.", count),
                hexes);
      break;
    case SAND_OPPONENT_PHASE_BOMBARD:
      sand_say (text, _ ("Hold the artillery’s fire."));
      break;
    case SAND_OPPONENT_PHASE_FIGHT:
      sand_say (text,
                ngettext ("Make no attack with the unit at %s.",
                          "Make no attack with the units at %s.", count),
                hexes);
      break;
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      sand_say (text, _ ("Play no combat card."));
      break;
    case SAND_OPPONENT_PHASE_ADVANCE:
      sand_say (text, _ ("Do not take the ground at %s."), label_ground (state));
      break;
    case SAND_OPPONENT_PHASE_DEFEND:
      sand_say (text, _ ("Stand and take the attack."));
      break;
    case SAND_OPPONENT_PHASE_COMMAND:
      sand_say (text, _ ("End the turn."));
      break;
    case SAND_OPPONENT_PHASE_INTERRUPT:
      sand_say (text, _ ("Do not interrupt."));
      break;
    default:
      sand_say (text, _ ("Go on."));
      break;
    }
}

static gboolean
say_unit_action (GString *text,
                 const SandOpponentState *state,
                 const SandOpponentWait *wait,
                 const SandOpponentAction *action)
{
  g_autofree char *hexes = action->kind == SAND_OPPONENT_ORDER
                             ? sand_opponent_list_hexes (state, &action->order.hexes)
                             : NULL;

  switch (action->kind)
    {
    case SAND_OPPONENT_ORDER:
      sand_say (
        text,
        ngettext ("Order the unit at %s.", "Order the units at %s.", action->order.hexes.length),
        hexes);
      return TRUE;
    case SAND_OPPONENT_MOVE:
      say_move (text, state, &action->move);
      return TRUE;
    case SAND_OPPONENT_COMMAND:
      say_command (text, state, &action->command);
      return TRUE;
    case SAND_OPPONENT_COMMAND_ARTILLERY:
      sand_say (text, _ ("Order the reserve artillery to shell %s."),
                sand_opponent_label (state, action->command_artillery.aim));
      say_price (text, action->command_artillery.price);
      return TRUE;
    case SAND_OPPONENT_PAY:
      say_price (text, action->pay.count);
      return TRUE;
    case SAND_OPPONENT_LEAVE:
      sand_say (text, _ ("Take %s off the map at %s."),
                sand_opponent_kind_name (state, action->leave.hex),
                sand_opponent_label (state, action->leave.hex));
      return TRUE;
    case SAND_OPPONENT_BOMBARD:
      sand_say (text, _ ("Bombard %s, for %d HQ."),
                sand_opponent_label (state, action->bombard.aim), action->bombard.hq);
      return TRUE;
    case SAND_OPPONENT_ATTACK:
      say_attack (text, state, &action->attack);
      return TRUE;
    case SAND_OPPONENT_CUT:
      sand_say (text, _ ("Cut the wire at %s."), sand_opponent_label (state, action->cut.hex));
      return TRUE;
    case SAND_OPPONENT_WORK:
      /* Translators: a hex, and what its unit does in place of fighting */
      sand_say (text, C_ ("work", "%s: %s."), sand_opponent_label (state, action->work.hex),
                _ (sand_game_play_of (state)->find_work (
                  state, sand_stance (&state->board, action->work.hex))));
      return TRUE;
    case SAND_OPPONENT_DETACH:
      sand_say (text, _ ("Order the leader at %s."),
                sand_opponent_label (state, action->detach.hex));
      return TRUE;
    case SAND_OPPONENT_EVADE:
      sand_say (text, _ ("Evade with %s from %s to %s."),
                sand_opponent_kind_name (state, wait->hex), sand_opponent_label (state, wait->hex),
                sand_opponent_label (state, action->evade.hex));
      return TRUE;
    case SAND_OPPONENT_CHOOSE:
      sand_say (text, _ ("Choose %s."), sand_opponent_label (state, action->choose.hex));
      return TRUE;
    case SAND_OPPONENT_RETREAT:
      if (action->retreat.hex == wait->hex)
        sand_say (text, _ ("Let %s at %s stand."), sand_opponent_kind_name (state, wait->hex),
                  sand_opponent_label (state, wait->hex));
      else
        sand_say (text, _ ("Retreat %s from %s to %s."), sand_opponent_kind_name (state, wait->hex),
                  sand_opponent_label (state, wait->hex),
                  sand_opponent_label (state, action->retreat.hex));
      return TRUE;
    case SAND_OPPONENT_ADVANCE:
      sand_say (text, _ ("Take the ground at %s with %s at %s."), label_ground (state),
                sand_opponent_kind_name (state, wait->hex), sand_opponent_label (state, wait->hex));
      return TRUE;
    default:
      return FALSE;
    }
}

static void
say_section (GString *text, SandSide side, SandSection section)
{
  static const char *const choices[SAND_N_SIDES][SAND_N_SECTIONS] = {
    { N_ ("Choose your left."), N_ ("Choose the centre."), N_ ("Choose your right.") },
    { N_ ("Choose its left (your right)."), N_ ("Choose the centre."),
      N_ ("Choose its right (your left).") }
  };

  sand_say (text, "%s", _ (choices[side][section]));
}

static void
say_artillery_order (GString *text,
                     const SandOpponentState *state,
                     SandSide side,
                     SandSection section)
{
  sand_say (text, _ ("Order the reserve artillery."));
  sand_opponent_say_aim (text, state, side, section);
}

static const char *
combat_name (const SandOpponentState *state, int card)
{
  return sand_opponent_card_name (state, SAND_DECK_COMBAT, card);
}

static void
say_choice (GString *text,
            const SandOpponentState *state,
            const SandOpponentWait *wait,
            const SandOpponentAction *action)
{
  g_autofree char *line = NULL;

  if (action->kind == SAND_OPPONENT_DONE || action->kind == SAND_OPPONENT_DECLINE)
    say_refusal (text, state, wait);
  else if (action->kind == SAND_OPPONENT_ACCEPT)
    sand_say (text, _ ("Carry out the instruction."));
  else if (action->kind == SAND_OPPONENT_KEEP)
    sand_say (text, _ ("Choose %s."),
              sand_opponent_card_name (state, SAND_DECK_COMMAND, action->keep.card));
  else if (action->kind == SAND_OPPONENT_PLAY || action->kind == SAND_OPPONENT_REACT)
    sand_say (text, _ ("Play %s."),
              sand_opponent_card_name (state, SAND_DECK_COMMAND, action->play.card));
  else if (action->kind == SAND_OPPONENT_SECTION)
    say_section (
      text, state->seats[wait->side] == SAND_SEAT_PERSON ? SAND_OPPONENT_PLAYER : SAND_OPPONENT_AI,
      action->section.section);
  else if (action->kind == SAND_OPPONENT_ORDER_ARTILLERY)
    say_artillery_order (text, state, wait->side, action->order_artillery.section);
  else if (action->kind == SAND_OPPONENT_COMBAT && action->combat.hexes.length > 0)
    sand_say (text, _ ("Play %s on %s."), combat_name (state, action->combat.card),
              sand_opponent_label (state, action->combat.hexes.items[0]));
  else if (action->kind == SAND_OPPONENT_COMBAT)
    sand_say (text, _ ("Play the combat card %s."), combat_name (state, action->combat.card));
  else if (action->kind == SAND_OPPONENT_TAKE)
    sand_say (text, "%s",
              action->take.income == SAND_OPPONENT_INCOME_HQ ? _ ("Take HQ.")
                                                             : _ ("Draw a combat card."));
  else if (action->kind == SAND_OPPONENT_TRADE)
    sand_say (text, _ ("Trade %s for HQ."), combat_name (state, action->trade.card));
  else if (action->kind == SAND_OPPONENT_DISCARD)
    sand_say (text, _ ("Discard %s."), combat_name (state, action->discard.card));
  else
    line = sand_action_format (&action->base, state->base.setup);

  if (line != NULL)
    sand_say (text, "%s", line);
}

char *
sand_opponent_describe_action (const SandOpponentState *state, const SandAction *base)
{
  const SandOpponentAction *action = sand_opponent_action (base);
  const int card = sand_opponent_action_get_combat_card (action);
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  GString *text = g_string_new (NULL);

  if (!say_unit_action (text, state, &wait, action))
    say_choice (text, state, &wait, action);

  if ((action->kind == SAND_OPPONENT_ATTACK || action->kind == SAND_OPPONENT_BOMBARD)
      && card != SAND_OPPONENT_NO_CARD)
    sand_say (text, _ ("Play %s with it."), combat_name (state, card));

  /* The player has not seen the A.I.'s card before. */
  if (action->kind == SAND_OPPONENT_COMBAT && state->seats[wait.side] == SAND_SEAT_COMPUTER)
    sand_opponent_setup_of (state)->game->say_card (text, sand_opponent_ruleset_of (state),
                                                    sand_opponent_combat_card (state, card));

  return g_string_free (text, FALSE);
}
