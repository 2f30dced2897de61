// What every state opens with, so that the engine can read it without asking the rule set.
#pragma once

#include "engine/actor.h"

#include <assert.h>
#include <stdint.h>

// Each rule set defines both for itself. A State is `scenario->state_size` bytes with no pointers
// or padding, so it copies with memcpy and compares with memcmp. A Setup is what all of a
// scenario's states share and never change.
typedef struct State State;
typedef struct Setup Setup;
typedef struct Scenario Scenario;

enum { FRAME_LIMIT = 8, FRAME_VALUES = 5 };

// A pending step, with what it has to remember.
typedef struct {
    int32_t kind;
    int32_t values[FRAME_VALUES];
} Frame;

// The top frame says what happens next. The stack is empty once the game is over.
typedef struct {
    int32_t depth;
    Frame frames[FRAME_LIMIT]; // zero above the top, so that equal states have equal bytes
} FrameStack;

// `active` is the side whose turn it is. `winner` is ACTOR_NOBODY until the end, and for a draw.
#define HEAD_MEMBERS                                                                               \
    FrameStack pending;                                                                            \
    int16_t turn, active, winner, unit_count

typedef struct {
    HEAD_MEMBERS;
} Head;

// The first member of every `struct State`.
#define STATE_HEAD                                                                                 \
    union {                                                                                        \
        Head head;                                                                                 \
        struct {                                                                                   \
            HEAD_MEMBERS;                                                                          \
        };                                                                                         \
    }

static inline const Head *head_of(const State *state) {
    return (const Head *)state;
}

static inline bool is_over(const State *state) {
    return head_of(state)->pending.depth == 0;
}

static inline void frame_push(FrameStack *stack, Frame frame) {
    assert(stack->depth < FRAME_LIMIT);
    stack->frames[stack->depth++] = frame;
}

static inline Frame frame_pop(FrameStack *stack) {
    assert(stack->depth > 0);
    Frame top = stack->frames[--stack->depth];
    stack->frames[stack->depth] = (Frame){0};
    return top;
}

#define TOP_FRAME(stack) (&(stack)->frames[(stack)->depth - 1])
