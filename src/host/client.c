#include "host/client.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

json_t *ask(Sandtable *session, json_t *request) {
    char *text = json_dumps(request, JSON_COMPACT);
    json_decref(request);
    json_t *reply = text && session
                        ? json_loads(sandtable_request(session, text, strlen(text)), 0, NULL)
                        : json_pack("{sb ss}", "ok", false, "error", "out of memory");
    free(text);
    return reply;
}

const char *player_of(const json_t *game, const char *side) {
    json_t *named = NULL;
    EACH_JSON(named, json_object_get(game, "sides")) {
        if (side && strcmp(side, json_string_value(named)) == 0)
            return json_string_value(json_array_get(json_object_get(game, "players"), named_index));
    }
    return NULL;
}

json_t *fresh_seed(void) {
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return json_sprintf("%" PRIu64, seed);
}
