// The hand-written player of `cards`, as the computer's players see it.
#include "rules/cards/player/quick.h"

const Policy cards_policy = {.quick = cards_quick,
                             .evaluate = cards_evaluate,
                             .keys_dice_by_step = true,
                             .read_signs = cards_read_signs,
                             .schooling = &cards_schooling,
                             .trait_count = TRAIT_COUNT,
                             .sign_count = SIGN_COUNT};
