// Tiled's XML, read into the tree that its JSON would give, so that one importer serves both.
#include "document/encoding.h"
#include "import/import.h"

#include <expat.h>
#include <string.h>

enum { ATTRIBUTE_LIMIT = 64 };

typedef struct {
    XML_Parser xml;
    Reader *reader;
    Node *open[NESTING_LIMIT], *root;
    int depth;
    Text text; // of a `data` or `chunk`, which may hold a `tile` for each number instead
    int data_depth;
} Tmx;

static Location location_of(const Tmx *tmx) {
    return (Location){(int)XML_GetCurrentLineNumber(tmx->xml),
                      (int)XML_GetCurrentColumnNumber(tmx->xml) + 1};
}

static void give_up(Tmx *tmx, const char *why) {
    diagnose(tmx->reader->diagnostics, location_of(tmx), "%s", why);
    XML_StopParser(tmx->xml, XML_FALSE);
}

static const char *list_for(const char *element) {
    static const char *const lists[][2] = {{"tileset", "tilesets"},  {"tile", "tiles"},
                                           {"chunk", "chunks"},      {"layer", "layers"},
                                           {"group", "layers"},      {"objectgroup", "layers"},
                                           {"imagelayer", "layers"}, {"property", "properties"}};
    for (int i = 0; i < COUNT_OF(lists); i++)
        if (strcmp(element, lists[i][0]) == 0)
            return lists[i][1];
    return NULL;
}

static void open_element(void *context, const char *element, const char **attributes) {
    Tmx *tmx = context;
    if (tmx->depth == NESTING_LIMIT ||
        XML_GetSpecifiedAttributeCount(tmx->xml) > 2 * ATTRIBUTE_LIMIT) {
        give_up(tmx, tmx->depth == NESTING_LIMIT
                         ? "nesting is over the limit of 64 levels"
                         : "this element has too many attributes for a Tiled map");
        return;
    }
    Node *parent = tmx->depth > 0 ? tmx->open[tmx->depth - 1] : NULL;
    bool numbered = tmx->data_depth > 0 && strcmp(element, "tile") == 0;
    bool data = strcmp(element, "data") == 0, merged = data || strcmp(element, "properties") == 0;
    Node *node = merged ? parent
                 : numbered || (tmx->depth > 0 && !list_for(element))
                     ? NULL
                     : node_make(tmx->reader, NODE_MAPPING, location_of(tmx));
    if (numbered)
        text_format(&tmx->text, "%s,", attributes[0] ? attributes[1] : "0");
    for (; node && attributes[0]; attributes += 2)
        node_put(tmx->reader, node, attributes[0],
                 node_of_text(tmx->reader, attributes[1], location_of(tmx)));
    if (node && parent && !merged)
        node_append(tmx->reader, node_part(tmx->reader, parent, list_for(element), NODE_LIST),
                    node);
    tmx->root = tmx->depth == 0 ? node : tmx->root;
    tmx->open[tmx->depth++] = node;
    tmx->data_depth = data ? tmx->depth : tmx->data_depth;
}

static void close_element(void *context, const char *element) {
    Tmx *tmx = context;
    if (tmx->depth == 0 || tmx->reader->diagnostics->count > 0)
        return;
    Node *node = tmx->open[tmx->depth - 1];
    if (node && tmx->data_depth > 0) {
        if (!node_get(node, "chunks"))
            node_put(tmx->reader, node, "data",
                     node_of_text(tmx->reader, text_of(&tmx->text), node->location));
        text_clear(&tmx->text);
    }
    tmx->data_depth = tmx->depth-- == tmx->data_depth ? 0 : tmx->data_depth;
}

static void add_text(void *context, const char *text, int length) {
    Tmx *tmx = context;
    if (tmx->data_depth > 0)
        text_add_bytes(&tmx->text, text, (size_t)length);
}

static void refuse_entity(void *context, const char *name, int is_parameter, const char *value,
                          int length, const char *base, const char *system_id,
                          const char *public_id, const char *notation) {
    give_up(context, "a Tiled map declares no entities; save it again from Tiled");
}

const Node *tmx_parse(const char *text, size_t length, Reader *reader) {
    Tmx tmx = {.xml = XML_ParserCreate("UTF-8"), .reader = reader};
    if (!tmx.xml) {
        diagnose_no_memory(reader->diagnostics);
        return NULL;
    }
    XML_SetUserData(tmx.xml, &tmx);
    XML_SetElementHandler(tmx.xml, open_element, close_element);
    XML_SetCharacterDataHandler(tmx.xml, add_text);
    XML_SetEntityDeclHandler(tmx.xml, refuse_entity);
    size_t blank = strspn(text, " \t\n");
    bool declared =
        strncmp(text + blank, "<?xml", strlen("<?xml")) == 0; // nothing may come before that
    size_t start = declared ? blank : 0;
    if (XML_Parse(tmx.xml, text + start, (int)(length - start), XML_TRUE) != XML_STATUS_OK &&
        reader->diagnostics->count == 0)
        diagnose(reader->diagnostics, location_of(&tmx), "%s; save the map again from Tiled",
                 XML_ErrorString(XML_GetErrorCode(tmx.xml)));
    if (tmx.text.failed)
        diagnose_no_memory(reader->diagnostics);
    if (!tmx.root && reader->diagnostics->count == 0)
        diagnose(reader->diagnostics, (Location){1, 1}, "this is not a Tiled map");
    XML_ParserFree(tmx.xml);
    text_free(&tmx.text);
    return reader->diagnostics->count == 0 ? tmx.root : NULL;
}

typedef struct {
    bool is_xml;
    Text *encoding;
} Prolog;

static void note_declaration(void *context, const char *version, const char *encoding,
                             int standalone) {
    Prolog *prolog = context;
    prolog->is_xml = true;
    if (encoding)
        text_add(prolog->encoding, encoding);
}

static void note_element(void *context, const char *element, const char **attributes) {
    ((Prolog *)context)->is_xml = true;
}

// Expat reads the declaration, but iconv knows far more encodings and so does the decoding.
void xml_encoding(const char *bytes, size_t size, Text *name) {
    enum { PROLOG_BYTES = 1024 };
    Prolog prolog = {.encoding = name};
    XML_Parser xml = XML_ParserCreate(NULL);
    if (!xml)
        return;
    XML_SetUserData(xml, &prolog);
    XML_SetXmlDeclHandler(xml, note_declaration);
    XML_SetStartElementHandler(xml, note_element);
    XML_Parse(xml, bytes, (int)(size < PROLOG_BYTES ? size : PROLOG_BYTES), XML_FALSE);
    // XML has the same byte order marks as YAML, and a mark overrules the declaration.
    const char *marked = prolog.is_xml ? encoding_of_yaml(bytes, size) : NULL;
    if (marked || XML_GetErrorCode(xml) == XML_ERROR_INCORRECT_ENCODING)
        text_free(name);
    if (marked)
        text_add(name, marked);
    XML_ParserFree(xml);
}
