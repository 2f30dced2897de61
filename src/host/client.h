// What the command line and the server share as clients of the public API.
#pragma once

#include "base/json.h"
#include "sandtable.h"

// Takes over the request. The reply is never NULL, unless memory has run out.
json_t *ask(Sandtable *session, json_t *request);

// The name of the player who has a side, from the reply to `game`; NULL for anything but a side.
const char *player_of(const json_t *game, const char *side);

// A seed from the system's entropy, as a request takes it.
json_t *fresh_seed(void);
