// The prompt, and the gestures that stand for the legal actions.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/areas/areas.h"

void areas_prompt(const Scenario *scenario, const State *view, Text *out) {
    static const char *const prompts[STEP_OVER] = {
        [STEP_MOVE] = "{side}: pick a stack to move. Attack when all your moves are made.",
        [STEP_ATTACK] = "{side}: attack in another area, or end the turn.",
        [STEP_MEET] = "{side}: enemy cavalry is in {area}. Meet it with your own, or let it pass.",
        [STEP_CAVALRY_ROLL] = "Roll for the cavalry combat.",
        [STEP_DEFENDER_PLACES] =
            "{side}: you are attacked in {area}. Place your pieces on the battle board, in secret.",
        [STEP_ATTACKER_PLACES] = "{side}: place your pieces on the battle board, in secret.",
        [STEP_MARK] = "{side}: mark your line in {area}. Pick the border for its CENTER.",
        [STEP_ORDERS] = "{side}: give each position its order, and then fight the round.",
        [STEP_COORDINATION_ROLL] = "Roll to combine the two attacks.",
        [STEP_DEFENDER_FIRES] = "Roll for the defender's fire.",
        [STEP_ATTACKER_FIRES] = "Roll for the attacker's fire.",
        [STEP_CLOSE_COMBAT] = "Roll for the close combat.",
        [STEP_STAND] = "{side}: bring up reserves and stand, or withdraw.",
        [STEP_PRESS] = "{side}: bring up reserves and press on, or break off."};
    if (view->step == STEP_OVER)
        SAY(scenario, out,
            is_side(view->winner) ? "The {side} army has won." : "The campaign is drawn.",
            view->winner);
    else
        SAY(scenario, out,
            view->step == STEP_STAND && areas_is_beaten(scenario, view)
                ? "{side}: you are beaten in {area}. Pick the area to withdraw to."
                : prompts[view->step],
            areas_to_move(scenario, view), max(view->battle.area, view->ride.at));
}

typedef struct {
    const char *gesture, *label; // the label's gaps are the action's subject and object
    bool rolls, ahead;
} Gesture;

static const Gesture gestures[ACT_COUNT] = {
    [ACT_PROBE] = {"probe", .label = "Probe with {piece}", .rolls = true, .ahead = true},
    [ACT_MEET] = {"roll", .label = "Meet it", .rolls = true},
    [ACT_PASS] = {"finish", .label = "Let it pass"},
    [ACT_ATTACK] = {"attack", .label = "Attack in {area}", .rolls = true, .ahead = true},
    [ACT_PLACE] = {"place", .label = "{piece} to the {position}"},
    [ACT_READY] = {"finish", .label = "Ready"},
    [ACT_MARK] = {"line", .label = "Mark this line"},
    [ACT_COORDINATE] = {"coordinate", .label = "Combine {positions} on the {position}",
                        .rolls = true},
    [ACT_FIGHT] = {"roll", .label = "Fight the round", .rolls = true, .ahead = true},
    [ACT_STAND] = {"finish", .label = "Stand"},
    [ACT_WITHDRAW] = {"area", .label = "Withdraw to {area}"},
    [ACT_PRESS] = {"finish", .label = "Press on"},
    [ACT_BREAK_OFF] = {"button", .label = "Break off"},
    [ACT_END] = {"finish", .label = "End turn"},
};

static void describe_line(const Scenario *scenario, Action action, json_t *offer) {
    json_t *line = json_object();
    EACH_POSITION(position) {
        if (action.values[position] > 0)
            put_string(line, areas_position_names[position],
                       scenario->areas->ids[action.values[position] - 1]);
    }
    if (json_object_size(line) == 0)
        json_object_update_new(offer,
                               json_pack("{ss ss}", "gesture", "button", "label", "Mark no line"));
    put_filled(offer, "line", line);
}

static void warn_of_hunger(const Scenario *scenario, const State *view, json_t *offer) {
    bool linked[AREA_LIMIT], hoped[AREA_LIMIT];
    areas_trace_lines(scenario, view, view->side, AT_WORST, linked);
    areas_trace_lines(scenario, view, view->side, AT_BEST, hoped);
    EACH_AREA(area, view) {
        if (linked[area] || areas_muster(scenario, view, area, view->side).foot == 0)
            continue;
        Text warning = {0};
        SAY(scenario, &warning,
            hoped[area] ? "Hidden pieces may have cut off your force in {area}, which would weaken."
                        : "Your force in {area} has no line of communication, and will weaken.",
            area);
        put(offer, "warning", string_from(&warning));
    }
}

