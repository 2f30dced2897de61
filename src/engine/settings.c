#include "engine/settings.h"

#include "base/numbers.h"
#include <stdio.h>
#include <string.h>

enum { VALUE_LIMIT = 10000 };

static bool read_value(const Setting *setting, const char *word, int *value) {
    bool flag = false;
    if (setting->words)
        return (*value = word_find(word, setting->words)) >= 0;
    if (setting->yes_no && word_flag(word, &flag)) {
        *value = flag;
        return true;
    }
    return !setting->yes_no && (setting->decimal ? word_hundredths : word_number)(word, value) &&
           *value >= setting->lowest && *value <= setting->highest &&
           (*value - setting->lowest) % setting->step == 0;
}

static bool add_value(const Setting *setting, const char *word, Values *values) {
    return values->count < setting->longest &&
           read_value(setting, word, &values->at[values->count++]);
}

static void say_value(const Setting *setting, int value, Text *out) {
    if (setting->words || setting->yes_no)
        text_add(out, setting->words ? setting->words[value] : value ? "yes" : "no");
    else
        say_hundredths(setting->decimal ? value : 100 * value, out);
}

static void say_bounds(const Setting *setting, Text *out) {
    if (setting->shortest < setting->longest)
        text_format(out, "%d to ", setting->shortest);
    if (setting->longest > 1)
        text_format(out, "%d values, each ", setting->longest);
    for (int i = 0; setting->words && setting->words[i]; i++)
        text_format(out, "%s%s", i == 0 ? "one of " : ", ", setting->words[i]);
    if (setting->words || setting->yes_no) {
        text_add(out, setting->yes_no ? "yes or no" : "");
        return;
    }
    text_add(out, setting->decimal ? "a number from " : "a whole number from ");
    say_value(setting, setting->lowest, out);
    text_add(out, " to ");
    say_value(setting, setting->highest, out);
    if (setting->step > 1)
        text_format(out, ", in steps of %d", setting->step);
}

bool setting_takes(const Setting *setting, const char *word) {
    return add_value(setting, word, &(Values){0});
}

static void assign(Setting *setting, const char *typed, Location location,
                   Diagnostics *diagnostics) {
    Text words = {0};
    text_add(&words, typed);
    Values values = {0};
    bool sound = !words.failed;
    for (char *rest = words.chars, *word; sound && (word = word_next(&rest, ", []"));)
        sound = add_value(setting, word, &values);
    if (sound && values.count >= setting->shortest) {
        setting->values = setting->given = values;
    } else {
        text_clear(&words);
        say_bounds(setting, &words);
        diagnose(diagnostics, location, "%s is \"%s\"; use %s", setting->name, typed,
                 text_of(&words));
    }
    text_free(&words);
}

static void assign_node(Setting *setting, const Node *node, Reader *reader) {
    Text typed = {0};
    for (int i = 0; i < node_length(node); i++) {
        const char *word = read_scalar(reader, node_item(node, i));
        text_format(&typed, "%s%s", i > 0 ? ", " : "", word ? word : "");
    }
    assign(setting, text_of(&typed), node->location, reader->diagnostics);
    text_free(&typed);
}

static void declare(Rulebook *book, const char *name, const Node *bounds, const Node *value,
                    Reader *reader) {
    read_mapping(reader, bounds,
                 WORDS("text", "value", "from", "to", "step", "shortest", "longest", "yes-no",
                       "decimal", "words"));
    book->setting_names[book->setting_count] = name;
    Setting *setting = &book->settings[book->setting_count++];
    bool decimal = read_flag(reader, node_get(bounds, "decimal"), false);
    const Node *from = node_get(bounds, "from"), *to = node_get(bounds, "to");
    *setting = (Setting){
        .name = name,
        .text = read_text(reader, read_required(reader, bounds, "text"), ""),
        .lowest = decimal ? read_hundredths(reader, from, VALUE_LIMIT, 0)
                          : read_number(reader, from, -VALUE_LIMIT, VALUE_LIMIT, 0),
        .highest = (decimal ? 100 : 1) * read_number(reader, to, 0, VALUE_LIMIT, 1),
        .step = read_number(reader, node_get(bounds, "step"), 1, VALUE_LIMIT, 1),
        .shortest = read_number(reader, node_get(bounds, "shortest"), 1, SETTING_VALUE_LIMIT, 1),
        .longest = read_number(reader, node_get(bounds, "longest"), 1, SETTING_VALUE_LIMIT, 1),
        .yes_no = read_flag(reader, node_get(bounds, "yes-no"), false),
        .decimal = decimal,
        .words = read_texts(reader, node_get(bounds, "words"))};
    if (value)
        assign_node(setting, value, reader);
    setting->standard = setting->values;
}

