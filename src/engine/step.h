// How a rule set declares its steps, its dice and its actions. dispatch.h runs them.
#pragma once

#include "engine/action.h"
#include "engine/argument.h"
#include "engine/event.h"

typedef enum {
    BY_ACTIVE_SIDE,
    BY_OTHER_SIDE,
    BY_OWNER,      // of the piece that is the frame's first value
    BY_NAMED_SIDE, // the frame's first value
    BY_DICE,
    BY_DECK,
} Decider;

// A fair die with numbered faces.
typedef struct {
    ArgumentType faces;
    int count, lowest;
} Die;

extern const Die die_d6, die_d10, die_d10_from_zero;

enum { GROUPED_LIMIT = 20 };

typedef struct {
    const char *name; // in a file
    // The values of its frame, as a file has them.
    struct {
        const char *name;
        const ArgumentType *type;
    } values[FRAME_VALUES];
    Decider by;
    int rule; // that the refusal names; by default the first

    // For a step that is a roll: its die, and what follows from the number on it.
    const Die *die;
    void (*roll)(const Scenario *scenario, State *state, int number, Sink *sink);
    // May be NULL. Gives one number to neighbouring faces that lead to the same state, so that odds
    // need follow only one of them.
    void (*group)(const Scenario *scenario, const State *state, int groups[GROUPED_LIMIT]);

    // The gaps of both take the side to move, and then the frame's values.
    const char *prompt;
    const char *refusal; // of an action that belongs to another step
} StepKind;

typedef struct {
    const char *verb;
    const ArgumentType
        *arguments[ACTION_VALUES]; // the first may be typed as a list, for a step each
    unsigned steps;                // a bit for each that allows it

    // Lists legal actions. Where a choice is continuous they are only some of them. May be NULL.
    void (*list)(const Scenario *scenario, const State *state, ActionList *list);
    // Takes any arguments that can be typed. A refusal goes to the sink, and nothing else does.
    // Without it, the action is always legal in its steps.
    bool (*check)(const Scenario *scenario, const State *state, Action action, Sink *sink);
    void (*apply)(const Scenario *scenario, State *state, Action action, Sink *sink);

    // How a page offers it. The label's gaps take the arguments, but it may leave out the piece.
    const char *gesture, *label;
    bool rolls; // so its odds are shown first

    // Each of the rest may be left out.
    bool pauses; // the rule set's `proceed` does not follow it
    // For an outcome of chance, its odds against the sum for them all. They are equal without it.
    int (*weight)(const Scenario *scenario, const State *state, Action outcome);
    // Has the first word when the action is tried outside its steps. True leaves it to the step.
    bool (*check_timing)(const Scenario *scenario, const State *state, Sink *sink);
    // For arguments that are not one word each. It reads, or writes, all that follows the verb.
    bool (*parse)(const Scenario *scenario, const State *state, char *rest, ActionList *steps,
                  Text *why);
    void (*format)(const Scenario *scenario, const State *state, Action action, Text *out);
    // For a command that stands for other steps than it says: puts those in `steps`.
    void (*expand)(const Scenario *scenario, const State *state, const ActionList *typed,
                   ActionList *steps);
} ActionKind;

// Each is `roll N`, in all the steps that have its die. Its subject counts the faces from 0.
extern const ActionKind roll_d6, roll_d10, roll_d10_from_zero;

// The event for a die that shows a number.
void tell_die(const Die *die, int rule, int number, Secrecy secrecy, Sink *sink);
