// Requests behind the editor: its forms, a draft as it would be played, and files in and out.
#include "api/api.h"
#include "document/writer.h"
#include "engine/forms.h"
#include "engine/picture.h"
#include "import/sheet.h"
#include "match/record.h"

#include <stdlib.h>
#include <string.h>

static json_t *api_forms(Sandtable *session, const json_t *request) {
    if (!string_at(request, "rules"))
        return failure("name the \"rules\"");
    Diagnostics diagnostics = {0};
    Scenario *blank = forms_open_blank(string_at(request, "rules"), &diagnostics);
    if (!blank)
        return failure_diagnosed(&diagnostics, "rules");
    json_t *forms = forms_describe(blank);
    scenario_free(blank);
    return forms;
}

const Operation op_forms = {"forms", api_forms, NEEDS_NO_GAME, TAKES({"rules", AS_TEXT})};

// Takes over the file.
static json_t *as_file(json_t *file) {
    Text text = {0};
    text.failed = !file || !write_yaml(file, &text);
    return json_pack("{so so}", "scenario", file, "text", string_from(&text));
}

static json_t *api_draft(Sandtable *session, const json_t *request) {
    Diagnostics diagnostics = {0};
    Overrides overrides = request_overrides(request);
    Scenario *scenario = request_scenario(session, request, &overrides, &diagnostics);
    if (!scenario)
        return failure_diagnosed(&diagnostics, request_source_name(request));
    json_t *reply = json_pack("{so so so}", "game", describe_game(scenario), "view",
                              picture_of_state(scenario, scenario->opening, VIEWER_UMPIRE, false),
                              "book", rulebook_to_json(&scenario->book));
    scenario_free(scenario);
    return reply;
}

const Operation op_draft = {"draft", api_draft, NEEDS_NO_GAME, TAKES(SOURCE_FIELDS)};

static json_t *as_sheet(const Scenario *scenario, void (*export)(const Scenario *, Text *)) {
    Text text = {0};
    export(scenario, &text);
    return json_pack("{so}", "text", string_from(&text));
}

static json_t *api_export(Sandtable *session, const json_t *request) {
    const char *const *forms = WORDS("scenario", "roster", "tables"),
                      *as = string_at(request, "as");
    Diagnostics diagnostics = {0};
    Overrides overrides = request_overrides(request);
    int form = as ? word_find(as, forms) : 0;
    if (form < 0)
        diagnose_unknown(&diagnostics, NOWHERE, "export", as, forms);
    Scenario *scenario = request_scenario(session, request, &overrides, &diagnostics);
    if (!scenario)
        return failure_diagnosed(&diagnostics, request_source_name(request));
    json_t *reply = form == 0 ? as_file(scenario_write_tidily(scenario))
                              : as_sheet(scenario, form == 1 ? roster_export : tables_export);
    scenario_free(scenario);
    return reply;
}

const Operation op_export = {"export", api_export, NEEDS_NO_GAME,
                             TAKES(SOURCE_FIELDS, {"as", AS_TEXT})};

typedef struct {
    const Sandtable *session;
    const json_t *request;
} Folder;

// A file that the request brings along, or else one beside the file that it names.
static char *fetch_beside(const void *context, const char *name, size_t *size,
                          const char **encoding) {
    const Folder *folder = context;
    const char *last = name + strlen(name);
    while (last > name && !strchr("/\\", last[-1]))
        last--;
    const char *brought = string_at(json_object_get(folder->request, "beside"), last),
               *file = string_at(folder->request, "file");
    *size = brought ? strlen(brought) : 0;
    *encoding = brought ? "UTF-8" : *encoding;
    if (brought || !file || string_at(folder->request, "text") || !folder->session->read_file)
        return brought ? strdup(brought) : NULL;
    Text path = {0};
    text_format(&path, "%.*s%s",
                *name != '/' && strrchr(file, '/') ? (int)(strrchr(file, '/') + 1 - file) : 0, file,
                name);
    char *bytes =
        folder->session->read_file(text_of(&path), (size_t)SCENARIO_MEBIBYTES * MEBIBYTE + 1, size);
    text_free(&path);
    return bytes;
}

static json_t *import_into(const Sandtable *session, const json_t *request, const Scenario *base) {
    Diagnostics diagnostics = {0};
    Arena arena = {0};
    Reader reader = {&arena, &diagnostics};
    json_t *file = scenario_write_tidily(base);
    Import import = {.reader = &reader,
                     .base = base,
                     .root = node_from_json(&reader, file, NOWHERE),
                     .tiles = json_object_get(request, "tiles"),
                     .encoding = request_encoding(request),
                     .fetch = fetch_beside,
                     .context = &(Folder){session, request},
                     .warnings = json_array(),
                     .unnamed = json_array()};
    size_t size = 0;
    char *bytes = request_bytes(session, request, &size, &diagnostics);
    Scenario *made = diagnostics.count == 0 ? import_file(&import, bytes, size) : NULL;
    json_t *reply = made ? as_file(scenario_write_tidily(made))
                         : failure_diagnosed(&diagnostics, request_source_name(request));
    put_string(reply, "kind", import.kind);
    put(reply, "warnings", import.warnings);
    put_filled(reply, "unnamed", import.unnamed);
    scenario_free(made);
    free(bytes);
    json_decref(file);
    arena_free(&arena);
    return reply;
}

static json_t *api_import(Sandtable *session, const json_t *request) {
    const json_t *into = json_object_get(request, "into");
    const char *rules = string_at(request, "rules");
    if (!into && !rules)
        return failure("name the \"rules\", or a scenario to import \"into\"");
    Diagnostics diagnostics = {0};
    json_t *source =
        json_is_string(into) ? json_pack("{sO}", "scenario", into) : json_incref((json_t *)into);
    Scenario *base = source ? request_scenario(session, source, &(Overrides){0}, &diagnostics)
                            : forms_open_blank(rules, &diagnostics);
    json_t *reply = !base ? failure_diagnosed(&diagnostics, request_source_name(source))
                    : rules && !word_is(rules, base->rules->id)
                        ? failure("%s is played by the rules \"%s\", and not \"%s\"", base->name,
                                  base->rules->id, rules)
                        : import_into(session, request, base);
    scenario_free(base);
    json_decref(source);
    return reply;
}

const Operation op_import = {"import", api_import, NEEDS_NO_GAME,
                             TAKES(DOCUMENT_FIELDS, {"rules", AS_TEXT}, {"into", AS_SOURCE},
                                   {"tiles", AS_TEXTS}, {"beside", AS_OBJECT})};
