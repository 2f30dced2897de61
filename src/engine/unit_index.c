#include "engine/unit_index.h"

bool unit_index_make(const Scenario *scenario, bool (*belongs)(const Scenario *scenario, int piece),
                     Reader *reader, UnitIndex *index) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        int16_t *next = index->of[side] =
            read_room(reader, scenario->piece_count + 1, sizeof *next);
        if (!next)
            return false;
        for (int piece = 0; piece < scenario->piece_count; piece++)
            if (side_of(scenario, piece) == side && belongs(scenario, piece))
                *next++ = (int16_t)piece;
        *next = -1;
    }
    return true;
}
