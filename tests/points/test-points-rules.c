/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-text.h"
#include "rules/points/sand-points-query.h"
#include "store/sand-collection.h"
#include "support/sand-test.h"

#define ROSTER                                                                                     \
  "<settings distance-surcharge='yes'><roster side='first'><unit name='Scouts'/>"                  \
  "<commander name='Hill' rating='4'><unit name='Rifles' importance='vital'/></commander>"         \
  "<commander rating='2'><unit name='Guns' arm='artillery'/></commander></roster></settings>"

static SandBattle *
play (const char *settings, const char *script)
{
  SandBattle *battle = sand_test_start (&sand_points_system, settings, 1);

  if (script != NULL)
    sand_test_play (battle, script);

  return battle;
}

static void
assert_after (SandBattle *battle, const char *script, const char *points, const char *chain)
{
  sand_test_play (battle, script);
  sand_assert_shown (battle, "points", points);
  sand_assert_shown (battle, "chain", chain);
}

static void
assert_logged (const SandBattle *battle, const char *words)
{
  g_autofree char *log = sand_test_log (battle);

  sand_test_assert_contains (log, words);
}

static SandSetup *
set_up (const char *xml, GError **error)
{
  g_autoptr (SandNode) settings = sand_test_parse (xml);

  return sand_setup_new (&sand_points_system, settings, sand_collection_get_library (), error);
}

static SandBattle *
start_with_roster (void)
{
  g_autoptr (SandSetup) setup = set_up (ROSTER, NULL);

  return sand_battle_new (setup, 1);
}

static void
test_farm (void)
{
  g_autoptr (SandBattle) battle = play ("first=4+3+3 second=10", NULL);

  assert_after (battle, "order rifles 1 intent=\"take the farm\"", "9,10", "rifles");
  assert_after (battle, "interrupt grenadiers 2", "9,8", "rifles,grenadiers");
  assert_after (battle, "interrupt battery 3", "6,8", "rifles,grenadiers,battery");
  assert_after (battle, "decline; resolve", "6,8", "rifles,grenadiers");
  assert_after (battle, "resolve; forestall", "6,8", "");
  assert_after (battle, "end-turn", "10,8", "");
  assert_after (battle, "order grenadiers 1; decline; resolve; end-turn", "10,10", "");

  assert_logged (battle, "Order from Blue: rifles (take the farm), for 1 point, leaving 9.");
  assert_logged (battle, "Done: battery.\nDone: grenadiers.\nForestalled: rifles.");
}

static void
test_pools_start_full (void)
{
  g_autoptr (SandBattle) battle = play ("first=7 second='5 + 4' starts=second", NULL);

  sand_assert_shown (battle, "points", "7,9");
  sand_assert_shown (battle, "allotment", "7,9");
  sand_assert_shown (battle, "active", "second");
}

static void
test_killed_commander (void)
{
  g_autoptr (SandBattle) battle = play ("first=4+3+3", NULL);

  assert_after (battle, "order a 1; kill first 1", "9,10", "a");
  sand_assert_shown (battle, "allotment", "6,10");
  sand_test_assert_refused (battle, "kill first 1", "already been killed");
  sand_test_assert_refused (battle, "kill first 4", "no commander");
  sand_test_assert_refused (battle, "kill second 1", "no commander");

  assert_after (battle, "decline; resolve; end-turn", "6,10", "");
  assert_after (battle, "revive first 1; end-turn", "6,10", "");
  assert_after (battle, "end-turn", "10,10", "");
}

static void
test_orders (void)
{
  g_autoptr (SandBattle) battle = play ("", NULL);

  sand_test_assert_refused (battle, "order a 0", "at least 1 point");
  sand_test_assert_refused (battle, "order a 11", "cannot pay 11");
  sand_test_assert_refused (battle, "order a+A 1", "twice in the group");
  sand_test_assert_refused (battle, "order a+ 1", "needs a name");
  sand_test_assert_refused (battle, "order a 1 reason=routine", "Only an automatic side");

  assert_after (battle, "order 1st Rifles + b + c 1", "9,10", "1st Rifles+b+c");
  assert_after (battle, "decline; resolve; order B 9", "0,10", "b");
  sand_assert_shown (battle, "first-units", "1st Rifles,b,c");
}

