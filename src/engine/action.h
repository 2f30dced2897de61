#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ACTION_VALUES = 3, COMMAND_STEP_LIMIT = 128 };

// One small decision, die or draw. The rule set gives the kinds; unused values stay zero.
typedef struct {
    int32_t kind;
    union {
        int32_t values[ACTION_VALUES];
        struct {
            int32_t subject, object, extra;
        };
    };
} Action;

// A view of the caller's buffer. `count` goes on past `capacity`, so a full buffer shows.
typedef struct {
    Action *items;
    int count, capacity;
    int sample; // unless 0, some actions will do: see EACH_LISTED
    bool alone; // only those of the piece that the sample starts at
} ActionList;

// For listing one kind of action, piece by piece. For a sample, it starts at the piece that
// `sample` picks and stops after the first that has any.
#define EACH_LISTED(piece, list, pieces)                                                           \
    for (int piece##_left = (list)->alone ? 1 : (pieces), piece##_found = (list)->count,           \
             (piece) = (pieces) > 0 ? (list)->sample % (pieces) : 0;                               \
         piece##_left > 0 && ((list)->sample == 0 || (list)->count == piece##_found);              \
         piece##_left--, (piece) = (piece) + 1 < (pieces) ? (piece) + 1 : 0)

static inline Action action_of(int kind, int subject, int object) {
    return (Action){.kind = kind, .subject = subject, .object = object};
}

static inline void action_put(ActionList *list, Action action) {
    if (list->count < list->capacity)
        list->items[list->count] = action;
    list->count++;
}

static inline void action_add(ActionList *list, int kind, int subject, int object) {
    action_put(list, action_of(kind, subject, object));
}
