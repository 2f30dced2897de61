// The pieces, marks and panels of a view.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/brigades/brigades.h"

static void describe(const Scenario *scenario, const State *view, int index, Text *out) {
    const Unit *unit = &view->units[index];
    SAY(scenario, out, "{type}", unit->type);
    if (is_brigade(unit)) {
        SAY(scenario, out, " in {order}, {stand|stands}, {rating}", unit->formation, unit->stands,
            effectiveness_of(scenario, view, index));
        SAY(scenario, out, " (worn at {n}, spent at {n})", unit->worn_at, unit->spent_at);
    }
    if (unit->refused != 0)
        SAY(scenario, out,
            unit->refused < 0 ? ", {stand|stands} refused on the left"
                              : ", {stand|stands} refused on the right",
            abs(unit->refused));
    text_add(out, unit->formation == LIMBERED ? ", limbered" : "");
    text_add(out, !(unit->marks & DISORDERED) ? ""
                  : is_battery(unit)          ? ", silenced"
                                              : ", disordered");
    text_add(out, unit->marks & DAMAGED ? ", damaged" : "");
    text_add(out, unit->marks & LOW_ON_AMMUNITION ? ", low on ammunition" : "");
    if (unit->type == LEADER && unit->with != NO_UNIT)
        SAY(scenario, out, ", with {piece}", unit->with);
    if (unit->leader != NO_UNIT)
        SAY(scenario, out, ", under {piece}", unit->leader);
    if (unit->target != NO_UNIT)
        SAY(scenario, out, ", charging {piece}", unit->target);
    if (unit->left > 0)
        SAY(scenario, out, "; {inches} of its move left", inches(unit->left));
}

enum { BADGE_LIMIT = 5 };

static void list_badges(const Scenario *scenario, const State *view, int index,
                        const char **badges) {
    const Unit *unit = &view->units[index];
    int rating = is_brigade(unit) ? effectiveness_of(scenario, view, index) : FRESH;
    if (rating != FRESH)
        *badges++ = brigades_rating_names[rating];
    if (unit->marks & DISORDERED)
        *badges++ = is_battery(unit) ? "silenced" : "disordered";
    if (unit->marks & DAMAGED)
        *badges++ = "damaged";
    if (unit->marks & LOW_ON_AMMUNITION)
        *badges++ = "low on ammunition";
    if (unit->formation == LIMBERED)
        *badges = "limbered";
}

static StandView view_stand(const Scenario *scenario, const Unit *unit, int stand) {
    Vec seen = brigades_stand_seen(scenario, unit, stand);
    return (StandView){(seen.x < 0 ? -1 : 1) * in_parts(abs(seen.x), POINT_SCALE),
                       in_parts(-seen.y, POINT_SCALE), brigades_stand_turn(unit, stand) / DEGREE};
}

static const char *name_place(Scene *scene, Vec place) {
    return scene_word(scene, &argument_place, place_to_value(scene->scenario->table, place));
}

static void draw_piece(Scene *scene, int index) {
    const Scenario *scenario = scene->scenario;
    const Unit *unit = &scene->view->units[index];
    Vec size = is_battery(unit) ? scenario->setup->battery : scenario->setup->stand;
    Point point = table_point(scenario->table, unit->shape.at);
    StandView stands[STAND_LIMIT];
    const char *badges[BADGE_LIMIT + 1] = {0};
    Text note = {0};
    describe(scenario, scene->view, index, &note);
    list_badges(scenario, scene->view, index, badges);
    PieceView piece = scene_piece_of(scene, index);
    for (; unit->type != LEADER && piece.stand_count < unit->stands; piece.stand_count++)
        stands[piece.stand_count] = view_stand(scenario, unit, piece.stand_count);
    piece.type = brigades_type_names[unit->type];
    piece.strength = unit->stands;
    piece.at = name_place(scene, unit->shape.at);
    piece.point = &point;
    piece.bearing = some(unit->facing);
    piece.stand = &(Point){in_parts(size.x, POINT_SCALE), in_parts(size.y, POINT_SCALE)};
    piece.stands = stands;
    piece.badges = badges;
    piece.note = scene_keep(scene, &note);
    piece.status = unit->marks & MOVED ? "moved" : NULL;
    if (unit->left > 0 && step_of(scene->view) == STEP_MOVE)
        piece.left = some(inches(unit->left));
    if (unit->type != LEADER && scenario->setup->oblique > 0)
        piece.spread = some(scenario->setup->oblique / DEGREE);
    scene_add_piece(scene, &piece);
}

static void mark_objective(Scene *scene, const Objective *objective) {
    Point point = table_point(scene->scenario->table, place_of(objective));
    MarkView mark = scene_objective_of(scene, objective);
    mark.cell = name_place(scene, place_of(objective));
    mark.point = &point;
    mark.radius = some(in_parts(scene->scenario->setup->objective_range, POINT_SCALE));
    scene_add_mark(scene, &mark);
}

static void mark_measure(Scene *scene, Measure measure) {
    scene_add_mark(scene, &(MarkView){.kind = "measure", .measure = measure});
}

static void mark_fire(Scene *scene, int unit) {
    Volley volley;
    brigades_volley(scene->scenario, scene->view, unit, &volley);
    for (const Shot *shot = volley.shots; shot < volley.shots + volley.count; shot++)
        if (shot->target != NO_UNIT)
            mark_measure(scene, brigades_shot_line(scene->scenario, shot));
}

static void draw_marks(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    EACH_OBJECTIVE(objective, scenario)
        mark_objective(scene, objective);
    EACH_UNIT(unit, view)
        if (view->units[unit].target != NO_UNIT && view->units[unit].stands > 0)
            mark_measure(scene, measured_front(scenario, MEASURE_ZONE, &view->units[unit].shape,
                                               scenario->setup->combat.support_range));
    EACH_UNIT(unit, view)
        if (step_of(view) == STEP_AIM && side_of(scenario, unit) == frame_value(view, 0))
            mark_fire(scene, unit);
}

static void draw_score(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    scene_add_panel(scene, &(PanelView){.kind = "score", .title = "Points"});
    for (int side = 0; side < SIDE_COUNT; side++) {
        Text note = {0};
        EACH_UNIT(unit, view)
            if (side_of(scenario, unit) == side && (view->units[unit].marks & WAITING) &&
                !is_over(view))
                SAY(scenario, &note,
                    note.length > 0 ? ", {piece} in {n}" : "{piece} is due in turn {n}", unit,
                    view->units[unit].arrives);
        scene_add_points(scene, side, brigades_score(scenario, view, side),
                         scene_keep(scene, &note));
    }
}

void brigades_draw_scene(Scene *scene) {
    EACH_UNIT(unit, scene->view)
        if (is_on_table(&scene->view->units[unit]))
            draw_piece(scene, unit);
    draw_marks(scene);
    draw_score(scene);
    brigades_prompt(scene);
    if (scene->legal->count > 0)
        brigades_offer(scene);
}
