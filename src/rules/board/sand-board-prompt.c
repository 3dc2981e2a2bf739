/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/turn/sand-turn-words.h"

static void
say_move (GString *text, const SandOpponentState *state, const SandMoveDetails *move)
{
  const char *kind = sand_opponent_kind_name (state, move->from);
  g_autofree char *between = NULL;
  SandList path;

  if (!sand_opponent_find_path (state, move, &path, NULL) || --path.length == 0)
    {
      sand_say (text, _ ("Move %s from %s to %s."), kind, sand_hex_label (move->from),
                sand_hex_label (move->to));
      return;
    }

  between = sand_opponent_list_hexes (&path);
  sand_say (text, _ ("Move %s from %s through %s to %s."), kind, sand_hex_label (move->from),
            between, sand_hex_label (move->to));
}

static void
say_attack (GString *text, const SandOpponentState *state, const SandAttackDetails *attack)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const int dice =
    sand_trench_dice (&field, sand_trench_stance (&state->board, attack->from), attack->to);

  sand_say (text,
            ngettext ("Attack %s at %s with %s at %s: %d die.",
                      "Attack %s at %s with %s at %s: %d dice.", dice),
            sand_opponent_kind_name (state, attack->to), sand_hex_label (attack->to),
            sand_opponent_kind_name (state, attack->from), sand_hex_label (attack->from), dice);
}

