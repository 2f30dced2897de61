// A rule set's figures and tables as a sheet. Each cell is the setting ROW.COLUMN, so any tables
// may follow one another, and one may lie on its side as printed odds tables do.
#include "base/numbers.h"
#include "engine/settings.h"
#include "import/sheet.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Import *import;
    const Rulebook *book;
    const Sheet *sheet;
    bool turned;
    int lines, width, key_column, heading_line;
    int (*set_on)[SETTING_VALUE_LIMIT + 1]; // the sheet's line, by setting and item
} Tables;

static Node *cell_at(const Tables *tables, int line, int column) {
    return tables->turned ? tables->sheet->cells[column][line] : tables->sheet->cells[line][column];
}

// The first column that may hold a value. Above a table on its side there are only titles.
static int first_column(const Tables *tables) {
    return tables->turned ? tables->key_column : 0;
}

static Node *value_at(const Tables *tables, int line, int column) {
    return column == tables->key_column ? NULL : cell_at(tables, line, column);
}

// A spreadsheet takes 3:1 for a time, and writes it back as 3:01 or 03:01:00 AM.
static void spell_row(const char *text, char name[WORD_LIMIT + 1]) {
    char *end = NULL;
    long hours = strtol(text, &end, 10);
    long minutes = end > text && *end == ':' ? strtol(end + 1, &end, 10) : 0;
    if (minutes > 0 && word_find(end, WORDS("", ":00", " AM", ":00 AM")) >= 0)
        snprintf(name, WORD_LIMIT + 1, "%ld:%ld", hours, minutes);
    else
        snprintf(name, WORD_LIMIT + 1, "%s", text);
    word_fold(name);
}

static json_t *list_rows(const Rulebook *book) {
    json_t *rows = json_object();
    for (int i = 0; i < book->setting_count; i++) {
        char name[WORD_LIMIT + 1];
        snprintf(name, sizeof name, "%s", book->setting_names[i]);
        word_fold(name);
        name[i < book->single_count ? WORD_LIMIT : strcspn(name, ".")] = '\0';
        put(rows, name, json_true());
    }
    return rows;
}

static bool names_a_row(const json_t *rows, const Node *cell) {
    char name[WORD_LIMIT + 1] = "";
    if (cell)
        spell_row(cell->text, name);
    return json_object_get(rows, name) != NULL;
}

// Finds the column, or else the row, that names most of the tables' rows. Gives how many.
static int orient(Tables *tables, const json_t *rows) {
    const Sheet *sheet = tables->sheet;
    int in_column[SHEET_COLUMNS] = {0}, in_row[SHEET_ROWS] = {0}, best = 0;
    for (int row = 0; row < sheet->rows; row++)
        for (int column = 0; column < sheet->columns; column++) {
            bool named = names_a_row(rows, sheet->cells[row][column]);
            in_column[column] += named;
            in_row[row] += named;
        }
    for (int i = 0; i < sheet->columns + sheet->rows; i++) {
        bool turned = i >= sheet->columns;
        int count = turned ? in_row[i - sheet->columns] : in_column[i];
        if (count <= best)
            continue;
        best = count;
        tables->turned = turned;
        tables->key_column = turned ? i - sheet->columns : i;
    }
    tables->lines = tables->turned ? sheet->columns : sheet->rows;
    tables->width = tables->turned ? sheet->rows : sheet->columns;
    return best;
}

int tables_score(const Scenario *base, const Sheet *sheet) {
    json_t *rows = list_rows(&base->book);
    int score = orient(&(Tables){.sheet = sheet}, rows);
    json_decref(rows);
    return score;
}

// A heading is a column's key or title. With a number after it, or a number alone, it is one value
// of a list, and `item` counts from 1.
static bool heads(const Setting *setting, const char *key, const char *heading, int *item) {
    *item = 0;
    if (word_is(heading, key) || word_is(heading, setting->text))
        return true;
    if (setting->longest == 1)
        return false;
    const char *space = strrchr(heading, ' ');
    char stem[WORD_LIMIT + 1];
    snprintf(stem, sizeof stem, "%.*s", space ? (int)(space - heading) : 0, heading);
    return (!space || word_is(stem, key)) && word_number(space ? space + 1 : heading, item) &&
           *item >= 1 && *item <= setting->longest;
}

