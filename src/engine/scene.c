#include "engine/scene.h"

#include "board/area_map.h"
#include "board/hex_map.h"
#include "engine/state.h"

#include <stdlib.h>

json_t *scene_offer(Scene *scene, const Scenario *scenario, const State *view, const char *gesture,
                    const Action *steps, int count) {
    Text command = {0};
    for (int i = 0; i < count; i++) {
        text_add(&command, i > 0 ? "; " : "");
        scenario->rules->format(scenario, view, steps[i], &command);
    }
    json_t *offer = json_pack("{ss so}", "gesture", gesture, "action", string_from(&command));
    return json_array_append_new(scene->offers, offer) == 0 ? offer : NULL;
}

static json_t *action_texts(const Scenario *scenario, const State *state, const ActionList *list) {
    json_t *texts = json_array();
    for (int i = 0; i < list->count; i++) {
        Text text = {0};
        scenario->rules->format(scenario, state, list->items[i], &text);
        append(texts, string_from(&text));
    }
    return texts;
}

static json_t *draw(const Scenario *scenario, const State *view, Viewer viewer,
                    const ActionList *offered, json_t *legal) {
    const Ruleset *rules = scenario->rules;
    Scene scene = {.pieces = json_array(),
                   .marks = json_array(),
                   .panels = json_array(),
                   .offers = json_array(),
                   .tries = json_object()};
    rules->draw(scenario, view, viewer, offered, &scene);
    return json_pack("{ss? ss? si si so so so so so so so}", "to_move",
                     actor_name(scenario, rules->to_move(scenario, view)), "winner",
                     actor_name(scenario, rules->winner(view)), "turn", rules->turn(view), "turns",
                     scenario->turn_limit, "prompt", string_from(&scene.prompt), "legal", legal,
                     "pieces", scene.pieces, "marks", scene.marks, "panels", scene.panels, "offers",
                     scene.offers, "tries", scene.tries);
}

// Even the outcomes of chance are listed from the view, since the true deck shows what is held.
json_t *scene_draw_view(const Scenario *scenario, const State *view, Viewer viewer, bool live,
                        Viewer player) {
    Actor mover = live ? scenario->rules->to_move(scenario, view) : ACTOR_NOBODY;
    bool own_move = is_side(mover) && (player == (Viewer)mover || player == VIEWER_UMPIRE);
    ActionList legal = {0}, none = {0};
    json_t *scene = NULL;
    if (!(own_move || is_chance(mover)) || state_list_actions(scenario, view, &legal))
        scene = draw(scenario, view, viewer, own_move ? &legal : &none,
                     action_texts(scenario, view, &legal));
    if (is_chance(mover) && is_side(state_decider(scenario, view)))
        put_string(scene, "secret_of", scenario->sides[state_decider(scenario, view)]);
    free(legal.items);
    return scene;
}

json_t *scene_draw(const Scenario *scenario, const State *state, Viewer viewer, bool live) {
    State *view = state_view(scenario, state, viewer);
    json_t *scene = view ? scene_draw_view(scenario, view, viewer, live, viewer) : NULL;
    free(view);
    return scene;
}

json_t *scene_score_row(const Scenario *scenario, int side, Score score, Text *note) {
    return json_pack("{ss si s{si si si} so}", "side", scenario->sides[side], "value",
                     score_total(score), "parts", "start", score.start, "ground", score.ground,
                     "enemy", score.enemy, "note", string_from(note));
}

json_t *scene_draw_board(const Scenario *scenario) {
    return scenario->rules->draw_board ? scenario->rules->draw_board(scenario)
           : scenario->hexes           ? hex_map_draw(scenario->hexes)
                                       : area_map_draw(scenario->areas);
}
