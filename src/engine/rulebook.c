#include "engine/rulebook.h"

#include "engine/settings.h"
#include "engine/switches.h"

#include <limits.h>
#include <string.h>

const char *const hiding_names[] = {"nothing", "cards", "side", NULL};

static int governor_of(const Rulebook *book, const char *id) {
    for (int i = 0; i < book->switch_count; i++) {
        size_t length = strlen(book->switch_names[i]);
        if (strncmp(id, book->switch_names[i], length) == 0 && id[length] == '.')
            return i;
    }
    return NO_SWITCH;
}

static Rule read_rule(const Rulebook *book, const Node *node, Reader *reader) {
    read_mapping(reader, node,
                 WORDS("id", "title", "text", "readings", "hides", "must-fire", "optional"));
    const char *id = read_text(reader, read_required(reader, node, "id"), "");
    return (Rule){.id = id,
                  .title = read_text(reader, read_required(reader, node, "title"), ""),
                  .text = read_text(reader, read_required(reader, node, "text"), ""),
                  .readings = read_texts(reader, node_get(node, "readings")),
                  .governor = governor_of(book, id),
                  .hides = read_keyword(reader, node_get(node, "hides"), "secret", hiding_names, 0),
                  .optional = read_flag(reader, node_get(node, "optional"), false),
                  .must_fire = read_flag(reader, node_get(node, "must-fire"), false)};
}

static bool read_chapter(Rulebook *book, const Node *chapter, const char *const *ids,
                         Reader *reader) {
    read_mapping(reader, chapter, WORDS("title", "rules"));
    const char *title = read_text(reader, read_required(reader, chapter, "title"), "");
    const Node *rules = node_get(chapter, "rules");
    for (int i = 0; i < node_length(rules); i++) {
        Rule rule = read_rule(book, node_item(rules, i), reader);
        const char *expected = ids[book->rule_count];
        if (!expected || strcmp(rule.id, expected) != 0)
            return diagnose(reader->diagnostics, node_item(rules, i)->location,
                            "the code expects %s here", expected ? expected : "no more rules");
        rule.chapter = title;
        book->rules[book->rule_count++] = rule;
    }
    return true;
}

static bool read_rules(Rulebook *book, const Node *source, const char *const *ids, Reader *reader) {
    int count = 0;
    while (ids[count])
        count++;
    book->built_in_rules = count;
    book->rules = read_room(reader, count, sizeof *book->rules);
    book->rules_in_force = read_room(reader, count, sizeof *book->rules_in_force);
    if (!book->rules || !book->rules_in_force)
        return false;
    const Node *chapters = node_get(source, "chapters");
    for (int i = 0; i < node_length(chapters); i++)
        if (!read_chapter(book, node_item(chapters, i), ids, reader))
            return false;
    return book->rule_count == count || diagnose(reader->diagnostics, source->location,
                                                 "rule %s is missing", ids[book->rule_count]);
}

bool rulebook_read(Rulebook *book, const Node *source, const char *const *rule_ids,
                   Reader *reader) {
    int diagnostics_before = reader->diagnostics->count;
    read_mapping(reader, source,
                 WORDS("title", "revision", "credit", "caveat", "results", "switches", "settings",
                       "tables", "chapters", "forms"));
    *book = (Rulebook){.title = read_text(reader, node_get(source, "title"), "")};
    book->revision = read_number(reader, read_required(reader, source, "revision"), 1, INT_MAX, 1);
    return switches_declare(book, source, reader) && settings_declare(book, source, reader) &&
           read_rules(book, source, rule_ids, reader) &&
           reader->diagnostics->count == diagnostics_before;
}

void rulebook_fill_in(const Rulebook *book, const char *text, Text *out) {
    while (*text) {
        size_t plain = strcspn(text, "{"), gap = strcspn(text + plain, "}");
        text_add_bytes(out, text, plain);
        text += plain;
        if (text[gap] != '}')
            break;
        const Setting *setting = setting_named(book, "%.*s", (int)gap - 1, text + 1);
        if (setting)
            setting_say(setting, &setting->values, out);
        else
            text_add_bytes(out, text, gap + 1);
        text += gap + 1;
    }
    text_add(out, text);
}

Hiding rulebook_hiding(const Rulebook *book) {
    Hiding hiding = HIDES_NOTHING;
    for (int i = 0; i < book->rule_count; i++)
        if (in_force(book, i) && book->rules[i].hides > hiding)
            hiding = book->rules[i].hides;
    return hiding;
}

const char *rulebook_title_of(const Rulebook *book, const char *id) {
    for (int i = 0; i < book->rule_count; i++)
        if (strcmp(book->rules[i].id, id) == 0)
            return book->rules[i].title;
    return id;
}

static json_t *filled_in(const Rulebook *book, const char *text) {
    Text out = {0};
    rulebook_fill_in(book, text, &out);
    return string_from(&out);
}

static json_t *rule_to_json(const Rulebook *book, int index) {
    const Rule *rule = &book->rules[index];
    json_t *readings = json_array();
    for (int i = 0; rule->readings && rule->readings[i]; i++)
        append(readings, filled_in(book, rule->readings[i]));
    return json_pack(
        "{ss ss so ss so ss* sb sb sb}", "id", rule->id, "title", rule->title, "text",
        filled_in(book, rule->text), "chapter", rule->chapter, "readings", readings, "switch",
        rule->governor == NO_SWITCH ? NULL : book->switch_names[rule->governor], "in_force",
        in_force(book, index), "must_fire", rule->must_fire, "optional", rule->optional);
}

static json_t *switch_to_json(const Rulebook *book, const Switch *one) {
    return json_pack("{ss sb ss sb sb so ss* ss*}", "name", one->name, "own",
                     one >= book->switches + book->switch_count - book->house_rule_count, "title",
                     one->title, "default", one->standard, "on", one->on, "text",
                     filled_in(book, one->text), "needs",
                     one->needs == NO_SWITCH ? NULL : book->switch_names[one->needs], "excludes",
                     one->excludes == NO_SWITCH ? NULL : book->switch_names[one->excludes]);
}

const Node *rulebook_source(const Rulebook *book, Arena *arena) {
    Diagnostics diagnostics = {0};
    const Node *source = document_parse(book->file->bytes, book->file->size,
                                        (SizeLimit){"a rulebook", 1}, arena, &diagnostics);
    diagnostics_free(&diagnostics);
    return source;
}

json_t *rulebook_to_json(const Rulebook *book) {
    Arena arena = {0};
    const Node *source = rulebook_source(book, &arena);
    json_t *json = json_object(), *switches = json_array(), *rules = json_array();
    for (const char *const *key = WORDS("title", "credit", "caveat"); *key; key++)
        if (node_get(source, *key))
            put_string(json, *key, node_get(source, *key)->text);
    for (int i = 0; i < book->switch_count; i++)
        append(switches, switch_to_json(book, &book->switches[i]));
    for (int i = 0; i < book->rule_count; i++)
        append(rules, rule_to_json(book, i));
    const Node *worded = node_get(source, "results");
    json_t *results = json_object();
    for (int i = 0; worded && i < worded->count; i++)
        put_string(results, node_key(worded, i)->text, node_value(worded, i)->text);
    put(json, "results", results);
    put(json, "switches", switches);
    put(json, "rules", rules);
    settings_describe(book, source, json);
    arena_free(&arena);
    return json;
}
