/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/lookahead/sand-lookahead.h"
#include "ai/opponent/sand-opponent-ai.h"
#include "rules/opponent/sand-opponent.h"
#include "rules/turn/sand-turn-query.h"
#include "support/sand-test-board.h"

/* What the planner does in set positions, alone and looking ahead. The bottom side moves first. */

#define BUDGET 600

typedef struct
{
  const char *name;
  const char *position; /* see sand_test_start_board() */
  const char *script;   /* played first */
  const char *hand;     /* of the side that is then asked */
  const char *wanted;   /* a pattern for its actions, up to a roll or the other side's choice */
} Tactic;

#define FAR "; top infantry A1; bottom infantry I1"
#define HQ "play direct-from-hq; "

/* clang-format off */
static const Tactic memoir_tactics[] = {
  { "finishes-a-weak-unit", "bottom infantry F6; top infantry E6; top infantry E7 figures=1" FAR, "", "probe-centre", "attack \\w+ E7" },
  { "concentrates-fire", "bottom infantry G6,G7,G8; top infantry E7 figures=3; top infantry E10" FAR, "", "attack-centre", "(move \\w+ (F6|F7).*){2}attack \\w+ E7" },
  { "plays-where-the-fight-is", "bottom infantry F2,F3,I13; top infantry E3" FAR, "", "assault-right probe-left", "play probe-left" },
  { "fires-from-cover", "bottom infantry G7; forest G7; top infantry E6,E7,E8" FAR, "", "probe-centre", "^(?!.*move G7).*attack G7" },
  { "withdraws-a-last-figure", "bottom infantry F7 figures=1; top infantry D6,D7; forest D6,D7; top medals=1" FAR, "", "recon-centre", "move F7 H" },
  { "wins-by-an-objective", "bottom infantry G7,F9 ; top infantry E9; objective hex=E6 for=bottom; bottom medals=1" FAR, "", "recon-centre", "move G7 E6" },
  { "stays-on-an-objective", "bottom infantry E7; town E7; top infantry D7 figures=1; objective hex=E7 for=bottom; bottom medals=3" FAR,
    "play recon-centre; order E7; attack E7 D7; faces grenade star star", "", "^decline" },
  { "leaves-by-an-exit", "bottom armour C7; bottom exits=A7" FAR, "", "probe-centre", "move C7 A7.*leave A7" },
  { "makes-for-the-bridge", "bottom armour F6; river E1,E2,E3,E4,E5,E6,E7,E8,E9,E10,E11,E12,E13; bridge E10; top infantry A6" FAR, "", "probe-centre", "move F6 F9" },
  { "cuts-wire", "bottom infantry F6; wire F6,E6,E7,F5,F7,G6,G7; top infantry D6; forest D6" FAR, "", "probe-centre", "cut " },
  { "keeps-out-of-mines", "bottom infantry G7; minefield F6 owner=top; top infantry E7" FAR, "", "probe-centre", "move G7 F7" },
  { "wades-ashore", "bottom infantry H6; ocean H5,H6,H7,I6,I7; beach G6,G7; top infantry E7; bunker E7 owner=top" FAR, "", "probe-centre", "move H6 G" },
  { "overruns", "bottom armour F6; top infantry E7,D7 figures=1" FAR, HQ "order F6; done; attack F6 E7; faces grenade star star", "", "^advance.*attack E7 D7" },
  { "keeps-barrage-for-later", "bottom infantry I7; top armour B7", "", "barrage probe-centre", "play probe-centre" },
  { "barrage-finishes", "bottom infantry I7; top infantry B3; top infantry B7 figures=1" FAR, "", "barrage probe-centre", "play barrage; choose B7" },
  { "air-power-takes-the-group", "top infantry C6,C7,C8,B7,C12" FAR, "", "air-power", "^play air-power(; choose (C6|C7|C8|B7)){4}" },
  { "medics-heal-the-worst", "scenario starts=top; bottom infantry G7,G11; top infantry F7,F11" FAR,
    HQ "order F7,F11; done; attack F7 G7; faces infantry infantry infantry; attack F11 G11; faces infantry star star", "medics-mechanics recon-left", "play medics.*; choose G7" },
  { "keeps-medics-for-the-wounded", "top infantry D7" FAR, "", "medics-mechanics recon-left", "play recon-left" },
  { "finest-hour-in-a-melee", "bottom infantry F3,F6,F10; top infantry E3,E7,E11 figures=2" FAR, "", "their-finest-hour recon-left", "play their-finest-hour" },
  { "keeps-finest-hour-at-a-distance", "bottom infantry I6,I7" FAR, "", "their-finest-hour recon-centre", "play recon-centre" },
  { "raids-behind-the-lines", "bottom infantry G7; forest F6,F7; top artillery C7 figures=1" FAR, "", "behind-enemy-lines", "move G7 D[67].*attack D[67] C7" },
  { "digs-in-under-threat", "bottom infantry F6,I11,I12,I13,H12; top infantry D6,D7" FAR, "", "dig-in", "order [^;]*F6" },
  { "counter-attacks", "bottom infantry F2,F3; top infantry E2,E3,E4" FAR, "play assault-left; done", "counter-attack recon-left", "play counter-attack.*attack" },
  { "ambushes", "bottom infantry F6 figures=1; top infantry E7" FAR, HQ "order F6; done; attack F6 E7", "ambush", "^react ambush" },
  { "retreats-into-cover", "bottom infantry F6,F7; top infantry E7; forest D7" FAR, HQ "order F6; done; attack F6 E7; faces flag star star", "", "^retreat D7" },
  { NULL },
};

