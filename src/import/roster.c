// A roster: a row for each unit, under headings that are the unit's keys in a scenario.
#include "base/numbers.h"
#include "import/sheet.h"

#include <string.h>

enum { HEADING_SEARCH = 50 };

typedef struct {
    Import *import;
    const Sheet *sheet;
    const char *keys[SHEET_COLUMNS]; // by column, or NULL
    json_t *taken;                   // the ids of the rows so far
    json_t *reserved; // true for an id in the sheet, and false for one only in the scenario
} Roster;

// On a table, `x` and `y` may stand for `at`.
static void list_keys(const Scenario *scenario, const char *keys[KEY_LIMIT + 1]) {
    Keys all = scenario_unit_keys(scenario);
    if (scenario->table)
        keys_add(&all, WORDS("x", "y"));
    memcpy(keys, all.words, sizeof all.words);
}

// Gives the number of known headings in the row, or 0 if it is no heading row.
static int read_headings(const Scenario *scenario, const Sheet *sheet, int row,
                         const char **by_column) {
    const char *keys[KEY_LIMIT + 1];
    list_keys(scenario, keys);
    int known = 0, telling = 0, filled = 0;
    for (int column = 0; column < sheet->columns; column++) {
        const Node *cell = sheet->cells[row][column];
        int key = cell ? word_find(cell->text, keys) : -1;
        by_column[column] = key < 0 ? NULL : keys[key];
        known += key >= 0;
        telling += key >= 0 && word_find(keys[key], WORDS("id", "name", "side", "type")) >= 0;
        // A table of figures by type has that heading first, if at all.
        telling += key >= 0 && filled > 0 && word_is(keys[key], "type");
        filled += cell != NULL;
    }
    return telling >= 2 ? known : 0;
}

static int find_headings(const Scenario *scenario, const Sheet *sheet, int *score) {
    const char *keys[SHEET_COLUMNS];
    int best = 0;
    *score = 0;
    for (int row = 0; row < min(sheet->rows, HEADING_SEARCH); row++) {
        int known = read_headings(scenario, sheet, row, keys);
        best = known > *score ? row : best;
        *score = max(*score, known);
    }
    return best;
}

int roster_score(const Scenario *base, const Sheet *sheet) {
    int score = 0;
    find_headings(base, sheet, &score);
    return score;
}

// "20, 14.5", "20,5 14,5" and "E5; E6" are each two values, and so is "20,14".
static Node *split(Reader *reader, const Node *cell) {
    Node *list = node_make(reader, NODE_LIST, cell->location);
    bool spaced = strpbrk(cell->text, " ;/") != NULL;
    const Node *copy =
        spaced ? sheet_with_points(reader, cell) : node_of_text(reader, cell->text, cell->location);
    for (char *rest = copy ? (char *)copy->text : "", *word; (word = word_next(&rest, " ,;/()"));)
        node_append(reader, list, node_of_text(reader, word, cell->location));
    return list && list->count == 1 ? (Node *)list->items[0] : list;
}

static Node *read_nested(Reader *reader, const Node *cell) {
    Diagnostics diagnostics = {0};
    const Node *parsed =
        document_parse(cell->text, strlen(cell->text), SCENARIO_LIMIT, reader->arena, &diagnostics);
    if (diagnostics.count > 0)
        diagnose(reader->diagnostics, cell->location, "%s", text_of(&diagnostics.kept[0].text));
    diagnostics_free(&diagnostics);
    if (parsed && parsed->weight > 2 * strlen(cell->text)) {
        diagnose(reader->diagnostics, cell->location,
                 "aliases expand past the limit of a cell; write them out");
        return NULL;
    }
    json_t *json = node_to_json(parsed);
    Node *value = parsed ? node_from_json(reader, json, cell->location) : NULL;
    json_decref(json);
    return value;
}

static Node *read_cell(const Import *import, const char *key, Node *cell) {
    if (word_find(key, WORDS("id", "name", "side")) >= 0)
        return cell;
    if (*cell->text == '[' || *cell->text == '{')
        return read_nested(import->reader, cell);
    if (word_is(key, "marks") || (word_is(key, "at") && !import->base->areas))
        return split(import->reader, cell);
    return sheet_with_points(import->reader, cell);
}

// Gives what was noted for the id before, in any spelling. The first note stays.
static json_t *note_id(json_t *ids, const char *id, json_t *value) {
    char folded[WORD_LIMIT + 1];
    snprintf(folded, sizeof folded, "%s", id);
    word_fold(folded);
    json_t *earlier = json_object_get(ids, folded);
    if (!earlier && value)
        json_object_set_new_nocheck(ids, folded, value);
    return earlier;
}

