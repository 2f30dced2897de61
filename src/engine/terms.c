#include "engine/terms.h"

#include "base/numbers.h"
#include "engine/scenario.h"

int terms_read(const Scenario *scenario, const Node *root, Reader *reader, int start[SIDE_COUNT]) {
    const Node *starts[SIDE_COUNT];
    read_by_side(reader, scenario, node_get(root, "points"), starts);
    for (int side = 0; side < SIDE_COUNT; side++)
        start[side] = read_number(reader, starts[side], 0, POINT_LIMIT, 0);
    return read_argument(reader, node_get(root, "first"), &argument_side, scenario, SIDE_FIRST);
}

void terms_write(const Scenario *scenario, int first, const int start[SIDE_COUNT], json_t *root) {
    put_string(root, "first", scenario->sides[first]);
    put(root, "points", numbers_by_side(scenario, start[0], start[1]));
}

int terms_count_objectives(const Node *list, int limit, Reader *reader) {
    if (node_length(list) > limit)
        diagnose(reader->diagnostics, list->location, "the objectives are over the limit of %d",
                 limit);
    return min(node_length(list), limit);
}
