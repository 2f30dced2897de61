// Resolves the figures of data/brigades.yaml, as overridden, into the setup.
#include "game/settings.h"
#include "rules/brigades/brigades.h"

static int length(const Rulebook *book, const char *group, const char *name, Faults *faults) {
    return from_inch_hundredths(setting_value(book, group, name, faults));
}

static void read_lengths(const Rulebook *book, const char *name, int *lengths, Faults *faults) {
    Values values = setting_values(book, NULL, name, faults);
    for (int i = 0; i < values.count; i++)
        lengths[i] = from_inch_hundredths(values.at[i]);
}

static void read_moving(Setup *setup, const Rulebook *book, Faults *faults) {
    for (int type = 0; type < TYPE_COUNT; type++)
        setup->move[type] = length(book, brigades_type_names[type], "move", faults);
    for (int ground = 0; ground < ROAD; ground++) {
        const char *name = brigades_ground_names[ground];
        GroundFigures *figures = &setup->ground[ground];
        for (int gait = 0; ground < FENCE && gait < GAIT_COUNT; gait++)
            figures->cost[gait] =
                setting_value(book, name, WORDS("foot", "horse", "guns")[gait], faults);
        figures->extra = ground < FENCE ? 0 : length(book, name, "extra", faults);
        figures->cover = setting_value(book, name, "cover", faults);
        figures->defence = setting_value(book, name, "defence", faults);
    }
    setup->stand =
        (Vec){length(book, NULL, "stand-width", faults), length(book, NULL, "stand-depth", faults)};
    setup->battery = (Vec){length(book, NULL, "battery-width", faults),
                           length(book, NULL, "battery-depth", faults)};
    setup->oblique = DEGREE * setting_value(book, NULL, "oblique", faults);
    setup->oblique_edge = heading_of(setup->oblique);
    setup->back_cost = setting_value(book, NULL, "back-cost", faults);
    setup->road_cost = setting_value(book, NULL, "road-cost", faults);
    setup->road_width = length(book, NULL, "road-width", faults);
    setup->passing_cost = length(book, NULL, "passing-cost", faults);
    setup->command_range = length(book, NULL, "command-range", faults);
    setup->keep_off = in_force(book, RULE_CHARGE_KEEP_OFF)
                          ? length(book, "direct-charge", "keep-off", faults)
                          : TOUCH;
}

static void read_manoeuvre(ManoeuvreFigures *figures, const Rulebook *book, Faults *faults) {
    for (int rating = 0; rating < RATING_COUNT; rating++)
        figures->rating[rating] =
            setting_value(book, brigades_rating_names[rating], "manoeuvre", faults);
    figures->near = setting_value(book, "leader-near", "manoeuvre", faults);
    figures->attached = setting_value(book, "leader-attached", "manoeuvre", faults);
    figures->column = setting_value(book, "column", "manoeuvre", faults);
    figures->results[0] = setting_values(book, "in-order", "results", faults);
    figures->results[1] = setting_values(book, "disordered", "results", faults);
}

static void read_fire(FireFigures *figures, const Rulebook *book, Faults *faults) {
    static const char *const rows[FIRE_COLUMNS] = {
        "fire-half", "fire-1",  "fire-2",  "fire-3",  "fire-4",  "fire-5",  "fire-6",
        "fire-8",    "fire-10", "fire-12", "fire-15", "fire-20", "fire-25", "fire-30"};
    for (int i = 0; i < FIRE_COLUMNS; i++)
        figures->needs[i] = setting_values(book, rows[i], "needs", faults);
    read_lengths(book, "musket-ranges", figures->musket_ranges, faults);
    read_lengths(book, "gun-ranges", figures->gun_ranges, faults);
    figures->musket_points = setting_values(book, NULL, "musket-points", faults);
    figures->gun_points[0] = setting_values(book, NULL, "gun-points", faults);
    figures->gun_points[1] = setting_values(book, NULL, "confederate-gun-points", faults);
    figures->dense = setting_value(book, "dense", "fire", faults);
    figures->sight_depth = length(book, NULL, "sight-depth", faults);
    figures->leader_falls = setting_value(book, NULL, "leader-falls", faults);
    figures->gap =
        length(book, NULL, in_force(book, RULE_FIRE_GAP) ? "contact-fire.gap" : "fire-gap", faults);
    bool narrow = in_force(book, RULE_FIRE_ARC);
    figures->arc = heading_of(narrow ? DEGREE * setting_value(book, "contact-fire", "arc", faults)
                                     : RIGHT_ANGLE);
    figures->targets =
        narrow ? setting_value(book, "contact-fire", "targets", faults) : STAND_LIMIT;
}

static void read_combat(CombatFigures *figures, const Rulebook *book, Faults *faults) {
    for (int rating = 0; rating < RATING_COUNT; rating++)
        figures->rating[rating] =
            setting_value(book, brigades_rating_names[rating], "combat", faults);
    for (int i = 0; i < ODDS_STEPS; i++)
        figures->outnumbered[i] =
            setting_value(book, WORDS("outnumbered-3-2", "outnumbered-2-1", "outnumbered-3-1")[i],
                          "combat", faults);
    figures->disorder = setting_value(book, "disorder", "combat", faults);
    figures->supported = setting_value(book, "supported", "combat", faults);
    figures->confederate = setting_value(book, "confederate", "combat", faults);
    figures->leader = setting_value(book, "leader-attached", "combat", faults);
    figures->breakthrough = setting_value(book, "breakthrough", "combat", faults);
    figures->stand_shot = setting_value(book, "stand-shot", "combat", faults);
    figures->outflanked = setting_value(book, "outflanked", "combat", faults);
    figures->flank_stands = setting_value(book, "direct-charge", "stands", faults);
    figures->support_range = length(book, "support", "range", faults);
    figures->neighbour_range = length(book, "neighbours", "range", faults);
    figures->pushed_back = length(book, NULL, "pushed-back", faults);
}

void brigades_read_figures(Setup *setup, const Rulebook *book, Faults *faults) {
    read_moving(setup, book, faults);
    read_manoeuvre(&setup->manoeuvre, book, faults);
    read_fire(&setup->fire, book, faults);
    read_combat(&setup->combat, book, faults);
    for (int state = WORN; state <= RATING_COUNT; state++)
        setup->brigade_points[state] = setting_value(
            book, "brigade-points", WORDS("", "worn", "spent", "lost")[state], faults);
    setup->damaged_points = setting_value(book, "battery-points", "worn", faults);
    setup->battery_points = setting_value(book, "battery-points", "lost", faults);
    setup->leader_points = setting_value(book, "leader-points", "lost", faults);
    setup->objective_range = length(book, NULL, "objective-range", faults);
}
