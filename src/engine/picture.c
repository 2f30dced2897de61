#include "engine/picture.h"

#include "board/area_map.h"
#include "board/hex_map.h"
#include "board/table_map.h"
#include "engine/grammar.h"
#include "engine/scene.h"
#include "engine/state.h"

#include <stdlib.h>

json_t *picture_of_board(const Scenario *scenario) {
    json_t *board = scenario->hexes   ? hex_map_draw(scenario->hexes)
                    : scenario->areas ? area_map_draw(scenario->areas)
                                      : table_map_draw(scenario->table);
    if (scenario->rules->decorate)
        scenario->rules->decorate(scenario, board);
    return board;
}

static json_t *action_texts(const Scenario *scenario, const State *state, const ActionList *list) {
    json_t *texts = json_array();
    for (int i = 0; i < list->count; i++) {
        Text text = {0};
        action_format(scenario, state, list->items[i], &text);
        append(texts, string_from(&text));
    }
    return texts;
}

static const char *usual_prompt(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    Actor winner = state_winner(scene->view), mover = state_to_move(scenario, scene->view);
    if (mover == ACTOR_NOBODY)
        return SCENE_SAY(scene, is_side(winner) ? "The {side} army wins." : "The battle is drawn.",
                         winner);
    const char *own = state_step(scenario, scene->view)->prompt;
    bool waits = is_side(mover) && (scene->legal->count == 0 || !own);
    Event sentence = state_sentence(scenario, scene->view,
                                    waits ? "The {side} army is to move."
                                    : own ? own
                                          : "Roll a die.");
    return scene_say(scene, &sentence);
}

static json_t *draw(const Scenario *scenario, const State *view, Viewer viewer,
                    const ActionList *offered, json_t *legal) {
    Scene scene = {scenario,
                   view,
                   viewer,
                   offered,
                   .pieces = json_array(),
                   .marks = json_array(),
                   .panels = json_array(),
                   .offers = json_array(),
                   .tries = json_object()};
    scenario->rules->draw(&scene);
    if (scenario->listing->suggest && offered->count > 0)
        scenario->listing->suggest(&scene);
    json_t *picture = json_pack("{ss? ss? si si ss so so so so so so}", "to_move",
                                actor_name(scenario, state_to_move(scenario, view)), "winner",
                                actor_name(scenario, state_winner(view)), "turn", state_turn(view),
                                "turns", scenario->turn_limit, "prompt",
                                scene.prompt ? scene.prompt : usual_prompt(&scene), "legal", legal,
                                "pieces", scene.pieces, "marks", scene.marks, "panels",
                                scene.panels, "offers", scene.offers, "tries", scene.tries);
    arena_free(&scene.texts);
    return picture;
}

// Even the outcomes of chance are listed from the view, since the true deck shows what is held.
json_t *picture_of_view(const Scenario *scenario, const State *view, Viewer viewer, bool live,
                        Viewer player) {
    Actor mover = live ? state_to_move(scenario, view) : ACTOR_NOBODY;
    bool own_move = is_side(mover) && (player == (Viewer)mover || player == VIEWER_UMPIRE);
    ActionList legal = {0}, none = {0};
    json_t *picture = NULL;
    if (!(own_move || is_chance(mover)) || state_list_actions(scenario, view, &legal))
        picture = draw(scenario, view, viewer, own_move ? &legal : &none,
                       action_texts(scenario, view, &legal));
    if (is_chance(mover) && is_side(state_decider(scenario, view)))
        put_string(picture, "secret_of", scenario->sides[state_decider(scenario, view)]);
    free(legal.items);
    return picture;
}

json_t *picture_of_state(const Scenario *scenario, const State *state, Viewer viewer, bool live) {
    State *view = state_view(scenario, state, viewer);
    json_t *picture = view ? picture_of_view(scenario, view, viewer, live, viewer) : NULL;
    free(view);
    return picture;
}

json_t *measure_to_json(const Measure *measure) {
    if (measure->kind == MEASURE_NONE)
        return NULL;
    static const char *const kinds[] = {
        [MEASURE_MOVE] = "move", [MEASURE_LINE] = "line",   [MEASURE_ARC] = "arc",
        [MEASURE_SHOT] = "shot", [MEASURE_RULER] = "ruler", [MEASURE_ZONE] = "zone",
        [MEASURE_RING] = "ring", [MEASURE_BLOCK] = "block"};
    json_t *json = json_pack("{ss s[ii] s[ii]}", "kind", kinds[measure->kind], "from",
                             measure->from.x, measure->from.y, "to", measure->to.x, measure->to.y);
    if (measure->kind == MEASURE_ARC)
        put_number(json, "facing", measure->facing);
    if (measure->kind == MEASURE_ARC || measure->spread != 0)
        put_number(json, "spread", measure->spread);
    return json;
}
