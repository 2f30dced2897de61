// The rules of data/orders.yaml, in its order.
#pragma once

#include "engine/rulebook.h"

#define ORDERS_RULES(X)                                                                            \
    X(RULE_TURN, "base.turn")                                                                      \
    X(RULE_CHITS, "base.chits")                                                                    \
    X(RULE_LINE, "base.line")                                                                      \
    X(RULE_COMMANDERS, "base.commanders")                                                          \
    X(RULE_VICTORY, "base.victory")                                                                \
    X(RULE_MOVE, "base.move")                                                                      \
    X(RULE_GROUND, "base.ground")                                                                  \
    X(RULE_CONTACT, "base.contact")                                                                \
    X(RULE_FACING, "base.facing")                                                                  \
    X(RULE_DRAGOONS, "base.dragoons")                                                              \
    X(RULE_REPLACEMENT, "base.replacement")                                                        \
    X(RULE_GUNS, "base.guns")                                                                      \
    X(RULE_FIRE, "base.fire")                                                                      \
    X(RULE_SHOCK, "base.shock")                                                                    \
    X(RULE_DEFENSIVE_FIRE, "base.defensive-fire")                                                  \
    X(RULE_CHECK, "base.check")                                                                    \
    X(RULE_SECOND, "base.second")                                                                  \
    X(RULE_RETREAT, "base.retreat")                                                                \
    X(RULE_RALLY, "base.rally")                                                                    \
    X(RULE_GUNS_DECLARE, "declared-artillery.declare")                                             \
    X(RULE_GUNS_REDUCE_FIRST, "declared-artillery.reduce-first")                                   \
    X(RULE_FREE_FACING, "free-facing.turn")                                                        \
    X(RULE_LONG_SHOCK, "long-shock.reach")                                                         \
    X(RULE_RETREAT_ROUT, "retreat-rout.rout")                                                      \
    X(RULE_ALTERNATING, "alternating-turns.turn")                                                  \
    X(RULE_ARM, "arm-commanders.arm")                                                              \
    X(RULE_FIXED_OWN, "fixed-lines.own")                                                           \
    X(RULE_FIXED_DETACH, "fixed-lines.detach")                                                     \
    X(RULE_OWN_RALLY, "own-rally.own")                                                             \
    X(RULE_ORDER_NEEDED, "written-orders.needed")                                                  \
    X(RULE_ORDER_RANGE, "written-orders.range")                                                    \
    X(RULE_ORDER_ACCEPT, "written-orders.accept")                                                  \
    X(RULE_ORDER_MODIFIERS, "written-orders.modifiers")                                            \
    X(RULE_ORDER_DELAY, "written-orders.delay")                                                    \
    X(RULE_ORDER_NO_RESEND, "written-orders.no-resend")                                            \
    X(RULE_ORDER_TIMED, "written-orders.timed")                                                    \
    X(RULE_ORDER_INITIATIVE, "written-orders.initiative")                                          \
    X(RULE_ORDER_ATTACK, "written-orders.attack")                                                  \
    X(RULE_ORDER_OBJECTIVE, "written-orders.objective")                                            \
    X(RULE_ORDER_MOVE, "written-orders.move")                                                      \
    X(RULE_ORDER_DEFEND, "written-orders.defend")                                                  \
    X(RULE_ORDER_RESERVE, "written-orders.reserve")

enum { ORDERS_RULES(RULE_INDEX) };
