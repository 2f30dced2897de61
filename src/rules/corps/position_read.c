// Reads what changes in play: the counters' places and strengths, and the `state` of a game.
#include "rules/corps/corps.h"

enum { COUNT_LIMIT = 10000 };

static bool is_destroyed(const Node *node) {
    const Node *at = node_get(node, "at");
    return at && at->text && word_is(at->text, "destroyed");
}

// A leader has a strength of 1 for as long as he is in the game, which counts for nothing.
void corps_read_strength(const Scenario *scenario, int index, const Node *node, Unit *unit,
                         Reader *reader) {
    int strength = read_number(reader, node_get(node, "strength"), 1, STRENGTH_LIMIT, 1);
    bool combat = is_combat(scenario, index);
    unit->strength = (int16_t)(is_destroyed(node) ? 0 : combat ? strength : 1);
    unit->lost =
        (int16_t)read_number(reader, node_get(node, "lost"), 0, combat ? COUNT_LIMIT : 0, 0);
    unit->regained = (int16_t)read_number(reader, node_get(node, "regained"), 0, unit->lost, 0);
}

static bool place(const Scenario *scenario, State *state, int unit, const Node *at,
                  Reader *reader) {
    Cell cell = read_argument(reader, at, &argument_hex, scenario, NO_CELL);
    if (cell == NO_CELL)
        return false;
    EACH_AT(other, state, cell) {
        if (side_of(scenario, other) != side_of(scenario, unit) &&
            (is_combat(scenario, unit) || is_combat(scenario, other)))
            return diagnose(reader->diagnostics, at->location,
                            "%s holds the enemy's %s; move one of them", at->text,
                            scenario->piece_ids[other]);
    }
    corps_put(scenario, state, unit, cell);
    return true;
}

static void read_unit(const Scenario *scenario, State *state, int index, const Node *node,
                      Reader *reader) {
    Unit *unit = &state->units[index];
    const Node *at = read_required(reader, node, "at"), *type = node_get(node, "type");
    *unit = (Unit){.at = NO_CELL, .other = NO_CELL, .next = NO_UNIT, .front = IN_COLUMN};
    if (read_keyword(reader, type, "type", corps_type_names, type_of(scenario, index)) !=
        type_of(scenario, index))
        diagnose(reader->diagnostics, type->location,
                 "the scenario has %s as %s; make the two agree", scenario->piece_ids[index],
                 corps_type_names[type_of(scenario, index)]);
    corps_read_strength(scenario, index, node, unit, reader);
    unit->marks = (uint16_t)read_marks(reader, node_get(node, "marks"), corps_unit_marks);
    unit->spent = (int16_t)read_hundredths(reader, node_get(node, "spent"), STRENGTH_LIMIT, 0);
    if (node_length(at) > 0 && !is_destroyed(node) && !node_get(node, "arrives"))
        place(scenario, state, index, node_item(at, 0), reader);
}

static bool may_hold_line(const Scenario *scenario, const State *state, int head, Cell cell,
                          const Node *at, Reader *reader) {
    int first = cell == NO_CELL ? NO_UNIT : spot_at(state, cell)->first;
    if (cell != NO_CELL && !ground_at(scenario, cell)->takes_line)
        return diagnose(reader->diagnostics, at->location,
                        "a line cannot stand in %s; move it, or leave it in column",
                        corps_ground_names[scenario->hexes->ground[cell]]);
    if (cell != NO_CELL &&
        (spot_at(state, cell)->line != NO_UNIT ||
         (first != NO_UNIT && side_of(scenario, first) != side_of(scenario, head))))
        return diagnose(reader->diagnostics, at->location,
                        "this line shares a hex with another line or the enemy; move it");
    return true;
}

// Each of a division's infantry counters may be written with the line that they share.
static bool repeats_line(const Scenario *scenario, const State *state, int unit, Line line) {
    int head = corps_head_of(scenario, state, unit);
    if (head == NO_UNIT || state->units[head].front != line.front)
        return false;
    return line.right == NO_CELL ||
           (line.left == cell_of(state, head) && line.right == state->units[head].other);
}

// With the house rule off, every line falls into column in its first hex.
static void read_line(const Scenario *scenario, State *state, int head, const Node *node,
                      Reader *reader) {
    const Node *at = node_get(node, "at"), *formation = node_get(node, "formation"),
               *facing = node_get(node, "facing");
    bool in_line = read_keyword(reader, formation, "formation", WORDS("column", "line"), 0) == 1;
    int hour = read_argument(reader, facing, &argument_hour, scenario,
                             side_of(scenario, head) == SIDE_FIRST ? 12 : 6);
    if (node_length(at) > 1 + in_line || (at && node_length(at) == 0))
        diagnose(reader->diagnostics, at->location,
                 "a column stands in one hex, and a line in one or two");
    if (!in_line || !in_force(&scenario->book, RULE_LINE_DEPLOY) ||
        (cell_of(state, head) == NO_CELL && !node_get(node, "arrives")))
        return;
    Line line = {cell_of(state, head), NO_CELL, corps_front_at(scenario, hour)};
    Cell other = node_length(at) > 1
                     ? read_argument(reader, node_item(at, 1), &argument_hex, scenario, NO_CELL)
                     : NO_CELL;
    if (type_of(scenario, head) != INFANTRY || !scenario->setup->linear[side_of(scenario, head)] ||
        line.left == NO_CELL)
        diagnose(
            reader->diagnostics, formation->location,
            "a line is written on infantry that is on the field, of the side that \"line\" names (prussian, unless given)");
    else if (line.front == IN_COLUMN)
        diagnose(reader->diagnostics, (facing ? facing : formation)->location,
                 "a line faces a corner, and %d o'clock is a hexside; use the next hour", hour);
    else if (other != NO_CELL &&
             (line = corps_line_across(scenario, line.left, other, line.front)).front == IN_COLUMN)
        diagnose(
            reader->diagnostics, at->location,
            "the hexes of a line lie side by side, across its facing; change one, or the facing");
    else if (!repeats_line(scenario, state, head, line) &&
             may_hold_line(scenario, state, head, line.left, at, reader) &&
             may_hold_line(scenario, state, head, line.right, at, reader))
        corps_set_line(scenario, state, head, line);
    if (state->units[head].front != IN_COLUMN)
        state->units[head].pledge = read_argument(reader, node_get(node, "will-assault"),
                                                  &corps_argument_hexes, scenario, 0);
}

