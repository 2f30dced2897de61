// The rolls that decide when an order takes effect.
#include "rules/orders/orders.h"

#include <string.h>

enum { FACT_MODIFIER, FACT_RATING, FACT_ORDER };

static const Fact facts[] = {
    {.name = "modifier"}, {.name = "rating"}, {.name = "order", .words = orders_kind_names}};
static const RulingKind order_ruling = {COUNT_OF(facts), facts};
static const RulingKind initiative_ruling = {1, &facts[FACT_RATING]};
const Hook orders_order_hook = {
    "order", "a roll to accept an order", &order_ruling, FACT_MODIFIER, false, NULL};

static int initiative_of(const State *state, int commander) {
    return commander == NO_UNIT ? 0 : state->units[commander].initiative;
}

static int rating_of(const Scenario *scenario, const State *state, int commander) {
    return initiative_of(state, commander) +
           max(initiative_of(state, state->units[commander].wing),
               initiative_of(state, scenario->setup->overall[side_of(scenario, commander)]));
}

static int modifier_of(const Scenario *scenario, const State *state, int commander,
                       const Order *order, Sink *sink) {
    const OrderFigures *figures = &scenario->setup->orders;
    Ruling ruling = {.kind = &order_ruling,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = side_of(scenario, commander),
                     .secrecy = known_only_to(side_of(scenario, commander)),
                     .facts = {[FACT_RATING] = rating_of(scenario, state, commander),
                               [FACT_ORDER] = order->kind - ATTACK}};
    int present = orders_in_effect(scenario, state, commander).kind,
        wing = state->units[commander].wing;
    const struct {
        bool applies;
        int amount;
        const char *says;
    } modifiers[] = {{present == RESERVE, figures->in_reserve, "{piece} is in reserve"},
                     {present == ATTACK || present == MOVE, figures->under_way,
                      "{piece} is under orders to attack or move"},
                     {wing != NO_UNIT && cell_of(state, wing) == cell_of(state, commander),
                      figures->with_wing, "{piece} is with his wing commander"},
                     {order->kind == ATTACK, figures->to_attack, "the new order is an attack"},
                     {present == DEFEND && orders_is_quiet(scenario, state, commander),
                      figures->quiet_defence, "{piece} is defending, far from the enemy"}};
    for (int i = 0; i < COUNT_OF(modifiers); i++)
        MODIFY_FACT(&ruling, FACT_MODIFIER, RULE_ORDER_MODIFIERS,
                    modifiers[i].applies ? modifiers[i].amount : 0, .secrecy = ruling.secrecy,
                    .says = modifiers[i].says, commander);
    return ruling_close(&ruling);
}

// It takes the place of the same order, or else of the oldest if there is no room.
void orders_delay(const Scenario *scenario, State *state, int commander, Order order, Sink *sink) {
    Line *line = line_of(scenario, state, commander);
    int last = 0;
    while (last < DELAY_LIMIT - 1 && !orders_are_same(scenario, &line->delayed[last], &order))
        last++;
    if (line->delayed[last].kind != NO_ORDER)
        WHISPER(sink, scenario, commander, RULE_ORDER_DELAY,
                "It replaces an older order to {piece}.", commander);
    memmove(&line->delayed[1], &line->delayed[0], (size_t)last * sizeof order);
    line->delayed[0] = order;
}

void orders_roll_for(const Scenario *scenario, State *state, int commander, int index, Sink *sink) {
    int modifier = modifier_of(scenario, state, commander,
                               &line_of(scenario, state, commander)->delayed[index], sink);
    WHISPER(sink, scenario, commander, RULE_ORDER_ACCEPT,
            "{piece} needs to roll his rating of {n} or less, with {signed} on the die.", commander,
            rating_of(scenario, state, commander), modifier);
    frame_push(&state->pending, (Frame){STEP_ORDER_ROLL, {commander, index}});
}

