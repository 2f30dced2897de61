#include "engine/command.h"

#include "engine/grammar.h"
#include "engine/narrate.h"
#include "engine/scenario.h"

#include <string.h>

enum { COMMAND_BYTE_LIMIT = 16 * 1024 };

bool refuse(Refusal *refusal, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&refusal->text, format, arguments);
    va_end(arguments);
    return false;
}

bool command_parse(const Scenario *scenario, const State *state, const char *text, Command *command,
                   Refusal *refusal) {
    Text parts = {0};
    text_add(&parts, text);
    ActionList steps = {.items = command->steps, .capacity = COMMAND_STEP_LIMIT};
    bool sound = (!parts.failed && parts.length <= COMMAND_BYTE_LIMIT) ||
                 refuse(refusal, "a command is at most %d characters long", COMMAND_BYTE_LIMIT);
    for (char *rest = parts.chars, *part; sound && (part = word_next(&rest, ";"));)
        sound = part[strspn(part, " \t\r\n")] == '\0' ||
                action_parse(scenario, state, part, &steps, &refusal->text);
    text_free(&parts);
    command->count = steps.count;
    if (sound && (steps.count == 0 || steps.count > COMMAND_STEP_LIMIT))
        return refuse(refusal, "a command has from 1 to %d steps", COMMAND_STEP_LIMIT);
    return sound;
}

typedef struct {
    Sink sink;
    const Scenario *scenario;
    Refusal *refusal;
} Objection;

static void hear_refusal(Sink *sink, const Event *event) {
    const Objection *objection = (const Objection *)sink;
    objection->refusal->rule = objection->scenario->book.rules[event->rule].id;
    objection->refusal->measure = event->measure;
    narrate(objection->scenario, event, &objection->refusal->text);
}

// Whose step it is comes first: the rules' answer to another's step could give away a secret.
bool command_check(const Scenario *scenario, const State *state, const Command *command, int index,
                   Actor mover, Refusal *refusal) {
    if (state_to_move(scenario, state) != mover)
        return refuse(refusal, "step %d of the command is not yours to take; end it before that",
                      index + 1);
    Objection objection = {{hear_refusal, NULL}, scenario, refusal};
    if (state_check(scenario, state, command->steps[index], &objection.sink))
        return true;
    if (command->count > 1)
        refuse(refusal, " That was step %d of %d, so none was taken.", index + 1, command->count);
    return false;
}
