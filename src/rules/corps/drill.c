// What a line does with its movement points: deploying and ploying, extending and closing up,
// sliding and wheeling. Each is planned once, for both the check and the deed.
#include "rules/corps/corps.h"

typedef struct {
    int head, cost;
    Line to;
    Cell entered[2];
} Drill;

typedef bool Planner(const Scenario *scenario, const State *state, Action action, Drill *drill,
                     Sink *sink);

// One hex of the line steps over a side. Where two do, the dearer is paid.
static bool step(const Scenario *scenario, const State *state, Cell from, int side, Drill *drill,
                 Sink *sink) {
    Cell to = beside(scenario, from, side);
    if (!corps_may_enter_in_line(scenario, from, side, sink) ||
        !corps_may_stand_in_line(scenario, state, drill->head, to, sink))
        return false;
    drill->cost = max(drill->cost, corps_step_cost(scenario, state, from, side, true));
    drill->entered[drill->entered[0] != NO_CELL] = to;
    return true;
}

static bool plan_deploy(const Scenario *scenario, const State *state, Action action, Drill *drill,
                        Sink *sink) {
    int unit = action.subject, front = corps_front_at(scenario, action.object);
    if (!in_force(&scenario->book, RULE_LINE_DEPLOY))
        return REFUSE(sink, RULE_MOVE, "The base game has no lines.");
    if (!fights_in_line(scenario, state->active) || type_of(scenario, unit) != INFANTRY)
        return REFUSE(sink, RULE_LINE_DEPLOY,
                      "{piece} is not infantry of an army that fights in line.", unit);
    if (drill->head != NO_UNIT)
        return REFUSE(sink, RULE_LINE_MOVE,
                      "{piece} is in line, and turns only by wheeling, or by ploying first.", unit);
    if (front == IN_COLUMN)
        return REFUSE(sink, RULE_LINE_DEPLOY, "A line faces a corner, and {hour} is a hexside.",
                      action.object);
    drill->head = unit;
    drill->cost = scenario->setup->deploy_cost;
    drill->to = (Line){cell_of(state, unit), NO_CELL, front};
    return corps_may_stand_in_line(scenario, state, unit, cell_of(state, unit), sink);
}

static bool plan_ploy(const Scenario *scenario, const State *state, Action action, Drill *drill,
                      Sink *sink) {
    drill->cost = scenario->setup->deploy_cost;
    drill->to.front = IN_COLUMN;
    return drill->to.right == NO_CELL ||
           REFUSE(sink, RULE_LINE_EXTEND, "{piece} must close up before it ploys.", drill->head);
}

static bool plan_extend(const Scenario *scenario, const State *state, Action action, Drill *drill,
                        Sink *sink) {
    Line from = drill->to;
    Party members;
    corps_party_of(scenario, state, drill->head, &members);
    if (from.right != NO_CELL)
        return REFUSE(sink, RULE_LINE_EXTEND, "{piece} covers two hexes already.", drill->head);
    if (corps_infantry_in(scenario, state, &members) < scenario->setup->extend_strength)
        return REFUSE(sink, RULE_LINE_EXTEND,
                      "{piece} has {n} infantry, and needs {n} for two hexes.", drill->head,
                      corps_infantry_in(scenario, state, &members),
                      scenario->setup->extend_strength);
    drill->to = corps_line_across(scenario, from.left, action.object, from.front);
    if (drill->to.front == IN_COLUMN)
        return REFUSE(sink, RULE_LINE_EXTEND, "{hex} is not at either end of the line.",
                      action.object);
    return step(scenario, state, from.left,
                hex_side_toward(grid_of(scenario), from.left, action.object), drill, sink);
}

static bool plan_close(const Scenario *scenario, const State *state, Action action, Drill *drill,
                       Sink *sink) {
    Line from = drill->to;
    if (from.right == NO_CELL || (action.object != from.left && action.object != from.right))
        return REFUSE(sink, RULE_LINE_EXTEND, "A line of two hexes closes up in one of them.");
    drill->to = (Line){action.object, NO_CELL, from.front};
    bool leftward = action.object == from.left;
    return step(scenario, state, leftward ? from.right : from.left, from.front + (leftward ? 5 : 2),
                drill, sink);
}

