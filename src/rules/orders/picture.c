// The pieces, marks and panels of a view.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "match/log.h"
#include "rules/orders/orders.h"

static void describe(const Scenario *scenario, const State *view, int index, Text *out) {
    const Unit *unit = &view->units[index];
    const Counter *counter = counter_of(scenario, index);
    int superior = is_combat(scenario, index) ? unit->commander : counter->wing;
    SAY(scenario, out, "{type} at {hex}", counter->type, unit->at);
    if (is_combat(scenario, index))
        SAY(scenario, out, ", morale {n}", counter->morale);
    else
        SAY(scenario, out, ", initiative {n}, range {n}", counter->initiative, counter->range);
    if (superior != NO_UNIT)
        SAY(scenario, out, ", under {piece}", superior);
    text_add(out, unit->marks & DISMOUNTED ? ", dismounted" : "");
    text_add(out, unit->steps == 1 ? ", reduced" : "");
    text_add(out, unit->marks & STRAY ? ", not in its line" : "");
}

static json_t *draw_piece(const Scenario *scenario, const State *view, int index) {
    const Unit *unit = &view->units[index];
    Text note = {0};
    describe(scenario, view, index, &note);
    const char *status = unit->marks & ROUTED      ? "routed"
                         : unit->marks & DISRUPTED ? "disrupted"
                         : !(unit->marks & ACTIVE) ? NULL
                         : unit->marks & FINISHED  ? "battled"
                         : unit->marks & MOVED     ? "moved"
                         : unit->marks & STRAY     ? "out of command"
                                                   : NULL;
    json_t *piece = json_pack(
        "{ss ss ss ss so si so ss*}", "id", scenario->piece_ids[index], "name",
        scenario->roster[index].name, "side", scenario->sides[side_of(scenario, index)], "type",
        unit->marks & DISMOUNTED ? "dismounted-dragoons"
                                 : orders_type_names[type_of(scenario, index)],
        "at", argument_to_json(&argument_hex, scenario, unit->at), "strength", unit->steps, "note",
        string_from(&note), "status", status);
    if (is_combat(scenario, index))
        json_object_update_new(piece, json_pack("{si si si}", "full", FULL_STEPS, "facing",
                                                unit->facing % 12 * DEGREES_AN_HOUR, "spread",
                                                FRONT_HOURS * DEGREES_AN_HOUR));
    else
        json_object_update_new(piece, json_pack("{si si si}", "full", 1, "range",
                                                counter_of(scenario, index)->range, "rank",
                                                type_of(scenario, index) - ARTILLERY));
    put_piece(scenario, piece, "under",
              is_combat(scenario, index) ? unit->commander : counter_of(scenario, index)->wing);
    return piece;
}

static void mark_measure(const Scenario *scenario, int commander, const char *kind, Measure measure,
                         Scene *scene) {
    append(scene->marks,
           json_pack("{ss ss ss so}", "kind", kind, "piece", scenario->piece_ids[commander],
                     "holder", scenario->sides[side_of(scenario, commander)], "measure",
                     measure_to_json(&measure)));
}

static void mark_order(const Scenario *scenario, const State *view, int commander,
                       const Order *order, const char *kind, Scene *scene) {
    if (order->kind == NO_ORDER || (order->kind == RESERVE && order->from == NO_CELL))
        return;
    if (order->first != NO_CELL)
        mark_measure(
            scenario, commander, kind,
            hex_measure(scenario->hexes, MEASURE_MOVE, cell_of(view, commander), order->first),
            scene);
    mark_measure(scenario, commander, kind, orders_measure(scenario, view, commander, order),
                 scene);
}

static void tell_line(const Scenario *scenario, const Line *line, Text *out) {
    orders_say_order(scenario, &line->order, out);
    for (int i = 0; i < DELAY_LIMIT && line->delayed[i].kind != NO_ORDER; i++) {
        text_add(out, "; delayed: ");
        orders_say_order(scenario, &line->delayed[i], out);
    }
    if (line->waiting.kind != NO_ORDER) {
        text_add(out, line->waiting.accepted ? "; accepted: " : "; waiting: ");
        orders_say_order(scenario, &line->waiting, out);
    }
}