bool orders_roll_next_delayed(const Scenario *scenario, State *state, int side, Sink *sink) {
    EACH_UNIT(commander, state)
        for (int i = 0; rule_on(scenario, RULE_ORDER_DELAY) &&
                        leads_a_line(scenario, commander, side) && i < DELAY_LIMIT;
             i++) {
            const Order *order = &line_of(scenario, state, commander)->delayed[i];
            if (order->kind == NO_ORDER || order->rolled ||
                line_of(scenario, state, commander)->marks & ACCEPTED)
                continue;
            WHISPER(sink, scenario, commander, RULE_ORDER_DELAY,
                    "{piece} rolls for the order to {kind} {hex}.", commander, order->kind,
                    order->kind == RESERVE ? cell_of(state, commander) : order->at);
            orders_roll_for(scenario, state, commander, i, sink);
            return true;
        }
    return false;
}

static void start(const Scenario *scenario, State *state, int commander, const Order *given,
                  Sink *sink) {
    static const int rules[] = {[ATTACK] = RULE_ORDER_ATTACK,
                                [MOVE] = RULE_ORDER_MOVE,
                                [DEFEND] = RULE_ORDER_DEFEND,
                                [RESERVE] = RULE_ORDER_RESERVE};
    Line *line = line_of(scenario, state, commander);
    Order order = orders_make(given->kind, given->at);
    order.first = given->first;
    order.width = (int16_t)(order.kind == RESERVE ? 0 : given->width);
    Cell place = orders_place_of_line(scenario, state, commander);
    // A reserve keeps its post, or it could creep over the field from one such order to the next.
    if (order.kind == RESERVE)
        order.from =
            line->order.kind == RESERVE ? orders_in_effect(scenario, state, commander).at : place;
    else if (order.kind == ATTACK && order.first == NO_CELL)
        order.from = cell_of(state, commander);
    orders_add_approach(scenario, state, commander, place, &order);
    line->order = order;
    line->marks |= ACCEPTED;
    WHISPER(sink, scenario, commander, rules[order.kind], "{piece} will now {kind} {hex}.",
            commander, order.kind, order.kind == RESERVE ? order.from : order.at);
    if (order.first != given->first)
        WHISPER(
            sink, scenario, commander, RULE_ORDER_DEFEND,
            "That ground is beyond his range, so the line first moves there as fast as it can.");
}

static void accept(const Scenario *scenario, State *state, int commander, Order order, int others,
                   Sink *sink) {
    Line *line = line_of(scenario, state, commander);
    memset(line->delayed, 0, sizeof line->delayed);
    others += line->waiting.accepted;
    line->waiting = line->waiting.accepted ? (Order){0} : line->waiting;
    if (order.start == ON_TURN && state->turn < order.count) {
        WHISPER(sink, scenario, commander, RULE_ORDER_TIMED,
                "{piece} accepts the order, and will start in turn {n}.", commander, order.count);
        line->waiting = order;
        line->waiting.accepted = true;
        line->waiting.rolled = false;
    } else {
        start(scenario, state, commander, &order, sink);
    }
    if (others > 0)
        WHISPER(sink, scenario, commander, RULE_ORDER_DELAY,
                "That cancels {delayed order|delayed orders}.", others);
}

static int count_delayed(const Line *line) {
    int count = 0;
    while (count < DELAY_LIMIT && line->delayed[count].kind != NO_ORDER)
        count++;
    return count;
}

void orders_roll_order(const Scenario *scenario, State *state, int die, Sink *sink) {
    Frame frame = frame_pop(&state->pending);
    const OrderFigures *figures = &scenario->setup->orders;
    int commander = frame.values[0];
    Line *line = line_of(scenario, state, commander);
    Order *order = &line->delayed[frame.values[1]];
    tell_die(&die_d10_from_zero, RULE_ORDER_ACCEPT, die,
             known_only_to(side_of(scenario, commander)), sink);
    bool enough = die + modifier_of(scenario, state, commander, order, NULL) <=
                  rating_of(scenario, state, commander),
         accepted = die <= figures->sure || (die < figures->hopeless && enough);
    if (accepted != enough)
        WHISPER(sink, scenario, commander, RULE_ORDER_ACCEPT,
                accepted ? "A natural {n} always succeeds." : "A natural {n} always fails.", die);
    if (accepted) {
        accept(scenario, state, commander, *order, count_delayed(line) - 1, sink);
        return;
    }
    bool again = order->start == TRIGGERED && --order->count > 0;
    WHISPER(sink, scenario, commander, again ? RULE_ORDER_TIMED : RULE_ORDER_DELAY,
            again ? "The order to {piece} fails, but has another roll at once."
                  : "The order to {piece} is delayed.",
            commander);
    order->start = (int16_t)(order->start == TRIGGERED && !again ? AT_ONCE : order->start);
    order->rolled = (int16_t)!again;
}

