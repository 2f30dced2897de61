// The fields of a state's head.
#include "engine/scenario.h"

enum { STEP_KIND_LIMIT = 64 };

static Frame read_frame(const StepKind *kinds, const Scenario *scenario, const Node *node,
                        Reader *reader) {
    const char *names[STEP_KIND_LIMIT + 1] = {0}, *keys[FRAME_VALUES + 2] = {"step"};
    for (int i = 0; i < STEP_KIND_LIMIT && kinds[i].name; i++)
        names[i] = kinds[i].name;
    const Node *name = node->kind == NODE_MAPPING ? read_required(reader, node, "step") : node;
    Frame frame = {.kind = read_keyword(reader, name, "step", names, 0)};
    const StepKind *kind = &kinds[frame.kind];
    for (int i = 0; i < FRAME_VALUES && kind->values[i].name; i++) {
        keys[i + 1] = kind->values[i].name;
        frame.values[i] = read_argument(reader, read_required(reader, node, keys[i + 1]),
                                        kind->values[i].type, scenario, 0);
    }
    if (node->kind == NODE_MAPPING || keys[1])
        read_mapping(reader, node, keys);
    return frame;
}

int last_turn(const Scenario *scenario, const State *state, int piece) {
    return scenario->turn_limit;
}

void read_pending(const FieldSource *source, const Node *node) {
    Head *head = source->record;
    if (node_length(node) > FRAME_LIMIT)
        diagnose(source->reader->diagnostics, node->location, "at most %d steps can be pending",
                 FRAME_LIMIT);
    for (int i = 0; i < node_length(node) && i < FRAME_LIMIT; i++)
        frame_push(&head->pending, read_frame(source->scenario->rules->steps, source->scenario,
                                              node_item(node, i), source->reader));
}

static json_t *write_frame(const Frame *frame, const Scenario *scenario) {
    const StepKind *kind = &scenario->rules->steps[frame->kind];
    if (!kind->values[0].name)
        return json_string(kind->name);
    json_t *written = json_pack("{ss}", "step", kind->name);
    for (int i = 0; i < FRAME_VALUES && kind->values[i].name; i++)
        put(written, kind->values[i].name,
            argument_to_json(kind->values[i].type, scenario, frame->values[i]));
    return written;
}

json_t *write_pending(const FieldOwner *owner) {
    const FrameStack *stack = &head_of(owner->state)->pending;
    json_t *list = json_array();
    for (int i = 0; i < stack->depth; i++)
        append(list, write_frame(&stack->frames[i], owner->scenario));
    return list;
}

void read_winner(const FieldSource *source, const Node *node) {
    Head *head = source->record;
    head->winner = (int16_t)read_side_or_nobody(source->reader, source->scenario, node);
}

// A battle that has yet to be begun has no pending step either.
json_t *write_winner(const FieldOwner *owner) {
    const Scenario *scenario = owner->scenario;
    return is_over(owner->tidy ? scenario->opening : owner->state)
               ? json_string(side_or_nobody(scenario, head_of(owner->state)->winner))
               : NULL;
}
