// What `quick` makes of the map: who is where, what he threatens, and what is worth going for.
#include "rules/areas/player/quick.h"

#include <string.h>

// A lure keeps FADE percent for each area crossed.
enum { FADE = 70, LURE_PASSES = 6, LURE_LIMIT = 10 };

enum { LURE_WHIM = 80, ATTACK_WHIM = 40 };

int areas_weight(const Scenario *scenario, const State *view, int unit) {
    const TypeFigures *figures = &scenario->setup->types[type_of(scenario, unit)];
    int weight = view->units[unit].strength * (figures->fire + 3 * figures->combat) / 4;
    return has_mark(view, unit, SPENT) ? weight / 3 : weight;
}

static void count_forces(Survey *survey) {
    const Scenario *scenario = survey->scenario;
    const State *view = survey->view;
    int hidden = 0, hidden_weight = 0, real = 0;
    EACH_UNIT(unit, view) {
        hidden += has_mark(view, unit, VEILED);
        real += has_mark(view, unit, VEILED) && is_real(scenario, unit);
        hidden_weight += has_mark(view, unit, VEILED) ? areas_weight(scenario, view, unit) : 0;
    }
    EACH_UNIT(unit, view) {
        if (area_of(view, unit) == NO_AREA)
            continue;
        Outlook *outlook = &survey->areas[area_of(view, unit)];
        if (side_of(scenario, unit) == survey->side)
            outlook->own += areas_weight(scenario, view, unit);
        else
            outlook->enemy += has_mark(view, unit, VEILED) ? hidden_weight / hidden
                                                           : areas_weight(scenario, view, unit);
    }
    EACH_AREA(area, view) {
        if (real > 0 && survey->areas[area].enemy < hidden_weight / real && is_shared(view, area) &&
            areas_markers_in(scenario, view, area, enemy_of(survey->side)) &&
            areas_is_veiled(view, area))
            survey->areas[area].enemy = hidden_weight / real;
    }
}

// As far as infantry marches in a turn, which is taken to be two areas.
static void spread_threat(Survey *survey, int from, int weight, int *reached) {
    const Scenario *scenario = survey->scenario;
    int enemy = enemy_of(survey->side);
    survey->areas[from].threat += weight;
    reached[from] = from;
    EACH_BORDER(first, scenario, from) {
        if (!is_passable(first) || is_barred(survey->view, first, enemy))
            continue;
        survey->areas[first->neighbour].threat += reached[first->neighbour] == from ? 0 : weight;
        reached[first->neighbour] = from;
        if (survey->areas[first->neighbour].own > 0)
            continue;
        EACH_BORDER(second, scenario, first->neighbour) {
            if (!is_passable(second) || reached[second->neighbour] == from ||
                ground_of(scenario, first->neighbour)->cost +
                        ground_of(scenario, second->neighbour)->cost >
                    scenario->setup->types[INFANTRY].move)
                continue;
            survey->areas[second->neighbour].threat += weight;
            reached[second->neighbour] = from;
        }
    }
}

// The reinforcements of the enemy's next turn count with his pieces on the map.
static void spread_threats(Survey *survey) {
    const State *view = survey->view;
    int weights[AREA_LIMIT], reached[AREA_LIMIT],
        next_turn = view->turn + (survey->side != survey->scenario->setup->first);
    EACH_AREA(area, view) {
        weights[area] = survey->areas[area].enemy;
        reached[area] = NO_AREA;
    }
    EACH_UNIT(unit, view) {
        const Unit *piece = &view->units[unit];
        if (piece->due > 0 && piece->due <= next_turn &&
            side_of(survey->scenario, unit) != survey->side)
            weights[piece->entry] += areas_weight(survey->scenario, view, unit);
    }
    EACH_AREA(area, view) {
        if (weights[area] > 0)
            spread_threat(survey, area, weights[area], reached);
    }
}

// Any hidden piece may be cavalry, if the enemy has some unseen.
static bool may_raid(const Survey *survey, int unit, bool cavalry_unseen) {
    const State *view = survey->view;
    int enemy = enemy_of(survey->side);
    if (side_of(survey->scenario, unit) != enemy || area_of(view, unit) == NO_AREA)
        return false;
    return has_mark(view, unit, VEILED) ? cavalry_unseen
                                        : type_of(survey->scenario, unit) == CAVALRY &&
                                              is_effective(survey->scenario, view, unit);
}

