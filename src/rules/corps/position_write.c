// Writes what position_read.c reads, and the counters' own figures.
#include "rules/corps/corps.h"

static void write_place(const Scenario *scenario, const Unit *unit, const Counter *counter,
                        json_t *entry) {
    if (unit->strength == 0) {
        put_string(entry, "at", "destroyed");
        return;
    }
    json_t *at =
        argument_to_json(&argument_hex, scenario, unit->at == NO_CELL ? counter->entry : unit->at);
    put(entry, "at",
        unit->other == NO_CELL
            ? at
            : json_pack("[oo]", at, argument_to_json(&argument_hex, scenario, unit->other)));
    if (unit->at == NO_CELL)
        put_number(entry, "arrives", counter->arrives);
    if (unit->front != IN_COLUMN) {
        put_string(entry, "formation", "line");
        put_number(entry, "facing", corps_facing_hour(scenario, unit->front));
    }
    if (unit->pledge != 0)
        put(entry, "will-assault", argument_to_json(&corps_argument_hexes, scenario, unit->pledge));
}

static void write_unit(const Scenario *scenario, const State *state, int index, json_t *entry) {
    const Unit *unit = &state->units[index];
    const Counter *counter = counter_of(scenario, index);
    put_string(entry, "type", corps_type_names[counter->type]);
    put_string(entry, "corps",
               counter->corps == NO_CORPS ? NULL : scenario->setup->corps_ids[counter->corps]);
    put_string(entry, "division", scenario->setup->division_ids[index]);
    if (counter->type == LEADER) {
        put_number(entry, "radius", counter->radius);
        put_number(entry, "initiative", counter->initiative);
    } else {
        put_unless_zero(entry, "strength", unit->strength);
        put_number(entry, "morale", counter->morale);
    }
    write_place(scenario, unit, counter, entry);
    put_unless_zero(entry, "lost", unit->lost);
    put_unless_zero(entry, "regained", unit->regained);
    if (unit->spent > 0)
        put(entry, "spent", from_hundredths(unit->spent));
    put_filled(entry, "marks", from_marks(unit->marks, corps_unit_marks));
}

static json_t *write_tracks(const Scenario *scenario, const State *state) {
    json_t *tracks = json_object();
    for (int corps = 0; corps < state->corps_count; corps++) {
        const Track *track = track_of(state, corps);
        json_t *entry = json_object();
        put_unless_zero(entry, "casualties", track->casualties);
        put_unless_zero(entry, "fatigue", track->fatigue);
        put_unless_zero(entry, "marches", track->marches);
        put_filled(entry, "marks", from_marks(track->marks, corps_track_marks));
        put_filled(tracks, scenario->setup->corps_ids[corps], entry);
    }
    return tracks;
}

static json_t *write_holdings(const Scenario *scenario, const State *state) {
    json_t *held = json_object();
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_t *cells = json_array();
        for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
            if (spot_at(state, cell)->holder == side)
                append(cells, argument_to_json(&argument_hex, scenario, cell));
        put_filled(held, scenario->sides[side], cells);
    }
    return held;
}

static json_t *write_fight(const Scenario *scenario, const Fight *fight) {
    json_t *written = json_object(), *hexes = json_array();
    for (int i = 0; i < FIGHT_HEXES && fight->hexes[i] != NO_CELL; i++)
        append(hexes, argument_to_json(&argument_hex, scenario, fight->hexes[i]));
    put_filled(written, "hexes", hexes);
    put_string(written, "result",
               fight->result == NO_RESULT ? NULL : corps_result_names[fight->result]);
    if (fight->renewed)
        put(written, "renewed", json_true());
    return written;
}

void corps_write_state(const Scenario *scenario, const State *state, json_t *units, json_t *rest) {
    for (int unit = 0; unit < state->unit_count; unit++)
        write_unit(scenario, state, unit, json_array_get(units, (size_t)unit));
    put_number(rest, "turn", state->turn);
    put_string(rest, "to-play", scenario->sides[state->active]);
    put_filled(rest, "pending", frames_write(&state->pending, corps_frame_kinds, scenario));
    put_filled(rest, "tracks", write_tracks(scenario, state));
    put_filled(rest, "held", write_holdings(scenario, state));
    put_filled(rest, "assault", write_fight(scenario, &state->fight));
    if (step_of(state) == STEP_OVER)
        put_string(rest, "winner", side_or_nobody(scenario, state->winner));
}
