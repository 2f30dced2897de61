#include "import/sheet.h"

#include "base/cell.h"
#include "base/numbers.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Sheet *sheet;
    Reader *reader;
    Location at, cell_start;
    int column, quotes; // as typed in this cell
    bool row_has_text;
} Scanner;

// An open quote swallows the lines that follow, up to some other quote that was not doubled.
static bool has_run_on(const char *text, int typed) {
    int due = 2;
    for (const char *at = text; *at; at++)
        due += *at == '"' ? 2 : 0;
    return strchr(text, '\n') && typed != due;
}

static void take_cell(void *bytes, size_t size, void *context) {
    Scanner *scanner = context;
    Sheet *sheet = scanner->sheet;
    Diagnostics *diagnostics = scanner->reader->diagnostics;
    Location location = scanner->cell_start;
    int column = scanner->column++, quotes = scanner->quotes;
    scanner->quotes = 0;
    char *text = bytes;
    scanner->cell_start = (Location){scanner->at.line, scanner->at.column + 1};
    while (size > 0 && text[size - 1] == ' ')
        text[--size] = '\0';
    if (size == 0)
        return;
    text += strspn(text, " ");
    if (sheet->rows == SHEET_ROWS) {
        diagnose(diagnostics, location, "the rows are over the limit of %d units", UNIT_LIMIT);
    } else if (column >= SHEET_COLUMNS) {
        diagnose(diagnostics, location, "the columns are over the limit of %d", SHEET_COLUMNS);
    } else if (has_run_on(text, quotes)) {
        diagnose(diagnostics, location, "the quote that opens here is not closed; add its partner");
    } else {
        sheet->cells[sheet->rows][column] =
            node_of_text(scanner->reader, cell_unguarded(text), location);
        sheet->columns = max(sheet->columns, column + 1);
        scanner->row_has_text = true;
    }
}

static void end_row(int ending, void *context) {
    Scanner *scanner = context;
    scanner->sheet->rows += scanner->row_has_text;
    scanner->row_has_text = false;
    scanner->column = 0;
    scanner->cell_start = (Location){scanner->at.line + 1, 1};
}

static int is_blank(unsigned char letter) {
    return letter == ' ';
}

// A byte at a time, since libcsv does not say where it is. It is not strict, so that an inch mark
// can stand in a field.
static Sheet scan(const char *text, int line, char separator, Reader *reader) {
    Sheet sheet = {.separator = separator,
                   .cells = read_room(reader, SHEET_ROWS, sizeof *sheet.cells)};
    Scanner scanner = {&sheet, reader, {line, 0}, {line, 1}, 0, 0, false};
    struct csv_parser parser;
    if (!sheet.cells || csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL) != 0)
        return sheet;
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_blank);
    csv_set_blk_size(&parser, MEBIBYTE);
    for (; *text && reader->diagnostics->count == 0; text++) {
        scanner.at.column += (*text & 0xC0) != 0x80;
        scanner.quotes += *text == '"';
        if (csv_parse(&parser, text, 1, take_cell, end_row, &scanner) != 1)
            diagnose_no_memory(reader->diagnostics);
        scanner.at = *text == '\n' ? (Location){scanner.at.line + 1, 0} : scanner.at;
    }
    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    if (reader->diagnostics->count == 0 && csv_fini(&parser, take_cell, end_row, &scanner) != 0)
        diagnose(reader->diagnostics, scanner.cell_start,
                 "the quote that opens here is not closed; add its partner");
    csv_free(&parser);
    return sheet;
}

// The separator is the one under which most of the sheet makes sense.
static char find_separator(const Import *import, const char *text) {
    char best = ',';
    int highest = 0;
    for (const char *separator = ",;\t"; *separator; separator++) {
        Arena arena = {0};
        Diagnostics diagnostics = {0};
        Sheet sheet = strchr(text, *separator)
                          ? scan(text, 1, *separator, &(Reader){&arena, &diagnostics})
                          : (Sheet){0};
        int score = max(roster_score(import->base, &sheet), tables_score(import->base, &sheet));
        best = (char)(score > highest ? *separator : best);
        highest = max(highest, score);
        diagnostics_free(&diagnostics);
        arena_free(&arena);
    }
    return best;
}

void import_sheet(Import *import, const char *text) {
    const char *hint = text + (*text == '"');
    bool hinted =
        strncasecmp(hint, "sep=", 4) == 0 && hint[4] && hint[4] != '\n' && strchr(hint, '\n');
    Sheet sheet = hinted ? scan(strchr(hint, '\n') + 1, 2, hint[4], import->reader)
                         : scan(text, 1, find_separator(import, text), import->reader);
    if (import->reader->diagnostics->count > 0)
        return;
    if (roster_score(import->base, &sheet) > 0)
        roster_import(import, &sheet);
    else if (tables_score(import->base, &sheet) > 0)
        tables_import(import, &sheet);
    else
        diagnose(
            import->reader->diagnostics, (Location){1, 1},
            "this is neither a roster, which has a heading row with side, type and id or name, nor one of the tables of \"%s\"; start from a template",
            import->base->rules->id);
}

Node *sheet_with_points(Reader *reader, const Node *cell) {
    Node *copy = node_of_text(reader, cell->text, cell->location);
    if (!copy || cell->text[strspn(cell->text, "0123456789+-.,;/() \"")] != '\0')
        return copy;
    char *kept = (char *)copy->text;
    for (const char *at = cell->text; *at; at++) {
        bool after_digit = at > cell->text && isdigit((unsigned char)at[-1]);
        if (*at != '"' || !after_digit)
            *kept++ =
                (char)(*at == ',' && after_digit && isdigit((unsigned char)at[1]) ? '.' : *at);
    }
    *kept = '\0';
    return copy;
}

static void write_cell(const json_t *value, Text *out) {
    char *dumped = json_is_string(value) || json_is_null(value) || json_is_boolean(value)
                       ? NULL
                       : json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    const char *text = dumped                  ? dumped
                       : json_is_string(value) ? json_string_value(value)
                       : json_is_null(value)   ? ""
                       : json_is_true(value)   ? "yes"
                                               : "no";
    if (json_is_number(value))
        text_add(out, text);
    else
        cell_write(text, false, out);
    free(dumped);
}

void sheet_write_row(json_t *row, Text *out) {
    json_t *value = NULL;
    if (out->length == 0)
        text_add(out, "\xEF\xBB\xBF"); // or Excel takes the file for Windows-1252
    EACH_JSON(value, row) {
        text_add(out, value_index > 0 ? "," : "");
        write_cell(value, out);
    }
    text_add(out, "\r\n");
    out->failed |= !row;
    json_decref(row);
}