static bool plan_wheel(const Scenario *scenario, const State *state, Action action, Drill *drill,
                       Sink *sink) {
    Line from = drill->to;
    Cell middle = beside(scenario, from.left, from.front + 1);
    if (from.right == NO_CELL)
        return REFUSE(
            sink, RULE_LINE_MOVE,
            "Only a line of two hexes wheels. One of a single hex ploys and deploys again.");
    drill->to = action.object == LEFT
                    ? (Line){from.left, middle, (from.front + HEX_SIDES - 1) % HEX_SIDES}
                    : (Line){middle, from.right, (from.front + 1) % HEX_SIDES};
    return action.object == LEFT ? step(scenario, state, from.right, from.front, drill, sink)
                                 : step(scenario, state, from.left, from.front + 1, drill, sink);
}

static bool plan_slide(const Scenario *scenario, const State *state, Action action, Drill *drill,
                       Sink *sink) {
    Line from = drill->to;
    Ring ring = corps_ring_of(scenario, from);
    if (action.object != ring.cells[0] && action.object != ring.cells[2])
        return REFUSE(
            sink, RULE_LINE_MOVE,
            "{piece} slides a hex at a time. Pick the left or right end of its front; the middle comes with either.",
            drill->head);
    int side = from.front + (action.object == ring.cells[2]);
    drill->to =
        (Line){beside(scenario, from.left, side), beside(scenario, from.right, side), from.front};
    return step(scenario, state, from.left, side, drill, sink) &&
           step(scenario, state, from.right, side, drill, sink);
}

static const struct {
    Planner *plan;
    int rule;
    const char *says;
} drills[ACT_COUNT] = {
    [ACT_DEPLOY] = {plan_deploy, RULE_LINE_DEPLOY, "{piece} deploys into line, facing {hour}."},
    [ACT_PLOY] = {plan_ploy, RULE_LINE_DEPLOY, "{piece} ploys into column."},
    [ACT_EXTEND] = {plan_extend, RULE_LINE_EXTEND, "{piece} extends its line to {hex}."},
    [ACT_CLOSE] = {plan_close, RULE_LINE_EXTEND, "{piece} closes up at {hex}."},
    [ACT_WHEEL] = {plan_wheel, RULE_LINE_MOVE, "{piece} wheels {hand}."},
    [ACT_MOVE] = {plan_slide, RULE_LINE_MOVE, "{piece} advances in line toward {hex}."},
};

// Those that pay: the line, or for a deployment the division's counters that will conform.
static void find_members(const Scenario *scenario, const State *state, int head, Party *members) {
    corps_stack_of(scenario, state, head, 0, members);
    int count = 0;
    EACH_IN(unit, members) {
        if (is_combat(scenario, unit)
                ? counter_of(scenario, unit)->division == counter_of(scenario, head)->division
                : side_of(scenario, unit) == state->active && !has_mark(state, unit, DETACHED))
            members->units[count++] = (int16_t)unit;
    }
    members->count = count;
}

static bool plan(const Scenario *scenario, const State *state, Action action, Drill *drill,
                 Party *members, Sink *sink) {
    if (!corps_may_use(scenario, state, action.subject, RULE_MOVE, sink))
        return false;
    *drill = (Drill){.head = corps_head_of(scenario, state, action.subject),
                     .entered = {NO_CELL, NO_CELL}};
    if (drill->head != NO_UNIT)
        drill->to = corps_line_of(scenario, state, drill->head);
    else if (action.kind != ACT_DEPLOY)
        return REFUSE(sink,
                      in_force(&scenario->book, RULE_LINE_DEPLOY) ? RULE_LINE_DEPLOY : RULE_MOVE,
                      "{piece} is not in line.", action.subject);
    if (!drills[action.kind].plan(scenario, state, action, drill, sink))
        return false;
    find_members(scenario, state, drill->head, members);
    return corps_may_spend(scenario, state, members, drill->cost, sink);
}

static bool check_drill(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Drill drill;
    Party members;
    return plan(scenario, state, action, &drill, &members, sink);
}

