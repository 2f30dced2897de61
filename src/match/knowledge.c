// What one viewer knows of a match.
#include "engine/state.h"
#include "match/match.h"

#include <stdlib.h>

Viewer match_viewer(const Match *match, Viewer viewer) {
    return match_mover(match) == ACTOR_NOBODY ? VIEWER_UMPIRE : viewer;
}

// Whose move it is can be a secret only while chance is to move.
static Actor as_seen_by(const Match *match, Viewer viewer,
                        Actor (*ask)(const Scenario *scenario, const State *state)) {
    Actor mover = match_mover(match);
    State *view = is_chance(mover) ? state_view(match->scenario, match->state, viewer) : NULL;
    mover = view ? ask(match->scenario, view) : mover;
    free(view);
    return mover;
}

Actor match_mover_seen_by(const Match *match, Viewer viewer) {
    return as_seen_by(match, viewer, state_to_move);
}

Actor match_decider_seen_by(const Match *match, Viewer viewer) {
    return as_seen_by(match, viewer, state_decider);
}

static bool has_read_of(const Match *match, size_t step, Viewer viewer) {
    return log_count(&match->log, match_log_end(match, step), match->steps[step].log_end, viewer) >
           0;
}

static bool has_word_of(const Match *match, size_t step, Viewer viewer) {
    return may_see(viewer, match->steps[step].secrecy) || has_read_of(match, step, viewer);
}

size_t match_sequence(const Match *match, Viewer viewer) {
    size_t known = 0;
    for (size_t step = 0; step < match->step_count; step++)
        known += has_word_of(match, step, viewer);
    return known;
}

bool match_steps_at(const Match *match, Viewer viewer, size_t sequence, size_t *steps) {
    // The unheard steps that follow count too, or the latest step would betray them by being past.
    for (*steps = 0; *steps < match->step_count; ++*steps)
        if (has_word_of(match, *steps, viewer) && sequence-- == 0)
            return true;
    return sequence == 0;
}

size_t match_latest_news(const Match *match, Viewer viewer) {
    size_t steps = match->step_count;
    for (bool read = false; steps > 0 && (!read || match->steps[steps].chained);)
        read |= has_read_of(match, --steps, viewer);
    return steps;
}

size_t match_last_moved(const Match *match, Actor side) {
    size_t steps = match->step_count;
    while (steps > 0 && match->steps[steps - 1].actor != side)
        steps--;
    while (steps > 0 && steps < match->step_count && is_chance(match->steps[steps].actor))
        steps++;
    return steps;
}
