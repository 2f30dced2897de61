// Hosted games in SQLite. docs/hosting.md has the schema. Any thread may call these.
#pragma once

#include "base/json.h"

typedef struct Store Store;

// The file is made if need be. On failure it is NULL, and `why` says why.
Store *store_open(const char *folder, Text *why);
void store_close(Store *store);
// Copies the folder's database, which may be in use, to a file that only its owner can read.
bool store_back_up(const char *folder, const char *path, Text *why);

typedef enum { STORE_DONE, STORE_MISSING, STORE_FULL, STORE_FAILED } StoreResult;

// One change to a game, which is stored whole and durably, or not at all.
typedef struct {
    const char *id;
    json_int_t version;    // as it was loaded, or 0 for a new game
    const json_t *seats;   // what the server keeps beside the record
    const json_t *history; // the reply to `history`; NULL if no step has changed
    json_int_t first_step; // of that history, which replaces all from there on
    const json_t *message; // of the chat, or NULL
} Change;

StoreResult store_save(Store *store, const Change *change);
// Gives {"version", "seats", "chat", "record"}.
StoreResult store_load(Store *store, const char *id, json_t **game);
// Only the `seats`, which is all that it takes to check a token.
StoreResult store_load_seats(Store *store, const char *id, json_t **seats);
json_int_t store_count(Store *store);
