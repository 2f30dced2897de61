#include "engine/scenario.h"

#include "base/embedded.h"
#include "document/build.h"
#include "engine/house_rules.h"
#include "engine/objectives.h"
#include "engine/settings.h"
#include "engine/switches.h"

#include <stdlib.h>

enum { RULESET_LIMIT = 32, DEFAULT_TURNS = 30, MINUTE_LIMIT = 100000 };

static bool open_rulebook(Scenario *scenario, const char *id, Location location, Reader *reader) {
    const char *ids[RULESET_LIMIT + 1] = {0};
    for (int i = 0; i < RULESET_LIMIT && rulesets[i].rules; i++)
        ids[i] = rulesets[i].rules->id;
    int index = word_find(id, ids);
    if (index < 0)
        return diagnose_unknown(reader->diagnostics, location, "rule set", id, ids);
    scenario->rules = rulesets[index].rules;
    scenario->policy = rulesets[index].policy;
    scenario->listing = &rulesets[index];
    const EmbeddedFile *data = embedded_find(embedded_rulebooks, ids[index]);
    Diagnostics own = {0};
    Arena tree = {0};
    const Node *source = document_parse(data->bytes, data->size, SCENARIO_LIMIT, &tree, &own);
    bool sound = source && rulebook_read(&scenario->book, source, scenario->rules->rule_ids,
                                         &(Reader){reader->arena, &own});
    scenario->book.file = data;
    arena_free(&tree);
    Text described = {0};
    diagnostics_describe(&own, data->name, &described);
    if (!sound)
        diagnose(reader->diagnostics, NOWHERE, "the rule set's data is faulty: %s",
                 text_of(&described));
    text_free(&described);
    diagnostics_free(&own);
    return sound;
}

static void apply_lists(Rulebook *book, Overrides lists, Chooser chooser,
                        Diagnostics *diagnostics) {
    json_t *item = NULL;
    EACH_JSON(item, lists.on)
        switch_choose(book, json_string_value(item), true, chooser, NOWHERE, diagnostics);
    EACH_JSON(item, lists.off)
        switch_choose(book, json_string_value(item), false, chooser, NOWHERE, diagnostics);
    EACH_JSON(item, lists.set)
        setting_assign(book, json_string_value(item), diagnostics);
}

static void apply_overrides(Rulebook *book, const Overrides *overrides, Diagnostics *diagnostics) {
    const json_t *arm = overrides->arm;
    apply_lists(book, *overrides, CHOSEN_BY_USER, diagnostics);
    apply_lists(book,
                (Overrides){.on = json_object_get(arm, "on"),
                            .off = json_object_get(arm, "off"),
                            .set = json_object_get(arm, "set")},
                CHOSEN_BY_LAB, diagnostics);
    switches_settle(book, diagnostics);
}

static const char *titled(Reader *reader, const char *id) {
    char *name = read_room(reader, (int)strlen(id) + 1, 1);
    for (size_t i = 0; name && id[i]; i++) {
        bool initial = (i == 0 || id[i - 1] == '-') && id[i] >= 'a' && id[i] <= 'z';
        name[i] = (char)(initial ? id[i] - 'a' + 'A' : id[i]);
    }
    return name ? name : id;
}

static bool is_free_for_a_side(const Scenario *scenario, const char *id) {
    return word_find_same(id, WORDS("dice", "deck", "spectator", "umpire", scenario->sides[0])) < 0;
}

static void add_side(Scenario *scenario, const Node *node, Reader *reader) {
    const char *typed = read_id(reader, node, NULL);
    char *id = typed ? arena_copy(reader->arena, typed) : NULL;
    if (!id || scenario->sides[SIDE_SECOND] || !is_free_for_a_side(scenario, id))
        return;
    for (char *letter = id; *letter; letter++)
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    int side = scenario->sides[SIDE_FIRST] ? SIDE_SECOND : SIDE_FIRST;
    scenario->sides[side] = id;
    scenario->sides_as_typed[side] = typed;
    scenario->side_names[side] = titled(reader, typed);
}