#undef FAR
#define FAR "; top auxilia A1; bottom auxilia I1"
#define ATTACK "play coordinated-attack; order F6; done; attack F6 E7"

static const Tactic ancients_tactics[] = {
  { "spares-its-cavalry", "bottom medium-cavalry G7; top heavy-infantry E6,E7,E8; top leaders E7" FAR, "", "order-two-centre", "^(?!.*attack)" },
  { "counts-the-battle-back", "bottom auxilia F6 figures=1; top heavy-infantry E7" FAR, "", "order-two-centre", "^(?!.*attack F6)" },
  { "charges-the-weak", "bottom heavy-infantry G7; top auxilia E7 figures=2" FAR, "", "order-two-centre", "attack F[67] E7" },
  { "skirmishes-from-a-distance", "bottom light-bows G7; top heavy-infantry D7" FAR, "", "order-two-centre", "^(?!.*move).*attack G7 D7" },
  { "evades-heavy-foot", "bottom heavy-infantry F6; top light-infantry E7" FAR, ATTACK, "", "^evade" },
  { "stands-against-a-weakling", "bottom light-infantry F6 figures=1; top heavy-cavalry E7" FAR, ATTACK, "", "^decline" },
  { "strikes-first", "bottom heavy-infantry F6 figures=2; top heavy-infantry E7 figures=2" FAR, ATTACK, "first-strike", "^react first-strike" },
  { "advances-in-line", "bottom heavy-infantry H5,H6,H7,H8; top medium-infantry B5,B6,B7,B8" FAR, "", "line-command", "(move H\\d G[5-8].*){4}|(move H\\d G[6-9].*){4}" },
  { "leader-joins-the-line", "bottom heavy-infantry G6,G7,G8; bottom leaders I7; top medium-infantry D6,D7" FAR, "", "order-two-centre", "move I7 [FG]" },
  { "leader-leaves-the-rear", "bottom heavy-infantry F6,F7; bottom war-machine I7; bottom leaders I7; top medium-infantry E6,E7" FAR, "", "order-three-centre", "detach I7.*move I7 F[67]" },
  { "leads-a-whole-group", "bottom medium-infantry F5,F6,F7,F8; bottom leaders F6; top auxilia E6,E7,E8" FAR, "", "leadership", "order (F[5-8],){3}F[5-8]" },
  { "keeps-clash-until-contact", "bottom heavy-infantry H6,H7; top medium-infantry B6" FAR, "", "clash-of-shields order-two-centre", "play order-two-centre" },
  { "rallies", "bottom heavy-infantry G6,G7 figures=1; bottom leaders G7; top medium-infantry D7" FAR, "", "rally order-two-right", "play rally" },
  { NULL },
};

