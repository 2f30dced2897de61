// The pieces, marks and panels of a view. A side's pieces in one area are drawn as one stack.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/areas/areas.h"

static void describe(const Scenario *scenario, const State *view, int index, bool own, Text *out) {
    const Unit *unit = &view->units[index];
    SAY(scenario, out, "{type}", type_of(scenario, index));
    if (type_of(scenario, index) == OFFICER)
        SAY(scenario, out, ", offense {n}, defense {n}", unit->offense, unit->defense);
    if (is_real(scenario, index))
        SAY(scenario, out, unit->strength < unit->full ? ", {n} of {n}" : ", {n}", unit->strength,
            unit->full);
    text_add(out, unit->marks & SPENT ? ", not effective" : "");
    if (!own || view->battle.area != NO_AREA)
        return;
    if (unit->marks & STOPPED)
        text_add(out, ", stopped");
    else if (unit->used > 0)
        SAY(scenario, out, ", {point|points} left",
            max(0, allowance_of(scenario, index) - unit->used));
    text_add(out, unit->marks & KNOWN ? ", seen" : "");
}

static void draw_counter(Scene *scene, int index) {
    const Scenario *scenario = scene->scenario;
    const Unit *unit = &scene->view->units[index];
    if (unit->marks & VEILED) {
        scene_add_counter(scene,
                          &(CounterView){.id = "?", .name = "A hidden piece", .type = "hidden"});
        return;
    }
    Text note = {0};
    describe(scenario, scene->view, index,
             may_see(scene->viewer, known_only_to(side_of(scenario, index))), &note);
    CounterView counter = {.id = scenario->piece_ids[index],
                           .name = scenario->roster[index].name,
                           .type = areas_type_names[type_of(scenario, index)],
                           .note = scene_keep(scene, &note),
                           .strength = unit->strength,
                           .spent = has_mark(scene->view, index, SPENT)};
    if (type_of(scenario, index) == OFFICER) {
        counter.offense = some(unit->offense);
        counter.defense = some(unit->defense);
    }
    scene_add_counter(scene, &counter);
}

// What can be seen of a stack. Its strongest piece is on top.
typedef struct {
    int top, strength, hidden, spent, unmoved;
} Stack;

static Stack stack_in(const Scenario *scenario, const State *view, int area, int side) {
    Stack stack = {.top = NO_UNIT};
    EACH_PIECE_AT(unit, scenario, view, area, side) {
        stack.hidden += has_mark(view, unit, VEILED);
        if (has_mark(view, unit, VEILED))
            continue;
        stack.strength += view->units[unit].strength;
        stack.spent += has_mark(view, unit, SPENT);
        stack.unmoved += view->units[unit].used == 0;
        if (stack.top == NO_UNIT || view->units[unit].strength > view->units[stack.top].strength)
            stack.top = unit;
    }
    return stack;
}

static const char *line_warning(bool linked, bool hoped) {
    if (linked)
        return NULL;
    return hoped
               ? "Its line of communication depends on what some hidden pieces are. Only an effective unit cuts it."
               : "It has no line of communication. Infantry and artillery that end their turn so will weaken.";
}

static void draw_stack(Scene *scene, int area, int side, bool linked, bool hoped) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    Stack stack = stack_in(scenario, view, area, side);
    Text id = {0}, note = {0};
    text_format(&id, "%s@%s", scenario->sides[side], scenario->areas->ids[area]);
    SAY(scenario, &note, "{piece|pieces} in {area}", site_at(view, area)->pieces[side], area);
    if (stack.hidden > 0)
        SAY(scenario, &note, ", {n} hidden", stack.hidden);
    PieceView piece =
        stack.top == NO_UNIT
            ? (PieceView){.name = "Unknown", .side = scenario->sides[side], .type = "hidden"}
            : scene_piece_of(scene, stack.top);
    piece.id = scene_keep(scene, &id);
    piece.at = scenario->areas->ids[area];
    piece.strength = stack.strength;
    piece.hidden = some(stack.hidden);
    piece.note = scene_keep(scene, &note);
    piece.status = !hoped                              ? "cut off"
                   : stack.spent > 0                   ? "worn"
                   : stack.unmoved + stack.hidden == 0 ? "moved"
                                                       : NULL;
    piece.warning = line_warning(linked, hoped);
    scene_add_piece(scene, &piece);
    // The hidden pieces come last, so that their places in the list say nothing.
    for (int veiled = 0; veiled <= 1; veiled++)
        EACH_PIECE_AT(unit, scenario, view, area, side) {
            if (has_mark(view, unit, VEILED) == veiled)
                draw_counter(scene, unit);
        }
}