static void
say_refusal (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  const SandHexSet idle = wait->phase == SAND_OPPONENT_PHASE_MOVE
                            ? sand_opponent_get_movers (state)
                            : sand_opponent_get_fighters (state);
  const int count = sand_hexes_count (idle);
  g_autofree char *hexes = sand_hexes_format (idle, ", ");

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
      sand_say (text, _ ("Do not take the ground at %s."), sand_hex_label (state->combat.to));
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
  g_autofree char *hexes =
    action->kind == SAND_OPPONENT_ORDER ? sand_opponent_list_hexes (&action->order.hexes) : NULL;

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
    case SAND_OPPONENT_LEAVE:
      sand_say (text, _ ("Take %s off the map at %s."),
                sand_opponent_kind_name (state, action->leave.hex),
                sand_hex_label (action->leave.hex));
      return TRUE;
    case SAND_OPPONENT_BOMBARD:
      sand_say (text, _ ("Bombard %s, for %d HQ."), sand_hex_label (action->bombard.aim),
                action->bombard.hq);
      return TRUE;
    case SAND_OPPONENT_ATTACK:
      say_attack (text, state, &action->attack);
      return TRUE;
    case SAND_OPPONENT_CUT:
      sand_say (text, _ ("Cut the wire at %s."), sand_hex_label (action->cut.hex));
      return TRUE;
    case SAND_OPPONENT_RETREAT:
      sand_say (text, _ ("Retreat %s from %s to %s."), sand_opponent_kind_name (state, wait->hex),
                sand_hex_label (wait->hex), sand_hex_label (action->retreat.hex));
      return TRUE;
    case SAND_OPPONENT_ADVANCE:
      sand_say (text, _ ("Take the ground at %s with %s at %s."), sand_hex_label (state->combat.to),
                sand_opponent_kind_name (state, wait->hex), sand_hex_label (wait->hex));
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
say_artillery_order (GString *text, SandSide side, SandSection section)
{
  sand_say (text, _ ("Order the reserve artillery."));
  sand_opponent_say_aim (text, side, section);
}

static const char *
combat_name (const SandOpponentState *state, int card)
{
  return sand_opponent_card_name (state, SAND_TRENCH_DECK_COMBAT, card);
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
  else if (action->kind == SAND_OPPONENT_PLAY)
    sand_say (text, _ ("Play %s."),
              sand_opponent_card_name (state, SAND_TRENCH_DECK_COMMAND, action->play.card));
  else if (action->kind == SAND_OPPONENT_SECTION)
    say_section (text, wait->side, action->section.section);
  else if (action->kind == SAND_OPPONENT_ORDER_ARTILLERY)
    say_artillery_order (text, wait->side, action->order_artillery.section);
  else if (action->kind == SAND_OPPONENT_COMBAT && action->combat.hexes.length > 0)
    sand_say (text, _ ("Play %s on %s."), combat_name (state, action->combat.card),
              sand_hex_label (action->combat.hexes.items[0]));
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

static void
say_effect (GString *text, const SandOpponentState *state, int card)
{
  g_autofree char *effect = sand_trench_describe_card (&sand_opponent_setup_of (state)->rules,
                                                       sand_opponent_combat_card (state, card));

  sand_say (text, "%s", effect);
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
  if (action->kind == SAND_OPPONENT_COMBAT && wait.side == SAND_OPPONENT_AI)
    say_effect (text, state, card);

  return g_string_free (text, FALSE);
}

static void
say_proposal (GString *text, const SandOpponentState *state)
{
  const SandAction proposal = sand_opponent_get_proposal (state);
  g_autofree char *instruction = sand_opponent_describe_action (state, &proposal);

  sand_say (text, _ ("Instruction %d. %s"), state->n_instructions, instruction);
}

static void
say_reaction (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  if (wait->moment == SAND_MOMENT_DEFENCE)
    sand_say (text, _ ("%s is under attack from %s. Play a combat card?"),
              sand_hex_label (state->combat.to), sand_hex_label (state->combat.from));
  else if (wait->moment == SAND_MOMENT_SHELLED)
    sand_say (text, _ ("Shells are aimed at %s. Play a combat card?"),
              sand_hex_label (state->combat.to));
  else
    sand_say (text, _ ("The enemy is about to give orders. Play a combat card?"));
}

static void
say_wiped_out (GString *text, const SandOpponentState *state)
{
  const SandSide loser = sand_side_other (sand_outcome_winner (state->base.outcome));

  if (sand_opponent_find_wiped_out (state) == loser)
    sand_say (text, "%s",
              loser == SAND_OPPONENT_AI ? _ ("The A.I. has no units left.")
                                        : _ ("You have no units left."));
}

void
sand_board_mode_say_prompt (GString *text,
                            const SandOpponentState *state,
                            const SandOpponentWait *wait)
{
  static const char *const plain[SAND_OPPONENT_PHASE_RESUME + 1] = {
    [SAND_OPPONENT_PHASE_ORDER] = N_ ("Choose the units to order."),
    [SAND_OPPONENT_PHASE_MOVE] = N_ ("Move the ordered units."),
    [SAND_OPPONENT_PHASE_BOMBARD] = N_ ("Aim the reserve artillery."),
    [SAND_OPPONENT_PHASE_FIGHT] = N_ ("Attack with the ordered units."),
    [SAND_OPPONENT_PHASE_OUTCOME] = N_ ("Enter what the bombardment did to any other hex."),
    [SAND_OPPONENT_PHASE_INCOME] = N_ ("End your turn: take HQ or a combat card."),
    [SAND_OPPONENT_PHASE_DISCARD] = N_ ("Discard a combat card: the hand is over the limit."),
  };

  if (wait->proposed)
    say_proposal (text, state);
  else if (plain[wait->phase] != NULL)
    sand_say (text, "%s", _ (plain[wait->phase]));
  else if (sand_opponent_rolls_battle_dice (wait))
    sand_say (text,
              ngettext ("Roll %d battle die against %s at %s.",
                        "Roll %d battle dice against %s at %s.", wait->count),
              wait->count, sand_opponent_kind_name (state, wait->hex), sand_hex_label (wait->hex));
  else if (wait->phase == SAND_OPPONENT_PHASE_COMBAT_CARD)
    say_reaction (text, state, wait);
  else if (wait->phase == SAND_OPPONENT_PHASE_RETREAT)
    sand_say (text, _ ("Choose where to retreat %s at %s."),
              sand_opponent_kind_name (state, wait->hex), sand_hex_label (wait->hex));
  else if (wait->phase == SAND_OPPONENT_PHASE_ADVANCE)
    sand_say (text, _ ("%s is clear. Take the ground?"), sand_hex_label (state->combat.to));
  else if (wait->phase == SAND_OPPONENT_PHASE_OVER)
    say_wiped_out (text, state);
  else
    sand_turn_say_prompt (text, state, wait);
}
