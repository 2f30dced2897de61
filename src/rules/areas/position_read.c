// A state from a scenario's `units` and `state`. `battle` and `markers` may also stand at the top.
#include "rules/areas/areas.h"

#include <string.h>

enum { COUNT_LIMIT = 1000000 };

static int read_place(const Scenario *scenario, const Node *node, Reader *reader) {
    return read_argument(reader, node, &argument_area, scenario, NO_AREA);
}

static int read_position(const Node *node, int fallback, Reader *reader) {
    return read_keyword(reader, node, "position", areas_position_names, fallback);
}

static void read_unit(const Scenario *scenario, State *state, int index, const Node *node,
                      Reader *reader) {
    const Node *at = read_required(reader, node, "at"), *turn = node_get(node, "turn");
    Unit *unit = &state->units[index];
    int area = at && at->text && word_is(at->text, "destroyed") ? NO_AREA
                                                                : read_place(scenario, at, reader);
    *unit = (Unit){.at = NO_AREA, .position = CENTER};
    if (area == NO_AREA)
        return;
    int full = counter_of(scenario, index)->full;
    unit->strength = full > 0 && node_get(node, "full")
                         ? read_number(reader, node_get(node, "strength"), 1, full, full)
                         : full;
    unit->wear = read_number(reader, node_get(node, "wear"), 0, full, 0);
    unit->marks = read_flag(reader, node_get(node, "effective"), true) || full == 0 ? 0 : SPENT;
    unit->due = read_number(reader, node_get(node, "arrives"), 1, scenario->turn_limit, 0);
    if (unit->due > 0) {
        unit->entry = area;
        return;
    }
    areas_put(scenario, state, index, area);
    read_mapping(reader, turn, WORDS("marks", "used"));
    unit->marks |= read_flag(reader, node_get(node, "known"), false) ? KNOWN : 0;
    unit->marks |= read_marks(reader, node_get(turn, "marks"), areas_mark_names);
    unit->used = read_number(reader, node_get(turn, "used"), 0, MOVE_LIMIT - 1, 0);
    unit->position = read_position(node_get(node, "position"), CENTER, reader);
}

static void read_marker(const Scenario *scenario, State *state, const Node *node, Reader *reader) {
    if (!read_mapping(reader, node, WORDS("area", "border", "side", "kind")))
        return;
    int area = read_place(scenario, read_required(reader, node, "area"), reader),
        toward = read_place(scenario, read_required(reader, node, "border"), reader),
        side = read_argument(reader, read_required(reader, node, "side"), &argument_side, scenario,
                             SIDE_FIRST),
        kind = read_keyword(reader, read_required(reader, node, "kind"), "marker",
                            areas_marker_names, 0);
    if (area == NO_AREA || toward == NO_AREA)
        return;
    const Border *border = border_between(scenario, area, toward);
    if (!border)
        diagnose(reader->diagnostics, node_get(node, "border")->location,
                 "\"%s\" does not border \"%s\"; name one of its neighbours",
                 scenario->areas->ids[toward], scenario->areas->ids[area]);
    else if (!rule_on(scenario, 1 << kind == DEFENDED ? RULE_DEFENDED : RULE_ARROW))
        return; // so that one position can be tried with the house rule on and off
    else if (1 << kind & LINE_MARKS ? area != state->battle.area || side == state->side
                                    : !is_shared(state, area))
        diagnose(
            reader->diagnostics, node->location,
            1 << kind & LINE_MARKS
                ? "only the defender in a battle marks a line; use defended, or give the battle"
                : "a marker stays only in an area that both sides occupy; leave it out");
    else
        *markers_on(state, border->index, side) |= 1 << kind;
}

static void read_orders(const Scenario *scenario, State *state, const Node *node, Reader *reader) {
    const Node *orders = node_get(node, "orders"), *targets = node_get(node, "targets");
    Battle *battle = &state->battle;
    Board board = areas_board(scenario, state);
    read_mapping(reader, orders, WORDS("left", "center", "right"));
    read_mapping(reader, targets, WORDS("left", "center", "right"));
    EACH_POSITION(position) {
        const char *name = areas_position_names[position];
        battle->orders[position] =
            read_keyword(reader, node_get(orders, name), "order", areas_order_names,
                         board.attack[position].effective > 0 ? ADVANCE : HOLD);
        if (battle->orders[position] != HOLD)
            battle->targets[position] = read_position(node_get(targets, name),
                                                      areas_usual_target(&board, position), reader);
    }
}

static void read_battle(const Scenario *scenario, State *state, const Node *node, Reader *reader) {
    Battle *battle = &state->battle;
    if (!read_mapping(reader, node,
                      WORDS("area", "attacker", "round", "driven", "orders", "targets", "tried",
                            "combined", "position", "mounted")))
        return;
    battle->area = read_place(scenario, read_required(reader, node, "area"), reader);
    state->side = read_argument(reader, read_required(reader, node, "attacker"), &argument_side,
                                scenario, SIDE_FIRST);
    if (battle->area == NO_AREA)
        return;
    for (int side = 0; side < SIDE_COUNT; side++)
        areas_show(scenario, state, battle->area, side, 0, NULL);
    site_at(state, battle->area)->marks |= ATTACKED;
    battle->round = read_number(reader, node_get(node, "round"), 1, scenario->setup->rounds, 1);
    battle->driven = read_number(reader, node_get(node, "driven"), 0, COUNT_LIMIT, 0);
    battle->tried =
        read_argument(reader, node_get(node, "tried"), &areas_argument_pair, scenario, 0);
    battle->combined = read_flag(reader, node_get(node, "combined"), false);
    battle->position = read_position(node_get(node, "position"), LEFT, reader);
    battle->mounted = read_flag(reader, node_get(node, "mounted"), true) &&
                      areas_muster(scenario, state, battle->area, state->side).foot == 0;
    read_orders(scenario, state, node, reader);
}

