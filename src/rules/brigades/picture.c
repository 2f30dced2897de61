// The pieces, marks and panels of a view.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "match/log.h"
#include "rules/brigades/brigades.h"

static void describe(const Scenario *scenario, const State *view, int index, Text *out) {
    const Unit *unit = &view->units[index];
    const Profile *profile = &scenario->setup->profiles[index];
    SAY(scenario, out, "{type}", unit->type);
    if (is_brigade(unit)) {
        SAY(scenario, out, " in {order}, {stand|stands}, {rating}", unit->formation, unit->stands,
            effectiveness_of(scenario, view, index));
        SAY(scenario, out, " (worn at {n}, spent at {n})", profile->worn_at, profile->spent_at);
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
    if (profile->leader != NO_UNIT)
        SAY(scenario, out, ", under {piece}", profile->leader);
    if (unit->target != NO_UNIT)
        SAY(scenario, out, ", charging {piece}", unit->target);
    if (unit->left > 0)
        SAY(scenario, out, "; {inches} of its move left", inches(unit->left));
}

static json_t *draw_stands(const Scenario *scenario, const Unit *unit) {
    json_t *stands = json_array();
    for (int stand = 0; unit->type != LEADER && stand < unit->stands; stand++) {
        Vec seen = brigades_stand_seen(scenario, unit, stand);
        json_t *place =
            json_pack("[ii]", (seen.x < 0 ? -1 : 1) * in_parts(abs(seen.x), POINT_SCALE),
                      in_parts(-seen.y, POINT_SCALE));
        if (brigades_stand_turn(unit, stand) != 0)
            append(place, json_integer(brigades_stand_turn(unit, stand) / DEGREE));
        append(stands, place);
    }
    return stands;
}

static json_t *draw_badges(const Scenario *scenario, const State *view, int index) {
    const Unit *unit = &view->units[index];
    int rating = is_brigade(unit) ? effectiveness_of(scenario, view, index) : FRESH;
    return json_pack("[s* s* s* s* s*]", rating == FRESH ? NULL : brigades_rating_names[rating],
                     !(unit->marks & DISORDERED) ? NULL
                     : is_battery(unit)          ? "silenced"
                                                 : "disordered",
                     unit->marks & DAMAGED ? "damaged" : NULL,
                     unit->marks & LOW_ON_AMMUNITION ? "low on ammunition" : NULL,
                     unit->formation == LIMBERED ? "limbered" : NULL);
}

static json_t *draw_piece(const Scenario *scenario, const State *view, int index) {
    const Unit *unit = &view->units[index];
    Vec size = is_battery(unit) ? scenario->setup->battery : scenario->setup->stand;
    Text note = {0};
    describe(scenario, view, index, &note);
    json_t *piece = json_pack(
        "{ss ss ss ss so so so si so s[ii] so so}", "id", scenario->piece_ids[index], "name",
        scenario->roster[index].name, "side", scenario->sides[side_of(scenario, index)], "type",
        brigades_type_names[unit->type], "at",
        argument_to_json(&argument_place, scenario,
                         place_to_value(scenario->table, unit->shape.at)),
        "point", table_point_to_json(scenario->table, unit->shape.at), "facing",
        from_hundredths(unit->facing), "strength", unit->stands, "stands",
        draw_stands(scenario, unit), "stand", in_parts(size.x, POINT_SCALE),
        in_parts(size.y, POINT_SCALE), "badges", draw_badges(scenario, view, index), "note",
        string_from(&note));
    if (unit->left > 0 && step_of(view) == STEP_MOVE)
        put(piece, "left", from_hundredths(inches(unit->left)));
    put_unless_zero(piece, "spread", unit->type == LEADER ? 0 : scenario->setup->oblique / DEGREE);
    put_string(piece, "status", unit->marks & MOVED ? "moved" : NULL);
    return piece;
}

static void mark_measure(Scene *scene, Measure measure) {
    append(scene->marks,
           json_pack("{ss so}", "kind", "measure", "measure", measure_to_json(&measure)));
}

static void mark_fire(const Scenario *scenario, const State *view, Scene *scene) {
    Volley volley;
    EACH_UNIT(unit, view) {
        if (side_of(scenario, unit) != frame_value(view, 0))
            continue;
        brigades_volley(scenario, view, unit, &volley);
        for (const Shot *shot = volley.shots; shot < volley.shots + volley.count; shot++)
            if (shot->target != NO_UNIT)
                mark_measure(scene, brigades_shot_line(scenario, shot));
    }
}

static void draw_marks(const Scenario *scenario, const State *view, Scene *scene) {
    for (int i = 0; i < scenario->setup->objective_count; i++) {
        const Objective *objective = &scenario->setup->objectives[i];
        append(scene->marks,
               json_pack("{ss ss so so si ss* si}", "kind", "objective", "name", objective->name,
                         "cell",
                         argument_to_json(&argument_place, scenario,
                                          place_to_value(scenario->table, objective->at)),
                         "point", table_point_to_json(scenario->table, objective->at), "radius",
                         in_parts(scenario->setup->objective_range, POINT_SCALE), "holder",
                         is_side(view->holders[i]) ? scenario->sides[view->holders[i]] : NULL,
                         "points", objective->points));
    }
    EACH_UNIT(unit, view)
        if (view->units[unit].target != NO_UNIT && view->units[unit].stands > 0)
            mark_measure(scene, measured_front(scenario, MEASURE_ZONE, &view->units[unit].shape,
                                               scenario->setup->combat.support_range));
    if (step_of(view) == STEP_AIM)
        mark_fire(scenario, view, scene);
}

static json_t *draw_score(const Scenario *scenario, const State *view) {
    json_t *rows = json_array();
    for (int side = 0; side < SIDE_COUNT; side++) {
        Text note = {0};
        EACH_UNIT(unit, view)
            if (side_of(scenario, unit) == side && (view->units[unit].marks & WAITING) &&
                step_of(view) != STEP_OVER)
                SAY(scenario, &note,
                    note.length > 0 ? ", {piece} in {n}" : "{piece} is due in turn {n}", unit,
                    scenario->setup->profiles[unit].arrives);
        append(rows, scene_score_row(scenario, side, brigades_score(scenario, view, side), &note));
    }
    return json_pack("{ss ss so}", "kind", "score", "title", "Points", "rows", rows);
}

void brigades_draw_scene(const Scenario *scenario, const State *view, Viewer viewer,
                         const ActionList *legal, Scene *scene) {
    EACH_UNIT(unit, view)
        if (is_on_table(&view->units[unit]))
            append(scene->pieces, draw_piece(scenario, view, unit));
    draw_marks(scenario, view, scene);
    append(scene->panels, draw_score(scenario, view));
    brigades_prompt(scenario, view, &scene->prompt);
    if (legal->count > 0)
        brigades_offer(scenario, view, legal, scene);
}
