// Resolves the figures of data/orders.yaml, as overridden, into the setup.
#include "game/settings.h"
#include "rules/orders/orders.h"

static void read_moving(Setup *setup, const Rulebook *book, Faults *faults) {
    for (int type = 0; type < TYPE_COUNT; type++)
        setup->move[type] = setting_value(
            book, type < LINE_COMMANDER ? orders_type_names[type] : "commander", "move", faults);
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        const char *name = orders_ground_names[ground];
        setup->grounds[ground] = (GroundFigures){
            {setting_value(book, name, "foot", faults), setting_value(book, name, "horse", faults)},
            setting_value(book, name, "cover", faults),
            setting_value(book, name, "defence", faults)};
    }
    for (int edge = 0; edge < RIVER; edge++)
        setup->edges[edge] = (GroundFigures){
            .cost = {setting_value(book, orders_edge_names[edge], "extra", faults)},
            .defence = setting_value(book, orders_edge_names[edge], "defence", faults)};
    setup->turn_cost =
        in_force(book, RULE_FREE_FACING) ? 0 : setting_value(book, NULL, "turn-cost", faults);
    setup->line_gap = setting_value(book, NULL, "line-gap", faults);
    setup->most_chits = setting_value(book, NULL, "most-chits", faults);
    setup->most_away = setting_value(book, "fixed-lines", "away", faults);
    setup->most_attached = setting_value(book, "fixed-lines", "attached", faults);
}

static Handicaps read_handicaps(const Rulebook *book, const char *column, Faults *faults) {
    return (Handicaps){setting_value(book, "flank", column, faults),
                       setting_value(book, "disrupted", column, faults),
                       setting_value(book, "reduced", column, faults)};
}

static void read_fighting(Setup *setup, const Rulebook *book, Faults *faults) {
    setup->musket_fire = setting_values(book, NULL, "musket-fire", faults);
    setup->gun_fire = setting_values(book, NULL, "gun-fire", faults);
    setup->fire = read_handicaps(book, "fire", faults);
    setup->shock = read_handicaps(book, "shock", faults);
    setup->led = setting_value(book, "led", "shock", faults);
    setup->horse_on_steady = setting_value(book, "horse-on-steady-foot", "shock", faults);
    setup->horse_on_broken = setting_value(book, "horse-on-broken-foot", "shock", faults);
    setup->against_guns = setting_value(book, "against-guns", "shock", faults);
    setup->drawn = setting_value(book, "drawn", "check", faults);
    setup->beaten = setting_value(book, "beaten", "check", faults);
    setup->crushed = setting_value(book, "crushed", "check", faults);
    setup->run_through = setting_value(book, "run-through", "check", faults);
    setup->relief = setting_value(book, "relief", "check", faults);
    setup->rout_roll = setting_value(book, NULL, "rout-roll", faults);
    setup->rout_hexes = setting_value(book, NULL, "rout-hexes", faults);
    setup->flight_hexes = setting_value(book, NULL, "flight-hexes", faults);
    setup->rallies = setting_value(book, NULL, "rallies", faults);
    setup->rally_penalty = setting_value(book, NULL, "rally-penalty", faults);
}

void orders_read_figures(Setup *setup, const Rulebook *book, Faults *faults) {
    read_moving(setup, book, faults);
    read_fighting(setup, book, faults);
    setup->orders = (OrderFigures){
        .sure = setting_value(book, "written-orders", "sure", faults),
        .hopeless = setting_value(book, "written-orders", "hopeless", faults),
        .quiet = setting_value(book, "written-orders", "quiet", faults),
        .depth = setting_value(book, "written-orders", "depth", faults),
        .notice = setting_value(book, "written-orders", "notice", faults),
        .same_radius = setting_value(book, NULL, "same-order-radius", faults),
        .in_reserve = setting_value(book, "in-reserve", "order", faults),
        .under_way = setting_value(book, "under-way", "order", faults),
        .with_wing = setting_value(book, "with-wing", "order", faults),
        .to_attack = setting_value(book, "to-attack", "order", faults),
        .quiet_defence = setting_value(book, "quiet-defence", "order", faults),
        .attack_compels = setting_value(book, NULL, "attack-compels", faults),
        .overall_range = setting_value(book, NULL, "overall-range-needed", faults),
        .initiative_uses_rating = setting_value(book, NULL, "initiative-uses-rating", faults)};
}
