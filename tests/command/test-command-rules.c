/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/sand-test-board.h"

#define POINTS "orders=points allotment=10,10"
#define DRAW "orders=draw"
#define HANDICAP "edges=on enemy=computer"

#define FAR "top infantry A1; bottom infantry I13; "
#define FARM FAR "bottom infantry G7; bottom artillery I7; top infantry E7; town F7"

/* clang-format off */
static const SandTestCase memoir_cases[] = {
  { "points/farmhouse", FARM,
    "command G7 to=F7 pay=1; = points: 9,10; command E7 to=F7 pay=2; = points: 9,8; command I7 at=E7 pay=3; = chain: G7,E7,I7; "
    "decline; faces star star; = unit: F7 top infantry 4; = unit: G7 bottom; * Its way had been taken; = points: 6,8; "
    "done; = points: 10,8; command A1 to=A2 pay=1; decline; done; = points: 10,10", POINTS },
  { "points/prices-rise", FARM, "command G7 to=F7 pay=3; ! command E7 to=F7 pay=3 | 4 or more; ! command E7 to=F7 pay=11 | cannot pay", POINTS },
  { "points/no-ending-a-turn-in-a-chain", FARM, "command G7 to=F7 pay=1; ! done", POINTS },
  { "points/needs-a-purpose", FARM, "! command G7 pay=1 | destination; ! command G7 to=C7 pay=1; ! command G7 to=F7 at=E7 pay=1; ! play probe-left", POINTS },
  { "points/driven-back", FARM,
    "command G7 at=E7 pay=1; command E7 at=G7 pay=2; decline; faces flag star; retreat H7; * It had been driven back; = phase: command; = active: player", POINTS },
  { "points/destroyed", FAR "bottom infantry G7 figures=1; top infantry E7",
    "command G7 at=E7 pay=1; command E7 at=G7 pay=10; * could not outbid; faces infantry star; * It had been destroyed.; done; * spent every point", POINTS },
  { "points/stops-on-the-last-free-hex", FAR "bottom armour G4; top infantry F7",
    "command G4 to=G7 pay=1; command F7 to=G7 pay=2; decline; = unit: G6 bottom armour; = phase: command", POINTS },
  { "points/target-gone", FAR "bottom infantry G7; top infantry E7",
    "command G7 at=E7 pay=1; command E7 to=D7 pay=2; decline; * Its target was gone; = phase: command", POINTS },
  { "points/enemy-in-the-way", FAR "bottom infantry G7; top infantry E7,F6",
    "command G7 to=F7 at=E7 pay=1; command E7 to=F7 pay=2; decline; ! attack G7 F6 | not part; attack G7 F7; = dice-due: 3", POINTS },
  { "points/enemy-in-the-way-spared", FAR "bottom infantry G7; top infantry E7",
    "command G7 to=F7 at=E7 pay=1; command E7 to=F7 pay=2; decline; done; = phase: command; = active: player", POINTS },
  { "points/one-order-between-refills", FARM,
    "command G7 to=G8 pay=1; command E7 to=E8 pay=2; ! command G8 to=G9 pay=3; decline; ! command G8 to=G9 pay=1 | refill; done; "
    "! command E8 to=E9 pay=1 | refill; command A1 to=A2 pay=1; command G8 to=G9 pay=2", POINTS },
  { "points/group", FAR "bottom infantry G7,G8; top infantry E7",
    "command G7 to=F6 at=E7; ! command I13 to=I12 | next to; ! done; ! command G8 to=F7 at=E7 pay=1 | surcharges; command G8 to=F7 at=E7; pay 2; "
    "= chain: G7+G8; decline; = unit: F7 bottom; faces star star star; faces star star star; = points: 8,10", POINTS },
  { "points/overrun", FAR "bottom armour G7; top infantry F7 figures=1; top infantry E7",
    "command G7 at=F7 pay=1; decline; faces grenade star star; advance; attack F7 E7; faces star star star; = phase: command", POINTS },
  { "points/not-asked-when-poor", FARM, "command G7 to=G8 pay=10; = unit: G8 bottom; = active: ai; = points: 10,10", POINTS },
  { "points/cut-and-leave", FAR "bottom exits=A7; bottom infantry B7,G7; wire F7",
    "command G7 to=F7 then=cut pay=1; decline; - overlay: F7; command B7 to=A7 then=leave pay=1; decline; = medals: 1,0", POINTS },
  { "points/growing-command", FARM "; rule id=growing-hand for=bottom count=1", "done; = points: 7,6; done; done; = points: 7,6", "orders=points" },
  { "points/from-the-scenario", FARM "; top command=3", "= points: 6,4", "orders=points" },

  { "draw/table", FAR "bottom command=4; top command=5",
    "= dice-due: 3; faces grenade grenade star; = cards-drawn: 3; play probe-left; = dice-due: 3; faces star star star; = cards-drawn: 3", DRAW },
  { "draw/command-6", FAR "bottom command=6", "= dice-due: 4; faces grenade star star star; = cards-drawn: 4", DRAW },
  { "draw/reaction-is-held", FAR "bottom command=1", "faces star; ! play ambush | held", DRAW },
  { "draw/try-succeeds", "bottom command=4; bottom infantry G7; top infantry F7",
    "faces grenade star star; play probe-centre; order G7; attack G7 F7; react ambush; = asked: top; = dice-due: 3; faces grenade star star; "
    "faces infantry star star; = unit: G7 bottom infantry 3", DRAW },
  { "draw/try-fails", "bottom command=4; bottom infantry G7,G8; top infantry F7",
    "faces star star star; play probe-centre; order G7,G8; attack G7 F7; react ambush; faces star star; * It failed; = phase: roll; = asked: bottom; "
    "faces star star star; attack G8 F7; react ambush", DRAW },

  { "handicap/first-hex-is-free", FAR "bottom infantry G7", "play direct-from-hq; order G7,I13; move G7 F7; = unit: F7 bottom", HANDICAP },
  { "handicap/stops-at-a-failure", FAR "bottom armour G4",
    "play direct-from-hq; order G4,I13; move G4 G7; roll 5; roll 4; = unit: G6 bottom armour; ! move G6 G7", HANDICAP },
  { "handicap/fights-by-hexes-moved", FAR "bottom infantry G5; top infantry G8",
    "play direct-from-hq; order G5,I13; move G5 G7; roll 1; attack G6 G8; = dice-due: 2", HANDICAP },
  { "handicap/two-cards", FAR "bottom infantry G7", "play probe-left; turn-up probe-left; turn-up probe-centre; * played Probe Left; * played Probe Centre", HANDICAP },
  { NULL },
};

