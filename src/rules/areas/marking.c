// Area defense: the defender marks his line.
#include "rules/areas/areas.h"

enum { LAST_ROUND_TO_MARK = 2 };

static int marked_area(Action action, int position) {
    return action.values[position] - 1;
}

static bool marks_none(Action action) {
    return action.values[LEFT] + action.values[CENTER] + action.values[RIGHT] == 0;
}

// LEFT is the next border clockwise from CENTER, and RIGHT the next the other way.
static const Border *border_for(const Area *ring, int center, int position) {
    return border_at(ring, center + CENTER - position);
}

static bool check_shape(const Area *ring, Action action, int area, Sink *sink) {
    if (action.values[CENTER] == 0)
        return REFUSE(sink, RULE_SHAPE, "A line needs its CENTER.");
    int center = border_toward(ring, marked_area(action, CENTER));
    if (center == NO_BORDER)
        return REFUSE(sink, RULE_SHAPE, "{area} does not border {area}.",
                      marked_area(action, CENTER), area);
    for (int wing = LEFT; wing <= RIGHT; wing += RIGHT - LEFT) {
        int next = border_for(ring, center, wing)->neighbour;
        if (action.values[wing] == 0)
            continue;
        if (action.values[wing] == action.values[CENTER] ||
            action.values[LEFT] == action.values[RIGHT])
            return REFUSE(sink, RULE_SHAPE, "A border takes only one mark.");
        if (next == MAP_EDGE)
            return REFUSE(
                sink, RULE_SHAPE,
                "The map's edge is on the {position} of that CENTER, and cannot be stepped over.",
                wing);
        if (next != marked_area(action, wing))
            return REFUSE(
                sink, RULE_SHAPE,
                "With the CENTER toward {area}, the {position} can only be toward {area}.",
                marked_area(action, CENTER), wing, next);
    }
    return true;
}

static bool check_not_mounted(const State *state, Sink *sink) {
    return !state->battle.mounted ||
           REFUSE(sink, RULE_CAVALRY_MARKERS, "No line is marked against cavalry alone.");
}

static bool check_line(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int area = state->battle.area;
    bool way_out = false;
    if (!check_not_mounted(state, sink) ||
        !check_shape(ring_of(scenario, area), action, area, sink))
        return false;
    EACH_POSITION(position) {
        if (action.values[position] == 0)
            continue;
        const Border *border = border_between(scenario, area, marked_area(action, position));
        if (*markers_on(state, border->index, state->active) & ARROW)
            return REFUSE(sink, RULE_ELIGIBLE, "The border with {area} has a {side} arrow.",
                          border->neighbour, state->active);
        if (occupies_alone(state, state->active, border->neighbour))
            return REFUSE(sink, RULE_ELIGIBLE, "Only the {side} army occupies {area}.",
                          state->active, border->neighbour);
        way_out |= areas_is_way_out(state, border, defender_of(state));
    }
    return way_out || REFUSE(sink, RULE_WAY_OUT,
                             "None of these borders leads where the {side} army could withdraw.",
                             defender_of(state));
}

static bool has_marked(const Scenario *scenario, const State *state) {
    return areas_markers_in(scenario, state, state->battle.area, defender_of(state)) & LINE_MARKS;
}

bool areas_line_has_shape(const Scenario *scenario, const State *state) {
    Action line = {.kind = ACT_MARK};
    EACH_BORDER(border, scenario, state->battle.area)
        EACH_POSITION(position)
            if (*markers_on(state, border->index, defender_of(state)) & LEFT_MARK << position)
                line.values[position] = border->neighbour + 1;
    return marks_none(line) ||
           check_shape(ring_of(scenario, state->battle.area), line, state->battle.area, NULL);
}

static bool check_mark(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!rule_on(scenario, RULE_MARK))
        return REFUSE(sink, RULE_BATTLE, "Lines are marked only under area defense.");
    if (has_marked(scenario, state))
        return REFUSE(sink, RULE_MARK,
                      "The line is marked, and marks never change during a battle.");
    return marks_none(action) || check_line(scenario, state, action, sink);
}

