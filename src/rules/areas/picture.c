// The pieces, marks and panels of a view. A side's pieces in one area are drawn as one stack.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/areas/areas.h"

static void describe(const Scenario *scenario, const State *view, int index, bool own, Text *out) {
    const Counter *counter = counter_of(scenario, index);
    const Unit *unit = &view->units[index];
    SAY(scenario, out, "{type}", counter->type);
    if (counter->type == OFFICER)
        SAY(scenario, out, ", offense {n}, defense {n}", counter->offense, counter->defense);
    if (is_real(scenario, index))
        SAY(scenario, out, unit->strength < counter->full ? ", {n} of {n}" : ", {n}",
            unit->strength, counter->full);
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

static json_t *draw_counter(const Scenario *scenario, const State *view, int unit, Viewer viewer) {
    if (has_mark(view, unit, VEILED))
        return json_pack("{ss ss ss si ss}", "id", "?", "name", "A hidden piece", "type", "hidden",
                         "strength", 0, "note", "");
    Text note = {0};
    describe(scenario, view, unit, may_see(viewer, known_only_to(side_of(scenario, unit))), &note);
    json_t *counter = json_pack(
        "{ss ss ss si so sb}", "id", scenario->piece_ids[unit], "name", scenario->roster[unit].name,
        "type", areas_type_names[type_of(scenario, unit)], "strength", view->units[unit].strength,
        "note", string_from(&note), "spent", has_mark(view, unit, SPENT));
    if (type_of(scenario, unit) == OFFICER)
        put(counter, "ratings",
            json_pack("[ii]", counter_of(scenario, unit)->offense,
                      counter_of(scenario, unit)->defense));
    return counter;
}

typedef struct {
    int top, strength, hidden, spent, unmoved;
} Heap;

// The hidden pieces come last, so that their places in the list say nothing.
static json_t *draw_counters(const Scenario *scenario, const State *view, int area, int side,
                             Viewer viewer, Heap *heap) {
    json_t *counters = json_array(), *hidden = json_array();
    EACH_PIECE_AT(unit, scenario, view, area, side) {
        bool veiled = has_mark(view, unit, VEILED);
        append(veiled ? hidden : counters, draw_counter(scenario, view, unit, viewer));
        heap->hidden += veiled;
        if (veiled)
            continue;
        heap->strength += view->units[unit].strength;
        heap->spent += has_mark(view, unit, SPENT);
        heap->unmoved += view->units[unit].used == 0;
        if (heap->top == NO_UNIT || view->units[unit].strength > view->units[heap->top].strength)
            heap->top = unit;
    }
    json_array_extend(counters, hidden);
    json_decref(hidden);
    return counters;
}

static json_t *draw_stack(const Scenario *scenario, const State *view, int area, int side,
                          Viewer viewer, bool linked, bool hoped) {
    Heap heap = {.top = NO_UNIT};
    json_t *counters = draw_counters(scenario, view, area, side, viewer, &heap);
    Text note = {0};
    SAY(scenario, &note, "{piece|pieces} in {area}", site_at(view, area)->pieces[side], area);
    if (heap.hidden > 0)
        SAY(scenario, &note, ", {n} hidden", heap.hidden);
    const char *status = !hoped                            ? "cut off"
                         : heap.spent > 0                  ? "worn"
                         : heap.unmoved + heap.hidden == 0 ? "moved"
                                                           : NULL;
    return json_pack(
        "{so ss ss ss ss si si so ss* ss* so}", "id",
        json_sprintf("%s@%s", scenario->sides[side], scenario->areas->ids[area]), "name",
        heap.top == NO_UNIT ? "Unknown" : scenario->roster[heap.top].name, "side",
        scenario->sides[side], "type",
        heap.top == NO_UNIT ? "hidden" : areas_type_names[type_of(scenario, heap.top)], "at",
        scenario->areas->ids[area], "strength", heap.strength, "hidden", heap.hidden, "note",
        string_from(&note), "status", status, "warning",
        linked ? NULL
        : hoped
            ? "Its line of communication depends on what some hidden pieces are. Only an effective unit cuts it."
            : "It has no line of communication. Infantry and artillery that end their turn so will weaken.",
        "counters", counters);
}

static void mark_border(const Scenario *scenario, int area, const Border *border, const char *kind,
                        int side, Scene *scene) {
    append(scene->marks,
           json_pack("{ss s[ss] ss}", "kind", kind, "edge", scenario->areas->ids[area],
                     scenario->areas->ids[border->neighbour], "side", scenario->sides[side]));
}

static void mark_area(const Scenario *scenario, const State *view, int area, Scene *scene) {
    const Stake *stake = &scenario->setup->stakes[area];
    const char *id = scenario->areas->ids[area];
    int holder = site_at(view, area)->holder;
    if (stake->points > 0)
        append(scene->marks, json_pack("{ss ss ss* si}", "kind", "objective", "cell", id, "holder",
                                       is_side(holder) ? scenario->sides[holder] : NULL, "points",
                                       stake->points));
    if (area == view->battle.area)
        append(scene->marks, json_pack("{ss ss}", "kind", "battle", "cell", id));
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (stake->base[side])
            append(scene->marks, json_pack("{ss ss ss}", "kind", "base", "cell", id, "side",
                                           scenario->sides[side]));
        EACH_BORDER(border, scenario, area) {
            for (int kind = 0; areas_marker_names[kind]; kind++)
                if (*markers_on(view, border->index, side) >> kind & 1)
                    mark_border(scenario, area, border, areas_marker_names[kind], side, scene);
            if (area == view->battle.area && side != view->side &&
                areas_can_withdraw_over(scenario, view, border))
                mark_border(scenario, area, border, "way-out", side, scene);
        }
    }
}

