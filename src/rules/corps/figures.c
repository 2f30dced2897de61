// Resolves the figures of data/corps.yaml, as overridden, into the setup.
#include "game/settings.h"
#include "rules/corps/corps.h"

static void read_ground(Setup *setup, const Rulebook *book, Faults *faults) {
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        const char *name = corps_ground_names[ground];
        setup->grounds[ground] =
            (GroundFigures){.cost = setting_value(book, name, "cost", faults),
                            .cover = setting_value(book, name, "cover", faults),
                            .shelter = setting_value(book, name, "shelter", faults),
                            .takes_line = setting_value(book, name, "takes-line", faults)};
    }
    for (int edge = 0; edge < RIVER; edge++)
        setup->edges[edge] =
            (GroundFigures){.cost = setting_value(book, corps_edge_names[edge], "extra", faults),
                            .cover = setting_value(book, corps_edge_names[edge], "cover", faults)};
    setup->way_cost[ROAD] = setting_value(book, NULL, "road-cost", faults);
    setup->way_cost[HIGHWAY] = setting_value(book, NULL, "highway-cost", faults);
}

static void read_house_rules(Setup *setup, const Rulebook *book, Faults *faults) {
    static const char *const aspects[ASPECT_COUNT] = {"front", "wing", "flank", "quarter", "rear"};
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        if (aspect != WING && aspect != QUARTER)
            setup->multiples[0][aspect] = setting_value(book, "one-hex", aspects[aspect], faults);
        setup->multiples[1][aspect] = setting_value(book, "two-hex", aspects[aspect], faults);
    }
    setup->demoralization_lasts = setting_value(book, NULL, "demoralization-lasts", faults);
    setup->march_fatigue = setting_value(book, "fatigue", "march", faults);
    setup->rest = setting_value(book, "fatigue", "rest", faults);
    setup->march_costs = setting_values(book, "sustained-march", "costs", faults);
    setup->deploy_cost = setting_value(book, "line", "deploy-cost", faults);
    setup->extend_strength = setting_value(book, "line", "extend-strength", faults);
    setup->fortified_loss = setting_value(book, "fortified-exchange", "loss", faults);
}

void corps_read_figures(Setup *setup, const Rulebook *book, Faults *faults) {
    for (int type = 0; type < TYPE_COUNT; type++)
        setup->move[type] = setting_value(book, corps_type_names[type], "move", faults);
    for (int column = 0; column < ODDS_COUNT; column++)
        setup->results[column] = setting_values(book, corps_odds_names[column], "results", faults);
    setup->bombard_rolls = setting_values(book, NULL, "bombard-rolls", faults);
    setup->stack_limit = setting_value(book, NULL, "stack-limit", faults);
    setup->contact_cost = setting_value(book, NULL, "contact-cost", faults);
    setup->straggle_roll = setting_value(book, NULL, "straggle-roll", faults);
    setup->rout_morale = setting_value(book, NULL, "rout-morale", faults);
    setup->cut_off_loss = setting_value(book, NULL, "cut-off-loss", faults);
    setup->shatter_odds = setting_value(book, NULL, "shatter-odds", faults);
    setup->reorganize_limit = setting_value(book, NULL, "reorganize-limit", faults);
    setup->leaderless_initiative = setting_value(book, NULL, "leaderless-initiative", faults);
    setup->demoralized_points = setting_value(book, NULL, "demoralized-points", faults);
    setup->losses_a_point = setting_value(book, NULL, "losses-a-point", faults);
    read_ground(setup, book, faults);
    read_house_rules(setup, book, faults);
}
