// The hand-written player: a general who writes orders, and line commanders who carry them out.
#pragma once

#include "ai/choice.h"
#include "ai/schooling.h"
#include "rules/orders/orders.h"

// The traits of a style.
enum {
    FIRES_ON_SHAKEN,
    FOOT_SHOCKS,
    HORSE_SHOCKS,
    DEFENDER_SHOCKS,
    SHAKEN_WAITS,
    SEEKS_FLANK,
    SEEKS_FRONT,
    SHAKEN_KEEPS_OFF,
    KEEPS_LINE,
    DEFENDER_ENGAGES,
    RIDES_DOWN,
    TIRES_EARLY,
    GOES_FAR,
    GUNS_KEEP_OFF,
    SHOCKS_SHAKEN,
    TRAIT_COUNT
};

// The signs of a side.
enum {
    SIGN_PRESENT,
    SIGN_POINTS,
    SIGN_WAY_TO_GROUND,
    SIGN_GROUND_GUARDED,
    SIGN_LOST,
    SIGN_ROUTED,
    SIGN_DISRUPTED,
    SIGN_REDUCED,
    SIGN_STRAYS,
    SIGN_WAY_TO_ENEMY,
    SIGN_ENGAGED,
    SIGN_SHAKEN_ENGAGED,
    SIGN_OUTFLANKED,
    SIGN_COVER,
    SIGN_ATTACKING,
    SIGN_RESERVED,
    SIGN_SUMMONED,
    SIGN_COUNT
};

// Without written orders, those that a scenario opens with count for nothing.
static inline const Line *orders_given(const Scenario *scenario, const State *view, int commander) {
    static const Line none;
    return rule_on(scenario, RULE_ORDER_NEEDED) ? line_of(scenario, view, commander) : &none;
}

// Adds the offers to leave a line to `quick`.
void orders_suggest(Scene *scene);

extern const Schooling orders_schooling;
void orders_read_signs(const Scenario *scenario, const State *state, int side, Signs *signs);

Action orders_quick(const Scenario *scenario, State *view, const Style *style, Random *random);
int orders_evaluate(const Scenario *scenario, const State *state);

// The order that the general would like a line to have, or none to leave it as it is.
Order orders_wish_for(const Scenario *scenario, const State *view, int commander,
                      const Style *style);
// False if the line has nothing more to do in this phase. NO_UNIT stands for the units of no line.
bool orders_next_for_line(const Scenario *scenario, const State *view, int commander,
                          Action *action, const Style *style);
// The same for the higher commanders, and for units that have no commander.
bool orders_next_for_staff(const Scenario *scenario, const State *view, Action *action,
                           const Style *style);
