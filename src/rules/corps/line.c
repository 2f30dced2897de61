// The shape of a line, and keeping it. Facing 12 o'clock, the hexes around it are:
//
//       A   B             A   B   C
//     C  [X]  D         D  [L] [R]  E
//       E   F             F   G   H
//
// `front` is the hexside toward A, and the others count on clockwise from it.
#include "rules/corps/corps.h"

Line corps_line_of(const Scenario *scenario, const State *state, int head) {
    const Unit *unit = &state->units[head];
    return (Line){unit->at, unit->other, unit->front};
}

Line corps_place_of(const Scenario *scenario, const State *state, int unit) {
    int head = corps_head_of(scenario, state, unit);
    return corps_line_of(scenario, state, head == NO_UNIT ? unit : head);
}

Ring corps_ring_of(const Scenario *scenario, Line line) {
    static const struct {
        int hex, side, aspect;
    } shapes[2][RING_LIMIT] = {{{LEFT, 0, FRONT},
                                {LEFT, 1, FRONT},
                                {LEFT, 2, FLANK},
                                {LEFT, 3, REAR},
                                {LEFT, 4, REAR},
                                {LEFT, 5, FLANK}},
                               {{LEFT, 0, WING},
                                {LEFT, 1, FRONT},
                                {RIGHT, 1, WING},
                                {RIGHT, 2, FLANK},
                                {RIGHT, 3, QUARTER},
                                {LEFT, 3, REAR},
                                {LEFT, 4, QUARTER},
                                {LEFT, 5, FLANK}}};
    bool wide = line.right != NO_CELL;
    Ring ring = {.count = wide ? RING_LIMIT : HEX_SIDES, .front_count = wide ? 3 : 2};
    for (int i = 0; i < ring.count; i++) {
        ring.cells[i] = beside(scenario, shapes[wide][i].hex == LEFT ? line.left : line.right,
                               line.front + shapes[wide][i].side);
        ring.multiples[i] = scenario->setup->multiples[wide][shapes[wide][i].aspect];
    }
    return ring;
}

int corps_facing_hour(const Scenario *scenario, int front) {
    return hex_side_hour(grid_of(scenario), front) % 12 + 1;
}

int corps_front_at(const Scenario *scenario, int hour) {
    for (int front = 0; front < HEX_SIDES; front++)
        if (corps_facing_hour(scenario, front) == hour)
            return front;
    return IN_COLUMN;
}

Line corps_line_across(const Scenario *scenario, Cell one, Cell other, int front) {
    if (beside(scenario, one, front + 2) == other)
        return (Line){one, other, front};
    return (Line){other, one, beside(scenario, other, front + 2) == one ? front : IN_COLUMN};
}

static bool suits_a_line(const Scenario *scenario, Cell cell, Sink *sink) {
    return ground_at(scenario, cell)->takes_line ||
           REFUSE(sink, RULE_LINE_GROUND, "{hex} is {ground}, which is closed to a line.", cell,
                  scenario->hexes->ground[cell]);
}

bool corps_may_enter_in_line(const Scenario *scenario, Cell from, int side, Sink *sink) {
    if (beside(scenario, from, side) == NO_CELL)
        return REFUSE(sink, RULE_LINE_MOVE, "The line would leave the map.");
    if (is_river(scenario, from, side))
        return REFUSE(sink, RULE_LINE_GROUND, "A line crosses no river, even by a bridge.");
    return suits_a_line(scenario, beside(scenario, from, side), sink);
}

bool corps_may_stand_in_line(const Scenario *scenario, const State *state, int head, Cell cell,
                             Sink *sink) {
    int other = spot_at(state, cell)->line;
    if (!suits_a_line(scenario, cell, sink))
        return false;
    if (is_held_by(state, cell, enemy_of(side_of(scenario, head))))
        return REFUSE(sink, RULE_MOVE, "The enemy holds {hex}.", cell);
    if (other != NO_UNIT && other != head)
        return REFUSE(sink, RULE_LINE_DEPLOY, "{hex} already holds the line of {piece}.", cell,
                      other);
    Party party;
    corps_party_of(scenario, state, head, &party);
    return other == head || cell == cell_of(state, head) ||
           corps_has_room(scenario, state, &party, cell) ||
           REFUSE(sink, RULE_STACKING, "There is no room for {piece} at {hex}.", head, cell);
}

int corps_infantry_in(const Scenario *scenario, const State *state, const Party *party) {
    int strength = 0;
    EACH_IN(unit, party) {
        strength += type_of(scenario, unit) == INFANTRY ? state->units[unit].strength : 0;
    }
    return strength;
}

// Counters belong to all of the line, so they are kept together in its left hex.
void corps_shift_line(const Scenario *scenario, State *state, int head, const Party *party, Line to,
                      Sink *sink) {
    corps_set_line(scenario, state, head, to);
    EACH_IN(unit, party) {
        corps_put(scenario, state, unit, to.left);
    }
    corps_occupy(scenario, state, to.left, sink);
    corps_occupy(scenario, state, to.right, sink);
}

void corps_hand_over_line(const Scenario *scenario, State *state, int head, Sink *sink) {
    Line line = corps_line_of(scenario, state, head);
    int heir = NO_UNIT, pledge = state->units[head].pledge;
    Party members;
    corps_stack_of(scenario, state, head, 0, &members);
    EACH_IN(unit, &members) {
        if (heir == NO_UNIT && unit != head && type_of(scenario, unit) == INFANTRY &&
            !has_mark(state, unit, FLEEING))
            heir = unit;
    }
    corps_set_line(scenario, state, head, (Line){.front = IN_COLUMN});
    if (heir == NO_UNIT) {
        TELL(sink, RULE_LINE_MOVE, "The line of {piece} breaks up.", head);
        return;
    }
    corps_set_line(scenario, state, heir, line);
    state->units[heir].pledge = pledge;
}

// How many of the enemy in the present assault a hex touches.
static int contacts_of(const Scenario *scenario, const State *state, Cell cell, int enemy) {
    int contacts = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell next = beside(scenario, cell, side);
        if (!is_held_by(state, next, enemy))
            continue;
        EACH_AT(unit, state, next) {
            contacts += has_mark(state, unit, ATTACKING | DEFENDING);
        }
    }
    return contacts;
}

void corps_close_if_weak(const Scenario *scenario, State *state, int head, Sink *sink) {
    if (head == NO_UNIT || state->units[head].other == NO_CELL)
        return;
    Party members;
    corps_stack_of(scenario, state, head, 0, &members);
    if (corps_infantry_in(scenario, state, &members) >= scenario->setup->extend_strength)
        return;
    Line line = corps_line_of(scenario, state, head);
    int enemy = enemy_of(side_of(scenario, head));
    Cell kept = contacts_of(scenario, state, line.right, enemy) >
                        contacts_of(scenario, state, line.left, enemy)
                    ? line.right
                    : line.left;
    TELL(sink, RULE_LINE_EXTEND, "{piece} is too weak for two hexes, and closes up at {hex}.", head,
         kept);
    corps_shift_line(scenario, state, head, &members, (Line){kept, NO_CELL, line.front}, sink);
}
