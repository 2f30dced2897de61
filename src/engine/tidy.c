// A scenario file without what it need not say. Whether a key is needed is found by reading the
// file without it, so no rule set has to list its defaults a second time.
#include "document/build.h"
#include "engine/scenario.h"

Scenario *scenario_from_json(const json_t *json, Diagnostics *diagnostics) {
    Arena arena = {0};
    const Node *root = node_from_json(&(Reader){&arena, diagnostics}, json, NOWHERE);
    Scenario *scenario =
        diagnostics->count == 0 ? scenario_read(root, &(Overrides){0}, diagnostics) : NULL;
    arena_free(&arena);
    return scenario;
}

static bool reads_as(const json_t *file, const json_t *whole) {
    Diagnostics diagnostics = {0};
    Scenario *scenario = scenario_from_json(file, &diagnostics);
    json_t *written = scenario ? scenario_write(scenario, scenario->opening, false) : NULL;
    bool same = json_equal(written, whole);
    json_decref(written);
    scenario_free(scenario);
    diagnostics_free(&diagnostics);
    return same;
}

// Takes the key from the file itself, or else from a part: a mapping, or each of a list of them.
static void try_without(json_t **file, const json_t *whole, const char *part, const char *key) {
    json_t *shorter = json_deep_copy(*file), *item = NULL;
    json_t *holder = part ? json_object_get(shorter, part) : shorter;
    bool had = json_object_del(holder, key) == 0;
    EACH_JSON(item, holder)
        had |= json_object_del(item, key) == 0;
    bool needless = had && reads_as(shorter, whole);
    json_decref(needless ? *file : shorter);
    *file = needless ? shorter : *file;
}

json_t *scenario_write_tidily(const Scenario *scenario, const State *state) {
    json_t *whole = scenario_write(scenario, state, false), *value = NULL;
    json_t *picture = json_incref(json_object_get(whole, "picture"));
    json_object_del(whole, "picture");
    json_t *file = json_deep_copy(whole);
    const char *key = NULL;
    json_object_foreach(json_object_get(whole, "state"), key, value) {
        try_without(&file, whole, "state", key);
    }
    for (const char *const *own = scenario->rules->unit_keys; *own; own++)
        try_without(&file, whole, "units", *own);
    for (const char *const *own = scenario->rules->scenario_keys; *own; own++)
        try_without(&file, whole, NULL, *own);
    try_without(&file, whole, NULL, "attacker");
    try_without(&file, whole, NULL, "state");
    json_decref(whole);
    if (picture)
        put(file, "picture", picture);
    return file;
}