static json_t *draw_score(const Scenario *scenario, const State *view) {
    json_t *rows = json_array();
    for (int side = 0; side < SIDE_COUNT; side++) {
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
        append(rows, scene_score_row(scenario, side, areas_score(scenario, view, side), &note));
    }
    return json_pack("{ss ss so}", "kind", "score", "title", "Points", "rows", rows);
}

static json_t *draw_post(const State *view, const Board *board, int side, int position,
                         Viewer viewer) {
    const Scenario *scenario = board->scenario;
    const Battle *battle = &view->battle;
    bool attacking = side == view->side, veiled = view->veiled_lines >> side & 1;
    const Post *post = &(attacking ? board->attack : board->defense)[position];
    json_t *counters = json_array();
    Text note = {0};
    EACH_PIECE_AT(unit, scenario, view, board->area, side) {
        if ((veiled ? RESERVE : view->units[unit].position) == position)
            append(counters, draw_counter(scenario, view, unit, viewer));
    }
    if (position != RESERVE && !veiled && post->units > 0)
        SAY(scenario, &note, "fire {decimal}, combat {decimal}", post->fire, post->combat);
    text_add(&note, veiled && position == RESERVE ? "placed in secret" : "");
    json_t *drawn =
        json_pack("{ss ss so so}", "side", scenario->sides[side], "position",
                  areas_position_names[position], "counters", counters, "note", string_from(&note));
    put(drawn, "secret", veiled ? json_true() : NULL);
    if (attacking && position != RESERVE && view->step >= STEP_ORDERS && post->units > 0)
        json_object_update_new(
            drawn,
            json_pack("{ss ss* sb}", "order", areas_order_names[battle->orders[position]], "target",
                      battle->orders[position] == HOLD
                          ? NULL
                          : areas_position_names[battle->targets[position]],
                      "combined", battle->combined && (battle->tried >> position & 1)));
    return drawn;
}

static json_t *draw_battle(const Scenario *scenario, const State *view, Viewer viewer) {
    Board board = areas_board(scenario, view);
    json_t *posts = json_array();
    Text title = {0};
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int position = LEFT; position <= RESERVE; position++)
            append(posts, draw_post(view, &board, side, position, viewer));
    SAY(scenario, &title, "{area}, in {ground}: round {n} of {n}", board.area,
        scenario->areas->ground[board.area], view->battle.round, scenario->setup->rounds);
    SAY(scenario, &title, "; {n} driven in, beaten at {n}", view->battle.driven,
        scenario->setup->driven_limit);
    return json_pack("{ss so ss so}", "kind", "battle", "title", string_from(&title), "attacker",
                     scenario->sides[view->side], "posts", posts);
}

void areas_draw_scene(const Scenario *scenario, const State *view, Viewer viewer,
                      const ActionList *legal, Scene *scene) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool linked[AREA_LIMIT], hoped[AREA_LIMIT];
        areas_trace_lines(scenario, view, side, AT_WORST, linked);
        areas_trace_lines(scenario, view, side, AT_BEST, hoped);
        EACH_AREA(area, view) {
            if (occupies(view, side, area))
                append(scene->pieces,
                       draw_stack(scenario, view, area, side, viewer, linked[area], hoped[area]));
        }
    }
    EACH_AREA(area, view) {
        mark_area(scenario, view, area, scene);
    }
    append(scene->panels, draw_score(scenario, view));
    if (view->battle.area != NO_AREA)
        append(scene->panels, draw_battle(scenario, view, viewer));
    areas_prompt(scenario, view, &scene->prompt);
    if (legal->count > 0)
        areas_offer(scenario, view, legal, scene);
}
