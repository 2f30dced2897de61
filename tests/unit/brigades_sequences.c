// The house rules of `brigades` hold through a whole charge: the move, both fires and every round.
#include "support/brigades.h"

#define LEAD_AND_REAR C(a, 4, 20, 10, "") C(b, 4, 20, 8, "")
#define HEAVY_FIRE U(d, 8, 20, 14, "formation: supported-line")
// The charger reaches 2" past the end of `d`.
#define OVERLAP C(a, 6, 21, 10, "") U(d, 4, 20, 14, "")

static void assert_stands(const char *id, int stands) {
    Text part = {0};
    text_format(&part, "'stands':%d,", stands);
    assert_unit(id, text_of(&part));
    text_free(&part);
}

TEST(a_supporter_does_not_cancel_the_disorder_of_the_brigade_ahead) {
    table(LEAD_AND_REAR U(d, 6, 20, 14, ""), "");
    act("charge a d; support b a; end");
    roll("7");
    assert_unit("b", "'disordered':true");
    assert_unit("d", "'incoming':4,"); // both ranks fire at half effect
    roll("1 5 6");                     // +2 +1 +1 -1 to +2
    assert_int_equal(told("base.struggle"), 1);
    table(C(a, 6, 20, 20, "") U(d, 3, 20, 20, "disordered: yes") U(e, 3, 20, 20.75, ""), "");
    assert_fact("melee a d", "modifier", "{'attacker':3,'defender':2}");
    table(C(a, 6, 20, 20, "") U(d, 2, 20, 20, "") U(e, 3, 20, 20.75, "disordered: yes"), "");
    assert_fact("melee a d", "modifier", "{'attacker':3,'defender':3}");
}

TEST(a_side_is_disordered_or_in_column_by_its_stands_in_contact) {
    lay_out(C(a, 3, 18.5, 20, "disordered: yes") C(b, 3, 21.5, 20, "") U(d, 6, 20, 20, ""), "");
    assert_fact("melee a d", "modifier", "{'attacker':2,'defender':2}");
    lay_out(C(a, 3, 18.5, 20, "disordered: yes") C(b, 4, 22, 20, "") U(d, 6, 20, 20, ""), "");
    assert_fact("melee a d", "modifier", "{'attacker':3,'defender':2}");
    table(C(a, 6, 20, 20, "") U(d, 2, 19, 20, "disordered: yes") U(e, 3, 21.5, 20, ""), "");
    assert_fact("melee a d", "modifier", "{'attacker':3,'defender':1}");
    table(C(a, 6, 20, 20, "") U(d, 2, 19.5, 20, "formation: march-column") U(e, 3, 21.5, 20, ""),
          "");
    assert_fact("melee a d", "modifier", "{'attacker':3,'defender':-1}");
}

TEST(a_mixed_side_stays_as_it_was_at_contact) {
    const char *units =
        C(a, 4, 18, 10, "") C(b, 4, 22, 10, "effectiveness: spent") U(d, 8, 20, 14, "");
    table(units, NO_FIRE);
    fight("charge a d; charge b d", "5 6");
    assert_stands("a", 3);
    roll("5 6"); // +2 to +1, though most of the attacker's stands are spent
    assert_int_equal(told("base.struggle"), 2);
    table(units, NO_FIRE ", switches: {contact-fire: no}");
    fight("charge a d; charge b d", "5 6 8 5"); // -2 to +1
    assert_int_equal(told("base.struggle"), 2);
}

TEST(a_brigade_that_is_shot_away_still_counts_for_the_state_of_its_side) {
    table(C(a, 1, 19.5, 10, "") C(b, 1, 20.5, 10, "effectiveness: spent") U(d, 2, 20, 14, ""),
          "settings: {musket-points: [3, 0]}");
    act("charge a d; charge b d; end");
    take_aim();
    roll("10 1 1");
    assert_stands("a", 0);
    roll("7 5"); // +2 +1 -1 -2 to +2
    assert_int_equal(told("base.struggle"), 2);
}

TEST(a_lone_battery_stays_as_it_was_at_contact) {
    const char *units = C(a, 2, 20, 10, "") U_OTHER(g, artillery, 20, 14, "") FAR_ENEMY;
    table(units, "settings: {musket-points: [2, 0]}");
    act("charge a g; end");
    roll("1 10");
    assert_unit("g", "'damaged':true");
    roll("1 8"); // +3 to -1 -2, since it fights as worn
    assert_unit("a", "'disordered':true");
    assert_int_equal(told("contact-fire.frozen"), 1);
    table(units, "settings: {musket-points: [2, 0]}, switches: {contact-fire: no}");
    act("charge a g; end");
    roll("1 10 1 8");
    assert_lacks("a", "disordered");
}