static void
test_one_order_a_turn (void)
{
  g_autoptr (SandBattle) battle =
    play ("one-order=yes", "order a 1; interrupt x 2; decline; resolve; resolve");

  sand_test_assert_refused (battle, "order b+a 1", "one order a turn");
  sand_test_play (battle, "order b 1");
  sand_test_assert_refused (battle, "interrupt x 2", "one order a turn");
  assert_after (battle, "decline; resolve; end-turn; order x 1; interrupt a 2", "8,7", "x,a");
}

static void
test_surcharges (void)
{
  g_autoptr (SandBattle) plain = play ("first-units=a", NULL);
  g_autoptr (SandBattle) battle =
    play ("first-units=a,b group-surcharge=yes distance-surcharge=yes", "far first a");

  sand_test_assert_refused (plain, "far first a", "no surcharge for distance");

  sand_test_assert_refused (battle, "order a 1", "at least 2 points");
  sand_test_assert_refused (battle, "order b+c+d 2", "at least 3 points");
  sand_test_assert_refused (battle, "order a+b 2", "at least 3 points");
  assert_after (battle, "near first a; order a+b 2", "8,10", "a+b");
}

static void
test_surcharges_count_as_paid (void)
{
  g_autoptr (SandBattle) battle = play ("group-surcharge=yes", "order a+b+c 3");

  sand_test_assert_refused (battle, "interrupt x 3", "4 or more");
  assert_after (battle, "interrupt x+y 4", "7,6", "a+b+c,x+y");
}

static void
test_interrupts_rise (void)
{
  g_autoptr (SandBattle) battle = play ("", "order a 2");

  sand_test_assert_refused (battle, "interrupt x 2", "3 or more");
  assert_after (battle, "interrupt x 5", "8,5", "a,x");
  sand_test_assert_refused (battle, "interrupt b 5", "6 or more");
  assert_after (battle, "interrupt b 6", "2,5", "a,x,b");
}

static void
test_no_unit_twice (void)
{
  g_autoptr (SandBattle) battle = play ("", "order a+b 1; interrupt x 2");

  sand_test_assert_refused (battle, "interrupt A 3", "twice in one chain");
  sand_test_assert_refused (battle, "interrupt c+b 3", "twice in one chain");
  sand_test_assert_refused (battle, "interrupt x 3", "orders only its own");
  sand_assert_shown (battle, "first-units", "a,b");
}

static void
test_sides_may_share_a_name (void)
{
  g_autoptr (SandBattle) battle = play ("first-units=Guns second-units=Guns", NULL);

  assert_after (battle, "order Guns 1; interrupt Guns 2", "9,8", "Guns,Guns");
}

static void
test_side_that_cannot_pay (void)
{
  g_autoptr (SandBattle) battle = play ("second=3", "order a 3");

  sand_test_assert_refused (battle, "interrupt x 4", "cannot pay");
  sand_test_assert_refused (battle, "resolve", "interrupt or decline");
  assert_after (battle, "decline; resolve", "7,3", "");
  assert_logged (battle, "Red cannot pay the 4 points");
}

static void
test_nothing_joins_late (void)
{
  g_autoptr (SandBattle) battle = play ("", "order a 1; interrupt x 2; decline; forestall");

  sand_test_assert_refused (battle, "interrupt y 3", "nothing joins");
  sand_test_assert_refused (battle, "order b 1", "nothing joins");
  sand_test_assert_refused (battle, "decline", "nothing joins");
  sand_assert_shown (battle, "points", "9,8");
}

static void
test_refill (void)
{
  g_autoptr (SandBattle) battle = play ("", "order a 1; interrupt x 7; decline; resolve; resolve");

  assert_after (battle, "end-turn", "10,3", "");
  sand_test_assert_refused (battle, "order x 4", "cannot pay");
  assert_after (battle, "end-turn", "10,10", "");
  assert_after (battle, "set-points first 14; end-turn", "10,10", "");
}