static void reserve_ids(const Roster *roster, int first_row) {
    const Sheet *sheet = roster->sheet;
    for (int column = 0; column < sheet->columns; column++)
        for (int row = first_row; roster->keys[column] && row < sheet->rows; row++)
            if (sheet->cells[row][column] && word_is(roster->keys[column], "id"))
                note_id(roster->reserved, sheet->cells[row][column]->text, json_true());
    for (const char **id = roster->import->base->piece_ids; *id; id++)
        note_id(roster->reserved, *id, json_false());
}

// Only a unit with a name can be one that the scenario has already.
static bool is_free(const Roster *roster, const Node *unit, const char *id) {
    const json_t *reserved = note_id(roster->reserved, id, NULL);
    return !note_id(roster->taken, id, NULL) &&
           (!reserved || (json_is_false(reserved) && node_get(unit, "name")));
}

// A unit with no id gets one from its name or type, which no other row has.
static Node *make_id(const Roster *roster, const Node *unit) {
    enum { STEM_LIMIT = WORD_LIMIT - 8 };
    const Node *name = node_get(unit, "name") ? node_get(unit, "name") : node_get(unit, "type");
    Text stem = {0}, id = {0};
    for (const char *at = name && name->text ? name->text : ""; *at; at++) {
        if (stem.length >= STEM_LIMIT && (*at & 0xC0) != 0x80)
            break;
        if (*at == ' ' || ((unsigned char)*at > ' ' && !strchr(",;={}.'\"()", *at)))
            text_add_bytes(&stem, *at == ' ' ? "-" : at, 1);
    }
    text_add(&stem, stem.length > 0 ? "" : "unit");
    text_add(&id, text_of(&stem));
    for (int number = 2; !is_free(roster, unit, text_of(&id)) && !id.failed; number++) {
        text_clear(&id);
        text_format(&id, "%s-%d", text_of(&stem), number);
    }
    for (size_t i = 0; i < id.length; i++)
        id.chars[i] = (char)(id.chars[i] >= 'A' && id.chars[i] <= 'Z' ? id.chars[i] - 'A' + 'a'
                                                                      : id.chars[i]);
    Node *made = node_of_text(roster->import->reader, text_of(&id), unit->location);
    text_free(&stem);
    text_free(&id);
    return made;
}

static Node *read_unit(const Roster *roster, int row) {
    Reader *reader = roster->import->reader;
    Node *unit = NULL;
    for (int column = 0; column < roster->sheet->columns; column++) {
        Node *cell = roster->sheet->cells[row][column];
        if (!cell || !roster->keys[column])
            continue;
        unit = unit ? unit : node_make(reader, NODE_MAPPING, (Location){cell->location.line, 1});
        node_put(reader, unit, roster->keys[column],
                 read_cell(roster->import, roster->keys[column], cell));
    }
    const Node *x = node_get(unit, "x"), *y = node_get(unit, "y");
    if (x && y && !node_get(unit, "at")) {
        node_append(reader, node_part(reader, unit, "at", NODE_LIST), (Node *)x);
        node_append(reader, node_part(reader, unit, "at", NODE_LIST), (Node *)y);
        node_put(reader, unit, "x", NULL);
        node_put(reader, unit, "y", NULL);
    }
    if (unit && !node_get(unit, "id"))
        node_put(reader, unit, "id", make_id(roster, unit));
    return unit;
}

static void tell_columns(Import *import, const char *const *keys) {
    Text known = {0};
    for (const char *const *key = keys; *key; key++)
        text_format(&known, key == keys ? "%s" : ", %s", *key);
    import_warn(import, "A roster's headings are %s.", text_of(&known));
    text_free(&known);
}

static void check_columns(const Roster *roster, int heading_row) {
    const Sheet *sheet = roster->sheet;
    const char *keys[KEY_LIMIT + 1];
    list_keys(roster->import->base, keys);
    bool strange = false;
    for (int column = 0; column < sheet->columns; column++) {
        const Node *heading = sheet->cells[heading_row][column];
        int row = heading_row + 1;
        while (row < sheet->rows && !sheet->cells[row][column])
            row++;
        for (int other = 0; roster->keys[column] && other < column; other++)
            if (roster->keys[other] == roster->keys[column])
                diagnose(roster->import->reader->diagnostics, heading->location,
                         "duplicate column \"%s\"; keep one", heading->text);
        Text why = {0};
        strange |= heading && !roster->keys[column];
        if (heading && !roster->keys[column])
            word_unknown(&why, "column", heading->text, keys);
        else if (!heading && row < sheet->rows)
            text_format(&why, "column %d has no heading", column + 1);
        if (why.length > 0)
            import_warn(roster->import, "Left out: %s", text_of(&why));
        text_free(&why);
    }
    if (strange)
        tell_columns(roster->import, keys);
}

static bool has_column(const Roster *roster, const char *key) {
    for (int column = 0; column < roster->sheet->columns; column++)
        if (roster->keys[column] && word_is(roster->keys[column], key))
            return true;
    return false;
}

