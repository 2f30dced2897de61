// Resolves the figures of data/orders.yaml, as overridden, into the setup.
#include "engine/settings.h"
#include "rules/orders/orders.h"

static void read_moving(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    for (int type = 0; type < TYPE_COUNT; type++)
        setup->move[type] =
            setting_value(book, type < LINE_COMMANDER ? orders_type_names[type] : "commander",
                          "move", diagnostics);
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        const char *name = orders_ground_names[ground];
        setup->grounds[ground] = (GroundFigures){{setting_value(book, name, "foot", diagnostics),
                                                  setting_value(book, name, "horse", diagnostics)},
                                                 setting_value(book, name, "cover", diagnostics),
                                                 setting_value(book, name, "defence", diagnostics)};
    }
    for (int edge = 0; edge < RIVER; edge++)
        setup->edges[edge] = (GroundFigures){
            .cost = {setting_value(book, orders_edge_names[edge], "extra", diagnostics)},
            .defence = setting_value(book, orders_edge_names[edge], "defence", diagnostics)};
    setup->turn_cost =
        in_force(book, RULE_FREE_FACING) ? 0 : setting_value(book, NULL, "turn-cost", diagnostics);
    setup->line_gap = setting_value(book, NULL, "line-gap", diagnostics);
    setup->max_chits = setting_value(book, NULL, "most-chits", diagnostics);
    setup->max_away = setting_value(book, "fixed-lines", "away", diagnostics);
    setup->max_attached = setting_value(book, "fixed-lines", "attached", diagnostics);
}

static Handicaps read_handicaps(const Rulebook *book, const char *column,
                                Diagnostics *diagnostics) {
    return (Handicaps){setting_value(book, "flank", column, diagnostics),
                       setting_value(book, "disrupted", column, diagnostics),
                       setting_value(book, "reduced", column, diagnostics)};
}

static void read_fighting(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    setup->musket_fire = setting_values(book, NULL, "musket-fire", diagnostics);
    setup->gun_fire = setting_values(book, NULL, "gun-fire", diagnostics);
    setup->fire = read_handicaps(book, "fire", diagnostics);
    setup->shock = read_handicaps(book, "shock", diagnostics);
    setup->led = setting_value(book, "led", "shock", diagnostics);
    setup->horse_on_steady = setting_value(book, "horse-on-steady-foot", "shock", diagnostics);
    setup->horse_on_broken = setting_value(book, "horse-on-broken-foot", "shock", diagnostics);
    setup->against_guns = setting_value(book, "against-guns", "shock", diagnostics);
    setup->drawn = setting_value(book, "drawn", "check", diagnostics);
    setup->beaten = setting_value(book, "beaten", "check", diagnostics);
    setup->crushed = setting_value(book, "crushed", "check", diagnostics);
    setup->run_through = setting_value(book, "run-through", "check", diagnostics);
    setup->relief = setting_value(book, "relief", "check", diagnostics);
    setup->rout_roll = setting_value(book, NULL, "rout-roll", diagnostics);
    setup->rout_hexes = setting_value(book, NULL, "rout-hexes", diagnostics);
    setup->flight_hexes = setting_value(book, NULL, "flight-hexes", diagnostics);
    setup->rallies = setting_value(book, NULL, "rallies", diagnostics);
    setup->rally_penalty = setting_value(book, NULL, "rally-penalty", diagnostics);
}

void orders_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    read_moving(setup, book, diagnostics);
    read_fighting(setup, book, diagnostics);
    setup->orders = (OrderFigures){
        .sure = setting_value(book, "written-orders", "sure", diagnostics),
        .hopeless = setting_value(book, "written-orders", "hopeless", diagnostics),
        .quiet = setting_value(book, "written-orders", "quiet", diagnostics),
        .depth = setting_value(book, "written-orders", "depth", diagnostics),
        .notice = setting_value(book, "written-orders", "notice", diagnostics),
        .same_radius = setting_value(book, NULL, "same-order-radius", diagnostics),
        .in_reserve = setting_value(book, "in-reserve", "order", diagnostics),
        .under_way = setting_value(book, "under-way", "order", diagnostics),
        .with_wing = setting_value(book, "with-wing", "order", diagnostics),
        .to_attack = setting_value(book, "to-attack", "order", diagnostics),
        .quiet_defence = setting_value(book, "quiet-defence", "order", diagnostics),
        .attack_compels = setting_value(book, NULL, "attack-compels", diagnostics),
        .overall_range = setting_value(book, NULL, "overall-range-needed", diagnostics),
        .initiative_uses_rating = setting_value(book, NULL, "initiative-uses-rating", diagnostics)};
}
