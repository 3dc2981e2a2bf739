/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "opponent/sand-test-position.h"

#define MIRROR "confirm=on starts=ai second-card=off artillery=0 level=recruit"

static void
assert_prompt (const SandBattle *battle, const char *words)
{
  g_autoptr (SandState) seen =
    sand_state_observe (sand_battle_get_state (battle), SAND_OPPONENT_PLAYER);
  g_autofree char *prompt = sand_opponent_system.describe_prompt (seen);

  sand_test_assert_contains (prompt, words);
}

static void
test_numbered_instructions (void)
{
  g_autoptr (SandBattle) battle =
    sand_test_start_position ("D . . . . . g4 / F . . . . . I4", MIRROR);

  sand_test_act (battle, "describe centre=2 dice=1");
  sand_test_act_for_computer (battle, "play first-described; order D6");
  assert_prompt (battle, "Instruction 1. Order the unit at D6.");
  sand_test_act (battle, "accept");
  sand_test_act_for_computer (battle, "attack D6 F6");
  assert_prompt (battle, "Instruction 2. Attack Infantry at F6 with Machine Gun at D6: 4 dice.");
  sand_test_play (battle, "accept");
  sand_test_assert_refused (battle, "accept", "proposed nothing");
}

static void
test_overruling_waives_the_priorities_but_not_the_rules (void)
{
  g_autoptr (SandBattle) battle =
    sand_test_start_position ("A . . . . . i4 / D . . . . . g4 / F . . . . . I4", MIRROR);

  sand_test_play (battle, "turn-up patrol-centre");
  sand_test_assert_refused (battle, "order A6,D6", "no order left");
  sand_test_play (battle, "order A6");
  sand_test_assert_logged (battle, "You overruled instruction 1.");
  assert_prompt (battle, "Instruction 2. Move Infantry from A6");
}

static void
assert_for_computer (SandBattle *battle, const char *choice, const char *instruction)
{
  sand_test_act_for_computer (battle, choice);
  assert_prompt (battle, instruction);
}

static void
test_doing_nothing_can_be_overruled (void)
{
  g_autoptr (SandBattle) battle = sand_test_start_position ("A . . . . . i4 / K I4", MIRROR);

  sand_test_act (battle, "turn-up patrol-centre");
  assert_for_computer (battle, "play patrol-centre; done", "Instruction 1. Give no orders");
  sand_test_act (battle, "order A6");
  assert_for_computer (battle, "done", "Instruction 2. Leave the unit at A6 where it is.");
  sand_test_act (battle, "move A6 B6");
  sand_assert_hex (battle, "B6", "i4");
}

static void
test_the_artillery_can_be_overruled (void)
{
  g_autoptr (SandBattle) battle = sand_test_start_position ("A . . . . . i4 i4 / G . . . . . I4",
                                                            "confirm=on starts=ai second-card=off");

  sand_test_act (battle, "turn-up sortie-centre");
  sand_test_act_for_computer (battle, "play sortie-centre");
  sand_test_act (battle, "roll 1");
  assert_for_computer (battle, "order-artillery centre",
                       "Instruction 1. Order the reserve artillery. It is to fire on the centre.");

  /* The card's other order is not pressed on the guns again. */
  sand_test_act (battle, "order A6");
  sand_test_assert_logged (battle,
                           "You overruled instruction 1. There is no bombardment this turn.");
  assert_for_computer (battle, "order A7", "Instruction 2. Order the unit at A7.");
}

static void
test_a_combat_card_can_be_overruled (void)
{
  g_autoptr (SandBattle) battle =
    sand_test_start_position ("A . . . . . i4 i4 / K I4", MIRROR " combat-hand=0,1");

  sand_test_act (battle, "draw-combat runner; turn-up patrol-centre");
  sand_test_act_for_computer (battle, "play patrol-centre");
  sand_test_act (battle, "roll 1");
  assert_for_computer (battle, "combat runner", "Instruction 1. Play the combat card Runner.");
  sand_test_act (battle, "decline");
  sand_assert_shown (battle, "ai-combat-cards", "1");
  sand_assert_shown (battle, "hq", "6,6");
  sand_assert_shown (battle, "phase", "order");
}

