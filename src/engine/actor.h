// Who acts, and who may know of it.
#pragma once

#include <stdbool.h>

// Chance is a player too. Each of the four has a random stream of its own.
typedef enum { SIDE_FIRST, SIDE_SECOND, ACTOR_DICE, ACTOR_DECK, ACTOR_NOBODY } Actor;

enum { SIDE_COUNT = 2, ACTOR_COUNT = 4 };

static inline bool is_side(Actor actor) {
    return actor == SIDE_FIRST || actor == SIDE_SECOND;
}

static inline bool is_chance(Actor actor) {
    return actor == ACTOR_DICE || actor == ACTOR_DECK;
}

static inline int enemy_of(int side) {
    return side == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}

// The first two are the sides.
typedef enum { VIEWER_FIRST, VIEWER_SECOND, VIEWER_SPECTATOR, VIEWER_UMPIRE, VIEWER_COUNT } Viewer;

// The viewers that something is kept from, as bits, so that the default is public.
typedef unsigned Secrecy;

enum { SECRECY_PUBLIC = 0 };

static inline Secrecy known_only_to(int side) {
    return 1U << enemy_of(side) | 1U << VIEWER_SPECTATOR;
}

// For what the others are told in place of a secret.
static inline Secrecy told_instead_to_others(int side) {
    return 1U << side | 1U << VIEWER_UMPIRE;
}

static inline bool may_see(Viewer viewer, Secrecy secrecy) {
    return (secrecy >> viewer & 1) == 0;
}
