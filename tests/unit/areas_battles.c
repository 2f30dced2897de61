// A battle of `areas` is dangerous and has choices, and coordination pays.
#include "support/areas.h"

#include "rules/areas/areas.h"

#include <stdlib.h>

enum { BATTLES = 300, CAMPAIGNS = 30 };

#define OF(points) "strength: " #points ", "
#define ARMY(side, prefix, points)                                                                 \
    side(prefix##l, infantry, h, OF(points) "position: left")                                      \
        side(prefix##c, infantry, h, OF(points))                                                   \
            side(prefix##r, infantry, h, OF(points) "position: right")
#define STAFF(side, prefix, ratings)                                                               \
    side(prefix##1, officer, h, ratings ", position: left") side(prefix##2, officer, h, ratings)   \
        side(prefix##3, officer, h, ratings ", position: right")
#define PRIZE "objectives: [{at: h, points: 6}], "

typedef struct {
    int losses[SIDE_COUNT], taken, rounds, feints, orders[ORDER_COUNT];
} Totals;

static void count_round(const Battle *battle, Totals *totals) {
    bool closing = false;
    EACH_POSITION(position) {
        totals->orders[battle->orders[position]]++;
        closing |= closes(battle->orders[position]);
    }
    totals->rounds++;
    totals->feints += !closing;
}

// Plays the battle that is on, or else the whole game. `quick` decides, except that the `habits`,
// which are kinds of action as bits, are taken whenever they can be.
static Totals play_many(const Scenario *scenario, int count, int habits) {
    static const Player quick[] = {PLAYER_QUICK, PLAYER_QUICK};
    State *state = state_clone(scenario, scenario->opening);
    int area = state->battle.area;
    Totals totals = {0};
    Workspace workspace = {0};
    for (int seed = 0; seed < count; seed++) {
        Random random = random_keyed((uint64_t)seed, 0, ACTOR_DICE, 0);
        state_copy(scenario, state, scenario->opening);
        while (area == NO_AREA ? !is_over(state) : state->battle.area != NO_AREA) {
            Action action;
            assert_true(player_or_chance(quick, scenario, state, &workspace, &random, &action));
            for (int kind = 0; kind < ACT_COUNT; kind++)
                if ((habits >> kind & 1) &&
                    state_check(scenario, state, action_of(kind, 0, 0), NULL))
                    action = action_of(kind, 0, 0);
            if (action.kind == ACT_FIGHT)
                count_round(&state->battle, &totals);
            state_apply(scenario, state, action, NULL);
        }
        totals.taken += area != NO_AREA && !occupies(state, SIDE_SECOND, area);
        for (int side = 0; side < SIDE_COUNT; side++)
            totals.losses[side] += areas_strength_lost(scenario, state, side);
    }
    workspace_free(&workspace);
    free(state);
    return totals;
}

TEST(fire_does_more_harm_the_heavier_it_is) {
    const Scenario *scenario = campaign(ONE_ON_ONE, "")->scenario;
    int harm[49] = {0};
    for (int weight = 1; weight < COUNT_OF(harm); weight++) {
        for (int die = 1; die <= DIE_FACES; die++)
            harm[weight] += areas_fire_loss(scenario, weight * WHOLE, die);
        assert_true(harm[weight] >= harm[weight - 1]);
        assert_true(weight < 6 || harm[weight] > harm[weight - 6]);
    }
    assert_int_equal(areas_fire_loss(scenario, 32 * WHOLE, DIE_FACES), 4);
    assert_int_equal(areas_fire_loss(scenario, 999 * WHOLE, DIE_FACES), 8);
}

// At Gaines's Mill the attacker lost 15% and the defender 20%.
TEST(two_armies_of_27000_that_fight_it_out_lose_a_tenth_to_a_fifth_each) {
    Totals totals = play_many(campaign(ARMY(C, a, 18) ARMY(U, d, 18), UNDER_WAY)->scenario, BATTLES,
                              1 << ACT_FIGHT | 1 << ACT_STAND | 1 << ACT_PRESS);
    for (int side = 0; side < SIDE_COUNT; side++)
        assert_in_range(totals.losses[side] * 100 / BATTLES / 54, 10, 20);
}

TEST(diversions_alone_do_not_pay) {
    Totals totals =
        play_many(campaign(ARMY(C, a, 18) ARMY(U, d, 18),
                           BATTLE("orders: {left: diversion, center: diversion, right: diversion}"))
                      ->scenario,
                  BATTLES, 1 << ACT_FIGHT | 1 << ACT_STAND | 1 << ACT_PRESS);
    assert_true(totals.losses[SIDE_FIRST] > totals.losses[SIDE_SECOND]);
}

static const char *orders_at(const char *units, const char *terms) {
    campaign(units, terms);
    quick_plan();
    return state_of("battle");
}

static const char *orders_for(const char *units) {
    return orders_at(units, UNDER_WAY PRIZE);
}

TEST(each_order_is_the_best_somewhere) {
    const char *long_odds = C(a, infantry, h, OF(18)) U(d, infantry, h, OF(6));
    assert_contains(orders_for(long_odds), "'center':'assault'");
    assert_contains(orders_at(long_odds, UNDER_WAY), "'center':'advance'");
    assert_contains(orders_for(C(a, infantry, h, OF(24)) C(b, infantry, h, OF(6) "position: left")
                                   U(d, infantry, h, OF(8))
                                       U(x, infantry, h, OF(24) "position: right")),
                    "'left':'diversion'");
    assert_contains(orders_for(C(a, infantry, h, OF(24) "position: right")
                                   C(b, infantry, h, OF(3) "position: left")
                                       U(d, infantry, h, OF(8) "position: left")
                                           U(x, infantry, h, OF(24) "position: right")),
                    "'left':'hold'");
}

TEST(coordination_takes_the_ground_more_often_and_for_less) {
    const char *units = ARMY(C, a, 18) ARMY(U, d, 18) STAFF(C, o, "offense: 2")
        STAFF(U, p, "defense: 1") C(lee, commander, h, "position: reserve");
    Totals with = play_many(campaign(units, UNDER_WAY PRIZE)->scenario, BATTLES, 1 << ACT_STAND);
    Totals without =
        play_many(campaign(units, UNDER_WAY PRIZE "switches: {coordinated-attacks: off}")->scenario,
                  BATTLES, 1 << ACT_STAND);
    assert_true(with.taken > without.taken + BATTLES / 10);
    assert_true(with.losses[SIDE_FIRST] < without.losses[SIDE_FIRST]);
}

static Totals play_campaigns(const char *id) {
    Scenario *scenario = load_bundled(id, NULL);
    Totals totals = play_many(scenario, CAMPAIGNS, 0);
    scenario_free(scenario);
    assert_true(totals.feints * 10 < totals.rounds);
    for (int order = HOLD; order < ORDER_COUNT; order++)
        assert_in_range(totals.orders[order] * 100 / (totals.rounds * LINE_POSITIONS), 5, 55);
    return totals;
}

// The Seven Days cost the Union 15,855 men and the Confederates 20,204. A point is 500.
TEST(quick_uses_every_order_and_the_seven_days_cost_about_what_they_did) {
    play_campaigns("second-manassas");
    Totals totals = play_campaigns("seven-days");
    assert_in_range(totals.losses[SIDE_FIRST] * 500 / CAMPAIGNS, 15855 * 2 / 3, 15855 * 4 / 3);
    assert_in_range(totals.losses[SIDE_SECOND] * 500 / CAMPAIGNS, 20204 * 2 / 3, 20204 * 4 / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fire_does_more_harm_the_heavier_it_is),
        cmocka_unit_test(two_armies_of_27000_that_fight_it_out_lose_a_tenth_to_a_fifth_each),
        cmocka_unit_test(diversions_alone_do_not_pay),
        cmocka_unit_test(each_order_is_the_best_somewhere),
        cmocka_unit_test(coordination_takes_the_ground_more_often_and_for_less),
        cmocka_unit_test(quick_uses_every_order_and_the_seven_days_cost_about_what_they_did),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
