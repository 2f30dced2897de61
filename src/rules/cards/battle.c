// Who may battle whom, and what the dice do.
#include "rules/cards/cards.h"

static bool may_battle_after_moving(const Scenario *scenario, const State *state, int attacker,
                                    Sink *sink) {
    Cell at = cell_of(state, attacker);
    if (!figures_of(scenario, attacker)->moves_and_battles)
        return REFUSE(sink, RULE_GUNS, "{piece} has moved, so it may not battle this turn.",
                      attacker);
    return ground_at(scenario, at)->battle_on_entry ||
           REFUSE(sink, ground_at(scenario, at)->rule,
                  "{piece} has only just arrived {ground}, and may not battle this turn.", attacker,
                  scenario->hexes->ground[at]);
}

bool cards_may_battle(const Scenario *scenario, const State *state, int attacker, Sink *sink) {
    if (!cards_may_use(scenario, state, attacker, RULE_BATTLE, sink))
        return false;
    if (type_of(scenario, attacker) == GENERAL)
        return REFUSE(sink, RULE_BATTLE, "A general does not battle.");
    if (!has_mark(state, attacker, ORDERED))
        return REFUSE(sink, RULE_ORDER, "{piece} has no order this turn.", attacker);
    int allowed = scenario->setup->cards[state->card].battles;
    if (allowed == 0)
        return REFUSE(sink, cards_kinds[state->card].rule, "{card} allows no battle.", state->card);
    if (state->pieces[attacker].battles >= allowed)
        return REFUSE(sink, RULE_BATTLE, "{piece} has battled already.", attacker);
    return !has_mark(state, attacker, MOVED) ||
           may_battle_after_moving(scenario, state, attacker, sink);
}

static int enemy_beside(const Scenario *scenario, const State *state, int piece) {
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell cell = grid_of(scenario)->neighbours[cell_of(state, piece)][side];
        int other = cell == NO_CELL ? NO_PIECE : occupant_of(state, cell);
        if (other != NO_PIECE && side_of(scenario, other) != side_of(scenario, piece))
            return other;
    }
    return NO_PIECE;
}

static bool is_target(const Scenario *scenario, const State *state, int attacker, int target,
                      Sink *sink) {
    if (!is_fielded(scenario, state, target, enemy_of(side_of(scenario, attacker))))
        return REFUSE(sink, RULE_BATTLE, "{piece} is not an enemy on the field.", target);
    int occupant = occupant_of(state, cell_of(state, target));
    return occupant == target ||
           REFUSE(sink, RULE_LONE_GENERAL, "{piece} cannot be attacked while he is with {piece}.",
                  target, occupant);
}

static bool is_in_view(const Scenario *scenario, const State *state, int attacker, int target,
                       Sink *sink) {
    const HexMap *map = scenario->hexes;
    Cell from = cell_of(state, attacker), at = cell_of(state, target);
    int range = hex_distance(&map->grid, from, at),
        reach = cards_range_of(scenario, attacker, from);
    if (range > reach)
        return REFUSE_MEASURED(sink, RULE_RANGE, hex_measure(map, MEASURE_LINE, from, at),
                               "{piece} reaches {hex|hexes}, and {piece} is {n} away.", attacker,
                               reach, target, range);
    int neighbour = range > 1 ? enemy_beside(scenario, state, attacker) : NO_PIECE;
    if (neighbour != NO_PIECE && in_force(&scenario->book, RULE_NEIGHBOUR))
        return REFUSE(sink, RULE_NEIGHBOUR,
                      "{piece} is next to {piece}, and may battle only a neighbour.", attacker,
                      neighbour);
    Cell obstacle = cards_obstacle(scenario, state, from, at);
    return obstacle == NO_CELL ||
           REFUSE_MEASURED(sink, RULE_SIGHT, hex_measure(map, MEASURE_LINE, from, at),
                           "{piece} cannot see {piece}: the line is blocked at {hex}.", attacker,
                           target, obstacle);
}

int cards_aim(const Scenario *scenario, const State *state, int attacker, int target, Sink *sink) {
    if (!is_target(scenario, state, attacker, target, sink) ||
        !is_in_view(scenario, state, attacker, target, sink))
        return 0;
    Cell from = cell_of(state, attacker);
    int dice = cards_dice(scenario, state, attacker, from, target, NULL);
    if (dice == 0 && sink) {
        Ruling ruling = cards_rule_battle(scenario, state, attacker, from, target, NULL);
        if (!ruling_allows(&ruling, sink))
            return 0;
    }
    if (dice == 0)
        return REFUSE_MEASURED(
            sink, RULE_NO_DICE, cards_measure_attack(scenario, state, from, target),
            "At this range the ground leaves {piece} no dice against {piece}.", attacker, target);
    return dice;
}

static void list_battles(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(attacker, list, state->unit_count) {
        if (!has_mark(state, attacker, ORDERED) ||
            !cards_may_battle(scenario, state, attacker, NULL))
            continue;
        Cell from = cell_of(state, attacker);
        int range = cards_range_of(scenario, attacker, from);
        for (int target = 0; target < state->unit_count; target++)
            if (is_fielded(scenario, state, target, enemy_of(state->active)) &&
                hex_distance(grid_of(scenario), from, cell_of(state, target)) <= range &&
                cards_aim(scenario, state, attacker, target, NULL) > 0)
                action_add(list, ACT_BATTLE, attacker, target);
    }
}

static bool check_battle(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return cards_may_battle(scenario, state, action.subject, sink) &&
           cards_aim(scenario, state, action.subject, action.object, sink) > 0;
}

static void battle(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int attacker = action.subject, target = action.object;
    Cell from = cell_of(state, attacker);
    cards_face_target(scenario, state, attacker, target, sink);
    TELL_ATTACK(sink, RULE_BATTLE, cards_measure_attack(scenario, state, from, target),
                "{piece} attacks {piece} with {die|dice}.", attacker, target,
                cards_dice(scenario, state, attacker, from, target, NULL));
    int dice = cards_dice(scenario, state, attacker, from, target, sink);
    state->pieces[attacker].battles++;
    go_to_step(state, STEP_BATTLE);
    frame_push(&state->pending,
               (Frame){STEP_BATTLE_ROLL,
                       {[FRAME_PIECE] = target, [FRAME_LEFT] = dice, [FRAME_ATTACKER] = attacker}});
}

const ActionKind cards_battle = {.verb = "battle",
                                 .arguments = {&argument_piece, &argument_piece},
                                 .steps = 1 << STEP_MOVE | 1 << STEP_BATTLE,
                                 .list = list_battles,
                                 .check = check_battle,
                                 .apply = battle,
                                 .gesture = "target",
                                 .label = "{piece} attacks {piece}",
                                 .rolls = true};

bool cards_hits(int face, int type) {
    return face == FACE_SABRES || face == type;
}

void cards_finish_battle(const Scenario *scenario, State *state, const Frame *roll, Sink *sink) {
    int target = roll->values[FRAME_PIECE], flags = roll->values[FRAME_FLAGS];
    int hits = min(roll->values[FRAME_HITS], state->pieces[target].figures);
    int rule = type_of(scenario, target) == GENERAL ? RULE_LONE_GENERAL : RULE_HIT;
    if (hits > 0)
        TELL_OUTCOME(sink, rule, "{piece} loses {figure|figures}.", target, hits);
    else if (flags == 0)
        TELL_OUTCOME(sink, rule, "{piece} is unharmed.", target);
    cards_lose_figures(scenario, state, target, hits, sink);
    cards_drive_back(scenario, state, target, flags, sink);
}
