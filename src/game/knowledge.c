// What one viewer knows of a match.
#include "game/match.h"
#include "game/state.h"

#include <stdlib.h>

Viewer match_viewer(const Match *match, Viewer viewer) {
    return match_mover(match) == ACTOR_NOBODY ? VIEWER_UMPIRE : viewer;
}

Actor match_mover_seen_by(const Match *match, Viewer viewer) {
    const Scenario *scenario = match->scenario;
    Actor mover = match_mover(match);
    State *view = is_chance(mover) ? state_view(scenario, match->state, viewer) : NULL;
    mover = view ? scenario->rules->to_move(scenario, view) : mover;
    free(view);
    return mover;
}

static bool has_word_of(const Match *match, size_t step, Viewer viewer) {
    bool heard = may_see(viewer, match->steps[step].secrecy);
    for (size_t entry = match_log_end(match, step); entry < match->steps[step].log_end; entry++)
        heard |= may_see(viewer, match->log.entries[entry].secrecy);
    return heard;
}

size_t match_sequence(const Match *match, Viewer viewer) {
    size_t known = 0;
    for (size_t step = 0; step < match->step_count; step++)
        known += has_word_of(match, step, viewer);
    return known;
}

bool match_steps_at(const Match *match, Viewer viewer, size_t sequence, size_t *steps) {
    for (*steps = 0; sequence > 0 && *steps < match->step_count; ++*steps)
        sequence -= has_word_of(match, *steps, viewer);
    return sequence == 0;
}
