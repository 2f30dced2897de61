// Resolves the figures of data/brigades.yaml, as overridden, into the setup.
#include "engine/settings.h"
#include "rules/brigades/brigades.h"

static int length(const Rulebook *book, const char *group, const char *name,
                  Diagnostics *diagnostics) {
    return from_inch_hundredths(setting_value(book, group, name, diagnostics));
}

static void read_lengths(const Rulebook *book, const char *name, int *lengths,
                         Diagnostics *diagnostics) {
    Values values = setting_values(book, NULL, name, diagnostics);
    for (int i = 0; i < values.count; i++)
        lengths[i] = from_inch_hundredths(values.at[i]);
}

static void read_moving(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    for (int type = 0; type < TYPE_COUNT; type++)
        setup->move[type] = length(book, brigades_type_names[type], "move", diagnostics);
    for (int ground = 0; ground < ROAD; ground++) {
        const char *name = brigades_ground_names[ground];
        GroundFigures *figures = &setup->ground[ground];
        for (int gait = 0; ground < FENCE && gait < GAIT_COUNT; gait++)
            figures->cost[gait] =
                setting_value(book, name, WORDS("foot", "horse", "guns")[gait], diagnostics);
        figures->extra = ground < FENCE ? 0 : length(book, name, "extra", diagnostics);
        figures->cover = setting_value(book, name, "cover", diagnostics);
        figures->defence = setting_value(book, name, "defence", diagnostics);
    }
    setup->stand = (Vec){length(book, NULL, "stand-width", diagnostics),
                         length(book, NULL, "stand-depth", diagnostics)};
    setup->battery = (Vec){length(book, NULL, "battery-width", diagnostics),
                           length(book, NULL, "battery-depth", diagnostics)};
    setup->oblique = DEGREE * setting_value(book, NULL, "oblique", diagnostics);
    setup->oblique_edge = heading_of(setup->oblique);
    setup->back_cost = setting_value(book, NULL, "back-cost", diagnostics);
    setup->road_cost = setting_value(book, NULL, "road-cost", diagnostics);
    setup->road_width = length(book, NULL, "road-width", diagnostics);
    setup->passing_cost = length(book, NULL, "passing-cost", diagnostics);
    setup->command_range = length(book, NULL, "command-range", diagnostics);
    setup->keep_off = in_force(book, RULE_CHARGE_KEEP_OFF)
                          ? length(book, "direct-charge", "keep-off", diagnostics)
                          : TOUCH;
}

static void read_manoeuvre(ManoeuvreFigures *figures, const Rulebook *book,
                           Diagnostics *diagnostics) {
    for (int rating = 0; rating < RATING_COUNT; rating++)
        figures->rating[rating] =
            setting_value(book, brigades_rating_names[rating], "manoeuvre", diagnostics);
    figures->near = setting_value(book, "leader-near", "manoeuvre", diagnostics);
    figures->attached = setting_value(book, "leader-attached", "manoeuvre", diagnostics);
    figures->column = setting_value(book, "column", "manoeuvre", diagnostics);
    figures->results[0] = setting_values(book, "in-order", "results", diagnostics);
    figures->results[1] = setting_values(book, "disordered", "results", diagnostics);
}

static void read_fire(FireFigures *figures, const Rulebook *book, Diagnostics *diagnostics) {
    static const char *const rows[FIRE_COLUMNS] = {
        "fire-half", "fire-1",  "fire-2",  "fire-3",  "fire-4",  "fire-5",  "fire-6",
        "fire-8",    "fire-10", "fire-12", "fire-15", "fire-20", "fire-25", "fire-30"};
    for (int i = 0; i < FIRE_COLUMNS; i++)
        figures->needs[i] = setting_values(book, rows[i], "needs", diagnostics);
    read_lengths(book, "musket-ranges", figures->musket_ranges, diagnostics);
    read_lengths(book, "gun-ranges", figures->gun_ranges, diagnostics);
    figures->musket_points = setting_values(book, NULL, "musket-points", diagnostics);
    figures->gun_points[0] = setting_values(book, NULL, "gun-points", diagnostics);
    figures->gun_points[1] = setting_values(book, NULL, "confederate-gun-points", diagnostics);
    figures->dense = setting_value(book, "dense", "fire", diagnostics);
    figures->sight_depth = length(book, NULL, "sight-depth", diagnostics);
    figures->leader_falls = setting_value(book, NULL, "leader-falls", diagnostics);
    figures->gap = length(
        book, NULL, in_force(book, RULE_FIRE_GAP) ? "contact-fire.gap" : "fire-gap", diagnostics);
    bool narrow = in_force(book, RULE_FIRE_ARC);
    figures->arc = heading_of(
        narrow ? DEGREE * setting_value(book, "contact-fire", "arc", diagnostics) : RIGHT_ANGLE);
    figures->targets =
        narrow ? setting_value(book, "contact-fire", "targets", diagnostics) : STAND_LIMIT;
}

static void read_combat(CombatFigures *figures, const Rulebook *book, Diagnostics *diagnostics) {
    for (int rating = 0; rating < RATING_COUNT; rating++)
        figures->rating[rating] =
            setting_value(book, brigades_rating_names[rating], "combat", diagnostics);
    for (int i = 0; i < ODDS_STEPS; i++)
        figures->outnumbered[i] =
            setting_value(book, WORDS("outnumbered-3-2", "outnumbered-2-1", "outnumbered-3-1")[i],
                          "combat", diagnostics);
    figures->disorder = setting_value(book, "disorder", "combat", diagnostics);
    figures->supported = setting_value(book, "supported", "combat", diagnostics);
    figures->confederate = setting_value(book, "confederate", "combat", diagnostics);
    figures->leader = setting_value(book, "leader-attached", "combat", diagnostics);
    figures->breakthrough = setting_value(book, "breakthrough", "combat", diagnostics);
    figures->stand_shot = setting_value(book, "stand-shot", "combat", diagnostics);
    figures->outflanked = setting_value(book, "outflanked", "combat", diagnostics);
    figures->flank_stands = setting_value(book, "direct-charge", "stands", diagnostics);
    figures->support_range = length(book, "support", "range", diagnostics);
    figures->neighbour_range = length(book, "neighbours", "range", diagnostics);
    figures->pushed_back = length(book, NULL, "pushed-back", diagnostics);
}

void brigades_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    read_moving(setup, book, diagnostics);
    read_manoeuvre(&setup->manoeuvre, book, diagnostics);
    read_fire(&setup->fire, book, diagnostics);
    read_combat(&setup->combat, book, diagnostics);
    for (int state = WORN; state <= RATING_COUNT; state++)
        setup->brigade_points[state] = setting_value(
            book, "brigade-points", WORDS("", "worn", "spent", "lost")[state], diagnostics);
    setup->damaged_points = setting_value(book, "battery-points", "worn", diagnostics);
    setup->battery_points = setting_value(book, "battery-points", "lost", diagnostics);
    setup->leader_points = setting_value(book, "leader-points", "lost", diagnostics);
    setup->objective_range = length(book, NULL, "objective-range", diagnostics);
}