// A row with the id of a unit that is there already takes that unit's place.
static int enrol(const Roster *roster, Node *units, Node *unit) {
    const Node *id = node_get(unit, "id");
    json_t *earlier = id ? note_id(roster->taken, id->text, json_true()) : NULL;
    int twin = id && !earlier ? word_find_same(id->text, roster->import->base->piece_ids) : -1;
    if (twin < 0) {
        node_append(roster->import->reader, units, unit);
        return 0;
    }
    if (!has_column(roster, "at") && !has_column(roster, "x"))
        node_put(roster->import->reader, unit, "at", (Node *)node_get(units->items[twin], "at"));
    units->items[twin] = unit;
    return 1;
}

static bool says_total(const Node *cell) {
    char text[WORD_LIMIT + 1];
    snprintf(text, sizeof text, "%s", cell ? cell->text : "");
    for (char *rest = text, *word; (word = word_next(&rest, " :-"));)
        if (word_find(word, WORDS("total", "totals", "subtotal", "sum")) >= 0)
            return true;
    return false;
}

// The cell that marks a row of totals, or NULL. A unit may have such a name, but it has a type.
static const Node *totals_label(const Roster *roster, int row) {
    const Node *label = NULL;
    for (int column = 0; column < roster->sheet->columns; column++) {
        const Node *cell = roster->sheet->cells[row][column];
        if (says_total(cell))
            label = cell;
        else if (cell && roster->keys[column] && word_is(roster->keys[column], "type"))
            return NULL;
    }
    return label;
}

void roster_import(Import *import, const Sheet *sheet) {
    Roster roster = {
        .import = import, .sheet = sheet, .taken = json_object(), .reserved = json_object()};
    int heading_row = find_headings(import->base, sheet, &(int){0}), replaced = 0;
    read_headings(import->base, sheet, heading_row, roster.keys);
    check_columns(&roster, heading_row);
    reserve_ids(&roster, heading_row + 1);
    Node *units = node_part(import->reader, import->root, "units", NODE_LIST);
    for (int row = heading_row + 1; units && row < sheet->rows; row++) {
        const Node *totals = totals_label(&roster, row);
        if (totals)
            import_warn(import, "Left out: the totals on line %d.", totals->location.line);
        Node *unit = totals ? NULL : read_unit(&roster, row);
        replaced += unit ? enrol(&roster, units, unit) : 0;
        units->location = unit ? unit->location : units->location;
    }
    json_decref(roster.taken);
    json_decref(roster.reserved);
    if (!units)
        return;
    if (replaced > 0)
        import_warn(import, "Units with the same id were replaced: %d.", replaced);
    if (heading_row + 1 == sheet->rows)
        import_warn(import, "The roster has headings, but no units under them.");
    roster_adopt_sides(import, units);
    if (!has_column(&roster, "at") && !has_column(&roster, "x") &&
        units->count > import->base->piece_count)
        roster_deploy(import, units, import->base->piece_count);
    import->kind = "roster";
}

static bool is_on_form(const Field *table, const char *key) {
    EACH_FIELD(field, table)
        if (field->label && !field->within && strcmp(field->key, key) == 0)
            return true;
    return false;
}

// The fields of the editor's form are there even if no unit has them, so it serves as a template.
static json_t *list_columns(const Scenario *scenario, const json_t *units) {
    const char *keys[KEY_LIMIT + 1];
    list_keys(scenario, keys);
    json_t *columns = json_array(), *unit = NULL;
    for (const char *const *key = keys; *key; key++) {
        bool wanted = word_find(*key, WORDS("id", "name", "side", "type", "at")) >= 0 ||
                      is_on_form(scenario->rules->fields.unit, *key) ||
                      is_on_form(scenario->rules->fields.counter, *key);
        EACH_JSON(unit, units)
            wanted |= json_object_get(unit, *key) != NULL;
        if (wanted)
            append(columns, json_string(*key));
    }
    return columns;
}

static json_t *cell_for(const char *key, json_t *value) {
    const json_t *x = json_array_get(value, 0), *y = json_array_get(value, 1);
    if (!word_is(key, "at") || !json_is_number(x))
        return value ? json_incref(value) : json_null();
    char numbers[2][32] = {0};
    json_dumpb(x, numbers[0], sizeof numbers[0] - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    json_dumpb(y, numbers[1], sizeof numbers[1] - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return json_sprintf("%s, %s", numbers[0], numbers[1]);
}

void roster_export(const Scenario *scenario, Text *out) {
    json_t *file = scenario_write_tidily(scenario), *unit = NULL, *key = NULL;
    json_t *columns = list_columns(scenario, json_object_get(file, "units"));
    sheet_write_row(json_incref(columns), out);
    EACH_JSON(unit, json_object_get(file, "units")) {
        json_t *row = json_array();
        EACH_JSON(key, columns)
            append(row,
                   cell_for(json_string_value(key), json_object_get(unit, json_string_value(key))));
        sheet_write_row(row, out);
    }
    json_decref(columns);
    json_decref(file);
}
