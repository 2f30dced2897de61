// Resolves the figures of data/areas.yaml, as overridden, into the setup.
#include "engine/settings.h"
#include "rules/areas/areas.h"

static Bonus read_bonus(const Rulebook *book, const char *row, Diagnostics *diagnostics) {
    return (Bonus){setting_value(book, row, "fire", diagnostics),
                   setting_value(book, row, "combat", diagnostics)};
}

static void read_tables(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    static const char *const fire_rows[] = {"weak-fire", "steady-fire", "heavy-fire"};
    static const char *const combat_rows[] = {"repulsed", "checked", "hard-fought", "driven",
                                              "routed"};
    for (int type = 0; type < TYPE_COUNT; type++) {
        const char *name = type > DUMMY ? "leader" : areas_type_names[type];
        Bonus weights = type < DUMMY ? read_bonus(book, name, diagnostics) : (Bonus){0};
        setup->types[type] = (TypeFigures){setting_value(book, name, "move", diagnostics),
                                           weights.fire, weights.combat};
    }
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        const char *name = areas_ground_names[ground];
        setup->grounds[ground] = (GroundFigures){setting_value(book, name, "cost", diagnostics),
                                                 setting_value(book, name, "cover", diagnostics),
                                                 setting_value(book, name, "defense", diagnostics),
                                                 setting_value(book, name, "density", diagnostics)};
    }
    for (int row = 0; row < FIRE_ROWS; row++)
        setup->fire[row] = (FireRow){setting_value(book, fire_rows[row], "from", diagnostics),
                                     setting_values(book, fire_rows[row], "losses", diagnostics)};
    for (int row = 0; row < COMBAT_ROWS; row++)
        setup->combat[row] =
            (CombatRow){setting_value(book, combat_rows[row], "from", diagnostics),
                        setting_value(book, combat_rows[row], "attacker", diagnostics),
                        setting_value(book, combat_rows[row], "defender", diagnostics)};
}

void areas_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    read_tables(setup, book, diagnostics);
    setup->assault = read_bonus(book, "assault", diagnostics);
    setup->flank = read_bonus(book, "flank", diagnostics);
    setup->assault_loss = setting_value(book, "assault", "loss", diagnostics);
    setup->diversion_fire = setting_value(book, "diversion", "fire", diagnostics);
    setup->diversion_own_fire = setting_value(book, "diversion", "own-fire", diagnostics);
    setup->better_officer = setting_value(book, "better-officer", "combat", diagnostics);
    setup->piecemeal = setting_value(book, "piecemeal", "combat", diagnostics);
    setup->bridge_defense = setting_value(book, "bridge", "defense", diagnostics);
    setup->rounds = setting_value(book, NULL, "rounds", diagnostics);
    setup->full_weight = setting_value(book, NULL, "full-weight", diagnostics);
    setup->worn_share = setting_value(book, NULL, "worn-share", diagnostics);
    setup->driven_limit = setting_value(book, NULL, "driven-limit", diagnostics);
    setup->cavalry_edge = setting_value(book, NULL, "cavalry-edge", diagnostics);
    setup->cavalry_wins = setting_value(book, NULL, "cavalry-wins", diagnostics);
    setup->attrition = setting_value(book, NULL, "attrition", diagnostics);
    setup->cut_points = setting_value(book, NULL, "cut-points", diagnostics);
    setup->leader_points = setting_value(book, NULL, "leader-points", diagnostics);
    setup->coordination_needed = setting_value(book, "coordinated-attacks", "needed", diagnostics);
    setup->coordination_commander =
        setting_value(book, "coordinated-attacks", "commander", diagnostics);
}