TEST(losses_to_fire_alternate_and_the_combat_goes_on_with_the_count) {
    table(LEAD_AND_REAR HEAVY_FIRE, "");
    act("charge a d; support b a; end");
    roll("10");
    assert_stands("a", 3);
    assert_stands("b", 3);
    table(LEAD_AND_REAR HEAVY_FIRE, "");
    act("charge a d; support b a; end");
    roll("8 1");
    assert_stands("a", 3);
    assert_stands("b", 4);
    roll("6 5"); // +2 to +3
    assert_stands("a", 3);
    assert_stands("b", 3);
    table(C(a, 8, 20, 10, "formation: supported-line") U(d, 4, 20, 14, "") U(e, 4, 20, 14.75, ""),
          "");
    act("charge a d; end");
    roll("1 10");
    assert_stands("d", 3);
    assert_stands("e", 3);
}

TEST(fire_at_a_supporter_takes_the_first_stand_from_the_brigade_ahead) {
    table(LEAD_AND_REAR U(d, 4, 20, 14, "") U_OTHER(g, artillery, 25, 12.9, "facing: 270"), "");
    act("charge a d; support b a; end");
    act("aim g b; fire");
    roll("1 4");
    assert_stands("a", 3);
    assert_stands("b", 4);
}

TEST(losses_to_fire_pass_to_the_supporter_when_the_brigade_ahead_is_gone) {
    table(C(a, 1, 20, 10, "") C(b, 2, 20, 8, "") U(d, 1, 20, 14, ""),
          "settings: {musket-points: [30, 0]}");
    act("charge a d; support b a; end");
    take_aim();
    roll("8");
    assert_stands("a", 0);
    assert_stands("b", 0);
}

TEST(a_lone_battery_in_front_of_the_charge_participates) {
    const char *units = OVERLAP U_OTHER(g, artillery, 22.7, 14, "");
    table(units, NO_FIRE);
    assert_fact("charge a d", "stands", "{'attacker':6,'defender':5}");
    fight("charge a d", "5 5");
    assert_unit("g", "'at':[22.7,16]");
    assert_unit("a", "'at':[21,14.75]");
    table(units, "switches: {neighbours: no}");
    assert_role("charge a d", "'g':'contact'");
}

TEST(a_lone_battery_beside_the_charge_is_incidental_and_gives_way) {
    table(OVERLAP U_OTHER(g, artillery, 24.25, 14, ""), NO_FIRE);
    assert_role("charge a d", "'g':'incidental'");
    assert_fact("charge a d", "stands", "{'attacker':6,'defender':5}");
    fight("charge a d", "5 5");
    assert_lacks("g", "silenced");
    assert_unit("g", "'at':[24.25,14.8");
    assert_unit("a", "'at':[21,14.75]");
    table(OVERLAP U_OTHER(g, artillery, 25.51, 14, ""), "");
    assert_role("charge a d", "'g':'none'");
}

TEST(the_guns_of_a_neighbour_are_stands_of_it) {
    table(OVERLAP U(e, 5, 24.5, 14, "") U_OTHER(g, artillery, 27.5, 14, ""), NO_FIRE);
    assert_role("charge a d", "'e':'incidental','g':'attached'");
    assert_fact("charge a d", "stands", "{'attacker':6,'defender':7}");
    act("charge a d");
    end_quietly();
    assert_refused("lend 4", "neighbours.incidental");
    act("lend 3");
    roll("5 5");
    assert_unit("g", "'at':[27.5,14],'facing':180,'turn'");
    // Two stands of three are in front of the enemy, but only two of four with the guns.
    table(OVERLAP U(e, 3, 23.5, 14, "") U_OTHER(g, artillery, 25.5, 14, ""), "");
    assert_role("charge a d", "'e':'incidental'");
    // Only the guns are within an inch.
    table(OVERLAP U(e, 5, 28, 14, "") U_OTHER(g, artillery, 25, 14, ""), "");
    assert_role("charge a d", "'e':'incidental','g':'attached'");
    table(OVERLAP U(e, 5, 27, 14, "") U_OTHER(g, artillery, 24, 14, ""),
          "switches: {neighbours: no}");
    assert_role("charge a d", "'e':'contact','g':'attached'");
}

#define WITH_GUNS(more) U(d, 6, 20, 20, "") U_OTHER(g, artillery, 23.5, 20, more)

