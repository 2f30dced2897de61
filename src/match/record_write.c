#include "base/json.h"
#include "document/writer.h"
#include "engine/state.h"
#include "match/record.h"

#include <inttypes.h>
#include <stdlib.h>

static json_t *write_entry(const Entry *entry) {
    json_t *written = json_pack("{ss ss}", "rule", entry->rule, "text", entry->text);
    if (entry->kind != EVENT_DEED)
        put_string(written, "kind", event_kind_names[entry->kind]);
    if (entry->amount != 0)
        put(written, "value", from_hundredths(entry->amount));
    put_string(written, "face", entry->face);
    put_unless_zero(written, "secrecy", entry->secrecy);
    return written;
}

static json_t *write_as_known(const Scenario *scenario, const State *state, Viewer viewer,
                              bool whole) {
    State *known = state_guess(scenario, state, viewer);
    json_t *written = !known  ? NULL
                      : whole ? scenario_write(scenario, known, true)
                              : scenario_write_position(scenario, known);
    free(known);
    return written;
}

// NULL if the viewer has had no word of it.
static json_t *write_step(const Match *match, size_t index, Viewer viewer) {
    const Step *step = &match->steps[index];
    const char *by = step->actor == ACTOR_DECK     ? "deck"
                     : step->actor == ACTOR_NOBODY ? "umpire"
                                                   : actor_name(match->scenario, step->actor);
    bool seen = may_see(viewer, step->secrecy);
    json_t *log = json_array();
    for (size_t i = match_log_end(match, index); i < step->log_end; i++)
        if (may_see(viewer, match->log.entries[i].secrecy) || viewer == VIEWER_UMPIRE)
            append(log, write_entry(&match->log.entries[i]));
    json_t *written = seen || json_array_size(log) > 0
                          ? json_pack("{ss ss}", "by", by, "do", seen ? step->text : "unseen")
                          : NULL;
    if (step->chained && viewer == VIEWER_UMPIRE)
        put(written, "chained", json_true());
    put_unless_zero(written, "secrecy", seen ? step->secrecy : 0);
    put_filled(written, "log", log);
    if (step->position)
        put(written, "position", write_as_known(match->scenario, step->position, viewer, false));
    return written;
}

static json_t *write_heading(const Match *match, Viewer viewer) {
    const MatchOptions *options = &match->options;
    json_t *record =
        json_pack("{si si}", "record", RECORD_FORMAT, "revision", match->scenario->book.revision);
    char digits[SEAL_DIGITS + 1];
    seal_write(&options->seal, digits);
    if (viewer == VIEWER_UMPIRE)
        put(record, "seed",
            options->dice == DICE_SEALED ? json_string(digits)
                                         : json_sprintf("%" PRIu64, options->seed));
    else
        put_string(record, "seat",
                   viewer == VIEWER_SPECTATOR ? "spectator" : match->scenario->sides[viewer]);
    put_string(record, "dice", dice_names[options->dice]);
    seal_write(&options->commitment, digits);
    put_string(record, "commitment", options->dice == DICE_SEALED ? digits : NULL);
    if (options->awaits_nonces)
        put(record, "awaits-nonces", json_true());
    put(record, "players", json_pack("[ss]", match_player(match, 0), match_player(match, 1)));
    put(record, "scenario",
        write_as_known(match->scenario, match->scenario->opening, viewer, true));
    return record;
}

json_t *record_to_json(const Match *match, Viewer viewer, bool headed, size_t first_step) {
    json_t *record = headed ? write_heading(match, viewer) : json_object(), *steps = json_array();
    for (size_t i = first_step; i < match->step_count; i++)
        append(steps, write_step(match, i, viewer));
    put(record, "steps", steps);
    put(record, "position", write_as_known(match->scenario, match->state, viewer, false));
    return record;
}

bool record_write(const Match *match, Viewer viewer, Text *out) {
    json_t *record = record_to_json(match, viewer, true, 0);
    bool written = json_object_get(record, "scenario") && json_object_get(record, "position") &&
                   write_yaml(record, out);
    json_decref(record);
    return written;
}