static void read_sites(const Scenario *scenario, State *state, const Node *node, Reader *reader) {
    const Node *held[SIDE_COUNT], *cuts[SIDE_COUNT],
        *marked[] = {node_get(node, "attacked"), node_get(node, "probed")};
    read_by_side(reader, scenario, node_get(node, "held"), held);
    read_by_side(reader, scenario, node_get(node, "cut-off"), cuts);
    for (int side = 0; side < SIDE_COUNT; side++) {
        state->cuts[side] = read_number(reader, cuts[side], 0, COUNT_LIMIT, 0);
        for (int i = 0; i < node_length(held[side]); i++)
            site_at(state, max(0, read_place(scenario, node_item(held[side], i), reader)))->holder =
                (int16_t)side;
    }
    for (int bit = 0; bit < COUNT_OF(marked); bit++)
        for (int i = 0; i < node_length(marked[bit]); i++)
            site_at(state, max(0, read_place(scenario, node_item(marked[bit], i), reader)))
                ->marks |= 1 << bit;
}

static const Node *either(const Node *root, const char *key, Reader *reader) {
    const Node *top = node_get(root, key), *inner = node_get(node_get(root, "state"), key);
    if (top && inner)
        diagnose(reader->diagnostics, top->location, "\"%s\" is also under \"state\"; give it once",
                 key);
    return top ? top : inner;
}

// A position that names no step opens with its turn, or with the round of its battle.
static void set_going(const Scenario *scenario, State *state, const Node *battle,
                      const Node *markers, Reader *reader) {
    const char *broken = areas_check_invariants(scenario, state);
    const Node *place = battle && !(broken && strstr(broken, "mark")) ? battle : markers;
    if (broken && place)
        diagnose(reader->diagnostics, place->location, "this cannot arise: %s", broken);
    if (!battle) {
        areas_begin_turn(scenario, state, NULL);
    } else if (!broken) {
        areas_lift_markers(scenario, state, NULL);
        state->step = !node_get(battle, "orders") && areas_may_mark(scenario, state) ? STEP_MARK
                                                                                     : STEP_ORDERS;
    }
}

// A step that the rules in force do not have is passed over, so that one position can be tried with
// a house rule on and off.
static void drop_what_is_off(const Scenario *scenario, State *state) {
    bool combines = rule_on(scenario, RULE_COORDINATION_ROLL);
    if (!combines)
        state->battle.tried = state->battle.combined = 0;
    if ((state->step == STEP_COORDINATION_ROLL && !combines) ||
        (state->step == STEP_MARK && state->battle.area != NO_AREA &&
         !areas_may_mark(scenario, state)))
        state->step = STEP_ORDERS;
}

void areas_read_state(const Scenario *scenario, const Node *root, State *state, Reader *reader) {
    const Node *node = node_get(root, "state"), *pending = node_get(node, "pending"),
               *winner = node_get(node, "winner"), *ride = node_get(node, "ride"),
               *battle = either(root, "battle", reader), *markers = either(root, "markers", reader);
    read_mapping(reader, node,
                 WORDS("turn", "side", "pending", "battle", "ride", "markers", "held", "attacked",
                       "probed", "cut-off", "winner"));
    read_mapping(reader, ride, WORDS("at", "to"));
    *state =
        (State){.unit_count = scenario->piece_count,
                .area_count = scenario->areas->count,
                .side = read_argument(reader, node_get(node, "side"), &argument_side, scenario,
                                      scenario->setup->first),
                .turn = read_number(reader, node_get(node, "turn"), 1, scenario->turn_limit, 1),
                .winner = read_side_or_nobody(reader, scenario, winner),
                .battle.area = NO_AREA,
                .ride = {read_place(scenario, node_get(ride, "at"), reader),
                         read_place(scenario, node_get(ride, "to"), reader)}};
    EACH_AREA(area, state) {
        site_at(state, area)->holder = ACTOR_NOBODY;
    }
    EACH_UNIT(unit, state) {
        read_unit(scenario, state, unit, node_item(node_get(root, "units"), unit), reader);
    }
    read_sites(scenario, state, node, reader);
    read_battle(scenario, state, battle, reader);
    for (int i = 0; i < node_length(markers); i++)
        read_marker(scenario, state, node_item(markers, i), reader);
    EACH_UNIT(unit, state) {
        if (area_of(state, unit) != state->battle.area)
            state->units[unit].position = CENTER;
    }
    state->step = winner ? STEP_OVER
                         : read_keyword(reader, pending, "step", areas_step_names,
                                        battle ? STEP_ORDERS : STEP_MOVE);
    drop_what_is_off(scenario, state);
    if (!pending && !winner && reader->diagnostics->count == 0)
        set_going(scenario, state, battle, markers, reader);
}
