#include "engine/dispatch.h"

bool state_allows(const Scenario *scenario, const State *state, int kind) {
    if (is_over(state))
        return false;
    const ActionKind *action = scenario->rules->actions[kind];
    const Die *die = state_step(scenario, state)->die;
    return die ? action->arguments[0] == &die->faces
               : action->steps >> TOP_FRAME(&head_of(state)->pending)->kind & 1;
}

static void list_faces(const Scenario *scenario, const Die *die, ActionList *list) {
    int kind = 0;
    while (scenario->rules->actions[kind]->arguments[0] != &die->faces)
        kind++;
    for (int face = 0; face < die->count; face++)
        action_add(list, kind, face, 0);
}

void state_list(const Scenario *scenario, const State *state, ActionList *list) {
    if (is_over(state))
        return;
    const Ruleset *rules = scenario->rules;
    int step = TOP_FRAME(&head_of(state)->pending)->kind;
    if (rules->steps[step].die) {
        list_faces(scenario, rules->steps[step].die, list);
        return;
    }
    for (int kind = 0; kind < rules->action_count; kind++)
        if ((rules->actions[kind]->steps >> step & 1) && rules->actions[kind]->list)
            rules->actions[kind]->list(scenario, state, list);
}

Event state_sentence(const Scenario *scenario, const State *state, const char *says) {
    const int32_t *values = TOP_FRAME(&head_of(state)->pending)->values;
    return (Event){.says = says, state_to_move(scenario, state), values[0], values[1], values[2]};
}

static bool refuse_timing(const Scenario *scenario, const State *state, int kind, Sink *sink) {
    const ActionKind *action = scenario->rules->actions[kind];
    if (!sink || (action->check_timing && !action->check_timing(scenario, state, sink)))
        return false;
    if (is_over(state))
        return REFUSE(sink, 0, "The game is over.");
    const StepKind *step = state_step(scenario, state);
    Event refusal = state_sentence(scenario, state,
                                   step->refusal ? step->refusal
                                   : step->die   ? "The die must be rolled first."
                                                 : "This is not the time for that.");
    refusal.kind = EVENT_REFUSAL;
    refusal.rule = step->rule;
    sink->hear_event(sink, &refusal);
    return false;
}

bool state_check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const ActionKind *kind = scenario->rules->actions[action.kind];
    if (!state_allows(scenario, state, action.kind))
        return refuse_timing(scenario, state, action.kind, sink);
    return !kind->check || kind->check(scenario, state, action, sink);
}

void state_apply(const Scenario *scenario, State *state, Action action, Sink *sink) {
    const ActionKind *kind = scenario->rules->actions[action.kind];
    kind->apply(scenario, state, action, sink);
    if (scenario->rules->proceed && !kind->pauses)
        scenario->rules->proceed(scenario, state, sink);
}

void state_follow(const Scenario *scenario, State *state, Action action, Action step, Sink *sink) {
    const Ruleset *rules = scenario->rules;
    if (!rules->follow) {
        state_apply(scenario, state, step, sink);
        return;
    }
    rules->actions[step.kind]->apply(scenario, state, step, sink);
    rules->follow(scenario, state, action, sink);
}

int state_weight(const Scenario *scenario, const State *state, Action outcome) {
    const ActionKind *kind = scenario->rules->actions[outcome.kind];
    return kind->weight ? kind->weight(scenario, state, outcome) : 1;
}

Secrecy state_secrecy(const Scenario *scenario, const State *state, Action action) {
    const Ruleset *rules = scenario->rules;
    return rules->secrecy ? rules->secrecy(scenario, state, action) : SECRECY_PUBLIC;
}

void state_conceal(const Scenario *scenario, State *state, Viewer viewer) {
    if (scenario->rules->conceal)
        scenario->rules->conceal(scenario, state, viewer);
}

void state_redeal(const Scenario *scenario, State *view, Random *random) {
    if (scenario->rules->redeal)
        scenario->rules->redeal(scenario, view, random);
}

bool state_is_settled(const Scenario *scenario, const State *before, const State *state,
                      Action action, bool ahead) {
    const Ruleset *rules = scenario->rules;
    if (ahead && rules->settled_ahead)
        return rules->settled_ahead(scenario, before, state, action);
    return rules->settled ? rules->settled(scenario, before, state, action)
                          : head_of(state)->pending.depth <= 1;
}
