// Pending work: a bounded stack of named frames inside a state. The top one says what happens next.
#pragma once

#include "engine/argument.h"

#include <assert.h>

enum { FRAME_LIMIT = 8, FRAME_VALUES = 5 };

typedef struct {
    int32_t kind;
    int32_t values[FRAME_VALUES];
} Frame;

typedef struct {
    int32_t depth;
    Frame frames[FRAME_LIMIT]; // zero above the top, to keep the bytes canonical
} FrameStack;

// How a kind of frame is written in a file. A list of them ends with a NULL name.
typedef struct {
    const char *name;
    struct {
        const char *name;
        const ArgumentType *argument;
    } values[FRAME_VALUES];
} FrameKind;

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

void frames_read(FrameStack *stack, const FrameKind *kinds, const Scenario *scenario,
                 const Node *list, Reader *reader);
json_t *frames_write(const FrameStack *stack, const FrameKind *kinds, const Scenario *scenario);

// The step on top and whom it befalls, as one number.
static inline int frames_random_key(const FrameStack *stack) {
    return stack->depth == 0 ? 0 : TOP_FRAME(stack)->kind * 101 + TOP_FRAME(stack)->values[0] + 1;
}