static void offer_action(const Scenario *scenario, const State *view, Action action, Scene *scene) {
    const Gesture *gesture = &gestures[action.kind];
    json_t *offer = scene_offer(scene, scenario, view, gesture->gesture, &action, 1);
    Text label = {0};
    SAY(scenario, &label, gesture->label, action.subject, action.object);
    json_object_update_new(offer, json_pack("{so sb sb}", "label", string_from(&label), "rolls",
                                            gesture->rolls, "ahead", gesture->ahead));
    if (action.kind == ACT_PROBE || action.kind == ACT_PLACE)
        put_piece(scenario, offer, "piece", action.subject);
    if (action.kind == ACT_ATTACK || action.kind == ACT_WITHDRAW)
        put_string(offer, "target", scenario->areas->ids[action.subject]);
    if (action.kind == ACT_PLACE)
        put_string(offer, "target", areas_position_names[action.object]);
    if (action.kind == ACT_MARK)
        describe_line(scenario, action, offer);
    if (action.kind == ACT_END)
        warn_of_hunger(scenario, view, offer);
}

static void offer_order(const Scenario *scenario, const State *view, Action action, Scene *scene) {
    json_t *offer = scene_offer(scene, scenario, view, "order", &action, 1);
    json_object_update_new(
        offer, json_pack("{ss ss ss*}", "label", areas_order_names[action.object], "piece",
                         areas_position_names[action.subject], "target",
                         action.extra > 0 ? areas_position_names[action.extra - 1] : NULL));
}

// Each area that the piece can reach.
static void offer_marches(const Scenario *scenario, const State *view, int unit, Scene *scene) {
    Reach reach;
    areas_reach(scenario, view, unit, &reach);
    for (int i = 1; i < reach.count; i++) {
        Action march = action_of(ACT_MARCH, unit, reach.areas[i]);
        if (!areas_check(scenario, view,
                         action_of(ACT_MOVE, unit, areas_first_step(&reach, march.object)), NULL))
            continue;
        json_object_update_new(scene_offer(scene, scenario, view, "cell", &march, 1),
                               json_pack("{ss ss ss}", "label", "Move", "piece",
                                         scenario->piece_ids[unit], "target",
                                         scenario->areas->ids[march.object]));
    }
}

static void offer_ride(const Scenario *scenario, const State *view, Action move, Scene *scene) {
    json_object_update_new(scene_offer(scene, scenario, view, "cell", &move, 1),
                           json_pack("{ss ss ss sb sb}", "label", "Ride through", "piece",
                                     scenario->piece_ids[move.subject], "target",
                                     scenario->areas->ids[move.object], "rolls", true, "ahead",
                                     true));
}

void areas_offer(const Scenario *scenario, const State *view, const ActionList *legal,
                 Scene *scene) {
    for (const Action *action = legal->items; action < legal->items + legal->count; action++) {
        if (action->kind == ACT_ORDER)
            offer_order(scenario, view, *action, scene);
        else if (action->kind == ACT_MOVE && areas_rides_through(scenario, view, action->subject))
            offer_ride(scenario, view, *action, scene);
        else if (gestures[action->kind].gesture)
            offer_action(scenario, view, *action, scene);
    }
    bool picked = false;
    EACH_UNIT(unit, view) {
        picked |= has_mark(view, unit, PICKED);
    }
    EACH_UNIT(unit, view) {
        if (view->step == STEP_MOVE && !picked && areas_may_join(scenario, view, unit, NULL))
            offer_marches(scenario, view, unit, scene);
    }
    put_string(scene->tries, "cell",
               view->step <= STEP_ATTACK  ? "march {piece} {cell}"
               : view->step == STEP_STAND ? "withdraw {cell}"
                                          : NULL);
    put_string(scene->tries, "target", view->step <= STEP_ATTACK ? "attack {cell}" : NULL);
    put_string(scene->tries, "probe", view->step == STEP_MOVE ? "probe {piece}" : NULL);
    put_string(scene->tries, "line", view->step == STEP_MARK ? "mark {target}" : NULL);
}
