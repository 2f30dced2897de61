// What the rules report as they run. An event is a rule, a sentence pattern and numbers; text is
// made from it only by a sink that wants it (see narrate.h for the patterns).
#pragma once

#include "game/actor.h"
#include "geometry/point.h"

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

typedef enum {
    MEASURE_NONE,
    MEASURE_MOVE,
    MEASURE_LINE,
    MEASURE_ARC, // around `to`, `spread` degrees to either side of `facing`
    MEASURE_SHOT,
    MEASURE_RULER,
    MEASURE_ZONE,  // all within `spread` of the line
    MEASURE_RING,  // the hexes within `spread` of `to`
    MEASURE_BLOCK, // the line is its front edge, from left to right, and `spread` its depth
} MeasureKind;

// What was measured.
typedef struct {
    MeasureKind kind;
    Point from, to;
    int facing, spread;
} Measure;

// The few events that a recap tells: a fight's attack, what came of it, and ground that changes
// hands.
typedef enum { TALE_NONE, TALE_ATTACK, TALE_OUTCOME, TALE_GROUND } Tale;

typedef struct {
    EventKind kind;
    Tale tale;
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
    REPORT(sink, .tale = TALE_ATTACK, .rule = (rule_index), .measure = (measured),                 \
           .says = __VA_ARGS__)
#define TELL_OUTCOME(sink, rule_index, ...)                                                        \
    REPORT(sink, .tale = TALE_OUTCOME, .rule = (rule_index), .says = __VA_ARGS__)
#define TELL_GROUND(sink, rule_index, ...)                                                         \
    REPORT(sink, .tale = TALE_GROUND, .rule = (rule_index), .says = __VA_ARGS__)
#define TELL_SHIFT(sink, rule_index, measured, ...)                                                \
    REPORT(sink, .tale = TALE_OUTCOME, .rule = (rule_index), .measure = (measured),                \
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