static void
test_only_active_side_starts (void)
{
  g_autoptr (SandBattle) battle = play ("second-units=x", NULL);

  sand_test_assert_refused (battle, "interrupt x 1", "only the side whose turn it is");
  sand_test_assert_refused (battle, "order x 1", "orders only its own");
  sand_test_assert_refused (battle, "decline", "No chain is open");

  sand_test_play (battle, "order a 1");
  sand_test_assert_refused (battle, "order b 1", "A chain is open");
  sand_test_assert_refused (battle, "end-turn", "A chain is open");
  sand_test_assert_refused (battle, "set-active second", "A chain is open");

  sand_test_play (battle, "decline");
  sand_test_assert_refused (battle, "end-turn", "being carried out");
}

static void
test_removed_unit (void)
{
  g_autoptr (SandBattle) battle =
    play ("", "order a 1; interrupt x 2; decline; resolve; remove-unit first a; resolve");

  assert_logged (battle, "Forestalled: a.");
  sand_test_assert_refused (battle, "order a 1", "has been removed");
  assert_after (battle, "restore-unit first a; order a 1", "8,8", "a");
}

static void
test_side_changes_hands (void)
{
  g_autoptr (SandBattle) battle = play ("", NULL);

  sand_test_assert_refused (battle, "set-player second bold", "needs units");
  sand_test_assert_refused (battle, "set-player second human", "changes nothing");
  sand_test_play (battle, "add-unit second x; set-player second bold; order a 1");
  assert_logged (battle, "is automatic, and bold.");
  sand_assert_shown (battle, "stage", "threat");
  sand_test_assert_refused (battle, "set-player second human", "");
}

static void
test_corrections_and_result (void)
{
  g_autoptr (SandBattle) battle = play ("first=4+3", NULL);

  assert_after (battle, "set-active second; order x 2; set-points first 2", "2,8", "x");
  assert_after (battle, "set-allotment second 5; decline; resolve; end-turn", "2,5", "");
  sand_test_assert_refused (battle, "set-allotment first 5", "sum of its commanders");
  sand_test_assert_refused (battle, "finish playing", "winner or a draw");

  sand_test_play (battle, "order a 1; finish second");
  sand_assert_shown (battle, "result", "second");
  sand_test_assert_refused (battle, "decline", "over");
}

static void
test_fallen_commanders_units_are_far (void)
{
  g_autoptr (SandBattle) battle = start_with_roster ();

  sand_assert_shown (battle, "first-units", "Scouts,Rifles,Guns");
  assert_after (battle, "kill first hill; order Guns+Scouts 1; decline; resolve", "5,10", "");
  sand_assert_shown (battle, "allotment", "2,10");
  sand_test_assert_refused (battle, "order Rifles 1", "at least 2 points");
}

static void
test_kept_roster (void)
{
  g_autoptr (SandBattle) battle = NULL;

  sand_test_install ("light-division",
                     "<preset version='1' system='points' name='Light'>" ROSTER "</preset>");
  battle = play ("second-roster=light-division second-units=Mules", NULL);

  sand_assert_shown (battle, "allotment", "10,6");
  sand_assert_shown (battle, "second-units", "Scouts,Mules,Rifles,Guns");
}

static void
test_wiped_out (void)
{
  g_autoptr (SandBattle) listed = play ("second-units=a,b", "remove-unit second a");
  g_autoptr (SandBattle) unlisted =
    play ("", "order rifles 1; decline; resolve; remove-unit first rifles");

  sand_assert_shown (listed, "result", "playing");
  sand_test_play (listed, "order rifles 1; remove-unit second b");
  sand_assert_shown (listed, "result", "first");
  sand_assert_shown (unlisted, "result", "playing");
}

