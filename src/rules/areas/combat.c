// Close combat, one attack at a time.
#include "rules/areas/areas.h"

static const Fact facts[] = {{.name = "modifier"},
                             {.name = "weight", .decimal = true},
                             {.name = "against", .decimal = true},
                             {.name = "order", .words = areas_order_names},
                             {.name = "flank", .yes_no = true},
                             {.name = "river", .yes_no = true},
                             {.name = "ground", .words = areas_ground_names}};
static const RulingKind combat_ruling = {sizeof facts / sizeof *facts, facts};
static const char *const rows[] = {"repulsed", "checked", "hard-fought", "driven", "routed", NULL};
const Hook areas_combat_hook = {"combat", "a close combat", &combat_ruling, 0, false, rows};

Attack areas_attack_of(const Board *board, const Battle *battle, int position) {
    Attack attack = {1 << position, battle->orders[position], battle->targets[position], false};
    EACH_POSITION(other) {
        if (board->attack[other].units == 0)
            continue;
        if (battle->combined && (battle->tried >> position & 1) && (battle->tried >> other & 1))
            attack.positions |= 1 << other;
        else if (other < position && closes(battle->orders[other]))
            attack.piecemeal |= battle->targets[other] == attack.target;
    }
    return attack;
}

static int odds_shift(int attack, int defense) {
    if (attack >= defense)
        return attack >= 3 * defense ? 3 : attack >= 2 * defense ? 2 : 2 * attack >= 3 * defense;
    return 3 * attack < 2 * defense ? -2 : -1;
}

// Having no officer counts below any rating.
static int rating_of(const Board *board, int officer, bool offense) {
    if (officer == NO_UNIT)
        return -1;
    return offense ? board->units[officer].offense : board->units[officer].defense;
}

Ruling areas_rule_combat(const Board *board, Attack attack, Sink *sink) {
    const Scenario *scenario = board->scenario;
    const Setup *setup = scenario->setup;
    const Post *held = &board->defense[attack.target];
    Post force = areas_as_one(board, attack.positions);
    int weight = force.combat, offense = rating_of(board, force.best_offense, true),
        defense = rating_of(board, held->best_defense, false);
    bool flanks = false;
    EACH_POSITION(position) {
        flanks |=
            (attack.positions >> position & 1) && board->defense[opposite(position)].units == 0;
    }
    Ruling ruling = {.kind = &combat_ruling,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = board->attacker,
                     .facts = {0, weight, held->combat, attack.order, flanks, force.crossed,
                               scenario->areas->ground[board->area]}};
    MODIFY(&ruling, RULE_CLOSE_COMBAT, odds_shift(weight, held->combat),
           "a weight of {decimal} against {decimal}", weight, held->combat);
    if (attack.order == ASSAULT)
        MODIFY(&ruling, RULE_CLOSE_COMBAT, setup->assault.combat, "an assault");
    if (flanks)
        MODIFY(&ruling, RULE_FLANK, setup->flank.combat, "a turned flank");
    if (attack.piecemeal)
        MODIFY(&ruling, RULE_PIECEMEAL, setup->piecemeal, "coming after another attack");
    if (offense != defense)
        MODIFY(&ruling, RULE_CLOSE_COMBAT,
               offense > defense ? setup->better_officer : -setup->better_officer,
               "the {side} officer is the better",
               offense > defense ? board->attacker : enemy_of(board->attacker));
    MODIFY(&ruling, RULE_CLOSE_COMBAT, -ground_of(scenario, board->area)->defense,
           "attacking in {ground}", scenario->areas->ground[board->area]);
    if (force.crossed)
        MODIFY(&ruling, RULE_RIVERS, -setup->bridge_defense, "coming in over a river");
    ruling_close(&ruling);
    return ruling;
}

int areas_combat_row(const Setup *setup, const Ruling *combat, int die, Sink *sink) {
    int row = COMBAT_ROWS - 1, total = die + combat->facts[0];
    while (row > 0 && total < setup->combat[row].from)
        row--;
    return ruling_result(combat, row, sink);
}

int areas_attacker_loss(const Setup *setup, int row, int order) {
    return setup->combat[row].attacker +
           (order == ASSAULT && row < DRIVEN ? setup->assault_loss : 0);
}

void areas_drive_in(const Scenario *scenario, State *state, int position, Sink *sink) {
    state->battle.driven++;
    TELL_OUTCOME(sink, RULE_CLOSE_COMBAT, "The {side} {position} is driven in.", defender_of(state),
                 position);
    EACH_PIECE_AT(unit, scenario, state, state->battle.area, defender_of(state)) {
        if (state->units[unit].position != position)
            continue;
        state->units[unit].position = RESERVE;
        state->units[unit].marks |= is_real(scenario, unit) ? SPENT : 0;
    }
    areas_sweep_markers(scenario, state, state->battle.area, sink);
}

void areas_roll_combat(const Scenario *scenario, State *state, int die, Sink *sink) {
    const Setup *setup = scenario->setup;
    Board board = areas_board(scenario, state);
    Battle *battle = &state->battle;
    int position = battle->position++;
    Attack attack = areas_attack_of(&board, battle, position);
    int positions = attack.positions, target = attack.target;
    if (positions == 1 << position)
        TELL(sink, RULE_CLOSE_COMBAT, "The {side} {position} closes with the {position}.",
             state->active, position, target);
    else
        TELL(sink, RULE_COMBINED, "The {side} {positions} close as one with the {position}.",
             state->active, positions, target);
    Ruling ruling = areas_rule_combat(&board, attack, sink);
    int row = areas_combat_row(setup, &ruling, die, NULL), loss = setup->combat[row].defender,
        own_loss = areas_attacker_loss(setup, row, attack.order);
    // An attack that dies to the last man carries nothing.
    bool carries = (row >= DRIVEN || loss >= board.defense[target].strength) &&
                   own_loss < areas_as_one(&board, positions).strength;
    areas_tell_die(RULE_CLOSE_COMBAT, die, ruling.facts[0], carries, sink);
    TELL(sink, RULE_CLOSE_COMBAT, "{verdict}", row);
    areas_combat_row(setup, &ruling, die, sink);
    areas_hit(scenario, state, state->active, positions, own_loss, RULE_CLOSE_COMBAT, sink);
    areas_hit(scenario, state, defender_of(state), 1 << target, loss, RULE_CLOSE_COMBAT, sink);
    if (carries)
        areas_drive_in(scenario, state, target, sink);
    areas_go_on_fighting(scenario, state, sink);
}