static void do_drill(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Drill drill;
    Party members;
    if (!plan(scenario, state, action, &drill, &members, NULL))
        return;
    TELL(sink, drills[action.kind].rule, drills[action.kind].says, drill.head, action.object);
    corps_shift_line(scenario, state, drill.head, &members, drill.to, sink);
    corps_spend(scenario, state, &members, drill.cost, sink);
    for (int i = 0; i < COUNT_OF(drill.entered) && action.kind != ACT_CLOSE; i++)
        if (drill.entered[i] != NO_CELL)
            corps_heed_zone(scenario, state, &members, drill.entered[i], sink);
}

bool corps_may_slide(const Scenario *scenario, const State *state, int head, Cell to, Sink *sink) {
    return check_drill(scenario, state, (Action){.kind = ACT_MOVE, .subject = head, .object = to},
                       sink);
}

void corps_slide(const Scenario *scenario, State *state, int head, Cell to, Sink *sink) {
    do_drill(scenario, state, (Action){.kind = ACT_MOVE, .subject = head, .object = to}, sink);
}

static void list_for_line(const Scenario *scenario, const State *state, int head,
                          ActionList *list) {
    Line line = corps_line_of(scenario, state, head);
    list_if_legal(scenario, state, action_of(ACT_PLOY, head, 0), list);
    for (int hand = LEFT; hand <= RIGHT; hand++) {
        Cell end = beside(scenario, line.left, line.front + (hand == LEFT ? 5 : 2));
        if (line.right != NO_CELL)
            list_if_legal(scenario, state, action_of(ACT_WHEEL, head, hand), list);
        else if (end != NO_CELL)
            list_if_legal(scenario, state, action_of(ACT_EXTEND, head, end), list);
    }
    for (int hand = LEFT; hand <= RIGHT && line.right != NO_CELL; hand++)
        list_if_legal(scenario, state,
                      action_of(ACT_CLOSE, head, hand == LEFT ? line.left : line.right), list);
}

// Lists all five kinds of drill, so that those of one division stand together.
static void list_drills(const Scenario *scenario, const State *state, ActionList *list) {
    Party party;
    if (!fights_in_line(scenario, state->active))
        return;
    EACH_LISTED(unit, list, state->unit_count) {
        if (type_of(scenario, unit) != INFANTRY || !corps_leads(scenario, state, unit, &party))
            continue;
        if (state->units[unit].front != IN_COLUMN)
            list_for_line(scenario, state, unit, list);
        else
            for (int front = 0; front < HEX_SIDES; front++)
                list_if_legal(scenario, state,
                              action_of(ACT_DEPLOY, unit, corps_facing_hour(scenario, front)),
                              list);
    }
}

const ActionKind corps_deploy = {"deploy",
                                 {&argument_piece, &argument_hour},
                                 .steps = 1 << STEP_MOVE,
                                 .list = list_drills,
                                 .check = check_drill,
                                 .apply = do_drill,
                                 .gesture = "face",
                                 .label = "Deploy"};

const ActionKind corps_ploy = {"ploy",
                               {&argument_piece},
                               .steps = 1 << STEP_MOVE,
                               .check = check_drill,
                               .apply = do_drill,
                               .gesture = "command",
                               .label = "Ploy into column"};

const ActionKind corps_extend = {"extend",
                                 {&argument_piece, &argument_hex},
                                 .steps = 1 << STEP_MOVE,
                                 .check = check_drill,
                                 .apply = do_drill,
                                 .gesture = "command",
                                 .label = "Extend to {hex}"};

const ActionKind corps_close = {"close",
                                {&argument_piece, &argument_hex},
                                .steps = 1 << STEP_MOVE,
                                .check = check_drill,
                                .apply = do_drill,
                                .gesture = "command",
                                .label = "Close up at {hex}"};

const ActionKind corps_wheel = {"wheel",
                                {&argument_piece, &corps_argument_hand},
                                .steps = 1 << STEP_MOVE,
                                .check = check_drill,
                                .apply = do_drill,
                                .gesture = "command",
                                .label = "Wheel {hand}"};
