// Dice that two people can trust: a 256-bit seed that is committed to before the game, stirred with
// a nonce from each seat, and shown at the end. docs/records.md gives the arithmetic.
#pragma once

#include "engine/random.h"

enum { SEAL_BYTES = 32, SEAL_DIGITS = 2 * SEAL_BYTES };

typedef struct {
    unsigned char bytes[SEAL_BYTES];
} Seal;

bool seal_read(const char *digits, Seal *seal);
void seal_write(const Seal *seal, char digits[SEAL_DIGITS + 1]);
Seal seal_commitment(const Seal *seed);
bool seal_is_nonce(const char *text);
void seal_stir(Seal *seal, const char *nonce);
// Like random_keyed. One roll tells nothing of the next.
Random seal_random(const Seal *seal, Actor stream, uint64_t index);
