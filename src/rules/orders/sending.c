// Which orders may be written, and sending them or taking the initiative.
#include "rules/orders/orders.h"

enum { CANDIDATE_HEXES = 12 };

// A move comes to the defence of its destination.
static int end_of(const Order *order) {
    return order->kind == MOVE ? DEFEND : order->kind;
}

bool orders_are_same(const Scenario *scenario, const Order *a, const Order *b) {
    return end_of(a) == end_of(b) &&
           (a->kind == RESERVE ||
            hexes_between(scenario, a->at, b->at) <= scenario->setup->orders.same_radius);
}

static bool is_delayed(const Scenario *scenario, const Line *line, const Order *order) {
    for (int i = 0; i < DELAY_LIMIT; i++)
        if (orders_are_same(scenario, &line->delayed[i], order))
            return true;
    return false;
}

static bool objective_is_in_depth(const Scenario *scenario, const State *state, int side,
                                  Cell objective, Sink *sink) {
    int front = NO_UNIT, best = INT32_MAX;
    EACH_UNIT(unit, state) {
        if (!is_enemy_unit(scenario, state, side, unit) || has_mark(state, unit, ROUTED))
            continue;
        int rank = hexes_between(scenario, objective, cell_of(state, unit)) * 2 * GRID_LIMIT -
                   depth_of(scenario, side, cell_of(state, unit));
        front = rank < best ? unit : front;
        best = min(best, rank);
    }
    int behind = front == NO_UNIT ? 0
                                  : depth_of(scenario, side, objective) -
                                        depth_of(scenario, side, cell_of(state, front));
    return behind <= scenario->setup->orders.depth ||
           REFUSE(sink, RULE_ORDER_OBJECTIVE,
                  "{hex} is {row|rows} behind {piece}, and an objective may be {n} at most.",
                  objective, behind, front, scenario->setup->orders.depth);
}

static bool has_to_wait(const Scenario *scenario, const State *state, const Order *order) {
    return order->start > ON_TURN ||
           (order->start == ON_TURN && state->turn < order->count - scenario->setup->orders.notice);
}

static bool starts_soundly(const Scenario *scenario, const State *state, int commander,
                           const Order *order, Sink *sink) {
    int side = side_of(scenario, commander);
    if (order->start == WHEN_ATTACKS &&
        (order->watched == commander || !leads_a_line(scenario, order->watched, side)))
        return REFUSE(sink, RULE_ORDER_TIMED,
                      "An order can wait only for the attack of another line of its side.");
    if (order->start == ON_TURN && order->count > scenario->turn_limit)
        return REFUSE(sink, RULE_ORDER_TIMED, "The battle ends after turn {n}.",
                      scenario->turn_limit);
    if (orders_is_triggered(scenario, state, side, order))
        return REFUSE(sink, RULE_ORDER_TIMED,
                      "That trigger has come already, so the order would start at once.");
    return !has_to_wait(scenario, state, order) ||
           !line_of(scenario, state, commander)->waiting.accepted ||
           REFUSE(
               sink, RULE_ORDER_TIMED,
               "{piece} has accepted a timed order, and only one that is rolled for now can replace it.",
               commander);
}

static bool is_sound(const Scenario *scenario, const State *state, int commander,
                     const Order *order, Sink *sink) {
    int side = side_of(scenario, commander);
    if (order->first != NO_CELL && (order->kind == MOVE || order->kind == RESERVE))
        return REFUSE(sink, order->kind == MOVE ? RULE_ORDER_MOVE : RULE_ORDER_RESERVE,
                      "Only an attack or a defence can follow a move.");
    if (order->first != NO_CELL && spot_at(state, order->first)->holder != side)
        return REFUSE(sink, RULE_ORDER_MOVE,
                      "The {side} army does not control {hex}. Only an attack takes new ground.",
                      side, order->first);
    if (order->width > state->units[commander].range)
        return REFUSE(sink, order->kind == ATTACK ? RULE_ORDER_ATTACK : RULE_ORDER_DEFEND,
                      "The boundaries lie within the range of {piece}, which is {hex|hexes}.",
                      commander, state->units[commander].range);
    if (!starts_soundly(scenario, state, commander, order, sink))
        return false;
    if (order->kind == ATTACK)
        return objective_is_in_depth(scenario, state, side, order->at, sink);
    if (order->kind == RESERVE)
        return orders_is_quiet(scenario, state, commander) ||
               REFUSE(sink, RULE_ORDER_RESERVE,
                      "The line of {piece} has an enemy nearer than {hex|hexes}.", commander,
                      scenario->setup->orders.quiet);
    return spot_at(state, order->at)->holder == side ||
           REFUSE(sink, order->kind == MOVE ? RULE_ORDER_MOVE : RULE_ORDER_DEFEND,
                  "The {side} army does not control {hex}. Only an attack takes new ground.", side,
                  order->at);
}