/* The search needs armies of some size, and medals that can be won. */
#undef FAR
#define FAR "; top infantry A1,A2,B1,A3; bottom infantry I1,I2,H1,I3; top medals=4"

static const Tactic searched_memoir_tactics[] = {
  { "finishes-a-weak-unit", "bottom infantry F6; top infantry E6; top infantry E7 figures=1; bottom medals=4" FAR, "", "probe-centre", "attack \\w+ E7" },
  { "plays-where-the-fight-is", "bottom infantry F11,F12; top infantry E12; bottom medals=4" FAR, "", "probe-right probe-centre", "play probe-right" },
  { "wins-by-an-objective", "bottom infantry G7,F9; top infantry E9; objective hex=E6 for=bottom; bottom medals=1" FAR, "", "recon-centre recon-left", "move G7 E6" },
  { "leaves-by-an-exit", "bottom armour C7; bottom exits=A7 medals=3" FAR, "", "probe-centre", "move C7 A7.*leave A7" },
  { "barrage-finishes", "top infantry B7 figures=1; bottom medals=1" FAR, "", "barrage probe-centre", "play barrage; choose B7" },
  { "raids-behind-the-lines", "bottom infantry G7; forest F6,F7; top artillery C7 figures=1; bottom medals=4" FAR, "", "behind-enemy-lines", "attack \\w+ C7" },
  { NULL },
};

#undef FAR
#define FAR "; top auxilia A1,A2,B1,A3; bottom auxilia I1,I2,H1,I3; top medals=4; bottom medals=4"

static const Tactic searched_ancients_tactics[] = {
  { "charges-the-weak", "bottom heavy-infantry G7; top auxilia E7 figures=2" FAR, "", "order-two-centre", "attack F[67] E7" },
  { "spares-its-cavalry", "bottom medium-cavalry G7; top heavy-infantry E6,E7,E8; top leaders E7" FAR, "", "order-two-centre", "^(?!.*attack)" },
  { NULL },
};
/* clang-format on */

static void
deal (SandOpponentState *state, SandSide side, const char *hand)
{
  const SandDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_DECK_COMMAND];
  g_auto (GStrv) ids = g_strsplit (hand, " ", -1);

  for (char **id = ids; *id != NULL; id++)
    for (int card = 0; card < deck->n_cards; card++)
      if (g_str_equal (deck->cards[card].id, *id))
        sand_list_append (&state->armies[side].hand, card);

  g_assert_cmpint (state->armies[side].hand.length, ==, g_strv_length (ids));
}

/* FALSE where the search leaves the question to the planner. */
static gboolean
search (SandLookahead *lookahead,
        const SandOpponentState *state,
        SandManoeuvre *manoeuvre,
        SandAction *action)
{
  if (!sand_manoeuvre_is_asked (state))
    return sand_lookahead_choose_card (lookahead, state, action);
  if (manoeuvre->n_orders == 0 && !sand_lookahead_find_manoeuvre (lookahead, state, manoeuvre))
    return FALSE;

  *action = sand_manoeuvre_get_answer (manoeuvre, state);

  return TRUE;
}

