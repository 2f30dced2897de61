// Which token holds each seat of a hosted game, and which have held it before.
//
// The game's `seats` has the digest of each side's token in `tokens`. A seat that a page is to
// claim also has an entry in `holders`, which spectators and the seats of 1.0 lack. That says
// whether the token has been `used`, counts the `claims`, and lists the digests that are `spent`.
// Until a claim's token is used, `pending` has the `digest` that made the claim, and whether the
// seat had been `used` by then.
#pragma once

#include "base/words.h"
#include "server/rooms.h"

typedef enum {
    TOKEN_UNKNOWN,
    TOKEN_SPENT,
    TOKEN_CLAIMING, // spent, but it may repeat its claim, whose reply may have been lost
    TOKEN_SEATED,
} TokenState;

// Only digests are stored, so a backup gives nobody a seat.
typedef struct {
    char digits[65];
} Digest;

Digest token_digest(const char *token);
// Gives the side too, unless the token is unknown.
TokenState token_find(const json_t *seats, const Digest *digest, char side[WORD_LIMIT + 1]);
bool token_holds(const json_t *seats, const char *side, const Digest *digest);
// Whether the seat's link is one that pages do not claim.
bool token_is_lasting(const json_t *seats, const char *side);
// The sides whose seats have been claimed.
json_t *token_claimed_sides(const json_t *seats);

// Makes a seat's first token.
void token_issue(json_t *seats, const char *side, Secret token);
// Notes that the seat's token is being used. True if that is news, which has to be stored.
bool token_use(json_t *seats, const char *side);
// Gives the seat a new token, for one that is seated or claiming. The result is the reply.
json_t *token_claim(json_t *seats, const char *side, const Digest *claimant);
