// libFuzzer targets for every reader, chosen with --target=NAME. seeds.js makes their first inputs.
#include "ai/decide.h"
#include "base/embedded.h"
#include "engine/picture.h"
#include "import/sheet.h"
#include "match/record.h"
#include "odds/odds.h"

#include <stdio.h>
#include <stdlib.h>

enum { STEPS_PLAYED = 12, LINES_READ = 40, BUNDLE_LIMIT = 64 };

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void insist(bool holds, const char *otherwise) {
    if (holds)
        return;
    fprintf(stderr, "%s\n", otherwise);
    abort();
}

static void assert_sound(const Match *match) {
    const char *broken = match->scenario->rules->check_invariants(match->scenario, match->state);
    insist(!broken, broken);
}

static void play_on(Match *match) {
    Refusal refusal = {0};
    for (int step = 0; step < STEPS_PLAYED && match_mover(match) != ACTOR_NOBODY; step++)
        player_decide_once(step % 3 ? PLAYER_RANDOM : PLAYER_QUICK, match, &refusal);
    json_decref(picture_of_state(match->scenario, match->state, VIEWER_UMPIRE, false));
    text_free(&refusal.text);
}

// Takes over the scenario and the faults.
static void try_out(Scenario *scenario, Diagnostics *diagnostics) {
    insist(scenario || diagnostics->count > 0, "refused without a reason");
    diagnostics_free(diagnostics);
    Match *match = scenario ? match_new(scenario, (MatchOptions){.seed = 1}) : NULL;
    if (match && match_roll(match))
        play_on(match);
    match_free(match);
}

static void read_scenario(char *text, size_t size) {
    Diagnostics diagnostics = {0};
    try_out(scenario_parse(text, size, &(Overrides){0}, &diagnostics), &diagnostics);
}

static void read_record(char *text, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Text difference = {0}, written = {0};
    const Node *root = document_parse(text, size, RECORD_LIMIT, &arena, &diagnostics);
    Match *match = root ? record_read(root, &difference, &diagnostics) : NULL;
    if (match) {
        play_on(match);
        match_state_at(match, match->step_count / 2, match->state);
        record_write(match, VIEWER_FIRST, &written);
    }
    match_free(match);
    text_free(&written);
    text_free(&difference);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}

static Scenario *open_scenario(const char *name) {
    const EmbeddedFile *file = embedded_find(embedded_scenarios, name);
    if (file)
        return scenario_parse(file->bytes, file->size, &(Overrides){0}, &(Diagnostics){0});
    Scenario *bare = scenario_of_rules(name, &(Overrides){0}, &(Diagnostics){0});
    Arena arena = {0};
    Scenario *blank =
        scenario_read(node_get(node_get(rulebook_source(&bare->book, &arena), "forms"), "blank"),
                      &(Overrides){0}, &(Diagnostics){0});
    arena_free(&arena);
    scenario_free(bare);
    return blank;
}

// The first line names a bundled scenario, or a rule set for its blank one. Each is read only once.
static const Scenario *take_scenario(char **text) {
    static Scenario *bundled[BUNDLE_LIMIT], *blanks[BUNDLE_LIMIT];
    const char *name = word_next(text, "\n");
    const EmbeddedFile *file = name ? embedded_find(embedded_scenarios, name) : NULL,
                       *rules = name ? embedded_find(embedded_rulebooks, name) : NULL;
    if (!file && !rules)
        return NULL;
    Scenario **kept =
        file ? &bundled[file - embedded_scenarios] : &blanks[rules - embedded_rulebooks];
    return *kept = *kept ? *kept : open_scenario(name);
}

// A line that is refused is asked about out of turn, and the game goes on without it.
static void read_actions(char *text, size_t size) {
    const Scenario *scenario = take_scenario(&text);
    Match *match = scenario ? match_new_borrowing(scenario, (MatchOptions){.seed = 1}) : NULL;
    const char *line = NULL;
    for (int i = 0; match && i < LINES_READ && (line = word_next(&text, "\n")); i++) {
        Refusal refusal = {0};
        Question question = {.action = line, .asker = VIEWER_UMPIRE, .staged = true, .brief = true};
        if (match_roll(match) && !match_act(match, line, &refusal)) {
            json_decref(odds_answer(scenario, match->state, question, &refusal));
            player_decide_once(PLAYER_RANDOM, match, &refusal);
        }
        assert_sound(match);
        text_free(&refusal.text);
    }
    match_free(match);
}

static char *fetch_tileset(const void *tileset, const char *name, size_t *size,
                           const char **encoding) {
    *size = tileset ? strlen(tileset) : 0;
    return tileset ? strdup(tileset) : NULL;
}

// After a form feed comes the tileset that a map may name.
static void read_import(char *text, size_t size) {
    const char *end = text + size;
    const Scenario *base = take_scenario(&text);
    if (!base)
        return;
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Reader reader = {&arena, &diagnostics};
    const char *feed = strchr(text, '\f');
    json_t *file = scenario_write(base, base->opening, false);
    Import import = {.reader = &reader,
                     .base = base,
                     .root = node_from_json(&reader, file, NOWHERE),
                     .fetch = fetch_tileset,
                     .context = feed ? feed + 1 : NULL,
                     .warnings = json_array(),
                     .unnamed = json_array()};
    try_out(import_file(&import, text, (size_t)((feed ? feed : end) - text)), &diagnostics);
    json_decref(import.warnings);
    json_decref(import.unnamed);
    json_decref(file);
    arena_free(&arena);
}

// So that a request for a long search or a million games ends soon.
static bool is_spent(void *patience) {
    return --*(int *)patience < 0;
}

static void read_requests(char *text, size_t size) {
    Sandtable *session = sandtable_open(NULL);
    int patience = 4;
    sandtable_lend(session, (SandtableHost){.context = &patience, .stopped = is_spent});
    const char *line = NULL;
    for (int i = 0; i < LINES_READ && (line = word_next(&text, "\n")); i++) {
        const char *reply = sandtable_request(session, line, strlen(line));
        insist(strncmp(reply, "{\"ok\":", strlen("{\"ok\":")) == 0, reply);
    }
    sandtable_close(session);
}

// The three importers share an entry, which tells a file by its content. Their seeds differ.
static const struct {
    const char *flag;
    void (*read)(char *text, size_t size);
} targets[] = {{"--target=scenario", read_scenario}, {"--target=record", read_record},
               {"--target=action", read_actions},    {"--target=csv", read_import},
               {"--target=tiled", read_import},      {"--target=geojson", read_import},
               {"--target=requests", read_requests}};
static void (*chosen)(char *text, size_t size);

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    for (int i = 1; i < *count; i++)
        for (int target = 0; target < COUNT_OF(targets); target++)
            if (strcmp((*arguments)[i], targets[target].flag) == 0)
                chosen = targets[target].read;
    insist(chosen, "choose a reader, as with --target=scenario");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = calloc(size + 1, 1);
    if (text)
        chosen(memcpy(text, bytes, size), size);
    free(text);
    return 0;
}
