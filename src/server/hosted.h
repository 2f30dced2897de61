// Hosted games, in which each seat has a token and is told only what its side may know.
//
// A loaded room's `game` holds the `version` in the store, the number of `steps` stored, the
// `chat`, what the op `game` says `about` it, and the `seats`: what tokens.h describes,
// the number of `take_backs` so far, and the side that is `asking` for one.
#pragma once

#include "server/routes.h"
#include "server/tokens.h"

// A request whose token has been checked. The room is locked.
typedef struct {
    Site *site;
    const Exchange *exchange;
    Room *room;
    const char *side; // or "spectator"
    Digest token;
} Seat;

typedef Answered Seated(const Seat *seat);

// hosted.c
Answered with_seat(Site *site, const Exchange *exchange, const char *id, Seated *answer,
                   bool players_only);
// A request for the seat's side, with the `seq` that it counts from.
json_t *seat_request(const Seat *seat, const char *op);
// Lets the computer answer, and stores all that has changed. Any failure has been sent, and the
// room has gone back to what is stored, if this is false.
bool seat_commit(const Seat *seat, bool stepped, const json_t *message, Answered *refusal);
// How the game stands, with the events since a step and the chat since a message.
json_t *seat_news(const Seat *seat, json_int_t step, size_t messages);

Seated show_view, show_summary, show_record, answer_question;              // looking.c
Seated take_action, take_nonce, take_message, take_resignation, take_back; // playing.c
Seated take_claim;                                                         // playing.c
Seated open_stream;                                                        // stream.c
