// The rules of data/cards.yaml, in its order.
#pragma once

#include "engine/rulebook.h"

#define CARDS_RULES(X)                                                                             \
    X(RULE_TURN, "base.turn")                                                                      \
    X(RULE_HAND, "base.hand")                                                                      \
    X(RULE_RESHUFFLE, "base.reshuffle")                                                            \
    X(RULE_NO_EFFECT, "base.no-effect")                                                            \
    X(RULE_SECTIONS, "base.sections")                                                              \
    X(RULE_ORDER, "base.order")                                                                    \
    X(RULE_MOVE, "base.move")                                                                      \
    X(RULE_STACKING, "base.stacking")                                                              \
    X(RULE_ESCORT, "base.escort")                                                                  \
    X(RULE_GUNS, "base.guns")                                                                      \
    X(RULE_BATTLE, "base.battle")                                                                  \
    X(RULE_RANGE, "base.range")                                                                    \
    X(RULE_NEIGHBOUR, "base.neighbour")                                                            \
    X(RULE_SIGHT, "base.sight")                                                                    \
    X(RULE_GENERAL, "base.general")                                                                \
    X(RULE_NO_DICE, "base.no-dice")                                                                \
    X(RULE_HIT, "base.hit")                                                                        \
    X(RULE_LONE_GENERAL, "base.lone-general")                                                      \
    X(RULE_RETREAT, "base.retreat")                                                                \
    X(RULE_RETREAT_BLOCKED, "base.retreat-blocked")                                                \
    X(RULE_RETREAT_OFF, "base.retreat-off")                                                        \
    X(RULE_WOODS, "base.woods")                                                                    \
    X(RULE_BUILDING, "base.building")                                                              \
    X(RULE_HILL, "base.hill")                                                                      \
    X(RULE_ORCHARD, "base.orchard")                                                                \
    X(RULE_FIELD, "base.field")                                                                    \
    X(RULE_WATERWAY, "base.waterway")                                                              \
    X(RULE_BRIDGE, "base.bridge")                                                                  \
    X(RULE_ROUGH, "base.rough")                                                                    \
    X(RULE_FENCE, "base.fence")                                                                    \
    X(RULE_FIELDWORK, "base.fieldwork")                                                            \
    X(RULE_CANNONADE, "base.cannonade")                                                            \
    X(RULE_DOUBLE_QUICK, "base.double-quick")                                                      \
    X(RULE_RAID, "base.raid")                                                                      \
    X(RULE_FOLLOW_ME, "base.follow-me")                                                            \
    X(RULE_ANSWER_IN_KIND, "base.answer-in-kind")                                                  \
    X(RULE_VOLLEY, "base.volley")                                                                  \
    X(RULE_DIG_IN, "base.dig-in")                                                                  \
    X(RULE_RALLY, "base.rally")                                                                    \
    X(RULE_REINFORCEMENTS, "base.reinforcements")                                                  \
    X(RULE_MARKSMAN, "base.marksman")                                                              \
    X(RULE_OUT_OF_SUPPLIES, "base.out-of-supplies")                                                \
    X(RULE_FLAG, "base.flag")                                                                      \
    X(RULE_OBJECTIVE, "base.objective")                                                            \
    X(RULE_VICTORY, "base.victory")                                                                \
    X(RULE_TIME, "base.time")                                                                      \
    X(RULE_ENFILADE_FACING, "enfilade.facing")                                                     \
    X(RULE_ENFILADE_LOCKED, "enfilade.locked")                                                     \
    X(RULE_ENFILADE_DIE, "enfilade.die")

enum { CARDS_RULES(RULE_INDEX) };
