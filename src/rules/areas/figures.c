// Resolves the figures of data/areas.yaml, as overridden, into the setup.
#include "game/settings.h"
#include "rules/areas/areas.h"

static Bonus read_bonus(const Rulebook *book, const char *row, Faults *faults) {
    return (Bonus){setting_value(book, row, "fire", faults),
                   setting_value(book, row, "combat", faults)};
}

static void read_tables(Setup *setup, const Rulebook *book, Faults *faults) {
    static const char *const fire_rows[] = {"weak-fire", "steady-fire", "heavy-fire"};
    static const char *const combat_rows[] = {"repulsed", "checked", "hard-fought", "driven",
                                              "routed"};
    for (int type = 0; type < TYPE_COUNT; type++) {
        const char *name = type > DUMMY ? "leader" : areas_type_names[type];
        Bonus weights = type < DUMMY ? read_bonus(book, name, faults) : (Bonus){0};
        setup->types[type] =
            (TypeFigures){setting_value(book, name, "move", faults), weights.fire, weights.combat};
    }
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        const char *name = areas_ground_names[ground];
        setup->grounds[ground] = (GroundFigures){setting_value(book, name, "cost", faults),
                                                 setting_value(book, name, "cover", faults),
                                                 setting_value(book, name, "defense", faults),
                                                 setting_value(book, name, "density", faults)};
    }
    for (int row = 0; row < FIRE_ROWS; row++)
        setup->fire[row] = (FireRow){setting_value(book, fire_rows[row], "from", faults),
                                     setting_values(book, fire_rows[row], "losses", faults)};
    for (int row = 0; row < COMBAT_ROWS; row++)
        setup->combat[row] = (CombatRow){setting_value(book, combat_rows[row], "from", faults),
                                         setting_value(book, combat_rows[row], "attacker", faults),
                                         setting_value(book, combat_rows[row], "defender", faults)};
}

void areas_read_figures(Setup *setup, const Rulebook *book, Faults *faults) {
    read_tables(setup, book, faults);
    setup->assault = read_bonus(book, "assault", faults);
    setup->flank = read_bonus(book, "flank", faults);
    setup->assault_loss = setting_value(book, "assault", "loss", faults);
    setup->diversion_fire = setting_value(book, "diversion", "fire", faults);
    setup->diversion_own_fire = setting_value(book, "diversion", "own-fire", faults);
    setup->better_officer = setting_value(book, "better-officer", "combat", faults);
    setup->piecemeal = setting_value(book, "piecemeal", "combat", faults);
    setup->bridge_defense = setting_value(book, "bridge", "defense", faults);
    setup->rounds = setting_value(book, NULL, "rounds", faults);
    setup->full_weight = setting_value(book, NULL, "full-weight", faults);
    setup->worn_share = setting_value(book, NULL, "worn-share", faults);
    setup->driven_limit = setting_value(book, NULL, "driven-limit", faults);
    setup->cavalry_edge = setting_value(book, NULL, "cavalry-edge", faults);
    setup->cavalry_wins = setting_value(book, NULL, "cavalry-wins", faults);
    setup->attrition = setting_value(book, NULL, "attrition", faults);
    setup->cut_points = setting_value(book, NULL, "cut-points", faults);
    setup->leader_points = setting_value(book, NULL, "leader-points", faults);
    setup->coordination_needed = setting_value(book, "coordinated-attacks", "needed", faults);
    setup->coordination_commander = setting_value(book, "coordinated-attacks", "commander", faults);
}
