// What the side to move is asked, and the gestures that answer.
#include "engine/scene.h"
#include "rules/areas/areas.h"

// NULL where the step's own prompt will do.
static const char *prompt_with_area(const Scenario *scenario, const State *view) {
    switch (step_of(view)) {
    case STEP_MEET:
        return "{side}: enemy cavalry is in {area}. Meet it with your own, or let it pass.";
    case STEP_DEFENDER_PLACES:
        return "{side}: you are attacked in {area}. Place your pieces on the battle board, in secret.";
    case STEP_MARK:
        return "{side}: mark your line in {area}. Pick the border for its CENTER.";
    case STEP_STAND:
        return areas_is_beaten(scenario, view)
                   ? "{side}: you are beaten in {area}. Pick the area to withdraw to."
                   : NULL;
    default:
        return NULL;
    }
}

static void describe_line(const Scenario *scenario, Action action, OfferView *offer) {
    EACH_POSITION(position)
        if (action.values[position] > 0)
            offer->line[position] = scenario->areas->ids[action.values[position] - 1];
    if (offer->line[CENTER])
        return;
    offer->gesture = "button";
    offer->label = "Mark no line";
}

static const char *supply_warning(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    bool linked[AREA_LIMIT], hoped[AREA_LIMIT];
    areas_trace_lines(scenario, view, view->active, AT_WORST, linked);
    areas_trace_lines(scenario, view, view->active, AT_BEST, hoped);
    for (int area = view->area_count - 1; area >= 0; area--)
        if (!linked[area] && areas_force(scenario, view, area, view->active).foot > 0)
            return SCENE_SAY(
                scene,
                hoped[area]
                    ? "Hidden pieces may have cut off your force in {area}, which would weaken."
                    : "Your force in {area} has no line of communication, and will weaken.",
                area);
    return NULL;
}

static void offer_action(Scene *scene, Action action) {
    OfferView offer = scene_offer_of(scene, action);
    offer.ahead = action.kind == ACT_MOVE || action.kind == ACT_PROBE ||
                  action.kind == ACT_ATTACK || action.kind == ACT_FIGHT;
    if (action.kind == ACT_ATTACK || action.kind == ACT_WITHDRAW)
        offer.target = scene->scenario->areas->ids[action.subject];
    if (action.kind == ACT_ORDER) {
        offer.label = areas_order_names[action.object];
        offer.piece = areas_position_names[action.subject];
        offer.target = action.extra > 0 ? areas_position_names[action.extra - 1] : NULL;
    }
    if (action.kind == ACT_MARK)
        describe_line(scene->scenario, action, &offer);
    if (action.kind == ACT_END)
        offer.warning = supply_warning(scene);
    scene_add_offer(scene, &offer);
}

// Each area that the piece can reach.
static void offer_marches(Scene *scene, int unit) {
    Reach reach;
    areas_reach(scene->scenario, scene->view, unit, &reach);
    for (int way = 1; way < reach.count; way++)
        if (state_check(scene->scenario, scene->view,
                        action_of(ACT_MOVE, unit, areas_first_step(&reach, way)), NULL))
            offer_action(scene, action_of(ACT_MARCH, unit, reach.ways[way].place));
}

static void offer_tries(Scene *scene) {
    int step = step_of(scene->view);
    scene_add_try(scene, "cell",
                  step <= STEP_ATTACK  ? "march {piece} {cell}"
                  : step == STEP_STAND ? "withdraw {cell}"
                                       : NULL);
    scene_add_try(scene, "target", step <= STEP_ATTACK ? "attack {cell}" : NULL);
    scene_add_try(scene, "probe", step == STEP_MOVE ? "probe {piece}" : NULL);
    scene_add_try(scene, "line", step == STEP_MARK ? "mark {target}" : NULL);
}

void areas_offer(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    const char *prompt = prompt_with_area(scenario, view);
    if (prompt)
        scene->prompt =
            SCENE_SAY(scene, prompt, defender_of(view), max(view->battle.area, view->ride.at));
    for (int i = 0; i < scene->legal->count; i++) {
        Action action = scene->legal->items[i];
        if (action.kind == ACT_MOVE ? areas_rides_through(scenario, view, action.subject)
                                    : action.kind != ACT_WITH)
            offer_action(scene, action);
    }
    bool picked = false;
    EACH_UNIT(unit, view)
        picked |= has_mark(view, unit, PICKED);
    EACH_UNIT(unit, view)
        if (step_of(view) == STEP_MOVE && !picked && areas_may_join(scenario, view, unit, NULL))
            offer_marches(scene, unit);
    offer_tries(scene);
}
