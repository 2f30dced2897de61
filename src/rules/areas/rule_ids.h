// The rules of data/areas.yaml, in its order.
#pragma once

#include "engine/rulebook.h"

#define AREAS_RULES(X)                                                                             \
    X(RULE_TURN, "base.turn")                                                                      \
    X(RULE_HIDDEN, "base.hidden")                                                                  \
    X(RULE_DUMMIES, "base.dummies")                                                                \
    X(RULE_EFFECTIVE, "base.effective")                                                            \
    X(RULE_COMMUNICATIONS, "base.communications")                                                  \
    X(RULE_VICTORY, "base.victory")                                                                \
    X(RULE_MOVE, "base.move")                                                                      \
    X(RULE_RIVERS, "base.rivers")                                                                  \
    X(RULE_RIDE_THROUGH, "base.ride-through")                                                      \
    X(RULE_PROBE, "base.probe")                                                                    \
    X(RULE_CAVALRY_COMBAT, "base.cavalry-combat")                                                  \
    X(RULE_BATTLE, "base.battle")                                                                  \
    X(RULE_POSITIONS, "base.positions")                                                            \
    X(RULE_ORDERS, "base.orders")                                                                  \
    X(RULE_DIVERSION, "base.diversion")                                                            \
    X(RULE_FLANK, "base.flank")                                                                    \
    X(RULE_FIRE, "base.fire")                                                                      \
    X(RULE_MASSED_FIRE, "base.massed-fire")                                                        \
    X(RULE_CLOSE_COMBAT, "base.close-combat")                                                      \
    X(RULE_PIECEMEAL, "base.piecemeal")                                                            \
    X(RULE_RESERVES, "base.reserves")                                                              \
    X(RULE_WITHDRAW, "base.withdraw")                                                              \
    X(RULE_DENSITY, "troop-density.limit")                                                         \
    X(RULE_ARROW, "area-defense.arrow")                                                            \
    X(RULE_ARROW_ENDS, "area-defense.arrow-ends")                                                  \
    X(RULE_NO_EXIT, "area-defense.no-exit")                                                        \
    X(RULE_MARK, "area-defense.mark")                                                              \
    X(RULE_SHAPE, "area-defense.shape")                                                            \
    X(RULE_ELIGIBLE, "area-defense.eligible")                                                      \
    X(RULE_WAY_OUT, "area-defense.way-out")                                                        \
    X(RULE_WITHDRAW_BY_LINE, "area-defense.withdraw")                                              \
    X(RULE_DEFENDED, "area-defense.defended")                                                      \
    X(RULE_DEFENDED_ENDS, "area-defense.defended-ends")                                            \
    X(RULE_BREACH, "area-defense.breach")                                                          \
    X(RULE_CAVALRY_MARKERS, "area-defense.cavalry")                                                \
    X(RULE_MARKED_COMMUNICATIONS, "area-defense.communications")                                   \
    X(RULE_COORDINATION_NEEDS, "coordinated-attacks.needs")                                        \
    X(RULE_COORDINATION_ROLL, "coordinated-attacks.roll")                                          \
    X(RULE_COMBINED, "coordinated-attacks.combined")

enum { AREAS_RULES(RULE_INDEX) };
