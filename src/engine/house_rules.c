#include "engine/house_rules.h"

#include "base/json.h"
#include "base/numbers.h"
#include "engine/settings.h"

#include <string.h>

enum { HOUSE_RULE_LIMIT = 16, CLAUSE_LIMIT = 16, RULES_EACH = CLAUSE_LIMIT + 2 };

// A copy of an array, with room for more.
static void *widen(Reader *reader, const void *items, int count, int more, size_t size) {
    void *room = read_room(reader, count + more + 1, size);
    return room ? memcpy(room, items, (size_t)count * size) : NULL;
}

static bool make_room(Rulebook *book, int count, Reader *reader) {
    Rulebook wider = *book;
    wider.switches = widen(reader, book->switches, book->switch_count, count, sizeof(Switch));
    wider.switch_names =
        widen(reader, book->switch_names, book->switch_count, count, sizeof(char *));
    wider.rules = widen(reader, book->rules, book->rule_count, count * RULES_EACH, sizeof(Rule));
    wider.rules_in_force = read_room(reader, book->rule_count + count * RULES_EACH, sizeof(bool));
    wider.house_rules = read_room(reader, count, sizeof(HouseRule));
    bool made = wider.switches && wider.switch_names && wider.rules && wider.rules_in_force &&
                wider.house_rules;
    *book = made ? wider : *book;
    return made;
}

// Takes over the text.
static int add_rule(Rulebook *book, const HouseRule *house, const char *part, Text *text,
                    Reader *reader) {
    const Switch *governor = &book->switches[house->governor];
    Text id = {0}, title = {0};
    text_format(&id, "%s.%s", governor->name, part);
    text_add(&title, governor->title);
    if (book->rules[book->rule_count - 1].governor == house->governor)
        text_format(&title, " (%s)", part);
    book->rules[book->rule_count] = (Rule){.id = keep_text(reader, &id),
                                           .title = keep_text(reader, &title),
                                           .text = keep_text(reader, text),
                                           .chapter = "Your own house rules",
                                           .governor = house->governor};
    return book->rule_count++;
}

static void read_figures(Rulebook *book, HouseRule *house, const Node *node, Reader *reader) {
    Rulebook scratch = *book;
    scratch.settings =
        node ? widen(reader, book->settings, book->setting_count, 0, sizeof(Setting)) : NULL;
    if (!scratch.settings)
        return;
    for (int i = 0; i < book->setting_count; i++)
        scratch.settings[i].line = 0;
    settings_read(&scratch, node, reader);
    house->figures = scratch.settings;
    Text text = {0};
    for (const Setting *one = house->figures; one < house->figures + book->setting_count; one++) {
        if (one->line == 0)
            continue;
        text_format(&text, "%s\"%s\" is ", text.length > 0 ? " " : "", one->name);
        setting_say(one, &one->values, &text);
        text_add(&text, ".");
    }
    if (text.length > 0)
        add_rule(book, house, "figures", &text, reader);
}

static void read_omissions(Rulebook *book, HouseRule *house, const Node *list, Reader *reader) {
    bool *left_out = read_room(reader, book->built_in_rules, sizeof(bool));
    const char **ids = read_room(reader, book->built_in_rules + 1, sizeof(char *));
    if (!left_out || !ids)
        return;
    house->leaves_out = left_out;
    for (int rule = 0; rule < book->built_in_rules; rule++)
        ids[rule] = book->rules[rule].id;
    Text text = {0};
    for (int i = 0; i < node_length(list); i++) {
        int rule = read_keyword(reader, node_item(list, i), "rule", ids, -1);
        if (rule < 0)
            continue;
        if (!book->rules[rule].optional)
            diagnose(
                reader->diagnostics, node_item(list, i)->location,
                "other rules rest on %s, so it cannot be left out by itself; change a figure or a switch instead",
                ids[rule]);
        left_out[rule] = true;
        text_format(&text, "%s\"%s\" does not apply.", i > 0 ? " " : "", book->rules[rule].title);
    }
    if (text.length > 0)
        add_rule(book, house, "without", &text, reader);
}

static void read_clauses(Scenario *scenario, HouseRule *house, const Node *list, Reader *reader) {
    if (node_length(list) > CLAUSE_LIMIT)
        diagnose(reader->diagnostics, list->location, "a house rule has at most %d clauses",
                 CLAUSE_LIMIT);
    house->clauses = read_room(reader, CLAUSE_LIMIT, sizeof(Clause));
    for (int i = 0; house->clauses && i < min(node_length(list), CLAUSE_LIMIT); i++) {
        Clause *clause = &house->clauses[house->clause_count++];
        *clause = clause_read(scenario, node_item(list, i),
                              scenario->book.switches[house->governor].title, reader);
        Text text = {0}, number = {0};
        clause_say(scenario, clause, &text);
        text_format(&number, "%d", i + 1);
        clause->rule = add_rule(&scenario->book, house, text_of(&number), &text, reader);
        text_free(&number);
    }
}

