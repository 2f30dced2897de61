// Works out what follows from the fields of a position, and refuses those that do not go together.
#include "rules/brigades/brigades.h"

// A unit with a faulty field would seem to overlap others, so places are checked only without any.
static bool has_faulty_unit(const Scenario *scenario, State *state, const Node *root,
                            const Reader *reader) {
    if (reader->diagnostics->count == 0)
        return false;
    Diagnostics own = {0};
    EACH_UNIT(unit, state)
        fields_read(brigades_unit_fields,
                    &(FieldSource){scenario, state, unit, &state->units[unit], root,
                                   node_item(node_get(root, "units"), unit),
                                   &(Reader){reader->arena, &own}});
    bool faulty = own.count > 0;
    diagnostics_free(&own);
    return faulty;
}

static bool may_lead(const Scenario *scenario, const State *state, int unit, int leader) {
    return state->units[leader].type == LEADER && are_friends(scenario, unit, leader) &&
           !brigades_leads(state, unit, leader);
}

static void check_leaders(const Scenario *scenario, const State *state, int index, const Node *node,
                          Reader *reader) {
    const Unit *unit = &state->units[index];
    if (unit->leader != NO_UNIT && !may_lead(scenario, state, index, unit->leader))
        diagnose(reader->diagnostics, node_get(node, "leader")->location,
                 "name a leader of the same side, who is not under this one");
    if (unit->type == LEADER && unit->with != NO_UNIT &&
        !(is_brigade(&state->units[unit->with]) &&
          is_friendly_body(scenario, state, index, unit->with)))
        diagnose(reader->diagnostics, node->location,
                 "a leader can be attached only to a brigade of his side that is on the table");
}

static void check_place(const Scenario *scenario, const State *state, int index, const Node *node,
                        Reader *reader) {
    const Unit *unit = &state->units[index];
    const Node *at = node_get(node, "at");
    if (!at || unit->stands == 0 || unit->type == LEADER)
        return;
    if ((unit->marks & FOLDED) && abs(unit->refused) > front_rank(unit))
        diagnose(reader->diagnostics,
                 node_get(node, unit->refused < 0 ? "refused-left" : "refused-right")->location,
                 "so many stands cannot be folded behind the rest");
    if (!brigades_on_table(scenario, &unit->shape))
        diagnose(reader->diagnostics, at->location,
                 "part of this unit is off the table; its place is the middle of its front edge");
    int other = takes_room(unit) ? brigades_overlapped(state, index, &unit->shape, TOUCH) : NO_UNIT;
    if (other != NO_UNIT && other < index)
        diagnose(reader->diagnostics, at->location, "this unit overlaps \"%s\"; move one of them",
                 scenario->roster[other].name);
}

void brigades_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader) {
    if (has_faulty_unit(scenario, state, root, reader))
        return;
    EACH_UNIT(index, state) {
        Unit *unit = &state->units[index];
        unit->marks |= unit->arrives > 0 ? WAITING : 0;
        brigades_reshape(scenario, unit);
    }
    EACH_UNIT(unit, state) {
        const Node *node = node_item(node_get(root, "units"), unit);
        check_leaders(scenario, state, unit, node, reader);
        check_place(scenario, state, unit, node, reader);
        if (takes_room(&state->units[unit]))
            brigades_place(scenario, state, unit, &state->units[unit]);
    }
    if (state->holders[0] == HOLDER_UNSTATED) {
        memset(state->holders, ACTOR_NOBODY, (size_t)scenario->objective_count);
        brigades_take_objectives(scenario, state, NULL);
    }
}
