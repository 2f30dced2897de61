// The rules of data/brigades.yaml, in its order.
#pragma once

#include "engine/rulebook.h"

#define BRIGADES_RULES(X)                                                                          \
    X(RULE_TURN, "base.turn")                                                                      \
    X(RULE_ARRIVAL, "base.arrival")                                                                \
    X(RULE_EFFECTIVENESS, "base.effectiveness")                                                    \
    X(RULE_MANOEUVRE, "base.manoeuvre")                                                            \
    X(RULE_LEADERS, "base.leaders")                                                                \
    X(RULE_VICTORY, "base.victory")                                                                \
    X(RULE_MOVE, "base.move")                                                                      \
    X(RULE_WHEEL, "base.wheel")                                                                    \
    X(RULE_FORMATION, "base.formation")                                                            \
    X(RULE_GUNS, "base.guns")                                                                      \
    X(RULE_GROUND, "base.ground")                                                                  \
    X(RULE_ROAD, "base.road")                                                                      \
    X(RULE_FRIENDS, "base.friends")                                                                \
    X(RULE_ROOM, "base.room")                                                                      \
    X(RULE_CHARGE, "base.charge")                                                                  \
    X(RULE_SIGHT, "base.sight")                                                                    \
    X(RULE_FIRE, "base.fire")                                                                      \
    X(RULE_ENFILADE, "base.enfilade")                                                              \
    X(RULE_FIRE_ROLL, "base.fire-roll")                                                            \
    X(RULE_GUN_HITS, "base.gun-hits")                                                              \
    X(RULE_AMMUNITION, "base.ammunition")                                                          \
    X(RULE_LEADER_LOSS, "base.leader-loss")                                                        \
    X(RULE_COMBAT, "base.combat")                                                                  \
    X(RULE_RESULT, "base.result")                                                                  \
    X(RULE_STRUGGLE, "base.struggle")                                                              \
    X(RULE_RETREAT, "base.retreat")                                                                \
    X(RULE_BREAKTHROUGH, "base.breakthrough")                                                      \
    X(RULE_CHARGE_PATH, "direct-charge.path")                                                      \
    X(RULE_CHARGE_OUTFLANK, "direct-charge.outflank")                                              \
    X(RULE_CHARGE_KEEP_OFF, "direct-charge.keep-off")                                              \
    X(RULE_CHARGE_TOGETHER, "direct-charge.together")                                              \
    X(RULE_FIRE_FIRST, "contact-fire.first")                                                       \
    X(RULE_FIRE_FROZEN, "contact-fire.frozen")                                                     \
    X(RULE_FIRE_ARC, "contact-fire.arc")                                                           \
    X(RULE_FIRE_GAP, "contact-fire.gap")                                                           \
    X(RULE_SUPPORT_OWN_RANK, "support.own-rank")                                                   \
    X(RULE_SUPPORT_BEHIND, "support.behind")                                                       \
    X(RULE_SUPPORT_SECOND_RANK, "support.second-rank")                                             \
    X(RULE_SUPPORT_ONCE, "support.once")                                                           \
    X(RULE_SUPPORT_LOSSES, "support.losses")                                                       \
    X(RULE_SUPPORT_FATE, "support.fate")                                                           \
    X(RULE_NEIGHBOUR_INCIDENTAL, "neighbours.incidental")                                          \
    X(RULE_NEIGHBOUR_GIVE_WAY, "neighbours.give-way")                                              \
    X(RULE_NEIGHBOUR_PARTICIPATING, "neighbours.participating")                                    \
    X(RULE_BATTERY_NO_FLANK, "batteries.no-flank")                                                 \
    X(RULE_BATTERY_ALONE, "batteries.alone")                                                       \
    X(RULE_BATTERY_LIMBERED, "batteries.limbered")                                                 \
    X(RULE_BATTERY_ATTACHED, "batteries.attached")

enum { BRIGADES_RULES(RULE_INDEX) };
