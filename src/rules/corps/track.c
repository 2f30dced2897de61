// The French house rules: the morale track, fatigue and sustained marches. An army without a track
// is demoralized at half strength.
#include "rules/corps/corps.h"

static bool applies(const Scenario *scenario, int rule, int side) {
    return (scenario->setup->tracked >> side & 1) && in_force(&scenario->book, rule);
}

bool corps_has_track(const Scenario *scenario, int corps) {
    return applies(scenario, RULE_TRACK_CASUALTY, scenario->setup->corps[corps].side);
}

bool corps_counts_fatigue(const Scenario *scenario, int side) {
    return applies(scenario, RULE_FATIGUE_MARCH, side);
}

int corps_fatigue_of(const Scenario *scenario, const State *state, int corps) {
    return corps_counts_fatigue(scenario, scenario->setup->corps[corps].side)
               ? track_of(state, corps)->fatigue
               : 0;
}

bool corps_is_in_bivouac(const Scenario *scenario, const State *state, int corps) {
    return corps != NO_CORPS && (track_of(state, corps)->marks & IN_BIVOUAC) &&
           corps_counts_fatigue(scenario, scenario->setup->corps[corps].side);
}

bool corps_may_stir(const Scenario *scenario, const State *state, int unit, Sink *sink) {
    int corps = counter_of(scenario, unit)->corps;
    return !corps_is_in_bivouac(scenario, state, corps) ||
           REFUSE(sink, RULE_FATIGUE_BIVOUAC,
                  "{corps} is in bivouac, so {piece} neither moves nor attacks.", corps, unit);
}

static int level_of(const Scenario *scenario, const State *state, int corps) {
    return track_of(state, corps)->casualties + corps_fatigue_of(scenario, state, corps);
}

bool corps_is_demoralized(const Scenario *scenario, const State *state, int unit) {
    int corps = counter_of(scenario, unit)->corps;
    return corps != NO_CORPS && (track_of(state, corps)->marks & DEMORALIZED);
}

int corps_losses_of(const Scenario *scenario, const State *state, int corps) {
    int losses = 0;
    for (int unit = 0; unit < state->unit_count; unit++)
        if (counter_of(scenario, unit)->corps == corps)
            losses += state->units[unit].lost - state->units[unit].regained;
    return losses;
}

void corps_judge_morale(const Scenario *scenario, State *state, int corps, Sink *sink) {
    int full = corps_full_strength(scenario, corps);
    Track *track = track_to_change(state, corps);
    bool tracked = corps_has_track(scenario, corps), was = track->marks & DEMORALIZED;
    bool is = full > 0 && (tracked ? level_of(scenario, state, corps) >=
                                         corps_demoralization_level(scenario, corps)
                                   : 2 * corps_losses_of(scenario, state, corps) >= full);
    if (is == was || (was && scenario->setup->demoralization_lasts))
        return;
    track->marks ^= DEMORALIZED;
    TELL(sink, tracked ? RULE_TRACK_DEMORALIZED : RULE_DEMORALIZED,
         is ? "{corps} is demoralized." : "{corps} takes heart again.", corps);
}

void corps_note_loss(const Scenario *scenario, State *state, int unit, int increments, Sink *sink) {
    int corps = counter_of(scenario, unit)->corps;
    Track *track = track_to_change(state, corps);
    if (corps_has_track(scenario, corps)) {
        track->casualties = (int16_t)min(track->casualties + increments, INT16_MAX);
        TELL(sink, RULE_TRACK_CASUALTY, "The track of {corps} rises to {n} of {n}.", corps,
             level_of(scenario, state, corps), corps_demoralization_level(scenario, corps));
    }
    corps_judge_morale(scenario, state, corps, sink);
}

void corps_note_regain(const Scenario *scenario, State *state, int unit, Sink *sink) {
    int corps = counter_of(scenario, unit)->corps;
    Track *track = track_to_change(state, corps);
    if (corps_has_track(scenario, corps) && track->casualties > 0) {
        track->casualties--;
        TELL(sink, RULE_TRACK_REORGANIZE, "The track of {corps} falls to {n}.", corps,
             level_of(scenario, state, corps));
    }
    corps_judge_morale(scenario, state, corps, sink);
}

int corps_march_cost(const Scenario *scenario, const State *state, int corps) {
    const Values *costs = &scenario->setup->march_costs;
    if (!in_force(&scenario->book, RULE_SUSTAINED_COST))
        return scenario->setup->march_fatigue;
    return costs->at[min(track_of(state, corps)->marches, costs->count - 1)];
}

static void force_march(const Scenario *scenario, State *state, int corps, Sink *sink) {
    Track *track = track_to_change(state, corps);
    int cost = corps_march_cost(scenario, state, corps);
    track->fatigue = (int16_t)min(track->fatigue + cost, INT16_MAX);
    if (in_force(&scenario->book, RULE_SUSTAINED_COST) && ++track->marches > 1)
        TELL(sink, RULE_SUSTAINED_COST, "That makes {n} forced marches in a row for {corps}.",
             track->marches, corps);
    TELL(sink, RULE_FATIGUE_MARCH, "The forced march adds {n} to the track of {corps}: {n} of {n}.",
         cost, corps, level_of(scenario, state, corps),
         corps_demoralization_level(scenario, corps));
    corps_judge_morale(scenario, state, corps, sink);
}

