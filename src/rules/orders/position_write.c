// Writes what position_read.c reads, and the counters' own figures.
#include "rules/orders/orders.h"

static void put_cell(const Scenario *scenario, json_t *object, const char *key, Cell cell) {
    if (cell != NO_CELL)
        put(object, key, argument_to_json(&argument_hex, scenario, cell));
}

static void put_flag(json_t *object, const char *key, bool flag) {
    if (flag)
        put(object, key, json_true());
}

static json_t *write_order(const Scenario *scenario, const Order *order) {
    json_t *written = json_object();
    if (order->kind == NO_ORDER)
        return written;
    put_string(written, "kind", orders_kind_names[order->kind - ATTACK]);
    put_cell(scenario, written, "at", order->at);
    put_cell(scenario, written, "after", order->first);
    put_cell(scenario, written, "from", order->from);
    put_unless_zero(written, "width", order->width);
    put_string(written, "when", order->start > ON_TURN ? orders_start_names[order->start] : NULL);
    put_unless_zero(written,
                    order->start == ON_TURN     ? "turn"
                    : order->start == WHEN_NEAR ? "within"
                                                : "rolls",
                    order->count);
    if (order->start > ON_TURN && order->start < TRIGGERED)
        put(written, "of",
            argument_to_json(order->start == WHEN_ATTACKS ? &argument_piece : &argument_hex,
                             scenario, order->watched));
    put_flag(written, "rolled", order->rolled);
    put_flag(written, "accepted", order->accepted);
    return written;
}

static void write_line(const Scenario *scenario, const Line *line, json_t *entry, json_t *turn) {
    json_t *delayed = json_array();
    for (int i = 0; i < DELAY_LIMIT && line->delayed[i].kind != NO_ORDER; i++)
        append(delayed, write_order(scenario, &line->delayed[i]));
    put_filled(entry, "order", write_order(scenario, &line->order));
    put_filled(entry, "delayed", delayed);
    put_filled(entry, "waiting", write_order(scenario, &line->waiting));
    put_filled(turn, "tries", write_order(scenario, &line->tried));
    put_filled(turn, "orders", from_marks(line->marks, orders_line_mark_names));
}

static json_t *write_turn(const Scenario *scenario, const Unit *unit) {
    json_t *turn = json_object();
    put_filled(turn, "marks", from_marks(unit->marks & ~LASTING_MARKS, orders_mark_names));
    put_unless_zero(turn, "left", unit->left);
    put_cell(scenario, turn, "stepped-from", unit->stepped_from);
    put_piece(scenario, turn, "declared", unit->target);
    put_string(turn, "check", unit->cause == NO_CAUSE ? NULL : orders_cause_names[unit->cause]);
    put_unless_zero(turn, "at", unit->severity);
    put_unless_zero(turn, "rallies", unit->rallies);
    return turn;
}

static void write_unit(const Scenario *scenario, const State *state, int index, json_t *entry) {
    const Unit *unit = &state->units[index];
    const Counter *counter = counter_of(scenario, index);
    json_t *turn = write_turn(scenario, unit);
    put_string(entry, "type", orders_type_names[counter->type]);
    put_string(entry, "at", "destroyed");
    put_cell(scenario, entry, "at", unit->at);
    put_unless_zero(entry, "facing", unit->facing);
    if (is_combat(scenario, index)) {
        put_number(entry, "morale", counter->morale);
    } else {
        put_number(entry, "initiative", counter->initiative);
        put_number(entry, "range", counter->range);
    }
    put_piece(scenario, entry, "wing", counter->wing);
    put_piece(scenario, entry, "line", unit->commander);
    if (unit->commander != counter->home)
        put_string(entry, "home",
                   counter->home == NO_UNIT ? "nobody" : scenario->piece_ids[counter->home]);
    put_flag(entry, "reduced", unit->steps == 1);
    for (int bit = 0; 1 << bit <= DISMOUNTED; bit++)
        put_flag(entry, orders_mark_names[bit], unit->marks >> bit & 1);
    if (counter->type == LINE_COMMANDER) {
        put_string(entry, "arm", orders_arm_names[counter->arm]);
        write_line(scenario, line_of(scenario, state, index), entry, turn);
    }
    put_filled(entry, "turn", turn);
}

static json_t *write_holdings(const Scenario *scenario, const State *state, bool still) {
    json_t *held = json_object();
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_t *cells = json_array();
        for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
            if (spot_at(state, cell)->held_by >> side & 1 &&
                (spot_at(state, cell)->holder == side) == still &&
                orders_starting_holder(scenario, cell) != side)
                append(cells, argument_to_json(&argument_hex, scenario, cell));
        put_filled(held, scenario->sides[side], cells);
    }
    return held;
}

void orders_write_state(const Scenario *scenario, const State *state, json_t *units, json_t *rest) {
    EACH_UNIT(unit, state)
        write_unit(scenario, state, unit, json_array_get(units, (size_t)unit));
    put_number(rest, "turn", state->turn);
    put_unless_zero(rest, "chits", state->chits);
    put_filled(rest, "pending", frames_write(&state->pending, orders_frame_kinds, scenario));
    put_filled(rest, "held", write_holdings(scenario, state, true));
    put_filled(rest, "lost", write_holdings(scenario, state, false));
    if (step_of(state) == STEP_OVER)
        put_string(rest, "winner", side_or_nobody(scenario, state->winner));
}
