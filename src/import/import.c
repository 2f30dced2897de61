#include "import/import.h"

#include "document/encoding.h"
#include "import/sheet.h"

#include <string.h>

void import_warn(Import *import, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (json_array_size(import->warnings) < DIAGNOSTIC_LIMIT)
        append(import->warnings, json_vsprintf(format, arguments));
    va_end(arguments);
}

bool import_real(const Node *node, double *number) {
    const char *end = node && node->text ? scan_real(node->text, number) : NULL;
    return end && *end == '\0';
}

bool import_decode(const char *bytes, size_t size, const char *encoding, Text *out,
                   Diagnostics *diagnostics) {
    Text declared = {0};
    if (!encoding)
        xml_encoding(bytes, size, &declared);
    bool decoded =
        encoding_decode(bytes, size, encoding ? encoding : declared.chars, out, diagnostics);
    text_free(&declared);
    if (decoded)
        encoding_unify_spaces(out);
    return decoded;
}

static void import_tree(Import *import, const Node *root) {
    if (node_get(root, "orientation") || node_get(root, "layers"))
        import_tiled(import, root);
    else if (node_get(root, "features") || node_get(root, "geometry"))
        import_geojson(import, root);
    else if (root)
        diagnose(import->reader->diagnostics, root->location,
                 node_get(root, "tilecount") || node_get(root, "tiles")
                     ? "this is a tileset; import the map that uses it"
                     : "this is neither a Tiled map nor GeoJSON with features");
}

static void import_text(Import *import, const Text *text) {
    Reader *reader = import->reader;
    char first = text->chars[strspn(text->chars, " \t\n")];
    if (first == '\0')
        diagnose(reader->diagnostics, (Location){1, 1}, "the file is empty");
    else if (first == '<')
        import_tree(import, tmx_parse(text->chars, text->length, reader));
    else if (first == '{')
        import_tree(import, document_parse(text->chars, text->length, SCENARIO_LIMIT, reader->arena,
                                           reader->diagnostics));
    else
        import_sheet(import, text->chars);
}

Scenario *import_file(Import *import, const char *bytes, size_t size) {
    Diagnostics *diagnostics = import->reader->diagnostics;
    Text text = {0};
    if (size > (size_t)SCENARIO_MEBIBYTES * MEBIBYTE)
        diagnose(diagnostics, (Location){1, 1},
                 "the file is over the limit of %d MiB for an import", SCENARIO_MEBIBYTES);
    else if (size >= 4 &&
             (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "\xD0\xCF\x11\xE0", 4) == 0))
        diagnose(diagnostics, (Location){1, 1},
                 "this is a spreadsheet's own format; save it as CSV, and import that");
    else if (import_decode(bytes, size, import->encoding, &text, diagnostics))
        import_text(import, &text);
    text_free(&text);
    // The reader goes on after an importer's faults, so that all are told at once.
    Diagnostics own = {0};
    Scenario *scenario = import->kind ? scenario_read(import->root, &(Overrides){0}, &own) : NULL;
    for (int i = 0; i < own.count && i < DIAGNOSTIC_LIMIT; i++)
        diagnose(diagnostics, own.kept[i].location, "%s", text_of(&own.kept[i].text));
    diagnostics_free(&own);
    if (diagnostics->count == 0)
        return scenario;
    scenario_free(scenario);
    return NULL;
}
