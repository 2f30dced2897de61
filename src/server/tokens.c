#include "server/tokens.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { SPENT_LIMIT = 100 };

static json_t *holder_of(const json_t *seats, const char *side) {
    return json_object_get(json_object_get(seats, "holders"), side);
}

// Made if it is missing.
static json_t *part_of(json_t *object, const char *key, json_t *(*make)(void)) {
    if (!json_object_get(object, key))
        put(object, key, make());
    return json_object_get(object, key);
}

static json_t *make_holder(json_t *seats, const char *side) {
    return part_of(part_of(seats, "holders", json_object), side, json_object);
}

static bool is_digest(const json_t *stored, const Digest *digest) {
    return json_is_string(stored) && strcmp(json_string_value(stored), digest->digits) == 0;
}

Digest token_digest(const char *token) {
    unsigned char bytes[crypto_hash_sha256_BYTES];
    Digest digest;
    crypto_hash_sha256(bytes, (const unsigned char *)token, strlen(token));
    sodium_bin2hex(digest.digits, sizeof digest.digits, bytes, sizeof bytes);
    return digest;
}

bool token_holds(const json_t *seats, const char *side, const Digest *digest) {
    return is_digest(json_object_get(json_object_get(seats, "tokens"), side), digest);
}

static TokenState state_at(const json_t *seats, const char *side, const Digest *digest) {
    const json_t *holder = holder_of(seats, side), *spent = NULL;
    if (token_holds(seats, side, digest))
        return TOKEN_SEATED;
    if (is_digest(json_object_get(json_object_get(holder, "pending"), "digest"), digest))
        return TOKEN_CLAIMING;
    EACH_JSON(spent, json_object_get(holder, "spent")) {
        if (is_digest(spent, digest))
            return TOKEN_SPENT;
    }
    return TOKEN_UNKNOWN;
}

TokenState token_find(const json_t *seats, const Digest *digest, char side[WORD_LIMIT + 1]) {
    const char *name = NULL;
    json_t *present = NULL;
    json_object_foreach(json_object_get(seats, "tokens"), name, present) {
        TokenState state = state_at(seats, name, digest);
        if (state != TOKEN_UNKNOWN) {
            snprintf(side, WORD_LIMIT + 1, "%s", name);
            return state;
        }
    }
    return TOKEN_UNKNOWN;
}

bool token_is_lasting(const json_t *seats, const char *side) {
    return !holder_of(seats, side);
}

json_t *token_claimed_sides(const json_t *seats) {
    const char *side = NULL;
    json_t *sides = json_array(), *holder = NULL;
    json_object_foreach(json_object_get(seats, "holders"), side, holder) {
        if (number_at(holder, "claims") > 0)
            append(sides, json_string(side));
    }
    return sides;
}

void token_issue(json_t *seats, const char *side, Secret token) {
    secret_make(token);
    Digest digest = token_digest(token);
    put_string(part_of(seats, "tokens", json_object), side, digest.digits);
    if (strcmp(side, "spectator") != 0)
        put(make_holder(seats, side), "used", json_false());
}

bool token_use(json_t *seats, const char *side) {
    json_t *holder = holder_of(seats, side);
    if (!holder || true_at(holder, "used"))
        return false;
    put(holder, "used", json_true());
    json_object_del(holder, "pending");
    return true;
}

// Nothing shows that a lasting link has not been used, and a token that came from a claim has
// been in somebody's hands.
static bool was_used(const json_t *holder) {
    return !holder || true_at(holder, "used") || number_at(holder, "claims") > 0;
}

json_t *token_claim(json_t *seats, const char *side, const Digest *claimant) {
    bool used = was_used(holder_of(seats, side));
    json_t *holder = make_holder(seats, side), *spent = part_of(holder, "spent", json_array);
    if (token_holds(seats, side, claimant))
        put(holder, "pending", json_pack("{ss sb}", "digest", claimant->digits, "used", used));
    json_array_append(spent, json_object_get(json_object_get(seats, "tokens"), side));
    if (json_array_size(spent) > SPENT_LIMIT)
        json_array_remove(spent,
                          1); // the first is the invitation, which is the likeliest to return
    put_number(holder, "claims", number_at(holder, "claims") + 1);
    Secret token;
    token_issue(seats, side, token);
    return json_pack("{sb ss ss sb sI}", "ok", true, "token", token, "side", side, "used",
                     true_at(json_object_get(holder, "pending"), "used"), "claims",
                     number_at(holder, "claims"));
}
