// How `quick` fights a battle. It weighs orders through the rulings, in hundredths of a point.
#include "players/choice.h"
#include "rules/areas/quick.h"

enum { POINT = 100, LIST_LIMIT = 4 * RING_LIMIT + 1 };

typedef struct {
    int orders[LINE_POSITIONS], targets[LINE_POSITIONS];
    int pair; // that is to try to combine, or 0
    int worth;
} Scheme;

typedef struct {
    Board board;
    const Battle *battle;
    int prize; // for driving in a position
} Field;

static int mean_fire(const Board *board, bool attacking, int position, int order) {
    int modifier = areas_fire_modifier(board, attacking, position, order, NULL), sum = 0;
    for (int die = 1; die <= DIE_FACES; die++)
        sum += areas_fire_loss(board->scenario->setup,
                               (attacking ? board->attack : board->defense)[position].fire,
                               die + modifier);
    return sum * POINT / DIE_FACES;
}

static int worth_of_fire(const Field *field, int position, int order, int target) {
    return mean_fire(&field->board, true, position, order) -
           mean_fire(&field->board, false, target, order);
}

static int worth_of_closing(const Field *field, int positions, int order, int target) {
    const Setup *setup = field->board.scenario->setup;
    Ruling ruling = areas_rule_combat(&field->board, positions, order, target, NULL);
    int sum = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        int row = areas_combat_row(setup, &ruling, die, NULL);
        sum += (setup->combat[row].defender - areas_attacker_loss(setup, row, order)) * POINT +
               (row >= DRIVEN ? field->prize : 0);
    }
    return sum / DIE_FACES;
}

static int worth_of_order(const Field *field, int position, int order, int target) {
    return worth_of_fire(field, position, order, target) +
           (closes(order) ? worth_of_closing(field, 1 << position, order, target) : 0);
}

// A second attack on a position is wasted as often as the first succeeds.
static int order_one(const Field *field, int position, Scheme *scheme) {
    int best = INT32_MIN;
    bool alone = field->board.attack[position].effective > 0;
    EACH_POSITION(other) {
        alone &= other == position || field->board.attack[other].effective == 0 ||
                 (other < position && scheme->orders[other] == HOLD);
    }
    scheme->orders[position] = HOLD;
    for (int order = ADVANCE; order < ORDER_COUNT && field->board.attack[position].effective > 0;
         order++)
        EACH_POSITION(target) {
            if (!areas_may_target(&field->board, position, target))
                continue;
            int worth = worth_of_order(field, position, order, target);
            EACH_POSITION(other) {
                if (other != position && closes(order) && closes(scheme->orders[other]) &&
                    scheme->targets[other] == target && worth > 0)
                    worth = worth * 2 / 3;
            }
            if (worth > best && (alone || worth > -POINT / 4)) {
                best = worth;
                scheme->orders[position] = order;
                scheme->targets[position] = target;
            }
        }
    return scheme->orders[position] == HOLD ? 0 : best;
}

static Scheme with_pair(const Field *field, int apart, int order, int target) {
    const Board *board = &field->board;
    Scheme scheme = {.pair = ALL_POSITIONS ^ 1 << apart};
    int separately = 0;
    EACH_POSITION(position) {
        if (position == apart)
            continue;
        if (board->attack[position].effective == 0 ||
            board->attack[position].best_offense == NO_UNIT ||
            !areas_may_target(board, position, target))
            return (Scheme){.worth = INT32_MIN};
        scheme.orders[position] = order;
        scheme.targets[position] = target;
        scheme.worth += mean_fire(board, true, position, order);
        separately += worth_of_closing(field, 1 << position, order, target);
    }
    int faces = DIE_FACES + 1 - board->scenario->setup->coordination_needed +
                areas_coordination_modifier(board, scheme.pair, target, NULL);
    faces = most(0, least(faces, DIE_FACES));
    scheme.worth += (faces * worth_of_closing(field, scheme.pair, order, target) +
                     (DIE_FACES - faces) * separately * 5 / 6) /
                        DIE_FACES -
                    mean_fire(board, false, target, order) * 3 / 2 +
                    order_one(field, apart, &scheme);
    return scheme;
}

static Scheme best_scheme(const Field *field) {
    const Battle *battle = field->battle;
    Scheme best = {0};
    EACH_POSITION(position) {
        best.orders[position] = battle->tried >> position & 1 ? battle->orders[position] : HOLD;
        best.targets[position] = battle->targets[position];
    }
    EACH_POSITION(position) {
        best.worth += battle->tried >> position & 1 ? 0 : order_one(field, position, &best);
    }
    for (int i = 0; !battle->tried && rule_on(field->board.scenario, RULE_COORDINATION_ROLL) &&
                    i < 2 * LINE_POSITIONS * LINE_POSITIONS;
         i++) {
        Scheme scheme = with_pair(field, i % LINE_POSITIONS, ADVANCE + i / LINE_POSITIONS % 2,
                                  i / LINE_POSITIONS / 2);
        best = scheme.worth > best.worth ? scheme : best;
    }
    return best;
}