static int initiative_number(const Scenario *scenario, const State *state, int commander) {
    return scenario->setup->orders.initiative_uses_rating ? rating_of(scenario, state, commander)
                                                          : initiative_of(state, commander);
}

void orders_await_initiative(const Scenario *scenario, State *state, int commander, Sink *sink) {
    int number = ruling_close(&(Ruling){.kind = &initiative_ruling,
                                        .sink = sink,
                                        .facts = {initiative_number(scenario, state, commander)}});
    WHISPER(sink, scenario, commander, RULE_ORDER_INITIATIVE, "He needs {n} or less.", number);
    frame_push(&state->pending, (Frame){STEP_INITIATIVE_ROLL, {commander}});
}

void orders_roll_initiative(const Scenario *scenario, State *state, int die, Sink *sink) {
    Frame frame = frame_pop(&state->pending);
    int commander = frame.values[0];
    Line *line = line_of(scenario, state, commander);
    tell_die(&die_d10_from_zero, RULE_ORDER_INITIATIVE, die,
             known_only_to(side_of(scenario, commander)), sink);
    if (die <= initiative_number(scenario, state, commander))
        accept(scenario, state, commander, line->tried, count_delayed(line), sink);
    else
        WHISPER(sink, scenario, commander, RULE_ORDER_INITIATIVE, "{piece} thinks better of it.",
                commander);
    line->tried = (Order){0};
}

bool orders_is_triggered(const Scenario *scenario, const State *state, int side,
                         const Order *order) {
    switch (order->start) {
    case WHEN_NEAR:
        return orders_enemy_within(scenario, state, side, order->watched, order->count);
    case WHEN_TAKEN:
        return spot_at(state, order->watched)->holder == side;
    case WHEN_LOST:
        return spot_at(state, order->watched)->holder == enemy_of(side);
    case WHEN_ATTACKS:
        return side_of(scenario, order->watched) == side &&
               orders_in_effect(scenario, state, order->watched).kind == ATTACK;
    default:
        return false;
    }
}

static void look_at_waiting(const Scenario *scenario, State *state, int commander, Sink *sink) {
    Line *line = line_of(scenario, state, commander);
    Order order = line->waiting;
    int notice = scenario->setup->orders.notice;
    bool due = order.start == ON_TURN && state->turn >= order.count - (order.accepted ? 0 : notice);
    if (!due && !orders_is_triggered(scenario, state, side_of(scenario, commander), &order))
        return;
    line->waiting = (Order){0};
    WHISPER(sink, scenario, commander, RULE_ORDER_TIMED,
            !due             ? "The trigger of the order to {piece} has come."
            : order.accepted ? "The hour of the order to {piece} has come."
                             : "Rolling starts for the timed order to {piece}.",
            commander);
    if (!due) {
        order.start = TRIGGERED;
        order.count = (int16_t)(notice + 1);
        order.watched = 0;
    }
    if (order.accepted)
        start(scenario, state, commander, &order, sink);
    else
        orders_delay(scenario, state, commander, order, sink);
}

void orders_open_mail(const Scenario *scenario, State *state, int side, Sink *sink) {
    EACH_UNIT(commander, state) {
        if (!leads_a_line(scenario, commander, side))
            continue;
        Line *line = line_of(scenario, state, commander);
        line->marks = 0;
        for (int i = 0; i < DELAY_LIMIT; i++)
            line->delayed[i].rolled = false;
        orders_review(scenario, state, commander, sink);
        if (line->order.kind == RESERVE && !orders_is_quiet(scenario, state, commander))
            WHISPER(sink, scenario, commander, RULE_ORDER_RESERVE,
                    "The reserve of {piece} has the enemy near, and fights as in defence.",
                    commander);
        look_at_waiting(scenario, state, commander, sink);
    }
}
