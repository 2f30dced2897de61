// The orders that `quick` gives for a round. It weighs them through the rulings, in hundredths of a
// point.
#include "rules/areas/player/quick.h"

enum { PASSES = 2, PIN = POINT / 2 };

// What each roll that the round might have is worth, on average, to the side that makes it.
typedef struct {
    const Board *board;
    int prize; // for driving in a position
    int own_fire[LINE_POSITIONS][ORDER_COUNT], enemy_fire[LINE_POSITIONS][ORDER_COUNT];
    // By its positions, order, target and whether it is piecemeal; found when first needed.
    int closing[ALL_POSITIONS][ORDER_COUNT][LINE_POSITIONS][2];
    bool weighed[ALL_POSITIONS][ORDER_COUNT][LINE_POSITIONS][2];
} Prospects;

static int mean_fire(const Board *board, bool attacking, int position, int order) {
    int modifier = areas_fire_modifier(board, attacking, position, order, NULL), sum = 0;
    for (int die = 1; die <= DIE_FACES; die++)
        sum += areas_fire_loss(board->scenario,
                               (attacking ? board->attack : board->defense)[position].fire,
                               die + modifier);
    return sum * POINT / DIE_FACES;
}

// An attack after another is wasted as often as the first succeeds.
static int weigh_closing(const Prospects *prospects, Attack attack) {
    const Setup *setup = prospects->board->scenario->setup;
    Ruling ruling = areas_rule_combat(prospects->board, attack, NULL);
    int sum = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        int row = areas_combat_row(setup, &ruling, die, NULL);
        sum +=
            (setup->combat[row].defender - areas_attacker_loss(setup, row, attack.order)) * POINT +
            (row >= DRIVEN ? prospects->prize : 0);
    }
    return (attack.piecemeal && sum > 0 ? sum / 2 : sum) / DIE_FACES;
}

static int worth_of_closing(Prospects *prospects, Attack attack) {
    int *worth =
        &prospects->closing[attack.positions][attack.order][attack.target][attack.piecemeal];
    bool *weighed =
        &prospects->weighed[attack.positions][attack.order][attack.target][attack.piecemeal];
    if (!*weighed)
        *worth = weigh_closing(prospects, attack);
    *weighed = true;
    return *worth;
}

static bool may_attack(const Board *board, int position, int target) {
    return board->attack[position].effective > 0 && areas_may_target(board, position, target);
}

static Prospects prospects_of(const Board *board, int prize) {
    Prospects prospects = {.board = board, .prize = prize};
    EACH_POSITION(position) {
        for (int order = ADVANCE; order < ORDER_COUNT; order++) {
            if (board->attack[position].effective > 0)
                prospects.own_fire[position][order] = mean_fire(board, true, position, order);
            if (board->defense[position].units > 0)
                prospects.enemy_fire[position][order] = mean_fire(board, false, position, order);
        }
    }
    return prospects;
}

// INT32_MIN if every position holds.
static int worth_of_plan(Prospects *prospects, const Battle *plan) {
    const Board *board = prospects->board;
    int worth = 0, closers = 0, closed = 0, pinned = 0;
    EACH_POSITION(position) {
        int order = plan->orders[position], victim = areas_defensive_target(board, plan, position);
        worth +=
            prospects->own_fire[position][order] -
            (victim == NO_POSITION ? 0 : prospects->enemy_fire[position][plan->orders[victim]]);
        pinned |= (order == DIVERSION) << plan->targets[position];
        if (!closes(order) || (closers >> position & 1))
            continue;
        Attack attack = areas_attack_of(board, plan, position);
        worth += worth_of_closing(prospects, attack);
        closers |= attack.positions;
        closed |= 1 << attack.target;
    }
    if (closed && pinned && !(closed & pinned) && board->defense[RESERVE].effective > 0)
        worth += PIN;
    return closed || pinned ? worth : INT32_MIN;
}

