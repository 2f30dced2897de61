#include "engine/objectives.h"

#include "base/json.h"

int objectives_read(const Scenario *scenario, const Node *list, const ArgumentType *place,
                    Reader *reader, Objective *objectives, int limit) {
    int count = 0, listed = terms_count_objectives(list, limit, reader);
    for (int i = 0; i < listed; i++) {
        const Node *node = node_item(list, i);
        bool detailed =
            node->kind == NODE_MAPPING && read_mapping(reader, node, WORDS("at", "points"));
        int at = read_argument(reader, detailed ? read_required(reader, node, "at") : node, place,
                               scenario, -1);
        for (int other = 0; other < count; other++)
            if (objectives[other].at == at)
                diagnose(reader->diagnostics, node->location,
                         "this %s is an objective twice; keep one", place->name);
        if (at >= 0)
            objectives[count++] =
                (Objective){at, read_number(reader, node_get(node, "points"), 1, POINT_LIMIT, 1)};
    }
    return count;
}

json_t *objectives_write(const Scenario *scenario, const ArgumentType *place,
                         const Objective *objectives, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        append(list, json_pack("{so si}", "at", argument_to_json(place, scenario, objectives[i].at),
                               "points", objectives[i].points));
    return list;
}
