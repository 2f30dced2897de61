// A saved report must open from a disk, where a browser will load no module from a file. So each
// module is a data: URL in an import map, under its path.
#include "base/embedded.h"
#include "lab/report.h"

#include <stdlib.h>

static const char entry_module[] = "js/lab/saved-report.js";

static const char head[] =
    "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:\">\n"
    "<title>Sandtable lab</title>\n";

// These are the characters that a URL would drop, end at or decode.
static void add_to_url(Text *url, const char *text, const char *end) {
    for (; text < end; text++) {
        if (strchr("%#?\t\r\n", *text))
            text_format(url, "%%%02X", *text);
        else
            text_add_bytes(url, text, 1);
    }
}

// The path of what a module imports. `relative` ends at a quote.
static void resolve(const char *module, const char *relative, Text *path) {
    size_t folder = (size_t)(strrchr(module, '/') - module);
    if (strncmp(relative, "./", 2) == 0)
        relative += 2;
    for (; folder > 0 && strncmp(relative, "../", 3) == 0; relative += 3)
        while (--folder > 0 && module[folder] != '/')
            continue;
    text_format(path, "%.*s/%.*s", (int)folder, module, (int)strcspn(relative, "\""), relative);
}

// Where the path starts in the next import statement, or NULL. Only a statement at the start of a
// line counts, so the types that comments import are left out.
static const char *next_import(const char *code) {
    const char *statement = strstr(code, "\nimport ");
    const char *quote = statement ? strchr(statement, '"') : NULL;
    return quote ? quote + 1 : NULL;
}

// Adds a module and all that it imports. A data: URL has no folder, so their paths are made whole.
static bool add_module(json_t *modules, const char *name) {
    const EmbeddedFile *file = embedded_find(embedded_report, name);
    if (!file || json_object_get(modules, name))
        return file != NULL;
    put(modules, name, json_null());
    Text source = {0}, url = {0};
    text_format(&source, "\n%s", file->bytes);
    text_add(&url, "data:text/javascript;charset=utf-8,");
    const char *code = text_of(&source);
    bool whole = !source.failed;
    for (const char *relative; whole && (relative = next_import(code));) {
        Text path = {0};
        resolve(name, relative, &path);
        whole = add_module(modules, text_of(&path));
        add_to_url(&url, code, relative);
        text_add(&url, text_of(&path));
        code = relative + strcspn(relative, "\"");
        text_free(&path);
    }
    add_to_url(&url, code, code + strlen(code));
    text_free(&source);
    return json_object_set_new(modules, name, string_from(&url)) == 0 && whole;
}

// With no "<" left in it, nothing in a user's names can end the script. The keys are sorted, so
// that the page is the same however the games were split.
static void add_json_script(Text *page, const char *attributes, const json_t *value) {
    char *json = json_dumps(value, JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(15));
    page->failed |= !json;
    text_format(page, "<script %s>", attributes);
    for (const char *rest = json; rest && *rest;) {
        size_t plain = strcspn(rest, "<");
        text_add_bytes(page, rest, plain);
        text_add(page, rest[plain] ? "\\u003c" : "");
        rest += plain + (rest[plain] != '\0');
    }
    text_add(page, "</script>\n");
    free(json);
}

json_t *report_page(const json_t *data) {
    json_t *map = json_pack("{s{}}", "imports");
    Text page = {.failed = !add_module(json_object_get(map, "imports"), entry_module)};
    text_add(&page, head);
    for (const EmbeddedFile *file = embedded_report; file->name; file++)
        if (strstr(file->name, ".css"))
            text_format(&page, "<style>\n%s</style>\n", file->bytes);
    add_json_script(&page, "type=\"application/json\" id=\"report-data\"", data);
    add_json_script(&page, "type=\"importmap\"", map);
    text_format(
        &page,
        "<script type=\"module\">import \"%s\";</script>\n"
        "<body><noscript>This report needs JavaScript to be drawn.</noscript></body></html>\n",
        entry_module);
    json_decref(map);
    return string_from(&page);
}
