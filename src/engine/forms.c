#include "engine/forms.h"

#include "board/area_map.h"
#include "board/hex_map.h"
#include "board/table_map.h"
#include "document/build.h"
#include "engine/house_rules.h"

static const Node *forms_in_data(const Scenario *scenario, Arena *arena) {
    return node_get(rulebook_source(&scenario->book, arena), "forms");
}

Scenario *forms_open_blank(const char *rules, Diagnostics *diagnostics) {
    Scenario *bare = scenario_of_rules(rules, &(Overrides){0}, diagnostics);
    Arena arena = {0};
    const Node *root = bare ? node_get(forms_in_data(bare, &arena), "blank") : NULL;
    Scenario *blank = root ? scenario_read(root, &(Overrides){0}, diagnostics) : NULL;
    arena_free(&arena);
    scenario_free(bare);
    return blank;
}

static const char *control_of(const Field *field) {
    return field->by_side                       ? "by-side"
           : field->parts                       ? "list"
           : field->choices                     ? NULL
           : field->argument == &argument_side  ? "side"
           : field->argument == &argument_piece ? "unit"
                                                : field_kind(field)->control;
}

static json_t *usual_of(const Scenario *blank, const Field *field) {
    if (field->usual)
        return json_string(field->usual);
    if (field->kind == &field_sides)
        return field_sides.write(field, blank, field_default(field, blank, blank->opening, -1));
    bool has_default = field->storage != IN_NOTHING && !field->default_of && !field->required;
    return has_default && !field->argument ? field_kind(field)->write(field, blank, field->standard)
                                           : NULL;
}

// The default is the menu's first entry already.
static json_t *menu_of(const Field *field) {
    json_t *words = from_words(field->choices ? field->choices : field->kind ? NULL : field->words);
    if (!field->choices && !field->default_of && !field->required)
        json_array_remove(words, (size_t)field->standard);
    return words;
}

static json_t *types_in(const Scenario *blank, unsigned types) {
    return types ? from_marks((int)types, blank->rules->types) : NULL;
}

// Adds a control for each field that has a label, under its path in a file.
static json_t *add_controls(const Scenario *blank, const Field *table, const char *prefix,
                            bool fixed, json_t *controls) {
    EACH_FIELD(field, table) {
        if (!field->label && !field->parts)
            continue;
        Text path = {0};
        text_format(&path, "%s%s%s%s", prefix, field->within ? field->within : "",
                    field->within ? "." : "", field->key);
        if (!field->label) {
            text_add(&path, ".");
            add_controls(blank, field->parts, text_of(&path), fixed, controls);
            text_free(&path);
            continue;
        }
        put(controls, text_of(&path),
            json_pack(
                "{ss ss* so* so* so* so* so* so* so*}", "label", field->label, "kind",
                control_of(field), "usual", usual_of(blank, field), "words", menu_of(field), "for",
                types_in(blank, field->form_types ? field->form_types : field->types), "of",
                types_in(blank, field->of), "nearest", field->nearest ? json_true() : NULL, "fixed",
                fixed ? json_true() : NULL, "fields",
                field->parts ? add_controls(blank, field->parts, "", false, json_object()) : NULL));
        text_free(&path);
    }
    return controls;
}

static json_t *passing_keys(const Field *table) {
    Keys keys = {0};
    EACH_FIELD(field, table)
        if (field->passing)
            keys_add(&keys, WORDS(field_outer_key(field)));
    return from_words(keys.words);
}

static json_t *describe_legend(const Scenario *scenario) {
    if (scenario->table)
        return json_pack("{so si}", "grounds", from_words(scenario->table->kinds), "first_line",
                         scenario->table->first_line);
    return json_pack("{so so}", "grounds",
                     from_words(scenario->hexes ? scenario->hexes->legend->grounds
                                                : scenario->areas->legend.grounds),
                     "edges",
                     from_words(scenario->hexes ? scenario->hexes->legend->edges
                                                : scenario->areas->legend.edges + 1));
}

static json_t *describe_fields(const Scenario *blank) {
    const Schema *schema = &blank->rules->fields;
    json_t *unit = add_controls(blank, schema->unit, "", false, json_object()),
           *types = json_object();
    for (const char *const *type = blank->rules->types; *type; type++)
        put(types, *type, json_object());
    json_t *forms =
        json_pack("{so so so so s{so so}}", "types", types, "unit",
                  add_controls(blank, schema->counter, "", true, unit), "battle",
                  add_controls(blank, schema->terms, "", false, json_object()), "progress",
                  add_controls(blank, schema->state, "state.", false, json_object()), "passing",
                  "state", passing_keys(schema->state), "unit", passing_keys(schema->unit));
    if (schema->objective)
        put(forms, "objective",
            json_pack("{so}", "fields",
                      add_controls(blank, schema->objective, "", false, json_object())));
    return forms;
}

json_t *forms_describe(const Scenario *blank) {
    Arena arena = {0};
    json_t *forms = node_to_json(forms_in_data(blank, &arena)), *fields = describe_fields(blank);
    arena_free(&arena);
    json_object_update_recursive(forms, fields);
    json_decref(fields);
    put(forms, "blank", scenario_write_tidily(blank));
    put(forms, "legend", describe_legend(blank));
    put(forms, "hooks", hooks_describe(blank));
    return forms;
}