static Action choose_order(const Field *field) {
    const Battle *battle = field->battle;
    Scheme scheme = best_scheme(field);
    EACH_POSITION(position) {
        int order = scheme.orders[position],
            target = order == HOLD ? 0 : scheme.targets[position] + 1;
        if (order != battle->orders[position] ||
            (order != HOLD && target != battle->targets[position] + 1))
            return (Action){ACT_ORDER, {{position, order, target}}};
    }
    return scheme.pair ? action_of(ACT_COORDINATE, scheme.pair,
                                   scheme.targets[scheme.pair & 1 << LEFT ? LEFT : CENTER])
                       : action_of(ACT_FIGHT, 0, 0);
}

// Units come up where the line is thinnest, and officers where it has none.
static bool choose_reserve(const Field *field, const State *view, int side, Action *action) {
    const Scenario *scenario = field->board.scenario;
    const Post *posts = side == view->side ? field->board.attack : field->board.defense;
    Choice best = {.worth = INT32_MIN};
    EACH_PIECE_AT(unit, scenario, view, field->board.area, side) {
        EACH_POSITION(position) {
            bool wanted = is_real(scenario, unit) ||
                          (type_of(scenario, unit) == OFFICER && posts[position].units > 0 &&
                           posts[position].best_offense == NO_UNIT);
            if (wanted && view->units[unit].position == RESERVE &&
                areas_check(scenario, view, action_of(ACT_PLACE, unit, position), NULL))
                consider(&best, view->units[unit].strength - posts[position].combat, ACT_PLACE,
                         unit, position);
        }
    }
    *action = best.action;
    return best.worth > INT32_MIN;
}

static int worth_of_refuge(const Survey *survey, int area) {
    const Outlook *outlook = &survey->areas[area];
    return (outlook->linked ? 10 * POINT : 0) + outlook->own / 4 - outlook->threat / 8 +
           outlook->lure / 2;
}

// A line is worth its best way out, and a little for each border that it may come to defend.
static Action choose_line_or_refuge(const Scenario *scenario, const State *view, int kind,
                                    const Style *style) {
    Action actions[LIST_LIMIT];
    ActionList list = {.items = actions, .capacity = LIST_LIMIT};
    Survey survey;
    Action best = action_of(ACT_STAND, 0, 0);
    int best_worth = INT32_MIN;
    areas_survey(scenario, view, defender_of(view), &survey, style);
    (kind == ACT_MARK ? areas_mark : areas_withdraw).list(scenario, view, &list);
    for (const Action *action = actions; action < actions + list.count; action++) {
        int worth = kind == ACT_MARK ? INT32_MIN / 2 : worth_of_refuge(&survey, action->subject),
            borders = 0;
        for (int position = LEFT; kind == ACT_MARK && position < LINE_POSITIONS; position++) {
            int area = action->values[position] - 1;
            borders += area != NO_AREA;
            if (area != NO_AREA &&
                areas_is_way_out(view, border_between(scenario, view->battle.area, area),
                                 survey.side))
                worth = most(worth, worth_of_refuge(&survey, area));
        }
        if (worth + borders * POINT > best_worth) {
            best_worth = worth + borders * POINT;
            best = *action;
        }
    }
    return best;
}

// It goes before it is beaten, unless the ground is worth the blood.
static bool should_withdraw(const Field *field, const State *view, const Style *style) {
    const Setup *setup = field->board.scenario->setup;
    Field fresh = {field->board, &(Battle){0}, 0};
    if (view->battle.round >= setup->rounds || !areas_has_effective_line(field->board.attack))
        return false;
    return best_scheme(&fresh).worth >
           leaning(POINT + setup->stakes[field->board.area].points * POINT / 4, style->boldness);
}

Action areas_choose_in_battle(const Scenario *scenario, State *view, const Style *style) {
    const Setup *setup = scenario->setup;
    Field field = {areas_board(scenario, view), &view->battle, 0};
    int area = view->battle.area, side = areas_to_move(scenario, view);
    Action action;
    field.prize =
        2 * POINT + setup->stakes[area].points * POINT / 3 +
        (areas_may_withdraw(scenario, view)
             ? 0
             : areas_muster(scenario, view, area, defender_of(view)).strength * POINT / 2);
    field.prize = leaning(field.prize, style->boldness);
    if (view->step == STEP_ORDERS)
        return choose_order(&field);
    if (view->step == STEP_MARK)
        return choose_line_or_refuge(scenario, view, ACT_MARK, style);
    if (view->step == STEP_STAND &&
        (areas_is_beaten(scenario, view) ||
         (areas_may_withdraw(scenario, view) && should_withdraw(&field, view, style))))
        return choose_line_or_refuge(scenario, view, ACT_WITHDRAW, style);
    if (view->step == STEP_STAND || view->step == STEP_PRESS) {
        if (choose_reserve(&field, view, side, &action))
            return action;
        bool goes_on = view->step == STEP_PRESS && areas_has_effective_line(field.board.attack) &&
                       best_scheme(&field).worth > 0;
        return action_of(view->step == STEP_STAND ? ACT_STAND
                         : goes_on                ? ACT_PRESS
                                                  : ACT_BREAK_OFF,
                         0, 0);
    }
    action = action_of(ACT_READY, 0, 0);
    EACH_PIECE_AT(unit, scenario, view, area, side) {
        if (!areas_check(scenario, view, action_of(ACT_READY, 0, 0), NULL) &&
            view->units[unit].position == RESERVE &&
            (side == view->side ? is_effective(scenario, view, unit) : is_real(scenario, unit)))
            action = action_of(ACT_PLACE, unit, CENTER);
    }
    return action;
}
