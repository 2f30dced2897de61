#include "match/seal.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

bool seal_read(const char *digits, Seal *seal) {
    return strlen(digits) == SEAL_DIGITS &&
           sodium_hex2bin(seal->bytes, SEAL_BYTES, digits, SEAL_DIGITS, NULL, NULL, NULL) == 0;
}

void seal_write(const Seal *seal, char digits[SEAL_DIGITS + 1]) {
    sodium_bin2hex(digits, SEAL_DIGITS + 1, seal->bytes, SEAL_BYTES);
}

static Seal hash_with(const Seal *seal, const char *text) {
    Seal hash;
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, seal->bytes, SEAL_BYTES);
    crypto_hash_sha256_update(&state, (const unsigned char *)text, strlen(text));
    crypto_hash_sha256_final(&state, hash.bytes);
    return hash;
}

Seal seal_commitment(const Seal *seed) {
    return hash_with(seed, "");
}

// It cannot be empty or hold a colon, so no seat can make the stirred seed one that is known.
bool seal_is_nonce(const char *text) {
    size_t length = strspn(text, "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return length > 0 && length <= SEAL_DIGITS && text[length] == '\0';
}

void seal_stir(Seal *seal, const char *nonce) {
    *seal = hash_with(seal, nonce);
}

Random seal_random(const Seal *seal, Actor stream, uint64_t index) {
    char label[48];
    snprintf(label, sizeof label, "%d:%" PRIu64, (int)stream, index);
    Seal hash = hash_with(seal, label);
    Random random = {0};
    for (size_t i = 0; i < sizeof random.state; i++)
        random.state = random.state << 8 | hash.bytes[i];
    return random;
}
