// The hand-written player of `corps`, as the computer's players see it.
#include "rules/corps/player/quick.h"

const Policy corps_policy = {.quick = corps_quick, .evaluate = corps_evaluate};