// Where the list is faulty, the units' own sides stand in, so that the other faults are found too.
static bool read_sides(Scenario *scenario, const Node *root, Reader *reader) {
    const Node *list = read_required(reader, root, "sides"), *units = node_get(root, "units");
    if (list && node_length(list) != SIDE_COUNT)
        diagnose(reader->diagnostics, list->location,
                 "name two sides, such as [union, confederate]");
    for (int i = 0; i < node_length(list); i++) {
        const Node *node = node_item(list, i);
        if (node->text && !is_free_for_a_side(scenario, node->text))
            diagnose(reader->diagnostics, node->location,
                     "\"%s\" is taken; name this side otherwise", node->text);
        add_side(scenario, node, reader);
    }
    for (int i = 0; i < node_length(units) && !scenario->sides[SIDE_SECOND]; i++)
        add_side(scenario, node_get(node_item(units, i), "side"), reader);
    if (!scenario->sides[SIDE_SECOND])
        return false;
    scenario->attacker =
        read_keyword(reader, node_get(root, "attacker"), "side", scenario->sides, SIDE_FIRST);
    return true;
}

static void enrol(Scenario *scenario, const Node *units, int piece, const Keys *keys,
                  Reader *reader) {
    const Node *unit = node_item(units, piece);
    read_mapping(reader, unit, keys->words);
    const Node *named = read_required(reader, unit, "id");
    const char *id = read_id(reader, named, "");
    int twin = *id ? word_find_same(id, scenario->piece_ids) : -1;
    if (twin >= 0)
        diagnose(reader->diagnostics, named->location,
                 "duplicate id \"%s\", first on line %d; give each unit its own", id,
                 node_item(units, twin)->location.line);
    scenario->piece_ids[piece] = id;
    int before = reader->diagnostics->count;
    scenario->roster[piece] =
        (RosterEntry){.name = read_text(reader, node_get(unit, "name"), id),
                      .side = read_keyword(reader, read_required(reader, unit, "side"), "side",
                                           scenario->sides, SIDE_FIRST),
                      .type = read_keyword(reader, read_required(reader, unit, "type"), "type",
                                           scenario->rules->types, 0)};
    scenario->roster[piece].misread = reader->diagnostics->count > before;
}

static bool read_roster(Scenario *scenario, const Node *units, Reader *reader) {
    int count = node_length(units);
    if (count > UNIT_LIMIT)
        return diagnose(reader->diagnostics, units->location, "%d units are over the limit of %d",
                        count, UNIT_LIMIT);
    scenario->piece_count = count;
    scenario->piece_ids = read_room(reader, count + 1, sizeof(char *));
    scenario->roster = read_room(reader, count, sizeof *scenario->roster);
    if (!scenario->piece_ids || !scenario->roster)
        return false;
    Keys keys = scenario_unit_keys(scenario);
    for (int piece = 0; piece < count; piece++)
        enrol(scenario, units, piece, &keys, reader);
    return true;
}

bool scenario_read_terms(Scenario *scenario, Setup *setup, const Node *root, Reader *reader) {
    const Schema *schema = &scenario->rules->fields;
    char *counters = read_room(reader, scenario->piece_count + 1, schema->counter_size + 1);
    FieldSource source = {scenario, NULL, -1, setup, root, root, reader};
    scenario->setup = setup;
    scenario->counters = counters;
    if (!counters)
        return false;
    fields_read(schema->terms, &source);
    objectives_read(scenario, root, reader);
    for (source.piece = 0; source.piece < scenario->piece_count; source.piece++) {
        source.record = counters + source.piece * schema->counter_size;
        source.mapping = node_item(node_get(root, "units"), source.piece);
        fields_read(schema->counter, &source);
    }
    return scenario->objectives != NULL;
}

static void read_heading(Scenario *scenario, const Node *root, Reader *reader) {
    const Schema *schema = &scenario->rules->fields;
    Keys keys = {0};
    keys_add(&keys, WORDS("format", "name", "date", "briefing", "minutes", "rules", "switches",
                          "settings", "house-rules", "sides", "attacker", "turns", "map", "units",
                          "state", "picture", "lesson", schema->objective ? "objectives" : NULL));
    keys_add_fields(&keys, schema->terms);
    read_mapping(reader, root, keys.words);
    scenario->name = read_text(reader, node_get(root, "name"), "An unnamed battle");
    scenario->date = read_text(reader, node_get(root, "date"), NULL);
    scenario->briefing = read_text(reader, node_get(root, "briefing"), NULL);
    scenario->backdrop = backdrop_read(node_get(root, "picture"), reader);
    scenario->minutes = read_number(reader, node_get(root, "minutes"), 1, MINUTE_LIMIT, 0);
    scenario->turn_limit =
        read_number(reader, node_get(root, "turns"), 1, TURN_LIMIT, DEFAULT_TURNS);
}

