// The best action that a hand-written player has found so far.
#pragma once

#include "engine/action.h"

typedef struct {
    Action action;
    int worth;
} Choice;

static inline void consider(Choice *best, int worth, int kind, int subject, int object) {
    if (worth > best->worth)
        *best = (Choice){{.kind = kind, .subject = subject, .object = object}, worth};
}