/* The actions of the side that is asked, with "; " between them. */
static char *
let_plan (SandOpponentState *state, SandSide side, int budget)
{
  const SandGameAi *ai = sand_game_ai_for (sand_opponent_setup_of (state)->game);
  GString *actions = g_string_new (NULL);
  SandLookahead lookahead = { ai, budget };
  SandManoeuvre manoeuvre = { 0 };
  SandAction action;

  while (sand_state_prompt (&state->base).side == side
         && ((budget > 0 && search (&lookahead, state, &manoeuvre, &action))
             || ai->planner->choose (ai, state, SAND_STYLE_BEST, &action)))
    {
      g_autofree char *line = sand_action_format (&action, state->base.setup);

      g_assert_true (sand_state_check (&state->base, &action, NULL));
      g_string_append_printf (actions, "%s; ", line);
      sand_opponent_system.decide (&(SandJournal){ &state->base }, &action);
    }

  return g_string_free (actions, FALSE);
}

static void
check_tactic (const char *game, const Tactic *tactic, int budget)
{
  g_autoptr (SandBattle) battle = sand_test_start_board (game, tactic->position, "", 1);
  g_autofree char *actions = NULL;
  SandOpponentState state;
  SandSide side;

  if (*tactic->script != '\0')
    sand_test_run_script (battle, tactic->script);

  state = *sand_opponent_state (sand_battle_get_state (battle));
  side = sand_battle_get_prompt (battle).side;
  deal (&state, side, tactic->hand);
  actions = let_plan (&state, side, budget);

  if (*actions == '\0' || !g_regex_match_simple (tactic->wanted, actions, 0, 0))
    g_test_fail_printf ("“%s” does not match %s at a budget of %d", actions, tactic->wanted,
                        budget);
}

static void
test_memoir (gconstpointer tactic)
{
  check_tactic ("memoir-44", tactic, 0);
}

static void
test_ancients (gconstpointer tactic)
{
  check_tactic ("ancients", tactic, 0);
}

static void
test_searched_memoir (gconstpointer tactic)
{
  check_tactic ("memoir-44", tactic, BUDGET);
}

static void
test_searched_ancients (gconstpointer tactic)
{
  check_tactic ("ancients", tactic, BUDGET);
}

static void
act (SandOpponentState *state, const char *line)
{
  SandAction action;

  g_assert_true (sand_action_parse (&action, state->base.setup, line, NULL));
  g_assert_true (sand_state_check (&state->base, &action, NULL));
  sand_opponent_system.decide (&(SandJournal){ &state->base }, &action);
}

/* Of Recon's two cards, the first is for a flank where the side has nobody. */
static void
test_keeps_the_better_card (void)
{
  g_autoptr (SandBattle) battle = sand_test_start_board (
    "memoir-44", "bottom infantry F1,F2,F3; top infantry D2,D3; bottom command=1; top command=1",
    "cards=app", 1);
  SandOpponentState state = *sand_opponent_state (sand_battle_get_state (battle));
  g_autofree char *actions = NULL;

  state.armies[SAND_SIDE_FIRST].hand = (SandList){ 0 };
  deal (&state, SAND_SIDE_FIRST, "recon-right");
  act (&state, "play recon-right");
  act (&state, "draw attack-right probe-left");
  actions = let_plan (&state, SAND_SIDE_FIRST, 0);

  g_assert_cmpstr (actions, ==, "keep probe-left; ");
}

static void
add_tactics (const char *game, const Tactic *tactics, GTestDataFunc test)
{
  for (const Tactic *tactic = tactics; tactic->name != NULL; tactic++)
    {
      g_autofree char *path = g_strdup_printf ("/planner/%s/%s", game, tactic->name);

      g_test_add_data_func (path, tactic, test);
    }
}

int
main (int argc, char *argv[])
{
  sand_test_init (&argc, &argv);
  add_tactics ("memoir", memoir_tactics, test_memoir);
  add_tactics ("ancients", ancients_tactics, test_ancients);
  add_tactics ("memoir/searched", searched_memoir_tactics, test_searched_memoir);
  add_tactics ("ancients/searched", searched_ancients_tactics, test_searched_ancients);
  g_test_add_func ("/planner/memoir/keeps-the-better-card", test_keeps_the_better_card);

  return g_test_run ();
}
