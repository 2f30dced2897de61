// The hand-written player of `areas`, as the computer's players see it.
#include "rules/areas/player/quick.h"

const Policy areas_policy = {.quick = areas_quick, .evaluate = areas_evaluate};