static void
test_namesakes (void)
{
  g_autoptr (SandSetup) setup =
    set_up ("<settings><roster side='first'>"
            "<commander name='General Ash' rating='4'><unit name='Line Infantry'/>"
            "<unit name='Militia'/></commander>"
            "<commander name='General Birch' rating='3'><unit name='Line Infantry'/>"
            "<unit name='Militia'/></commander></roster></settings>",
            NULL);
  g_autoptr (SandBattle) battle = sand_battle_new (setup, 1);
  g_autofree char *log = NULL;

  sand_assert_shown (battle, "first-units",
                     "Line Infantry (General Ash),Militia (General Ash),"
                     "Line Infantry (General Birch),Militia (General Birch)");
  sand_test_assert_refused (battle, "order militia 1",
                            "Say which: Militia (General Ash), Militia (General Birch)");
  sand_test_assert_refused (battle, "remove-unit first Militia", "Say which");

  assert_after (battle, "order militia (general birch) 1", "6,10", "Militia (General Birch)");
  sand_test_assert_refused (battle, "interrupt Militia 2", "orders only its own");
  assert_after (battle, "interrupt Guns 2; interrupt Militia (General Ash) 3", "3,8",
                "Militia (General Birch),Guns,Militia (General Ash)");

  sand_test_play (battle, "add-unit second Guns; remove-unit first Line Infantry (General Birch)");
  sand_assert_shown (battle, "second-units", "Guns,Guns 2");
  log = sand_test_log (battle);
  sand_test_assert_contains (log, "New on the roster of Red: Guns 2.");
  sand_test_assert_contains (log, "Lost to Blue: Line Infantry (General Birch).");
}

static void
test_labels_never_clash (void)
{
  g_autoptr (SandSetup) setup = set_up (
    "<settings second-units='a,A,a 2'><roster side='first'><unit name='Foot'/>"
    "<commander name='Ash+Oak' rating='1'><unit name='Foot'/><unit name='Foot'/></commander>"
    "<commander rating='1'><unit name='Foot'/></commander></roster></settings>",
    NULL);
  g_autoptr (SandBattle) battle = sand_battle_new (setup, 1);

  sand_assert_shown (battle, "first-units", "Foot 1,Foot 1 (Ash&Oak),Foot 2 (Ash&Oak),Foot 2");
  sand_assert_shown (battle, "second-units", "a 1,A 3,a 2");
  assert_after (battle, "order Foot 2 + Foot 2 (Ash&Oak) 1", "1,10", "Foot 2+Foot 2 (Ash&Oak)");
}

static void
test_long_text_is_whole_or_refused (void)
{
  g_autofree char *longest = g_strnfill (SAND_NAME_MAX, 'a');
  g_autofree char *endless = g_strnfill (5000, 'b');
  g_autofree char *names = g_strdup_printf ("first-name=%s second-name=%s", longest, longest);
  g_autofree char *units = g_strdup_printf ("<settings first-units='%s'/>", endless);
  g_autoptr (SandBattle) battle = play (names, NULL);
  g_autoptr (GError) error = NULL;
  const SandAction order =
    SAND_POINTS_ACTION (SAND_POINTS_ORDER, .bid = { "a", .price = 1, .intent = endless });

  g_assert_true (g_str_has_suffix (sand_battle_get_setup (battle)->subject, longest));
  g_assert_false (sand_points_system.check (sand_battle_get_state (battle), &order, NULL));
  g_assert_null (set_up (units, &error));
  sand_test_assert_contains (error->message, "has 5000");
}