static void improve(Prospects *prospects, int position, Scheme *best) {
    Battle plan = best->plan;
    for (int order = HOLD; order < ORDER_COUNT; order++)
        EACH_POSITION(target) {
            if (order == HOLD ? target != 0 : !may_attack(prospects->board, position, target))
                continue;
            plan.orders[position] = order;
            plan.targets[position] = target;
            int worth = worth_of_plan(prospects, &plan);
            if (worth > best->worth)
                *best = (Scheme){plan, worth};
        }
}

// From a general advance, each position in turn takes the order that best suits the others'.
static Scheme separately(Prospects *prospects) {
    Scheme best = {0};
    EACH_POSITION(position) {
        int target = areas_usual_target(prospects->board, position);
        bool able = may_attack(prospects->board, position, target);
        best.plan.orders[position] = able ? ADVANCE : HOLD;
        best.plan.targets[position] = able ? target : 0;
    }
    best.worth = worth_of_plan(prospects, &best.plan);
    for (int i = 0; i < PASSES * LINE_POSITIONS; i++)
        improve(prospects, i % LINE_POSITIONS, &best);
    return best;
}

// `faces` of the die combine the pair. The third position takes its order when the die is known.
static Scheme with_pair(Prospects *prospects, int pair, int order, int target, int faces) {
    Scheme scheme = {.plan.tried = pair};
    int third = CENTER, sum = 0;
    EACH_POSITION(position) {
        bool joins = pair >> position & 1;
        third = joins ? third : position;
        scheme.plan.orders[position] = joins ? order : HOLD;
        scheme.plan.targets[position] = joins ? target : 0;
    }
    for (int combined = 0; combined < 2; combined++) {
        int share = combined ? faces : DIE_FACES - faces;
        if (share == 0)
            continue;
        scheme.plan.combined = combined;
        scheme.worth = worth_of_plan(prospects, &scheme.plan);
        improve(prospects, third, &scheme);
        sum += share * scheme.worth;
    }
    scheme.worth = sum / DIE_FACES;
    return scheme;
}

// The faces of the die on which the pair would combine against the target.
static int faces_to_combine(const Board *board, int pair, int target) {
    EACH_POSITION(position) {
        if ((pair >> position & 1) && (board->attack[position].best_offense == NO_UNIT ||
                                       !may_attack(board, position, target)))
            return 0;
    }
    return min(DIE_FACES, DIE_FACES + 1 - board->scenario->setup->coordination_needed +
                              areas_coordination_modifier(board, pair, target, NULL));
}

Scheme areas_best_scheme(const Board *board, const Battle *battle, int prize) {
    Prospects prospects = prospects_of(board, prize);
    if (battle->tried) {
        int first = battle->tried & 1 << LEFT ? LEFT : CENTER;
        return with_pair(&prospects, battle->tried, battle->orders[first], battle->targets[first],
                         battle->combined ? DIE_FACES : 0);
    }
    Scheme best = separately(&prospects);
    for (int i = 0;
         rule_on(board->scenario, RULE_COORDINATION_ROLL) && i < LINE_POSITIONS * LINE_POSITIONS;
         i++) {
        int pair = ALL_POSITIONS ^ 1 << i % LINE_POSITIONS, target = i / LINE_POSITIONS,
            faces = faces_to_combine(board, pair, target);
        for (int order = ADVANCE; faces > 0 && closes(order); order++) {
            Scheme scheme = with_pair(&prospects, pair, order, target, faces);
            best = scheme.worth > best.worth ? scheme : best;
        }
    }
    return best;
}

Action areas_choose_order(const Board *board, const Battle *battle, int prize) {
    Battle plan = areas_best_scheme(board, battle, prize).plan;
    EACH_POSITION(position) {
        int order = plan.orders[position], target = order == HOLD ? 0 : plan.targets[position] + 1;
        if (!(battle->tried >> position & 1) &&
            (order != battle->orders[position] ||
             (order != HOLD && target != battle->targets[position] + 1)))
            return (Action){ACT_ORDER, {{position, order, target}}};
    }
    return plan.tried && !battle->tried
               ? action_of(ACT_COORDINATE, plan.tried,
                           plan.targets[plan.tried & 1 << LEFT ? LEFT : CENTER])
               : action_of(ACT_FIGHT, 0, 0);
}
