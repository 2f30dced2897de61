// Coordinated attacks: two positions roll to attack as one.
#include "rules/areas/areas.h"

static const Fact facts[] = {{.name = "modifier"}, {.name = "needed"}};
static const RulingKind coordination_ruling = {sizeof facts / sizeof *facts, facts};
const Hook areas_coordination_hook = {
    "coordination", "a roll to combine", &coordination_ruling, 0, false, NULL};

static int first_of(int positions) {
    return positions & 1 << LEFT ? LEFT : CENTER;
}

static int last_of(int positions) {
    return positions & 1 << RIGHT ? RIGHT : CENTER;
}

int areas_coordination_modifier(const Board *board, int positions, int target, Sink *sink) {
    const Scenario *scenario = board->scenario;
    int defending = board->defense[target].best_defense;
    Ruling ruling = {.kind = &coordination_ruling,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = board->attacker,
                     .facts = {0, scenario->setup->coordination_needed}};
    EACH_POSITION(position) {
        int officer = board->attack[position].best_offense;
        if (positions >> position & 1)
            MODIFY(&ruling, RULE_COORDINATION_ROLL, board->units[officer].offense,
                   "the offense of {piece}", officer);
    }
    if (defending != NO_UNIT)
        MODIFY(&ruling, RULE_COORDINATION_ROLL, -board->units[defending].defense,
               "the defense of {piece}", defending);
    if (board->attack[RESERVE].commander)
        MODIFY(&ruling, RULE_COORDINATION_ROLL, scenario->setup->coordination_commander,
               "the commander is in reserve");
    return ruling_close(&ruling);
}

static bool check_coordinate(const Scenario *scenario, const State *state, Action action,
                             Sink *sink) {
    const Battle *battle = &state->battle;
    const int pair[] = {first_of(action.subject), last_of(action.subject)};
    if (!rule_on(scenario, RULE_COORDINATION_ROLL))
        return REFUSE(sink, RULE_CLOSE_COMBAT,
                      "Without coordinated attacks, each position attacks by itself.");
    if (battle->tried)
        return REFUSE(sink, RULE_COORDINATION_ROLL, "There is one try a round.");
    Board board = areas_board(scenario, state);
    for (int i = 0; i < 2; i++) {
        if (board.attack[pair[i]].best_offense == NO_UNIT)
            return REFUSE(sink, RULE_COORDINATION_NEEDS, "The {position} has no officer.", pair[i]);
        if (!closes(battle->orders[pair[i]]))
            return REFUSE(
                sink, RULE_COORDINATION_NEEDS,
                "The order of the {position} is {order}, and only an advance or an assault combines.",
                pair[i], battle->orders[pair[i]]);
    }
    if (battle->orders[pair[0]] != battle->orders[pair[1]])
        return REFUSE(sink, RULE_COORDINATION_NEEDS, "The {positions} have different orders.",
                      action.subject);
    return areas_check_target(&board, pair[0], action.object, sink) &&
           areas_check_target(&board, pair[1], action.object, sink);
}

static void list_pairs(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_POSITION(apart) {
        EACH_POSITION(target) {
            list_if_legal(scenario, state,
                          action_of(ACT_COORDINATE, ALL_POSITIONS ^ 1 << apart, target), list);
        }
    }
}

static void coordinate(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Board board = areas_board(scenario, state);
    Battle *battle = &state->battle;
    battle->tried = action.subject;
    battle->targets[first_of(action.subject)] = battle->targets[last_of(action.subject)] =
        action.object;
    TELL(sink, RULE_COORDINATION_ROLL,
         "The {side} {positions} try to combine against the {position}, and need {n}.",
         state->active, action.subject, action.object, scenario->setup->coordination_needed);
    areas_coordination_modifier(&board, action.subject, action.object, sink);
    go_to(state, STEP_COORDINATION_ROLL);
}

void areas_roll_coordination(const Scenario *scenario, State *state, int die, Sink *sink) {
    Board board = areas_board(scenario, state);
    Battle *battle = &state->battle;
    int modifier = areas_coordination_modifier(&board, battle->tried,
                                               battle->targets[first_of(battle->tried)], NULL);
    battle->combined = die + modifier >= scenario->setup->coordination_needed;
    areas_tell_die(RULE_COORDINATION_ROLL, die, modifier, battle->combined, sink);
    TELL(sink, RULE_COORDINATION_ROLL,
         battle->combined ? "They will attack as one." : "They will attack separately.");
    go_to(state, STEP_ORDERS);
}

const ActionKind areas_coordinate = {"coordinate",
                                     {&areas_argument_pair, &areas_argument_position},
                                     1 << STEP_ORDERS,
                                     list_pairs,
                                     check_coordinate,
                                     coordinate,
                                     .gesture = "coordinate",
                                     .label = "Combine {positions} on the {position}",
                                     .rolls = true};
