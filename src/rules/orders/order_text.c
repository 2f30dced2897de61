// An order as an action, as typed, and as it is told.
#include "engine/narrate.h"
#include "rules/orders/orders.h"

#include <string.h>

// The subject has 10 bits for the commander, 3 for the kind, 4 for the width, 3 for the start and
// 10 for the count.
enum { KIND_SHIFT = 10, WIDTH_SHIFT = 13, START_SHIFT = 17, COUNT_SHIFT = 20, CELL_BITS = 16 };

static const char spaces[] = " \t\r\n";
static const char usage[] =
    "write it as: order COMMANDER attack|move|defend HEX [after HEX] [width N] [on TURN] [when near N HEX], "
    "or with: when taken HEX, when lost HEX, when attacks COMMANDER; or as: order COMMANDER reserve";

Order orders_make(int kind, Cell at) {
    return (Order){.kind = (int16_t)kind,
                   .at = kind == RESERVE ? NO_CELL : at,
                   .first = NO_CELL,
                   .from = NO_CELL};
}

Action orders_pack(int act, int commander, const Order *order) {
    return (Action){
        .kind = act,
        .subject = commander | order->kind << KIND_SHIFT | order->width << WIDTH_SHIFT |
                   order->start << START_SHIFT | order->count << COUNT_SHIFT,
        .object = (int32_t)((uint32_t)(order->at + 1) | (uint32_t)(order->first + 1) << CELL_BITS),
        .extra = order->watched};
}

Order orders_unpack(Action action) {
    Order order = orders_make(action.subject >> KIND_SHIFT & 7,
                              (Cell)((uint32_t)action.object % (1U << CELL_BITS)) - 1);
    order.first = (Cell)((uint32_t)action.object >> CELL_BITS) - 1;
    order.width = (int16_t)(action.subject >> WIDTH_SHIFT & WIDTH_LIMIT);
    order.start = (int16_t)(action.subject >> START_SHIFT & 7);
    order.count = (int16_t)(action.subject >> COUNT_SHIFT);
    order.watched = action.extra;
    return order;
}

typedef struct {
    const Scenario *scenario;
    char *rest;
    Text *why;
    bool failed;
} Words;

static int next_argument(Words *words, const ArgumentType *argument) {
    const char *word = words->failed ? NULL : word_next(&words->rest, spaces);
    int value = word ? argument_read(argument, words->scenario, word, words->why) : -1;
    if (!word && !words->failed)
        text_add(words->why, usage);
    words->failed |= value < 0;
    return max(value, 0);
}

static int16_t next_number(Words *words, const char *what, int highest) {
    int number = next_argument(words, &argument_number);
    if (!words->failed && (number < 1 || number > highest)) {
        text_format(words->why, "%s is from 1 to %d", what, highest);
        words->failed = true;
    }
    return (int16_t)number;
}

static void parse_trigger(Words *words, Order *order) {
    order->start =
        (int16_t)(WHEN_NEAR +
                  next_argument(
                      words, &(ArgumentType){.name = "trigger",
                                             .words = WORDS("near", "taken", "lost", "attacks")}));
    order->count =
        (int16_t)(order->start == WHEN_NEAR ? next_number(words, "the distance", GRID_LIMIT) : 0);
    order->watched =
        next_argument(words, order->start == WHEN_ATTACKS ? &argument_piece : &argument_hex);
}

bool orders_parse_order(const Scenario *scenario, int act, char *text, ActionList *steps,
                        Text *why) {
    enum { AFTER, WIDTH, ON, WHEN };
    Words words = {scenario, text, why, false};
    int commander = next_argument(&words, &argument_piece);
    int kind = ATTACK +
               next_argument(&words, &(ArgumentType){.name = "order", .words = orders_kind_names});
    Order order =
        orders_make(kind, kind == RESERVE ? NO_CELL : next_argument(&words, &argument_hex));
    while (!words.failed && words.rest[strspn(words.rest, spaces)] != '\0') {
        int option =
            next_argument(&words, &(ArgumentType){.name = "word",
                                                  .words = WORDS("after", "width", "on", "when")});
        if (option == AFTER) {
            order.first = next_argument(&words, &argument_hex);
        } else if (option == WIDTH) {
            order.width = next_number(&words, "the width", WIDTH_LIMIT);
        } else if (option == ON) {
            order.start = ON_TURN;
            order.count = next_number(&words, "the turn", TURN_LIMIT);
            order.watched = 0;
        } else {
            parse_trigger(&words, &order);
        }
    }
    if (!words.failed)
        action_put(steps, orders_pack(act, commander, &order));
    return !words.failed;
}

static void add_argument(const Scenario *scenario, const char *before, const ArgumentType *argument,
                         int value, Text *out) {
    text_add(out, before);
    argument_write(argument, scenario, value, out);
}

void orders_format_order(const Scenario *scenario, const State *state, Action action, Text *out) {
    Order order = orders_unpack(action);
    add_argument(scenario, " ", &argument_piece, subject_of(action), out);
    text_format(out, " %s", orders_kind_names[order.kind - ATTACK]);
    if (order.kind != RESERVE)
        add_argument(scenario, " ", &argument_hex, order.at, out);
    if (order.first != NO_CELL)
        add_argument(scenario, " after ", &argument_hex, order.first, out);
    if (order.width > 0)
        add_argument(scenario, " width ", &argument_number, order.width, out);
    if (order.start > ON_TURN)
        text_format(out, " when %s", orders_start_names[order.start]);
    if (order.start == ON_TURN || order.start == WHEN_NEAR)
        add_argument(scenario, order.start == ON_TURN ? " on " : " ", &argument_number, order.count,
                     out);
    if (order.start > ON_TURN)
        add_argument(scenario, " ", order.start == WHEN_ATTACKS ? &argument_piece : &argument_hex,
                     order.watched, out);
}

void orders_say_order(const Scenario *scenario, const Order *order, Text *out) {
    static const char *const starts[] = {"",
                                         " in turn {n}",
                                         "",
                                         " when {hex} is taken",
                                         " when {hex} is lost",
                                         " when {piece} attacks",
                                         ""};
    if (order->first != NO_CELL)
        SAY(scenario, out, "move to {hex}, then ", order->first);
    SAY(scenario, out, order->kind == RESERVE ? "stay in reserve" : "{kind} {hex}", order->kind,
        order->at);
    if (order->start == WHEN_NEAR)
        SAY(scenario, out, " when an enemy is within {n} of {hex}", order->count, order->watched);
    SAY(scenario, out, starts[order->start],
        order->start == ON_TURN ? order->count : order->watched);
}
