// The pieces, marks and panels of a view.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/orders/orders.h"

static int superior_of(const Scenario *scenario, const State *view, int unit) {
    return is_combat(scenario, unit) ? view->units[unit].commander : view->units[unit].wing;
}

static const char *describe(Scene *scene, int index) {
    const Scenario *scenario = scene->scenario;
    const Unit *unit = &scene->view->units[index];
    int superior = superior_of(scenario, scene->view, index);
    Text note = {0};
    SAY(scenario, &note, "{type} at {hex}", type_of(scenario, index), unit->at);
    if (is_combat(scenario, index))
        SAY(scenario, &note, ", morale {n}", unit->morale);
    else
        SAY(scenario, &note, ", initiative {n}, range {n}", unit->initiative, unit->range);
    if (superior != NO_UNIT)
        SAY(scenario, &note, ", under {piece}", superior);
    text_add(&note, unit->marks & DISMOUNTED ? ", dismounted" : "");
    text_add(&note, unit->reduced ? ", reduced" : "");
    text_add(&note, unit->marks & STRAY ? ", not in its line" : "");
    return scene_keep(scene, &note);
}

static const char *status_of(const Unit *unit) {
    return unit->marks & ROUTED      ? "routed"
           : unit->marks & DISRUPTED ? "disrupted"
           : !(unit->marks & ACTIVE) ? NULL
           : unit->marks & FINISHED  ? "battled"
           : unit->marks & MOVED     ? "moved"
           : unit->marks & STRAY     ? "out of command"
                                     : NULL;
}

static void draw_piece(Scene *scene, int index) {
    const Scenario *scenario = scene->scenario;
    const Unit *unit = &scene->view->units[index];
    int superior = superior_of(scenario, scene->view, index);
    PieceView piece = scene_piece_of(scene, index);
    piece.type = unit->marks & DISMOUNTED ? "dismounted-dragoons" : piece.type;
    piece.at = scene_word(scene, &argument_hex, unit->at);
    piece.note = describe(scene, index);
    piece.status = status_of(unit);
    piece.under = superior == NO_UNIT ? NULL : scenario->piece_ids[superior];
    if (is_combat(scenario, index)) {
        piece.full = some(FULL_STEPS);
        piece.facing = some(unit->facing % 12 * DEGREES_AN_HOUR);
        piece.spread = some(FRONT_HOURS * DEGREES_AN_HOUR);
    } else {
        piece.full = some(1);
        piece.range = some(unit->range);
        piece.rank = some(type_of(scenario, index) - ARTILLERY);
    }
    scene_add_piece(scene, &piece);
}

static void mark_measure(Scene *scene, int unit, const char *kind, Measure measure) {
    const Scenario *scenario = scene->scenario;
    scene_add_mark(scene, &(MarkView){kind, .holder = scenario->sides[side_of(scenario, unit)],
                                      .piece = scenario->piece_ids[unit], .measure = measure});
}

static void mark_target(Scene *scene, int gun) {
    const State *view = scene->view;
    int target = view->units[gun].target;
    if (target != NO_UNIT && cell_of(view, target) != NO_CELL)
        mark_measure(scene, gun, "declared",
                     hex_measure(scene->scenario->hexes, MEASURE_LINE, cell_of(view, gun),
                                 cell_of(view, target)));
}

static void mark_order(Scene *scene, int commander, const Order *order, const char *kind) {
    if (order->kind == NO_ORDER || (order->kind == RESERVE && order->from == NO_CELL))
        return;
    if (order->first != NO_CELL)
        mark_measure(scene, commander, kind,
                     hex_measure(scene->scenario->hexes, MEASURE_MOVE,
                                 cell_of(scene->view, commander), order->first));
    mark_measure(scene, commander, kind,
                 orders_measure(scene->scenario, scene->view, commander, order));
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

static void draw_row(Scene *scene, int commander, int units, const char *note) {
    const Scenario *scenario = scene->scenario;
    scene_add_row(scene, &(RowView){.id = scenario->piece_ids[commander],
                                    .name = scenario->roster[commander].name,
                                    .side = scenario->sides[side_of(scenario, commander)],
                                    .note = note,
                                    .value = units});
}

static void draw_line(Scene *scene, int commander) {
    const Scenario *scenario = scene->scenario;
    const Line *line = line_of(scenario, scene->view, commander);
    Text note = {0};
    int units = 0;
    EACH_UNIT(unit, scene->view)
        units += serves(scenario, scene->view, unit, commander);
    if (rule_on(scenario, RULE_ORDER_NEEDED)) {
        tell_line(scenario, line, &note);
        mark_order(scene, commander, &line->order, "order");
        mark_order(scene, commander, &line->waiting, "delayed");
        for (int i = 0; i < DELAY_LIMIT; i++)
            mark_order(scene, commander, &line->delayed[i], "delayed");
    }
    draw_row(scene, commander, units, scene_keep(scene, &note));
}

// A view has only the orders that its viewer may know. A side has a row for its staff too.
static void draw_lines(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    scene_add_panel(scene, &(PanelView){.kind = "lines", .title = "Lines"});
    EACH_UNIT(unit, scene->view)
        if (type_of(scenario, unit) == LINE_COMMANDER &&
            line_of(scenario, scene->view, unit)->order.kind != NO_ORDER)
            draw_line(scene, unit);
    int overall =
        scene->viewer <= VIEWER_SECOND ? scenario->setup->overall[scene->viewer] : NO_UNIT;
    if (overall != NO_UNIT && !is_over(scene->view))
        draw_row(scene, overall, 0, "with the wing commanders");
}

static void draw_score(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    scene_add_panel(scene, &(PanelView){.kind = "score", .title = "Points"});
    for (int side = 0; side < SIDE_COUNT; side++)
        scene_add_points(scene, side, orders_score(scenario, scene->view, side),
                         SCENE_SAY(scene, "{n}% routed or lost; breaks at {n}%",
                                   orders_broken_share(scenario, scene->view, side),
                                   scenario->setup->breaks_at[side]));
}

void orders_draw_scene(Scene *scene) {
    EACH_UNIT(unit, scene->view) {
        if (cell_of(scene->view, unit) != NO_CELL)
            draw_piece(scene, unit);
        mark_target(scene, unit);
    }
    EACH_OBJECTIVE(objective, scene->scenario) {
        MarkView mark = scene_objective_of(scene, objective);
        scene_add_mark(scene, &mark);
    }
    draw_score(scene);
    draw_lines(scene);
    if (scene->legal->count > 0)
        orders_offer(scene);
}
