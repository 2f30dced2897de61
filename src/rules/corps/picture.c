// The board, stacks, marks and panels that a viewer sees. A piece is a stack or a line.
#include "board/hex_sight.h"
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/corps/corps.h"

json_t *corps_draw_board(const Scenario *scenario) {
    json_t *board = hex_map_draw(scenario->hexes);
    put(board, "north_up", json_true());
    return board;
}

static json_t *draw_counter(const Scenario *scenario, const State *view, int unit) {
    const Counter *counter = counter_of(scenario, unit);
    Text note = {0};
    if (counter->type == LEADER)
        SAY(scenario, &note, "leader, radius {n}, initiative {n}", counter->radius,
            counter->initiative);
    else
        SAY(scenario, &note, "{type}, strength {n}, morale {n}", counter->type,
            view->units[unit].strength, corps_morale_of(scenario, view, unit, 0));
    return json_pack("{ss ss ss si so}", "id", scenario->piece_ids[unit], "name",
                     scenario->roster[unit].name, "type", corps_type_names[counter->type],
                     "strength", is_combat(scenario, unit) ? view->units[unit].strength : 0, "note",
                     string_from(&note));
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

static void draw_line(const Scenario *scenario, Line line, json_t *piece) {
    Ring ring = corps_ring_of(scenario, line);
    json_t *around = json_array();
    for (int i = 0; i < ring.count; i++) {
        Text text = {0};
        SAY(scenario, &text, "×{decimal}", ring.multiples[i]);
        append(around, json_pack("{so so}", "cell",
                                 ring.cells[i] == NO_CELL
                                     ? NULL
                                     : argument_to_json(&argument_hex, scenario, ring.cells[i]),
                                 "text", string_from(&text)));
    }
    put(piece, "around", around);
    put_number(piece, "facing",
               (json_int_t)(corps_facing_hour(scenario, line.front) % 12) * DEGREES_AN_HOUR);
    if (line.right != NO_CELL)
        put(piece, "also", argument_to_json(&argument_hex, scenario, line.right));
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
                track->casualties + track->fatigue + cost, scenario->setup->corps[corps].level);
        told = corps;
    }
}

static json_t *draw_piece(const Scenario *scenario, const State *view, int lead,
                          const Party *party) {
    Line line = corps_line_of(scenario, view, lead);
    bool moving = side_of(scenario, lead) == view->active && step_of(view) == STEP_MOVE &&
                  corps_may_spend(scenario, view, party, 0, NULL);
    json_t *counters = json_array();
    EACH_IN(unit, party) {
        append(counters, draw_counter(scenario, view, unit));
    }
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
    json_t *piece = json_pack(
        "{ss ss ss ss so si ss* so so so}", "id", scenario->piece_ids[lead], "name",
        scenario->roster[lead].name, "side", scenario->sides[side_of(scenario, lead)], "type",
        corps_type_names[type_of(scenario, lead)], "at",
        argument_to_json(&argument_hex, scenario, line.left), "strength",
        corps_strength_of(scenario, view, party), "status", status_of(scenario, view, lead), "note",
        string_from(&note), "counters", counters, "warning", string_from(&cost));
    if (line.front != IN_COLUMN)
        draw_line(scenario, line, piece);
    return piece;
}

static void tell_arrivals(const Scenario *scenario, const State *view, int side, Text *out) {
    int next = NO_UNIT;
    for (int unit = 0; unit < view->unit_count; unit++)
        if (side_of(scenario, unit) == side && cell_of(view, unit) == NO_CELL &&
            view->units[unit].strength > 0 &&
            (next == NO_UNIT ||
             counter_of(scenario, unit)->arrives < counter_of(scenario, next)->arrives))
            next = unit;
    if (next != NO_UNIT && step_of(view) != STEP_OVER)
        SAY(scenario, out, "{piece} is due at {hex} in turn {n}", next,
            counter_of(scenario, next)->entry, counter_of(scenario, next)->arrives);
}

static json_t *draw_score(const Scenario *scenario, const State *view) {
    json_t *rows = json_array();
    for (int side = 0; side < SIDE_COUNT; side++) {
        Text note = {0};
        tell_arrivals(scenario, view, side, &note);
        append(rows, scene_score_row(scenario, side, corps_score(scenario, view, side), &note));
    }
    return json_pack("{ss ss so}", "kind", "score", "title", "Points", "rows", rows);
}

static json_t *draw_track(const Scenario *scenario, const State *view, int corps) {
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
    return json_pack("{ss ss ss si si si so}", "id", about->id, "name", about->name, "side",
                     scenario->sides[about->side], "value", casualties + fatigue, "passing",
                     fatigue, "goal", tracked ? about->level : (about->full_strength + 1) / 2,
                     "note", string_from(&note));
}

static void draw_panels(const Scenario *scenario, const State *view, json_t *panels) {
    json_t *tracks = json_array();
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int corps = 0; corps < view->corps_count; corps++)
            if (scenario->setup->corps[corps].side == side)
                append(tracks, draw_track(scenario, view, corps));
    append(panels, json_pack("{ss ss+ sb}", "kind", "clock", "title",
                             corps_hours[slot_of(scenario, view->turn)],
                             is_night(scenario, view) ? ", force march only" : "", "dark",
                             is_night(scenario, view)));
    append(panels, draw_score(scenario, view));
    append(panels, json_pack("{ss ss so}", "kind", "tracks", "title", "Morale", "rows", tracks));
}

void corps_draw_scene(const Scenario *scenario, const State *view, Viewer viewer,
                      const ActionList *legal, Scene *scene) {
    Party party;
    for (int unit = 0; unit < view->unit_count; unit++) {
        if (cell_of(view, unit) == NO_CELL)
            continue;
        corps_party_of(scenario, view, unit, &party);
        if (corps_lead_of(scenario, view, &party) == unit)
            append(scene->pieces, draw_piece(scenario, view, unit, &party));
    }
    for (int i = 0; i < scenario->setup->objective_count; i++) {
        const Objective *objective = &scenario->setup->objectives[i];
        int holder = (int)spot_at(view, objective->at)->holder;
        append(scene->marks, json_pack("{ss so ss* si}", "kind", "objective", "cell",
                                       argument_to_json(&argument_hex, scenario, objective->at),
                                       "holder", holder == NO_SIDE ? NULL : scenario->sides[holder],
                                       "points", objective->points));
    }
    draw_panels(scenario, view, scene->panels);
    corps_prompt(scenario, view, legal, &scene->prompt);
    if (legal->count > 0)
        corps_offer(scenario, view, legal, scene);
}
