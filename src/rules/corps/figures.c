// Resolves the figures of data/corps.yaml, as overridden, into the setup.
#include "engine/settings.h"
#include "rules/corps/corps.h"

static void read_ground(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        const char *name = corps_ground_names[ground];
        setup->grounds[ground] =
            (GroundFigures){.cost = setting_value(book, name, "cost", diagnostics),
                            .cover = setting_value(book, name, "cover", diagnostics),
                            .shelter = setting_value(book, name, "shelter", diagnostics),
                            .takes_line = setting_value(book, name, "takes-line", diagnostics)};
    }
    for (int edge = 0; edge < RIVER; edge++)
        setup->edges[edge] = (GroundFigures){
            .cost = setting_value(book, corps_edge_names[edge], "extra", diagnostics),
            .cover = setting_value(book, corps_edge_names[edge], "cover", diagnostics)};
    setup->way_cost[ROAD] = setting_value(book, NULL, "road-cost", diagnostics);
    setup->way_cost[HIGHWAY] = setting_value(book, NULL, "highway-cost", diagnostics);
}

static void read_house_rules(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    static const char *const aspects[ASPECT_COUNT] = {"front", "wing", "flank", "quarter", "rear"};
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        if (aspect != WING && aspect != QUARTER)
            setup->multiples[0][aspect] =
                setting_value(book, "one-hex", aspects[aspect], diagnostics);
        setup->multiples[1][aspect] = setting_value(book, "two-hex", aspects[aspect], diagnostics);
    }
    setup->demoralization_lasts = setting_value(book, NULL, "demoralization-lasts", diagnostics);
    setup->march_fatigue = setting_value(book, "fatigue", "march", diagnostics);
    setup->rest = setting_value(book, "fatigue", "rest", diagnostics);
    setup->march_costs = setting_values(book, "sustained-march", "costs", diagnostics);
    setup->deploy_cost = setting_value(book, "line", "deploy-cost", diagnostics);
    setup->extend_strength = setting_value(book, "line", "extend-strength", diagnostics);
    setup->fortified_loss = setting_value(book, "fortified-exchange", "loss", diagnostics);
}

void corps_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    for (int type = 0; type < TYPE_COUNT; type++)
        setup->move[type] = setting_value(book, corps_type_names[type], "move", diagnostics);
    for (int column = 0; column < ODDS_COUNT; column++)
        setup->results[column] =
            setting_values(book, corps_odds_names[column], "results", diagnostics);
    setup->bombard_rolls = setting_values(book, NULL, "bombard-rolls", diagnostics);
    setup->stack_limit = setting_value(book, NULL, "stack-limit", diagnostics);
    setup->contact_cost = setting_value(book, NULL, "contact-cost", diagnostics);
    setup->straggle_roll = setting_value(book, NULL, "straggle-roll", diagnostics);
    setup->rout_morale = setting_value(book, NULL, "rout-morale", diagnostics);
    setup->cut_off_loss = setting_value(book, NULL, "cut-off-loss", diagnostics);
    setup->shatter_odds = setting_value(book, NULL, "shatter-odds", diagnostics);
    setup->reorganize_limit = setting_value(book, NULL, "reorganize-limit", diagnostics);
    setup->leaderless_initiative = setting_value(book, NULL, "leaderless-initiative", diagnostics);
    setup->demoralized_points = setting_value(book, NULL, "demoralized-points", diagnostics);
    setup->losses_a_point = setting_value(book, NULL, "losses-a-point", diagnostics);
    read_ground(setup, book, diagnostics);
    read_house_rules(setup, book, diagnostics);
}