/* The A.I. proposes to lay wire at B6, and holds Spadework too. */
static SandBattle *
propose_wire (void)
{
  SandBattle *battle =
    sand_test_start_position ("A . . . . . i4 i4 / K I4", MIRROR " combat-hand=0,2");

  sand_test_act (battle, "draw-combat wiring-party,spadework; turn-up patrol-centre");
  sand_test_act_for_computer (battle, "play patrol-centre");
  sand_test_act (battle, "roll 1");
  assert_for_computer (battle, "combat wiring-party B6", "Instruction 1. Play Wiring Party on B6.");

  return battle;
}

static void
test_a_combat_card_can_go_to_another_hex (void)
{
  g_autoptr (SandBattle) battle = propose_wire ();

  sand_test_assert_refused (battle, "combat wiring-party F6", "cannot be played on F6");
  sand_test_act (battle, "combat wiring-party B7");
  sand_test_assert_logged (battle, "You overruled instruction 1.");
  sand_assert_hex (battle, "B6", ".");
  sand_assert_hex (battle, "B7", "x");
  sand_assert_shown (battle, "ai-combat-cards", "1");
}

/* The refusal is the same whether it holds the card or not. */
static void
test_a_combat_card_cannot_be_exchanged (void)
{
  g_autoptr (SandBattle) battle = propose_wire ();

  sand_test_assert_refused (battle, "combat spadework A6", "cannot be done now");
  sand_test_assert_refused (battle, "combat runner", "cannot be done now");
}

static void
test_overruling_shows_no_secret_card (void)
{
  g_autoptr (SandBattle) battle =
    sand_test_start_position ("A . . . . . i4 / K I4", MIRROR " edges=off combat-hand=0,1");

  sand_test_play (battle, "draw-combat rapid-fire");
  while (sand_opponent_get_wait (sand_test_state (battle)).phase != SAND_OPPONENT_PHASE_INCOME)
    sand_test_play (battle, "accept");

  g_assert_cmpstr (sand_test_legal (battle), ==, "accept; take hq; take card");
  sand_test_assert_refused (battle, "trade rapid-fire", "cannot be done now");
}

static void
test_an_open_section_can_be_overruled (void)
{
  g_autoptr (SandBattle) battle = sand_test_start_position ("A i4 . . . . i4 i4 / K I4", MIRROR);

  sand_test_act (battle, "turn-up zero-hour");
  assert_for_computer (battle, "play zero-hour", "Instruction 1. Choose the centre.");
  sand_test_act (battle, "accept");
  sand_test_assert_logged (battle, "the centre, where it has the most units");

  g_assert_true (sand_battle_undo (battle, NULL));
  sand_test_act (battle, "section right");
  assert_for_computer (battle, "order A1", "Instruction 2. Order the unit at A1.");
}

static void
test_a_correction_makes_it_think_again (void)
{
  g_autoptr (SandBattle) battle =
    sand_test_start_position ("D . . . . . g4 / F . . . . . I4", MIRROR);

  sand_test_play (battle, "turn-up patrol-centre");
  sand_test_act (battle, "accept");
  sand_test_act_for_computer (battle, "attack D6 F6");
  sand_test_act (battle, "move-unit F6 F7");
  g_assert_cmpint (sand_battle_get_prompt (battle).actor, ==, SAND_ACTOR_COMPUTER);
  sand_test_act_for_computer (battle, "attack D6 F7");
  assert_prompt (battle, "Attack Infantry at F7");
}

