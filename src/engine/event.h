// What the rules report as they run. An event is a rule, a sentence pattern and numbers; text is
// made from it only by a sink that wants it (see narrate.h for the patterns).
#pragma once

#include "board/measure.h"
#include "engine/actor.h"

#include <stddef.h>

typedef enum {
    EVENT_DEED,
    EVENT_MODIFIER,
    EVENT_ROLL,
    EVENT_REVEAL, // someone has learned a secret, so it cannot be undone
    EVENT_REFUSAL,
    EVENT_HEADING, // a new turn or phase
    EVENT_SKETCH,  // only a measure, which a preview draws
} EventKind;

// The few events that a recap tells: a fight's attack, what came of it, and ground that changes
// hands.
typedef enum { RECAP_NONE, RECAP_ATTACK, RECAP_OUTCOME, RECAP_GROUND } RecapRole;

typedef struct {
    EventKind kind;
    RecapRole recap_role;
    int rule; // its index in the rulebook
    Secrecy secrecy;
    Measure measure;
    int amount;                  // of a modifier, in hundredths; for a die, 100 if it told
    const char *face;            // of a die
    const struct Ruling *ruling; // that a user's clause has changed
    const char *says;
    int32_t first, second, third, fourth; // for the gaps in `says`
} Event;

enum { WHOLE = 100 }; // in hundredths

typedef struct Ruling Ruling;

// Every function that takes a sink also takes NULL.
typedef struct Sink {
    void (*hear_event)(struct Sink *sink, const Event *event);
    void (*hear_ruling)(struct Sink *sink, const Ruling *ruling); // may be NULL
} Sink;

// Nothing in the arguments is evaluated without a sink.
#define REPORT(sink, ...) ((sink) ? (sink)->hear_event((sink), &(Event){__VA_ARGS__}) : (void)0)

// TELL(sink, RULE_MOVE, "{piece} moves to {hex}.", piece, cell)
#define TELL(sink, rule_index, ...) REPORT(sink, .rule = (rule_index), .says = __VA_ARGS__)
#define TELL_MEASURED(sink, rule_index, measured, ...)                                             \
    REPORT(sink, .rule = (rule_index), .measure = (measured), .says = __VA_ARGS__)

// TELL_SHIFT is for a retreat or an advance that a fight has led to.
#define TELL_ATTACK(sink, rule_index, measured, ...)                                               \
    REPORT(sink, .recap_role = RECAP_ATTACK, .rule = (rule_index), .measure = (measured),          \
           .says = __VA_ARGS__)
#define TELL_OUTCOME(sink, rule_index, ...)                                                        \
    REPORT(sink, .recap_role = RECAP_OUTCOME, .rule = (rule_index), .says = __VA_ARGS__)
#define TELL_GROUND(sink, rule_index, ...)                                                         \
    REPORT(sink, .recap_role = RECAP_GROUND, .rule = (rule_index), .says = __VA_ARGS__)
#define TELL_SHIFT(sink, rule_index, measured, ...)                                                \
    REPORT(sink, .recap_role = RECAP_OUTCOME, .rule = (rule_index), .measure = (measured),         \
           .says = __VA_ARGS__)

#define SKETCH(sink, rule_index, measured)                                                         \
    REPORT(sink, .kind = EVENT_SKETCH, .rule = (rule_index), .measure = (measured), .says = "")

// Both are false, for `return REFUSE(...)`.
#define REFUSE(sink, rule_index, ...)                                                              \
    (REPORT(sink, .kind = EVENT_REFUSAL, .rule = (rule_index), .says = __VA_ARGS__), false)
#define REFUSE_MEASURED(sink, rule_index, measured, ...)                                           \
    (REPORT(sink, .kind = EVENT_REFUSAL, .rule = (rule_index), .measure = (measured),              \
            .says = __VA_ARGS__),                                                                  \
     false)
