#include "engine/switches.h"

static Switch declare(const Node *node, Reader *reader) {
    read_mapping(reader, node, WORDS("name", "title", "default", "text", "needs", "excludes"));
    bool standard = read_flag(reader, node_get(node, "default"), true);
    return (Switch){.name = read_text(reader, read_required(reader, node, "name"), ""),
                    .title = read_text(reader, read_required(reader, node, "title"), ""),
                    .text = read_text(reader, read_required(reader, node, "text"), ""),
                    .standard = standard,
                    .on = standard};
}

bool switches_declare(Rulebook *book, const Node *source, Reader *reader) {
    const Node *list = node_get(source, "switches");
    book->switch_count = node_length(list);
    book->switches = read_room(reader, book->switch_count, sizeof *book->switches);
    book->switch_names = read_room(reader, book->switch_count + 1, sizeof(char *));
    if (!book->switches || !book->switch_names)
        return false;
    for (int i = 0; i < book->switch_count; i++) {
        book->switches[i] = declare(node_item(list, i), reader);
        book->switch_names[i] = book->switches[i].name;
    }
    for (int i = 0; i < book->switch_count; i++) {
        const Node *node = node_item(list, i);
        book->switches[i].needs =
            read_keyword(reader, node_get(node, "needs"), "switch", book->switch_names, NO_SWITCH);
        book->switches[i].excludes = read_keyword(reader, node_get(node, "excludes"), "switch",
                                                  book->switch_names, NO_SWITCH);
    }
    return true;
}

void switch_choose(Rulebook *book, const char *name, bool on, Chooser chooser, Location location,
                   Diagnostics *diagnostics) {
    int index = word_find(name, book->switch_names);
    if (index < 0) {
        diagnose_unknown(diagnostics, location, "switch", name, book->switch_names);
        return;
    }
    Switch *chosen = &book->switches[index];
    if (chosen->chooser == chooser && chosen->on != on)
        diagnose(diagnostics, location, "%s is switched both on and off; choose one", chosen->name);
    chosen->on = on;
    chosen->chooser = chooser;
    chosen->location = location;
}

void switches_read(Rulebook *book, const Node *node, Reader *reader) {
    for (int i = 0, count = read_pairs(reader, node); i < count; i++)
        switch_choose(book, node_key(node, i)->name, read_flag(reader, node_value(node, i), true),
                      CHOSEN_BY_SCENARIO, node_key(node, i)->location, reader->diagnostics);
}

// The one that gives way inherits the other's insistence, so this cannot go round in circles.
static bool give_way(Switch *a, Switch *b) {
    if (a->chooser == b->chooser)
        return false;
    Switch *weaker = a->chooser < b->chooser ? a : b, *stronger = weaker == a ? b : a;
    weaker->on = !weaker->on;
    weaker->chooser = stronger->chooser;
    weaker->location = stronger->location;
    return true;
}

static Switch *lacked_by(const Rulebook *book, const Switch *one) {
    bool lacks = one->on && one->needs != NO_SWITCH && !book->switches[one->needs].on;
    return lacks ? &book->switches[one->needs] : NULL;
}

static Switch *excluded_by(const Rulebook *book, const Switch *one) {
    bool clashes = one->on && one->excludes != NO_SWITCH && book->switches[one->excludes].on;
    return clashes ? &book->switches[one->excludes] : NULL;
}

static bool mend_one_clash(Rulebook *book) {
    for (int i = 0; i < book->switch_count; i++) {
        Switch *one = &book->switches[i];
        Switch *lacked = lacked_by(book, one), *excluded = excluded_by(book, one);
        if ((lacked && give_way(one, lacked)) || (excluded && give_way(one, excluded)))
            return true;
    }
    return false;
}

void switches_settle(Rulebook *book, Diagnostics *diagnostics) {
    while (mend_one_clash(book)) {
    }
    for (int i = 0; i < book->switch_count; i++) {
        const Switch *one = &book->switches[i];
        const Switch *lacked = lacked_by(book, one), *excluded = excluded_by(book, one);
        if (lacked)
            diagnose(diagnostics, one->location, "%s needs %s; switch both on or both off",
                     one->name, lacked->name);
        if (excluded)
            diagnose(diagnostics, one->location, "%s excludes %s; switch one of them off",
                     one->name, excluded->name);
    }
    for (int i = 0; i < book->rule_count; i++) {
        int governor = book->rules[i].governor;
        book->rules_in_force[i] = governor == NO_SWITCH || book->switches[governor].on;
    }
}

json_t *switches_write(const Rulebook *book, bool all) {
    json_t *chosen = json_object();
    for (int i = 0; i < book->switch_count; i++)
        if (all || book->switches[i].on != book->switches[i].standard)
            put(chosen, book->switch_names[i], json_boolean(book->switches[i].on));
    return chosen;
}

json_t *switches_that_are_on(const Rulebook *book) {
    json_t *names = json_array();
    for (int i = 0; i < book->switch_count; i++)
        if (book->switches[i].on)
            append(names, json_string(book->switch_names[i]));
    return names;
}