static bool has_a_line(const Scenario *scenario, const State *state, int commander, Sink *sink) {
    if (!rule_on(scenario, RULE_ORDER_NEEDED))
        return REFUSE(sink, RULE_TURN,
                      "Without the house rule on written orders, a line does as its owner likes.");
    return leads_a_line(scenario, commander, state->active) ||
           REFUSE(sink, RULE_ORDER_NEEDED,
                  "{piece} is no line commander of the side that is writing its orders.",
                  commander);
}

static bool reaches(const Scenario *scenario, const State *state, int superior, int commander,
                    Sink *sink) {
    if (superior == NO_UNIT)
        return REFUSE(sink, RULE_ORDER_RANGE, "{piece} has nobody to send him orders.", commander);
    int hexes = distance_of(scenario, state, superior, commander),
        range = state->units[superior].range;
    return hexes <= range || !rule_on(scenario, RULE_ORDER_RANGE) ||
           REFUSE_MEASURED(sink, RULE_ORDER_RANGE,
                           hex_ring(scenario->hexes, cell_of(state, superior), range),
                           "{piece} is {hex|hexes} from {piece}, whose range is {n}.", commander,
                           hexes, superior, range);
}

static bool check_send(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int commander = subject_of(action);
    if (!has_a_line(scenario, state, commander, sink))
        return false;
    const Line *line = line_of(scenario, state, commander);
    const Order order = orders_unpack(action);
    int wing = state->units[commander].wing,
        overall = scenario->setup->overall[side_of(scenario, commander)];
    if (!reaches(scenario, state, wing == NO_UNIT ? overall : wing, commander, sink) ||
        (scenario->setup->orders.overall_range &&
         !reaches(scenario, state, overall, commander, sink)))
        return false;
    if (is_delayed(scenario, line, &order) && rule_on(scenario, RULE_ORDER_NO_RESEND))
        return REFUSE(
            sink, RULE_ORDER_NO_RESEND,
            "An order to {piece} that comes to the same is delayed already, and will be rolled for again.",
            commander);
    if (line->marks & (SENT | ACCEPTED))
        return REFUSE(sink, RULE_ORDER_NEEDED, "{piece} has had his new order for this turn.",
                      commander);
    if (line->delayed[DELAY_LIMIT - 1].kind != NO_ORDER)
        return REFUSE(sink, RULE_ORDER_DELAY, "{piece} has {order|orders} delayed already.",
                      commander, DELAY_LIMIT);
    return is_sound(scenario, state, commander, &order, sink);
}

static void tell_written(const Scenario *scenario, const State *state, int commander,
                         const Order *order, int rule, const char *says, Sink *sink) {
    REPORT(sink, .rule = rule, .secrecy = known_only_to(side_of(scenario, commander)),
           .measure = orders_measure(scenario, state, commander, order), .says = says, commander,
           order->kind, order->kind == RESERVE ? cell_of(state, commander) : order->at);
}

static void send(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int commander = subject_of(action);
    Line *line = line_of(scenario, state, commander);
    Order order = orders_unpack(action);
    line->marks |= SENT;
    tell_written(scenario, state, commander, &order, RULE_ORDER_NEEDED,
                 "{piece} is sent an order to {kind} {hex}.", sink);
    if (has_to_wait(scenario, state, &order)) {
        WHISPER(sink, scenario, commander, RULE_ORDER_TIMED,
                order.start == ON_TURN ? "It is for turn {n}, and is not rolled for yet."
                                       : "It waits for its trigger.",
                order.count);
        line->waiting = order;
        return;
    }
    orders_delay(scenario, state, commander, order, sink);
    orders_roll_for(scenario, state, commander, 0, sink);
}

