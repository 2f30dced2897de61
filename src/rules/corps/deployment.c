// Puts the counters and lines that a file states on the map.
#include "rules/corps/corps.h"

static const Node *at_node(const Node *root, int unit) {
    return node_get(node_item(node_get(root, "units"), unit), "at");
}

static void place(const Scenario *scenario, State *state, int unit, Cell cell, const Node *at,
                  Reader *reader) {
    EACH_AT(other, state, cell) {
        if (side_of(scenario, other) != side_of(scenario, unit) &&
            (is_combat(scenario, unit) || is_combat(scenario, other))) {
            diagnose(reader->diagnostics, at->location, "%s holds the enemy's %s; move one of them",
                     at->text, scenario->piece_ids[other]);
            return;
        }
    }
    corps_put(scenario, state, unit, cell);
}

static bool may_hold_line(const Scenario *scenario, const State *state, int head, Cell cell,
                          const Node *at, Reader *reader) {
    if (cell == NO_CELL)
        return true;
    const Spot *spot = spot_at(state, cell);
    if (!ground_at(scenario, cell)->takes_line)
        return diagnose(reader->diagnostics, at->location,
                        "a line cannot stand in %s; move it, or leave it in column",
                        corps_ground_names[scenario->hexes->ground[cell]]);
    if (spot->line != NO_UNIT ||
        (spot->first != NO_UNIT && side_of(scenario, spot->first) != side_of(scenario, head)))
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
static void form_line(const Scenario *scenario, State *state, int head, Line line, const Node *at,
                      Reader *reader) {
    if (line.front == IN_COLUMN || cell_of(state, head) == NO_CELL ||
        !in_force(&scenario->book, RULE_LINE_DEPLOY))
        return;
    if (line.right != NO_CELL)
        line = corps_line_across(scenario, line.left, line.right, line.front);
    if (!repeats_line(scenario, state, head, line) &&
        may_hold_line(scenario, state, head, line.left, at, reader) &&
        may_hold_line(scenario, state, head, line.right, at, reader))
        corps_set_line(scenario, state, head, line);
}

// Every counter is placed in column first, so that a line meets all that stands in its way.
static void deploy(const Scenario *scenario, State *state, const Node *root, Reader *reader) {
    Line stated[UNIT_LIMIT];
    int count = state->unit_count;
    for (int index = 0; index < count; index++) {
        Unit *unit = &state->units[index];
        stated[index] = corps_line_of(scenario, state, index);
        unit->at = unit->other = NO_CELL;
        unit->front = IN_COLUMN;
        if (unit->arrives > 0)
            unit->entry = stated[index].left;
        else if (stated[index].left != NO_CELL)
            place(scenario, state, index, stated[index].left, node_item(at_node(root, index), 0),
                  reader);
    }
    for (int unit = 0; unit < count; unit++) {
        form_line(scenario, state, unit, stated[unit], at_node(root, unit), reader);
        if (state->units[unit].front == IN_COLUMN)
            state->units[unit].pledge = 0;
    }
}

void corps_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader) {
    deploy(scenario, state, root, reader);
    for (int corps = 0; corps < state->corps_count; corps++)
        corps_judge_morale(scenario, state, corps, NULL);
    EACH_OBJECTIVE(objective, scenario)
        corps_occupy(scenario, state, objective->at, NULL);
}
