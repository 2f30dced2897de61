// Writes what position_read.c reads, and the counters' own figures.
#include "rules/areas/areas.h"

static void put_area(const Scenario *scenario, json_t *object, const char *key, int area) {
    put_string(object, key, area == NO_AREA ? NULL : scenario->areas->ids[area]);
}

static void put_flag(json_t *object, const char *key, bool flag) {
    if (flag)
        put(object, key, json_true());
}

static void write_unit(const Scenario *scenario, const State *state, int index, json_t *entry) {
    const Unit *unit = &state->units[index];
    const Counter *counter = counter_of(scenario, index);
    json_t *turn = json_object();
    put_string(entry, "type", areas_type_names[counter->type]);
    put_string(entry, "at", "destroyed");
    put_area(scenario, entry, "at", unit->due > 0 ? unit->entry : unit->at);
    put_unless_zero(entry, "arrives", unit->due);
    put_unless_zero(entry, "strength", unit->strength);
    put_unless_zero(entry, "full", unit->strength == counter->full ? 0 : counter->full);
    put_unless_zero(entry, "wear", unit->wear);
    put_unless_zero(entry, "offense", counter->offense);
    put_unless_zero(entry, "defense", counter->defense);
    if (unit->marks & SPENT)
        put(entry, "effective", json_false());
    put_flag(entry, "known", unit->marks & KNOWN);
    put_string(entry, "position",
               unit->position == CENTER ? NULL : areas_position_names[unit->position]);
    put_filled(turn, "marks", from_marks(unit->marks & ~LASTING_MARKS, areas_mark_names));
    put_unless_zero(turn, "used", unit->used);
    put_filled(entry, "turn", turn);
}

static json_t *write_battle(const Scenario *scenario, const State *state) {
    const Battle *battle = &state->battle;
    json_t *orders = json_object(), *targets = json_object();
    EACH_POSITION(position) {
        put_string(orders, areas_position_names[position],
                   areas_order_names[battle->orders[position]]);
        if (battle->orders[position] != HOLD)
            put_string(targets, areas_position_names[position],
                       areas_position_names[battle->targets[position]]);
    }
    json_t *written =
        json_pack("{ss ss si so}", "area", scenario->areas->ids[battle->area], "attacker",
                  scenario->sides[state->side], "round", battle->round, "orders", orders);
    put_filled(written, "targets", targets);
    put_unless_zero(written, "driven", battle->driven);
    if (battle->tried)
        put(written, "tried", argument_to_json(&areas_argument_pair, scenario, battle->tried));
    put_flag(written, "combined", battle->combined);
    if (!battle->mounted && areas_muster(scenario, state, battle->area, state->side).foot == 0)
        put(written, "mounted", json_false());
    put_string(written, "position",
               battle->position == LEFT ? NULL : areas_position_names[battle->position]);
    return written;
}

static void write_markers(const Scenario *scenario, const State *state, int area, json_t *list) {
    EACH_BORDER(border, scenario, area) {
        for (int side = 0; side < SIDE_COUNT; side++)
            for (int kind = 0; areas_marker_names[kind]; kind++)
                if (*markers_on(state, border->index, side) >> kind & 1)
                    append(list,
                           json_pack("{ss ss ss ss}", "area", scenario->areas->ids[area], "border",
                                     scenario->areas->ids[border->neighbour], "side",
                                     scenario->sides[side], "kind", areas_marker_names[kind]));
    }
}

static void write_sites(const Scenario *scenario, const State *state, json_t *rest) {
    json_t *markers = json_array(), *held = json_object(),
           *holdings[] = {json_array(), json_array()}, *attacked = json_array(),
           *probed = json_array();
    EACH_AREA(area, state) {
        const Site *site = site_at(state, area);
        const char *id = scenario->areas->ids[area];
        write_markers(scenario, state, area, markers);
        if (is_side(site->holder))
            append(holdings[site->holder], json_string(id));
        if (site->marks & ATTACKED)
            append(attacked, json_string(id));
        if (site->marks & PROBED)
            append(probed, json_string(id));
    }
    for (int side = 0; side < SIDE_COUNT; side++)
        put_filled(held, scenario->sides[side], holdings[side]);
    put_filled(rest, "markers", markers);
    put_filled(rest, "held", held);
    put_filled(rest, "attacked", attacked);
    put_filled(rest, "probed", probed);
}

void areas_write_state(const Scenario *scenario, const State *state, json_t *units, json_t *rest) {
    json_t *ride = json_object();
    EACH_UNIT(unit, state) {
        write_unit(scenario, state, unit, json_array_get(units, (size_t)unit));
    }
    put_number(rest, "turn", state->turn);
    put_string(rest, "side", scenario->sides[state->side]);
    put_string(rest, "pending", areas_step_names[state->step]);
    if (state->battle.area != NO_AREA)
        put(rest, "battle", write_battle(scenario, state));
    put_area(scenario, ride, "at", state->ride.at);
    put_area(scenario, ride, "to", state->ride.to);
    put_filled(rest, "ride", ride);
    write_sites(scenario, state, rest);
    if (state->cuts[SIDE_FIRST] + state->cuts[SIDE_SECOND] > 0)
        put(rest, "cut-off",
            numbers_by_side(scenario, state->cuts[SIDE_FIRST], state->cuts[SIDE_SECOND]));
    if (state->step == STEP_OVER)
        put_string(rest, "winner", side_or_nobody(scenario, state->winner));
}