#define LED "top auxilia A1,E7; bottom auxilia G7,H7,G10; bottom leaders G7"

static const SandTestCase ancients_cases[] = {
  { "points/far-from-a-leader", "top auxilia A1; bottom auxilia G1,G7; bottom leaders G7",
    "! command G1 to=G2 pay=1 | surcharges; command G1 to=G2 pay=2; decline; command G7 to=G8 pay=1", POINTS },
  { "points/lone-leader", "top auxilia A1; bottom auxilia G1; bottom leaders G4",
    "command G4 to=G3 pay=1; decline; = leader: G3 bottom; ! command G3 to=G2 pay=1 | refill", POINTS },
  { "points/detach", LED, "command G7 to=G10 leader=yes pay=1; * The leader at G7 is to leave; decline; = leader: G10 bottom; = unit: G7 bottom; "
    "! command G10 to=G9 leader=yes pay=1 | already; command G7 to=F7 pay=1; decline; = unit: F7 bottom; = leader: G10 bottom", POINTS },
  { "points/detach-is-an-order-of-its-own", LED,
    "! command G7 to=G8 leader=yes | of his own; ! command G10 to=G9 leader=yes pay=1 | no leader; ! command G7 at=E7 leader=yes pay=1; "
    "command H7 to=H8; ! command G7 to=G8 leader=yes pay=2 | of his own", POINTS },
  { "points/detach-before-the-unit-acts", LED, "command G7 to=G8 pay=1; decline; ! command G8 to=G9 leader=yes pay=1 | refill", POINTS },
  { "points/detach-to-interrupt", LED,
    "done; command E7 to=F7 pay=1; command G7 to=G10 leader=yes pay=2; decline; = leader: G10 bottom; = unit: G7 bottom; = unit: F7 top", POINTS },
  { "points/detach-forestalled", LED,
    "command G7 to=F7 leader=yes pay=1; command E7 to=F7 pay=2; decline; * Its way had been taken; = leader: G7 bottom; = phase: command", POINTS },
  { "points/fallen-leader", "top auxilia A1; bottom auxilia G1; bottom leaders G1,G4",
    "set-leader G4; = points: 10,10; done; = points: 6,10", POINTS },
  { "draw/swords", "top auxilia A1; bottom auxilia G1; bottom command=2", "faces swords flag; = cards-drawn: 2", DRAW },
  { NULL },
};

#define TRENCHES "scenario attacker=bottom turns=9; bottom medals=2; top medals=1; top infantry A1,F7; bottom infantry G7; "

static const SandTestCase trench_cases[] = {
  { "points/artillery", TRENCHES "bottom hq=4 artillery=2",
    "command-artillery F7 1; ! command-artillery G7 2 | no reserve; command F7 to=D7 pay=2; decline; = dice-due: 2; roll 1 2; = hq: 2,0; "
    "! command-artillery D7 1 | already; done; = phase: income", POINTS },
  { "draw/burst", TRENCHES "bottom command=3", "faces burst hq; = cards-drawn: 3; = hq: 0,0", DRAW },
  { NULL },
};
/* clang-format on */

