#include "api/api.h"

#include "base/embedded.h"
#include "match/record.h"

#include <errno.h>
#include <stdlib.h>

enum { BUNDLE_LIMIT = 128 };

const char *request_source_name(const json_t *request) {
    const char *name = string_at(request, "scenario");
    name = name ? name : string_at(request, "file");
    return name ? name : "text";
}

static const EmbeddedFile *find_bundled(const char *id) {
    for (const EmbeddedFile *file = embedded_scenarios; file->name; file++)
        if (word_is(file->name, id))
            return file;
    return NULL;
}

const char *request_encoding(const json_t *request) {
    const char *id = string_at(request, "scenario");
    bool is_text = string_at(request, "text") || (id && find_bundled(id));
    return is_text ? "UTF-8" : string_at(request, "encoding");
}

static void diagnose_unreadable(const char *name, int cause, bool may_be_bundled,
                                Diagnostics *diagnostics) {
    const char *ids[BUNDLE_LIMIT + 1] = {0};
    for (int i = 0; i < BUNDLE_LIMIT && embedded_scenarios[i].name; i++)
        ids[i] = embedded_scenarios[i].name;
    if (cause == ENOENT && may_be_bundled && !strpbrk(name, "./"))
        diagnose_unknown(diagnostics, NOWHERE, "scenario", name, ids);
    else
        diagnose(diagnostics, NOWHERE, "cannot read %s: %s", name, strerror(cause));
}

// A record may be larger than a scenario, and says what it is at the start.
static const Node *parse(const char *bytes, size_t size, const char *encoding,
                         SizeLimit record_limit, Arena *arena, Diagnostics *diagnostics) {
    char start[256] = {0};
    for (size_t i = 0, kept = 0; i < size && i < sizeof start - 1; i++)
        if (bytes[i] != '\0') // as in UTF-16
            start[kept++] = bytes[i];
    bool record = strstr(start, "record:") || strstr(start, "\"record\"");
    const Node *root =
        record ? document_parse_encoded(bytes, size, encoding, record_limit, arena, diagnostics)
               : NULL;
    return record && (!root || is_record(root))
               ? root
               : document_parse_encoded(bytes, size, encoding, SCENARIO_LIMIT, arena, diagnostics);
}

char *request_bytes(const Sandtable *session, const json_t *request, size_t *size,
                    Diagnostics *diagnostics) {
    const char *text = string_at(request, "text"), *id = string_at(request, "scenario");
    const EmbeddedFile *bundled = id && !text ? find_bundled(id) : NULL;
    if (text || bundled) {
        char *copy = strdup(bundled ? bundled->bytes : text);
        *size = copy ? strlen(copy) : 0;
        if (!copy)
            diagnose_no_memory(diagnostics);
        return copy;
    }
    if (!id && !string_at(request, "file")) {
        diagnose(diagnostics, NOWHERE,
                 "name a \"scenario\" or a \"file\", or give the \"text\" of one");
        return NULL;
    }
    const char *path = request_source_name(request);
    errno = strpbrk(path, "./") ? EPERM : ENOENT; // if this session reads no files
    char *bytes = session->read_file
                      ? session->read_file(path, (size_t)RECORD_MEBIBYTES * MEBIBYTE + 1, size)
                      : NULL;
    if (!bytes)
        diagnose_unreadable(path, errno, id != NULL, diagnostics);
    return bytes;
}

const Node *request_document(const Sandtable *session, const json_t *request, Arena *arena,
                             Diagnostics *diagnostics) {
    size_t size = 0;
    char *bytes = request_bytes(session, request, &size, diagnostics);
    SizeLimit limit = true_at(request, "kept") ? STORED_RECORD_LIMIT : RECORD_LIMIT;
    const Node *root =
        bytes ? parse(bytes, size, request_encoding(request), limit, arena, diagnostics) : NULL;
    free(bytes);
    return root;
}

Overrides request_overrides(const json_t *request) {
    return (Overrides){.on = json_object_get(request, "on"),
                       .off = json_object_get(request, "off"),
                       .set = json_object_get(request, "set")};
}

const Node *request_scenario_document(const Sandtable *session, const json_t *request, Arena *arena,
                                      Diagnostics *diagnostics) {
    const Node *root = request_document(session, request, arena, diagnostics);
    if (!root || !is_record(root))
        return root;
    diagnose(diagnostics, root->location, "this is a saved game, and a scenario is needed here");
    return NULL;
}

Scenario *request_scenario(const Sandtable *session, const json_t *request,
                           const Overrides *overrides, Diagnostics *diagnostics) {
    Arena arena = {0};
    const Node *root = request_scenario_document(session, request, &arena, diagnostics);
    Scenario *scenario = root ? scenario_read(root, overrides, diagnostics) : NULL;
    arena_free(&arena);
    return scenario;
}

bool request_viewer(const Match *match, const json_t *request, Viewer *viewer, Refusal *refusal) {
    const char *name = string_at(request, "side");
    const char *const *sides = match->scenario->sides;
    int index =
        name ? word_find(name, WORDS(sides[0], sides[1], "spectator", "umpire")) : (int)*viewer;
    if (index < 0)
        word_unknown(&refusal->text, "side", name, sides);
    *viewer = (Viewer)index;
    return index >= 0;
}

bool request_steps(const Match *match, const json_t *request, size_t *steps, Refusal *refusal) {
    Viewer viewer = VIEWER_UMPIRE;
    *steps = match->step_count;
    if (!request_viewer(match, request, &viewer, refusal))
        return false;
    viewer = match_viewer(match, viewer);
    return !json_is_integer(json_object_get(request, "step")) ||
           match_steps_at(match, viewer, (size_t)number_at(request, "step"), steps) ||
           refuse(refusal, "the game has only %zu steps", match_sequence(match, viewer));
}

uint64_t request_seed(const json_t *request, Diagnostics *diagnostics) {
    const json_t *given = json_object_get(request, "seed");
    uint64_t seed = 1;
    if (json_is_integer(given) && json_integer_value(given) >= 0)
        return (uint64_t)json_integer_value(given);
    if (given && !(json_is_string(given) && word_seed(json_string_value(given), &seed)))
        diagnose(diagnostics, NOWHERE,
                 "the seed must be a whole number from 0 to 18446744073709551615");
    return seed;
}

void request_players(const json_t *request, Player fallback, Player players[SIDE_COUNT],
                     Diagnostics *diagnostics) {
    const json_t *names = json_object_get(request, "players");
    if (json_is_array(names) && json_array_size(names) != SIDE_COUNT)
        diagnose(diagnostics, NOWHERE, "name two players, one for each side, such as quick,random");
    for (size_t side = 0; side < SIDE_COUNT; side++)
        players[side] = player_read(json_string_value(json_array_get(names, side)), fallback,
                                    NOWHERE, diagnostics);
}