static void list_lines(const Scenario *scenario, const State *state, ActionList *list) {
    const Area *ring = ring_of(scenario, state->battle.area);
    for (int center = 0; center < ring->border_count; center++)
        for (int wings = 0; wings < 4; wings++) {
            Action action = {.kind = ACT_MARK};
            bool on_map = true;
            EACH_POSITION(position) {
                if (position != CENTER && !(wings >> position / 2 & 1))
                    continue;
                action.values[position] = border_for(ring, center, position)->neighbour + 1;
                on_map &= action.values[position] > 0;
            }
            if (on_map && check_line(scenario, state, action, NULL))
                action_put(list, action);
        }
}

static void list_marks(const Scenario *scenario, const State *state, ActionList *list) {
    list_lines(scenario, state, list);
    action_add(list, ACT_MARK, 0, 0);
}

bool areas_may_mark(const Scenario *scenario, const State *state) {
    ActionList lines = {0};
    if (rule_on(scenario, RULE_MARK) && state->battle.round <= LAST_ROUND_TO_MARK &&
        !has_marked(scenario, state))
        list_lines(scenario, state, &lines);
    return lines.count > 0;
}

static void mark(const Scenario *scenario, State *state, Action action, Sink *sink) {
    go_to(state, STEP_ORDERS);
    if (marks_none(action))
        TELL(sink, RULE_BATTLE, "The {side} army marks no line.", defender_of(state));
    EACH_POSITION(position) {
        if (action.values[position] == 0)
            continue;
        const Border *border =
            border_between(scenario, state->battle.area, marked_area(action, position));
        *markers_on(state, border->index, defender_of(state)) |= LEFT_MARK << position;
        TELL(sink, RULE_MARK,
             areas_is_way_out(state, border, defender_of(state))
                 ? "The {side} {position} is marked toward {area}, a way out."
                 : "The {side} {position} is marked toward {area}, which is no way out.",
             defender_of(state), position, border->neighbour);
    }
}

static bool check_time_to_mark(const Scenario *scenario, const State *state, Sink *sink) {
    if (state->battle.area == NO_AREA || !rule_on(scenario, RULE_MARK))
        return true;
    return check_not_mounted(state, sink) &&
           REFUSE(sink, RULE_MARK,
                  "The defender marks his line once, as the first or second round opens.");
}

static bool parse_marks(const Scenario *scenario, const State *state, char *rest, ActionList *steps,
                        Text *why) {
    static const char separators[] = " \t\r\n=,";
    Action action = {.kind = ACT_MARK};
    const char *key = word_next(&rest, separators);
    bool sound = key != NULL;
    if (key && word_is(key, "none"))
        sound = !(key = word_next(&rest, separators));
    for (; sound && key; key = word_next(&rest, separators)) {
        int position = word_find(key, areas_position_names);
        const char *area = word_next(&rest, separators);
        sound = position >= LEFT && position < RESERVE && area && action.values[position] == 0;
        if (sound &&
            (action.values[position] = argument_read(&argument_area, scenario, area, why) + 1) == 0)
            return false;
    }
    if (sound)
        action_put(steps, action);
    else
        text_add(why, "write it as: mark center=AREA [left=AREA] [right=AREA], or: mark none");
    return sound;
}

static void format_marks(const Scenario *scenario, const State *state, Action action, Text *out) {
    static const int in_turn[] = {CENTER, LEFT, RIGHT};
    text_add(out, marks_none(action) ? " none" : "");
    EACH_POSITION(i) {
        if (action.values[in_turn[i]] > 0)
            text_format(out, " %s=%s", areas_position_names[in_turn[i]],
                        scenario->areas->ids[marked_area(action, in_turn[i])]);
    }
}

const ActionKind areas_mark = {"mark",
                               .steps = 1 << STEP_MARK,
                               list_marks,
                               check_mark,
                               mark,
                               .gesture = "line",
                               .label = "Mark this line",
                               .check_timing = check_time_to_mark,
                               .parse = parse_marks,
                               .format = format_marks};
