#include "engine/backdrop.h"

#include <string.h>

enum { PERCENT_LIMIT = 2000, ALL_OF_THE_MAP = 100 * 100 };

static const char *const keys[] = {"left", "top", "width", "height", "image", NULL};

// Nothing else may stand here, or opening a scenario could fetch something from the network.
static bool is_embedded_image(const char *url) {
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    for (const char *const *start =
             WORDS("data:image/jpeg;base64,", "data:image/png;base64,", "data:image/webp;base64,");
         *start; start++) {
        size_t length = strlen(*start);
        if (strncmp(url, *start, length) == 0)
            return url[length + strspn(url + length, digits)] == '\0';
    }
    return false;
}

Backdrop backdrop_read(const Node *node, Reader *reader) {
    Backdrop backdrop = {0};
    if (!read_mapping(reader, node, keys))
        return backdrop;
    const Node *image = read_required(reader, node, "image");
    backdrop.image = read_text(reader, image, NULL);
    if (backdrop.image && !is_embedded_image(backdrop.image))
        diagnose(
            reader->diagnostics, image->location,
            "the image must be a JPEG, PNG or WebP inside the file, as the editor puts it there");
    for (int i = 0; i < BACKDROP_BOUNDS; i++)
        backdrop.bounds[i] =
            i < 2 ? read_signed_hundredths(reader, node_get(node, keys[i]), PERCENT_LIMIT)
                  : read_hundredths(reader, node_get(node, keys[i]), PERCENT_LIMIT, ALL_OF_THE_MAP);
    return backdrop;
}

void backdrop_write(const Backdrop *backdrop, json_t *parent) {
    if (!backdrop->image)
        return;
    json_t *written = json_object();
    for (int i = 0; i < BACKDROP_BOUNDS; i++)
        put(written, keys[i], from_hundredths(backdrop->bounds[i]));
    put_string(written, "image", backdrop->image);
    put(parent, "picture", written);
}
