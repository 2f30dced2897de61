// The rules of data/corps.yaml, in its order.
#pragma once

#include "engine/rulebook.h"

#define CORPS_RULES(X)                                                                             \
    X(RULE_TURN, "base.turn")                                                                      \
    X(RULE_NIGHT, "base.night")                                                                    \
    X(RULE_STRAGGLERS, "base.stragglers")                                                          \
    X(RULE_ARRIVAL, "base.arrival")                                                                \
    X(RULE_COMMAND, "base.command")                                                                \
    X(RULE_REORGANIZE, "base.reorganize")                                                          \
    X(RULE_MOVE, "base.move")                                                                      \
    X(RULE_GROUND, "base.ground")                                                                  \
    X(RULE_ROAD, "base.road")                                                                      \
    X(RULE_RIVER, "base.river")                                                                    \
    X(RULE_STACKING, "base.stacking")                                                              \
    X(RULE_ZONE, "base.zone")                                                                      \
    X(RULE_CONTACT, "base.contact")                                                                \
    X(RULE_LEADER, "base.leader")                                                                  \
    X(RULE_BOMBARD, "base.bombard")                                                                \
    X(RULE_ASSAULT, "base.assault")                                                                \
    X(RULE_GUNS, "base.guns")                                                                      \
    X(RULE_COVER, "base.cover")                                                                    \
    X(RULE_RESULT, "base.result")                                                                  \
    X(RULE_SHATTER, "base.shatter")                                                                \
    X(RULE_HOLD, "base.hold")                                                                      \
    X(RULE_RETREAT, "base.retreat")                                                                \
    X(RULE_ROUT, "base.rout")                                                                      \
    X(RULE_CUT_OFF, "base.cut-off")                                                                \
    X(RULE_MORALE, "base.morale")                                                                  \
    X(RULE_ADVANCE, "base.advance")                                                                \
    X(RULE_DEMORALIZED, "base.demoralized")                                                        \
    X(RULE_OBJECTIVE, "base.objective")                                                            \
    X(RULE_VICTORY, "base.victory")                                                                \
    X(RULE_TRACK_CASUALTY, "morale-track.casualty")                                                \
    X(RULE_TRACK_REORGANIZE, "morale-track.reorganize")                                            \
    X(RULE_TRACK_DEMORALIZED, "morale-track.demoralized")                                          \
    X(RULE_FATIGUE_MARCH, "fatigue.march")                                                         \
    X(RULE_FATIGUE_BIVOUAC, "fatigue.bivouac")                                                     \
    X(RULE_FATIGUE_FLOOR, "fatigue.floor")                                                         \
    X(RULE_FATIGUE_ENEMY_NEAR, "fatigue.enemy-near")                                               \
    X(RULE_SUSTAINED_COST, "sustained-march.cost")                                                 \
    X(RULE_SUSTAINED_RESET, "sustained-march.reset")                                               \
    X(RULE_LINE_DEPLOY, "line.deploy")                                                             \
    X(RULE_LINE_EXTEND, "line.extend")                                                             \
    X(RULE_LINE_DEFENCE, "line.defence")                                                           \
    X(RULE_LINE_ZONE, "line.zone")                                                                 \
    X(RULE_LINE_ATTACK, "line.attack")                                                             \
    X(RULE_LINE_FRONT_ONLY, "line.front-only")                                                     \
    X(RULE_LINE_GROUND, "line.ground")                                                             \
    X(RULE_LINE_MOVE, "line.move")                                                                 \
    X(RULE_LINE_ADVANCE, "line.advance")                                                           \
    X(RULE_LINE_WHEEL_IN, "line.wheel-in")                                                         \
    X(RULE_LINE_BOMBARD, "line.bombard")                                                           \
    X(RULE_STAND_CHECK, "stand-or-retreat.check")                                                  \
    X(RULE_STAND_RENEW, "stand-or-retreat.renew")                                                  \
    X(RULE_MUST_ADVANCE_ROLL, "must-advance.roll")                                                 \
    X(RULE_FORTIFIED_LOSS, "fortified-exchange.loss")

enum { CORPS_RULES(RULE_INDEX) };