// Any row will do if it is NULL.
static const Setting *find_setting(const Rulebook *book, const char *row, const char *heading,
                                   int *item) {
    int singles = book->single_count;
    for (int i = 0; i < book->setting_count && strlen(heading) <= WORD_LIMIT; i++) {
        const Setting *one = &book->settings[i];
        size_t length = i < singles ? strlen(one->name) : strcspn(one->name, ".");
        char own[WORD_LIMIT + 1] = "";
        if ((!row || (strlen(row) == length && word_is(memcpy(own, one->name, length), row))) &&
            heads(one, i < singles ? "value" : one->name + length + 1, heading, item))
            return one;
    }
    return NULL;
}

// Numbers head a line only if they count up from 1, or a row of figures would pass for one.
static bool is_heading_line(const Tables *tables, int line) {
    int counted = 0, item = 0, number = 0;
    for (int column = first_column(tables); column < tables->width; column++) {
        const Node *cell = value_at(tables, line, column);
        if (cell && word_number(cell->text, &number))
            counted = number == counted + 1 ? number : -1;
        else if (cell && find_setting(tables->book, NULL, cell->text, &item))
            return true;
    }
    return counted > 2;
}

// Item 0 is the whole of a list, and so meets any other.
static bool claim(const Tables *tables, const Setting *setting, int item, Location location) {
    int *lines = tables->set_on[setting - tables->book->settings];
    for (int other = 0; other <= setting->longest; other++)
        if (lines[other] > 0 && (other == item || other == 0 || item == 0))
            return diagnose(tables->import->reader->diagnostics, location,
                            "%s is set twice, first on line %d; keep one", setting->name,
                            lines[other]);
    lines[item] = location.line;
    return true;
}

static void set_figure(const Tables *tables, const Setting *setting, int item, Node *cell) {
    if (!claim(tables, setting, item, cell->location))
        return;
    Reader *reader = tables->import->reader;
    Node *settings = node_part(reader, tables->import->root, "settings", NODE_MAPPING);
    bool commas_are_points =
        setting->decimal && (setting->longest == 1 || item > 0 || tables->sheet->separator != ',');
    Node *value = commas_are_points ? sheet_with_points(reader, cell) : cell;
    const Node *so_far = node_get(settings, setting->name);
    if (item > 0 && (!so_far || so_far->kind != NODE_LIST)) {
        json_t *given = setting_to_json(setting, &setting->given);
        node_put(reader, settings, setting->name, node_from_json(reader, given, cell->location));
        json_decref(given);
    }
    Node *list = item > 0 ? node_part(reader, settings, setting->name, NODE_LIST) : NULL;
    if (list && value && !setting_takes(setting, value->text))
        list->location = cell->location; // the scenario's reader finds fault with a list as a whole
    if (item == 0)
        node_put(reader, settings, setting->name, value);
    else if (list && value && item <= list->count)
        list->items[item - 1] = value;
    else if (list && item == list->count + 1)
        node_append(reader, list, value);
    else
        diagnose(reader->diagnostics, cell->location, "%s has a gap before value %d; fill it in",
                 setting->name, item);
}

static void read_row(const Tables *tables, int line) {
    char row[WORD_LIMIT + 1];
    spell_row(cell_at(tables, line, tables->key_column)->text, row);
    for (int column = first_column(tables); column < tables->width; column++) {
        Node *cell = value_at(tables, line, column);
        const Node *heading =
            tables->heading_line < 0 ? NULL : cell_at(tables, tables->heading_line, column);
        int item = 0;
        if (!cell || (heading && word_is(heading->text, "meaning")))
            continue;
        const Setting *setting =
            heading ? find_setting(tables->book, row, heading->text, &item) : NULL;
        if (setting)
            set_figure(tables, setting, item, cell);
        else if (!heading)
            diagnose(tables->import->reader->diagnostics, cell->location,
                     "\"%s\" stands under no heading; add one, as in the template", cell->text);
        else
            import_warn(tables->import,
                        "Left out: \"%s\" on line %d, since %s has no column \"%s\".", cell->text,
                        cell->location.line, row, heading->text);
    }
}

