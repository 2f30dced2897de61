#include "match/match.h"

#include "engine/grammar.h"
#include "engine/state.h"
#include "match/record.h"

#include <assert.h>
#include <stdlib.h>

const char *const dice_names[] = {"seeded", "manual", "sealed", NULL};

Match *match_new_borrowing(const Scenario *scenario, MatchOptions options) {
    Match *match = malloc(sizeof *match);
    State *state = state_clone(scenario, scenario->opening);
    if (!match || !state) {
        free(match);
        free(state);
        return NULL;
    }
    *match = (Match){.scenario = scenario,
                     .options = options,
                     .state = state,
                     .resigned = ACTOR_NOBODY,
                     .stirred = options.seal,
                     .log = log_make(scenario)};
    return match;
}

Match *match_new(Scenario *scenario, MatchOptions options) {
    Match *match = match_new_borrowing(scenario, options);
    if (match)
        match->owned = scenario;
    else
        scenario_free(scenario);
    return match;
}

void match_free(Match *match) {
    if (!match)
        return;
    for (size_t i = 0; i < match->step_count; i++) {
        free(match->steps[i].text);
        free(match->steps[i].position);
    }
    free(match->steps);
    log_free(&match->log);
    free(match->state);
    free(match->resumed);
    scenario_free(match->owned);
    free(match);
}

Actor match_mover(const Match *match) {
    return match->resigned == ACTOR_NOBODY ? state_to_move(match->scenario, match->state)
                                           : ACTOR_NOBODY;
}

Actor match_winner(const Match *match) {
    return match->resigned == ACTOR_NOBODY ? state_winner(match->state)
                                           : (Actor)enemy_of(match->resigned);
}

bool match_awaits_nonces(const Match *match) {
    bool awaited = false;
    for (int side = 0; side < SIDE_COUNT; side++)
        awaited |= match_is_human(match, side) && !match->nonces[side];
    return awaited && match->options.awaits_nonces && match->resigned == ACTOR_NOBODY;
}

size_t match_log_end(const Match *match, size_t steps) {
    return steps > 0 ? match->steps[steps - 1].log_end : 0;
}

void match_state_at(const Match *match, size_t steps, State *state) {
    const Scenario *scenario = match->scenario;
    bool after_gap = match->resumed && steps >= match->gap_end;
    if (match->resumed && !after_gap && steps > match->gap_start)
        steps = match->gap_start;
    state_copy(scenario, state, after_gap ? match->resumed : scenario->opening);
    for (size_t i = after_gap ? match->gap_end : 0; i < steps; i++)
        if (match->steps[i].position)
            state_copy(scenario, state, match->steps[i].position);
        else if (match->steps[i].actor != ACTOR_NOBODY)
            state_apply(scenario, state, match->steps[i].action, NULL);
}

void match_rewind(Match *match, size_t steps) {
    while (match->step_count > steps) {
        Step *step = &match->steps[--match->step_count];
        match->taken[step->actor]--;
        free(step->text);
        free(step->position);
    }
    log_cut(&match->log, match_log_end(match, steps));
    match->log.failed = false;
    match_state_at(match, steps, match->state);
}

bool match_remember(Match *match, Step step, const char *text) {
    Step *steps = array_grow(match->steps, match->step_count, &match->step_capacity, sizeof step);
    if (!steps)
        return false;
    match->steps = steps;
    step.text = match->log.failed ? NULL : strdup(text);
    if (!step.text)
        return false;
    step.log_end = match->log.count;
    size_t earlier = match->step_count > 0 ? steps[match->step_count - 1].size_so_far : 0;
    steps[match->step_count++] = step;
    steps[match->step_count - 1].size_so_far = earlier + record_last_step_size(match);
    match->taken[step.actor]++;
    return true;
}