// About as far as cavalry gets in a turn. It may ride through, so nothing is taken to stop it.
// It is taken to go by the way with the fewest borders.
static void spread_raids(Survey *survey) {
    const Scenario *scenario = survey->scenario;
    const State *view = survey->view;
    Way ways[AREA_LIMIT];
    uint16_t slots[AREA_LIMIT];
    Flood flood = {.ways = ways, .slots = slots};
    memset(slots, 0, (size_t)view->area_count * sizeof *slots);
    int used[AREA_LIMIT], allowance = scenario->setup->types[CAVALRY].move;
    bool cavalry_unseen = false;
    EACH_UNIT(unit, view) {
        cavalry_unseen |= has_mark(view, unit, VEILED) && type_of(scenario, unit) == CAVALRY;
    }
    EACH_UNIT(unit, view) {
        if (may_raid(survey, unit, cavalry_unseen))
            flood_reach(&flood, area_of(view, unit), (Way){area_of(view, unit), 0, NO_WAY});
    }
    for (int from; (from = flood_next(&flood)) != NO_WAY;) {
        Way way = ways[from];
        survey->areas[way.place].exposed = true;
        used[from] = way.from == NO_WAY ? 0 : used[way.from] + ground_of(scenario, way.place)->cost;
        EACH_BORDER(border, scenario, way.place) {
            int next = border->neighbour;
            if (is_passable(border) && !slots[next] &&
                used[from] + ground_of(scenario, next)->cost <= allowance)
                flood_reach(&flood, next, (Way){next, way.cost + 1, from});
        }
    }
}

static int lure_of(const Survey *survey, int area) {
    const Outlook *outlook = &survey->areas[area];
    int points = min(survey->scenario->setup->stakes[area].points, LURE_LIMIT) * POINT;
    points = leaning(points, survey->style->haste +
                                 whim_about(survey->style, LURE_WHIM, ACT_MOVE, area, 0));
    if (site_at(survey->view, area)->holder != survey->side)
        return (survey->behind ? points : points / 2) + (survey->behind ? outlook->enemy / 8 : 0);
    return outlook->threat == 0 ? points / 6 : survey->behind ? points / 3 : points * 2 / 3;
}

static void spread_lures(Survey *survey) {
    bool risen[AREA_LIMIT]; // since it was last spread
    EACH_AREA(area, survey->view) {
        survey->areas[area].lure =
            lure_of(survey, area) + min(survey->areas[area].relief, LURE_LIMIT * POINT);
        risen[area] = survey->areas[area].lure != 0;
    }
    for (int pass = 0, changed = true; changed && pass < LURE_PASSES; pass++) {
        changed = false;
        EACH_AREA(area, survey->view) {
            if (!risen[area])
                continue;
            risen[area] = false;
            int faded = survey->areas[area].lure * FADE / WHOLE;
            EACH_BORDER(border, survey->scenario, area) {
                if (!is_passable(border) || survey->areas[border->neighbour].lure >= faded)
                    continue;
                survey->areas[border->neighbour].lure = faded;
                changed = risen[border->neighbour] = true;
            }
        }
    }
}

static bool has_last_word(const Scenario *scenario, const State *view, int side) {
    return view->turn == scenario->turn_limit && side != scenario->setup->first;
}

void areas_survey(const Scenario *scenario, const State *view, int side, Survey *survey,
                  const Style *style) {
    survey->scenario = scenario;
    survey->view = view;
    survey->side = side;
    survey->style = style;
    survey->behind =
        areas_points(scenario, view, side) <= areas_points(scenario, view, enemy_of(side));
    EACH_AREA(area, view) {
        survey->areas[area] = (Outlook){0};
    }
    count_forces(survey);
    areas_survey_lines(survey);
    // An enemy with no turn left threatens nothing, and so needs no garrisons against him.
    if (!has_last_word(scenario, view, side)) {
        spread_threats(survey);
        spread_raids(survey);
    }
    spread_lures(survey);
}

int areas_strength_needed(const Survey *survey, int area) {
    const Scenario *scenario = survey->scenario;
    const GroundFigures *ground = ground_of(scenario, area);
    bool wanted = scenario->setup->stakes[area].points > 0 &&
                  site_at(survey->view, area)->holder != survey->side;
    bool last_chance = survey->behind && survey->view->turn + 1 >= scenario->turn_limit;
    int percent = 200 + 25 * ground->defense + 10 * ground->cover - 25 * survey->behind -
                  10 * wanted - 25 * last_chance - survey->style->boldness / 2 +
                  whim_about(survey->style, ATTACK_WHIM, ACT_ATTACK, area, 0);
    int full_line = 2 * LINE_POSITIONS * scenario->setup->full_weight * WHOLE,
        enemy = survey->areas[area].enemy;
    return (min(enemy, full_line) + max(enemy - full_line, 0) / 2) / 10 * percent / 10;
}

int areas_evaluate(const Scenario *scenario, const State *state) {
    int lead = 28 * (areas_points(scenario, state, SIDE_FIRST) -
                     areas_points(scenario, state, SIDE_SECOND));
    EACH_UNIT(unit, state)
        if (has_mark(state, unit, SPENT))
            lead += (side_of(scenario, unit) == SIDE_FIRST ? -3 : 3) * state->units[unit].strength;
    return lead;
}