// A row may leave out the columns that mean nothing for it.
static void declare_row(Rulebook *book, const char *row, const Node *cells, const Node *columns,
                        Reader *reader) {
    for (int i = 0; i < cells->count; i++) {
        const char *column = node_key(cells, i)->text;
        char *name = read_room(reader, WORD_LIMIT + 1, 1);
        if (!name)
            return;
        snprintf(name, WORD_LIMIT + 1, "%s.%s", row, column);
        declare(book, name, read_required(reader, columns, column), node_value(cells, i), reader);
    }
}

static int count_cells(const Node *tables, Reader *reader) {
    int count = 0;
    for (int i = 0; i < node_length(tables); i++) {
        read_mapping(reader, node_item(tables, i), WORDS("title", "chapter", "columns", "rows"));
        const Node *rows = read_required(reader, node_item(tables, i), "rows");
        for (int row = 0; row < read_pairs(reader, rows); row++)
            count += read_pairs(reader, node_value(rows, row));
    }
    return count;
}

bool settings_declare(Rulebook *book, const Node *source, Reader *reader) {
    const Node *singles = node_get(source, "settings");
    const Node *tables = node_get(source, "tables");
    int single_count = book->single_count = read_pairs(reader, singles);
    int count = single_count + count_cells(tables, reader);
    book->settings = read_room(reader, count, sizeof *book->settings);
    book->setting_names = read_room(reader, count + 1, sizeof(char *));
    if (reader->diagnostics->count > 0)
        return false;
    for (int i = 0; i < single_count; i++)
        declare(book, read_text(reader, node_key(singles, i), ""), node_value(singles, i),
                read_required(reader, node_value(singles, i), "value"), reader);
    for (int i = 0; i < node_length(tables); i++) {
        const Node *rows = node_get(node_item(tables, i), "rows");
        for (int row = 0; row < rows->count; row++)
            declare_row(book, node_key(rows, row)->name, node_value(rows, row),
                        node_get(node_item(tables, i), "columns"), reader);
    }
    return true;
}

static Setting *find(const Rulebook *book, const char *name, Location location,
                     Diagnostics *diagnostics) {
    int index = word_find(name, book->setting_names);
    if (index < 0)
        diagnose_unknown(diagnostics, location, "setting", name, book->setting_names);
    return index < 0 ? NULL : &book->settings[index];
}

static void override(Setting *setting, const Node *key, const Node *value, Reader *reader) {
    if (setting->line > 0)
        diagnose(reader->diagnostics, key->location, "%s is set twice, first on line %d; keep one",
                 setting->name, setting->line);
    setting->line = max(1, key->location.line);
    assign_node(setting, value, reader);
}

static void read_group(Rulebook *book, const char *prefix, const Node *group, Reader *reader) {
    for (int i = 0, count = read_pairs(reader, group); i < count; i++) {
        const Node *key = node_key(group, i), *value = node_value(group, i);
        bool nested = value->kind == NODE_MAPPING;
        Text name = {0};
        text_format(&name, "%s%s%s", prefix, key->name, nested ? "." : "");
        Setting *setting =
            nested ? NULL : find(book, text_of(&name), key->location, reader->diagnostics);
        if (nested)
            read_group(book, text_of(&name), value, reader);
        else if (setting)
            override(setting, key, value, reader);
        text_free(&name);
    }
}

void settings_read(Rulebook *book, const Node *node, Reader *reader) {
    read_group(book, "", node, reader);
}

