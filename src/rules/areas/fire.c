// Fire, position by position, and the losses of a battle.
#include "rules/areas/areas.h"

#include <assert.h>
#include <stdlib.h>

enum { READING_LIMIT = 4 }; // of the table, for massed fire

static const Fact facts[] = {{.name = "modifier"},
                             {.name = "weight", .decimal = true},
                             {.name = "attacking", .yes_no = true},
                             {.name = "order", .words = areas_order_names},
                             {.name = "ground", .words = areas_ground_names}};
static const RulingKind fire_ruling = {sizeof facts / sizeof *facts, facts};
const Hook areas_fire_hook = {"fire", "a fire roll", &fire_ruling, 0, false, NULL};

// A diversion on it comes first, then an attack on it, and then one on its neighbour.
static int claim_on_fire(const Battle *battle, int attacker, int position) {
    int away = abs(battle->targets[attacker] - position);
    if (battle->orders[attacker] == HOLD || away > 1)
        return 0;
    return away == 1 ? 1 : battle->orders[attacker] == DIVERSION ? 3 : 2;
}

int areas_defensive_target(const Board *board, const Battle *battle, int position) {
    int best = NO_POSITION, strongest_claim = 0;
    if (board->defense[position].units == 0)
        return NO_POSITION;
    EACH_POSITION(attacker) {
        int claim =
            board->attack[attacker].units > 0 ? claim_on_fire(battle, attacker, position) : 0;
        if (claim > strongest_claim ||
            (claim > 0 && claim == strongest_claim &&
             board->attack[attacker].combat > board->attack[best].combat)) {
            best = attacker;
            strongest_claim = claim;
        }
    }
    return best;
}

// `order` is that of the attacking position, whether it fires or is fired at.
int areas_fire_modifier(const Board *board, bool attacking, int position, int order, Sink *sink) {
    const Scenario *scenario = board->scenario;
    const Post *own = attacking ? board->attack : board->defense,
               *enemy = attacking ? board->defense : board->attack;
    Ruling ruling = {
        .kind = &fire_ruling,
        .book = &scenario->book,
        .sink = sink,
        .side = attacking ? board->attacker : enemy_of(board->attacker),
        .facts = {0, own[position].fire, attacking, order, scenario->areas->ground[board->area]}};
    if (enemy[opposite(position)].units == 0)
        MODIFY(&ruling, RULE_FLANK, scenario->setup->flank.fire,
               "no enemy is opposite the {position}", position);
    if (order == DIVERSION)
        MODIFY(&ruling, RULE_DIVERSION,
               attacking ? scenario->setup->diversion_own_fire : scenario->setup->diversion_fire,
               attacking ? "a diversion keeps its distance" : "firing at a diversion");
    if (attacking)
        MODIFY(&ruling, RULE_FIRE, -ground_of(scenario, board->area)->cover, "cover in {ground}",
               scenario->areas->ground[board->area]);
    else if (order == ASSAULT)
        MODIFY(&ruling, RULE_FIRE, scenario->setup->assault.fire, "firing at an assault");
    return ruling_close(&ruling);
}

static int read_fire_table(const Setup *setup, int weight, int total) {
    for (int row = FIRE_ROWS - 1; row >= 0; row--)
        if (weight >= setup->fire[row].from * WHOLE)
            return setup->fire[row].losses.at[max(1, min(total, DIE_FACES)) - 1];
    return 0;
}

int areas_fire_loss(const Scenario *scenario, int weight, int total) {
    const Setup *setup = scenario->setup;
    int full = setup->fire[FIRE_ROWS - 1].from * WHOLE, loss = 0;
    int readings = rule_on(scenario, RULE_MASSED_FIRE) && full > 0 ? READING_LIMIT : 1;
    for (; readings > 1 && weight > full; readings--, weight -= full)
        loss += read_fire_table(setup, full, total);
    return loss + read_fire_table(setup, weight, total);
}

static int strongest_in(const Scenario *scenario, const State *state, int side, int positions) {
    int best = NO_UNIT;
    EACH_PIECE_AT(unit, scenario, state, state->battle.area, side) {
        const Unit *piece = &state->units[unit];
        if ((positions >> piece->position & 1) &&
            piece->strength > (best == NO_UNIT ? 0 : state->units[best].strength))
            best = unit;
    }
    return best;
}

void areas_hit(const Scenario *scenario, State *state, int side, int positions, int loss, int rule,
               Sink *sink) {
    for (int unit; loss > 0 && (unit = strongest_in(scenario, state, side, positions)) != NO_UNIT;
         loss--)
        areas_weaken(scenario, state, unit, rule, sink);
    areas_sweep_markers(scenario, state, state->battle.area, sink);
}

void areas_roll_fire(const Scenario *scenario, State *state, int die, Sink *sink) {
    Board board = areas_board(scenario, state);
    Battle *battle = &state->battle;
    bool attacking = step_of(state) == STEP_ATTACKER_FIRES;
    int position = battle->position++, side = attacking ? state->active : defender_of(state);
    int target =
        attacking ? battle->targets[position] : areas_defensive_target(&board, battle, position);
    assert(target >= LEFT); // or the position would not have been due to fire
    int weight = (attacking ? board.attack : board.defense)[position].fire;
    TELL(sink, RULE_FIRE,
         "The {side} {position} fires at the {position}, with a weight of {decimal}.", side,
         position, target, weight);
    int modifier = areas_fire_modifier(&board, attacking, position,
                                       battle->orders[attacking ? position : target], sink);
    int loss = areas_fire_loss(scenario, weight, die + modifier);
    areas_tell_die(RULE_FIRE, die, modifier, loss > 0, sink);
    TELL(sink,
         loss > read_fire_table(scenario->setup, weight, die + modifier) ? RULE_MASSED_FIRE
                                                                         : RULE_FIRE,
         loss > 0 ? "The {side} {position} takes {hit|hits}."
                  : "The {side} {position} is unharmed.",
         enemy_of(side), target, loss);
    if (loss > 0)
        areas_hit(scenario, state, enemy_of(side), 1 << target, loss, RULE_FIRE, sink);
    if (attacking && loss >= board.defense[target].strength)
        areas_drive_in(scenario, state, target, sink);
    areas_go_on_fighting(scenario, state, sink);
}