TEST(to_charge_attached_guns_is_to_charge_their_brigade) {
    table(C(a, 4, 25.5, 16, "") WITH_GUNS("limbered: yes"), NO_FIRE);
    assert_fact("charge a g", "modifier", "{'attacker':2,'defender':2}");
    act("charge a g; end");
    assert_unit("g", "'at':[23.5,20]");
    assert_unit("d", "'role':'contact'");
    table(C(a, 4, 18, 16, "") WITH_GUNS(""), "");
    act("charge a g");
    assert_unit("a", "'at':[18,20]");
    table(C(a, 4, 26, 16, "") WITH_GUNS(""), "");
    act("charge a d");
    assert_unit("a", "'at':[24,20");
}

TEST(guns_that_run_to_their_foot_are_not_ridden_down) {
    table(C_OTHER(a, cavalry, 20, 15, "stands: 2") U_OTHER(g, artillery, 20, 20, "limbered: yes")
              U(d, 4, 22.5, 28.5, ""),
          NO_FIRE);
    act("charge a g; pursue; end");
    assert_unit("g", "'role':'attached'");
    assert_unit("d", "'role':'contact'");
}

TEST(attached_guns_share_what_the_fire_does_to_their_brigade) {
    table(C(a, 6, 20, 16, "") WITH_GUNS(""), "");
    act("charge a d; end");
    take_aim();
    roll("1");
    take_aim();
    roll("5");
    assert_unit("g", "'silenced':true");
    table(C(a, 1, 23.5, 16, "") WITH_GUNS("damaged: yes, silenced: yes"),
          "settings: {musket-points: [3, 0]}");
    act("charge a g; end");
    take_aim();
    roll("10");
    assert_stands("g", 0);
    roll("6 5"); // +2 +1 -3 to +2 -1
    assert_int_equal(told("base.struggle"), 2);
}

static void push_back_beside(const char *units) {
    table(units, NO_FIRE);
    act("charge a d");
    end_quietly();
    act("lend 1");
    roll("6 5");
    assert_unit("a", "'at':[21,14.75]");
    assert_lacks("f", "disordered");
}

TEST(an_incidental_with_no_room_to_wheel_refuses_its_end_stands) {
    push_back_beside(OVERLAP U(e, 5, 24.5, 14, "") U(f, 4, 27.5, 14.8, ""));
    assert_unit("e", "'stands':5,'at':[25.5,14],'facing':180,'refused-right':2,");
    assert_lacks("e", "folded");
    push_back_beside(OVERLAP U(e, 5, 24.5, 14, "") U(f, 5, 26.5, 15.6, ""));
    assert_unit("e", "'at':[25.5,14],'facing':180,'refused-right':2,");
    assert_unit("e", "folded");
    push_back_beside(OVERLAP U(e, 7, 25, 14, "formation: supported-line") U(f, 4, 27, 15.55, ""));
    assert_unit("e", "'at':[25.5,14],'facing':180,'formation':'supported-line','refused-right':1,");
}

TEST(an_incidental_with_no_room_at_all_steps_back) {
    table(OVERLAP U(e, 5, 24.5, 14, "") U(f, 5, 26.5, 14.75, ""), NO_FIRE);
    act("charge a d");
    end_quietly();
    act("lend 1; lend 1");
    roll("6 5");
    assert_unit("e", "'at':[24.5,15.5]");
    assert_unit("a", "'at':[21,14.75]");
}

#define BENT U(e, 5, 25.5, 14, "refused-right: 2")

TEST(refused_stands_fire_outward_and_are_the_first_to_be_lost) {
    table(C(a, 2, 21, 15.75, "facing: 90") BENT, "");
    assert_fact("aim e a", "points", "2");
    act("end");
    roll("1 10");
    assert_unit("e", "'stands':4,'at':[25,14],'facing':180,'worn");
    table(C(a, 2, 21, 15.75, "facing: 90") U(e, 5, 25.5, 14, "refused-right: 2, marks: [folded]"),
          "");
    act("end");
    assert_lacks("a", "incoming");
}

TEST(refused_stands_come_back_into_line_when_they_have_room) {
    table(C(a, 6, 21, 14.75, "") BENT, NO_FIRE);
    pass_turn();
    assert_unit("e", "'refused-right':2");
    pass_turn();
    act("move a 21,11");
    pass_turn();
    assert_unit("e", "'at':[24.5,14],'facing':180,'worn");
    table(C(a, 2, 21, 14.75, "") BENT, NO_FIRE);
    pass_turn();
    act("move e 27,15.6; form e line");
    assert_lacks("e", "refused");
}

