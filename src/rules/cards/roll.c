// Rolling the dice one by one, for a battle, a rally or a marksman.
#include "rules/cards/cards.h"

static void list_faces(const Scenario *scenario, const State *state, ActionList *list) {
    for (int face = 0; face < FACE_COUNT; face++)
        if (scenario->setup->faces[face] > 0)
            action_add(list, ACT_ROLL, face, 0);
}

static bool check_face(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return scenario->setup->faces[action.subject] > 0 ||
           REFUSE(sink, RULE_HIT, "The die has no {face} on it.", action.subject);
}

// As the battle's hook names them.
enum { MISS, HIT, FLAG, TWO_HITS, TWO_FLAGS };

static int amend(const Scenario *scenario, const State *state, int result, Sink *sink) {
    const Frame *frame = TOP_FRAME(&state->pending);
    if (frame->kind != STEP_BATTLE_ROLL || !has_clauses(&scenario->book))
        return result;
    int attacker = frame->values[FRAME_ATTACKER];
    Ruling ruling = cards_rule_battle(scenario, state, attacker, cell_of(state, attacker),
                                      frame->values[FRAME_PIECE], NULL);
    return ruling_result(&ruling, result, sink);
}

static void roll(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Frame *frame = TOP_FRAME(&state->pending);
    int face = action.subject;
    bool battle = frame->kind == STEP_BATTLE_ROLL;
    bool hit = cards_hits(face, type_of(scenario, frame->values[FRAME_PIECE]));
    int shown = hit ? HIT : battle && face == FACE_FLAG ? FLAG : MISS;
    REPORT(sink, .kind = EVENT_ROLL, .rule = battle ? RULE_HIT : cards_kinds[state->card].rule,
           .face = cards_face_names[face],
           .amount = amend(scenario, state, shown, NULL) == MISS ? 0 : WHOLE,
           .says = "A die shows {face}.", face);
    int result = amend(scenario, state, shown, sink), left = --frame->values[FRAME_LEFT];
    frame->values[FRAME_HITS] += (result == HIT) + 2 * (result == TWO_HITS);
    frame->values[FRAME_FLAGS] =
        min(frame->values[FRAME_FLAGS] + (result == FLAG) + 2 * (result == TWO_FLAGS),
            DICE_LIMIT - left);
    if (left > 0)
        return;
    Frame rolled = frame_pop(&state->pending);
    if (battle)
        cards_finish_battle(scenario, state, &rolled, sink);
    else if (rolled.kind == STEP_RALLY_ROLL)
        cards_finish_rally(scenario, state, &rolled, sink);
    else
        cards_finish_shot(scenario, state, &rolled, sink);
}

static int count_faces(const Scenario *scenario, const State *state, Action outcome) {
    return scenario->setup->faces[outcome.subject];
}

const ActionKind cards_roll = {.verb = "roll",
                               .arguments = {&cards_argument_face},
                               .steps = 1 << STEP_BATTLE_ROLL | 1 << STEP_RALLY_ROLL |
                                        1 << STEP_MARKSMAN_ROLL,
                               .list = list_faces,
                               .check = check_face,
                               .apply = roll,
                               .weight = count_faces};
