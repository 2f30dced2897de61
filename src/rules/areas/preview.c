// For odds: the modifiers of every roll in a round, as they stand before its first die.
#include "engine/narrate.h"
#include "rules/areas/areas.h"

// Passes modifiers on under the name of the roll that they belong to.
typedef struct {
    Sink sink;
    Sink *listener;
    Text name;
} Labeller;

static void hear_event(Sink *sink, const Event *event) {
    const Labeller *labeller = (Labeller *)sink;
    Event labelled = *event;
    Text says = {0};
    text_format(&says, "%s: %s", text_of(&labeller->name), event->says);
    labelled.says = text_of(&says);
    labeller->listener->hear_event(labeller->listener, &labelled);
    text_free(&says);
}

static void hear_ruling(Sink *sink, const Ruling *ruling) {
    Sink *listener = ((Labeller *)sink)->listener;
    if (listener->hear_ruling)
        listener->hear_ruling(listener, ruling);
}

static void preview_fire(const Board *board, const Battle *battle, bool attacking, int position,
                         Labeller *labeller) {
    int attacker = attacking ? position : areas_defensive_target(board, battle, position);
    SAY(board->scenario, &labeller->name,
        attacking ? "Fire of the attacker's {position}" : "Fire of the defender's {position}",
        position);
    areas_fire_modifier(board, attacking, position, battle->orders[attacker], &labeller->sink);
}

static void preview_combat(const Board *board, const Battle *battle, int position,
                           Labeller *labeller) {
    Attack attack = areas_attack_of(board, battle, position);
    int attacks = 0;
    bool alone = attack.positions == 1 << position;
    EACH_POSITION(other) {
        attacks += areas_has_die_due(board, battle, STEP_CLOSE_COMBAT, other);
    }
    // A round has a total of its own only if it has one close combat.
    labeller->sink.hear_ruling = attacks == 1 ? hear_ruling : NULL;
    SAY(board->scenario, &labeller->name,
        alone ? "Close combat of the {position}" : "Close combat of the {positions}",
        alone ? position : attack.positions);
    areas_rule_combat(board, attack, &labeller->sink);
}

void areas_preview_round(const Scenario *scenario, const State *state, Sink *sink) {
    Board board = areas_board(scenario, state);
    Labeller labeller = {.sink.hear_event = hear_event, .listener = sink};
    for (int step = STEP_DEFENDER_FIRES; step <= STEP_CLOSE_COMBAT; step++)
        EACH_POSITION(position) {
            if (!areas_has_die_due(&board, &state->battle, step, position))
                continue;
            text_clear(&labeller.name);
            if (step == STEP_CLOSE_COMBAT)
                preview_combat(&board, &state->battle, position, &labeller);
            else
                preview_fire(&board, &state->battle, step == STEP_ATTACKER_FIRES, position,
                             &labeller);
        }
    text_free(&labeller.name);
}