static void read_whole(Scenario *scenario, const Node *root, const Overrides *overrides,
                       Reader *reader) {
    if (root->kind != NODE_MAPPING) {
        diagnose(reader->diagnostics, root->location,
                 "this is not a scenario, which starts with format: 1");
        return;
    }
    if (!read_format(reader, node_get(root, "format"), SCENARIO_FORMAT))
        return;
    const Node *rules = read_required(reader, root, "rules");
    const char *id = read_scalar(reader, rules);
    if (!id || !open_rulebook(scenario, id, rules->location, reader))
        return;
    read_heading(scenario, root, reader);
    bool has_sides = read_sides(scenario, root, reader);
    house_rules_read(scenario, node_get(root, "house-rules"), reader);
    scenario->lesson = lesson_read(&scenario->book, node_get(root, "lesson"), reader);
    switches_read(&scenario->book, node_get(root, "switches"), reader);
    settings_read(&scenario->book, node_get(root, "settings"), reader);
    apply_overrides(&scenario->book, overrides, reader->diagnostics);
    house_rules_apply(&scenario->book, reader);
    if (has_sides && read_roster(scenario, read_required(reader, root, "units"), reader) &&
        scenario->rules->read_setup(scenario, root, reader))
        scenario_read_opening(scenario, root, reader);
    const Listing *listing = scenario->listing;
    if (scenario->opening && listing->prepare &&
        !(scenario->prepared = listing->prepare(scenario, reader->arena)))
        diagnose_no_memory(reader->diagnostics);
}

static Scenario *unless_diagnosed(Scenario *scenario, Diagnostics *diagnostics, bool complete) {
    if (diagnostics->count == 0 && !complete)
        diagnose_no_memory(diagnostics);
    if (diagnostics->count == 0)
        return scenario;
    scenario_free(scenario);
    return NULL;
}

Scenario *scenario_read(const Node *root, const Overrides *overrides, Diagnostics *diagnostics) {
    Scenario *scenario = calloc(1, sizeof *scenario);
    if (scenario)
        read_whole(scenario, root, overrides, &(Reader){&scenario->arena, diagnostics});
    return unless_diagnosed(scenario, diagnostics, scenario && scenario->opening);
}

Scenario *scenario_parse(const char *bytes, size_t size, const Overrides *overrides,
                         Diagnostics *diagnostics) {
    Arena document = {0};
    const Node *root = document_parse(bytes, size, SCENARIO_LIMIT, &document, diagnostics);
    Scenario *scenario = root ? scenario_read(root, overrides, diagnostics) : NULL;
    arena_free(&document);
    return scenario;
}

Scenario *scenario_from_json(const json_t *json, Diagnostics *diagnostics) {
    Arena arena = {0};
    const Node *root = node_from_json(&(Reader){&arena, diagnostics}, json, NOWHERE);
    Scenario *scenario =
        diagnostics->count == 0 ? scenario_read(root, &(Overrides){0}, diagnostics) : NULL;
    arena_free(&arena);
    return scenario;
}

Scenario *scenario_of_rules(const char *ruleset, const Overrides *overrides,
                            Diagnostics *diagnostics) {
    Scenario *scenario = calloc(1, sizeof *scenario);
    if (scenario &&
        open_rulebook(scenario, ruleset, NOWHERE, &(Reader){&scenario->arena, diagnostics}))
        apply_overrides(&scenario->book, overrides, diagnostics);
    return unless_diagnosed(scenario, diagnostics, scenario != NULL);
}

void scenario_free(Scenario *scenario) {
    if (scenario)
        arena_free(&scenario->arena);
    free(scenario);
}

void read_by_side(Reader *reader, const Scenario *scenario, const Node *node,
                  const Node *values[SIDE_COUNT]) {
    bool apart = node && node->kind == NODE_MAPPING && read_mapping(reader, node, scenario->sides);
    for (int side = 0; side < SIDE_COUNT; side++)
        values[side] = apart ? node_get(node, scenario->sides[side]) : node;
}

Actor read_side_or_nobody(Reader *reader, const Scenario *scenario, const Node *node) {
    int side = read_keyword(reader, node, "side",
                            WORDS(scenario->sides[0], scenario->sides[1], "nobody"), SIDE_COUNT);
    return side < SIDE_COUNT ? (Actor)side : ACTOR_NOBODY;
}
