#include "engine/frames.h"

enum { FRAME_KIND_LIMIT = 64 };

static Frame read_frame(const FrameKind *kinds, const Scenario *scenario, const Node *node,
                        Reader *reader) {
    const char *names[FRAME_KIND_LIMIT + 1] = {0}, *keys[FRAME_VALUES + 2] = {"step"};
    for (int i = 0; i < FRAME_KIND_LIMIT && kinds[i].name; i++)
        names[i] = kinds[i].name;
    const Node *name = node->kind == NODE_MAPPING ? read_required(reader, node, "step") : node;
    Frame frame = {.kind = read_keyword(reader, name, "step", names, 0)};
    const FrameKind *kind = &kinds[frame.kind];
    for (int i = 0; i < FRAME_VALUES && kind->values[i].name; i++) {
        keys[i + 1] = kind->values[i].name;
        frame.values[i] = read_argument(reader, read_required(reader, node, keys[i + 1]),
                                        kind->values[i].argument, scenario, 0);
    }
    if (node->kind == NODE_MAPPING || keys[1])
        read_mapping(reader, node, keys);
    return frame;
}

void frames_read(FrameStack *stack, const FrameKind *kinds, const Scenario *scenario,
                 const Node *list, Reader *reader) {
    *stack = (FrameStack){0};
    if (node_length(list) > FRAME_LIMIT)
        diagnose(reader->diagnostics, list->location, "at most %d steps can be pending",
                 FRAME_LIMIT);
    for (int i = 0; i < node_length(list) && i < FRAME_LIMIT; i++)
        frame_push(stack, read_frame(kinds, scenario, node_item(list, i), reader));
}

static json_t *write_frame(const Frame *frame, const FrameKind *kind, const Scenario *scenario) {
    if (!kind->values[0].name)
        return json_string(kind->name);
    json_t *written = json_pack("{ss}", "step", kind->name);
    for (int i = 0; i < FRAME_VALUES && kind->values[i].name; i++)
        put(written, kind->values[i].name,
            argument_to_json(kind->values[i].argument, scenario, frame->values[i]));
    return written;
}

json_t *frames_write(const FrameStack *stack, const FrameKind *kinds, const Scenario *scenario) {
    json_t *list = json_array();
    for (int i = 0; i < stack->depth; i++)
        append(list, write_frame(&stack->frames[i], &kinds[stack->frames[i].kind], scenario));
    return list;
}
