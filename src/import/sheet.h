// CSV and TSV: rosters and tables, in and out.
#pragma once

#include "import/import.h"

enum { SHEET_ROWS = UNIT_LIMIT + 100, SHEET_COLUMNS = 256 };

// Rows with nothing in them are left out, and an empty cell is NULL.
typedef struct {
    int rows, columns;
    char separator;
    Node *(*cells)[SHEET_COLUMNS];
} Sheet;

// sheet.c
void import_sheet(Import *import, const char *text);
// A cell of numbers, with points in place of decimal commas and no inch marks. Words stay as typed.
Node *sheet_with_points(Reader *reader, const Node *cell);
// Adds a row of values, none of which a spreadsheet would run. Takes over the row.
void sheet_write_row(json_t *row, Text *out);

// roster.c. The score says how much of the sheet it knows, and is 0 if it is no roster.
int roster_score(const Scenario *base, const Sheet *sheet);
void roster_import(Import *import, const Sheet *sheet);
void roster_export(const Scenario *scenario, Text *out);
// deployment.c: places the units from `first` on, which have no place, along their home edges.
void roster_deploy(Import *import, Node *units, int first);

// tables.c
int tables_score(const Scenario *base, const Sheet *sheet);
void tables_import(Import *import, const Sheet *sheet);
void tables_export(const Scenario *scenario, Text *out);
// roster_sides.c
void roster_adopt_sides(const Import *import, const Node *units);