static void mark_border(Scene *scene, int area, const Border *border, const char *kind, int side) {
    const char **ids = scene->scenario->areas->ids;
    scene_add_mark(scene, &(MarkView){kind, .edge = {ids[area], ids[border->neighbour]},
                                      .side = scene->scenario->sides[side]});
}

static void mark_area(Scene *scene, int area) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    const char *id = scenario->areas->ids[area];
    EACH_OBJECTIVE(objective, scenario) {
        if (objective->at != area)
            continue;
        MarkView mark = scene_objective_of(scene, objective);
        scene_add_mark(scene, &mark);
    }
    if (area == view->battle.area)
        scene_add_mark(scene, &(MarkView){"battle", .cell = id});
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (scenario->setup->stakes[area].base[side])
            scene_add_mark(scene, &(MarkView){"base", .cell = id, .side = scenario->sides[side]});
        EACH_BORDER(border, scenario, area) {
            for (int kind = 0; areas_marker_names[kind]; kind++)
                if (*markers_on(view, border->index, side) >> kind & 1)
                    mark_border(scene, area, border, areas_marker_names[kind], side);
            if (area == view->battle.area && side != view->active &&
                areas_can_withdraw_over(scenario, view, border))
                mark_border(scene, area, border, "way-out", side);
        }
    }
}

static void draw_score(Scene *scene, int side) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    Text note = {0};
    int next = NO_UNIT;
    SAY(scenario, &note, "strength lost: {n}", areas_strength_lost(scenario, view, side));
    EACH_UNIT(unit, view) {
        if (side_of(scenario, unit) == side && view->units[unit].due > 0 &&
            (next == NO_UNIT || view->units[unit].due < view->units[next].due))
            next = unit;
    }
    if (next != NO_UNIT)
        SAY(scenario, &note, "; more arrive at {area} in turn {n}", view->units[next].entry,
            view->units[next].due);
    scene_add_points(scene, side, areas_score(scenario, view, side), scene_keep(scene, &note));
}

static void draw_post(Scene *scene, const Board *board, int side, int position) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    const Battle *battle = &view->battle;
    bool attacking = side == view->active, veiled = view->veiled_lines >> side & 1;
    const Post *post = &(attacking ? board->attack : board->defense)[position];
    bool in_line = position != RESERVE && post->units > 0;
    PostView drawn = {scenario->sides[side], areas_position_names[position], .secret = veiled};
    if (in_line && !veiled)
        drawn.note = SCENE_SAY(scene, "fire {decimal}, combat {decimal}", post->fire, post->combat);
    if (veiled && position == RESERVE)
        drawn.note = "placed in secret";
    if (in_line && attacking && step_of(view) >= STEP_ORDERS) {
        drawn.order = areas_order_names[battle->orders[position]];
        if (battle->orders[position] != HOLD)
            drawn.target = areas_position_names[battle->targets[position]];
        drawn.combined = battle->combined && (battle->tried >> position & 1);
    }
    scene_add_post(scene, &drawn);
    EACH_PIECE_AT(unit, scenario, view, board->area, side) {
        if ((veiled ? RESERVE : view->units[unit].position) == position)
            draw_counter(scene, unit);
    }
}

static void draw_battle(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    Board board = areas_board(scenario, view);
    Text title = {0};
    SAY(scenario, &title, "{area}, in {ground}: round {n} of {n}", board.area,
        scenario->areas->ground[board.area], view->battle.round, scenario->setup->rounds);
    SAY(scenario, &title, "; {n} driven in, beaten at {n}", view->battle.driven,
        scenario->setup->driven_limit);
    scene_add_panel(scene, &(PanelView){"battle", scene_keep(scene, &title),
                                        .attacker = scenario->sides[view->active]});
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int position = LEFT; position <= RESERVE; position++)
            draw_post(scene, &board, side, position);
}

void areas_draw_scene(Scene *scene) {
    const State *view = scene->view;
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool linked[AREA_LIMIT], hoped[AREA_LIMIT];
        areas_trace_lines(scene->scenario, view, side, AT_WORST, linked);
        areas_trace_lines(scene->scenario, view, side, AT_BEST, hoped);
        EACH_AREA(area, view)
            if (occupies(view, side, area))
                draw_stack(scene, area, side, linked[area], hoped[area]);
    }
    EACH_AREA(area, view)
        mark_area(scene, area);
    scene_add_panel(scene, &(PanelView){.kind = "score", .title = "Points"});
    for (int side = 0; side < SIDE_COUNT; side++)
        draw_score(scene, side);
    if (view->battle.area != NO_AREA)
        draw_battle(scene);
    if (scene->legal->count > 0)
        areas_offer(scene);
}
