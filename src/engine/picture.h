// A scenario and its states as JSON for a renderer. Each is NULL if memory has run out.
#pragma once

#include "engine/scenario.h"

// What never changes.
json_t *picture_of_board(const Scenario *scenario);
// The viewer's scene, with their legal actions if it is `live`.
json_t *picture_of_state(const Scenario *scenario, const State *state, Viewer viewer, bool live);
// The same for a state that is concealed already, with the actions of `player`.
json_t *picture_of_view(const Scenario *scenario, const State *view, Viewer viewer, bool live,
                        Viewer player);

// NULL if nothing was measured.
json_t *measure_to_json(const Measure *measure);
