// Writes what position_read.c reads, and each unit's profile.
#include "rules/brigades/brigades.h"

static json_t *write_turn(const Scenario *scenario, const State *state, int index) {
    const Unit *unit = &state->units[index];
    json_t *turn = json_object();
    if (unit->left > 0)
        put(turn, "left", inches_to_json(unit->left));
    if (unit->rating != effectiveness_of(scenario, state, index))
        put_string(turn, "at-contact", brigades_rating_names[unit->rating]);
    put_unless_zero(turn, "lost", unit->lost);
    put_unless_zero(turn, "shot", unit->shot);
    if (unit->incoming > 0)
        put(turn, "incoming", from_hundredths(unit->incoming));
    put_piece(scenario, turn, "from", unit->shooter);
    put_piece(scenario, turn, "aims-at", unit->aim);
    put_piece(scenario, turn, "charges", unit->target);
    put_piece(scenario, turn, "clash", unit->clash);
    put_string(turn, "role", unit->role == NO_ROLE ? NULL : brigades_role_names[unit->role]);
    put_unless_zero(turn, "lends", unit->lent);
    return turn;
}

static void write_unit(const Scenario *scenario, const State *state, int index, json_t *entry) {
    const Unit *unit = &state->units[index];
    const Profile *profile = &scenario->setup->profiles[index];
    put_string(entry, "type", brigades_type_names[unit->type]);
    if (is_brigade(unit) || unit->stands == 0)
        put_number(entry, "stands", unit->stands);
    if (unit->stands > 0)
        put(entry, "at", table_place_to_json(unit->shape.at));
    if (unit->stands > 0 && unit->type != LEADER)
        put(entry, "facing", from_hundredths(unit->facing));
    put_string(entry, "formation",
               unit->formation == LINE ? NULL : brigades_change_names[unit->formation]);
    put_unless_zero(entry, unit->refused < 0 ? "refused-left" : "refused-right",
                    abs(unit->refused));
    if (is_brigade(unit)) {
        put_number(entry, "worn-at", profile->worn_at);
        put_number(entry, "spent-at", profile->spent_at);
    }
    put_piece(scenario, entry, "leader", profile->leader);
    put_piece(scenario, entry, "attached", unit->with);
    put_unless_zero(entry, "arrives", unit->marks & WAITING ? profile->arrives : 0);
    if (unit->marks & DISORDERED)
        put(entry, is_battery(unit) ? "silenced" : "disordered", json_true());
    if (unit->marks & DAMAGED)
        put(entry, "damaged", json_true());
    put_filled(entry, "marks",
               from_marks(unit->marks & ~(DISORDERED | DAMAGED), brigades_mark_names));
    put_filled(entry, "turn", write_turn(scenario, state, index));
}

void brigades_write_state(const Scenario *scenario, const State *state, json_t *units,
                          json_t *rest) {
    json_t *held = json_array();
    EACH_UNIT(unit, state)
        write_unit(scenario, state, unit, json_array_get(units, (size_t)unit));
    for (int i = 0; i < scenario->setup->objective_count; i++)
        append(held, json_string(side_or_nobody(scenario, state->holders[i])));
    put_number(rest, "turn", state->turn);
    put_string(rest, "to-play", scenario->sides[state->active]);
    put_filled(rest, "pending", frames_write(&state->pending, brigades_frame_kinds, scenario));
    put_filled(rest, "held", held);
    if (step_of(state) == STEP_OVER)
        put_string(rest, "winner", side_or_nobody(scenario, state->winner));
}