static void refuse_row(const Tables *tables, int line, json_t *rows) {
    const Node *key = cell_at(tables, line, tables->key_column), *value = NULL;
    for (int column = key ? first_column(tables) : tables->key_column;
         !value && column < tables->width; column++)
        value = value_at(tables, line, column);
    const char **names =
        read_room(tables->import->reader, (int)json_object_size(rows) + 1, sizeof(char *));
    if (!value || !names) // a title
        return;
    const char *name = NULL;
    json_t *unused = NULL;
    int count = 0;
    json_object_foreach(rows, name, unused) {
        names[count++] = name;
    }
    Text why = {0};
    word_unknown(&why, tables->turned ? "column" : "row", key ? key->text : "", names);
    if (tables->turned)
        import_warn(tables->import, "Left out: %s", text_of(&why));
    else
        diagnose(tables->import->reader->diagnostics, key ? key->location : value->location, "%s",
                 key ? text_of(&why) : "this row has no name; add it, as in the template");
    text_free(&why);
}

// The die may be printed at either side of a table.
static int find_side_heading(const Tables *tables, const json_t *rows) {
    for (int line = 0; tables->turned && line < tables->lines; line++)
        if (!names_a_row(rows, cell_at(tables, line, tables->key_column)) &&
            is_heading_line(tables, line))
            return line;
    return -1;
}

void tables_import(Import *import, const Sheet *sheet) {
    Tables tables = {.import = import, .book = &import->base->book, .sheet = sheet};
    json_t *rows = list_rows(tables.book);
    orient(&tables, rows);
    tables.heading_line = find_side_heading(&tables, rows);
    tables.set_on = read_room(import->reader, tables.book->setting_count, sizeof *tables.set_on);
    for (int line = 0; tables.set_on && line < tables.lines &&
                       import->reader->diagnostics->count < DIAGNOSTIC_LIMIT;
         line++)
        if (names_a_row(rows, cell_at(&tables, line, tables.key_column)))
            read_row(&tables, line);
        else if (is_heading_line(&tables, line))
            tables.heading_line = line;
        else if (tables.heading_line >= 0)
            refuse_row(&tables, line, rows);
    json_decref(rows);
    import->kind = "tables";
}

// A list of one length has a column for each value.
static int columns_for(const Node *bounds) {
    const Node *shortest = node_get(bounds, "shortest"), *longest = node_get(bounds, "longest");
    int count = 1;
    return shortest && longest && word_is(shortest->text, longest->text) &&
                   word_number(longest->text, &count)
               ? count
               : 1;
}

static void add_cells(const Setting *setting, int columns, json_t *row) {
    json_t *value = setting ? setting_to_json(setting, &setting->given) : json_null();
    Text listed = {0};
    if (setting && columns == 1 && json_is_array(value))
        setting_say(setting, &setting->given, &listed);
    for (int i = 0; i < columns; i++)
        append(row,
               listed.length > 0
                   ? json_string(text_of(&listed))
                   : json_incref(json_is_array(value) ? json_array_get(value, (size_t)i) : value));
    text_free(&listed);
    json_decref(value);
}

static void export_table(const Rulebook *book, const Node *table, Text *out) {
    const Node *columns = node_get(table, "columns"), *rows = node_get(table, "rows");
    json_t *headings = json_pack("[s]", node_get(table, "title")->text);
    for (int i = 0; i < columns->count; i++)
        for (int item = 1, count = columns_for(node_value(columns, i)); item <= count; item++)
            append(headings, count == 1 ? json_string(node_key(columns, i)->name)
                                        : json_sprintf("%s %d", node_key(columns, i)->name, item));
    sheet_write_row(headings, out);
    for (int row = 0; row < rows->count; row++) {
        json_t *cells = json_pack("[s]", node_key(rows, row)->name);
        for (int i = 0; i < columns->count; i++)
            add_cells(
                setting_named(book, "%s.%s", node_key(rows, row)->name, node_key(columns, i)->name),
                columns_for(node_value(columns, i)), cells);
        sheet_write_row(cells, out);
    }
    sheet_write_row(json_array(), out);
}

void tables_export(const Scenario *scenario, Text *out) {
    const Rulebook *book = &scenario->book;
    Arena arena = {0};
    const Node *tables = node_get(rulebook_source(book, &arena), "tables");
    for (int i = 0; i < node_length(tables); i++)
        export_table(book, node_item(tables, i), out);
    arena_free(&arena);
    sheet_write_row(json_pack("[sss]", "Other figures", "value", "meaning"), out);
    for (int i = 0; i < book->single_count; i++) {
        json_t *cells = json_pack("[s]", book->setting_names[i]);
        add_cells(&book->settings[i], 1, cells);
        append(cells, json_string(book->settings[i].text));
        sheet_write_row(cells, out);
    }
}