static json_t *draw_row(const Scenario *scenario, int commander, int units, Text *note) {
    return json_pack("{ss ss ss si so}", "id", scenario->piece_ids[commander], "name",
                     scenario->roster[commander].name, "side",
                     scenario->sides[side_of(scenario, commander)], "value", units, "note",
                     string_from(note));
}

// A view has only the orders that its viewer may know. A side has a row for its staff too.
static json_t *draw_lines(const Scenario *scenario, const State *view, Viewer viewer,
                          Scene *scene) {
    json_t *rows = json_array();
    EACH_UNIT(commander, view) {
        const Line *line = type_of(scenario, commander) == LINE_COMMANDER
                               ? line_of(scenario, view, commander)
                               : NULL;
        if (!line || line->order.kind == NO_ORDER)
            continue;
        Text note = {0};
        int units = 0;
        EACH_UNIT(unit, view)
            units += serves(scenario, view, unit, commander);
        if (rule_on(scenario, RULE_ORDER_NEEDED)) {
            tell_line(scenario, line, &note);
            mark_order(scenario, view, commander, &line->order, "order", scene);
            mark_order(scenario, view, commander, &line->waiting, "delayed", scene);
            for (int i = 0; i < DELAY_LIMIT; i++)
                mark_order(scenario, view, commander, &line->delayed[i], "delayed", scene);
        }
        append(rows, draw_row(scenario, commander, units, &note));
    }
    if (viewer <= VIEWER_SECOND && scenario->setup->overall[viewer] != NO_UNIT &&
        step_of(view) != STEP_OVER) {
        Text note = {0};
        text_add(&note, "with the wing commanders");
        append(rows, draw_row(scenario, scenario->setup->overall[viewer], 0, &note));
    }
    return json_pack("{ss ss so}", "kind", "lines", "title", "Lines", "rows", rows);
}

static json_t *draw_score(const Scenario *scenario, const State *view) {
    json_t *rows = json_array();
    for (int side = 0; side < SIDE_COUNT; side++) {
        Text note = {0};
        SAY(scenario, &note, "{n}% routed or lost; breaks at {n}%",
            orders_broken_share(scenario, view, side), scenario->setup->breaks_at[side]);
        append(rows, scene_score_row(scenario, side, orders_score(scenario, view, side), &note));
    }
    return json_pack("{ss ss so}", "kind", "score", "title", "Points", "rows", rows);
}

void orders_draw_scene(const Scenario *scenario, const State *view, Viewer viewer,
                       const ActionList *legal, Scene *scene) {
    EACH_UNIT(unit, view) {
        if (cell_of(view, unit) != NO_CELL)
            append(scene->pieces, draw_piece(scenario, view, unit));
        if (view->units[unit].target != NO_UNIT &&
            cell_of(view, view->units[unit].target) != NO_CELL)
            mark_measure(scenario, unit, "declared",
                         hex_measure(scenario->hexes, MEASURE_LINE, cell_of(view, unit),
                                     cell_of(view, view->units[unit].target)),
                         scene);
    }
    for (const Objective *one = scenario->setup->objectives;
         one < scenario->setup->objectives + scenario->setup->objective_count; one++) {
        int holder = spot_at(view, one->at)->holder;
        append(scene->marks,
               json_pack("{ss so ss* si}", "kind", "objective", "cell",
                         argument_to_json(&argument_hex, scenario, one->at), "holder",
                         is_side(holder) ? scenario->sides[holder] : NULL, "points", one->points));
    }
    append(scene->panels, draw_score(scenario, view));
    append(scene->panels, draw_lines(scenario, view, viewer, scene));
    orders_prompt(scenario, view, &scene->prompt);
    if (legal->count > 0)
        orders_offer(scenario, view, legal, scene);
}