static bool check_initiative(const Scenario *scenario, const State *state, Action action,
                             Sink *sink) {
    int commander = subject_of(action);
    if (!has_a_line(scenario, state, commander, sink))
        return false;
    const Line *line = line_of(scenario, state, commander);
    const Order order = orders_unpack(action);
    if (is_delayed(scenario, line, &order))
        return REFUSE(sink, RULE_ORDER_INITIATIVE,
                      "{piece} cannot get a delayed order by initiative.", commander);
    if (line->marks & (TRIED_INITIATIVE | ACCEPTED))
        return REFUSE(sink, RULE_ORDER_INITIATIVE,
                      line->marks & ACCEPTED ? "{piece} has had his new order for this turn."
                                             : "{piece} tries for the initiative once a turn.",
                      commander);
    if (order.start != AT_ONCE)
        return REFUSE(sink, RULE_ORDER_INITIATIVE,
                      "An order that a commander gives himself starts at once.");
    return is_sound(scenario, state, commander, &order, sink);
}

static void take_initiative(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int commander = subject_of(action);
    Line *line = line_of(scenario, state, commander);
    line->marks |= TRIED_INITIATIVE;
    line->tried = orders_unpack(action);
    tell_written(scenario, state, commander, &line->tried, RULE_ORDER_INITIATIVE,
                 "{piece} thinks to {kind} {hex} on his own initiative.", sink);
    orders_await_initiative(scenario, state, commander, sink);
}

// The candidates: the objectives and the enemy that are near, the ground that it stands on, and
// reserve.
static void list_orders_of(const Scenario *scenario, const State *state, int act, int commander,
                           ActionList *list) {
    Cell here = cell_of(state, commander);
    int side = side_of(scenario, commander),
        enemy = orders_nearest_enemy(scenario, state, side, here);
    Order orders[OBJECTIVE_LIMIT + 3] = {orders_make(DEFEND, here), orders_make(RESERVE, here)};
    int count = 2;
    bool enemy_listed = enemy == NO_UNIT;
    EACH_OBJECTIVE(one, scenario) {
        if (hexes_between(scenario, here, one->at) > CANDIDATE_HEXES)
            continue;
        orders[count++] =
            orders_make(spot_at(state, one->at)->holder == side ? MOVE : ATTACK, one->at);
        enemy_listed = enemy_listed || cell_of(state, enemy) == one->at;
    }
    if (!enemy_listed)
        orders[count++] = orders_make(ATTACK, cell_of(state, enemy));
    for (int i = 0; i < count; i++)
        list_if_legal(scenario, state, orders_pack(act, commander, &orders[i]), list);
}

static void list_sendings(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        if (leads_a_line(scenario, unit, state->active))
            list_orders_of(scenario, state, ACT_ORDER, unit, list);
}

static void list_initiatives(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        if (leads_a_line(scenario, unit, state->active))
            list_orders_of(scenario, state, ACT_INITIATIVE, unit, list);
}

static bool parse_send(const Scenario *scenario, const State *state, char *rest, ActionList *steps,
                       Text *why) {
    return orders_parse_order(scenario, ACT_ORDER, rest, steps, why);
}

static bool parse_initiative(const Scenario *scenario, const State *state, char *rest,
                             ActionList *steps, Text *why) {
    return orders_parse_order(scenario, ACT_INITIATIVE, rest, steps, why);
}

const ActionKind orders_send = {.verb = "order",
                                .steps = 1 << STEP_ORDERS,
                                .list = list_sendings,
                                .check = check_send,
                                .apply = send,
                                .gesture = "order",
                                .label = "order",
                                .parse = parse_send,
                                .format = orders_format_order};

const ActionKind orders_initiative = {.verb = "initiative",
                                      .steps = 1 << STEP_ORDERS,
                                      .list = list_initiatives,
                                      .check = check_initiative,
                                      .apply = take_initiative,
                                      .gesture = "order",
                                      .label = "initiative",
                                      .parse = parse_initiative,
                                      .format = orders_format_order};
