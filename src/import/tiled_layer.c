// The tile numbers of a Tiled layer: a list, CSV, or base64 that may be zlib or gzip.
#include "import/import.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { TILE_BYTES = 4, ZLIB_OR_GZIP = 32 + MAX_WBITS };

static bool add_tile(const char *word, uint32_t *tiles, int count, int *found) {
    uint64_t number = 0;
    if (!word || *found == count || !word_seed(word, &number) || number > UINT32_MAX)
        return false;
    tiles[(*found)++] = (uint32_t)number;
    return true;
}

static bool read_listed(const Node *data, uint32_t *tiles, int count) {
    Text copy = {0};
    text_add(&copy, data->text ? data->text : "");
    int found = 0;
    bool sound = !copy.failed;
    for (int i = 0; sound && data->kind == NODE_LIST && i < data->count; i++)
        sound = add_tile(data->items[i]->text, tiles, count, &found);
    for (char *rest = copy.chars, *word; sound && (word = word_next(&rest, ", \t\n"));)
        sound = add_tile(word, tiles, count, &found);
    text_free(&copy);
    return sound && found == count;
}

// There is room only for what the layer's size calls for, so nothing can expand past it.
static bool unpack(unsigned char *packed, size_t packed_size, unsigned char *bytes, size_t size) {
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = bytes,
                       .avail_out = (uInt)size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return false;
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool read_encoded(const char *text, bool compressed, uint32_t *tiles, int count) {
    size_t length = strlen(text), decoded_size = 0, size = (size_t)count * TILE_BYTES;
    unsigned char *decoded = malloc(length + 1), *bytes = (unsigned char *)tiles;
    bool sound = decoded &&
                 sodium_base642bin(decoded, length, text, length, " \t\n", &decoded_size, NULL,
                                   sodium_base64_VARIANT_ORIGINAL) == 0 &&
                 (compressed ? unpack(decoded, decoded_size, bytes, size) : decoded_size == size);
    if (sound && !compressed)
        memcpy(bytes, decoded, size);
    free(decoded);
    for (int i = 0; sound && i < count; i++, bytes += TILE_BYTES)
        tiles[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                   (uint32_t)bytes[3] << 24;
    return sound;
}

bool tiled_read_data(Reader *reader, const Node *layer, const Node *data, uint32_t *tiles,
                     int count) {
    const char *encoding = read_scalar(reader, node_get(layer, "encoding"));
    const char *compression = read_scalar(reader, node_get(layer, "compression"));
    bool compressed = compression && *compression;
    if (compressed && word_find(compression, WORDS("zlib", "gzip")) < 0)
        return diagnose(
            reader->diagnostics, layer->location,
            "the layer is compressed with %s; in the map's properties, choose CSV, zlib or gzip",
            compression);
    bool encoded = data->text && encoding && word_is(encoding, "base64");
    return (encoded ? read_encoded(data->text, compressed, tiles, count)
                    : read_listed(data, tiles, count)) ||
           diagnose(
               reader->diagnostics, data->location,
               "the layer is damaged, or %s the limit of %d tiles that its size calls for; save the map again from Tiled",
               compressed ? "does not expand to" : "does not come to", count);
}
