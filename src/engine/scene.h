// What a renderer draws and lets the user pick. docs/api.md describes the JSON.
#pragma once

#include "engine/points.h"

struct Scene {
    Text prompt;
    json_t *pieces, *marks, *panels, *offers;
    json_t *tries; // the action that a gesture stands for when it is not on offer
};

// The viewer's picture of a state, with their legal actions if it is `live`. NULL if memory has run
// out.
json_t *scene_draw(const Scenario *scenario, const State *state, Viewer viewer, bool live);
// The same for a state that is concealed already, with the actions of `player`.
json_t *scene_draw_view(const Scenario *scenario, const State *view, Viewer viewer, bool live,
                        Viewer player);

// What never changes.
json_t *scene_draw_board(const Scenario *scenario);

// Adds an offer, and returns it for its piece, target or label to be filled in. A command of
// several steps is applied all or not at all.
json_t *scene_offer(Scene *scene, const Scenario *scenario, const State *view, const char *gesture,
                    const Action *steps, int count);
// A side's row in the panel of points. It takes over the note.
json_t *scene_score_row(const Scenario *scenario, int side, Score score, Text *note);