TEST(a_file_refuses_only_stands_that_a_line_can) {
    const char *const wrong[] = {"refused-left: 5", "refused-left: 1, refused-right: 1",
                                 "refused-left: 1, formation: march-column",
                                 "refused-left: 2, formation: supported-line",
                                 "refused-left: 3, marks: [folded]"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        Text yaml = {0};
        Diagnostics diagnostics = {0};
        text_format(
            &yaml,
            "{rules: brigades, sides: [confederate, union], units: [" U(e, 5, 20, 20, "%s") "]}",
            wrong[i]);
        assert_null(scenario_parse(yaml.chars, yaml.length, &(Overrides){0}, &diagnostics));
        assert_int_equal(diagnostics.count, 1);
        diagnostics_free(&diagnostics);
        text_free(&yaml);
    }
}

#define WALL GROUND(wall, "[[10, 13.7], [30, 13.7]]")

TEST(a_wall_shelters_only_the_side_that_holds_it) {
    table(C(a, 6, 20, 10, "") U(d, 6, 20, 14, ""), WALL);
    act("charge a d; end");
    roll("5"); // the least that disorders in the open
    assert_unit("a", "'disordered':true");
    table(C(a, 6, 20, 10, "") U(d, 6, 20, 14, ""), WALL);
    act("charge a d; end");
    roll("1 5");
    assert_lacks("d", "disordered");
    table(C(a, 6, 20, 12.9, "") U(d, 6, 20, 14, ""), WALL);
    assert_fact("aim d a", "modifier", "0");
    assert_fact("aim a d", "modifier", "-1");
    table(LEAD_AND_REAR U(d, 2, 20, 14, "") U_OTHER(g, artillery, 23, 17, ""), WALL);
    act("charge a d; move b 21.25,13.25; end");
    act("aim g b; fire");
    roll("1 4");
    assert_unit("b", "'disordered':true");
}

TEST(a_breakthrough_is_a_charge_to_a_house_rule_that_forbids_one) {
    table(CLASH U(e, 6, 26, 24, ""),
          NO_FIRE ", house-rules: [{name: steady, title: Steady, text: No charge in disorder.,"
                  "clauses: [{in: charge, when: {disordered: yes}, forbid: yes}]}]");
    fight("charge a d", "5 6 10 1");
    assert_refused("break-through e", "steady.1");
    act("go-on");
}

TEST(a_third_rank_is_a_neighbour_like_any_other_in_a_breakthrough) {
    table(C(a, 8, 20, 20, "") U(d, 2, 17, 20, "formation: supported-line") U(e, 2, 17, 22.3, "")
              U(f, 4, 20.2, 22.3, ""),
          NO_FIRE);
    act("charge a d; end");
    assert_unit("e", "screened");
    take_aim();
    roll("10 1");
    act("break-through f");
    assert_unit("e", "'role':'participating'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_supporter_does_not_cancel_the_disorder_of_the_brigade_ahead),
        cmocka_unit_test(a_side_is_disordered_or_in_column_by_its_stands_in_contact),
        cmocka_unit_test(a_mixed_side_stays_as_it_was_at_contact),
        cmocka_unit_test(a_brigade_that_is_shot_away_still_counts_for_the_state_of_its_side),
        cmocka_unit_test(a_lone_battery_stays_as_it_was_at_contact),
        cmocka_unit_test(losses_to_fire_alternate_and_the_combat_goes_on_with_the_count),
        cmocka_unit_test(fire_at_a_supporter_takes_the_first_stand_from_the_brigade_ahead),
        cmocka_unit_test(losses_to_fire_pass_to_the_supporter_when_the_brigade_ahead_is_gone),
        cmocka_unit_test(a_lone_battery_in_front_of_the_charge_participates),
        cmocka_unit_test(a_lone_battery_beside_the_charge_is_incidental_and_gives_way),
        cmocka_unit_test(the_guns_of_a_neighbour_are_stands_of_it),
        cmocka_unit_test(to_charge_attached_guns_is_to_charge_their_brigade),
        cmocka_unit_test(guns_that_run_to_their_foot_are_not_ridden_down),
        cmocka_unit_test(attached_guns_share_what_the_fire_does_to_their_brigade),
        cmocka_unit_test(an_incidental_with_no_room_to_wheel_refuses_its_end_stands),
        cmocka_unit_test(an_incidental_with_no_room_at_all_steps_back),
        cmocka_unit_test(refused_stands_fire_outward_and_are_the_first_to_be_lost),
        cmocka_unit_test(refused_stands_come_back_into_line_when_they_have_room),
        cmocka_unit_test(a_file_refuses_only_stands_that_a_line_can),
        cmocka_unit_test(a_wall_shelters_only_the_side_that_holds_it),
        cmocka_unit_test(a_breakthrough_is_a_charge_to_a_house_rule_that_forbids_one),
        cmocka_unit_test(a_third_rank_is_a_neighbour_like_any_other_in_a_breakthrough),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