static void
test_outcome_of_an_attack (void)
{
  g_autoptr (SandBattle) battle = sand_test_start_position ("E . i4 / F I4 i4", "");

  sand_test_play (battle, "play patrol-left; order F1; attack F1 F2");
  sand_test_assert_refused (battle, "outcome 1 hex=E2", "against F2");
  sand_test_assert_refused (battle, "outcome 1 crater=yes", "Only a bombardment");
  sand_test_play (battle, "outcome 2 flags=1 hq=1; advance");
  sand_assert_hex (battle, "E3", "i2");
  sand_assert_shown (battle, "hq", "7,6");
}

static void
test_outcome_of_a_bombardment (void)
{
  g_autoptr (SandBattle) battle = sand_test_start_position ("D . =xi4 i1 / K I4", "");

  sand_test_play (battle,
                  "play patrol-left; order-artillery left; bombard D2 3; outcome 1 crater=yes");
  sand_test_assert_refused (battle, "outcome 1 hex=D1", "no unit at D1");
  sand_test_play (battle, "outcome 1 hex=D3; done");
  sand_assert_hex (battle, "D2", "oi3");
  sand_assert_shown (battle, "medals", "1,0");
  sand_assert_shown (battle, "phase", "income");
}

static void
test_corrections (void)
{
  g_autoptr (SandBattle) battle = sand_test_start_position ("F I4 i4 . . i4", "");

  sand_test_play (
    battle,
    "set-unit C3 ai mortar 2; set-terrain C3 trench owner=ai wire=yes; set-hq ai 9; set-medals player 3");
  sand_assert_hex (battle, "C3", "=xm2");
  sand_assert_shown (battle, "hq", "6,9");
  sand_assert_shown (battle, "medals", "3,0");
  sand_test_assert_refused (battle, "set-unit C3 ai mortar 5", "at most 4");
  sand_test_assert_refused (battle, "move-unit F1 F2", "occupied");
  sand_test_assert_refused (battle, "set-hq player 25", "pool");
  sand_test_assert_refused (battle, "set-terrain C4 trench", "owner");

  /* With its target gone, the attack that was waiting for dice is over. */
  sand_test_play (battle, "play patrol-left; order F1; attack F1 F2; remove-unit F2");
  sand_assert_shown (battle, "phase", "income");
  sand_test_assert_logged (battle, "Corrected: there is no unit at F2.");
}

static void
test_no_corrections_with_nothing_real (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_opponent_system, "side=bottom", 1);

  sand_test_assert_refused (battle, "set-hq player 9", "real dice");
  sand_test_assert_refused (battle, "medal player", "at the table");
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/opponent/mirror/instructions", test_numbered_instructions);
  g_test_add_func ("/opponent/mirror/overruling",
                   test_overruling_waives_the_priorities_but_not_the_rules);
  g_test_add_func ("/opponent/mirror/overruling-nothing", test_doing_nothing_can_be_overruled);
  g_test_add_func ("/opponent/mirror/overruling-artillery", test_the_artillery_can_be_overruled);
  g_test_add_func ("/opponent/mirror/overruling-combat-card", test_a_combat_card_can_be_overruled);
  g_test_add_func ("/opponent/mirror/overruling-card-hex",
                   test_a_combat_card_can_go_to_another_hex);
  g_test_add_func ("/opponent/mirror/no-exchange", test_a_combat_card_cannot_be_exchanged);
  g_test_add_func ("/opponent/mirror/no-secret-shown", test_overruling_shows_no_secret_card);
  g_test_add_func ("/opponent/mirror/overruling-section", test_an_open_section_can_be_overruled);
  g_test_add_func ("/opponent/mirror/rethinking", test_a_correction_makes_it_think_again);
  g_test_add_func ("/opponent/mirror/attack-outcome", test_outcome_of_an_attack);
  g_test_add_func ("/opponent/mirror/bombardment-outcome", test_outcome_of_a_bombardment);
  g_test_add_func ("/opponent/mirror/corrections", test_corrections);
  g_test_add_func ("/opponent/mirror/nothing-real", test_no_corrections_with_nothing_real);

  return g_test_run ();
}