static SandBattle *
start_with_combat_card (void)
{
  sand_test_install (
    "more-dice",
    "<deck version='1' system='opponent' kind='combat' name='More'>"
    "<card id='more' name='More' count='9' cost='2' effect='extra-dice' amount='1'/></deck>");

  return sand_test_start_board ("trench",
                                TRENCHES "bottom command=1 hq=4 combat-cards=1; top combat-cards=1",
                                DRAW " combat-deck=more-dice", 1);
}

static void
test_hq_is_paid_only_if_played (void)
{
  g_autoptr (SandBattle) failed = start_with_combat_card ();
  g_autoptr (SandBattle) played = start_with_combat_card ();

  sand_test_run_script (
    failed, "faces flag; describe centre=1; order G7; attack G7 F7 with=more; faces flag; "
            "= hq: 4,0; = dice-due: 3; = combat-hand: more");
  sand_test_run_script (
    played, "faces flag; describe centre=1; order G7; attack G7 F7 with=more; faces burst; "
            "= hq: 2,0; = dice-due: 4");
}

/* Each side holds one such card. */
static const struct
{
  const char *card;
  const char *script;
} cards_under_points[] = {
  { "effect='extra-orders' amount='2'",
    "combat card; = points: 4,2; * gained 2 points; = hq: 3,4; done; take hq; = points: 2,2" },
  { "effect='extra-orders' amount='1'",
    "command G7 to=G8 pay=1; command F7 to=E7 pay=2; ! combat card | first order; done; take hq; "
    "= points: 2,0; = phase: command; combat card; command A1 to=A2 pay=1" },
  { "effect='extra-move' amount='1'",
    "! command G7 to=G10 pay=1; combat card; command G7 to=G10 pay=1; ! command F7 to=C7 pay=2; decline; "
    "= unit: G10 bottom; command I1 to=I4 pay=1; decline; = unit: I4 bottom; take hq; "
    "command A1 to=A2 pay=1; ! command I4 to=I7 pay=2" },
  { "effect='raid' amount='1'",
    "combat card; command G7 at=F7 pay=1; command F7 at=G7 pay=2; = dice-due: 3; faces hq hq hq; = dice-due: 4" },
  { "effect='dig-in'", "combat card G7; * dug in; = phase: command; = points: 2,2" },
  { "effect='mud'",
    "= asked: top; combat card; ! command G7 to=G9 pay=1; command G7 to=G8 pay=1; command F7 to=D7 pay=2; "
    "= unit: D7 top; ! command I1 to=I3 pay=1" },
  { "effect='mud'", "decline; command G7 to=G9 pay=1; decline; = phase: command; = asked: bottom" },
};

static void
test_cards_under_points (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cards_under_points); i++)
    {
      g_autofree char *deck =
        g_strdup_printf ("<deck version='1' system='opponent' kind='combat' name='One'>"
                         "<card id='card' name='Card' count='9' cost='1' %s/></deck>",
                         cards_under_points[i].card);
      g_autoptr (SandBattle) battle = NULL;

      sand_test_install ("one-card", deck);
      battle = sand_test_start_board (
        "trench",
        TRENCHES "bottom infantry I1; bottom hq=4 combat-cards=1; top hq=4 combat-cards=1",
        "orders=points allotment=2,2 combat-deck=one-card", 1);
      sand_test_run_script (battle, cards_under_points[i].script);
    }
}

static void
test_only_reactions_drawn (void)
{
  sand_test_install (
    "ambushes",
    "<deck version='1' system='solo' kind='command' name='Ambushes'>"
    "<card id='any' name='Any' count='1' anywhere='1'/>"
    "<card id='ambush' name='Ambush' count='4' reaction='yes' effect='ambush'/></deck>");

  for (guint64 seed = 0; seed < 5; seed++)
    {
      g_autoptr (SandBattle) battle = sand_test_start_board ("memoir-44", FAR "bottom command=1",
                                                             DRAW " cards=app deck=ambushes", seed);

      sand_test_run_script (battle, "faces star; = cards-drawn: 1; play any");
    }
}

int
main (int argc, char *argv[])
{
  sand_test_init (&argc, &argv);

  sand_test_add_cases ("/command/memoir", "memoir-44", memoir_cases);
  sand_test_add_cases ("/command/ancients", "ancients", ancients_cases);
  sand_test_add_cases ("/command/trench", "trench", trench_cases);
  g_test_add_func ("/command/trench/draw/hq-is-paid-only-if-played",
                   test_hq_is_paid_only_if_played);
  g_test_add_func ("/command/trench/points/cards-before-orders", test_cards_under_points);
  g_test_add_func ("/command/memoir/draw/only-reactions-drawn", test_only_reactions_drawn);

  return g_test_run ();
}
