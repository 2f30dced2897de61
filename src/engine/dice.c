// The numbered dice, and the action that rolls each.
#include "engine/dispatch.h"

const Die die_d6 = {{.name = "die", .words = WORDS("1", "2", "3", "4", "5", "6")}, 6, 1};
const Die die_d10 = {
    {.name = "die", .words = WORDS("1", "2", "3", "4", "5", "6", "7", "8", "9", "10")}, 10, 1};
const Die die_d10_from_zero = {
    {.name = "die", .words = WORDS("0", "1", "2", "3", "4", "5", "6", "7", "8", "9")}, 10, 0};

static void roll(const Scenario *scenario, State *state, Action action, Sink *sink) {
    const StepKind *step = state_step(scenario, state);
    step->roll(scenario, state, step->die->lowest + action.subject, sink);
}

const ActionKind roll_d6 = {"roll", {&die_d6.faces}, .apply = roll};
const ActionKind roll_d10 = {"roll", {&die_d10.faces}, .apply = roll};
const ActionKind roll_d10_from_zero = {"roll", {&die_d10_from_zero.faces}, .apply = roll};

void tell_die(const Die *die, int rule, int number, Secrecy secrecy, Sink *sink) {
    REPORT(sink, .kind = EVENT_ROLL, .rule = rule, .secrecy = secrecy,
           .face = die->faces.words[number - die->lowest], .says = "The die shows {n}.", number);
}