bool match_apply(Match *match, Action action, bool chained) {
    Step step = {.actor = state_to_move(match->scenario, match->state),
                 .action = action,
                 .secrecy = state_secrecy(match->scenario, match->state, action),
                 .chained = chained};
    Text text = {0};
    action_format(match->scenario, match->state, action, &text);
    size_t first_entry = match->log.count;
    state_apply(match->scenario, match->state, action, &match->log.sink);
    assert(!match->scenario->rules->check_invariants(match->scenario, match->state));
    step.irreversible = is_chance(step.actor);
    for (size_t i = first_entry; i < match->log.count; i++)
        step.irreversible |= match->log.entries[i].kind == EVENT_REVEAL;
    bool kept = !text.failed && match_remember(match, step, text_of(&text));
    text_free(&text);
    return kept;
}

Random match_random(const Match *match) {
    Actor mover = state_to_move(match->scenario, match->state);
    return match->options.dice == DICE_SEALED
               ? seal_random(&match->stirred, mover, match->taken[mover])
               : random_keyed(match->options.seed, 0, mover, match->taken[mover]);
}

bool match_seeded_outcome(const Match *match, Action *outcome) {
    ActionList scratch = {0};
    Random random = match_random(match);
    bool picked = state_pick_outcome(match->scenario, match->state, &scratch, &random, outcome);
    free(scratch.items);
    return picked;
}

bool match_roll(Match *match) {
    Action outcome;
    while (match->options.dice != DICE_MANUAL && !match_awaits_nonces(match) &&
           is_chance(match_mover(match)))
        if (!match_seeded_outcome(match, &outcome) || !match_apply(match, outcome, true))
            return false;
    return true;
}

static bool apply_command(Match *match, const Command *command, Refusal *refusal) {
    Actor mover = state_to_move(match->scenario, match->state);
    for (int i = 0; i < command->count; i++) {
        // Or the refusal of a later step would tell what was revealed, and then take it back.
        if (i > 0 && is_side(mover) && match->steps[match->step_count - 1].irreversible)
            return refuse(refusal, "step %d of the command reveals something; end it there", i);
        if (!command_check(match->scenario, match->state, command, i, mover, refusal))
            return false;
        if (!match_apply(match, command->steps[i], i > 0))
            return refuse(refusal, "out of memory");
    }
    return match_roll(match) || refuse(refusal, "out of memory");
}

// A command may stand for steps that depend on the position, which must not depend on secrets.
static bool parse_unseeing(const Match *match, const char *text, Command *command,
                           Refusal *refusal) {
    const Scenario *scenario = match->scenario;
    Actor mover = state_to_move(scenario, match->state);
    State *view =
        state_view(scenario, match->state, is_side(mover) ? (Viewer)mover : VIEWER_UMPIRE);
    if (!view)
        return refuse(refusal, "out of memory");
    bool parsed = command_parse(scenario, view, text, command, refusal);
    free(view);
    return parsed;
}

bool match_act(Match *match, const char *text, Refusal *refusal) {
    Command command;
    command.count = 0;
    size_t before = match->step_count;
    if (match->resigned != ACTOR_NOBODY || match_awaits_nonces(match))
        return refuse(refusal, match_awaits_nonces(match)
                                   ? "the game begins once every seat is taken"
                                   : "the game is over");
    if (!parse_unseeing(match, text, &command, refusal))
        return false;
    bool applied =
        apply_command(match, &command, refusal) && record_has_room(match, before, refusal);
    if (!applied)
        match_rewind(match, before);
    return applied;
}

static size_t last_command(const Match *match) {
    size_t first = match->step_count - 1;
    while (first > match->gap_end && match->steps[first].chained)
        first--;
    return first;
}

bool match_can_undo(const Match *match, Viewer asker, Refusal *refusal) {
    if (match->step_count == match->gap_end)
        return refuse(refusal, "there is nothing to undo");
    for (size_t i = last_command(match); i < match->step_count; i++) {
        if (match->steps[i].actor == ACTOR_NOBODY)
            return refuse(refusal, "only a move can be undone");
        if (match->steps[i].irreversible)
            return refuse(refusal, "a roll, a draw or a reveal cannot be undone");
        if (asker != VIEWER_UMPIRE && asker != (Viewer)match->steps[i].actor)
            return refuse(refusal, "the last move was the other side's");
    }
    return true;
}

bool match_undo(Match *match, Viewer asker, Refusal *refusal) {
    if (!match_can_undo(match, asker, refusal))
        return false;
    match_rewind(match, last_command(match));
    return true;
}
