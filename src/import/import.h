// Other programs' files, read into a scenario's document. Each importer changes the document and
// leaves the checking to the scenario's own reader.
#pragma once

#include "document/build.h"
#include "engine/scenario.h"

// The bytes of a file that another names, or NULL if it cannot be had. If they are text
// already, it sets their encoding.
typedef char *ImportFetch(const void *context, const char *name, size_t *size,
                          const char **encoding);

typedef struct {
    Reader *reader;
    const Scenario *base;
    Node *root;           // the base's document, to be changed
    const json_t *tiles;  // the user's names for tiles, each "NUMBER=GROUND"
    const char *encoding; // of the files, or NULL if the user named none
    ImportFetch *fetch;   // gives memory from malloc
    const void *context;

    const char *kind;           // of what was read: "roster", "tables", "hexes" or "areas"
    json_t *warnings, *unnamed; // sentences; and the tiles that have no ground
} Import;

// Tells the kind of file by what is in it. NULL if there is any fault.
Scenario *import_file(Import *import, const char *bytes, size_t size);

void import_warn(Import *import, const char *format, ...) FORMATS(2, 3);
// In the named encoding, or else the one that XML declares, or else UTF-8.
bool import_decode(const char *bytes, size_t size, const char *encoding, Text *out,
                   Diagnostics *diagnostics);
// A number as JSON writes it.
bool import_real(const Node *node, double *number);

// tmx.c: a Tiled map or tileset in XML, as the tree that its JSON would give.
const Node *tmx_parse(const char *text, size_t length, Reader *reader);
// Adds the name of the encoding, if the file is XML and gives one.
void xml_encoding(const char *bytes, size_t size, Text *name);
// tiled.c, tiled_layer.c
void import_tiled(Import *import, const Node *map);
// Fills in `count` tile numbers.
bool tiled_read_data(Reader *reader, const Node *layer, const Node *data, uint32_t *tiles,
                     int count);
// geojson.c
void import_geojson(Import *import, const Node *root);