static void read_tracks(const Scenario *scenario, State *state, const Node *tracks,
                        Reader *reader) {
    for (int i = 0, count = read_pairs(reader, tracks); i < count; i++) {
        const Node *node = node_value(tracks, i);
        int corps =
            read_argument(reader, node_key(tracks, i), &corps_argument_corps, scenario, NO_CORPS);
        if (corps != NO_CORPS &&
            read_mapping(reader, node, WORDS("casualties", "fatigue", "marches", "marks")))
            *track_to_change(state, corps) = (Track){
                (int16_t)read_number(reader, node_get(node, "casualties"), 0, COUNT_LIMIT, 0),
                (int16_t)read_number(reader, node_get(node, "fatigue"), 0, COUNT_LIMIT, 0),
                (int16_t)read_number(reader, node_get(node, "marches"), 0, TURNS_A_DAY, 0),
                (int16_t)read_marks(reader, node_get(node, "marks"), corps_track_marks)};
    }
    for (int corps = 0; corps < state->corps_count; corps++)
        corps_judge_morale(scenario, state, corps, NULL);
}

static void read_holdings(const Scenario *scenario, State *state, const Node *node,
                          Reader *reader) {
    const Node *lists[SIDE_COUNT];
    read_by_side(reader, scenario, node, lists);
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < node_length(lists[side]); i++)
            spot_to_change(
                state, read_argument(reader, node_item(lists[side], i), &argument_hex, scenario, 0))
                ->holder = (int8_t)side;
    for (int i = 0; i < scenario->setup->objective_count; i++)
        corps_occupy(scenario, state, scenario->setup->objectives[i].at, NULL);
}

static void read_fight(const Scenario *scenario, State *state, const Node *node, Reader *reader) {
    const Node *hexes = node_get(node, "hexes");
    read_mapping(reader, node, WORDS("hexes", "result", "renewed"));
    if (node_length(hexes) > FIGHT_HEXES)
        diagnose(reader->diagnostics, hexes->location, "an assault covers at most %d hexes",
                 FIGHT_HEXES);
    for (int i = 0; i < FIGHT_HEXES; i++)
        state->fight.hexes[i] =
            i < node_length(hexes)
                ? read_argument(reader, node_item(hexes, i), &argument_hex, scenario, NO_CELL)
                : NO_CELL;
    state->fight.result = (int16_t)read_keyword(reader, node_get(node, "result"), "result",
                                                corps_result_names, NO_RESULT);
    state->fight.renewed = read_flag(reader, node_get(node, "renewed"), false);
}

static void read_progress(const Scenario *scenario, State *state, const Node *node,
                          Reader *reader) {
    const Node *pending = node_get(node, "pending"), *winner = node_get(node, "winner");
    state->winner = (int16_t)read_side_or_nobody(reader, scenario, winner);
    state->turn = (int16_t)read_number(reader, node_get(node, "turn"), 1, scenario->turn_limit, 1);
    state->active = (int16_t)read_argument(reader, node_get(node, "to-play"), &argument_side,
                                           scenario, scenario->setup->first);
    if (pending)
        frames_read(&state->pending, corps_frame_kinds, scenario, pending, reader);
    else if (!winner && reader->diagnostics->count == 0)
        corps_begin_turn(scenario, state, NULL);
}

void corps_read_state(const Scenario *scenario, const Node *root, State *state, Reader *reader) {
    const Node *units = node_get(root, "units"), *node = node_get(root, "state");
    state->unit_count = (int16_t)scenario->piece_count;
    state->corps_count = (int16_t)scenario->setup->corps_count;
    for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
        *spot_to_change(state, cell) =
            (Spot){.first = NO_UNIT, .line = NO_UNIT, .side = NO_SIDE, .holder = NO_SIDE};
    for (int unit = 0; unit < state->unit_count; unit++)
        read_unit(scenario, state, unit, node_item(units, unit), reader);
    for (int unit = 0; unit < state->unit_count; unit++)
        read_line(scenario, state, unit, node_item(units, unit), reader);
    read_mapping(reader, node,
                 WORDS("turn", "to-play", "pending", "tracks", "held", "assault", "winner"));
    read_tracks(scenario, state, node_get(node, "tracks"), reader);
    read_holdings(scenario, state, node_get(node, "held"), reader);
    read_fight(scenario, state, node_get(node, "assault"), reader);
    read_progress(scenario, state, node, reader);
}