void corps_note_move(const Scenario *scenario, State *state, int unit, Sink *sink) {
    int corps = counter_of(scenario, unit)->corps;
    if (corps == NO_CORPS)
        return;
    Track *track = track_to_change(state, corps);
    bool first = is_combat(scenario, unit) && !(track->marks & MARCHED);
    track->marks |= first ? MARCHED | STIRRED : STIRRED;
    if (first && is_night(scenario, state) && corps_counts_fatigue(scenario, state->active))
        force_march(scenario, state, corps, sink);
}

static void clear_count(const Scenario *scenario, State *state, int corps, Sink *sink) {
    if (track_of(state, corps)->marches > 0 && in_force(&scenario->book, RULE_SUSTAINED_RESET))
        TELL(sink, RULE_SUSTAINED_RESET, "The march count of {corps} clears; its fatigue stays.",
             corps);
    track_to_change(state, corps)->marches = 0;
}

void corps_dawn(const Scenario *scenario, State *state, Sink *sink) {
    for (int corps = 0; corps < state->corps_count; corps++)
        clear_count(scenario, state, corps, sink);
}

// A unit of the corps that is next to the enemy, or NO_UNIT.
static int unit_kept_awake(const Scenario *scenario, const State *state, int corps) {
    for (int unit = 0;
         in_force(&scenario->book, RULE_FATIGUE_ENEMY_NEAR) && unit < state->unit_count; unit++)
        if (counter_of(scenario, unit)->corps == corps && cell_of(state, unit) != NO_CELL &&
            corps_is_engaged(scenario, state, unit, true))
            return unit;
    return NO_UNIT;
}

static void shed_fatigue(const Scenario *scenario, State *state, int corps, Sink *sink) {
    Track *track = track_to_change(state, corps);
    int shed = min(scenario->setup->rest, track->fatigue);
    track->fatigue = (int16_t)(track->fatigue - shed);
    if (shed > 0)
        TELL(sink, RULE_FATIGUE_BIVOUAC, "{corps} rests, and its track falls to {n}.", corps,
             level_of(scenario, state, corps));
    else
        TELL(sink, RULE_FATIGUE_FLOOR, "{corps} has no fatigue to shed, so its track stays at {n}.",
             corps, level_of(scenario, state, corps));
    corps_judge_morale(scenario, state, corps, sink);
}

void corps_rest(const Scenario *scenario, State *state, Sink *sink) {
    for (int corps = 0; corps < state->corps_count; corps++) {
        if (scenario->setup->corps[corps].side != state->active)
            continue;
        if (!(track_of(state, corps)->marks & MARCHED))
            clear_count(scenario, state, corps, sink);
        if (!corps_is_in_bivouac(scenario, state, corps))
            continue;
        if (unit_kept_awake(scenario, state, corps) == NO_UNIT)
            shed_fatigue(scenario, state, corps, sink);
        else
            TELL(sink, RULE_FATIGUE_ENEMY_NEAR,
                 "{corps} has come next to the enemy, and gets no rest.", corps);
    }
}

static bool check_bivouac(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int corps = action.subject, marks = track_of(state, corps)->marks;
    if (scenario->setup->corps[corps].side != state->active ||
        !corps_counts_fatigue(scenario, state->active))
        return REFUSE(sink, RULE_NIGHT,
                      "Only a corps of your own that counts fatigue can bivouac.");
    if (marks & (STIRRED | IN_BIVOUAC))
        return REFUSE(sink, RULE_FATIGUE_BIVOUAC,
                      marks & STIRRED ? "Part of {corps} has moved this turn."
                                      : "{corps} is in bivouac already.",
                      corps);
    int awake = unit_kept_awake(scenario, state, corps);
    return awake == NO_UNIT ||
           REFUSE(sink, RULE_FATIGUE_ENEMY_NEAR,
                  "{corps} cannot rest while {piece} is next to the enemy.", corps, awake);
}

static void list_bivouacs(const Scenario *scenario, const State *state, ActionList *list) {
    for (int corps = 0; corps < state->corps_count; corps++)
        if (track_of(state, corps)->fatigue > 0)
            list_if_legal(scenario, state, action_of(ACT_BIVOUAC, corps, 0), list);
}

static void bivouac(const Scenario *scenario, State *state, Action action, Sink *sink) {
    track_to_change(state, action.subject)->marks |= IN_BIVOUAC;
    TELL(sink, RULE_FATIGUE_BIVOUAC, "{corps} goes into bivouac.", action.subject);
}

const ActionKind corps_bivouac = {"bivouac",
                                  {&corps_argument_corps},
                                  .steps = 1 << STEP_MOVE,
                                  .list = list_bivouacs,
                                  .check = check_bivouac,
                                  .apply = bivouac,
                                  .gesture = "row",
                                  .label = "Bivouac"};