static void
test_bad_settings (void)
{
  static const char *const cases[][2] = {
    { "<settings first='0'/>", "such as 4+3+3" },
    { "<settings first=''/>", "such as 4+3+3" },
    { "<settings second='4++3'/>", "such as 4+3+3" },
    { "<settings first='1+1+1+1+1+1+1+1+1+1+1'/>", "at most 10 commanders" },
    { "<settings first-player='rash'/>", "cautious" },
    { "<settings first-units='a+b'/>", "joins a group" },
    { "<settings first-roster='nothing'/>", "nothing" },
    { "<settings><roster side='first'/><roster side='first'/></settings>", "only one roster" },
    { "<settings first='3'><roster side='first'><commander rating='2'/></roster></settings>",
      "commanders give the allotment" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SandSetup) setup = set_up (cases[i][0], &error);

      g_assert_null (setup);
      sand_test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_events_that_do_not_fit (void)
{
  static const SandPointsEvent misfits[] = {
    { { SAND_POINTS_ORDERED, SAND_SIDE_FIRST, .order = { .units = { 1, { 3 } }, .price = 1 } } },
    { { SAND_POINTS_ORDERED, SAND_SIDE_FIRST, .order = { .units = { 1, { 0 } }, .price = 7 } } },
    { { SAND_POINTS_INTERRUPTED, SAND_SIDE_FIRST,
        .order = { .units = { 1, { 0 } }, .price = 1 } } },
    { { SAND_POINTS_DECLINED, SAND_SIDE_FIRST } },
    { { SAND_POINTS_THREAT_TOLD, SAND_SIDE_SECOND } },
    { { SAND_POINTS_CARRIED_OUT, SAND_SIDE_FIRST } },
    { { SAND_POINTS_UNIT_SUBSTITUTED, SAND_SIDE_FIRST } },
    { { SAND_POINTS_UNIT_REMOVED, SAND_SIDE_SECOND } },
    { { SAND_POINTS_COMMANDER_KILLED, SAND_SIDE_FIRST, .commander = { 2 } } },
    { { SAND_POINTS_POOL_CORRECTED, SAND_SIDE_NONE } },
    { { SAND_POINTS_TURN_BEGUN, SAND_SIDE_FIRST } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (misfits); i++)
    {
      g_autoptr (SandBattle) battle = start_with_roster ();
      g_autoptr (SandState) state = sand_state_copy (sand_battle_get_state (battle));

      g_assert_false (sand_points_system.apply (state, &misfits[i].base));
    }
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/points/rules/farm", test_farm);
  g_test_add_func ("/points/rules/pools-start-full", test_pools_start_full);
  g_test_add_func ("/points/rules/killed-commander", test_killed_commander);
  g_test_add_func ("/points/rules/orders", test_orders);
  g_test_add_func ("/points/rules/one-order-a-turn", test_one_order_a_turn);
  g_test_add_func ("/points/rules/surcharges", test_surcharges);
  g_test_add_func ("/points/rules/surcharges-count-as-paid", test_surcharges_count_as_paid);
  g_test_add_func ("/points/rules/interrupts-rise", test_interrupts_rise);
  g_test_add_func ("/points/rules/no-unit-twice", test_no_unit_twice);
  g_test_add_func ("/points/rules/sides-may-share-a-name", test_sides_may_share_a_name);
  g_test_add_func ("/points/rules/side-that-cannot-pay", test_side_that_cannot_pay);
  g_test_add_func ("/points/rules/nothing-joins-late", test_nothing_joins_late);
  g_test_add_func ("/points/rules/refill", test_refill);
  g_test_add_func ("/points/rules/only-active-side-starts", test_only_active_side_starts);
  g_test_add_func ("/points/rules/removed-unit", test_removed_unit);
  g_test_add_func ("/points/rules/corrections-and-result", test_corrections_and_result);
  g_test_add_func ("/points/rules/side-changes-hands", test_side_changes_hands);
  g_test_add_func ("/points/rules/fallen-commanders-units-are-far",
                   test_fallen_commanders_units_are_far);
  g_test_add_func ("/points/rules/kept-roster", test_kept_roster);
  g_test_add_func ("/points/rules/wiped-out", test_wiped_out);
  g_test_add_func ("/points/rules/namesakes", test_namesakes);
  g_test_add_func ("/points/rules/labels-never-clash", test_labels_never_clash);
  g_test_add_func ("/points/rules/long-text", test_long_text_is_whole_or_refused);
  g_test_add_func ("/points/rules/bad-settings", test_bad_settings);
  g_test_add_func ("/points/rules/events-that-do-not-fit", test_events_that_do_not_fit);

  return g_test_run ();
}
