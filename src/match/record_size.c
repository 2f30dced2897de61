// Keeps a game from growing into a record that could not be opened.
#include "engine/scenario.h"
#include "match/record.h"

#include <stdlib.h>

enum { FRAME_BYTES = 100 }; // the keys and indentation around a step or a line of the log

// Each byte counts as the most that escaping or indenting can make of it.
static size_t escaped_size(const char *text) {
    size_t size = 0;
    for (const unsigned char *at = (const unsigned char *)text; at && *at; at++)
        size += *at < ' ' || *at == 0x7F                                ? 8
                : *at > '~' || *at == '"' || *at == '\'' || *at == '\\' ? 3
                                                                        : 1;
    return size;
}

static size_t position_size(const Scenario *scenario, const State *state) {
    json_t *position = scenario_write_position(scenario, state);
    char *text = json_dumps(position, JSON_INDENT(4));
    size_t size = escaped_size(text);
    free(text);
    json_decref(position);
    return size;
}

size_t record_last_step_size(const Match *match) {
    const Step *step = &match->steps[match->step_count - 1];
    size_t size = FRAME_BYTES + escaped_size(step->text);
    for (size_t i = match_log_end(match, match->step_count - 1); i < step->log_end; i++)
        size += FRAME_BYTES + escaped_size(match->log.entries[i].rule) +
                escaped_size(match->log.entries[i].text);
    if (step->actor == ACTOR_NOBODY)
        size += position_size(match->scenario, step->position ? step->position : match->state);
    return size;
}

static bool fits(const Match *match, size_t steps) {
    return steps == 0 || match->steps[steps - 1].size_so_far <= (size_t)STEPS_MEBIBYTES * MEBIBYTE;
}

// A game that was stored beyond the limit has nothing to lose by going on.
bool record_has_room(const Match *match, size_t steps, Refusal *refusal) {
    return fits(match, match->step_count) || !fits(match, steps) ||
           refuse(refusal,
                  "the game's log is at its limit of %d MiB; start a new game from this position",
                  STEPS_MEBIBYTES);
}
