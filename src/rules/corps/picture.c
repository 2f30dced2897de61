// The board, stacks, marks and panels that a viewer sees. A piece is a stack or a line.
#include "board/hex_sight.h"
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/corps/corps.h"

void corps_keep_north_up(const Scenario *scenario, json_t *board) {
    put(board, "north_up", json_true());
}

static void draw_counter(Scene *scene, int index) {
    const Scenario *scenario = scene->scenario;
    const Unit *unit = &scene->view->units[index];
    PieceView own = scene_piece_of(scene, index);
    const char *note =
        is_combat(scenario, index)
            ? SCENE_SAY(scene, "{type}, strength {n}, morale {n}", type_of(scenario, index),
                        unit->strength, corps_morale_of(scenario, scene->view, index, 0))
            : SCENE_SAY(scene, "leader, radius {n}, initiative {n}", unit->radius,
                        unit->initiative);
    scene_add_counter(scene,
                      &(CounterView){own.id, own.name, own.type, note, .strength = own.strength});
}

static const char *status_of(const Scenario *scenario, const State *view, int lead) {
    if (corps_is_in_bivouac(scenario, view, counter_of(scenario, lead)->corps))
        return "in bivouac";
    return has_mark(view, lead, ASSAULTED)              ? "battled"
           : has_mark(view, lead, UNCOMMANDED)          ? "out of command"
           : has_mark(view, lead, MOVED)                ? "moved"
           : corps_is_demoralized(scenario, view, lead) ? "demoralized"
                                                        : NULL;
}

static void draw_multiples(Scene *scene, Line line) {
    Ring ring = corps_ring_of(scene->scenario, line);
    for (int i = 0; i < ring.count; i++)
        if (ring.cells[i] != NO_CELL)
            scene_add_caption(scene, scene_word(scene, &argument_hex, ring.cells[i]),
                              SCENE_SAY(scene, "×{decimal}", ring.multiples[i]));
}

// What moving now would cost the party beyond movement points.
static void tell_march_cost(const Scenario *scenario, const State *view, const Party *party,
                            Text *out) {
    int told = NO_CORPS;
    EACH_IN(unit, party) {
        int corps = counter_of(scenario, unit)->corps;
        if (!is_combat(scenario, unit) || corps == told)
            continue;
        const Track *track = track_of(view, corps);
        int cost = corps_march_cost(scenario, view, corps);
        if (!corps_counts_fatigue(scenario, view->active) && told == NO_CORPS)
            SAY(scenario, out,
                "A forced march: each unit loses an increment on a roll of {n} or less.",
                scenario->setup->straggle_roll);
        else if (corps_counts_fatigue(scenario, view->active) && !(track->marks & MARCHED))
            SAY(scenario, out,
                "A forced march adds {n} to the track of {corps}, making {n} of {n}. ", cost, corps,
                track->casualties + track->fatigue + cost,
                corps_demoralization_level(scenario, corps));
        told = corps;
    }
}

static void draw_piece(Scene *scene, int lead, const Party *party) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    Line line = corps_line_of(scenario, view, lead);
    bool moving = side_of(scenario, lead) == view->active && step_of(view) == STEP_MOVE &&
                  corps_may_spend(scenario, view, party, 0, NULL);
    Text note = {0}, cost = {0};
    SAY(scenario, &note,
        line.front == IN_COLUMN ? "{side}, strength {n}, at {hexes}"
                                : "{side} line, strength {n}, at {hexes}, facing {hour}",
        side_of(scenario, lead), corps_strength_of(scenario, view, party),
        hexes_of(line.left, line.right), corps_facing_hour(scenario, max(line.front, 0)));
    if (moving)
        SAY(scenario, &note, "; movement left: {decimal}",
            corps_points_left(scenario, view, party));
    if (moving && is_night(scenario, view))
        tell_march_cost(scenario, view, party, &cost);
    PieceView piece = scene_piece_of(scene, lead);
    piece.at = scene_word(scene, &argument_hex, line.left);
    piece.strength = corps_strength_of(scenario, view, party);
    piece.status = status_of(scenario, view, lead);
    piece.note = scene_keep(scene, &note);
    piece.warning = scene_keep(scene, &cost);
    if (line.front != IN_COLUMN)
        piece.facing = some(corps_facing_hour(scenario, line.front) % 12 * DEGREES_AN_HOUR);
    if (line.right != NO_CELL)
        piece.also = scene_word(scene, &argument_hex, line.right);
    scene_add_piece(scene, &piece);
    EACH_IN(unit, party) {
        draw_counter(scene, unit);
    }
    if (line.front != IN_COLUMN)
        draw_multiples(scene, line);
}

