// A battle from the attack to its end, round by round.
#include "rules/areas/areas.h"

static const Fact facts[] = {{.name = "strength"},
                             {.name = "units"},
                             {.name = "infantry", .yes_no = true},
                             {.name = "ground", .words = areas_ground_names}};
static const RulingKind attack_ruling = {sizeof facts / sizeof *facts, facts};
const Hook areas_attack_hook = {"attack", "an attack on an area", &attack_ruling, NO_TOTAL, true,
                                NULL};

static bool check_attack(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int area = action.subject;
    if (!is_shared(state, area))
        return REFUSE(sink, RULE_TURN,
                      "An attack is made in an area that both sides occupy, and {area} is not one.",
                      area);
    if (site_at(state, area)->marks & ATTACKED)
        return REFUSE(sink, RULE_TURN, "{area} has seen an attack in this turn.", area);
    Force own = areas_force(scenario, state, area, state->active);
    if (own.effective == 0)
        return REFUSE(sink, RULE_BATTLE, "The {side} army has no effective unit in {area}.",
                      state->active, area);
    return ruling_allows(
        &(Ruling){.kind = &attack_ruling,
                  .book = &scenario->book,
                  .side = state->active,
                  .facts = {own.strength, own.units, own.foot > 0, scenario->areas->ground[area]}},
        sink);
}

static void list_attacks(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_AREA(area, state) {
        list_if_legal(scenario, state, action_of(ACT_ATTACK, area, 0), list);
    }
}

static void attack(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int area = action.subject, defender = defender_of(state);
    Force own = areas_force(scenario, state, area, state->active),
          enemy = areas_force(scenario, state, area, defender);
    areas_drop_group(state);
    site_at(state, area)->marks |= ATTACKED;
    state->battle.area = area;
    state->battle.round = 1;
    state->battle.mounted = own.foot == 0;
    REPORT(sink, .recap_role = RECAP_ATTACK, .kind = EVENT_REVEAL, .rule = RULE_BATTLE,
           .says = enemy.units > 0
                       ? "The {side} army attacks in {area}, with a strength of {n} against {n}."
                       : "The {side} army attacks in {area}, and finds no troops.",
           state->active, area, own.strength, enemy.strength);
    for (int side = 0; side < SIDE_COUNT; side++) {
        areas_show(scenario, state, area, side, 0, sink);
        areas_deploy(scenario, state, side);
    }
    EACH_PIECE_AT(unit, scenario, state, area, state->active) {
        state->units[unit].marks |= FOUGHT;
    }
    areas_lift_markers(scenario, state, sink);
    go_to(state, STEP_DEFENDER_PLACES);
    if (enemy.units == 0)
        areas_surrender(scenario, state, RULE_BATTLE, sink);
}

void areas_open_round(const Scenario *scenario, State *state, Sink *sink) {
    TELL(sink, RULE_BATTLE, "Round {n} opens at {area}.", state->battle.round, state->battle.area);
    areas_give_usual_orders(scenario, state);
    go_to(state, areas_may_mark(scenario, state) ? STEP_MARK : STEP_ORDERS);
}

void areas_clear_battle(const Scenario *scenario, State *state) {
    if (state->battle.area == NO_AREA)
        return;
    EACH_BORDER(border, scenario, state->battle.area) {
        *markers_on(state, border->index, defender_of(state)) &= (uint8_t)~LINE_MARKS;
    }
    EACH_UNIT(unit, state) {
        state->units[unit].position = CENTER;
    }
    state->battle = (Battle){.area = NO_AREA};
}

void areas_end_battle(const Scenario *scenario, State *state, Sink *sink) {
    areas_sweep_markers(scenario, state, state->battle.area, sink);
    areas_settle_line(scenario, state, sink);
    areas_clear_battle(scenario, state);
    go_to(state, STEP_ATTACK);
    areas_judge_victory(scenario, state, false, sink);
}

static void end_round(const Scenario *scenario, State *state, Sink *sink) {
    Battle *battle = &state->battle;
    battle->position = battle->tried = battle->combined = 0;
    go_to(state, STEP_STAND);
    if (areas_force(scenario, state, battle->area, state->active).units == 0) {
        TELL_OUTCOME(sink, RULE_BATTLE, "The attacker has no unit left in {area}.", battle->area);
        areas_end_battle(scenario, state, sink);
    } else if (areas_is_beaten(scenario, state)) {
        TELL_OUTCOME(sink, RULE_WITHDRAW, "The {side} army is beaten at {area}.",
                     defender_of(state), battle->area);
        if (areas_force(scenario, state, battle->area, defender_of(state)).units == 0 ||
            !areas_may_withdraw(scenario, state))
            areas_surrender(scenario, state, RULE_WITHDRAW, sink);
    }
}

bool areas_has_die_due(const Board *board, const Battle *battle, int step, int position) {
    int order = battle->orders[position];
    if (step == STEP_DEFENDER_FIRES)
        return areas_defensive_target(board, battle, position) != NO_POSITION;
    if (order == HOLD || board->attack[position].units == 0 ||
        board->defense[battle->targets[position]].units == 0)
        return false;
    if (step == STEP_ATTACKER_FIRES)
        return true;
    int partners = areas_attack_of(board, battle, position).positions;
    return closes(order) && (partners & ((1 << position) - 1)) == 0;
}

void areas_go_on_fighting(const Scenario *scenario, State *state, Sink *sink) {
    Board board = areas_board(scenario, state);
    Battle *battle = &state->battle;
    for (int step = step_of(state); step <= STEP_CLOSE_COMBAT; step++, battle->position = LEFT) {
        go_to(state, step);
        for (; battle->position < LINE_POSITIONS; battle->position++)
            if (areas_has_die_due(&board, battle, step, battle->position))
                return;
    }
    end_round(scenario, state, sink);
}

static bool check_press(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Board board = areas_board(scenario, state);
    return areas_has_effective_line(board.attack) ||
           REFUSE(sink, RULE_ORDERS,
                  "No effective unit is in the line. Bring one up, or break off.");
}

static void list_press(const Scenario *scenario, const State *state, ActionList *list) {
    list_if_legal(scenario, state, action_of(ACT_PRESS, 0, 0), list);
    action_add(list, ACT_BREAK_OFF, 0, 0);
}

static void press(const Scenario *scenario, State *state, Action action, Sink *sink) {
    state->battle.round++;
    areas_open_round(scenario, state, sink);
}

static void break_off(const Scenario *scenario, State *state, Action action, Sink *sink) {
    TELL_OUTCOME(sink, RULE_BATTLE, "The {side} army breaks off its attack.", state->active);
    areas_end_battle(scenario, state, sink);
}

const ActionKind areas_attack = {
    "attack", {&argument_area},    1 << STEP_MOVE | 1 << STEP_ATTACK, list_attacks, check_attack,
    attack,   .gesture = "attack", .label = "Attack in {area}",       .rolls = true};
const ActionKind areas_press = {"press", .steps = 1 << STEP_PRESS, list_press,         check_press,
                                press,   .gesture = "finish",      .label = "Press on"};
const ActionKind areas_break_off = {"break-off", .steps = 1 << STEP_PRESS, .apply = break_off,
                                    .gesture = "button", .label = "Break off"};