void setting_assign(Rulebook *book, const char *assignment, Diagnostics *diagnostics) {
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        diagnose(diagnostics, NOWHERE, "\"%s\" sets nothing; write NAME=VALUE", assignment);
        return;
    }
    Text name = {0};
    text_add_bytes(&name, assignment, (size_t)(equals - assignment));
    Setting *setting = find(book, text_of(&name), NOWHERE, diagnostics);
    if (setting) {
        setting->insisted = true;
        assign(setting, equals + 1, NOWHERE, diagnostics);
    }
    text_free(&name);
}

const Setting *setting_named(const Rulebook *book, const char *format, ...) {
    char name[WORD_LIMIT + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    int index = word_find(name, book->setting_names);
    return index < 0 ? NULL : &book->settings[index];
}

Values setting_values(const Rulebook *book, const char *group, const char *name,
                      Diagnostics *diagnostics) {
    const Setting *setting =
        group ? setting_named(book, "%s.%s", group, name) : setting_named(book, "%s", name);
    if (!setting)
        diagnose(diagnostics, NOWHERE, "the rule set's data has no %s for %s", name,
                 group ? group : "it");
    return setting ? setting->values : (Values){0};
}

void setting_say(const Setting *setting, const Values *values, Text *out) {
    for (int i = 0; i < values->count; i++) {
        text_add(out, i > 0 ? ", " : "");
        say_value(setting, values->at[i], out);
    }
}

static json_t *value_to_json(const Setting *setting, int value) {
    if (setting->words)
        return json_string(setting->words[value]);
    return setting->yes_no ? json_boolean(value)
                           : from_hundredths(setting->decimal ? value : 100 * value);
}

json_t *setting_to_json(const Setting *setting, const Values *values) {
    if (setting->longest == 1)
        return value_to_json(setting, values->at[0]);
    json_t *list = json_array();
    for (int i = 0; i < values->count; i++)
        append(list, value_to_json(setting, values->at[i]));
    return list;
}

json_t *settings_write(const Rulebook *book, bool all) {
    json_t *written = json_object();
    for (int i = 0; i < book->setting_count; i++) {
        const Setting *setting = &book->settings[i];
        if (all || memcmp(&setting->given, &setting->standard, sizeof(Values)) != 0)
            put(written, setting->name, setting_to_json(setting, &setting->given));
    }
    return written;
}

static json_t *describe_row(const Rulebook *book, const Node *row, const Node *columns) {
    json_t *cells = json_pack("[s]", row->name);
    for (int i = 0; i < columns->count; i++) {
        const Setting *cell = setting_named(book, "%s.%s", row->text, node_key(columns, i)->text);
        Text text = {0};
        if (cell)
            setting_say(cell, &cell->values, &text);
        append(cells, string_from(&text));
    }
    return cells;
}

static json_t *describe_table(const Rulebook *book, const Node *table) {
    const Node *columns = node_get(table, "columns"), *rows = node_get(table, "rows");
    json_t *heads = json_pack("[s]", ""), *keys = json_array(), *body = json_array();
    for (int i = 0; i < columns->count; i++) {
        append(heads, json_string(node_get(node_value(columns, i), "text")->text));
        append(keys, json_string(node_key(columns, i)->text));
    }
    for (int i = 0; i < rows->count; i++)
        append(body, describe_row(book, node_key(rows, i), columns));
    return json_pack("{ss ss so so so}", "title", node_get(table, "title")->text, "chapter",
                     node_get(table, "chapter")->text, "columns", heads, "keys", keys, "rows",
                     body);
}

void settings_describe(const Rulebook *book, const Node *source, json_t *rulebook) {
    json_t *settings = json_array(), *described = json_array();
    for (int i = 0; i < book->setting_count; i++) {
        const Setting *setting = &book->settings[i];
        Text bounds = {0};
        say_bounds(setting, &bounds);
        append(settings, json_pack("{ss ss so so so}", "name", setting->name, "text", setting->text,
                                   "value", setting_to_json(setting, &setting->values), "default",
                                   setting_to_json(setting, &setting->standard), "takes",
                                   string_from(&bounds)));
    }
    const Node *tables = node_get(source, "tables");
    for (int i = 0; i < node_length(tables); i++)
        append(described, describe_table(book, node_item(tables, i)));
    put(rulebook, "settings", settings);
    put(rulebook, "tables", described);
}
