#include "cli/saves.h"

#include "base/words.h"
#include "document/build.h"
#include "match/record.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

typedef enum { HOLDS_NO_MORE, HOLDS_LATER, HOLDS_OTHER } Holding;
typedef char Digest[2 * crypto_generichash_BYTES + 1];

static const size_t file_limit = (size_t)RECORD_MEBIBYTES * MEBIBYTE + 1;

// The viewer is part of it, so that the whole game and the copy to send never replace each other.
static const char *digest_of(const char *bytes, size_t size, const char *viewer, Digest digest) {
    unsigned char hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)bytes, size,
                       (const unsigned char *)viewer, strlen(viewer));
    return sodium_bin2hex(digest, sizeof(Digest), hash, sizeof hash);
}

static void remember(Saves *saves, const char *bytes, size_t size, const char *viewer) {
    Digest digest;
    put(saves->ours, digest_of(bytes, size, viewer, digest), json_true());
}

void saves_adopt(Saves *saves, const char *path) {
    size_t size = 0;
    char *bytes = read_file_once(path, file_limit, &size);
    if (bytes)
        remember(saves, bytes, size, "umpire");
    free(bytes);
}

static json_t *parse(const char *bytes, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    json_t *tree = node_to_json(document_parse(bytes, size, RECORD_LIMIT, &arena, &diagnostics));
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return tree;
}

static bool agree(const json_t *one, const json_t *other, const char *const *keys) {
    for (; *keys; keys++) {
        const json_t *a = json_object_get(one, *keys), *b = json_object_get(other, *keys);
        if (a != b && !json_equal(a, b))
            return false;
    }
    return true;
}

static Holding compare(const json_t *stored, const json_t *game) {
    if (!agree(stored, game, WORDS("record", "seed", "seat", "dice", "players", "scenario")))
        return HOLDS_OTHER;
    const json_t *theirs = json_object_get(stored, "steps"), *ours = json_object_get(game, "steps");
    for (size_t i = 0; i < json_array_size(theirs); i++) {
        if (i == json_array_size(ours))
            return HOLDS_LATER;
        if (!agree(json_array_get(theirs, i), json_array_get(ours, i),
                   WORDS("by", "do", "position")))
            return HOLDS_OTHER;
    }
    return json_array_size(theirs) < json_array_size(ours) || agree(stored, game, WORDS("position"))
               ? HOLDS_NO_MORE
               : HOLDS_OTHER;
}

static Holding judge(const Saves *saves, const char *bytes, size_t size, const char *record,
                     const char *viewer) {
    Digest digest;
    if (size == 0 || json_object_get(saves->ours, digest_of(bytes, size, viewer, digest)))
        return HOLDS_NO_MORE;
    json_t *stored = parse(bytes, size), *game = parse(record, strlen(record));
    Holding holding = json_is_object(stored) ? compare(stored, game) : HOLDS_OTHER;
    json_decref(stored);
    json_decref(game);
    return holding;
}

// The file is looked at each time, since another program may have written to it meanwhile.
static SaveResult save_record(Saves *saves, const char *path, const char *record,
                              const char *viewer) {
    size_t size = 0;
    char *bytes = is_stream(path) ? strdup("") : read_file(path, file_limit, &size);
    bool known = bytes || errno == ENOENT;
    Holding holding = bytes ? judge(saves, bytes, size, record, viewer) : HOLDS_NO_MORE;
    free(bytes);
    if (holding == HOLDS_LATER)
        return SAVE_BEHIND;
    if (holding == HOLDS_OTHER) {
        complain(
            "cannot save %s: it holds something other than this copy of this game; name another file",
            path);
        return SAVE_FAILED;
    }
    if (!known || !save_private_file(path, record)) {
        complain("cannot save %s: %s", path, strerror(errno));
        return SAVE_FAILED;
    }
    remember(saves, record, strlen(record), viewer);
    return SAVE_DONE;
}

SaveResult save_game(Saves *saves, const char *path, const char *viewer) {
    json_t *reply = ask(saves->session, json_pack("{ss ss}", "op", "record", "side", viewer));
    if (!true_at(reply, "ok")) {
        complain_of(reply);
        return SAVE_FAILED;
    }
    SaveResult result = save_record(saves, path, string_at(reply, "record"), viewer);
    json_decref(reply);
    return result;
}

bool save_game_now(Saves *saves, const char *path, const char *viewer) {
    SaveResult result = save_game(saves, path, viewer);
    if (result == SAVE_BEHIND)
        complain(
            "cannot save %s: it holds a later state of this game; play that file, or name another",
            path);
    return result == SAVE_DONE;
}
