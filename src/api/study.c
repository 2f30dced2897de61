// Reads the lab's question from a request. Each way of asking comes down to a list of arms.
#include "api/api.h"

#include "ai/search.h"
#include "base/embedded.h"
#include "document/writer.h"

#include <stdlib.h>
#include <string.h>

static const char *const study_fields[] = {"scenarios", "scenario", "file", "text",    "on",
                                           "off",       "set",      "seed", "players", "compare",
                                           "rank",      "sweep",    "arms", "confirm", NULL};

static json_t *arm_spec(json_t *name) {
    return json_pack("{so s[] s[] s[]}", "name", name, "on", "off", "set");
}

static void add_switched(json_t *specs, json_t *name, const char *which, bool on, bool is_before) {
    json_t *spec = arm_spec(name);
    append(json_object_get(spec, on ? "on" : "off"), json_string(which));
    put(spec, "is_before", json_boolean(is_before));
    put_string(spec, "change", which);
    append(specs, spec);
}

static void add_swept(json_t *specs, json_t *assignment) {
    json_t *spec = arm_spec(json_incref(assignment));
    append(json_object_get(spec, "set"), assignment);
    append(specs, spec);
}

// NAME=1,2,3 or NAME=1..5; values that are lists themselves are parted by slashes.
static void read_sweep(const char *sweep, json_t *specs, Diagnostics *diagnostics) {
    int length = (int)strcspn(sweep, "="), from = 0, to = 0;
    Text values = {0};
    text_add(&values, sweep[length] ? sweep + length + 1 : "");
    char *rest = values.chars, *dots = rest ? strstr(rest, "..") : NULL;
    if (dots) {
        *dots = '\0';
        bool whole = word_number(rest, &from) && word_number(dots + 2, &to);
        for (int64_t value = from; whole && value <= to && value - from <= ARM_LIMIT; value++)
            add_swept(specs, json_sprintf("%.*s=%d", length, sweep, (int)value));
    }
    const char *parting = rest && strchr(rest, '/') ? "/" : ",";
    for (char *value; !dots && rest && (value = word_next(&rest, parting));)
        add_swept(specs, json_sprintf("%.*s=%s", length, sweep, value));
    if (json_array_size(specs) < 2)
        diagnose(diagnostics, NOWHERE,
                 "the sweep is \"%s\"; write NAME=1,2,3 or NAME=1..5, or NAME=4,3/5,4 for lists",
                 sweep);
    text_free(&values);
}

// NAME: +SWITCH -SWITCH FIGURE=VALUE seed=N
static json_t *read_arm(const char *text, Diagnostics *diagnostics) {
    size_t length = strcspn(text, ":");
    json_t *spec = arm_spec(json_stringn(text, length));
    Text changes = {0};
    text_add(&changes, text[length] ? text + length + 1 : "");
    if (length == 0 || (!text[length] && (*text == '-' || strpbrk(text, "+="))))
        diagnose(diagnostics, NOWHERE,
                 "the arm is \"%s\"; write it as \"NAME: +SWITCH -SWITCH FIGURE=VALUE\"", text);
    for (char *rest = changes.chars, *word; rest && (word = word_next(&rest, " \t"));) {
        if (strncmp(word, "seed=", strlen("seed=")) == 0)
            put_string(spec, "seed", word + strlen("seed="));
        else if (strchr(word, '='))
            append(json_object_get(spec, "set"), json_string(word));
        else
            append(json_object_get(spec, *word == '-' ? "off" : "on"),
                   json_string(word + (*word == '-' || *word == '+')));
    }
    text_free(&changes);
    return spec;
}

static json_t *list_arms(const json_t *request, const Rulebook *book, Diagnostics *diagnostics) {
    const char *compared = string_at(request, "compare"), *sweep = string_at(request, "sweep");
    json_t *specs = json_array(), *arms = json_object_get(request, "arms"), *arm = NULL;
    bool rank = true_at(request, "rank"), named = json_array_size(arms) > 0;
    if ((compared != NULL) + (sweep != NULL) + rank + named > 1)
        diagnose(diagnostics, NOWHERE,
                 "ask one question at a time: compare, rank, sweep or named arms");
    if (compared) {
        add_switched(specs, json_string("off"), compared, false, false);
        add_switched(specs, json_string(compared), compared, true, false);
    } else if (sweep) {
        read_sweep(sweep, specs, diagnostics);
    } else if (!named) {
        append(specs, arm_spec(json_string("as it stands")));
    }
    for (int i = 0; rank && i < book->switch_count; i++)
        add_switched(
            specs,
            json_sprintf(book->switches[i].on ? "without %s" : "with %s", book->switch_names[i]),
            book->switch_names[i], !book->switches[i].on, book->switches[i].on);
    EACH_JSON(arm, arms)
        append(specs, read_arm(json_string_value(arm), diagnostics));
    if (json_array_size(specs) == 1 && string_at(request, "confirm"))
        diagnose(diagnostics, NOWHERE,
                 "there is no effect to confirm; compare, rank, sweep or name arms too");
    if (json_array_size(specs) > ARM_LIMIT)
        diagnose(diagnostics, NOWHERE, "a study has at most %d arms", ARM_LIMIT);
    return specs;
}

// A search against the clock would not repeat.
static Player without_clock(Player player, Diagnostics *diagnostics) {
    if (player == PLAYER_HUMAN)
        diagnose(diagnostics, NOWHERE, "the lab takes computer players only, such as quick,random");
    return player == PLAYER_SEARCH ? player + PLAYOUTS_WITHOUT_A_CLOCK : player;
}

