// The roll that says what a brigade may do this turn.
#include "rules/brigades/brigades.h"

static const Fact facts[] = {{.name = "modifier"},
                             {.name = "type", .words = brigades_type_names},
                             {.name = "rating", .words = brigades_rating_names},
                             {.name = "disordered", .yes_no = true}};
static const RulingKind manoeuvre_ruling = {COUNT_OF(facts), facts};
const Hook brigades_manoeuvre_hook = {"manoeuvre", "a manoeuvre roll", &manoeuvre_ruling, 0, false,
                                      NULL};

static int modifier_of(const Scenario *scenario, const State *state, int index, Sink *sink) {
    const ManoeuvreFigures *figures = &scenario->setup->manoeuvre;
    const Unit *unit = &state->units[index];
    int rating = effectiveness_of(scenario, state, index);
    Ruling ruling = {.kind = &manoeuvre_ruling,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = side_of(scenario, index),
                     .facts = {0, unit->type, rating, (unit->marks & DISORDERED) != 0}};
    MODIFY(&ruling, RULE_MANOEUVRE, figures->rating[rating], "{piece} is {rating}", index, rating);
    MODIFY(&ruling, RULE_MANOEUVRE, in_column(unit) ? figures->column : 0, "{piece} is in column",
           index);
    EACH_UNIT(leader, state) {
        if (!brigades_is_own_leader(scenario, state, leader, index))
            continue;
        if (state->units[leader].with == index)
            MODIFY(&ruling, RULE_LEADERS, figures->attached, "{piece} is with it", leader);
        else if (shapes_within(&state->units[leader].shape, &unit->shape,
                               scenario->setup->command_range))
            MODIFY(&ruling, RULE_LEADERS, figures->near, "{piece} is near", leader);
    }
    return ruling_close(&ruling);
}

void brigades_manoeuvre_from(const Scenario *scenario, State *state, int first, Sink *sink) {
    for (int unit = first; unit < state->unit_count; unit++)
        if (side_of(scenario, unit) == state->active && is_brigade(&state->units[unit]) &&
            is_on_table(&state->units[unit])) {
            go_to_step(state, STEP_MANOEUVRE, unit, 0);
            return;
        }
    go_to_step(state, STEP_MOVE, 0, 0);
}

static void give_ground(const Scenario *scenario, State *state, int unit, int result, Sink *sink) {
    int gap = FAR, enemy = brigades_nearest_enemy(scenario, state, unit, &gap);
    int distance = result == BACKS_OFF ? musket_range(scenario) + 2 * TOUCH - gap
                                       : full_move(scenario, &state->units[unit]);
    if (enemy == NO_UNIT || distance <= TOUCH)
        return;
    Vec away = brigades_away_from(state, unit, enemy);
    if (result == BREAKS)
        brigades_retreat(scenario, state, unit, away, distance, sink);
    else
        brigades_fall_back(scenario, state, unit, away, distance, sink);
}

static void obey(const Scenario *scenario, State *state, int index, int result, Sink *sink) {
    Unit *unit = &state->units[index];
    if (result >= RALLIES)
        unit->marks &= ~DISORDERED;
    unit->left = result == FREE        ? full_move(scenario, unit)
                 : result == HALF_MOVE ? full_move(scenario, unit) / 2
                                       : 0;
    if (result == QUITS || (result == BREAKS && unit->stands == 1))
        brigades_remove(scenario, state, index);
    else if (result == BREAKS)
        brigades_lose(scenario, state, index, 1, sink);
    if (result < HOLDS && is_on_table(unit))
        give_ground(scenario, state, index, result, sink);
}

void brigades_roll_manoeuvre(const Scenario *scenario, State *state, int die, Sink *sink) {
    static const char *const sentences[2][FREE + 1] = {
        {"{piece} rolls {n} {signed}, and quits the field.",
         "{piece} rolls {n} {signed}, breaks and loses a stand.",
         "{piece} rolls {n} {signed}, and retires.",
         "{piece} rolls {n} {signed}, and keeps out of musket range.",
         "{piece} rolls {n} {signed}, and holds.", "{piece} rolls {n} {signed}, and holds.",
         "{piece} rolls {n} {signed}, and has half a move.",
         "{piece} rolls {n} {signed}, and is free to move."},
        {[RALLIES] = "{piece} rolls {n} {signed}, and rallies.",
         "{piece} rolls {n} {signed}, rallies and has half a move.",
         "{piece} rolls {n} {signed}, rallies and is free to move."}};
    int unit = frame_value(state, FRAME_UNIT);
    bool disordered = state->units[unit].marks & DISORDERED;
    int modifier = modifier_of(scenario, state, unit, NULL), total = die + modifier;
    int column = total <= 0 ? 0 : total >= 10 ? 5 : min(4, (total + 1) / 2);
    int result = scenario->setup->manoeuvre.results[disordered].at[column];
    TELL(sink, RULE_MANOEUVRE, sentences[disordered && result >= RALLIES][result], unit, die,
         modifier);
    if (sink)
        modifier_of(scenario, state, unit, sink);
    obey(scenario, state, unit, result, sink);
    brigades_manoeuvre_from(scenario, state, unit + 1, sink);
}