static const char *next_arrival(Scene *scene, int side) {
    const Unit *units = scene->view->units;
    int next = NO_UNIT;
    for (int unit = 0; unit < scene->view->unit_count; unit++)
        if (side_of(scene->scenario, unit) == side && units[unit].arrives > 0 &&
            (next == NO_UNIT || units[unit].arrives < units[next].arrives))
            next = unit;
    return next == NO_UNIT || is_over(scene->view)
               ? NULL
               : SCENE_SAY(scene, "{piece} is due at {hex} in turn {n}", next, units[next].entry,
                           units[next].arrives);
}

static void draw_track(Scene *scene, int corps) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    const Corps *about = &scenario->setup->corps[corps];
    const Track *track = track_of(view, corps);
    bool tracked = corps_has_track(scenario, corps);
    int casualties = tracked ? track->casualties : corps_losses_of(scenario, view, corps);
    int fatigue = corps_fatigue_of(scenario, view, corps);
    Text note = {0};
    if (tracked)
        SAY(scenario, &note, "{casualty|casualties}", casualties);
    if (corps_counts_fatigue(scenario, about->side))
        SAY(scenario, &note,
            in_force(&scenario->book, RULE_SUSTAINED_COST) ? ", {n} fatigue, {march|marches}"
                                                           : ", {n} fatigue",
            fatigue, track->marches);
    text_add(&note, corps_is_in_bivouac(scenario, view, corps) ? "; in bivouac" : "");
    text_add(&note, !(track->marks & DEMORALIZED) ? "" : tracked ? "; demoralized" : "demoralized");
    int goal = tracked ? corps_demoralization_level(scenario, corps)
                       : (corps_full_strength(scenario, corps) + 1) / 2;
    scene_add_row(scene, &(RowView){about->id, about->name, scenario->sides[about->side],
                                    scene_keep(scene, &note), .value = casualties + fatigue,
                                    .goal = some(goal), .passing = some(fatigue)});
}

static void draw_panels(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    bool night = is_night(scenario, view);
    const char *time = SCENE_SAY(scene, night ? "{time}, force march only" : "{time}",
                                 slot_of(scenario, view->turn));
    scene_add_panel(scene, &(PanelView){"clock", time, .dark = night});
    scene_add_panel(scene, &(PanelView){.kind = "score", .title = "Points"});
    for (int side = 0; side < SIDE_COUNT; side++)
        scene_add_points(scene, side, corps_score(scenario, view, side), next_arrival(scene, side));
    if (view->corps_count > 0)
        scene_add_panel(scene, &(PanelView){.kind = "tracks", .title = "Morale"});
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int corps = 0; corps < view->corps_count; corps++)
            if (scenario->setup->corps[corps].side == side)
                draw_track(scene, corps);
}

void corps_draw_scene(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    Party party;
    for (int unit = 0; unit < view->unit_count; unit++) {
        if (cell_of(view, unit) == NO_CELL)
            continue;
        corps_party_of(scenario, view, unit, &party);
        if (corps_lead_of(scenario, view, &party) == unit)
            draw_piece(scene, unit, &party);
    }
    EACH_OBJECTIVE(objective, scenario) {
        MarkView mark = scene_objective_of(scene, objective);
        scene_add_mark(scene, &mark);
    }
    draw_panels(scene);
    if (scene->legal->count > 0) {
        scene->prompt = corps_prompt(scene);
        corps_offer(scene);
    }
}