static void read_players(Study *study, const json_t *request, Diagnostics *diagnostics) {
    study->seed = request_seed(request, diagnostics);
    request_players(request, PLAYER_QUICK, study->players, diagnostics);
    for (int side = 0; side < SIDE_COUNT && diagnostics->count == 0; side++)
        study->players[side] = without_clock(study->players[side], diagnostics);
    if (string_at(request, "confirm"))
        study->confirmer = without_clock(
            player_read(string_at(request, "confirm"), PLAYER_QUICK, NOWHERE, diagnostics),
            diagnostics);
}

static void name_arms(Study *study, Diagnostics *diagnostics) {
    json_t *spec = NULL;
    EACH_JSON(spec, study->specs) {
        Arm *arm = &study->arms[study->arm_count++];
        *arm = (Arm){string_at(spec, "name"),
                     string_at(spec, json_object_get(spec, "change") ? "change" : "name"),
                     json_object_get(spec, "seed") ? request_seed(spec, diagnostics) : study->seed,
                     true_at(spec, "is_before")};
        for (const Arm *other = study->arms; other < arm; other++)
            if (word_is(other->name, arm->name))
                diagnose(diagnostics, NOWHERE, "two arms are named \"%s\"; give each its own name",
                         arm->name);
    }
}

// A file's text goes into the study, so that its shards can be joined where the file is not.
static json_t *source_of(const json_t *given, const Scenario *scenario) {
    const char *id = string_at(given, "scenario");
    if (id && !string_at(given, "text") && embedded_find(embedded_scenarios, id))
        return json_string(id);
    json_t *written = scenario_write(scenario, scenario->opening, true);
    Text text = {0};
    text.failed = !write_yaml(written, &text);
    json_decref(written);
    return json_pack("{ss so}", "scenario", request_source_name(given), "text", string_from(&text));
}

// The same games twice would narrow the interval across scenarios.
static void keep_source(Study *study, json_t *source, const char *name, Diagnostics *diagnostics) {
    json_t *sources = json_object_get(study->request, "scenarios"), *earlier = NULL;
    EACH_JSON(earlier, sources)
        if (json_equal(earlier, source))
            diagnose(diagnostics, NOWHERE, "%s is named twice; keep one", name);
    append(sources, source);
}

static void read_battle(const Sandtable *session, Study *study, const json_t *request,
                        const json_t *source, Diagnostics *diagnostics) {
    Arena arena = {0};
    Overrides overrides = request_overrides(request);
    const Node *root = request_scenario_document(session, source, &arena, diagnostics);
    Scenario *plain = root ? scenario_read(root, &overrides, diagnostics) : NULL;
    if (plain && study->scenario_count == 0) {
        study->specs = list_arms(request, &plain->book, diagnostics);
        if (diagnostics->count == 0)
            name_arms(study, diagnostics);
    } else if (plain && study->arm_count > 1 && plain->rules != study->scenarios[0][0]->rules) {
        diagnose(diagnostics, NOWHERE,
                 "%s has other rules than the first scenario; compare within one rule set",
                 plain->name);
    }
    Scenario **arms = study->scenarios[study->scenario_count++];
    for (int arm = 0; arm < study->arm_count && diagnostics->count == 0; arm++) {
        overrides.arm = json_array_get(study->specs, (size_t)arm);
        arms[arm] = scenario_read(root, &overrides, diagnostics);
    }
    Scenario *bare =
        diagnostics->count == 0 ? scenario_read(root, &(Overrides){0}, diagnostics) : NULL;
    if (bare)
        keep_source(study, source_of(source, bare), bare->name, diagnostics);
    scenario_free(bare);
    scenario_free(plain);
    arena_free(&arena);
}

json_t *study_fields_of(const json_t *request) {
    json_t *fields = json_object();
    for (const char *const *key = study_fields; *key; key++)
        if (json_object_get(request, *key))
            put(fields, *key, json_deep_copy(json_object_get(request, *key)));
    return fields;
}

Study *request_study(const Sandtable *session, const json_t *request, json_t **failed) {
    const json_t *sources = json_object_get(request, "scenarios");
    Study *study = calloc(1, sizeof *study);
    Diagnostics diagnostics = {0};
    if (!study)
        return NULL;
    study->request = study_fields_of(request);
    for (const char *const *key = WORDS("scenario", "file", "text"); *key; key++)
        json_object_del(study->request, *key);
    put(study->request, "scenarios", json_array());
    read_players(study, request, &diagnostics);
    if (json_array_size(sources) > BATTLE_LIMIT)
        diagnose(&diagnostics, NOWHERE, "a study has at most %d scenarios", BATTLE_LIMIT);
    for (size_t i = 0; !*failed && (i == 0 || i < json_array_size(sources)); i++) {
        json_t *given = json_array_get(sources, i);
        json_t *source = json_is_string(given)
                             ? json_pack("{sO sO*}", "scenario", given, "encoding",
                                         json_object_get(request, "encoding"))
                             : json_incref(given ? given : (json_t *)request);
        if (diagnostics.count == 0)
            read_battle(session, study, request, source, &diagnostics);
        if (diagnostics.count > 0)
            *failed = failure_diagnosed(&diagnostics, request_source_name(source));
        json_decref(source);
    }
    if (!*failed)
        return study;
    study_free(study);
    return NULL;
}