static const char *read_name(const Rulebook *book, const Node *node, Reader *reader) {
    const Node *named = read_required(reader, node, "name");
    const char *name = read_id(reader, named, "");
    if (*name && (word_find_same(name, book->switch_names) >= 0 || word_is(name, "base")))
        diagnose(reader->diagnostics, named->location,
                 "there is a switch \"%s\" already; name this one otherwise", name);
    else if (*name && (strchr("+-", *name) || strpbrk(name, ".:")))
        diagnose(reader->diagnostics, named->location,
                 "\"%s\" cannot name a switch; use words and hyphens", name);
    return name;
}

static void read_house_rule(Scenario *scenario, const Node *node, Reader *reader) {
    Rulebook *book = &scenario->book;
    read_mapping(reader, node,
                 WORDS("name", "title", "text", "default", "settings", "without", "clauses"));
    const char *name = read_name(book, node, reader);
    bool standard = read_flag(reader, node_get(node, "default"), true);
    HouseRule *house = &book->house_rules[book->house_rule_count++];
    *house = (HouseRule){.governor = book->switch_count++,
                         .text = read_text(reader, node_get(node, "text"), NULL)};
    Switch *own = &book->switches[house->governor];
    *own = (Switch){.name = book->switch_names[house->governor] = name,
                    .title = read_text(reader, node_get(node, "title"), name),
                    .needs = NO_SWITCH,
                    .excludes = NO_SWITCH,
                    .standard = standard,
                    .on = standard};
    int first_rule = book->rule_count;
    read_figures(book, house, node_get(node, "settings"), reader);
    read_omissions(book, house, node_get(node, "without"), reader);
    read_clauses(scenario, house, node_get(node, "clauses"), reader);
    if (book->rule_count == first_rule)
        diagnose(reader->diagnostics, node->location,
                 "the house rule \"%s\" does nothing; give it settings, without or clauses", name);
    Text told = {0};
    for (int rule = first_rule; rule < book->rule_count; rule++)
        text_format(&told, "%s%s", rule > first_rule ? " " : "", book->rules[rule].text);
    own->text = house->text ? house->text : keep_text(reader, &told);
    text_free(&told);
    own->works_unseen = node_get(node, "settings") || node_get(node, "without");
    for (int i = 0; i < house->clause_count; i++)
        own->works_unseen |= house->clauses[i].forbids;
}

void house_rules_read(Scenario *scenario, const Node *list, Reader *reader) {
    int count = node_length(list);
    if (count > HOUSE_RULE_LIMIT)
        diagnose(reader->diagnostics, list->location,
                 "a scenario has at most %d house rules of its own", HOUSE_RULE_LIMIT);
    else if (count > 0 && make_room(&scenario->book, count, reader))
        for (int i = 0; i < count; i++)
            read_house_rule(scenario, node_item(list, i), reader);
}

// A figure that the user has set for this game overrules the house rule, also in the game's record.
static void apply_one(Rulebook *book, const HouseRule *house, Clause *in_effect) {
    bool on = book->switches[house->governor].on;
    for (int i = 0; on && house->figures && i < book->setting_count; i++) {
        if (book->settings[i].insisted)
            house->figures[i].values = book->settings[i].given;
        if (house->figures[i].line > 0)
            book->settings[i].values = house->figures[i].values;
    }
    for (int rule = 0; on && house->leaves_out && rule < book->built_in_rules; rule++)
        book->rules_in_force[rule] &= !house->leaves_out[rule];
    for (int i = 0; on && in_effect && i < house->clause_count; i++)
        in_effect[book->clause_count++] = house->clauses[i];
}

void house_rules_apply(Rulebook *book, Reader *reader) {
    Clause *in_effect =
        read_room(reader, book->rule_count - book->built_in_rules + 1, sizeof(Clause));
    book->clauses = in_effect;
    for (int i = 0; i < book->house_rule_count; i++)
        apply_one(book, &book->house_rules[i], in_effect);
}

static json_t *write_one(const Scenario *scenario, const HouseRule *house) {
    const Rulebook *book = &scenario->book;
    const Switch *own = &book->switches[house->governor];
    json_t *figures = json_object(), *without = json_array(), *clauses = json_array();
    for (int i = 0; house->figures && i < book->setting_count; i++)
        if (house->figures[i].line > 0)
            put(figures, book->setting_names[i],
                setting_to_json(&house->figures[i], &house->figures[i].values));
    for (int rule = 0; rule < book->built_in_rules; rule++)
        if (house->leaves_out[rule])
            append(without, json_string(book->rules[rule].id));
    for (int i = 0; i < house->clause_count; i++)
        append(clauses, clause_write(scenario, &house->clauses[i]));
    json_t *written = json_pack("{ss ss ss* so*}", "name", own->name, "title", own->title, "text",
                                house->text, "default", own->standard ? NULL : json_false());
    put_filled(written, "settings", figures);
    put_filled(written, "without", without);
    put_filled(written, "clauses", clauses);
    return written;
}

json_t *house_rules_write(const Scenario *scenario) {
    json_t *list = json_array();
    for (int i = 0; i < scenario->book.house_rule_count; i++)
        append(list, write_one(scenario, &scenario->book.house_rules[i]));
    return list;
}
