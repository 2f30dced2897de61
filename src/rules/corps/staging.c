// For odds: setting up an action out of turn, and telling how it came out.
#include "engine/narrate.h"
#include "rules/corps/corps.h"

static int side_acting(const Scenario *scenario, const State *state, Action action) {
    if (action.kind == ACT_ASSAULT)
        return is_held_by(state, first_hex(action.subject), SIDE_FIRST) ? SIDE_SECOND : SIDE_FIRST;
    return action.kind == ACT_BIVOUAC ? scenario->setup->corps[action.subject].side
                                      : side_of(scenario, action.subject);
}

bool corps_stage(const Scenario *scenario, State *state, Action action, Text *why_not) {
    if (action.kind == ACT_ROLL || action.kind > ACT_ASSAULT) {
        text_add(why_not,
                 "odds takes attack, assault, bombard, move, bivouac and the drill of a line");
        return false;
    }
    corps_clear_turn(state);
    corps_clear_fight(state);
    state->active = (int16_t)side_acting(scenario, state, action);
    state->winner = ACTOR_NOBODY;
    go_to_step(state, action.kind >= ACT_BOMBARD ? STEP_BOMBARD : STEP_MOVE, 0);
    return true;
}

static int losses_of(const Scenario *scenario, const State *before, const State *after, int side) {
    int lost = 0;
    for (int unit = 0; unit < before->unit_count; unit++)
        lost += side_of(scenario, unit) == side ? after->units[unit].lost - before->units[unit].lost
                                                : 0;
    return lost;
}

// It is where it was, or in a hex that it attacked. No retreat ends in either.
static bool has_stayed(const Scenario *scenario, const State *before, const State *after, int unit,
                       const Cell hexes[FIGHT_HEXES]) {
    Line was = corps_place_of(scenario, before, unit), is = corps_place_of(scenario, after, unit);
    const Cell old[FIGHT_HEXES] = {was.left, was.right, NO_CELL, NO_CELL};
    return is_listed(old, is.left) || is_listed(old, is.right) || is_listed(hexes, is.left) ||
           is_listed(hexes, is.right);
}

static const char *outcome_of(const Scenario *scenario, const State *before, const State *after,
                              int targets) {
    Cell hexes[FIGHT_HEXES];
    bool cleared = true, any_stayed = false;
    corps_hexes_under_attack(before, targets, hexes);
    for (int i = 0; i < FIGHT_HEXES; i++)
        cleared &= !is_held_by(after, hexes[i], enemy_of(before->active));
    for (int unit = 0; unit < before->unit_count; unit++)
        any_stayed |= is_troops(scenario, unit) && has_mark(after, unit, ASSAULTED) &&
                      !has_mark(before, unit, ASSAULTED) &&
                      has_stayed(scenario, before, after, unit, hexes);
    return !any_stayed ? "repulsed" : cleared ? "won" : "stalled";
}

const char *corps_result(const Scenario *scenario, const State *before, const State *after,
                         Action action, Text *out) {
    int attacker = before->active, defender = enemy_of(attacker);
    if (action.kind == ACT_BOMBARD) {
        SAY(scenario, out, "{side} loss {n}", defender,
            losses_of(scenario, before, after, defender));
        return losses_of(scenario, before, after, defender) > 0 ? "hit" : "miss";
    }
    if (action.kind != ACT_ATTACK && action.kind != ACT_ASSAULT) {
        text_add(out, "It is done");
        return "done";
    }
    const char *result = outcome_of(scenario, before, after,
                                    action.kind == ACT_ASSAULT ? action.subject : action.object);
    text_format(out, "The assault is %s; ", result);
    SAY(scenario, out, "{side} loss {n}, {side} loss {n}", attacker,
        losses_of(scenario, before, after, attacker), defender,
        losses_of(scenario, before, after, defender));
    return result;
}
